//! The mistakes that make a program crash or hang. A single crash fits too many, so only `run` can name them:
//! it adds new mazes on which the program stops, and many on which it does not.

use super::explanation::Explanation;
use super::mistakes::Cause;
use super::model::{Model, Prediction};
use crate::Search;
use crate::check::output::feature::reachable_states;
use crate::check::output::line::End;
use crate::check::output::verdict::Case;

const LEAST_STOPS: usize = 2;
/// A search of more steps than this is taken to time out.
const TIME_OUT: usize = 200_000;
/// The sizes that public solutions give to their arrays. `None` is one place for each square.
const QUEUE_CAPACITIES: [Option<usize>; 6] =
    [None, Some(100), Some(200), Some(300), Some(500), Some(1000)];
const PATH_CAPACITIES: [Option<usize>; 3] = [None, Some(100), Some(150)];

/// The mistakes that would end a program in this way on the same mazes, and on none that it got right.
pub(crate) fn explain_stops(cases: &[Case], end: End) -> Vec<Explanation> {
    let tried = || cases.iter().filter(|case| case.is_right() || case.stop == Some(end));
    // Without a solution a search does the same work in every order, and no fault in printing interferes.
    let unsolvable = || tried().filter(|case| case.solution.is_none());
    let is_search_to_blame = |mut model: Model| {
        model.strategy.search = Search::DepthFirst;
        predicts(unsolvable(), |Case { maze, .. }| {
            model.simulate(maze, TIME_OUT).prediction != Prediction::NoSolution
        })
    };
    let size = |room: Option<usize>, case: &Case| room.unwrap_or(case.maze.area());
    let is_queue_to_blame =
        |room| predicts(unsolvable(), |case| reachable_states(&case.maze) > size(room, case));
    let is_path_to_blame = |room| {
        let positions = |case: &Case| case.solution.as_ref().map_or(0, |it| it.rolls.len() + 1);
        predicts(tried(), |case| positions(case) > size(room, case))
    };
    let is_to_blame = |cause: &&Cause| match cause {
        Cause::NoOutput => cases.iter().all(|case| case.is_missing() && !case.is_named),
        Cause::StoppedEarly => !cases.iter().all(Case::is_missing),
        Cause::QueueOverflow => QUEUE_CAPACITIES.into_iter().any(is_queue_to_blame),
        Cause::PathOverflow => PATH_CAPACITIES.into_iter().any(is_path_to_blame),
        _ => cause.models().any(is_search_to_blame),
    };
    let suspects: &[Cause] = match end {
        // A search that goes wrong in other ways can fill an array of any size.
        End::Crashed if cases.iter().any(|it| it.stop.is_none() && !it.is_right()) => &[],
        End::Crashed => &[Cause::VisitedNone, Cause::QueueOverflow, Cause::PathOverflow],
        End::TimedOut => &[Cause::VisitedNone, Cause::MarksErased],
        End::Exited => &[Cause::StoppedEarly, Cause::NoOutput],
        End::Unknown => &[Cause::NoOutput],
    };
    suspects.iter().filter(is_to_blame).copied().map(Explanation::without_model).collect()
}

fn predicts<'a>(
    mut cases: impl Iterator<Item = &'a Case> + Clone,
    would_stop: impl Fn(&Case) -> bool,
) -> bool {
    cases.clone().filter(|case| case.stop.is_some()).count() >= LEAST_STOPS
        && cases.all(|case| would_stop(case) == case.stop.is_some())
}
