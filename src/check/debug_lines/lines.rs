//! Splits a maze's debug lines into their numbers, and the labels and signs around those.

use std::collections::HashMap;

use super::labels::{Label, is_direction};
use crate::Maze;
use crate::check::output::answer::Lines;
use crate::check::output::layout::quote;
use crate::check::output::line::{end_told_by, without_codes};
use crate::text::read::characters::plain_text;

/// A hanging program prints half a million lines a second. Of each maze we read only so many.
pub(crate) const MOST_LINES: usize = 100_000;
/// Of a line with more numbers, such as a whole path, the first ones and the last two are kept.
const MOST_NUMBERS: usize = 14;
/// The index of a line's last number but one, however many it has.
pub(super) const LAST_PAIR: usize = MOST_NUMBERS;
/// Further from 0 than any square.
const FAR: i32 = 9999;

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: i16,
    pub label: Option<Label>,
    /// The first sign between it and the number before it, or 0.
    pub sign: u8,
}

/// A line with two numbers or more.
pub(super) struct Line {
    pub number: usize,
    /// The same for lines that have the same first word, a direction aside, and as many numbers.
    pub kind: usize,
    pub numbers: Box<[Number]>,
}

#[derive(Default)]
pub(super) struct DebugLines {
    pub lines: Vec<Line>,
    /// The first line of each kind, as it can be shown.
    pub examples: Vec<String>,
    /// Whether there were more lines than we read.
    pub is_cut: bool,
}

impl Line {
    pub fn get(&self, index: usize) -> Option<Number> {
        let from_end = index.checked_sub(LAST_PAIR).map(|offset| self.numbers.len() - 2 + offset);
        self.numbers.get(from_end.unwrap_or(index)).copied()
    }
}

impl DebugLines {
    /// The lines up to any error message.
    pub fn read(maze: &Maze, text: Lines) -> Self {
        let mut read = Self::default();
        let mut kinds = HashMap::new();
        for (number, text) in text.numbered() {
            let text = without_codes(text);
            if end_told_by(&text).is_some() {
                break;
            }
            // The name may have been printed without its line end.
            let (word, numbers) = split(text.strip_prefix(&maze.name).unwrap_or(&text));
            if numbers.len() < 2 || read.lines.is_empty() && repeats_input(maze, &numbers) {
                continue;
            }
            if read.lines.len() == MOST_LINES {
                read.is_cut = true;
                break;
            }
            let kind = *kinds.entry((word, numbers.len())).or_insert_with(|| {
                read.examples.push(quote(text.trim()));
                read.examples.len() - 1
            });
            read.lines.push(Line { number, kind, numbers: numbers.into() });
        }
        read
    }
}

/// Many programs print the header or the rows that they have read.
fn repeats_input(maze: &Maze, numbers: &[Number]) -> bool {
    let printed: Vec<String> = numbers.iter().map(|number| number.value.to_string()).collect();
    let text = maze.numbers_text(" ", "\n");
    // A row of four could be a state too, and one of two a square.
    printed.len() > 2 && text.lines().any(|line| line == printed.join(" "))
}

/// A line's first word and its numbers. Digits after a letter are a number as in `r2 c6`, but not as in `x1=2`.
fn split(text: &str) -> (String, Vec<Number>) {
    let characters: Vec<char> = plain_text(text).collect();
    let mut numbers: Vec<Number> = Vec::new();
    let mut first_word = String::new();
    let (mut gap_start, mut at) = (0, 0);
    while at < characters.len() {
        let digits = characters[at..].iter().take_while(|it| it.is_ascii_digit()).count();
        let end = at + digits.max(1);
        let follows_letter = at > 0 && characters[at - 1].is_ascii_alphabetic();
        let next = characters[end..].iter().find(|it| !it.is_whitespace());
        let is_name = follows_letter && matches!(next, Some('=' | ':'));
        if digits > 0 && !is_name {
            let gap: String = characters[gap_start..at].iter().collect();
            // A dash right after a number divides it from the next, and is no minus.
            let is_negative = gap.ends_with('-') && (gap.len() > 1 || numbers.is_empty());
            let value = characters[at..end]
                .iter()
                .fold(0, |value, digit| FAR.min(value * 10 + *digit as i32 - '0' as i32));
            let gap = if is_negative { &gap[..gap.len() - 1] } else { &gap }.to_lowercase();
            if numbers.is_empty() {
                first_word = words(&gap).find(|word| !is_direction(word)).unwrap_or("").into();
            }
            if numbers.len() == MOST_NUMBERS {
                numbers.remove(MOST_NUMBERS - 2);
            }
            numbers.push(Number {
                value: (if is_negative { -value } else { value }) as i16,
                label: Label::among(words(&gap)),
                sign: gap.bytes().find(u8::is_ascii_punctuation).unwrap_or(0),
            });
            gap_start = end;
        }
        at = end;
    }
    (first_word, numbers)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| !next.is_alphabetic()).filter(|word| !word.is_empty())
}
