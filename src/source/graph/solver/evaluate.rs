//! What an expression may be.

use super::Solver;
use crate::source::Zone;
use crate::source::graph::store::{EVERY, Slot, UNKEYED, Value, Values, add};
use crate::source::graph::{DefId, NodeId, UseKind};
use crate::source::syntax::{DefKind, Entry, Expr, Node, Op, SCRIPT};

impl<'a> Solver<'a> {
    pub fn execute(&mut self, statement: &'a Node) {
        match &statement.expr {
            _ if self.is_untaken(statement) => {}
            Expr::Block(nodes) | Expr::Try(nodes) => nodes.iter().for_each(|node| self.execute(node)),
            Expr::Def(index) => drop(self.define(self.program.sibling(self.current, *index))),
            _ => drop(self.evaluate(statement)),
        }
    }

    /// The values of an expression whose value is taken, which mentions any function among them.
    pub fn evaluate(&mut self, node: &'a Node) -> Values {
        let values = self.look_at(node);
        if matches!(node.expr, Expr::Name(_) | Expr::Member(..) | Expr::Def(_)) && values.len() <= 2 {
            for value in &values {
                match *value {
                    Value::Function(def) => self.link(node, def, UseKind::Mentions),
                    // A story may hand its component to a helper.
                    Value::Class(def) if self.program.zone(def) == Zone::Demo => {
                        self.link(node, def, UseKind::Mentions)
                    }
                    _ => {}
                }
            }
        }
        values
    }

    /// The values of an expression, with a use of each variable that they come from.
    pub fn look_at(&mut self, node: &'a Node) -> Values {
        let values = self.alias(node);
        self.without_origins(node, values)
    }

    pub fn without_origins(&mut self, at: &Node, mut values: Values) -> Values {
        values.retain(|value| {
            let Value::Origin(variable) = value else { return true };
            self.link(at, *variable, UseKind::Reads);
            false
        });
        values
    }

    /// The values of an expression that is only given another name.
    pub fn alias(&mut self, node: &'a Node) -> Values {
        if self.is_untaken(node) {
            return Vec::new();
        }
        match &node.expr {
            Expr::Literal(_) | Expr::Jump => Vec::new(),
            Expr::Name(name) => self.variable(node, name),
            Expr::This => self.this(),
            Expr::Super => self.own_class().map(|class| self.read(Slot::Bases(class))).unwrap_or_default(),
            Expr::Exports => vec![self.own_module()],
            Expr::Module(module) => self.import(node, module),
            Expr::Def(index) => self.define(self.program.sibling(self.current, *index)),
            Expr::Member(object, name) => {
                let receivers = self.look_at(object);
                self.member(node, &receivers, name)
            }
            Expr::Index(parts) => {
                let receivers = self.look_at(&parts[0]);
                self.evaluate(&parts[1]);
                self.index(node, &receivers, &parts[1])
            }
            Expr::Call { callee, args, is_new } => self.call(node, callee, args, *is_new),
            Expr::Collection(entries) => self.collection(node, NodeId::of(node), entries),
            Expr::Op(op, operands) => self.operation(node, *op, operands),
            Expr::Element(name, attributes) => self.element(node, name, attributes),
            Expr::Assign(kind, parts) => self.assignment(*kind, &parts[0], &parts[1]),
            Expr::If(parts) => {
                self.evaluate(&parts[0]);
                self.any_of(&parts[1..])
            }
            Expr::Loop { parts, .. } => {
                self.evaluate(&parts[0]);
                self.evaluate(&parts[1])
            }
            Expr::Try(nodes) => self.any_of(nodes),
            Expr::Block(nodes) => nodes.split_last().map_or_else(Vec::new, |(last, rest)| {
                rest.iter().for_each(|node| self.execute(node));
                self.evaluate(last)
            }),
            Expr::Return(value) | Expr::Yield(value) => {
                let values = self.evaluate(value);
                self.store.write(Slot::Result(self.current), &values);
                self.store.note_write(Slot::Result(self.current), Some((self.current, value)));
                Vec::new()
            }
            Expr::Throw(value) => {
                self.evaluate(value);
                Vec::new()
            }
        }
    }

    fn any_of(&mut self, nodes: &'a [Node]) -> Values {
        let mut values = Vec::new();
        for node in nodes {
            add(&mut values, self.evaluate(node));
        }
        values
    }

    fn operation(&mut self, node: &'a Node, op: Op, operands: &'a [Node]) -> Values {
        let values = self.any_of(operands);
        match op {
            Op::And | Op::Or | Op::Slice | Op::Add => values,
            // An overloaded operator mostly gives another of its kind.
            Op::Arithmetic => {
                values.into_iter().filter(|value| matches!(value, Value::Instance(_) | Value::Object(_))).collect()
            }
            Op::Item | Op::Spread => self.items(&values),
            Op::Instance => {
                let instance = |value| if let Value::Class(class) = value { Value::Instance(class) } else { value };
                values.into_iter().map(instance).collect()
            }
            Op::Markup => {
                let handlers: Vec<_> = values.into_iter().filter(|value| !matches!(value, Value::Object(_))).collect();
                self.escape(node, &handlers, 0);
                let spread = operands.iter().filter(|operand| matches!(operand.expr, Expr::Op(Op::Spread, _)));
                for operand in spread {
                    let props = self.any_of(operand.children().next().map_or(&[], std::slice::from_ref));
                    self.escape(node, &props, 0);
                }
                self.note_overridden_attributes(operands);
                Vec::new()
            }
            Op::Delete => {
                operands.iter().filter_map(|target| target.children().next()).for_each(|it| self.note_change(it));
                Vec::new()
            }
            Op::Other => vec![Value::Unknown],
            _ => Vec::new(),
        }
    }

    fn define(&mut self, id: DefId) -> Values {
        let def = self.program.def(id);
        let value = match def.kind {
            DefKind::Function if &*def.name == SCRIPT => return Vec::new(),
            DefKind::Function => Value::Function(id),
            DefKind::Class => Value::Class(id),
            DefKind::Variable => {
                self.evaluate_early(id);
                self.activate(id);
                return Vec::new();
            }
            DefKind::Module | DefKind::Type => return Vec::new(),
        };
        if def.kind == DefKind::Class {
            let bases = self.any_base(&def.bases);
            let known = self.store.cell(Slot::Bases(id)).map_or(0, |cell| cell.values.len());
            self.store.write(Slot::Bases(id), &bases);
            self.announce_subclass(id);
            if self.is_active(id) && bases.len() > known {
                self.lookups.members.clear();
            }
            self.evaluate_early(id);
            self.activate(id);
        } else if self.program.language(id).is_compiled()
            && (def.receiver.is_some() || self.program.class_of(id).is_some())
        {
            self.store.write(Slot::Named(&def.name), &[value]);
            if let Some(class) = self.receiver_class(id) {
                self.store.write(Slot::Var(class, &def.name), &[value]);
                self.store.write(Slot::Var(class, EVERY), &[value]);
            }
        }
        self.register_with_decorators(id, value);
        vec![value]
    }

    fn collection(&mut self, node: &'a Node, site: NodeId, entries: &'a [Entry]) -> Values {
        if !entries.is_empty() && entries.iter().all(|entry| entry.key.is_none() && entry.value.is_literal()) {
            return Vec::new();
        }
        // The rows of a long table are one object, or they would crowd each other out.
        let row = entries.first().filter(|_| entries.len() > 4).map(|first| NodeId::of(&first.value));
        let mut result = vec![Value::Object(site)];
        for Entry { key, value } in entries {
            if let (Expr::Op(Op::Spread, spread), None) = (&value.expr, key) {
                // What is spread keeps its own keys, so the result may be either; many are merged instead.
                let spread = self.any_of(spread);
                if row.is_some() {
                    add(&mut result, spread.iter().copied().filter(|value| matches!(value, Value::Module(_))));
                    let items = self.items(&spread);
                    self.set_field(site, UNKEYED, &items, None);
                } else {
                    add(&mut result, spread);
                }
                continue;
            }
            let values = match (&value.expr, row) {
                (Expr::Collection(inner), Some(row)) => self.collection(value, row, inner),
                _ => self.evaluate(value),
            };
            if self.may_call_anything() {
                for function in values.iter().filter_map(|it| it.function()) {
                    self.invoke_unseen(value, function, &[Value::Unknown], UseKind::Guessed);
                }
            }
            // A key after a spread takes the place of what the spread brought.
            if let Some(key) = key.as_deref() {
                result[1..].iter().for_each(|spread| self.note_patch(value, *spread, key, &values));
            }
            self.set_field(site, key.as_deref().unwrap_or(UNKEYED), &values, key.as_ref().map(|_| value));
            // A test with no source may send any event to what the demo has drawn.
            let is_handler = key
                .as_deref()
                .and_then(|key| key.strip_prefix("on"))
                .is_some_and(|event| event.starts_with(char::is_uppercase));
            if is_handler
                && self.is_in_demo()
                && self
                    .schedule
                    .roots
                    .values()
                    .flatten()
                    .any(|root| !matches!(root, crate::source::graph::Root::Test(_)))
            {
                self.escape(value, &values, 0);
            }
        }
        self.note_provider(node, entries);
        result
    }
}
