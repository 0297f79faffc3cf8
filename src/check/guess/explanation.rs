//! A known mistake as it is told to a student.

use serde::Serialize;

use super::evidence::TIME_OUT;
use super::mistakes::Cause;
use super::program::{Prediction, Program, Replay};
use super::table::WrongRoll;
use crate::Maze;
use crate::check::see::answer::Claim;
use crate::check::see::verdict::Case;
use crate::words::{Sentence, say};

/// One mistake, or two that it takes together.
#[derive(Clone)]
pub(crate) struct Explanation {
    pub causes: Vec<Cause>,
    /// A program that makes them, and prints the same.
    pub program: Program,
    /// With `die-table`, the entries that may be wrong.
    pub rolls: Vec<WrongRoll>,
}

/// The words on one cause.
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

    fn replay(&self, maze: &Maze) -> Replay {
        self.program.replay(maze, maze, TIME_OUT)
    }

    /// Whether its search takes so long that only the clock could say if it fails.
    pub fn is_slow_on(&self, maze: &Maze) -> bool {
        self.program.erases_marks && self.replay(maze).prediction == Prediction::Hang
    }

    /// Whether its program would fail on the maze of a case, whatever the real one did.
    pub fn fails_on(&self, case: &Case) -> bool {
        let Replay { prediction, has_impossible_die, .. } = self.replay(&case.maze);
        let right = case.solution.as_ref().map(|walk| Prediction::Path(walk.positions().collect()));
        has_impossible_die || prediction != right.unwrap_or(Prediction::NoSolution)
    }

    /// Whether its program prints exactly this answer.
    pub fn prints(&self, case: &Case) -> bool {
        match (self.replay(&case.maze).prediction, &case.claim) {
            (Prediction::Path(predicted), Claim::Path(printed)) => predicted == *printed,
            (prediction, claim) => {
                prediction == Prediction::NoSolution && *claim == Claim::NoSolution
            }
        }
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
