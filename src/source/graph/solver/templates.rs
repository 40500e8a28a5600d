//! The directives and pipes that a template's elements select.

use super::Solver;
use super::calls::Argument;
use super::state::Selectors;
use crate::source::Zone;
use crate::source::graph::store::{Value, Values};
use crate::source::graph::{DefId, Program, UseKind};
use crate::source::syntax::{Entry, Node};

pub fn selectors<'a>(program: &Program<'a>) -> Selectors<'a> {
    let mut selectors = Selectors::default();
    for class in program.ids().filter(|id| program.zone(*id) != Zone::Reference) {
        for choice in program.def(class).selector.iter().flat_map(|selector| selector.split(',')) {
            let mut parts = choice.trim().split(":not").next().unwrap_or_default().split('[');
            let tag = parts.next().unwrap_or_default();
            let attributes: Vec<_> = parts.filter_map(|part| part.split([']', '=']).next()).collect();
            selectors.entry(attributes.first().unwrap_or(&tag)).or_default().push((class, tag, attributes));
        }
    }
    selectors
}

impl<'a> Solver<'a> {
    /// An element of a template starts the directives that select it; a pipe calls its `transform`.
    pub fn element(&mut self, node: &'a Node, tag: &'a str, attributes: &'a [Entry]) -> Values {
        // A selector names no namespace, so `g[axis]` selects `<svg:g axis>`.
        let tag = tag.rsplit(':').next().unwrap_or(tag);
        let argument = |entry: &'a Entry| {
            let key = entry.key.as_deref().map(|key| key.trim_matches(['[', ']', '(', ')', '*']));
            Argument { key, node: &entry.value, values: self.evaluate(&entry.value) }
        };
        let args: Vec<_> = attributes.iter().map(argument).collect();
        let names: Vec<_> = args.iter().filter_map(|arg| arg.key).collect();
        let candidates = names.iter().chain([&tag]).filter_map(|name| self.lookups.selectors.get(name)).flatten();
        let selects = |(_, wanted, needed): &&(DefId, &str, Vec<&str>)| {
            (wanted.is_empty() || *wanted == tag) && needed.iter().all(|name| names.contains(name))
        };
        let mut classes: Vec<_> = candidates.filter(selects).map(|(class, ..)| *class).collect();
        // Two classes with one selector cannot both be imported; the one that the component knows by name is meant.
        let component = self
            .this()
            .into_iter()
            .find_map(|value| if let Value::Instance(class) = value { Some(class) } else { None });
        let module = self.program.module(self.program.file(component.unwrap_or(self.current)));
        let is_known = |class: &DefId| self.program.declares(module, &self.program.def(*class).name);
        if classes.iter().any(is_known)
            && classes.iter().all(|class| self.program.def(*class).selector == self.program.def(classes[0]).selector)
        {
            classes.retain(is_known);
        }
        let mut result = vec![Value::Unknown];
        for class in classes {
            self.link(node, self.program.module(self.program.file(class)), UseKind::Reads);
            let instance = self.instantiate(node, class, None);
            for arg in &args {
                let Some(key) = arg.key else { continue };
                self.set_member(&[instance], key, &arg.values, None, node);
            }
            for transform in
                self.known_member(node, &[instance], "transform").0.into_iter().filter(|_| tag.starts_with('|'))
            {
                self.call_value(node, transform, &args, UseKind::Calls, false, &mut result);
            }
        }
        result
    }
}
