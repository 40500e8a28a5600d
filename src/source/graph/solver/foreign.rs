//! Calls that leave the workspace: what they may call back, store and return.

use super::Solver;
use super::calls::{Argument, MAX_FOLLOWED_GUESSES};
use crate::source::graph::builtins::{COLLECTIONS, COMPUTES, INSPECTORS, KEEPS_DATA, MUTATORS, is_common_method};
use crate::source::graph::store::{EVERY, Slot, UNKEYED, Value, Values, add, is_open};
use crate::source::graph::{DefId, NodeId, UseKind};
use crate::source::syntax::{DefKind, Expr, Node};

/// How deep inside collections a function still counts as handed over.
const MAX_ESCAPE_DEPTH: usize = 6;

impl<'a> Solver<'a> {
    pub fn call_foreign(
        &mut self,
        node: &'a Node,
        callee: &'a Node,
        receivers: &[Value],
        args: &[Argument<'a>],
    ) -> Values {
        let name = callee.last_name().unwrap_or_default();
        if let Some(result) = self.call_special(node, callee, name, receivers, args) {
            return result;
        }
        let receiver = if let Expr::Member(object, _) = &callee.expr { Some(&**object) } else { None };
        let is_common = receiver.is_some() && is_common_method(name);
        let mut result = Vec::new();
        if receiver.is_some() && (!is_common || is_open(receivers)) && !self.is_platform(callee) {
            let mut guesses = self.guesses(name);
            if guesses.is_empty() && !is_common && !receivers.iter().any(|value| matches!(value, Value::Module(_))) {
                guesses = self.last_guesses(name);
            }
            if guesses.len() > MAX_FOLLOWED_GUESSES || is_common {
                self.guess_without_values(node, name);
            } else {
                guesses.into_iter().for_each(|def| add(&mut result, self.invoke(node, def, args, UseKind::Guessed)));
            }
        }
        if INSPECTORS.contains(&name) && name != "assertRaises" && name != "raises" {
            return args.last().filter(|_| name == "cast").map_or(vec![Value::Unknown], |arg| arg.values.clone());
        }
        let stores = receiver.is_some() && MUTATORS.contains(&name) && !name.starts_with("sort");
        if let Some(object) = receiver.filter(|_| MUTATORS.contains(&name)) {
            self.note_change(object);
        }
        let mut items = self.items(receivers);
        let mut given = Vec::new();
        args.iter().for_each(|arg| add(&mut given, arg.values.iter().copied()));
        let is_container = |value: &Value| matches!(value, Value::Object(_));
        if stores && receivers.iter().any(is_container) {
            let key = args.first().filter(|_| args.len() == 2).and_then(|arg| arg.node.as_text()).unwrap_or(UNKEYED);
            if matches!(name, "extend" | "update") {
                given = self.items(&given);
            }
            for receiver in receivers {
                if let Value::Object(site) = receiver {
                    self.set_field(*site, key, &given, None);
                }
            }
            add(&mut items, given.into_iter().chain(receivers.iter().copied()));
            return items;
        }
        if matches!(name, "keys" | "len" | "isArray" | "stringify") {
            return Vec::new();
        }
        if name == "get" && args.len() == 1 && receivers.iter().any(is_container) {
            return self.index(node, receivers, args[0].node);
        }
        if receiver.is_none() {
            let data: Vec<_> = given.iter().copied().filter(is_container).collect();
            items = self.items(&data);
        }
        let keeps_data = is_common || COLLECTIONS.contains(&name) || KEEPS_DATA.contains(&name);
        let mut offered = items.clone();
        add(&mut offered, [Value::Unknown].into_iter().filter(|_| !keeps_data));
        for arg in args {
            let may_run = |value: &Value| matches!(value, Value::Function(_) | Value::Class(_) | Value::Object(_));
            if !arg.values.iter().any(may_run) || self.is_parameter(arg.node) {
                continue;
            }
            for value in arg.values.iter().copied() {
                match value {
                    Value::Function(def) if !self.is_test_structure(def) => {
                        self.invoke_unseen(node, def, &offered, UseKind::Passes);
                        let returned = self.read(Slot::Result(def));
                        if COMPUTES.contains(&name) {
                            add(&mut result, returned);
                        } else if name.ends_with("Effect") || name == "renderHook" {
                            self.escape(node, &returned, 0);
                            add(&mut result, returned);
                        }
                    }
                    Value::Class(class) if !INSPECTORS.contains(&name) => {
                        add(&mut result, [self.instantiate(node, class, None)])
                    }
                    Value::Object(_) if !keeps_data => self.escape(node, &[value], 0),
                    _ => {}
                }
            }
        }
        if COLLECTIONS.contains(&name) && (receiver.is_none() || name == "ModuleType") {
            // A map may be made from pairs.
            if matches!(name, "dict" | "OrderedDict" | "Map") {
                let pairs: Vec<_> = items.iter().copied().filter(is_container).collect();
                let values = self.items(&pairs);
                add(&mut items, values);
            }
            self.set_field(NodeId::of(node), UNKEYED, &items, None);
            for arg in args {
                self.set_field(
                    NodeId::of(node),
                    arg.key.unwrap_or(UNKEYED),
                    &arg.values[..if arg.key.is_some() { arg.values.len() } else { 0 }],
                    None,
                );
            }
            return vec![Value::Object(NodeId::of(node))];
        }
        // What comes back from a wrapper, a copy or a lookup is likely what went in.
        let is_computed = COMPUTES.contains(&name);
        add(
            &mut result,
            given.into_iter().filter(|value| {
                !(matches!(value, Value::Function(_)) && (is_common || is_computed && name != "forwardRef"))
            }),
        );
        if is_common {
            add(&mut result, items.into_iter().chain(receivers.iter().copied()));
        } else if !keeps_data {
            add(
                &mut result,
                receivers.iter().copied().filter(|value| matches!(value, Value::Instance(_))).chain([Value::Unknown]),
            );
        }
        result
    }

    /// `Math.max`, `JSON.parse`, `re.search`: a call on a global or a foreign module is not a guess at a method.
    fn is_platform(&self, callee: &Node) -> bool {
        let Expr::Member(object, _) = &callee.expr else { return false };
        let Expr::Name(name) = &object.expr else { return false };
        let module = self.program.source(self.current);
        match self.slot_of_text(name) {
            None => !self.is_implicit_member(None) || name.starts_with(char::is_uppercase),
            Some(scope) => {
                let is_imported = || {
                    module
                        .syntax
                        .imports
                        .iter()
                        .any(|import| import.module.ends_with(&**name) && import.names.is_empty())
                };
                self.program.kind(scope) == DefKind::Module && is_imported()
            }
        }
    }

    /// Values handed to code that cannot be seen, which may call any of them.
    pub fn escape(&mut self, at: &'a Node, values: &[Value], depth: usize) {
        for value in values {
            match *value {
                Value::Function(def) if !self.is_test_structure(def) => {
                    self.invoke_unseen(at, def, &[Value::Unknown], UseKind::Passes);
                    // A loader in a table of routes gives a component, or more routes.
                    if self.program.def(def).name.starts_with("load") && depth > 0 {
                        let loaded = self.read(Slot::Result(def));
                        let loaded: Vec<_> = loaded.into_iter().filter(|value| value.function().is_none()).collect();
                        self.escape(at, &loaded, 0);
                    }
                    // A proxy's trap gives the methods that its users call.
                    if at.last_name() == Some("Proxy") && depth < 2 {
                        let methods = self.read(Slot::Result(def));
                        self.escape(at, &methods, 2);
                    }
                }
                Value::Class(class) => drop(self.instantiate(at, class, None)),
                Value::Object(site)
                    if depth < self.escape_depth() && !self.found.escaped.contains(&(NodeId::of(at), site)) =>
                {
                    self.found.escaped.insert((NodeId::of(at), site));
                    self.notes.escaped_objects.insert(site);
                    let inside = self.read(Slot::Field(site, EVERY));
                    self.escape(at, &inside, depth + 1);
                }
                _ => {}
            }
        }
    }

    /// A demo hands whole trees of routes and options to its framework; elsewhere depth only costs time.
    fn escape_depth(&self) -> usize {
        if self.is_in_demo() { MAX_ESCAPE_DEPTH } else { 2 }
    }

    /// Links to every live method of this name, once for the whole definition.
    pub fn guess_without_values(&mut self, node: &'a Node, name: &'a str) {
        let number = self.store.number(Slot::Named(name)) as usize;
        if self.found.guessed.contains(&number) {
            return;
        }
        self.found.guessed.push(number);
        for def in self.guesses(name) {
            self.open_parameters(def, &[]);
            self.link_from(node.line, NodeId(0), def, UseKind::Guessed);
        }
    }

    /// There are more ways to put a method on an object than can be followed. So a call that leads nowhere is
    /// taken to reach its namesake in the library: to miss that use would be to call the library dead.
    fn last_guesses(&self, name: &str) -> Vec<DefId> {
        let program = self.program;
        let is_loaded = |def: &DefId| self.schedule.is_guessing && self.is_active(program.module(program.file(*def)));
        program.library_functions(name).iter().copied().filter(is_loaded).take(MAX_FOLLOWED_GUESSES).collect()
    }

    /// Live methods with this name, for a receiver that could not be resolved.
    pub fn guesses(&mut self, name: &'a str) -> Vec<DefId> {
        self.found.is_unsure = true;
        let named = if self.schedule.is_guessing { self.read(Slot::Named(name)) } else { Vec::new() };
        named.into_iter().filter_map(Value::function).collect()
    }
}
