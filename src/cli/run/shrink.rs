//! The inputs that are one step smaller than a given one.

use crate::text::edit::Edit;
use crate::{Maze, Position, Square, Strategy};

/// The boldest first: fewer mazes, fewer rows and columns, then emptier squares. All keep the judge's promises.
pub(super) fn smaller_inputs(mazes: &[Maze]) -> impl Iterator<Item = Vec<Maze>> {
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
    fewer.chain(edited)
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
