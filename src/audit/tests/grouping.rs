//! Which tests are looked at, and how they fall into behaviours when config names none.

use super::*;

fn library(functions: &[&str]) -> String {
    let function = |name: &&str| format!("def {name}(rows):\n    return sorted(rows)[1:]\n");
    format!("-- kit/__init__.py\n{}", functions.iter().map(function).collect::<String>())
}

/// Each behaviour's name, and how many tests it has.
fn groups(audit: &Audit) -> Vec<(&str, usize)> {
    audit.behaviours.iter().map(|behaviour| (behaviour.name.as_str(), behaviour.tests.len())).collect()
}

#[test]
fn beyond_a_handful_the_routed_groups_become_one_and_keep_their_tests() {
    let names = ["clamp", "dedupe", "flatten", "invert", "merge", "rank", "rotate", "shuffle", "slug", "wrap"];
    let file =
        |name| format!("-- tests/test_{name}.py\nimport kit\ndef test_{name}():\n    assert kit.{name}([]) == []\n");
    let audit =
        Case::default().check(&[Verdict::Routed; HANDFUL], &[PYTHON, &library(&names), &names.map(file).concat()]);
    assert_eq!((groups(&audit).last(), audit.test_map.unmapped), (Some(&("others", 3)), 0));
}

#[test]
fn in_a_large_suite_a_file_named_for_library_code_is_not_split_by_its_classes() {
    let names = ["rank", "slug", "wrap"];
    let file = |name| {
        let test = |number| format!("    def test_case_{number}(self):\n        assert kit.{name}([]) == []\n");
        let tests: String = (0..5).map(test).collect();
        format!("-- tests/test_{name}.py\nimport kit\nclass TestAscii:\n{tests}class TestUnicode:\n{tests}")
    };
    let audit = Case::default().audit(&[PYTHON, &library(&names), &names.map(file).concat()]);
    assert_eq!(groups(&audit), [("rank", 10), ("slug", 10), ("wrap", 10)]);
}

#[test]
fn a_library_with_its_own_tests_is_not_judged_by_those_of_its_examples() {
    let own = "-- tests/test_kit.py\nimport kit\ndef test_rank_none():\n    assert kit.rank([]) == []\n\
        def test_rank_one():\n    assert kit.rank([1]) == [1]\n";
    let example = "-- examples/shop/test_cart.py\ndef test_total():\n    assert sum([]) == 0\n";
    assert_eq!(groups(&Case::default().audit(&[PYTHON, PY_RANK, own, example])), [("rank", 2)]);
}

#[test]
fn a_group_that_shares_one_word_with_library_code_or_tests_a_script_accuses_nobody() {
    let direct =
        |name| format!("-- tests/test_{name}.py\nimport kit\ndef test_{name}():\n    assert kit.{name}([]) == []\n");
    for folder in ["scripts", "examples"] {
        let release = format!(
            "-- {folder}/release.py\ndef newest(tags):\n    tags = sorted(tags, key=len)\n    return tags[len(tags) // 2:]\n\
             -- tests/test_release_state.py\nfrom {folder}.release import newest\ndef test_newest():\n    assert newest([]) == []\n"
        );
        let parts = [PYTHON, &library(&["rank", "slug", "state_table"]), &direct("rank"), &direct("slug"), &release];
        let found = Case::default().audit(&parts).behaviours;
        let release = found.iter().find(|it| it.name == "release-state").unwrap();
        let answer = if folder == "scripts" { release.best_guess() } else { release.verdict };
        assert!(!answer.is_displaced(), "{release:#?}");
    }
}
