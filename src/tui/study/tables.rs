//! Results tables as they are, one under the other.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::{Study, View, open_runs};
use crate::compare::Sheet;
use crate::live::Latest;
use crate::table;
use crate::tui::catalog::Catalog;
use crate::tui::keys::Action;
use crate::tui::look::Role;
use crate::tui::run::Place;
use crate::tui::screen::{Context, Screen};
use crate::tui::text::{self, Row};
use crate::tui::widgets::{self, Cursor};

const SIDEWAYS: usize = 16;

/// A sheet's header and rows, with its columns lined up.
pub fn aligned(sheet: &Sheet) -> Vec<Row> {
    let grid = sheet.grid(|cell| if cell.text.is_empty() { "-".into() } else { crate::wording::one_line(&cell.text) });
    let widest =
        |column: usize| grid.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..sheet.header.len()).map(widest).collect();
    let line = |(at, cells): (usize, &Vec<String>)| {
        let span = |cell: &String| if at == 0 { widgets::heading(cell) } else { Role::Text.span(cell) };
        cells.iter().zip(&widths).flat_map(|(cell, width)| text::fit(span(cell), width + 2).spans).collect()
    };
    grid.iter().enumerate().map(line).collect()
}

/// Sheets with a cursor. A row that names runs opens them.
#[derive(Default)]
pub struct SheetList {
    cursor: Cursor,
    left: usize,
    /// The words of the row under the cursor.
    selected: String,
}

impl SheetList {
    pub fn actions() -> Vec<Action> {
        [&[Action::Open, Action::Copy, Action::Left, Action::Right][..], &Action::MOVES].concat()
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            _ if self.cursor.act(action) => {}
            Action::Left => self.left = self.left.saturating_sub(SIDEWAYS),
            Action::Right => self.left += SIDEWAYS,
            Action::Copy => cx.copy(self.selected.trim()),
            Action::Back => cx.close(),
            _ => {
                let cells = self.selected.split("  ").flat_map(|cell| cell.split(", ")).map(str::trim);
                open_runs(
                    cells.filter(|cell| cx.catalog.runs.contains_key(*cell)).map(str::to_owned).collect(),
                    Place::default(),
                    cx,
                );
            }
        }
    }

    pub fn click(&mut self, position: Position, cx: &mut Context) {
        self.cursor.click(position).then(|| self.act(Action::Open, cx));
    }

    pub fn draw(&mut self, buffer: &mut Buffer, area: Rect, sheets: Option<&Vec<Sheet>>) {
        let Some(sheets) = sheets else { return widgets::empty(buffer, area, "Working it out…", "") };
        let mut rows = Vec::new();
        for sheet in sheets.iter().filter(|sheet| !sheet.rows.is_empty()) {
            rows.push(Row::from(Role::Text.span(&sheet.title).style(Role::Text.bold())));
            rows.extend(aligned(sheet));
            rows.extend(
                sheet.notes.iter().flat_map(|note| text::paragraph(note, Role::Dim, widgets::inner_width(area))),
            );
            rows.push(Row::default());
        }
        let left = self.left;
        self.cursor.draw(buffer, area, rows.len(), |at, width| text::slice(&rows[at], left, width));
        self.selected = rows.get(self.cursor.at).map(Row::to_string).unwrap_or_default();
    }
}

type Work = dyn Fn(&Study, &[table::Row]) -> Vec<Sheet> + Send + Sync;

pub struct Tables {
    study: Study,
    view: View,
    work: Arc<Work>,
    sheets: Latest<(Study, u64), Vec<Sheet>>,
    list: SheetList,
}

impl Tables {
    pub fn of_study(
        study: Study,
        view: View,
        work: impl Fn(&Study, &[table::Row]) -> Vec<Sheet> + Send + Sync + 'static,
    ) -> Self {
        Self { study, view, work: Arc::new(work), sheets: Latest::default(), list: SheetList::default() }
    }
}

impl Screen for Tables {
    fn actions(&self) -> Vec<Action> {
        SheetList::actions()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.list.act(action, cx);
    }

    fn click(&mut self, position: Position, cx: &mut Context) {
        self.list.click(position, cx);
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, cx: &mut Context) {
        let work = Arc::clone(&self.work);
        self.study.want(&mut self.sheets, cx, move |study, rows| work(study, rows));
        if self.sheets.value().is_some_and(|sheets| sheets.iter().all(|sheet| sheet.rows.is_empty())) {
            let (why, advice) = match self.view {
                View::RoundTrips => (
                    "None of these runs is a round trip.",
                    "A round trip is a run with a description.md and a test report.",
                ),
                _ => (
                    "No two reviewers have judged the same behaviour.",
                    "Each reviewer gives verdicts in a run's Audit tab, or in a blind review.",
                ),
            };
            return widgets::empty(buffer, area, why, advice);
        }
        self.list.draw(buffer, area, self.sheets.value());
    }

    fn command(&self, catalog: &Catalog) -> Vec<String> {
        self.study.command(self.view, catalog)
    }
}
