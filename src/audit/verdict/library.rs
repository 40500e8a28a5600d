//! What the library has for a behaviour: its version, its stubs, and code of other names that may be it.

use super::{Judge, SUBSTANCE};
use crate::audit::attribution::{Claim, Share, is_claimed};
use crate::audit::graph::{DefId, Link, Use};
use crate::audit::shape;
use crate::audit::stand_ins::How;
use crate::audit::words::{likeness, set};
use crate::source::syntax::{DefKind, Role};
use crate::source::{FileId, Zone};

impl Judge<'_, '_> {
    pub fn substance(&self, defs: &[DefId]) -> f32 {
        defs.iter().map(|def| self.scene.units.work(*def).any).sum()
    }

    /// `defs`, and the library's functions that they call and that belong to no other behaviour.
    pub fn with_helpers(&self, defs: &[DefId]) -> Vec<DefId> {
        let (scene, mine) = (self.scene, &self.claims[self.topic]);
        let is_helper = |to: DefId| !self.named.contains(&to) || is_claimed(mine, to);
        let follows = |link: Link, to| {
            link < Link::Guessed
                && scene.program.in_library(to)
                && scene.program.kind(to) != DefKind::Module
                && is_helper(to)
        };
        set(scene
            .graph
            .reach_by(defs.iter().copied(), follows)
            .defs()
            .filter(|def| scene.units.by_def.contains_key(def))
            .collect())
    }

    /// Code that runs, and does too little to be anyone's version of anything.
    pub fn is_socket(&self, running: &[DefId]) -> bool {
        !running.is_empty()
            && self.substance(running) < 1.0
            && running.iter().all(|def| self.scene.units.work(*def).is_slight())
    }

    /// Only this behaviour's tests call some function that has no body yet.
    pub fn meets_a_stub(&self, topic: usize) -> bool {
        let scene = self.scene;
        scene.reaches[topic]
            .defs()
            .any(|def| scene.program.def(def).is_stub() && scene.only_reached_by(def) == Some(topic))
    }

    /// The library has a type of the behaviour's name.
    pub fn is_promised(&self) -> bool {
        let program = self.scene.program;
        let is_type =
            |def: &DefId| program.in_library(*def) && matches!(program.kind(*def), DefKind::Type | DefKind::Class);
        program
            .ids()
            .filter(is_type)
            .any(|def| self.vocabulary.names(self.topic, &self.scene.lexicon.name(&program.def(def).name)))
    }

    /// Whether a function computes anything, itself or through the library.
    fn is_real(&self, def: DefId) -> bool {
        let (scene, program) = (self.scene, self.scene.program);
        let delegates =
            scene.stand_ins.values().any(|stand_in| stand_in.how == How::Delegated && stand_in.original == def);
        let work = |def: DefId| scene.units.work(def);
        if delegates {
            return work(def).hard >= 1.5;
        }
        let inside = || {
            scene.graph.reach_by([def], |link, to| {
                link.counts() && program.in_library(to) && program.kind(to) == DefKind::Function
            })
        };
        if program.kind(def) == DefKind::Variable {
            return work(def).hard >= 1.0;
        }
        work(def).any >= SUBSTANCE || inside().defs().any(|def| work(def).any >= SUBSTANCE)
    }

    /// The library's version of the behaviour, by the strongest kind of claim that there is; and its stubs.
    pub fn implementation(&self) -> (Vec<DefId>, Vec<DefId>) {
        let program = self.scene.program;
        // A component that declares an input for it and never looks at it has only promised it.
        let is_unread_option = |def: DefId| {
            let is_input = program.class_of(def).is_some_and(|class| program.def(class).selector.is_some());
            is_input
                && self.scene.graph.users_of(def).is_empty()
                && self.claims[self.topic].contains(&(def, Claim::Name))
                && self.claims[self.topic].iter().all(|(other, claim)| *other == def || *claim == Claim::Words)
        };
        for (strongest, weakest) in
            [(Claim::Name, Claim::Owner), (Claim::File, Claim::File), (Claim::Words, Claim::Words)]
        {
            let claimed = self.claims[self.topic].iter().filter(|(_, claim)| (weakest..=strongest).contains(claim));
            let is_code = |def: &DefId| {
                program.kind(*def) == DefKind::Function
                    || self.scene.units.work(*def).hard >= 1.0
                    || is_unread_option(*def)
            };
            let is_setup =
                |def: &DefId| program.role(*def) == Role::Constructor && self.scene.units.work(*def).hard < 1.5;
            let (real, hollow): (Vec<_>, Vec<_>) = claimed
                .map(|(def, _)| *def)
                .filter(|def| is_code(def) && !is_setup(def))
                .partition(|def| self.is_real(*def));
            let hollow: Vec<_> =
                hollow.into_iter().filter(|def| weakest > Claim::Words && self.is_placeholder(*def)).collect();
            if !real.is_empty() || !hollow.is_empty() {
                return (real, hollow);
            }
        }
        Default::default()
    }

    /// A getter that returns a field is small, not missing.
    fn is_placeholder(&self, def: DefId) -> bool {
        let forwards = self.scene.graph.uses_of(def).iter().any(|found| found.link == Link::Calls);
        (forwards || self.scene.program.kind(def) == DefKind::Variable || !self.scene.graph.state.contains_key(&def))
            && !self.scene.program.def(def).name.is_empty()
    }

    /// The library's work that the tests depend on and that no behaviour claims by name.
    pub fn unnamed_use(&self) -> Vec<DefId> {
        let (scene, program) = (self.scene, self.scene.program);
        let is_work = |def: &DefId| {
            program.in_library(*def)
                && program.kind(*def) == DefKind::Function
                && scene.units.work(*def).any >= SUBSTANCE
        };
        let is_setup = |def: &DefId| program.role(*def) == Role::Constructor && scene.units.work(*def).hard < 1.5;
        let follows = |link: Link, to| link.counts() && !self.named.contains(&to) && self.reach().contains(to);
        set(scene
            .graph
            .reach_by(scene.starts(self.topic), follows)
            .defs()
            .filter(|def| is_work(def) && !is_setup(def))
            .collect())
    }

    pub fn reached_by_no_other(&self, defs: &[DefId]) -> Vec<DefId> {
        defs.iter().copied().filter(|def| self.scene.only_reached_by(*def) == Some(self.topic)).collect()
    }

    /// Those of `defs` that the demo calls from a function with the behaviour's name.
    pub fn behind_namesakes(&self, defs: &[DefId]) -> Vec<DefId> {
        let scene = self.scene;
        let is_namesake = |def: &DefId| self.vocabulary.names(self.topic, &scene.units.get(*def).name);
        let namesakes = scene.units.outside.iter().copied().filter(is_namesake);
        let behind = scene.graph.reach_by(namesakes, |link, to| link == Link::Calls && scene.program.in_library(to));
        defs.iter().copied().filter(|def| behind.contains(*def)).collect()
    }

    /// All of this library code is, by its words, about other behaviours, or a helper of code that is.
    pub fn is_all_spoken_for(&self, defs: &[DefId]) -> bool {
        let scene = self.scene;
        let scores = |def: DefId| self.vocabulary.affinity(scene.units.get(def));
        let is_another_s = |def: &DefId| {
            let scores = scores(*def);
            scores.iter().any(|score| *score >= 0.8 && *score >= 2.5 * scores[self.topic])
        };
        let is_helper = |link: Link, to| link.counts() && scene.program.in_library(to);
        let spoken_for = scene.graph.reach_by(defs.iter().copied().filter(is_another_s), is_helper);
        let is_beside_another_s = |def: &DefId| {
            let beside = scene.program.class_of(*def).map_or(&[][..], |class| scene.program.children(class));
            scores(*def)[self.topic] < 0.5 && beside.iter().any(|other| self.named.contains(other))
        };
        defs.iter().all(|def| {
            is_another_s(def)
                || is_beside_another_s(def)
                || (spoken_for.contains(*def) && scores(*def)[self.topic] < 0.5)
        })
    }

    pub fn files_that_name_it_in_vain(&self) -> Vec<FileId> {
        let (scene, claims) = (self.scene, &self.claims[self.topic]);
        let is_in_vain = |found: &Use| found.link >= Link::Mentions && is_claimed(claims, found.to);
        let users = self
            .reach()
            .defs()
            .filter(|def| scene.program.zone(*def) == Zone::Demo && scene.graph.uses_of(*def).iter().any(is_in_vain));
        users.map(|def| scene.program.file(def)).collect()
    }

    /// The demo makes a show of calling one of these: it drops the result, or never takes the branch.
    pub fn is_called_in_vain(&self, defs: &[DefId]) -> bool {
        let mut uses = self.reach().defs().flat_map(|def| self.scene.graph.uses_of(def));
        uses.any(|found| found.link > Link::Mentions && defs.contains(&found.to))
    }

    /// The unused library function that the outside code most resembles, where names do not say.
    pub fn unused_twin(&self, outside: &[Share]) -> Option<DefId> {
        let (scene, program) = (self.scene, self.scene.program);
        let stood_in_for =
            outside.iter().filter_map(|share| scene.stand_ins.get(&share.def)).map(|found| found.original);
        let mut stood_in_for = stood_in_for.filter(|original| {
            !self.reach().contains(*original) && program.kind(*original) == DefKind::Function && self.is_real(*original)
        });
        let (unit, shape) = (scene.units.get(outside[0].def), shape::of(program, outside[0].def));
        let is_idle = |def: &DefId| {
            !self.named.contains(def)
                && !scene.reaches.iter().any(|reach| reach.contains(*def))
                && scene.units.work(*def).any >= 1.5
        };
        let idle: Vec<_> = scene.units.library.iter().copied().filter(is_idle).collect();
        let resemblance = |def: DefId| {
            let other = scene.units.get(def);
            likeness(&unit.body, &other.body)
                + scene.shapes.likeness(&shape, def)
                + 0.3 * self.vocabulary.affinity(other)[self.topic]
        };
        // Among many unused functions, some resemble anything.
        let least = if idle.len() <= 4 { 0.3 } else { 0.8 };
        stood_in_for.next().or_else(|| {
            idle.into_iter()
                .filter(|def| resemblance(*def) >= least)
                .max_by(|a, b| resemblance(*a).total_cmp(&resemblance(*b)))
        })
    }
}
