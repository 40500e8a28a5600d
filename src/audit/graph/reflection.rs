//! Foreign calls that reach the workspace by name: reflection, injection, mocks, and running a program.

use super::calls::Argument;
use super::solver::Solver;
use super::store::{Slot, Value, Values, add};
use super::{Link, Site};
use crate::source::syntax::{Expr, Literal, Node, Op};
use crate::source::{Language, Target, Zone, paths};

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
        let functions: Vec<_> = receivers.iter().copied().filter(|value| matches!(value, Value::Function(_))).collect();
        let mut result = Vec::new();
        match (name, args) {
            ("bind", _) if !functions.is_empty() => result = functions,
            ("call" | "apply", _) if !functions.is_empty() => {
                for function in functions {
                    if let (Value::Function(def), Some(this)) = (function, args.first()) {
                        self.store.write(Slot::This(def), &this.values);
                    }
                    self.call_value(node, function, args.get(1..).unwrap_or_default(), Link::Calls, false, &mut result);
                }
                self.resolved_calls.insert(Site::of(node));
            }
            ("inject", [token, ..]) => {
                for value in &token.values {
                    add(
                        &mut result,
                        [if let Value::Class(class) = value { self.instantiate(node, *class, None) } else { *value }],
                    );
                }
                add(&mut result, self.read(Slot::Field(Site(0), token.node.last_name().unwrap_or_default())));
            }
            ("getattr", [object, key, fallback @ ..]) => {
                result = self.index(node, &object.values, key.node);
                add(&mut result, fallback.iter().flat_map(|arg| arg.values.iter().copied()));
            }
            ("globals" | "vars", []) if is_bare => {
                let module = Value::Module(Target::File(self.program.file(self.current)));
                let everything = self.members_starting(node, module, "").concat();
                self.set_field(Site::of(node), super::store::UNKEYED, &everything, None);
                result.push(Value::Object(Site::of(node)));
            }
            ("import_module" | "__import__" | "require" | "requireActual" | "importActual", [module, ..]) => {
                result = self.import_by_name(node, module.node)
            }
            ("eval" | "exec" | "Function" | "spec_from_file_location" | "entry_points", _)
                if is_bare || name.contains('_') =>
            {
                result = self.named_files(node, args).into_iter().map(Value::Module).chain([Value::Unknown]).collect();
                if result.len() == 1 {
                    self.opaque.insert(self.current, node.line);
                }
            }
            ("setattr" | "object" | "method" | "defineProperty", [object, key, value, ..]) => {
                let mut values = value.values.clone();
                add(&mut values, self.items(&value.values));
                self.set_member(
                    &object.values,
                    key.node.as_text().unwrap_or(super::store::UNKEYED),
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
                    self.call_value(node, *function, &[], Link::Calls, false, &mut made);
                }
                self.copy_members(node, &[module], &made);
            }
            ("assign", [target, sources @ ..]) => {
                result.clone_from(&target.values);
                for source in sources {
                    self.copy_members(node, &target.values, &source.values);
                    add(&mut result, source.values.iter().copied());
                }
            }
            _ if RUNS_PROGRAMS.contains(&name) && self.program.zone(self.current) == Zone::Tests => {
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

    /// Sets on `targets` each member that the literals in `sources` were written with.
    fn copy_members(&mut self, node: &'a Node, targets: &[Value], sources: &[Value]) {
        for source in sources {
            let Value::Object(site) = *source else { continue };
            for key in self.object_keys.get(&site).cloned().unwrap_or_default() {
                let values = self.read(Slot::Field(site, key));
                self.set_member(targets, key, &values, None, node);
            }
        }
    }

    /// The value of a dotted Python path: a module, then members.
    fn dotted(&mut self, node: &'a Node, path: &'a str) -> Values {
        if let Some(module) = self.resolve(self.program.file(self.current), path) {
            self.load(node, module);
            return vec![Value::Module(module)];
        }
        let Some((owner, member)) = path.rsplit_once('.') else { return vec![Value::Unknown] };
        let owners = self.dotted(node, owner);
        self.known_member(node, &owners, member).0
    }

    /// A module named at run time: the one that a literal names, or all in the folder that its fixed part names.
    fn import_by_name(&mut self, node: &'a Node, name: &'a Node) -> Values {
        let (code, from) = (self.program.code, self.program.file(self.current));
        let literal = name.as_text().or_else(|| match self.constant(name) {
            Some(Literal::Text(text)) => Some(text),
            _ => None,
        });
        let targets: Vec<_> = match (literal, &name.expr) {
            (Some(module), _) => self.resolve(from, module).into_iter().collect(),
            (None, Expr::Op(Op::Format, parts)) => {
                let fixed =
                    parts.iter().filter_map(Node::as_text).find(|text| text.ends_with(['.', '/'])).unwrap_or_default();
                let folder = fixed.split(['.', '/']).rfind(|part| !part.is_empty());
                let folder = folder.unwrap_or(paths::file_name(paths::parent(&code.source(from).path)));
                let is_inside = |path: &str| paths::file_name(paths::parent(path)) == folder;
                let files = (0..)
                    .zip(&code.sources)
                    .filter(|(_, source)| is_inside(&source.path) && source.zone != Zone::Tests);
                files.map(|(file, _)| Target::File(file)).collect()
            }
            _ => Vec::new(),
        };
        if targets.is_empty() && literal.is_none() {
            self.opaque.insert(self.current, node.line);
        }
        for target in &targets {
            self.load(node, *target);
            if let (Target::File(to), Some(_)) = (target, literal) {
                self.dynamic_imports.insert((from, *to));
            }
        }
        if targets.is_empty() { vec![Value::Unknown] } else { targets.into_iter().map(Value::Module).collect() }
    }

    /// The workspace files that a command line names, there or in a constant of the same file.
    fn named_files(&mut self, node: &'a Node, args: &[Argument<'a>]) -> Vec<Target> {
        let (program, from) = (self.program, self.program.file(self.current));
        let mut words = Vec::new();
        let mut collect = |node: &'a Node| words.extend(node.as_text().into_iter().flat_map(str::split_whitespace));
        for arg in args {
            arg.node.walk(&mut |inner| {
                collect(inner);
                let Expr::Name(name) = &inner.expr else { return };
                let constants = program.children(program.module(from)).iter().map(|id| program.def(*id));
                constants
                    .filter(|def| def.name == *name)
                    .flat_map(|def| &def.body)
                    .for_each(|value| value.walk(&mut collect));
            });
        }
        let mut files = Vec::new();
        for (position, word) in words.iter().enumerate() {
            if position > 0 && words[position - 1] == "-m" {
                let module = self.resolve(from, word);
                files.extend(module.map(|module| program.code.submodule(module, "__main__").unwrap_or(module)));
            } else if Language::of(word).is_some() {
                let end = format!("/{}", word.trim_start_matches(['.', '/']));
                let named = (0..)
                    .zip(&program.code.sources)
                    .filter(|(_, source)| source.path.ends_with(&end) || source.path == end[1..]);
                files.extend(named.map(|(file, _)| Target::File(file)));
            }
        }
        files.iter().for_each(|file| self.load(node, *file));
        files
    }
}
