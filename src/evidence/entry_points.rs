//! Where tests whose source is hidden must come in: stories, pages and programs, or else what is exported.

use rustc_hash::FxHashSet;

use super::platform::is_in_tools;
use super::words::set;
use crate::source::graph::{DefId, Program, Root};
use crate::source::syntax::{DefKind, Expr, SCRIPT};
use crate::source::{FileId, Language, Source, Zone, is_story};

pub struct EntryPoints {
    pub roots: Vec<Root>,
    /// They are a page, so the tests can reach the library only through the demo.
    pub is_page: bool,
}

/// With a contract, the hidden tests are known to call the library itself.
pub fn find(program: &Program, has_contract: bool) -> EntryPoints {
    let code = program.code;
    let demo: Vec<_> = code.in_zone(Zone::Demo).filter(|_| !has_contract).collect();
    let imported: FxHashSet<_> =
        demo.iter().flat_map(|(file, _)| code.imported_by(*file)).map(|(file, _)| file).collect();
    let unimported: Vec<_> = demo.iter().filter(|(file, _)| !imported.contains(file)).copied().collect();
    let unimported = without_side_scripts(program, &demo, unimported);
    let root = |kind: fn(DefId) -> Root, file: FileId| kind(program.module(file));
    let stories = demo.iter().filter(|(_, source)| is_story(&source.path)).map(|(file, _)| root(Root::Exports, *file));
    let pages = unimported.iter().filter(|(_, source)| starts_page(source)).map(|(file, _)| root(Root::Program, *file));
    let roots: Vec<_> = stories.chain(pages).collect();
    if !roots.is_empty() {
        return EntryPoints { roots, is_page: true };
    }
    let is_component = |source: &Source| {
        source.path.ends_with("sx")
            || matches!(source.language, Language::Vue | Language::Svelte)
            || source.syntax.defs.iter().any(|def| def.selector.is_some())
    };
    let is_page = unimported.iter().any(|(_, source)| is_component(source));
    let starts = |(file, source): &(FileId, &Source)| {
        let is_script =
            source.syntax.defs.iter().any(|def| &*def.name == SCRIPT && !def.body.is_empty() && has_main(source));
        [Some(root(Root::Program, *file)), (!is_script).then(|| root(Root::Exports, *file))]
    };
    let mut roots: Vec<_> =
        unimported.iter().filter(|(_, source)| source.language != Language::Html).flat_map(starts).flatten().collect();
    // Tests may drive the demo through the same modules that its programs do.
    let programs = unimported.iter().filter(|(_, source)| !is_page && source.syntax.exports.is_empty());
    let driven = programs.flat_map(|(file, _)| code.imported_by(*file));
    let driven = set(driven.map(|(file, _)| file).filter(|file| code.source(*file).zone == Zone::Demo).collect());
    roots.extend(driven.into_iter().map(|file| root(Root::Exports, file)));
    if roots.is_empty() {
        roots.extend(code.in_zone(Zone::Library).map(|(file, _)| root(Root::Exports, file)));
    }
    EntryPoints { roots, is_page }
}

/// A small script in a folder of tools is not what the tests run, where there is a much larger program.
fn without_side_scripts<'a>(
    program: &Program,
    demo: &[(FileId, &Source)],
    mut starts: Vec<(FileId, &'a Source)>,
) -> Vec<(FileId, &'a Source)> {
    let lines = |file: FileId| program.def(program.module(file)).end_line;
    let is_tool = |source: &Source| is_in_tools(&source.path);
    let application: u32 = demo.iter().filter(|(_, source)| !is_tool(source)).map(|(file, _)| lines(*file)).sum();
    starts.retain(|(file, source)| !is_tool(source) || 4 * lines(*file) > application);
    starts
}

/// A program with a `main` is run whole; a module with only a few lines under its guard is more likely imported.
fn has_main(source: &Source) -> bool {
    source.syntax.defs.iter().any(|def| def.kind == DefKind::Function && &*def.name == "main")
}

fn starts_page(source: &Source) -> bool {
    const BOOTSTRAPS: &[&str] =
        &["bootstrapApplication", "bootstrapModule", "createRoot", "hydrateRoot", "createApp", "document"];
    let module = &source.syntax.defs[0];
    match source.language {
        Language::Html => !source.syntax.imports.is_empty() || module.body.len() > 1,
        language => {
            let bootstraps = |node: &crate::source::syntax::Node| {
                matches!(node.expr, Expr::Name(_) | Expr::Member(..))
                    && node.last_name().is_some_and(|name| BOOTSTRAPS.contains(&name))
            };
            language.is_web() && module.any(&mut { bootstraps })
        }
    }
}
