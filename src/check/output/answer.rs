//! Parses a program's output leniently, and assigns its lines to the mazes. It keeps no list of lines,
//! so that memory stays in proportion to the output's size.

use std::collections::VecDeque;
use std::ops::Range;

use super::line::{
    End, Names, Piece, SHORTEST_PATH, end_told_by, is_plain, labelled, pieces, without_codes,
};
use crate::text::read::characters::lines;
use crate::{Maze, Position};

/// This many labels are enough to tell which input they come from.
const MOST_LABELS: usize = 100;

/// A program's answer for one maze.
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
    /// The numbers of the lines that hold the claim.
    pub claim_lines: Range<usize>,
    /// The lines between the claim before it and its own, where a program's debug lines stand.
    pub debug: Lines<'a>,
    form: Form,
    /// Whether the claim's first line is indented, as the judge's is.
    is_indented: bool,
    /// Whether the claim has replaced an earlier one.
    is_later: bool,
    /// Whether the maze's name was printed.
    pub is_named: bool,
}

/// Some lines in a row, with the number of the first.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lines<'a> {
    pub first: usize,
    pub text: &'a str,
}

/// How an answer was printed. A debug line can look like either of the first two forms, or like a plain one without
/// its indent, so a later answer replaces those.
#[derive(Clone, Copy, Default, PartialEq)]
enum Form {
    /// Only this many positions, which is too few for a path.
    Short(usize),
    /// After other words on the same line.
    Labelled,
    #[default]
    Plain,
}

pub(crate) struct Output<'a> {
    /// One to each maze.
    pub answers: Vec<Answer<'a>>,
    /// Lines in the place of a name that match no name of the input.
    pub labels: Vec<&'a str>,
    /// Whether each maze's name stands in it.
    pub is_named: Vec<bool>,
    /// What an error message in it says.
    pub end: End,
    /// What follows the last claim.
    pub rest: Lines<'a>,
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
        rest: Lines { first: 1, text: output },
        ..Sorter::default()
    };
    for (index, number) in numbers.enumerate() {
        sorter.unanswered[number].push_back(index);
    }
    for (number, text) in (1..).zip(lines(output)).skip_while(|(_, text)| text.is_empty()) {
        sorter.take_line(Line { number, text }, &names);
    }
    // Before the last maze, what follows an answer belongs to the maze on which the program stopped.
    if sorter.current.is_some_and(|current| current + 1 == mazes.len()) {
        sorter.flush();
    }
    sorter.end_answer();
    let Sorter { mut answers, labels, is_named, end, mut rest, current, .. } = sorter;
    let stopped = current.map_or(0, |it| it + usize::from(answers[it].claim != Claim::Nothing));
    if let Some(answer) = answers.get_mut(stopped) {
        answer.debug = std::mem::take(&mut rest);
    }
    Output { answers, labels, is_named, end, rest }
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
    /// The first and the last line of a run without names or answers. It is added to whichever
    /// answer it turns out to be part of.
    pending: Option<(Line<'a>, Line<'a>)>,
    /// The last line of the current claim.
    claimed: Option<Line<'a>>,
    /// From the end of the last finished claim to the end of the output.
    rest: Lines<'a>,
    labels: Vec<&'a str>,
    end: End,
}

impl<'a> Sorter<'a> {
    fn take_line(&mut self, line: Line<'a>, names: &Names) {
        let text = without_codes(line.text);
        if is_plain(&text, names) {
            let first: Vec<Piece> = pieces(&text, names).take(SHORTEST_PATH).collect();
            let is_short = first.len() < SHORTEST_PATH
                && first.iter().all(|piece| matches!(piece, Piece::Position(_)))
                && !self.is_continued_by(line);
            let form = if is_short { Form::Short(first.len()) } else { Form::Plain };
            self.take_pieces(line, pieces(&text, names), form);
        } else if let Some(end) = end_told_by(&text) {
            self.end = end;
            self.set_aside(line);
        } else if labelled(&text).next().is_some() {
            self.take_pieces(line, labelled(&text), Form::Labelled);
        } else {
            self.set_aside(line);
        }
    }

    fn take_pieces(&mut self, line: Line<'a>, pieces: impl Iterator<Item = Piece>, form: Form) {
        for (place, piece) in pieces.enumerate() {
            match piece {
                Piece::Name(number) => self.begin_answer(number, line),
                _ if place == 0 => self.begin_claim(form, line.text.starts_with("  ")),
                _ => {}
            }
            self.set_aside(line);
            let Some(current) = self.current else { return };
            if form != Form::Plain && self.answers[current].form != form {
                return;
            }
            self.flush();
            let before = self.rest_before(line);
            let answer = &mut self.answers[current];
            if answer.claim == Claim::Nothing {
                (answer.debug, answer.claim_lines.start) = (before, line.number);
            }
            match (piece, &mut answer.claim) {
                (Piece::Position(position), Claim::Path(path)) => path.push(position),
                (Piece::Position(position), claim @ Claim::Nothing) => {
                    *claim = Claim::Path(vec![position])
                }
                (Piece::NoSolution, claim @ Claim::Nothing) => *claim = Claim::NoSolution,
                _ => continue,
            }
            answer.claim_lines.end = line.number + 1;
            self.claimed = Some(line);
        }
    }

    fn begin_answer(&mut self, name: usize, line: Line<'a>) {
        let Some(index) = self.unanswered[name].pop_front() else { return };
        self.flush();
        self.end_answer();
        if let Some(current) = self.current.filter(|&it| self.answers[it].claim == Claim::Nothing) {
            self.answers[current].debug = self.rest_before(line);
            self.rest = Lines { first: line.number, text: &self.output[self.offset(line.text)..] };
        }
        self.answers[index].is_out_of_order = self.current > Some(index);
        self.answers[index].is_named = true;
        self.current = Some(index);
    }

    /// Goes on to the next maze if the current answer is complete and the output never names that maze.
    fn begin_claim(&mut self, form: Form, is_indented: bool) {
        let is_whole = self.current.is_none_or(|current| {
            let answer = &self.answers[current];
            let is_sure = !matches!(answer.form, Form::Short(_)) || answer.form == form;
            is_sure && !self.goes_on() && answer.claim.is_whole()
        });
        let next = self.current.map_or(0, |current| current + 1);
        if is_whole && self.is_named.get(next) == Some(&false) {
            self.end_answer();
            self.current = Some(next);
        }
        if is_whole && self.labels.len() < MOST_LABELS {
            self.labels.extend(self.pending.map(|(_, last)| last.text));
        }
        let goes_on = self.goes_on();
        let Some(answer) = self.current.map(|current| &mut self.answers[current]) else { return };
        let is_replaced = match answer.form {
            Form::Short(_) => answer.form != form && !goes_on,
            Form::Labelled => !matches!(form, Form::Short(_)) && !goes_on,
            Form::Plain => form == Form::Plain && is_indented && !answer.is_indented && !goes_on,
        };
        if is_replaced {
            (answer.claim, answer.is_later) = (Claim::Nothing, true);
        }
        if answer.claim == Claim::Nothing {
            answer.is_indented = is_indented;
        }
        if answer.claim == Claim::Nothing || goes_on && form == Form::Plain {
            answer.form = form;
        }
    }

    /// Several short lines are a path only if they lead from square to square and back. Otherwise they are debug lines.
    fn end_answer(&mut self) {
        let (Some(current), Some(last)) = (self.current, self.claimed.take()) else { return };
        let after = &self.output[self.offset(last.text) + last.text.len()..];
        let answer = &mut self.answers[current];
        if let (Form::Short(_), Claim::Path(path)) = (answer.form, &answer.claim)
            && answer.claim_lines.len() > 1
            && !(answer.claim.is_whole() && path.windows(2).all(|it| it[0].way_to(it[1]).is_some()))
        {
            (answer.claim, answer.claim_lines) = (Claim::Nothing, 0..0);
        } else if answer.form == Form::Labelled && answer.is_later && !answer.claim.is_whole() {
            // The last of several debug lines that each hold the path so far.
            (answer.claim, answer.claim_lines) = (Claim::Nothing, 0..0);
        } else {
            self.rest = Lines { first: last.number, text: after };
        }
    }

    fn goes_on(&self) -> bool {
        self.claimed.is_some_and(|line| without_codes(line.text).trim_end().ends_with(','))
    }

    /// Whether a line goes on with a plain path: after a comma, or right under a path that is still open.
    fn is_continued_by(&self, line: Line) -> bool {
        let (Some(current), Some(last)) = (self.current, self.claimed) else { return false };
        let answer = &self.answers[current];
        let indent = |line: Line| line.text.len() - line.text.trim_start().len();
        let is_under = last.number + 1 == line.number && indent(last) == indent(line);
        answer.form == Form::Plain && (self.goes_on() || is_under && !answer.claim.is_whole())
    }

    fn set_aside(&mut self, line: Line<'a>) {
        self.pending = Some((self.pending.map_or(line, |(first, _)| first), line));
    }

    /// Adds the pending lines to the current answer.
    fn flush(&mut self) {
        let Some(current) = self.current else { return };
        let Some((first, last)) = self.pending.take() else { return };
        if self.answers[current].first_line == 0 {
            self.answers[current].first_line = first.number;
            self.answers[current].text = first.text;
        }
        let span =
            self.offset(self.answers[current].text)..self.offset(last.text) + last.text.len();
        self.answers[current].text = &self.output[span];
    }

    fn rest_before(&self, line: Line) -> Lines<'a> {
        let length = self.offset(line.text).saturating_sub(self.offset(self.rest.text));
        Lines { text: &self.rest.text[..length], ..self.rest }
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.output.as_ptr().addr()
    }
}

impl Claim {
    /// Whether it says that there is no solution, or is a path that ends where it begins.
    pub fn is_whole(&self) -> bool {
        match self {
            Self::Path(path) => path.len() > 1 && path.first() == path.last(),
            claim => *claim == Self::NoSolution,
        }
    }
}

impl<'a> Lines<'a> {
    pub fn numbered(self) -> impl Iterator<Item = (usize, &'a str)> {
        (self.first..).zip(lines(self.text))
    }
}
