//! Normalizes characters that differ only in how they were typed or copied.

use std::slice::SliceIndex;

/// `&text[range]`, without the panic message whose Unicode tables would add a tenth to the player.
pub(crate) fn part(text: &str, range: impl SliceIndex<str, Output = str>) -> &str {
    text.get(range).expect("cut between characters")
}

pub(crate) fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Zero-width characters, direction marks, the byte order mark and DOS's end of file.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character,
        '\0' | '\u{1a}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The ASCII character that a typographic or full-width one stands for.
pub(crate) fn plain(character: char) -> char {
    match character {
        '\0'..='\u{84}' => character,
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' => '-',
        '\u{ff01}'..='\u{ff5e}' => (character as u32 - 0xfee0) as u8 as char,
        '、' => ',',
        '∗' | '★' => '*',
        '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => {
            ' '
        }
        _ => character,
    }
}

pub(crate) fn is_blank(character: char) -> bool {
    matches!(plain(character), ' ' | '\t' | '\u{b}' | '\u{c}')
}

/// The visible characters of `text`, in their plain forms.
pub(crate) fn plain_text(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&character| !is_invisible(character)).map(plain)
}

/// `text` with one blank between words and no control characters, so that it is safe to show anywhere.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        if !is_blank(character) {
            shown.push(if character.is_control() {
                char::REPLACEMENT_CHARACTER
            } else {
                character
            });
        } else if !shown.ends_with(' ') {
            shown.push(' ');
        }
    }
    shown
}

/// The first line of `text`, and what follows its line end if it has one.
pub(crate) fn split_line(text: &str) -> (&str, Option<&str>) {
    let mut characters = text.char_indices();
    match characters.find(|&(_, character)| is_line_end(character)) {
        Some((at, '\r')) if characters.as_str().starts_with('\n') => {
            (part(text, ..at), Some(part(text, at + 2..)))
        }
        Some((at, _)) => (part(text, ..at), Some(characters.as_str())),
        None => (text, None),
    }
}

/// Every line of `text`, the last even if it is empty.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let line;
        (line, rest) = split_line(rest?);
        Some(line)
    })
}
