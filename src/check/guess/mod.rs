//! The known mistakes whose replay prints the same as a program did.

pub(crate) mod diagnosis;
pub(crate) mod evidence;
pub(crate) mod mistakes;
pub(crate) mod program;
pub(crate) mod table;
