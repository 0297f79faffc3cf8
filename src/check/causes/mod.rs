//! Finds the known mistakes whose simulation prints what a program printed. A false cause is worse than none.

mod evidence;
pub(super) mod explanation;
pub(super) mod mistakes;
pub(super) mod model;
pub(super) mod stops;
pub(super) mod table;
mod typos;

use evidence::Evidence;
use explanation::Explanation;
use mistakes::Cause;
use strum::IntoEnumIterator;
use typos::{find_formula, find_typo, read_table};

use super::output::verdict::Case;

/// Each single mistake that explains the output, and whether the input was too large to try them all.
pub(crate) fn guess(cases: &[Case]) -> (Vec<Explanation>, bool) {
    let mut evidence = Evidence::new(cases.iter());
    let mut found = Vec::new();
    if cases.iter().any(|case| case.stop.is_none() && !case.is_right()) {
        found.extend(Cause::iter().filter_map(|cause| simulated(cause, &mut evidence)));
    }
    if found.is_empty() {
        let left_over = || Explanation::without_model(Cause::StateLeftOver);
        found.extend(read_table(cases).or_else(|| fails_on_repeat(cases).then(left_over)));
    }
    (found, evidence.is_cut_short)
}

fn simulated(cause: Cause, evidence: &mut Evidence) -> Option<Explanation> {
    match cause.models().find_map(|model| evidence.fit(model)) {
        None if cause == Cause::DieTable && evidence.wrong_tiny_maze_count() > 0 => {
            find_formula(evidence).or_else(|| find_typo(evidence))
        }
        model => Some(Explanation::new(cause, model?)),
    }
}

/// Whether the first wrong answer is to a maze that the program got right earlier in the same input.
fn fails_on_repeat(cases: &[Case]) -> bool {
    let Some(first) = cases.iter().position(|case| !case.is_right()) else { return false };
    let (wrong, before) = (&cases[first], &cases[..first]);
    let numbers = wrong.maze.numbers_text(" ", " ");
    !wrong.is_missing() && before.iter().any(|case| case.maze.numbers_text(" ", " ") == numbers)
}
