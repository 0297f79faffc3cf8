//! Reads mazes as people paste them. `docs/puzzle.md` states the grammar.

pub(crate) mod characters;
mod fault;
mod layout;
mod line;
mod numbers;
pub(crate) mod positions;
mod shortcut;
mod strays;
mod words;

use std::ops::Range;

pub(crate) use fault::FaultKind;
pub use fault::ReadError;

use crate::Maze;
use characters::{part, printable};
use fault::Fault;
use layout::{Found, read_maze};
use line::Line;
use numbers::Numbers;
use strays::{
    is_starred_row, mistyped_first_number, reclassify_as_source_code, refuse_extra_row,
    reject_maze_fragment,
};
use words::{Word, Words, is_punctuation};

/// The largest text that [`read`] accepts, in bytes: 64 MB.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// Every maze in `text`, which may be the judge's input or an untidy copy of it.
///
/// ```
/// let mazes = dice_maze::read("1, 2, 1, 1, 5, 1\n*, 5")?;
/// assert_eq!(mazes[0].to_string(), "MAZE1\n1 2 1 1 5 1\n-1 5\n");
///
/// let error = dice_maze::read("1 2 1 1 5 1\n-1").unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 1: row 1 has 1 square, but the header says 2");
/// # Ok::<(), dice_maze::ReadError>(())
/// ```
pub fn read(text: &str) -> Result<Vec<Maze>, ReadError> {
    let mut reader = Reader::new(text, MAX_TEXT_BYTES)?;
    let mut mazes = Vec::new();
    while let Some(entry) = reader.next_entry()? {
        mazes.push(entry.maze);
    }
    Ok(mazes)
}

/// The mazes before the first fault.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = Entry<'_>> {
    let mut reader = Reader::new(text, MAX_TEXT_BYTES).ok();
    std::iter::from_fn(move || reader.as_mut()?.next_entry().ok()?)
}

/// Refuses a text of `bytes` that is over `limit`.
pub(crate) fn check_size(bytes: usize, limit: usize) -> Result<(), ReadError> {
    if bytes > limit {
        return Err(FaultKind::TextTooBig { limit: limit >> 20 }.at(0..0).locate(""));
    }
    Ok(())
}

/// A maze and its place in the text, in bytes.
pub(crate) struct Entry<'a> {
    pub maze: Maze,
    /// Where its name begins, or else its header.
    pub start: usize,
    pub header: Range<usize>,
    /// A cursor just after the last square.
    rest: Numbers<'a>,
}

impl<'a> Entry<'a> {
    /// From the header's first number to the last square.
    pub fn span(&self) -> Range<usize> {
        self.header.start..self.rest.words.at
    }

    /// What stands between the header's first two numbers.
    pub fn blank(&self) -> &'a str {
        let text = self.rest.words.text;
        let mut header = Words { text, at: self.header.start };
        header.next();
        header.peek().map_or(" ", |second| part(text, header.at..second.at))
    }

    /// What stands between the header and the first square: line end, indent and comment marks.
    pub fn line_break(&self) -> &'a str {
        let text = self.rest.words.text;
        let mut grid =
            Numbers { words: Words { text, at: self.header.end }, wraps: true, ..self.rest };
        part(text, self.header.end..grid.next_word().map_or(self.header.end, |word| word.at))
    }
}

pub(crate) struct Reader<'a> {
    words: Words<'a>,
    count: usize,
    /// Whether the previous maze had squares on its header's line. The next one may then break lines anywhere.
    wraps: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, limit: usize) -> Result<Self, ReadError> {
        check_size(text.len(), limit)?;
        Ok(Self { words: Words::new(text), count: 0, wraps: false })
    }

    pub fn next_entry(&mut self) -> Result<Option<Entry<'a>>, ReadError> {
        // The player's build leaves out the fast path: its texts are short, and its size matters.
        let is_player = cfg!(all(feature = "player", not(feature = "tools")));
        if !is_player
            && !self.wraps
            && let Some(entry) = shortcut::tidy_entry(self.words)
        {
            self.words = entry.rest.words;
            self.count += 1;
            return Ok(Some(entry));
        }
        self.find_entry().map_err(|fault| fault.locate(self.words.text))
    }

    fn find_entry(&mut self) -> Result<Option<Entry<'a>>, Fault> {
        let mut label = None;
        // The rest of the line on which a maze ended.
        let mut is_mid_line = self.wraps;
        loop {
            self.words.next_if(|word| is_mid_line && word.is("end"));
            let margin = self.words.take_text(Word::is_mark).text;
            let numbers = Numbers { words: self.words, margin, wraps: self.wraps };
            match Line::of(self.words) {
                Line::Header => {
                    let entry = self.entry(label, numbers);
                    return entry
                        .map(Some)
                        .map_err(|fault| reclassify_as_source_code(fault, label, numbers));
                }
                Line::Label(_) if self.wraps && read_maze(numbers).is_ok() => {
                    return self.entry(label, numbers).map(Some);
                }
                Line::Number(first) if is_starred_row(numbers, first) => {
                    return Err(FaultKind::NoHeader.at(first.span()));
                }
                Line::Number(first) => label = self.column_of_numbers(first)?,
                Line::Label(text) => {
                    reject_maze_fragment(numbers, self.count > 0)
                        .map_err(|fault| reclassify_as_source_code(fault, label, numbers))?;
                    label = Some(text);
                }
                Line::End => {
                    label = None;
                    self.wraps = false;
                }
                Line::Output => label = None,
                Line::Nothing => {}
            }
            is_mid_line = false;
            if !self.words.next_line() {
                return if self.count > 0 { Ok(None) } else { Err(FaultKind::NoMaze.at(0..0)) };
            }
        }
    }

    fn entry(&mut self, label: Option<Word<'a>>, numbers: Numbers<'a>) -> Result<Entry<'a>, Fault> {
        let found = read_maze(numbers).map_err(|fault| {
            mistyped_first_number(numbers.words, label.is_some()).unwrap_or(fault)
        })?;
        let name = if found.name.text.is_empty() { label } else { Some(found.name) };
        refuse_extra_row(&found, label.is_some())?;
        let Found { mut maze, header, rest, is_run_on, .. } = found;
        self.count += 1;
        self.words = rest.words;
        self.wraps = is_run_on;
        let start =
            name.map_or(header.start, |name| self.words.with_punctuation(name.span()).start);
        let name = name.and_then(|name| self.tidy_name(name, &header));
        maze.name = name.unwrap_or_else(|| String::from("MAZE") + &self.count.to_string());
        Ok(Entry { maze, start, header, rest })
    }

    /// A name without its comment marks, unless nothing else is left of it.
    fn tidy_name(&self, name: Word, header: &Range<usize>) -> Option<String> {
        let text = self.words.text;
        let (Line::Label(name) | Line::Number(name)) =
            Line::of(Words { text: part(text, ..name.span().end), at: name.at })
        else {
            return None;
        };
        // In a spreadsheet's file the commas and quotes around a name are its cells. Elsewhere they are part of it.
        let whole = self.words.with_punctuation(name.span());
        let is_spreadsheet =
            || part(text, self.words.with_punctuation(header.clone())).contains(is_punctuation);
        Some(printable(if whole == name.span() || is_spreadsheet() {
            name.text
        } else {
            part(text, whole)
        }))
    }

    /// Skips lines of one number each, and returns the last if it may be a name.
    fn column_of_numbers(&mut self, first: Word<'a>) -> Result<Option<Word<'a>>, Fault> {
        let mut last = first;
        let mut length = 1;
        // How many of them count up by one from the first.
        let mut counted = 1;
        let follower = loop {
            let mut ahead = self.words;
            ahead.next_row("");
            match Line::of(ahead) {
                Line::Number(word) => {
                    let is_next =
                        word.number == last.number.and_then(|number| number.checked_add(1));
                    counted += usize::from(is_next && counted == length);
                    self.words = ahead;
                    last = word;
                    length += 1;
                }
                other => break other,
            }
        };
        let is_line_numbers = length > 1 && counted == length;
        let is_name = !is_line_numbers && matches!(follower, Line::Header);
        let unexplained = length - usize::from(is_name);
        if first.square().is_some() && (counted < unexplained || unexplained > 0 && first.is("-1"))
        {
            return Err(FaultKind::NoHeader.at(first.span()));
        }
        Ok(is_name.then_some(last))
    }
}
