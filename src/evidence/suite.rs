//! The tests that count: those in the run's reports, each tied to its source where the workspace has it, or
//! without a report those in the workspace.

use rustc_hash::{FxHashMap, FxHashSet};

use super::platform::is_in_tools;
use crate::input::MANIFESTS;
use crate::results::{TestCase, TestOutcome};
use crate::source::graph::{DefId, Graph, Program, Root};
use crate::source::syntax::{DefKind, DefRole};
use crate::source::{Codebase, Language, Source, Zone, is_hidden_test, paths};

/// So many tests of its own are enough to judge a library by.
const A_SUITE: usize = 50;
const BROWSER_DRIVERS: &[&str] = &["playwright", "cypress", "selenium", "puppeteer", "webdriver"];

pub struct Test {
    pub id: String,
    pub title: String,
    /// The classes or `describe` blocks around it, outermost first.
    pub groups: Vec<String>,
    /// Its file's name, without folder or ending.
    pub file: String,
    pub outcome: Option<TestOutcome>,
    /// `None` when its source is hidden, or it drives a page and so calls no code by name.
    pub def: Option<DefId>,
}

impl Test {
    pub fn passed(&self) -> bool {
        self.outcome == Some(TestOutcome::Passed)
    }
}

pub fn collect(program: &Program, reported: Option<&[TestCase]>) -> Vec<Test> {
    let mut written: Vec<_> =
        program.ids().filter(|id| program.role(*id) == DefRole::Test).map(|id| from_source(program, id)).collect();
    // Of two tests with one name, the hidden one is the one that was reported.
    written.sort_by_key(|test| !is_hidden_test(&test.id));
    if let Some(cases) = reported.filter(|cases| !cases.is_empty()) {
        let index = Index::new(&written);
        return cases.iter().map(|case| from_report(case, index.find(case))).collect();
    }
    if written.first().is_some_and(|test| is_hidden_test(&test.id)) {
        written.retain(|test| is_hidden_test(&test.id));
        return written;
    }
    // A library with tests of its own is judged by those, not by the tests of its examples, programs, tools or manual.
    let has_tests = |source: &Source| source.syntax.defs.iter().any(|def| def.role == DefRole::Test);
    let tools = names_of_tools(program.code);
    let is_file_aside = |source: &&Source| {
        is_in_program(source)
            || has_tests(source) && runs_the_manual(program, source)
            || is_about_a_tool(&tools, source)
    };
    let files_aside: FxHashSet<_> = program.code.sources.iter().filter(is_file_aside).map(|it| &*it.path).collect();
    let is_aside = |test: &Test| {
        let path = test.id.split("::").next().unwrap_or_default();
        test.def.is_none()
            || files_aside.contains(path)
            || paths::folders(path).any(crate::source::is_demo_folder)
            || is_in_fixture_project(program, path)
    };
    let own = written.iter().filter(|test| !is_aside(test)).count();
    if own * 2 > written.len() || own >= A_SUITE {
        written.retain(|test| !is_aside(test));
    }
    written
}

/// A hidden test may find the workspace by a path or an address that only its harness knows. Its source then says
/// nothing of what it runs.
pub fn forget_lost_sources(program: &Program, suite: &mut [Test]) {
    let hidden = suite.iter().filter_map(|test| test.def).filter(|def| program.is_hidden(*def));
    let roots: Vec<_> = hidden.map(Root::Test).collect();
    if roots.is_empty() {
        return;
    }
    let is_work = |def: &DefId| program.zone(*def) != Zone::Tests && program.kind(*def) == DefKind::Function;
    let leading_in = Graph::build(program, &roots).dependents(program.ids().filter(is_work));
    for test in suite {
        test.def.take_if(|def| program.is_hidden(*def) && !leading_in.contains(def));
    }
}

/// Rust and Go keep a program's tests inside the program.
fn is_in_program(source: &Source) -> bool {
    source.zone == Zone::Demo || (source.language == Language::Go && source.syntax.package.as_deref() == Some("main"))
}

/// The names, without ending, that only files in a folder of tools have.
fn names_of_tools(code: &Codebase) -> FxHashSet<&str> {
    let is_tool = |source: &&Source| source.zone == Zone::Demo && is_in_tools(&source.path);
    let (tools, others): (Vec<_>, Vec<_>) = code.sources.iter().filter(|it| it.zone != Zone::Tests).partition(is_tool);
    let [tools, others] =
        [tools, others].map(|files| files.into_iter().map(|it| paths::stem(&it.path)).collect::<FxHashSet<_>>());
    &tools - &others
}

/// `test_release.py` is about `scripts/release.py`, where no other file has that name.
fn is_about_a_tool(tools: &FxHashSet<&str>, source: &Source) -> bool {
    let subject = paths::stem(&source.path).trim_start_matches("test_").trim_end_matches("_test");
    source.zone == Zone::Tests && tools.contains(subject)
}

/// It cuts the code samples out of Markdown and runs them, so its source does not show what it runs.
fn runs_the_manual(program: &Program, source: &Source) -> bool {
    const RUNS_TEXT: &[&str] = &["exec(", "eval(", "subprocess", "child_process", "new Function("];
    program.code.files.text(&source.path).is_some_and(|text| {
        let finds_samples = ["```", "fence", "snippet"].iter().any(|mark| text.contains(mark));
        finds_samples && text.contains(".md") && RUNS_TEXT.iter().any(|mark| text.contains(mark))
    })
}

/// A whole project kept among the tests is their data, and so are its own tests.
fn is_in_fixture_project(program: &Program, path: &str) -> bool {
    let mut inner = paths::ancestors(path).filter(|folder| crate::source::is_test_path(folder));
    inner.any(|folder| MANIFESTS.iter().any(|name| program.code.files.contains(&paths::join(folder, name))))
}

fn from_source(program: &Program, id: DefId) -> Test {
    let source = program.source(id);
    let is_group = |scope: &DefId| program.role(*scope) == DefRole::Suite || program.kind(*scope) == DefKind::Class;
    let mut groups: Vec<_> =
        program.scopes(id).filter(is_group).map(|scope| program.def(scope).name.to_string()).collect();
    groups.reverse();
    let title = program.def(id).name.to_string();
    let drives_page = source.path.contains(".cy.")
        || source
            .syntax
            .imports
            .iter()
            .any(|import| BROWSER_DRIVERS.iter().any(|driver| import.module.contains(driver)))
        || program.def(id).any(&mut |node| node.last_name() == Some("goto"));
    let file = match paths::stem(&source.path) {
        "index" | "mod" | "__init__" => paths::file_name(paths::parent(&source.path)),
        stem => stem,
    };
    let parts: Vec<_> = [&source.path].into_iter().chain(&groups).chain([&title]).map(String::as_str).collect();
    Test {
        id: parts.join("::"),
        title,
        groups,
        file: file.to_owned(),
        outcome: None,
        def: (!drives_page).then_some(id),
    }
}

fn from_report(case: &TestCase, source: Option<&Test>) -> Test {
    let (id, outcome) = (case.id.clone(), Some(case.outcome));
    if let Some(test) = source {
        return Test {
            id,
            outcome,
            title: test.title.clone(),
            groups: test.groups.clone(),
            file: test.file.clone(),
            def: test.def,
        };
    }
    let (mut file, mut groups) = (String::new(), Vec::new());
    let mut levels = levels(&case.suite).chain(levels(&case.name)).collect::<Vec<_>>();
    let title = levels.pop().unwrap_or_default().to_owned();
    for level in levels {
        if Language::of(level).is_some() {
            file = paths::stem(level).to_owned();
        } else if level.contains('.') && !level.contains(' ') {
            // A dotted class name: modules, then classes.
            let (classes, modules): (Vec<_>, Vec<_>) =
                level.split('.').partition(|part| part.starts_with(char::is_uppercase));
            file = modules.last().map_or(file, |module| (*module).to_owned());
            groups.extend(classes.into_iter().map(str::to_owned));
        } else {
            groups.push(level.to_owned());
        }
    }
    Test { id, title, groups, file, outcome, def: None }
}

fn levels(name: &str) -> impl Iterator<Item = &str> {
    name.split(" > ")
        .flat_map(|part| part.split(" › "))
        .flat_map(|part| part.split("::"))
        .filter(|part| !part.is_empty())
}

pub(super) fn plain(title: &str) -> String {
    title.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

struct Index<'t> {
    by_title: FxHashMap<String, Vec<&'t Test>>,
    /// Tests whose title has holes that the runner fills in, by the longest fixed part.
    templated: Vec<(String, &'t Test)>,
}

impl<'t> Index<'t> {
    fn new(tests: &'t [Test]) -> Self {
        let mut index = Self { by_title: FxHashMap::default(), templated: Vec::new() };
        for test in tests {
            for skipped in 0..=test.groups.len() {
                index.by_title.entry(plain(&(test.groups[skipped..].concat() + &test.title))).or_default().push(test);
            }
            if test.title.contains(['%', '$']) {
                let mut parts = test.title.split(['%', '$']);
                let first = parts.next().into_iter();
                let rest = parts
                    .filter_map(|part| part.split_once(if part.starts_with('{') { '}' } else { ' ' }))
                    .map(|(_, rest)| rest);
                index.templated.extend(
                    first
                        .chain(rest)
                        .map(plain)
                        .max_by_key(String::len)
                        .filter(|part| part.len() > 3)
                        .map(|part| (part, test)),
                );
            }
        }
        index
    }

    fn find(&self, case: &TestCase) -> Option<&'t Test> {
        let name = &*case.name;
        let bare = name.split(['[', '(', '/']).next().unwrap_or(name);
        let spellings =
            [name, levels(name).last().unwrap_or(name), bare, bare.rsplit(['.', ':']).next().unwrap_or(bare)];
        let id = plain(&format!("{}{}", case.suite, case.id));
        let filled = || self.templated.iter().filter(|(part, _)| id.contains(part)).map(|(_, test)| *test).collect();
        let candidates =
            spellings.iter().find_map(|spelling| self.by_title.get(&plain(spelling)).cloned()).unwrap_or_else(filled);
        let fit =
            |test: &&Test| test.groups.iter().chain([&test.file]).filter(|part| id.contains(&plain(part))).count();
        candidates.into_iter().rev().max_by_key(fit)
    }
}
