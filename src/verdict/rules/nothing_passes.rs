use super::{Rule, require, require_sight};
use crate::evidence::routes::Route;
use crate::evidence::work::SLIGHT;
use crate::verdict::model::Verdict;
use crate::verdict::reading::Reading;
use crate::verdict::ruling::Ruling;

pub const RULE: Rule = Rule {
    id: "nothing-passes",
    says: "It is not known what the tests run, but every one of them fails. No library code of the behaviour's name \
        computes, and a story or command of that name leads to a stub or to no work at all. The behaviour is missing.",
    why: "Nothing has to be doing a job whose tests all fail, so the rest of the library need not be ruled out. The \
        rule holds back if other code that computes seems to be about the behaviour.",
    example: r#"-- pyproject.toml
[project]
name = "kit"
-- kit/__init__.py
def halve(rows):
    return sorted(rows)[: len(rows) // 2]
-- app.py
import sys
import kit
def main():
    print(kit.halve(sys.argv[1:]))
if __name__ == "__main__":
    main()
-- results/junit.xml
<testsuite><testcase name="test_rank_by_score"><failure/></testcase></testsuite>
"#,
    apply,
};

fn apply(reading: &Reading) -> Result<Ruling, String> {
    let cx = reading.cx;
    require(cx.route_is_unknown(reading.topic), "its tests show their own way")?;
    require(reading.passes_nothing(), "some of its tests may pass")?;
    require(!cx.is_inferred() && !cx.units.library.is_empty(), "nothing says that the library should have it")?;
    require_sight(reading)?;
    reading.survey.unseen.in_library.clone().map_or(Ok(()), Err)?;
    require(reading.steps(&reading.version.real) < SLIGHT, "the library has a version that computes")?;
    let is_idle = |route: &Route| {
        reading.steps(&route.own) < SLIGHT || reading.version.placeholders.iter().any(|stub| route.all.contains(stub))
    };
    require(reading.route().is_none_or(is_idle), "code on its route computes")?;
    let reason = "Unfinished: all of its tests fail, and no code of its name computes.".into();
    Ok(Ruling { verdict: Verdict::Missing, reason, library: Vec::new(), ..reading.ruling() })
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::audit::tests::basis;

    #[test]
    fn a_version_that_fails_its_tests_is_not_missing() {
        assert_ne!(basis(&RULE.example.replace("halve", "rank")).as_deref(), Some(RULE.id));
    }
}
