//! Classifies the lines between mazes.

use super::characters::plain_text;
use super::words::{Word, Words};

pub(super) enum Line<'a> {
    /// It starts with two numbers or holds five, so a maze must begin here.
    Header,
    /// One number alone: a name, a line number, or a row of a grid one square wide.
    Number(Word<'a>),
    /// Any other text. The last label before a header is the maze's name.
    Label(Word<'a>),
    End,
    /// A line of the judge's output.
    Output,
    /// Blanks, comment marks or a fence.
    Nothing,
}

impl<'a> Line<'a> {
    /// `words` stands after the line's comment marks.
    pub fn of(mut words: Words<'a>) -> Self {
        let whole = words;
        let Some(first) = words.next() else { return Self::Nothing };
        let second = words.peek();
        let is_number = |word: &Word| word.value().is_some();
        if is_number(&first) && second.as_ref().is_some_and(is_number)
            || second.is_some() && whole.filter(|word| word.number.is_some()).nth(4).is_some()
        {
            return Self::Header;
        }
        let last = words.filter(|word| !word.is_mark()).last();
        match last {
            _ if is_fence(&first) => Self::Nothing,
            None if first.number.is_some() => Self::Number(first),
            None if first.is("end") => Self::End,
            Some(_) if first.opens_position() => Self::Output,
            Some(last) if first.is("no") && last.is("possible") => Self::Output,
            _ => Self::Label(whole.piece(first.at..last.unwrap_or(first).span().end)),
        }
    }
}

fn is_fence(word: &Word) -> bool {
    let opening = || plain_text(word.text).take(3);
    opening().eq("```".chars()) || opening().eq("~~~".chars())
}
