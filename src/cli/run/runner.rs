//! Executes one program many times. The work is bounded by a count of executions, so that a busy machine
//! comes to the same result. The clock is only a safety limit.

use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use indicatif::ProgressBar;

use super::execution::{Execution, input_of};
use super::process::{Launch, execute};
use super::signals::Clock;
use crate::Maze;
use crate::check::End;
use crate::cli::error::{Error, Result, reason};
use crate::cli::escape::escaped;
use crate::words::{Language, Sentence, say};

/// Once a program is known to fail, an execution gets only this long, plus a multiple of what good ones took.
const BRIEF: Duration = Duration::from_millis(100);
/// An execution that times out takes far longer than another, so it counts as this many.
const COST_OF_A_HANG: u32 = 25;
/// All work ends after this long, or after twenty times the time limit if that is longer.
const SAFETY_LIMIT: Duration = Duration::from_secs(120);

/// The endings of sources that `run` cannot build.
const OTHER_SOURCES: [&str; 8] = ["cs", "d", "go", "hs", "kt", "pas", "rs", "swift"];

/// Each stage ends when the total count of executions reaches its value.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Survey = 700,
    Trial = 1000,
    Last = 1600,
}

#[derive(Clone)]
pub(super) struct Runner {
    launch: Launch,
    pub limit: Duration,
    brief: Cell<Duration>,
    executions: Cell<u32>,
    clock: Clock,
    /// Whether the safety limit has ended some work early.
    pub is_cut_short: Cell<bool>,
    progress: ProgressBar,
    language: Language,
}

impl Runner {
    pub fn new(launch: Launch, limit: Duration, progress: ProgressBar, language: Language) -> Self {
        let (executions, is_cut_short) = Default::default();
        let clock = Clock::start();
        Self {
            launch,
            limit,
            brief: limit.into(),
            executions,
            clock,
            is_cut_short,
            progress,
            language,
        }
    }

    pub fn show(&self, activity: Sentence) {
        self.progress.set_message(activity.text(self.language));
    }

    /// Prints a finding before the report is ready. It goes above the progress bar, so only to a terminal.
    pub fn announce(&self, finding: Sentence) {
        let line = say!("progress.found").with_phrase("finding", finding);
        self.progress.println(escaped(&line.text(self.language)));
    }

    /// The total count of executions at which one of `shares` equal parts of the remaining budget is spent.
    pub fn end_of_share(&self, shares: u32) -> u32 {
        self.executions.get() + (Stage::Last as u32).saturating_sub(self.executions.get()) / shares
    }

    /// Whether the work must end, after so many executions or at the safety limit.
    pub fn is_past(&self, executions: u32) -> bool {
        self.executions.get() >= executions || self.is_out_of_time()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.is_cut_short
            .set(self.clock.elapsed() > SAFETY_LIMIT.max(self.limit.saturating_mul(20)));
        self.is_cut_short.get()
    }

    /// From now on, a brief execution counts as a hang once it takes far longer than `time`.
    /// Of that time, `startup` goes to starting the program, which varies less than its search.
    pub fn expect_time(&self, time: Duration, startup: Duration) {
        self.brief.set(self.limit.min(BRIEF + startup * 2 + time.saturating_sub(startup) * 5));
    }

    pub fn execute(&self, mazes: &[Maze]) -> Result<Execution> {
        self.execute_within(mazes, self.limit)
    }

    pub fn execute_briefly(&self, mazes: &[Maze]) -> Result<Execution> {
        self.execute_within(mazes, self.brief.get())
    }

    fn execute_within(&self, mazes: &[Maze], limit: Duration) -> Result<Execution> {
        let exit = execute(&self.launch, input_of(mazes), limit);
        let exit = exit.map_err(|error| cannot_start(&self.launch, &error, hint(&self.launch)))?;
        let count = if exit.end == End::TimedOut { COST_OF_A_HANG } else { 1 };
        self.executions.set(self.executions.get() + count);
        Ok(Execution::new(mazes.to_vec(), exit))
    }
}

/// `hint` says what to do where the program is not found.
pub(super) fn cannot_start(launch: &Launch, error: &io::Error, hint: Option<Sentence>) -> Error {
    let extension = Path::new(&launch.words[0]).extension().unwrap_or_default();
    let why = match (error.kind(), hint) {
        (ErrorKind::Interrupted, _) => return Error::Interrupted,
        _ if OTHER_SOURCES.iter().any(|other| extension == *other) => say!("reason.build-it"),
        (ErrorKind::NotFound, Some(hint)) => hint,
        _ => reason(error),
    };
    let program = escaped(&launch.words[0].to_string_lossy());
    say!("error.cannot-start", program = program).with_phrase("reason", why).into()
}

fn hint(launch: &Launch) -> Option<Sentence> {
    let path = Path::new(&launch.words[0]);
    let is_here = path.is_file() || path.with_extension(std::env::consts::EXE_EXTENSION).is_file();
    let word = escaped(&path.to_string_lossy());
    if is_here && path.components().count() == 1 {
        return Some(say!("reason.in-this-folder", path = Path::new(".").join(word).display()));
    }
    // A path with blanks has a folder in its first word.
    let is_command = word.split_once(' ').is_some_and(|(first, _)| {
        Path::new(first).components().count() == 1 || Path::new(first).is_file()
    });
    is_command.then(|| say!("reason.one-word", program = word))
}
