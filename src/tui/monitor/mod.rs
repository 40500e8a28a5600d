//! The live screen: what each running run is doing, how far the experiment is, and what has changed.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::catalog::Catalog;
use super::keys::Action;
use super::look::{self, Role};
use super::run::{Place, RunScreen};
use super::runs::cells;
use super::screen::{Context, Request, Screen, arguments};
use super::text::{self, Row};
use super::widgets::{self, Cursor, heading};
use crate::live::{Alert, Change, Seen};
use crate::runs::Status;
use crate::wording;

/// A run that has been quiet for longer is history, not news.
const LONGEST_QUIET: Duration = Duration::from_secs(24 * 3600);
const MOST_CONDITIONS: usize = 6;

#[derive(Default)]
pub struct Monitor {
    active: Vec<Arc<Seen>>,
    cursor: Cursor,
    feed: Cursor,
    in_feed: bool,
}

impl Screen for Monitor {
    fn actions(&self) -> Vec<Action> {
        [&[Action::Open, Action::NextPane, Action::Live][..], &Action::MOVES].concat()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let in_feed = self.in_feed || self.active.is_empty();
        match action {
            _ if if in_feed { self.feed.act(action) } else { self.cursor.act(action) } => {}
            Action::NextPane => self.in_feed = !self.in_feed,
            Action::Open => {
                let id = if in_feed {
                    cx.catalog.feed.get(self.feed.at).map(|alert| &alert.run)
                } else {
                    self.active.get(self.cursor.at).map(|seen| &seen.row.id)
                };
                if let Some(id) = id.filter(|id| cx.catalog.runs.contains_key(*id)) {
                    let place = if in_feed { Place::default() } else { Place::for_action(Action::Transcript) };
                    cx.open(RunScreen::new(id, self.active.iter().map(|seen| seen.row.id.clone()).collect(), place));
                }
            }
            _ => cx.close(),
        }
    }

    fn click(&mut self, position: Position, cx: &mut Context) {
        self.in_feed = self.feed.row_at(position).is_some();
        if self.cursor.click(position) || self.feed.click(position) {
            self.act(Action::Open, cx);
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, mut area: Rect, cx: &mut Context) {
        let (catalog, width) = (cx.catalog, widgets::inner_width(area));
        let selected = self.active.get(self.cursor.at).map(|seen| seen.row.id.clone());
        let is_active = |seen: &&Arc<Seen>| {
            seen.row.status == Status::Running
                || (seen.row.status == Status::Quiet && seen.row.silence() < Some(LONGEST_QUIET))
        };
        self.active = catalog.runs.values().filter(is_active).cloned().collect();
        self.cursor.at =
            self.active.iter().position(|seen| Some(&seen.row.id) == selected.as_ref()).unwrap_or(self.cursor.at);

        let polling =
            catalog.state.polling.as_ref().map(|why| Role::Warn.span(format!("polling: {why}"))).unwrap_or_default();
        let title = vec![
            Role::Accent.span("Live").style(Role::Accent.bold()),
            Role::Dim.span(format!(
                "  {} of {} under way",
                self.active.len(),
                wording::counted(catalog.runs.len(), "run")
            )),
        ];
        widgets::head(buffer, &mut area, &[text::spread(title, polling, width)]);
        widgets::head(buffer, &mut area, &[progress(catalog), vec![Row::default()]].concat());

        let id_width = self.active.iter().map(|seen| seen.row.id.len()).max().unwrap_or(0).clamp(3, (width / 4).max(3));
        let rows = (self.active.len().max(1) + 2).min(usize::from(area.height) * 2 / 3);
        let mut runs = widgets::take_top(&mut area, rows);
        if self.active.is_empty() {
            widgets::head(
                buffer,
                &mut runs,
                &[Role::Dim.span("Nothing is running. A run appears here when its log grows.").into()],
            );
        } else {
            let titles = ["run", "idle", "tok/min", "tests", "verdict", "doing"].map(|title| heading(title).into());
            widgets::head(buffer, &mut runs, &[in_columns(titles, id_width, width)]);
            widgets::take_bottom(&mut runs, 1);
        }
        let mut visible = Vec::new();
        self.cursor.unfocused = self.in_feed;
        self.cursor.draw(buffer, runs, self.active.len(), |index, width| {
            visible.push(self.active[index].row.id.clone());
            in_columns(activity(&self.active[index], id_width), id_width, width)
        });
        cx.request(Request::Prefer(visible));

        widgets::head(buffer, &mut area, &[heading("changes").into()]);
        if catalog.feed.is_empty() {
            widgets::head(buffer, &mut area, &[Role::Dim.span("None since rundown was opened.").into()]);
        }
        self.feed.unfocused = !self.in_feed && !self.active.is_empty();
        self.feed.draw(buffer, area, catalog.feed.len(), |index, _| change(&catalog.feed[index]));
    }

    fn command(&self, catalog: &Catalog) -> Vec<String> {
        [arguments(&catalog.path, []), vec!["--live".into()]].concat()
    }
}

fn in_columns(cells: [Row; 6], id_width: usize, width: usize) -> Row {
    let widths = [id_width + 2, 6, 9, if width < 100 { 12 } else { 20 }, 13, width];
    cells
        .into_iter()
        .zip(widths)
        .enumerate()
        .flat_map(|(index, (cell, width))| if index == 5 { cell.spans } else { text::fit(cell, width).spans })
        .collect()
}

fn activity(seen: &Seen, id_width: usize) -> [Row; 6] {
    let row = &seen.row;
    let summary = row.summary.as_ref();
    let idle = if row.status == Status::Quiet { Role::Warn } else { Role::Dim };
    let rates = seen.pass_rates.iter().rev().take(10).rev().copied();
    let tests = row
        .tests
        .map(|tests| vec![Role::Text.span(cells::fraction(tests) + " "), Role::Good.span(look::sparkline(rates))]);
    let trouble = match summary.and_then(|summary| summary.looping) {
        _ if row.status == Status::Quiet => Role::Warn.span("stalled: "),
        Some(found) => Role::Warn.span(format!("looping ×{}: ", found.repeats)),
        None => Default::default(),
    };
    [
        Role::Text.span(text::tail(&row.id, id_width)).into(),
        idle.span(row.silence().map_or("-".into(), wording::span_of_time)).into(),
        Role::Dim
            .span(
                seen.token_rate
                    .filter(|_| row.status == Status::Running)
                    .map_or("-".into(), |rate| wording::compact(rate as u64)),
            )
            .into(),
        tests.map_or(Role::Dim.span("-").into(), Row::from),
        cells::verdict(row),
        vec![
            trouble,
            Role::Dim.span(summary.and_then(|summary| summary.current_action.as_deref()).unwrap_or_default()),
        ]
        .into(),
    ]
}

/// How many runs have ended, by condition.
fn progress(catalog: &Catalog) -> Vec<Row> {
    let mut conditions: BTreeMap<&str, [usize; 4]> = BTreeMap::new();
    for row in catalog.runs.values().map(|seen| &seen.row) {
        let counts = conditions.entry(row.labels.get("condition").map_or("", String::as_str)).or_default();
        let marks = [
            true,
            matches!(row.status, Status::Finished | Status::Failed),
            row.status == Status::Failed,
            row.is_flagged(),
        ];
        counts.iter_mut().zip(marks).for_each(|(count, mark)| *count += usize::from(mark));
    }
    let unnamed = if conditions.len() > 1 { "other" } else { "all" };
    let width = conditions.keys().map(|name| name.len()).max().unwrap_or(0).clamp(5, 20) + 2;
    let row = |(name, [all, ended, failed, flagged]): (&&str, &[usize; 4])| {
        let mut row = text::fit(Role::Text.span(if name.is_empty() { unnamed } else { name }), width);
        row.extend(look::bar(*ended as f64 / *all as f64, 20, Role::Info));
        let troubles = [(failed, "failed"), (flagged, "flagged")].into_iter().filter(|(count, _)| **count > 0);
        let troubles = troubles.map(|(count, word)| Role::Bad.span(format!("{count} {word}")));
        row.extend(
            widgets::dotted([Role::Dim.span(format!(" {ended}/{all} ended"))].into_iter().chain(troubles)).spans,
        );
        row
    };
    let more = conditions
        .len()
        .checked_sub(MOST_CONDITIONS)
        .filter(|more| *more > 0)
        .map(|more| Role::Dim.span(format!("and {more} more")).into());
    conditions.iter().take(MOST_CONDITIONS).map(row).chain(more).collect()
}

fn change(alert: &Alert) -> Row {
    let role = match alert.change {
        Change::Finished => Role::Good,
        Change::Failed | Change::Verdict => Role::Bad,
        Change::Stalled | Change::Looping | Change::Budget => Role::Warn,
        Change::Started | Change::Resumed | Change::Added | Change::Removed => Role::Info,
    };
    let spans = [
        (Role::Dim, wording::clock(alert.time)),
        (role, format!("{:8}", alert.change.name())),
        (Role::Text, alert.run.clone()),
        (Role::Dim, alert.detail.clone()),
    ];
    spans.into_iter().map(|(role, text)| role.span(text + "  ")).collect()
}
