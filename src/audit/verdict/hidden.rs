//! Tests whose source is hidden: whether they run the demo at all, and what may rival the library there.

use super::Judge;
use super::outside::Bar;
use crate::audit::attribution::Share;
use crate::audit::graph::DefId;
use crate::audit::words::Word;
use crate::source::syntax::DefKind;
use crate::source::{Zone, paths};

/// So many functions and variables.
const A_LARGE_DEMO: usize = 60;

impl Judge<'_, '_> {
    /// Hidden tests that need no page may never run the demo at all.
    pub fn may_skip_the_demo(&self) -> bool {
        self.scene.is_blind(self.topic) && !self.scene.is_page && !self.are_tests_named_for_the_demo()
    }

    /// `test_board.py` is about `board.py`, where only the demo has such a file.
    fn are_tests_named_for_the_demo(&self) -> bool {
        let scene = self.scene;
        let has_file = |zone, name: &[Word]| {
            scene.subject.code.in_zone(zone).any(|(_, source)| scene.lexicon.words(paths::stem(&source.path)) == name)
        };
        scene.tests(self.topic).next().map(|test| scene.lexicon.words(&test.file)).is_some_and(|name| {
            let is_the_behaviour = self.vocabulary.names(self.topic, &name);
            !name.is_empty() && !is_the_behaviour && has_file(Zone::Demo, &name) && !has_file(Zone::Library, &name)
        })
    }

    /// An algorithm of the demo that is about as large as the library's version, and has some of its words.
    pub fn rival(&self, library: &[DefId]) -> Option<Share> {
        let least = (0.4 * self.substance(library)).max(3.0);
        let mut outside = self.outside(Bar::Low, &[]).into_iter();
        outside.find(|share| {
            self.scene.program.kind(share.def) == DefKind::Function
                && share.work.hard >= least
                && self.own_words(share.def) > 0.0
        })
    }

    pub fn either_or(&self, rival: &Share) -> String {
        let (name, span) = (self.scene.program.qualified_name(rival.def), self.scene.program.span(rival.def));
        format!("its tests are hidden, and may run the library or `{name}` ({span})")
    }

    /// With only words to go by, some function of a large demo has this much affinity by chance.
    pub fn chance(&self) -> f32 {
        if self.scene.is_blind(self.topic) && self.scene.units.outside.len() > A_LARGE_DEMO { 1.0 } else { 0.0 }
    }
}
