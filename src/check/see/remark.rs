//! What can be said of an output as a whole.

use std::fmt;

use serde::Serialize;

use super::answer::Output;
use super::verdict::Case;
use crate::TEST_PACK;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Remark {
    Crashed,
    Unreadable,
    AnswersThePack,
    AnswersTheSample,
    AnswersOtherMazes,
    // The judge refuses these, but copying and pasting makes them too.
    BlankFirstLine,
    BlankLastLine,
    NoFinalNewline,
}

impl Remark {
    pub(crate) fn on_ends(output: &str) -> Option<Self> {
        match output.strip_suffix('\n') {
            _ if output.trim().is_empty() => None,
            _ if output.starts_with(['\r', '\n', '\u{feff}']) => Some(Self::BlankFirstLine),
            None => Some(Self::NoFinalNewline),
            Some(rest) => {
                rest.trim_end_matches('\r').ends_with('\n').then_some(Self::BlankLastLine)
            }
        }
    }

    /// Whose names an output bears, if they are mostly not the input's.
    pub(crate) fn on_names(Output { labels, named, .. }: &Output) -> Option<Self> {
        let are_most = |is_such: &dyn Fn(&str) -> bool| {
            let count = labels.iter().filter(|label| is_such(label.trim())).count();
            count > *named && 2 * count > labels.len()
        };
        let is_word = |label: &str| {
            label.starts_with(char::is_alphanumeric) && !label.contains([' ', ':', '='])
        };
        if are_most(&|label| ["DICEMAZE1", "DICEMAZE2", "DICEMAZE3"].contains(&label)) {
            Some(Self::AnswersTheSample)
        } else if are_most(&|label| is_word(label) && TEST_PACK.lines().any(|line| line == label)) {
            Some(Self::AnswersThePack)
        } else {
            are_most(&is_word).then_some(Self::AnswersOtherMazes)
        }
    }
}

/// Whether the answers are to these mazes, whatever names they bear.
pub(crate) fn belongs_to(cases: &[Case]) -> bool {
    let begins_on_start = |case: &&Case| case.path().first() == Some(&case.maze.start.position);
    let paths = cases.iter().filter(|case| !case.path().is_empty());
    cases.iter().all(Case::is_right)
        || 2 * paths.clone().filter(begins_on_start).count() > paths.count()
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Crashed => "The output holds an error message: the program crashed.",
            Self::Unreadable => {
                "Nothing in the output reads as a path or as “No Solution Possible”."
            }
            Self::AnswersThePack => {
                "This output belongs to other mazes: its names are those of the test pack."
            }
            Self::AnswersTheSample => {
                "This output belongs to other mazes: its names are those of the sample."
            }
            Self::AnswersOtherMazes => {
                "This output belongs to other mazes: its names are not in the input."
            }
            Self::BlankFirstLine => {
                "The output does not begin with the first name, which the judge refuses."
            }
            Self::BlankLastLine => "The output ends with an empty line, which the judge refuses.",
            Self::NoFinalNewline => {
                "The last line does not end in a newline, which the judge refuses."
            }
        })
    }
}
