//! Mazes and answers as text.

pub(crate) mod edit;
pub(crate) mod read;
pub(crate) mod write;

/// A program that is stopped, or a text that is cut, may leave half a line. This drops it.
pub(crate) fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}
