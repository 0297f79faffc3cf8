//! Sorts a maze's debug lines by their shape, and reads each as a state.

use std::collections::HashMap;

use serde::Serialize;

use crate::check::output::answer::Lines;
use crate::check::output::layout::quote;
use crate::check::output::line::{end_told_by, without_codes};
use crate::text::read::characters::plain_text;
use crate::words::{Sentence, say};
use crate::{Die, Position, State};

/// A hanging program prints half a million lines a second. Of each maze we read only so many.
pub(crate) const MOST_LINES: usize = 100_000;
/// Further from 0 than any square, and safe to count on from.
const FAR: i32 = 99_999_999;

/// A line with two numbers or more.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub number: usize,
    /// Its first four, with 0 for those that it lacks.
    numbers: [i32; 4],
}

/// The lines that differ only in their numbers and blanks.
pub(super) struct Shape {
    /// The first of them, as it can be shown.
    pub example: String,
    pub lines: Vec<Line>,
}

/// One way to take debug lines for states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LineReading {
    /// Shapes are numbered from 0, by their first lines.
    pub shape: usize,
    pub from_zero: bool,
    pub column_first: bool,
    /// Whether the third and fourth numbers are faces.
    pub has_faces: bool,
    pub front_first: bool,
}

/// What a line says under a reading. It need not be a state that can exist.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Printed {
    pub position: Position,
    /// Top and front.
    pub faces: Option<[i32; 2]>,
}

/// The shapes of the lines up to any error message, and whether there were more lines than we read.
pub(super) fn shapes(lines: Lines) -> (Vec<Shape>, bool) {
    let mut shapes: Vec<Shape> = Vec::new();
    let mut places = HashMap::new();
    let mut count = 0;
    for (number, text) in lines.numbered() {
        let text = without_codes(text);
        if end_told_by(&text).is_some() {
            break;
        }
        let Some((shape, numbers)) = split(&text) else { continue };
        count += 1;
        if count > MOST_LINES {
            break;
        }
        let place = *places.entry(shape).or_insert_with(|| {
            shapes.push(Shape { example: quote(text.trim()), lines: Vec::new() });
            shapes.len() - 1
        });
        shapes[place].lines.push(Line { number, numbers });
    }
    (shapes, count > MOST_LINES)
}

/// A line's shape and its first four numbers, if it has two or more. A digit after a letter is part of a word.
fn split(text: &str) -> Option<(String, [i32; 4])> {
    let mut shape = String::new();
    let mut numbers = [0; 4];
    let mut count = 0;
    let mut characters = plain_text(text).peekable();
    let mut is_in_word = false;
    while let Some(character) = characters.next() {
        let is_sign = character == '-' && characters.peek().is_some_and(char::is_ascii_digit);
        if is_in_word || !(is_sign || character.is_ascii_digit()) {
            shape.extend(Some(character).filter(|it| !it.is_whitespace()));
            is_in_word = character.is_ascii_alphanumeric() || character == '_';
            continue;
        }
        let mut value = character.to_digit(10).unwrap_or(0) as i32;
        while let Some(digit) = characters.next_if(char::is_ascii_digit) {
            value = FAR.min(value * 10 + (digit as u8 - b'0') as i32);
        }
        if let Some(number) = numbers.get_mut(count) {
            *number = if is_sign { -value } else { value };
        }
        count += 1;
        shape.push('\0');
        // A dash right after a number divides it from the next, and is no sign.
        shape.extend(characters.next_if_eq(&'-'));
    }
    (count >= 2).then_some((shape, numbers))
}

impl Shape {
    /// Whether the third and fourth numbers of its first line can be faces.
    pub fn has_faces(&self) -> bool {
        self.lines[0].numbers[2..].iter().all(|number| (1..=6).contains(number))
    }
}

impl LineReading {
    pub(super) fn of(self, Line { numbers: [one, two, three, four], .. }: Line) -> Printed {
        let (row, column) = if self.column_first { (two, one) } else { (one, two) };
        let shift = i32::from(self.from_zero);
        let faces = if self.front_first { [four, three] } else { [three, four] };
        Printed {
            position: Position { row: row + shift, column: column + shift },
            faces: self.has_faces.then_some(faces),
        }
    }

    /// What it takes the numbers for.
    pub fn fields(self) -> Sentence {
        let square =
            if self.column_first { say!("fields.column-row") } else { say!("fields.row-column") };
        match (self.has_faces, self.front_first) {
            (false, _) => square,
            (true, false) => say!("fields.top-front").with_phrase("square", square),
            (true, true) => say!("fields.front-top").with_phrase("square", square),
        }
    }

    pub fn sentence(self) -> Sentence {
        say!("trace.reading", base = u8::from(!self.from_zero)).with_phrase("fields", self.fields())
    }
}

impl Printed {
    /// Whether the line can mean this state.
    pub fn fits(self, state: State) -> bool {
        self.position == state.position && (self.faces.is_none() || self.die() == Some(state.die))
    }

    /// The die that it gives, if it gives one that can exist.
    pub fn die(self) -> Option<Die> {
        let [top, front] = self.faces?.map(|face| u8::try_from(face).unwrap_or(0));
        Die::new(top, front)
    }

    pub fn sentence(self) -> Sentence {
        match self.faces {
            Some([top, front]) => say!("trace.state", at = self.position, top = top, front = front),
            None => say!("trace.square", at = self.position),
        }
    }
}

impl From<State> for Printed {
    fn from(State { position, die }: State) -> Self {
        Self { position, faces: Some([die.top().into(), die.front().into()]) }
    }
}
