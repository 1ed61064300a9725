//! Modal dialogs. One collects an answer and returns it as a [`Reply`]; it changes nothing itself.

mod conflict;
mod paths;
mod questions;
mod reply;
mod update;
mod view;

use std::collections::HashSet;
use std::path::PathBuf;

use gridwright_puzzles::board::arrange::Anchor;
use gridwright_puzzles::geometry::Symmetry;
use gridwright_puzzles::link::layers::Obstacle;
use gridwright_puzzles::technique::Technique;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, PropType};
use gridwright_workshop::file::read::Loaded;
use gridwright_workshop::merge::{Choice, Conflict};
use iced::widget::Id;

pub use reply::{FileReply, Leave, OrphanReply, Purpose, Reply};
pub use update::{Action, Message};
pub use view::view;

pub const INPUT: Id = Id::new("dialog-input");
const SCROLLER: Id = Id::new("dialog-scroller");
const OPTION_HEIGHT: f32 = 30.0;

pub struct Dialog {
    /// The heading, with the explanation as its detail.
    pub title: Text,
    body: Body,
    /// The text of its one field, if it has any.
    input: Option<String>,
    /// A list to pick from with the pointer or the arrows.
    options: Vec<Pick>,
    picked: Option<usize>,
    /// The last is what Escape does.
    buttons: Vec<(Text, Role)>,
    focus: usize,
    fault: Option<Text>,
}

struct Pick {
    label: String,
    aside: String,
    role: Role,
}

enum Body {
    Plain,
    /// A relative path starts from `folder`.
    Path {
        purpose: Purpose,
        folder: PathBuf,
    },
    Palette,
    Resize {
        anchor: Anchor,
        max_side: i32,
        is_square: bool,
    },
    Template {
        keeps_only_shape: bool,
    },
    Scatter {
        symmetry: Symmetry,
    },
    Sudoku {
        technique: Option<Technique>,
        offered: Vec<Technique>,
    },
    Mark {
        /// One of the palette's hues.
        hue: usize,
    },
    Rename {
        /// The first levels and the last, each with its index among all that are renamed.
        samples: Vec<(usize, Level)>,
    },
    NewProp {
        item: PropType,
        is_list: bool,
        taken: HashSet<String>,
    },
    Conflict {
        theirs: Box<Loaded>,
        conflicts: Vec<Conflict>,
        choices: Vec<Choice>,
    },
    Help,
}

/// What a button or an option does.
#[derive(Clone)]
enum Role {
    Close,
    Reply(Reply),
    /// Submits the typed path or size.
    Confirm,
    Browse,
    Path(PathBuf),
    Tag {
        adds: bool,
    },
    Template {
        in_library: bool,
    },
    Scatter(Obstacle),
    Sudoku(Option<Grade>),
    Mark {
        has_picture: bool,
    },
    RenameMark(String),
    MoveTo,
    ExportAllTo,
    Rename {
        ids: bool,
    },
    NewProp,
    RenameProp {
        old: String,
        taken: HashSet<String>,
    },
    Choose {
        choice: Choice,
        for_all: bool,
    },
}

impl Dialog {
    /// Adds Cancel to the buttons, or Close if there are none.
    fn new(title: Text, buttons: impl IntoIterator<Item = (Text, Role)>) -> Self {
        let mut buttons = Vec::from_iter(buttons);
        let close = if buttons.is_empty() { text!("close") } else { text!("cancel") };
        buttons.push((close, Role::Close));
        Self {
            title,
            body: Body::Plain,
            input: None,
            options: Vec::new(),
            picked: None,
            buttons,
            focus: 0,
            fault: None,
        }
    }

    fn with(self, body: Body, input: Option<String>) -> Self {
        Self { body, input, ..self }
    }

    /// The text of its field, if it has one.
    pub fn input(&self) -> Option<&str> {
        self.input.as_deref()
    }
}
