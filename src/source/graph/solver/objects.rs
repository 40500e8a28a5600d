//! Classes and their objects: bases, `this`, and what building one runs.

use super::Solver;
use super::calls::Argument;
use crate::source::graph::store::{EVERY, Slot, Value, Values, add};
use crate::source::graph::{DefId, Program, UseKind};
use crate::source::paths;
use crate::source::syntax::{DefKind, DefRole, Expr, Node};

/// How many base classes are followed.
const MAX_BASES: usize = 48;

impl<'a> Solver<'a> {
    /// A class and its bases, nearest first.
    pub fn lineage(&mut self, class: DefId) -> Vec<DefId> {
        let mut lineage = vec![class];
        let mut next = 0;
        while let Some(class) = lineage.get(next).filter(|_| next < MAX_BASES) {
            let bases =
                if self.program.def(*class).bases.is_empty() { Vec::new() } else { self.read(Slot::Bases(*class)) };
            for base in bases {
                if let Value::Class(base) | Value::Function(base) = base
                    && !lineage.contains(&base)
                {
                    lineage.push(base);
                }
            }
            next += 1;
        }
        lineage
    }

    /// Python hands each new class to its bases' `__init_subclass__`, which may file it in a registry.
    pub fn announce_subclass(&mut self, class: DefId) {
        let program = self.program;
        let members = self.lineage(class).into_iter().skip(1).flat_map(|base| program.children(base));
        for hook in members.filter(|member| &*program.def(**member).name == "__init_subclass__") {
            self.store.write(Slot::This(*hook), &[Value::Class(class)]);
            self.open_parameters(*hook, &[Value::Unknown]);
            self.link_implicitly(*hook, UseKind::Implies);
        }
    }

    pub fn any_base(&mut self, bases: &'a [Node]) -> Values {
        let mut values = Vec::new();
        for base in bases {
            let base = if let Expr::Index(generic) = &base.expr { &generic[0] } else { base };
            let is_passive = base.last_name().is_some_and(|name| {
                crate::source::graph::builtins::PASSIVE_BASES.contains(&name)
                    || ["Error", "Exception", "Warning"].iter().any(|end| name.ends_with(end))
            });
            add(&mut values, self.look_at(base).into_iter().filter(|value| !is_passive || *value != Value::Unknown));
        }
        values
    }

    /// The class that the current method belongs to.
    pub fn own_class(&mut self) -> Option<DefId> {
        let program = self.program;
        let method = program.scopes(self.current).find(|scope| !program.def(*scope).is_closure)?;
        match program.kind(method) {
            DefKind::Class => Some(method),
            _ => program.class_of(method).or_else(|| self.receiver_class(method)),
        }
    }

    pub fn receiver_class(&self, method: DefId) -> Option<DefId> {
        let program = self.program;
        let is_compiled_with =
            |class: &DefId| program.zone(method) != crate::source::Zone::Other || !program.in_library(*class);
        let classes =
            program.linkable(program.def(method).receiver.as_deref()?).iter().copied().filter(is_compiled_with);
        let distance = |class: &DefId| {
            let folder = |id| paths::parent(&program.source(id).path);
            (
                program.file(*class) != program.file(method),
                folder(*class) != folder(method),
                !program.in_library(*class),
            )
        };
        classes.filter(|id| program.kind(*id) == DefKind::Class).min_by_key(distance)
    }

    pub fn this(&mut self) -> Values {
        let program = self.program;
        let Some(method) = program.scopes(self.current).find(|scope| !program.def(*scope).is_closure) else {
            return Vec::new();
        };
        let mut values = self.read(Slot::This(method));
        if let Some(class) = self.own_class() {
            add(&mut values, self.read(Slot::This(class)));
            // A class that is never built is still called through its static methods.
            let is_static =
                !self.notes.instantiated.contains(&class) && program.kind(self.current) == DefKind::Function;
            if (program.language(class).is_compiled()
                || (is_static && values.is_empty())
                || values.contains(&Value::Many))
                && !values.contains(&Value::Instance(class))
            {
                values.insert(0, Value::Instance(class));
            }
        }
        values
    }

    /// Builds an object; without `args`, a framework does.
    pub fn instantiate(&mut self, node: &'a Node, class: DefId, args: Option<&[Argument<'a>]>) -> Value {
        if self.notes.instantiated.insert(class) {
            self.store.enqueue(class);
            for owner in self.lineage(class) {
                self.store.write(Slot::This(owner), &[Value::Instance(class)]);
            }
        }
        self.link(node, class, UseKind::Implies);
        self.construct(node, class, args, UseKind::Calls);
        Value::Instance(class)
    }

    /// What follows from there being an object of the current class: its hooks run, and its methods can be guessed at.
    pub fn bring_to_life(&mut self) {
        let (program, class) = (self.program, self.current);
        let lineage = self.lineage(class);
        let has_foreign_base = lineage.iter().any(|class| self.read(Slot::Bases(*class)).contains(&Value::Unknown));
        let mut hidden = rustc_hash::FxHashSet::default();
        for owner in lineage {
            self.store.write(Slot::This(owner), &[Value::Instance(class)]);
            let written_elsewhere = self.read(Slot::Var(owner, EVERY)).into_iter().filter_map(Value::function);
            let has_unseen_callers =
                has_foreign_base || self.may_call_anything() && program.zone(owner) == program.zone(class);
            let members: Vec<_> = program.children(owner).iter().copied().chain(written_elsewhere).collect();
            for member in &members {
                let def = program.def(*member);
                if def.kind == DefKind::Function {
                    self.store.write(Slot::Named(&def.name), &[Value::Function(*member)]);
                }
                let kind = match program.role(*member) {
                    DefRole::Implicit if def.kind != DefKind::Class => UseKind::Implies,
                    DefRole::Plain
                        if has_unseen_callers && def.kind == DefKind::Function && is_hook(program, *member) =>
                    {
                        UseKind::Guessed
                    }
                    _ => continue,
                };
                if def.name.starts_with('<') || !hidden.contains(&*def.name) {
                    self.open_parameters(*member, &[Value::Unknown]);
                    self.link_implicitly(*member, kind);
                }
            }
            hidden.extend(members.into_iter().map(|member| &*program.def(member).name));
        }
    }

    pub fn construct(&mut self, node: &'a Node, class: DefId, args: Option<&[Argument<'a>]>, kind: UseKind) {
        let program = self.program;
        let constructors = |class: DefId| {
            program.children(class).iter().copied().filter(|id| program.role(*id) == DefRole::Constructor)
        };
        let owner = self.lineage(class).into_iter().find(|class| constructors(*class).next().is_some());
        for constructor in owner.into_iter().flat_map(constructors) {
            match args {
                Some(args) => drop(self.invoke(node, constructor, args, kind)),
                None => self.invoke_unseen(node, constructor, &[], kind),
            }
        }
        // Without a constructor of its own, a record takes its fields by name or in order.
        let is_record = owner.is_none_or(|owner| constructors(owner).all(|id| program.def(id).params.is_empty()));
        for arg in args.into_iter().flatten().filter(|_| is_record) {
            let fields = program.def(class).locals.iter().map(|name| &**name);
            let is_field = |name: &&str| {
                !program
                    .children(class)
                    .iter()
                    .any(|id| program.kind(*id) == DefKind::Function && *program.def(*id).name == **name)
            };
            for name in arg.key.into_iter().chain(fields.filter(|name| arg.key.is_none() && is_field(name))) {
                self.store.write(Slot::Var(class, name), &arg.values);
                self.store.note_write(Slot::Var(class, name), None);
            }
        }
    }
}

/// A foreign base class may call it. Node's streams name their hooks like private methods.
fn is_hook(program: &Program, method: DefId) -> bool {
    program.def(method).is_public || (program.language(method).is_web() && program.def(method).name.starts_with('_'))
}
