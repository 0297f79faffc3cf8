//! Remarks about an output as a whole.

use serde::Serialize;
use strum::{EnumIter, IntoStaticStr};

use super::answer::{Claim, Output};
use super::verdict::Case;
use crate::TEST_PACK;
use crate::text::read::entries;
use crate::words::{Sentence, say};

/// How a line of C, C++, Python, Java or JavaScript may begin, and no line of an output does.
const SOURCE_STARTS: [&str; 7] =
    ["#include", "using namespace ", "import ", "def ", "public class ", "const ", "function "];
/// Enough of a text to tell what it is, in characters.
const OPENING: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumIter, IntoStaticStr)]
#[cfg_attr(feature = "player", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Remark {
    Crashed,
    CrashedAtEnd,
    HungAtEnd,
    NotFlushed,
    Footer,
    Unreadable,
    Input,
    Source,
    Tail,
    AnswersThePack,
    AnswersTheSample,
    AnswersOtherMazes,
    // A judge may refuse these, but copying and pasting makes them too.
    BlankFirstLine,
    BlankLastLine,
    NoFinalNewline,
}

impl Remark {
    pub fn sentence(self) -> Sentence {
        let id: &str = self.into();
        say!("remark.{id}")
    }

    /// Detects a text that is not a whole output: source code, an input, or only an output's end.
    pub fn on_kind(text: &str, output: &Output) -> Option<Self> {
        let opening: String = text.chars().take(OPENING).collect();
        let is_source = |line: &str| SOURCE_STARTS.iter().any(|start| line.starts_with(start));
        let has_claim = output.answers.iter().any(|answer| answer.claim != Claim::Nothing);
        let first_named = output.is_named.iter().position(|&is_named| is_named);
        match first_named {
            None if opening.lines().any(is_source) => Some(Self::Source),
            _ if !has_claim && entries(&opening).next().is_some() => Some(Self::Input),
            // One lost name is more likely misprinted by the program than cut off by a console.
            Some(first @ 2..) if has_claim => {
                // The text may begin in the middle of an answer, which is taken for the first maze's.
                let is_lost = output.answers[1..first].iter().all(|lost| lost.text.is_empty());
                let mut after = output.is_named[first..].iter().skip_while(|&&is_named| is_named);
                (is_lost && after.all(|&is_named| !is_named)).then_some(Self::Tail)
            }
            _ => None,
        }
    }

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

    /// If most names in the output are not the input's, says which input they come from.
    pub(crate) fn on_names(Output { labels, is_named, .. }: &Output) -> Option<Self> {
        let named = is_named.iter().filter(|&&is_named| is_named).count();
        let are_most = |is_such: &dyn Fn(&str) -> bool| {
            let count = labels.iter().filter(|label| is_such(label.trim())).count();
            count > named && 2 * count > labels.len()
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
