//! What a pack's editor is given by the shell, and what it asks of it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Contents, Key};
use iced::Task;

use super::action::{Clipped, Parcel};
use crate::window::chrome::Chrome;
use crate::window::command::{Command, Menu, Transfer, ViewCommand};
use crate::window::delivery::Feedback;
use crate::window::dialog::{Dialog, Leave};
use crate::window::widget::keys::FocusTarget;

const TYPING_PAUSE: Duration = Duration::from_secs(2);

/// The context of one call to an editor.
pub struct Context<'a> {
    pub chrome: &'a Chrome,
    pub shared: &'a mut Shared,
    pub is_in_front: bool,
    /// The other open packs that have files. Empty unless this pack is in front.
    pub others: Vec<(&'a Path, &'a Contents)>,
    pub effects: Effects,
}

/// What all open packs have in common.
#[derive(Default)]
pub struct Shared {
    /// The rows on the clipboard, and the same cells with their other layers and marks.
    pub copied: Option<(String, Box<Level>)>,
    pub clipped: Option<Clipped>,
    /// Levels that were cut or have been moved, which no save may drop from its file unasked.
    pub guarded: HashSet<Key>,
    /// The folder whose packs are open.
    pub folder: Option<PathBuf>,
    pub last_word_list: Option<PathBuf>,
    last_typed: Option<Instant>,
}

/// What the shell does once the call returns.
#[derive(Default)]
pub struct Effects {
    /// The notice from before the call is out of date.
    pub clears_notice: bool,
    pub notice: Option<Text>,
    pub dialog: Option<Dialog>,
    pub focus: Option<FocusTarget>,
    pub repaints: bool,
    pub has_switched_screen: bool,
    pub has_switched_level: bool,
    /// Scrolling, and writing to the clipboard.
    pub tasks: Vec<Task<()>>,
    pub requests: Vec<Request>,
}

/// What only the shell can do.
pub enum Request {
    View(ViewCommand),
    Menu(Option<Menu>),
    Paste,
    PasteWords,
    /// Adds a file to the recent ones.
    Remember(PathBuf),
    /// Shows or hides the column of this name in tables.
    ChooseColumn(String, bool),
    OfferRecovery,
    /// A pack or a folder. With several packs open, a pack opens beside them.
    Open(PathBuf),
    OpenBeside(PathBuf),
    OpenRecord(PathBuf),
    /// Shows these in every open pack, or with `None` hides all results.
    ShowResults(Option<ResultsSource>),
    /// With an index into the open packs, like `Send`.
    GoTo(usize),
    Send(Transfer, usize),
    ToggleAllPacks,
    /// From the levels of all packs, goes to the pack of this one and runs the command there.
    InPackOf(Key, Command),
    SaveAll,
    /// Asks every pack whether it may be left, and then quits.
    Quit,
    /// This pack is saved, or the designer has agreed to lose its changes.
    Leave(Leave),
}

#[derive(Clone)]
pub enum ResultsSource {
    File(PathBuf),
    Playtests,
}

impl Shared {
    /// Moves the guard from the parcel's levels to their pasted copies, which have these `keys`.
    pub fn move_guard(&mut self, parcel: &Parcel, keys: &HashSet<Key>) {
        for entry in &parcel.entries {
            self.guarded.remove(&entry.key);
        }
        self.guarded.extend(keys);
    }

    pub fn note_typing(&mut self) {
        self.last_typed = Some(Instant::now());
    }

    /// The time until which dialogs should wait, or `None` if nothing was typed just now.
    pub fn typing_until(&self) -> Option<Instant> {
        Some(self.last_typed? + TYPING_PAUSE).filter(|&until| Instant::now() < until)
    }
}

impl<'a> Context<'a> {
    pub fn new(chrome: &'a Chrome, shared: &'a mut Shared, is_in_front: bool) -> Self {
        Self { chrome, shared, is_in_front, others: Vec::new(), effects: Effects::default() }
    }

    pub fn notify(&mut self, notice: Text) {
        self.effects.notice = Some(notice);
    }

    pub fn ask(&mut self, dialog: Dialog) {
        self.effects.dialog = Some(dialog);
    }

    pub fn show(&mut self, feedback: Feedback) {
        match feedback {
            Feedback::Notice(notice) => self.notify(notice),
            Feedback::Dialog(dialog) => self.ask(*dialog),
        }
    }

    pub fn focus(&mut self, target: FocusTarget) {
        self.effects.focus = Some(target);
    }

    pub fn request(&mut self, request: Request) {
        self.effects.requests.push(request);
    }
}

impl Effects {
    /// The focus that was requested. Failing that, a change of screen or level takes the focus out
    /// of its field, so that typing cannot land in another level.
    pub fn focus_target(&self) -> Option<FocusTarget> {
        match &self.focus {
            Some(target) => Some(target.clone()),
            None if self.has_switched_screen => Some(FocusTarget::NoField),
            None => self.has_switched_level.then_some(FocusTarget::LostField),
        }
    }

    /// Whether the inspector scrolls back to the findings at its top.
    pub fn reveals_findings(&self) -> bool {
        self.has_switched_screen && !matches!(self.focus, Some(FocusTarget::Field { .. }))
    }
}
