use serde::Serialize;

use super::process::Exit;
use crate::Maze;
use crate::check::see::cases;
use crate::check::see::line::End;
use crate::check::see::remark::Remark;
use crate::check::see::verdict::Case;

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

impl Attempt {
    pub fn new(mazes: Vec<Maze>, exit: Exit) -> Self {
        let failure = match exit.end {
            End::Crashed => Some(Failure::Crashed),
            End::TimedOut => Some(Failure::TimedOut),
            _ => failure_in(&mazes, &exit.output),
        };
        Self { mazes, exit, failure }
    }

    pub fn cases(&self) -> impl Iterator<Item = Case> {
        cases(self.mazes.clone(), &self.exit.output)
    }

    pub fn has_stopped(&self) -> bool {
        self.exit.end != End::Exited
    }

    pub fn has_crashed(&self) -> bool {
        self.exit.end == End::Crashed
    }

    /// The maze that it fails on. An input that stops the program is cut after that maze.
    pub fn failing_case(&self) -> Option<Case> {
        let has_fault = |case: &Case| match self.failure {
            Some(Failure::Wrong) => !case.is_right(),
            Some(Failure::Format) => !case.is_accepted(),
            _ => false,
        };
        self.cases().find(has_fault).or_else(|| self.cases().last())
    }
}

fn failure_in(mazes: &[Maze], output: &str) -> Option<Failure> {
    let mut is_laid_out = Remark::on_ends(output).is_none();
    for case in cases(mazes.to_vec(), output) {
        if !case.is_right() {
            return Some(Failure::Wrong);
        }
        is_laid_out &= case.is_accepted();
    }
    (!is_laid_out).then_some(Failure::Format)
}

pub(super) fn input_of(mazes: &[Maze]) -> String {
    mazes.iter().map(Maze::to_string).chain(["END\n".into()]).collect()
}
