//! Parses one line of a program's output.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::text::read::characters::{is_blank, is_invisible, plain, plain_text, printable};
use crate::text::read::positions::{positions, take_position};
use crate::text::write::NO_SOLUTION;
use crate::{Maze, Position};

/// How a program ended, as far as is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum End {
    Crashed,
    TimedOut,
    Exited,
    #[default]
    Unknown,
}

/// What the common runtimes and shells print when a program dies.
const CRASHES: [&str; 18] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "Unhandled exception",
    "SyntaxError: ",
    "TypeError: ",
    "RangeError: ",
    "ReferenceError: ",
    "Node.js v",
    "runtime error",
    "Runtime Error",
    "panicked at",
    "panic: ",
    "terminate called",
    "stack smashing detected",
    "AddressSanitizer",
    "Segmentation fault",
    "core dumped",
    "段错误",
];

/// Signs of a hang: Python's last line after Ctrl+C, and a judge's verdict.
const HANGS: [&str; 2] = ["KeyboardInterrupt", "Time Limit Exceeded"];

/// No path has fewer positions, so a line with other words and fewer positions is a debug line.
pub(crate) const SHORTEST_PATH: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Piece {
    /// The number of a name among the input's.
    Name(usize),
    Position(Position),
    NoSolution,
    /// Any other words.
    Prose,
}

/// Looks up the input's names. Several mazes may have the same one.
pub(crate) struct Names {
    numbers: BTreeMap<String, usize>,
    longest: usize,
    /// Whether some name begins as a position does.
    has_bracket: bool,
}

impl Names {
    pub fn of(mazes: &[Maze]) -> Self {
        let mut numbers = BTreeMap::new();
        for (index, maze) in mazes.iter().enumerate() {
            numbers.entry(key(&maze.name)).or_insert(index);
        }
        let has_bracket = numbers.keys().any(|name| name.starts_with('('));
        Self { longest: numbers.keys().map(String::len).max().unwrap_or(0), has_bracket, numbers }
    }

    /// The index of the first maze that bears this name.
    pub fn number(&self, text: &str) -> Option<usize> {
        let text = text.trim();
        // Full-width letters take three bytes.
        let is_short = text.len() <= 3 * self.longest + 64;
        (is_short && (self.has_bracket || !text.starts_with('(')))
            .then(|| self.numbers.get(&key(text)).copied())?
    }
}

/// A name without the differences that a reader would overlook, such as case and punctuation around it.
fn key(name: &str) -> String {
    let name: String = plain_text(&printable(name)).collect();
    name.trim_matches([' ', ',', ':', ';', '[']).to_ascii_lowercase()
}

/// A line without colour codes and control characters.
pub(crate) fn without_codes(line: &str) -> Cow<'_, str> {
    let is_code = |next: char| next.is_ascii_control() && !is_blank(next);
    if !line.bytes().any(|byte| is_code(byte.into())) {
        return line.into();
    }
    let mut parts = line.split("\x1b[");
    let first = parts.next();
    let after_code = |part| str::split_once(part, |next| ('@'..='~').contains(&next));
    let texts = first.into_iter().chain(parts.filter_map(after_code).map(|(_, text)| text));
    texts.flat_map(str::chars).filter(|&next| !is_code(next)).collect()
}

/// How a program ended, if this line is a message of that.
pub(crate) fn end_told_by(line: &str) -> Option<End> {
    let has = |message: &&str| line.len() >= message.len() && line.contains(message);
    if HANGS.iter().any(has) {
        return Some(End::TimedOut);
    }
    CRASHES.iter().any(has).then_some(End::Crashed)
}

/// Whether a line holds names and answers, and nothing else.
pub(crate) fn is_plain(line: &str, names: &Names) -> bool {
    let mut pieces = pieces(line, names).peekable();
    pieces.peek().is_some() && pieces.all(|piece| piece != Piece::Prose)
}

/// The answer in a line that holds other words too, such as `Path: [(1, 1), …]`.
pub(crate) fn labelled(line: &str) -> impl Iterator<Item = Piece> {
    let is_path = positions(line).nth(SHORTEST_PATH - 1).is_some();
    let is_none = !is_path && next_claim(line).is_some_and(|(_, piece)| piece == Piece::NoSolution);
    let path = positions(if is_path { line } else { "" }).map(Piece::Position);
    path.chain(is_none.then_some(Piece::NoSolution))
}

pub(crate) fn pieces(line: &str, names: &Names) -> impl Iterator<Item = Piece> {
    let is_filler =
        |next| is_blank(next) || is_invisible(next) || ",;.!->→[]".contains(plain(next));
    let whole_line = names.number(line).map(Piece::Name);
    let mut rest = if whole_line.is_some() { "" } else { line };
    let others = std::iter::from_fn(move || {
        loop {
            if let Some((piece, after)) = take_claim(rest) {
                rest = after;
                return Some(piece);
            }
            let Some(after) = rest.strip_prefix(is_filler) else { break };
            rest = after;
        }
        let is_first = rest.len() == line.trim_start().len();
        let text;
        (text, rest) = rest.split_at(next_claim(rest).map_or(rest.len(), |(at, _)| at));
        // A program that dies leaves half a position.
        let is_cut = !is_first && rest.is_empty() && text.starts_with('(');
        (!text.is_empty() && !is_cut).then(|| names.number(text).map_or(Piece::Prose, Piece::Name))
    });
    whole_line.into_iter().chain(others)
}

/// Whether a line holds a position or says that there is no solution.
pub(crate) fn has_claim(line: &str) -> bool {
    next_claim(line).is_some()
}

fn next_claim(text: &str) -> Option<(usize, Piece)> {
    text.char_indices().find_map(|(at, _)| Some((at, take_claim(&text[at..])?.0)))
}

fn take_claim(text: &str) -> Option<(Piece, &str)> {
    let phrase = |phrase: &str| {
        let rest = phrase.split(' ').enumerate().try_fold(text, |rest, (index, word)| {
            let rest = if index == 0 { rest } else { rest.trim_start_matches(is_blank) };
            let (start, rest) = rest.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then_some(rest)
        })?;
        Some((Piece::NoSolution, rest))
    };
    if text.starts_with(['N', 'n']) {
        return [NO_SOLUTION, "No Solutions Possible", "No Solution"].into_iter().find_map(phrase);
    }
    take_position(text).map(|(position, rest)| (Piece::Position(position), rest))
}
