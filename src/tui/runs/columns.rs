//! The columns of the table: only those with something in them, and only as many as fit.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::cells;
use crate::live::Seen;
use crate::tui::look::{self, Role};
use crate::tui::text::{self, Row};
use crate::tui::widgets::{self, heading};
use crate::wording;

const GAP: usize = 2;
const MOST_NAMED_BEHAVIOURS: usize = 8;
/// The width of a behaviour's name, unless there is room for all of them in full.
const SHORT_NAME: usize = 3;
/// An id is cut to this before a column is dropped for it.
const ENOUGH_ID: usize = 30;

#[derive(Clone)]
enum Content {
    Status,
    Tests {
        bar: usize,
    },
    HeldOut,
    Verdict,
    /// The reviewers' verdict, and the tags.
    Reviewed,
    /// One glyph under each of these names, which is cut to the width beside it.
    Behaviours(Vec<(String, usize)>),
    /// A glyph for each behaviour that the run has, where runs have too many different ones to name.
    Glyphs,
    /// The names of the displaced ones, to go with the glyphs.
    Displaced,
    Steps,
    Tokens,
    Field(String),
}

#[derive(Clone)]
struct Column {
    title: String,
    content: Content,
    width: usize,
    /// The lowest goes first when there is no room.
    worth: u8,
}

#[derive(Clone, Default)]
pub struct Columns {
    id_width: usize,
    columns: Vec<Column>,
}

/// Cut with no ellipsis, which would take a third of a short name.
fn start_of(name: &str, width: usize) -> &str {
    let ends = name.char_indices().map(|(at, c)| at + c.len_utf8());
    &name[..ends.take_while(|end| name[..*end].width() <= width).last().unwrap_or(0)]
}

fn reviewed(row: &crate::table::Row) -> Row {
    let state = row
        .analysed
        .as_ref()
        .map(|analysed| analysed.review_state())
        .filter(|state| ["disputed", "stale"].contains(state));
    let verdict = state.map(|state| Role::Warn.span(state)).or(row.reviewed_verdict().map(look::verdict_span));
    let tags = row.tags().into_iter().take(2).map(|tag| Role::Special.span(format!("#{}", wording::excerpt(tag, 10))));
    widgets::dotted(verdict.into_iter().chain(tags))
}

impl Columns {
    pub fn of(runs: &[Arc<Seen>], sorted_by: Option<&str>) -> Self {
        let rows = || runs.iter().map(|seen| &seen.row);
        let widest = |width: &dyn Fn(&crate::table::Row) -> Option<usize>| rows().filter_map(width).max();
        let digits = |counts: crate::results::Counts| 2 * (counts.total.max(1).ilog10() as usize + 1) + 1;
        let mut columns = Vec::new();
        let mut add = |title: &str, content, width: Option<usize>, worth| {
            columns.extend(width.map(|width| Column {
                title: title.into(),
                content,
                width: width.max(title.width()),
                worth,
            }));
        };
        let status_width = |seen: &Arc<Seen>| match seen.row.status {
            crate::runs::Status::Running | crate::runs::Status::Quiet => Some(12),
            crate::runs::Status::Unknown if seen.read => None,
            _ => Some(8),
        };
        add("status", Content::Status, runs.iter().filter_map(status_width).max(), 7);
        add("tests", Content::Tests { bar: 10 }, widest(&|row| row.tests.map(|tests| digits(tests) + 11)), 8);
        add("held out", Content::HeldOut, widest(&|row| row.held_out.map(digits)), 4);
        add("verdict", Content::Verdict, widest(&|row| row.verdict().map(|_| 12)), 9);
        add("reviewed", Content::Reviewed, widest(&|row| Some(reviewed(row).width()).filter(|width| *width > 0)), 6);
        let mut names: BTreeMap<&str, usize> = BTreeMap::new();
        for analysed in rows().filter_map(|row| row.analysed.as_ref()) {
            analysed
                .behaviours
                .iter()
                .enumerate()
                .for_each(|(position, (name, _))| _ = names.entry(name).or_insert(position));
        }
        if (1..=MOST_NAMED_BEHAVIOURS).contains(&names.len()) {
            let mut names: Vec<_> = names.into_iter().map(|(name, position)| (position, name.to_owned())).collect();
            names.sort();
            let names: Vec<_> = names.into_iter().map(|(_, name)| (name, SHORT_NAME)).collect();
            add("", Content::Behaviours(names.clone()), Some(names.len() * (SHORT_NAME + 1) - 1), 6);
        } else {
            add(
                "each",
                Content::Glyphs,
                widest(&|row| (row.analysed.as_ref()?.behaviours.len().min(8) * 2).checked_sub(1)),
                6,
            );
            add(
                "outside the library",
                Content::Displaced,
                widest(&|row| Some(row.displaced().join(", ").width().min(32)).filter(|width| *width > 0)),
                1,
            );
        }
        add("F1", Content::Field("module_f1".into()), widest(&|row| row.metric("module_f1").map(|_| 4)), 5);
        add("steps", Content::Steps, widest(&|row| row.summary.as_ref().map(|_| 5)), 3);
        add("tokens", Content::Tokens, widest(&|row| row.tokens().map(|_| 6)), 2);
        add("cost", Content::Field("cost".into()), widest(&|row| row.metric("cost").map(|_| 6)), 1);
        let formats: BTreeSet<_> = rows().filter_map(|row| Some(row.summary.as_ref()?.format.as_str())).collect();
        add(
            "format",
            Content::Field("format".into()),
            formats.iter().map(|format| format.len()).max().filter(|_| formats.len() > 1),
            0,
        );
        let shown = ["id", "status", "verdict", "pass_rate", "module_f1", "steps", "tokens", "cost"];
        if let Some(field) = sorted_by.filter(|field| !shown.contains(field)) {
            add(
                field,
                Content::Field(field.into()),
                widest(&|row| Some(row.text(field).map_or(6, |text| text.width().min(20)))),
                10,
            );
        }
        Self { id_width: rows().map(|row| row.id.width() + 2).max().unwrap_or(0).max(3), columns }
    }

    pub fn fitted(&self, width: usize) -> Self {
        let mut columns = self.columns.clone();
        let used = |columns: &[Column]| columns.iter().map(|column| column.width + GAP).sum::<usize>();
        while used(&columns) + self.id_width.min(ENOUGH_ID.max(width * 2 / 5)) > width {
            let Some(least) = (0..columns.len()).min_by_key(|index| columns[*index].worth) else { break };
            let spare_bar = columns.iter().position(|column| matches!(column.content, Content::Tests { bar: 10 }));
            match spare_bar.filter(|_| columns[least].worth >= 2) {
                Some(tests) => {
                    (columns[tests].content, columns[tests].width) =
                        (Content::Tests { bar: 5 }, columns[tests].width - 5)
                }
                None => _ = columns.remove(least),
            }
        }
        let spare = width.saturating_sub(used(&columns) + self.id_width);
        for column in &mut columns {
            let Content::Behaviours(names) = &mut column.content else { continue };
            let in_full = |name: &str| name.width().max(SHORT_NAME) + 1;
            let more: usize = names.iter().map(|(name, short)| in_full(name) - short).sum();
            if more <= spare {
                names.iter_mut().for_each(|(name, width)| *width = in_full(name));
                column.width += more;
            }
        }
        Self { id_width: self.id_width.min(width.saturating_sub(used(&columns))), columns }
    }

    pub fn header(&self) -> Row {
        self.joined(heading("run").into(), |column| match &column.content {
            Content::Behaviours(names) => names
                .iter()
                .flat_map(|(name, width)| text::fit(Role::Dim.span(start_of(name, *width)), width + 1).spans)
                .collect(),
            Content::Steps | Content::Tokens => heading(&format!("{:>1$}", column.title, column.width)).into(),
            _ => heading(&column.title).into(),
        })
    }

    pub fn row(&self, seen: &Seen) -> Row {
        let row = &seen.row;
        let warned = row.warnings().next().map(|_| Role::Warn.span(" !"));
        let id =
            Role::Text.span(text::tail(&row.id, self.id_width.saturating_sub(if warned.is_some() { 2 } else { 0 })));
        let unknown = || Row::from(Role::Dim.span("-"));
        self.joined([id].into_iter().chain(warned).collect(), |Column { content, width, .. }| match content {
            Content::Status => cells::status(seen).into(),
            _ if !seen.read => Row::default(),
            Content::Tests { bar } => {
                row.tests.map_or_else(unknown, |tests| cells::tests(tests, *bar, width - bar - 1))
            }
            Content::HeldOut => row.held_out.map_or_else(unknown, |tests| cells::tests(tests, 0, *width)),
            Content::Verdict => cells::verdict(row),
            Content::Reviewed => reviewed(row),
            Content::Displaced => text::slice(&Role::Dim.span(row.displaced().join(", ")).into(), 0, *width),
            Content::Behaviours(names) => names
                .iter()
                .flat_map(|(name, width)| {
                    [" ".into(), row.behaviour(name).map_or(" ".into(), cells::glyph), " ".repeat(width - 1).into()]
                })
                .collect(),
            Content::Glyphs => row
                .analysed
                .iter()
                .flat_map(|analysed| &analysed.behaviours)
                .flat_map(|(_, verdict)| [cells::glyph(*verdict), " ".into()])
                .collect(),
            Content::Steps => Role::Dim
                .span(format!("{:>width$}", cells::total(row, row.summary.as_ref().map(|summary| summary.steps))))
                .into(),
            Content::Tokens => Role::Dim.span(format!("{:>width$}", cells::total(row, row.tokens()))).into(),
            Content::Field(field) => {
                let figure =
                    |value: f64| if field.ends_with("f1") { format!("{value:.2}") } else { wording::figure(value) };
                row.metric(field)
                    .map(figure)
                    .or_else(|| row.text(field))
                    .map_or_else(unknown, |text| Role::Text.span(text).into())
            }
        })
    }

    fn joined(&self, id: Row, cell: impl Fn(&Column) -> Row) -> Row {
        let cells = self.columns.iter().flat_map(|column| text::fit(cell(column), column.width + GAP).spans);
        text::fit(id, self.id_width + GAP).spans.into_iter().chain(cells).collect()
    }
}
