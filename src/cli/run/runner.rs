//! Starts one program again and again, and keeps an eye on the time.

use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::attempt::{Attempt, input_of};
use super::process::{Launch, execute};
use crate::Maze;
use crate::cli::error::{Error, Outcome, reason};
use crate::cli::shown::escaped;
use crate::words::{Language, Sentence, say};

/// Once a program is known to hang, a start gets only this long, plus a multiple of what a good start took.
const BRIEF: Duration = Duration::from_millis(250);
/// The default time limit. With a longer one, the deadlines in `Stage` grow in proportion.
const USUAL_LIMIT: Duration = Duration::from_secs(3);

/// The endings of sources that `run` cannot build.
const OTHER_SOURCES: [&str; 8] = ["cs", "d", "go", "hs", "kt", "pas", "rs", "swift"];

/// Each stage ends so many seconds after the first start, at the latest.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Survey = 9,
    Trial = 12,
    Last = 16,
}

#[derive(Clone)]
pub(super) struct Runner {
    launch: Launch,
    pub limit: Duration,
    brief: Cell<Duration>,
    started: Instant,
    progress: ProgressBar,
    language: Language,
}

impl Runner {
    pub fn new(launch: Launch, limit: Duration, progress: ProgressBar, language: Language) -> Self {
        Self { launch, limit, brief: limit.into(), started: Instant::now(), progress, language }
    }

    pub fn show(&self, activity: Sentence) {
        self.progress.set_message(activity.text(self.language));
    }

    pub fn end_of(&self, stage: Stage) -> Instant {
        let scale = self.limit.div_duration_f64(USUAL_LIMIT).max(1.0);
        self.started + Duration::from_secs(stage as u64).mul_f64(scale)
    }

    pub fn is_past(&self, stage: Stage) -> bool {
        Instant::now() > self.end_of(stage)
    }

    /// From now on, a brief start is taken to hang once it has taken far longer than this.
    pub fn expect_time(&self, time: Duration) {
        self.brief.set(self.limit.min(BRIEF + time * 5));
    }

    pub fn attempt(&self, mazes: &[Maze]) -> Outcome<Attempt> {
        self.attempt_within(mazes, self.limit)
    }

    pub fn attempt_briefly(&self, mazes: &[Maze]) -> Outcome<Attempt> {
        self.attempt_within(mazes, self.brief.get())
    }

    fn attempt_within(&self, mazes: &[Maze], limit: Duration) -> Outcome<Attempt> {
        let exit = execute(&self.launch, input_of(mazes), limit);
        let exit = exit.map_err(|error| cannot_start(&self.launch, &error, hint(&self.launch)))?;
        Ok(Attempt::new(mazes.to_vec(), exit))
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
