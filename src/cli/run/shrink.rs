//! Makes a failing input smaller, for as long as it fails in the same way.

use std::collections::HashSet;

use super::execution::{Execution, Failure};
use super::runner::Runner;
use crate::cli::error::Result;
use crate::text::edit::Edit;
use crate::words::say;
use crate::{Die, Maze, Position, Square, State, Strategy};

/// Spends at most one of `shares` equal parts of the remaining executions.
pub(super) fn shrink(runner: &Runner, start: Execution, shares: u32) -> Result<Execution> {
    let until = runner.end_of_share(shares);
    let mut smaller: Vec<Execution> = Vec::new();
    let mut tried = HashSet::new();
    let mut place = 0;
    let mut has_shrunk = false;
    // How many candidates in a row the program has got right.
    let mut streak = 0;
    // In a batch, a fault at the end of the output would be hidden, and a hang would be waited for twice.
    let may_batch = matches!(start.failure, Some(Failure::Wrong | Failure::Crashed));
    while !runner.is_past(until) {
        let best = smaller.last().unwrap_or(&start);
        let squares: usize = best.mazes.iter().map(Maze::area).sum();
        runner.show(say!("progress.shrinking", squares = squares));
        // Starting the program is most of the cost. So after n right answers in a row, the next n
        // candidates share one execution.
        if streak > 1 && best.mazes.len() == 1 && may_batch {
            let batch: Vec<Maze> = smaller_mazes(&best.mazes[0]).skip(place).take(streak).collect();
            let right = runner.execute_briefly(&batch)?.cases_before_failure().count();
            place += right;
            streak = if right == streak { 2 * streak } else { 0 };
            continue;
        }
        let Some(mazes) = smaller_inputs(&best.mazes).nth(place) else {
            if !std::mem::take(&mut has_shrunk) {
                break;
            }
            place = 0;
            continue;
        };
        let numbers: Vec<String> = mazes.iter().map(|maze| maze.numbers_text(" ", " ")).collect();
        if !tried.insert((numbers, mazes[mazes.len() - 1].name.clone())) {
            place += 1;
            continue;
        }
        let execution = runner.execute_briefly(&mazes)?;
        streak = if execution.failure.is_none() { streak + 1 } else { 0 };
        if execution.failure == start.failure {
            smaller.push(execution);
            has_shrunk = true;
        } else {
            place += 1;
        }
    }
    // A slow search may have shrunk until it misses only the brief limit, so try it with the full one.
    for candidate in smaller.last().into_iter().chain(smaller.get(smaller.len() / 2)) {
        let again = runner.execute(&candidate.mazes)?;
        if again.failure == start.failure {
            return Ok(again);
        }
    }
    Ok(start)
}

/// Candidates, the largest cuts first: empty mazes, fewer mazes, fewer rows and columns, emptier squares.
/// None has two solutions.
fn smaller_inputs(mazes: &[Maze]) -> impl Iterator<Item = Vec<Maze>> {
    let lengths = std::iter::successors(Some(mazes.len() / 2), |length| Some(length / 2))
        .take_while(|&length| length > 0);
    let gaps = lengths.flat_map(move |length| {
        (0..mazes.len()).step_by(length).map(move |first| first..mazes.len().min(first + length))
    });
    let fewer = gaps.map(|gap| [&mazes[..gap.start], &mazes[gap.end..]].concat());
    let edited = mazes.iter().enumerate().flat_map(move |(index, maze)| {
        smaller_mazes(maze)
            .map(move |smaller| [&mazes[..index], &[smaller], &mazes[index + 1..]].concat())
    });
    let emptied = mazes.split_last().filter(|_| mazes.len() > 2);
    let emptied = emptied.map(|(last, before)| after_empty_mazes(before, last));
    emptied.filter(|emptied| emptied != mazes).into_iter().chain(fewer).chain(edited)
}

/// `last`, after one empty square in place of each maze `before` it. Those leave next to nothing behind.
pub(super) fn after_empty_mazes(before: &[Maze], last: &Maze) -> Vec<Maze> {
    let start = State { position: Position { row: 1, column: 1 }, die: Die::numbered(0) };
    let empty = |maze: &Maze| Maze {
        name: maze.name.clone(),
        rows: 1,
        columns: 1,
        start,
        squares: vec![Square::EMPTY],
    };
    before.iter().map(empty).chain([last.clone()]).collect()
}

fn smaller_mazes(maze: &Maze) -> impl Iterator<Item = Maze> {
    let rows = 1..=maze.rows as i32;
    let columns = 1..=maze.columns as i32;
    let without_rows = rows.clone().map(|row| (Edit::RemoveRow, Position { row, column: 1 }));
    let without_columns =
        columns.clone().map(|column| (Edit::RemoveColumn, Position { row: 1, column }));
    let squares =
        rows.flat_map(move |row| columns.clone().map(move |column| Position { row, column }));
    let emptied = squares
        .filter(|&at| maze.square(at) != Some(Square::EMPTY))
        .map(|at| (Edit::Set(Square::EMPTY), at));
    without_rows.chain(without_columns).chain(emptied).filter_map(|(edit, at)| {
        let mut smaller = maze.clone();
        smaller.apply(edit, at)?;
        smaller
            .solution(Strategy::default())
            .is_none_or(|solution| solution.is_unique)
            .then_some(smaller)
    })
}
