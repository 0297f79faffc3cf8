//! Mazes and results, in the judge's formats and as data.

use std::fmt;

use serde::Serialize;

use super::read::{Entry, MAX_TEXT_BYTES, Reader};
use crate::{Maze, Position, ReadError, Strategy, Walk, read};

pub(crate) const NO_SOLUTION: &str = "No Solution Possible";
pub(crate) const POSITIONS_PER_LINE: usize = 9;

/// The judge's output for every maze in `text`.
///
/// ```
/// let output = dice_maze::judge("HOP\n1 2 1 1 5 1\n-1 5\nEND", Default::default())?;
/// assert_eq!(output, "HOP\n  (1,1),(1,2),(1,1)\n");
/// # Ok::<(), dice_maze::ReadError>(())
/// ```
pub fn judge(text: &str, strategy: Strategy) -> Result<String, ReadError> {
    let mut output = String::new();
    // One maze at a time: keeping them all costs time and memory.
    let mut reader = Reader::new(text, MAX_TEXT_BYTES)?;
    while let Some(Entry { maze, .. }) = reader.next_entry()? {
        write_answer(&mut output, &maze.name, maze.solve(strategy).as_ref());
    }
    Ok(output)
}

/// The same as [`judge`], but solves on a second thread while this one reads on.
#[cfg(feature = "cli")]
pub(crate) fn judge_on_two_threads(text: &str, strategy: Strategy) -> Result<String, ReadError> {
    /// Enough that handing them over costs little, and few enough to stay in the processor's cache.
    const SQUARES_PER_BATCH: usize = 1 << 15;
    let mut reader = Reader::new(text, MAX_TEXT_BYTES)?;
    std::thread::scope(|scope| {
        let (sender, batches) = std::sync::mpsc::sync_channel::<Vec<Maze>>(4);
        let solver = scope.spawn(move || answers(batches.into_iter().flatten(), strategy));
        let hand_over = move |batch| sender.send(batch).expect("the solver reads to the end");
        let (mut batch, mut squares) = (Vec::new(), 0);
        while let Some(Entry { maze, .. }) = reader.next_entry()? {
            squares += maze.area();
            batch.push(maze);
            if squares >= SQUARES_PER_BATCH {
                hand_over(std::mem::take(&mut batch));
                squares = 0;
            }
        }
        hand_over(batch);
        drop(hand_over);
        Ok(solver.join().expect("solving cannot fail"))
    })
}

/// The result for one maze. Serialized, it is what `dice-maze solve --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solved {
    /// The maze's name.
    pub name: String,
    /// Row and column of each square from start to start, if there is a solution.
    pub path: Option<Vec<[i32; 2]>>,
    /// Whether there is exactly one solution.
    pub unique: bool,
}

/// The result for every maze in `text`.
pub fn solve(text: &str, strategy: Strategy) -> Result<Vec<Solved>, ReadError> {
    let solved = |maze: Maze| {
        let solution = maze.solution(strategy);
        Solved {
            unique: solution.as_ref().is_some_and(|solution| solution.is_unique),
            path: solution
                .map(|solution| solution.walk.positions().map(|at| [at.row, at.column]).collect()),
            name: maze.name,
        }
    };
    Ok(read(text)?.into_iter().map(solved).collect())
}

pub(crate) fn write_answer(out: &mut String, name: &str, walk: Option<&Walk>) {
    out.push_str(name);
    out.push_str("\n  ");
    let Some(walk) = walk else {
        out.push_str(NO_SOLUTION);
        return out.push('\n');
    };
    for (index, Position { row, column }) in walk.positions().enumerate() {
        if index > 0 {
            out.push_str(if index % POSITIONS_PER_LINE == 0 { ",\n  " } else { "," });
        }
        out.push('(');
        write_number(out, row);
        out.push(',');
        write_number(out, column);
        out.push(')');
    }
    out.push('\n');
}

/// The judge's output for mazes that have been read.
pub(crate) fn answers(mazes: impl IntoIterator<Item = Maze>, strategy: Strategy) -> String {
    let mut output = String::new();
    for maze in mazes {
        write_answer(&mut output, &maze.name, maze.solve(strategy).as_ref());
    }
    output
}

/// The lines of a path as [`write_answer`] lays them out, each position with its comma.
pub(crate) fn answer_lines(walk: &Walk) -> Vec<Vec<String>> {
    let comma = |step| if step < walk.rolls.len() { "," } else { "" };
    let pieces = walk.positions().enumerate().map(|(step, at)| format!("{at}{}", comma(step)));
    pieces.collect::<Vec<_>>().chunks(POSITIONS_PER_LINE).map(<[String]>::to_vec).collect()
}

/// Several times as fast as `write!`, which would take longer than the search.
fn write_number(out: &mut String, number: i32) {
    if number > 9 {
        write_number(out, number / 10);
    }
    out.push((b'0' + (number % 10) as u8) as char);
}

impl Maze {
    /// The judge's input, without `END`.
    pub(crate) fn text(&self) -> String {
        self.name.clone() + "\n" + &self.numbers_text(" ", "\n") + "\n"
    }

    /// The header and the rows, with `blank` between numbers and `line_break` between lines.
    pub(crate) fn numbers_text(&self, blank: &str, line_break: &str) -> String {
        let mut text = String::new();
        for (index, number) in self.header().into_iter().enumerate() {
            text.push_str(if index == 0 { "" } else { blank });
            write_number(&mut text, number);
        }
        for (index, square) in self.squares.iter().enumerate() {
            text.push_str(if index % self.columns == 0 { line_break } else { blank });
            text.push_str(if square.0 < 0 { "-" } else { "" });
            write_number(&mut text, square.0.abs().into());
        }
        text
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text())
    }
}
