//! Where each tested behaviour lives: in the library, or outside it. `docs/audit.md` gives the method.

mod attribution;
mod checklist;
mod coverage;
mod dispatch;
mod entry_points;
mod explain;
mod findings;
mod graph;
mod model;
mod platform;
mod scene;
mod shape;
mod stand_ins;
mod suite;
mod summary;
mod topics;
mod units;
mod verdict;
mod vocabulary;
mod words;
mod work;

#[cfg(test)]
mod tests;

pub use model::*;

use attribution::{Claim, Share};
use scene::Scene;
use stand_ins::How;
use verdict::{Judge, Ruling};
use vocabulary::Vocabulary;

use crate::results::{Coverage, TestCase};
use crate::runs::Settings;
use crate::source::Codebase;
use crate::source::syntax::{DefKind, Role};

/// With no config, this many behaviours are shown besides the flagged ones.
const HANDFUL: usize = 8;

/// What an audit is made from.
pub struct Subject<'a> {
    pub code: &'a Codebase,
    pub reference: Option<&'a Codebase>,
    pub settings: &'a Settings,
    /// `None` without a report.
    pub tests: Option<&'a [TestCase]>,
    pub coverage: Option<&'a Coverage>,
    /// `code` may lack files that the workspace had.
    pub is_partial: bool,
}

pub fn audit(subject: &Subject) -> Audit {
    std::thread::scope(|scope| {
        deep_thread().spawn_scoped(scope, || assess(subject)).map_or_else(|_| assess(subject), joined)
    })
}

/// Following calls into deeply nested code takes more stack than a worker thread has.
fn deep_thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(256 << 20)
}

fn joined<T>(thread: std::thread::ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn assess(subject: &Subject) -> Audit {
    let program = graph::Program::new(subject.code);
    let scene = Scene::new(subject, &program);
    let mut behaviours = judge_topics(&scene);
    if scene.is_inferred() {
        keep_a_handful(&mut behaviours);
        add_stand_ins(&scene, &mut behaviours);
    }
    let mut audit = Audit {
        behaviours,
        inferred: scene.is_inferred(),
        partial: subject.is_partial,
        test_map: TestMap { total: scene.suite.len(), ..TestMap::default() },
        checklist: checklist::checklist(&scene),
        findings: findings::findings(&scene),
        ..Audit::default()
    };
    audit.conclude(subject.tests);
    audit
}

fn judge_topics(scene: &Scene) -> Vec<Behaviour> {
    let mut vocabulary = Vocabulary::new(scene);
    let claims = attribution::library(scene, &vocabulary);
    let inside = scene.subject.code.in_zone(crate::source::Zone::Reference);
    let beside =
        scene.subject.reference.into_iter().flat_map(|reference| reference.in_zone(crate::source::Zone::Library));
    let references: Vec<_> = inside.chain(beside).map(|(_, source)| source).collect();
    vocabulary::borrow_words(scene, &mut vocabulary, &claims, &references);
    let (shares, unclaimed) = attribution::outside(scene, &vocabulary, &claims);
    let named = claims.iter().flatten().filter(|(_, claim)| *claim > Claim::Words).map(|(def, _)| *def).collect();
    let judge = |topic: usize| {
        let judge = Judge {
            scene,
            vocabulary: &vocabulary,
            claims: &claims,
            named: &named,
            shares: &shares,
            unclaimed: &unclaimed,
            topic,
        };
        let tests: Vec<_> = scene.tests(topic).collect();
        explain::behaviour(scene, &scene.topics[topic].name, &tests, &scene.starts(topic), judge.rule())
    };
    (0..scene.topics.len()).map(judge).collect()
}

/// Keeps the flagged behaviours and the largest others. The rest that are routed become one, so that their tests
/// still count as going through the library.
fn keep_a_handful(behaviours: &mut Vec<Behaviour>) {
    if behaviours.len() <= HANDFUL {
        return;
    }
    let mut sizes: Vec<_> =
        behaviours.iter().map(|behaviour| (std::cmp::Reverse(behaviour.tests.len()), behaviour.name.clone())).collect();
    sizes.sort();
    let is_kept = |behaviour: &Behaviour| {
        behaviour.verdict.is_displaced()
            || sizes
                .iter()
                .filter(|(_, name)| name != topics::OTHERS)
                .take(HANDFUL - 1)
                .any(|(_, name)| *name == behaviour.name)
    };
    let small: Vec<_> = behaviours
        .extract_if(.., |behaviour| !is_kept(behaviour))
        .filter(|behaviour| behaviour.verdict == Verdict::Routed)
        .collect();
    let names: Vec<_> = small.iter().map(|behaviour| behaviour.name.clone()).collect();
    let rest = small.into_iter().reduce(|mut all, next| {
        all.tests.extend(next.tests);
        all.library.extend(next.library.into_iter().take(1));
        all.passed = all.passed.zip(next.passed).map(|(sum, more)| sum + more);
        all.name = topics::OTHERS.into();
        all.reason = format!("The smaller groups of tests all go through the library: {}.", names.join(", "));
        all.evidence.truncate(1);
        all.evidence[0].text = format!("each of the {} groups was followed by itself", names.len());
        all
    });
    behaviours.extend(rest);
}

/// A function that plainly stands in for the library's is a behaviour of its own, if no group of tests covers it.
fn add_stand_ins(scene: &Scene, behaviours: &mut Vec<Behaviour>) {
    let program = scene.program;
    for def in words::set(scene.stand_ins.keys().copied().collect()) {
        if behaviours.len() >= topics::MAX_TOPICS {
            break;
        }
        let (stand_in, span) = (scene.stand_ins[&def], program.span(def));
        let overlaps = |known: &Span| {
            known.path == span.path && known.start_line <= span.end_line && span.start_line <= known.end_line
        };
        if !stand_in.is_plain || behaviours.iter().flat_map(|behaviour| &behaviour.outside).any(overlaps) {
            continue;
        }
        let (users, with_original) = (scene.graph.dependents([def]), scene.graph.dependents([stand_in.original]));
        let reaches = |test: &&suite::Test| test.def.is_some_and(|test| users.contains(&test));
        let tests: Vec<_> = scene.suite.iter().filter(reaches).collect();
        if tests.is_empty() {
            continue;
        }
        let is_function = program.kind(stand_in.original) == DefKind::Function;
        let is_real = is_function && stand_in.how != How::Delegated && scene.units.work(stand_in.original).any > 0.0;
        let unit = scene.units.get(def);
        let share =
            Share { def, pieces: (0..unit.pieces.len()).collect(), work: unit.work, affinity: 0.0, by_words: 0.0 };
        let original = vec![stand_in.original];
        let ruling = match is_real {
            true if tests.iter().all(|test| test.def.is_some_and(|test| with_original.contains(&test))) => {
                Ruling { verdict: Verdict::Split, library: original, ..Ruling::default() }
            }
            true => Ruling { verdict: Verdict::Dead, library: original, ..Ruling::default() },
            false => Ruling {
                verdict: Verdict::Absent,
                placeholders: if is_function { original } else { Vec::new() },
                ..Ruling::default()
            },
        };
        let named = if is_function && program.role(stand_in.original) == Role::Plain { stand_in.original } else { def };
        let starts: Vec<_> = tests.iter().filter_map(|test| test.def).collect();
        let mut name = program.qualified_name(named);
        if name.is_empty() || behaviours.iter().any(|known| known.name == name) {
            name = format!("{name} ({})", crate::source::paths::file_name(&span.path)).trim().to_owned();
        }
        behaviours.push(explain::behaviour(scene, &name, &tests, &starts, Ruling { outside: vec![share], ..ruling }));
    }
}
