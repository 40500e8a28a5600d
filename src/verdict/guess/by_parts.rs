//! The guess where it is not known what the tests run. It weighs the behaviour's part of the demo against its part of
//! the library.

use super::ruling;
use crate::evidence::substitutes::Substitute;
use crate::evidence::work::{REAL, SLIGHT};
use crate::source::graph::DefId;
use crate::verdict::model::Verdict;
use crate::verdict::part::{Part, Parts};
use crate::verdict::reading::Reading;
use crate::verdict::ruling::Ruling;
use crate::verdict::suspects::Suspect;

/// Two pieces of code this large may each be a whole version.
const WHOLE: u32 = 3 * REAL;

pub fn guess(reading: &Reading, parts: &Parts) -> Ruling {
    let part = parts.of(reading.topic);
    let by_reach = |defs: &[DefId]| defs.iter().partition::<Vec<_>, _>(|def| reading.reach().contains(**def));
    let ((used, unused), (surely_used, surely_idle)) = (by_reach(&part.library), by_reach(&part.sure));
    let library_computes = reading.steps(&surely_used) >= SLIGHT;
    let is_unfinished = reading.mostly_fails() || reading.cx.topics[reading.topic].tests.is_empty();
    let is_hollow = !library_computes || !reading.reached_placeholders().is_empty();
    // Where nothing passes, nothing need be doing the job, so more is asked of a suspect.
    if is_unfinished && is_hollow && part.outside_steps() < if reading.passes_nothing() { 2 * REAL } else { REAL } {
        return ruling(Verdict::Missing, Vec::new(), Vec::new(), reading);
    }
    // Where the library has code of that name, a faint likeness elsewhere does not make up for it.
    let in_use = if reading.version.is_empty() { &used } else { &surely_used };
    let is_in_use = reading.steps(in_use) >= reading.steps(&surely_idle).max(1);
    let is_only_stubs = reading.version.real.is_empty() && !reading.version.placeholders.is_empty();
    let may_be_called_directly = reading.may_skip_the_demo() && !reading.survey.demo_uses_a_version && !is_only_stubs;
    let is_explained = is_in_use && library_computes || may_be_called_directly;
    let outside = match () {
        () if part.outside_steps() >= if is_explained { REAL } else { SLIGHT + 1 } => {
            reading.with_company(part.outside.iter().collect())
        }
        () if is_in_use || may_be_called_directly || is_unfinished => Vec::new(),
        () => by_elimination(reading, parts, reading.steps(&surely_idle) > 0),
    };
    if !outside.is_empty() {
        return where_the_demo_works(reading, parts, outside);
    }
    let running = if used.is_empty() { unused } else { used };
    let may_be_routed = !running.is_empty() || reading.reaches_library_work();
    ruling(if may_be_routed { Verdict::Routed } else { Verdict::Unknown }, running, outside, reading)
}

/// The tests pass and the library was not found to do it, so something else may. Any algorithm is suspect if the
/// library's code for it is idle or hollow, or the library has no other code that could be doing it.
fn by_elimination(reading: &Reading, parts: &Parts, has_idle_code: bool) -> Vec<Suspect> {
    let (cx, version) = (reading.cx, reading.version);
    let like_it = &reading.survey.suspects.resembling[reading.topic].real;
    let is_reached = |def: &DefId| reading.reach().contains(*def);
    if like_it.iter().any(is_reached) && reading.steps(like_it) >= SLIGHT
        || cx.is_inferred() && version.is_empty() && reading.reaches_library_work()
    {
        return Vec::new();
    }
    let has_nothing = version.real.is_empty() && (!version.placeholders.is_empty() || reading.unnamed_use().is_empty());
    let is_ruled_out = has_idle_code || has_nothing || !version.real.is_empty() && !reading.uses_version();
    let is_enough = |found: &Vec<Suspect>| match is_ruled_out {
        true => !found.is_empty(),
        false => {
            found.iter().filter(|it| Suspect::by_form(cx, it.def).computes()).map(|it| it.work.steps).sum::<u32>()
                >= REAL
        }
    };
    let spare =
        || Vec::from_iter(parts.spare_algorithm(cx, reading.topic).filter(|_| is_ruled_out || version.is_empty()));
    Some(reading.stand_ins()).filter(is_enough).or_else(|| Some(spare()).filter(is_enough)).unwrap_or_default()
}

fn where_the_demo_works(reading: &Reading, parts: &Parts, outside: Vec<Suspect>) -> Ruling {
    let (cx, part) = (reading.cx, parts.of(reading.topic));
    let together = parts.working_with(cx, reading.topic, &outside);
    let is_passed_by =
        |def: &DefId| !together.contains(def) && (part.sure.contains(def) || !reading.reach().contains(*def));
    let passed_by: Vec<_> = part.library.iter().copied().filter(is_passed_by).collect();
    let (shared, idle) = (reading.steps(&together), reading.steps(&passed_by));
    let builds_on_it = |suspect: &Suspect| {
        let mut uses = cx.graph.uses_of(suspect.def).iter();
        suspect.computes() && uses.any(|found| found.kind.counts() && together.contains(&found.to))
    };
    // A whole second version is not written to go unused.
    let is_second_version =
        shared >= WHOLE && 3 * part.outside_steps() >= 2 * shared && !outside.iter().any(builds_on_it);
    let has_idle_namesake =
        !reading.version.real.is_empty() && (!reading.uses_version() || reading.steps(&reading.version.real) >= SLIGHT);
    let (verdict, library) = match () {
        () if is_second_version => (Verdict::Dead, together),
        () if shared >= SLIGHT && idle <= 2 * shared => (Verdict::Split, together),
        () if shared + idle >= REAL || has_idle_namesake => (Verdict::Dead, [passed_by, together].concat()),
        () => (Verdict::Absent, Vec::new()),
    };
    ruling(verdict, library, outside, reading)
}

/// Whether a substitute is for this behaviour. One that may be only a hook must put library code out of use.
pub fn is_its_substitute(reading: &Reading, part: &Part, suspect: &Suspect, substitute: Substitute) -> bool {
    let is_in_part = part.outside.iter().any(|other| other.def == suspect.def)
        || part.library.contains(&substitute.original)
        || reading.version.has(substitute.original);
    is_in_part && (substitute.is_plain || suspect.work.steps > 0 && !reading.reach().contains(substitute.original))
}
