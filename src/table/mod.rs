//! The table of runs that `list`, the explorer and comparisons share: one row for each run, filtered and ordered.

mod filter;
mod order;
mod row;

#[cfg(test)]
mod tests;

pub use filter::{Filter, number};
pub use order::{Shard, Sort, arrange};
pub use row::{Analysed, LONGEST_QUIET, Row, needs_analysis};
