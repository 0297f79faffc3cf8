//! Reads a program's output generously, and sorts its lines to the mazes. It keeps no list of lines,
//! so that memory stays in proportion to the output's size.

use std::collections::VecDeque;

use super::line::{End, Names, Piece, end_told_by, is_plain, labelled, pieces, without_codes};
use crate::text::read::characters::lines;
use crate::{Maze, Position};

/// So many labels are enough to tell whose they are.
const MOST_LABELS: usize = 100;

/// What a program says of one maze.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Claim {
    #[default]
    Nothing,
    NoSolution,
    Path(Vec<Position>),
}

#[derive(Clone, Default)]
pub(crate) struct Answer<'a> {
    pub claim: Claim,
    /// Its lines as they were printed, debug lines too.
    pub text: &'a str,
    /// The number of the first of them; 0 if there is none.
    pub first_line: usize,
    /// Whether it came after the answer to a later maze.
    pub is_out_of_order: bool,
    /// Whether the claim stood behind other words. A plain one takes its place.
    is_labelled: bool,
}

pub(crate) struct Output<'a> {
    /// One to each maze.
    pub answers: Vec<Answer<'a>>,
    /// Lines that stand where a name would, and are no name of the input.
    pub labels: Vec<&'a str>,
    /// Whether each maze's name stands in it.
    pub is_named: Vec<bool>,
    /// What an error message in it says.
    pub end: End,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

pub(crate) fn read_output<'a>(mazes: &[Maze], output: &'a str) -> Output<'a> {
    let names = Names::of(mazes);
    let output = output.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    let mut is_mentioned = vec![false; mazes.len()];
    // Most lines hold no name, and those are read only once here.
    for line in lines(output).map(without_codes) {
        let named = pieces(&line, &names).filter_map(|piece| match piece {
            Piece::Name(number) => Some(number),
            _ => None,
        });
        let mut named = named.peekable();
        if named.peek().is_some() && is_plain(&line, &names) {
            named.for_each(|number| is_mentioned[number] = true);
        }
    }
    let numbers = mazes.iter().map(|maze| names.number(&maze.name).unwrap_or_default());
    let mut sorter = Sorter {
        output,
        answers: vec![Answer::default(); mazes.len()],
        unanswered: vec![VecDeque::new(); mazes.len()],
        is_named: numbers.clone().map(|number| is_mentioned[number]).collect(),
        ..Sorter::default()
    };
    for (index, number) in numbers.enumerate() {
        sorter.unanswered[number].push_back(index);
    }
    for (number, text) in (1..).zip(lines(output)).skip_while(|(_, text)| text.is_empty()) {
        sorter.take_line(Line { number, text }, &names);
    }
    // The message of a crash is no fault of the answer before it.
    if sorter.end == End::Unknown || sorter.current == Some(mazes.len() - 1) {
        sorter.flush();
    }
    let Sorter { answers, labels, is_named, end, .. } = sorter;
    Output { answers, labels, is_named, end }
}

#[derive(Default)]
struct Sorter<'a> {
    output: &'a str,
    answers: Vec<Answer<'a>>,
    /// The mazes that bear each name.
    unanswered: Vec<VecDeque<usize>>,
    /// Whether a maze's name stands anywhere in the output.
    is_named: Vec<bool>,
    current: Option<usize>,
    /// The first and the last of the lines that say nothing, and belong to whichever answer they
    /// turn out to stand in.
    pending: Option<(Line<'a>, Line<'a>)>,
    /// Whether the last line of positions ended in a comma.
    goes_on: bool,
    labels: Vec<&'a str>,
    end: End,
}

impl<'a> Sorter<'a> {
    fn take_line(&mut self, line: Line<'a>, names: &Names) {
        let text = without_codes(line.text);
        if is_plain(&text, names) {
            self.take_pieces(line, pieces(&text, names), false);
        } else if let Some(end) = end_told_by(&text) {
            self.end = end;
            return self.set_aside(line);
        } else if labelled(&text).next().is_some() {
            self.take_pieces(line, labelled(&text), true);
        } else {
            return self.set_aside(line);
        }
        self.goes_on = text.trim_end().ends_with(',');
    }

    fn take_pieces(
        &mut self,
        line: Line<'a>,
        pieces: impl Iterator<Item = Piece>,
        is_labelled: bool,
    ) {
        for (place, piece) in pieces.enumerate() {
            match piece {
                Piece::Name(number) => self.begin_answer(number),
                _ if place == 0 => self.begin_claim(is_labelled),
                _ => {}
            }
            self.set_aside(line);
            let Some(current) = self.current else { return };
            self.flush();
            let answer = &mut self.answers[current];
            if is_labelled && !answer.is_labelled {
                return;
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
    }

    fn begin_answer(&mut self, name: usize) {
        if let Some(index) = self.unanswered[name].pop_front() {
            self.flush();
            self.answers[index].is_out_of_order = self.current > Some(index);
            self.current = Some(index);
        }
    }

    /// Moves on if the current answer is whole and the next maze is not named anywhere.
    fn begin_claim(&mut self, is_labelled: bool) {
        let is_whole = self.current.is_none_or(|current| match &self.answers[current].claim {
            Claim::Nothing => false,
            Claim::NoSolution => true,
            Claim::Path(path) => !self.goes_on && path.len() > 1 && path.first() == path.last(),
        });
        let next = self.current.map_or(0, |current| current + 1);
        if is_whole && self.is_named.get(next) == Some(&false) {
            self.current = Some(next);
        }
        if is_whole && self.labels.len() < MOST_LABELS {
            self.labels.extend(self.pending.map(|(_, last)| last.text));
        }
        let Some(current) = self.current else { return };
        let answer = &mut self.answers[current];
        if answer.claim == Claim::Nothing || answer.is_labelled && !self.goes_on {
            answer.claim = Claim::Nothing;
            answer.is_labelled = is_labelled;
        }
    }

    fn set_aside(&mut self, line: Line<'a>) {
        self.pending = Some((self.pending.map_or(line, |(first, _)| first), line));
    }

    /// Gives the pending lines to the current answer.
    fn flush(&mut self) {
        let Some(current) = self.current else { return };
        let Some((first, last)) = self.pending.take() else { return };
        let offset = |part: &str| part.as_ptr().addr() - self.output.as_ptr().addr();
        let answer = &mut self.answers[current];
        if answer.first_line == 0 {
            answer.first_line = first.number;
            answer.text = first.text;
        }
        answer.text = &self.output[offset(answer.text)..offset(last.text) + last.text.len()];
    }
}
