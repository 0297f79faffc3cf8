//! Dice mazes: UVa 810, "A Dicey Problem".
//!
//! A die tips from square to square of a grid. It may tip onto a square that shows its top face, or
//! onto a wild one, and it must leave its start and come back.
//!
//! ```
//! use dice_maze::{Strategy, read};
//!
//! let mazes = read("DICEMAZE1\n3 3 1 2 5 1\n-1 2 4\n5 5 6\n6 -1 -1\nEND")?;
//! let walk = mazes[0].solve(Strategy::default()).expect("it has a solution");
//! assert_eq!(walk.rolls().len(), 8);
//! assert!(mazes[0].is_unique());
//! # Ok::<(), dice_maze::ReadError>(())
//! ```
//!
//! [`judge`], [`solve()`], [`check()`] and [`generate()`] do what the command line does.

#![warn(missing_docs)]
#![forbid(unsafe_code)]
// Some code serves the browser or the command alone, so only a build of both can tell what is unused.
#![cfg_attr(not(all(feature = "tools", feature = "cli")), allow(dead_code, unused_imports))]

mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod generate;
mod puzzle;
mod search;
mod text;
#[cfg(feature = "player")]
mod wasm;
mod words;

pub use check::{Report, TEST_PACK, check};
pub use generate::{Level, SizeError, generate};
pub use puzzle::die::Die;
pub use puzzle::direction::{Direction, Order, OrderError};
pub use puzzle::maze::{Maze, Square};
pub use puzzle::state::{Position, State};
pub use puzzle::walk::Walk;
pub use search::solve::{Search, Strategy};
pub use text::read::{MAX_TEXT_BYTES, ReadError, read};
pub use text::write::{Solved, judge, solve};
