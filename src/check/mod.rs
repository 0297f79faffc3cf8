//! Judges a program's output, and says only what that output shows.
//!
//! - `see` reads the output, gives the verdicts, and finds a pattern in the wrong ones.
//! - `guess` replays known mistakes, and keeps those that print the same.

pub(crate) mod finding;
pub(crate) mod guess;
mod pack;
mod report;
pub(crate) mod see;
mod terminal;

pub use pack::TEST_PACK;
pub use report::Report;

use crate::text::read::check_size;
use crate::{MAX_TEXT_BYTES, ReadError, read};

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
