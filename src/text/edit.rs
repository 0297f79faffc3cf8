//! Changes to one maze of a text.

use crate::puzzle::maze::{MAX_SIDE, Square};
use crate::text::read::entries;
use crate::{Die, Direction, Maze, Position};

/// An edit, which applies to a chosen square.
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
    let entry = entries(text).nth(index)?;
    let mut wanted: Vec<Maze> = entries(text).map(|entry| entry.maze).collect();
    wanted[index].apply(edit, at)?;
    let maze = &wanted[index];

    let span = entry.span();
    let numbers = maze.numbers_text(entry.blank(), entry.line_break());
    let in_place = [&text[..span.start], &numbers, &text[span.end..]].concat();
    let above = text[..entry.start].trim_end();
    let below = text[span.end..].trim_start();
    let set_apart = |fence: &str| {
        let gap = if above.is_empty() { "" } else { "\n" };
        format!("{above}{gap}{fence}{maze}{fence}{below}")
    };
    // With other numbers an untidy layout can parse differently, so the result is parsed again to check it.
    let mut layouts = std::iter::once(in_place).chain(["", "END\n"].into_iter().map(set_apart));
    layouts.find(|text| entries(text).map(|entry| entry.maze).eq(wanted.iter().cloned()))
}

impl Maze {
    pub(crate) fn apply(&mut self, edit: Edit, at: Position) -> Option<()> {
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
        self.rows = rows.length as usize;
        self.columns = columns.length as usize;
        let start = &mut self.start.position;
        start.row = rows.target(start.row);
        start.column = columns.target(start.column);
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

    /// The old index of a row or column, unless it is new.
    fn source(self, line: i32) -> Option<i32> {
        match self.change {
            1 if line == self.at + 1 => None,
            change if line > self.at + change.min(0) => Some(line - change),
            _ => Some(line),
        }
    }

    /// The new index of a row or column, or the nearest one if it was removed.
    fn target(self, line: i32) -> i32 {
        if line > self.at { line + self.change } else { line.min(self.length) }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::read;

    const FIRST: Position = Position { row: 1, column: 1 };

    #[test]
    fn an_edit_keeps_the_layout_around_it() {
        for (text, edited) in [
            ("A,,,,,\n1,2,1,1,5,1\n-1,5,,,,\n", "A,,,,,\n1,3,1,1,5,1\n-1,0,5,,,,\n"),
            (
                "// A\r\n// 1 2 1 1 5 1\r\n// * 5\r\nnotes",
                "// A\r\n// 1 3 1 1 5 1\r\n// -1 0 5\r\nnotes",
            ),
            ("A 1 2 1 1 5 1 -1 5 END", "A 1 3 1 1 5 1 -1 0 5 END"),
        ] {
            assert_eq!(edit(text, 0, Edit::AddColumn, FIRST).unwrap(), edited);
        }
    }

    #[test]
    fn a_name_that_would_become_part_of_the_header_gets_its_own_line() {
        let text = "3 3 4 1 1 5 1\n1 2 3 4\n1 2 3 4\n1 2 3 4\nEND";
        let edited = edit(text, 0, Edit::RemoveColumn, FIRST).unwrap();
        assert_eq!(edited, "3\n3 3 1 1 5 1\n2 3 4\n2 3 4\n2 3 4\nEND");
    }

    #[test]
    fn the_last_row_cannot_be_removed_and_the_start_stays_on_the_grid() {
        assert_eq!(edit("1 2 1 2 5 1\n3 4", 0, Edit::RemoveRow, FIRST), None);
        let second = Position { row: 1, column: 2 };
        assert_eq!(
            edit("1 2 1 2 5 1\n3 4", 0, Edit::RemoveColumn, second).unwrap(),
            "1 1 1 1 5 1\n3"
        );
    }

    fn pasted_shapes() -> Vec<String> {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/pastes/read");
        let files = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
        let mut shapes: Vec<String> =
            files.filter_map(|path| std::fs::read_to_string(path).ok()).collect();
        shapes.extend(
            [
                "3 3 4 1 1 5 1\n1 2 3 4\n1 2 3 4\n1 2 3 4\n2 1 2 1 1 5 1\n-1 5",
                "1\n1 2 1 1 5 1\n-1 5\n2\n1 2 1 1 5 1\n-1 5\n3\n1 1 1 1 5 1\n4",
                "Maze 7 1 2 1 1 5 1 -1 5 2 1 2 1 1 5 1 -1 5 1 2\n1 1 5 1 3\n3",
                "A,,,,,\n1,2,1,1,5,1\n-1,5,,,,\nB,,,,,\n1,2,1,1,5,1\n-1,5,,,,",
            ]
            .map(String::from),
        );
        shapes.retain(|text| read(text).is_ok());
        shapes.sort();
        shapes
    }

    #[test]
    fn any_edits_to_any_shape_of_paste_read_back_as_they_were_made() {
        let mut random = Rng::with_seed(5);
        let shapes = pasted_shapes();
        assert!(shapes.len() > 20);
        for mut text in shapes.iter().flat_map(|shape| vec![shape.clone(); 20]) {
            let mut mazes = read(&text).unwrap();
            for _ in 0..30 {
                let index = random.usize(..mazes.len());
                let maze = &mut mazes[index];
                let at = Position {
                    row: random.i32(1..=maze.rows as i32),
                    column: random.i32(1..=maze.columns as i32),
                };
                let edits = [
                    Edit::Set(Square(random.i8(-1..=6))),
                    Edit::MoveStart,
                    Edit::Tip(Direction::ALL[random.usize(..4)]),
                    Edit::Spin,
                    Edit::AddRow,
                    Edit::RemoveRow,
                    Edit::AddColumn,
                    Edit::RemoveColumn,
                    Edit::RemoveColumn,
                ];
                let change = edits[random.usize(..edits.len())];
                if maze.apply(change, at).is_some() {
                    text = edit(&text, index, change, at)
                        .unwrap_or_else(|| panic!("{change:?}\n{text}"));
                    assert_eq!(read(&text).as_ref(), Ok(&mazes), "{text}");
                }
            }
        }
    }
}
