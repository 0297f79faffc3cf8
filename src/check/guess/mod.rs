//! Finds the known mistakes whose replay prints what a program printed. A false cause is worse than none.

mod evidence;
pub(crate) mod explanation;
pub(crate) mod mistakes;
pub(crate) mod program;
pub(crate) mod stops;
pub(crate) mod table;
mod typos;

use evidence::Evidence;
use explanation::Explanation;
use mistakes::Cause;
use program::Program;
use strum::IntoEnumIterator;
use typos::{find_formula, find_typo, has_all_probes, read_table};

use super::see::verdict::Case;

/// All that explains the wrong answers, and whether the input was too large to try every mistake.
pub(crate) fn guess(cases: &[Case]) -> (Vec<Explanation>, bool) {
    let mut evidence = Evidence::new(cases, |case| case.stop.is_none());
    let has_wrong = evidence.cases().any(|case| !case.is_right());
    let mut found = if has_wrong { replayed(&mut evidence) } else { Vec::new() };
    if found.is_empty() {
        let left_over = || Explanation::by_sign(Cause::StateLeftOver);
        let table = read_table(cases, &mut evidence);
        found.extend(table.or_else(|| fails_on_repeat(cases).then(left_over)));
    }
    (found, evidence.is_cut_short)
}

/// Each mistake that prints all the answers alone, and each pair of the other mistakes that does.
fn replayed(evidence: &mut Evidence) -> Vec<Explanation> {
    let right = Program::default();
    let tiny_misfits = evidence.tiny_misfits(right);
    let mut found = Vec::new();
    let mut others = Vec::new();
    for cause in Cause::iter() {
        let explanation = match cause.made_by(right).find_map(|program| evidence.fit(program)) {
            None if cause == Cause::DieTable && tiny_misfits > 0 => {
                find_formula(evidence).or_else(|| find_typo(evidence, right))
            }
            program => program.map(|program| Explanation::new(&[cause], program)),
        };
        match explanation {
            Some(explanation) => found.push(explanation),
            None => others.push(cause),
        }
    }
    // A program that never prints more than one roll fits some pairs, but countless unknown slips too.
    let gets_nowhere = !evidence.cases().any(|case| case.path().len() > 2);
    // The pack is built so that no pair of mistakes imitates a single one, so pairs need not be tried.
    if gets_nowhere || !found.is_empty() && has_all_probes(evidence) {
        return found;
    }
    for (place, &first) in others.iter().enumerate() {
        for &second in &others[place + 1..] {
            let mut programs = first.made_by(right).flat_map(|program| second.made_by(program));
            let program = programs.find_map(|program| evidence.fit(program));
            found.extend(program.map(|program| Explanation::new(&[first, second], program)));
        }
    }
    found
}

/// Whether the first wrong answer is to a maze that the program got right earlier in the same input.
fn fails_on_repeat(cases: &[Case]) -> bool {
    let Some(first) = cases.iter().position(|case| !case.is_right()) else { return false };
    let (wrong, before) = (&cases[first], &cases[..first]);
    let numbers = wrong.maze.numbers_text(" ", " ");
    !wrong.is_missing() && before.iter().any(|case| case.maze.numbers_text(" ", " ") == numbers)
}
