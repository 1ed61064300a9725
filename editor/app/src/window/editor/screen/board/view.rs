//! The board with its tools, and the bar of lenses beneath it.

use std::borrow::Cow;

use gridwright_puzzles::geometry::Symmetry;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::layer::{ClueTool, Mode};
use gridwright_puzzles::scene::Scene;
use gridwright_puzzles::sudoku::clues::cage_at;
use gridwright_puzzles::sudoku::naming;
use gridwright_puzzles::{marks, text};
use gridwright_runtime::data::{Level, Puzzle};
use iced::widget::tooltip::Position;
use iced::widget::{button, column, container, row, slider, space};
use iced::{Center, Element, Fill};

use super::overlay::overlay;
use super::pen::Pen;
use super::{BoardEditor, Message, steps};
use crate::window::command::{BoardCommand, Command, StudyCommand};
use crate::window::editor::action::Pane;
use crate::window::editor::workspace::Workspace;
use crate::window::lens::Lens;
use crate::window::pack_art::PackArt;
use crate::window::theme;
use crate::window::tools::Tool;
use crate::window::view::controls::{command_button, picker, quiet, say, sends, with_tip};
use crate::window::view::panes::{NARROW_WINDOW, stage};
use crate::window::view::{ViewContext, file_status};
use crate::window::widget::board::Board;
use crate::window::widget::one_line::one_line;
use crate::window::widget::{icon, picture};

const SWATCH_ROW: f32 = 31.0;
/// Four lines, so that the board stands still from step to step.
const STEP_SENTENCE: f32 = 70.0;

pub fn view<'a>(
    ui: ViewContext,
    editor: &'a BoardEditor,
    workspace: &'a Workspace,
    has_dialog: bool,
) -> Element<'a, Message> {
    if let Some(error) = &workspace.pack.source.broken {
        return file_status::broken(ui, workspace.pack.source.name(), error);
    }
    let Some(entry) = workspace.entry() else { return space().into() };
    let puzzle = &entry.level.puzzle;
    let kind = Kind::of(puzzle);
    let takes_words = editor.pen.takes_text()
        && kind == Kind::WordPath
        && !has_dialog
        && workspace.focused_pane == Pane::Board;
    let board = Board {
        size: puzzle.size(),
        scene: Cow::Borrowed(&editor.image.scene),
        pictures: &workspace.pictures.handles,
        overlay: overlay(editor, workspace, puzzle, ui.look),
        camera: workspace.viewport.camera,
        shows_numbers: ui.preferences.shows_numbers,
        typing_at: takes_words.then_some(editor.pen.cursor),
        on_pointer: Message::Pointer,
    };
    // These kinds' inks are changed often, so room for one row of swatches keeps the board still.
    let has_room = kind == Kind::Link || kind == Kind::Sudoku && editor.viewing.lens.is_none();
    let room = space().height(if has_room { SWATCH_ROW } else { 0.0 });
    let below = column![
        row![room, swatches(ui, editor, workspace, &entry.level)],
        lenses(ui, editor, kind)
    ];
    let image = &editor.image;
    // The board keeps its place among the widgets, since they hold its pointer and its geometry.
    let list = (!image.steps.is_empty())
        .then(|| steps::view(&image.steps, editor.viewing.step.min(image.last_step), ui.look));
    let tools = list.is_none().then(|| tools(ui, editor));
    // A step's sentence takes the place of the toolbar, which has no use there.
    let head = match image.caption.as_ref().filter(|_| list.is_some()) {
        Some(caption) => container(say(caption)).height(STEP_SENTENCE).clip(true).into(),
        None => toolbar(ui, editor, kind),
    };
    stage(head, tools, row![container(list), board], Some(below.spacing(4).into()))
}

/// The bar above the board: this kind's modes, the symmetry, undo and redo.
fn toolbar<'a>(ui: ViewContext, editor: &'a BoardEditor, kind: Kind) -> Element<'a, Message> {
    let tipped = |label, command| {
        with_tip(ui, command, command_button(ui, label, command), Position::Bottom)
    };
    let mode = |&(label, mode)| {
        let command = match mode {
            Mode::Paint(ink) => BoardCommand::Ink(ink),
            Mode::Type => BoardCommand::Tool(Tool::Type),
            Mode::Trace => BoardCommand::Tool(Tool::Trace),
            Mode::Clue(tool) => BoardCommand::Tool(Tool::Clue(tool)),
        };
        tipped(text!(label), Command::Board(command))
    };
    let marks = tipped(text!("field-marks"), Command::Board(BoardCommand::Marks));
    let modes = row(kind.declaration().modes.iter().map(mode)).push(marks);
    let hollow = matches!(editor.pen.tool, Tool::Rectangle | Tool::Ellipse)
        .then(|| tipped(text!("hollow-short"), Command::Board(BoardCommand::Hollow)));
    let choose = |symmetry| Message::Command(Command::Board(BoardCommand::Symmetry(symmetry)));
    let symmetry =
        (editor.pen.tool.uses_ink() || editor.pen.tool == Tool::Eraser || kind == Kind::Sudoku)
            .then(|| {
                picker(
                    Symmetry::ALL,
                    Some(editor.pen.symmetry),
                    |symmetry| symmetry.label().to_string(),
                    choose,
                    164,
                )
            });
    let history =
        row([Command::Undo, Command::Redo].map(|command| tipped(command.name(), command)))
            .spacing(6);
    row![modes.extend(symmetry).extend(hollow).spacing(6).width(Fill).wrap(), history]
        .spacing(12)
        .into()
}

fn tools<'a>(ui: ViewContext, editor: &'a BoardEditor) -> Element<'a, Message> {
    let tool = |tool| {
        let command = Command::Board(BoardCommand::Tool(tool));
        let is_on = editor.pen.tool == tool;
        let icon = icon::tool(tool, if is_on { iced::Color::WHITE } else { ui.look.ink });
        let button =
            button(icon).padding(7).style(theme::toggle(is_on)).on_press_maybe(sends(ui, command));
        with_tip(ui, command, button, Position::Right)
    };
    column(Tool::COMMON.map(tool)).spacing(5).padding(iced::padding::left(14).top(10)).into()
}

/// The ink's swatches, such as the tiles, or else the marks.
fn swatches<'a>(
    ui: ViewContext,
    editor: &'a BoardEditor,
    workspace: &'a Workspace,
    level: &Level,
) -> Option<Element<'a, Message>> {
    let Pen { ink, mark, .. } = &editor.pen;
    let PackArt { art, handles, .. } = &workspace.pictures;
    let look = ui.look;
    let palette = &art.palette(&look.board);
    if editor.pen.tool == Tool::Clue(ClueTool::Cage) && !editor.hides_painting() {
        return Some(cage_bar(ui, editor, level));
    } else if !editor.pen.has_ink() {
        return None;
    }
    if let Some(chosen) = mark {
        let swatch = |name: &str| {
            let mut scene = Scene::default();
            marks::badge(&mut scene, name, (0.5, 0.5), 0.83, &art.styles, palette);
            let face = row![picture::swatch(scene, handles, 22.0), say(name.replace('\n', " "))];
            button(face.spacing(6).align_y(Center))
                .padding([4, 9])
                .style(theme::toggle(name == chosen))
                .on_press(Message::Mark(name.into()))
                .into()
        };
        let commands = [BoardCommand::NewMark, BoardCommand::RenameMark].map(Command::Board);
        let buttons = commands.map(|command| command_button(ui, command.name(), command).into());
        let all = row(marks::names(art.styles.keys(), &level.marks).into_iter().map(swatch));
        return Some(all.extend(buttons).spacing(6).wrap().into());
    }
    let swatches = ink.swatches()?;
    let swatch = |index: usize| {
        let is_on = editor.pen.swatch == index;
        let style = theme::flat(if is_on { look.accent } else { look.stage }, false);
        button(picture::swatch((swatches.draw)(index, palette), handles, 27.0))
            .padding(2)
            .style(style)
            .on_press(Message::Swatch(index))
            .into()
    };
    Some(row((0..editor.pen.swatches(&level.puzzle)).map(swatch)).wrap().into())
}

/// The sums that the chosen cage can have, or the combinations of the one that it has.
fn cage_bar<'a>(ui: ViewContext, editor: &'a BoardEditor, level: &Level) -> Element<'a, Message> {
    let overlap = Command::Board(BoardCommand::Overlap);
    let overlap =
        with_tip(ui, overlap, command_button(ui, text!("overlap-short"), overlap), Position::Top);
    let about = match &level.puzzle {
        Puzzle::Sudoku(sudoku) => cage_at(sudoku, editor.pen.cursor)
            .map(|at| naming::about_cage(&sudoku.cages[at], sudoku)),
        _ => None,
    };
    row![overlap, one_line(about.unwrap_or(text!("no-cage-chosen"))).muted()]
        .spacing(12)
        .align_y(Center)
        .into()
}

/// Chooses a lens and steps through it, or fills the level.
fn lenses<'a>(ui: ViewContext, editor: &'a BoardEditor, kind: Kind) -> Element<'a, Message> {
    let button = |label: String, command| {
        let command = Command::Study(command);
        with_tip(ui, command, command_button(ui, label, command), Position::Top)
    };
    let named = |command| button(Command::Study(command).name().to_string(), command);
    let lenses = Lens::of(kind).iter().map(|&lens| named(StudyCommand::Lens(lens)));
    let reworks = StudyCommand::REWORKS.into_iter().filter(|_| editor.viewing.lens.is_none());
    let actions = reworks
        .chain(StudyCommand::ACTIONS)
        .filter(|&action| ui.is_enabled(Command::Study(action)));
    let bar: Element<_> = if ui.preferences.window.0 < NARROW_WINDOW {
        row(lenses.chain(actions.map(named))).spacing(6).width(Fill).wrap().into()
    } else {
        let actions = row(actions.map(named)).spacing(6);
        row![row(lenses).spacing(6), space::horizontal(), actions].spacing(12).into()
    };
    let last = editor.image.last_step as u32;
    let is_explained = !editor.image.steps.is_empty();
    let scrubber = (last > 0).then(|| {
        let slider = slider(0..=last, (editor.viewing.step as u32).min(last), |step| {
            Message::Scrub(step as usize)
        })
        .style(theme::scrubber);
        row![
            button("‹".into(), StudyCommand::Step(-1)),
            slider,
            button("›".into(), StudyCommand::Step(1)),
            is_explained.then(|| named(StudyCommand::HardestStep)),
        ]
        .spacing(10)
        .align_y(Center)
    });
    // Room for two lines keeps the board still while the caption changes.
    let caption = editor.image.caption.as_ref().filter(|_| !is_explained).map(|caption| {
        container(quiet(caption.in_full()).size(13).align_x(Center))
            .center_x(Fill)
            .center_y(if last > 0 { 36 } else { 20 })
    });
    column![container(caption), container(scrubber), bar].spacing(6).into()
}

/// For the status line: where the pointer is, and what the tool does.
pub fn advice(editor: &BoardEditor, workspace: &Workspace) -> String {
    let Some(entry) = workspace.entry().filter(|_| !editor.hides_painting()) else {
        return String::new();
    };
    let advice = match editor.pen.tool {
        Tool::Brush | Tool::Eraser => text!("advice-paint"),
        Tool::Line | Tool::Rectangle | Tool::Ellipse => text!("advice-shape"),
        Tool::Fill => text!("advice-fill"),
        Tool::Select => text!("advice-select"),
        Tool::Type => text!("advice-type"),
        Tool::Trace => text!("advice-trace"),
        Tool::Clue(ClueTool::Cage) => text!("advice-cages"),
        Tool::Clue(ClueTool::Thermometer) => text!("advice-thermometers"),
        Tool::Clue(ClueTool::Dot) => text!("advice-dots"),
        Tool::Clue(ClueTool::Parity) => text!("advice-parity"),
    };
    let cell =
        if editor.pen.is_keyboard { Some(editor.pen.cursor) } else { workspace.viewport.hover };
    match cell.filter(|&cell| entry.level.puzzle.size().contains(cell)) {
        Some(cell) => format!("{cell} · {advice}"),
        None => advice.to_string(),
    }
}
