//! A known mistake as it is told to a student.

use serde::Serialize;

use super::mistakes::Cause;
use super::model::Program;
use super::table::WrongRoll;
use crate::words::{Sentence, say};

/// A mistake that explains the output.
#[derive(Clone)]
pub(crate) struct Explanation {
    pub cause: Cause,
    /// A program that makes it, and prints the same.
    pub program: Program,
    /// With `die-table`, the entries that may be wrong.
    pub rolls: Vec<WrongRoll>,
}

/// What the student is told about one cause.
#[derive(Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
pub(crate) struct Advice {
    pub cause: Cause,
    pub title: Sentence,
    pub fix: Sentence,
    pub details: Vec<Sentence>,
}

impl Explanation {
    pub fn new(cause: Cause, program: Program) -> Self {
        Self { cause, program, rolls: program.table.wrong_rolls().collect() }
    }

    /// For a cause that is known without a replay.
    pub fn by_sign(cause: Cause) -> Self {
        Self::new(cause, Program::default())
    }

    pub fn advice(&self) -> Advice {
        let id = self.cause.id();
        let details = match self.program.table.sentence() {
            Some(sentence) => vec![sentence],
            None => self.rolls.iter().map(WrongRoll::sentence).collect(),
        };
        let title = say!("consistent").with_phrase("mistake", say!("mistake.{id}"));
        Advice { cause: self.cause, title, fix: say!("fix.{id}"), details }
    }
}
