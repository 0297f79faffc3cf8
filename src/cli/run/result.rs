//! What `run` prints, as text and as JSON.

use serde::{Serialize, Serializer};

use super::attempt::{Attempt, Failure, input_of};
use super::diagnose::Problem;
use super::source::{Program, SourceLine};
use crate::Strategy;
use crate::check::finding::{Finding, causes, patterns, rolls};
use crate::check::guess::table::WrongRoll;
use crate::check::see::pattern::Pattern;
use crate::check::see::verdict::Case;
use crate::cli::shown::{block, escaped, head_and_tail};
use crate::text::write::answers;
use crate::words::{Language, Sentence, say};

/// The program's output is cut to this many characters in the JSON.
const LONGEST_OUTPUT: usize = 20_000;
/// Of an input with more mazes than this, only the one that fails is shown.
const MOST_MAZES: usize = 3;
/// The lines shown before and after the first difference between expected and got.
const CONTEXT: usize = 3;
/// A longer path is cut short in the link.
const LONGEST_LINKED_PATH: usize = 400;

pub(in crate::cli) struct Tested {
    pub is_accepted: bool,
    /// How many the program got right.
    pub(super) mazes: usize,
    pub(super) seed: u32,
    /// An accepted program has one too if it overruns an array.
    pub(super) problems: Vec<Problem>,
    /// Where the first problem's example crashes the program.
    pub(super) at: Option<SourceLine>,
    pub(super) program: Program,
}

impl Tested {
    /// `whole` had the full time, so it knows which limit a search without end passes first.
    pub(super) fn reject(&mut self, whole: &Attempt, memory_limit: u32) {
        self.is_accepted = false;
        for Problem { example, heading, .. } in &mut self.problems {
            let is_over_memory = example.exit.is_over_memory || whole.exit.is_over_memory;
            if example.failure == Some(Failure::TimedOut) && is_over_memory {
                example.failure = Some(Failure::Crashed);
                *heading = say!("run.over-memory", limit = memory_limit);
            }
        }
    }

    /// What was seen comes first, and what we make of it after that.
    pub fn text(&self, language: Language) -> String {
        let line = |sentence: Sentence| sentence.text(language) + "\n";
        let Program { warnings, leftovers, notes, .. } = &self.program;
        let mut paragraphs = Vec::new();
        if self.is_accepted {
            let overrun = self.at.as_ref().map(|_| line(say!("run.overrun"))).unwrap_or_default();
            paragraphs
                .push(line(say!("run.accepted", mazes = self.mazes, seed = self.seed)) + &overrun);
        } else {
            paragraphs.extend(warnings.iter().map(|warning| warning.text(language)));
        }
        paragraphs.extend(leftovers.iter().chain(&self.at).map(|at| at.text(language)));
        for (place, problem) in self.problems.iter().enumerate() {
            let Problem { heading, example, finding, .. } = problem;
            let at = self.at.as_ref().filter(|_| place == 0);
            // The plain build need not crash where the checking one does.
            paragraphs.extend(at.is_none_or(|at| !at.is_overrun).then(|| line(heading.clone())));
            let case = example.failing_case().filter(|_| problem.has_culprit);
            paragraphs.extend(case.iter().flat_map(|case| example.evidence(case, language)));
            // Standard error is shown only if we could not find the faulty line in it.
            paragraphs
                .extend((example.has_crashed() && at.is_none()).then(|| example.errors(language)));
            let alone =
                if example.mazes.len() == 2 { say!("alone.second") } else { say!("alone.last") };
            paragraphs.extend(problem.is_right_alone.then(|| line(alone)));
            if let Some(finding) = finding {
                paragraphs.push(language.join(&finding.note(say!("several.example"))) + "\n");
                paragraphs.push(finding.causes_text(language));
            }
            paragraphs
                .extend(case.map(|case| line(say!("example.link")) + &fragment(&case) + "\n"));
        }
        paragraphs.extend(notes.iter().cloned().map(line));
        paragraphs.retain(|paragraph| !paragraph.trim().is_empty());
        paragraphs.dedup();
        paragraphs.join("\n")
    }
}

impl Attempt {
    fn expected(&self) -> String {
        answers(self.mazes.clone(), Strategy::default())
    }

    /// The input, both answers and the verdict, as paragraphs.
    fn evidence(&self, case: &Case, language: Language) -> Vec<String> {
        let under = |heading: Sentence, text: &str, lines| {
            heading.text(language) + "\n" + &block(text, &[lines])
        };
        let input = match self.mazes.len() {
            ..=MOST_MAZES => under(say!("example.input"), &input_of(&self.mazes), 0..usize::MAX),
            count => {
                let heading = say!("example.many", count = count, number = case.number);
                under(heading, &case.maze.to_string(), 0..usize::MAX)
            }
        };
        let (expected, got) = (self.expected(), &self.exit.output);
        let same =
            expected.lines().zip(got.lines()).take_while(|(one, other)| one == other).count();
        let around = same.saturating_sub(CONTEXT)..same + CONTEXT + 1;
        let got_heading = match got.chars().last() {
            None => say!("example.nothing"),
            Some('\n') => say!("example.got"),
            Some(_) => say!("example.got-no-newline"),
        };
        let mut paragraphs = vec![
            input,
            under(say!("example.expected"), &expected, around.clone()),
            under(got_heading, got, around),
        ];
        paragraphs
            .extend((!self.has_stopped() && !case.is_accepted()).then(|| case.text(language)));
        paragraphs
    }

    fn errors(&self, language: Language) -> String {
        let errors = self.exit.errors.trim();
        let heading =
            if errors.is_empty() { say!("example.status") } else { say!("example.errors") };
        heading.with("status", escaped(&self.exit.status)).text(language)
            + "\n"
            + &head_and_tail(errors)
    }
}

/// A fragment that opens the page on the failing maze, with the program's walk if it printed one.
fn fragment(case: &Case) -> String {
    let path: Vec<String> =
        case.path().iter().take(LONGEST_LINKED_PATH).map(ToString::to_string).collect();
    let option = if case.is_right() || path.is_empty() {
        String::new()
    } else {
        format!("path={}&", path.join(","))
    };
    // The names are our own, and these are all the characters in them that need an escape.
    let maze = case.maze.to_string().replace(' ', "+").replace('\n', "%0A").replace('#', "%23");
    format!("#{option}maze={maze}END")
}

impl Serialize for Tested {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Summary<'a> {
            accepted: bool,
            causes: Vec<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            rolls: Option<Vec<WrongRoll>>,
            patterns: Vec<Pattern>,
            #[serde(skip_serializing_if = "Option::is_none")]
            at: Option<At<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            smallest: Option<Smallest>,
        }
        #[derive(Serialize)]
        struct At<'a> {
            file: &'a str,
            line: usize,
            message: String,
        }
        #[derive(Serialize)]
        struct Smallest {
            input: String,
            expected: String,
            got: String,
            outcome: Option<Failure>,
        }
        let findings: Vec<Finding> =
            self.problems.iter().filter_map(|problem| problem.finding.clone()).collect();
        let example =
            self.problems.first().filter(|_| !self.is_accepted).map(|problem| &problem.example);
        let warning = self.program.warnings.first().filter(|_| !self.is_accepted);
        let summary = Summary {
            accepted: self.is_accepted,
            causes: causes(&findings),
            rolls: rolls(&findings),
            patterns: patterns(&findings),
            at: self.at.as_ref().or(warning).map(|at| At {
                file: &at.file,
                line: at.number,
                message: at.message.text(Language::ENGLISH),
            }),
            smallest: example.map(|example| Smallest {
                input: input_of(&example.mazes),
                expected: example.expected(),
                got: example.exit.output.chars().take(LONGEST_OUTPUT).collect(),
                outcome: example.failure,
            }),
        };
        summary.serialize(serializer)
    }
}
