//! Judges a program's output, and says what is true of the program, in three steps.
//!
//! 1. `see`: the verdicts, and the patterns that divide wrong answers from right ones. These are facts.
//! 2. `guess`: the known mistakes whose replay prints the same.
//! 3. `test`: mazes on which a guess and its rivals differ, for `dice-maze run` to try.

pub(crate) mod finding;
pub(crate) mod guess;
mod report;
pub(crate) mod see;
mod terminal;
pub(crate) mod test;

pub use report::Report;

use crate::text::read::check_size;
use crate::{MAX_TEXT_BYTES, ReadError, read};

/// An input within the judge's promises, on which the output alone tells the known mistakes apart.
pub const TEST_PACK: &str = include_str!("pack.txt");

/// Judges `answer`, a program's output for the mazes of `text`.
///
/// ```
/// let report = dice_maze::check("HOP\n1 2 1 1 5 1\n-1 5", "HOP\n  (0,0),(0,1),(0,0)")?;
/// assert!(report.verdicts().eq(["illegal"]));
/// assert!(report.causes().eq(["zero-based"]));
/// # Ok::<(), dice_maze::ReadError>(())
/// ```
pub fn check(text: &str, answer: &str) -> Result<Report, ReadError> {
    check_size(answer.len(), MAX_TEXT_BYTES)?;
    Ok(Report::new(read(text)?, answer))
}
