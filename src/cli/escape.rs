//! Makes foreign text safe for a terminal: shortened, and with control characters escaped.

use std::ops::Range;

use crate::text::read::characters::is_invisible;

const LONGEST_LINE: usize = 200;

pub(super) fn escaped(line: &str) -> String {
    let mut shown = String::new();
    for character in line.chars().take(LONGEST_LINE) {
        if character.is_control() && character != '\t' || is_invisible(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.extend(line.chars().nth(LONGEST_LINE).map(|_| '…'));
    shown
}

/// The lines at these places, indented, with a `…` for each run of others.
pub(super) fn block(text: &str, kept: &[Range<usize>]) -> String {
    let is_kept = |place: usize| kept.iter().any(|range| range.contains(&place));
    let shown = text.lines().enumerate().filter_map(|(place, line)| match place {
        _ if is_kept(place) => Some(escaped(line)),
        _ => (place == 0 || is_kept(place - 1)).then(|| "…".into()),
    });
    shown.map(|line| format!("    {line}\n")).collect()
}

/// Most tools give their message first, and Python gives it last.
pub(super) fn head_and_tail(text: &str) -> String {
    let count = text.lines().count();
    block(text, &[0..20, count.saturating_sub(6)..count])
}
