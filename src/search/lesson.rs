//! How a traced search ends, measured against the right answer.

use serde::Serialize;

use crate::puzzle::state::StateMap;
use crate::search::trace::{Fate, Method, Trace};
use crate::{Maze, Strategy, Walk};

/// Search mode shows no more steps than this.
pub(crate) const STEP_CAP: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Solved,
    RightlyNothing,
    Missed,
    Detour,
    Capped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
pub(crate) struct Lesson {
    pub outcome: Outcome,
    pub steps: usize,
    /// The rolls of the walk found, and of a shortest solution; 0 where there is none.
    pub found: usize,
    pub shortest: usize,
    /// The step that first went wrong: it threw away a state that the solution needs, or entered
    /// one for the second time. 0 where none did.
    pub slip: usize,
}

impl Lesson {
    pub fn new(maze: &Maze, method: Method) -> Self {
        let mut trace = Trace::new(maze, method);
        let is_over = trace.finish(maze, STEP_CAP);
        let found = (is_over && trace.is_home).then(|| trace.walk());
        let right = maze.solve(Strategy::default());
        let repeat = found.as_ref().and_then(|walk| walk.first_repeat(maze));
        let (outcome, slip) = match (&found, &right, repeat) {
            _ if !is_over => (Outcome::Capped, None),
            (Some(walk), _, Some(roll)) => {
                (Outcome::Detour, step_of_roll(maze, method, walk, roll))
            }
            (Some(_), ..) => (Outcome::Solved, None),
            (None, Some(solution), _) => (Outcome::Missed, first_loss(maze, method, solution)),
            (None, None, _) => (Outcome::RightlyNothing, None),
        };
        let rolls = |walk: Option<Walk>| walk.map_or(0, |walk| walk.rolls.len());
        let steps = trace.steps.min(STEP_CAP);
        Self {
            outcome,
            steps,
            found: rolls(found),
            shortest: rolls(right),
            slip: slip.unwrap_or(0),
        }
    }
}

/// The first step that refuses a state of `solution` which the search never enters.
fn first_loss(maze: &Maze, method: Method, solution: &Walk) -> Option<usize> {
    let attempts = || {
        let mut trace = Trace::new(maze, method);
        std::iter::from_fn(move || trace.advance(maze))
    };
    let mut is_lost = StateMap::<bool>::new(maze);
    solution.states().for_each(|state| is_lost[state] = true);
    attempts()
        .filter(|tried| tried.fate == Fate::Taken)
        .for_each(|tried| is_lost[tried.to] = false);
    Some(attempts().position(|tried| tried.fate == Fate::Seen && is_lost[tried.to])? + 1)
}

/// The last step that makes roll number `roll` of `walk`.
fn step_of_roll(maze: &Maze, method: Method, walk: &Walk, roll: usize) -> Option<usize> {
    let made = (walk.states().nth(roll)?, walk.rolls[roll - 1]);
    let (mut trace, mut step) = (Trace::new(maze, method), None);
    while let Some(tried) = trace.advance(maze) {
        if tried.fate == Fate::Taken && (tried.to, tried.way) == made {
            step = Some(trace.steps);
        }
    }
    step
}
