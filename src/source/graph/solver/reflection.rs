//! Foreign calls that reach the workspace by name: reflection, injection, mocks, and running a program.

use super::Solver;
use super::calls::Argument;
use crate::source::graph::store::{Slot, Value, Values, add};
use crate::source::graph::{NodeId, UseKind};
use crate::source::syntax::{DefKind, Expr, Node};
use crate::source::{FileId, Target, Zone, paths};

const RUNS_PROGRAMS: &[&str] = &[
    "run",
    "Popen",
    "check_output",
    "check_call",
    "call",
    "run_path",
    "run_module",
    "spawn",
    "spawnSync",
    "exec",
    "execSync",
    "execFile",
    "execFileSync",
    "fork",
    "execa",
    "env",
    "cargo_bin",
];

impl<'a> Solver<'a> {
    /// The foreign calls whose meaning matters: reflection, injection, patching, and running a program.
    pub fn call_special(
        &mut self,
        node: &'a Node,
        callee: &'a Node,
        name: &str,
        receivers: &[Value],
        args: &[Argument<'a>],
    ) -> Option<Values> {
        let is_bare = matches!(callee.expr, Expr::Name(_));
        // Only JavaScript's functions have `bind`, `call` and `apply`. Elsewhere those are some object's methods.
        let is_function =
            |value: &Value| matches!(value, Value::Function(_)) && self.program.language(self.current).is_web();
        let functions: Vec<_> = receivers.iter().copied().filter(is_function).collect();
        let mut result = Vec::new();
        match (name, args) {
            ("bind", _) if !functions.is_empty() => result = functions,
            ("call" | "apply", _) if !functions.is_empty() => {
                for function in functions {
                    if let (Value::Function(def), Some(this)) = (function, args.first()) {
                        self.store.write(Slot::This(def), &this.values);
                    }
                    self.call_value(
                        node,
                        function,
                        args.get(1..).unwrap_or_default(),
                        UseKind::Calls,
                        false,
                        &mut result,
                    );
                }
                self.notes.resolved_calls.insert(NodeId::of(node));
            }
            ("inject", [token, ..]) => {
                for value in &token.values {
                    add(
                        &mut result,
                        [if let Value::Class(class) = value { self.instantiate(node, *class, None) } else { *value }],
                    );
                }
                add(&mut result, self.read(Slot::Field(NodeId(0), token.node.last_name().unwrap_or_default())));
            }
            ("getattr", [object, key, fallback @ ..]) => {
                result = self.index(node, &object.values, key.node);
                let is_there = key.node.as_text().and_then(|name| self.offers(object.node, name)) == Some(true);
                add(&mut result, fallback.iter().filter(|_| !is_there).flat_map(|arg| arg.values.iter().copied()));
            }
            ("__subclasses__", []) => {
                let program = self.program;
                let heirs = program
                    .ids()
                    .filter(|id| program.kind(*id) == DefKind::Class && !program.def(*id).bases.is_empty());
                let heirs = heirs.filter(|id| self.read(Slot::Bases(*id)).iter().any(|base| receivers.contains(base)));
                let heirs: Vec<_> = heirs.map(Value::Class).collect();
                self.set_field(NodeId::of(node), crate::source::graph::store::UNKEYED, &heirs, None);
                result.push(Value::Object(NodeId::of(node)));
            }
            ("vars", [object]) if is_bare && matches!(object.values[..], [Value::Module(_)]) => {
                result.clone_from(&object.values)
            }
            ("update", [source]) if callee.children().next().and_then(Node::last_name) == Some("globals") => {
                self.copy_members(node, &[self.own_module()], &source.values);
            }
            ("methodcaller", [method, ..]) => {
                self.guess_without_values(node, method.node.as_text()?);
                return None;
            }
            ("globals" | "vars", []) if is_bare => {
                let everything = self.members_starting(node, self.own_module(), "").concat();
                self.set_field(NodeId::of(node), crate::source::graph::store::UNKEYED, &everything, None);
                result.push(Value::Object(NodeId::of(node)));
            }
            ("import_module" | "__import__" | "require" | "requireActual" | "importActual", [module, ..]) => {
                result = self.import_by_name(node, module.node)
            }
            ("eval" | "exec" | "Function" | "spec_from_file_location" | "entry_points", _)
                if (is_bare || name.contains('_')) && !self.program.language(self.current).is_compiled() =>
            {
                result = self.import_named_files(node, args);
                if result.is_empty() {
                    self.notes.opaque.insert(self.current, node.line);
                }
                result.push(Value::Unknown);
                if name == "exec" {
                    self.copy_members(node, &[self.own_module()], &result);
                }
            }
            ("run_path", _) if self.program.zone(self.current) != Zone::Tests => {
                let modules = self.import_named_files(node, args);
                result.push(Value::Object(NodeId::of(node)));
                self.copy_members(node, &result, &modules);
            }
            ("setattr" | "object" | "method" | "defineProperty", [object, key, value, ..]) => {
                let mut values = value.values.clone();
                add(&mut values, self.items(&value.values));
                self.set_member(
                    &object.values,
                    key.node.as_text().unwrap_or(crate::source::graph::store::UNKEYED),
                    &values,
                    Some(value.node),
                    node,
                );
            }
            ("setattr" | "patch", [path, value, ..]) if path.node.as_text().is_some_and(|path| path.contains('.')) => {
                let (owner, member) = path.node.as_text()?.rsplit_once('.')?;
                let owners = self.dotted(node, owner);
                self.set_member(&owners, member, &value.values, Some(value.node), node);
            }
            ("mockImplementation" | "callsFake" | "callFake", [fake]) => {
                let spy = std::iter::successors(Some(callee), |node| node.children().next())
                    .find(|node| node.last_name() == Some("spyOn") && matches!(node.expr, Expr::Call { .. }))?;
                let [_, object, key] = spy.children().collect::<Vec<_>>().try_into().ok()?;
                let owners = self.look_at(object);
                self.set_member(&owners, key.as_text()?, &fake.values, None, node);
            }
            ("mock" | "doMock" | "unstable_mockModule" | "module", [path, factory]) => {
                let module = Value::Module(self.resolve(self.program.file(self.current), path.node.as_text()?)?);
                let mut made = self.items(&factory.values);
                for function in factory.values.iter().filter(|value| matches!(value, Value::Function(_))) {
                    self.call_value(node, *function, &[], UseKind::Calls, false, &mut made);
                }
                self.copy_members(node, &[module], &made);
            }
            ("mock", [path]) => {
                let (code, path) = (self.program.code, path.node.as_text()?);
                let module = self.resolve(self.program.file(self.current), path)?;
                let is_mock = |file: &str| {
                    paths::file_name(paths::parent(file)) == "__mocks__" && paths::stem(file) == paths::stem(path)
                };
                let mock = Target::File(FileId::new(code.sources.iter().position(|source| is_mock(&source.path))?));
                [module, mock].into_iter().for_each(|file| self.load(node, file));
                self.copy_members(node, &[Value::Module(module)], &[Value::Module(mock)]);
            }
            ("assign", [target, sources @ ..]) => {
                result.clone_from(&target.values);
                // Its data may be overwritten too, so none of it is constant.
                self.notes.escaped_objects.extend(
                    target
                        .values
                        .iter()
                        .filter_map(|value| if let Value::Object(site) = value { Some(*site) } else { None }),
                );
                for source in sources {
                    self.copy_members(node, &target.values, &source.values);
                    add(&mut result, source.values.iter().copied());
                }
            }
            _ if name == "Worker"
                || (RUNS_PROGRAMS.contains(&name) && self.program.zone(self.current) == Zone::Tests) =>
            {
                let programs =
                    self.named_files(node, args).into_iter().flat_map(|target| self.program.code.files_of(target));
                programs
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|file| self.start_program(self.program.module(file), Some(node)));
                return None;
            }
            _ => return None,
        }
        Some(result)
    }

    /// Sets on `targets` each member that the objects and modules in `sources` were written with.
    pub fn copy_members(&mut self, node: &'a Node, targets: &[Value], sources: &[Value]) {
        for source in sources {
            let keys = match *source {
                Value::Object(site) => self.notes.object_keys.get(&site).cloned().unwrap_or_default(),
                Value::Module(_) => self.member_names(*source),
                _ => continue,
            };
            for key in keys {
                let values = self.entry_or_member(node, *source, key);
                self.set_member(targets, key, &values, None, node);
            }
        }
    }
}
