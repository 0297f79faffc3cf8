//! Judges a program's output, and says only what that output shows.
//!
//! - `see` reads the output, gives the verdicts, and finds a pattern in the wrong ones.
//! - `trace` reads the program's own debug lines, and finds the first that is wrong.
//! - `guess` replays known mistakes, and keeps those that print the same.

pub(crate) mod causes;
pub(crate) mod debug_lines;
pub(crate) mod finding;
pub(crate) mod output;
mod pack;
mod report;
mod terminal;

pub use pack::TEST_PACK;
pub use report::Report;

use crate::{ReadError, read};

/// Judges `answer`, a program's output for the mazes of `text`. Of an answer over
/// [`MAX_TEXT_BYTES`](crate::MAX_TEXT_BYTES), it judges the beginning.
///
/// ```
/// let report = dice_maze::check("HOP\n1 2 1 1 5 1\n-1 5", "HOP\n  (0,0),(0,1),(0,0)")?;
/// assert!(report.verdicts().eq(["illegal"]));
/// assert!(report.causes().eq(["zero-based"]));
/// # Ok::<(), dice_maze::ReadError>(())
/// ```
pub fn check(text: &str, answer: &str) -> Result<Report, ReadError> {
    Ok(Report::new(read(text)?, answer))
}
