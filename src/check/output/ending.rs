//! How an output ends when its program has died: with an error message, or in the middle of a line.

use super::answer::{Claim, Output};
use super::layout::quote;
use super::line::end_told_by;
use crate::Maze;
use crate::text::write::NO_SOLUTION;

/// The smallest buffer has 512 bytes, and a paste may drop their carriage returns. A shorter output was not cut.
const SHORTEST_CUT: usize = 400;

/// A runtime's error message, quoted.
pub(crate) struct Message {
    pub words: String,
    /// The innermost call of a Python traceback.
    pub place: Option<String>,
}

impl Message {
    pub fn find(text: &str) -> Option<Self> {
        let mut lines = text.lines().skip_while(|line| end_told_by(line).is_none());
        let first = lines.next()?;
        // A traceback lists its calls, indented, before the error.
        let calls = lines.clone().take_while(|line| line.starts_with(' '));
        let place = calls.filter(|line| line.starts_with("  File \"")).last();
        let words = place.and(lines.find(|line| !line.starts_with(' '))).unwrap_or(first);
        Some(Self { words: quote(words.trim()), place: place.map(|line| quote(line.trim())) })
    }
}

/// The output without its last name or answer, if that breaks off as it does at the end of a full buffer.
pub(crate) fn without_cut<'a>(text: &'a str, mazes: &[Maze], output: &Output) -> Option<&'a str> {
    let trimmed = text.trim_end_matches(['\r', '\n']);
    let (before, last) = trimmed.rsplit_once('\n').filter(|_| text.len() >= SHORTEST_CUT)?;
    if trimmed.len() < text.len() && !last.ends_with(',') {
        return None;
    }
    let answered = output.answers.iter().rposition(|answer| answer.claim != Claim::Nothing)?;
    let (answer, earlier) = (&output.answers[answered], &output.answers[..answered]);
    let begins = |whole: &str, part: &str| whole.starts_with(part) && whole != part;
    let is_name = mazes.get(answered + 1).is_some_and(|next| begins(&next.name, last));
    // If an earlier answer has the same defect, it is a bug and not a cut.
    let is_words = begins(NO_SOLUTION, last.trim_start()) && !before.lines().any(|it| it == last);
    let is_open = |claim: &Claim| matches!(claim, Claim::Path(_)) && !claim.is_whole();
    let is_path = last.starts_with("  (")
        && (is_open(&answer.claim) || !last.contains(')'))
        && !earlier.iter().any(|answer| is_open(&answer.claim));
    let mut kept = before;
    while let Some((above, line)) = kept.rsplit_once('\n')
        && line.trim_end().ends_with(',')
    {
        kept = above;
    }
    (is_name || is_words || is_path).then(|| &text[..=kept.len()])
}
