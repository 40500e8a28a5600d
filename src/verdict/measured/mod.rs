//! The verdict from trials. `docs/measuring.md` gives the method.
//!
//! Code is a behaviour's *own* when its tests run it at least twice as often as any other behaviour's do. A step of
//! that code is *noticed* when changing it fails one of those tests.

mod finding;
mod inquiry;
mod observations;

pub use finding::{TrialFinding, measuring};
pub use observations::{Observations, behaviours_digest};

use super::survey::Survey;
use crate::evidence::AuditContext;
use crate::evidence::trials::Facts;
use crate::evidence::trials::schedule::Question;

/// Holds what reading the code gave, and says after each trial what is still worth trying.
pub struct TrialPlanner<'s, 'a>(Survey<'s, 'a>);

impl<'s, 'a> TrialPlanner<'s, 'a> {
    pub fn new(cx: &'s AuditContext<'a>) -> Self {
        Self(Survey::new(cx))
    }

    /// Each behaviour's first question, then each one's second, and so on.
    pub fn questions(&self, facts: &Facts) -> Vec<Question> {
        let observations = Observations::new(&self.0, facts);
        let of_topic = |topic| inquiry::Inquiry::new(&observations, topic).questions().into_iter().enumerate();
        let mut all: Vec<_> = (0..self.0.cx.topics.len()).flat_map(of_topic).collect();
        all.sort_by_key(|(position, _)| *position);
        all.into_iter().map(|(_, question)| question).collect()
    }
}
