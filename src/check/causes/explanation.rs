//! A known mistake, with the advice for a student.

use serde::Serialize;

use super::mistakes::Cause;
use super::model::Model;
use super::table::WrongRoll;
use crate::words::{Sentence, say};

/// A mistake that explains the output.
#[derive(Clone)]
pub(crate) struct Explanation {
    pub cause: Cause,
    /// A program that makes it, and prints the same.
    pub model: Model,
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
    pub fn new(cause: Cause, model: Model) -> Self {
        Self { cause, model, rolls: model.table.wrong_rolls().collect() }
    }

    /// For a cause that is detected without a simulation.
    pub fn without_model(cause: Cause) -> Self {
        Self::new(cause, Model::default())
    }

    pub fn advice(&self) -> Advice {
        let id = self.cause.id();
        let details = match self.model.table.sentence() {
            Some(sentence) => vec![sentence],
            None => self.rolls.iter().map(WrongRoll::sentence).collect(),
        };
        let title = say!("consistent").with_phrase("mistake", say!("mistake.{id}"));
        Advice { cause: self.cause, title, fix: say!("fix.{id}"), details }
    }
}
