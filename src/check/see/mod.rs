//! Reads an output: the verdict on each answer, and what divides the wrong ones from the right.

pub(crate) mod answer;
pub(crate) mod feature;
mod footer;
pub(crate) mod layout;
pub(crate) mod line;
pub(crate) mod pattern;
pub(crate) mod remark;
pub(crate) mod verdict;

use answer::{Answer, read_output};
use footer::split_footer;
use line::End;
use remark::{Remark, belongs_to};
use verdict::Case;

use crate::Maze;

/// An output as a student brings it.
pub(crate) struct Seen {
    pub cases: Vec<Case>,
    pub remark: Option<Remark>,
    /// False where the text is no output for these mazes, and so says nothing about the program.
    pub is_evidence: bool,
    /// The innermost call of a Python traceback in it.
    pub crashed_at: Option<String>,
}

impl Seen {
    pub fn new(mazes: Vec<Maze>, text: &str) -> Self {
        let footer = split_footer(text);
        let (text, footer_end) = footer.unwrap_or((text, End::Unknown));
        let output = read_output(&mazes, text);
        let end = if output.end == End::Unknown { footer_end } else { output.end };
        let kind = Remark::on_kind(text, &output);
        let foreign = Remark::on_names(&output);
        let is_nameless = !output.is_named.contains(&true);
        let mut cases: Vec<Case> = judged(mazes, output.answers).collect();

        let is_unreadable = is_nameless
            && cases.iter().all(Case::is_missing)
            && output.end == End::Unknown
            && !text.trim().is_empty();
        let no_evidence = kind
            .or(foreign.filter(|_| !belongs_to(&cases)))
            .or(is_unreadable.then_some(Remark::Unreadable));
        mark_stop(&mut cases, end);
        let remark = match end {
            _ if no_evidence.is_some() => no_evidence,
            End::Crashed if cases.iter().any(Case::is_missing) => Some(Remark::Crashed),
            End::Crashed => Some(Remark::CrashedAtEnd),
            _ if footer.is_some() => Some(Remark::Footer),
            _ => Remark::on_ends(text).filter(|_| cases.iter().all(Case::is_right)),
        };
        let call = text.lines().rfind(|line| line.starts_with("  File \""));
        let crashed_at =
            call.filter(|_| end == End::Crashed).map(|line| layout::quote(line.trim()));
        Self { cases, remark, is_evidence: no_evidence.is_none(), crashed_at }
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

/// One case of [`Seen`], without solving the mazes before it.
pub(crate) fn case_at(mazes: Vec<Maze>, text: &str, index: usize) -> Option<Case> {
    let answers = read_output(&mazes, split_footer(text).map_or(text, |(text, _)| text)).answers;
    let (maze, answer) = mazes.into_iter().zip(answers).nth(index)?;
    Some(Case::new(maze, index + 1, answer))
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
