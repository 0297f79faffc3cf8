use serde::Serialize;

use super::process::Exit;
use crate::Maze;
use crate::check::{Case, End, Remark, cases};

/// What the program did with one input.
#[derive(Clone)]
pub(super) struct Execution {
    pub mazes: Vec<Maze>,
    pub exit: Exit,
    pub failure: Option<Failure>,
}

/// A wrong answer counts before a wrong layout.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Failure {
    Wrong,
    #[serde(rename = "wrong")]
    Format,
    Crashed,
    TimedOut,
}

impl Failure {
    /// How the program failed on a case that is not accepted.
    pub fn on(case: &Case) -> Self {
        match case.stop {
            Some(End::Crashed) => Self::Crashed,
            Some(End::TimedOut) => Self::TimedOut,
            _ if case.is_right() => Self::Format,
            _ => Self::Wrong,
        }
    }
}

impl Execution {
    pub fn new(mazes: Vec<Maze>, exit: Exit) -> Self {
        let failure = match exit.end {
            End::Crashed => Some(Failure::Crashed),
            End::TimedOut => Some(Failure::TimedOut),
            _ => {
                let failed = cases(mazes.clone(), &exit.output).filter(|case| !case.is_accepted());
                let at_the_ends = Remark::on_ends(&exit.output).map(|_| Failure::Format);
                failed.map(|case| Failure::on(&case)).min().or(at_the_ends)
            }
        };
        Self { mazes, exit, failure }
    }

    pub fn cases(&self) -> impl Iterator<Item = Case> {
        cases(self.mazes.clone(), &self.exit.output)
    }

    /// The cases before its first failure. After a crash or a hang the last maze is not among them,
    /// since a program may stop just after it has printed its answer.
    pub fn cases_before_failure(&self) -> impl Iterator<Item = Case> {
        let finished = self.mazes.len().saturating_sub(usize::from(self.has_crashed_or_hung()));
        self.cases().take(finished).take_while(Case::is_accepted)
    }

    pub fn has_crashed_or_hung(&self) -> bool {
        self.exit.end != End::Exited
    }

    pub fn has_crashed(&self) -> bool {
        self.exit.end == End::Crashed
    }

    /// The maze that it fails on. An input that stops the program is cut after that maze.
    pub fn failing_case(&self) -> Option<Case> {
        let has_fault =
            |case: &Case| !case.is_accepted() && Some(Failure::on(case)) == self.failure;
        self.cases().find(has_fault).or_else(|| self.cases().last())
    }
}

pub(super) fn input_of(mazes: &[Maze]) -> String {
    mazes.iter().map(Maze::to_string).chain(["END\n".into()]).collect()
}
