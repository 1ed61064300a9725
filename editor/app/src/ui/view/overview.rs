//! The whole pack: its difficulty curve, and a card for each level.

use gridwright_runtime::Grade;
use gridwright_workshop::rating::grade_name;
use gridwright_workshop::render::curve::Mark;
use gridwright_workshop::text;
use iced::widget::{column, container, row, space};
use iced::{Center, Element, Fill, Task};

use super::cards::{self, Card};
use super::controls::{capitalised, card, clipped, command_button, input, push_button, quiet, say};
use super::{INSPECTOR_WIDTH, levels};
use crate::ui::app::{App, Message};
use crate::ui::command::{Command, LevelCommand, ScreenCommand};
use crate::ui::fields::Field;
use crate::ui::level_list::ListMessage;
use crate::ui::theme::BOLD;
use crate::ui::widget::plot::plot;

fn panels(app: &App) -> f32 {
    if app.is_play_only { 0.0 } else { INSPECTOR_WIDTH }
}

pub fn cards_across(app: &App) -> usize {
    cards::across(app, panels(app))
}

pub fn scroll_to_card(app: &mut App, card: usize) -> Task<Message> {
    let above = if app.is_play_only { 200.0 } else { 360.0 };
    cards::scroll_to(app, card / cards_across(app), app.preferences.window.1 - above)
}

/// A button for each grade that some level has.
pub fn grades(app: &App) -> Element<'_, Message> {
    let button = |grade: Option<Grade>| {
        let name = capitalised(grade.map_or(text!("all"), grade_name));
        let label = grade
            .map_or(name.clone(), |grade| format!("{name}  {}", app.list.graded[grade as usize]));
        push_button(label, app.list.grade == grade)
            .on_press(Message::List(ListMessage::Grade(grade)))
            .into()
    };
    let present = Grade::ALL
        .into_iter()
        .filter(|&grade| app.list.graded[grade as usize] > 0 || app.list.grade == Some(grade));
    row([None].into_iter().chain(present.map(Some)).map(button)).spacing(5).into()
}

pub fn view(app: &App) -> Element<'_, Message> {
    let (list, entries, look) = (&app.list, &app.contents().entries, app.look());
    let action = |command: Command| command_button(app, command.name(), command);
    let head = row![
        clipped(say(levels::pack_title(app)).size(18).font(BOLD)),
        quiet(levels::count(app)),
        action(Command::Level(LevelCommand::Sort)),
        action(Command::Screen(ScreenCommand::Gallery)),
    ];
    let filters =
        row![grades(app), space::horizontal(), container(input(app, Field::Filter)).width(200)];
    let plotted: Vec<usize> = list
        .shown
        .iter()
        .copied()
        .filter(|&at| !entries[at].is_template && !entries[at].level.draft)
        .collect();
    let mark = |&at: &usize| Mark {
        is_chosen: list.chosen.contains(&entries[at].key),
        ..Mark::of(&entries[at], app.report_of(&entries[at]))
    };
    let curve = plot(plotted.iter().map(mark).collect(), move |at| {
        Message::List(ListMessage::Open(plotted[at]))
    });
    let level = |place: usize| {
        let (at, entry) = (list.shown[place], &entries[list.shown[place]]);
        Card {
            is_chosen: list.chosen.contains(&entry.key),
            on_press: Some(Message::List(ListMessage::Press(at))),
            on_double_click: Some(Message::List(ListMessage::Open(at))),
            ..Card::of(entry, app.report_of(entry), look)
        }
    };
    let top = column![
        head.spacing(8).align_y(Center),
        card(curve, look).width(Fill),
        filters.spacing(8).align_y(Center)
    ];
    column![
        top.spacing(10).padding(iced::Padding::new(16.0).top(12).bottom(6)),
        cards::sheet(app, panels(app), list.shown.len(), level)
    ]
    .into()
}
