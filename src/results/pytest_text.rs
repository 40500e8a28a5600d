//! pytest's own output. Names come from `-v` or `-rA` lines; the closing line supplies tests that were not named.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use super::document::Document;
use super::{Outcome, TestCase};

const WORDS: &str = "PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS|RERUN";
const ID: &str = r"[^\s:]+\.\w+(?:::[^\s\[]+(?:\[.*?\])?)?";

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}
static WORD_FIRST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(r"^(?:\[gw\d+\] \[ *\d+%\] )?(?<word>{WORDS}) (?<id>{ID})(?: - (?<message>.*)|\s*)$"))
});
static ID_FIRST: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"^(?<id>{ID}) (?:<- \S+ )?(?<word>{WORDS})\b")));
static CLOSING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^[= ]*\d+ (?:passed|failed|errors?|skipped|xfailed|xpassed|deselected)(?:, \d+ [a-z ]+)* in [\d.]+ ?s")
});
static COUNT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\d+) (passed|failed|error|skipped|xfailed|xpassed)"));

/// A closing line is only text: it may not make the reader allocate without bound.
const MOST_UNNAMED: usize = 1_000_000;

pub fn read(document: &Document) -> Option<Vec<TestCase>> {
    let mut session = Session::default();
    let mut recognised = false;
    for line in document.lines() {
        let starts = line.starts_with('=') && line.contains(" test session starts ");
        // Of several sessions in one log, the last one stands.
        let named = WORD_FIRST.captures(&line).or_else(|| ID_FIRST.captures(&line));
        if starts || (session.closing.is_some() && named.is_some()) {
            session = Session::default();
        }
        if let Some(found) = named {
            recognised |= found["id"].contains("::");
            session.note(&found["id"], &found["word"], found.name("message").map(|message| message.as_str()));
        } else if CLOSING.is_match(&line) {
            recognised = true;
            session.closing = Some(line.into_owned());
        }
    }
    recognised.then(|| session.finish())
}

#[derive(Default)]
struct Session {
    tests: Vec<TestCase>,
    positions: HashMap<String, usize>,
    closing: Option<String>,
    /// How each test's own body ended, and the tests with an error around it. pytest counts one in both twice.
    bodies: HashMap<String, Outcome>,
    errors: HashSet<String>,
}

impl Session {
    fn note(&mut self, id: &str, word: &str, message: Option<&str>) {
        let test = TestCase::from_id(id, outcome(word)).with_message(message);
        match word {
            "RERUN" => {}
            "ERROR" => _ = self.errors.insert(id.to_owned()),
            _ => _ = self.bodies.insert(id.to_owned(), test.outcome),
        }
        let Some(known) = self.positions.get(id).map(|position| &mut self.tests[*position]) else {
            self.positions.insert(id.to_owned(), self.tests.len());
            self.tests.push(TestCase { flaky: word == "RERUN", ..test });
            return;
        };
        if word != "RERUN" && (known.flaky || known.outcome != Outcome::Failed || test.outcome == Outcome::Failed) {
            known.outcome = test.outcome;
        }
        known.message = test.message.or(known.message.take());
    }

    fn finish(mut self) -> Vec<TestCase> {
        self.tests.iter_mut().for_each(|test| test.flaky &= test.outcome == Outcome::Passed);
        let closing = self.closing.unwrap_or_default();
        for kind in [Outcome::Passed, Outcome::Failed, Outcome::Skipped] {
            let counts = COUNT.captures_iter(&closing).filter(|found| outcome(&found[2]) == kind);
            let stated = counts.filter_map(|found| found[1].parse::<usize>().ok()).fold(0, usize::saturating_add);
            let counted_twice = self.errors.iter().filter_map(|id| self.bodies.get(id));
            let seen = self.tests.iter().map(|test| &test.outcome).chain(counted_twice);
            let unnamed = stated.saturating_sub(seen.filter(|seen| **seen == kind).count()).min(MOST_UNNAMED);
            self.tests.extend(std::iter::repeat_n(TestCase::new("", TestCase::UNNAMED, kind), unnamed));
        }
        self.tests
    }
}

fn outcome(word: &str) -> Outcome {
    match word.to_lowercase().as_str() {
        "passed" | "xpass" | "xpassed" => Outcome::Passed,
        "skipped" | "xfail" | "xfailed" => Outcome::Skipped,
        _ => Outcome::Failed,
    }
}
