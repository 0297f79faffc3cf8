//! Finds what is wrong in a program's table of faces or rolls. Among thousands of typos one fits
//! almost any output, so tiny mazes, called probes, must pin it down.

use super::evidence::Evidence;
use super::explanation::Explanation;
use super::mistakes::Cause;
use super::model::Model;
use super::table::{TINY, Table, merge, orientations};
use crate::check::output::line::End;
use crate::check::output::verdict::Case;
use crate::{Maze, Square};

/// If more entries than this could hold the typo, we name none.
const MOST_SUSPECTS: usize = 3;
/// The pack needs this many one-row probes to tell all six faces apart.
const PROBES_PER_FACE: usize = 3;
/// A wrong formula spoils a roll in every orientation. Fewer wrong answers may come from one typo.
const LEAST_FOR_A_FORMULA: usize = 8;

/// Finds typos from the probes alone, so that no fault on a larger maze can hide them.
pub(super) fn read_table(cases: &[Case]) -> Option<Explanation> {
    // A single crash could be due to any entry that its maze uses.
    let has_crashes = cases.iter().filter(|case| case.stop == Some(End::Crashed)).count() > 1;
    let mut probes = Evidence::new(cases.iter().filter(|case| {
        case.maze.area() <= TINY && case.stop.is_none_or(|end| end == End::Crashed && has_crashes)
    }));
    let is_probed = |die| probes.cases.iter().any(|case| case.maze.start.die == die);
    let is_pinned = probes.wrong_tiny_maze_count() > 0 && orientations().all(is_probed);
    is_pinned.then(|| find_typo(&mut probes)).flatten().or_else(|| read_faces(&mut probes))
}

/// Finds one wrong formula for a roll with which a program prints every answer.
pub(super) fn find_formula(evidence: &mut Evidence) -> Option<Explanation> {
    let found = Table::wrong_formulas().find_map(|table| evidence.fit(with(table)))?;
    (evidence.wrong_tiny_maze_count() >= LEAST_FOR_A_FORMULA)
        .then(|| Explanation::new(Cause::DieTable, found))
}

/// Finds one wrong entry with which a program prints every answer.
pub(super) fn find_typo(evidence: &mut Evidence) -> Option<Explanation> {
    let fitting: Vec<Model> =
        Table::typos().filter_map(|table| evidence.fit(with(table))).collect();
    let rolls = merge(fitting.iter().flat_map(|model| model.table.wrong_rolls()));
    let found = Explanation::new(Cause::DieTable, *fitting.first()?);
    (rolls.len() <= MOST_SUSPECTS).then_some(Explanation { rolls, ..found })
}

fn with(table: Table) -> Model {
    Model { table, ..Model::default() }
}

/// Reads each orientation's right-hand face off the probes that roll it only left and right.
fn read_faces(probes: &mut Evidence) -> Option<Explanation> {
    let mut read = Model::default();
    let (mut sound, mut unreadable) = (0, 0);
    for die in orientations() {
        let is_its_own = |case: &&Case| case.maze.start.die == die && is_one_row(&case.maze);
        let own: Vec<&Case> = probes.cases.iter().copied().filter(is_its_own).collect();
        if probes.fits_on(read, &own) {
            sound += usize::from(own.len() >= PROBES_PER_FACE);
            continue;
        }
        let tables = read.table.with_wrong_face(die).filter(|table| !table.is_read_once);
        let fitting: Vec<Model> = tables.map(with).filter(|&it| probes.fits_on(it, &own)).collect();
        // Every impossible face gives the same crash, so after a crash several faces may fit.
        let has_crashed = own.iter().any(|case| case.stop.is_some());
        read = *fitting.first().filter(|_| fitting.len() == 1 || has_crashed)?;
        unreadable += usize::from(fitting.len() > 1);
    }
    // If more orientations are wrong than right, the cause is not a typo in the table.
    let is_typo = (1..=sound).contains(&read.table.wrong_rolls().count());
    (is_typo && unreadable <= MOST_SUSPECTS).then(|| Explanation::new(Cause::DieTable, read))
}

fn is_one_row(maze: &Maze) -> bool {
    let is_used = |row: &&[Square]| row.iter().any(|&square| square != Square::EMPTY);
    maze.columns == 3 && maze.squares.chunks(3).filter(is_used).count() == 1
}
