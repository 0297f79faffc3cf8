//! `dice-maze run`: tests a program, finds where it fails, and shrinks that.

mod attempt;
mod process;
mod result;
mod shrink;

use std::ffi::OsString;
use std::io;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::check::{Cause, Diagnosis, End, Verdict};
use crate::generate::fresh::fresh_mazes;
use crate::{Maze, Report, TEST_PACK, read};
use attempt::{Attempt, Failure, input_of};
pub(super) use result::Tested;
use shrink::smaller_inputs;

pub(super) const BATCH: usize = 100;
const BATCHES: usize = 5;
/// After this long, no further batch is tried and nothing more is shrunk.
const PATIENCE: Duration = Duration::from_secs(16);
/// While a hang is hunted, a start gets this long, and five times what the first maze took.
const BRIEF: Duration = Duration::from_millis(250);

pub(super) fn test(command: &[OsString], limit: Duration, seed: u32) -> io::Result<Tested> {
    process::pass_on_interrupts().map_err(io::Error::other)?;
    let progress = ProgressBar::new_spinner();
    progress.enable_steady_tick(Duration::from_millis(100));
    let mut tester = Tester { command, limit, brief: limit, started: Instant::now(), progress };
    let tested = tester.test(seed);
    tester.progress.finish_and_clear();
    tested
}

struct Tester<'a> {
    command: &'a [OsString],
    limit: Duration,
    brief: Duration,
    started: Instant,
    progress: ProgressBar,
}

impl Tester<'_> {
    fn test(&mut self, seed: u32) -> io::Result<Tested> {
        let mut fresh = fresh_mazes(seed);
        let mut mazes = read(TEST_PACK).map_err(io::Error::other)?;
        let mut accepted = 0;
        for batch in 0..=BATCHES {
            self.progress.set_message(if batch == 0 {
                "Running the test pack"
            } else {
                "Running fresh mazes"
            });
            let attempt = self.attempt(&mazes, self.limit)?;
            if attempt.failure.is_some() {
                return self.investigate(attempt);
            }
            accepted += mazes.len();
            if batch > 0 && self.is_late() {
                break;
            }
            mazes = fresh.by_ref().take(BATCH).collect();
        }
        Ok(Tested::Accepted { mazes: accepted, seed })
    }

    fn is_late(&self) -> bool {
        self.started.elapsed() > PATIENCE
    }

    fn attempt(&self, mazes: &[Maze], limit: Duration) -> io::Result<Attempt> {
        Ok(Attempt::new(mazes.to_vec(), process::execute(self.command, input_of(mazes), limit)?))
    }

    fn investigate(&mut self, whole: Attempt) -> io::Result<Tested> {
        let (mut report, failing) = if whole.has_stopped() {
            self.find_stop(whole)?
        } else {
            (Report::new(whole.mazes.clone(), &whole.exit.output, End::Exited), whole)
        };
        let suspect = report.smallest_failure().unwrap_or(failing.mazes.len() - 1);
        let smallest = self.shrink(self.isolate(failing, suspect)?)?;
        let is_leak = smallest.mazes.len() > 1
            && smallest.failure != Some(Failure::Format)
            && smallest
                .cases()
                .all(|case| case.verdict != Verdict::Missing || smallest.has_stopped());
        // Proof by experiment outweighs a guess from where the output ends.
        if is_leak
            && !self.is_late()
            && report.diagnosis.causes().all(|cause| cause != Cause::SwappedBounds)
        {
            report.diagnosis.keep_only(Cause::StateLeftOver);
        }
        Ok(Tested::Failed { report: Box::new(report), smallest })
    }

    /// Runs ever shorter beginnings of the input, which sees through output that was never flushed.
    /// Gives the report up to the first maze that stops the program, and an attempt to shrink.
    fn find_stop(&mut self, whole: Attempt) -> io::Result<(Report, Attempt)> {
        self.progress.set_message("Finding where the program stops");
        let first = self.attempt(&whole.mazes[..1], self.limit)?;
        self.brief = self.limit.min(BRIEF + first.exit.time * 5);
        if first.has_stopped() {
            return Ok((
                Report::new(first.mazes.clone(), &first.exit.output, first.exit.end),
                first,
            ));
        }
        let mut finished = first;
        let mut stopped = whole.clone();
        while finished.mazes.len() + 1 < stopped.mazes.len() {
            let attempt = self.attempt(
                &whole.mazes[..finished.mazes.len().midpoint(stopped.mazes.len())],
                self.brief,
            )?;
            if attempt.has_stopped() {
                stopped = attempt;
            } else {
                finished = attempt;
            }
        }
        if stopped.mazes.len() < whole.mazes.len() && self.confirm(&stopped)?.is_none() {
            // It is slow throughout, and no one maze is to blame.
            let mut report = Report::new(whole.mazes.clone(), &whole.exit.output, whole.exit.end);
            report.diagnosis = Diagnosis::default();
            return Ok((report, whole));
        }
        let report = Report::new(stopped.mazes.clone(), &finished.exit.output, stopped.exit.end);
        Ok((report, if finished.failure == Some(Failure::Wrong) { finished } else { stopped }))
    }

    /// The suspect alone if it fails alike, or else with the mazes before it.
    fn isolate(&self, failing: Attempt, suspect: usize) -> io::Result<Vec<Attempt>> {
        let last = suspect.min(failing.mazes.len() - 1);
        for first in [last, 0].into_iter().filter(|first| last + 1 - first < failing.mazes.len()) {
            let attempt = self.attempt(&failing.mazes[first..=last], self.brief)?;
            if attempt.failure == failing.failure {
                return Ok(vec![failing, attempt]);
            }
        }
        Ok(vec![failing])
    }

    /// Each attempt in `history` fails alike, on less than the one before. The first had the full time.
    fn shrink(&self, mut history: Vec<Attempt>) -> io::Result<Attempt> {
        let isolated = history.len() - 1;
        let mut place = 0;
        let mut has_shrunk = false;
        while let Some(best) = history.last().filter(|_| !self.is_late()) {
            let squares: usize = best.mazes.iter().map(Maze::area).sum();
            self.progress.set_message(format!("Shrinking the failure: {squares} squares"));
            let Some(mazes) = smaller_inputs(&best.mazes).nth(place) else {
                if !std::mem::take(&mut has_shrunk) {
                    break;
                }
                place = 0;
                continue;
            };
            let attempt = self.attempt(&mazes, self.brief)?;
            if attempt.failure == best.failure {
                history.push(attempt);
                has_shrunk = true;
            } else {
                place += 1;
            }
        }
        let mut candidates =
            vec![history.len() - 1, isolated.midpoint(history.len() - 1), isolated];
        candidates.dedup();
        for candidate in candidates.into_iter().filter(|&candidate| candidate > 0) {
            if let Some(confirmed) = self.confirm(&history[candidate])? {
                return Ok(confirmed);
            }
        }
        Ok(history.swap_remove(0))
    }

    /// What timed out in a brief start counts only if it does so in the full time.
    fn confirm(&self, attempt: &Attempt) -> io::Result<Option<Attempt>> {
        if attempt.failure != Some(Failure::TimedOut) || self.brief == self.limit {
            return Ok(Some(attempt.clone()));
        }
        Ok(Some(self.attempt(&attempt.mazes, self.limit)?).filter(Attempt::has_stopped))
    }
}
