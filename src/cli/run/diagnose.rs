//! From a failure to its causes, by experiment: whatever is guessed is tried on further mazes.

use std::fs;
use std::time::{Duration, SystemTime};

use super::execution::{Execution, Failure};
use super::runner::{Runner, Stage};
use super::shrink::{after_empty_mazes, shrink};
use super::survey::Survey;
use super::transcript::Transcript;
use super::trial::trial_mazes;
use crate::Maze;
use crate::check::{self, Case, Cause, End, Finding, Remark, Topic, pattern};
use crate::cli::error::Result;
use crate::words::{Sentence, say};

/// If a failure seems to depend only on a maze's place in the input, we try this many other mazes there.
const OTHER_LAST_MAZES: usize = 6;
/// Systems stamp files by a coarse clock, which may be this far behind.
const FILE_CLOCK_LAG: Duration = Duration::from_millis(20);

/// One thing that is wrong with the program.
pub(super) struct Problem {
    pub heading: Sentence,
    pub example: Execution,
    pub finding: Option<Finding>,
    /// False if no single maze of the example causes the failure.
    pub has_culprit: bool,
    /// Whether the example's last maze gets a right answer without those before it.
    pub is_right_alone: bool,
}

impl Problem {
    fn new(heading: Sentence, example: Execution) -> Self {
        Self { heading, example, finding: None, has_culprit: true, is_right_alone: false }
    }

    pub fn drop_refuted_causes(&mut self) {
        let (Some(finding), Some(case)) = (&mut self.finding, self.example.failing_case()) else {
            return;
        };
        if let Some(trace) = Transcript::new(&self.example, &case).trace() {
            finding.drop_refuted(&case.maze, trace);
        }
    }
}

/// Diagnoses the failed execution `whole`. `passed` holds earlier right answers. Empty if a time-out does not repeat.
pub(super) fn diagnose(
    runner: &Runner,
    whole: &Execution,
    passed: &[Case],
    seed: u32,
) -> Result<Vec<Problem>> {
    let first = runner.execute(&whole.mazes[..1])?;
    if let Some(problem) = on_any_input(runner, whole, &first)? {
        return Ok(vec![problem]);
    }
    if !first.has_crashed_or_hung() {
        let finished = if whole.exit.end == End::TimedOut { &first } else { whole };
        runner.expect_time(finished.exit.time, first.exit.time);
    }
    let mut survey = Survey { cases: passed.to_vec(), ..Survey::default() };
    survey.add(runner, &whole.mazes, Stage::Survey)?;

    let mut problems = Vec::new();
    if whole.has_crashed_or_hung() && !survey.has_crash_or_hang() {
        problems.extend(on_several_mazes(runner, whole, &survey, &first)?);
    }
    if !survey.cases.iter().all(Case::is_right) {
        survey.add(runner, &trial_mazes(&survey.cases, seed), Stage::Trial)?;
    }
    problems.extend(with_examples(runner, &survey.cases)?);

    if problems.is_empty() && (survey.is_unsteady || whole.exit.end != End::TimedOut) {
        problems.push(on_the_ends(runner, whole)?.unwrap_or_else(|| unsteady(whole)));
    }
    Ok(problems)
}

fn unsteady(whole: &Execution) -> Problem {
    Problem {
        has_culprit: !whole.has_crashed_or_hung(),
        ..Problem::new(say!("run.unsteady"), whole.clone())
    }
}

/// A failure that has nothing to do with the mazes.
fn on_any_input(runner: &Runner, whole: &Execution, first: &Execution) -> Result<Option<Problem>> {
    if first.has_crashed_or_hung() && runner.execute(&[])?.exit.end == first.exit.end {
        let heading =
            if first.has_crashed() { say!("run.always-crashes") } else { say!("run.always-hangs") };
        return Ok(Some(Problem::new(heading, first.clone())));
    }
    let is_same =
        |other: &Execution| !other.has_crashed_or_hung() && other.exit.output == first.exit.output;
    let started = SystemTime::now();
    let ignores_input = first.failure == Some(Failure::Wrong)
        && is_same(whole)
        && is_same(&runner.execute(&[])?)
        && is_same(&runner.execute(&whole.mazes[1..2])?)
        // Many bugs print nothing at all, so an empty output counts only if the program wrote a file.
        && (!first.exit.output.is_empty() || has_written_here(started));
    Ok(ignores_input.then(|| Problem {
        finding: Some(Finding::new(Topic::Wrong, Some(Cause::IgnoresInput))),
        ..Problem::new(say!("run.same-output"), first.clone())
    }))
}

/// Whether a file in the program's folder has changed since then.
fn has_written_here(since: SystemTime) -> bool {
    let files = fs::read_dir(".").into_iter().flatten().flatten();
    let mut changes =
        files.filter_map(|file| file.metadata().ok().filter(|it| it.is_file())?.modified().ok());
    changes.any(|change| change + FILE_CLOCK_LAG >= since)
}

/// A fault before the first answer or after the last, which belongs to no maze.
fn on_the_ends(runner: &Runner, whole: &Execution) -> Result<Option<Problem>> {
    let remark = |execution: &Execution| Remark::on_ends(&execution.exit.output);
    let Some(seen) = remark(whole).filter(|_| !whole.has_crashed_or_hung()) else {
        return Ok(None);
    };
    let again = runner.execute(&whole.mazes)?;
    if remark(&again) != Some(seen) {
        return Ok(None);
    }
    let id: &str = seen.into();
    Ok(Some(Problem::new(say!("run.{id}"), shrink(runner, again, 1)?)))
}

/// The whole input stops the program, but no maze alone does. `first` tells how long starting takes.
fn on_several_mazes(
    runner: &Runner,
    whole: &Execution,
    survey: &Survey,
    first: &Execution,
) -> Result<Option<Problem>> {
    let again = runner.execute(&whole.mazes)?;
    let is_hang = whole.exit.end == End::TimedOut;
    if again.exit.end != whole.exit.end {
        return Ok((!is_hang).then(|| unsteady(whole)));
    }
    let work = survey.times.iter().map(|time| time.saturating_sub(first.exit.time));
    if is_hang && runner.limit / 2 < work.sum() {
        let heading = say!("run.slow", count = whole.mazes.len());
        return Ok(Some(Problem { has_culprit: false, ..Problem::new(heading, again) }));
    }
    let example = shrink(runner, again, 1)?;
    problem(runner, Finding::new(Topic::Stop(whole.exit.end), None), example, &survey.cases)
        .map(Some)
}

/// Each finding with a small input that shows it.
fn with_examples(runner: &Runner, cases: &[Case]) -> Result<Vec<Problem>> {
    let findings = check::diagnose(cases);
    let mut problems = Vec::new();
    for (left, finding) in (1..=findings.len() as u32).rev().zip(findings) {
        let Some(start) = reproduce(runner, &cases[..=finding.example])? else { continue };
        problems.push(problem(runner, finding, shrink(runner, start, left)?, cases)?);
    }
    Ok(problems)
}

/// Runs the last case alone, then after the cases before it. Returns the first execution that fails in the same way.
fn reproduce(runner: &Runner, cases: &[Case]) -> Result<Option<Execution>> {
    let last = &cases[cases.len() - 1];
    for count in [1, last.number] {
        let read = &cases[cases.len().saturating_sub(count)..];
        let mazes: Vec<Maze> = read.iter().map(|case| case.maze.clone()).collect();
        let execution = runner.execute_briefly(&mazes)?;
        if execution.failure == Some(Failure::on(last)) {
            return Ok(Some(execution));
        }
    }
    Ok(None)
}

/// If the example needs several mazes, finds out why: the earlier ones leave data behind, or their count matters.
fn problem(
    runner: &Runner,
    mut finding: Finding,
    example: Execution,
    cases: &[Case],
) -> Result<Problem> {
    let (last, before) = example.mazes.split_last().expect("an example has a maze");
    let heading = finding.heading(&last.name);
    let is_right_alone = !before.is_empty()
        && finding.topic != Topic::Layout
        && runner.execute(std::slice::from_ref(last))?.failure.is_none();
    let fails_late = |maze: &Maze| -> Result<bool> {
        Ok(runner.execute_briefly(&after_empty_mazes(before, maze))?.failure == example.failure)
    };
    // A program that ends early needs an earlier maze to fail too, and leftovers are not to blame for that.
    let is_explained = finding.has_cause(Cause::StoppedEarly);
    if is_right_alone && before.len() > 1 && fails_late(last)? {
        let right: Vec<&Case> = cases.iter().filter(|case| case.is_accepted()).collect();
        let mut late = Vec::new();
        for Case { maze, .. } in right.iter().step_by(right.len() / OTHER_LAST_MAZES + 1) {
            late.extend(
                fails_late(maze)?.then(|| Case::unanswered(maze.clone(), before.len() + 1, None)),
            );
        }
        finding.keep_causes(|cause| cause == Cause::StoppedEarly);
        finding.pattern = pattern(&Vec::from_iter(&late), &right);
    } else if is_right_alone && !is_explained {
        finding = Finding::new(finding.topic, Some(Cause::StateLeftOver));
    } else if !is_right_alone {
        finding.keep_causes(|cause| cause != Cause::StateLeftOver);
    }
    Ok(Problem { finding: Some(finding), is_right_alone, ..Problem::new(heading, example) })
}
