//! Finds what is wrong in a program's table of faces or rolls. Among thousands of typos one fits
//! almost anything, so tiny mazes must pin it down.

use super::evidence::Evidence;
use super::explanation::Explanation;
use super::mistakes::Cause;
use super::program::Program;
use super::table::{TINY, Table, merge, orientations};
use crate::check::see::verdict::Case;
use crate::{Die, Maze, Square};

/// A typo that could be any of more entries than this has no evidence for it.
const MOST_SUSPECTS: usize = 3;
/// A wrong formula spoils a roll in every orientation. Fewer wrong answers may be a typo's.
const LEAST_FOR_A_FORMULA: usize = 8;

/// Whether tiny mazes have tried the die in every orientation, as the test pack's do.
pub(super) fn has_all_probes(evidence: &Evidence) -> bool {
    let tries = |die, Case { maze, .. }: &Case| maze.start.die == die && maze.area() <= TINY;
    orientations().all(|die| evidence.cases().any(|case| tries(die, case)))
}

/// `program` with a table that explains the answers, and the stops too if it can.
pub(super) fn find_typos(evidence: &mut Evidence, program: Program) -> Option<Explanation> {
    let stops = evidence.stop_count() > 0;
    if stops && let Some(found) = find_with(evidence, program, Evidence::fit_with_stop) {
        return Some(found);
    }
    // An output that ends early for another reason has tried too few entries.
    let is_enough = !evidence.wrong().is_empty() && (!stops || has_all_probes(evidence));
    if is_enough { find_with(evidence, program, Evidence::fit) } else { None }
}

fn find_with<'a>(
    evidence: &mut Evidence<'a>,
    program: Program,
    fit: fn(&mut Evidence<'a>, Program) -> Option<Program>,
) -> Option<Explanation> {
    let explain = |program| Explanation::new(&[Cause::DieTable], program);
    let with = |table| Program { table, ..program };
    if evidence.tiny_misfits(program) >= LEAST_FOR_A_FORMULA
        && let Some(found) =
            program.table.wrong_formulas().find_map(|table| fit(evidence, with(table)))
    {
        return Some(explain(found));
    }
    let fitting: Vec<Program> =
        program.table.typos().filter_map(|table| fit(evidence, with(table))).collect();
    let Some(&first) = fitting.first() else {
        let table = read_off_faces(evidence, program)?;
        let mut tables =
            [false, true].into_iter().map(|is_read_once| Table { is_read_once, ..table });
        return tables.find_map(|table| fit(evidence, with(table))).map(explain);
    };
    let rolls = merge(fitting.iter().flat_map(|program| program.table.wrong_rolls()));
    (rolls.len() <= MOST_SUSPECTS).then(|| Explanation { rolls, ..explain(first) })
}

/// A table with several wrong right faces, each of which the mazes of one row show beyond doubt.
fn read_off_faces(evidence: &mut Evidence, program: Program) -> Option<Table> {
    let mut table = program.table;
    for die in orientations() {
        let is_probe = |Case { maze, .. }: &Case| maze.start.die == die && is_one_short_row(maze);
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
    (1..=Die::ORIENTATIONS / 2).contains(&table.wrong_rolls().count()).then_some(table)
}

fn is_one_short_row(maze: &Maze) -> bool {
    let is_empty = |row: &[Square]| row.iter().all(|&square| square == Square::EMPTY);
    let rows = maze.squares.chunks(maze.columns).filter(|row| !is_empty(row));
    maze.area() <= TINY && maze.columns <= 3 && rows.count() == 1
}
