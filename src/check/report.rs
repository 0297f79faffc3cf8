use std::fmt;

use serde::{Serialize, Serializer};

use super::TEST_PACK;
use super::finding::{Decider, Finding, Topic, causes, findings, patterns_of, rolls};
use super::guess::explanation::Explanation;
use super::guess::mistakes::Cause;
use super::guess::table::WrongRoll;
use super::see::Seen;
use super::see::pattern::Pattern;
use super::see::remark::Remark;
use super::see::verdict::{Case, Verdict};
use crate::Maze;
use crate::text::read::entries;
use crate::words::{Sentence, say};

/// The result of [`check()`](crate::check()). It prints and serializes as `dice-maze check` does.
pub struct Report {
    pub(crate) cases: Vec<Case>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) remark: Option<Remark>,
    /// False where the text is no output for these mazes. Its verdicts are then not put in words.
    pub(crate) is_evidence: bool,
    /// Whether the input was too large to try every mistake on it.
    is_cut_short: bool,
}

impl Report {
    /// On an output that a student brings.
    pub(crate) fn new(mazes: Vec<Maze>, answer: &str) -> Self {
        let Seen { cases, remark, is_evidence } = Seen::new(mazes, answer);
        if !is_evidence {
            return Self { cases, findings: Vec::new(), remark, is_evidence, is_cut_short: false };
        }
        let mut report = Self { remark, ..Self::on_cases(cases) };
        report.name_bare_stop();
        report
    }

    /// On cases that may come from several runs.
    pub(crate) fn on_cases(cases: Vec<Case>) -> Self {
        let (findings, is_cut_short) = findings(&cases);
        Self { cases, findings, remark: None, is_evidence: true, is_cut_short }
    }

    /// Where an output ends too soon and nothing says why, that much is still known.
    pub(crate) fn name_bare_stop(&mut self) {
        let is_silent = self.cases.iter().all(Case::is_missing);
        for finding in self.findings.iter_mut().filter(|finding| finding.topic == Topic::Stops) {
            if is_silent {
                finding.blame(Cause::NoOutput);
            } else if finding.explanations.is_empty() {
                finding.explanations.push(Explanation::by_sign(Cause::StoppedEarly));
            }
        }
    }

    /// Whether every answer is right, and laid out as the judge demands.
    pub fn is_accepted(&self) -> bool {
        self.cases.iter().all(Case::is_accepted)
    }

    /// The verdict on each maze, such as `"accepted"` or `"illegal"`.
    pub fn verdicts(&self) -> impl Iterator<Item = &'static str> {
        self.cases.iter().map(|case| case.verdict.id())
    }

    /// The known mistakes that the output is consistent with, such as `"mirrored-die"`.
    pub fn causes(&self) -> impl Iterator<Item = &'static str> {
        causes(&self.findings).into_iter()
    }

    /// The next test to take, where this one leaves a doubt.
    pub(crate) fn decider(&self) -> Decider {
        let pack = entries(TEST_PACK).map(|entry| entry.maze);
        if pack.eq(self.cases.iter().map(|case| case.maze.clone())) {
            Decider::Run
        } else {
            Decider::Pack
        }
    }

    pub(crate) fn score(&self) -> Sentence {
        let accepted = self.cases.iter().filter(|case| case.is_accepted()).count();
        say!("score", accepted = accepted, total = self.cases.len())
    }

    /// What is said of the output as a whole.
    pub(crate) fn notes(&self) -> Vec<Sentence> {
        let is_clean = self.is_accepted() && self.remark != Some(Remark::CrashedAtEnd);
        let outlook = match self.decider() {
            Decider::Pack => say!("try-the-pack"),
            _ => say!("pack-is-right"),
        };
        let has_stop = self.findings.iter().any(|finding| {
            finding.has_cause(Cause::StoppedEarly) || finding.has_cause(Cause::NoOutput)
        });
        let notes = [
            self.remark.map(Remark::sentence),
            self.is_cut_short.then(|| say!("too-large")),
            has_stop.then(|| say!("flush")),
            is_clean.then_some(outlook),
        ];
        notes.into_iter().flatten().collect()
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Summary<'a> {
            mazes: Vec<Line<'a>>,
            causes: Vec<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            rolls: Option<Vec<WrongRoll>>,
            patterns: Vec<Pattern>,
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
        let summary = Summary {
            mazes: mazes.collect(),
            causes: causes(&self.findings),
            rolls: rolls(&self.findings),
            patterns: patterns_of(&self.findings),
        };
        summary.serialize(serializer)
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
