//! The mistakes that make a program crash or hang. One stop fits too many, so only `run` can name them:
//! it adds new mazes on which the program stops, and many on which it does not.

use super::explanation::Explanation;
use super::mistakes::Cause;
use super::program::{Prediction, Program, Room};
use crate::Search;
use crate::check::see::line::End;
use crate::check::see::verdict::Case;

const LEAST_STOPS: usize = 2;
/// A search of more steps than this is taken to time out.
const TIME_OUT: usize = 200_000;
const PATH_ROOMS: [Room; 3] = [Room::Squares, Room::Fixed(100), Room::Fixed(150)];

/// The mistakes that would end a program in this way on the same mazes, and on none that it got right.
pub(crate) fn explain_stops(cases: &[Case], end: End) -> Vec<Explanation> {
    let tried = || cases.iter().filter(|case| case.is_right() || case.stop == Some(end));
    // Without a solution a search does the same work in every order, and no fault in printing interferes.
    let is_search_to_blame = |mut program: Program| {
        if program.erases_marks {
            program.strategy.search = Search::DepthFirst;
        }
        foretells(tried().filter(|case| case.solution.is_none()), |Case { maze, .. }| {
            program.replay(maze, maze, TIME_OUT).prediction != Prediction::NoSolution
        })
    };
    let is_path_to_blame = |room: Room| {
        let positions = |case: &Case| case.solution.as_ref().map_or(0, |it| it.rolls.len() + 1);
        foretells(tried(), |case| room.is_exceeded(&case.maze, positions(case)).is_some())
    };
    let is_to_blame = |cause: &&Cause| match cause {
        Cause::NoOutput => cases.iter().all(Case::is_missing),
        Cause::StoppedEarly => !cases.iter().all(Case::is_missing),
        Cause::PathOverflow => PATH_ROOMS.into_iter().any(is_path_to_blame),
        _ => cause.made_by(Program::default()).any(is_search_to_blame),
    };
    let suspects: &[Cause] = match end {
        // A search that goes wrong in other ways can fill an array of any size.
        End::Crashed if cases.iter().any(|it| it.stop.is_none() && !it.is_right()) => &[],
        End::Crashed => &[Cause::VisitedNone, Cause::QueueOverflow, Cause::PathOverflow],
        End::TimedOut => &[Cause::VisitedNone, Cause::MarksErased],
        End::Exited => &[Cause::StoppedEarly, Cause::NoOutput],
        End::Unknown => &[Cause::NoOutput],
    };
    suspects.iter().filter(is_to_blame).copied().map(Explanation::by_sign).collect()
}

fn foretells<'a>(
    mut cases: impl Iterator<Item = &'a Case> + Clone,
    would_stop: impl Fn(&Case) -> bool,
) -> bool {
    cases.clone().filter(|case| case.stop.is_some()).count() >= LEAST_STOPS
        && cases.all(|case| would_stop(case) == case.stop.is_some())
}
