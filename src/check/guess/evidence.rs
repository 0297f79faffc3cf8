//! Compares what a model program would print with what the real program printed.

use std::borrow::Cow;

use super::program::{MOST_STEPS, Prediction, Program, Replay};
use super::table::TINY;
use crate::check::see::answer::Claim;
use crate::check::see::verdict::Case;
use crate::search::trace::Visited;
use crate::{Maze, Order, Position, Search, Square, Strategy};

/// The steps of search for all replays together, so that large inputs take bounded time.
const BUDGET: usize = 20_000_000;
const BUDGET_PER_MAZE: usize = 3000;
/// Squares that are left over from earlier mazes are replayed up to this many rows and columns.
const LARGEST_MEMORY: usize = 12;
/// The smallest fixed size that public solutions give to an array.
const LEAST_FIXED_ROOM: usize = 100;

pub(crate) struct Evidence<'a> {
    /// Each case, with its maze written over those that the program read before it. The wrong ones
    /// come first and the small before the large, because those refute a replay soonest.
    cases: Vec<(&'a Case, Cow<'a, Maze>)>,
    /// The index of the case that last refuted a program, and is likely to refute the next.
    refuter: usize,
    steps_left: usize,
    /// True once a replay has been given up.
    pub is_cut_short: bool,
}

/// Why a program does not fit.
enum Misfit {
    InThisOrder,
    InAnyOrder,
}

impl<'a> Evidence<'a> {
    /// The evidence of the cases that are `chosen`.
    pub fn new(all: &'a [Case], chosen: impl Fn(&Case) -> bool) -> Self {
        let mut cases: Vec<(&Case, Cow<Maze>)> = Vec::with_capacity(all.len());
        for case in all {
            let before = cases.last().filter(|_| case.number > 1).map(|(_, memory)| &**memory);
            cases.push((case, overwrite(before, &case.maze)));
        }
        cases.retain(|(case, _)| chosen(case));
        cases.sort_by_key(|(case, _)| (case.is_right(), case.maze.area()));
        let steps_left = BUDGET + BUDGET_PER_MAZE * cases.len();
        Self { cases, refuter: 0, steps_left, is_cut_short: false }
    }

    pub fn cases(&self) -> impl Iterator<Item = &'a Case> {
        self.cases.iter().map(|&(case, _)| case)
    }

    /// The program with a search and an order in which it prints every answer.
    pub fn fit(&mut self, program: Program) -> Option<Program> {
        self.in_some_order(program, Self::prints_answers)
    }

    /// How many of the tiny mazes' answers the program does not print, in whatever order.
    pub fn tiny_misfits(&mut self, program: Program) -> usize {
        let misfits = (0..self.cases.len()).filter(|&place| {
            self.cases[place].0.maze.area() <= TINY && !self.fit_at(program, &[place])
        });
        misfits.count()
    }

    /// Whether the program prints the answers at these places in `cases()`.
    pub fn fit_at(&mut self, program: Program, places: &[usize]) -> bool {
        let test = |evidence: &mut Self, program: &Program| {
            places.iter().try_for_each(|&place| evidence.prints_answer(program, place).map(drop))
        };
        self.in_some_order(program, test).is_some()
    }

    fn in_some_order(
        &mut self,
        program: Program,
        mut test: impl FnMut(&mut Self, &Program) -> Result<(), Misfit>,
    ) -> Option<Program> {
        // Breadth first never backtracks, so it has no marks to erase.
        let searches = &[Search::BreadthFirst, Search::DepthFirst][program.erases_marks.into()..];
        let orders = |&search| Order::all().map(move |order| Strategy { search, order });
        for strategy in searches.iter().flat_map(orders) {
            let program = Program { strategy, ..program };
            match test(self, &program) {
                Ok(()) => return Some(program),
                Err(Misfit::InThisOrder) => {}
                Err(Misfit::InAnyOrder) => break,
            }
        }
        None
    }

    fn prints_answers(&mut self, program: &Program) -> Result<(), Misfit> {
        let mut is_explained = false;
        // With erased marks the last refuter may take very long, where a small case would do.
        let likely = Some(self.refuter).filter(|&place| place > 0 && !program.erases_marks);
        for place in likely.into_iter().chain(0..self.cases.len()) {
            let is_exact =
                self.prints_answer(program, place).inspect_err(|_| self.refuter = place)?;
            is_explained |= is_exact && !self.cases[place].0.is_right();
        }
        if is_explained { Ok(()) } else { Err(Misfit::InThisOrder) }
    }

    /// True where the replay does exactly the same, and false where it only does not rule that out.
    fn prints_answer(&mut self, program: &Program, place: usize) -> Result<bool, Misfit> {
        if self.steps_left == 0 {
            self.is_cut_short = true;
            return Err(Misfit::InAnyOrder);
        }
        let (case, memory) = &self.cases[place];
        let Replay { prediction, steps, has_choice, has_impossible_die } =
            program.replay(&case.maze, memory, MOST_STEPS);
        self.steps_left = self.steps_left.saturating_sub(steps);
        self.is_cut_short |= prediction == Prediction::TooLarge;
        let is_breadth_first = program.strategy.search == Search::BreadthFirst;
        let fits = match (&prediction, &case.claim) {
            _ if case.stop.is_some() => has_impossible_die,
            (Prediction::Unknown, claim) => *claim != Claim::Nothing,
            (Prediction::Path(predicted), Claim::Path(printed)) => predicted == printed,
            (Prediction::NoSolution, Claim::NoSolution) => true,
            // A queue that drops what it has no room for.
            (&Prediction::FullQueue(room), Claim::NoSolution) => {
                is_breadth_first && room >= LEAST_FIXED_ROOM
            }
            _ => false,
        };
        // A search that remembers whole states finds a solution in every order, or in none.
        let is_thorough = program.visited == Visited::SquareDie && !program.erases_marks;
        match prediction {
            _ if fits => Ok(prediction != Prediction::Unknown || case.stop.is_some()),
            Prediction::NoSolution if is_thorough => Err(Misfit::InAnyOrder),
            // A search that finds nothing does the same work in every order.
            Prediction::Hang if case.claim == Claim::NoSolution => Err(Misfit::InAnyOrder),
            _ if has_choice => Err(Misfit::InThisOrder),
            _ => Err(Misfit::InAnyOrder),
        }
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
