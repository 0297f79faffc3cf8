//! Mazes and answers as text.

pub(crate) mod edit;
pub(crate) mod read;
pub(crate) mod write;
