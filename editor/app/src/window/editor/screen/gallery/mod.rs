//! The templates to choose from, and what to make of them.

mod view;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::setting::number;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_list::WordList;
use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, MAX_LEVELS};
use gridwright_workshop::batch::Ramp;
use gridwright_workshop::contents::{Entry, fresh_id};
use gridwright_workshop::templates::{Origin, built_in, library, library_path};

use crate::window::command::Command;
use crate::window::dialog::Purpose;
use crate::window::editor::action::Action;
use crate::window::editor::workspace::Workspace;
use crate::window::game::random_seed;

pub use view::view;

#[derive(Clone)]
pub struct Gallery {
    pub templates: Vec<(Arc<Entry>, Origin)>,
    pub kind: Option<Kind>,
    /// Indices of templates, in the order in which they were picked.
    pub picked: Vec<usize>,
    pub count: String,
    pub seed: String,
    pub ramp: Option<Ramp>,
    pub words: Option<(PathBuf, Arc<WordList>)>,
    /// Why the user's library is not on show.
    pub fault: Option<Text>,
    /// Whether it stands in for an empty pack, and so gives way to the first level.
    pub is_welcome: bool,
    pub scroll: f32,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Scrolled(f32),
    Kind(Option<Kind>),
    Pick(usize),
    Count(String),
    Seed(String),
    First(Option<Grade>),
    Last(Grade),
    AskWords,
    /// Adds the picked templates as levels, unfilled.
    Paint,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// A batch as the designer has asked for it.
pub struct Order {
    pub templates: Vec<Level>,
    pub count: usize,
    pub seed: u64,
    pub ramp: Option<Ramp>,
    pub words: Option<Arc<WordList>>,
}

impl Gallery {
    /// An open template is picked already.
    pub fn new(workspace: &Workspace, data_folder: &Path) -> Self {
        let library = library(data_folder);
        let own = workspace
            .contents()
            .entries
            .iter()
            .filter(|entry| entry.is_template)
            .map(|entry| (entry.clone(), Origin::Pack));
        let saved = library
            .iter()
            .filter(|_| workspace.pack.source.path() != Some(&*library_path(data_folder)))
            .flat_map(|library| &library.entries)
            .filter(|entry| entry.is_template)
            .map(|entry| (entry.clone(), Origin::Library));
        let templates: Vec<_> = own
            .chain(saved)
            .chain(built_in().entries.into_iter().map(|entry| (entry, Origin::BuiltIn)))
            .collect();
        Self {
            scroll: 0.0,
            picked: Vec::from_iter(
                templates.iter().position(|(entry, _)| Some(entry.key) == workspace.list.open_key),
            ),
            templates,
            kind: None,
            count: "20".into(),
            seed: random_seed().to_string(),
            ramp: Some(Ramp(Grade::Easy, Grade::Hard)),
            words: None,
            fault: library.err().map(|error| error.text()),
            is_welcome: workspace.contents().entries.is_empty(),
        }
    }

    pub fn update(&mut self, message: Message) -> Action {
        match message {
            Message::Command(command) => return Action::Run(command),
            Message::AskWords => return Action::AskPath(Purpose::BatchWords),
            Message::Paint => return Action::AddLevels(text!("step-add-level"), self.copies()),
            Message::Scrolled(offset) => self.scroll = offset,
            Message::Kind(kind) => self.kind = kind,
            Message::Pick(index) if self.picked.contains(&index) => {
                self.picked.retain(|&at| at != index)
            }
            Message::Pick(index) => self.picked.push(index),
            Message::Count(text) => self.count = text,
            Message::Seed(text) => self.seed = text,
            Message::First(first) => {
                self.ramp = first.map(|first| Ramp(first, self.ramp.map_or(first, |ramp| ramp.1)))
            }
            Message::Last(last) => self.ramp = self.ramp.map(|ramp| Ramp(ramp.0, last)),
        }
        Action::Repaint
    }

    pub fn shown(&self) -> Vec<usize> {
        let is_shown = |&at: &usize| {
            self.kind.is_none_or(|kind| kind == Kind::of(&self.templates[at].0.level.puzzle))
        };
        (0..self.templates.len()).filter(is_shown).collect()
    }

    pub fn picked(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.picked.iter().map(|&at| &*self.templates[at].0)
    }

    pub fn count(&self) -> Option<usize> {
        number(&self.count).ok()?.filter(|count| (1..=MAX_LEVELS).contains(count))
    }

    pub fn seed(&self) -> Option<u64> {
        number(&self.seed).ok()?
    }

    /// `None` until a template is picked and the form is filled in.
    pub fn order(&self) -> Option<Order> {
        let templates: Vec<Level> = self.picked().map(|entry| entry.level.clone()).collect();
        let words = self.words.as_ref().map(|(_, list)| list.clone());
        Some(Order { count: self.count()?, seed: self.seed()?, ramp: self.ramp, words, templates })
            .filter(|order| !order.templates.is_empty())
    }

    fn copies(&self) -> Vec<Entry> {
        let copy = |template: &Entry| {
            let id = fresh_id(&template.level.id, &mut Default::default());
            Entry::new(Level { id, notes: String::new(), ..template.level.clone() })
        };
        self.picked().map(copy).collect()
    }
}
