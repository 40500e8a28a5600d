//! Whether calling a function does anything that can be noticed, apart from its result.

use rustc_hash::FxHashMap;

use crate::source::graph::builtins::{MUTATORS, is_common_method, is_diagnostic};
use crate::source::graph::solver::Solver;
use crate::source::graph::{DefId, NodeId, UseKind};
use crate::source::syntax::{DefKind, DefRole, Expr, Node, Op};

const MAX_DEPTH: usize = 24;
const PICKS_AN_ITEM: &[&str] = &["at", "find", "findLast", "get", "max", "min", "next", "reduce", "setdefault"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    None,
    /// It changes only what it is given.
    OnArguments,
    Noticed,
}

#[derive(Default)]
pub struct Effects(FxHashMap<DefId, Effect>);

impl Effects {
    pub fn of(&mut self, solver: &Solver, def: DefId) -> Effect {
        self.within(solver, def, MAX_DEPTH)
    }

    fn within(&mut self, solver: &Solver, def: DefId, depth: usize) -> Effect {
        if let Some(known) = self.0.get(&def) {
            return *known;
        }
        let Some(depth) = depth.checked_sub(1) else { return Effect::Noticed };
        self.0.insert(def, Effect::None);
        let mut effect = own_effect(solver, def);
        for found in &solver.facts[def.index()].uses {
            let runs = matches!(found.kind, UseKind::Calls | UseKind::Passes | UseKind::Implies | UseKind::Guessed);
            if runs && effect < Effect::Noticed && solver.program.kind(found.to) == DefKind::Function {
                effect = effect.max(self.within(solver, found.to, depth));
            }
        }
        self.0.insert(def, effect);
        effect
    }
}

pub fn returns_value(solver: &Solver, def: DefId) -> bool {
    let is_result = |node: &Node| matches!(&node.expr, Expr::Return(value) | Expr::Yield(value) if !value.is_literal());
    solver.program.def(def).any(&mut { is_result })
}

fn own_effect(solver: &Solver, id: DefId) -> Effect {
    let (program, def) = (solver.program, solver.program.def(id));
    let is_constructor = program.role(id) == DefRole::Constructor;
    // State counts once something reads it that is not just another of its writers.
    let is_read = |number: &u32| {
        let only_writes =
            |reader: DefId| solver.facts[reader.index()].changes.contains(number) && !returns_value(solver, reader);
        let (slot, cell) = &solver.store.cells[*number as usize];
        let is_inner = matches!(slot, crate::source::graph::store::Slot::Var(scope, _) if program.kind(*scope) == DefKind::Function && def.name.is_empty());
        !is_inner && cell.readers.iter().any(|reader| *reader != id && !only_writes(*reader))
    };
    if !is_constructor && solver.facts[id.index()].changes.iter().any(is_read) {
        return Effect::Noticed;
    }
    let changes = |target: &Node| match &target.root().expr {
        Expr::Name(name) if def.params.iter().any(|param| param.name == *name) => Effect::OnArguments,
        // A local may be another name for anything, unless it was made here.
        Expr::Name(name) if program.declares(id, name) && !is_made_here(&def.body, name) => Effect::Noticed,
        Expr::Name(name) if !program.scopes(id).any(|scope| program.declares(scope, name)) => Effect::Noticed,
        // What an object gives for a key is in none of its fields that can be named.
        Expr::This if target.any(&mut is_item_of_this) => Effect::Noticed,
        _ => Effect::None,
    };
    let (mut effect, has_result) = (Effect::None, returns_value(solver, id));
    let is_given = |value: &Node| {
        value.is_literal()
            || def.params.iter().any(|param| matches!(&value.expr, Expr::Name(name) if *name == param.name))
    };
    let mut is_new = |node: &Node| matches!(&node.expr, Expr::Return(value) | Expr::Yield(value) if !is_given(value));
    let gives_more = def.any(&mut is_new);
    for statement in &def.body {
        statement.walk(&mut |node| {
            effect = effect.max(match &node.expr {
                Expr::Assign(_, parts) if !matches!(parts[0].expr, Expr::Name(_)) => changes(&parts[0]),
                Expr::Op(Op::Delete, targets) => targets.first().map_or(Effect::None, changes),
                Expr::Call { callee, .. }
                    if is_foreign(solver, node) && is_mutator(callee) && !is_on_a_copy(callee) =>
                {
                    changes(callee)
                }
                // A function that can throw, and gives no more than it got, is a check, and is called for that.
                Expr::Throw(_) | Expr::Op(Op::Assert, _) if !gives_more && !is_constructor => Effect::Noticed,
                Expr::Element(..) => Effect::Noticed,
                Expr::Block(statements) if statements.iter().any(|inner| acts_outside(solver, inner)) => {
                    Effect::Noticed
                }
                _ => Effect::None,
            });
        });
    }
    let acts = |statement: &Node| match &statement.expr {
        Expr::If(parts) => parts[1..].iter().any(|branch| acts_outside(solver, branch)),
        Expr::Return(value) if def.name.is_empty() => {
            acts_outside(solver, value) && !value.last_name().is_some_and(is_common_method)
        }
        _ => acts_outside(solver, statement),
    };
    if def.body.iter().any(acts)
        && !(def.name.is_empty() && has_result && def.body.len() == 1 && !def.params.is_empty())
    {
        Effect::Noticed
    } else {
        effect
    }
}

fn is_item_of_this(node: &Node) -> bool {
    matches!(&node.expr, Expr::Index(parts) if matches!(parts[0].expr, Expr::This))
}

fn is_foreign(solver: &Solver, call: &Node) -> bool {
    !solver.notes.resolved_calls.contains(&NodeId::of(call))
}

fn is_mutator(callee: &Node) -> bool {
    matches!(&callee.expr, Expr::Member(_, name) if MUTATORS.contains(&&**name))
}

/// `rows.slice().sort`, `[...rows].sort`.
fn is_on_a_copy(method: &Node) -> bool {
    method.children().next().is_some_and(is_fresh)
}

/// A foreign call, or one of a callback, made as a statement is made for its effect.
fn acts_outside(solver: &Solver, statement: &Node) -> bool {
    let Expr::Call { callee, .. } = &statement.expr else { return false };
    let is_quiet = is_mutator(callee)
        || matches!(callee.expr, Expr::Super)
        || is_diagnostic(statement)
        || statement.last_name() == Some("forEach");
    !is_quiet
        && (is_foreign(solver, statement)
            || matches!(callee.expr, Expr::Name(_)) && solver.notes.callback_calls.contains(&NodeId::of(statement)))
}

fn is_made_here(body: &[Node], name: &str) -> bool {
    let borrows = |node: &Node| match &node.expr {
        Expr::Assign(_, parts) => {
            let is_it = matches!(&parts[0].expr, Expr::Name(target) if **target == *name);
            let is_picked = parts[1].last_name().is_some_and(|name| PICKS_AN_ITEM.contains(&name));
            let is_named =
                matches!(parts[1].expr, Expr::Name(_) | Expr::Member(..) | Expr::Index(_) | Expr::Op(Op::Item, _));
            is_it && (is_named || is_picked)
        }
        _ => false,
    };
    !body.iter().any(|statement| statement.any(&mut { borrows }))
}

pub fn is_fresh(argument: &Node) -> bool {
    let copies = [
        "copy",
        "deepcopy",
        "slice",
        "list",
        "dict",
        "set",
        "structuredClone",
        "clone",
        "from",
        "map",
        "filter",
        "concat",
        "sorted",
        "Map",
        "Set",
    ];
    match &argument.expr {
        Expr::Literal(_) | Expr::Collection(_) | Expr::Op(Op::Slice, _) | Expr::Def(_) => true,
        Expr::Call { .. } => argument.last_name().is_some_and(|name| copies.contains(&name)),
        _ => false,
    }
}
