//! Outside code that no name ties to a behaviour, and that is found because nothing else could pass its tests.

use std::collections::BTreeMap;

use super::Judge;
use crate::audit::attribution::{Claim, Share};
use crate::audit::graph::{DefId, Link, Program};
use crate::audit::platform::is_among;
use crate::audit::words::set;
use crate::audit::work::{Work, builds_text};
use crate::source::Zone;
use crate::source::syntax::{DefKind, Expr, Node};

/// Packages that only carry data or calls elsewhere, and so may well lead to the library.
const CONDUITS: &str = "subprocess child_process importlib runpy os sys asyncio functools operator json pickle requests urllib http httpx axios flask fs vm";

impl Judge<'_, '_> {
    /// The tests pass without the library, so work that no other behaviour needs must be why.
    pub fn by_elimination(&self, counts: &dyn Fn(&Share) -> bool) -> Option<Share> {
        let is_left = |share: &Share| share.work.hard >= 0.75 && share.work.any >= 1.5 && counts(share);
        self.likeliest(self.spare_work().into_iter().filter(is_left))
    }

    /// The function that only its tests reach, where that has its answer from an installed package or a fixed table.
    pub fn short_cut(&self) -> Option<Share> {
        let (scene, program) = (self.scene, self.scene.program);
        let is_short_cut = |def: DefId, result: &Node| {
            let Expr::Name(name) = &result.root().expr else { return false };
            let is_library_s =
                |node: &Node| node.last_name().is_some_and(|name| !program.library_functions(name).is_empty());
            match (&result.expr, origin(program, def, name).map(|made| &made.root().expr)) {
                (Expr::Index(_), Some(Expr::Collection(answers))) => {
                    answers.len() > 1
                        && !answers.iter().any(|answer| {
                            answer
                                .value
                                .any(&mut |node| node.last_name().is_some() || matches!(node.expr, Expr::Def(_)))
                        })
                }
                (Expr::Call { .. }, Some(Expr::Module(module))) => {
                    let is_installed = module.starts_with(char::is_alphabetic)
                        && program.code.resolve(program.file(def), module).is_none();
                    is_installed
                        && !is_among(CONDUITS, module.trim_start_matches("node:").split('.').next().unwrap_or_default())
                        && !builds_text(result)
                        && !result.any(&mut { is_library_s })
                }
                _ => false,
            }
        };
        let takes_one = |def: &DefId| {
            let result = program
                .def(*def)
                .body
                .last()
                .and_then(|last| if let Expr::Return(value) = &last.expr { Some(value) } else { None });
            program.zone(*def) == Zone::Demo
                && scene.only_reached_by(*def) == Some(self.topic)
                && !program.def(*def).params.is_empty()
                && result.is_some_and(|result| is_short_cut(*def, result))
        };
        let def = scene.units.outside.iter().copied().find(takes_one)?;
        let unit = scene.units.get(def);
        // How much the package does cannot be seen, so it is taken to be enough.
        let work = Work { hard: unit.work.hard.max(2.0), any: unit.work.any.max(2.0) };
        Some(Share { def, pieces: (0..unit.pieces.len()).collect(), work, affinity: 0.0, by_words: 0.0 })
    }

    /// Where nothing in the library answers to the passing tests' titles: an algorithm in the demo that does.
    pub fn what_the_titles_describe(&self) -> Option<Share> {
        if self.any_passes() != Some(true) {
            return None;
        }
        let scene = self.scene;
        let is_algorithm = |share: &Share| {
            let least_words = if scene.is_inferred() { 0.8 } else { 0.5 };
            (share.work.hard >= 3.0 && self.own_words(share.def) >= least_words)
                || (share.work.hard >= 6.0 && self.chance() == 0.0 && self.is_promised())
        };
        let is_small_namesake = |share: &Share| {
            let is_library_code =
                |def: DefId| scene.program.in_library(def) && scene.program.kind(def) == DefKind::Function;
            scene.is_page
                && share.work.hard >= 1.0
                && self.own_words(share.def) >= 1.0 + 2.0 * self.chance()
                && !scene.graph.reach([share.def]).defs().any(is_library_code)
        };
        let fits = |share: &Share| {
            let def = share.def;
            scene.program.zone(def) == Zone::Demo
                && (is_algorithm(share) || is_small_namesake(share))
                && scene.surely_reaches(self.topic, def)
                && !self.only_configures(def)
                && !self.reads_input(def)
                && !(scene.is_inferred() && self.is_an_application(share))
        };
        self.likeliest(self.spare_work().into_iter().filter(fits))
    }

    /// A behaviour's tests reach this code, which has no other's name, and reach nothing else that could do their work.
    pub fn is_wanted_by(&self, topic: usize, share: &Share) -> bool {
        let (scene, reach) = (self.scene, &self.scene.reaches[topic]);
        let mut version =
            self.claims[topic].iter().filter(|(_, claim)| *claim > Claim::Words).map(|(def, _)| *def).peekable();
        share.by_words < 3.0
            && reach.contains(share.def)
            && !scene.stand_ins.contains_key(&share.def)
            && !scene
                .graph
                .uses_of(share.def)
                .iter()
                .any(|found| found.link == Link::Calls && self.named.contains(&found.to))
            && !self.meets_a_stub(topic)
            && (scene.is_page || !scene.is_blind(topic) || share.affinity < 2.5)
            && version.peek().is_some()
            && version.all(|def| !reach.contains(def) || scene.program.kind(def) != DefKind::Function)
            && self.shares[topic].iter().all(|own| own.work.hard < 1.5)
            && scene.tests(topic).any(|test| test.outcome.is_none() || test.passed())
    }

    /// For each function that the tests reach, the statements that no other behaviour needs.
    fn spare_work(&self) -> Vec<Share> {
        let can_spare = |topic: usize, share: &Share| {
            let has_better = |other: &Share| other.affinity > share.affinity && other.work.hard >= 1.0;
            let is_in_library = |(def, claim): &(DefId, Claim)| {
                *claim > Claim::Words
                    && self.scene.reaches[topic].contains(*def)
                    && self.scene.units.work(*def).any >= 1.0
            };
            topic == self.topic
                || share.affinity < 1.0
                || (self.is_wanted_by(self.topic, share) && self.claims[topic].iter().any(is_in_library))
                || (self.own_words(share.def) >= 0.3 * share.affinity
                    && (self.shares[topic].iter().any(has_better)
                        || (share.affinity < 2.5 && self.claims[topic].iter().any(is_in_library))))
        };
        let spare = (0..)
            .zip(self.shares)
            .flat_map(|(topic, shares)| shares.iter().filter(move |share| can_spare(topic, share)));
        let mut by_def: BTreeMap<DefId, Vec<&Share>> = BTreeMap::new();
        for share in self.unclaimed.iter().chain(spare).filter(|share| self.reach().contains(share.def)) {
            by_def.entry(share.def).or_default().push(share);
        }
        let merge = |(def, shares): (DefId, Vec<&Share>)| {
            let pieces = set(shares.iter().flat_map(|share| &share.pieces).copied().collect());
            let mut work = Work::default();
            pieces.iter().for_each(|piece| work += self.scene.units.get(def).pieces[*piece].work);
            let most = |score: fn(&&Share) -> f32| shares.iter().map(score).fold(0.0, f32::max);
            Share { def, pieces, work, affinity: most(|share| share.affinity), by_words: most(|share| share.by_words) }
        };
        by_def.into_iter().map(merge).collect()
    }

    fn likeliest(&self, shares: impl Iterator<Item = Share>) -> Option<Share> {
        let weight = |share: &Share| share.work.hard.min(4.0) * (0.5 + self.own_words(share.def));
        shares.max_by(|a, b| weight(a).total_cmp(&weight(b)))
    }
}

/// What a name is set to at the top of the file that `near` is in.
fn origin<'a>(program: &Program<'a>, near: DefId, name: &str) -> Option<&'a Node> {
    let module = program.module(program.file(near));
    let variables = program.children(module).iter().filter(|def| program.kind(**def) == DefKind::Variable);
    let mut statements = variables.chain([&module]).flat_map(|def| &program.def(*def).body).flat_map(Node::statements);
    statements.find_map(|statement| match &statement.expr {
        Expr::Assign(_, parts) if parts[0].last_name() == Some(name) => Some(&parts[1]),
        _ => None,
    })
}
