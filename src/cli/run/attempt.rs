use serde::Serialize;

use super::process::Exit;
use crate::Maze;
use crate::check::{Case, End, Remark, Verdict, cases};

/// What the program did with one input.
#[derive(Clone)]
pub(super) struct Attempt {
    pub mazes: Vec<Maze>,
    pub exit: Exit,
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Failure {
    Wrong,
    #[serde(rename = "wrong")]
    Format,
    Crashed,
    TimedOut,
}

impl Attempt {
    pub fn new(mazes: Vec<Maze>, exit: Exit) -> Self {
        let mut attempt = Self { mazes, exit, failure: None };
        attempt.failure = match attempt.exit.end {
            End::Crashed => Some(Failure::Crashed),
            End::TimedOut => Some(Failure::TimedOut),
            _ if attempt.cases().any(|case| !case.is_right()) => Some(Failure::Wrong),
            _ if attempt.cases().any(|case| case.verdict != Verdict::Accepted) => {
                Some(Failure::Format)
            }
            _ => Remark::on_ends(&attempt.exit.output).map(|_| Failure::Format),
        };
        attempt
    }

    pub fn cases(&self) -> impl Iterator<Item = Case> {
        cases(self.mazes.clone(), &self.exit.output)
    }

    pub fn has_stopped(&self) -> bool {
        self.exit.end != End::Exited
    }
}

pub(super) fn input_of(mazes: &[Maze]) -> String {
    mazes.iter().map(Maze::to_string).chain(["END\n".into()]).collect()
}
