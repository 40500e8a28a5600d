//! Drawing the table of runs, with the selected run's answer below it.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Line, RunsScreen};
use crate::live::Seen;
use crate::runs::{LOOKED_FOR, Status};
use crate::tui::keys::Action;
use crate::tui::look::Role;
use crate::tui::screen::{Context, Request};
use crate::tui::text::{self, Row};
use crate::tui::widgets;
use crate::wording::{self, counted};

/// The preview is left out of a screen lower than this.
const ROOM_FOR_PREVIEW: u16 = 12;
const PREVIEW_ROWS: usize = 3;

impl RunsScreen {
    pub(super) fn draw_table(&mut self, buffer: &mut Buffer, mut area: Rect, cx: &mut Context) {
        let width = widgets::inner_width(area);
        widgets::head(buffer, &mut area, &[self.title(cx, width)]);
        if self.shown.is_empty() {
            return self.draw_nothing(buffer, area, cx);
        }
        let latest = |seen: &Arc<Seen>| cx.catalog.runs.get(&seen.row.id).unwrap_or(seen).clone();
        if let Some(seen) = self.current().filter(|_| area.height >= ROOM_FOR_PREVIEW) {
            let mut rows = preview(&latest(seen), width);
            rows.resize(PREVIEW_ROWS, Row::default());
            widgets::foot(buffer, &mut area, &rows);
        }
        let columns = self.columns.fitted(width);
        widgets::head(buffer, &mut area, &[text::fit(columns.header(), width + 2)]);
        let mut visible = Vec::new();
        self.cursor.draw(buffer, area, self.lines.len(), |index, _| match &self.lines[index] {
            Line::Group(name, members) => group_row(name, &self.shown[members.clone()]),
            Line::Run(at) => {
                visible.push(self.shown[*at].row.id.clone());
                columns.row(&latest(&self.shown[*at]))
            }
        });
        cx.request(Request::Prefer(visible));
    }

    fn title(&self, cx: &Context, width: usize) -> Row {
        let (catalog, total) = (cx.catalog, cx.catalog.runs.len());
        let part = |count: usize, word: &str, role: Role| (count > 0).then(|| role.span(format!("{count} {word}")));
        let of = if self.shown.len() < total && !self.query.is_empty() {
            format!("{} of ", self.shown.len())
        } else {
            String::new()
        };
        let parts = [
            Some(Role::Text.span(of + &counted(total, "run"))),
            part(catalog.tally.running, "live", Role::Info),
            part(catalog.tally.flagged, "flagged", Role::Bad),
            part(catalog.tally.reviewed, "reviewed", Role::Text),
            part(catalog.tally.unaudited, "to audit", Role::Dim),
            part(catalog.tally.unchecked, "to check", Role::Dim),
            part(catalog.state.unreadable.len(), "unreadable", Role::Warn),
            catalog.state.polling.as_ref().map(|_| Role::Dim.span("polling")),
        ];
        let path = text::tail(&catalog.path.display().to_string(), width / 4);
        let name = [Role::Accent.span("rundown").style(Role::Accent.bold()), Role::Dim.span(format!("  {path}  "))];
        let view = [
            self.marked.as_ref().map(|id| Role::Special.span(format!("marked {}", text::tail(id, width / 4)))),
            (!self.query.is_empty()).then(|| Role::Accent.span(format!("/ {}", self.query))),
            self.sort
                .field
                .as_ref()
                .map(|field| Role::Dim.span(format!("{} {field}", if self.sort.descending { "↓" } else { "↑" }))),
        ];
        let view = self
            .fault
            .as_ref()
            .map_or_else(|| widgets::dotted(view.into_iter().flatten()), |fault| Role::Warn.span(fault).into());
        text::spread(text::prefixed(name, widgets::dotted(parts.into_iter().flatten())), view, width)
    }

    fn draw_nothing(&self, buffer: &mut Buffer, area: Rect, cx: &Context) {
        let catalog = cx.catalog;
        if !catalog.runs.is_empty() && !self.query.is_empty() {
            let labels: std::collections::BTreeSet<_> =
                catalog.runs.values().flat_map(|seen| seen.row.labels.keys().cloned()).collect();
            let fields =
                ["verdict".into(), "status".into()].into_iter().chain(labels).collect::<Vec<String>>().join(", ");
            let advice = format!(
                "{} clears the filter. It can name {fields}, a behaviour, or a metric such as pass_rate>0.9.",
                cx.keys.key(Action::Back)
            );
            widgets::empty(buffer, area, "No run fits the filter.", &advice);
        } else if catalog.state.searched && catalog.runs.is_empty() {
            let faults: String =
                catalog.state.unreadable.iter().take(5).map(|warning| format!("\n{warning}")).collect();
            let advice = format!(
                "Looked for {LOOKED_FOR}.\n\nRuns appear here as they start. `rundown doctor` says what was skipped and why.\n{faults}"
            );
            widgets::empty(buffer, area, &format!("No runs in {} yet.", catalog.path.display()), &advice);
        } else {
            widgets::empty(buffer, area, "Looking for runs…", "");
        }
    }
}

fn group_row(name: &str, members: &[Arc<Seen>]) -> Row {
    let rates: Vec<_> = members.iter().filter_map(|seen| seen.row.metric("pass_rate")).collect();
    let flagged = members.iter().filter(|seen| seen.row.is_flagged()).count();
    let parts = [
        Some(Role::Accent.span(name).style(Role::Accent.bold())),
        Some(Role::Dim.span(counted(members.len(), "run"))),
        (!rates.is_empty())
            .then(|| Role::Dim.span(format!("{:.0}% pass", 100.0 * rates.iter().sum::<f64>() / rates.len() as f64))),
        (flagged > 0).then(|| Role::Bad.span(format!("{flagged} flagged"))),
    ];
    widgets::dotted(parts.into_iter().flatten())
}

fn preview(seen: &Seen, width: usize) -> Vec<Row> {
    let row = &seen.row;
    let headline = row.analysed.as_ref().map_or("", |analysed| &analysed.headline);
    let mut rows = text::paragraph(&wording::excerpt(headline, (width * 2).saturating_sub(16)), Role::Text, width);
    rows.truncate(2);
    rows.extend(row.warnings().next().map(|warning| Role::Warn.span(format!("! {warning}")).into()));
    let summary = row.summary.as_ref();
    let action = summary.and_then(|summary| summary.current_action.as_ref()).filter(|_| row.status == Status::Running);
    let words = summary.and_then(|summary| summary.last_message.as_ref());
    let said = action.map(|action| format!("Now: {action}")).or_else(|| {
        Some(format!("Last message: “{}”", wording::excerpt(&words?.replace("**", "").replace(['`', '#'], ""), width)))
    });
    rows.extend(said.map(|said| Role::Dim.span(said).into()));
    rows
}
