//! Holds a program's replay against what was really printed.

use std::borrow::Cow;

use super::program::{MOST_STEPS, Prediction, Program, Replay};
use super::table::TINY;
use crate::check::see::answer::Claim;
use crate::check::see::line::End;
use crate::check::see::verdict::{Case, Verdict};
use crate::search::trace::Visited;
use crate::{Maze, Order, Position, Search, Square, Strategy};

/// The steps of search for the wrong answers, and again for the stops, so that large inputs take bounded time.
const BUDGET: usize = 20_000_000;
const BUDGET_PER_MAZE: usize = 3000;
/// Where the output stops, a search with erased marks of more steps than this is taken to time out.
pub(crate) const TIME_OUT: usize = 200_000;
/// Old squares are replayed only up to this many rows and columns.
const LARGEST_MEMORY: usize = 12;
/// Any program may stop on any maze. After this many paths, it is telling that one stops on the
/// first maze that is not square, say.
const PROVEN_PATHS: usize = 3;
/// The smallest fixed size that public solutions give to an array.
const LEAST_FIXED_ROOM: usize = 100;

struct Observation<'a> {
    /// The case's place among all.
    place: usize,
    case: &'a Case,
    /// The maze, written over those that the program read before it.
    memory: Cow<'a, Maze>,
}

pub(crate) struct Evidence<'a> {
    /// The wrong ones first, and the small ones before the large.
    answered: Vec<Observation<'a>>,
    /// The place of the answer that last refuted a program, which is likely to refute the next.
    refuter: usize,
    /// The mazes on which the program stopped.
    stops: Vec<Observation<'a>>,
    strategies: Vec<Strategy>,
    budget: Budget,
}

struct Budget {
    whole: usize,
    steps: usize,
    /// True once a replay has been given up.
    is_spent: bool,
}

/// Why a program does not fit.
enum Misfit {
    InThisOrder,
    InAnyOrder,
}

impl Misfit {
    fn new(depends_on_order: bool) -> Self {
        if depends_on_order { Self::InThisOrder } else { Self::InAnyOrder }
    }
}

impl<'a> Evidence<'a> {
    pub fn new(cases: &'a [Case]) -> Self {
        let mut all: Vec<Observation> = Vec::with_capacity(cases.len());
        for (place, case) in cases.iter().enumerate() {
            let before = all.last().filter(|_| case.number > 1).map(|last| &*last.memory);
            all.push(Observation { place, case, memory: overwrite(before, &case.maze) });
        }
        all.sort_by_key(|Observation { case, .. }| (case.is_right(), case.maze.area()));
        let (answered, stops) = all.into_iter().partition(|seen| seen.case.stop.is_none());
        let strategies = [Search::BreadthFirst, Search::DepthFirst]
            .into_iter()
            .flat_map(|search| Order::all().map(move |order| Strategy { search, order }))
            .collect();
        let steps = BUDGET + BUDGET_PER_MAZE * cases.len();
        let budget = Budget { whole: steps, steps, is_spent: false };
        Self { answered, refuter: 0, stops, strategies, budget }
    }

    /// Those that the program answered.
    pub fn cases(&self) -> impl Iterator<Item = &'a Case> {
        self.answered.iter().map(|observation| observation.case)
    }

    /// The places of the wrong answers.
    pub fn wrong(&self) -> Vec<usize> {
        let wrong = self.answered.iter().take_while(|seen| !seen.case.is_right());
        wrong.map(|seen| seen.place).collect()
    }

    pub fn stop_count(&self) -> usize {
        self.stops.len()
    }

    pub fn is_cut_short(&self) -> bool {
        self.budget.is_spent
    }

    /// Sets aside the answers at these places, and begins with a new budget.
    pub fn begin_without(&mut self, places: &[usize]) {
        self.answered.retain(|seen| !places.contains(&seen.place));
        self.refuter = 0;
        self.budget.steps = self.budget.whole;
    }

    /// The program with a search and an order in which it prints every answer.
    pub fn fit(&mut self, program: Program) -> Option<Program> {
        self.in_some_order(program, Self::prints_answers)
    }

    /// The same, where it also stops as the output does.
    pub fn fit_with_stop(&mut self, program: Program) -> Option<Program> {
        self.in_some_order(program, |evidence, program| {
            // The smallest wrong answer refutes most programs, and costs far less than a stop.
            if evidence.cases().next().is_some_and(|case| !case.is_right()) {
                evidence.prints_answer(program, 0)?;
            }
            evidence.stops(program)?;
            evidence.prints_answers(program)
        })
    }

    /// The program with a search and an order in which it prints every right answer, and all but
    /// `spared` of the wrong ones; with the places of those.
    pub fn fit_most(&mut self, program: Program, spared: usize) -> Option<(Program, Vec<usize>)> {
        let wrong = self.wrong();
        let mut rest = Vec::new();
        let program = self.in_some_order(program, |evidence, program| {
            rest.clear();
            let mut depends_on_order = false;
            for (index, &place) in wrong.iter().enumerate() {
                let fit = evidence.prints_answer(program, index);
                depends_on_order |= matches!(fit, Err(Misfit::InThisOrder));
                rest.extend((!matches!(fit, Ok(true))).then_some(place));
                if rest.len() > spared {
                    return Err(Misfit::new(depends_on_order));
                }
            }
            (wrong.len()..evidence.answered.len())
                .try_for_each(|index| evidence.prints_answer(program, index).map(drop))
        })?;
        Some((program, rest))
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
        mut test: impl FnMut(&mut Self, &Program) -> Result<(), Misfit>,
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
        let seen = &self.answered[place];
        let Replay { prediction, has_choice, .. } =
            self.budget.replay(program, seen, MOST_STEPS)?;
        let case = seen.case;
        let is_breadth_first = program.strategy.search == Search::BreadthFirst;
        let fits = match (&prediction, &case.claim) {
            (Prediction::Unknown, claim) => *claim != Claim::Nothing,
            (Prediction::Path(predicted), Claim::Path(printed)) => predicted == printed,
            (Prediction::NoSolution, Claim::NoSolution) => true,
            // A queue that drops what it has no room for. Such a one does not stop the program later.
            (&Prediction::FullQueue(room), Claim::NoSolution) => {
                is_breadth_first
                    && room >= LEAST_FIXED_ROOM
                    && (self.stops.is_empty() || !case.is_right())
            }
            // Given time, breadth first finds a solution without marks too.
            (Prediction::Repeats, Claim::Path(_)) => is_breadth_first && case.is_right(),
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
            _ => Err(Misfit::new(has_choice)),
        }
    }

    fn stops(&mut self, program: &Program) -> Result<(), Misfit> {
        let paths = || self.cases().map(|case| case.path().len()).filter(|&length| length > 0);
        let is_proven = paths().nth(PROVEN_PATHS - 1).is_some();
        let longest = paths().max().unwrap_or(0);
        for seen in &self.stops {
            let replay = self.budget.replay(program, seen, TIME_OUT)?;
            let end = seen.case.stop.unwrap_or_default();
            let may_crash = end != End::TimedOut;
            // Half a path is what a buffer had let through, and the real stop may lie further on.
            let is_cut = !seen.case.path().is_empty();
            // An array that is sized by the squares shows only beside a larger maze that needed more.
            let overflows = |room| may_crash && (room >= LEAST_FIXED_ROOM || longest > room);
            let fits = match replay.prediction {
                Prediction::Circle => is_proven,
                Prediction::LongPath(room) if is_cut => breaks_off(seen.case, room),
                _ if is_cut => false,
                Prediction::Hang => end != End::Crashed,
                Prediction::Repeats => is_proven,
                Prediction::FullQueue(room) | Prediction::LongPath(room) => overflows(room),
                Prediction::OffGrid => is_proven && may_crash,
                _ => replay.has_impossible_die && may_crash,
            };
            if !fits || end == End::Exited {
                return Err(Misfit::new(replay.has_choice));
            }
        }
        Ok(())
    }
}

impl Budget {
    fn replay(
        &mut self,
        program: &Program,
        Observation { case, memory, .. }: &Observation,
        time_out: usize,
    ) -> Result<Replay, Misfit> {
        if self.steps == 0 {
            self.is_spent = true;
            return Err(Misfit::InAnyOrder);
        }
        let replay = program.replay(&case.maze, memory, time_out);
        self.steps = self.steps.saturating_sub(replay.steps);
        self.is_spent |= replay.prediction == Prediction::TooLarge;
        Ok(replay)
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
