//! The table of runs that `list`, the explorer and comparisons share: one row for each run, filtered and ordered.

mod analysed;
mod filter;
mod order;
mod row;

#[cfg(test)]
mod tests;

pub use analysed::Analysed;
pub use filter::{Filter, number};
pub use order::{Shard, Sort, arrange};
pub use row::{LONGEST_QUIET, Row, needs_analysis};
