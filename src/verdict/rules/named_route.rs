use super::{Rule, require, require_no_doubt, require_sight};
use crate::evidence::purpose::Purpose;
use crate::evidence::work::{REAL, SLIGHT};
use crate::source::graph::DefId;
use crate::verdict::model::Verdict;
use crate::verdict::reading::Reading;
use crate::verdict::ruling::{Ruling, most_telling_first, placed, quoted};
use crate::verdict::suspects::Suspect;

pub const RULE: Rule = Rule {
    id: "named-route",
    says: "It is not known what the tests run, but the demo has a story or a command with the behaviour's name. That \
        leads to library code that computes and that is not another behaviour's, and to no algorithm of the demo's own. \
        The behaviour is routed.",
    why: "Tests of `rank` are taken to use the command `rank`, so the demo's other features do not count against it. \
        This is an assumption about names: it may clear a behaviour, and no rule accuses by it.",
    example: r#"-- pyproject.toml
[project]
name = "kit"
-- kit/__init__.py
def arrange(rows):
    best = sorted(rows, key=lambda row: -row.score)
    return best[:10]
-- app.py
import sys
import kit
def rank(rows):
    return kit.arrange(rows)
def about(rows):
    return "kit"
def main():
    print({"rank": rank, "about": about}[sys.argv[1]](sys.argv[2:]))
if __name__ == "__main__":
    main()
"#,
    apply,
};

fn apply(reading: &Reading) -> Result<Ruling, String> {
    let cx = reading.cx;
    let route = reading.route().ok_or("its tests show their own way, or nothing in the demo bears its name")?;
    require_sight(reading)?;
    require_no_doubt(reading)?;
    require_only_wiring(reading)?;
    let is_its = |def: &DefId| reading.version.has(*def) || !reading.survey.versions.taken.contains(def);
    let mut library: Vec<_> =
        route.all.iter().copied().filter(|def| reading.is_library_work(*def)).filter(is_its).collect();
    require(
        reading.steps(&library) >= SLIGHT,
        "its route leads to no library code that computes and is not another's",
    )?;
    // Of all that the route leads to, show what seems to be about the behaviour.
    let is_in_part = |def: &DefId| reading.part().is_some_and(|part| part.library.contains(def));
    if library.iter().any(is_in_part) {
        library.retain(is_in_part);
    }
    most_telling_first(cx, &cx.topics[reading.topic].name, &mut library);
    let (tests, start, name) = (reading.its_tests("run"), placed(cx, route.start), quoted(cx, library[0]));
    let reason = format!("{tests} {start}, which leaves the work to the library's {name}.");
    Ok(Ruling { verdict: Verdict::Routed, reason, library, ..Ruling::default() })
}

/// The demo's code that is on its route alone holds no whole algorithm, even one for text, nor twice that in pieces.
pub(super) fn require_only_wiring(reading: &Reading) -> Result<(), String> {
    let (cx, Some(route)) = (reading.cx, reading.route()) else { return Ok(()) };
    let in_demo = route.own.iter().filter(|def| !cx.program.in_library(**def));
    let own: Vec<_> = in_demo.map(|def| Suspect::by_form(cx, *def)).collect();
    let in_pieces = own.iter().filter(|it| it.computes()).map(|it| it.work.steps).sum::<u32>() >= 2 * REAL;
    let is_work = |it: &&Suspect| match it.purpose {
        Purpose::LaysOutText | Purpose::ReadsInput => it.work.steps >= REAL,
        _ => it.computes() && (it.work.steps >= REAL || in_pieces),
    };
    match own.iter().filter(is_work).max_by_key(|it| it.work.steps) {
        Some(work) => Err(format!("{} is on its route, and computes", quoted(cx, work.def))),
        None => Ok(()),
    }
}
