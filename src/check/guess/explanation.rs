//! A known mistake as it is told to a student.

use serde::Serialize;

use super::mistakes::Cause;
use super::program::Program;
use super::table::WrongRoll;
use crate::words::{Sentence, say};

/// One mistake, or two that explain the output only together.
#[derive(Clone)]
pub(crate) struct Explanation {
    pub causes: Vec<Cause>,
    /// A program that makes them, and prints the same.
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
    pub fn new(causes: &[Cause], program: Program) -> Self {
        Self { causes: causes.to_vec(), program, rolls: program.table.wrong_rolls().collect() }
    }

    /// For a cause that is known without a replay.
    pub fn by_sign(cause: Cause) -> Self {
        Self::new(&[cause], Program::default())
    }

    pub fn advice(&self) -> Vec<Advice> {
        let advice = |(place, &cause): (usize, &Cause)| {
            let id = cause.id();
            let title = if place == 0 { say!("consistent") } else { say!("together") };
            let details = match self.program.table.sentence() {
                _ if cause != Cause::DieTable => Vec::new(),
                Some(sentence) => vec![sentence],
                None => self.rolls.iter().map(WrongRoll::sentence).collect(),
            };
            let title = title.with_phrase("mistake", say!("mistake.{id}"));
            Advice { cause, title, fix: say!("fix.{id}"), details }
        };
        self.causes.iter().enumerate().map(advice).collect()
    }
}
