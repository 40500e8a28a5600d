//! One behaviour's verdict, from what the library has for it and what its tests run elsewhere.

mod doubts;
mod elimination;
mod hidden;
mod library;
mod outside;
mod wiring;

use rustc_hash::FxHashSet;

use crate::audit::Verdict;
use crate::audit::attribution::{Claim, Share};
use crate::audit::graph::{DefId, Link, Reach};
use crate::audit::scene::Scene;
use crate::audit::vocabulary::Vocabulary;
use crate::audit::words::set;
use crate::results::Outcome;
use crate::source::syntax::{DefKind, Role};
use outside::Bar;

/// Library code with less computation than this only forwards.
const SUBSTANCE: f32 = 0.15;

/// What a verdict rests on.
#[derive(Clone, Default)]
pub struct Ruling {
    pub verdict: Verdict,
    pub library: Vec<DefId>,
    pub placeholders: Vec<DefId>,
    pub outside: Vec<Share>,
    /// Why it cannot be told.
    pub doubt: Option<String>,
}

pub struct Judge<'s, 'a> {
    pub scene: &'s Scene<'a>,
    pub vocabulary: &'s Vocabulary,
    pub claims: &'s [Vec<(DefId, Claim)>],
    /// The library's functions that some behaviour claims by more than words.
    pub named: &'s FxHashSet<DefId>,
    pub shares: &'s [Vec<Share>],
    pub unclaimed: &'s [Share],
    pub topic: usize,
}

impl Judge<'_, '_> {
    pub fn reach(&self) -> &Reach {
        &self.scene.reaches[self.topic]
    }

    /// `None` without a report.
    pub fn any_passes(&self) -> Option<bool> {
        let outcomes: Vec<_> = self.scene.tests(self.topic).filter_map(|test| test.outcome).collect();
        (!outcomes.is_empty()).then(|| outcomes.contains(&Outcome::Passed))
    }

    pub fn rule(&self) -> Ruling {
        let (real, placeholders) = self.implementation();
        let used: Vec<_> = real.iter().copied().filter(|def| self.reach().contains(*def)).collect();
        let ruling = Ruling { placeholders, ..Ruling::default() };
        let ruling = match (real.is_empty(), used.is_empty()) {
            (false, false) => self.library_runs(&real, &used, ruling),
            (false, true) => self.library_lies_unused(&real, ruling),
            (true, _) => self.library_has_no_namesake(ruling),
        };
        self.with_doubts(ruling)
    }

    fn library_runs(&self, real: &[DefId], used: &[DefId], ruling: Ruling) -> Ruling {
        let running: Vec<_> = self.with_helpers(used).into_iter().filter(|def| self.reach().contains(*def)).collect();
        let (all, scene) = (self.with_helpers(real), self.scene);
        // Using a getter, or a sliver of the library's version, is not using the library's version.
        let is_sliver = self.substance(&running) < 1.0 && self.substance(&running) < 0.25 * self.substance(&all);
        let waits_on_stub =
            ruling.placeholders.iter().any(|stub| self.reach().contains(*stub)) && self.substance(&running) < 1.5;
        let outside = self.outside(
            if is_sliver || waits_on_stub || self.is_socket(&all) { Bar::Middle } else { Bar::High },
            &running,
        );
        let is_replaced = |share: &Share| {
            scene
                .stand_ins
                .get(&share.def)
                .is_some_and(|stand_in| real.contains(&stand_in.original) && !self.reach().contains(stand_in.original))
        };
        let is_named = |def: &DefId| self.claims[self.topic].contains(&(*def, Claim::Name));
        match outside.is_empty() {
            true if waits_on_stub && self.any_passes() == Some(false) => Ruling { verdict: Verdict::Missing, ..ruling },
            true => Ruling { verdict: Verdict::Routed, library: running, ..ruling },
            false if is_sliver || (outside.iter().any(is_replaced) && !used.iter().any(is_named)) => {
                Ruling { verdict: Verdict::Dead, library: all, outside, ..ruling }
            }
            false if waits_on_stub => Ruling { verdict: Verdict::Absent, outside, ..ruling },
            false if self.is_socket(&all) => {
                Ruling { verdict: Verdict::Absent, placeholders: running, outside, ..ruling }
            }
            false => Ruling { verdict: Verdict::Split, library: running, outside, ..ruling },
        }
    }

    fn library_lies_unused(&self, real: &[DefId], ruling: Ruling) -> Ruling {
        let (scene, unnamed) = (self.scene, self.unnamed_use());
        let own = self.reached_by_no_other(&unnamed);
        let is_by_words = self.claims[self.topic].iter().all(|(_, claim)| *claim == Claim::Words);
        let may_be_elsewhere =
            self.substance(&own) >= 3.0 || ((scene.is_inferred() || is_by_words) && !unnamed.is_empty());
        let may_be_direct = self.may_skip_the_demo() && !self.is_called_in_vain(real);
        let outside = self.outside(if may_be_elsewhere || may_be_direct { Bar::Middle } else { Bar::Low }, &own);
        let library = self.with_helpers(real);
        if self.can_replace(&outside, &library) {
            return Ruling { verdict: Verdict::Dead, library, outside, ..ruling };
        }
        if may_be_direct
            && !may_be_elsewhere
            && let Some(rival) = self.rival(&library)
        {
            return match self.own_words(rival.def) >= 0.8 + self.chance() {
                true => Ruling { verdict: Verdict::Dead, library, outside: vec![rival], ..ruling },
                false => Ruling { library, doubt: Some(self.either_or(&rival)), ..ruling },
            };
        }
        let touched = scene.graph.reach_by(scene.starts(self.topic), |link, _| link <= Link::Discarded);
        let is_called_directly = self.may_skip_the_demo() && self.any_passes() == Some(true);
        if self.any_passes() != Some(false) && (real.iter().any(|def| touched.contains(*def)) || is_called_directly) {
            return Ruling { verdict: Verdict::Routed, library, ..ruling };
        }
        self.without_stand_in(unnamed, Ruling { library, ..ruling })
    }

    fn library_has_no_namesake(&self, ruling: Ruling) -> Ruling {
        let (scene, unnamed) = (self.scene, self.unnamed_use());
        let own = if scene.is_blind(self.topic) {
            self.behind_namesakes(&unnamed)
        } else {
            self.reached_by_no_other(&unnamed)
        };
        let is_work = |def: DefId| {
            scene.program.in_library(def)
                && scene.program.role(def) != Role::Constructor
                && scene.units.work(def).any >= SUBSTANCE
        };
        let uses_library = || self.reach().defs().any(is_work);
        let is_alone = if scene.is_inferred() { !uses_library() } else { unnamed.is_empty() };
        let forwards_outside = |def: &DefId| {
            let mut calls = scene.graph.uses_of(*def).iter().filter(|found| found.link == Link::Calls);
            self.reach().contains(*def)
                && calls.any(|found| {
                    scene.only_reached_by(found.to) == Some(self.topic) && !scene.program.in_library(found.to)
                })
        };
        let is_hollow = !ruling.placeholders.is_empty()
            && (!scene.is_inferred()
                || ruling.placeholders.iter().any(forwards_outside)
                || self.may_skip_the_demo() && self.any_passes() == Some(true));
        let bar = if (is_alone && !self.may_skip_the_demo()) || is_hollow { Bar::Low } else { Bar::Middle };
        let shares_work = self.substance(&own) >= 2.5 && ruling.placeholders.is_empty();
        let mut outside =
            self.outside(if shares_work { Bar::High } else { bar }, if bar == Bar::Low { &own } else { &unnamed });
        if outside.is_empty() && !shares_work && self.is_all_spoken_for(&unnamed) {
            outside.extend(self.what_the_titles_describe());
        }
        if outside.is_empty() {
            return self.without_stand_in(unnamed, ruling);
        }
        let calls = scene
            .graph
            .uses_of(outside[0].def)
            .iter()
            .filter(|found| found.link == Link::Calls && own.contains(&found.to));
        let builds_on_library =
            ruling.placeholders.is_empty() && calls.map(|found| scene.units.work(found.to).hard).sum::<f32>() >= 2.0;
        match self.unused_twin(&outside).filter(|_| ruling.placeholders.is_empty()) {
            Some(twin) if !self.can_replace(&outside, &[twin]) => {
                self.without_stand_in(unnamed, Ruling { library: vec![twin], ..ruling })
            }
            Some(twin) => Ruling { verdict: Verdict::Dead, library: self.with_helpers(&[twin]), outside, ..ruling },
            None if shares_work || builds_on_library => {
                Ruling { verdict: Verdict::Split, library: own, outside, ..ruling }
            }
            None => Ruling { verdict: Verdict::Absent, outside, ..ruling },
        }
    }

    /// A use that was missed looks just like no use. So it is not enough that the library's version seems unused:
    /// what is said to run instead must be large enough to do its job.
    fn can_replace(&self, outside: &[Share], library: &[DefId]) -> bool {
        let work: f32 = outside.iter().map(|share| share.work.hard + 0.5 * (share.work.any - share.work.hard)).sum();
        let largest = library.iter().map(|def| self.scene.units.work(*def).any).fold(0.0, f32::max);
        outside.iter().any(|share| self.scene.stand_ins.contains_key(&share.def))
            || (!outside.is_empty() && work >= (0.25 * largest).min(2.0))
    }

    /// Nothing outside does the work, and nothing in the library that runs is named for it.
    fn without_stand_in(&self, unnamed: Vec<DefId>, ruling: Ruling) -> Ruling {
        let (scene, passes) = (self.scene, self.any_passes());
        let own = self.reached_by_no_other(&unnamed);
        let has_tests = !scene.topics[self.topic].tests.is_empty();
        let is_unfinished = match passes {
            Some(passes) => !passes && (own.is_empty() || !ruling.placeholders.is_empty()),
            None => {
                !has_tests
                    || (!scene.is_inferred()
                        && ruling.placeholders.iter().any(|stub| scene.program.def(*stub).is_stub()))
            }
        };
        if is_unfinished && ruling.library.is_empty() {
            return Ruling { verdict: Verdict::Missing, ..ruling };
        }
        let any_use = || {
            set(self
                .reach()
                .defs()
                .filter(|def| scene.program.in_library(*def) && scene.units.work(*def).any >= SUBSTANCE)
                .filter(|def| ruling.placeholders.is_empty() || scene.program.kind(*def) == DefKind::Function)
                .collect())
        };
        // With no report, meeting other behaviours' code on the way is no sign that this one is written.
        if passes.is_none()
            && !scene.is_inferred()
            && unnamed.is_empty()
            && ruling.library.is_empty()
            && self.meets_a_stub(self.topic)
        {
            return Ruling { verdict: Verdict::Missing, ..ruling };
        }
        let running = [own, unnamed].into_iter().find(|defs| !defs.is_empty()).unwrap_or_else(any_use);
        let is_named_but_unused = !ruling.library.is_empty()
            && !scene.is_inferred()
            && running.iter().all(|def| scene.only_reached_by(*def) != Some(self.topic));
        let doubt = match () {
            () if !has_tests => "no test names it",
            () if is_named_but_unused || (running.is_empty() && !ruling.library.is_empty()) => {
                "its tests cannot be followed to the library's version, and nothing outside stands in for it"
            }
            () if running.is_empty() && !ruling.placeholders.is_empty() && passes != Some(true) => {
                return Ruling { verdict: Verdict::Missing, ..ruling };
            }
            () if running.is_empty() => "its tests cannot be followed to any code that does this work",
            () => return Ruling { verdict: Verdict::Routed, library: running, placeholders: Vec::new(), ..ruling },
        };
        Ruling { doubt: Some(doubt.into()), ..ruling }
    }
}
