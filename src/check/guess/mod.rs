//! Finds the known mistakes whose replay prints what a program printed. A false cause is worse than none.

mod evidence;
pub(crate) mod explanation;
pub(crate) mod mistakes;
pub(crate) mod program;
pub(crate) mod table;
mod typos;

use std::collections::BTreeMap;

use evidence::Evidence;
use explanation::Explanation;
use mistakes::Cause;
use program::Program;
use strum::IntoEnumIterator;
use typos::{find_typos, has_all_probes};

use super::see::answer::Claim;
use super::see::pattern::{Pattern, rivals};
use super::see::verdict::Case;

/// A mistake that leaves some wrong answers unexplained must print at least so many, and two in three.
const LEAST_EXPLAINED: usize = 6;
/// A stop is explained beside wrong answers without a cause only if these are one in so many.
const ANSWERS_PER_UNEXPLAINED: usize = 20;

#[derive(Default)]
pub(crate) struct Guesses {
    /// All that fits the wrong answers.
    pub walks: Vec<Explanation>,
    /// The places of the wrong answers that `walks` does not explain.
    pub rest: Vec<usize>,
    /// All that fits the stops. `None` where there is none, or `walks` explains them too.
    pub stops: Option<Vec<Explanation>>,
    /// Whether the input was too large to try every mistake on it.
    pub is_cut_short: bool,
}

pub(crate) fn guess(cases: &[Case]) -> Guesses {
    let mut evidence = Evidence::new(cases);
    let mut guesses = Guesses::default();
    if !evidence.wrong().is_empty() {
        (guesses.walks, guesses.rest) = match explain_walks(&mut evidence) {
            all if !all.is_empty() => (all, Vec::new()),
            _ if contradicts_itself(&evidence) => {
                (vec![Explanation::by_sign(Cause::StateLeftOver)], Vec::new())
            }
            _ => explain_most(&mut evidence),
        };
    }
    if evidence.stop_count() > 0 {
        guesses.stops = explain_stops(&mut evidence, &guesses);
    }
    Guesses { is_cut_short: evidence.is_cut_short(), ..guesses }
}

/// `program` with a mistake, in each of its forms.
fn making(program: Program, cause: Cause) -> impl Iterator<Item = Program> {
    cause.forms().iter().map(move |form| {
        let mut program = program;
        form(&mut program);
        program
    })
}

/// Each mistake that explains the wrong answers alone, and each pair of the others that does.
fn explain_walks(evidence: &mut Evidence) -> Vec<Explanation> {
    let right = Program::default();
    let tiny_misfits = evidence.tiny_misfits(right);
    let mut found = Vec::new();
    let mut others = Vec::new();
    for cause in Cause::iter() {
        let program = making(right, cause).find_map(|program| evidence.fit(program));
        let may_be_typo = cause == Cause::DieTable && tiny_misfits > 0;
        let explanation = match program {
            None if may_be_typo => find_typos(evidence, right),
            _ => program.map(|program| Explanation::new(&[cause], program)),
        };
        match explanation {
            Some(explanation) => found.push(explanation),
            None => others.push(cause),
        }
    }
    // Countless slips keep a program from ever getting further than one roll, and so do some pairs.
    let gets_nowhere = !evidence.cases().any(|case| case.path().len() > 2);
    // On the test pack no pair prints what one other mistake does.
    if gets_nowhere || !found.is_empty() && has_all_probes(evidence) {
        return found;
    }
    for (place, &first) in others.iter().enumerate() {
        for &second in &others[place + 1..] {
            let mut programs = making(right, first).flat_map(|program| making(program, second));
            let program = programs.find_map(|program| evidence.fit(program));
            found.extend(program.map(|program| Explanation::new(&[first, second], program)));
        }
    }
    // A wrong die lets some illegal roll through. Without one, two guesses together fit too easily.
    let has_wrong_path = evidence.cases().any(|case| !case.is_right() && !case.path().is_empty());
    if found.is_empty() && has_wrong_path && has_all_probes(evidence) {
        for cause in others.into_iter().filter(|&cause| cause != Cause::DieTable) {
            let with_typo = making(right, cause).find_map(|program| {
                let helps = (1..tiny_misfits).contains(&evidence.tiny_misfits(program));
                let found = if helps { find_typos(evidence, program) } else { None };
                // Past a wrong formula almost nothing can be foretold, so a second mistake has no evidence.
                found.filter(|found| found.program.table.wrong_formula.is_none())
            });
            let causes = vec![Cause::DieTable, cause];
            found.extend(with_typo.map(|typo| Explanation { causes, ..typo }));
        }
    }
    found
}

/// The mistakes that explain the most of the wrong answers, and the places of the rest.
fn explain_most(evidence: &mut Evidence) -> (Vec<Explanation>, Vec<usize>) {
    let mut rest = evidence.wrong();
    // Any mistake that finds few solutions is much like a program that finds none, so paths must vouch for it.
    let paths = evidence.cases().filter(|case| !case.path().is_empty()).count();
    let mut spared = (rest.len().min(paths) / 3).min(rest.len().saturating_sub(LEAST_EXPLAINED));
    let mut found: Vec<Explanation> = Vec::new();
    for cause in Cause::iter() {
        for program in making(Program::default(), cause) {
            let fit = if spared > 0 { evidence.fit_most(program, spared) } else { None };
            let Some((program, left)) = fit else { continue };
            if left.len() < rest.len() {
                found.clear();
                (spared, rest) = (left.len(), left);
            } else if left != rest || found.iter().any(|known| known.causes == [cause]) {
                continue;
            }
            found.push(Explanation::new(&[cause], program));
        }
    }
    // Many slips make a program miss solutions. Where one pattern covers all, two faults are not needed.
    let (right, wrong): (Vec<&Case>, Vec<&Case>) =
        evidence.cases().partition(|case| case.is_right());
    let prints_a_path = |found: &Explanation| {
        wrong.iter().any(|case| !case.path().is_empty() && found.prints(case))
    };
    if !found.is_empty()
        && !found.iter().any(prints_a_path)
        && rivals(&wrong, &right).iter().any(Pattern::covers_all)
    {
        return (Vec::new(), evidence.wrong());
    }
    (found, rest)
}

/// What makes the program stop where it does, beside the mistakes that its answers show.
fn explain_stops(evidence: &mut Evidence, guesses: &Guesses) -> Option<Vec<Explanation>> {
    let Guesses { walks, rest, .. } = guesses;
    if rest.len() * ANSWERS_PER_UNEXPLAINED > evidence.cases().count() {
        return Some(Vec::new());
    }
    evidence.begin_without(rest);
    let mut programs: Vec<Program> = walks.iter().map(|found| found.program).collect();
    if programs.iter().any(|&program| evidence.fit_with_stop(program).is_some()) {
        return None;
    }
    programs.extend(walks.is_empty().then(Program::default));
    let explain = |cause| {
        let mut programs = programs.iter().flat_map(|&program| making(program, cause));
        let program = programs.find_map(|program| evidence.fit_with_stop(program))?;
        Some(Explanation { rolls: Vec::new(), ..Explanation::new(&[cause], program) })
    };
    let mut found: Vec<Explanation> = Cause::iter().filter_map(explain).collect();
    // One crash could be any entry's that the maze uses.
    if found.is_empty() && walks.is_empty() && evidence.stop_count() > 2 {
        found.extend(find_typos(evidence, Program::default()));
    }
    Some(found)
}

/// Whether the same maze gets a right answer and a wrong one. Two wrong ones point to another fault.
fn contradicts_itself(evidence: &Evidence) -> bool {
    let mut claims = BTreeMap::new();
    evidence.cases().filter(|case| case.claim != Claim::Nothing).any(|case| {
        let first: &Case = claims.entry(case.maze.numbers_text(" ", " ")).or_insert(case);
        first.is_right() != case.is_right()
    })
}
