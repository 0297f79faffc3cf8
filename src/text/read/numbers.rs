//! A maze's header and grid: the one place where unchecked numbers become a [`Maze`].

use std::ops::Range;

use super::fault::{Fault, FaultKind};
use super::words::{Word, Words};
use crate::puzzle::maze::{MAX_SIDE, Square};
use crate::{Die, Maze, Position, State};

pub(super) const HEADER_LENGTH: usize = 6;

/// Reads a maze's numbers, from its header on.
#[derive(Clone, Copy)]
pub(super) struct Numbers<'a> {
    pub words: Words<'a>,
    /// The comment marks that each line may begin with.
    pub margin: &'a str,
    /// Whether a line end is just a blank.
    pub wraps: bool,
}

impl<'a> Numbers<'a> {
    pub fn next_word(&mut self) -> Option<Word<'a>> {
        self.words.next().or_else(|| {
            if self.wraps {
                self.words.next_row(self.margin);
            }
            self.words.next()
        })
    }

    /// A nameless maze without squares yet.
    pub fn header(&mut self) -> Result<Maze, Fault> {
        let line = self.words;
        let mut words = [Word { text: "", at: 0, number: None }; HEADER_LENGTH];
        let mut numbers = [0; HEADER_LENGTH];
        for found in 0..HEADER_LENGTH {
            let too_short = || FaultKind::HeaderLength { found }.at(line.span());
            words[found] = self.next_word().ok_or_else(too_short)?;
            numbers[found] = words[found].number.ok_or_else(|| words[found].not_a_number())?;
        }
        let outside = |places: Range<usize>, most| {
            places.into_iter().find(|&place| !(1..=most).contains(&numbers[place]))
        };
        if let Some(place) = outside(0..2, MAX_SIDE) {
            return Err(words[place].fault(|word| FaultKind::BadSize { word, limit: MAX_SIDE }));
        }
        let [rows, columns, row, column, top, front] = numbers;
        if let Some(place) = outside(2..3, rows).or(outside(3..4, columns)) {
            return Err(FaultKind::StartOutside { rows: rows as usize, columns: columns as usize }
                .at(words[place].span()));
        }
        if let Some(place) = outside(4..6, 6) {
            return Err(words[place].fault(|word| FaultKind::BadFace { word }));
        }
        let top = top as u8;
        let front = front as u8;
        let die = Die::new(top, front).ok_or_else(|| {
            let kind = if top == front {
                FaultKind::SameFaces { top }
            } else {
                FaultKind::OppositeFaces { top, front }
            };
            kind.at(words[4].at..self.words.at)
        })?;
        Ok(Maze {
            name: String::new(),
            rows: rows as usize,
            columns: columns as usize,
            start: State { position: Position { row, column }, die },
            squares: Vec::new(),
        })
    }

    /// The squares, one row to a line.
    pub fn rows(&mut self, maze: &mut Maze) -> Result<(), Fault> {
        maze.squares = vec![Square::EMPTY; maze.rows * maze.columns];
        for (row, squares) in (1..).zip(maze.squares.chunks_mut(maze.columns)) {
            self.words.next_row(self.margin);
            let line = self.words;
            let expected = maze.columns;
            let is_text = |word: Word| word.value().is_none();
            if line.peek().is_none_or(is_text)
                && line.filter(|&word| !is_text(word)).count() + 1 < expected.max(2)
            {
                return Err(FaultKind::MissingRow { row, expected: maze.rows }.at(line.span()));
            }
            let mut found = 0;
            for word in &mut self.words {
                let square = square(word)?;
                if let Some(place) = squares.get_mut(found) {
                    *place = square;
                }
                found += 1;
            }
            if found != expected {
                return Err(FaultKind::RowLength { row, found, expected }.at(line.span()));
            }
        }
        Ok(())
    }

    /// The squares word by word, as the judge reads them.
    pub fn stream(&mut self, maze: &mut Maze) -> Result<(), Fault> {
        let expected = maze.rows * maze.columns;
        for found in 0..expected {
            let missing = FaultKind::MissingSquare { found, expected };
            let end = self.words.at..self.words.at;
            let Some(word) = self.next_word() else { return Err(missing.at(end)) };
            if word.value().is_none() && (word.is("end") || self.header_follows()) {
                return Err(missing.at(word.span()));
            }
            maze.squares.push(square(word)?);
        }
        // A number may only follow as the beginning of the next maze, or as its name.
        let mut rest = Self { wraps: true, ..*self };
        match rest.words.next() {
            Some(word)
                if word.value().is_some() && !rest.header_follows() && !self.header_follows() =>
            {
                Err(FaultKind::ExtraSquare { expected }.at(word.span()))
            }
            _ => Ok(()),
        }
    }

    pub fn has_header(mut self) -> bool {
        self.header().is_ok()
    }

    fn header_follows(self) -> bool {
        Self { wraps: true, ..self }.has_header()
    }
}

fn square(word: Word) -> Result<Square, Fault> {
    let value = word.value().ok_or_else(|| word.not_a_number())?;
    Square::new(value).ok_or_else(|| word.fault(|word| FaultKind::BadSquare { word }))
}
