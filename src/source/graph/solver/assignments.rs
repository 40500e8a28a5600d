//! What assigning to a variable, field or export changes.

use super::Solver;
use crate::source::Zone;
use crate::source::graph::store::{EVERY, GLOBALS, Slot, UNKEYED, Value, Values, WHOLE, is_open};
use crate::source::graph::{DefId, NodeId, UseKind};
use crate::source::syntax::{Assignment, DefKind, DefRole, Expr, Node};

impl<'a> Solver<'a> {
    pub fn assignment(&mut self, kind: Assignment, target: &'a Node, value: &'a Node) -> Values {
        let program = self.program;
        let is_export = matches!(target.root().expr, Expr::Exports);
        let mut values = if kind == Assignment::Alias || is_export { self.alias(value) } else { self.evaluate(value) };
        let result = values.iter().copied().filter(|value| !matches!(value, Value::Origin(_))).collect();
        let is_variable = program.kind(self.current) == DefKind::Variable;
        if is_variable {
            values.insert(0, Value::Origin(self.current));
        }
        let from = (kind != Assignment::Update).then_some(value);
        let this_member = |solver: &mut Self, name| {
            let owners = match program.class_of(solver.current).filter(|_| is_variable) {
                Some(class) => vec![Value::Class(class)],
                None => solver.this(),
            };
            solver.set_member(&owners, name, &values, from, target);
            for owner in owners {
                if let Value::Object(site) = owner {
                    solver.note_changed(Slot::Field(site, name));
                }
            }
        };
        match &target.expr {
            Expr::Name(name) => match self.slot_of(name) {
                None if self.is_implicit_member(None) => this_member(self, name),
                slot => {
                    let slot = slot.unwrap_or(Slot::Var(program.module(program.file(self.current)), name));
                    self.set(slot, &values, from);
                }
            },
            Expr::Member(object, name) if matches!(object.expr, Expr::This) => this_member(self, name),
            Expr::Member(object, name) => {
                let receivers = self.look_at(object);
                self.note_change(object);
                self.set_member(&receivers, name, &values, from, target);
            }
            Expr::Index(parts) => {
                let receivers = self.look_at(&parts[0]);
                self.evaluate(&parts[1]);
                self.note_change(&parts[0]);
                self.replace_module(parts, &values);
                self.set_member(&receivers, parts[1].as_text().unwrap_or(UNKEYED), &values, from, target);
            }
            Expr::Exports => self.set(Slot::Export(program.file(self.current), WHOLE), &values, from),
            _ => drop(self.evaluate(target)),
        }
        result
    }

    pub fn set(&mut self, slot: Slot<'a>, values: &[Value], from: Option<&'a Node>) {
        self.store.write(slot, values);
        self.store.note_write(slot, from.map(|node| (self.current, node)));
        self.note_changed(slot);
    }

    /// A definition's own variables are no state that another could notice.
    fn note_changed(&mut self, slot: Slot<'a>) {
        if !matches!(slot, Slot::Var(scope, _) if scope == self.current) {
            let number = self.store.number(slot);
            self.found.changes.push(number);
        }
    }

    pub fn set_field(&mut self, object: NodeId, key: &'a str, values: &[Value], from: Option<&'a Node>) {
        self.store.write(Slot::Field(object, key), values);
        self.store.write(Slot::Field(object, EVERY), values);
        self.store.note_write(Slot::Field(object, key), from.map(|node| (self.current, node)));
        for value in values {
            if let Value::Function(method) = value {
                self.store.write(Slot::This(*method), &[Value::Object(object)]);
                self.store.write(Slot::Named(key), &[*value]);
                let keys = self.notes.object_keys.entry(object).or_default();
                keys.extend((!keys.contains(&key)).then_some(key));
            }
        }
    }

    pub fn set_member(
        &mut self,
        receivers: &[Value],
        name: &'a str,
        values: &[Value],
        from: Option<&'a Node>,
        at: &'a Node,
    ) {
        if receivers.is_empty() || is_open(receivers) {
            self.notes.loosely_written.insert(name);
            // What a test's setup makes global is run by whoever names it, not by the platform.
            if !receivers.contains(&Value::Object(GLOBALS)) || self.program.zone(self.current) != Zone::Tests {
                self.escape(at, values, 0);
            }
        }
        for receiver in receivers {
            self.note_patch(at, *receiver, name, values);
            let slots = self.slots(*receiver, name);
            for slot in &slots {
                for held in self.store.cell(*slot).map(|cell| cell.values.clone()).unwrap_or_default() {
                    if let Value::Function(setter) = held
                        && self.program.role(setter) == DefRole::Accessor
                    {
                        self.invoke_unseen(at, setter, values, UseKind::Calls);
                    }
                }
            }
            match (*receiver, slots.first()) {
                (Value::Object(site), _) => self.set_field(site, name, values, from),
                (_, Some(slot)) => self.set(*slot, values, from),
                _ => {}
            }
            if let Value::Class(class) | Value::Instance(class) = *receiver {
                self.bind_methods(class, name, values);
            }
        }
    }

    /// A function put on a class or prototype becomes one of its methods.
    fn bind_methods(&mut self, class: DefId, name: &'a str, values: &[Value]) {
        for value in values {
            if let Value::Function(method) = value
                && self.program.class_of(*method).is_none()
            {
                self.store.write(Slot::This(*method), &[Value::Instance(class)]);
                self.store.write(Slot::Named(name), &[*value]);
            }
        }
    }

    /// Notes that what `node` names is changed in place.
    pub fn note_change(&mut self, mut node: &'a Node) {
        // `this.store.rows.push(…)` changes the store's field as well as this object's.
        let mut slots = Vec::new();
        if matches!(&node.expr, Expr::Member(object, _) if matches!(object.expr, Expr::Member(..))) {
            slots.extend(self.slots_named_by(node).into_iter().filter(|slot| matches!(slot, Slot::Var(..))));
        }
        loop {
            match &node.expr {
                Expr::Name(_) => break slots.extend(self.slots_named_by(node)),
                Expr::Member(object, _) if matches!(object.expr, Expr::This) => {
                    break slots.extend(self.slots_named_by(node));
                }
                Expr::Member(inner, _) | Expr::Call { callee: inner, .. } => node = inner,
                Expr::Index(parts) => node = &parts[0],
                _ => break,
            }
        }
        slots.into_iter().for_each(|slot| self.note_changed(slot));
    }
}
