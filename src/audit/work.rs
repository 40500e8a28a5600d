//! Work against wiring. State, decisions and algorithms are work; data, markup and forwarding are not.

use std::ops::AddAssign;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::graph::{DefId, Graph, Link, Site};
use super::platform::{COMPUTING, DISPLAYING, PRESENTING, is_among};
use crate::source::syntax::{Assignment, DefKind, Expr, Literal, Node, Op};

/// Scores are in steps: a comparison or a piece of arithmetic is about 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Work {
    /// What no honest demo needs in order to show a library off.
    pub hard: f32,
    /// All computation, also that which lays out text or checks arguments.
    pub any: f32,
}

impl Work {
    /// No more than a guard or a stored field.
    pub fn is_slight(self) -> bool {
        self.hard < 0.4
    }
}

impl AddAssign for Work {
    fn add_assign(&mut self, other: Self) {
        self.hard += other.hard;
        self.any += other.any;
    }
}

static WEIGHTS: LazyLock<FxHashMap<&str, f32>> = LazyLock::new(|| {
    let presenting = PRESENTING.split_ascii_whitespace().map(|name| (name, 0.0));
    COMPUTING
        .iter()
        .flat_map(|(weight, names)| names.split_ascii_whitespace().map(|name| (name, *weight)))
        .chain(presenting)
        .collect()
});

pub fn builds_text(node: &Node) -> bool {
    match &node.expr {
        Expr::Op(Op::Format | Op::Markup, _) | Expr::Element(..) | Expr::Literal(Literal::Text(_)) => true,
        Expr::Call { .. } => node.last_name().is_some_and(|name| WEIGHTS.get(name) == Some(&0.0)),
        Expr::If(parts) => parts[1..].iter().any(builds_text),
        Expr::Op(Op::Add | Op::Or, operands) => operands.iter().any(builds_text),
        _ => false,
    }
}

/// Its result is text that it builds, or that a function of the demo lays out for it.
pub fn returns_text(graph: &Graph, def: DefId) -> bool {
    let returns = |def: DefId, holds: &dyn Fn(&Node) -> bool| {
        let mut is_such = |node: &Node| matches!(&node.expr, Expr::Return(value) if holds(value));
        graph.program.def(def).any(&mut is_such)
    };
    let builds = |def: DefId| returns(def, &|value| !value.is_literal() && builds_text(value));
    let is_laid_out = |value: &Node| {
        let mut calls =
            graph.uses_of(def).iter().filter(|found| found.site == Site::of(value) && found.link == Link::Calls);
        calls.any(|found| !graph.program.in_library(found.to) && builds(found.to))
    };
    let is_lines =
        |value: &Node| matches!(&value.expr, Expr::Name(list) if collects_text(&graph.program.def(def).body, list));
    builds(def) || returns(def, &is_laid_out) || returns(def, &is_lines)
}

/// All that is appended to the list is text that is put together on the spot.
fn collects_text(body: &[Node], list: &str) -> bool {
    let mut are_text = Vec::new();
    let mut visit = |node: &Node| {
        if let Expr::Call { callee, args, .. } = &node.expr
            && matches!(&callee.expr, Expr::Member(object, name) if matches!(&**name, "append" | "push") && object.last_name() == Some(list))
        {
            are_text.extend(args.iter().map(|arg| matches!(arg.value.expr, Expr::Op(Op::Format, _))));
        }
    };
    body.iter().for_each(|statement| statement.walk(&mut visit));
    !are_text.is_empty() && !are_text.contains(&false)
}

/// It sets a field to something that is not for show.
pub fn sets_state(statement: &Node) -> bool {
    let mut displays = |node: &Node| matches!(&node.expr, Expr::Member(_, name) if is_among(DISPLAYING, name));
    matches!(&statement.expr, Expr::Assign(_, parts) if matches!(parts[0].expr, Expr::Member(..)) && !builds_text(&parts[1]) && !parts[0].any(&mut displays))
}

/// A branch that only gives up: it throws, skips, or returns something it was given.
pub fn is_guard(branch: &Node) -> bool {
    branch.statements().last().is_some_and(|last| match &last.expr {
        Expr::Return(value) => value.children().all(Node::is_literal) || builds_text(value),
        Expr::Throw(_) | Expr::Jump => true,
        _ => false,
    })
}

pub struct Scorer<'g, 'a> {
    pub graph: &'g Graph<'a>,
    pub def: DefId,
}

impl Scorer<'_, '_> {
    pub fn body(&self) -> Work {
        let mut work = Work::default();
        self.graph.program.def(self.def).body.iter().for_each(|statement| work += self.of(statement));
        work
    }

    pub fn of(&self, node: &Node) -> Work {
        let mut work = Work::default();
        self.add(node, 1.0, &mut work);
        work
    }

    /// `hardness` is the share that counts as hard where the node stands.
    fn add(&self, node: &Node, mut hardness: f32, work: &mut Work) {
        if self.graph.idle.contains(&Site::of(node)) {
            return;
        }
        let has_literal = |operands: &[Node]| operands.iter().any(Node::is_literal);
        let steps = match &node.expr {
            Expr::Throw(_) => return,
            Expr::Op(Op::Format, _) => {
                hardness = 0.0;
                0.3
            }
            Expr::Op(Op::Markup | Op::Assert, _) | Expr::Element(..) => {
                // A handler written into markup still keeps state, and a library's markup is its product.
                if !node.any(&mut |inner| matches!(inner.expr, Expr::Assign(..) | Expr::Def(_)))
                    || matches!(node.expr, Expr::Op(Op::Assert, _))
                {
                    hardness = 0.0;
                } else {
                    hardness *= 0.6;
                }
                if self.graph.program.in_library(self.def) { 0.3 } else { 0.0 }
            }
            Expr::Op(Op::Arithmetic, operands) => (operands.len() as f32 - 1.0).min(2.0),
            Expr::Op(Op::Order, operands) => {
                if has_literal(operands) {
                    0.5
                } else {
                    1.0
                }
            }
            Expr::Op(Op::Equal | Op::NotEqual | Op::Contains, operands) => {
                if has_literal(operands) {
                    0.1
                } else {
                    0.5
                }
            }
            Expr::Op(Op::Add | Op::Delete, _) => 0.5,
            Expr::Op(Op::Slice, _) => 0.75,
            Expr::Literal(Literal::Pattern) => 0.5,
            Expr::Index(parts) if !parts[1].is_literal() => 0.1,
            Expr::Loop { is_open_ended, .. } => {
                if *is_open_ended {
                    1.5
                } else {
                    0.4
                }
            }
            Expr::If(parts) => {
                let only_words = |branch: &Node| builds_text(branch) || branch.statements().is_empty();
                if parts[1..].iter().all(only_words) {
                    hardness = 0.0;
                } else if is_guard(&parts[1]) && parts[2].statements().is_empty() {
                    hardness *= 0.5;
                }
                0.3
            }
            Expr::Assign(kind, parts) => {
                let displays =
                    |inner: &Node| matches!(&inner.expr, Expr::Member(_, name) if is_among(DISPLAYING, name));
                if builds_text(&parts[1]) || parts[0].any(&mut { displays }) {
                    hardness = 0.0;
                }
                self.assignment(*kind, &parts[0], &parts[1])
            }
            Expr::Call { callee, args, .. } if self.graph.resolved_calls.contains(&Site::of(node)) => {
                // What is handed to the workspace's own code as a callback only configures it.
                self.add(callee, hardness, work);
                let is_callback = |value: &Node| matches!(value.expr, Expr::Def(_));
                return args
                    .iter()
                    .for_each(|arg| self.add(&arg.value, if is_callback(&arg.value) { 0.0 } else { hardness }, work));
            }
            Expr::Call { callee, args, .. } => {
                let name = node.last_name().unwrap_or_default();
                let sets_state = matches!(name, "set" | "update")
                    || name.strip_prefix("set").is_some_and(|rest| {
                        rest.starts_with(char::is_uppercase) && matches!(callee.expr, Expr::Name(_))
                    });
                let is_display =
                    callee.children().next().and_then(Node::last_name).is_some_and(|owner| is_among(DISPLAYING, owner));
                match WEIGHTS.get(name) {
                    // Joining lays out what its receiver computed; the others lay out their arguments.
                    Some(0.0) if name == "join" && args.iter().all(|arg| arg.value.is_literal()) => work.any += 0.3,
                    _ if is_display => hardness = 0.0,
                    Some(0.0) => (hardness, work.any) = (0.0, work.any + 0.3),
                    _ if sets_state && args.last().is_some_and(|arg| is_computed(&arg.value)) => {
                        *work += Work { hard: 0.75 * hardness, any: 0.75 }
                    }
                    Some(_) if name == "test" && matches!(callee.expr, Expr::Name(_)) => {}
                    Some(weight) => *work += Work { hard: weight * hardness, any: *weight },
                    None if self.is_callback_call(node) => {}
                    None if matches!(name, "map" | "forEach" | "String" | "str")
                        && !self.graph.program.in_library(self.def) => {}
                    None => work.any += 0.2,
                }
                0.0
            }
            Expr::Def(index) => {
                let def = self.graph.program.sibling(self.def, *index);
                if self.graph.program.is_inline(def) {
                    let inner = Scorer { graph: self.graph, def };
                    self.graph.program.def(def).body.iter().for_each(|statement| inner.add(statement, hardness, work));
                }
                0.0
            }
            _ => 0.0,
        };
        *work += Work { hard: steps * hardness, any: steps };
        node.children().for_each(|child| self.add(child, hardness, work));
    }

    fn is_callback_call(&self, call: &Node) -> bool {
        let params = &self.graph.program.def(self.def).params;
        matches!(&call.expr, Expr::Call { callee, .. } if matches!(&callee.expr, Expr::Name(name) if params.iter().any(|param| param.name == *name)))
    }

    fn assignment(&self, kind: Assignment, target: &Node, value: &Node) -> f32 {
        let program = self.graph.program;
        let is_state = match &target.expr {
            Expr::Name(name) => !program.declares(self.def, name),
            _ => !matches!(target.root().expr, Expr::Exports),
        };
        match kind {
            Assignment::Alias => 0.0,
            _ if program.kind(self.def) == DefKind::Variable => 0.0,
            Assignment::Update => 0.75,
            _ if is_state && self.is_computed_local(value) => 0.75,
            _ if is_state && is_computed(value) && !self.comes_from_workspace(value) => 0.75,
            _ if is_state => 0.2,
            _ => 0.0,
        }
    }

    fn is_computed_local(&self, value: &Node) -> bool {
        let Expr::Name(name) = &value.expr else { return false };
        let computes = |statement: &Node| matches!(&statement.expr, Expr::Assign(_, parts) if parts[0].last_name() == Some(name) && is_computed(&parts[1]));
        self.graph.program.def(self.def).body.iter().take(32).any(computes)
    }

    fn comes_from_workspace(&self, value: &Node) -> bool {
        let uses = self.graph.uses_of(self.def);
        uses.iter().any(|found| found.site == Site::of(value) && found.link == Link::Calls)
    }
}

/// Worked out, as opposed to copied or fetched.
fn is_computed(value: &Node) -> bool {
    match &value.expr {
        Expr::Op(op, _) => !matches!(op, Op::Format | Op::Markup | Op::Or | Op::Other | Op::Item),
        Expr::If(_) | Expr::Def(_) => true,
        Expr::Collection(entries) => {
            entries.iter().any(|entry| is_computed(&entry.value) && !matches!(entry.value.expr, Expr::Def(_)))
        }
        Expr::Call { args, .. } => {
            value.last_name().is_some_and(|name| WEIGHTS.get(name).is_some_and(|weight| *weight >= 0.5))
                || args.iter().any(|arg| is_computed(&arg.value) && !matches!(arg.value.expr, Expr::Def(_)))
        }
        _ => false,
    }
}
