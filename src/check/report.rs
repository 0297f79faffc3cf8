use std::fmt;

use serde::{Serialize, Serializer};

use super::causes::guess;
use super::causes::mistakes::Cause;

use super::debug_lines::{ChosenReading, Trace, Traces};
use super::finding::{Finding, FindingsJson, findings};
use super::output::ending::Message;

use super::output::remark::Remark;
use super::output::verdict::{Case, Verdict};
use super::output::{JudgedOutput, reached};
use super::pack::{pack_mazes, purpose};
use crate::text::whole_lines;
use crate::words::{Sentence, say};
use crate::{MAX_TEXT_BYTES, Maze};

/// The result of [`check()`](crate::check()). It prints and serializes as `dice-maze check` does.
pub struct Report {
    pub(crate) cases: Vec<Case>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) remark: Option<Remark>,
    /// False if the text is not an output for these mazes. Its verdicts are then not shown.
    pub(crate) is_evidence: bool,
    /// Whether the mazes are those of the test pack.
    pub(crate) is_pack: bool,
    pub(crate) traces: Traces,
    /// The error message in the output.
    message: Option<Message>,
    /// Whether the input was too large to try every mistake on it.
    is_cut_short: bool,
    /// Whether the output was too long to read to its end.
    is_too_long: bool,
}

impl Report {
    pub(crate) fn new(mazes: Vec<Maze>, answer: &str, chosen: Option<ChosenReading>) -> Self {
        let is_pack = pack_mazes().eq(mazes.iter().cloned());
        let is_too_long = answer.len() > MAX_TEXT_BYTES;
        let fitting = || (0..=MAX_TEXT_BYTES).rev().find_map(|end| answer.get(..end));
        let answer = if is_too_long { fitting().map_or("", whole_lines) } else { answer };
        let JudgedOutput { cases, traces, remark, is_evidence, message } =
            JudgedOutput::new(mazes, answer, chosen);
        let reached = if is_evidence { reached(&cases) } else { &[] };
        // A wrong debug line is proof. Guessed causes are added to it only if the input is the test pack.
        let (guesses, is_cut_short) =
            guess(if traces.has_fault() && !is_pack { &[] } else { reached });
        let mut findings = findings(reached, guesses);
        // A program that prints debug lines does print something.
        for finding in findings.iter_mut().filter(|_| traces.has_search()) {
            finding.keep_causes(|cause| cause != Cause::NoOutput);
        }
        for (index, case) in cases.iter().enumerate().filter(|_| !traces.is_out_of_order) {
            let Some(trace) = traces.of(index) else { continue };
            findings.iter_mut().for_each(|finding| finding.drop_refuted(&case.maze, trace));
        }
        Self {
            cases,
            findings,
            remark,
            is_evidence,
            is_pack,
            traces,
            message,
            is_cut_short,
            is_too_long,
        }
    }

    /// Whether every answer is right and laid out as the judge demands, and the output tells of no crash.
    pub fn is_accepted(&self) -> bool {
        self.cases.iter().all(Case::is_accepted)
            && !matches!(self.remark, Some(Remark::CrashedAtEnd | Remark::HungAtEnd))
    }

    /// The verdict on each maze, such as `"accepted"` or `"illegal"`.
    pub fn verdicts(&self) -> impl Iterator<Item = &'static str> {
        self.cases.iter().map(|case| case.verdict.id())
    }

    /// The known mistakes that the output is consistent with, such as `"mirrored-die"`.
    pub fn causes(&self) -> impl Iterator<Item = &'static str> {
        FindingsJson::new(&self.findings).causes.into_iter()
    }

    /// The paragraphs that stand before a finding's causes.
    pub(crate) fn paragraphs(&self, finding: &Finding) -> Vec<Vec<Sentence>> {
        let Case { maze, stop, .. } = &self.cases[finding.example];
        // A student who brings one maze of the pack has run the pack already.
        let has_run_pack =
            self.is_pack || self.cases.len() == 1 && pack_mazes().any(|it| it == *maze);
        let next_step = if has_run_pack { say!("several.run") } else { say!("several.pack") };
        let trace = self.traces.of(finding.example);
        let mut paragraphs =
            Vec::from_iter(finding.adds_to(trace).then(|| finding.note(next_step)));
        if stop.is_some() && !trace.is_some_and(Trace::has_fault) {
            // What the maze is built to expose is misleading if the output was cut off, since the program
            // stopped on a later one. It is also left out if there is an error message.
            let is_telling = self.remark != Some(Remark::NotFlushed) && self.message.is_none();
            let purpose =
                purpose(maze).filter(|_| is_telling && !finding.has_cause(Cause::NoOutput));
            paragraphs.extend([Vec::from_iter(purpose), vec![say!("flush")]]);
        }
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs
    }

    pub(crate) fn score(&self) -> Sentence {
        let accepted = self.cases.iter().filter(|case| case.is_accepted()).count();
        say!("score", accepted = accepted, total = self.cases.len())
    }

    /// Notes about the output as a whole.
    pub(crate) fn notes(&self) -> Vec<Sentence> {
        let outlook = if self.is_pack { say!("pack-is-right") } else { say!("try-the-pack") };
        let notes = [
            self.remark.map(Remark::sentence),
            self.message.as_ref().map(|message| say!("crashed-with", words = &message.words)),
            self.message
                .as_ref()
                .and_then(|it| Some(say!("crashed-at", place = it.place.as_ref()?))),
            self.traces.is_out_of_order.then(|| say!("trace.out-of-order")),
            self.is_too_long.then(|| say!("too-long", limit = MAX_TEXT_BYTES >> 20)),
            self.is_cut_short.then(|| say!("too-large")),
            self.is_accepted().then_some(outlook),
        ];
        notes.into_iter().flatten().collect()
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            mazes: Vec<Line<'a>>,
            #[serde(flatten)]
            findings: FindingsJson,
        }
        #[derive(Serialize)]
        struct Line<'a> {
            name: &'a str,
            #[serde(flatten)]
            verdict: &'a Verdict,
            #[serde(skip_serializing_if = "Option::is_none")]
            trace: Option<&'a Trace>,
        }
        let mazes = self.cases.iter().enumerate().map(|(index, case)| Line {
            name: &case.maze.name,
            verdict: &case.verdict,
            trace: self.traces.of(index),
        });
        Json { mazes: mazes.collect(), findings: FindingsJson::new(&self.findings) }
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
