//! The test pack, and what each of its mazes is for.

use crate::Maze;
use crate::text::read::entries;
use crate::words::{Sentence, say};

/// An input within the judge's promises, with mazes that expose each known mistake.
pub const TEST_PACK: &str = include_str!("pack.txt");

/// Each purpose, with parts of its mazes' names. The first that fits counts.
const PURPOSES: [(&str, &[&str]); 10] = [
    ("leftovers", &["_AGAIN"]),
    ("first", &["ONE_SQUARE"]),
    ("table", &["RIGHT_OF_", "ROLL_"]),
    ("bounds", &["WIDE", "TALL", "_BY_", "FAR_CORNER", "ROWS", "COLS", "INSIDE"]),
    ("no-solution", &["NO_WAY", "NONE"]),
    ("parents", &["TWO_PARENTS", "SQUARE_TWICE"]),
    ("name", &["LETTERS", "ENDLESS"]),
    ("marks", &["KEEP_YOUR_MARKS"]),
    ("states", &["STATES", "MANY_BRANCHES"]),
    ("path", &["POSITIONS", "PATH", "LONG", "DEEP"]),
];

pub(super) fn pack_mazes() -> impl Iterator<Item = Maze> {
    entries(TEST_PACK).map(|entry| entry.maze)
}

/// What a maze is built to expose, if it is one of the pack.
pub(super) fn purpose(maze: &Maze) -> Option<Sentence> {
    let name = pack_mazes().find(|known| known == maze)?.name;
    let (id, _) =
        PURPOSES.iter().find(|(_, parts)| parts.iter().any(|part| name.contains(part)))?;
    Some(say!("purpose.{id}", name = name))
}
