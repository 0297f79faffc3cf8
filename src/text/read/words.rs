use std::ops::Range;

use super::characters::{is_blank, is_invisible, is_line_end, part, plain, plain_text, split_line};
use crate::Square;

const LONGEST_MARGIN: usize = 12;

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
        let mut characters = plain_text(self.text);
        ascii
            .chars()
            .all(|letter| characters.next().is_some_and(|next| next.eq_ignore_ascii_case(&letter)))
            && characters.next().is_none()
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
                character.is_ascii() && b"/*#<>!-=_%'".contains(&(character as u8))
            })
    }
}

fn number(word: &str) -> Option<i32> {
    if let [digit @ b'0'..=b'9'] = word.as_bytes() {
        return Some((digit - b'0').into());
    }
    let mut sign = None;
    let mut value = None::<i32>;
    let mut characters = plain_text(word);
    while let Some(character) = characters.next() {
        match character {
            '0'..='9' => {
                let digit = character as i32 - '0' as i32;
                value = Some(value.unwrap_or(0).saturating_mul(10).saturating_add(digit));
            }
            '-' | '+' if sign.is_none() && value.is_none() => sign = Some(character),
            // Spreadsheets and data frames write 3 as `3.0`.
            '.' if characters.next() == Some('0') && characters.all(|next| next == '0') => {}
            _ => return None,
        }
    }
    value.map(|value| if sign == Some('-') { -value } else { value })
}

pub(super) fn is_punctuation(character: char) -> bool {
    matches!(plain(character), ',' | ';' | '"')
}

fn is_separator(character: char) -> bool {
    is_blank(character) || is_punctuation(character)
}

/// A cursor in a text. It iterates over the words up to the end of the line; copy it to look ahead.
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

    /// The next word's span, which is empty at the end of the line.
    #[cold]
    fn any_word(&self) -> Range<usize> {
        let rest = self.rest().trim_start_matches(|next| is_separator(next) || is_invisible(next));
        let at = self.text.len() - rest.len();
        // `//` needs no blank after it.
        let is_comment = rest.starts_with("//");
        let ends =
            |next| if is_comment { next != '/' } else { is_separator(next) || is_line_end(next) };
        at..at + rest.find(ends).unwrap_or(rest.len())
    }

    /// A fast path of that for plain ASCII.
    fn plain_word(&self) -> Option<Range<usize>> {
        let bytes = self.text.as_bytes();
        let at = self.at + usize::from(*bytes.get(self.at)? == b' ');
        let end = at + bytes.get(at..)?.iter().position(|byte| !byte.is_ascii_alphanumeric())?;
        (matches!(bytes[end], b'\n' | b'\r') || bytes[end] == b' ' && end > at).then_some(at..end)
    }

    pub fn peek(mut self) -> Option<Word<'a>> {
        self.next()
    }

    pub fn all_squares(mut self) -> bool {
        self.all(|word| word.square().is_some())
    }

    /// Takes the next word if it passes `test`.
    pub fn next_if(&mut self, test: impl Fn(&Word<'a>) -> bool) -> Option<Word<'a>> {
        let word = self.peek().filter(test)?;
        self.at = word.span().end;
        Some(word)
    }

    /// Takes words while they pass `test`, as one piece of text.
    pub fn take_text(&mut self, test: fn(&Word<'a>) -> bool) -> Word<'a> {
        let at = self.next_if(test).map_or(self.at, |first| first.at);
        while at < self.at && self.next_if(test).is_some() {}
        self.piece(at..self.at)
    }

    pub fn piece(&self, span: Range<usize>) -> Word<'a> {
        Word { at: span.start, text: part(self.text, span), number: None }
    }

    /// From the next word to the last of the line.
    pub fn span(mut self) -> Range<usize> {
        self.take_text(|_| true).span()
    }

    /// `span` with the commas, semicolons and quotes that touch it.
    pub fn with_punctuation(&self, span: Range<usize>) -> Range<usize> {
        part(self.text, ..span.start).trim_end_matches(is_punctuation).len()
            ..self.text.len() - part(self.text, span.end..).trim_start_matches(is_punctuation).len()
    }

    /// Moves to the start of the next line, or to the end of the text if there is none.
    pub fn next_line(&mut self) -> bool {
        let rest = split_line(self.rest()).1;
        self.at = self.text.len() - rest.map_or(0, str::len);
        rest.is_some()
    }

    /// Moves to the next line that holds more than the comment marks of `margin`, and past those.
    pub fn next_row(&mut self, margin: &str) {
        // Reading a long margin again for each line would take quadratic time.
        let margin = if margin.len() > LONGEST_MARGIN { "" } else { margin };
        while self.next_line() {
            for mark in Words::new(margin) {
                self.next_if(|word| word.text == mark.text);
            }
            if self.peek().is_some() {
                break;
            }
        }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    #[inline]
    fn next(&mut self) -> Option<Word<'a>> {
        let span = self.plain_word().unwrap_or_else(|| self.any_word());
        if span.is_empty() {
            return None;
        }
        self.at = span.end;
        let word = self.piece(span);
        Some(Word { number: number(word.text), ..word })
    }
}
