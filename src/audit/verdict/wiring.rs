//! Outside code that computes, and still is not the library's job.

use super::Judge;
use crate::audit::attribution::Share;
use crate::audit::graph::{DefId, Link};
use crate::audit::platform::is_among;
use crate::audit::words::set;
use crate::source::Zone;
use crate::source::syntax::{DefKind, Expr, Literal, Node};

/// With this much hard work of its own, library code that calls back is an algorithm and not a socket.
const HOST_WORK: f32 = 1.0;

impl Judge<'_, '_> {
    /// It turns what a user typed into values, and the behaviour is not itself about that.
    pub fn reads_input(&self, def: DefId) -> bool {
        const READING: &str = "parse read load coerce input";
        const CONVERSIONS: &str =
            "Number parseInt parseFloat int float Decimal fromisoformat strptime Atoi parse loads split partition exec";
        let (scene, reading) = (self.scene, self.scene.lexicon.words(READING));
        let converts = |node: &Node| {
            matches!(node.expr, Expr::Call { .. }) && node.last_name().is_some_and(|name| is_among(CONVERSIONS, name))
        };
        let is_about_reading = scene.topics[self.topic].terms.iter().any(|term| reading.contains(term));
        !is_about_reading
            && (scene.units.get(def).name.iter().any(|word| reading.contains(word)) || self.only_feeds_library(def))
            && scene.program.def(def).any(&mut { converts })
    }

    /// It is small or reads a file's lines, and is called only on lines that call the library.
    fn only_feeds_library(&self, def: DefId) -> bool {
        let (graph, program) = (&self.scene.graph, self.scene.program);
        let feeds = |user: &DefId| {
            let uses = graph.uses_of(*user);
            let is_library_line = |line: u32| {
                uses.iter().any(|found| found.line == line && found.link.counts() && program.in_library(found.to))
            };
            uses.iter().filter(|found| found.to == def).all(|found| is_library_line(found.line))
        };
        let is_about_lines = |node: &Node| {
            matches!(node.last_name(), Some("splitlines" | "readlines" | "DictReader"))
                || matches!(node.as_text(), Some("\n" | "\\n"))
        };
        let reads_records = program.def(def).any(&mut { is_about_lines });
        (reads_records || (!self.loops(def) && self.scene.units.work(def).hard < 4.0))
            && graph.users_of(def).iter().all(feeds)
    }

    /// One expression over two values, kept in a table.
    pub fn is_comparator(&self, def: DefId) -> bool {
        let program = self.scene.program;
        let is_in_table = program.parent(def).is_some_and(|parent| program.kind(parent) == DefKind::Variable);
        is_in_table && program.def(def).params.len() == 2 && program.def(def).body.len() == 1
    }

    fn loops(&self, def: DefId) -> bool {
        self.scene.program.def(def).any(&mut |node| matches!(node.expr, Expr::Loop { .. }))
    }

    /// An example program has logic of its own. Where nobody has said that the library should do that, the sign is
    /// that the tests do not call it, and that the library does far more for them than it does.
    pub fn is_an_application(&self, share: &Share) -> bool {
        let (scene, program) = (self.scene, self.scene.program);
        let in_library: Vec<_> = set(self.reach().defs().filter(|def| program.in_library(*def)).collect());
        let called = || {
            scene.graph.reach_by(scene.starts(self.topic), |link, to| link == Link::Calls && !program.in_library(to))
        };
        self.substance(&in_library) > 20.0 * share.work.hard && !called().contains(share.def)
    }

    /// A comparator, or a key, plug-in or helper of one that runs only because the library's algorithm calls it back.
    pub fn only_configures(&self, def: DefId) -> bool {
        let (scene, graph, program) = (self.scene, &self.scene.graph, self.scene.program);
        // What configures an algorithm gives it an answer. This keeps state of its own instead.
        let gives_answer = program.def(def).any(&mut |node| matches!(&node.expr, Expr::Return(value) | Expr::Yield(value) if !matches!(value.expr, Expr::Literal(Literal::Null))));
        if !gives_answer && scene.units.work(def).hard >= 4.0 && !scene.is_inferred() {
            return false;
        }
        let mut hosts = Vec::new();
        let (mut pending, mut seen) = (vec![def], vec![def]);
        while let Some(next) = pending.pop() {
            if graph.users_of(next).is_empty() {
                return false;
            }
            for user in graph.users_of(next).iter().copied().filter(|user| self.reach().contains(*user)) {
                let uses = graph.uses_of(user);
                let mut sites = uses.iter().filter(|found| found.to == next && found.link.counts());
                let receivers = |site| {
                    uses.iter()
                        .filter(move |other| other.site == site && other.link.counts() && program.in_library(other.to))
                };
                if program.in_library(user) {
                    hosts.push(user);
                } else if sites
                    .clone()
                    .all(|found| found.link == Link::Passes && receivers(found.site).next().is_some())
                {
                    hosts.extend(sites.next().into_iter().flat_map(|found| receivers(found.site)).map(|host| host.to));
                } else if program.zone(user) == Zone::Tests || program.kind(user) == DefKind::Module {
                    return false;
                } else if !seen.contains(&user) {
                    seen.push(user);
                    pending.push(user);
                }
            }
        }
        let whole_hosts =
            hosts.into_iter().flat_map(|host| program.family(program.class_of(host).unwrap_or(program.named(host))));
        let around = graph.reach_by(whole_hosts, |link, to| link == Link::Calls && program.in_library(to));
        let host_work: f32 = set(around.defs().collect()).into_iter().map(|host| scene.units.work(host).hard).sum();
        let is_algorithm = seen.iter().any(|def| self.loops(*def))
            || (scene.units.work(def).hard >= 3.0 && program.def(def).params.len() != 2);
        host_work >= HOST_WORK || !is_algorithm
    }
}
