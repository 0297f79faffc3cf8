use std::ops::Range;

use serde::Serialize;
use strum::IntoStaticStr;

use super::characters::{lines, part, plain_text, printable};
use super::words::Word;
use crate::puzzle::maze::MAX_SIDE;

/// Why a text was refused, and where. It prints as a sentence that names the line and the column.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {}", .fault.kind)]
pub struct ReadError {
    line: usize,
    column: usize,
    pub(crate) fault: Fault,
}

impl ReadError {
    /// The kind of fault, such as `"row-length"`. New codes may be added.
    pub fn code(&self) -> &'static str {
        (&self.fault.kind).into()
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, from 1, in characters.
    pub fn column(&self) -> usize {
        self.column
    }
}

/// Its line is not counted yet, which would be wasted on a reading that is only tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// In bytes.
    pub span: Range<usize>,
    pub kind: FaultKind,
}

impl Fault {
    pub fn locate(self, text: &str) -> ReadError {
        let before = part(text, ..self.span.start).trim_start_matches('\u{feff}');
        let (index, last) = lines(before).enumerate().last().unwrap_or_default();
        ReadError { line: index + 1, column: last.chars().count() + 1, fault: self }
    }
}

/// The variants' names are the public error codes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, IntoStaticStr, thiserror::Error)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum FaultKind {
    #[error("the text is over the limit of {limit} MB")]
    TextTooBig { limit: usize },
    #[error("there is no maze here; a maze is a name, a header ({HEADER}) and its rows")]
    NoMaze,
    #[error("this grid has no header; put six numbers above it: {HEADER}")]
    NoHeader,
    #[error("a header has 6 numbers ({HEADER}), but this line has {found}")]
    HeaderLength { found: usize },
    #[error("the lines seem to begin with line numbers; copy the maze without them")]
    LineNumbers,
    #[error("the output stands beside the maze; copy the input alone")]
    OutputBeside,
    #[error("this line seems to be a program's source; copy the input alone")]
    SourceCode,
    #[error("this seems to be a mistyped row, but it belongs to no maze")]
    StrayRow,
    #[error("\"{word}\" is not a whole number")]
    NotANumber { word: String },
    #[error("a maze has from 1 to {MAX_SIDE} rows and columns, not {word}")]
    BadSize { word: String, limit: i32 },
    #[error("the start is off the grid: rows count from 1 to {rows}, columns from 1 to {columns}")]
    StartOutside { rows: usize, columns: usize },
    #[error("a die's faces are 1 to 6, not {word}")]
    BadFace { word: String },
    #[error("{top} cannot be both top and front")]
    SameFaces { top: u8 },
    #[error("{top} and {front} are opposite faces, so they cannot be top and front")]
    OppositeFaces { top: u8, front: u8 },
    #[error("a square is 1 to 6, 0 for empty or -1 for wild, not {word}")]
    BadSquare { word: String },
    #[error("row {row} has {found} square{}, but the header says {expected}", plural(.found))]
    RowLength { row: usize, found: usize, expected: usize },
    #[error("row {row} is missing: the header says {expected} row{}", plural(.expected))]
    MissingRow { row: usize, expected: usize },
    #[error("this is one row too many: the header says {expected} row{}", plural(.expected))]
    ExtraRow { expected: usize },
    #[error("the grid ends after {found} square{}, but the header says {expected}", plural(.found))]
    MissingSquare { found: usize, expected: usize },
    #[error("this is one square too many: the header says {expected} in all")]
    ExtraSquare { expected: usize },
}

const HEADER: &str = "rows, columns, start row, start column, top, front";

fn plural(count: &usize) -> &'static str {
    if *count == 1 { "" } else { "s" }
}

impl FaultKind {
    pub(super) fn at(self, span: Range<usize>) -> Fault {
        Fault { span, kind: self }
    }
}

impl Word<'_> {
    /// Blames this word, quoted at a length that fits a message.
    pub(super) fn fault(&self, kind: fn(String) -> FaultKind) -> Fault {
        let cut = self.text.char_indices().nth(20).map_or(self.text.len(), |(at, _)| at);
        let mut word = printable(part(self.text, ..cut));
        if cut < self.text.len() {
            word.push('…');
        }
        kind(word).at(self.span())
    }

    pub(super) fn not_a_number(&self) -> Fault {
        if self.opens_position() {
            return FaultKind::OutputBeside.at(self.span());
        }
        self.fault(|word| FaultKind::NotANumber { word })
    }

    /// Whether it is the `(2` of `(2,6)`.
    pub(super) fn opens_position(&self) -> bool {
        let mut characters = plain_text(self.text);
        characters.next() == Some('(')
            && characters.last().is_some_and(|last| last.is_ascii_digit())
    }
}
