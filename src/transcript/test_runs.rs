//! Telling the commands that run tests, and noting what they print while a log is read.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::event::Action;
use super::test_output::TestCounts;
use super::tools::{is_test_command, without_heredocs};

/// Test runs that never got a result are forgotten once this many later ones wait.
const MOST_WAITING: usize = 64;

/// Whether a command runs one of the named programs, and does not merely mention it.
pub fn runs_named(command: &str, names: &[String]) -> bool {
    const LOOKERS: &[&str] =
        &["cat", "which", "type", "ls", "grep", "rg", "head", "tail", "file", "echo", "find", "less", "chmod"];
    let inside_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-');
    without_heredocs(command).split(['\n', ';', '&', '|']).any(|part| {
        let whole = |(at, name): (usize, &str)| {
            !part[..at].ends_with(inside_word) && !part[at + name.len()..].starts_with(inside_word)
        };
        !LOOKERS.contains(&part.split_whitespace().next().unwrap_or_default())
            && names.iter().any(|name| !name.is_empty() && part.match_indices(name.as_str()).any(whole))
    })
}

/// A harness's own runner is known by having "test" in its name, and then by printing a summary.
pub fn may_run_tests(command: &str) -> bool {
    let program = |part: &str| {
        part.split_whitespace()
            .take(2)
            .find(|word| !matches!(*word, "node" | "bash" | "sh" | "python" | "python3" | "npx"))
            .is_some_and(|word| word.contains("test"))
    };
    without_heredocs(command).split(['\n', ';', '&', '|']).any(program)
}

pub struct TestRuns {
    oracle_names: Vec<String>,
    /// The events of calls that have no result yet.
    waiting: BTreeSet<u32>,
    /// Those whose output has a summary, each with the log's time by then.
    pub ended: Vec<(Option<i64>, TestCounts)>,
}

impl TestRuns {
    pub fn new(oracle_names: &[String]) -> Self {
        Self { oracle_names: oracle_names.to_vec(), waiting: BTreeSet::new(), ended: Vec::new() }
    }

    pub fn emptied(self) -> Self {
        Self::new(&self.oracle_names)
    }

    pub fn called(&mut self, event: u32, call: &Draft) {
        if let Action::Shell { command, .. } = call.to_call().action
            && (is_test_command(&command) || may_run_tests(&command) || runs_named(&command, &self.oracle_names))
        {
            self.waiting.insert(event);
            if self.waiting.len() > MOST_WAITING {
                self.waiting.pop_first();
            }
        }
    }

    pub fn answered(&mut self, call: u32, result: &Draft, time: Option<i64>) {
        if self.waiting.remove(&call) {
            self.ended.extend(TestCounts::read(&result.body.text()).map(|counts| (time, counts)));
        }
    }
}
