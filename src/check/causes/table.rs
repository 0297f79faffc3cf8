//! How a program turns its die: by a table that it may have typed wrongly.

use serde::Serialize;

use crate::puzzle::die::{Faces, tip};
use crate::words::{Sentence, say};
use crate::{Die, Direction, Maze};

/// Up to this many squares, all programs with the same typo print the same, however else they are written.
pub(crate) const TINY: usize = 6;

/// A type of its own, because rustc 1.95 crashes where a closure captures such an array as a field.
#[derive(Clone, Copy, Default)]
pub(crate) struct WrongFaces([Option<u8>; Die::ORIENTATIONS]);

/// The default is right.
#[derive(Clone, Copy, Default)]
pub(crate) struct Table {
    pub is_mirrored: bool,
    pub swaps_up_and_down: bool,
    /// For each orientation, the right face where it is typed wrongly.
    pub wrong_faces: WrongFaces,
    /// Whether it looks up the right face for the first orientation only, and then carries three faces along.
    pub is_read_once: bool,
    /// An entry in a table of whole rolls, and the top and front that it wrongly gives.
    pub wrong_roll: Option<(Die, Direction, [u8; 2])>,
    pub wrong_formula: Option<WrongFormula>,
}

/// A `7 −` that is missing, or too much, in the formula for one direction.
#[derive(Clone, Copy)]
pub(crate) struct WrongFormula {
    way: Direction,
    /// The place of the face that it gives wrongly: top, front or right.
    face: usize,
}

/// An orientation that a program turns wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
pub(crate) struct WrongRoll {
    pub top: u8,
    pub front: u8,
    /// Absent where the right face is wrong, and with it both rolls sideways.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
    /// The right face that the program has, if the output shows one that a die could have there.
    #[serde(skip)]
    pub found: Option<u8>,
}

pub(crate) fn orientations() -> impl Iterator<Item = Die> + Clone {
    (0..Die::ORIENTATIONS as u8).map(Die::numbered)
}

impl Table {
    pub fn first(&self, die: Die) -> Faces {
        [die.top(), die.front(), self.right_face(die)]
    }

    pub fn roll(&self, faces @ [top, front, _]: Faces, way: Direction) -> Faces {
        let is_swapped = self.swaps_up_and_down && !way.is_sideways();
        let mut rolled = tip(faces, if is_swapped { way.opposite() } else { way });
        if let Some(formula) = self.wrong_formula.filter(|formula| formula.way == way) {
            rolled[formula.face] = 7 - rolled[formula.face];
        }
        if let Some((die, wrong_way, gives)) = self.wrong_roll
            && (die.top(), die.front(), wrong_way) == (top, front, way)
        {
            rolled[..2].copy_from_slice(&gives);
        }
        match Die::new(rolled[0], rolled[1]) {
            Some(die) if !self.is_read_once => self.first(die),
            _ => rolled,
        }
    }

    /// Whether all programs with this table behave the same after this roll. They differ in how
    /// they handle an impossible die, and on a larger maze in how they mark it as visited.
    pub fn can_tell(&self, [top, front, right]: Faces, way: Direction, maze: &Maze) -> bool {
        let Some(die) = Die::new(top, front) else {
            return self.is_read_once && maze.area() <= TINY;
        };
        let is_wrong = right != self.untyped_right_face(die)
            || self
                .wrong_roll
                .is_some_and(|(wrong, wrong_way, _)| (wrong, wrong_way) == (die, way));
        !is_wrong || maze.area() <= TINY
    }

    fn right_face(&self, die: Die) -> u8 {
        self.wrong_faces.0[die.index()].unwrap_or(self.untyped_right_face(die))
    }

    fn untyped_right_face(&self, die: Die) -> u8 {
        if self.is_mirrored { die.left() } else { die.right() }
    }

    /// This table with each wrong right face for one orientation, read once and read at every roll.
    pub fn with_wrong_face(self, die: Die) -> impl Iterator<Item = Self> {
        let faces = (1..=6).filter(move |&face| face != die.right());
        faces.flat_map(move |face| {
            let mut wrong_faces = self.wrong_faces;
            wrong_faces.0[die.index()] = Some(face);
            [false, true].map(|is_read_once| Self { wrong_faces, is_read_once, ..self })
        })
    }

    /// The right table with each single typo.
    pub fn typos() -> impl Iterator<Item = Self> {
        let right = Self::default();
        let rolls = orientations().flat_map(|die| Direction::ALL.map(|way| (die, way)));
        let wrong_rolls = rolls.flat_map(move |(die, way)| {
            let (top, front) = (die.roll(way).top(), die.roll(way).front());
            let pairs = (1..=6).flat_map(|top| (1..=6).map(move |front| [top, front]));
            // One of the two numbers is wrong, or the entry names another orientation.
            pairs
                .filter(move |&[t, f]| {
                    (t == top) != (f == front) || t != top && Die::new(t, f).is_some()
                })
                .map(move |gives| Self { wrong_roll: Some((die, way, gives)), ..right })
        });
        orientations().flat_map(move |die| right.with_wrong_face(die)).chain(wrong_rolls)
    }

    /// The right table with each wrong formula, in programs that look the right face up and that carry it along.
    pub fn wrong_formulas() -> impl Iterator<Item = Self> {
        let formulas = Direction::ALL
            .into_iter()
            .flat_map(|way| [0, 1, 2].map(|face| WrongFormula { way, face }));
        formulas.flat_map(move |formula| {
            let wrong_formula = Some(formula);
            [false, true].map(|is_read_once| Self {
                wrong_formula,
                is_read_once,
                ..Self::default()
            })
        })
    }

    /// One sentence for a fault that affects every orientation, in place of 24 entries.
    pub fn sentence(&self) -> Option<Sentence> {
        let swapped = self.swaps_up_and_down.then(|| say!("table.upside-down"));
        swapped.or(self.wrong_formula.map(WrongFormula::sentence))
    }

    pub fn wrong_rolls(&self) -> impl Iterator<Item = WrongRoll> {
        let entry = |die: Die, direction, found| WrongRoll {
            top: die.top(),
            front: die.front(),
            direction,
            found,
        };
        let faces = orientations().filter_map(move |die| {
            let face = self.wrong_faces.0[die.index()]?;
            Some(entry(die, None, Some(face).filter(|&face| face == die.left())))
        });
        let is_always_wrong = |way: Direction| {
            self.swaps_up_and_down && !way.is_sideways()
                || self.wrong_formula.is_some_and(|formula| formula.way == way)
        };
        let rolls = orientations()
            .flat_map(|die| Direction::ALL.map(|way| (die, way)))
            .filter(move |&(_, way)| is_always_wrong(way))
            .chain(self.wrong_roll.map(|(die, way, _)| (die, way)));
        faces.chain(rolls.map(move |(die, way)| entry(die, Some(way), None)))
    }
}

/// Removes duplicates. A wrong right face covers both sideways rolls, and its number is kept only if all entries agree.
pub(crate) fn merge(entries: impl Iterator<Item = WrongRoll>) -> Vec<WrongRoll> {
    let mut merged: Vec<WrongRoll> = Vec::new();
    for entry in entries {
        let is_sideways = entry.direction.is_some_and(Direction::is_sideways);
        let covers = |known: &&mut WrongRoll| {
            (known.top, known.front) == (entry.top, entry.front)
                && (known.direction == entry.direction || known.direction.is_none() && is_sideways)
        };
        match merged.iter_mut().find(covers) {
            Some(known) if entry.direction.is_none() && known.found != entry.found => {
                known.found = None
            }
            Some(_) => {}
            None => merged.push(entry),
        }
    }
    merged
}

impl WrongRoll {
    pub fn sentence(&self) -> Sentence {
        let die = Die::new(self.top, self.front).expect("an entry of the table");
        let sentence = match (self.direction, self.found) {
            (None, Some(found)) => say!("table.face", found = found),
            (None, None) => say!("table.unknown-face"),
            (Some(way), _) => {
                let rolled = die.roll(way);
                say!("table.roll", new_top = rolled.top(), new_front = rolled.front())
                    .with_phrase("way", way_in_words(way))
            }
        };
        sentence.with("top", self.top).with("front", self.front).with("right", die.right())
    }
}

impl WrongFormula {
    fn sentence(self) -> Sentence {
        const FACES: [&str; 3] = ["top", "front", "right"];
        // With 1, 2 and 3 for the faces, each number after the roll says which face it was.
        let right = tip([1, 2, 3], self.way)[self.face];
        let term = |number: u8| {
            let face = FACES[usize::from(number.min(7 - number)) - 1];
            if number > 3 { say!("opposite.{face}") } else { say!("face.{face}") }
        };
        say!("table.formula")
            .with_phrase("way", way_in_words(self.way))
            .with_phrase("face", term(self.face as u8 + 1))
            .with_phrase("right", term(right))
            .with_phrase("found", term(7 - right))
    }
}

fn way_in_words(way: Direction) -> Sentence {
    let name = way.name();
    say!("way.{name}")
}
