//! The screen on which the open level is painted and studied.

mod commands;
pub mod lay;
mod overlay;
mod pen;
mod remake;
pub mod steps;
pub mod study;
mod view;

use gridwright_puzzles::board::arrange::{self, Anchor};
use gridwright_puzzles::finding::Finding;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::scene::Palette;
use gridwright_puzzles::text;
use gridwright_puzzles::word_list::{Word, WordList};
use gridwright_puzzles::word_path::open_paths::fill_from;
use gridwright_runtime::data::{Level, MAX_MARKS, Puzzle};
use gridwright_workshop::contents::Entry;

use crate::window::command::{BoardCommand, Command, LevelCommand, StudyCommand, SudokuOptions};
use crate::window::editor::action::{Action, Pane};
use crate::window::editor::workspace::Workspace;
use crate::window::fields::Field;
use crate::window::lens::{LensImage, LensState};
use crate::window::pack_art::PackArt;
use crate::window::tools::Tool;
use crate::window::widget::board::Pointer;
use crate::window::widget::key_press::{BoardKey, KeyPress};
use pen::{OpenBoard, Pen};

pub use commands::{is_enabled, run};
pub use view::{advice, view};

/// The editor holds this while other screens are on show, so the tools stay as they were.
pub struct BoardEditor {
    pen: Pen,
    viewing: LensState,
    /// The options with which the open sudoku was last generated.
    options: SudokuOptions,
    image: LensImage,
    /// What `image` was drawn from. `None` once the level has changed.
    drawn_from: Option<ImageKey>,
    /// The finding that was highlighted when the last stroke began.
    finding_before: Option<Finding>,
}

/// All that a level's image depends on, besides the level.
#[derive(Clone, Copy, PartialEq)]
struct ImageKey {
    viewing: LensState,
    is_dark: bool,
    art: u64,
    results: usize,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Pointer(Pointer),
    Swatch(usize),
    Mark(String),
    /// Goes to this step of a solution.
    Scrub(usize),
    /// The same from the list of steps, which then stays where it is.
    PickStep(usize),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Default for BoardEditor {
    fn default() -> Self {
        let viewing = LensState { seed: 1, ..LensState::default() };
        Self {
            pen: Pen::new(Kind::Link),
            viewing,
            options: SudokuOptions::default(),
            image: LensImage::default(),
            drawn_from: None,
            finding_before: None,
        }
    }
}

impl BoardEditor {
    pub fn update(&mut self, message: Message, workspace: &mut Workspace) -> Action {
        match message {
            Message::Command(command) => return Action::Run(command),
            Message::Pointer(pointer) => return self.point(pointer, workspace),
            Message::Swatch(index) => self.pen.swatch = index,
            Message::Mark(name) => self.pen.mark = Some(name),
            Message::Scrub(step) => return self.go_to_step(step),
            Message::PickStep(step) => self.viewing.step = step,
        }
        Action::None
    }

    fn point(&mut self, pointer: Pointer, workspace: &mut Workspace) -> Action {
        if !workspace.viewport.follow(pointer) {
            return Action::None;
        }
        if let Pointer::Down { .. } = pointer {
            self.finding_before = overlay::lit_finding(workspace).cloned();
        }
        if !self.hides_painting() {
            self.with_pen(workspace, |pen, board| {
                pen.is_keyboard = false;
                match pointer {
                    Pointer::Down { at, is_secondary } => pen.press(board, at, is_secondary),
                    Pointer::Drag(to) => pen.drag(board, to),
                    _ => pen.release(board),
                }
            });
        } else if pointer == Pointer::Up {
            // The click only brings the painted board back.
            self.viewing.lens = None;
        }
        match pointer {
            Pointer::Down { .. } => Action::FocusPane(Pane::Board).and(Action::Painted),
            _ => Action::Painted,
        }
    }

    /// `None` if the key is left to the shortcuts.
    pub fn key(&mut self, press: &KeyPress, workspace: &mut Workspace) -> Option<Action> {
        if workspace.focused_pane == Pane::List
            && let Some(action) = self.key_in_list(press, workspace)
        {
            return Some(action);
        }
        let shift = press.modifiers.shift();
        let digit =
            BoardKey::digit(press).filter(|_| workspace.kind() == Some(Kind::Sudoku) && !shift);
        self.board_key(digit.or_else(|| BoardKey::of(press))?, shift, workspace)
    }

    /// While the list has the focus, up and down go through it. A key that would have changed a
    /// cell only gives the board the focus, since its cursor was not on show.
    fn key_in_list(&mut self, press: &KeyPress, workspace: &mut Workspace) -> Option<Action> {
        let open = workspace.entry()?.key;
        let takes_text = self.pen.takes_text()
            || press.digit.is_some() && workspace.kind() == Some(Kind::Sudoku);
        match BoardKey::of(press)? {
            BoardKey::Step((rows, 0)) => {
                let step =
                    if press.modifiers.shift() { LevelCommand::Extend } else { LevelCommand::Step };
                Some(Action::Run(Command::Level(step(rows))))
            }
            BoardKey::Text(_) if !takes_text => None,
            _ => {
                workspace.list.open_only(open);
                self.pen.is_keyboard = true;
                Some(Action::FocusPane(Pane::Board).and(Action::Selected))
            }
        }
    }

    /// `None` if the board has no use for the key.
    pub fn board_key(
        &mut self,
        key: BoardKey,
        shift: bool,
        workspace: &mut Workspace,
    ) -> Option<Action> {
        if self.hides_painting() {
            match key {
                BoardKey::Step((rows, cols)) => return Some(self.step_lens(rows + cols)),
                BoardKey::Escape => self.viewing.lens = None,
                _ => return None,
            }
            return Some(Action::None);
        }
        if !self.with_pen(workspace, |pen, board| pen.key(board, key, shift))? {
            return None;
        }
        let size = workspace.entry()?.level.puzzle.size();
        workspace.viewport.camera = workspace.viewport.camera.showing(self.pen.cursor, size);
        Some(Action::Edited)
    }

    /// Lets the pen work on the open board, if there is one.
    fn with_pen<T>(
        &mut self,
        workspace: &mut Workspace,
        work: impl FnOnce(&mut Pen, &mut OpenBoard) -> T,
    ) -> Option<T> {
        let index =
            workspace.list.open.filter(|&index| index < workspace.contents().entries.len())?;
        let answer = self.pen.answer;
        let mut board = OpenBoard { document: &mut workspace.pack.document, index };
        let result = work(&mut self.pen, &mut board);
        self.pen.fit(board.puzzle());
        if self.pen.answer != answer {
            // The fields for a word and its clue now belong to another answer.
            workspace.drafts.drop_stored();
        }
        Some(result)
    }

    /// Finishes a stroke or a trace that is under way.
    pub fn end_gesture(&mut self, workspace: &mut Workspace) -> Action {
        self.with_pen(workspace, Pen::release);
        Action::Edited
    }

    /// Pastes at the cursor, or at the pointer if the cursor is not on show.
    pub fn paste(&mut self, cells: Box<Level>, workspace: &mut Workspace) -> Action {
        if let Some(hover) = workspace.viewport.hover.filter(|_| !self.pen.shows_cursor()) {
            self.pen.cursor = hover;
        }
        self.viewing.lens.take_if(|lens| !lens.shows_painting());
        self.with_pen(workspace, |pen, board| pen.paste(board, cells));
        Action::FocusPane(Pane::Board).and(Action::Edited)
    }

    pub fn resize(
        &mut self,
        size: gridwright_runtime::Size,
        anchor: Anchor,
        workspace: &mut Workspace,
    ) -> Action {
        self.with_pen(workspace, |_, board| {
            board.edit_level(text!("step-resize"), |level| arrange::resize(level, size, anchor))
        });
        Action::Edited
    }

    /// Without a `new` name, it removes the mark from the pack.
    pub fn rename_mark(
        &mut self,
        old: &str,
        new: Option<String>,
        workspace: &mut Workspace,
    ) -> Action {
        let step = text!("step-change", setting = Field::Marks.name());
        workspace.pack.document.rename_mark(step, old, new.as_deref());
        self.pen.mark = new;
        Action::Edited
    }

    /// Declares a mark for the pack, and takes it up to paint with.
    pub fn declare_mark(
        &mut self,
        name: String,
        style: String,
        workspace: &mut Workspace,
    ) -> Action {
        let declared = &workspace.contents().header.marks;
        if declared.len() == MAX_MARKS && !declared.contains_key(&name) {
            return Action::show_message(text!("too-many-marks", limit = MAX_MARKS));
        }
        self.pen.paint_with(Some(name.clone()));
        let step = text!("step-change", setting = Field::Marks.name());
        workspace
            .pack
            .document
            .edit_pack(step, None, |pack| _ = pack.header.marks.insert(name, style));
        Action::Edited
    }

    /// Gives the words of a list to the paths that lack one, and adds the rest as answers that wait.
    pub fn add_words(&mut self, text: &str, workspace: &mut Workspace) -> Action {
        let remarks = self.with_pen(workspace, |pen, board| {
            let list = WordList::parse(text, &board.casing(text));
            let mut given = Vec::from_iter(list.words.iter().map(Word::answer));
            board.edit(text!("step-add-words"), |puzzle| {
                if let Puzzle::WordPath(words) = puzzle {
                    fill_from(words, &mut given);
                    if !given.is_empty() {
                        pen.answer = Some(words.answers.len());
                        pen.tool = Tool::Trace;
                    }
                    words.answers.append(&mut given);
                }
            });
            list.remarks()
        });
        let remark = remarks.and_then(|remarks| remarks.into_iter().next());
        Action::Edited.and(remark.map_or(Action::None, Action::Notify))
    }

    /// The selected answer of a word board.
    pub fn answer(&self) -> Option<usize> {
        self.pen.answer
    }

    pub fn toggle_answer(&mut self, index: usize, workspace: &mut Workspace) {
        self.with_pen(workspace, |pen, _| {
            pen.answer = (pen.answer != Some(index)).then_some(index)
        });
    }

    pub fn is_in_gesture(&self) -> bool {
        self.pen.is_busy()
    }

    /// Whether a command that is a setting of this screen is in force.
    pub fn is_ticked(&self, command: Command) -> Option<bool> {
        match command {
            Command::Board(BoardCommand::Tool(tool)) => Some(self.pen.tool == tool),
            Command::Board(BoardCommand::Ink(ink)) => {
                Some(self.pen.ink == ink && self.pen.mark.is_none() && self.pen.has_ink())
            }
            Command::Board(BoardCommand::Marks) => {
                Some(self.pen.mark.is_some() && self.pen.has_ink())
            }
            Command::Board(BoardCommand::Hollow) => Some(self.pen.is_hollow),
            Command::Board(BoardCommand::Overlap) => Some(self.pen.overlaps),
            Command::Study(StudyCommand::Lens(lens)) => Some(self.viewing.lens == Some(lens)),
            _ => None,
        }
    }

    /// Goes back to the first tools of this kind, with no lens.
    pub fn reset(&mut self, kind: Kind) {
        self.pen = Pen::new(kind);
        self.options = SudokuOptions::default();
        self.viewing = LensState { lens: None, step: 0, ..self.viewing };
    }

    /// Another level of the same kind is open: the tools and the lens stay.
    pub fn next_level(&mut self) {
        self.pen = self.pen.for_next_level();
        self.options = SudokuOptions::default();
        self.viewing.step = 0;
    }

    /// Adapts the pen and the lens to a new version of the open level, and marks the image stale.
    pub fn fit(&mut self, puzzle: &Puzzle) {
        self.pen.fit(puzzle);
        self.viewing.lens.take_if(|lens| !study::has_lens(puzzle, *lens));
        self.drawn_from = None;
    }

    /// Draws the level, unless the image is of this version, lens and theme already.
    pub fn draw(&mut self, entry: &Entry, pictures: &PackArt, palette: &Palette) {
        let results = self.viewing.lens.map_or(0, |_| entry.results.count());
        let key = ImageKey {
            viewing: self.viewing,
            is_dark: palette.is_dark,
            art: pictures.revision,
            results,
        };
        if self.drawn_from.replace(key) != Some(key) {
            self.image = LensImage::of(entry, self.viewing, &pictures.art, palette);
        }
    }

    /// Whether a lens shows something other than the painted board, which then cannot be edited.
    fn hides_painting(&self) -> bool {
        self.viewing.lens.is_some_and(|lens| !lens.shows_painting())
    }

    fn step_lens(&mut self, by: i32) -> Action {
        self.go_to_step(
            self.viewing.step.min(self.image.last_step).saturating_add_signed(by as isize),
        )
    }

    fn go_to_step(&mut self, step: usize) -> Action {
        self.viewing.step = step;
        Action::RevealStep(step.min(self.image.last_step))
    }
}
