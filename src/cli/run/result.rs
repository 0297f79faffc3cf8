//! What `run` prints, as text and as JSON.

use std::fmt;

use serde::{Serialize, Serializer};

use super::attempt::{Attempt, Failure, input_of};
use crate::check::{Remark, Verdict, WrongRoll};
use crate::text::read::characters::is_invisible;
use crate::text::write::answers;
use crate::{Report, Strategy};

/// Of what a program printed, no more is passed on: in characters, and on a terminal in lines.
const LONGEST_OUTPUT: usize = 20_000;
const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 200;
/// A longer path is cut short in the link.
const LONGEST_LINKED_PATH: usize = 400;

pub(crate) enum Tested {
    Accepted {
        mazes: usize,
        seed: u32,
    },
    #[allow(private_interfaces, reason = "only this module looks into an attempt")]
    Failed {
        report: Box<Report>,
        smallest: Attempt,
    },
}

impl Tested {
    pub fn is_accepted(&self) -> bool {
        matches!(self, Self::Accepted { .. })
    }
}

fn expected(attempt: &Attempt) -> String {
    answers(attempt.mazes.clone(), Strategy::default())
}

/// A fragment that opens the page on the failing maze, with the program's walk if it printed one.
fn fragment(attempt: &Attempt) -> String {
    let case = attempt.cases().find(|case| !case.is_right()).or_else(|| attempt.cases().last());
    let Some(case) = case else { return String::new() };
    let path: Vec<String> =
        case.path().iter().take(LONGEST_LINKED_PATH).map(ToString::to_string).collect();
    let option = if case.is_right() || path.is_empty() {
        String::new()
    } else {
        format!("path={}&", path.join(","))
    };
    // The names are our own, and need no escapes.
    format!("#{option}maze={}END", case.maze.to_string().replace(' ', "+").replace('\n', "%0A"))
}

/// A program's text under a heading, with nothing in it that steers a terminal.
fn write_block(out: &mut fmt::Formatter, heading: &str, text: &str) -> fmt::Result {
    writeln!(out, "{heading}:{}", if text.is_empty() { " nothing" } else { "" })?;
    for line in text.lines().take(MOST_LINES) {
        out.write_str("    ")?;
        for character in line.chars().take(LONGEST_LINE) {
            if character.is_control() || is_invisible(character) {
                write!(out, "{}", character.escape_default())?;
            } else {
                write!(out, "{character}")?;
            }
        }
        writeln!(out, "{}", if line.chars().nth(LONGEST_LINE).is_some() { "…" } else { "" })?;
    }
    writeln!(out, "{}", if text.lines().nth(MOST_LINES).is_some() { "    …\n" } else { "" })
}

impl fmt::Display for Tested {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (report, smallest) = match self {
            Self::Accepted { mazes, seed } => {
                return writeln!(
                    out,
                    "Accepted: {mazes} mazes, from the test pack and from seed {seed}."
                );
            }
            Self::Failed { report, smallest } => (report, smallest),
        };
        let headline = match smallest.failure {
            Some(Failure::Crashed) => "The program crashed.",
            Some(Failure::TimedOut) => "The program timed out.",
            Some(Failure::Format) => "Wrong format.",
            _ => "Wrong answer.",
        };
        writeln!(out, "{headline}\n")?;
        write_block(out, "The smallest input found", &input_of(&smallest.mazes))?;
        write_block(out, "Expected", &expected(smallest))?;
        write_block(out, "Got", &smallest.exit.output)?;
        if smallest.failure == Some(Failure::Crashed) {
            write_block(out, "Standard error", smallest.exit.errors.trim_start())?;
        }
        if !smallest.has_stopped() {
            match smallest.cases().find(|case| case.verdict != Verdict::Accepted) {
                Some(case) => writeln!(out, "{case}")?,
                None => Remark::on_ends(&smallest.exit.output)
                    .iter()
                    .try_for_each(|remark| writeln!(out, "format: {remark}"))?,
            }
        }
        report.write_causes(out, "The input above may tell you which.")?;
        if report.causes().next().is_none() && smallest.failure != Some(Failure::Format) {
            writeln!(out, "No known mistake does this.")?;
        }
        writeln!(
            out,
            "\nTo watch it, add this to the address of the Dice Maze page:\n{}",
            fragment(smallest)
        )
    }
}

impl Serialize for Tested {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Default, Serialize)]
        struct Summary<'a> {
            accepted: bool,
            causes: Vec<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            rolls: Option<&'a [WrongRoll]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            smallest: Option<Smallest>,
        }
        #[derive(Serialize)]
        struct Smallest {
            input: String,
            expected: String,
            got: String,
            outcome: Option<Failure>,
        }
        let summary = match self {
            Self::Accepted { .. } => Summary { accepted: true, ..Summary::default() },
            Self::Failed { report, smallest } => Summary {
                accepted: false,
                causes: report.causes().collect(),
                rolls: report.rolls(),
                smallest: Some(Smallest {
                    input: input_of(&smallest.mazes),
                    expected: expected(smallest),
                    got: smallest.exit.output.chars().take(LONGEST_OUTPUT).collect(),
                    outcome: smallest.failure,
                }),
            },
        };
        summary.serialize(serializer)
    }
}
