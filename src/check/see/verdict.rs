use std::fmt;

use serde::Serialize;
use strum::IntoStaticStr;

use super::answer::{Answer, Claim};
use super::layout::{Objection, objection};
use crate::puzzle::walk::{Obstacle, Refusal};
use crate::{Maze, Position, Strategy, Walk};

/// The first that fits, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(tag = "verdict", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Verdict {
    Missing,
    Missed,
    Illegal { roll: usize, refusal: Refusal },
    Unfinished { roll: usize },
    Detour { roll: usize },
    Format { objection: Objection },
    Accepted,
}

/// One maze and the answer to it, judged.
pub(crate) struct Case {
    pub maze: Maze,
    pub verdict: Verdict,
    /// The rolls of a shortest solution, or 0.
    pub shortest: usize,
    pub has_several: bool,
    pub(crate) claim: Claim,
}

impl Case {
    pub(crate) fn new(maze: Maze, answer: Answer) -> Self {
        let solution = maze.solution(Strategy::default());
        let laid_out = |walk: Option<&Walk>| {
            objection(&maze, walk, &answer)
                .map_or(Verdict::Accepted, |objection| Verdict::Format { objection })
        };
        let verdict = match &answer.claim {
            Claim::Nothing => Verdict::Missing,
            Claim::NoSolution if solution.is_some() => Verdict::Missed,
            Claim::NoSolution => laid_out(None),
            Claim::Path(path) => match &maze.follow(path) {
                (walk, Some(refusal)) => {
                    let roll =
                        walk.rolls.len() + usize::from(refusal.obstacle != Obstacle::OffStart);
                    Verdict::Illegal { roll, refusal: *refusal }
                }
                (walk, None) if !walk.is_closed() => Verdict::Unfinished { roll: walk.rolls.len() },
                (walk, None) => match walk.first_repeat(&maze) {
                    Some(roll) => Verdict::Detour { roll },
                    None => laid_out(Some(walk)),
                },
            },
        };
        let has_several = solution.as_ref().is_some_and(|solution| !solution.is_unique);
        let shortest = solution.map_or(0, |solution| solution.walk.rolls.len());
        Self { maze, verdict, shortest, has_several, claim: answer.claim }
    }

    /// Whether the answer is right, its layout aside.
    pub fn is_right(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::Format { .. })
    }

    /// Whether its path does not end where it begins.
    pub(crate) fn is_open_ended(&self) -> bool {
        matches!(self.path(), [_]) || self.path().first() != self.path().last()
    }

    pub fn path(&self) -> &[Position] {
        match &self.claim {
            Claim::Path(path) => path,
            _ => &[],
        }
    }
}

impl Verdict {
    pub(crate) fn id(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.maze.name, self.verdict.id())?;
        if self.has_several {
            write!(out, " (this maze has several solutions, and any one counts)")?;
        }
        match &self.verdict {
            Verdict::Missing => write!(out, ": the output has no answer to this maze"),
            Verdict::Missed => write!(out, ": there is a solution of {} rolls", self.shortest),
            Verdict::Illegal { roll, refusal } => write!(out, " at roll {roll}: {refusal}"),
            Verdict::Unfinished { roll } => {
                write!(out, ": it stops after roll {roll}, without coming back")
            }
            Verdict::Detour { roll } => {
                write!(out, ": roll {roll} enters a square again with the die lying the same way")
            }
            Verdict::Format { objection } => write!(out, ": {objection}"),
            Verdict::Accepted => Ok(()),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { from, to, .. } = self;
        match self.obstacle {
            Obstacle::OffStart => write!(out, "it begins on {to}, but the start is {from}"),
            Obstacle::PastHome => write!(out, "it rolls on to {to} after coming back to the start"),
            Obstacle::Jump => write!(out, "{to} is not next to {from}"),
            Obstacle::OffGrid => write!(out, "{to} is off the grid"),
            Obstacle::Empty => write!(out, "{to} is empty"),
            Obstacle::Mismatch => {
                write!(out, "the top is {} on {from}, but {to} shows {}", self.top, self.shows)
            }
        }
    }
}
