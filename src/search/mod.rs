//! Ways through a maze: the fast solver, and the traced search that can make mistakes.

pub(crate) mod explain;
pub(crate) mod graph;
pub(crate) mod recording;
pub(crate) mod solve;
pub(crate) mod stepper;
pub(crate) mod unique;
