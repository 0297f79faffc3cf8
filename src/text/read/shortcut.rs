//! The fast path, for a maze exactly as the judge writes it.
//!
//! Nearly every byte of a large input passes through here. On anything unusual it gives up, and the full parser takes over.

use super::Entry;
use super::numbers::Numbers;
use super::words::Words;
use crate::Square;

/// `words` stands at the end of the line before, or at the start of the text.
pub(super) fn tidy_entry(words: Words) -> Option<Entry> {
    let bytes = words.text.as_bytes();
    let name_at = if words.at == 0 { 0 } else { next_line(bytes, words.at)? };
    let length =
        bytes[name_at..].iter().position(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_')?;
    let name = words.piece(name_at..name_at + length);
    let header_at = next_line(bytes, name.span().end)?;
    if !bytes[name_at].is_ascii_alphabetic()
        || name.is("end")
        || !bytes.get(header_at)?.is_ascii_digit()
    {
        return None;
    }

    let mut rest = Numbers { words: Words { at: header_at, ..words }, margin: "", wraps: false };
    let mut maze = rest.header().ok()?;
    let header = header_at..rest.words.at;
    maze.squares = vec![Square::EMPTY; maze.rows * maze.columns];
    for row in maze.squares.chunks_mut(maze.columns) {
        rest.words.at = read_row(bytes, next_line(bytes, rest.words.at)?, row)?;
    }
    // A line that begins with a letter cannot be an extra row.
    bytes.get(next_line(bytes, rest.words.at)?).filter(|byte| byte.is_ascii_alphabetic())?;
    maze.name = name.text.into();
    Some(Entry { maze, start: name_at, header, rest })
}

/// The start of the next line, if a line ends at `at`.
fn next_line(bytes: &[u8], at: usize) -> Option<usize> {
    match bytes.get(at..)? {
        [b'\n', ..] => Some(at + 1),
        [b'\r', b'\n', ..] => Some(at + 2),
        _ => None,
    }
}

/// Where the row ends. There is no branch on a square's sign, which a processor cannot predict.
fn read_row(bytes: &[u8], start: usize, row: &mut [Square]) -> Option<usize> {
    let mut at = start - 1;
    let mut separator = b'\n';
    let mut is_tidy = true;
    for square in row {
        let &[before, first, second] = bytes.get(at..)?.first_chunk()?;
        let is_wild = first == b'-';
        let digit = first.wrapping_sub(b'0');
        is_tidy &= (before == separator) & (is_wild & (second == b'1') | (digit <= 6));
        *square = Square(digit as i8 | -i8::from(is_wild));
        at += 2 + usize::from(is_wild);
        separator = b' ';
    }
    is_tidy.then_some(at)
}
