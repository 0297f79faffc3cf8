//! A known mistake, with the advice for a student.

use serde::Serialize;

use super::mistakes::Cause;
use super::model::Model;
use super::table::WrongRoll;
use crate::words::{Sentence, say};
use crate::{Direction, Maze, State};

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

    /// What is left of it once a roll is seen to be made rightly. Evidence beats a guess.
    pub fn after_right_roll(mut self, maze: &Maze, from: State, way: Direction) -> Option<Self> {
        if self.rolls.is_empty() || self.model.table.sentence().is_some() {
            return self.model.rolls_rightly(maze, from, way).then_some(self);
        }
        // Each of these entries may be the wrong one.
        let is_shown = |entry: &WrongRoll| {
            (entry.top, entry.front) == (from.die.top(), from.die.front())
                && entry.direction.map_or(way.is_sideways(), |wrong| wrong == way)
        };
        // A table that is read only for the first die says nothing of the same orientation later.
        if !self.model.table.is_read_once || from == maze.start {
            self.rolls.retain(|entry| !is_shown(entry));
        }
        (!self.rolls.is_empty()).then_some(self)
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
