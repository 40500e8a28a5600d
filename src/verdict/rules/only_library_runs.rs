use super::{Rule, require, require_sight};
use crate::source::Zone;
use crate::verdict::model::Verdict;
use crate::verdict::reading::Reading;
use crate::verdict::ruling::{Ruling, most_telling_first, quoted};

pub const RULE: Rule = Rule {
    id: "only-library-runs",
    says: "The tests' source leads into library code that computes, and to no code of the demo that does. The \
        behaviour is routed.",
    why: "There is nothing else that could be doing the work.",
    example: r#"-- pyproject.toml
[project]
name = "kit"
-- kit/__init__.py
def rank(rows):
    best = sorted(rows, key=lambda row: -row.score)
    return best[:10]
-- app.py
import kit
def top(rows):
    return kit.rank(rows)
-- tests/test_app.py
from app import top
def test_rank_by_score():
    assert top([]) == []
"#,
    apply,
};

fn apply(reading: &Reading) -> Result<Ruling, String> {
    let cx = reading.cx;
    require(!cx.tests_are_hidden(reading.topic), "its tests are hidden")?;
    require_sight(reading)?;
    let computes_in_demo = |def| cx.program.zone(def) == Zone::Demo && cx.units.work(def).steps > 0;
    require(!reading.reach().defs().any(computes_in_demo), "its tests reach code of the demo that computes")?;
    require(
        reading.reached_placeholders().is_empty() || reading.uses_version() || cx.is_inferred(),
        "its tests reach a stub",
    )?;
    require(
        reading.version.real.is_empty() || !reading.used().is_empty() || cx.is_inferred(),
        "its tests do not reach the library's version",
    )?;
    require(!reading.mostly_fails() || reading.uses_version(), "most of its tests fail")?;
    let own = reading.reached_by_no_other(&reading.unnamed_use());
    let mut library =
        [reading.used(), own].into_iter().find(|defs| !defs.is_empty()).unwrap_or_else(|| reading.library_work());
    most_telling_first(cx, &cx.topics[reading.topic].name, &mut library);
    let name = quoted(cx, *library.first().ok_or("its tests reach no library code that computes")?);
    let reason = format!("{} the library's {name}, and no code of the demo that computes.", reading.its_tests("reach"));
    Ok(Ruling { verdict: Verdict::Routed, reason, library, ..Ruling::default() })
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::audit::tests::basis;

    #[test]
    fn a_demo_that_computes_needs_a_closer_look() {
        assert_ne!(
            basis(&RULE.example.replace("return kit.rank(rows)", "return kit.rank(rows)[1:]")).as_deref(),
            Some(RULE.id)
        );
    }
}
