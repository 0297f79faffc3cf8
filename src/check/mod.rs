//! Judges a program's output, and reports only what that output proves.
//!
//! - `output` parses the output, gives the verdicts, and finds a pattern in the wrong ones.
//! - `debug_lines` parses the program's own debug lines, and finds the first that is wrong.
//! - `causes` simulates programs with known mistakes, and keeps those that print the same.
//!
//! The rest of the crate uses only what this file exports.

mod causes;
mod debug_lines;
mod finding;
mod output;
mod pack;
mod report;
mod terminal;

pub(crate) use causes::explanation::{Advice, Explanation};
pub(crate) use causes::mistakes::Cause;
pub(crate) use causes::table::WrongRoll;
pub(crate) use debug_lines::{DEBUG_LINES, Step, StepOutcome, Trace, TraceFinding};
pub(crate) use finding::{Finding, FindingsJson, Topic, diagnose};
pub(crate) use output::line::{End, end_told_by};
pub(crate) use output::pattern::pattern;
pub(crate) use output::remark::Remark;
pub(crate) use output::verdict::{Case, Verdict};
pub(crate) use output::{JudgedOutput, cases, mark_stop, reached};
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
    Ok(Report::new(read(text)?, answer, None))
}
