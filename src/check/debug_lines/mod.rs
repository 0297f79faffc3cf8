//! Reads a program's own debug lines as the states of its search, and finds the first that is wrong.
//!
//! - `lines` splits the lines into numbers, and `labels` knows the words before those.
//! - `reading` says which numbers are the state, and `ranking` finds the fairest reading.
//! - `follow` tests each line against the rules.
//! - `finding` says what is wrong, and `sentences` puts that in words.

mod finding;
mod follow;
mod labels;
mod lines;
mod ranking;
mod reading;
mod sentences;

pub(crate) use finding::{Found, TraceFinding};
use follow::Follower;
pub(crate) use follow::{Outcome as StepOutcome, Step};
use lines::DebugLines;
use ranking::ranked_readings;
use reading::Reading;
use serde::Serialize;

use super::output::answer::{Claim, Output};
use super::output::verdict::Case;
use crate::words::{Sentence, say};
use crate::{Direction, State};

/// The line that prints a state, by language. Its labels leave no doubt even on a tiny maze. Standard error is not
/// buffered, so a crash loses none of it.
pub(crate) const DEBUG_LINES: [(&str, &str); 4] = [
    ("C, C++", r#"fprintf(stderr, "row=%d col=%d top=%d front=%d\n", row, col, top, front);"#),
    (
        "Python",
        r#"import sys; print("row=%d col=%d top=%d front=%d" % (row, col, top, front), file=sys.stderr)"#,
    ),
    ("Java", r#"System.err.printf("row=%d col=%d top=%d front=%d%n", row, col, top, front);"#),
    ("JavaScript", r#"console.error("row=%d col=%d top=%d front=%d", row, col, top, front);"#),
];

/// The page offers so many readings to choose from.
const MOST_READINGS: usize = 8;

/// The index of a maze, and that of the reading which the user has chosen among its `readings`.
pub(crate) type ChosenReading = (usize, usize);

/// One maze's debug lines.
#[derive(Clone)]
pub(crate) struct Trace {
    pub reading: Reading,
    /// The readings that fit, the best first, each with its first line. There is none if the lines cannot be read.
    pub readings: Vec<Sentence>,
    /// The index of `reading` among them.
    pub chosen: usize,
    /// The lines that the reading takes. There is at least one.
    pub steps: Vec<Step>,
    /// Whether the maze has more lines than we read.
    pub is_cut: bool,
    /// Only for a wrong or missing answer.
    pub found: Option<Found>,
}

/// The debug lines of all mazes.
#[derive(Default)]
pub(crate) struct Traces {
    each: Vec<Option<Trace>>,
    /// Whether lines may stand under the wrong maze. Then none has a finding.
    pub is_out_of_order: bool,
}

impl Trace {
    fn read(case: &Case, output: &Output, chosen: usize) -> Option<Self> {
        let maze = &case.maze;
        let mut read = DebugLines::read(maze, output.answers[case.number - 1].debug);
        // Standard error may be shown after standard output. With one maze it is clear whose lines they are.
        if read.lines.is_empty() && output.answers.len() == 1 {
            read = DebugLines::read(maze, output.rest);
        }
        let DebugLines { lines, examples, is_cut } = read;
        let as_square = Reading { sign: lines.first()?.numbers[1].sign, ..Reading::default() };
        let mut ranked = ranked_readings(maze, &lines);
        ranked.truncate(MOST_READINGS);
        let chosen = if chosen < ranked.len() { chosen } else { 0 };
        let reading = ranked.get(chosen).copied().unwrap_or(as_square);

        let mut follower = Follower::new(maze);
        let mut first_wrong = None;
        for (number, printed) in
            lines.iter().filter_map(|line| Some((line.number, reading.of(line)?)))
        {
            if follower.take(number, printed) == StepOutcome::Wrong && first_wrong.is_none() {
                first_wrong = Some(Found::on_wrong_line(maze, &follower));
            }
        }
        let steps = follower.steps;
        let found = (!case.is_right()).then(|| match first_wrong {
            _ if ranked.is_empty() => Found::new(TraceFinding::Unread, None, 1),
            Some(found) => found,
            None => Found::on_legal_lines(case, &steps, !is_cut),
        });
        let with_example = |reading: &Reading| {
            let kind =
                lines.iter().find(|line| reading.of(line).is_some()).map_or(0, |line| line.kind);
            say!("trace.lines-like", line = &examples[kind])
                .with_phrase("reading", reading.sentence())
        };
        Some(Self {
            reading,
            readings: ranked.iter().map(with_example).collect(),
            chosen,
            steps,
            is_cut,
            found,
        })
    }

    /// Whether some reading fits the lines.
    pub fn is_search(&self) -> bool {
        !self.readings.is_empty()
    }

    /// Whether it shows where the search goes wrong.
    pub fn has_fault(&self) -> bool {
        self.found
            .is_some_and(|found| !matches!(found.kind, TraceFinding::Sound | TraceFinding::Unread))
    }

    /// The rolls that the lines show to be made rightly. Lines without faces show nothing about the die.
    pub fn right_rolls(&self) -> impl Iterator<Item = (State, Direction)> {
        let steps = self.steps.iter().filter(|_| self.is_search() && self.reading.has_faces());
        let rolls = steps.take_while(|step| step.outcome != StepOutcome::Wrong);
        let rolls =
            rolls.filter(|step| step.outcome == StepOutcome::Entered).filter_map(|step| step.roll);
        rolls.filter_map(|roll| Some((roll.from, roll.from.position.way_to(roll.to.position)?)))
    }

    /// The line of the output that its finding is about.
    pub fn line(&self) -> Option<usize> {
        Some(self.steps[self.found?.step?].line)
    }
}

impl Traces {
    pub fn read(cases: &[Case], output: &Output, chosen: Option<ChosenReading>) -> Self {
        let choice_of =
            |case: &Case| chosen.filter(|it| it.0 + 1 == case.number).map_or(0, |it| it.1);
        let mut each: Vec<_> =
            cases.iter().map(|case| Trace::read(case, output, choice_of(case))).collect();
        let is_answered = |index: usize| output.answers[index].claim != Claim::Nothing;
        let lacks_lines = (0..cases.len()).any(|index| is_answered(index) && each[index].is_none());
        // Without a name or an answer among them, the lines may be those of several mazes.
        let is_undivided = !output.is_named.contains(&true) && !(0..cases.len()).any(is_answered);
        let has_lines = each.iter().any(Option::is_some)
            || cases
                .last()
                .is_some_and(|last| !DebugLines::read(&last.maze, output.rest).lines.is_empty());
        let is_out_of_order = cases.len() > 1 && has_lines && (lacks_lines || is_undivided);
        for trace in each.iter_mut().flatten().filter(|_| is_out_of_order) {
            trace.found = None;
        }
        Self { each, is_out_of_order }
    }

    pub fn of(&self, index: usize) -> Option<&Trace> {
        self.each.get(index)?.as_ref()
    }

    pub fn has_search(&self) -> bool {
        self.each.iter().flatten().any(Trace::is_search)
    }

    pub fn has_fault(&self) -> bool {
        self.each.iter().flatten().any(Trace::has_fault)
    }
}

/// A state as JSON gives it.
#[derive(Serialize)]
struct StateFields {
    row: i32,
    column: i32,
    top: u8,
    front: u8,
}

impl Serialize for Trace {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Summary {
            states: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            finding: Option<TraceFinding>,
            #[serde(skip_serializing_if = "Option::is_none")]
            line: Option<usize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            state: Option<StateFields>,
        }
        let fields = |State { position, die }| StateFields {
            row: position.row,
            column: position.column,
            top: die.top(),
            front: die.front(),
        };
        let summary = Summary {
            states: self.steps.len(),
            finding: self.found.map(|found| found.kind),
            line: self.line(),
            state: self.found.and_then(|found| found.state).map(fields),
        };
        summary.serialize(serializer)
    }
}
