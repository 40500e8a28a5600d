//! What is so about a run's code and tests. Nothing here is a verdict.

pub mod builtins;
mod context;
mod covered;
mod dispatch;
mod entry_points;
pub mod platform;
pub mod purpose;
pub mod routes;
pub mod shape;
pub mod substitutes;
pub mod suite;
mod test_globs;
pub mod topics;
pub mod trials;
pub mod units;
pub mod unseen;
pub mod versions;
pub mod words;
pub mod work;

pub use context::{AuditContext, AuditInput};
