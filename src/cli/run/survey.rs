//! Finds out what the program does on each maze. After a crash or a hang, it is started again on the remaining mazes.

use std::time::Duration;

use super::execution::Execution;
use super::runner::{Runner, Stage};
use crate::Maze;
use crate::check::{Case, End, Finding, Topic, mark_stop, reached};
use crate::cli::error::Result;
use crate::words::say;

/// The survey ends after this many crashes or hangs.
const MOST_STOPS: usize = 40;

/// A failure counts only if it is seen twice.
#[derive(Default)]
pub(super) struct Survey {
    pub cases: Vec<Case>,
    /// Whether some failure did not repeat.
    pub is_unsteady: bool,
    /// The time of each execution that finished.
    pub times: Vec<Duration>,
}

impl Survey {
    pub fn has_crash_or_hang(&self) -> bool {
        self.stops() > 0
    }

    fn stops(&self) -> usize {
        let is_stop = |case: &&Case| matches!(case.stop, Some(End::Crashed | End::TimedOut));
        self.cases.iter().filter(is_stop).count()
    }

    /// After a stop the program gets one maze, then two, then four, until it stops again. That finds
    /// the maze to blame even if the output was never flushed.
    pub fn add(&mut self, runner: &Runner, mut mazes: &[Maze], stage: Stage) -> Result<()> {
        runner.show(say!("progress.surveying"));
        let most_stops = self.stops() + MOST_STOPS;
        let mut length = if self.has_crash_or_hang() { 1 } else { mazes.len() };
        while !mazes.is_empty() && self.stops() < most_stops {
            let execution = runner.execute_briefly(&mazes[..length.min(mazes.len())])?;
            let given = execution.mazes.len();
            if execution.has_crashed_or_hung() && given > 1 {
                let sound: Vec<Case> = execution.cases_before_failure().collect();
                (mazes, length) = (&mazes[sound.len()..], 1);
                self.times.extend((!sound.is_empty()).then_some(execution.exit.time));
                self.cases.extend(sound);
            } else {
                (mazes, length) =
                    (&mazes[given..], if execution.has_crashed_or_hung() { 1 } else { 2 * given });
                self.add_if_repeated(runner, execution)?;
            }
            let has_failure = self.cases.iter().any(|case| !case.is_accepted());
            if runner.is_past(if has_failure { stage } else { Stage::Last } as u32) {
                break;
            }
        }
        Ok(())
    }

    fn add_if_repeated(&mut self, runner: &Runner, execution: Execution) -> Result<()> {
        let again = match execution.failure {
            None => execution.clone(),
            // The first hang gets the full time, to tell it from a maze that is only slow.
            _ if !self.cases.iter().any(|case| case.stop == Some(End::TimedOut)) => {
                runner.execute(&execution.mazes)?
            }
            _ => runner.execute_briefly(&execution.mazes)?,
        };
        if execution.exit.end == End::TimedOut && again.exit.end != End::TimedOut {
            runner.expect_time(again.exit.time, Duration::ZERO);
            return self.add_if_repeated(runner, again);
        }
        self.times.extend((!again.has_crashed_or_hung()).then_some(again.exit.time));
        for (one, other) in cases_of(&execution).into_iter().zip(cases_of(&again)) {
            let is_same = (&one.claim, one.verdict.id(), one.stop)
                == (&other.claim, other.verdict.id(), other.stop);
            if is_same || one.is_accepted() && other.is_accepted() {
                self.announce_if_new(runner, &one);
                self.cases.push(one);
            } else {
                self.is_unsteady = true;
            }
        }
        Ok(())
    }

    /// Announces the first failure of each kind. Its cause waits for the report, since experiments may refute it.
    fn announce_if_new(&self, runner: &Runner, case: &Case) {
        let Some(topic) = Topic::of(case) else { return };
        if self.cases.iter().all(|earlier| Topic::of(earlier) != Some(topic)) {
            runner.announce(match topic {
                Topic::Stop(_) => Finding::new(topic, None).heading(&case.maze.name),
                Topic::Wrong | Topic::Layout => say!("progress.wrong", name = &case.maze.name),
            });
        }
    }
}

/// The cases of an execution. One that crashed or timed out is passed here only if it had a single maze.
fn cases_of(execution: &Execution) -> Vec<Case> {
    if execution.has_crashed_or_hung() {
        return vec![Case::unanswered(execution.mazes[0].clone(), 1, Some(execution.exit.end))];
    }
    let mut cases: Vec<Case> = execution.cases().collect();
    mark_stop(&mut cases, End::Exited);
    reached(&cases).to_vec()
}
