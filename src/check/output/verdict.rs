use std::ops::Range;

use serde::Serialize;
use strum::IntoStaticStr;

use super::answer::{Answer, Claim};
use super::layout::{Objection, objection};
use super::line::End;
use crate::puzzle::walk::{Obstacle, Refusal};
use crate::words::{Sentence, say};
use crate::{Maze, Position, Strategy, Walk};

/// The first of these that applies. It serializes as its id, with the number of an illegal roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(tag = "verdict", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Verdict {
    Missing,
    Missed,
    Illegal {
        roll: usize,
        #[serde(skip)]
        refusal: Refusal,
    },
    Unfinished {
        #[serde(skip)]
        roll: usize,
    },
    Detour {
        #[serde(skip)]
        roll: usize,
    },
    Format {
        #[serde(skip)]
        objection: Objection,
    },
    Accepted,
}

/// One maze and the answer to it, judged.
#[derive(Clone)]
pub(crate) struct Case {
    pub maze: Maze,
    /// Its number in the input that the program read, from 1.
    pub number: usize,
    pub verdict: Verdict,
    /// A shortest solution.
    pub solution: Option<Walk>,
    pub has_several: bool,
    pub claim: Claim,
    /// The numbers of the output's lines that hold the claim.
    pub claim_lines: Range<usize>,
    /// Whether the program printed the maze's name.
    pub is_named: bool,
    /// How the program ended, if it did so on this maze.
    pub stop: Option<End>,
}

impl Case {
    pub fn new(maze: Maze, number: usize, answer: Answer) -> Self {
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
        let solution = solution.map(|solution| solution.walk);
        let Answer { claim, claim_lines, is_named, .. } = answer;
        Self {
            maze,
            number,
            verdict,
            solution,
            has_several,
            claim,
            claim_lines,
            is_named,
            stop: None,
        }
    }

    /// A maze without an answer, on which the program may have stopped.
    pub fn unanswered(maze: Maze, number: usize, stop: Option<End>) -> Self {
        Self { stop, ..Self::new(maze, number, Answer::default()) }
    }

    /// Whether the answer is right, its layout aside.
    pub fn is_right(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::Format { .. })
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn is_missing(&self) -> bool {
        self.verdict == Verdict::Missing
    }

    pub fn objection(&self) -> Option<&Objection> {
        if let Verdict::Format { objection } = &self.verdict { Some(objection) } else { None }
    }

    /// What it means if a print at the push shows nothing, for a program that finds no path.
    pub fn if_no_lines(&self) -> Option<Sentence> {
        let way =
            *self.solution.as_ref().filter(|_| self.verdict == Verdict::Missed)?.rolls.first()?;
        let (name, at) = (way.name(), self.maze.start.position.neighbour(way));
        Some(say!("trace.no-lines", at = at).with_phrase("way", say!("way.{name}")))
    }

    /// Whether its path does not end where it begins.
    pub fn is_open_ended(&self) -> bool {
        matches!(self.path(), [_]) || self.path().first() != self.path().last()
    }

    pub fn path(&self) -> &[Position] {
        match &self.claim {
            Claim::Path(path) => path,
            _ => &[],
        }
    }

    /// The reasons for the verdict.
    pub fn sentences(&self) -> Vec<Sentence> {
        let mut sentences = match &self.verdict {
            Verdict::Missing => vec![say!("verdict.missing")],
            Verdict::Missed => {
                let rolls = self.solution.as_ref().map_or(0, |walk| walk.rolls.len());
                vec![say!("verdict.missed", rolls = rolls)]
            }
            Verdict::Illegal { roll: 0, refusal } => vec![sentence_on(refusal)],
            Verdict::Illegal { roll, refusal } => {
                vec![say!("verdict.illegal", roll = roll), sentence_on(refusal)]
            }
            Verdict::Unfinished { roll } => vec![say!("verdict.unfinished", roll = roll)],
            Verdict::Detour { roll } => vec![say!("verdict.detour", roll = roll)],
            Verdict::Format { objection } => vec![objection.sentence()],
            Verdict::Accepted => vec![say!("verdict.accepted")],
        };
        sentences.extend((self.has_several && self.is_right()).then(|| say!("verdict.several")));
        sentences
    }
}

impl Verdict {
    pub fn id(&self) -> &'static str {
        self.into()
    }
}

pub(crate) fn sentence_on(&Refusal { obstacle, from, to, top, shows }: &Refusal) -> Sentence {
    let obstacle: &str = obstacle.into();
    say!("refusal.{obstacle}", from = from, to = to, top = top, shows = shows)
}
