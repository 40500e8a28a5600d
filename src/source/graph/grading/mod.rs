//! Dependence, not mention: finds the uses whose result is thrown away, and the branches that cannot be taken.

mod effects;
mod overwrites;

use rustc_hash::{FxHashMap, FxHashSet};

use super::builtins::{MUTATORS, is_diagnostic};
use super::solver::{Fixed, Solver};
use super::store::Slot;
use super::{DefId, NodeId, UseKind};
use crate::source::Zone;
use crate::source::syntax::{Assignment, DefKind, DefRole, Entry, Expr, Literal, Node, Op};
use effects::{Effect, Effects, is_fresh, returns_value};
use overwrites::overwritten;

#[derive(Default)]
pub struct Graded<'a> {
    /// Statements and branches that never run, or whose result nothing reads.
    pub idle: FxHashSet<NodeId>,
    pub fixed: Fixed<'a>,
    pub in_handlers: FxHashSet<NodeId>,
    /// A branch of the demo that never runs defines a function.
    pub defines_in_untaken: bool,
}

/// Downgrades the uses that nothing depends on.
pub fn grade<'a>(solver: &mut Solver<'a>, reached: &[DefId]) -> Graded<'a> {
    let (mut effects, mut found, mut graded) = (Effects::default(), Graded::default(), Vec::new());
    for def in reached {
        solver.current = *def;
        let mut callees: FxHashMap<NodeId, Vec<DefId>> = FxHashMap::default();
        for found in solver.facts[def.index()]
            .uses
            .iter()
            .filter(|found| found.kind != UseKind::Mentions && found.kind != UseKind::Reads)
        {
            callees.entry(found.site).or_default().push(found.to);
        }
        let (live, grades) = (FxHashSet::default(), FxHashMap::default());
        let mut pass = Pass {
            solver,
            effects: &mut effects,
            found: &mut found,
            callees,
            live,
            after_loop: Vec::new(),
            grades,
            in_try: false,
        };
        let body = &pass.solver.program.def(*def).body;
        match pass.solver.notes.swallowed.contains(def) {
            true => body.iter().for_each(|statement| pass.never_runs(statement)),
            false => pass.block(body, Need::Effect),
        }
        graded.push((*def, pass.grades));
    }
    for (def, grades) in graded.into_iter().filter(|(_, grades)| !grades.is_empty()) {
        for found in &mut solver.facts[def.index()].uses {
            let is_load = solver.program.kind(found.to) == DefKind::Module;
            let grade = grades.get(&found.site).filter(|grade| !is_load || **grade == UseKind::Untaken);
            found.kind = grade.map_or(found.kind, |grade| found.kind.max(*grade));
        }
    }
    solver.forget_findings();
    found
}

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Value,
    /// It stands as a statement.
    Effect,
    /// It is part of a value that nothing reads.
    Nothing,
}

/// One function, walked backwards with the variables that are still going to be read.
struct Pass<'p, 'a> {
    solver: &'p mut Solver<'a>,
    effects: &'p mut Effects,
    found: &'p mut Graded<'a>,
    callees: FxHashMap<NodeId, Vec<DefId>>,
    live: FxHashSet<&'a str>,
    /// What is live wherever a `break` or `continue` may go.
    after_loop: Vec<&'a str>,
    grades: FxHashMap<NodeId, UseKind>,
    in_try: bool,
}

impl<'a> Pass<'_, 'a> {
    fn block(&mut self, statements: &'a [Node], need: Need) {
        let last = statements.iter().position(|statement| self.always_leaves(statement)).unwrap_or(statements.len());
        for (index, statement) in statements.iter().enumerate().rev() {
            let is_hoisted = matches!(statement.expr, Expr::Assign(Assignment::Alias, _));
            match index {
                _ if index > last && !is_hoisted => self.never_runs(statement),
                _ if self.solver.is_in_demo()
                    && let Some(value) = overwritten(statement, &statements[index + 1..]) =>
                {
                    self.found.idle.insert(NodeId::of(statement));
                    self.visit(value, Need::Nothing);
                    self.grades.insert(NodeId::of(statement), UseKind::Discarded);
                }
                _ if index + 1 == statements.len() => self.visit(statement, need),
                _ => self.visit(statement, Need::Effect),
            }
        }
    }

    fn always_leaves(&mut self, statement: &'a Node) -> bool {
        match &statement.expr {
            Expr::Return(_) | Expr::Throw(_) => true,
            // A `with` block starts by entering its context, which may swallow what is thrown.
            Expr::Block(inner) if inner.first().is_some_and(|first| matches!(first.expr, Expr::Op(Op::Other, _))) => {
                false
            }
            Expr::Block(inner) => inner.last().is_some_and(|last| self.always_leaves(last)),
            Expr::If(parts) => match (self.always_leaves(&parts[1]), self.always_leaves(&parts[2])) {
                (then, otherwise) if then == otherwise => then,
                (then, _) => self.solver.truth(&parts[0]) == Some(then),
            },
            _ => false,
        }
    }

    fn never_runs(&mut self, node: &'a Node) {
        self.found.idle.insert(NodeId::of(node));
        self.found.fixed.untaken.insert(NodeId::of(node));
        self.found.defines_in_untaken |=
            self.solver.is_in_demo() && node.any(&mut |inner| matches!(inner.expr, Expr::Def(_)));
        node.walk(&mut |inner| _ = self.grades.insert(NodeId::of(inner), UseKind::Untaken));
    }

    fn note_key(&mut self, node: &'a Node) {
        let (table, key) = match &node.expr {
            Expr::Index(parts) => (&parts[0], &parts[1]),
            Expr::Call { callee, args, .. } => match (&callee.expr, &args[..]) {
                (Expr::Member(table, name), [key]) if &**name == "get" => (&**table, &key.value),
                _ => return,
            },
            _ => return,
        };
        if !key.is_literal()
            && let Some(Literal::Text(text)) = self.solver.constant(key)
            && self.solver.is_table_of_code(table)
        {
            self.found.fixed.keys.insert(NodeId::of(key), text);
        }
    }

    fn visit_children(&mut self, node: &'a Node, need: Need) {
        node.children().rev().for_each(|child| self.visit(child, need));
    }

    fn visit(&mut self, node: &'a Node, need: Need) {
        let inner = if need == Need::Value { Need::Value } else { Need::Nothing };
        if self.solver.is_in_demo() {
            self.note_key(node);
        }
        match &node.expr {
            _ if self.solver.is_untaken(node) => self.never_runs(node),
            Expr::Call { .. } if self.solver.is_in_demo() && self.solver.listens_in_vain(node) => self.never_runs(node),
            Expr::Name(name) if need == Need::Value => _ = self.live.insert(name),
            Expr::Name(_) | Expr::Member(..) | Expr::Index(_) if need == Need::Nothing => {
                self.grades.insert(NodeId::of(node), UseKind::Discarded);
                self.visit_children(node, inner);
            }
            Expr::Call { callee, args, .. } => {
                let matters =
                    need == Need::Value || self.has_effect(node, callee, args.iter().map(|arg| &arg.value), need);
                if !matters {
                    self.grades.insert(NodeId::of(node), UseKind::Discarded);
                }
                for (position, part) in node.children().collect::<Vec<_>>().into_iter().enumerate().rev() {
                    let is_ignored =
                        position.checked_sub(1).is_some_and(|argument| self.is_ignored(node, args, argument));
                    self.visit(part, if matters && !is_ignored { Need::Value } else { Need::Nothing });
                }
            }
            Expr::Assign(kind, parts) => self.assignment(node, *kind, parts, need),
            Expr::If(parts) => {
                let truth = self.solver.truth(&parts[0]);
                let (after, mut before) = (self.live.clone(), FxHashSet::default());
                for (branch, is_taken) in [(&parts[1], truth != Some(false)), (&parts[2], truth != Some(true))] {
                    if !is_taken {
                        self.never_runs(branch);
                        continue;
                    }
                    self.live.clone_from(&after);
                    self.visit(branch, need);
                    before.extend(self.live.drain());
                }
                self.live = before;
                let only_reports = need == Need::Effect
                    && !parts[1].statements().is_empty()
                    && parts[1..].iter().all(|branch| self.only_reports(branch));
                self.visit(&parts[0], if need == Need::Nothing || only_reports { Need::Nothing } else { Need::Value });
            }
            Expr::Op(op @ (Op::And | Op::Or), operands) => {
                let decides = |operand: &'a Node| self.solver.truth(operand) == Some(*op == Op::Or);
                let last = operands.iter().position(decides).unwrap_or(operands.len());
                for (index, operand) in operands.iter().enumerate().rev() {
                    match index > last {
                        true => self.never_runs(operand),
                        false => self.visit(operand, if need == Need::Nothing { need } else { Need::Value }),
                    }
                }
            }
            // The demo checks itself; what the tests get is what it returns.
            Expr::Op(Op::Assert, _) if self.solver.is_in_demo() && returns_value(self.solver, self.solver.current) => {
                self.visit_children(node, Need::Nothing);
            }
            Expr::Loop { parts, .. } if self.solver.is_in_demo() && self.solver.has_no_turns(&parts[0]) => {
                self.never_runs(&parts[1])
            }
            Expr::Try(parts)
                if let [body, handler] = &parts[..]
                    && self.solver.is_sure_import(body) =>
            {
                self.never_runs(handler);
                self.visit(body, need);
            }
            Expr::Loop { .. } | Expr::Try(_) => {
                let (known, was_in_try) = (self.after_loop.len(), self.in_try);
                node.walk(&mut |inner| {
                    if let Expr::Name(name) = &inner.expr {
                        self.after_loop.push(name);
                    }
                });
                self.after_loop.extend(&self.live);
                if let Expr::Try(parts) = &node.expr {
                    self.in_try |= !parts.iter().skip(1).all(|handler| self.only_reports(handler));
                    if let ([_, handler], true) = (&parts[..], self.solver.is_in_demo()) {
                        handler.walk(&mut |inner| _ = self.found.in_handlers.insert(NodeId::of(inner)));
                    }
                }
                for (index, part) in node.children().collect::<Vec<_>>().into_iter().enumerate().rev() {
                    self.live.extend(&self.after_loop[known..]);
                    let is_head = index == 0 && matches!(node.expr, Expr::Loop { .. }) && need != Need::Nothing;
                    self.visit(part, if is_head { Need::Value } else { need });
                }
                self.live.extend(self.after_loop.drain(known..));
                self.in_try = was_in_try;
            }
            Expr::Jump => self.live.extend(&self.after_loop),
            Expr::Block(statements) => self.block(statements, need),
            Expr::Return(_) | Expr::Yield(_) | Expr::Throw(_) | Expr::Element(..) => {
                self.visit_children(node, Need::Value)
            }
            _ => self.visit_children(node, if need == Need::Nothing { need } else { Need::Value }),
        }
    }

    fn assignment(&mut self, node: &'a Node, kind: Assignment, [target, value]: &'a [Node; 2], need: Need) {
        let (program, def) = (self.solver.program, self.solver.current);
        let is_read = match &target.expr {
            _ if program.kind(def) != DefKind::Function
                || kind == Assignment::Alias
                || program.def(def).sees_members && !program.language(def).is_compiled() =>
            {
                true
            }
            Expr::Name(name) if &**name == "_" && program.language(def).is_compiled() => false,
            Expr::Name(name) if program.declares(def, name) => {
                let was_live =
                    if kind == Assignment::Plain { self.live.remove(&**name) } else { self.live.contains(&**name) };
                let readers = self.solver.store.cell(Slot::Var(def, name)).map_or(&[][..], |cell| &cell.readers);
                was_live || readers.iter().any(|reader| *reader != def)
            }
            // The library's fields are read by its users, in ways that may not be seen.
            Expr::Member(object, name) if matches!(object.expr, Expr::This) && !program.in_library(def) => {
                self.solver.notes.read_members.contains(&**name)
            }
            _ => true,
        };
        let is_needed = is_read || need == Need::Value || program.role(def) == DefRole::Test;
        if !is_needed {
            self.found.idle.insert(NodeId::of(node));
        }
        self.visit(value, if is_needed { Need::Value } else { Need::Nothing });
        self.visit_children(target, Need::Value);
    }

    /// It does nothing but write diagnostics, if that.
    fn only_reports(&self, node: &Node) -> bool {
        match &node.expr {
            Expr::Block(statements) => statements.iter().all(|statement| self.only_reports(statement)),
            _ => !self.solver.notes.resolved_calls.contains(&NodeId::of(node)) && is_diagnostic(node),
        }
    }

    /// The demo hands it to a function of its own that never looks at it.
    fn is_ignored(&self, call: &Node, args: &[Entry], position: usize) -> bool {
        let program = self.solver.program;
        let Some([callee]) =
            self.callees.get(&NodeId::of(call)).filter(|_| self.solver.is_in_demo()).map(Vec::as_slice)
        else {
            return false;
        };
        let is_plain =
            |arg: &Entry| arg.key.is_none() && !matches!(arg.value.expr, Expr::Op(Op::Spread, _) | Expr::This);
        let Some(param) = program.def(*callee).params.get(position).filter(|_| args.iter().all(is_plain)) else {
            return false;
        };
        let mut reads = |node: &Node| matches!(&node.expr, Expr::Name(name) if *name == param.name || matches!(&**name, "arguments" | "locals"));
        program.zone(*callee) == Zone::Demo
            && !program.def(*callee).is_stub()
            && !program.family(*callee).into_iter().any(|def| program.def(def).any(&mut reads))
    }

    fn has_effect(&mut self, call: &Node, callee: &Node, mut args: impl Iterator<Item = &'a Node>, need: Need) -> bool {
        let name = call.last_name().unwrap_or_default();
        // A test, or a caller that catches, may be waiting for it to throw.
        if self.solver.program.role(self.solver.current) == DefRole::Test || (self.in_try && need == Need::Effect) {
            return true;
        }
        if !self.solver.notes.resolved_calls.contains(&NodeId::of(call)) {
            return (need == Need::Effect && !is_diagnostic(call))
                || (matches!(callee.expr, Expr::Member(..)) && MUTATORS.contains(&name));
        }
        let callees = self.callees.get(&NodeId::of(call)).into_iter().flatten();
        // A library does not call its own procedures for nothing, so an effect that was not found was missed.
        let is_procedure =
            |callee: &DefId| self.solver.program.in_library(*callee) && !returns_value(self.solver, *callee);
        if need == Need::Effect
            && self.solver.program.in_library(self.solver.current)
            && callees.clone().any(is_procedure)
        {
            return true;
        }
        match callees.map(|callee| self.effects.of(self.solver, *callee)).max() {
            Some(Effect::None) => false,
            // Changing a copy that was made for the call changes nothing.
            Some(Effect::OnArguments) => args.any(|arg| !is_fresh(arg)),
            _ => true,
        }
    }
}
