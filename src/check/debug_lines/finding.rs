//! The first thing that is wrong in a program's debug lines.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use strum::IntoStaticStr;

use super::follow::{Follower, Outcome, Roll, Step};
use super::reading::Printed;
use crate::check::output::verdict::{Case, Verdict};
use crate::{Die, Direction, Maze, Position, Square, State, Walk};

/// A right search prints a state at most for each of four attempts, and as it pushes, pops, enters and leaves it.
const MOST_PRINTS: usize = 8;
/// So many states can occur on one square.
pub(super) const STATES_PER_SQUARE: usize = Die::ORIENTATIONS / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum TraceFinding {
    Unread,
    NoStart,
    WrongDie,
    IllegalRoll,
    Repeat,
    Skipped,
    Sound,
}

#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub kind: TraceFinding,
    /// The index of the step that it is about. A roll that is never made from the start may have none.
    pub step: Option<usize>,
    pub state: Option<State>,
    /// The roll that is made wrongly, refused, or never made.
    pub roll: Option<Roll>,
    /// How many steps it takes to show it.
    pub needs: usize,
}

impl Found {
    pub(super) fn new(kind: TraceFinding, step: Option<usize>, needs: usize) -> Self {
        Self { kind, step, state: None, roll: None, needs }
    }

    /// What is wrong with the last step of `follower`, which neither follows the rules nor is a refused attempt.
    pub(super) fn on_wrong_line(maze: &Maze, follower: &Follower) -> Self {
        let steps = &follower.steps;
        let index = steps.len() - 1;
        let printed = steps[index].printed;
        let goes_on_from = |step: &Step| {
            let from = step.roll.filter(|_| step.outcome == Outcome::Refused).map(|roll| roll.to);
            from.is_some_and(|from| {
                Direction::ALL.iter().any(|&way| printed.fits(from.rolled(way)))
            })
        };
        let found = |kind, roll| Self { roll, ..Self::new(kind, Some(index), index + 1) };
        if index == 0 && printed.position == maze.start.position {
            Self { state: Some(maze.start), ..found(TraceFinding::NoStart, None) }
        } else if let Some(entered) = steps.iter().rposition(goes_on_from) {
            Self::on_entered_refusal(maze, steps, entered, index + 1)
        } else if let Some(roll) = follower.meant_roll(printed) {
            Self { state: Some(roll.to), ..found(TraceFinding::WrongDie, Some(roll)) }
        } else {
            found(TraceFinding::IllegalRoll, follower.any_refused_roll(printed.position))
        }
    }

    /// The program has made the refused roll of step `entered`. If it prints no attempts, it has made the earlier ones too.
    fn on_entered_refusal(maze: &Maze, steps: &[Step], entered: usize, needs: usize) -> Self {
        let first = steps.iter().position(|step| step.outcome == Outcome::Refused);
        let index = first.filter(|_| !shows_most_attempts(maze, steps)).unwrap_or(entered);
        Self { roll: steps[index].roll, ..Self::new(TraceFinding::IllegalRoll, Some(index), needs) }
    }

    /// A refused roll is no mere attempt if the program's own path makes it.
    fn on_refusal_in_path(case: &Case, steps: &[Step]) -> Option<Self> {
        let Verdict::Illegal { refusal, .. } = case.verdict else { return None };
        let is_it =
            |roll: Roll| (roll.from.position, roll.to.position) == (refusal.from, refusal.to);
        let is_made =
            |step: &Step| step.outcome == Outcome::Refused && step.roll.is_some_and(is_it);
        let index = steps.iter().position(is_made)?;
        // A right search may print its path backwards or transposed, or confuse two parents of one square.
        let is_legal = |path: Vec<Position>| case.maze.follow(&path).1.is_none();
        let transposed =
            |&Position { row, column }: &Position| Position { row: column, column: row };
        let states: HashSet<State> = steps.iter().filter_map(|step| step.state).collect();
        let squares: HashSet<Position> = states.iter().map(|state| state.position).collect();
        let may_be_right = is_legal(case.path().iter().rev().copied().collect())
            || is_legal(case.path().iter().map(transposed).collect())
            || squares.len() < states.len() && prints_attempts(&case.maze, steps);
        (!may_be_right).then(|| Self::on_entered_refusal(&case.maze, steps, index, index + 1))
    }

    /// What is wrong with steps that all follow the rules. Only a `is_whole` search can lack a state.
    pub(super) fn on_legal_lines(case: &Case, steps: &[Step], is_whole: bool) -> Self {
        let refused = steps.iter().position(|step| {
            step.outcome == Outcome::Refused && !step.printed.fits(case.maze.start)
        });
        if let Some(index) = refused
            .filter(|_| steps[0].printed.front.is_some() && !prints_attempts(&case.maze, steps))
        {
            return Self::on_entered_refusal(&case.maze, steps, index, steps.len());
        }
        let found = match (&case.verdict, &case.solution) {
            (Verdict::Missing, _) => repeat(steps),
            (Verdict::Missed, Some(solution)) if is_whole => skipped(steps, solution),
            _ => Self::on_refusal_in_path(case, steps),
        };
        found.unwrap_or(Self::new(TraceFinding::Sound, None, steps.len()))
    }
}

/// Whether the print may stand before the program's test of a square. It then shows each refused roll from a state, up
/// to the last roll that it shows from there, in one order of directions for all states.
fn prints_attempts(maze: &Maze, steps: &[Step]) -> bool {
    let shown: HashSet<Printed> = steps.iter().map(|step| step.printed).collect();
    let is_hidden = |from: State, way| {
        let to = from.rolled(way);
        // The tests of the bounds and of an empty square may stand before the print.
        let is_tested_later = maze.square(to.position).is_some_and(|it| it != Square::EMPTY);
        is_tested_later
            && maze.roll(from, way).is_none()
            && !shown.contains(&steps[0].printed.of_like(to))
    };
    let mut comes_before = [[false; 4]; 4];
    let entered = steps.iter().filter(|step| step.outcome == Outcome::Entered);
    for Roll { from, to, .. } in entered.filter_map(|step| step.roll) {
        let shown = from.position.way_to(to.position).expect("a roll goes to a neighbour");
        for later in Direction::ALL.into_iter().filter(|&way| is_hidden(from, way)) {
            comes_before[shown as usize][later as usize] = true;
        }
    }
    (0..4).all(|one| (0..4).all(|other| !(comes_before[one][other] && comes_before[other][one])))
}

/// Whether the lines show most of the rolls that are refused from the states that they roll from, or one off the grid.
fn shows_most_attempts(maze: &Maze, steps: &[Step]) -> bool {
    let origins: HashSet<State> = steps.iter().filter_map(|step| Some(step.roll?.from)).collect();
    let shown: HashSet<Printed> = steps.iter().map(|step| step.printed).collect();
    let rolls = origins.iter().flat_map(|&from| Direction::ALL.map(|way| (from, way)));
    let refused = rolls
        .filter(|&(from, way)| maze.roll(from, way).is_none())
        .map(|(from, way)| from.rolled(way));
    let is_on_grid = |to: &&State| maze.square(to.position).is_some();
    let (printed, hidden): (Vec<State>, Vec<State>) =
        refused.partition(|&to| shown.contains(&steps[0].printed.of_like(to)));
    !printed.iter().all(|to| is_on_grid(&to))
        || printed.len() > 3 * hidden.iter().filter(is_on_grid).count()
}

fn repeat(steps: &[Step]) -> Option<Found> {
    let mut prints: HashMap<Printed, Vec<usize>> = HashMap::new();
    steps.iter().enumerate().find_map(|(index, &Step { printed, state, .. })| {
        // Without both faces, a line stands for several states.
        let states = if printed.front.is_some() { 1 } else { STATES_PER_SQUARE };
        let own = prints.entry(printed).or_default();
        own.push(index);
        (own.len() > MOST_PRINTS * states).then(|| Found {
            state: state.filter(|_| printed.front.is_some()),
            ..Found::new(TraceFinding::Repeat, Some(own[states]), index + 1)
        })
    })
}

/// Each state of the solution uses up one line that fits it, so a square that it enters twice needs two.
fn skipped(steps: &[Step], solution: &Walk) -> Option<Found> {
    let mut unused: HashMap<Printed, Vec<usize>> = HashMap::new();
    for (index, step) in steps.iter().enumerate().rev() {
        unused.entry(step.printed).or_default().push(index);
    }
    let mut use_line = |state: State| unused.get_mut(&steps[0].printed.of_like(state))?.pop();
    let mut from = solution.start;
    let mut step = steps[0].printed.fits(from).then(|| use_line(from)).flatten();
    for to in solution.states().skip(1) {
        let Some(own) = use_line(to) else {
            let found = Found::new(TraceFinding::Skipped, step, steps.len());
            return Some(Found { state: Some(to), roll: Some(Roll { from, to, step }), ..found });
        };
        (from, step) = (to, Some(own));
    }
    None
}
