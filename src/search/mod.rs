//! The fast solver, and the stepwise search that can make mistakes.

pub(crate) mod explain;
pub(crate) mod graph;
pub(crate) mod recording;
pub(crate) mod solve;
pub(crate) mod stepper;
pub(crate) mod unique;
