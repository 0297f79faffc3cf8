//! `dice-maze run`: tests a program, and finds out by experiment why it fails.

mod attempt;
mod diagnose;
mod process;
mod result;
mod runner;
mod shrink;
mod source;
mod survey;

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use diagnose::diagnose;
use indicatif::{ProgressBar, ProgressFinish};
use result::Tested;
use runner::{Runner, Stage};
use source::Program;
pub(super) use source::is_source;

use super::error::Outcome;
use crate::check::see::verdict::Case;
use crate::generate::fresh::fresh_mazes;
use crate::words::{Language, say};
use crate::{Maze, TEST_PACK, read};

pub(super) const BATCH: usize = 100;
const BATCHES: usize = 5;

pub(super) fn test(
    words: &[OsString],
    limit: Duration,
    seed: u32,
    language: Language,
) -> Outcome<Tested> {
    process::pass_on_interrupts().map_err(io::Error::other)?;
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(100));
    progress.set_message(say!("progress.building").text(language));
    let program = Program::build(words)?;
    let runner_of = |launch| Runner::new(launch, limit, progress.clone(), language);
    let plain = runner_of(program.launch.clone());
    let checking = program.checking.clone().map(runner_of);

    let mut tested = Tested::new(seed, &program);
    let mut passed: Vec<Case> = Vec::new();
    let mut fresh = fresh_mazes(seed);
    let batches = (0..BATCHES).map(|_| fresh.by_ref().take(BATCH).collect::<Vec<Maze>>());
    for mazes in std::iter::once(read(TEST_PACK)?).chain(batches) {
        plain.show(say!("progress.testing", count = mazes.len()));
        // The checking build runs beside the plain one, so that a hang is waited for once.
        let (attempt, checked) = std::thread::scope(|scope| {
            let checked = checking.clone().map(|runner| {
                let mazes = &mazes;
                scope.spawn(move || runner.attempt(mazes))
            });
            (plain.attempt(&mazes), checked.map(|thread| thread.join().expect("it does not panic")))
        });
        let (attempt, checked) = (attempt?, checked.transpose()?);
        let overrun =
            checked.filter(|checked| program.locate(checked).is_some_and(|at| at.is_overrun));

        // After an overrun the plain build may print anything, so only the checking one is believed.
        if let (Some(checking), Some(overrun)) = (&checking, overrun)
            && tested.problems.is_empty()
        {
            tested.problems = diagnose(checking, overrun, &passed, seed)?;
        }
        if attempt.failure.is_some() {
            if tested.problems.is_empty() {
                tested.problems = diagnose(&plain, attempt.clone(), &passed, seed)?;
            }
            if !tested.problems.is_empty() {
                tested.is_accepted = false;
                break;
            }
            tested.notes.push(say!("run.slow-once"));
        }
        tested.mazes += mazes.len();
        if passed.is_empty() {
            passed.extend(attempt.cases().filter(Case::is_accepted));
        }
        if tested.mazes > mazes.len() && plain.is_past(Stage::Last) {
            break;
        }
    }

    let crash = tested.problems.iter().position(|problem| problem.example.has_crashed());
    if let Some(place) = crash {
        tested.problems[..=place].rotate_right(1);
        let example = &tested.problems[0].example;
        tested.at = match &checking {
            Some(checking) => program.locate(&checking.attempt(&example.mazes)?),
            None => program.locate(example),
        };
    }
    Ok(tested)
}
