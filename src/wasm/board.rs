//! Converts mazes to and from JavaScript's values.

use js_sys::Int16Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::text::read::characters::part;
use crate::text::read::{FaultKind, Reader};
use crate::{Die, Maze, Position, ReadError, Square, State};

/// A maze that has been read.
#[derive(Serialize, Tsify)]
struct Board {
    name: String,
    rows: usize,
    columns: usize,
    start: Position,
    /// The header's six numbers, then the squares. The other functions take these for the maze.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Int16Array")]
    numbers: Int16Array,
}

impl From<Maze> for Board {
    fn from(maze: Maze) -> Self {
        let mut numbers = maze.header().map(|number| number as i16).to_vec();
        numbers.extend(maze.squares.iter().map(|square| i16::from(square.0)));
        let Maze { name, rows, columns, start, .. } = maze;
        Self { name, rows, columns, start: start.position, numbers: numbers[..].into() }
    }
}

/// The maze of a [`Board`]'s numbers.
pub(super) fn maze(numbers: &[i16]) -> Maze {
    let (&[rows, columns, row, column, top, front], squares) =
        numbers.split_first_chunk().expect_throw("a board's numbers");
    Maze {
        name: String::new(),
        rows: rows as usize,
        columns: columns as usize,
        start: State {
            position: Position { row: row.into(), column: column.into() },
            die: Die::new(top as u8, front as u8).expect_throw("a board's numbers"),
        },
        squares: squares.iter().map(|&square| Square(square as i8)).collect(),
    }
}

/// A board as the judge's input, without `END`.
#[wasm_bindgen(js_name = mazeText)]
pub fn maze_text(name: String, numbers: &[i16]) -> String {
    Maze { name, ..maze(numbers) }.text()
}

/// A [`ReadError`], with its span in UTF-16 code units.
#[derive(Serialize, Tsify)]
pub(super) struct TextFault {
    kind: FaultKind,
    line: usize,
    column: usize,
    from: usize,
    to: usize,
}

impl TextFault {
    pub(super) fn new(text: &str, error: ReadError) -> Self {
        let offset = |at| part(text, ..at).chars().map(char::len_utf16).sum();
        Self {
            line: error.line(),
            column: error.column(),
            from: offset(error.fault.span.start),
            to: offset(error.fault.span.end),
            kind: error.fault.kind,
        }
    }
}

/// A text up to its first fault.
#[derive(Serialize, Tsify)]
struct Reading {
    count: usize,
    /// The maze that was asked for, or the last if there are fewer.
    board: Option<Board>,
    fault: Option<TextFault>,
}

/// `index` counts from 0, and `limit` is in bytes.
#[wasm_bindgen(js_name = readText, unchecked_return_type = "Reading")]
pub fn read_text(text: &str, index: usize, limit: usize) -> JsValue {
    let mut count = 0;
    let mut chosen = None;
    let mut read = || {
        let mut reader = Reader::new(text, limit)?;
        while let Some(entry) = reader.next_entry()? {
            if count <= index {
                chosen = Some(entry.maze);
            }
            count += 1;
        }
        Ok(())
    };
    let fault = read().err().map(|error| TextFault::new(text, error));
    to_js(&Reading { count, board: chosen.map(Board::from), fault })
}
