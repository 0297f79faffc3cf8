//! Judges a program's output, and names the likely cause where it is wrong.

mod guess;
mod report;
mod see;

pub(crate) use guess::diagnosis::{Diagnosis, Explanation};
pub(crate) use guess::mistakes::Cause;
pub(crate) use guess::program::Program;
pub(crate) use guess::table::WrongRoll;
pub use report::Report;
pub(crate) use see::line::End;
pub(crate) use see::remark::Remark;
pub(crate) use see::verdict::{Case, Verdict};

use crate::text::read::check_size;
use crate::{MAX_TEXT_BYTES, Maze, ReadError, read};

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
    Ok(Report::new(read(text)?, answer, End::Unknown))
}

/// The verdicts alone, without a diagnosis.
pub(crate) fn cases(mazes: Vec<Maze>, answer: &str) -> impl Iterator<Item = Case> {
    let answers = see::answer::read_output(&mazes, answer).answers;
    mazes.into_iter().zip(answers).map(|(maze, answer)| Case::new(maze, answer))
}

/// One of [`cases`], without solving the mazes before it.
pub(crate) fn case_at(mazes: Vec<Maze>, answer: &str, index: usize) -> Option<Case> {
    let answers = see::answer::read_output(&mazes, answer).answers;
    mazes.into_iter().zip(answers).nth(index).map(|(maze, answer)| Case::new(maze, answer))
}
