use std::fmt;

use serde::{Serialize, Serializer};

use super::finding::{Finding, causes, findings, patterns, rolls};
use super::guess::guess;
use super::guess::mistakes::Cause;
use super::guess::table::WrongRoll;
use super::pack::{pack_mazes, purpose};
use super::see::pattern::Pattern;
use super::see::remark::Remark;
use super::see::verdict::{Case, Verdict};
use super::see::{Seen, reached};
use crate::Maze;
use crate::words::{Sentence, say};

/// The result of [`check()`](crate::check()). It prints and serializes as `dice-maze check` does.
pub struct Report {
    pub(crate) cases: Vec<Case>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) remark: Option<Remark>,
    /// False where the text is no output for these mazes. Its verdicts are then not put in words.
    pub(crate) is_evidence: bool,
    /// Whether the mazes are those of the test pack.
    pub(crate) is_pack: bool,
    /// Where a traceback in the output says that the program crashed.
    crashed_at: Option<String>,
    /// Whether the input was too large to try every mistake on it.
    is_cut_short: bool,
}

impl Report {
    pub(crate) fn new(mazes: Vec<Maze>, answer: &str) -> Self {
        let is_pack = pack_mazes().eq(mazes.iter().cloned());
        let Seen { cases, remark, is_evidence, crashed_at } = Seen::new(mazes, answer);
        let reached = if is_evidence { reached(&cases) } else { &[] };
        let (guesses, is_cut_short) = guess(reached);
        let findings = findings(reached, guesses);
        Self { cases, findings, remark, is_evidence, is_pack, crashed_at, is_cut_short }
    }

    /// Whether every answer is right and laid out as the judge demands, and the output tells of no crash.
    pub fn is_accepted(&self) -> bool {
        self.cases.iter().all(Case::is_accepted) && self.remark != Some(Remark::CrashedAtEnd)
    }

    /// The verdict on each maze, such as `"accepted"` or `"illegal"`.
    pub fn verdicts(&self) -> impl Iterator<Item = &'static str> {
        self.cases.iter().map(|case| case.verdict.id())
    }

    /// The known mistakes that the output is consistent with, such as `"mirrored-die"`.
    pub fn causes(&self) -> impl Iterator<Item = &'static str> {
        causes(&self.findings).into_iter()
    }

    /// The paragraphs that stand before a finding's causes.
    pub(crate) fn paragraphs(&self, finding: &Finding) -> Vec<Vec<Sentence>> {
        let Case { maze, stop, .. } = &self.cases[finding.example];
        let next_step = if self.is_pack { say!("several.run") } else { say!("several.pack") };
        let mut paragraphs = vec![finding.note(next_step)];
        if stop.is_some() {
            let purpose = purpose(maze).filter(|_| !finding.has_cause(Cause::NoOutput));
            paragraphs.extend([Vec::from_iter(purpose), vec![say!("flush")]]);
        }
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs
    }

    pub(crate) fn score(&self) -> Sentence {
        let accepted = self.cases.iter().filter(|case| case.is_accepted()).count();
        say!("score", accepted = accepted, total = self.cases.len())
    }

    /// What is said of the output as a whole.
    pub(crate) fn notes(&self) -> Vec<Sentence> {
        let outlook = if self.is_pack { say!("pack-is-right") } else { say!("try-the-pack") };
        let notes = [
            self.remark.map(Remark::sentence),
            self.crashed_at.as_ref().map(|place| say!("crashed-at", place = place)),
            self.is_cut_short.then(|| say!("too-large")),
            self.is_accepted().then_some(outlook),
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
            #[serde(flatten)]
            verdict: &'a Verdict,
        }
        let mazes =
            self.cases.iter().map(|case| Line { name: &case.maze.name, verdict: &case.verdict });
        let summary = Summary {
            mazes: mazes.collect(),
            causes: causes(&self.findings),
            rolls: rolls(&self.findings),
            patterns: patterns(&self.findings),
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
