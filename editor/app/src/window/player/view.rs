//! The choice of levels, and the game in play.

use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::rating::grade_name;
use gridwright_puzzles::text;
use gridwright_workshop::contents::Entry;
use iced::widget::{column, container, progress_bar, row, space};
use iced::{Center, Element, Fill};

use super::Message;
use super::session::Session;
use crate::window::chrome::{Layout, Status};
use crate::window::command::{Command, Menu, ScreenCommand};
use crate::window::game::{self, Surroundings};
use crate::window::theme::{self, BOLD};
use crate::window::view::cards::{self, Card};
use crate::window::view::controls::{capitalised, command_button, push_button, quiet, say};
use crate::window::view::panes::Panes;
use crate::window::view::{ViewContext, file_status};
use crate::window::widget::icon;
use crate::window::widget::one_line::one_line;

pub fn layout<'a>(session: &'a Session, ui: ViewContext) -> Layout<'a, Message> {
    let source = &session.source;
    let panes = match (&source.broken, &session.play) {
        (Some(error), _) => Panes::of(file_status::broken(ui, source.name(), error)),
        (None, None) => Panes::of(level_choice(session, ui)),
        (None, Some(play)) => {
            let report = session.entry().and_then(|entry| session.checks.report(entry));
            let around = Surroundings {
                viewport: session.viewport,
                pictures: &session.pictures,
                first_finding: report.and_then(|report| report.findings.first()),
                is_playtest: false,
            };
            game::view(ui, play, around).map(Message::Game)
        }
    };
    Layout {
        menus: &[Menu::View, Menu::Help],
        bar: bar(session, ui),
        is_bar_centred: true,
        content: panes.view(file_status::trouble(ui, source, None), ui.look),
        status: Status {
            file: source.short_path(),
            job: None,
            advice: String::new(),
            tally: String::new(),
        },
    }
}

/// An id means nothing to a player.
fn name(entry: &Entry, number: Option<usize>) -> String {
    match &entry.level.title {
        title if title.is_empty() => {
            text!("level-number", number = number.unwrap_or(0)).to_string()
        }
        title => title.clone(),
    }
}

/// The choice of levels.
fn level_choice<'a>(session: &'a Session, ui: ViewContext) -> Element<'a, Message> {
    let Session { list, progress, .. } = session;
    let shown = &list.shown;
    let entries = &session.contents.entries;
    let look = ui.look;
    let is_solved = |&at: &usize| progress.solved.contains(&entries[at].level.id);
    let solved = shown.iter().filter(|at| is_solved(at)).count();
    let next = shown.iter().find(|at| !is_solved(at)).or(shown.first());
    let start = push_button(
        if solved == 0 || solved == shown.len() { text!("play") } else { text!("carry-on") },
        true,
    )
    .padding([9, 28]);
    let head = row![
        column![
            one_line(session.source.title(&session.contents.header)).size(26).font(BOLD),
            row![
                progress_bar(0.0..=shown.len().max(1) as f32, solved as f32)
                    .length(180)
                    .girth(6)
                    .style(theme::progress),
                quiet(text!("solved-count", solved = solved, count = shown.len()))
            ]
            .spacing(10)
            .align_y(Center),
        ]
        .spacing(4),
        start.on_press_maybe(next.map(|&at| Message::Open(at))),
    ];
    let level = |place: usize| {
        let at = shown[place];
        let entry = &entries[shown[place]];
        let kind = Kind::of(&entry.level.puzzle).label();
        let begun = progress.games.contains_key(&entry.level.id).then(|| text!("begun"));
        let about = [Some(kind), entry.rating().map(|rating| grade_name(rating.grade())), begun];
        Card {
            number: list.number(at).filter(|_| !entry.level.title.is_empty()),
            title: name(entry, list.number(at)),
            caption: capitalised(
                Vec::from_iter(about.iter().flatten().map(ToString::to_string)).join(" · "),
            ),
            badge: is_solved(&at).then(|| icon::verdict(Some(Verdict::Solvable), look, 18.0)),
            is_chosen: session.list.open == Some(at),
            on_press: Some(Message::Open(at)),
            ..Card::to_play(entry, look)
        }
    };
    column![
        column![head.align_y(Center), cards::grade_filter(list, Message::Grade)]
            .spacing(14)
            .padding(16),
        cards::sheet(ui, 0.0, list.card_scroll, Message::Scrolled, shown.len(), level)
    ]
    .into()
}

/// The middle and the right of the top bar, while a level is in play.
fn bar<'a>(session: &'a Session, ui: ViewContext) -> Option<[Element<'a, Message>; 2]> {
    let entry = session.entry().filter(|_| session.play.is_some())?;
    let place = session
        .list
        .open_row()
        .map(|row| quiet(format!("{} / {}", row + 1, session.list.shown.len())));
    let title = row![
        container(
            say(name(entry, session.list.number(session.list.open?)).replace('\n', " "))
                .size(16)
                .font(BOLD)
        )
        .max_width(400)
        .height(22)
        .clip(true),
        place
    ];
    let back = command_button(ui, text!("all-levels"), Command::Screen(ScreenCommand::Overview));
    Some([
        title.spacing(10).align_y(Center).into(),
        row![space::horizontal(), back].width(Fill).into(),
    ])
}
