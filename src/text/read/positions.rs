//! Positions as programs print them: `(1,2)`, `(1, 2)`, `(1 2)`, `[1,2]` or `{row: 1, col: 2}`.

use super::characters::{is_invisible, part, plain};
use crate::Position;

/// Further from 0 than any square, and safe to count on from.
const FAR: i32 = 99_999_999;

/// The position that `text` begins with, and the text after it.
pub(crate) fn take_position(text: &str) -> Option<(Position, &str)> {
    let text = take(text, &['(', '[', '{'])?;
    let (row, text) = take_number(skip_field_name(text))?;
    let text = skip_blanks(text);
    let (column, text) = take_number(skip_field_name(take(text, &[',', ';']).unwrap_or(text)))?;
    Some((Position { row, column }, take(skip_blanks(text), &[')', ']', '}'])?))
}

/// Every position in `text`, whatever stands between them.
pub(crate) fn positions(text: &str) -> impl Iterator<Item = Position> {
    text.char_indices().filter_map(|(at, _)| Some(take_position(part(text, at..))?.0))
}

fn take<'a>(text: &'a str, any_of: &[char]) -> Option<&'a str> {
    let mut characters = text.chars();
    any_of.contains(&plain(characters.next()?)).then_some(characters.as_str())
}

fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(|next| matches!(plain(next), ' ' | '\t') || is_invisible(next))
}

fn skip_field_name(text: &str) -> &str {
    let text = skip_blanks(text);
    let after_name = text
        .trim_start_matches(|next: char| next.is_ascii_alphabetic() || matches!(next, '"' | '\''));
    take(after_name, &[':', '=']).map_or(text, skip_blanks)
}

fn take_number(text: &str) -> Option<(i32, &str)> {
    let (sign, digits) = take(text, &['-']).map_or((1, text), |digits| (-1, digits));
    let mut value = 0;
    let mut rest = digits.chars();
    while let Some(digit) = rest.clone().next().and_then(|next| plain(next).to_digit(10)) {
        value = FAR.min(value * 10 + digit as i32);
        rest.next();
    }
    (rest.as_str().len() < digits.len()).then_some((sign * value, rest.as_str()))
}
