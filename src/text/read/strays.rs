//! Tells broken pieces of a maze, which are errors, from prose, which is skipped.

use super::characters::{part, plain_text};
use super::fault::{Fault, FaultKind};
use super::layout::{Found, read_maze};
use super::line::Line;
use super::numbers::{HEADER_LENGTH, Numbers};
use super::words::{Word, Words};

/// Longer words are prose, not typos.
const LONGEST_TYPO: usize = 3;

/// Whether `* 5` is two squares, and not a name in a comment whose header follows.
pub(super) fn is_starred_row(Numbers { mut words, margin, .. }: Numbers, number: Word) -> bool {
    let has_star = Words::new(margin).last().is_some_and(|mark| mark.square().is_some());
    words.next_row("");
    has_star
        && number.square().is_some()
        && !(words.take_text(Word::is_mark).text == margin
            && matches!(Line::of(words), Line::Header))
}

/// Refuses a maze that is followed by one more row. We cannot know which of its rows is the extra one.
pub(super) fn refuse_extra_row(found: &Found, is_labelled: bool) -> Result<(), Fault> {
    let mut next = found.rest;
    let columns = found.maze.columns;
    if next.words.peek().is_some() {
        return Ok(());
    }
    next.words.next_row(next.margin);
    next.wraps = found.is_run_on;
    let line = next.words;
    if !line.all_squares() || line.count() != columns {
        return Ok(());
    }
    let begins_a_maze = match columns {
        1 => {
            next.words.next_row(next.margin);
            is_labelled && next.header().is_ok()
        }
        HEADER_LENGTH if !is_labelled => next.header().is_ok(),
        _ => (columns <= HEADER_LENGTH + 1 || found.is_run_on) && read_maze(next).is_ok(),
    };
    if begins_a_maze {
        return Ok(());
    }
    Err(FaultKind::ExtraRow { expected: found.maze.rows }.at(line.span()))
}

/// Refuses a line that looks like a piece of a maze, since it would otherwise be skipped silently.
pub(super) fn reject_maze_fragment(numbers: Numbers, follows_a_maze: bool) -> Result<(), Fault> {
    let line = numbers.words;
    let mut next = line;
    next.next_row(numbers.margin);
    if matches!(Line::of(next), Line::Header) {
        return Ok(());
    }
    let mut odd_words = line.filter(|word| word.square().is_none());
    let Some(odd) = odd_words.next() else { return Ok(()) };
    let is_only_typo = odd.text.len() <= LONGEST_TYPO && odd_words.next().is_none();
    if follows_a_maze && is_only_typo && line.count() > 2 {
        return Err(FaultKind::StrayRow.at(line.span()));
    }
    // A header and a row in brackets, say, or between the bars of a table.
    if small_numbers(line) == Some(HEADER_LENGTH)
        && small_numbers(next).is_some_and(|count| count > 0)
    {
        return Err(odd.not_a_number());
    }
    Ok(())
}

/// How many numbers up to 10 a line holds, if it holds no other number and no letter.
fn small_numbers(line: Words) -> Option<usize> {
    let text: String = plain_text(part(line.text, line.span())).collect();
    if text.contains(|next: char| next.is_ascii_alphabetic() || !next.is_ascii()) {
        return None;
    }
    let mut numbers = text.split(|next: char| !next.is_ascii_digit()).filter(|run| !run.is_empty());
    numbers.try_fold(0, |count, run| (run.len() == 1 || run == "10").then_some(count + 1))
}

/// An array in a program's source has enough numbers to look like a header.
pub(super) fn reclassify_as_source_code(
    fault: Fault,
    label: Option<Word>,
    numbers: Numbers,
) -> Fault {
    let line = numbers.words.span();
    let opens_table = label.is_some_and(|label| label.text.ends_with('{'));
    if opens_table || part(numbers.words.text, line.clone()).contains(['{', '}', '=']) {
        return FaultKind::SourceCode.at(line);
    }
    fault
}

/// In `l 3 1 2 5 1` the `l` is a mistyped number, and no name, if it is short or a name stands above it.
pub(super) fn mistyped_first_number(line: Words, is_labelled: bool) -> Option<Fault> {
    let first = line.peek().filter(|word| word.number.is_none())?;
    let is_typo = is_labelled || first.text.len() <= LONGEST_TYPO;
    (is_typo && line.take(HEADER_LENGTH + 1).count() == HEADER_LENGTH).then(|| first.not_a_number())
}
