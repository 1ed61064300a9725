//! The whole pack: its difficulty curve, and a card for each level.
//!
//! Its state is the level list's, which it shows in another form.

use gridwright_exchange::render::curve::Mark;
use gridwright_runtime::Grade;
use iced::keyboard::Modifiers;
use iced::widget::{column, container, row, space};
use iced::{Center, Element, Fill, Task};

use crate::window::command::{Command, LevelCommand, ScreenCommand};
use crate::window::editor::action::Action;
use crate::window::editor::workspace::Workspace;
use crate::window::editor::{form, list_panel};
use crate::window::level_list::LevelList;
use crate::window::theme::BOLD;
use crate::window::view::ViewContext;
use crate::window::view::cards::{self, Card};
use crate::window::view::controls::{card, clipped, command_button, quiet, say};
use crate::window::view::panes::INSPECTOR_WIDTH;
use crate::window::widget::key_press::BoardKey;
use crate::window::widget::plot::plot;

/// The height of all that is not the sheet of cards.
const ROUND_SHEET: f32 = 360.0;

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Filter(form::Message),
    Grade(Option<Grade>),
    /// With the index of an entry, like `Open`.
    Press(usize),
    Open(usize),
    Scrolled(f32),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

pub fn update(message: Message, workspace: &mut Workspace, modifiers: Modifiers) -> Action {
    match message {
        Message::Command(command) => Action::Run(command),
        Message::Filter(message) => form::update(message, workspace, None),
        Message::Grade(grade) => {
            workspace.list.grade = grade;
            Action::Selected.and(Action::Repaint)
        }
        Message::Press(index) => list_panel::press(index, workspace, modifiers),
        Message::Open(index) => Action::OpenLevel(index),
        Message::Scrolled(offset) => {
            workspace.list.card_scroll = offset;
            Action::Repaint
        }
    }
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

pub fn scroll_to_card<T>(
    list: &mut LevelList,
    card: usize,
    (width, height): (f32, f32),
) -> Task<T> {
    let row = card / cards::across(width, INSPECTOR_WIDTH);
    cards::scroll_to(&mut list.card_scroll, row, height - ROUND_SHEET)
}

pub fn view<'a>(ui: ViewContext, workspace: &'a Workspace) -> Element<'a, Message> {
    let list = &workspace.list;
    let entries = &workspace.contents().entries;
    let look = ui.look;
    let action = |command: Command| command_button(ui, command.name(), command);
    let head = row![
        clipped(say(workspace.title()).size(18).font(BOLD)),
        quiet(list_panel::count(workspace)),
        action(Command::Level(LevelCommand::Sort)),
        action(Command::Screen(ScreenCommand::Gallery)),
    ];
    let filters = row![
        cards::grade_filter(list, Message::Grade),
        space::horizontal(),
        container(list_panel::filter(ui, workspace).map(|filter| filter.map(Message::Filter)))
            .width(200)
    ];
    let plotted: Vec<usize> = list
        .shown
        .iter()
        .copied()
        .filter(|&at| !entries[at].is_template && !entries[at].level.draft)
        .collect();
    let mark = |&at: &usize| Mark {
        is_chosen: list.chosen.contains(&entries[at].key),
        ..Mark::of(&entries[at], workspace.checks.report(&entries[at]))
    };
    let curve = plot(plotted.iter().map(mark).collect(), move |at| Message::Open(plotted[at]));
    let level = |place: usize| {
        let at = list.shown[place];
        let entry = &entries[list.shown[place]];
        Card {
            is_chosen: list.chosen.contains(&entry.key),
            on_press: Some(Message::Press(at)),
            on_double_click: Some(Message::Open(at)),
            ..Card::of(entry, workspace.checks.report(entry), look)
        }
    };
    let top = column![
        head.spacing(8).align_y(Center),
        card(curve, look).width(Fill),
        filters.spacing(8).align_y(Center)
    ];
    column![
        top.spacing(10).padding(iced::Padding::new(16.0).top(12).bottom(6)),
        cards::sheet(
            ui,
            INSPECTOR_WIDTH,
            list.card_scroll,
            Message::Scrolled,
            list.shown.len(),
            level
        )
    ]
    .into()
}
