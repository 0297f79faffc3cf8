//! Compares what a model program would print with what the real program printed.

use super::model::{MOST_STEPS, Prediction, Program, Replay};
use super::table::TINY;
use crate::check::output::answer::Claim;
use crate::check::output::verdict::Case;
use crate::{Order, Search, Strategy};

/// The steps of search for all replays together, so that large inputs take bounded time.
const BUDGET: usize = 20_000_000;
const BUDGET_PER_MAZE: usize = 3000;

pub(crate) struct Evidence<'a> {
    /// The wrong ones come first and the small before the large, because those refute a replay soonest.
    pub cases: Vec<&'a Case>,
    steps_left: usize,
    /// True once a replay has been given up.
    pub is_cut_short: bool,
}

impl<'a> Evidence<'a> {
    pub fn new(cases: impl Iterator<Item = &'a Case>) -> Self {
        let mut cases: Vec<&Case> = cases.collect();
        cases.sort_by_key(|case| (case.is_right(), case.maze.area()));
        Self { steps_left: BUDGET + BUDGET_PER_MAZE * cases.len(), cases, is_cut_short: false }
    }

    /// The program with a search and an order in which it does what the real one did on every maze,
    /// and prints one of the wrong answers exactly.
    pub fn fit(&mut self, program: Program) -> Option<Program> {
        in_each_order(program).find(|program| {
            let is_explained = (0..self.cases.len()).try_fold(false, |so_far, place| {
                let case = self.cases[place];
                Some(self.compare(program, case)? && !case.is_right() || so_far)
            });
            is_explained == Some(true)
        })
    }

    /// Whether, in some order, the program does what the real one did on these mazes.
    pub fn fits_on(&mut self, program: Program, cases: &[&Case]) -> bool {
        in_each_order(program).any(|it| cases.iter().all(|case| self.compare(&it, case).is_some()))
    }

    /// How many of the tiny mazes have a wrong answer, or none.
    pub fn tiny_misfits(&self) -> usize {
        self.cases.iter().filter(|case| case.maze.area() <= TINY && !case.is_right()).count()
    }

    /// None where the replay does something else. True where it prints the same answer, and false
    /// where it only does not rule out what the program did.
    fn compare(&mut self, program: &Program, case: &Case) -> Option<bool> {
        if self.steps_left == 0 {
            self.is_cut_short = true;
            return None;
        }
        let Replay { prediction, steps, has_impossible_die } =
            program.replay(&case.maze, MOST_STEPS);
        self.steps_left = self.steps_left.saturating_sub(steps);
        self.is_cut_short |= prediction == Prediction::TooLarge;
        match (&prediction, &case.claim) {
            _ if case.stop.is_some() => {
                (has_impossible_die || prediction == Prediction::Hang).then_some(false)
            }
            (Prediction::Unknown, claim) => (*claim != Claim::Nothing).then_some(false),
            (Prediction::Path(path), Claim::Path(printed)) => (path == printed).then_some(true),
            (Prediction::NoSolution, Claim::NoSolution) => Some(true),
            _ => None,
        }
    }
}

fn in_each_order(program: Program) -> impl Iterator<Item = Program> {
    // Breadth first never backtracks, so it has no marks to erase.
    let searches = &[Search::BreadthFirst, Search::DepthFirst][program.erases_marks.into()..];
    let orders = |&search| Order::all().map(move |order| Strategy { search, order });
    searches.iter().flat_map(orders).map(move |strategy| Program { strategy, ..program })
}
