//! What the trials show of one behaviour: the verdict, and the table of functions that a reviewer checks it by.

use super::inquiry::{Candidate, Inquiry, Proof};
use super::observations::{Function, Observations};
use crate::evidence::AuditContext;
use crate::evidence::substitutes::How;
use crate::evidence::trials::{Facts, TestState};
use crate::evidence::versions::work_of;
use crate::evidence::work::{REAL, SLIGHT};
use crate::source::Span;
use crate::source::graph::DefId;
use crate::source::syntax::DefKind;
use crate::verdict::model::{MeasuredFunction, Measuring, Tried, Verdict};
use crate::verdict::ruling::{most_telling_first, placed, quoted, without_nested};
use crate::wording::counted;

/// So many functions are listed for each side.
const MOST_LISTED: usize = 8;
const MOST_OUTSIDE: usize = 4;

#[derive(Default)]
pub struct TrialFinding {
    /// `None` where the trials say nothing, so that reading still decides.
    pub verdict: Option<Verdict>,
    pub reason: String,
    pub evidence: String,
    pub outside: Vec<Span>,
    pub library: Vec<Span>,
    pub functions: Vec<MeasuredFunction>,
    pub lines_run: Vec<Span>,
}

impl Observations<'_, '_> {
    pub fn finding(&self, topic: usize) -> TrialFinding {
        let inquiry = Inquiry::new(self, topic);
        let displaced = inquiry.displaced(Proof::Repeated);
        let is_open = !self.is_finished && !inquiry.questions().is_empty();
        let (verdict, reason, mut library) = match self.groups[topic].is_empty() {
            true => {
                return TrialFinding { evidence: "none of its tests ran steadily".into(), ..TrialFinding::default() };
            }
            false if is_open => {
                return TrialFinding {
                    evidence: "not finished; `measure` goes on from here".into(),
                    ..TrialFinding::default()
                };
            }
            false if displaced.is_empty() => inquiry.with_nothing_displaced(),
            false => inquiry.with_displaced(&displaced),
        };
        most_telling_first(self.cx, &self.cx.topics[topic].name, &mut library);
        let shown = if displaced.is_empty() && verdict == Verdict::Unknown {
            inquiry.displaced(Proof::Noticed)
        } else {
            displaced
        };
        let outside = shown.iter().take(MOST_OUTSIDE).flat_map(|it| inquiry.spans(it));
        let (functions, lines_run) = inquiry.table(&shown, &library);
        let tried = functions.iter().flat_map(MeasuredFunction::trials);
        let (noticed, all) = (tried.clone().filter(|it| !it.failed.is_empty()).count(), tried.count());
        TrialFinding {
            verdict: Some(verdict),
            reason,
            evidence: format!("its tests noticed {noticed} of {} to the code that they run", counted(all, "change")),
            outside: without_nested(outside.collect()),
            library: without_nested(library.iter().map(|def| self.cx.program.span(*def)).collect()),
            functions,
            lines_run,
        }
    }
}

type Conclusion = (Verdict, String, Vec<DefId>);

impl Inquiry<'_, '_> {
    fn name(&self, defs: &[DefId]) -> String {
        let (cx, mut defs) = (self.seen.cx, defs.to_vec());
        most_telling_first(cx, &cx.topics[self.topic].name, &mut defs);
        defs.first().map_or("code".into(), |def| quoted(cx, *def))
    }

    fn needed(&self) -> Vec<DefId> {
        self.library.iter().filter(|it| self.is_needed(it)).map(|it| it.function.def).collect()
    }

    fn own_library(&self) -> Vec<DefId> {
        let is_function = |def: &DefId| self.seen.cx.program.kind(*def) == DefKind::Function;
        self.library.iter().map(|it| it.function.def).filter(is_function).collect()
    }

    /// Tests also notice the demo's own business on their way, such as paging a list of results. Code is part of the
    /// behaviour only if it works with the library or is written in the behaviour's words.
    fn is_part_of_it(&self, def: DefId) -> bool {
        let (cx, suspects) = (self.seen.cx, &self.seen.survey.suspects.by_topic[self.topic]);
        cx.substitutes.contains_key(&def)
            || cx.graph.uses_of(def).iter().any(|it| cx.program.in_library(it.to))
            || suspects.iter().any(|it| it.def == def && (it.is_beside || it.by_words > 0.0))
    }

    fn is_run_by_most(&self, function: &Function) -> bool {
        let runs = function.steps.iter().map(|step| self.seen.users(*step, self.topic).count()).max();
        2 * runs.unwrap_or(0) >= self.seen.groups[self.topic].len()
    }

    fn with_displaced(&self, displaced: &[&Candidate]) -> Conclusion {
        let first = displaced[0];
        let (cx, outside) = (self.seen.cx, placed(self.seen.cx, first.function.def));
        // What the library itself calls is in no rivalry with it.
        let is_called_by_library = cx.substitutes.get(&first.function.def).is_some_and(|it| it.how == How::Delegated);
        if is_called_by_library && !self.needs_library {
            return (
                Verdict::Absent,
                format!("The library only passes it on to {outside}, and its tests need that."),
                Vec::new(),
            );
        } else if self.library_does_a_part() || is_called_by_library {
            let reason = format!(
                "Its tests need the library's {}, and also check what {outside} computes.",
                self.name(&self.needed())
            );
            return match displaced.iter().any(|it| self.is_part_of_it(it.function.def)) {
                true => (Verdict::Split, reason, self.own_library()),
                false => (Verdict::Unknown, format!("{reason} That may be another job."), self.own_library()),
            };
        }
        if !displaced.iter().any(|it| self.is_part_of_it(it.function.def) || self.is_run_by_most(it.function)) {
            let reason = format!("A few of its tests check what {outside} computes. That may be another job.");
            return (Verdict::Unknown, reason, self.own_library());
        }
        let original = cx.substitutes.get(&first.function.def).map(|it| it.original);
        let is_real = |def: &DefId| cx.program.kind(*def) == DefKind::Function && cx.units.work(*def).size > 0;
        let mut version = self.version.real.clone();
        version.extend(original.filter(|def| is_real(def) && !self.version.has(*def)));
        let needed = self.needed();
        // A version that only stores or passes on what the outside code works out is none.
        version.retain(|def| !needed.contains(def) || cx.units.work(*def).steps >= SLIGHT);
        // Nor is one without a single step, such as a bare element, where the job takes calculating.
        if work_of(cx, version.iter().copied()).steps == 0 && self.weight(first, Proof::Possible) >= REAL {
            version.clear();
        }
        let twin = || {
            crate::verdict::guess::unused_twin(self.seen.survey, self.topic, first.function.def, &|def| {
                self.was_run(def)
            })
        };
        if work_of(cx, version.iter().copied()).size == 0 {
            version = twin().filter(|_| self.version.placeholders.is_empty()).into_iter().collect();
        }
        let lead = format!("Its tests check what {outside} computes");
        let unrun: Vec<_> = version.iter().copied().filter(|def| !self.was_run(*def)).collect();
        let is_unrun = 2 * work_of(cx, unrun.iter().copied()).size > work_of(cx, version.iter().copied()).size;
        match () {
            () if version.is_empty() => {
                (Verdict::Absent, format!("{lead}; the library has nothing that does this."), version)
            }
            () if is_unrun => {
                (Verdict::Dead, format!("{lead}, and never run the library's {}.", self.name(&unrun)), version)
            }
            () => (
                Verdict::Dead,
                format!("{lead}; the library's {} runs, but they do not depend on what it gives.", self.name(&version)),
                version,
            ),
        }
    }

    fn was_run(&self, def: DefId) -> bool {
        let found = self.seen.functions.binary_search_by_key(&def, |it| it.def).ok().map(|at| &self.seen.functions[at]);
        let is_run = |probe: usize| {
            self.seen.users(probe, self.topic).next().is_some() || self.seen.probe(probe).run_by.0.is_empty()
        };
        found.is_some_and(|it| it.entry.iter().chain(&it.steps).any(|probe| is_run(*probe)))
    }

    fn with_nothing_displaced(&self) -> Conclusion {
        let (seen, needed) = (self.seen, self.needed());
        let passing = seen.groups[self.topic].iter().filter(|test| seen.passes(**test)).count();
        let failing = seen.groups[self.topic].len() - passing;
        let own_steps: u32 = self.library.iter().map(|it| self.weight(it, Proof::Possible)).sum();
        let has_version = work_of(seen.cx, self.version.real.iter().copied()).steps >= SLIGHT || own_steps >= SLIGHT;
        let unknown = |reason: String| {
            (
                Verdict::Unknown,
                reason,
                crate::evidence::words::set([self.version.real.clone(), self.own_library()].concat()),
            )
        };
        let routed = |defs: &[DefId], all| {
            (
                Verdict::Routed,
                format!("Its tests need the library's {}, and check no work done outside it.", self.name(defs)),
                all,
            )
        };
        match () {
            () if failing >= passing && (!has_version || own_steps == 0 && !self.version.placeholders.is_empty()) && (!self.needs_library || !self.version.placeholders.is_empty()) => {
                let reason = format!("Unfinished: {failing} of its {} fail, and no code that they run does the work.", counted(passing + failing, "test"));
                (Verdict::Missing, reason, Vec::new())
            }
            () if passing == 0 => unknown("None of its tests passes, so no change to the code can be noticed.".into()),
            () if !self.displaced(Proof::Noticed).is_empty() => unknown("Its tests noticed changes to outside code once, and that was not confirmed.".into()),
            () if self.needs_library => routed(&needed, self.own_library()),
            () if own_steps >= SLIGHT => {
                unknown(format!("The tests do not check this: they pass with the library's {} emptied.", self.name(&self.own_library())))
            }
            () if !self.version.real.is_empty() && !seen.cx.is_inferred() && !self.version.real.iter().any(|def| needed.contains(def)) => {
                let fate = if self.version.real.iter().any(|def| self.was_run(*def)) { "pass without" } else { "never run" };
                unknown(format!("The tests do not check this: they {fate} the library's {}, and no outside code was found to do its work.", self.name(&self.version.real)))
            }
            () if !needed.is_empty() => routed(&needed, self.own_library()),
            () => match self.needed_shared() {
                Some(shared) => routed(&[shared.def], vec![shared.def]),
                None => unknown("The tests do not check this: they need none of the library's code that was tried, and no work outside it.".into()),
            },
        }
    }

    /// The whole function if it is the behaviour's, else the lines whose steps were noticed.
    fn spans(&self, candidate: &Candidate) -> Vec<Span> {
        let (program, function) = (self.seen.cx.program, candidate.function);
        let is_its_own = candidate.steps.len() == function.steps.len() && program.kind(function.def) != DefKind::Module;
        let whole = program.span(function.def);
        let is_draft = function.purpose == crate::evidence::purpose::Purpose::Draws;
        let has_inner = program
            .children(function.def)
            .iter()
            .any(|inner| whole.end_line - whole.start_line > 30 && !program.is_inline(*inner));
        let lines = self.counted(candidate, Proof::Noticed).map(|(step, _)| &self.seen.probe(step).probe);
        let lines: Vec<_> = lines.map(|probe| (probe.line, probe.end_line)).collect();
        match (lines.iter().map(|it| it.0).min(), lines.iter().map(|it| it.1).max()) {
            (Some(first), Some(last)) if !is_its_own || is_draft || has_inner => {
                vec![program.lines(function.def, first, last)]
            }
            _ => vec![whole],
        }
    }

    fn tried(&self, probe: usize) -> Option<Tried> {
        let (seen, observed) = (self.seen, self.seen.probe(probe));
        let failed: Vec<_> =
            self.failures(probe, Proof::Noticed).map(|test| seen.facts.tests[test.index()].id.clone()).collect();
        let tried = failed.len() + observed.passed.0.intersection(&seen.groups[self.topic]).count();
        let change = seen.change(probe).map_or("emptied".into(), |change| change.text.clone());
        (tried > 0).then_some(Tried { line: observed.probe.line, change, tried, failed })
    }

    fn row(&self, def: DefId, function: Option<&Function>, note: &str) -> MeasuredFunction {
        let (seen, cx) = (self.seen, self.seen.cx);
        let probes: Vec<_> = function.iter().flat_map(|it| it.entry.iter().chain(&it.steps)).copied().collect();
        let runners: std::collections::BTreeSet<_> = probes.iter().flat_map(|it| &seen.probe(*it).run_by.0).collect();
        let mut groups = seen.by_group(runners.iter().copied());
        let mut changed: Vec<_> =
            function.iter().flat_map(|it| &it.steps).filter_map(|step| self.tried(*step)).collect();
        changed.sort_by_key(|it| (it.failed.is_empty(), it.line));
        MeasuredFunction {
            span: cx.program.span(def),
            zone: cx.program.zone(def).name().into(),
            run_by: Some(groups.remove(&self.topic).unwrap_or(0)).filter(|_| function.is_none() || !runners.is_empty()),
            shared_with: groups.keys().filter_map(|group| Some(cx.topics.get(*group)?.name.clone())).collect(),
            emptied: function.and_then(|it| self.tried(it.entry?)),
            changed,
            note: note.into(),
        }
    }

    /// The displaced code, the library's, and the other outside code that computes; and the lines of them that ran.
    fn table(&self, displaced: &[&Candidate], library: &[DefId]) -> (Vec<MeasuredFunction>, Vec<Span>) {
        let seen = self.seen;
        let find =
            |def: DefId| seen.functions.binary_search_by_key(&def, |it| it.def).ok().map(|at| &seen.functions[at]);
        let mut listed: Vec<(DefId, &str)> =
            displaced.iter().take(MOST_LISTED).map(|it| (it.function.def, "does the work")).collect();
        let needed = self.needed();
        let mut library = library.to_vec();
        library.sort_by_key(|def| !needed.contains(def));
        listed.extend(
            library.iter().take(MOST_LISTED).map(|def| (*def, if needed.contains(def) { "needed" } else { "" })),
        );
        let mut others: Vec<_> = seen
            .functions
            .iter()
            .filter(|it| !it.is_library && it.steps.iter().any(|step| seen.users(*step, self.topic).next().is_some()))
            .collect();
        others.retain(|it| {
            it.purpose != crate::evidence::purpose::Purpose::HelpsTests && listed.iter().all(|(def, _)| *def != it.def)
        });
        others.sort_by_key(|it| {
            std::cmp::Reverse((
                it.steps.iter().filter(|step| seen.owner(**step) == Some(self.topic)).count(),
                it.steps.len(),
            ))
        });
        listed.extend(others.iter().take(MOST_LISTED / 2).map(|it| (it.def, it.purpose.words())));
        let probes = listed.iter().filter_map(|(def, _)| find(*def)).flat_map(|it| it.blocks.iter().chain(&it.entry));
        let ran =
            probes.filter(|probe| seen.users(**probe, self.topic).next().is_some()).map(|it| &seen.probe(*it).probe);
        let lines = ran.map(|probe| Span { end_line: probe.end_line, ..Span::line(&probe.path, probe.line) });
        (listed.iter().map(|(def, note)| self.row(*def, find(*def), note)).collect(), without_nested(lines.collect()))
    }
}

/// How the run was measured, and what that leaves out.
pub fn measuring(cx: &AuditContext, facts: &Facts) -> Measuring {
    let dropped = facts.tests.iter().filter(|test| matches!(test.state, TestState::Flaky | TestState::Disturbed));
    let is_compiled = |path: &str| crate::source::Language::of(path).is_some_and(|language| language.is_compiled());
    let limits = [
        (
            facts.probes.iter().any(|it| is_compiled(&it.probe.path)),
            "In Rust, Go and Java, functions are emptied and no operator is changed, so a part of the work done outside the library is not found.",
        ),
        (facts.uses_browser, "Expressions in a page's templates, and scripts inside HTML, are not changed."),
        (
            facts.tests.iter().all(|test| test.labels.is_empty()),
            "The runner does not say which test is running, so only the likeliest functions were tried, one in each trial.",
        ),
    ];
    let mut limits: Vec<String> = limits.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text.into()).collect();
    limits.extend(facts.left_out.iter().take(MOST_LISTED).map(|(path, why)| format!("{path} has no probes: {why}.")));
    Measuring {
        command: facts.command.clone(),
        time: facts.time.clone(),
        seconds: facts.seconds,
        trials: facts.trials,
        is_finished: facts.finished_for == Some(super::behaviours_digest(cx)),
        dropped_tests: dropped.map(|test| test.id.clone()).collect(),
        limits,
    }
}
