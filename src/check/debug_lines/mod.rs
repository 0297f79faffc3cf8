//! Reads a program's own debug lines as the states of its search, and finds the first that is wrong.
//!
//! - `lines` sorts the lines by their shape, and reads their numbers.
//! - `follow` tests each line against the rules.
//! - `finding` says what is wrong, and `sentences` puts that in words.

mod finding;
mod follow;
mod lines;
mod sentences;

use std::cmp::Reverse;

pub(crate) use finding::{Found, TraceFinding};
use follow::Follower;
pub(crate) use follow::Step;
pub(crate) use lines::LineReading;
use lines::{Shape, shapes};
use serde::Serialize;

use super::output::answer::{Claim, Output};
use super::output::verdict::Case;
use crate::{Maze, State};

/// The line that prints a state, by language. Standard error is not buffered, so a crash loses none of it.
pub(crate) const DEBUG_LINES: [(&str, &str); 4] = [
    ("C, C++", r#"fprintf(stderr, "%d %d %d %d\n", row, column, top, front);"#),
    ("Python", "print(row, column, top, front, file=sys.stderr)  # needs: import sys"),
    ("Java", r#"System.err.println(row + " " + column + " " + top + " " + front);"#),
    ("JavaScript", "console.error(row, column, top, front);"),
];

/// One maze's debug lines.
#[derive(Clone)]
pub(crate) struct Trace {
    pub reading: LineReading,
    /// The first line of each shape.
    pub shapes: Vec<String>,
    /// The lines of the reading's shape. There is at least one.
    pub steps: Vec<Step>,
    /// Whether the reading begins on the start, and so is a search at all.
    pub is_search: bool,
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
    /// Without `chosen`, it takes the reading that fits best.
    fn read(case: &Case, output: &Output, chosen: Option<LineReading>) -> Option<Self> {
        let mut read = shapes(output.answers[case.number - 1].debug);
        // Standard error may be shown after standard output. With one maze it is clear whose lines they are.
        if read.0.is_empty() && output.answers.len() == 1 {
            read = shapes(output.rest);
        }
        let (shapes, is_cut) = read;
        let has_faces = shapes.first()?.has_faces();
        let reading = chosen
            .filter(|reading| reading.shape < shapes.len())
            .or_else(|| best_reading(&case.maze, &shapes))
            .unwrap_or(LineReading { has_faces, ..LineReading::default() });
        let shape = &shapes[reading.shape];

        let mut follower = Follower::new(&case.maze);
        let mut first_wrong = None;
        for &line in &shape.lines {
            if !follower.take(line.number, reading.of(line)) && first_wrong.is_none() {
                first_wrong = Some(Found::on_wrong_line(&follower));
            }
        }
        let steps = follower.steps;
        let is_search = begins_at_start(&case.maze, shape, reading);
        let no_start =
            Found { state: Some(case.maze.start), ..Found::new(TraceFinding::NoStart, Some(0), 1) };
        let found = (!case.is_right()).then(|| match first_wrong {
            _ if !is_search => no_start,
            Some(found) => found,
            None => Found::on_legal_lines(case, &steps, !is_cut),
        });
        let shapes = shapes.into_iter().map(|shape| shape.example).collect();
        Some(Self { reading, shapes, steps, is_search, is_cut, found })
    }

    /// Whether it shows where the search goes wrong.
    pub fn has_fault(&self) -> bool {
        self.is_search && self.found.is_some_and(|found| found.kind != TraceFinding::Sound)
    }

    /// The line of the output that its finding is about.
    pub fn line(&self) -> Option<usize> {
        Some(self.steps[self.found?.step?].line)
    }
}

/// Four numbers beat two, and then the reading that follows the rules for longest wins.
fn best_reading(maze: &Maze, shapes: &[Shape]) -> Option<LineReading> {
    let readings = shapes.iter().enumerate().flat_map(|(shape, lines)| {
        [false, true].map(|from_zero| LineReading {
            shape,
            from_zero,
            has_faces: lines.has_faces(),
            ..LineReading::default()
        })
    });
    readings.filter(|&reading| begins_at_start(maze, &shapes[reading.shape], reading)).min_by_key(
        |&it| Reverse((it.has_faces, legal_lines(maze, &shapes[it.shape], it, usize::MAX))),
    )
}

/// A search prints the start first, or else the first states that it rolls to.
fn begins_at_start(maze: &Maze, shape: &Shape, reading: LineReading) -> bool {
    reading.of(shape.lines[0]).fits(maze.start) || legal_lines(maze, shape, reading, 2) == 2
}

/// How many of the first `most` lines follow the rules before one does not.
fn legal_lines(maze: &Maze, shape: &Shape, reading: LineReading, most: usize) -> usize {
    let mut follower = Follower::new(maze);
    shape
        .lines
        .iter()
        .take(most)
        .take_while(|&&line| follower.take(line.number, reading.of(line)))
        .count()
}

impl Traces {
    pub fn read(cases: &[Case], output: &Output, chosen: Option<(usize, LineReading)>) -> Self {
        let reading_of = |case: &Case| Some(chosen.filter(|it| it.0 + 1 == case.number)?.1);
        let mut each: Vec<_> =
            cases.iter().map(|case| Trace::read(case, output, reading_of(case))).collect();
        let is_answered = |index: usize| output.answers[index].claim != Claim::Nothing;
        let lacks_lines = (0..cases.len()).any(|index| is_answered(index) && each[index].is_none());
        // Without a name or an answer among them, the lines may be those of several mazes.
        let is_undivided = !output.is_named.contains(&true) && !(0..cases.len()).any(is_answered);
        let has_lines = each.iter().any(Option::is_some) || !shapes(output.rest).0.is_empty();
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
        self.each.iter().flatten().any(|trace| trace.is_search)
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
