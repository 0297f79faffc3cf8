//! Finds the mistakes that would print what a program printed.

use super::answer::Claim;
use super::layout::Blemish;
use super::mistakes::{Fault, MISTAKES, Mistake};
use super::verdict::{Case, Verdict};
use crate::search::trace::{Method, Trace};
use crate::{Maze, Order, Position, Search, Strategy};

/// The steps of search allowed for each mistake, so that large inputs take bounded time.
const BUDGET: usize = 1_000_000;
const BUDGET_PER_MAZE: usize = 300;
/// A search with erased marks that takes more steps than this is taken to time out.
const TIME_OUT: usize = 200_000;

pub(crate) struct Cause {
    pub mistake: &'static Mistake,
    /// A search that gives the same answers, if the mistake lies in the search.
    pub method: Option<Method>,
}

pub(crate) struct Diagnosis {
    pub causes: Vec<Cause>,
    /// False if the budget ran out before every mistake was tried.
    pub is_complete: bool,
}

pub(super) fn diagnose(cases: &[Case]) -> Diagnosis {
    // The small wrong answers first: they rule out most replays at once.
    let (mut wrong, right): (Vec<&Case>, Vec<&Case>) =
        cases.iter().partition(|case| !case.is_right());
    wrong.sort_by_key(|case| case.maze.area());
    let mut evidence = Evidence { cases, wrong, right, budget: 0, is_complete: true };
    let mut causes = evidence.causes(false);
    if causes.is_empty() {
        // Erased marks often come together with a "visited" that forgets the die.
        causes = evidence.causes(true);
    }
    Diagnosis { causes, is_complete: evidence.is_complete }
}

pub(super) struct Evidence<'a> {
    cases: &'a [Case],
    wrong: Vec<&'a Case>,
    right: Vec<&'a Case>,
    budget: usize,
    is_complete: bool,
}

impl Evidence<'_> {
    fn causes(&mut self, erases: bool) -> Vec<Cause> {
        MISTAKES.iter().filter_map(|mistake| self.cause(mistake, erases)).collect()
    }

    fn cause(&mut self, mistake: &'static Mistake, erases: bool) -> Option<Cause> {
        self.budget = BUDGET + BUDGET_PER_MAZE * self.cases.len();
        let mut methods = methods(erases);
        let method = match mistake.fault {
            Fault::Visited(visited) => Some(
                methods
                    .map(|method| Method { visited, ..method })
                    .find(|&method| self.fits(method, |at| at))?,
            ),
            _ if erases => return None,
            Fault::Rule(rules) => {
                let fits = |method| {
                    rules.iter().any(|&rule| self.fits(Method { rule, ..method }, |at| at))
                };
                methods.any(fits).then_some(None)?
            }
            Fault::Print(print) => {
                methods.any(|method| self.fits(method, print)).then_some(None)?
            }
            Fault::TimeOut => Some(self.explosion()?),
            Fault::Sign(shows) => shows(self).then_some(None)?,
        };
        Some(Cause { mistake, method })
    }

    /// Whether some answer is wrong, and this method gives every answer.
    fn fits(&mut self, method: Method, print: fn(Position) -> Position) -> bool {
        let Self { wrong, right, budget, is_complete, .. } = self;
        let gives = |case: &&Case| {
            let cap = if method.erases { TIME_OUT } else { usize::MAX };
            let trace = (case.claim != Claim::Nothing)
                .then(|| run(&case.maze, method, cap, budget))
                .flatten();
            *is_complete &= *budget > 0 || method.erases;
            match (trace, &case.claim) {
                (Some(trace), Claim::Path(path)) if trace.is_home => {
                    trace.walk().positions().map(print).eq(path.iter().copied())
                }
                (Some(trace), Claim::NoSolution) => !trace.is_home,
                _ => false,
            }
        };
        !wrong.is_empty() && wrong.iter().chain(right.iter()).all(gives)
    }

    /// A search that explodes for its erased marks, on the maze where an output that was right ends.
    fn explosion(&self) -> Option<Method> {
        let rest = &self.cases[self.cases.len() - self.wrong.len()..];
        let first =
            rest.first().filter(|_| rest.iter().all(|case| case.verdict == Verdict::Missing))?;
        let ends = |method| run(&first.maze, method, TIME_OUT, &mut { BUDGET }).is_some();
        methods(true).find(|&method| ends(Method { erases: false, ..method }) && !ends(method))
    }

    /// Only paths longer than their grid has squares break off, and the output may end with the first.
    pub fn breaks_on_long_paths(&self) -> bool {
        let overflows = |case: &Case| {
            let room = case.maze.area();
            case.shortest >= room
                && match case.verdict {
                    Verdict::Missing => true,
                    // A path that is collected backwards loses its beginning.
                    Verdict::Illegal { roll: 0, .. } => {
                        case.path().last() == Some(&case.maze.start.position)
                    }
                    Verdict::Illegal { roll, .. } | Verdict::Unfinished { roll } => {
                        roll + 1 >= room
                    }
                    _ => false,
                }
        };
        let answered = self.cases.iter().rposition(|case| case.verdict != Verdict::Missing);
        let (printed, lost) = self.cases.split_at(answered.map_or(0, |last| last + 1));
        let crashed = printed.last().filter(|case| !case.is_right()).or(lost.first());
        !self.wrong.is_empty()
            && printed.iter().filter(|case| !case.is_right()).chain(crashed).all(overflows)
    }

    /// Some layout is wrong, and only ever in its wrapping.
    pub fn wraps_wrongly(&self) -> bool {
        let mut blemishes = self.cases.iter().filter_map(|case| match &case.verdict {
            Verdict::Format { objection } => Some(objection.blemish),
            _ => None,
        });
        blemishes.next() == Some(Blemish::Wrap) && blemishes.all(|blemish| blemish == Blemish::Wrap)
    }
}

/// Both searches, or depth first alone where marks are erased, in every order.
fn methods(erases: bool) -> impl Iterator<Item = Method> {
    let searches = [Search::BreadthFirst, Search::DepthFirst].into_iter().skip(erases.into());
    let strategies =
        searches.flat_map(|search| Order::all().map(move |order| Strategy { search, order }));
    strategies.map(move |strategy| Method { erases, ..Method::correct(strategy) })
}

/// The finished search, unless it needs more than `cap` steps or than `budget` has left.
fn run(maze: &Maze, method: Method, cap: usize, budget: &mut usize) -> Option<Trace> {
    // Clearing the marks is work too.
    *budget = budget.saturating_sub(maze.area() / 16);
    let mut trace = (*budget > 0).then(|| Trace::new(maze, method))?;
    let is_over = trace.finish(maze, cap.min(*budget));
    *budget = budget.saturating_sub(trace.steps);
    is_over.then_some(trace)
}
