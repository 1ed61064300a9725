//! The bar along the top with its menus, and the status line.

use gridwright_workshop::text;
use iced::widget::tooltip::Position;
use iced::widget::{
    button, column, container, mouse_area, opaque, pin, progress_bar, row, space, stack,
};
use iced::{Center, Element, Fill, Right, Shrink};

use super::controls::{across, clipped, command_button, quiet, say, sends, wide_button, with_tip};
use super::{LIST_WIDTH, NARROW_WINDOW, STATUS_BAR, TOP_BAR};
use crate::ui::app::{App, Message};
use crate::ui::command::{Command, FileCommand, LevelCommand, Menu, ScreenCommand};
use crate::ui::pen::Tool;
use crate::ui::screen::Screen;
use crate::ui::theme::{self, BOLD};
use crate::ui::widget::icon;

const MENUS_LEFT: f32 = 128.0;
const MENU_TITLE: f32 = 60.0;
const ITEM_HEIGHT: f32 = 26.0;

fn menus(app: &App) -> impl Iterator<Item = Menu> {
    Menu::BAR
        .into_iter()
        .filter(|menu| !app.is_play_only || matches!(menu, Menu::View | Menu::Help))
}

pub fn top(app: &App) -> Element<'_, Message> {
    let look = app.look();
    let title = |menu: Menu| {
        let is_open = app.menu == Some(menu);
        let title = button(say(menu.name()).size(14).width(Fill).align_x(Center))
            .width(MENU_TITLE)
            .padding([6, 0]);
        let title = mouse_area(
            title
                .style(theme::flat(look.bar, is_open))
                .on_press(Message::Menu((!is_open).then_some(menu))),
        );
        if app.menu.is_some() {
            title.on_enter(Message::Menu(Some(menu))).into()
        } else {
            title.into()
        }
    };
    let name = container(say("Gridwright").size(18).font(BOLD))
        .padding([0, 18])
        .width(MENUS_LEFT + 8.0)
        .clip(true);
    // The modes stand in the middle, unless the window is too narrow for that.
    let is_narrow = !app.is_play_only && app.preferences.window.0 < NARROW_WINDOW;
    let left = row![container(name).width(MENUS_LEFT), row(menus(app).map(title))]
        .align_y(Center)
        .padding(iced::padding::right(12))
        .width(if is_narrow { Shrink } else { Fill });
    let is_on_level = matches!(app.screen, Screen::Level);
    let mode = |label, is_on: bool, command| {
        let switch = if is_on { Some(Message::Menu(None)) } else { sends(app, command) };
        with_tip(
            app,
            command,
            wide_button(label, is_on).width(84).on_press_maybe(switch),
            Position::Bottom,
        )
    };
    let to_edit = if app.play.is_some() {
        Command::TogglePlay
    } else {
        Command::Screen(ScreenCommand::Level)
    };
    let modes = row![
        mode(text!("edit"), is_on_level && app.play.is_none(), to_edit),
        mode(text!("play"), app.play.is_some(), Command::TogglePlay),
        mode(
            text!("overview"),
            matches!(app.screen, Screen::Overview),
            Command::Screen(ScreenCommand::Overview)
        )
    ];
    let action = |command: Command| command_button(app, command.name(), command);
    let right = row![
        space::horizontal(),
        action(Command::Level(LevelCommand::NextProblem)),
        action(Command::File(FileCommand::Export))
    ];
    let editing = if app.is_play_only {
        super::game::bar(app)
    } else {
        Some([modes.spacing(4).align_y(Center), right.spacing(8).width(Fill)].map(Element::from))
    };
    let bar = row![left]
        .extend(editing.into_iter().flatten())
        .align_y(Center)
        .padding(iced::padding::right(14));
    container(bar).center_y(TOP_BAR - 1.0).style(theme::ground(look.bar)).into()
}

pub fn menu(app: &App, menu: Menu) -> Element<'_, Message> {
    let look = app.look();
    let item = |command: Command| {
        let tick =
            container((app.is_ticked(command) == Some(true)).then(|| icon::tick(look.accent)))
                .width(20);
        let line = row![tick, clipped(say(app.label(command))), command.shortcut().map(quiet)]
            .align_y(Center)
            .height(Fill);
        let item = button(line).height(ITEM_HEIGHT).padding(iced::Padding::ZERO.left(4).right(10));
        item.style(theme::flat(look.bar, false)).on_press_maybe(sends(app, command)).into()
    };
    let mut items = column![];
    let groups = menu.groups(app.preferences.recent.len());
    for (number, group) in groups.iter().filter(|group| !group.is_empty()).enumerate() {
        items = items
            .push((number > 0).then(|| container(across(look)).padding(4)))
            .extend(group.iter().copied().map(item));
    }
    let list = |width| opaque(container(items).padding(5).width(width).style(theme::floating));
    let placed: Element<_> = match menus(app).position(|known| known == menu) {
        Some(place) => {
            pin(list(300.0)).x(MENUS_LEFT + place as f32 * MENU_TITLE).y(TOP_BAR - 6.0).into()
        }
        None => container(list(LIST_WIDTH + 24.0))
            .align_bottom(Fill)
            .padding([STATUS_BAR + 50.0, 14.0])
            .into(),
    };
    let outside =
        opaque(mouse_area(space().width(Fill).height(Fill)).on_press(Message::Menu(None)));
    stack![column![space().height(TOP_BAR), outside], placed].into()
}

pub fn status(app: &App) -> Element<'_, Message> {
    let look = app.look();
    let name = app.pack.path().map_or_else(
        || app.pack_name(),
        |path| {
            let here = std::env::current_dir().unwrap_or_default();
            path.strip_prefix(here)
                .ok()
                .map_or_else(|| app.pack_name(), |path| path.display().to_string())
        },
    );
    let file = if app.pack.document.is_dirty() {
        text!("unsaved-file", name = name).to_string()
    } else {
        name
    };
    let middle: Element<_> = match (&app.job, &app.notice) {
        (Some(job), _) => row![
            say(&job.name).size(12),
            progress_bar(0.0..=1.0, job.control.progress())
                .length(140)
                .girth(6)
                .style(theme::progress),
            button(say(text!("cancel")).size(12))
                .padding([2, 8])
                .style(theme::toggle(false))
                .on_press(Message::Command(Command::CancelJob)),
        ]
        .spacing(10)
        .align_y(Center)
        .into(),
        (None, Some((notice, _))) => {
            say(notice).size(12).color(theme::to_color(look.board.accent)).into()
        }
        (None, None) => quiet(advice(app)).into(),
    };
    let tally = match app.list.unchecked {
        _ if app.is_play_only => String::new(),
        0 => app.list.tally.to_string(),
        left => text!(
            "checking-pack",
            done = app.list.tally.total(),
            count = app.list.tally.total() + left
        )
        .to_string(),
    };
    let line = row![clipped(quiet(file)), middle, clipped(quiet(tally)).align_x(Right)]
        .spacing(16)
        .align_y(Center);
    container(line)
        .padding([0, 16])
        .center_y(STATUS_BAR - 1.0)
        .clip(true)
        .style(theme::ground(look.panel))
        .into()
}

/// Where the pointer is, and what the tool does.
fn advice(app: &App) -> String {
    match app.screen {
        Screen::Overview if !app.is_play_only => return text!("advice-overview").to_string(),
        Screen::Level => {}
        _ => return String::new(),
    }
    let Some(entry) = app.entry().filter(|_| app.play.is_none()) else { return String::new() };
    if app.viewing.lens.is_some_and(|lens| !lens.shows_painting()) {
        return String::new();
    }
    let advice = text!(match app.pen.tool {
        Tool::Brush | Tool::Eraser => "advice-paint",
        Tool::Line | Tool::Rectangle | Tool::Ellipse => "advice-shape",
        Tool::Fill => "advice-fill",
        Tool::Select => "advice-select",
        Tool::Type => "advice-type",
        Tool::Trace => "advice-trace",
    });
    let cell = if app.pen.is_keyboard { Some(app.pen.cursor) } else { app.hover };
    match cell.filter(|&cell| entry.level.puzzle.size().contains(cell)) {
        Some(cell) => format!("{cell} · {advice}"),
        None => advice.to_string(),
    }
}
