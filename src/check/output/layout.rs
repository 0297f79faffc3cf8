//! What the judge would object to in the layout of a right answer.

use strum::IntoStaticStr;

use super::answer::Answer;
use super::line::without_codes;
use crate::text::read::characters::{is_blank, is_invisible, lines};
use crate::text::write::{POSITIONS_PER_LINE, write_answer};
use crate::words::{Sentence, say};
use crate::{Maze, Walk};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum LayoutFault {
    Order,
    Name,
    ExtraLine,
    Colour,
    Control,
    Indent,
    TrailingBlank,
    Newline,
    Wrap,
    Spelling,
}

/// The first line that differs from the judge's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Objection {
    pub fault: LayoutFault,
    pub line: usize,
    pub expected: String,
    pub found: String,
}

pub(crate) fn objection(maze: &Maze, walk: Option<&Walk>, answer: &Answer) -> Option<Objection> {
    let mut right = String::new();
    write_answer(&mut right, &maze.name, walk);
    let mut right = right.lines();
    let ends_a_line = walk.is_some_and(|walk| (walk.rolls.len() + 1) % POSITIONS_PER_LINE == 0);
    let is_word = |text: &str| text.starts_with(char::is_alphanumeric);
    lines(answer.text).enumerate().find_map(|(index, found)| {
        let expected = right.next();
        let words = found.trim();
        let fault = match expected {
            _ if answer.is_out_of_order => LayoutFault::Order,
            Some(expected) if expected == found => return None,
            None if ends_a_line && words.trim_matches(',').is_empty() => LayoutFault::Wrap,
            None => LayoutFault::ExtraLine,
            Some(_) if found.contains("\x1b[") => LayoutFault::Colour,
            Some(_) if without_codes(found) != found => LayoutFault::Control,
            Some(expected) if expected == found.trim_end() => LayoutFault::TrailingBlank,
            Some(expected) if expected.trim() == words => LayoutFault::Indent,
            Some(expected) if lines(answer.text).skip(index).any(|later| later == expected) => {
                LayoutFault::ExtraLine
            }
            Some(_) if index == 0 => LayoutFault::Name,
            Some(_) if words.is_empty() => LayoutFault::ExtraLine,
            Some(expected) if found.strip_prefix(expected).is_some_and(is_word) => {
                LayoutFault::Newline
            }
            // A comma after the last position is a fault of spelling, unless the line is full: then it is one of wrapping.
            Some(expected) if !ends_a_line && found.strip_suffix(',') == Some(expected) => {
                LayoutFault::Spelling
            }
            Some(expected) if walk.is_some() && is_rewrapped(expected.trim(), words) => {
                LayoutFault::Wrap
            }
            Some(_) => LayoutFault::Spelling,
        };
        Some(Objection {
            fault,
            line: answer.first_line + index,
            expected: quote(expected.unwrap_or("")),
            found: quote(found),
        })
    })
}

/// Whether a line is spelled rightly, and only holds too many or too few positions.
fn is_rewrapped(expected: &str, found: &str) -> bool {
    expected.starts_with(found)
        || found.starts_with(expected)
            && found.chars().all(|next| next.is_ascii_digit() || "(),".contains(next))
}

/// A line with its blanks kept, what cannot be seen spelled out, and its length bounded.
pub(crate) fn quote(line: &str) -> String {
    let mut characters = line.chars();
    let mut quoted = String::new();
    for character in characters.by_ref().take(120) {
        if character != ' '
            && (character.is_control() || is_blank(character) || is_invisible(character))
        {
            quoted.extend(character.escape_default());
        } else {
            quoted.push(character);
        }
    }
    quoted.extend(characters.next().map(|_| '…'));
    quoted
}

impl Objection {
    pub fn sentence(&self) -> Sentence {
        let fault: &str = self.fault.into();
        say!("layout.{fault}", line = self.line)
    }

    /// The lines to show, each under its label.
    pub fn quotes(&self) -> Vec<(Sentence, String)> {
        let expected = (say!("expected"), self.expected.clone());
        let found = (say!("found"), self.found.clone());
        match self.fault {
            LayoutFault::Order => Vec::new(),
            LayoutFault::ExtraLine => vec![found],
            _ => vec![expected, found],
        }
    }
}
