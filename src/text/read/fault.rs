use std::ops::Range;

use serde::Serialize;
use strum::IntoStaticStr;

use super::characters::{lines, part, plain_text, printable};
use super::words::Word;
use crate::words::{Language, Sentence, say};

/// Why a text was refused, and where. It prints as a sentence that names the line and the column.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence().clause(Language::ENGLISH))]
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

    pub(crate) fn sentence(&self) -> Sentence {
        let fields = serde_json::to_value(&self.fault.kind).unwrap_or_default();
        let fields = fields.as_object().into_iter().flatten();
        let what = fields.fold(Sentence::new(self.code().into()), |what, (name, value)| {
            what.with(name, value.as_str().map_or_else(|| value.to_string(), String::from))
        });
        say!("fault-at", line = self.line, column = self.column).with_phrase("what", what)
    }
}

/// A fault with only its offset. Lines are counted later, because the reader discards most of its attempts.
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

/// The variants' names are the public error codes, and the keys of their sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum FaultKind {
    TextTooBig { limit: usize },
    NoMaze,
    NoHeader,
    HeaderLength { found: usize },
    LineNumbers,
    OutputBeside,
    SourceCode,
    StrayRow,
    NotANumber { word: String },
    BadSize { word: String, limit: i32 },
    StartOutside { rows: usize, columns: usize },
    BadFace { word: String },
    SameFaces { top: u8 },
    OppositeFaces { top: u8, front: u8 },
    BadSquare { word: String },
    RowLength { row: usize, found: usize, expected: usize },
    MissingRow { row: usize, expected: usize },
    ExtraRow { expected: usize },
    MissingSquare { found: usize, expected: usize },
    ExtraSquare { expected: usize },
}

impl FaultKind {
    pub(super) fn at(self, span: Range<usize>) -> Fault {
        Fault { span, kind: self }
    }
}

impl Word<'_> {
    /// An error at this word, which is shortened to fit a message.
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
