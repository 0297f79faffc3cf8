use std::fmt;

use serde::{Serialize, Serializer};

use super::guess::diagnosis::{Diagnosis, Explanation, diagnose};
use super::guess::mistakes::Cause;
use super::guess::table::WrongRoll;
use super::see::answer::read_output;
use super::see::line::End;
use super::see::remark::{Remark, belongs_to};
use super::see::verdict::{Case, Verdict};
use crate::Maze;

/// The smallest failing maze is printed if it has no more squares than this.
const LARGEST_SHOWN: usize = 100;

const FIX_THE_SHARED: &str = "Fix the one that they share, and test again.";

/// The result of [`check()`](crate::check()). It prints and serializes as `dice-maze check` does.
pub struct Report {
    pub(crate) cases: Vec<Case>,
    pub(crate) diagnosis: Diagnosis,
    pub(crate) remark: Option<Remark>,
}

impl Report {
    pub(crate) fn new(mazes: Vec<Maze>, answer: &str, end: End) -> Self {
        let output = read_output(&mazes, answer);
        let foreign = Remark::on_names(&output);
        let told_end = output.end;
        let has_no_names = output.named == 0;
        let cases: Vec<Case> = mazes
            .into_iter()
            .zip(output.answers)
            .map(|(maze, answer)| Case::new(maze, answer))
            .collect();
        let is_unanswered =
            has_no_names && cases.iter().all(|case| case.verdict == Verdict::Missing);
        let crash = (told_end == End::Crashed).then_some(Remark::Crashed);
        let (diagnosis, remark) = match foreign.filter(|_| !belongs_to(&cases)) {
            Some(remark) => (Diagnosis::default(), Some(remark)),
            None if is_unanswered && (told_end != End::Unknown || answer.trim().is_empty()) => {
                (Diagnosis::of(Cause::NoOutput), crash)
            }
            None if is_unanswered => (Diagnosis::default(), Some(Remark::Unreadable)),
            None if told_end != End::Unknown => (diagnose(&cases, told_end), crash),
            None => (
                diagnose(&cases, end),
                Remark::on_ends(answer).filter(|_| cases.iter().all(Case::is_right)),
            ),
        };
        Self { cases, diagnosis, remark }
    }

    /// Whether the judge would accept every answer.
    pub fn is_accepted(&self) -> bool {
        self.cases.iter().all(|case| case.verdict == Verdict::Accepted)
    }

    /// The verdict on each maze, such as `"accepted"` or `"illegal"`.
    pub fn verdicts(&self) -> impl Iterator<Item = &'static str> {
        self.cases.iter().map(|case| case.verdict.id())
    }

    /// The known mistakes that the output is consistent with, such as `"mirrored-die"`.
    pub fn causes(&self) -> impl Iterator<Item = &'static str> {
        self.diagnosis.causes().map(Cause::id)
    }

    /// The place of the case to look at first: the smallest maze with a wrong walk, or else the
    /// first without an answer, or else the smallest with a wrong layout.
    pub(crate) fn smallest_failure(&self) -> Option<usize> {
        let failures = (0..).zip(&self.cases).filter(|(_, case)| case.verdict != Verdict::Accepted);
        let rank = |(_, case): &(usize, &Case)| match case.verdict {
            Verdict::Missing => (1, 0),
            Verdict::Format { .. } => (2, case.maze.area()),
            _ => (0, case.maze.area()),
        };
        failures.min_by_key(rank).map(|(place, _)| place)
    }

    /// Present with the cause `die-table`.
    pub(crate) fn rolls(&self) -> Option<&[WrongRoll]> {
        Some(&self.diagnosis.wrong_rolls[..]).filter(|rolls| !rolls.is_empty())
    }

    /// The causes with their fixes. `decider` is the test that tells several apart.
    pub(crate) fn write_causes(&self, out: &mut impl fmt::Write, decider: &str) -> fmt::Result {
        for explanations in &self.diagnosis.findings {
            if explanations.len() > 1 {
                let decider =
                    if Explanation::share_a_cause(explanations) { FIX_THE_SHARED } else { decider };
                writeln!(out, "Several mistakes fit this output. {decider}")?;
            }
            for explanation in explanations {
                for (place, cause) in explanation.causes.iter().enumerate() {
                    let lead = if place == 0 { "Consistent with" } else { "  together with" };
                    writeln!(out, "{lead} {}. {}", cause.id(), cause.mistake().fix)?;
                    if *cause == Cause::DieTable {
                        self.write_rolls(out)?;
                    }
                }
            }
        }
        if self.diagnosis.is_cut_short {
            writeln!(out, "The input is too large to try every known mistake on it.")?;
        }
        Ok(())
    }

    fn write_rolls(&self, out: &mut impl fmt::Write) -> fmt::Result {
        if self.diagnosis.swaps_up_and_down() {
            return writeln!(
                out,
                "  Up and down are swapped: a roll up brings the front face on top."
            );
        }
        self.diagnosis.wrong_rolls.iter().try_for_each(|roll| writeln!(out, "  {roll}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.cases.iter().try_for_each(|case| writeln!(out, "{case}"))?;
        let accepted = self.cases.iter().filter(|case| case.verdict == Verdict::Accepted).count();
        writeln!(out, "\n{accepted} of {} accepted.", self.cases.len())?;
        self.remark.iter().try_for_each(|remark| writeln!(out, "{remark}"))?;
        self.write_causes(
            out,
            "The test pack, `dice-maze tests`, tells them apart; so does `dice-maze run`.",
        )?;
        if self
            .diagnosis
            .causes()
            .any(|cause| matches!(cause, Cause::StoppedEarly | Cause::NoOutput))
        {
            writeln!(
                out,
                "A crash or a hang loses what is not flushed. Flush after each maze, or use `dice-maze run`."
            )?;
        }
        let smallest = self.smallest_failure().map(|place| &self.cases[place]);
        let is_unexplained = self.diagnosis.findings.is_empty()
            && self.remark.is_none()
            && !self.diagnosis.is_cut_short;
        if let Some(case) = smallest.filter(|case| is_unexplained && !case.is_right()) {
            writeln!(
                out,
                "No known mistake gives this output. Start with the smallest maze that fails:\n"
            )?;
            if case.maze.area() <= LARGEST_SHOWN {
                writeln!(out, "{}", case.maze)?;
            }
            writeln!(out, "{case}")?;
        }
        Ok(())
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Summary<'a> {
            mazes: Vec<Line<'a>>,
            causes: Vec<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            rolls: Option<&'a [WrongRoll]>,
        }
        #[derive(Serialize)]
        struct Line<'a> {
            name: &'a str,
            verdict: &'a str,
            #[serde(skip_serializing_if = "Option::is_none")]
            roll: Option<usize>,
        }
        let mazes = self.cases.iter().map(|Case { maze, verdict, .. }| Line {
            name: &maze.name,
            verdict: verdict.id(),
            roll: if let Verdict::Illegal { roll, .. } = verdict { Some(*roll) } else { None },
        });
        Summary { mazes: mazes.collect(), causes: self.causes().collect(), rolls: self.rolls() }
            .serialize(serializer)
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Report")
            .field("verdicts", &self.verdicts().collect::<Vec<_>>())
            .field("causes", &self.causes().collect::<Vec<_>>())
            .finish()
    }
}
