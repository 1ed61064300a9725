//! The middle of the window: the board and its tools.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::link::tiles;
use gridwright_runtime::data::stones::Side;
use gridwright_runtime::data::sudoku::Region;
use gridwright_workshop::board::symmetry::Symmetry;
use gridwright_workshop::file::{LoadError, LoadFault};
use gridwright_workshop::kind::Kind;
use gridwright_workshop::scene::{Label, Plate, Scene, centre};
use gridwright_workshop::{link, sudoku, text};
use iced::widget::tooltip::Position;
use iced::widget::{button, column, container, row, space};
use iced::{Center, Element, Fill};

use super::controls::{capitalised, clipped, command_button, picker, quiet, say, sends, with_tip};
use super::{lenses, playtest};
use crate::ui::app::{App, Message};
use crate::ui::command::{BoardCommand, Command, FileCommand};
use crate::ui::open_pack::Trouble;
use crate::ui::pen::{Ink, Tool};
use crate::ui::theme::{self, BOLD};
use crate::ui::widget::board::Board;
use crate::ui::widget::icon;
use crate::ui::widget::picture;

pub fn view(app: &App) -> Element<'_, Message> {
    match (&app.pack.broken, app.entry()) {
        (Some(error), _) => broken(app, error),
        (None, None) => space().into(),
        (None, Some(entry)) => level(app, &entry.level.puzzle),
    }
}

fn level<'a>(app: &'a App, puzzle: &Puzzle) -> Element<'a, Message> {
    let is_editing = app.play.is_none();
    let takes_words = is_editing
        && app.pen.takes_text()
        && Kind::of(puzzle) == Kind::WordPath
        && app.dialog.is_none()
        && !app.list.has_focus;
    let board = Board {
        size: puzzle.size(),
        scene: &app.sight.scene,
        pictures: &app.pictures.handles,
        overlay: app
            .play
            .as_ref()
            .map_or_else(|| app.overlay(puzzle), |play| play.overlay(app.hover, app.look())),
        camera: app.camera,
        shows_numbers: app.preferences.shows_numbers
            && (is_editing || Kind::of(puzzle) == Kind::Stones),
        typing_at: takes_words.then_some(app.pen.cursor),
        on_pointer: Message::Pointer,
    };
    let (top, below) = match &app.play {
        Some(play) => (playtest::toolbar(app, play), playtest::keypad(play)),
        None => (
            toolbar(app, Kind::of(puzzle)),
            Some(
                column![container(swatches(app, puzzle)), lenses::view(app, Kind::of(puzzle))]
                    .spacing(4)
                    .into(),
            ),
        ),
    };
    let below = container(
        below.map(|below| container(below).padding(iced::padding::bottom(12).left(16).right(16))),
    );
    let side = container(is_editing.then(|| tools(app))).width(if is_editing { 50 } else { 0 });
    column![
        container(top).padding(iced::Padding::new(14.0).bottom(4)),
        row![side, board],
        below.center_x(Fill)
    ]
    .into()
}

/// What the designer puts on this kind of board.
fn toolbar(app: &App, kind: Kind) -> Element<'_, Message> {
    use BoardCommand::{Ink as With, Tool as Use};
    let modes = match kind {
        Kind::Link => [
            ("mode-slots", With(Ink::Slot)),
            ("mode-walls", With(Ink::Wall)),
            ("mode-tiles", With(Ink::Tile)),
        ],
        Kind::Sudoku => [
            ("mode-givens", Use(Tool::Type)),
            ("mode-pattern", With(Ink::Slot)),
            ("mode-regions", With(Ink::Region)),
        ],
        Kind::Stones => [
            ("black", With(Ink::Stone(Side::Black))),
            ("white", With(Ink::Stone(Side::White))),
            ("mode-alternate", With(Ink::Alternate)),
        ],
        Kind::WordPath => [
            ("mode-shape", With(Ink::Slot)),
            ("mode-letters", Use(Tool::Type)),
            ("tool-trace", Use(Tool::Trace)),
        ],
    };
    let tipped = |label, command| {
        with_tip(app, command, command_button(app, label, command), Position::Bottom)
    };
    let modes =
        row(modes.map(|(label, command)| tipped(text!(label), Command::Board(command)))).spacing(6);
    let hollow = matches!(app.pen.tool, Tool::Rectangle | Tool::Ellipse)
        .then(|| tipped(text!("hollow-short"), Command::Board(BoardCommand::Hollow)));
    let choose = |symmetry| Message::Command(Command::Board(BoardCommand::Symmetry(symmetry)));
    let symmetry = (app.pen.tool.uses_ink()
        || app.pen.tool == Tool::Eraser
        || kind == Kind::Sudoku)
        .then(|| {
            picker(
                &Symmetry::ALL,
                Some(app.pen.symmetry),
                |symmetry| symmetry.name().to_string(),
                choose,
                164,
            )
        });
    let history =
        row([Command::Undo, Command::Redo].map(|command| tipped(command.name(), command)))
            .spacing(6);
    row![row![modes, symmetry, hollow].spacing(12).width(Fill).wrap().vertical_spacing(6), history]
        .spacing(12)
        .into()
}

fn tools(app: &App) -> Element<'_, Message> {
    let tool = |tool| {
        let (command, is_on) = (Command::Board(BoardCommand::Tool(tool)), app.pen.tool == tool);
        let icon = icon::tool(tool, if is_on { iced::Color::WHITE } else { app.look().ink });
        let button =
            button(icon).padding(7).style(theme::toggle(is_on)).on_press_maybe(sends(app, command));
        with_tip(app, command, button, Position::Right)
    };
    column(Tool::COMMON.map(tool)).spacing(5).padding(iced::padding::left(14).top(10)).into()
}

/// The tiles or regions to paint with.
fn swatches<'a>(app: &'a App, puzzle: &Puzzle) -> Option<Element<'a, Message>> {
    let (look, palette, count) = (app.look(), &app.look().board, app.pen.swatches(puzzle));
    let swatch = |index: usize| {
        let (mut scene, cell) = (Scene::default(), Cell::default());
        if let Some(tile) = tiles().nth(index).filter(|_| app.pen.ink == Ink::Tile) {
            link::draw::tile(&mut scene, tile, centre(cell), palette);
        } else {
            let region = Region(b'a' + index as u8);
            scene.plates.push(
                Plate::on(cell, 0.04, sudoku::draw::region_colour(region, palette))
                    .edged(0.03, palette.rule),
            );
            scene.labels.push(Label::on(cell, region, 0.45, palette.ink));
        }
        let is_on = app.pen.swatch == index;
        let style = theme::flat(if is_on { look.accent } else { look.stage }, false);
        button(picture::swatch(scene, &app.pictures.handles, 27.0))
            .padding(2)
            .style(style)
            .on_press(Message::Swatch(index))
            .into()
    };
    (count > 0 && !app.pen.takes_text()).then(|| row((0..count).map(swatch)).wrap().into())
}

fn broken<'a>(app: &App, error: &LoadError) -> Element<'a, Message> {
    let (look, statement) = (app.look(), text!("broken-pack", name = app.pack_name()));
    let source = match &error.fault {
        LoadFault::Pack(place, line) if !line.trim().is_empty() => {
            let line = row![quiet(place.line()).size(13), clipped(say(line.trim()))].spacing(14);
            Some(container(line).padding([8, 12]).style(theme::rounded(
                look.wash(look.bad),
                look.bad,
                0.0,
            )))
        }
        _ => None,
    };
    let content = column![
        say(&statement).size(18).font(BOLD).color(look.bad),
        say(capitalised(error.cause())).size(14),
        source,
        quiet(statement.detail().unwrap_or_default()),
    ];
    container(container(content.spacing(12)).padding(22).max_width(620).style(theme::floating))
        .center(Fill)
        .padding(24)
        .into()
}

/// A lasting warning about the file, or about the safety of unsaved work.
pub fn trouble(app: &App) -> Option<Element<'_, Message>> {
    let (words, remedy) = match &app.pack.trouble {
        Some(Trouble::Gone) => (text!("trouble-gone"), Some(FileCommand::Save)),
        Some(Trouble::Unreadable(error)) => {
            (text!("trouble-unreadable", cause = error.cause()), None)
        }
        Some(Trouble::Conflicts) => (text!("trouble-conflicts"), Some(FileCommand::Reconcile)),
        None => {
            (text!("trouble-journal", cause = app.pack.journal.failure()?), Some(FileCommand::Save))
        }
    };
    let remedy = remedy.map(Command::File).filter(|&command| app.is_enabled(command));
    let line = row![
        say(words).width(Fill),
        remedy.map(|command| command_button(app, command.name(), command)),
        space()
    ];
    let ground = theme::mix(app.look().panel, app.look().doubtful, 0.22);
    Some(
        container(line.spacing(12).align_y(Center))
            .padding([8, 14])
            .width(Fill)
            .style(theme::ground(ground))
            .into(),
    )
}
