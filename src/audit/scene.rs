//! Everything that is worked out once for a run, before any behaviour is judged.

use rustc_hash::{FxHashMap, FxHashSet};

use super::dispatch::Dispatch;
use super::graph::{DefId, Graph, Program, Reach, Root};
use super::shape::Shapes;
use super::stand_ins::{Finder, StandIn};
use super::suite::{self, Test};
use super::topics::{self, Topic};
use super::units::{self, Units};
use super::words::{Lexicon, Word};
use super::{Subject, entry_points};
use crate::results::Outcome;
use crate::source::Zone;
use crate::source::syntax::DefKind;

/// So many definitions.
const WORTH_A_THREAD: DefId = 500;

pub struct Scene<'a> {
    pub subject: &'a Subject<'a>,
    pub program: &'a Program<'a>,
    pub graph: Graph<'a>,
    pub lexicon: Lexicon,
    pub suite: Vec<Test>,
    pub units: Units,
    pub shapes: Shapes,
    pub stand_ins: FxHashMap<DefId, StandIn>,
    /// Where tests without source come in.
    pub entry_points: Vec<DefId>,
    pub is_page: bool,
    /// Most tests reach the library, if at all, through the demo.
    pub goes_through_demo: bool,
    pub topics: Vec<Topic>,
    /// What each topic's tests depend on.
    pub reaches: Vec<Reach>,
    sure_reaches: Vec<Option<Reach>>,
    /// The one topic whose tests reach a definition; `None` where several do.
    reached_by: FxHashMap<DefId, Option<usize>>,
}

impl<'a> Scene<'a> {
    pub fn new(subject: &'a Subject<'a>, program: &'a Program<'a>) -> Self {
        let suite = suite::collect(program, subject.tests);
        let mut roots: Vec<_> = suite.iter().filter_map(|test| test.def).map(Root::Test).collect();
        let is_blind = suite.is_empty() || suite.iter().any(|test| test.def.is_none());
        let entries = is_blind.then(|| entry_points::find(program, !subject.settings.contract.is_empty()));
        let (entries, is_page) = entries.map_or((Vec::new(), false), |entries| (entries.roots, entries.is_page));
        roots.extend(&entries);
        let read = || {
            let is_function = |def: &DefId| program.kind(*def) == DefKind::Function && units::is_unit(program, *def);
            let shapes = Shapes::new(program, program.ids().filter(|def| program.in_library(*def)).filter(is_function));
            let lexicon = Lexicon::new();
            (units::wordings(program, &lexicon), lexicon, shapes)
        };
        // Following values takes one core, so in a large program the other reads the words meanwhile.
        let (mut graph, (wordings, lexicon, shapes)) = std::thread::scope(|scope| {
            let reading =
                (program.len() >= WORTH_A_THREAD).then(|| super::deep_thread().spawn_scoped(scope, read).ok());
            (Graph::build(program, &roots), reading.flatten().map_or_else(read, super::joined))
        });
        let starts: FxHashSet<_> = roots.iter().map(|root| root.def()).collect();
        let reached = graph.reach(super::words::set(starts.iter().copied().collect()));
        let units = Units::new(&graph, &lexicon, wordings, &reached);
        let (stand_ins, replaced) =
            Finder { units: &units, shapes: &shapes, tests: &starts, reached: &reached, graph: &graph }.find();
        graph.retire(&replaced);

        let topics = if subject.settings.behaviours.is_empty() {
            let library = units.library.iter().map(|def| units.get(*def));
            let names: FxHashSet<Word> =
                library.flat_map(|unit| unit.name.iter().chain(&unit.owner).chain(&unit.file)).copied().collect();
            topics::inferred(&lexicon, &suite, |word| names.contains(&word))
        } else {
            topics::configured(&lexicon, &subject.settings.behaviours, &suite)
        };
        let entry_points = entries.iter().map(|root| root.def()).collect();
        let on_demo = graph.dependents(
            program.ids().filter(|def| program.zone(*def) == Zone::Demo && program.kind(*def) == DefKind::Function),
        );
        let goes_through_demo =
            2 * suite.iter().filter(|test| test.def.map_or(is_page, |def| on_demo.contains(&def))).count()
                > suite.len();
        let (reaches, sure_reaches, reached_by) = Default::default();
        let mut scene = Self {
            subject,
            program,
            graph,
            lexicon,
            suite,
            units,
            shapes,
            stand_ins,
            entry_points,
            is_page,
            goes_through_demo,
            topics,
            reaches,
            sure_reaches,
            reached_by,
        };
        scene.follow_topics();
        scene
    }

    fn follow_topics(&mut self) {
        let (graph, dispatch) = (&self.graph, Dispatch::new(&self.graph));
        let starts: Vec<_> = (0..self.topics.len()).map(|topic| self.starts(topic)).collect();
        let followed = starts.iter().map(|starts| dispatch.follow(graph, starts));
        (self.reaches, self.sure_reaches) = followed.map(|followed| (followed.reach, followed.sure)).unzip();
        // Reach tells behaviours apart only between tests that have source, and only if there are several to tell.
        let sighted: Vec<_> = (0..self.topics.len())
            .filter(|topic| !self.is_blind(*topic) && !self.topics[*topic].tests.is_empty())
            .collect();
        for topic in sighted.iter().filter(|_| sighted.len() > 1 || self.topics.len() == 1) {
            for def in self.reaches[*topic].defs() {
                self.reached_by.entry(def).and_modify(|only| *only = None).or_insert(Some(*topic));
            }
        }
    }

    pub fn tests(&self, topic: usize) -> impl Iterator<Item = &Test> {
        self.topics[topic].tests.iter().map(|test| &self.suite[*test])
    }

    /// None of its tests has source to follow.
    pub fn is_blind(&self, topic: usize) -> bool {
        self.tests(topic).all(|test| test.def.is_none())
    }

    /// Its tests, or the entry points for those without source. A topic that no test names is looked for in all.
    pub fn starts(&self, topic: usize) -> Vec<DefId> {
        let mut tests: Vec<_> =
            if self.topics[topic].tests.is_empty() { self.suite.iter().collect() } else { self.tests(topic).collect() };
        let has_run = |test: &&Test| {
            let is_marked = |def: DefId| self.program.scopes(def).any(|scope| self.program.def(scope).is_skipped);
            test.outcome.map_or(!test.def.is_some_and(is_marked), |outcome| outcome != Outcome::Skipped)
        };
        if tests.iter().any(has_run) {
            tests.retain(has_run);
        }
        let hidden = tests.iter().filter(|test| test.def.is_none()).count();
        // A few tests that could not be tied to their source are no reason to count every demo in.
        let entry_points = self.entry_points.iter().copied().filter(|_| hidden * 2 >= tests.len());
        tests.iter().filter_map(|test| test.def).chain(entry_points).collect()
    }

    /// A topic's tests depend on it, and not just as one of a table's many entries, or when something fails.
    pub fn surely_reaches(&self, topic: usize, def: DefId) -> bool {
        self.sure_reaches[topic].as_ref().unwrap_or(&self.reaches[topic]).contains(def)
    }

    pub fn only_reached_by(&self, def: DefId) -> Option<usize> {
        self.reached_by.get(&def).copied().flatten()
    }

    pub fn is_inferred(&self) -> bool {
        self.subject.settings.behaviours.is_empty()
    }
}
