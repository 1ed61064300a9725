//! The list of levels. Only the rows in sight are built, so its cost does not grow with the pack.

use gridwright_workshop::contents::Entry;
use gridwright_workshop::kind::Kind;

use gridwright_workshop::text;
use iced::widget::{Id, column, container, mouse_area, operation, row, space};
use iced::{Center, Color, Element, Fill, Task};

use super::controls::{
    clipped, framed_thumbnail, input, quiet, say, scroller, wide_button, wide_command,
};
use super::{STATUS_BAR, TOP_BAR};
use crate::ui::app::{App, Message};
use crate::ui::command::{Command, LevelCommand, Menu};
use crate::ui::fields::Field;
use crate::ui::level_list::{Drag, ListMessage, ROW_HEIGHT};
use crate::ui::theme::{self, BOLD};

const SCROLLER: Id = Id::new("levels");
const HEAD: f32 = 84.0;
const FOOT: f32 = 52.0;

fn room(app: &App) -> f32 {
    app.preferences.window.1 - TOP_BAR - STATUS_BAR - HEAD - FOOT
}

/// Scrolls no further than it takes to show the row.
pub fn scroll_to_row(app: &mut App, row: usize) -> Task<Message> {
    let top = row as f32 * ROW_HEIGHT;
    app.list.scroll = app.list.scroll.max(top + ROW_HEIGHT - room(app)).min(top);
    operation::scroll_to(SCROLLER, operation::AbsoluteOffset { x: 0.0, y: app.list.scroll })
}

pub fn pack_title(app: &App) -> String {
    Some(app.contents().header.title.clone())
        .filter(|title| !title.is_empty())
        .unwrap_or_else(|| app.pack_name())
}

pub fn count(app: &App) -> text::Text {
    match (app.list.chosen.len(), app.list.shown.len(), app.contents().entries.len()) {
        (chosen @ 2.., ..) => text!("chosen-count", count = chosen),
        (_, shown, count) if shown < count => text!("shown-count", shown = shown, count = count),
        _ => text!("level-count", count = app.list.tally.total() + app.list.unchecked),
    }
}

pub fn view(app: &App) -> Element<'_, Message> {
    let (list, contents) = (&app.list, app.contents());
    let title = row![clipped(say(pack_title(app)).size(15).font(BOLD)), quiet(count(app))]
        .spacing(8)
        .align_y(Center);
    let head =
        column![title, input(app, Field::Filter)].spacing(9).padding([14, 14]).height(HEAD + 4.0);

    let in_sight = ((room(app) + FOOT) / ROW_HEIGHT) as usize + 2;
    let first =
        ((list.scroll / ROW_HEIGHT) as usize).min(list.shown.len().saturating_sub(in_sight));
    let shown = &list.shown[first..list.shown.len().min(first + in_sight)];
    let gap = |rows: usize| space().height(rows as f32 * ROW_HEIGHT);
    let rows = column(shown.iter().map(|&index| level_row(app, index, &contents.entries[index])));
    let rows =
        column![gap(first), rows, gap(list.shown.len() - first - shown.len())].padding([0, 8]);
    let scrolled = |viewport: iced::widget::scrollable::Viewport| {
        Message::List(ListMessage::Scrolled(viewport.absolute_offset().y))
    };

    let action = |command: Command, label| wide_command(app, label, command);
    let foot: Element<_> = if list.chosen.len() > 1 {
        let actions = [
            (LevelCommand::Duplicate, "duplicate"),
            (LevelCommand::Tag, "tag-short"),
            (LevelCommand::Delete, "delete-short"),
        ];
        row(actions.map(|(command, label)| action(Command::Level(command), text!(label)).into()))
            .spacing(6)
            .into()
    } else {
        let can_add = app.is_enabled(Command::Level(LevelCommand::New(Kind::Link)));
        let open = can_add.then_some(Message::Menu(Some(Menu::NewLevel)));
        wide_button(format!("+  {}", Menu::NewLevel.name()), false).on_press_maybe(open).into()
    };
    let foot = container(foot).padding([0, 14]).center_y(FOOT - 4.0);
    column![head, scroller(rows).id(SCROLLER).on_scroll(scrolled).width(Fill).height(Fill), foot]
        .into()
}

fn level_row<'a>(app: &App, index: usize, entry: &Entry) -> Element<'a, Message> {
    let (look, report) = (
        app.look(),
        if app.list.open == Some(index) { app.report() } else { app.report_of(entry) },
    );
    let state = super::cards::standing(entry, report);
    let tags = entry.level.tags.iter().take(3).map(|tag| format!(" · #{tag}"));
    let about =
        format!("{} · {state}{}", Kind::of(&entry.level.puzzle).word(), String::from_iter(tags));
    let words =
        column![clipped(say(entry.name().replace('\n', " ")).size(14)), clipped(quiet(about))]
            .spacing(3);
    let verdict = (!entry.is_template).then(|| super::cards::badge(report, look, 20.0));
    let line =
        row![framed_thumbnail(entry, look, 52.0), words, verdict].spacing(11).align_y(Center);
    let fill = match app.list.chosen.contains(&entry.key) {
        true => theme::mix(
            look.panel,
            look.accent,
            if app.list.open == Some(index) { 0.16 } else { 0.09 },
        ),
        false => Color::TRANSPARENT,
    };
    // An outline shows that cut, copy and paste mean these levels.
    let has_focus = app.levels_have_focus() && app.list.chosen.contains(&entry.key);
    let style = if has_focus {
        theme::rounded(fill, look.accent, 1.5)
    } else {
        theme::rounded(fill, fill, 0.0)
    };
    let card = container(line).padding([0, 7]).center_y(Fill).style(style);
    // A line shows where dragged levels would land.
    let mark = |lands_here: fn(Drag) -> bool| {
        let is_lit = app.list.drag.is_some_and(|drag| drag.over == index && lands_here(drag));
        container(space()).width(Fill).height(2).style(theme::ground(if is_lit {
            look.accent
        } else {
            Color::TRANSPARENT
        }))
    };
    let marked =
        column![mark(|drag| drag.over < drag.from), card, mark(|drag| drag.over > drag.from)]
            .height(ROW_HEIGHT);
    mouse_area(marked)
        .on_press(Message::List(ListMessage::Press(index)))
        .on_enter(Message::List(ListMessage::Over(index)))
        .into()
}
