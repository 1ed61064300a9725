//! What a screen or a panel returns to the pack's editor: what it has changed, and what it wants.

use std::path::PathBuf;
use std::sync::Arc;

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Entry, Header, Key};
use gridwright_workshop::file::Output;
use gridwright_workshop::table::{Column, Formula};

use crate::window::command::{Command, Menu};
use crate::window::delivery::Feedback;
use crate::window::dialog::{Dialog, Purpose};
use crate::window::job::Job;
use crate::window::widget::keys::FocusTarget;

#[must_use]
pub enum Action {
    None,
    /// In order.
    Many(Vec<Action>),
    Run(Command),
    /// A command or a key may have changed the document.
    Edited,
    /// The pointer may have changed the open board.
    Painted,
    /// Text was typed into a field, and may have changed the document.
    Typed,
    /// A job or a change of the file may have changed the document.
    EditedInBackground,
    /// Other levels are open, chosen or filtered.
    Selected,
    FocusPane(Pane),
    FocusField(FocusTarget),
    Notify(Text),
    Ask(Box<Dialog>),
    AskPath(Purpose),
    OpenMenu(Menu),
    /// Shows the board of the entry at this index.
    OpenLevel(usize),
    /// Adds levels at the end of the pack as a step of this name, and shows them.
    AddLevels(Text, Vec<Entry>),
    /// A blank level of this kind was added, and is ready to be painted.
    StartPainting(Kind),
    TracePicture(PathBuf),
    ToggleAnswer(usize),
    AddWords(String),
    /// Puts text on the clipboard. A copy from a board also keeps its cells, with all their layers.
    Copy(String, Option<Box<Level>>),
    /// The clipboard now has these levels.
    Clipped(Box<Clipped>),
    Paste,
    PasteWords,
    PasteCells(Box<Level>),
    RevealFindings,
    /// Scrolls the list of a solve's steps to this one.
    RevealStep(usize),
    /// Scrolls to what has the focus on the screen.
    Reveal,
    /// Shows or hides the column of this name in tables.
    ChooseColumn(String, bool),
    GradeAndFill(Box<Fill>),
    /// Much of the window looks different, so it is quicker to paint it whole.
    Repaint,
    StartJob(Job<Finished>),
    /// A job that ends in a file, and so is not given up without asking.
    StartExport(Job<Finished>),
    TryHarder,
}

impl Action {
    pub fn and(self, next: Self) -> Self {
        Self::Many(vec![self, next])
    }

    pub fn ask(dialog: Dialog) -> Self {
        Self::Ask(dialog.into())
    }

    pub fn show_message(message: Text) -> Self {
        Self::ask(Dialog::message(message))
    }
}

impl From<Feedback> for Action {
    fn from(feedback: Feedback) -> Self {
        match feedback {
            Feedback::Notice(notice) => Self::Notify(notice),
            Feedback::Dialog(dialog) => Self::Ask(dialog),
        }
    }
}

/// The part of the window that cut, copy, paste and the arrows apply to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    List,
    Board,
}

/// The result of a pack's job.
pub enum Finished {
    /// The entry that was searched, the step budget, and the level with its new effort or proof if
    /// the search reached a verdict.
    TriedHarder(Arc<Entry>, u64, Option<Box<Level>>),
    /// The undo step's name, and each entry as it was when the job began, with its new board or the
    /// reason why it has none.
    Remade(Text, Vec<(Arc<Entry>, Result<Remade, Text>)>),
    /// A file to write, and what to say once it is written.
    Made(Result<(Output, Text), Text>),
    /// The files of a project's exports, and what to tell of them.
    MadeAll(Result<(Vec<Output>, Vec<Text>), Text>),
    /// With the first level that has an error.
    ExportRefused(Text, Option<Key>),
    /// The levels of a formula's fill are now graded, so the fill can be applied.
    ReadyToFill(Box<Fill>),
}

/// Levels on their way to another pack.
#[derive(Clone)]
pub struct Parcel {
    pub entries: Vec<Entry>,
    /// The header of the source pack, which declares the levels' props and marks.
    pub header: Header,
    pub folder: PathBuf,
}

/// Levels on the clipboard.
pub struct Clipped {
    pub text: String,
    pub parcel: Parcel,
    /// The file of their pack.
    pub from: Option<PathBuf>,
    /// True from a cut until the first paste that moves the levels.
    pub is_cut: bool,
}

/// A formula for one column of some levels.
pub struct Fill {
    pub entries: Vec<Arc<Entry>>,
    pub column: Column,
    pub formula: Formula,
}

/// A level whose board is to replace that of another.
pub struct Remade {
    pub level: Level,
    pub notice: Option<Text>,
}

impl From<Level> for Remade {
    fn from(level: Level) -> Self {
        Self { level, notice: None }
    }
}
