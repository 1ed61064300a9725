//! What `gridwright play` shows instead of the editor's panels.

use gridwright_workshop::contents::Entry;
use gridwright_workshop::kind::Kind;
use gridwright_workshop::rating::grade_name;
use gridwright_workshop::report::Verdict;
use gridwright_workshop::text;
use iced::widget::{column, container, progress_bar, row, space};
use iced::{Center, Element, Fill};

use super::cards::{self, Card};
use super::controls::{capitalised, clipped, command_button, push_button, quiet, say};
use super::{levels, overview};
use crate::ui::app::{App, Message};
use crate::ui::command::{Command, ScreenCommand};
use crate::ui::level_list::ListMessage;
use crate::ui::theme::{self, BOLD};
use crate::ui::widget::icon;

/// An id means nothing to a player.
fn name(entry: &Entry, index: usize) -> String {
    match &entry.level.title {
        title if title.is_empty() => text!("level-number", number = index + 1).to_string(),
        title => title.clone(),
    }
}

/// The choice of levels.
pub fn menu(app: &App) -> Element<'_, Message> {
    let (shown, entries, look, progress) =
        (&app.list.shown, &app.contents().entries, app.look(), &app.progress);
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
            clipped(say(levels::pack_title(app)).size(26).font(BOLD)),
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
        start.on_press_maybe(next.map(|&at| Message::List(ListMessage::Open(at)))),
    ];
    let level = |place: usize| {
        let (at, entry) = (shown[place], &entries[shown[place]]);
        let kind = Kind::of(&entry.level.puzzle).word();
        let begun = progress.games.contains_key(&entry.level.id).then(|| text!("begun"));
        let about = [Some(kind), entry.rating().map(|rating| grade_name(rating.grade())), begun];
        Card {
            title: name(entry, at),
            caption: capitalised(
                Vec::from_iter(about.iter().flatten().map(ToString::to_string)).join(" · "),
            ),
            badge: is_solved(&at).then(|| icon::verdict(Some(Verdict::Solvable), look, 18.0)),
            is_chosen: app.list.open == Some(at),
            on_press: Some(Message::List(ListMessage::Open(at))),
            ..Card::to_play(entry, look)
        }
    };
    column![
        column![head.align_y(Center), overview::grades(app)].spacing(14).padding(16),
        cards::sheet(app, 0.0, shown.len(), level)
    ]
    .into()
}

/// The middle and the right of the top bar, while a level is in play.
pub fn bar(app: &App) -> Option<[Element<'_, Message>; 2]> {
    let entry = app.entry().filter(|_| app.play.is_some())?;
    let place =
        app.list.open_row().map(|row| quiet(format!("{} / {}", row + 1, app.list.shown.len())));
    let title = row![
        container(say(name(entry, app.list.open?).replace('\n', " ")).size(16).font(BOLD))
            .max_width(400)
            .height(22)
            .clip(true),
        place
    ];
    let back = command_button(app, text!("all-levels"), Command::Screen(ScreenCommand::Overview));
    Some([
        title.spacing(10).align_y(Center).into(),
        row![space::horizontal(), back].width(Fill).into(),
    ])
}
