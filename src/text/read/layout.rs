//! The ways in which a maze may be laid out, from the line that holds its header.

use std::ops::Range;

use super::fault::{Fault, FaultKind};
use super::numbers::{HEADER_LENGTH, Numbers};
use super::words::{Word, Words};
use crate::Maze;

/// A maze as it stands in a text.
pub(super) struct Found<'a> {
    /// Without its name yet.
    pub maze: Maze,
    /// The name on the header's line, if any.
    pub name: Word<'a>,
    pub header: Range<usize>,
    /// A cursor just after the last square.
    pub rest: Numbers<'a>,
    /// Whether squares follow the header on its line.
    pub is_run_on: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Grid {
    RowToALine,
    /// Word by word, on the header's line.
    OneLine,
    /// Word by word, over any number of lines.
    Wrapped,
}

/// Reads the maze whose header is on the line of `numbers`.
pub(super) fn read_maze(mut numbers: Numbers) -> Result<Found, Fault> {
    let line = numbers.words;
    let name = numbers.words.take_text(|word| word.number.is_none());
    let holds = |count| {
        line.take(count + 1).count() == count && line.take(count).all(|word| word.value().is_some())
    };
    if name.text.is_empty() && holds(HEADER_LENGTH) {
        return read_as(Grid::RowToALine, name, numbers);
    }

    // The first number may be the name, or the end of it.
    let mut shifted = numbers;
    shifted.words.next();
    let longer_name = line.piece(line.peek().map_or(line.at, |word| word.at)..shifted.words.at);

    if !name.text.is_empty() {
        return read_as(Grid::Wrapped, name, numbers).or_else(|fault| {
            // One word and a valid header are the judge's own format, so this error is reported.
            if Words::new(name.text).count() == 1 && numbers.has_header() {
                return Err(fault);
            }
            read_as(Grid::Wrapped, longer_name, shifted).map_err(|_| fault)
        });
    }
    if holds(HEADER_LENGTH + 1)
        && !numbers.wraps
        && !may_have_extra_number(line)
        && let Ok(found) = read_as(Grid::RowToALine, longer_name, shifted)
    {
        return Ok(found);
    }
    let grid = if numbers.wraps { Grid::Wrapped } else { Grid::OneLine };
    read_as(grid, name, numbers).or_else(|nameless| {
        read_as(grid, longer_name, shifted).map_err(|named| {
            let furthest = if named.span.start > nameless.span.start { named } else { nameless };
            explain(numbers).unwrap_or(furthest)
        })
    })
}

fn read_as<'a>(grid: Grid, name: Word<'a>, mut rest: Numbers<'a>) -> Result<Found<'a>, Fault> {
    let start = rest.words.peek().map_or(rest.words.at, |word| word.at);
    let mut maze = rest.header()?;
    let header = start..rest.words.at;
    let is_run_on = rest.words.peek().is_some();
    rest.wraps = grid == Grid::Wrapped;
    match grid {
        Grid::RowToALine => rest.rows(&mut maze)?,
        Grid::OneLine | Grid::Wrapped => rest.stream(&mut maze)?,
    }
    Ok(Found { maze, name, header, rest, is_run_on })
}

/// In `3 3 3 1 2 3 1` any number may be the extra one, and the grid fits either way.
fn may_have_extra_number(line: Words) -> bool {
    let first = line.peek().and_then(|word| word.number);
    line.take(3).all(|word| word.number == first)
}

/// A more helpful error for a line of numbers that is not a valid header.
fn explain(numbers: Numbers) -> Option<Fault> {
    let line = numbers.words;
    let mut next = line;
    next.next_row(numbers.margin);
    let found = line.count();
    let first = |words: Words| words.peek().and_then(|word| word.number).map(i64::from);
    let kind = if line.all_squares() && next.all_squares() && next.count() == found {
        FaultKind::NoHeader
    } else if let Some(word) = line.take(HEADER_LENGTH + 1).find(|word| word.value().is_none()) {
        return Some(word.not_a_number());
    } else if found > HEADER_LENGTH + 2 {
        return None;
    } else if found == HEADER_LENGTH + 1 && counts_up(numbers, first(line)) {
        FaultKind::LineNumbers
    } else {
        FaultKind::HeaderLength { found }
    };
    Some(kind.at(line.span()))
}

/// Whether the next lines begin with the numbers after `first`.
fn counts_up(mut numbers: Numbers, first: Option<i64>) -> bool {
    (1..=2).all(|step| {
        numbers.words.next_row(numbers.margin);
        numbers.words.peek().and_then(|word| word.number).map(|number| i64::from(number) - step)
            == first
    })
}
