//! The first thing that is wrong in a program's debug lines.

use std::collections::HashMap;

use serde::Serialize;
use strum::IntoStaticStr;

use super::follow::{Follower, Roll, Step};
use super::lines::Printed;
use crate::check::output::verdict::{Case, Verdict};
use crate::{Die, State, Walk};

/// A right search prints a state at most once for each roll into it, and once more.
const MOST_PRINTS: usize = 5;
/// So many states can occur on one square.
pub(super) const STATES_PER_SQUARE: usize = Die::ORIENTATIONS / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum TraceFinding {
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

    /// What is wrong with the last step of `follower`, which does not follow the rules.
    pub(super) fn on_wrong_line(follower: &Follower) -> Self {
        let index = follower.steps.len() - 1;
        let printed = follower.steps[index].printed;
        let found = |kind, roll| Self { roll, ..Self::new(kind, Some(index), index + 1) };
        match (follower.refused_roll(printed), follower.meant_roll(printed)) {
            (None, Some(roll)) => {
                Self { state: Some(roll.to), ..found(TraceFinding::WrongDie, Some(roll)) }
            }
            (roll, _) => found(
                TraceFinding::IllegalRoll,
                roll.or(follower.any_refused_roll(printed.position)),
            ),
        }
    }

    /// What is wrong with steps that all follow the rules. Only a `is_whole` search can lack a state.
    pub(super) fn on_legal_lines(case: &Case, steps: &[Step], is_whole: bool) -> Self {
        let found = match (&case.verdict, &case.solution) {
            (Verdict::Missing, _) => repeat(steps),
            (Verdict::Missed, Some(solution)) if is_whole => skipped(steps, solution),
            _ => None,
        };
        found.unwrap_or(Self::new(TraceFinding::Sound, None, steps.len()))
    }
}

fn repeat(steps: &[Step]) -> Option<Found> {
    let mut prints: HashMap<Printed, Vec<usize>> = HashMap::new();
    steps.iter().enumerate().find_map(|(index, &Step { printed, state, .. })| {
        // Without faces, a square stands for all its states.
        let states = if printed.faces.is_some() { 1 } else { STATES_PER_SQUARE };
        let own = prints.entry(printed).or_default();
        own.push(index);
        (own.len() > MOST_PRINTS * states).then(|| Found {
            state: state.filter(|_| printed.faces.is_some()),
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
    let has_faces = steps[0].printed.faces.is_some();
    let mut use_line = |state: State| {
        let faces = Printed::from(state).faces.filter(|_| has_faces);
        unused.get_mut(&Printed { position: state.position, faces })?.pop()
    };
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
