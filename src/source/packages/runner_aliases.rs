//! Import names that a bundler's or a test runner's config points elsewhere: `alias` and `moduleNameMapper`.

use super::Alias;
use crate::source::syntax::{Entry, Expr, Node};
use crate::source::{Codebase, paths};

pub fn runner_aliases(code: &Codebase) -> Vec<Alias> {
    let mut aliases = Vec::new();
    for source in code.sources.iter().filter(|source| source.language.is_web() && source.path.contains(".config.")) {
        let mut visit = |node: &Node| {
            let Expr::Collection(options) = &node.expr else { return };
            for option in
                options.iter().filter(|option| matches!(option.key.as_deref(), Some("alias" | "moduleNameMapper")))
            {
                let Expr::Collection(entries) = &option.value.expr else { continue };
                aliases.extend(
                    entries.iter().filter_map(pair).flat_map(|pair| spelled_out(paths::parent(&source.path), pair)),
                );
            }
        };
        source.syntax.defs.iter().flat_map(|def| &def.body).for_each(|statement| statement.walk(&mut visit));
    }
    aliases
}

/// `name: path`, or `{ find: name, replacement: path }`. A path may be put together from several literals.
fn pair(entry: &Entry) -> Option<(&str, String)> {
    let (name, path) = match (&entry.key, &entry.value.expr) {
        (Some(name), _) => (&**name, &entry.value),
        (None, Expr::Collection(fields)) => {
            let field = |key| fields.iter().find(|field| field.key.as_deref() == Some(key)).map(|field| &field.value);
            (field("find")?.as_text()?, field("replacement")?)
        }
        _ => return None,
    };
    let mut parts = Vec::new();
    path.walk(&mut |node| parts.extend(node.as_text()));
    (!parts.is_empty()).then(|| (name, parts.join("/")))
}

/// An anchored name is a regular expression; a plain one also stands for the paths below it.
fn spelled_out(scope: &str, (name, path): (&str, String)) -> Vec<Alias> {
    let target = paths::join(scope, path.trim_start_matches("<rootDir>").trim_start_matches('/')).replace("$1", "*");
    let alias = |pattern, target| Alias { scope: scope.into(), pattern, target };
    match name.strip_prefix('^') {
        Some(pattern) => vec![alias(pattern.trim_end_matches('$').replace("(.*)", "*").replace("(.+)", "*"), target)],
        None => vec![alias(format!("{name}/*"), format!("{target}/*")), alias(name.into(), target)],
    }
}
