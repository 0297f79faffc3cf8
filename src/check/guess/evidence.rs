//! Holds a program's replay against what was really printed.

use std::borrow::Cow;

use super::program::{MOST_STEPS, Prediction, Program};
use super::table::TINY;
use crate::check::see::answer::Claim;
use crate::check::see::line::End;
use crate::check::see::verdict::{Case, Verdict};
use crate::search::trace::Visited;
use crate::{Maze, Order, Position, Search, Square, Strategy};

/// The steps of search for a whole diagnosis, so that large inputs take bounded time.
const BUDGET: usize = 20_000_000;
const BUDGET_PER_MAZE: usize = 3000;
/// Where the output stops, a search with erased marks of more steps than this is taken to time out.
const TIME_OUT: usize = 200_000;
/// Old squares are replayed only up to this many rows and columns.
const LARGEST_MEMORY: usize = 12;
/// Any program may stop on any maze. After this many paths, it is telling that one stops on the
/// first maze that is not square, say.
const PROVEN_PATHS: usize = 3;
/// No array is smaller than this by the programmer's choice.
const LEAST_FIXED_ROOM: usize = 100;

struct Exhibit<'a> {
    case: &'a Case,
    /// The maze, written over those before it.
    memory: Cow<'a, Maze>,
}

pub(crate) struct Evidence<'a> {
    /// The wrong ones first, and the small ones before the large.
    answered: Vec<Exhibit<'a>>,
    /// The place of the case that last refuted a program, which is likely to refute the next.
    refuter: usize,
    /// The maze on which the output ends too soon.
    stop: Option<Exhibit<'a>>,
    end: End,
    strategies: Vec<Strategy>,
    budget: usize,
    /// False once a replay has been given up.
    pub is_complete: bool,
}

/// Why a program does not fit.
enum Misfit {
    InThisOrder,
    InAnyOrder,
}

impl<'a> Evidence<'a> {
    /// `cases` end with the one that the output stops on, if it `stops`.
    pub fn new(cases: &'a [Case], stops: bool, end: End) -> Self {
        let mut answered: Vec<Exhibit> = Vec::with_capacity(cases.len());
        for case in cases {
            let memory = overwrite(answered.last().map(|last| &*last.memory), &case.maze);
            answered.push(Exhibit { case, memory });
        }
        let stop = answered.pop_if(|_| stops);
        answered.sort_by_key(|Exhibit { case, .. }| (case.is_right(), case.maze.area()));
        let strategies = [Search::BreadthFirst, Search::DepthFirst]
            .into_iter()
            .flat_map(|search| Order::all().map(move |order| Strategy { search, order }))
            .collect();
        let budget = BUDGET + BUDGET_PER_MAZE * cases.len();
        Self { answered, refuter: 0, stop, end, strategies, budget, is_complete: true }
    }

    pub fn cases(&self) -> impl Iterator<Item = &'a Case> {
        self.answered.iter().map(|exhibit| exhibit.case)
    }

    /// The program with a search and an order in which it prints every answer.
    pub fn fit(&mut self, program: Program) -> Option<Program> {
        self.in_some_order(program, Self::prints_answers)
    }

    /// The same, where it also stops as the output does.
    pub fn fit_with_stop(&mut self, program: Program) -> Option<Program> {
        self.in_some_order(program, |evidence, program| {
            evidence.stops(program)?;
            evidence.prints_answers(program)
        })
    }

    /// Whether the program prints the answers to the mazes that are `chosen`.
    pub fn fit_where(&mut self, program: Program, chosen: impl Fn(&Case) -> bool) -> bool {
        let places: Vec<usize> =
            (0..self.answered.len()).filter(|&place| chosen(self.answered[place].case)).collect();
        let test = |evidence: &mut Self, program: &Program| {
            places.iter().try_for_each(|&place| evidence.prints_answer(program, place).map(drop))
        };
        self.in_some_order(program, test).is_some()
    }

    /// How many of the tiny mazes' answers the program does not print, in whatever order.
    pub fn tiny_misfits(&mut self, program: Program) -> usize {
        let misfits = (0..self.answered.len()).filter(|&place| {
            let test = |evidence: &mut Self, program: &Program| {
                evidence.prints_answer(program, place).map(drop)
            };
            self.answered[place].case.maze.area() <= TINY
                && self.in_some_order(program, test).is_none()
        });
        misfits.count()
    }

    fn in_some_order(
        &mut self,
        program: Program,
        test: impl Fn(&mut Self, &Program) -> Result<(), Misfit>,
    ) -> Option<Program> {
        for place in 0..self.strategies.len() {
            let program = Program { strategy: self.strategies[place], ..program };
            // Breadth first never backtracks.
            if program.erases_marks && program.strategy.search == Search::BreadthFirst {
                continue;
            }
            match test(self, &program) {
                Ok(()) => return Some(program),
                Err(Misfit::InThisOrder) => {}
                Err(Misfit::InAnyOrder) => break,
            }
        }
        None
    }

    fn prints_answers(&mut self, program: &Program) -> Result<(), Misfit> {
        let mut is_explained = self.cases().all(Case::is_right);
        // With erased marks that case may take very long, where a small one would have done.
        let likely = Some(self.refuter).filter(|&place| place > 0 && !program.erases_marks);
        for place in likely.into_iter().chain(0..self.answered.len()) {
            match self.prints_answer(program, place) {
                Ok(is_foretold) => {
                    is_explained |= is_foretold && !self.answered[place].case.is_right()
                }
                Err(misfit) => {
                    self.refuter = place;
                    return Err(misfit);
                }
            }
        }
        if is_explained { Ok(()) } else { Err(Misfit::InThisOrder) }
    }

    /// Says whether the program foretells the answer, or only does not rule it out.
    fn prints_answer(&mut self, program: &Program, place: usize) -> Result<bool, Misfit> {
        let (prediction, has_choice) = self.replay(program, Some(place))?;
        let case = self.answered[place].case;
        let fits = match (&prediction, &case.claim) {
            (Prediction::Unknown, claim) => *claim != Claim::Nothing,
            (Prediction::Path(predicted), Claim::Path(printed)) => predicted == printed,
            (Prediction::NoSolution, Claim::NoSolution) => true,
            // A queue that drops what it has no room for. Such a one does not stop the program later.
            (&Prediction::FullQueue(room), Claim::NoSolution) => {
                room >= LEAST_FIXED_ROOM && (self.stop.is_none() || !case.is_right())
            }
            (&Prediction::LongPath(room), Claim::Path(_)) => breaks_off(case, room),
            (Prediction::Circle, Claim::Path(path)) => {
                !case.is_right() && path.len() > case.maze.area()
            }
            _ => false,
        };
        // A search that remembers whole states finds a solution in every order, or in none.
        let is_thorough = program.visited == Visited::SquareDie && !program.erases_marks;
        match prediction {
            _ if fits => Ok(prediction != Prediction::Unknown),
            Prediction::NoSolution if is_thorough => Err(Misfit::InAnyOrder),
            // A search that finds nothing does the same work in every order.
            Prediction::Hang if case.claim == Claim::NoSolution => Err(Misfit::InAnyOrder),
            _ if has_choice => Err(Misfit::InThisOrder),
            _ => Err(Misfit::InAnyOrder),
        }
    }

    fn stops(&mut self, program: &Program) -> Result<(), Misfit> {
        let is_proven =
            self.cases().filter(|case| !case.path().is_empty()).nth(PROVEN_PATHS - 1).is_some();
        let (prediction, has_choice) = self.replay(program, None)?;
        let fits = match prediction {
            Prediction::Hang => self.end != End::Crashed,
            Prediction::FullQueue(room) | Prediction::LongPath(room) => {
                is_proven || room >= LEAST_FIXED_ROOM
            }
            Prediction::OffGrid => is_proven && self.end != End::TimedOut,
            Prediction::Circle => is_proven,
            _ => false,
        };
        match (fits && self.end != End::Exited, has_choice) {
            (true, _) => Ok(()),
            (false, true) => Err(Misfit::InThisOrder),
            (false, false) => Err(Misfit::InAnyOrder),
        }
    }

    /// On the answered maze at `place`, or else on the one where the output stops.
    fn replay(
        &mut self,
        program: &Program,
        place: Option<usize>,
    ) -> Result<(Prediction, bool), Misfit> {
        self.is_complete &= self.budget > 0;
        let exhibit = place.map_or(self.stop.as_ref(), |place| self.answered.get(place));
        let Exhibit { case, memory } =
            exhibit.filter(|_| self.budget > 0).ok_or(Misfit::InAnyOrder)?;
        // To say that a maze cannot have been answered in time takes more.
        let replay = program.replay(&case.maze, memory, place.map_or(TIME_OUT, |_| MOST_STEPS));
        self.budget = self.budget.saturating_sub(replay.steps);
        self.is_complete &= replay.prediction != Prediction::TooLarge;
        Ok((replay.prediction, replay.has_choice))
    }
}

/// Whether a path is right for as long as an array of this size holds it.
fn breaks_off(case: &Case, room: usize) -> bool {
    match case.verdict {
        // A path that is collected backwards loses its beginning.
        Verdict::Illegal { roll: 0, .. } => {
            case.path().len() >= room.max(LEAST_FIXED_ROOM)
                && case.path().last() == Some(&case.maze.start.position)
        }
        Verdict::Illegal { roll, .. } | Verdict::Unfinished { roll } => {
            roll + 1 >= room.max(LEAST_FIXED_ROOM)
        }
        _ => false,
    }
}

/// A grid that is never cleared, after `maze` has been read into it.
fn overwrite<'a>(before: Option<&Maze>, maze: &'a Maze) -> Cow<'a, Maze> {
    let Some(before) = before else { return Cow::Borrowed(maze) };
    let rows = before.rows.max(maze.rows);
    let columns = before.columns.max(maze.columns);
    if rows.max(columns) > LARGEST_MEMORY {
        return Cow::Borrowed(maze);
    }
    let positions = (1..=rows as i32)
        .flat_map(|row| (1..=columns as i32).map(move |column| Position { row, column }));
    let squares = positions
        .map(|at| maze.square(at).or(before.square(at)).unwrap_or(Square::EMPTY))
        .collect();
    Cow::Owned(Maze { name: String::new(), rows, columns, start: maze.start, squares })
}
