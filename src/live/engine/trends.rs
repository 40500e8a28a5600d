//! A run's figures over time.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::results::Counts;
use crate::transcript::TestCounts;

const RATE_WINDOW: Duration = Duration::from_secs(300);
const SAMPLE_GAP: Duration = Duration::from_secs(5);
const MOST_POINTS: usize = 32;

#[derive(Default)]
pub struct TokenRate(VecDeque<(Instant, u64)>);

impl TokenRate {
    pub fn is_due(&self, now: Instant) -> bool {
        self.0.back().is_none_or(|(time, _)| now - *time >= SAMPLE_GAP)
    }

    /// Tokens a minute, given the total so far.
    pub fn measure(&mut self, tokens: u64, now: Instant) -> Option<f64> {
        // A total that falls is that of a rewritten log.
        self.0.retain(|(_, then)| *then <= tokens);
        while self.0.len() > 1 && now - self.0[0].0 > RATE_WINDOW {
            self.0.pop_front();
        }
        if self.is_due(now) {
            self.0.push_back((now, tokens));
        }
        let (since, then) = self.0.front().filter(|(time, _)| now - *time >= SAMPLE_GAP)?;
        Some((tokens - then) as f64 * 60.0 / (now - *since).as_secs_f64())
    }
}

/// Each state of a run's reports, with the number of test runs that its log had by then.
#[derive(Default)]
pub struct TestTrend(Vec<(usize, Counts)>);

impl TestTrend {
    /// The latest results from both sources, in the order that they were seen.
    pub fn follow(&mut self, reported: Option<Counts>, in_log: &[TestCounts]) -> Vec<Counts> {
        match reported {
            None => self.0.clear(),
            Some(counts) if self.0.last().is_some_and(|(_, last)| *last == counts) => {}
            Some(counts) => self.0.push((in_log.len(), counts)),
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_POINTS));
        self.0.iter_mut().for_each(|(after, _)| *after = in_log.len().min(*after));
        let printed = (1..).zip(in_log).map(|(number, &TestCounts { passed, failed })| {
            (number, Counts { passed, failed, total: passed.saturating_add(failed), ..Counts::default() })
        });
        let mut points: Vec<_> = printed.chain(self.0.iter().copied()).filter(|(_, counts)| counts.total > 0).collect();
        points.sort_by_key(|(after, _)| *after);
        points[points.len().saturating_sub(MOST_POINTS)..].iter().map(|(_, counts)| *counts).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_is_unknown_at_first_and_falls_in_silence() {
        let (mut rate, start) = (TokenRate::default(), Instant::now());
        let samples = [(0, 100), (60, 700), (120, 700), (400, 700), (410, 50), (470, 80)];
        let rates = samples.map(|(seconds, tokens)| rate.measure(tokens, start + Duration::from_secs(seconds)));
        assert_eq!(rates, [None, Some(600.0), Some(300.0), Some(0.0), None, Some(30.0)]);
    }

    #[test]
    fn a_report_takes_its_place_among_the_test_runs() {
        let in_log = [1, 2, 4].map(|passed| TestCounts { passed, failed: 1 });
        let (mut trend, report) = (TestTrend::default(), Counts { passed: 3, total: 3, ..Counts::default() });
        trend.follow(Some(report), &in_log[..2]);
        let points = trend.follow(Some(report), &in_log);
        assert_eq!(points.iter().map(|it| (it.passed, it.total)).collect::<Vec<_>>(), [(1, 2), (2, 3), (3, 3), (4, 5)]);
    }
}
