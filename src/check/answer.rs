//! Reads a program's output generously, and sorts its lines to the mazes.

use std::collections::{BTreeMap, VecDeque};

use crate::text::read::characters::{is_blank, is_invisible, lines, plain, plain_text, printable};
use crate::text::read::positions::take_position;
use crate::text::write::NO_SOLUTION;
use crate::{Maze, Position};

/// What a program says of one maze.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Claim {
    #[default]
    Nothing,
    NoSolution,
    Path(Vec<Position>),
}

#[derive(Clone, Default)]
pub(super) struct Answer<'a> {
    pub claim: Claim,
    /// Its lines as they were printed, debug lines too, each with its number.
    pub lines: Vec<(usize, &'a str)>,
    /// Whether it came after the answer to a later maze.
    pub is_out_of_order: bool,
}

enum Piece {
    Name(String),
    Position(Position),
    NoSolution,
}

/// One answer to each maze.
pub(super) fn read_answers<'a>(mazes: &[Maze], output: &'a str) -> Vec<Answer<'a>> {
    let mut unanswered = Names::new();
    for (index, maze) in mazes.iter().enumerate() {
        unanswered.entry(key(&maze.name)).or_default().push_back(index);
    }
    let output = output.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    let lines: Vec<_> = (1..)
        .zip(lines(output))
        .skip_while(|(_, line)| line.is_empty())
        .map(|(number, line)| (number, line, pieces(line, &unanswered)))
        .collect();

    let mut is_named = vec![false; mazes.len()];
    for piece in lines.iter().flat_map(|(.., pieces)| pieces) {
        if let Piece::Name(name) = piece
            && !is_named[unanswered[name][0]]
        {
            unanswered[name].iter().for_each(|&index| is_named[index] = true);
        }
    }
    let answers = vec![Answer::default(); mazes.len()];
    let mut sorter = Sorter {
        answers,
        unanswered,
        is_named,
        current: None,
        pending: Vec::new(),
        goes_on: false,
    };
    for (number, line, pieces) in lines {
        sorter.take_line((number, line), pieces);
    }
    sorter.flush();
    sorter.answers
}

/// The mazes that bear each name.
type Names = BTreeMap<String, VecDeque<usize>>;

struct Sorter<'a> {
    answers: Vec<Answer<'a>>,
    unanswered: Names,
    /// Whether a maze's name stands anywhere in the output.
    is_named: Vec<bool>,
    current: Option<usize>,
    /// Lines that say nothing, and belong to whichever answer they turn out to stand in.
    pending: Vec<(usize, &'a str)>,
    /// Whether the last line of positions ended in a comma.
    goes_on: bool,
}

impl<'a> Sorter<'a> {
    fn take_line(&mut self, line: (usize, &'a str), pieces: Vec<Piece>) {
        if pieces.is_empty() {
            return self.pending.push(line);
        }
        for (place, piece) in pieces.into_iter().enumerate() {
            if let Piece::Name(name) = &piece {
                if let Some(index) = self.unanswered.get_mut(name).and_then(VecDeque::pop_front) {
                    self.flush();
                    self.answers[index].is_out_of_order = self.current > Some(index);
                    self.current = Some(index);
                }
            } else if place == 0 {
                self.begin_nameless_answer();
            }
            let Some(current) = self.current else { return self.pending.push(line) };
            self.flush();
            let answer = &mut self.answers[current];
            if answer.lines.last().is_none_or(|last| last.0 != line.0) {
                answer.lines.push(line);
            }
            match (piece, &mut answer.claim) {
                (Piece::Position(position), Claim::Path(path)) => path.push(position),
                (Piece::Position(position), claim @ Claim::Nothing) => {
                    *claim = Claim::Path(vec![position])
                }
                (Piece::NoSolution, claim @ Claim::Nothing) => *claim = Claim::NoSolution,
                _ => {}
            }
        }
        self.goes_on = line.1.trim_end().ends_with(',');
    }

    /// Moves on if the current answer is whole and the next maze is not named anywhere.
    fn begin_nameless_answer(&mut self) {
        let is_whole = self.current.is_none_or(|current| match &self.answers[current].claim {
            Claim::Nothing => false,
            Claim::NoSolution => true,
            Claim::Path(path) => !self.goes_on && path.len() > 1 && path.first() == path.last(),
        });
        let next = self.current.map_or(0, |current| current + 1);
        if is_whole && self.is_named.get(next) == Some(&false) {
            self.current = Some(next);
        }
    }

    fn flush(&mut self) {
        if let Some(current) = self.current {
            self.answers[current].lines.append(&mut self.pending);
        }
    }
}

/// A name with all that a reader would overlook taken out.
fn key(name: &str) -> String {
    let name: String = plain_text(&printable(name)).collect();
    name.trim_matches([' ', ',', ':', ';']).to_ascii_lowercase()
}

/// What a line says, or nothing if it is a debug line.
fn pieces(line: &str, names: &Names) -> Vec<Piece> {
    let name = |text| Some(key(text)).filter(|key| names.contains_key(key)).map(Piece::Name);
    if let Some(whole_line) = name(line) {
        return vec![whole_line];
    }
    let is_filler = |next| is_blank(next) || is_invisible(next) || ",;.!->→".contains(plain(next));
    let (mut pieces, mut rest) = (Vec::new(), line);
    loop {
        rest = rest.trim_start_matches(is_filler);
        if rest.is_empty() {
            return pieces;
        }
        let (length, claim) = rest
            .char_indices()
            .find_map(|(at, _)| Some((at, Some(take_claim(&rest[at..])?))))
            .unwrap_or((rest.len(), None));
        let text = &rest[..length];
        match name(text) {
            _ if text.is_empty() => {}
            Some(name) => pieces.push(name),
            // A program that dies leaves half a position.
            None if claim.is_none() && !pieces.is_empty() && text.starts_with('(') => {}
            None => return Vec::new(),
        }
        rest = claim.map_or("", |(piece, after)| {
            pieces.push(piece);
            after
        });
    }
}

fn take_claim(text: &str) -> Option<(Piece, &str)> {
    let phrase = |phrase: &str| {
        let rest = phrase.split(' ').enumerate().try_fold(text, |rest, (index, word)| {
            let rest = if index == 0 { rest } else { rest.trim_start_matches(is_blank) };
            let (start, rest) = rest.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then_some(rest)
        })?;
        Some((Piece::NoSolution, rest))
    };
    take_position(text).map(|(position, rest)| (Piece::Position(position), rest)).or_else(|| {
        [NO_SOLUTION, "No Solutions Possible", "No Solution"].into_iter().find_map(phrase)
    })
}
