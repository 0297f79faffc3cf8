//! Judges a program's output, and names the likely cause where it is wrong.

mod answer;
mod diagnosis;
mod layout;
mod mistakes;
mod verdict;

use std::fmt;

use serde::{Serialize, Serializer};

use crate::text::read::check_size;
use crate::{MAX_TEXT_BYTES, Maze, ReadError, read};
use diagnosis::{Diagnosis, diagnose};
use verdict::Case;
pub(crate) use verdict::Verdict;

/// An input within the judge's promises on which each known mistake prints a wrong answer of its own.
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

/// The result of [`check()`]. It prints and serializes as `dice-maze check` does.
pub struct Report {
    pub(crate) cases: Vec<Case>,
    pub(crate) diagnosis: Diagnosis,
}

impl Report {
    pub(crate) fn new(mazes: Vec<Maze>, answer: &str) -> Self {
        let answers = answer::read_answers(&mazes, answer);
        let cases: Vec<Case> =
            mazes.into_iter().zip(answers).map(|(maze, answer)| Case::new(maze, answer)).collect();
        Self { diagnosis: diagnose(&cases), cases }
    }

    /// Whether the judge would accept every answer.
    pub fn is_accepted(&self) -> bool {
        self.cases.iter().all(|case| case.verdict == Verdict::Accepted)
    }

    /// The verdict on each maze, such as `"accepted"` or `"illegal"`.
    pub fn verdicts(&self) -> impl Iterator<Item = &'static str> {
        self.cases.iter().map(|case| case.verdict.id())
    }

    /// The known mistakes that the output is consistent with, such as `"mirrored-die"`.
    pub fn causes(&self) -> impl Iterator<Item = &'static str> {
        self.diagnosis.causes.iter().map(|cause| cause.mistake.id)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.cases.iter().try_for_each(|case| writeln!(out, "{case}"))?;
        let accepted = self.cases.iter().filter(|case| case.verdict == Verdict::Accepted).count();
        writeln!(out, "\n{accepted} of {} accepted.", self.cases.len())?;
        let Diagnosis { causes, is_complete } = &self.diagnosis;
        for cause in causes {
            writeln!(out, "Consistent with {}. {}", cause.mistake.id, cause.mistake.fix)?;
        }
        if !is_complete {
            writeln!(out, "The input is too large to try every known mistake on it.")?;
        } else if causes.is_empty() && !self.cases.iter().all(Case::is_right) {
            writeln!(
                out,
                "No known mistake gives this output. Start with the smallest wrong maze."
            )?;
            writeln!(
                out,
                "If your program solves it alone, something is left over from the maze before."
            )?;
        }
        if causes.len() > 1 {
            writeln!(out, "To tell them apart, run your program on `dice-maze tests`.")?;
        }
        Ok(())
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Summary<'a> {
            mazes: Vec<Line<'a>>,
            causes: Vec<&'a str>,
        }
        #[derive(Serialize)]
        struct Line<'a> {
            name: &'a str,
            verdict: &'a str,
            #[serde(skip_serializing_if = "Option::is_none")]
            roll: Option<usize>,
        }
        let mazes = self.cases.iter().map(|Case { maze, verdict, .. }| Line {
            name: &maze.name,
            verdict: verdict.id(),
            roll: if let Verdict::Illegal { roll, .. } = verdict { Some(*roll) } else { None },
        });
        Summary { mazes: mazes.collect(), causes: self.causes().collect() }.serialize(serializer)
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Report")
            .field("verdicts", &self.verdicts().collect::<Vec<_>>())
            .field("causes", &self.causes().collect::<Vec<_>>())
            .finish()
    }
}
