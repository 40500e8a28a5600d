//! Two runs: first what differs between them, then any tab of both at once.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::tables::SheetList;
use crate::compare::Sheet;
use crate::live::{self, Latest};
use crate::tui::catalog::Catalog;
use crate::tui::keys::Action;
use crate::tui::look::Role;
use crate::tui::run::{Place, RunScreen, Tab};
use crate::tui::screen::{Context, Screen, arguments};
use crate::tui::{text, widgets};

const LONGEST_HEADING: usize = 24;

pub struct TwoRuns {
    ids: [String; 2],
    differences: Latest<[live::Marks; 2], Vec<Sheet>>,
    list: SheetList,
    /// While a tab is shown.
    sides: Option<[RunScreen; 2]>,
    focus: usize,
    areas: [Rect; 2],
}

impl TwoRuns {
    /// Opens at what differs, unless it is given a place.
    pub fn new(ids: [String; 2], place: Place) -> Self {
        let sides = (place != Place::default()).then(|| both_at(&ids, &place));
        Self {
            ids,
            differences: Latest::default(),
            list: SheetList::default(),
            sides,
            focus: 0,
            areas: Default::default(),
        }
    }
}

fn both_at(ids: &[String; 2], place: &Place) -> [RunScreen; 2] {
    ids.each_ref().map(|id| RunScreen::new(id, Vec::new(), place.clone()))
}

/// Verdicts first and equal figures last, with each column under its run's name.
fn by_interest(mut sheets: Vec<Sheet>, ids: &[String; 2]) -> Vec<Sheet> {
    if let Some(at) = sheets.iter().position(|sheet| sheet.title == "Figures") {
        let figures = sheets.remove(at);
        let (equal, different) = figures.rows.iter().cloned().partition(|row| row[1] == row[2]);
        let after_verdicts = usize::from(sheets.first().is_some_and(|sheet| sheet.title == "Behaviours"));
        sheets
            .insert(after_verdicts, Sheet { title: "Figures that differ".into(), rows: different, ..figures.clone() });
        sheets.push(Sheet { title: "Figures that are equal".into(), rows: equal, ..figures });
    }
    for sheet in &mut sheets {
        sheet.header.splice(1.., ids.iter().map(|id| text::tail(id, LONGEST_HEADING)));
    }
    sheets
}

impl Screen for TwoRuns {
    fn actions(&self) -> Vec<Action> {
        match &self.sides {
            Some(sides) => [vec![Action::OtherRun], sides[self.focus].actions()].concat(),
            None => [&[Action::NextTab][..], &SheetList::actions(), &Tab::ALL.map(Tab::action)].concat(),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let changes_tab = Tab::for_action(action).is_some() || matches!(action, Action::NextTab | Action::PreviousTab);
        match &mut self.sides {
            Some(sides) if changes_tab => sides.iter_mut().for_each(|side| side.act(action, cx)),
            Some(_) if action == Action::OtherRun => self.focus = 1 - self.focus,
            Some(sides) if action == Action::Back && sides[self.focus].is_at_tab() => self.sides = None,
            Some(sides) => sides[self.focus].act(action, cx),
            None if changes_tab => {
                let place = Place { tab: Tab::for_action(action).or(Some(Tab::Transcript)), ..Place::default() };
                self.sides = Some(both_at(&self.ids, &place));
            }
            None => self.list.act(action, cx),
        }
    }

    fn answer(&mut self, action: Action, text: &str, cx: &mut Context) {
        self.sides.iter_mut().for_each(|sides| sides[self.focus].answer(action, text, cx));
    }

    fn click(&mut self, position: Position, cx: &mut Context) {
        let Some(sides) = &mut self.sides else { return self.list.click(position, cx) };
        self.focus = usize::from(self.areas[1].contains(position));
        sides[self.focus].click(position, cx);
    }

    fn draw(&mut self, buffer: &mut Buffer, mut area: Rect, cx: &mut Context) {
        if let Some(sides) = &mut self.sides {
            self.areas = widgets::panes(buffer, area, 50);
            sides.iter_mut().zip(self.areas).for_each(|(side, area)| side.draw(buffer, area, cx));
            return widgets::put(buffer, self.areas[self.focus].as_position(), "▸", Role::Accent);
        }
        let title = Role::Text.span(self.ids.join("  beside  ")).style(Role::Text.bold());
        widgets::head(buffer, &mut area, &[title.into(), widgets::rule(widgets::inner_width(buffer.area))]);
        let [Some(left), Some(right)] = self.ids.each_ref().map(|id| cx.catalog.runs.get(id).cloned()) else {
            return widgets::empty(buffer, area, "One of these runs is not there.", "");
        };
        let ids = self.ids.clone();
        self.differences
            .want(cx.waker, [left.marks, right.marks], move || by_interest(live::differences(&[left, right]), &ids));
        self.list.draw(buffer, area, self.differences.value());
    }

    fn command(&self, catalog: &Catalog) -> Vec<String> {
        let runs = arguments(&catalog.path, ["--run", "--beside"].into_iter().zip(self.ids.clone().map(Some)));
        runs.into_iter().chain(self.sides.iter().flat_map(|sides| sides[self.focus].place().arguments())).collect()
    }
}
