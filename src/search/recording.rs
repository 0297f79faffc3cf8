//! Records a stepwise search from start to end, and compares it with the right answer.

use serde::Serialize;

use super::stepper::{Attempt, Method, Outcome, Stepper, Visited};
use crate::puzzle::state::StateMap;
use crate::{Maze, Search, Strategy, Walk};

/// Search mode shows no more steps than this.
const STEP_CAP: usize = 100_000;
/// Breadth first without marks is stopped once most of its entries are repeats, and at least so many.
const ENOUGH_REPEATS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Conclusion {
    Solved,
    RightlyNothing,
    Missed,
    Detour,
    Capped,
    /// Depth first without marks has entered a state that is on its own path.
    Circles,
    /// Breadth first without marks enters the same states again and again.
    Swells,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
pub(crate) struct SearchResult {
    pub conclusion: Conclusion,
    /// The rolls of the walk found, and of a shortest solution; 0 where there is none.
    pub found: usize,
    pub shortest: usize,
    /// The step that first went wrong: it threw away a state that the solution needs, or entered
    /// one for the second time. 0 where none did.
    pub mistake: usize,
}

pub(crate) struct Step {
    pub attempt: Attempt,
    /// The slot of "visited" that it tests, on the square that it tries.
    pub slot: usize,
    /// If it is refused as seen, the step that filled that slot. If it is taken, the last step
    /// that entered the very same state. 0 where there is none.
    pub earlier: usize,
}

/// Step number N is at N − 1.
pub(crate) fn record(maze: &Maze, method: Method) -> (Vec<Step>, SearchResult) {
    let mut stepper = Stepper::new(maze, method);
    let mut steps: Vec<Step> = Vec::new();
    // The steps that entered each square, as a list linked from the latest.
    let mut latest = vec![0; maze.area()];
    let mut previous = vec![0];
    let mut repeats = Repeats::default();
    while steps.len() < STEP_CAP
        && !repeats.are_enough(steps.len())
        && let Some(attempt) = stepper.advance(maze)
    {
        let slot = method.visited.slot(attempt.to.die, attempt.way);
        let square = maze.index(attempt.to.position).unwrap_or_default();
        let is_twin = |other: &Step| match attempt.outcome {
            Outcome::Seen => other.slot == slot,
            _ => other.attempt.to == attempt.to,
        };
        let mut earlier = if attempt.outcome == Outcome::Illegal { 0 } else { latest[square] };
        while earlier > 0 && !is_twin(&steps[earlier - 1]) {
            earlier = previous[earlier];
        }
        previous.push(latest[square]);
        steps.push(Step { attempt, slot, earlier });
        if attempt.outcome == Outcome::Taken {
            latest[square] = steps.len();
            if method.visited == Visited::None {
                repeats.count(&steps, method.strategy.search);
            }
        }
    }
    let found = stepper.is_home.then(|| stepper.walk());
    let is_capped = stepper.advance(maze).is_some();
    let mut result = SearchResult::new(maze, &steps, found, is_capped);
    if is_capped && repeats.are_enough(steps.len()) {
        result.conclusion =
            if repeats.lap_end > 0 { Conclusion::Circles } else { Conclusion::Swells };
        result.mistake = repeats.first;
    }
    (steps, result)
}

/// Tells when a search without marks has shown what is wrong with it.
#[derive(Default)]
struct Repeats {
    new: usize,
    again: usize,
    /// The first step that entered a state again. In depth first, only one that closes a circle.
    first: usize,
    /// The step at which depth first has gone round that circle once more.
    lap_end: usize,
}

impl Repeats {
    /// The last of `steps` has entered a state.
    fn count(&mut self, steps: &[Step], search: Search) {
        let now = steps.len();
        let earlier = steps[now - 1].earlier;
        if earlier == 0 {
            self.new += 1;
        } else if search == Search::BreadthFirst {
            self.first = if self.again == 0 { now } else { self.first };
            self.again += 1;
        } else if self.first == 0 && path_back(steps).any(|step| step == earlier) {
            self.first = now;
            self.lap_end = now + (now - earlier);
        }
    }

    fn are_enough(&self, steps: usize) -> bool {
        self.lap_end > 0 && steps >= self.lap_end || self.again > self.new.max(ENOUGH_REPEATS)
    }
}

impl SearchResult {
    fn new(maze: &Maze, steps: &[Step], found: Option<Walk>, is_capped: bool) -> Self {
        let right = maze.solve(Strategy::default());
        let (conclusion, mistake) = match (&found, &right) {
            _ if is_capped => (Conclusion::Capped, None),
            (Some(walk), _) => match walk.first_repeat(maze) {
                Some(roll) => (Conclusion::Detour, path_back(steps).nth(walk.rolls.len() - roll)),
                None => (Conclusion::Solved, None),
            },
            (None, Some(solution)) => (Conclusion::Missed, first_loss(maze, steps, solution)),
            (None, None) => (Conclusion::RightlyNothing, None),
        };
        let rolls = |walk: Option<Walk>| walk.map_or(0, |walk| walk.rolls.len());
        Self {
            conclusion,
            found: rolls(found),
            shortest: rolls(right),
            mistake: mistake.unwrap_or(0),
        }
    }
}

/// The first step that refuses a state of `solution` which the search never enters.
fn first_loss(maze: &Maze, steps: &[Step], solution: &Walk) -> Option<usize> {
    let attempts = || steps.iter().map(|step| step.attempt);
    let mut is_lost = StateMap::<bool>::new(maze);
    solution.states().for_each(|state| is_lost[state] = true);
    for taken in attempts().filter(|tried| tried.outcome == Outcome::Taken) {
        is_lost[taken.to] = false;
    }
    Some(attempts().position(|tried| tried.outcome == Outcome::Seen && is_lost[tried.to])? + 1)
}

/// The last step, and those that led to it, back to 0.
fn path_back(steps: &[Step]) -> impl Iterator<Item = usize> {
    let back = |&step: &usize| Some(steps.get(step.checked_sub(1)?)?.attempt.origin);
    std::iter::successors(Some(steps.len()), back)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, read};

    const SAMPLE: &str = include_str!("../../tests/cases/statement.in");
    const LONG: &str = include_str!("../../tests/cases/long.in");
    const TRAP: &str = "3 3 1 1 5 1\n0 * *\n* * *\n* * *";

    fn depth_first(
        text: &str,
        index: usize,
        visited: Visited,
        erases: bool,
    ) -> (Vec<Step>, SearchResult) {
        let strategy = Strategy { search: Search::DepthFirst, order: "drul".parse().unwrap() };
        record(&read(text).unwrap()[index], Method { strategy, visited, erases })
    }

    #[test]
    fn a_right_search_has_no_mistake() {
        let solved =
            SearchResult { conclusion: Conclusion::Solved, found: 22, shortest: 22, mistake: 0 };
        assert_eq!(depth_first(SAMPLE, 1, Visited::SquareDie, false).1, solved);
        let nothing = depth_first(SAMPLE, 2, Visited::SquareDie, false).1;
        assert_eq!((nothing.conclusion, nothing.mistake), (Conclusion::RightlyNothing, 0));
    }

    #[test]
    fn a_lost_state_is_tied_to_the_one_that_was_mistaken_for_it() {
        let (steps, result) = depth_first(SAMPLE, 1, Visited::Square, false);
        let lost = &steps[result.mistake - 1];
        let mistaken = steps[lost.earlier - 1].attempt.to;
        assert_eq!(result.conclusion, Conclusion::Missed);
        assert_eq!(
            [lost.attempt.to.position, mistaken.position],
            [Position { row: 2, column: 2 }; 2]
        );
        assert_eq!([lost.attempt.to.die.top(), mistaken.die.top()], [4, 3]);
    }

    #[test]
    fn a_detour_goes_wrong_where_it_enters_a_state_again() {
        let (steps, result) = depth_first(LONG, 0, Visited::SquareDieDirection, false);
        let again = &steps[result.mistake - 1];
        assert_eq!(
            (result.conclusion, result.found, result.shortest),
            (Conclusion::Detour, 54, 46)
        );
        assert_eq!(again.attempt.outcome, Outcome::Taken);
        assert_eq!(steps[again.earlier - 1].attempt.to, again.attempt.to);
    }

    #[test]
    fn without_marks_depth_first_ends_after_a_second_lap_that_equals_the_first() {
        let (steps, result) = depth_first(TRAP, 0, Visited::None, false);
        let lap = result.mistake - steps[result.mistake - 1].earlier;
        assert_eq!((result.conclusion, steps.len()), (Conclusion::Circles, result.mistake + lap));
        for step in result.mistake..=steps.len() {
            assert_eq!(steps[step - 1].attempt.to, steps[step - 1 - lap].attempt.to);
        }
    }

    #[test]
    fn without_marks_breadth_first_solves_a_small_maze_and_is_stopped_where_it_swells() {
        let method = Method { visited: Visited::None, ..Method::default() };
        assert_eq!(record(&read(SAMPLE).unwrap()[0], method).1.found, 8);
        let (steps, result) = record(&read(TRAP).unwrap()[0], method);
        assert!(result.conclusion == Conclusion::Swells && steps.len() < 300);
        assert!(steps[result.mistake - 1].earlier > 0);
    }

    #[test]
    fn kept_marks_end_after_96_states_and_erased_ones_hit_the_cap() {
        let kept = depth_first(TRAP, 0, Visited::SquareDie, false).0;
        assert_eq!(kept.iter().filter(|step| step.attempt.outcome == Outcome::Taken).count(), 96);
        let (steps, result) = depth_first(TRAP, 0, Visited::SquareDie, true);
        assert_eq!((steps.len(), result.conclusion), (STEP_CAP, Conclusion::Capped));
    }
}
