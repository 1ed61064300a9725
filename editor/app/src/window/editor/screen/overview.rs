//! The whole pack: its difficulty curve, and a card for each level.
//!
//! Which levels it shows and which are chosen is the level list's state.

use gridwright_exchange::render::curve::{Mark, tip};
use gridwright_exchange::render::times::{self, Times};
use gridwright_puzzles::text;
use gridwright_runtime::Grade;
use gridwright_workshop::contents::Entry;
use iced::alignment::Horizontal;
use iced::keyboard::Modifiers;
use iced::widget::{column, container, mouse_area, row};
use iced::{Center, Element, Fill, Point, Task};

use crate::window::command::{Command, LevelCommand, Menu, ScreenCommand};
use crate::window::editor::action::Action;
use crate::window::editor::curve_form::{self, CurveForm};
use crate::window::editor::workspace::Workspace;
use crate::window::editor::{form, list_panel};
use crate::window::level_list::{Drag, LevelList};
use crate::window::theme::BOLD;
use crate::window::view::ViewContext;
use crate::window::view::cards::{self, Card};
use crate::window::view::controls::{card, command_button, quiet};
use crate::window::view::panes::INSPECTOR_WIDTH;
use crate::window::widget::key_press::BoardKey;
use crate::window::widget::one_line::one_line;
use crate::window::widget::plot::{self, Plot};

/// The window's height outside the grid of cards, and what the curve's controls add to it.
const HEIGHT_OUTSIDE_CARDS: f32 = 350.0;
const CURVE_CONTROLS: f32 = 40.0;
/// A drag scrolls the sheet this near to its top or bottom, and by at most so much in a tick.
const SCROLLING_EDGE: f32 = 48.0;
const SCROLLING_STEP: f32 = 40.0;

#[derive(Default)]
pub struct Overview {
    /// While the target curve is being set.
    pub curve: Option<CurveForm>,
    /// The index of a mark.
    pointed: Option<usize>,
    /// Where a dragged card is, from the sheet's corner.
    dragged_to: Option<Point>,
    /// Whether players' results stand beneath the curve.
    pub has_results: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Filter(form::Message),
    Grade(Option<Grade>),
    /// With the index of an entry, like `Open` and `Menu`.
    Press(usize),
    Open(usize),
    Menu(usize),
    DraggedTo(Point),
    Scrolled(f32),
    Curve(curve_form::Message),
    Plot(plot::Event),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Overview {
    pub fn with_curve(workspace: &Workspace) -> Self {
        Self {
            curve: Some(CurveForm::new(&workspace.contents().header.curve, None)),
            ..Self::default()
        }
    }

    pub fn update(
        &mut self,
        message: Message,
        workspace: &mut Workspace,
        modifiers: Modifiers,
        window: (f32, f32),
    ) -> Action {
        match message {
            Message::Command(command) => return Action::Run(command),
            Message::Filter(message) => return form::update(message, workspace, None),
            Message::Grade(grade) => {
                workspace.list.grade = grade;
                return Action::Selected.and(Action::Repaint);
            }
            Message::Press(index) => {
                self.dragged_to = None;
                return list_panel::press(index, workspace, modifiers);
            }
            Message::Open(index) => return Action::OpenLevel(index),
            Message::Menu(index) => return list_panel::open_menu(index, Menu::OnLevels, workspace),
            Message::DraggedTo(_)
                if workspace.list.drag.is_none() || workspace.contents().spans_packs() =>
            {
                return Action::None;
            }
            Message::DraggedTo(point) => self.dragged_to = Some(point),
            Message::Scrolled(offset) => workspace.list.card_scroll = offset,
            Message::Curve(message) => {
                return self.reshape(workspace, |form, _| form.update(message));
            }
            Message::Plot(plot::Event::Drawn(stroke)) => {
                return self.reshape(workspace, |form, count| form.draw(stroke, count));
            }
            Message::Plot(plot::Event::Released) => workspace.pack.document.close_step(),
            Message::Plot(plot::Event::Pointed(index)) => self.pointed = index,
            Message::Plot(plot::Event::Picked(index)) => {
                return self
                    .plotted(workspace)
                    .get(index)
                    .map_or(Action::None, |&at| Action::OpenLevel(at));
            }
        }
        self.follow_drag(&mut workspace.list, window);
        Action::Repaint
    }

    fn reshape(
        &mut self,
        workspace: &mut Workspace,
        change: impl FnOnce(&mut CurveForm, usize),
    ) -> Action {
        self.follow_curve(workspace);
        let Some(form) = &mut self.curve else { return Action::None };
        let count = curve_length(workspace);
        change(form, count);
        if !form.is_valid() {
            return Action::Repaint;
        }
        let step = text!("step-change", setting = text!("target-curve"));
        workspace
            .pack
            .document
            .amend_pack(step, None, |pack| pack.header.set_targets(0, &form.targets(count)));
        Action::Edited.and(Action::Repaint)
    }

    /// Starts the controls afresh if the pack's curve is no longer theirs, as after an undo.
    pub fn follow_curve(&mut self, workspace: &Workspace) {
        let header = &workspace.contents().header;
        let is_current = |form: &CurveForm| {
            let targets = form.targets(curve_length(workspace));
            targets.into_iter().zip(1..).all(|(target, number)| target == header.target(number))
        };
        if let Some(form) = self.curve.as_mut().filter(|form| form.is_valid() && !is_current(form))
        {
            *form = CurveForm::new(&header.curve, None);
        }
    }

    fn room(&self, window_height: f32) -> f32 {
        let controls = if self.curve.is_some() { CURVE_CONTROLS } else { 0.0 };
        window_height
            - HEIGHT_OUTSIDE_CARDS
            - controls
            - if self.has_results { times::HEIGHT } else { 0.0 }
    }

    fn follow_drag(&self, list: &mut LevelList, window: (f32, f32)) {
        if let (Some(drag), Some(point)) = (&mut list.drag, self.dragged_to) {
            let place = cards::card_at(point, list.card_scroll, window.0, INSPECTOR_WIDTH);
            drag.over = list.shown.get(place).or(list.shown.last()).copied().unwrap_or(drag.from);
        }
    }

    /// Scrolls a little if a card is being held at the top or the bottom of the sheet.
    pub fn tick<T>(&self, list: &mut LevelList, window: (f32, f32)) -> Option<Task<T>> {
        let y = list.drag.and(self.dragged_to)?.y;
        let room = self.room(window.1);
        let depth = (y - (room - SCROLLING_EDGE)).max(0.0) - (SCROLLING_EDGE - y).max(0.0);
        let distance =
            Some(SCROLLING_STEP * depth / SCROLLING_EDGE).filter(|distance| *distance != 0.0)?;
        let across = cards::across(window.0, INSPECTOR_WIDTH);
        let task =
            cards::scroll_by(distance, &mut list.card_scroll, list.shown.len(), across, room);
        self.follow_drag(list, window);
        Some(task)
    }

    pub fn scroll_to_card<T>(
        &self,
        list: &mut LevelList,
        card: usize,
        window: (f32, f32),
    ) -> Task<T> {
        let row = card / cards::across(window.0, INSPECTOR_WIDTH);
        cards::scroll_to(&mut list.card_scroll, row, self.room(window.1))
    }

    /// The indices of the entries on the curve. The target is drawn on all, whatever the filter.
    fn plotted(&self, workspace: &Workspace) -> Vec<usize> {
        let mut plotted = match self.curve {
            Some(_) => (0..workspace.contents().entries.len()).collect(),
            None => workspace.list.shown.clone(),
        };
        plotted.retain(|&at| workspace.list.number(at).is_some());
        plotted
    }

    fn plot<'a>(&self, workspace: &Workspace) -> Element<'a, Message> {
        let list = &workspace.list;
        let contents = workspace.contents();
        let target = |at: usize| contents.header.target(list.number(at)?);
        let played = |entry: &Entry| contents.header.outside.players.get(&entry.key);
        let mark = |&at: &usize| {
            let entry = &contents.entries[at];
            let mark =
                Mark::of(entry, workspace.checks.report(entry)).at(list.number(at), target(at));
            let times = played(entry)
                .map(|played| Times::of(entry, played, workspace.outliers.contains(&entry.key)));
            Mark { is_chosen: list.chosen.contains(&entry.key), times, ..mark }
        };
        let plotted = self.plotted(workspace);
        let pointed = self.pointed.and_then(|index| plotted.get(index));
        let tip = pointed.map(|&at| {
            let entry = &contents.entries[at];
            let pack = contents.header.outside.packs.get(&entry.key).map(|name| name.to_string());
            let lines = [
                pack,
                Some(tip(list.number(at), Some(entry), target(at))),
                played(entry).map(times::tip),
            ];
            Vec::from_iter(lines.into_iter().flatten()).join("\n")
        });
        let plot =
            Plot { marks: plotted.iter().map(mark).collect(), is_drawable: self.curve.is_some() };
        plot.view(tip).map(Message::Plot)
    }
}

fn curve_length(workspace: &Workspace) -> usize {
    workspace.contents().shipped().count()
}

/// The arrows go from card to card, Enter opens one, and Escape leaves.
pub fn key(key: BoardKey, window_width: f32) -> Option<Command> {
    let across = cards::across(window_width, INSPECTOR_WIDTH) as i32;
    match key {
        BoardKey::Step((rows, cols)) => {
            Some(Command::Level(LevelCommand::Step(rows * across + cols)))
        }
        BoardKey::Enter => Some(Command::Screen(ScreenCommand::Level)),
        BoardKey::Escape => Some(Command::Screen(ScreenCommand::Back)),
        _ => None,
    }
}

pub fn view<'a>(
    ui: ViewContext,
    overview: &Overview,
    workspace: &'a Workspace,
) -> Element<'a, Message> {
    let list = &workspace.list;
    let action = |command: Command| command_button(ui, command.name(), command);
    let has_target = overview.curve.is_some() || !workspace.contents().header.curve.is_empty();
    let head = row![
        one_line(workspace.title()).size(18).font(BOLD),
        quiet(list_panel::count(workspace)),
        action(Command::Screen(ScreenCommand::Curve)),
        action(Command::Level(if has_target {
            LevelCommand::FitToCurve
        } else {
            LevelCommand::Sort
        })),
        action(Command::Screen(ScreenCommand::Gallery)),
    ];
    let filters = row![
        container(cards::grade_filter(list, Message::Grade)).width(Fill).clip(true),
        list_panel::scope_buttons(ui),
        container(list_panel::filter(ui, workspace).map(|filter| filter.map(Message::Filter)))
            .width(220)
    ];
    let controls = overview.curve.as_ref().map(|form| {
        container(form.view(ui).map(Message::Curve)).padding(iced::padding::bottom(10))
    });
    let top = column![
        head.spacing(8).align_y(Center),
        card(column![container(controls), overview.plot(workspace)], ui.look).width(Fill),
        filters.spacing(8).align_y(Center)
    ];
    let level = |place: usize| level_card(ui, list.shown[place], workspace);
    let sheet = cards::sheet(
        ui,
        INSPECTOR_WIDTH,
        list.card_scroll,
        Message::Scrolled,
        list.shown.len(),
        level,
    );
    let sheet = mouse_area(sheet).on_move(Message::DraggedTo);
    column![top.spacing(10).padding(iced::Padding::new(16.0).top(12).bottom(6)), sheet].into()
}

fn level_card<'a>(ui: ViewContext, at: usize, workspace: &Workspace) -> Card<'a, Message> {
    let list = &workspace.list;
    let entry = &workspace.contents().entries[at];
    let report = workspace.checks.report(entry);
    let side = |Drag { from, over }| if over < from { Horizontal::Left } else { Horizontal::Right };
    let mut card = Card {
        number: list.number(at),
        is_chosen: list.chosen.contains(&entry.key),
        landing: list.drag.filter(|drag| drag.over == at && drag.from != at).map(side),
        on_press: Some(Message::Press(at)),
        on_right_press: Some(Message::Menu(at)),
        on_double_click: Some(Message::Open(at)),
        ..Card::of(entry, report, ui.look)
    };
    if let Some(pack) = workspace.contents().header.outside.packs.get(&entry.key) {
        card.caption = format!("{} · {pack}", cards::status_word(entry, report));
    } else if !entry.level.title.is_empty() {
        card.caption = format!("{} · {}", cards::status_word(entry, report), entry.level.id);
    }
    card
}
