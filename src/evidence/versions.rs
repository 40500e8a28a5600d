//! The library's version of each behaviour: the functions that bear its name, or are in a class or a file that does.

use rustc_hash::{FxHashMap, FxHashSet};

use super::AuditContext;
use super::words::{Word, set};
use super::work::{SLIGHT, Work};
use crate::source::graph::{DefId, UseKind};
use crate::source::syntax::{DefKind, DefRole};

#[derive(Clone, Debug, Default)]
pub struct Version {
    /// Those that compute something, with the helpers that nothing else uses. In order of definition.
    pub real: Vec<DefId>,
    /// Stubs and forwarders.
    pub placeholders: Vec<DefId>,
}

impl Version {
    pub fn is_empty(&self) -> bool {
        self.real.is_empty() && self.placeholders.is_empty()
    }

    pub fn members(&self) -> impl Iterator<Item = DefId> {
        self.real.iter().chain(&self.placeholders).copied()
    }

    pub fn has(&self, def: DefId) -> bool {
        self.real.binary_search(&def).is_ok() || self.placeholders.contains(&def)
    }

    /// `is_taken` says which functions belong to other behaviours, and so are no helpers of these.
    pub fn of(cx: &AuditContext, members: &[DefId], is_taken: impl Fn(DefId) -> bool) -> Self {
        let program = cx.program;
        let is_code = |def: &DefId| {
            let is_function = program.kind(*def) == DefKind::Function && program.role(*def) != DefRole::Constructor;
            is_function || cx.units.work(*def).steps >= SLIGHT
        };
        let (real, hollow): (Vec<_>, Vec<_>) =
            members.iter().copied().filter(is_code).partition(|def| is_real(cx, *def));
        let follows = |kind: UseKind, to| {
            kind < UseKind::Guessed && program.in_library(to) && cx.units.by_def.contains_key(&to) && !is_taken(to)
        };
        let with_helpers: FxHashSet<_> = cx.graph.reach_by(real.iter().copied(), follows).defs().collect();
        let is_shared = |def: &DefId| {
            let is_stranger = |user: &DefId| !with_helpers.contains(user) && program.kind(*user) == DefKind::Function;
            let mut users = cx.graph.users_of(*def).iter();
            !members.contains(def) && users.any(|user| is_stranger(user) && program.in_library(*user))
        };
        let shared = cx.graph.reach_by(with_helpers.iter().copied().filter(is_shared), follows);
        let own = with_helpers.iter().copied().filter(|def| !shared.contains(*def));
        let placeholders = hollow.into_iter().filter(|def| is_placeholder(cx, *def)).collect();
        Self { real: set(own.chain(real).collect()), placeholders }
    }
}

pub fn work_of(cx: &AuditContext, defs: impl IntoIterator<Item = DefId>) -> Work {
    let mut work = Work::default();
    defs.into_iter().for_each(|def| work += cx.units.work(def));
    work
}

/// It computes something, itself or through the library.
fn is_real(cx: &AuditContext, def: DefId) -> bool {
    let (program, work) = (cx.program, cx.units.work(def));
    if cx.delegating.contains(&def) {
        return work.steps >= SLIGHT;
    }
    let follows = |kind: UseKind, to| kind.counts() && program.in_library(to) && program.kind(to) == DefKind::Function;
    // Making the error that a stub throws is no work of its own.
    let has_helper = || cx.graph.walk(def, follows).any(|inner| cx.units.work(inner).size > 0);
    work.size > 0 || !program.def(def).is_stub() && has_helper()
}

/// A getter that returns a field is small, not missing.
fn is_placeholder(cx: &AuditContext, def: DefId) -> bool {
    let forwards = cx.graph.uses_of(def).iter().any(|found| found.kind == UseKind::Calls);
    let is_lambda =
        cx.program.def(def).is_closure && cx.program.parent(def).is_some_and(|it| cx.units.work(it).steps > 0);
    (forwards || !cx.graph.state.contains_key(&def)) && !is_lambda && !cx.program.def(def).name.is_empty()
}

/// Says which behaviours some words name.
pub struct Names {
    topics: FxHashMap<Word, Vec<usize>>,
    /// `resize` is also about `sizing`, where that is the name of a class or a file.
    without_re: FxHashMap<Word, Vec<usize>>,
    /// By first half, the second half of a name: `pathfinding` is also about `find_path`.
    halves: FxHashMap<Word, Vec<(Word, usize)>>,
}

impl Names {
    pub fn new(cx: &AuditContext) -> Self {
        let [mut topics, mut without_re]: [FxHashMap<Word, Vec<usize>>; 2] = Default::default();
        let mut halves: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (index, topic) in cx.topics.iter().enumerate() {
            for (first, second) in cx.lexicon.halves(&topic.name) {
                halves.entry(first).or_default().push((second, index));
            }
            let forms = set(topic.terms.iter().flat_map(|term| cx.lexicon.kin(*term)).collect());
            forms.into_iter().for_each(|word| topics.entry(word).or_default().push(index));
            let base =
                topic.name.strip_prefix("re").filter(|rest| rest.len() > 3).and_then(|rest| cx.lexicon.word(rest));
            base.into_iter().for_each(|word| without_re.entry(word).or_default().push(index));
        }
        Self { topics, without_re, halves }
    }

    /// As [`Names::topics`], for the name of a class or a file.
    fn topics_of_place(&self, words: &[Word]) -> Vec<usize> {
        let by_base = || words.iter().filter_map(|word| self.without_re.get(word)).flatten().copied().collect();
        Some(self.topics(words)).filter(|topics| !topics.is_empty()).unwrap_or_else(by_base)
    }

    /// Those that the most of these words name.
    pub fn topics(&self, words: &[Word]) -> Vec<usize> {
        let mut named: Vec<_> = words.iter().filter_map(|word| self.topics.get(word)).flatten().copied().collect();
        let halves = words.iter().filter_map(|word| self.halves.get(word)).flatten();
        named.extend(halves.filter(|(second, _)| words.contains(second)).map(|(_, topic)| *topic));
        named.sort_unstable();
        let most = named.chunk_by(usize::eq).map(<[_]>::len).max();
        named.chunk_by(usize::eq).filter(|same| Some(same.len()) == most).map(|same| same[0]).collect()
    }
}

pub struct Versions {
    /// By topic.
    pub named: Vec<Version>,
    /// The library's functions that are named for any behaviour.
    pub taken: FxHashSet<DefId>,
    pub names: Names,
}

impl Versions {
    pub fn new(cx: &AuditContext) -> Self {
        let (names, mut members, mut taken) = (Names::new(cx), vec![Vec::new(); cx.topics.len()], FxHashSet::default());
        let by_name_and_file =
            |def: DefId| (names.topics(&cx.units.get(def).name), names.topics_of_place(&cx.units.get(def).file));
        let at_home = cx.units.library.iter().map(|def| by_name_and_file(*def));
        let has_home: FxHashSet<_> = at_home
            .flat_map(|(name, file)| name.into_iter().filter(move |topic| file.is_empty() || file.contains(topic)))
            .collect();
        for def in cx.units.library.iter().copied() {
            // `indexAfterResize` in `pagination.js` is about pages, if resizing has code elsewhere.
            let (mut by_name, by_file) = by_name_and_file(def);
            by_name.retain(|topic| by_file.is_empty() || by_file.contains(topic) || !has_home.contains(topic));
            let mut by_nearest = [by_name, names.topics_of_place(&cx.units.get(def).owner), by_file].into_iter();
            for topic in by_nearest.find(|topics| !topics.is_empty()).into_iter().flatten() {
                members[topic].push(def);
                taken.insert(def);
            }
        }
        let named = members.iter().map(|members| Version::of(cx, members, |def| taken.contains(&def))).collect();
        Self { named, taken, names }
    }
}
