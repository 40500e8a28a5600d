//! A call through a table of routes or commands may go to any entry. A test that sends an entry's key says which.

use heck::ToKebabCase;
use rustc_hash::{FxHashMap, FxHashSet};

use super::words::set;
use crate::source::Zone;
use crate::source::graph::{DefId, Graph, NodeId, Reach, Use, UseKind};
use crate::source::syntax::{DefKind, DefRole, Expr, Node};

/// With this many targets, most of them are not what any one test runs.
const A_TABLE: usize = 4;

pub struct Followed {
    /// What some tests depend on, taking at each table only the entries that they name, if they name any.
    pub reach: Reach,
    /// The same without the tables where they name none, and without error handlers; `None` if that is no less.
    pub sure: Option<Reach>,
}

/// A choice between functions by name: a call in the demo that has several targets, or its subcommands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Table {
    Call(NodeId),
    Subcommands,
}

pub struct Dispatch {
    entries: FxHashMap<Table, FxHashSet<DefId>>,
    /// The entries that a word picks, where a test sends it.
    by_key: FxHashMap<String, Vec<(Table, DefId)>>,
}

impl Dispatch {
    pub fn new<'a>(graph: &Graph<'a>) -> Self {
        let program = graph.program;
        let keys = |def: DefId| -> Vec<&'a str> {
            let marks = program.def(def).decorators.iter().flat_map(Node::children).filter_map(Node::as_text);
            marks
                .chain(graph.aliases.get(&def).into_iter().flatten().copied())
                .chain([&*program.def(def).name])
                // A story or a command may be an object, which is asked for by its own name.
                .chain(
                    program
                        .scopes(def)
                        .filter(|it| program.kind(*it) == DefKind::Variable)
                        .map(|it| &*program.def(it).name),
                )
                .collect()
        };
        let mut dispatch = Self { entries: FxHashMap::default(), by_key: FxHashMap::default() };
        for def in program.ids().filter(|def| program.zone(*def) == Zone::Demo) {
            let calls = graph.uses_of(def).iter().filter(|found| found.kind == UseKind::Calls);
            let calls: Vec<_> = calls.filter(|found| program.kind(found.to) == DefKind::Function).collect();
            for targets in calls.chunk_by(|one, next| one.site == next.site).filter(|targets| targets.len() > 1) {
                targets.iter().for_each(|found| dispatch.add(Table::Call(found.site), found.to, keys(found.to)));
            }
            for (handler, names) in subcommands(graph, def) {
                dispatch.add(Table::Subcommands, handler, names);
            }
        }
        dispatch
    }

    fn add(&mut self, table: Table, entry: DefId, keys: Vec<&str>) {
        self.entries.entry(table).or_default().insert(entry);
        for key in keys.into_iter().map(|key| key.trim_matches('/')).filter(|key| !key.is_empty()) {
            for spelling in set(vec![key.to_owned(), key.to_kebab_case()]) {
                self.by_key.entry(spelling).or_default().push((table, entry));
            }
        }
    }

    fn has_choices(&self) -> bool {
        !self.entries.is_empty()
    }

    pub fn follow(&self, graph: &Graph, starts: &[DefId]) -> Followed {
        let (mut picked, mut pickers) = (FxHashSet::default(), FxHashMap::default());
        for test in starts.iter().filter(|_| self.has_choices()) {
            let sent = sent_keys(graph, *test);
            let picks = || sent.iter().filter_map(|key| self.by_key.get(*key)).flatten();
            picked.extend(picks().copied());
            let tables: FxHashSet<_> = picks().map(|(table, _)| *table).collect();
            tables.into_iter().for_each(|table| *pickers.entry(table).or_insert(0) += 1);
        }
        // One test's data may spell an entry's name by chance.
        let is_chosen_from = |table: Table| pickers.get(&table).is_some_and(|tests| 2 * tests >= starts.len());
        let is_passed_over = |table: Table, to: DefId| {
            is_chosen_from(table) && self.entries[&table].contains(&to) && !picked.contains(&(table, to))
        };
        let is_open = |table: Table| {
            self.entries.get(&table).is_some_and(|entries| entries.len() >= A_TABLE) && !is_chosen_from(table)
        };
        let is_taken = |found: &Use| {
            found.kind.counts()
                && !is_passed_over(Table::Call(found.site), found.to)
                && !(found.kind == UseKind::Passes && is_passed_over(Table::Subcommands, found.to))
        };
        let reach = graph.reach_where(starts.iter().copied(), is_taken);
        let is_sure = |found: &Use| {
            is_taken(found) && !is_open(Table::Call(found.site)) && !graph.in_handlers.contains(&found.site)
        };
        let has_open_table = self.entries.keys().any(|table| *table != Table::Subcommands && is_open(*table));
        let sure = (has_open_table || !graph.in_handlers.is_empty())
            .then(|| graph.reach_where(starts.iter().copied(), is_sure));
        Followed { reach, sure }
    }
}

/// Each function that `def` gives to argparse's `set_defaults`, with the texts of the `add_parser` before it.
pub fn subcommands<'a>(graph: &Graph<'a>, def: DefId) -> Vec<(DefId, Vec<&'a str>)> {
    let (mut found, mut names) = (Vec::new(), Vec::new());
    for statement in &graph.program.def(def).body {
        statement.walk(&mut |node| {
            let Expr::Call { callee, .. } = &node.expr else { return };
            // The two calls may be chained.
            let parser = callee.children().chain([node]).find(|call| call.last_name() == Some("add_parser"));
            if let Some(Expr::Call { args, .. }) = parser.map(|call| &call.expr) {
                names.clear();
                let naming = args.iter().filter(|arg| matches!(arg.key.as_deref(), None | Some("name" | "aliases")));
                naming.for_each(|arg| arg.value.walk(&mut |inner| names.extend(inner.as_text())));
            }
            if node.last_name() == Some("set_defaults") && !names.is_empty() {
                let passed =
                    graph.uses_of(def).iter().filter(|it| it.kind == UseKind::Passes && it.site == NodeId::of(node));
                found.extend(passed.map(|it| (it.to, names.clone())));
            }
        });
    }
    found
}

/// The words in the texts of a test, of its helpers, and of the wrappers that its file declares tests with.
fn sent_keys<'a>(graph: &Graph<'a>, test: DefId) -> FxHashSet<&'a str> {
    let (program, mut sent) = (graph.program, FxHashSet::default());
    if program.zone(test) != Zone::Tests {
        return sent;
    }
    let module = program.module(program.file(test));
    let is_wrapper =
        |def: &&DefId| program.role(**def) == DefRole::Plain && graph.users_of(**def).first() == Some(&module);
    let wrappers =
        program.children(module).iter().filter(is_wrapper).filter(|it| program.kind(**it) == DefKind::Function);
    let in_tests = graph.reach_by(wrappers.copied().chain([test]), |kind, to| {
        kind.counts() && program.zone(to) == Zone::Tests && program.kind(to) != DefKind::Module
    });
    for statement in in_tests.defs().flat_map(|def| &program.def(def).body) {
        statement.walk(&mut |node| {
            let text = node.as_text().and_then(|text| text.split('?').next());
            // A command line may start with options.
            let first = text.and_then(|text| text.split(' ').find(|word| !word.starts_with('-')));
            sent.extend(first.map(|word| word.trim_matches('/')));
        });
    }
    sent
}
