//! How a program turns its die: by a table that it may have typed wrongly.

use std::fmt;

use serde::Serialize;

use crate::puzzle::die::{Faces, tip};
use crate::{Die, Direction, Maze};

/// On a maze of this many squares, all programs with one typo print the same.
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
    /// The right face that the program has, if the output shows it.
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
        let is_upright = way.mirrored() == way;
        let mut rolled =
            tip(faces, if self.swaps_up_and_down && is_upright { way.opposite() } else { way });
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

    /// Whether every program with this table goes on alike after this roll. They differ in what
    /// they make of a die that cannot exist, and on a larger maze in what they remember of it.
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
        let faces = (1..=6).filter(move |&face| face != self.untyped_right_face(die));
        faces.flat_map(move |face| {
            let mut wrong_faces = self.wrong_faces;
            wrong_faces.0[die.index()] = Some(face);
            [false, true].map(|is_read_once| Self { wrong_faces, is_read_once, ..self })
        })
    }

    /// This table with each single typo.
    pub fn typos(self) -> impl Iterator<Item = Self> {
        let rolls = orientations().flat_map(|die| Direction::ALL.map(|way| (die, way)));
        let wrong_rolls = rolls.flat_map(move |(die, way)| {
            let [top, front, _] = self.roll(self.first(die), way);
            let pairs = (1..=6).flat_map(|top| (1..=6).map(move |front| [top, front]));
            // One of the two numbers is wrong, or the entry names another orientation.
            pairs
                .filter(move |&[t, f]| {
                    (t == top) != (f == front) || t != top && Die::new(t, f).is_some()
                })
                .map(move |gives| Self { wrong_roll: Some((die, way, gives)), ..self })
        });
        orientations().flat_map(move |die| self.with_wrong_face(die)).chain(wrong_rolls)
    }

    pub fn wrong_rolls(&self) -> impl Iterator<Item = WrongRoll> {
        let entry = |die: Die, direction, found| WrongRoll {
            top: die.top(),
            front: die.front(),
            direction,
            found,
        };
        let faces = orientations()
            .filter_map(move |die| Some(entry(die, None, Some(self.wrong_faces.0[die.index()]?))));
        let upright = orientations().flat_map(|die| [(die, Direction::Up), (die, Direction::Down)]);
        let rolls = upright
            .filter(|_| self.swaps_up_and_down)
            .chain(self.wrong_roll.map(|(die, way, _)| (die, way)));
        faces.chain(rolls.map(move |(die, way)| entry(die, Some(way), None)))
    }
}

/// Each entry once. A wrong right face stands for the rolls sideways, and is named only where all agree on it.
pub(crate) fn merge(entries: impl Iterator<Item = WrongRoll>) -> Vec<WrongRoll> {
    let mut merged: Vec<WrongRoll> = Vec::new();
    for entry in entries {
        let is_sideways = entry.direction.is_some_and(|way| way.mirrored() != way);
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
    pub(crate) fn die(self) -> Die {
        Die::new(self.top, self.front).expect("an entry of the table")
    }
}

impl fmt::Display for WrongRoll {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let die = self.die();
        write!(out, "With {} on top and {} in front, ", self.top, self.front)?;
        match (self.direction, self.found) {
            (None, Some(found)) => {
                write!(out, "your right face is {found}; it should be {}.", die.right())
            }
            (None, None) => write!(out, "your right face is wrong; it should be {}.", die.right()),
            (Some(way), _) => {
                let rolled = die.roll(way);
                let way = format!("{way:?}").to_lowercase();
                write!(
                    out,
                    "a roll {way} should bring {} on top and {} in front.",
                    rolled.top(),
                    rolled.front()
                )
            }
        }
    }
}
