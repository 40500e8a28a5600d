//! The texts that a demo files its functions under: a command's name, a page's path, a stage's `name`.

use rustc_hash::FxHashMap;

use crate::evidence::dispatch::subcommands;
use crate::evidence::platform::is_among;
use crate::source::Zone;
use crate::source::graph::{DefId, Graph, NodeId};
use crate::source::syntax::{DefKind, Entry, Expr, Node};

const NAMING_KEYS: &str = "name command path";

/// By function or class.
pub fn find<'a>(graph: &Graph<'a>) -> FxHashMap<DefId, Vec<&'a str>> {
    let (program, mut labels) = (graph.program, FxHashMap::<_, Vec<_>>::default());
    for id in program.ids().filter(|id| program.zone(*id) == Zone::Demo) {
        let uses =
            graph.uses_of(id).iter().filter(|it| matches!(program.kind(it.to), DefKind::Function | DefKind::Class));
        let code_at: FxHashMap<_, _> =
            uses.filter(|it| !program.in_library(it.to)).map(|it| (it.site, it.to)).collect();
        let class = program.class_of(id).filter(|_| is_among(NAMING_KEYS, &program.def(id).name));
        let mut visit = |node: &'a Node| match &node.expr {
            Expr::Call { args: entries, .. } | Expr::Collection(entries) => {
                let code = entries.iter().filter_map(|entry| code_at.get(&NodeId::of(&entry.value)));
                if let Some(label) = label(entries) {
                    code.for_each(|def| labels.entry(*def).or_default().push(label));
                }
            }
            Expr::Assign(_, parts) if program.kind(id) == DefKind::Variable => {
                class.into_iter().for_each(|class| labels.entry(class).or_default().extend(parts[1].as_text()));
            }
            _ => {}
        };
        program.def(id).body.iter().for_each(|statement| statement.walk(&mut visit));
        subcommands(graph, id).into_iter().for_each(|(def, names)| labels.entry(def).or_default().extend(names));
    }
    labels
}

/// The text under a naming key, or one word that comes first.
fn label(entries: &[Entry]) -> Option<&str> {
    let named = entries.iter().find(|entry| entry.key.as_deref().is_some_and(|key| is_among(NAMING_KEYS, key)));
    named.or(entries.first().filter(|first| first.key.is_none()))?.value.as_text().filter(|text| !text.contains(' '))
}
