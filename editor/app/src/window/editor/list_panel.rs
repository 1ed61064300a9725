//! The list of levels. Only the rows in sight are built, so its cost does not grow with the pack.

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_workshop::contents::Entry;
use iced::keyboard::Modifiers;
use iced::widget::{Id, column, container, mouse_area, operation, row, space};
use iced::{Center, Color, Element, Fill, Task};

use super::action::{Action, Pane};
use super::workspace::Workspace;
use super::{form, open_packs};
use crate::window::command::{
    Command, LevelCommand, Menu, ProjectCommand, ReviewCommand, Transfer,
};
use crate::window::fields::Field;
use crate::window::level_list::Drag;
use crate::window::theme::{self, BOLD};
use crate::window::view::controls::{
    command_button, framed_thumbnail, quiet, scroller, wide_button, wide_command,
};
use crate::window::view::panes::{STATUS_BAR, TOP_BAR};
use crate::window::view::{ViewContext, cards};
use crate::window::widget::one_line::one_line;
use crate::window::widget::repaint::own_layer;

const SCROLLER: Id = Id::new("levels");
const HEAD: f32 = 84.0;
const FOOT: f32 = 52.0;
const ROW_HEIGHT: f32 = 66.0;

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Filter(form::Message),
    /// With the index of an entry, like `Over`.
    Press(usize),
    Over(usize),
    Menu(usize),
    Scrolled(f32),
    NewLevel,
    Packs(open_packs::Message),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

pub fn update(message: Message, workspace: &mut Workspace, modifiers: Modifiers) -> Action {
    match message {
        Message::Command(command) => return Action::Run(command),
        Message::Filter(message) => return form::update(message, workspace, None),
        Message::Press(index) => return press(index, workspace, modifiers),
        Message::Menu(index) => return open_menu(index, Menu::OnLevels, workspace),
        Message::NewLevel => return Action::OpenMenu(Menu::NewLevel),
        Message::Packs(message) => {
            return workspace.packs.update(message).map_or(Action::None, Action::Run);
        }
        Message::Over(index) => {
            if let Some(drag) = &mut workspace.list.drag {
                drag.over = index;
            }
        }
        Message::Scrolled(offset) => workspace.list.scroll = offset,
    }
    Action::None
}

/// A click on a level's row or card.
pub fn press(index: usize, workspace: &mut Workspace, modifiers: Modifiers) -> Action {
    workspace.end_typing();
    workspace.list.press(index, modifiers, workspace.pack.document.contents());
    Action::FocusPane(Pane::List).and(Action::Selected)
}

/// A click of the right button. It keeps a selection that the level is part of.
pub fn open_menu(index: usize, menu: Menu, workspace: &mut Workspace) -> Action {
    workspace.end_typing();
    // The list opens this level alone if it is not among the chosen.
    workspace.list.open_key = workspace.contents().entries.get(index).map(|entry| entry.key);
    Action::FocusPane(Pane::List).and(Action::Selected).and(Action::OpenMenu(menu))
}

/// The button came up. A drag reorders the chosen levels or takes them to another pack, and a click
/// leaves only its own chosen.
pub fn release(workspace: &mut Workspace, modifiers: Modifiers) -> Action {
    let list = &mut workspace.list;
    let Some(Drag { from, over }) = list.drag.take() else { return Action::None };
    if let Some(pack) = workspace.packs.drop_target() {
        let how =
            if modifiers.command() || modifiers.alt() { Transfer::Copy } else { Transfer::Move };
        return Action::Run(Command::Project(ProjectCommand::Send(how, pack)));
    }
    if from == over {
        list.chosen = list.open_key.into_iter().collect();
        return Action::Selected;
    }
    workspace.pack.document.reorder(&list.chosen, over + usize::from(over > from));
    Action::Edited
}

fn room(window_height: f32) -> f32 {
    window_height - TOP_BAR - STATUS_BAR - HEAD - FOOT
}

/// Scrolls no further than it takes to show the row.
pub fn scroll_to_row<T>(workspace: &mut Workspace, row: usize, window_height: f32) -> Task<T> {
    let window_height = window_height - workspace.packs.height();
    let list = &mut workspace.list;
    let top = row as f32 * ROW_HEIGHT;
    list.scroll = list.scroll.max(top + ROW_HEIGHT - room(window_height)).min(top);
    operation::scroll_to(SCROLLER, operation::AbsoluteOffset { x: 0.0, y: list.scroll })
}

pub fn filter<'a>(ui: ViewContext, workspace: &Workspace) -> Option<Element<'a, form::Message>> {
    form::input(ui, workspace, Field::Filter, None)
}

/// The buttons "Hide results" and "All packs", each only while it is enabled.
pub fn scope_buttons<'a, M: From<Command> + Clone + 'a>(ui: ViewContext) -> Element<'a, M> {
    let commands =
        [Command::Review(ReviewCommand::HideResults), Command::Project(ProjectCommand::AllPacks)];
    let enabled = commands.into_iter().filter(|&command| ui.is_enabled(command));
    row(enabled.map(|command| command_button(ui, command.name(), command).into())).spacing(8).into()
}

pub fn count(workspace: &Workspace) -> text::Text {
    match (
        workspace.list.chosen.len(),
        workspace.list.shown.len(),
        workspace.contents().entries.len(),
    ) {
        (chosen @ 2.., ..) => text!("chosen-count", count = chosen),
        (_, shown, count) if shown < count => text!("shown-count", shown = shown, count = count),
        _ => text!("level-count", count = workspace.list.tally.total() + workspace.list.unchecked),
    }
}

pub fn view<'a>(ui: ViewContext, workspace: &'a Workspace) -> Element<'a, Message> {
    let list = &workspace.list;
    let contents = workspace.contents();
    let title = row![one_line(workspace.title()).size(15).font(BOLD), quiet(count(workspace))]
        .spacing(8)
        .align_y(Center);
    let head = column![title, filter(ui, workspace).map(|filter| filter.map(Message::Filter))]
        .spacing(9)
        .padding([14, 14])
        .height(HEAD + 4.0);

    let in_sight = ((room(ui.preferences.window.1) + FOOT) / ROW_HEIGHT) as usize + 2;
    let first =
        ((list.scroll / ROW_HEIGHT) as usize).min(list.shown.len().saturating_sub(in_sight));
    let shown = &list.shown[first..list.shown.len().min(first + in_sight)];
    let gap = |rows: usize| space().height(rows as f32 * ROW_HEIGHT);
    let rows = column(
        shown.iter().map(|&index| level_row(ui, workspace, index, &contents.entries[index])),
    );
    let rows =
        column![gap(first), rows, gap(list.shown.len() - first - shown.len())].padding([0, 8]);
    let scrolled = |viewport: iced::widget::scrollable::Viewport| {
        Message::Scrolled(viewport.absolute_offset().y)
    };

    let action = |command: Command, label| wide_command(ui, label, command);
    let foot: Element<_> = if list.chosen.len() > 1 {
        let actions = [
            (LevelCommand::Duplicate, text!("duplicate")),
            (LevelCommand::Tag, text!("tag-short")),
            (LevelCommand::Delete, text!("delete-short")),
        ];
        row(actions.map(|(command, label)| action(Command::Level(command), label).into()))
            .spacing(6)
            .into()
    } else {
        let can_add = ui.is_enabled(Command::Level(LevelCommand::New(Kind::Link)));
        let open = can_add.then_some(Message::NewLevel);
        wide_button(format!("+  {}", Menu::NewLevel.name()), false).on_press_maybe(open).into()
    };
    let foot = container(foot).padding([0, 14]).center_y(FOOT - 4.0);
    let packs =
        workspace.packs.view(ui, list.drag.is_some()).map(|packs| packs.map(Message::Packs));
    column![
        container(packs),
        head,
        scroller(rows).id(SCROLLER).on_scroll(scrolled).width(Fill).height(Fill),
        foot
    ]
    .into()
}

fn level_row<'a>(
    ui: ViewContext,
    workspace: &'a Workspace,
    index: usize,
    entry: &Entry,
) -> Element<'a, Message> {
    let look = ui.look;
    let report = if workspace.list.open == Some(index) {
        workspace.report()
    } else {
        workspace.checks.report(entry)
    };
    let state = cards::status_word(entry, report);
    let tags = entry.level.tags.iter().take(3).map(|tag| format!(" · #{tag}"));
    let about =
        format!("{state} · {}{}", Kind::of(&entry.level.puzzle).label(), String::from_iter(tags));
    let name = cards::numbered(workspace.list.number(index), one_line(entry.name()).size(14));
    let words = column![name, one_line(about).quiet()].spacing(3);
    let verdict = (!entry.is_template).then(|| cards::badge(report, look, 20.0));
    let line =
        row![framed_thumbnail(entry, look, 52.0), words, verdict].spacing(11).align_y(Center);
    let fill = match workspace.list.chosen.contains(&entry.key) {
        true => theme::mix(
            look.panel,
            look.accent,
            if workspace.list.open == Some(index) { 0.16 } else { 0.09 },
        ),
        false => Color::TRANSPARENT,
    };
    // An outline shows that cut, copy and paste mean these levels.
    let has_focus =
        workspace.focused_pane == Pane::List && workspace.list.chosen.contains(&entry.key);
    let style = if has_focus {
        theme::rounded(fill, look.accent, 1.5)
    } else {
        theme::rounded(fill, fill, 0.0)
    };
    let card = container(line).padding([0, 7]).center_y(Fill).style(style);
    // A line shows where dragged levels would land.
    let mark = |lands_here: fn(Drag) -> bool| {
        let is_lit = workspace.list.drag.is_some_and(|drag| drag.over == index && lands_here(drag))
            && workspace.packs.drop_target().is_none();
        container(space()).width(Fill).height(2).style(theme::ground(if is_lit {
            look.accent
        } else {
            Color::TRANSPARENT
        }))
    };
    let marked =
        column![mark(|drag| drag.over < drag.from), card, mark(|drag| drag.over > drag.from)]
            .height(ROW_HEIGHT);
    mouse_area(own_layer(marked))
        .on_press(Message::Press(index))
        .on_right_press(Message::Menu(index))
        .on_enter(Message::Over(index))
        .into()
}
