//! A demo that has both the library's version and its own at hand: which of them runs.

use super::Verdict::*;
use super::*;

#[test]
fn asking_for_the_type_of_an_export_settles_the_branch() {
    for (expected, condition) in [(Routed, "=== 'function'"), (Routed, "!== 'undefined'"), (Dead, "=== 'undefined'")] {
        let app = format!(
            "-- demo/app.js\nimport * as kit from 'kit';\nfunction own(rows) {{ return [...rows].sort().slice(0, 3); }}\n\
            export const top = (rows) => typeof kit.rank {condition} ? kit.rank(rows) : own(rows);"
        );
        rank(expected, &[NODE, JS_RANK, JS_TEST, &app]);
    }
}

#[test]
fn an_argument_of_a_record_fills_its_field_and_not_its_method() {
    let app = |method: &str| {
        format!(
            "from dataclasses import dataclass\n@dataclass\nclass Board:\n    fallback: object\n\
            \x20   def best(self, rows):\n        return {method}\ndef top(rows):\n    return Board(kit.rank).best(rows)"
        )
    };
    python_app(Dead, &app("sorted(rows, key=len)[:3]"));
    python_app(Routed, &app("self.fallback(rows)"));
}
