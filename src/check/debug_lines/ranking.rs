//! Finds the fairest readings of a maze's debug lines. Each is scored in bits: what it explains of the lines, less
//! what it assumes. A wrong line costs too, so of two readings that explain as much, the one that accuses nothing wins.

use std::collections::HashSet;

use super::follow::{Follower, Outcome, Roll};
use super::labels::Label;
use super::lines::{LAST_PAIR, Line};
use super::reading::{Printed, Reading};
use crate::Maze;

/// Readings are compared on this many lines, and each on no more than `OWN_LINES` of those. Later on so many states
/// are possible that any number fits a face.
const SAMPLE: usize = 80;
const OWN_LINES: usize = 20;
/// So many kinds of line are tried alone, and so many readings of the square are tried with faces.
const MOST_KINDS: usize = 8;
const MOST_SQUARES: usize = 16;

/// What a line explains: a new square that a roll may enter, one that refuses the roll, or neither.
const ENTERED_SQUARE: f32 = 3.0;
const REFUSING_SQUARE: f32 = 1.0;
const STRAY_SQUARE: f32 = -4.0;
/// What a face explains on a line that is wrong as a whole. Most slips give the opposite face.
const RIGHT_FACE: f32 = 2.5;
const OPPOSITE_FACE: f32 = 0.5;
const OTHER_FACE: f32 = -1.5;
const NO_FACE: f32 = -4.0;
/// A program that reads the input's top and front the wrong way round shows both on its first line.
const SWAPPED_START: f32 = 2.5;
const ACCUSATION: f32 = -2.0;

/// A reading that accuses nothing is fair if it explains this share of what the best one does.
const FAIR_SHARE: f32 = 0.6;

#[derive(Clone, Copy)]
struct Scored {
    reading: Reading,
    bits: f32,
}

/// The readings that explain more than they assume, the best first.
pub(super) fn ranked_readings(maze: &Maze, lines: &[Line]) -> Vec<Reading> {
    let sample = &lines[..lines.len().min(SAMPLE)];
    let ranked = |readings: Vec<Reading>| {
        let mut scored: Vec<Scored> =
            readings.into_iter().map(|it| score(maze, sample, it)).collect();
        scored.sort_by(|one, other| other.bits.total_cmp(&one.bits));
        scored.into_iter()
    };
    let squares = ranked(square_readings(sample)).take(MOST_SQUARES);
    let readings = squares.flat_map(|square| with_faces(sample, square.reading)).collect();
    let mut fitting: Vec<Scored> = ranked(readings).take_while(|it| it.bits > 0.0).collect();
    if let Some(&best) = fitting.first().filter(|best| accuses(maze, lines, best.reading)) {
        // Any wrong die is right once its faces are left out, so that is fair only if they stand in an odd place.
        let square_of = |it: Reading| (it.row(), it.column(), it.from_zero);
        let is_doubtful =
            |it: Reading| square_of(it) != square_of(best.reading) || has_odd_faces(best.reading);
        let is_fair = |it: &Scored| {
            it.bits > FAIR_SHARE * best.bits
                && is_doubtful(it.reading)
                && !accuses(maze, lines, it.reading)
        };
        let fair = fitting.iter().position(is_fair).unwrap_or(0);
        fitting[..=fair].rotate_right(1);
    }
    let mut readings: Vec<Reading> = fitting.into_iter().map(|it| it.reading).collect();
    // Only the student knows for sure which face comes first, so the other order is always on offer.
    let swapped = readings.first().filter(|best| best.front.is_some());
    let swapped = swapped.map(|&best| Reading { top: best.front, front: best.top, ..best });
    readings.extend(swapped.filter(|swapped| !readings.contains(swapped)));
    readings
}

fn accuses(maze: &Maze, lines: &[Line], reading: Reading) -> bool {
    let mut follower = Follower::new(maze);
    let mut own = lines.iter().filter_map(|line| Some((line.number, reading.of(line)?)));
    own.any(|(number, printed)| follower.take(number, printed) == Outcome::Wrong)
}

/// Whether other numbers stand between the square and the faces, or the faces come first.
fn has_odd_faces(Reading { square, top, front, .. }: Reading) -> bool {
    let last = square + 2 + usize::from(front.is_some());
    top.into_iter().chain(front).any(|face| !(square + 2..=last).contains(&face))
}

fn square_readings(sample: &[Line]) -> Vec<Reading> {
    let mut places = Vec::new();
    let has_kinds = sample.iter().any(|line| line.kind > 0);
    for line in sample {
        let kinds = [None]
            .into_iter()
            .chain((has_kinds && line.kind < MOST_KINDS).then_some(Some(line.kind)));
        let varies = line.numbers.len() != sample[0].numbers.len();
        for kind in kinds {
            for square in (0..line.numbers.len() - 1).chain(varies.then_some(LAST_PAIR)) {
                let sign = line.get(square + 1).map_or(0, |number| number.sign);
                let place = Reading { kind, sign, square, ..Reading::default() };
                if !places.contains(&place) {
                    places.push(place);
                }
            }
        }
    }
    places.sort_by_key(|place| place.kind);
    let forms = [(false, false), (false, true), (true, false), (true, true)];
    let in_each_form =
        |place| forms.map(|(column_first, from_zero)| Reading { column_first, from_zero, ..place });
    places.into_iter().flat_map(in_each_form).collect()
}

/// The reading itself, and with a top, or a top and a front near it, from each of the other numbers.
fn with_faces(sample: &[Line], square: Reading) -> Vec<Reading> {
    let own: Vec<&Line> = sample.iter().filter(|line| square.of(line).is_some()).collect();
    let may_be_face = |&index: &usize| {
        let values: Vec<i16> = own.iter().filter_map(|line| Some(line.get(index)?.value)).collect();
        let is_free =
            square.square != LAST_PAIR && index != square.row() && index != square.column();
        is_free && 2 * values.iter().filter(|value| (1..=6).contains(*value)).count() > values.len()
    };
    let faces: Vec<usize> = (0..LAST_PAIR).filter(may_be_face).collect();
    let mut readings = vec![square];
    for &top in &faces {
        let fronts = faces.iter().filter(|&&front| (1..=3).contains(&front.abs_diff(top)));
        let fronts = fronts.map(|&front| Some(front)).chain([None]);
        readings.extend(fronts.map(|front| Reading { top: Some(top), front, ..square }));
    }
    readings
}

fn score(maze: &Maze, sample: &[Line], reading: Reading) -> Scored {
    let own: Vec<(&Line, Printed)> =
        sample.iter().filter_map(|line| Some((line, reading.of(line)?))).collect();
    let Some(&(last, _)) = own.last() else {
        return Scored { reading, bits: f32::MIN };
    };
    let mut score = -assumptions(last, reading);
    let mut follower = Follower::new(maze);
    let (mut squares, mut states) = (HashSet::new(), HashSet::new());
    for &(line, printed) in own.iter().take(OWN_LINES) {
        let (legal, refused) = follower.rolls_to(printed.position);
        let is_start = states.is_empty() && printed.position == maze.start.position;
        let start = [Roll { from: maze.start, to: maze.start, step: None }];
        let rolls = if is_start { start.into() } else { [&legal[..], &refused].concat() };
        let outcome = follower.take(line.number, printed);
        if squares.insert(printed.position) {
            let is_entered = is_start || !legal.is_empty() && outcome != Outcome::Refused;
            score += if is_entered {
                ENTERED_SQUARE
            } else if rolls.is_empty() {
                STRAY_SQUARE
            } else {
                REFUSING_SQUARE
            };
        }
        if states.insert(printed) {
            score += explained_faces(printed, &rolls);
        }
        // A faulty program goes on from its wrong state, and its later lines still show how to read them.
        if outcome != Outcome::Entered
            && !rolls.is_empty()
            && maze.square(printed.position).is_some()
        {
            follower.enter_as_printed(printed);
        }
    }
    Scored { reading, bits: score + if accuses(maze, sample, reading) { ACCUSATION } else { 0.0 } }
}

/// `rolls` are those that lead to the line's square.
fn explained_faces(printed: Printed, rolls: &[Roll]) -> f32 {
    let Some(top) = printed.top else { return 0.0 };
    let possible: HashSet<Printed> = rolls.iter().map(|roll| printed.of_like(roll.to)).collect();
    if possible.contains(&printed) {
        let all = if printed.front.is_some() { 30.0 } else { 6.0 };
        return (all / possible.len() as f32).log2();
    }
    let face = |given: i32, right: u8| match given {
        _ if given == i32::from(right) => RIGHT_FACE,
        _ if given == i32::from(7 - right) => OPPOSITE_FACE,
        1..=6 => OTHER_FACE,
        _ => NO_FACE,
    };
    let likeness = |&Roll { from, to, .. }: &Roll| {
        let swapped = (i32::from(to.die.front()), Some(i32::from(to.die.top())));
        if from == to && (top, printed.front) == swapped {
            return SWAPPED_START;
        }
        // Every roll changes the top, so a print of the old one stands before the die is turned.
        let is_unturned = from != to && top == i32::from(from.die.top());
        let top = if is_unturned { NO_FACE } else { face(top, to.die.top()) };
        top + printed.front.map_or(0.0, |front| face(front, to.die.front()))
    };
    let best = rolls.iter().map(likeness).reduce(f32::max).unwrap_or(OTHER_FACE);
    // Among many rolls, one is alike by chance.
    best - (possible.len().max(1) as f32).log2()
}

/// In bits: how unusual the reading is for a line like this one, and what its labels say.
fn assumptions(line: &Line, reading: Reading) -> f32 {
    let Reading { square, column_first, from_zero, top, front, .. } = reading;
    let fields = [
        (Some(reading.row()), Label::Row),
        (Some(reading.column()), Label::Column),
        (top, Label::Top),
        (front, Label::Front),
    ];
    let labels = fields.iter().filter_map(|&(index, role)| {
        let is_square = matches!(role, Label::Row | Label::Column);
        Some(match line.get(index?)?.label? {
            Label::Axis if is_square => -1.0,
            label if label == role => -3.0,
            Label::Top | Label::Front if !is_square => 20.0,
            _ => 4.0,
        })
    });
    let unused = line.numbers.len() - fields.iter().filter(|field| field.0.is_some()).count();
    let oddities = [
        (column_first, 1.5),
        (from_zero, 0.5),
        (square > 0, 0.5),
        (top.is_some(), 2.0),
        (has_odd_faces(reading), 1.5),
        (front.is_some() && front != top.map(|top| top + 1), 1.5),
        (unused > 0, 1.0),
        (unused > 1, 1.0),
    ];
    oddities.iter().filter(|it| it.0).map(|it| it.1).chain(labels).sum()
}
