//! `dice-maze run`: tests a program, and finds out by experiment why it fails.

mod diagnose;
mod execution;
mod process;
mod result;
mod runner;
mod shrink;
mod signals;
mod source;
mod survey;
mod transcript;
mod trial;
mod usage;

use std::ffi::OsString;
use std::time::Duration;

use diagnose::{Problem, diagnose};
use execution::{Execution, Failure};
use indicatif::{ProgressBar, ProgressFinish};
use process::{Launch, Limits};
use result::Tested;
use runner::Runner;
use source::Program;
pub(super) use source::is_source;

use super::error::Result;
use crate::check::Case;
use crate::generate::fresh::fresh_mazes;
use crate::words::{Language, say};
use crate::{Maze, TEST_PACK, read};

pub(super) const BATCH: usize = 100;
const BATCHES: usize = 5;

pub(super) fn test(
    words: &[OsString],
    time_limit: Duration,
    memory_limit: u32,
    seed: u32,
    language: Language,
) -> Result<Tested> {
    signals::listen()?;
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(100));
    progress.set_message(say!("progress.building").text(language));
    let program = Program::build(words, memory_limit)?;
    let limits = Limits::new(memory_limit);
    let runner_of = |launch: &Launch, limits| {
        let launch = Launch { limits: Some(limits), ..launch.clone() };
        Runner::new(launch, time_limit, progress.clone(), language)
    };
    let mut plain = runner_of(&program.launch, limits);
    let mut checking = program.checking.as_ref().map(|launch| runner_of(launch, limits));
    let without_lines = program.checking_without_lines().map(|launch| runner_of(&launch, limits));

    let mut tested =
        Tested { is_accepted: true, mazes: 0, seed, problems: vec![], at: None, program };
    let mut passed: Vec<Case> = Vec::new();
    let mut fresh = fresh_mazes(seed);
    let batches = (0..BATCHES).map(|_| fresh.by_ref().take(BATCH).collect::<Vec<Maze>>());
    for mazes in std::iter::once(read(TEST_PACK)?).chain(batches) {
        plain.show(say!("progress.testing", count = mazes.len()));
        // Both builds run at the same time, so that a hang costs the time limit only once.
        let (execution, checked) = std::thread::scope(|scope| {
            let mazes = &mazes;
            let checked = checking.clone().map(|it| scope.spawn(move || it.execute(mazes).ok()));
            (plain.execute(mazes), checked.and_then(|thread| thread.join().ok()?))
        });
        let mut execution = execution?;
        if !tested.program.is_built() {
            let unlimited = runner_of(&tested.program.launch, limits.without_file_limit());
            if needs_large_file(&execution, &plain, &unlimited)? {
                plain = unlimited;
                execution = plain.execute(&mazes)?;
            }
        }
        let at = checked.as_ref().and_then(|checked| tested.program.locate(checked));
        let has_checked = at.is_some()
            || checked
                .as_ref()
                .is_some_and(|it| !it.has_crashed_or_hung() || it.failure == execution.failure);
        if !has_checked && tested.problems.is_empty() && checking.take().is_some() {
            let is_overrun = checked.as_ref().is_some_and(|it| source::leaves_container(&it.exit));
            let note =
                if is_overrun { say!("run.overrun-somewhere") } else { say!("run.unchecked") };
            tested.program.notes.push(note);
        }
        // After an overrun the plain build may print anything, so only the checking one is believed.
        if let Some(runner) = &without_lines
            && at.is_some_and(|at| at.is_overrun)
            && tested.problems.is_empty()
        {
            tested.problems = diagnose(runner, &runner.execute(&mazes)?, &passed, seed)?;
        }
        if let Some(failure) = execution.failure {
            let is_confirmed = if tested.problems.is_empty() {
                tested.problems = diagnose(&plain, &execution, &passed, seed)?;
                !tested.problems.is_empty()
            } else {
                failure != Failure::TimedOut
                    || tested.problems.iter().any(|it| it.example.failure == Some(failure))
                    || plain.execute(&mazes)?.failure.is_some()
            };
            if is_confirmed {
                tested.reject(&execution, memory_limit);
                break;
            }
            tested.program.notes.push(say!("run.slow-once"));
        }
        tested.mazes += mazes.len();
        if passed.is_empty() {
            passed.extend(execution.cases().filter(Case::is_accepted));
        }
        if tested.mazes > mazes.len() && plain.is_out_of_time() {
            break;
        }
    }

    tested.problems.iter_mut().for_each(Problem::drop_refuted_causes);
    let crash = tested.problems.iter().position(|problem| problem.example.has_crashed());
    if let Some(place) = crash {
        tested.problems[..=place].rotate_right(1);
        let example = &tested.problems[0].example;
        tested.at = match &checking {
            Some(checking) => tested.program.locate(&checking.execute(&example.mazes)?),
            None => tested.program.locate(example),
        };
    }
    if without_lines.iter().chain([&plain]).any(|runner| runner.is_cut_short.get()) {
        tested.program.notes.push(say!("run.cut-short"));
    }
    Ok(tested)
}

/// .NET maps a huge file as it starts, so our own limit on files kills it even on an empty input.
fn needs_large_file(first: &Execution, limited: &Runner, unlimited: &Runner) -> Result<bool> {
    Ok(first.has_crashed()
        && limited.execute(&[])?.has_crashed()
        && !unlimited.execute(&[])?.has_crashed())
}
