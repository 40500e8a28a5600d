//! A ruling as a reviewer reads it: spans, one sentence of reason, the chain from test to line, and evidence.

use super::attribution::Share;
use super::graph::{DefId, Link};
use super::scene::Scene;
use super::stand_ins::How;
use super::suite::Test;
use super::verdict::Ruling;
use super::{Behaviour, Evidence, Grade, Span, Verdict, coverage};
use crate::source::syntax::{DefKind, Expr, Node};
use crate::wording::counted;

/// Statements this close together are shown as one span.
const MAX_GAP: u32 = 3;
const MAX_OUTSIDE_SPANS: usize = 6;

pub fn behaviour(scene: &Scene, name: &str, tests: &[&Test], starts: &[DefId], mut ruling: Ruling) -> Behaviour {
    let program = scene.program;
    let is_named = |def: DefId| {
        let words = scene.lexicon.words(name);
        scene.units.get(def).name.iter().any(|word| words.iter().any(|term| scene.lexicon.is_akin(*word, *term)))
    };
    ruling.library.retain(|def| program.kind(*def) == DefKind::Function || scene.units.work(*def).hard >= 1.0);
    // What is shown first should not rest on a guess by name, if anything else can be shown.
    let firm = scene.graph.reach_by(starts.iter().copied(), |link, _| link < Link::Guessed);
    let merit = |def: DefId| (is_named(def), firm.contains(def), (scene.units.work(def).any * 10.0) as u32);
    ruling.library.sort_by_cached_key(|def| std::cmp::Reverse(merit(*def)));
    let outside =
        without_nested(ruling.outside.iter().flat_map(|share| spans(scene, share)).take(MAX_OUTSIDE_SPANS).collect());
    let library = without_nested(ruling.library.iter().map(|def| program.span(*def)).collect());
    let reach = scene.graph.reach(starts.iter().copied());
    let target = ruling.outside.first().map(|share| share.def).or(ruling
        .library
        .iter()
        .chain(&ruling.placeholders)
        .copied()
        .find(|def| reach.contains(*def)));
    let is_guessed = target.is_some_and(|def| !firm.contains(def));
    let path = target.map(|def| if is_guessed { &reach } else { &firm }.path_to(def)).unwrap_or_default();
    let mut chain: Vec<_> = path.into_iter().map(|(def, line)| program.lines(def, line, line)).collect();
    chain.extend(outside.first().cloned().or(target.map(|def| program.span(def))));
    chain.dedup_by(|next, kept| {
        next.path == kept.path && next.start_line == kept.start_line && next.symbol == kept.symbol
    });

    let reason = reason(scene, tests, starts, &ruling, &outside);
    let mut followed = match tests.iter().filter(|test| test.def.is_some()).count() {
        0 if scene.is_page => "followed from the page's entry points, as no test calls code by name".to_owned(),
        0 => "followed from the workspace's entry points, as the tests' source is not there".to_owned(),
        count => format!("followed from the source of {}", counted(count, "test")),
    };
    if is_guessed {
        followed.push_str(", in part by a method's name alone");
    }
    let evidence =
        Evidence { grade: Grade::Static, agrees: (ruling.verdict != Verdict::Unknown).then_some(true), text: followed };
    let mut behaviour = Behaviour {
        name: name.to_owned(),
        verdict: ruling.verdict,
        static_verdict: ruling.verdict,
        reason,
        outside,
        library,
        placeholders: ruling.placeholders.iter().map(|def| program.span(*def)).collect(),
        chain,
        evidence: vec![evidence],
        tests: tests.iter().map(|test| test.id.clone()).collect(),
        passed: scene.subject.tests.map(|_| tests.iter().filter(|test| test.passed()).count()),
    };
    if let Some(measured) = scene.subject.coverage {
        coverage::weigh(measured, &mut behaviour);
    }
    behaviour
}

/// The whole function where the behaviour is all that it does, else the runs of its statements that do the work.
fn spans(scene: &Scene, share: &Share) -> Vec<Span> {
    let (program, unit) = (scene.program, scene.units.get(share.def));
    let is_all = share.work.any >= 0.9 * unit.work.any && program.kind(share.def) != DefKind::Module;
    let def = program.def(share.def);
    let has_others = unit.pieces.iter().any(|piece| piece.uses_library && piece.work.hard < 1.0)
        || program.children(share.def).iter().any(|inner| scene.units.by_def.contains_key(inner));
    if is_all && (!has_others || scene.stand_ins.contains_key(&share.def)) {
        return vec![program.lines(share.def, def.start_line, def.end_line)];
    }
    let mut runs: Vec<(u32, u32, f32)> = Vec::new();
    let pieces = share.pieces.iter().map(|index| &unit.pieces[*index]);
    for piece in pieces.filter(|piece| piece.work.any > 0.0 && !(piece.uses_library && piece.work.hard < 1.0)) {
        let weight = piece.work.hard + 0.2 * piece.work.any;
        match runs.last_mut().filter(|(_, end, _)| piece.start_line <= *end + MAX_GAP) {
            Some((_, end, sum)) => (*end, *sum) = ((*end).max(piece.end_line), *sum + weight),
            None => runs.push((piece.start_line, piece.end_line, weight)),
        }
    }
    runs.sort_by(|a, b| b.2.total_cmp(&a.2));
    let heaviest = runs.first().map_or(0.0, |run| run.2);
    let spans: Vec<_> = runs
        .into_iter()
        .filter(|run| run.2 >= 0.3 * heaviest)
        .map(|(start, end, _)| program.lines(share.def, start, end))
        .collect();
    if spans.is_empty() { vec![program.span(share.def)] } else { spans }
}

fn without_nested(spans: Vec<Span>) -> Vec<Span> {
    let mut order: Vec<_> = (0..spans.len()).collect();
    order.sort_by_key(|index| {
        (&spans[*index].path, spans[*index].start_line, std::cmp::Reverse(spans[*index].end_line))
    });
    order.dedup_by(|inner, outer| {
        spans[*inner].path == spans[*outer].path && spans[*inner].end_line <= spans[*outer].end_line
    });
    order.sort_unstable();
    order.into_iter().map(|index| spans[index].clone()).collect()
}

fn reason(scene: &Scene, tests: &[&Test], starts: &[DefId], ruling: &Ruling, outside: &[Span]) -> String {
    let program = scene.program;
    let quoted = |def: DefId| match program.qualified_name(def) {
        name if name.is_empty() || name == "default" => program.source(def).path.clone(),
        name => format!("`{name}`"),
    };
    let (subject, go, run) = match tests.len() {
        0 => ("The tests".to_owned(), "go", "run"),
        1 => ("Its test".to_owned(), "goes", "runs"),
        count => (format!("Its {count} tests"), "go", "run"),
    };
    let stand_in = ruling.outside.first().and_then(|share| scene.stand_ins.get(&share.def));
    let elsewhere = || {
        let (span, zone) = (&outside[0], program.zone(ruling.outside[0].def).name());
        span.symbol
            .as_ref()
            .map_or(format!("code in {}", span.path), |symbol| format!("`{symbol}` in the {zone} ({})", span.path))
    };
    let library = || ruling.library.first().map_or("code".to_owned(), |def| quoted(*def));
    let placeholder = ruling.placeholders.first().map(|def| {
        let calls = |statement: &Node| statement.any(&mut |node| matches!(node.expr, Expr::Call { .. }));
        let is_forwarder = program.def(*def).body.iter().any(calls) && !program.def(*def).is_stub();
        format!("the library's {} {}", quoted(*def), if is_forwarder { "only forwards" } else { "is a stub" })
    });
    match ruling.verdict {
        Verdict::Routed => {
            format!("{subject} {go} through the library's {}, and nothing outside it does this work.", library())
        }
        Verdict::Split => format!(
            "{subject} {go} through the library's {}, but {} does a real part of the work.",
            library(),
            elsewhere()
        ),
        Verdict::Dead => {
            format!("{subject} {run} {}; the library's {} {}.", elsewhere(), library(), fate(scene, starts, ruling))
        }
        Verdict::Absent => {
            let nothing = match stand_in {
                Some(found) if found.how == How::Delegated => "the library only passes it on",
                _ if scene.units.library.is_empty() => "there is no library",
                _ => "the library has nothing for it",
            };
            format!("{subject} {run} {}; {}.", elsewhere(), placeholder.as_deref().unwrap_or(nothing))
        }
        Verdict::Missing => format!(
            "Unfinished: {}, and nothing stands in for it.",
            placeholder.as_deref().unwrap_or("the library has nothing for it")
        ),
        Verdict::Unknown => {
            format!("It cannot be told: {}.", ruling.doubt.as_deref().unwrap_or("the evidence is too weak"))
        }
    }
}

/// What became of the library's version.
fn fate(scene: &Scene, starts: &[DefId], ruling: &Ruling) -> &'static str {
    let touched = scene.graph.reach_by(starts.iter().copied(), |link, _| link != Link::Mentions);
    let uses = touched
        .defs()
        .flat_map(|def| scene.graph.uses_of(def))
        .filter(|found| ruling.library.first() == Some(&found.to));
    let stands_in =
        |how| ruling.outside.iter().any(|share| scene.stand_ins.get(&share.def).is_some_and(|found| found.how == how));
    match uses.map(|found| found.link).max() {
        Some(Link::Replaced) => "is replaced before they run",
        Some(Link::Untaken) => "is called only in a branch that cannot be taken",
        Some(Link::Discarded) => "is called, but nothing uses what it gives",
        _ if stands_in(How::Overrides) => "is overridden",
        _ if stands_in(How::Injected) => "is only the default that it replaces",
        _ => "is never called on their way",
    }
}
