//! Facts about an output: the verdict on each answer, and what divides the wrong ones from the right.

pub(crate) mod answer;
pub(crate) mod layout;
pub(crate) mod line;
pub(crate) mod remark;
pub(crate) mod verdict;
