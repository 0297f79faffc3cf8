use std::ops::Range;

use super::characters::{is_blank, is_invisible, is_line_end, part, plain, plain_text, split_line};
use crate::maze::Square;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// In bytes, from the start of the whole text.
    pub at: usize,
    /// Saturated, so that a huge number stays out of range.
    pub number: Option<i32>,
}

impl Word<'_> {
    pub fn span(&self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }

    /// Whether it is `ascii`, which is given in lower case.
    pub fn is(&self, ascii: &str) -> bool {
        plain_text(self.text).map(|character| character.to_ascii_lowercase()).eq(ascii.chars())
    }

    /// Its value in a grid, where a star is wild.
    pub fn value(&self) -> Option<i32> {
        self.number.or_else(|| self.is("*").then_some(Square::WILD.0.into()))
    }

    pub fn square(&self) -> Option<Square> {
        Square::new(self.value()?)
    }

    /// Whether it is a comment mark, a bullet or a rule.
    pub fn is_mark(&self) -> bool {
        self.number.is_none()
            && plain_text(self.text).all(|character| {
                character.is_ascii() && b"/*#<>!-=_%'\"".contains(&(character as u8))
            })
    }
}

fn number(word: &str) -> Option<i32> {
    let (mut sign, mut value) = (None, None::<i32>);
    for character in plain_text(word) {
        match character {
            '0'..='9' => {
                let digit = character as i32 - '0' as i32;
                value = Some(value.unwrap_or(0).saturating_mul(10).saturating_add(digit));
            }
            '-' | '+' if sign.is_none() && value.is_none() => sign = Some(character),
            _ => return None,
        }
    }
    value.map(|value| if sign == Some('-') { -value } else { value })
}

fn is_separator(character: char) -> bool {
    is_blank(character) || matches!(plain(character), ',' | ';')
}

/// A place in a text. As an iterator it gives the words up to the end of the line; copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    fn rest(&self) -> &'a str {
        part(self.text, self.at..)
    }

    pub fn peek(mut self) -> Option<Word<'a>> {
        self.next()
    }

    /// Takes the next word if it passes `test`.
    pub fn next_if(&mut self, test: impl Fn(&Word<'a>) -> bool) -> Option<Word<'a>> {
        let word = self.peek().filter(test)?;
        self.at = word.span().end;
        Some(word)
    }

    /// Takes words while they pass `test`, and gives their text.
    pub fn take_text(&mut self, test: fn(&Word<'a>) -> bool) -> &'a str {
        let Some(first) = self.next_if(test) else { return "" };
        while self.next_if(test).is_some() {}
        part(self.text, first.at..self.at)
    }

    /// From the next word to the last of the line.
    pub fn span(mut self) -> Range<usize> {
        let length = self.take_text(|_| true).len();
        self.at - length..self.at
    }

    /// Moves to the start of the next line, or to the end of the text if there is none.
    pub fn next_line(&mut self) -> bool {
        let rest = split_line(self.rest()).1;
        self.at = self.text.len() - rest.map_or(0, str::len);
        rest.is_some()
    }

    /// Moves to the next line that holds more than the comment marks of `margin`, and past those.
    pub fn next_row(&mut self, margin: &str) {
        while self.next_line() {
            for mark in Words::new(margin) {
                self.next_if(|word| word.text == mark.text);
            }
            if self.peek().is_some() {
                break;
            }
        }
    }

    /// Takes the next line if it is a row exactly as the judge writes one.
    ///
    /// Only a short cut, but nearly every byte of a large input passes through it.
    pub fn take_plain_row(&mut self, row: &mut [Square]) -> bool {
        let bytes = &self.text.as_bytes()[self.at..];
        let mut at = usize::from(bytes.first() == Some(&b'\r'));
        let (mut is_plain, mut separator) = (true, b'\n');
        for square in row {
            let Some(&[before, first, second]) = bytes.get(at..at + 3) else { return false };
            let is_wild = (first == b'-') & (second == b'1');
            let digit = first.wrapping_sub(b'0');
            is_plain &= (before == separator) & (is_wild | (digit <= 6));
            *square = Square(digit as i8 | -i8::from(is_wild));
            at += 2 + usize::from(is_wild);
            separator = b' ';
        }
        is_plain &= matches!(bytes.get(at), Some(b'\n' | b'\r'));
        if is_plain {
            self.at += at;
        }
        is_plain
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let rest = self.rest().trim_start_matches(|next| is_separator(next) || is_invisible(next));
        let length =
            rest.find(|next| is_separator(next) || is_line_end(next)).unwrap_or(rest.len());
        if length == 0 {
            return None;
        }
        let (text, at) = (part(rest, ..length), self.text.len() - rest.len());
        self.at = at + length;
        Some(Word { text, at, number: number(text) })
    }
}
