//! The puzzle's vocabulary, and its rule of movement.

pub(crate) mod die;
pub(crate) mod direction;
pub(crate) mod maze;
pub(crate) mod state;
pub(crate) mod walk;
