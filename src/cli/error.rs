//! Why a command cannot do its work.

use std::io::{self, ErrorKind};

use crate::ReadError;
use crate::words::{Sentence, say};

pub(super) type Result<T> = std::result::Result<T, Error>;

pub(super) enum Error {
    Said(Sentence),
    /// With what another program printed about it.
    Quoted(Sentence, String),
    Interrupted,
}

impl From<Sentence> for Error {
    fn from(sentence: Sentence) -> Self {
        Self::Said(sentence)
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::Said(error.sentence())
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Said(reason(&error))
    }
}

/// Common errors are translated by us, since the system's message may be in another language.
pub(super) fn reason(error: &io::Error) -> Sentence {
    match error.kind() {
        ErrorKind::NotFound => say!("reason.not-found"),
        ErrorKind::PermissionDenied => say!("reason.not-allowed"),
        ErrorKind::IsADirectory => say!("reason.folder"),
        _ => say!("sentence", what = error),
    }
}
