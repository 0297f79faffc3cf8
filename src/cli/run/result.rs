//! What `run` prints, as text and as JSON.

use std::ops::Range;

use serde::{Serialize, Serializer};

use super::diagnose::Problem;
use super::execution::{Execution, Failure, input_of};
use super::source::{Program, SourceLine};
use super::transcript::Transcript;
use crate::Strategy;
use crate::check::{Case, Cause, Finding, FindingsJson, Trace};
use crate::cli::escape::{block, escaped, head_and_tail};
use crate::text::whole_lines;
use crate::text::write::answers;
use crate::words::{Language, Sentence, say};

/// The program's output is cut to this many characters in the JSON.
const LONGEST_OUTPUT: usize = 20_000;
/// Of an input with more mazes than this, only the one that fails is shown.
const MOST_MAZES: usize = 3;
/// The lines shown before and after the first difference between expected and got.
const CONTEXT: usize = 3;
/// "Got" shows so many lines of the answer, wherever they stand.
const ANSWER_LINES: usize = 6;
const ALL: Range<usize> = 0..usize::MAX;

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
    pub(super) fn reject(&mut self, whole: &Execution, memory_limit: u32) {
        self.is_accepted = false;
        for Problem { example, heading, .. } in &mut self.problems {
            let is_over_memory = example.exit.is_over_memory || whole.exit.is_over_memory;
            if example.failure == Some(Failure::TimedOut) && is_over_memory {
                example.failure = Some(Failure::Crashed);
                *heading = say!("run.over-memory", limit = memory_limit);
            }
        }
    }

    /// The evidence is printed first, and the diagnosis after it.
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
            let transcript = case.as_ref().map(|case| Transcript::new(example, case));
            let trace = transcript.as_ref().and_then(Transcript::trace);
            paragraphs.extend(
                transcript.as_ref().and_then(|it| it.finding(self.program.debug_line(), language)),
            );
            let alone =
                if example.mazes.len() == 2 { say!("alone.second") } else { say!("alone.last") };
            paragraphs.extend(problem.is_right_alone.then(|| line(alone)));
            if let Some(finding) = finding.as_ref().filter(|it| it.adds_to(trace)) {
                paragraphs.push(language.join(&finding.note(say!("several.example"))) + "\n");
                paragraphs.push(finding.causes_text(language));
            }
            // A search can be followed only on one maze, and only if the program gets as far as searching it.
            let is_of_the_search = example.mazes.len() == 1
                && case.as_ref().is_some_and(|case| !case.is_right())
                && finding.as_ref().is_some_and(|it| !it.has_cause(Cause::IgnoresInput));
            if place == 0 && is_of_the_search && trace.is_none() {
                paragraphs.push(format!(
                    "{}    {}\n",
                    line(say!("trace.add-line")),
                    self.program.debug_line()
                ));
                let advice =
                    case.iter().filter_map(Case::if_no_lines).chain(self.program.hidden_prints());
                paragraphs.push(advice.map(line).collect());
            }
            paragraphs
                .extend(transcript.map(|it| line(say!("example.link")) + &it.fragment() + "\n"));
        }
        paragraphs.extend(notes.iter().cloned().map(line));
        paragraphs.retain(|paragraph| !paragraph.trim().is_empty());
        paragraphs.dedup();
        paragraphs.join("\n")
    }
}

impl Execution {
    fn expected(&self) -> String {
        answers(self.mazes.clone(), Strategy::default())
    }

    /// The input, both answers and the verdict, as paragraphs.
    fn evidence(&self, case: &Case, language: Language) -> Vec<String> {
        let under = |heading: Sentence, text: &str, lines: &[Range<usize>]| {
            heading.text(language) + "\n" + &block(text, lines)
        };
        let input = match self.mazes.len() {
            ..=MOST_MAZES => under(say!("example.input"), &input_of(&self.mazes), &[ALL]),
            count => {
                let heading = say!("example.many", count = count, number = case.number);
                under(heading, &case.maze.to_string(), &[ALL])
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
            under(say!("example.expected"), &expected, std::slice::from_ref(&around)),
            under(got_heading, got, &[around, answer_lines(case)]),
        ];
        paragraphs.extend(
            (!self.has_crashed_or_hung() && !case.is_accepted()).then(|| case.text(language)),
        );
        paragraphs
    }

    /// The output, cut short. Debug lines give way first, so that the answer stays.
    fn got(&self) -> String {
        let output = &self.exit.output;
        let mut got: String = output.chars().take(LONGEST_OUTPUT).collect();
        let answer = self.failing_case().map_or(0..0, |case| case.claim_lines);
        if got.len() < output.len() && answer.start > got.matches('\n').count() {
            got.truncate(whole_lines(&got).len());
            let lines = output.split_inclusive('\n').skip(answer.start - 1).take(answer.len());
            got.extend("…\n".chars().chain(lines.flat_map(str::chars)).take(LONGEST_OUTPUT));
        }
        got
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

/// The first lines of the program's answer, counted from 0.
fn answer_lines(case: &Case) -> Range<usize> {
    let first = case.claim_lines.start.saturating_sub(1);
    first..first + case.claim_lines.len().min(ANSWER_LINES)
}

impl Transcript<'_> {
    /// What the debug lines show, under the line that it is about.
    fn finding(&self, debug_line: &str, language: Language) -> Option<String> {
        let trace = self.trace().filter(|trace| trace.found.is_some())?;
        let line = trace.line().and_then(|line| self.text().lines().nth(line - 1));
        let quoted = line.map(|line| {
            format!("{}\n    {}\n", say!("example.debug-line").text(language), escaped(line))
        });
        Some(quoted.unwrap_or_default() + &trace.text(self.case(), debug_line, language))
    }
}

impl Serialize for Tested {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            accepted: bool,
            #[serde(flatten)]
            findings: FindingsJson,
            #[serde(skip_serializing_if = "Option::is_none")]
            at: Option<At<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            smallest: Option<Smallest>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            notes: Vec<String>,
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
            #[serde(skip_serializing_if = "Option::is_none")]
            trace: Option<Trace>,
        }
        let findings: Vec<Finding> =
            self.problems.iter().filter_map(|problem| problem.finding.clone()).collect();
        let example =
            self.problems.first().filter(|_| !self.is_accepted).map(|problem| &problem.example);
        let warning = self.program.warnings.first().filter(|_| !self.is_accepted);
        let json = Json {
            accepted: self.is_accepted,
            findings: FindingsJson::new(&findings),
            at: self.at.as_ref().or(warning).map(|at| At {
                file: &at.file,
                line: at.number,
                message: at.message.text(Language::ENGLISH),
            }),
            smallest: example.map(|example| Smallest {
                input: input_of(&example.mazes),
                expected: example.expected(),
                got: example.got(),
                outcome: example.failure,
                trace: example
                    .failing_case()
                    .and_then(|case| Transcript::new(example, &case).trace().cloned()),
            }),
            notes: self.program.notes.iter().map(|note| note.text(Language::ENGLISH)).collect(),
        };
        json.serialize(serializer)
    }
}
