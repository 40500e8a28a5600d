//! A name that is bound again before anything reads it never held the first value, as far as anyone can tell.

use rustc_hash::FxHashSet;

use crate::source::syntax::{Assignment, Def, DefKind, Expr, Node, Syntax, Text};

/// Where the bindings go that nothing can see.
const SHADOWED: &str = "<shadowed>";

pub fn hide_shadowed_bindings(syntax: &mut Syntax) {
    for index in 0..syntax.defs.len() {
        let def = &mut syntax.defs[index];
        if def.kind == DefKind::Variable || def.body.len() < 2 {
            continue;
        }
        let (mut body, is_function) = (std::mem::take(&mut def.body), def.kind == DefKind::Function);
        let mut pass = Pass { defs: &mut syntax.defs, scope: index, is_function, rebound: FxHashSet::default() };
        pass.backwards(&mut body);
        syntax.defs[index].body = body;
    }
}

struct Pass<'d> {
    defs: &'d mut [Def],
    scope: usize,
    is_function: bool,
    /// The names that a later statement binds for sure, with no read in between.
    rebound: FxHashSet<Text>,
}

impl Pass<'_> {
    fn backwards(&mut self, statements: &mut [Node]) {
        for statement in statements.iter_mut().rev() {
            match &mut statement.expr {
                Expr::Block(inner) => self.backwards(inner),
                Expr::Def(index) if self.defs[*index as usize].kind == DefKind::Variable => {
                    let mut body = std::mem::take(&mut self.defs[*index as usize].body);
                    self.backwards(&mut body);
                    self.defs[*index as usize].body = body;
                }
                Expr::Assign(Assignment::Plain | Assignment::Alias, parts) => {
                    if let Expr::Name(name) = &mut parts[0].expr
                        && self.defs[self.scope].local(name).is_ok()
                        && !self.rebound.insert(name.clone())
                    {
                        *name = SHADOWED.into();
                        let scope = &mut self.defs[self.scope];
                        if let Err(place) = scope.local(name) {
                            scope.locals.insert(place, SHADOWED.into());
                        }
                    }
                    parts[0].children().chain([&parts[1]]).for_each(|part| self.note_reads(part));
                }
                _ => self.note_reads(statement),
            }
        }
    }

    fn note_reads(&mut self, node: &Node) {
        if self.rebound.is_empty() {
            return;
        }
        node.walk(&mut |inner| match &inner.expr {
            Expr::Name(name) => _ = self.rebound.remove(name),
            // A closure may read anything, and after an exit the later binding may not happen.
            Expr::Def(_) | Expr::Return(_) | Expr::Jump if self.is_function => self.rebound.clear(),
            Expr::Def(index) => {
                let def = &self.defs[*index as usize];
                let runs_now = def.body.iter().filter(|_| def.kind == DefKind::Variable);
                for part in def.decorators.iter().chain(&def.bases).chain(runs_now) {
                    part.walk(&mut |read| _ = read.last_name().map(|name| self.rebound.remove(name)));
                }
            }
            _ => {}
        });
    }
}
