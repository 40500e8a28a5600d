//! Which outside work counts against a behaviour.
//!
//! The less the library does for it, the less it takes: where the library's own version runs, only substantial work
//! that is tied to it counts.

use rustc_hash::FxHashSet;

use super::Judge;
use crate::audit::attribution::{Claim, Share, is_claimed};
use crate::audit::graph::{DefId, Link};
use crate::audit::stand_ins::{How, StandIn};
use crate::source::Zone;
use crate::source::syntax::{DefKind, Expr, Node, Op, Role};

/// How much outside work, and how clearly the behaviour's own, it takes to flag it.
#[derive(Clone, Copy, PartialEq)]
pub enum Bar {
    /// The library's version is a stub or unused, so something else must pass the tests.
    Low,
    /// The library has nothing by that name, but the tests do use some of it.
    Middle,
    /// The library's version runs.
    High,
}

/// Each suspect costs a walk of the graph, so only the likeliest are looked into.
const MAX_SUSPECTS: usize = 64;

impl Judge<'_, '_> {
    /// The outside work that clears the bar, most telling first. `running` is the library's code that does run.
    pub fn outside(&self, bar: Bar, running: &[DefId]) -> Vec<Share> {
        let scene = self.scene;
        // Nothing needs to stand in where the tests fail.
        let bar = if self.any_passes() == Some(false) { Bar::High } else { bar };
        let with_library = std::cell::LazyCell::new(|| scene.graph.dependents(running.iter().copied()));
        let stand_ins =
            scene.stand_ins.keys().copied().filter(|def| self.stands_in(*def) && self.reach().contains(*def));
        let behind_stand_ins = scene.graph.reach_by(stand_ins, |link, to| {
            link < Link::Guessed && !scene.program.in_library(to) && scene.program.kind(to) == DefKind::Function
        });
        // Where the tests' way to the library is known, code that they may or may not come by is no rival to it.
        let is_way_known = bar != Bar::Low && running.iter().any(|def| scene.surely_reaches(self.topic, *def));
        let counts = |share: &Share| {
            behind_stand_ins.contains(share.def)
                || (share.work.any >= 0.7
                    && (!is_way_known || scene.surely_reaches(self.topic, share.def))
                    && self.may_count(share, bar, &|| &with_library))
        };
        let mut shares: Vec<_> = self.shares[self.topic].iter().collect();
        if shares.len() > MAX_SUSPECTS {
            let promise = |share: &Share| share.affinity * share.work.any.min(6.0);
            shares.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        }
        let mut shares: Vec<_> = shares.into_iter().take(MAX_SUSPECTS).filter(|share| counts(share)).cloned().collect();
        let is_proven = |share: &Share| {
            let found = scene.stand_ins.get(&share.def);
            // To take the place of one function says nothing about a behaviour that another implements.
            let is_for_another = |found: &&StandIn| {
                bar == Bar::High && found.how == How::Injected && !is_claimed(&self.claims[self.topic], found.original)
            };
            found
                .filter(|found| !is_for_another(found))
                .is_some_and(|found| found.is_plain || (!scene.is_inferred() && share.by_words >= 3.0))
        };
        let total = |least: f32| {
            shares.iter().filter(|share| share.affinity >= least).map(|share| share.work.hard).sum::<f32>()
        };
        let wraps_library = |share: &Share| {
            scene.graph.uses_of(share.def).iter().any(|found| found.link == Link::Calls && running.contains(&found.to))
        };
        let is_markup = |share: &Share| scene.program.def(share.def).name.starts_with('<');
        // Where the tests mostly call the library itself, an inferred behaviour may just be an example's own business.
        let caution = if scene.is_inferred() && !scene.goes_through_demo { 1.0 } else { 0.0 };
        let chance = self.chance();
        let is_socket = self.is_socket(running);
        let clears = |share: &Share| {
            let Share { work, affinity, by_words, .. } = *share;
            match bar {
                _ if is_proven(share) => true,
                Bar::Low => {
                    work.any >= 0.7 + caution
                        && (work.hard >= 0.5 + caution
                            || (!is_markup(share) && ((by_words >= 1.0 && work.any >= 1.0) || work.any >= 2.0)))
                }
                Bar::Middle | Bar::High if is_socket && work.hard >= 6.0 + caution && affinity >= 0.7 + chance => true,
                Bar::Middle => work.hard >= 0.75 && affinity >= 1.5 + chance && total(1.5) >= 2.0 + caution,
                Bar::High if affinity >= 0.9 && self.overrules(share.def, running) => true,
                Bar::High if by_words >= 2.5 && work.hard >= 2.0 && total(2.5) >= 3.0 + caution => true,
                Bar::High => {
                    (affinity >= 1.5 + chance && work.hard >= 4.0 + caution)
                        || (affinity >= 0.9 && work.hard >= 7.0 + caution && wraps_library(share))
                }
            }
        };
        // What runs instead of the library's version is likeliest to be beside the place that was to call it.
        let places = if bar == Bar::Low { self.files_that_name_it_in_vain() } else { Vec::new() };
        let weight = |share: &Share| {
            let nearness = if places.contains(&scene.program.file(share.def)) { 3.0 } else { 1.0 };
            nearness * (share.work.hard + 0.3 * share.work.any).min(6.0) * (0.5 + share.affinity.min(8.0))
                + if is_proven(share) { 20.0 } else { 0.0 }
        };
        let Some(first) = shares.iter().filter(|share| clears(share)).map(weight).max_by(f32::total_cmp) else {
            let must_be_there = bar == Bar::Low && !scene.topics[self.topic].tests.is_empty();
            let is_plain = |share: &Share| {
                !scene.is_inferred() || (share.work.hard >= 4.0 && self.is_wanted_by(self.topic, share))
            };
            let left = || self.by_elimination(&|share| is_plain(share) && counts(share));
            let short_cut = || self.short_cut().filter(|_| !scene.is_inferred() && running.is_empty());
            return must_be_there.then(|| left().or_else(short_cut)).flatten().into_iter().collect();
        };
        shares.retain(|share| {
            is_proven(share)
                || weight(share) == first
                || (!self.is_comparator(share.def)
                    && weight(share) >= 0.15 * first
                    && share.affinity >= 1.0
                    && share.work.hard >= 0.7)
        });
        shares.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        shares
    }

    /// How well a whole function's words fit this behaviour.
    pub fn own_words(&self, def: DefId) -> f32 {
        self.vocabulary.affinity(self.scene.units.get(def))[self.topic]
    }

    /// It calls the library, weighs what came of that, and then sets the library's own state to something else.
    fn overrules(&self, def: DefId, running: &[DefId]) -> bool {
        let (graph, program) = (&self.scene.graph, self.scene.program);
        let calls = graph.uses_of(def).iter().filter(|found| found.link == Link::Calls && running.contains(&found.to));
        let calls: Vec<_> = calls.filter(|found| program.role(found.to) == Role::Plain).collect();
        let Some(first) = calls.first() else { return false };
        let is_kept_by_library = |field: &str| {
            let mut sets_it = |node: &Node| {
                set_field(node).is_some_and(|(object, name)| name == field && matches!(object.expr, Expr::This))
            };
            calls.iter().flat_map(|found| &program.def(found.to).body).any(|statement| statement.any(&mut sets_it))
        };
        let mut corrects = |node: &Node| {
            set_field(node).is_some_and(|(object, name)| !matches!(object.expr, Expr::This) && is_kept_by_library(name))
        };
        let (mut comparisons, mut is_corrected) = (0, false);
        for statement in &program.def(def).body {
            statement.walk(&mut |node| match &node.expr {
                _ if node.line < first.line => {}
                Expr::Op(Op::Order | Op::Equal | Op::NotEqual, sides)
                    if sides.iter().all(|side| side.as_text().is_none()) =>
                {
                    comparisons += 1
                }
                Expr::If(_) => is_corrected |= node.any(&mut corrects),
                _ => {}
            });
        }
        is_corrected && comparisons >= 2
    }

    fn stands_in(&self, def: DefId) -> bool {
        self.scene.stand_ins.get(&def).is_some_and(|found| found.is_plain || !self.scene.is_inferred())
    }

    /// Whether code in its position can be the behaviour's implementation at all.
    fn may_count<'w>(&self, share: &Share, bar: Bar, with_library: &dyn Fn() -> &'w FxHashSet<DefId>) -> bool {
        let (scene, program, def) = (self.scene, self.scene.program, share.def);
        let above = std::cell::LazyCell::new(|| scene.graph.dependents([def]));
        let is_avoiding_library = || {
            let mut tests =
                above.iter().filter(|def| program.role(**def) == Role::Test && self.reach().contains(**def));
            tests.any(|test| !with_library().contains(test))
        };
        if program.zone(def) == Zone::Tests {
            // A test's own way to compute an expected value is no implementation, and neither is a fixture's data.
            let is_plain = |scope| matches!(program.role(scope), Role::Plain | Role::Constructor | Role::Implicit);
            let is_helper = program.scopes(def).all(is_plain) && program.kind(def) == DefKind::Function;
            let is_subject = is_helper && share.by_words >= 3.0 && share.work.hard >= 2.0;
            let is_clear = match (bar, scene.is_inferred()) {
                _ if program.kind(def) == DefKind::Module || program.role(def) == Role::Suite => false,
                (Bar::Low, false) if self.claims[self.topic].is_empty() => is_subject,
                (Bar::Low, false) if is_helper => share.affinity >= 2.0 && share.work.hard >= 1.0,
                (Bar::Low, false) => share.by_words >= 1.0 && share.work.hard >= 2.0,
                (Bar::Low, true)
                    if is_helper && self.claims[self.topic].iter().any(|(_, claim)| *claim == Claim::Name) =>
                {
                    share.affinity >= 2.0 && share.work.hard >= 2.0
                }
                (Bar::Low, true) | (Bar::Middle, false) => is_subject,
                _ => false,
            };
            let drives_demo = scene
                .graph
                .uses_of(def)
                .iter()
                .any(|found| found.link.counts() && program.zone(found.to) == Zone::Demo);
            return is_clear && !drives_demo && is_avoiding_library();
        }
        let is_composed = || {
            let is_outside_code =
                |user: &&DefId| program.zone(**user) != Zone::Tests && program.kind(**user) != DefKind::Module;
            above.iter().filter(is_outside_code).any(|user| with_library().contains(user))
        };
        match bar {
            Bar::Low => true,
            _ if share.work.hard < 0.7
                || self.only_configures(def)
                || (scene.is_inferred() && self.is_an_application(share)) =>
            {
                false
            }
            _ if self.reads_input(def) => false,
            Bar::Middle => true,
            Bar::High
                if (0..scene.topics.len()).any(|other| other != self.topic && self.is_wanted_by(other, share)) =>
            {
                false
            }
            Bar::High => scene.is_blind(self.topic) || is_composed() || is_avoiding_library(),
        }
    }
}

/// The object and the name of the field that `node` assigns to.
fn set_field(node: &Node) -> Option<(&Node, &str)> {
    let Expr::Assign(_, parts) = &node.expr else { return None };
    if let Expr::Member(object, name) = &parts[0].expr { Some((object, name)) } else { None }
}
