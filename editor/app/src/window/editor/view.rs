//! Puts a pack's screen, panels and bars together.

use gridwright_puzzles::text;
use iced::widget::tooltip::Position;
use iced::widget::{button, progress_bar, row, space};
use iced::{Center, Element, Fill};

use super::action::Finished;
use super::screen::{
    Screen, batch, board, gallery, importer, overview, pack_settings, shaper, table,
};
use super::{Editor, Message, inspector, list_panel};
use crate::window::chrome::{Layout, Status};
use crate::window::command::{
    Command, FileCommand, LevelCommand, Menu, ReviewCommand, ScreenCommand,
};
use crate::window::job::Job;
use crate::window::theme;
use crate::window::view::controls::{command_button, push_button, say, sends, with_tip};
use crate::window::view::panes::{LIST_WIDTH, NARROW_WINDOW, Panes};
use crate::window::view::{ViewContext, file_status};

pub fn layout<'a>(
    editor: &'a Editor,
    ui: ViewContext<'a>,
    has_dialog: bool,
) -> Layout<'a, Message> {
    let pack = &editor.workspace.pack;
    let warning = file_status::trouble(ui, &pack.source, pack.journal.failure());
    Layout {
        menus: &Menu::BAR,
        bar: Some([modes(editor, ui), actions(editor, ui)]),
        is_bar_centred: ui.preferences.window.0 >= NARROW_WINDOW,
        content: panes(editor, ui, has_dialog).view(warning, ui.look),
        status: status(editor),
    }
}

fn panes<'a>(editor: &'a Editor, ui: ViewContext<'a>, has_dialog: bool) -> Panes<'a, Message> {
    let Editor { workspace, screen, .. } = editor;
    let with_inspector = |middle: Element<'a, Message>| Panes {
        head: inspector::verdict(ui, workspace).map(|verdict| verdict.map(Message::Inspector)),
        right: Some(
            inspector::view(ui, workspace, editor.board.answer(), screen.shows_level())
                .map(Message::Inspector),
        ),
        ..Panes::of(middle)
    };
    let mut panes = match screen {
        Screen::Board => with_inspector(
            board::view(ui, &editor.board, workspace, has_dialog).map(Message::Board),
        ),
        Screen::Playtest(playtest) => playtest.view(ui, workspace).map(Message::Playtest),
        Screen::Overview(state) => {
            with_inspector(overview::view(ui, state, workspace).map(Message::Overview))
        }
        Screen::Table => table::view(ui, &editor.table, workspace).map(Message::Table),
        Screen::PackSettings => {
            Panes::of(pack_settings::view(ui, workspace).map(Message::PackSettings))
        }
        Screen::Gallery(state) => gallery::view(ui, state).map(Message::Gallery),
        Screen::Batch(state) => batch::view(ui, state).map(Message::Batch),
        Screen::Shaper(state) => shaper::view(ui, state).map(Message::Shaper),
        Screen::Review(review) => {
            review.view(ui, &workspace.pictures.art.styles).map(Message::Review)
        }
        Screen::Record(viewer) => {
            viewer.view(ui, workspace.viewport, &workspace.pictures).map(Message::Record)
        }
        Screen::Importer(state) => importer::view(ui, state).map(Message::Importer),
    };
    if screen.shows_level() {
        panes.left = Some((list_panel::view(ui, workspace).map(Message::List), LIST_WIDTH));
    }
    panes
}

/// The buttons that switch between the views of the pack.
fn modes<'a>(editor: &Editor, ui: ViewContext) -> Element<'a, Message> {
    let mode = |label, is_on: bool, command| {
        let switch = if is_on { Some(Message::CloseMenu) } else { sends(ui, command) };
        with_tip(ui, command, push_button(label, is_on).on_press_maybe(switch), Position::Bottom)
    };
    let screen = &editor.screen;
    let is_playing = screen.play().is_some();
    let to_edit =
        if is_playing { Command::TogglePlay } else { Command::Screen(ScreenCommand::Level) };
    row![
        mode(text!("edit"), matches!(screen, Screen::Board), to_edit),
        mode(text!("play"), is_playing, Command::TogglePlay),
        mode(
            text!("overview"),
            matches!(screen, Screen::Overview(_)),
            Command::Screen(ScreenCommand::Overview)
        ),
        mode(
            text!("table"),
            matches!(screen, Screen::Table),
            Command::Screen(ScreenCommand::Table)
        ),
        mode(
            text!("heading-settings"),
            matches!(screen, Screen::PackSettings),
            Command::Screen(ScreenCommand::Settings)
        ),
    ]
    .spacing(4)
    .align_y(Center)
    .into()
}

fn actions<'a>(editor: &Editor, ui: ViewContext) -> Element<'a, Message> {
    let action = |command: Command| command_button(ui, command.name(), command);
    let review = Command::Review(ReviewCommand::Reloaded);
    let has_news = editor.workspace.pack.is_reload_unreviewed;
    let has_room = !has_news || ui.preferences.window.0 >= NARROW_WINDOW;
    row![
        space::horizontal(),
        has_news.then(|| push_button(text!("review-now"), true).on_press_maybe(sends(ui, review))),
        has_room.then(|| action(Command::Level(LevelCommand::NextProblem))),
        action(Command::File(FileCommand::Export))
    ]
    .spacing(8)
    .width(Fill)
    .into()
}

fn status(editor: &Editor) -> Status<'_, Message> {
    let list = &editor.workspace.list;
    let name =
        if editor.contents().spans_packs() { editor.name() } else { editor.source().short_path() };
    let file =
        if editor.is_dirty() { text!("unsaved-file", name = name).to_string() } else { name };
    let advice = match &editor.screen {
        Screen::Board => board::advice(&editor.board, &editor.workspace),
        Screen::Overview(overview) if overview.curve.is_some() => text!("advice-curve").to_string(),
        Screen::Overview(_) => text!("advice-overview").to_string(),
        Screen::Gallery(gallery) if gallery.has_picks() => text!("advice-curve").to_string(),
        Screen::Table => text!("advice-table").to_string(),
        Screen::Importer(_) => text!("advice-import").to_string(),
        Screen::Record(_) => text!("advice-record").to_string(),
        _ => String::new(),
    };
    let done = list.tally.total();
    let tally = match list.unchecked {
        0 => match editor.workspace.checks.comparison().warned() {
            0 => list.tally.to_string(),
            count => format!("{} · {}", list.tally, text!("tally-warned", count = count)),
        },
        left => text!("checking-pack", done = done, count = done + left).to_string(),
    };
    Status { file, job: editor.jobs.running.as_ref().map(progress), advice, tally }
}

fn progress(job: &Job<Finished>) -> Element<'_, Message> {
    row![
        say(&job.name).size(12),
        progress_bar(0.0..=1.0, job.control.progress()).length(140).girth(6).style(theme::progress),
        button(say(text!("cancel")).size(12))
            .padding([2, 8])
            .style(theme::toggle(false))
            .on_press(Message::Command(Command::CancelJob)),
    ]
    .spacing(10)
    .align_y(Center)
    .into()
}
