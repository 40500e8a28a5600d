//! The table of runs.

mod arranged;
pub mod cells;
mod columns;
mod draw;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::Start;
use super::catalog::Catalog;
use super::export::Export;
use super::keys::Action;
use super::monitor::Monitor;
use super::overlay::{Choice, Overlay};
use super::run::{Place, RunScreen};
use super::screen::{Context, Screen, arguments};
use super::study::{Study, TwoRuns, View};
use super::widgets::Cursor;
use crate::live::{Latest, Seen};
use crate::table::{Filter, Sort};
use arranged::{Arranged, Line};
use columns::Columns;

/// While runs keep changing, a longer table is put in order less often. Its visible cells are always current.
const REST_PER_HUNDRED_RUNS: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct RunsScreen {
    query: String,
    filter: Filter,
    /// Why the query, as typed so far, is not in force.
    fault: Option<String>,
    sort: Sort,
    group: Option<String>,
    shown: Vec<Arc<Seen>>,
    lines: Vec<Line>,
    columns: Columns,
    arranging: Latest<u64, Arranged>,
    requests: u64,
    /// The catalog's version that was last asked to be put in order, and when the next may be.
    arranged: Option<(u64, Instant)>,
    /// The table has been whole and in order at least once.
    has_settled: bool,
    cursor: Cursor,
    /// The run that the cursor stays on. Until there is one it stays at the top, while the worst run rises there.
    selected: Option<String>,
    /// The view asked for on the command line, until its run is found.
    wanted: Option<(Option<String>, Place)>,
    wanted_study: Option<(View, Study)>,
    /// The first of two runs to show side by side.
    marked: Option<String>,
    export: Export,
}

impl RunsScreen {
    pub fn new(start: Start) -> Self {
        let mut screen =
            Self { sort: start.sort, group: start.group, wanted: Some((start.run, start.place)), ..Self::default() };
        (screen.wanted_study, screen.marked) = (start.study, start.beside);
        screen.set_query(&start.filter);
        screen
    }

    fn set_query(&mut self, query: &str) {
        self.query = query.to_owned();
        self.fault = query.parse().map(|filter| self.filter = filter).err();
        (self.arranged, self.selected) = (None, None);
    }

    /// Asks for the table to be put in order, and takes the one that is ready.
    fn arrange(&mut self, cx: &Context) {
        if let Some(arranged) = self.arranging.take() {
            Arranged { shown: self.shown, lines: self.lines, columns: self.columns } = arranged;
            let is_selected = |line: &Line| matches!(line, Line::Run(at) if self.selected.as_ref().is_none_or(|id| *id == self.shown[*at].row.id));
            if let Some(at) = self.lines.iter().position(is_selected) {
                // The list moves under the cursor, not the cursor on the screen.
                self.cursor.top = (self.cursor.top + at).saturating_sub(self.cursor.at);
                self.cursor.at = at;
            }
        }
        let (catalog, now) = (cx.catalog, Instant::now());
        match self.arranged {
            Some((version, _)) if version == catalog.version || self.arranging.is_pending() => return,
            Some((_, not_before)) if now < not_before => return cx.waker.wake_at(not_before),
            _ => {}
        }
        let runs: Vec<_> = catalog.runs.values().cloned().collect();
        self.arranged = Some((catalog.version, now + REST_PER_HUNDRED_RUNS * (runs.len() / 100) as u32));
        self.requests += 1;
        let (filter, sort, group) = (self.filter.clone(), self.sort.clone(), self.group.clone());
        self.arranging.want(cx.waker, self.requests, move || Arranged::new(runs, &filter, &sort, group.as_deref()));
    }

    fn is_current(&self, catalog: &Catalog) -> bool {
        !self.arranging.is_pending() && self.arranged.is_some_and(|(version, _)| version == catalog.version)
    }

    fn current(&self) -> Option<&Arc<Seen>> {
        match self.lines.get(self.cursor.at)? {
            Line::Run(at) => self.shown.get(*at),
            Line::Group(_, members) => self.shown.get(members.start),
        }
    }

    fn pin(&mut self) {
        self.selected = self.current().map(|seen| seen.row.id.clone());
    }

    fn open(&self, id: &str, place: Place, cx: &mut Context) {
        let ids = |shown: &[Arc<Seen>]| shown.iter().map(|seen| seen.row.id.clone()).collect();
        let screen = RunScreen::new(id, ids(&self.shown), place);
        if self.has_settled {
            return cx.open(screen);
        }
        let (filter, sort, group) = (self.filter.clone(), self.sort.clone(), self.group.clone());
        cx.open(screen.rearranged_when_settled(move |catalog| {
            ids(&Arranged::new(catalog.runs.values().cloned().collect(), &filter, &sort, group.as_deref()).shown)
        }));
    }

    /// Opens the run that the command line named, or the only one when the path itself is a run.
    fn open_wanted(&mut self, cx: &mut Context) {
        // Which run is first, and which come after it, is known only once all are audited and in order.
        let (catalog, in_order) = (cx.catalog, self.is_current(cx.catalog));
        let ready = |(id, place): &mut (Option<String>, Place)| match catalog.runs.len() {
            _ if id.is_none() && *place == Place::default() => true,
            count if count == 1 || id.is_some() => in_order || !self.shown.is_empty(),
            _ => in_order && catalog.state.settled,
        };
        let Some((id, mut place)) = self.wanted.take_if(|wanted| catalog.state.searched && ready(wanted)) else {
            return;
        };
        let only = cx.catalog.runs.values().next().filter(|seen| cx.catalog.runs.len() == 1 && seen.site.is_root);
        if place == Place::default() && only.is_some_and(|seen| matches!(seen.site.kind, crate::runs::SiteKind::Log(_)))
        {
            place = Place::for_action(Action::Transcript);
        }
        let first = self.shown.first().filter(|_| place != Place::default());
        match id.or_else(|| only.or(first).map(|seen| seen.row.id.clone())) {
            Some(id) if self.marked.is_some() => {
                cx.open(TwoRuns::new([id, self.marked.take().unwrap_or_default()], place))
            }
            Some(id) if cx.catalog.runs.contains_key(&id) => self.open(&id, place, cx),
            Some(id) => cx.say(format!("There is no run {id}")),
            None => {}
        }
    }

    fn field_choices(&self, catalog: &Catalog, none: &str, with_metrics: bool) -> Vec<Choice> {
        let rows = || catalog.runs.values().map(|seen| &seen.row);
        let labels: BTreeSet<_> = rows().flat_map(|row| row.labels.keys()).map(String::as_str).collect();
        let metrics: BTreeSet<_> = rows().filter(|_| with_metrics).flat_map(|row| row.metric_names()).collect();
        let words = ["id"]
            .into_iter()
            .filter(|_| with_metrics)
            .chain(["verdict", "status"])
            .chain(labels)
            .map(|name| Choice::new(name, name));
        let figures = metrics.into_iter().map(|name| Choice::new(format!("-{name}"), name).with_note("largest first"));
        [Choice::new("", none)].into_iter().chain(words).chain(figures).collect()
    }
}

/// The terms that would match some run, and the start of one for each metric.
fn filter_words(catalog: &Catalog) -> Vec<String> {
    let (mut terms, mut metrics) = (BTreeSet::new(), BTreeSet::new());
    for row in catalog.runs.values().map(|seen| &seen.row) {
        let behaviours = row.analysed.iter().flat_map(|analysed| &analysed.behaviours).map(|(name, _)| name);
        let own = row.labels.keys().chain(behaviours).map(String::as_str);
        let fields = ["verdict", "status", "flagged", "review", "format"].into_iter().chain(own);
        terms.extend(fields.filter_map(|field| Some((field, row.text(field)?))));
        terms.extend(row.tags().into_iter().map(|tag| ("tag", tag.to_owned())));
        metrics.extend(row.metric_names());
    }
    let term = |(field, value): (&str, String)| Some(format!("{field}:{}", shlex::try_quote(&value).ok()?));
    terms.into_iter().filter_map(term).chain(metrics.into_iter().map(|metric| format!("{metric}>"))).collect()
}

impl Screen for RunsScreen {
    fn actions(&self) -> Vec<Action> {
        use Action::*;
        [
            &[Open, Filter, Sort, Group, Live][..],
            &View::ACTIONS,
            &[Beside, Export, Reverse, Summary, Transcript, Modules, Audit, Tests, Files, Copy],
            &Action::MOVES,
        ]
        .concat()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let id = self.current().map(|seen| seen.row.id.clone());
        match action {
            _ if self.cursor.act(action) => {
                if matches!(self.lines.get(self.cursor.at), Some(Line::Group(..))) {
                    self.cursor.act(if action == Action::Up && self.cursor.at > 0 { Action::Up } else { Action::Down });
                }
                self.pin();
            }
            Action::Filter => cx.ask(
                Overlay::prompt(action, "Filter", "verdict:dead,absent  pass_rate>0.9  -agent:b  or any text")
                    .completing(filter_words(cx.catalog))
                    .previewing(&self.query),
            ),
            Action::Sort => cx.ask(Overlay::picker(
                action,
                "Sort by",
                self.field_choices(cx.catalog, "what most deserves a look", true),
            )),
            Action::Group => {
                cx.ask(Overlay::picker(action, "Group by", self.field_choices(cx.catalog, "nothing", false)))
            }
            Action::Reverse => {
                (self.sort.descending, self.arranged, self.selected) = (!self.sort.descending, None, None)
            }
            Action::Live => cx.open(Monitor::default()),
            Action::Export => Export::ask(&self.shown, cx),
            Action::Beside => match (self.marked.take(), id) {
                (Some(first), Some(second)) if first != second => {
                    cx.open(TwoRuns::new([first, second], Place::default()))
                }
                (None, Some(id)) => {
                    cx.say(format!("Marked {id}; {} on another run shows both", cx.keys.key(action)));
                    self.marked = Some(id);
                }
                _ => cx.say("No run is marked now"),
            },
            _ if let Some(view) = View::for_action(action) => {
                Study { query: self.query.clone(), by: self.group.clone(), ..Study::default() }.open(view, cx);
            }
            Action::Back if !self.query.is_empty() => {
                self.set_query("");
                self.selected = id;
            }
            Action::Back => cx.say(format!("{} quits", cx.keys.key(Action::Quit))),
            Action::Copy => self.current().into_iter().for_each(|seen| cx.copy(seen.site.argument())),
            _ => id.into_iter().for_each(|id| self.open(&id, Place::for_action(action), cx)),
        }
    }

    fn answer(&mut self, action: Action, text: &str, cx: &mut Context) {
        match action {
            Action::Export => self.export.write(text, self.shown.clone(), cx),
            Action::Filter => self.set_query(text),
            Action::Sort => (self.sort, self.selected) = (text.parse().unwrap_or_default(), None),
            _ => self.group = (!text.is_empty()).then(|| text.to_owned()),
        }
        self.arranged = None;
    }

    fn click(&mut self, position: Position, cx: &mut Context) {
        if self.cursor.click(position) {
            self.act(Action::Open, cx);
        }
        self.pin();
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, cx: &mut Context) {
        self.arrange(cx);
        if cx.catalog.state.settled && self.is_current(cx.catalog) {
            self.has_settled = true;
            self.pin();
        }
        self.open_wanted(cx);
        self.export.announce(cx);
        // A blind review must not start with a glimpse of the table.
        match self.wanted_study.take_if(|(view, _)| *view != View::Blind || cx.catalog.state.settled) {
            Some((view, study)) => return study.open(view, cx),
            None if self.wanted_study.is_some() => return super::widgets::empty(buffer, area, "Reading the runs…", ""),
            None => {}
        }
        self.draw_table(buffer, area, cx);
    }

    fn command(&self, catalog: &Catalog) -> Vec<String> {
        let options = [
            ("--filter", self.query.clone()),
            ("--sort", self.sort.to_string()),
            ("--group", self.group.clone().unwrap_or_default()),
        ];
        arguments(&catalog.path, options.map(|(name, value)| (name, Some(value).filter(|value| !value.is_empty()))))
    }

    fn returned_from(&mut self, run: &str) {
        (self.selected, self.arranged) = (Some(run.to_owned()), None);
    }
}
