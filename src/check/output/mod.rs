//! Parses an output, judges each answer, and finds what the wrong ones have in common.

pub(super) mod answer;
pub(super) mod ending;
pub(super) mod feature;
mod footer;
pub(super) mod layout;
pub(super) mod line;
pub(super) mod pattern;
pub(super) mod remark;
pub(super) mod verdict;

use answer::{Answer, Output, read_output};
use ending::{Message, without_cut};
use footer::split_footer;
use line::End;
use remark::{Remark, belongs_to};
use verdict::Case;

use crate::Maze;
use crate::check::debug_lines::{ChosenReading, Traces};
use crate::text::read::entries;

/// An output with its verdicts and debug lines.
pub(crate) struct JudgedOutput {
    pub cases: Vec<Case>,
    pub traces: Traces,
    pub remark: Option<Remark>,
    /// False if the text is not an output for these mazes. Its verdicts are then not shown.
    pub is_evidence: bool,
    pub message: Option<Message>,
}

/// A program's own lines, assigned to the mazes, without an IDE's footer or a cut-off last line.
struct Own<'a> {
    text: &'a str,
    output: Output<'a>,
    footer: Option<End>,
    is_cut: bool,
}

impl<'a> Own<'a> {
    fn new(mazes: &[Maze], whole: &'a str) -> Self {
        let footer = split_footer(whole);
        let text = footer.map_or(whole, |(text, _)| text);
        let mut output = read_output(mazes, text);
        let uncut = without_cut(text, mazes, &output);
        if let Some(uncut) = uncut {
            output = read_output(mazes, uncut);
        }
        // An error message after the last answer is no fault of that answer's layout.
        if output.end != End::Unknown
            && let Some(last) = output.answers.last_mut()
        {
            last.text = last.text.strip_suffix(output.rest.text).unwrap_or(last.text);
        }
        Self { text, output, footer: footer.map(|(_, end)| end), is_cut: uncut.is_some() }
    }
}

impl JudgedOutput {
    pub fn new(mazes: Vec<Maze>, text: &str, chosen: Option<ChosenReading>) -> Self {
        let Own { text, output, footer, is_cut } = Own::new(&mazes, text);
        let end = output.end.min(footer.filter(|_| output.end == End::Unknown).unwrap_or_default());
        let mut cases: Vec<Case> = judged(mazes, output.answers.clone()).collect();
        let traces = Traces::read(&cases, &output, chosen);

        let is_unreadable = !output.is_named.contains(&true)
            && cases.iter().all(Case::is_missing)
            && !traces.has_search()
            && output.end == End::Unknown
            && !text.trim().is_empty();
        // Debug lines can look like a maze, and a maze like debug lines.
        let is_the_input = || entries(text).next().is_some_and(|it| it.maze == cases[0].maze);
        let no_evidence = Remark::on_kind(text, &output)
            .filter(|&kind| kind != Remark::Input || !traces.has_search() || is_the_input())
            .or(Remark::on_names(&output).filter(|_| !belongs_to(&cases)))
            .or(is_unreadable.then_some(Remark::Unreadable));
        mark_stop(&mut cases, end);
        let is_answered = !cases.iter().any(Case::is_missing);
        let remark = match end {
            _ if no_evidence.is_some() => no_evidence,
            End::Crashed if is_answered => Some(Remark::CrashedAtEnd),
            End::TimedOut if is_answered => Some(Remark::HungAtEnd),
            End::Crashed => Some(Remark::Crashed),
            _ if is_cut => Some(Remark::NotFlushed),
            _ if footer.is_some() => Some(Remark::Footer),
            _ => Remark::on_ends(text).filter(|_| cases.iter().all(Case::is_right)),
        };
        let message = Message::find(text).filter(|_| output.end == End::Crashed);
        let traces = if no_evidence.is_some() { Traces::default() } else { traces };
        Self { cases, traces, remark, is_evidence: no_evidence.is_none(), message }
    }
}

fn judged(mazes: Vec<Maze>, answers: Vec<Answer>) -> impl Iterator<Item = Case> {
    (1..).zip(mazes).zip(answers).map(|((number, maze), answer)| Case::new(maze, number, answer))
}

/// The verdicts on all that a program printed. Each maze is solved only when its turn comes.
pub(crate) fn cases(mazes: Vec<Maze>, output: &str) -> impl Iterator<Item = Case> {
    let answers = read_output(&mazes, output).answers;
    judged(mazes, answers)
}

/// Marks the maze on which the output ends too soon.
pub(crate) fn mark_stop(cases: &mut [Case], end: End) {
    let answered = cases.iter().rposition(|case| !case.is_missing()).map_or(0, |last| last + 1);
    // If earlier answers are missing too, missing ones at the end do not show that the program stopped.
    if answered == cases.len() || cases[..answered].iter().any(Case::is_missing) {
        return;
    }
    // The output may end in the middle of a path.
    let is_cut = cases[..answered].split_last().is_some_and(|(last, before)| {
        last.is_open_ended() && !before.iter().any(Case::is_open_ended)
    });
    cases[answered - usize::from(is_cut)].stop = Some(end);
}

/// Without the mazes after a stop, which the program never came to.
pub(crate) fn reached(cases: &[Case]) -> &[Case] {
    let stop = cases.iter().position(|case| case.stop.is_some());
    stop.map_or(cases, |stop| &cases[..=stop])
}
