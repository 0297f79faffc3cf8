//! From a failure to its causes, by experiment: whatever is guessed or seen is tried on further mazes.

use std::time::{Duration, Instant};

use super::attempt::{Attempt, Failure};
use super::runner::{Runner, Stage};
use super::shrink::{after_empty_mazes, shrink};
use super::survey::Survey;
use crate::check::finding::{Finding, Topic};
use crate::check::guess::mistakes::Cause;
use crate::check::see::line::End;
use crate::check::see::pattern::{Pattern, patterns};
use crate::check::see::remark::Remark;
use crate::check::see::verdict::Case;
use crate::check::test::telling_mazes;
use crate::cli::error::Outcome;
use crate::words::{Sentence, say};
use crate::{Maze, Report};

/// A stop that follows only from a maze's number is tried with so many other mazes in its place.
const OTHER_LAST_MAZES: usize = 6;

/// One thing that is wrong with the program.
pub(super) struct Problem {
    pub heading: Sentence,
    pub finding: Option<Finding>,
    pub example: Attempt,
    /// False where no one maze of the example is to blame.
    pub has_culprit: bool,
}

impl Problem {
    fn plain(heading: Sentence, example: Attempt) -> Self {
        Self { heading, finding: None, example, has_culprit: true }
    }

    fn without_culprit(heading: Sentence, example: Attempt) -> Self {
        Self { has_culprit: false, ..Self::plain(heading, example) }
    }
}

/// `whole` has failed, after the cases in `passed`. No problem is found where it timed out only once.
pub(super) fn diagnose(
    runner: &Runner,
    whole: Attempt,
    passed: &[Case],
    seed: u32,
) -> Outcome<Vec<Problem>> {
    let first = runner.attempt(&whole.mazes[..1])?;
    if let Some(problem) = on_any_input(runner, &whole, &first)? {
        return Ok(vec![problem]);
    }
    if whole.exit.end == End::TimedOut && !first.has_stopped() {
        runner.expect_time(first.exit.time);
    }
    let mut survey = Survey { cases: passed.to_vec(), ..Survey::default() };
    survey.add(runner, &whole.mazes, Stage::Survey)?;

    let mut problems = Vec::new();
    if whole.has_stopped() && !survey.has_stop() {
        let work = survey.times.iter().map(|time| time.saturating_sub(first.exit.time)).sum();
        problems.extend(on_several_mazes(runner, &whole, &survey.cases, work)?);
    }
    let guessed = Report::on_cases(survey.cases.clone());
    if guessed.findings.iter().any(|finding| finding.topic != Topic::Layout) {
        survey.add(runner, &telling_mazes(&guessed, seed), Stage::Trial)?;
    }
    problems.extend(with_examples(runner, Report::on_cases(survey.cases))?);

    if problems.is_empty() && (survey.is_unsteady || whole.exit.end != End::TimedOut) {
        problems.push(on_the_ends(runner, &whole)?.unwrap_or_else(|| unsteady(whole)));
    }
    Ok(problems)
}

fn unsteady(example: Attempt) -> Problem {
    Problem { has_culprit: !example.has_stopped(), ..Problem::plain(say!("run.unsteady"), example) }
}

/// A failure that has nothing to do with the mazes.
fn on_any_input(runner: &Runner, whole: &Attempt, first: &Attempt) -> Outcome<Option<Problem>> {
    if first.has_stopped() && runner.attempt(&[])?.exit.end == first.exit.end {
        let is_crash = first.exit.end == End::Crashed;
        let heading = if is_crash { say!("run.always-crashes") } else { say!("run.always-hangs") };
        return Ok(Some(Problem::plain(heading, first.clone())));
    }
    let is_same = |other: &Attempt| !other.has_stopped() && other.exit.output == first.exit.output;
    if first.failure == Some(Failure::Wrong)
        && is_same(whole)
        && is_same(&runner.attempt(&whole.mazes[1..2])?)
    {
        let finding = Some(Finding::of_cause(Cause::IgnoresInput));
        return Ok(Some(Problem {
            finding,
            ..Problem::plain(say!("run.same-output"), first.clone())
        }));
    }
    Ok(None)
}

/// A fault before the first answer or after the last, which is no maze's.
fn on_the_ends(runner: &Runner, whole: &Attempt) -> Outcome<Option<Problem>> {
    let remark = |attempt: &Attempt| Remark::on_ends(&attempt.exit.output);
    let Some(seen) = remark(whole).filter(|_| !whole.has_stopped()) else { return Ok(None) };
    let again = runner.attempt(&whole.mazes)?;
    if remark(&again) != Some(seen) {
        return Ok(None);
    }
    let id: &str = seen.into();
    let example = shrink(runner, again, runner.end_of(Stage::Last), |_| true)?;
    Ok(Some(Problem::plain(say!("run.{id}"), example)))
}

/// The whole input stops the program, but no maze alone does. `work` is the time of all its parts.
fn on_several_mazes(
    runner: &Runner,
    whole: &Attempt,
    passed: &[Case],
    work: Duration,
) -> Outcome<Option<Problem>> {
    let again = runner.attempt(&whole.mazes)?;
    let is_hang = whole.exit.end == End::TimedOut;
    if again.exit.end != whole.exit.end {
        return Ok((!is_hang).then(|| unsteady(whole.clone())));
    }
    if is_hang && work > runner.limit / 2 {
        return Ok(Some(Problem::without_culprit(
            say!("run.slow", count = whole.mazes.len()),
            again,
        )));
    }
    let example = shrink(runner, again, runner.end_of(Stage::Last), |_| true)?;
    let last = example.mazes[example.mazes.len() - 1].clone();
    let stop = Case::unanswered(last, example.mazes.len(), Some(example.exit.end));
    let mut finding = Finding::of_cause(Cause::StateLeftOver);
    if let Some(patterns) = on_its_number(runner, &example, passed)? {
        (finding.explanations, finding.patterns) = (Vec::new(), patterns);
    }
    Ok(Some(Problem {
        heading: finding.heading(&[stop]),
        finding: Some(finding),
        example,
        has_culprit: true,
    }))
}

/// The example needs several mazes to fail. `None` where it matters what the earlier ones are, which
/// is a leak. Otherwise other mazes are put last, to see whether only their number matters.
fn on_its_number(
    runner: &Runner,
    example: &Attempt,
    cases: &[Case],
) -> Outcome<Option<Vec<Pattern>>> {
    let fails_with = |last: &Maze| -> Outcome<bool> {
        Ok(runner.attempt_briefly(&after_empty_mazes(&example.mazes, last))?.failure
            == example.failure)
    };
    let count = example.mazes.len();
    if !fails_with(&example.mazes[count - 1])? {
        return Ok(None);
    }
    let right: Vec<&Case> = cases.iter().filter(|case| case.is_accepted()).collect();
    let mut late = Vec::new();
    for case in right.iter().step_by(right.len().div_ceil(OTHER_LAST_MAZES).max(1)) {
        late.extend(
            fails_with(&case.maze)?.then(|| Case::unanswered(case.maze.clone(), count, None)),
        );
    }
    Ok(Some(patterns(&Vec::from_iter(&late), &right)))
}

/// Each finding with a small input that shows it, and nothing else.
fn with_examples(runner: &Runner, mut report: Report) -> Outcome<Vec<Problem>> {
    if report.cases.iter().any(|case| case.stop == Some(End::Exited)) {
        report.name_bare_stop();
    }
    let Report { cases, findings, .. } = report;
    let known = findings.first().and_then(|finding| finding.explanations.first()).cloned();
    let is_known = |case: &Case| known.as_ref().is_some_and(|known| known.prints(case));
    let mut problems = Vec::new();
    for (left, mut finding) in (1..=findings.len() as u32).rev().zip(findings) {
        if finding.topic == Topic::Stops {
            // Only the first hang has had the full time.
            finding.example = finding.places[0];
        }
        let case = &cases[finding.example];
        let Some(start) = reproduce(runner, &cases[..=finding.example])? else { continue };
        let now = Instant::now();
        let until = now + runner.end_of(Stage::Last).saturating_duration_since(now) / left;
        let is_alike = |attempt: &Attempt| {
            attempt.failing_case().is_some_and(|other| {
                attempt.has_stopped()
                    || (is_known(&other), other.is_missing()) == (is_known(case), case.is_missing())
            })
        };
        let example = shrink(runner, start, until, is_alike)?;
        // Swapped bounds read the squares of earlier mazes too.
        if example.mazes.len() > 1 && !case.is_right() && !finding.has_cause(Cause::SwappedBounds) {
            match on_its_number(runner, &example, &cases)? {
                Some(patterns) if case.stop.is_some() => finding.patterns = patterns,
                Some(_) => finding.rest_on_patterns(&cases),
                None if case.stop.is_some() => {}
                None => finding.blame(Cause::StateLeftOver),
            }
        }
        problems.push(Problem {
            heading: finding.heading(&cases),
            finding: Some(finding),
            example,
            has_culprit: true,
        });
    }
    Ok(problems)
}

/// The last of the cases alone if it fails alike, or else with those that the program read before it.
fn reproduce(runner: &Runner, cases: &[Case]) -> Outcome<Option<Attempt>> {
    let last = &cases[cases.len() - 1];
    for count in [1, last.number] {
        let read = &cases[cases.len().saturating_sub(count)..];
        let mazes: Vec<Maze> = read.iter().map(|case| case.maze.clone()).collect();
        let attempt = runner.attempt_briefly(&mazes)?;
        if attempt.failure == Some(Failure::on(last)) {
            return Ok(Some(attempt));
        }
    }
    Ok(None)
}
