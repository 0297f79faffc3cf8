//! Makes unique mazes: it grows the solution first, then fills the rest with dead ends.
//!
//! Effort is counted in work and never in time, and only 32-bit numbers are drawn, so that one seed
//! gives one maze on every machine.

mod decoys;
mod draft;
pub(crate) mod fresh;

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::Maze;
use crate::words::{Language, Sentence, say};
use draft::Draft;

const SIDES: RangeInclusive<usize> = 3..=20;

/// How long a generated maze's solution is, and how many wrong turns it offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Level {
    /// A short loop with a wrong turn or two.
    Easy,
    /// A walk that crosses itself, with wrong turns along the way.
    #[default]
    Medium,
    /// As long as the generator can make it.
    Hard,
}

/// A size that the generator does not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence().clause(Language::ENGLISH))]
#[non_exhaustive]
pub struct SizeError;

impl SizeError {
    pub(crate) fn sentence(self) -> Sentence {
        say!("error.generated-size", least = SIDES.start(), most = SIDES.end())
    }
}

/// A unique maze of 3 to 20 rows and columns, at most a seventh of it wild.
///
/// One seed gives one maze within a release, and may give another in the next.
///
/// ```
/// # use dice_maze::{Level, generate};
/// assert!(generate(4, 5, Level::Easy, 7)?.is_unique());
/// # Ok::<(), dice_maze::SizeError>(())
/// ```
pub fn generate(rows: usize, columns: usize, level: Level, seed: u32) -> Result<Maze, SizeError> {
    Ok(Generator::new(rows, columns, level, seed)?.run(|_| {}))
}

/// What a level asks for at one size.
struct Plan {
    /// The acceptable lengths of the solution.
    rolls: RangeInclusive<usize>,
    /// How many drafts grow side by side.
    width: usize,
    /// How many beams are grown, each from a start of its own.
    beams: usize,
    /// How many changes are tried on the squares that the solution leaves free.
    decoy_tries: usize,
}

impl Plan {
    fn new(rows: usize, columns: usize, level: Level) -> Self {
        let area = rows * columns;
        let even = |rolls: usize| rolls / 2 * 2;
        match level {
            Level::Easy => {
                let rolls = even(4 + area / 6).min(12);
                Self { rolls: rolls..=rolls + 2, width: 4, beams: 1, decoy_tries: 0 }
            }
            Level::Medium => {
                let rolls = even(area * 2 / 3).clamp(8, 2 * (rows + columns));
                Self {
                    rolls: rolls..=rolls + even(rolls / 4),
                    width: 24,
                    beams: 1,
                    decoy_tries: area * 2,
                }
            }
            Level::Hard => {
                let width = (WORK / (area * area)).clamp(40, 300);
                let beams = (WORK / (area * area * width)).clamp(1, 4);
                Self { rolls: area + 2..=usize::MAX, width, beams, decoy_tries: area * 40 }
            }
        }
    }
}

/// A beam costs about its width times the square of the area.
const WORK: usize = 10_000_000;

/// A beam search for the solution.
pub(crate) struct Generator {
    blank: Maze,
    plan: Plan,
    random: Rng,
    beam: Vec<Draft>,
    best: Option<Draft>,
}

impl Generator {
    pub fn new(rows: usize, columns: usize, level: Level, seed: u32) -> Result<Self, SizeError> {
        if !SIDES.contains(&rows) || !SIDES.contains(&columns) {
            return Err(SizeError);
        }
        let word = match level {
            Level::Easy => "EASY",
            Level::Medium => "MEDIUM",
            Level::Hard => "HARD",
        };
        Ok(Self {
            blank: draft::blank(format!("{word}_{seed}"), rows, columns),
            plan: Plan::new(rows, columns, level),
            random: Rng::with_seed(u64::from(seed) << 8 | level as u64),
            beam: Vec::new(),
            best: None,
        })
    }

    /// `report` is called with an estimate of the progress, from 0 to 1.
    pub fn run(mut self, mut report: impl FnMut(f32)) -> Maze {
        let mut beams = 0;
        loop {
            if beams >= self.plan.beams
                && let Some(best) = self.best.take()
            {
                return decoys::fill(best, self.plan.decoy_tries, &mut self.random);
            }
            self.beam =
                (0..self.plan.width).map(|_| Draft::new(&self.blank, &mut self.random)).collect();
            while let Some(draft) = self.beam.first() {
                report(((beams as f32 + draft.used()) / self.plan.beams as f32).min(1.0));
                self.grow();
            }
            beams += 1;
        }
    }

    /// Extends the beam's walks by one roll, and keeps the cheapest.
    fn grow(&mut self) {
        let parents = std::mem::take(&mut self.beam);
        let mut moves = Vec::new();
        for (parent, draft) in parents.iter().enumerate() {
            for step in draft.steps(*self.plan.rolls.end()) {
                moves.push((step.cost + self.random.u32(..draft::NOISE), parent, step));
            }
        }
        moves.sort_by_key(|&(rank, ..)| rank);
        for (_, parent, step) in moves {
            if !step.is_home && self.beam.len() == self.plan.width {
                continue;
            }
            let Some(draft) = parents[parent].after(step) else { continue };
            if !step.is_home {
                self.beam.push(draft);
            } else if self.plan.rolls.contains(&draft.rolls())
                && self.best.as_ref().is_none_or(|best| draft.merit() > best.merit())
            {
                self.best = Some(draft);
            }
        }
    }
}
