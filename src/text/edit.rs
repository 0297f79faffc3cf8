//! Changes to one maze of a text.

use crate::puzzle::maze::{MAX_SIDE, Square};
use crate::text::read::nth_entry;
use crate::{Die, Direction, Maze, Position};

/// Each acts on a chosen square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Set(Square),
    MoveStart,
    /// Turns the die where it stands, as a roll would.
    Tip(Direction),
    /// Turns the die about its top face.
    Spin,
    /// Adds a row below the square, or removes its row.
    AddRow,
    RemoveRow,
    /// Adds a column right of the square, or removes its column.
    AddColumn,
    RemoveColumn,
}

/// `text` with maze number `index` (from 0) edited, and all else as it was. `None` if it cannot be.
pub(crate) fn edit(text: &str, index: usize, edit: Edit, at: Position) -> Option<String> {
    let mut entry = nth_entry(text, index)?;
    entry.maze.apply(edit, at)?;
    let mut edited = text[..entry.span().start].to_owned();
    entry.maze.write_numbers(&mut edited, entry.line_break()).ok()?;
    Some(edited + &text[entry.span().end..])
}

/// `text` with `maze` after its last maze, and before the `END` that follows that.
pub(crate) fn append(text: &str, maze: &str) -> String {
    let text = text.trim_end();
    let last_line = text.rfind('\n').map_or(0, |at| at + 1);
    let kept = if text[last_line..].trim() == "END" { text[..last_line].trim_end() } else { text };
    format!("{kept}{}{maze}END\n", if kept.is_empty() { "" } else { "\n" })
}

impl Maze {
    fn apply(&mut self, edit: Edit, at: Position) -> Option<()> {
        self.index(at)?;
        let die = self.start.die;
        match edit {
            Edit::Set(square) => self.set(at, square),
            Edit::MoveStart => self.start.position = at,
            Edit::Tip(way) => self.start.die = die.roll(way),
            Edit::Spin => self.start.die = Die::new(die.top(), die.right())?,
            Edit::AddRow => self.resize(at, 1, 0)?,
            Edit::RemoveRow => self.resize(at, -1, 0)?,
            Edit::AddColumn => self.resize(at, 0, 1)?,
            Edit::RemoveColumn => self.resize(at, 0, -1)?,
        }
        Some(())
    }

    fn resize(&mut self, at: Position, more_rows: i32, more_columns: i32) -> Option<()> {
        let rows = Axis::new(self.rows, at.row, more_rows)?;
        let columns = Axis::new(self.columns, at.column, more_columns)?;
        let old = |row, column| {
            self.square(Position { row: rows.source(row)?, column: columns.source(column)? })
        };
        let line =
            |row| (1..=columns.length).map(move |column| old(row, column).unwrap_or(Square::EMPTY));
        self.squares = (1..=rows.length).flat_map(line).collect();
        (self.rows, self.columns) = (rows.length as usize, columns.length as usize);
        let start = &mut self.start.position;
        (start.row, start.column) = (rows.target(start.row), columns.target(start.column));
        Some(())
    }
}

/// The rows or the columns, with one added after `at` or the one at `at` removed.
#[derive(Clone, Copy)]
struct Axis {
    length: i32,
    at: i32,
    change: i32,
}

impl Axis {
    fn new(length: usize, at: i32, change: i32) -> Option<Self> {
        let length = length as i32 + change;
        (1..=MAX_SIDE).contains(&length).then_some(Self { length, at, change })
    }

    /// Where a line was before, unless it is new.
    fn source(self, line: i32) -> Option<i32> {
        match self.change {
            1 if line == self.at + 1 => None,
            change if line > self.at + change.min(0) => Some(line - change),
            _ => Some(line),
        }
    }

    /// Where a line is now, or the nearest if it is gone.
    fn target(self, line: i32) -> i32 {
        if line > self.at { line + self.change } else { line.min(self.length) }
    }
}
