//! The welcome screen: ways to start, the templates, and the form for a batch.

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::rating::grade_name;
use gridwright_puzzles::{draw, text};
use gridwright_runtime::Grade;
use gridwright_workshop::templates::Origin;
use iced::widget::{button, column, container, row};
use iced::{Element, Fill};

use super::{Gallery, Message};
use crate::window::command::{Command, FileCommand, LevelCommand, ScreenCommand};
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::cards::{self, Card, miniature};
use crate::window::view::controls::{
    capitalised, card, clipped, heading, intro, labelled, picker, push_button, quiet, say,
    scroller, sends, text_field, wide_button,
};
use crate::window::view::panes::{INSPECTOR_WIDTH, Panes, START_WIDTH, confirm};
use crate::window::widget::icon;

pub fn view<'a>(ui: ViewContext, gallery: &'a Gallery) -> Panes<'a, Message> {
    let look = ui.look;
    let shown = gallery.shown();
    let kind = |kind: Option<Kind>| {
        push_button(capitalised(kind.map_or(text!("all"), Kind::label)), gallery.kind == kind)
            .on_press(Message::Kind(kind))
            .into()
    };
    let template = |place: usize| {
        let at = shown[place];
        let (entry, origin) = &gallery.templates[shown[place]];
        let puzzle = &entry.level.puzzle;
        let is_chosen = gallery.picked.contains(&at);
        let caption = match origin {
            Origin::BuiltIn => format!(
                "{} · {} × {}",
                Kind::of(puzzle).label(),
                puzzle.size().rows,
                puzzle.size().cols
            ),
            _ => origin.name().to_string(),
        };
        Card {
            caption,
            badge: is_chosen.then(|| icon::tick(look.accent)),
            is_chosen,
            on_press: Some(Message::Pick(at)),
            ..Card::of(entry, None, look)
        }
    };
    let top = column![
        intro(text!("gallery")),
        row([None].into_iter().chain(Kind::ALL.iter().copied().map(Some)).map(kind)).spacing(5),
        gallery.fault.as_ref().map(|fault| say(fault.in_full()).color(look.bad)),
    ];
    let sheet = cards::sheet(
        ui,
        START_WIDTH + INSPECTOR_WIDTH,
        gallery.scroll,
        Message::Scrolled,
        shown.len(),
        template,
    );
    let label = text!(
        "generate-levels",
        levels = text!("level-count", count = gallery.count().unwrap_or(0))
    );
    Panes {
        left: Some((start(ui), START_WIDTH)),

        right: Some(form(ui, gallery)),
        foot: (!gallery.picked.is_empty()).then(|| confirm(ui, label, None)),
        ..Panes::of(column![top.spacing(10).padding(iced::Padding::new(16.0).bottom(8)), sheet])
    }
}

fn start<'a>(ui: ViewContext) -> Element<'a, Message> {
    let item = |label: String, command: Command| {
        let item = button(clipped(say(label)))
            .padding([6, 10])
            .width(Fill)
            .style(theme::flat(ui.look.panel, false));
        item.on_press_maybe(sends(ui, command)).into()
    };
    let named = |command: Command| item(ui.label(command), command);
    let group = |name, items: Vec<Element<'a, Message>>| {
        column![container(heading(name)).padding([4, 10])].extend(items)
    };
    let blank = Kind::ALL
        .iter()
        .copied()
        .map(|kind| item(capitalised(kind.label()), Command::Level(LevelCommand::New(kind))));
    let ways = [
        Command::File(FileCommand::Tour),
        Command::File(FileCommand::Open),
        Command::File(FileCommand::Import),
        Command::Screen(ScreenCommand::Shape),
    ];
    let recent: Vec<_> = (0..ui.preferences.recent.len())
        .map(|index| named(Command::File(FileCommand::OpenRecent(index))))
        .collect();
    let all = column![
        group(text!("heading-start"), ways.map(named).into()),
        group(text!("heading-blank"), blank.collect()),
        (!recent.is_empty()).then(|| group(text!("heading-recent"), recent)),
    ];
    scroller(all.spacing(14).padding([14, 8])).into()
}

fn form<'a>(ui: ViewContext, gallery: &'a Gallery) -> Element<'a, Message> {
    let look = ui.look;
    let Some(last) = gallery.picked().next_back() else { return intro(text!("pick-templates")) };
    let names = Vec::from_iter(gallery.picked().map(|entry| entry.name()));
    let shape = container(miniature(&last.level.puzzle, draw::level, look, 150.0)).center_x(Fill);
    let grades: Vec<_> = [None].into_iter().chain(Grade::ALL.map(Some)).collect();
    let grade = |grade: Option<Grade>| capitalised(grade.map_or(text!("any-grade"), grade_name));
    let first = picker(
        &grades,
        Some(gallery.ramp.map(|ramp| ramp.0)),
        |&first| grade(first),
        Message::First,
        Fill,
    );
    let last_grade = gallery.ramp.map(|ramp| {
        picker(&Grade::ALL, Some(ramp.1), |&last| grade(Some(last)), Message::Last, Fill)
    });
    let takes_words = gallery.picked().any(|entry| Kind::of(&entry.level.puzzle) == Kind::WordPath);
    let list = gallery
        .words
        .as_ref()
        .and_then(|(path, _)| path.file_name())
        .map_or(text!("starter-words").to_string(), |name| name.to_string_lossy().into());
    column![
        card(shape, look),
        say(text::list(&names)).size(15).font(BOLD),
        container((names.len() == 1).then(|| quiet(&last.level.notes))),
        wide_button(text!("paint-from-template"), false).on_press(Message::Paint),
        container(heading(text!("heading-batch"))).padding(iced::padding::top(10)),
        labelled(
            text!("batch-count"),
            text_field(
                "batch-count",
                "",
                &gallery.count,
                gallery.count().is_none(),
                Message::Count
            )
        ),
        labelled(text!("batch-first"), first),
        container(last_grade.map(|picker| labelled(text!("batch-last"), picker))),
        labelled(
            text!("seed"),
            text_field("batch-seed", "", &gallery.seed, gallery.seed().is_none(), Message::Seed)
        ),
        takes_words.then(|| labelled(
            text!("word-list"),
            wide_button(list, false).on_press(Message::AskWords)
        )),
    ]
    .spacing(7)
    .into()
}
