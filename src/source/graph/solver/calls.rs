//! Calls of the workspace's own functions, and the arguments that they are passed.

use super::Solver;
use crate::source::graph::builtins::MUTATORS;
use crate::source::graph::store::{Slot, Value, Values, WHOLE, add};
use crate::source::graph::{DefId, NodeId, UseKind};
use crate::source::syntax::{DefKind, DefRole, Entry, Expr, Node, Op};
use crate::source::{Language, Target, Zone};

/// With more namesakes than this, a guess still links to them but passes them no values.
pub const MAX_FOLLOWED_GUESSES: usize = 3;
const MAX_FOLLOWED_TARGETS: usize = 8;

pub struct Argument<'a> {
    pub key: Option<&'a str>,
    pub node: &'a Node,
    pub values: Values,
}

impl<'a> Solver<'a> {
    pub fn call(&mut self, node: &'a Node, callee: &'a Node, args: &'a [Entry], is_new: bool) -> Values {
        let argument = |entry: &'a Entry| Argument {
            key: entry.key.as_deref(),
            node: &entry.value,
            values: self.evaluate(&entry.value),
        };
        let args: Vec<_> = args.iter().map(argument).collect();
        let (receivers, targets) = match &callee.expr {
            Expr::Member(object, name) => {
                let mut receivers = self.look_at(object);
                self.notes.read_members.insert(name);
                let (mut targets, _) = self.known_member(callee, &receivers, name);
                if targets.is_empty() && self.is_namespace(object, &receivers) {
                    (targets, receivers) = (self.linked(callee, name), Vec::new());
                }
                (receivers, self.without_origins(callee, targets))
            }
            _ => (Vec::new(), self.look_at(callee)),
        };
        let kind = if self.is_parameter(callee) { UseKind::CallsBack } else { UseKind::Calls };
        if kind == UseKind::CallsBack {
            self.notes.callback_calls.insert(NodeId::of(node));
        }
        let (mut result, mut is_resolved) = (Vec::new(), false);
        // A callee that could be any of many gets no arguments from here: mixing them up would only spread noise.
        let is_crowded =
            targets.len() > if kind == UseKind::CallsBack { MAX_FOLLOWED_GUESSES } else { MAX_FOLLOWED_TARGETS };
        for target in &targets {
            if let Some(def) = target.function().filter(|_| is_crowded) {
                self.invoke_unseen(node, def, &[Value::Unknown], kind);
                (is_resolved, result) = (true, vec![Value::Many]);
                continue;
            }
            is_resolved |= self.call_value(node, *target, &args, kind, is_new, &mut result);
        }
        if is_resolved {
            self.notes.resolved_calls.insert(NodeId::of(node));
        }
        if let Expr::Member(_, name) = &callee.expr
            && is_resolved
            && receivers.contains(&Value::Many)
        {
            self.guess_without_values(node, name);
        }
        let is_from_unknown_table = matches!(callee.expr, Expr::Index(_)) && targets.contains(&Value::Unknown);
        let is_foreign = targets.contains(&Value::Unknown) && kind == UseKind::CallsBack;
        let is_lost = targets.contains(&Value::Many) || is_from_unknown_table || is_foreign && !is_resolved;
        self.schedule.has_lost_a_call |= is_lost && self.is_in_demo();
        // Until its target is known, a call of the workspace's own must not be taken for a foreign one.
        let is_pending = !self.schedule.is_guessing
            && targets.is_empty()
            && receivers.iter().all(|value| matches!(value, Value::Module(_) | Value::Instance(_) | Value::Class(_)));
        if !is_resolved && is_pending {
            self.found.is_unsure = true;
        } else if !is_resolved || is_foreign {
            add(&mut result, self.call_foreign(node, callee, &receivers, &args));
        }
        result
    }

    /// A C++ namespace or a Java package before a name.
    fn is_namespace(&self, object: &Node, values: &[Value]) -> bool {
        let is_standard = object.root().last_name() == Some("std");
        let is_path = matches!(&object.root().expr, Expr::Name(name) if self.slot_of_text(name).is_none());
        self.program.language(self.current) == Language::Cpp && values == [Value::Unknown] && is_path && !is_standard
    }

    /// Whether `node` is a parameter of this function or of one around it, other than a test's.
    pub fn is_parameter(&self, node: &Node) -> bool {
        let Expr::Name(name) = &node.expr else { return false };
        self.slot_of_text(name).is_some_and(|scope| {
            let def = self.program.def(scope);
            !def.name.is_empty()
                && self.program.role(scope) == DefRole::Plain
                && def.params.iter().any(|param| param.name == *name)
        })
    }

    /// Calls one value, and says whether it was code of the workspace.
    pub fn call_value(
        &mut self,
        node: &'a Node,
        target: Value,
        args: &[Argument<'a>],
        kind: UseKind,
        is_new: bool,
        result: &mut Values,
    ) -> bool {
        match target {
            Value::Function(def) => {
                if is_new {
                    self.store.write(Slot::This(def), &[Value::Instance(def)]);
                    add(result, [Value::Instance(def)]);
                }
                add(result, self.invoke(node, def, args, kind));
            }
            Value::Class(class) if matches!(&node.expr, Expr::Call { callee, .. } if matches!(callee.expr, Expr::Super)) =>
            {
                self.construct(node, class, Some(args), kind);
            }
            Value::Class(class) => add(result, [self.instantiate(node, class, Some(args))]),
            Value::Instance(class) => {
                let (methods, _) = self.known_member(node, &[target], "__call__");
                let is_class_method =
                    matches!(&node.expr, Expr::Call { callee, .. } if matches!(callee.expr, Expr::This));
                if methods.is_empty() {
                    // A signal gives what it holds, and `cls(…)` another of its class.
                    add(result, [if is_class_method { self.instantiate(node, class, Some(args)) } else { target }]);
                    return is_class_method;
                }
                for method in methods.into_iter().filter(|method| matches!(method, Value::Function(_))) {
                    self.call_value(node, method, args, UseKind::Calls, false, result);
                }
            }
            Value::Module(Target::File(file)) => {
                let whole =
                    self.read(Slot::Export(file, WHOLE)).into_iter().chain(self.read(Slot::Export(file, "default")));
                let callable: Vec<_> =
                    whole.filter(|value| matches!(value, Value::Function(_) | Value::Class(_))).collect();
                for value in &callable {
                    self.call_value(node, *value, args, kind, is_new, result);
                }
                return !callable.is_empty();
            }
            Value::Object(_) => {
                add(result, [target]);
                return false;
            }
            _ => return false,
        }
        true
    }

    pub fn invoke(&mut self, node: &'a Node, def: DefId, mut args: &[Argument<'a>], kind: UseKind) -> Values {
        let program = self.program;
        let params = &program.def(def).params;
        // `Base.method(self, …)` passes the receiver, which is not among the parameters.
        let takes_this = program.language(def) == Language::Python && !program.def(def).is_closure;
        let is_bound = matches!(&node.expr, Expr::Call { callee, .. } if matches!(&callee.expr, Expr::Member(object, _)
            if !object.last_name().is_some_and(|name| name.starts_with(char::is_uppercase))));
        if takes_this && !is_bound && args.first().is_some_and(|first| matches!(first.node.expr, Expr::This)) {
            self.store.write(Slot::This(def), &args[0].values);
            args = &args[1..];
        }
        let rest = params.iter().position(|param| param.is_rest);
        let (mut given, mut position) = (vec![false; params.len()], 0);
        for arg in args {
            let is_spread = matches!(arg.node.expr, Expr::Op(Op::Spread, _));
            let first = match arg.key {
                Some(key) => params
                    .iter()
                    .position(|param| *param.name == *key)
                    .or(params.iter().rposition(|param| param.is_rest)),
                None => Some(rest.map_or(position, |rest| rest.min(position))).filter(|index| *index < params.len()),
            };
            position += usize::from(arg.key.is_none() && !is_spread);
            let Some(first) = first else { continue };
            for index in first..if is_spread { params.len() } else { first + 1 } {
                given[index] |= !is_spread;
                let is_exact = !is_spread && !params[index].is_rest;
                self.pass(
                    node,
                    def,
                    index,
                    &arg.values,
                    is_exact.then_some((self.current, arg.node)),
                    arg.values.iter().any(|value| value.function().is_some()) && !self.is_parameter(arg.node),
                );
            }
        }
        for (index, param) in params.iter().enumerate() {
            let is_type =
                param.initial.as_ref().is_some_and(|initial| matches!(initial.expr, Expr::Op(Op::Instance, _)));
            if !given[index] || is_type {
                let holds_code = param.initial.as_ref().is_some_and(|initial| !initial.is_literal());
                let values = if holds_code { self.read(Slot::Default(def, index as u32)) } else { Vec::new() };
                self.pass(node, def, index, &values, param.initial.as_ref().map(|initial| (def, initial)), true);
            }
        }
        self.evaluate_early(def);
        self.link(node, def, kind);
        self.file_arguments(node, def, args);
        self.read(Slot::Result(def))
    }

    /// A function handed to a parameter that gets called is used by whoever hands it over. That keeps one
    /// caller's callbacks apart from another's.
    fn pass(
        &mut self,
        node: &'a Node,
        def: DefId,
        index: usize,
        values: &[Value],
        from: Option<(DefId, &'a Node)>,
        is_origin: bool,
    ) {
        let slot = Slot::Var(def, &self.program.def(def).params[index].name);
        let is_decorating = matches!(from, Some((_, argument)) if std::ptr::eq(argument, node));
        // A registry may be handed hundreds of functions, and each of them matters.
        let may_register = is_decorating || self.program.kind(self.current) == DefKind::Module || self.is_in_demo();
        if may_register {
            self.store.write(slot, values)
        } else {
            self.store.write_parameter(slot, values)
        }
        self.store.note_write(slot, from);
        for value in values.iter().filter(|_| is_origin && !is_decorating) {
            if let Value::Function(callback) = value
                // Among more than are told apart, it cannot be seen whether this one is called.
                && (self.invokes(def, index) || self.read(slot).contains(&Value::Many))
                && !self.is_test_structure(*callback)
            {
                self.link(node, *callback, UseKind::Passes);
            }
        }
    }

    /// Whether a function calls a parameter or hands it on, rather than only storing it.
    fn invokes(&mut self, def: DefId, index: usize) -> bool {
        let program = self.program;
        let find = || {
            let mut mask = 0;
            let mut visit = |node: &Node| {
                let Expr::Call { callee, args, .. } = &node.expr else { return };
                let only_stores = matches!(&callee.expr, Expr::Member(_, name) if MUTATORS.contains(&&**name) && !name.starts_with("sort"));
                for used in args.iter().filter(|_| !only_stores).map(|arg| &arg.value).chain([&**callee]) {
                    let Expr::Name(name) = &used.expr else { continue };
                    mask |= program
                        .def(def)
                        .params
                        .iter()
                        .position(|param| param.name == *name)
                        .map_or(0, |index| 1 << index.min(63));
                }
            };
            program
                .family(def)
                .into_iter()
                .flat_map(|id| &program.def(id).body)
                .for_each(|statement| statement.walk(&mut visit));
            mask
        };
        *self.lookups.invoked_params.entry(def).or_insert_with(find) & (1 << index.min(63)) != 0
    }

    pub fn is_test_structure(&self, def: DefId) -> bool {
        matches!(self.program.role(def), DefRole::Test | DefRole::Suite | DefRole::Setup)
    }

    /// A call made by something unseen, whose arguments may be `values` or anything else.
    pub fn invoke_unseen(&mut self, at: &'a Node, def: DefId, values: &[Value], kind: UseKind) {
        self.open_parameters(def, values);
        self.evaluate_early(def);
        self.link(at, def, kind);
    }

    pub fn open_parameters(&mut self, def: DefId, values: &[Value]) {
        let (params, is_first) = (&self.program.def(def).params, self.notes.opened.insert(def));
        if is_first && self.is_active(def) && params.iter().any(|param| param.initial.is_some()) {
            self.store.enqueue(def);
        }
        for param in params.iter().filter(|_| is_first || values.iter().any(|value| *value != Value::Unknown)) {
            let slot = Slot::Var(def, &param.name);
            // The lower limit would crowd out the functions of a registry, or those that a lambda goes through.
            match self.program.zone(def) == Zone::Demo || self.program.def(def).name.is_empty() {
                true => self.store.write(slot, values),
                false => self.store.write_parameter(slot, values),
            }
            self.store.note_write(slot, None);
        }
    }
}
