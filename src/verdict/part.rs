//! A behaviour's *part* of the program: the functions of the library and the demo that seem to be about it.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::affinity::{Affinities, Function, NAMED};
use super::suspects::Suspect;
use crate::evidence::AuditContext;
use crate::evidence::purpose::{self, Purpose};
use crate::evidence::versions::{Version, Versions, work_of};
use crate::evidence::words::set;
use crate::evidence::work::{REAL, SLIGHT};
use crate::source::graph::{DefId, UseKind};
use crate::source::syntax::DefKind;

/// A smaller lead is chance.
const LEAST_LEAD: f32 = 0.5;
/// The share of the best lead on its side that a function needs on top of that.
const OF_THE_BEST: f32 = 0.2;
/// The demo's code needs this share of the library's best too: what the library explains needs no other explanation.
const OF_THE_LIBRARY: f32 = 0.1;
/// How many calls above the demo's work the library may be called, and still be working with it.
const CALLS_ABOVE: usize = 2;

pub struct Part {
    /// The library's version, and its other code that seems to be about the behaviour. In order.
    pub library: Vec<DefId>,
    /// Those of them that are as sure as a name would make them.
    pub sure: Vec<DefId>,
    /// The demo's functions that have steps, the most suspect first.
    pub outside: Vec<Suspect>,
}

pub struct Parts {
    affinities: Affinities,
    /// The demo's functions that compute more than a guard does. Few audits need them.
    algorithms: OnceCell<Vec<Suspect>>,
    /// By topic.
    all: Vec<Part>,
}

impl Parts {
    pub fn new(cx: &AuditContext, versions: &Versions) -> Self {
        let affinities = Affinities::new(cx, versions);
        let mut leaders = vec![Vec::new(); cx.topics.len()];
        for function in &affinities.functions {
            let topics = function.scores.iter().map(|(topic, _)| topic);
            topics.filter(|topic| function.lead(*topic) > 0.0).for_each(|topic| leaders[topic].push(function));
        }
        let part = |(topic, leaders): (usize, &Vec<_>)| Part::new(cx, topic, &versions.named[topic], leaders);
        Self { all: leaders.iter().enumerate().map(part).collect(), affinities, algorithms: OnceCell::new() }
    }

    pub fn of(&self, topic: usize) -> &Part {
        &self.all[topic]
    }

    /// The library's code in a behaviour's part that runs together with this code of the demo.
    pub fn working_with(&self, cx: &AuditContext, topic: usize, outside: &[Suspect]) -> Vec<DefId> {
        let (program, Affinities { functions, positions }) = (cx.program, &self.affinities);
        let is_about_it = |at: &usize| functions[*at].lead(topic) > 0.0;
        let in_library = |at: usize| program.in_library(functions[at].def);
        let mut starts: Vec<_> = outside.iter().filter_map(|it| positions.get(&it.def)).copied().collect();
        let objects = starts.iter().filter_map(|at| program.parent(functions[*at].def));
        let beside = objects.filter(|it| program.kind(*it) != DefKind::Module).flat_map(|it| program.children(it));
        let beside: Vec<_> = beside.filter_map(|def| positions.get(def)).copied().filter(is_about_it).collect();
        // Only the likeliest caller is followed up, and not one that is about much else or picks from a table.
        let lead = |at: &usize| functions[*at].lead(topic);
        let caller = |at: &usize| {
            let names_it = |caller: &&usize| calls_by_name(cx, &functions[**caller], functions[*at].def);
            let best =
                functions[*at].callers.iter().filter(names_it).max_by(|one, other| lead(one).total_cmp(&lead(other)));
            best.copied().filter(|caller| !in_library(*at) && lead(caller) >= lead(at).max(0.0) / 2.0)
        };
        let above = starts.iter().flat_map(|at| std::iter::successors(caller(at), caller).take(CALLS_ABOVE));
        starts.extend(above.collect::<Vec<_>>());
        starts.extend(beside);
        let mut seen: FxHashSet<_> = starts.iter().copied().collect();
        while let Some(at) = starts.pop() {
            let callees = functions[at].callees.iter().copied().filter(is_about_it);
            starts.extend(callees.filter(|to| in_library(*to) || !in_library(at)).filter(|to| seen.insert(*to)));
        }
        let is_on_the_way = |def: &DefId| cx.reaches[topic].contains(*def) && seen.contains(&positions[def]);
        self.all[topic].library.iter().copied().filter(is_on_the_way).collect()
    }

    /// The demo's algorithm that fits a behaviour best, of those that are not surely another's.
    pub fn spare_algorithm(&self, cx: &AuditContext, topic: usize) -> Option<Suspect> {
        let algorithms = self.algorithms.get_or_init(|| {
            let in_demo = self.affinities.functions.iter().filter(|function| !cx.program.in_library(function.def));
            let all = in_demo.flat_map(|function| suspects(cx, function, 0.0));
            all.filter(|suspect| suspect.computes() && suspect.work.steps >= SLIGHT).collect()
        });
        let function = |suspect: &Suspect| &self.affinities.functions[self.affinities.positions[&suspect.def]];
        let is_spare = |it: &&Suspect| cx.reaches[topic].contains(it.def) && function(it).lead(topic) > -NAMED;
        let scored = |it: &Suspect| Suspect { likeness: function(it).scores.of(topic), ..it.clone() };
        algorithms.iter().filter(is_spare).map(scored).max_by(|one, other| one.rank().total_cmp(&other.rank()))
    }
}

impl Part {
    fn new(cx: &AuditContext, topic: usize, version: &Version, leaders: &[&Function]) -> Self {
        let is_reached = |function: &&Function| cx.reaches[topic].contains(function.def);
        let computes = |function: &&Function| work_of(cx, function.members.iter().copied()).steps > 0;
        let best = |functions: &mut dyn Iterator<Item = &Function>| {
            functions.map(|function| function.lead(topic)).fold(0.0, f32::max)
        };
        let library = || leaders.iter().copied().filter(|function| cx.program.in_library(function.def));
        let demo = || leaders.iter().copied().filter(|it| !cx.program.in_library(it.def)).filter(is_reached);
        let least = LEAST_LEAD + OF_THE_BEST * best(&mut library().filter(computes));
        let least_outside = LEAST_LEAD
            + OF_THE_BEST * best(&mut demo())
            + OF_THE_LIBRARY * best(&mut library().filter(computes).filter(is_reached));
        let library_from = |least: f32| {
            let found = library().filter(|function| function.lead(topic) >= least).flat_map(|it| &it.members);
            set(found.chain(&version.real).copied().collect())
        };
        let own = demo().filter(|function| function.lead(topic) >= least_outside);
        let mut outside: Vec<_> = own.flat_map(|function| suspects(cx, function, function.lead(topic))).collect();
        outside.sort_by(|one, other| other.rank().total_cmp(&one.rank()));
        Self { library: library_from(least), sure: library_from(least.max(NAMED + LEAST_LEAD)), outside }
    }

    /// How much the demo's part computes. Reading input and laying out text count half, as wiring does those too.
    pub fn outside_steps(&self) -> u32 {
        self.outside.iter().map(|it| it.work.steps * if it.computes() { 2 } else { 1 }).sum::<u32>() / 2
    }
}

fn calls_by_name(cx: &AuditContext, caller: &Function, def: DefId) -> bool {
    let uses: Vec<_> = caller.members.iter().flat_map(|member| cx.graph.uses_of(*member)).collect();
    let is_only_target = |site| uses.iter().all(|it| it.site != site || it.to == def || it.kind != UseKind::Calls);
    uses.iter().any(|found| found.to == def && found.kind.counts() && is_only_target(found.site))
}

fn suspects<'f>(cx: &'f AuditContext, function: &'f Function, likeness: f32) -> impl Iterator<Item = Suspect> {
    let may_be_work = |def: &&DefId| match cx.units.get(**def).purpose {
        Purpose::HoldsData => false,
        // Comparators and the like do not add up to an algorithm, however many there are.
        Purpose::Configures => cx.units.work(**def).steps >= REAL,
        _ => cx.units.work(**def).steps > 0,
    };
    function.members.iter().filter(may_be_work).map(move |def| Suspect {
        purpose: purpose::of_form(&cx.graph, function.def),
        likeness,
        by_words: likeness,
        ..Suspect::whole(cx, *def)
    })
}
