//! Merges an execution's standard error and standard output, as a student would paste them into the page.

use super::execution::{Execution, input_of};
use super::process::FIRST_ERRORS;
use crate::check::{Case, End, JudgedOutput, Trace, end_told_by};
use crate::text::whole_lines;

/// A link holds the lines that show the finding, and at least so many.
const LEAST_LINKED_LINES: usize = 100;
/// If it would need more than this, it holds only the names and the answers.
const MOST_LINKED_LINES: usize = 2000;

pub(super) struct Transcript<'a> {
    execution: &'a Execution,
    text: String,
    judged: JudgedOutput,
    /// The index of the maze that fails.
    index: usize,
}

impl<'a> Transcript<'a> {
    /// The debug lines are those of standard output if that shows a search, and else those of standard error.
    pub fn new(execution: &'a Execution, case: &Case) -> Self {
        let read = |text: String| {
            // The page cannot see the exit status, so the text gets a judge's message for it.
            let text = match execution.exit.end {
                End::Crashed => whole_lines(&text).to_owned() + "Runtime Error\n",
                End::TimedOut => whole_lines(&text).to_owned() + "Time Limit Exceeded\n",
                _ => text,
            };
            let judged = JudgedOutput::new(execution.mazes.clone(), &text, None);
            Self { execution, text, judged, index: case.number - 1 }
        };
        let plain = read(execution.exit.output.clone());
        // Nothing in standard error tells where one maze ends and the next begins.
        if plain.judged.traces.has_search() || execution.mazes.len() > 1 {
            return plain;
        }
        let both = read(before_message(&execution.exit.errors) + &execution.exit.output);
        let is_better = both.judged.traces.has_search()
            || !execution.has_crashed_or_hung() && both.trace().is_some();
        if is_better { both } else { plain }
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.judged.traces.of(self.index)
    }

    pub fn case(&self) -> &Case {
        &self.judged.cases[self.index]
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A fragment that opens Check on this input and output.
    pub fn fragment(&self) -> String {
        let mut pairs = form_urlencoded::Serializer::for_suffix("#".to_owned(), 1);
        if self.index > 0 {
            pairs.append_pair("index", &(self.index + 1).to_string());
        }
        let maze = input_of(&self.execution.mazes);
        pairs.append_pair("answer", &self.linked()).append_pair("maze", maze.trim_end()).finish()
    }

    fn linked(&self) -> String {
        let count = self.text.lines().count();
        let shown = self.trace().filter(|trace| trace.has_fault());
        let needed = shown.and_then(|it| Some(it.steps[it.found?.needs - 1].line)).unwrap_or(count);
        let kept = if needed > MOST_LINKED_LINES { 0 } else { needed.max(LEAST_LINKED_LINES) };
        let is_kept = |(number, line): &(usize, &str)| {
            let is_own =
                |case: &Case| case.claim_lines.contains(number) || case.maze.name == line.trim();
            *number <= kept || end_told_by(line).is_some() || self.judged.cases.iter().any(is_own)
        };
        let lines = (1..).zip(self.text.split_inclusive('\n')).filter(is_kept);
        lines.take(2 * MOST_LINKED_LINES).map(|(_, line)| line).collect()
    }
}

/// Standard error up to any error message, or up to the gap where we dropped some of it.
fn before_message(errors: &str) -> String {
    let mut length = 0;
    let lines = whole_lines(errors).split_inclusive('\n').take_while(|line| {
        length += line.len();
        length <= FIRST_ERRORS && end_told_by(line).is_none()
    });
    lines.collect()
}
