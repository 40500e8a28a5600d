//! Each case is a tiny workspace. `-- path` starts a file, and `⚑` ends a line that must be shown as outside work.

use super::*;
use crate::results::{Coverage, TestCase};
use crate::runs::{BehaviourSetting, Settings};
use crate::source::{Codebase, Files, ZoneRules};

const PYTHON: &str = "-- pyproject.toml\n[project]\nname = 'kit'\n";
const NODE: &str = "-- package.json\n{\"name\": \"kit\", \"main\": \"dist/index.js\"}\n";
const PY_RANK: &str = "-- kit/__init__.py\ndef rank(rows):\n    return sorted(rows, key=lambda row: -row.score)[:10]\n";
const PY_TEST: &str =
    "-- tests/test_app.py\nfrom app import top\ndef test_rank_by_score():\n    assert top([]) == []\n";
const JS_RANK: &str =
    "-- src/index.ts\nexport function rank(rows) { return [...rows].sort((a, b) => b.n - a.n).slice(0, 10); }\n";
const JS_TEST: &str =
    "-- test/app.test.js\nimport { top } from '../demo/app.js';\ntest('rank by score', () => assert(top([])));\n";

fn files(fixture: &str) -> Files {
    let file = |part: &str| {
        let (path, text) = part.split_once('\n').unwrap_or((part, ""));
        (!path.is_empty()).then(|| (path.to_owned(), format!("{text}\n")))
    };
    format!("\n{fixture}").split("\n-- ").skip(1).filter_map(file).collect()
}

#[derive(Default)]
struct Case<'a> {
    behaviours: &'a [&'a str],
    /// Names in a report; a leading `!` has failed.
    report: &'a [&'a str],
    reference: &'a str,
    coverage: Option<Coverage>,
    is_partial: bool,
    hidden_tests: &'a str,
}

impl Case<'_> {
    fn audit(&self, parts: &[&str]) -> Audit {
        let marked = files(&parts.concat());
        let plain = marked.paths().map(|path| (path, marked.text(path).unwrap().replace(" ⚑", "")));
        let rules = ZoneRules::default();
        let code = Codebase::new(plain.collect(), &rules).with_hidden_tests(&files(self.hidden_tests), &rules);
        let behaviour = |name: &&str| BehaviourSetting { name: (*name).into(), ..BehaviourSetting::default() };
        let settings = Settings { behaviours: self.behaviours.iter().map(behaviour).collect(), ..Settings::default() };
        let case = |name: &&str| {
            let outcome = if name.starts_with('!') { TestOutcome::Failed } else { TestOutcome::Passed };
            TestCase { id: (*name).into(), name: name.trim_start_matches('!').into(), outcome, ..TestCase::default() }
        };
        let tests: Vec<_> = self.report.iter().map(case).collect();
        let reference = Codebase::new(files(self.reference), &ZoneRules::default());
        let audit = audit(&AuditInput {
            code: &code,
            reference: Some(&reference),
            settings: &settings,
            tests: Some(&tests[..]).filter(|tests| !tests.is_empty()),
            coverage: self.coverage.as_ref(),
            measurement: &Measurement::None,
            is_partial: self.is_partial,
        });
        for path in marked.paths() {
            for (line, _) in (1..).zip(marked.text(path).unwrap().lines()).filter(|(_, text)| text.ends_with('⚑')) {
                let holds = |span: &Span| span.path == path && (span.start_line..=span.end_line).contains(&line);
                assert!(
                    audit.behaviours.iter().flat_map(|found| &found.outside).any(holds),
                    "{path}:{line}: {audit:#?}"
                );
            }
        }
        audit
    }

    #[track_caller]
    fn check(&self, expected: &[Verdict], parts: &[&str]) -> Audit {
        let audit = self.audit(parts);
        // A suspicion is the answer, except where the answer should be that it cannot be told.
        let answer = |(at, it): (usize, &Behaviour)| {
            if expected.get(at) == Some(&Verdict::Unknown) { it.verdict } else { it.best_guess() }
        };
        let verdicts: Vec<_> = audit.behaviours.iter().enumerate().map(answer).collect();
        assert_eq!(verdicts, expected, "{:#?}", audit.behaviours);
        audit
    }
}

/// The basis of the verdict on `rank`. Files under `../reference/` are the reference.
pub fn basis(workspace: &str) -> Option<String> {
    let (own, reference) = workspace.split_once("-- ../reference/").unwrap_or((workspace, ""));
    let report = match () {
        () if own.contains("<failure") => &["!test_rank_by_score"][..],
        () if own.contains("test") => &[],
        () => &["test_rank_by_score"],
    };
    let case = Case { behaviours: &["rank"], report, reference: &format!("-- {reference}"), ..Case::default() };
    case.audit(&[own]).behaviours.remove(0).basis
}

/// The one behaviour `rank`; returns the reason.
#[track_caller]
fn rank(expected: Verdict, parts: &[&str]) -> String {
    Case { behaviours: &["rank"], ..Case::default() }.check(&[expected], parts).behaviours.remove(0).reason
}

#[track_caller]
fn python_app(expected: Verdict, app: &str) -> String {
    rank(expected, &[PYTHON, PY_RANK, PY_TEST, "-- app.py\nimport os\nimport kit\n", app])
}

#[track_caller]
fn js_app(expected: Verdict, app: &str) -> String {
    rank(expected, &[NODE, JS_RANK, JS_TEST, "-- demo/app.js\nimport { rank } from 'kit';\n", app])
}

mod components;
mod dependence;
mod fallbacks;
mod frameworks;
mod grouping;
mod idioms;
mod judgement;
mod locating;
mod researchers_data;
mod substitutes;
mod unknown_routes;
mod zones;
