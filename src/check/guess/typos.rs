//! Finds what is wrong in a program's table of faces or rolls. Among thousands of typos one fits
//! almost any output, so tiny mazes, called probes, must pin it down.

use strum::IntoEnumIterator;

use super::evidence::Evidence;
use super::explanation::Explanation;
use super::mistakes::Cause;
use super::program::Program;
use super::table::{TINY, merge, orientations};
use crate::check::see::line::End;
use crate::check::see::verdict::Case;
use crate::{Maze, Square};

/// If more entries than this could hold the typo, we name none.
const MOST_SUSPECTS: usize = 3;
/// The pack needs this many one-row probes to tell all six faces apart.
const PROBES_PER_FACE: usize = 3;
/// A wrong formula spoils a roll in every orientation. Fewer wrong answers may come from one typo.
const LEAST_FOR_A_FORMULA: usize = 8;

/// Whether tiny mazes have tried the die in every orientation, as the test pack's do.
pub(super) fn has_all_probes(evidence: &Evidence) -> bool {
    let tries = |die, Case { maze, .. }: &Case| maze.start.die == die && maze.area() <= TINY;
    orientations().all(|die| evidence.cases().any(|case| tries(die, case)))
}

/// Finds typos from the probes alone, so that no fault on a larger maze can hide them.
pub(super) fn read_table(cases: &[Case], answers: &mut Evidence) -> Option<Explanation> {
    // A single crash could be due to any entry that its maze uses.
    let has_crashes = cases.iter().filter(|case| case.stop == Some(End::Crashed)).count() > 1;
    let mut probes = Evidence::new(cases, |case| {
        case.maze.area() <= TINY && case.stop.is_none_or(|end| end == End::Crashed && has_crashes)
    });
    let right = Program::default();
    let misfits = probes.tiny_misfits(right);
    let is_pinned = misfits > 0 && has_all_probes(&probes);
    let typo = is_pinned.then(|| find_typo(&mut probes, right)).flatten();
    let alone = typo.or_else(|| read_faces(&mut probes));
    // Or a typo and a second mistake. A pair can match by chance, so it must print every answer.
    let has_wrong_path = answers.cases().any(|case| !case.is_right() && !case.path().is_empty());
    let with_mistake = |cause: Cause| {
        let mut helping =
            cause.made_by(right).filter(|&it| (1..misfits).contains(&probes.tiny_misfits(it)));
        let found = helping.find_map(|program| find_typo(answers, program))?;
        Some(Explanation { causes: vec![Cause::DieTable, cause], ..found })
    };
    let mut others =
        Cause::iter().filter(|&it| is_pinned && has_wrong_path && it != Cause::DieTable);
    alone.or_else(|| others.find_map(with_mistake))
}

/// Finds one wrong formula for a roll with which a program prints every answer.
pub(super) fn find_formula(evidence: &mut Evidence) -> Option<Explanation> {
    let right = Program::default();
    let mut programs = right.table.wrong_formulas().map(|table| Program { table, ..right });
    let found = programs.find_map(|program| evidence.fit(program))?;
    (evidence.tiny_misfits(right) >= LEAST_FOR_A_FORMULA)
        .then(|| Explanation::new(&[Cause::DieTable], found))
}

/// `program` with one wrong entry, if it then prints all the answers.
pub(super) fn find_typo(evidence: &mut Evidence, program: Program) -> Option<Explanation> {
    let programs = program.table.typos().map(|table| Program { table, ..program });
    let fitting: Vec<Program> = programs.filter_map(|program| evidence.fit(program)).collect();
    let rolls = merge(fitting.iter().flat_map(|program| program.table.wrong_rolls()));
    let found = Explanation::new(&[Cause::DieTable], *fitting.first()?);
    (rolls.len() <= MOST_SUSPECTS).then_some(Explanation { rolls, ..found })
}

/// Reads each orientation's right-hand face off the probes that roll it only left and right.
fn read_faces(probes: &mut Evidence) -> Option<Explanation> {
    let mut read = Program::default();
    let (mut sound, mut unreadable) = (0, 0);
    for die in orientations() {
        let is_its_own =
            |(_, Case { maze, .. }): &(usize, &Case)| maze.start.die == die && is_one_row(maze);
        let (places, own): (Vec<usize>, Vec<&Case>) =
            probes.cases().enumerate().filter(is_its_own).unzip();
        if probes.fit_at(read, &places) {
            sound += usize::from(own.len() >= PROBES_PER_FACE);
            continue;
        }
        let tables = read.table.with_wrong_face(die).filter(|table| !table.is_read_once);
        let programs = tables.map(|table| Program { table, ..read });
        let fitting: Vec<Program> = programs.filter(|&it| probes.fit_at(it, &places)).collect();
        // Every impossible face gives the same crash, so after a crash several faces may fit.
        let has_crashed = own.iter().any(|case| case.stop.is_some());
        read = *fitting.first().filter(|_| fitting.len() == 1 || has_crashed)?;
        unreadable += usize::from(fitting.len() > 1);
    }
    // If more orientations are wrong than right, the cause is not a typo in the table.
    let is_typo = (1..=sound).contains(&read.table.wrong_rolls().count());
    (is_typo && unreadable <= MOST_SUSPECTS).then(|| Explanation::new(&[Cause::DieTable], read))
}

fn is_one_row(maze: &Maze) -> bool {
    let is_used = |row: &&[Square]| row.iter().any(|&square| square != Square::EMPTY);
    maze.columns == 3 && maze.squares.chunks(3).filter(is_used).count() == 1
}
