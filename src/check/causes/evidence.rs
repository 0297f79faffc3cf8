//! Compares what a model program would print with what the real program printed.

use super::model::{MOST_STEPS, Model, Prediction, Simulation};
use super::table::TINY;
use crate::check::output::answer::Claim;
use crate::check::output::verdict::Case;
use crate::{Order, Search, Strategy};

/// The search steps for all simulations together, so that large inputs take bounded time.
const BUDGET: usize = 20_000_000;
const BUDGET_PER_MAZE: usize = 3000;

pub(crate) struct Evidence<'a> {
    /// Wrong and small cases come first, because they refute a model soonest.
    pub cases: Vec<&'a Case>,
    steps_left: usize,
    /// True once a simulation has been abandoned.
    pub is_cut_short: bool,
}

/// How a model's result on one maze compares with the real program's.
#[derive(PartialEq)]
enum Fit {
    Contradicts,
    Compatible,
    /// Both print the same answer.
    Exact,
}

impl<'a> Evidence<'a> {
    pub fn new(cases: impl Iterator<Item = &'a Case>) -> Self {
        let mut cases: Vec<&Case> = cases.collect();
        cases.sort_by_key(|case| (case.is_right(), case.maze.area()));
        Self { steps_left: BUDGET + BUDGET_PER_MAZE * cases.len(), cases, is_cut_short: false }
    }

    /// The model, with a search and an order under which it agrees with the real program on every maze,
    /// and prints one of the wrong answers exactly.
    pub fn fit(&mut self, model: Model) -> Option<Model> {
        in_each_order(model).find(|model| {
            let mut explains_a_wrong_answer = false;
            for place in 0..self.cases.len() {
                let case = self.cases[place];
                match self.compare(model, case) {
                    Fit::Contradicts => return false,
                    Fit::Exact => explains_a_wrong_answer |= !case.is_right(),
                    Fit::Compatible => {}
                }
            }
            explains_a_wrong_answer
        })
    }

    /// Whether, in some order, the program does what the real one did on these mazes.
    pub fn fits_on(&mut self, model: Model, cases: &[&Case]) -> bool {
        in_each_order(model)
            .any(|it| cases.iter().all(|case| self.compare(&it, case) != Fit::Contradicts))
    }

    /// How many of the tiny mazes have a wrong answer, or none.
    pub fn wrong_tiny_maze_count(&self) -> usize {
        self.cases.iter().filter(|case| case.maze.area() <= TINY && !case.is_right()).count()
    }

    fn compare(&mut self, model: &Model, case: &Case) -> Fit {
        if self.steps_left == 0 {
            self.is_cut_short = true;
            return Fit::Contradicts;
        }
        let Simulation { prediction, steps, has_impossible_die } =
            model.simulate(&case.maze, MOST_STEPS);
        self.steps_left = self.steps_left.saturating_sub(steps);
        self.is_cut_short |= prediction == Prediction::TooLarge;
        let may_stop = has_impossible_die || prediction == Prediction::Hang;
        match (&prediction, &case.claim) {
            _ if case.stop.is_some() && may_stop => Fit::Compatible,
            _ if case.stop.is_some() => Fit::Contradicts,
            (Prediction::Unknown, claim) if *claim != Claim::Nothing => Fit::Compatible,
            (Prediction::Path(path), Claim::Path(printed)) if path == printed => Fit::Exact,
            (Prediction::NoSolution, Claim::NoSolution) => Fit::Exact,
            _ => Fit::Contradicts,
        }
    }
}

fn in_each_order(model: Model) -> impl Iterator<Item = Model> {
    // Breadth first never backtracks, so it has no marks to erase.
    let searches = &[Search::BreadthFirst, Search::DepthFirst][model.erases_marks.into()..];
    let orders = |&search| Order::all().map(move |order| Strategy { search, order });
    searches.iter().flat_map(orders).map(move |strategy| Model { strategy, ..model })
}
