//! Finds the mistakes that would print what a program printed. A false cause is worse than none.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::evidence::Evidence;
use super::mistakes::Cause;
use super::program::Program;
use super::table::{Table, WrongRoll, merge, orientations};
use crate::Die;
use crate::check::see::answer::Claim;
use crate::check::see::layout::Blemish;
use crate::check::see::line::End;
use crate::check::see::verdict::{Case, Verdict};

/// A typo that could be any of more entries than this has no evidence for it.
const MOST_SUSPECTS: usize = 3;

/// One mistake, or two that it takes together.
#[derive(Clone)]
pub(crate) struct Explanation {
    pub causes: Vec<Cause>,
    /// A program that makes them, and prints the same.
    pub program: Program,
}

#[derive(Default)]
pub(crate) struct Diagnosis {
    /// For each thing that is wrong (the walks, the end of the output, its layout), all that fits it.
    pub findings: Vec<Vec<Explanation>>,
    pub wrong_rolls: Vec<WrongRoll>,
    /// Whether the input was too large to try every mistake on it.
    pub is_cut_short: bool,
}

impl Explanation {
    fn by_sign(cause: Cause) -> Self {
        Self { causes: vec![cause], program: Program::default() }
    }

    /// Whether one cause is in all of them.
    pub fn share_a_cause(all: &[Self]) -> bool {
        Cause::iter().any(|cause| all.iter().all(|one| one.causes.contains(&cause)))
    }
}

impl Diagnosis {
    pub(crate) fn of(cause: Cause) -> Self {
        Self { findings: vec![vec![Explanation::by_sign(cause)]], ..Self::default() }
    }

    /// Drops each explanation that does without a cause which is known by other means.
    pub fn keep_only(&mut self, known: Cause) {
        self.findings
            .iter_mut()
            .for_each(|found| found.retain(|found| found.causes.contains(&known)));
        self.findings.retain(|found| !found.is_empty());
        if self.findings.is_empty() {
            *self = Self::of(known);
        }
    }

    /// Then every orientation has two wrong rolls, which are not worth listing.
    pub fn swaps_up_and_down(&self) -> bool {
        self.wrong_rolls.len() >= 2 * Die::ORIENTATIONS
    }

    pub fn causes(&self) -> impl Iterator<Item = Cause> {
        let named = |cause: &Cause| {
            self.findings.iter().flatten().any(|found| found.causes.contains(cause))
        };
        Cause::iter().filter(named)
    }
}

pub(crate) fn diagnose(cases: &[Case], end: End) -> Diagnosis {
    let answered =
        cases.iter().rposition(|case| case.verdict != Verdict::Missing).map_or(0, |last| last + 1);
    let stops = answered < cases.len();
    let mut diagnosis = diagnose_up_to(&cases[..answered + usize::from(stops)], stops, end);
    // The output may end in the middle of a path.
    let is_cut = stops
        && answered > 0
        && !cases[answered - 1].is_right()
        && cases[answered - 1].is_open_ended();
    if is_cut && diagnosis.causes().all(|cause| cause == Cause::StoppedEarly) {
        diagnosis = diagnose_up_to(&cases[..answered], true, end);
    }
    if wraps_wrongly(cases) {
        diagnosis.findings.push(vec![Explanation::by_sign(Cause::LineWrap)]);
    }
    diagnosis
}

fn diagnose_up_to(cases: &[Case], stops: bool, end: End) -> Diagnosis {
    let mut evidence = Evidence::new(cases, stops, end);
    let mut diagnosis = Diagnosis::default();
    let mut programs = vec![Program::default()];
    if !evidence.cases().all(Case::is_right) {
        let mut explanations = explain_walks(&mut evidence, &mut diagnosis.wrong_rolls);
        programs = explanations.iter().map(|explanation| explanation.program).collect();
        if explanations.is_empty() && contradicts_itself(&evidence) {
            explanations.push(Explanation::by_sign(Cause::StateLeftOver));
        }
        diagnosis.findings.push(explanations);
    }
    // A program that skips some mazes may just as well skip the last.
    if stops && evidence.cases().all(|case| case.verdict != Verdict::Missing) {
        diagnosis.findings.push(explain_stop(&mut evidence, &programs));
    }
    diagnosis.findings.retain(|explanations| !explanations.is_empty());
    diagnosis.is_cut_short = !evidence.is_complete;
    diagnosis
}

/// `program` with a mistake, in each of its forms.
fn making(program: Program, cause: Cause) -> impl Iterator<Item = Program> {
    cause.mistake().forms.iter().map(move |form| {
        let mut program = program;
        form(&mut program);
        program
    })
}

/// Each mistake that explains the wrong answers alone, and each pair of the others that does.
fn explain_walks(evidence: &mut Evidence, wrong_rolls: &mut Vec<WrongRoll>) -> Vec<Explanation> {
    let right = Program::default();
    let mut found = Vec::new();
    let mut others = Vec::new();
    for cause in Cause::iter() {
        let mut program = making(right, cause).find_map(|program| evidence.fit(program));
        if cause == Cause::DieTable && program.is_none() {
            program = find_typos(evidence, right, wrong_rolls);
        }
        match program {
            Some(program) => found.push(Explanation { causes: vec![cause], program }),
            None => others.push(cause),
        }
    }
    for (place, &first) in others.iter().enumerate() {
        for &second in &others[place + 1..] {
            let mut programs = making(right, first).flat_map(|program| making(program, second));
            if let Some(program) = programs.find_map(|program| evidence.fit(program)) {
                found.push(Explanation { causes: vec![first, second], program });
            }
        }
    }
    // With thousands of typos to choose from, one of them fits too easily to be more than a last resort.
    if found.is_empty() {
        let unexplained = evidence.tiny_misfits(right);
        for cause in others.into_iter().filter(|&cause| cause != Cause::DieTable) {
            let with_typo = |program| {
                let helps = evidence.tiny_misfits(program) < unexplained;
                if helps { find_typos(evidence, program, wrong_rolls) } else { None }
            };
            if let Some(program) = making(right, cause).find_map(with_typo) {
                found.push(Explanation { causes: vec![Cause::DieTable, cause], program });
            }
        }
    }
    if wrong_rolls.is_empty() {
        *wrong_rolls =
            merge(found.iter().flat_map(|explanation| explanation.program.table.wrong_rolls()));
    }
    found
}

/// `program` with a table that explains the answers, if tiny mazes pin down what is wrong in it.
fn find_typos(
    evidence: &mut Evidence,
    program: Program,
    wrong_rolls: &mut Vec<WrongRoll>,
) -> Option<Program> {
    if evidence.tiny_misfits(program) == 0 {
        return None;
    }
    let mut fitting: Vec<Program> = program
        .table
        .typos()
        .filter_map(|table| evidence.fit(Program { table, ..program }))
        .collect();
    let is_single = !fitting.is_empty();
    if !is_single {
        fitting.extend(read_off_faces(evidence, program));
    }
    let suspects = merge(fitting.iter().flat_map(|program| program.table.wrong_rolls()));
    if is_single && suspects.len() > MOST_SUSPECTS {
        return None;
    }
    *wrong_rolls = merge(wrong_rolls.iter().copied().chain(suspects));
    fitting.first().copied()
}

/// `program` with several wrong right faces, each of which the mazes of one row show beyond doubt.
fn read_off_faces(evidence: &mut Evidence, program: Program) -> Option<Program> {
    let mut table = program.table;
    for die in orientations() {
        let is_probe =
            |Case { maze, .. }: &Case| maze.start.die == die && maze.rows == 1 && maze.columns <= 3;
        if evidence.fit_where(Program { table, ..program }, is_probe) {
            continue;
        }
        let typos = table.with_wrong_face(die).filter(|table| !table.is_read_once);
        let fitting: Vec<Table> = typos
            .filter(|&table| evidence.fit_where(Program { table, ..program }, is_probe))
            .collect();
        let [only] = fitting[..] else { return None };
        table = only;
    }
    // A table that is mostly wrong is some other mistake.
    if table.wrong_rolls().count() > Die::ORIENTATIONS / 2 {
        return None;
    }
    let tables = [false, true].map(|is_read_once| Table { is_read_once, ..table });
    tables.into_iter().find_map(|table| evidence.fit(Program { table, ..program }))
}

/// What makes one of these programs stop where the output does. Nothing, if one stops there as it is.
fn explain_stop(evidence: &mut Evidence, programs: &[Program]) -> Vec<Explanation> {
    if programs.iter().any(|&program| evidence.fit_with_stop(program).is_some()) {
        return Vec::new();
    }
    let explain = |cause| {
        let mut programs = programs.iter().flat_map(|&program| making(program, cause));
        let program = programs.find_map(|program| evidence.fit_with_stop(program))?;
        Some(Explanation { causes: vec![cause], program })
    };
    let found: Vec<Explanation> = Cause::iter().filter_map(explain).collect();
    if found.is_empty() { vec![Explanation::by_sign(Cause::StoppedEarly)] } else { found }
}

/// Whether the same maze gets two different answers, of which one is wrong.
fn contradicts_itself(evidence: &Evidence) -> bool {
    let mut claims = BTreeMap::new();
    evidence.cases().filter(|case| case.claim != Claim::Nothing).any(|case| {
        let first: &Case = claims.entry(case.maze.numbers_text(" ", " ")).or_insert(case);
        first.claim != case.claim && !(first.is_right() && case.is_right())
    })
}

/// Some layout is wrong, and only ever in its wrapping.
fn wraps_wrongly(cases: &[Case]) -> bool {
    let mut blemishes = cases.iter().filter_map(|case| match &case.verdict {
        Verdict::Format { objection } => Some(objection.blemish),
        _ => None,
    });
    blemishes.next() == Some(Blemish::Wrap) && blemishes.all(|blemish| blemish == Blemish::Wrap)
}
