//! The preview of an import, in which its recipe can be corrected.

mod form;
mod outline;
mod preview;
mod view;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;

use gridwright_exchange::import::{self, Choice};
use gridwright_exchange::legacy::{Binding, DataPath, Datum, Dialect, Flag, Recipe, Target};
use gridwright_puzzles::setting::Assignment;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::pack_file::SourcePack;
use gridwright_workshop::props::items;
use rayon::prelude::*;

use crate::window::command::Command;
use crate::window::dialog::Purpose;
use crate::window::editor::action::{Action, Finished};
use crate::window::job::Job;
use crate::window::waker::Waker;
use outline::Use;
use preview::{Levels, Preview};

pub use view::view;

/// The parts of a recipe that the form has as text.
const TYPED: [Flag; 12] = [
    Flag::Kind,
    Flag::Tile,
    Flag::Empty,
    Flag::Wall,
    Flag::Void,
    Flag::Rock,
    Flag::Values,
    Flag::Size,
    Flag::BlankRows,
    Flag::Numbering,
    Flag::Letters,
    Flag::Words,
];

pub struct Importer {
    paths: Vec<PathBuf>,
    /// The recipe as the user has set it, except for the text fields, which are in `typed`.
    stated: Recipe,
    typed: BTreeMap<Flag, String>,
    /// Layer values whose meaning was filled in automatically. Their fields are shown empty.
    literal: HashSet<(DataPath, Datum)>,
    /// A path that is being typed.
    new_path: String,
    /// From the last reading that succeeded, so that a faulty binding can still be mended.
    fields: BTreeMap<String, BTreeSet<Datum>>,
    rules: Vec<Assignment>,
    /// The last that was read. It stays on show while the next is on its way.
    preview: Option<Preview>,
    reading: Option<Job<Preview>>,
    checking: Option<Job<()>>,
    /// The ids of the levels that are left out.
    dropped: HashSet<String>,
    pub scroll: f32,
    waker: Waker,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Scrolled(f32),
    Type(Flag, String),
    /// Takes one of the readings that were offered.
    Choose(Choice),
    AskPath(Purpose),
    /// Replaces all that the form says.
    Use(Box<Recipe>),
    /// What the values at a path are. Without a use, that is left to detection.
    Assign(DataPath, Option<Use>),
    TypePath(String),
    AddPath,
    /// The symbol for a value in the layer at this path.
    MeanInLayer(DataPath, Datum, String),
    FlipRows(bool),
    Bind(String, Option<Target>),
    /// What one of a field's values means.
    Mean(String, Datum, Assignment),
    Set(Assignment),
    /// Drops the level with this id, or keeps it again.
    Toggle(String),
    /// Makes a shape of the picture instead.
    Trace,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Importer {
    pub fn new(path: PathBuf, waker: Waker) -> Self {
        let mut importer = Self {
            paths: Vec::new(),
            stated: Recipe::default(),
            typed: BTreeMap::new(),
            literal: HashSet::new(),
            new_path: String::new(),
            fields: BTreeMap::new(),
            rules: Vec::new(),
            preview: None,
            reading: None,
            checking: None,
            dropped: HashSet::new(),
            scroll: 0.0,
            waker,
        };
        importer.add_file(path);
        importer
    }

    pub fn add_file(&mut self, path: PathBuf) {
        self.paths.retain(|known| *known != path);
        self.paths.push(path);
        self.read();
    }

    fn typed(&self, flag: Flag) -> &str {
        self.typed.get(&flag).map_or("", String::as_str)
    }

    pub fn update(&mut self, message: Message) -> Action {
        let bindings = &mut self.stated.dialect.bindings;
        match message {
            Message::Command(command) => return Action::Run(command),
            Message::AskPath(purpose) => return Action::AskPath(purpose),
            Message::Scrolled(offset) => {
                self.scroll = offset;
                return Action::Repaint;
            }
            Message::Toggle(id) => {
                if !self.dropped.remove(&id) {
                    self.dropped.insert(id);
                }
                return Action::Repaint;
            }
            Message::TypePath(text) => {
                self.new_path = text;
                return Action::None;
            }
            Message::Trace => {
                return self.paths.first().cloned().map_or(Action::None, Action::TracePicture);
            }
            Message::Type(flag, text) => _ = self.typed.insert(flag, text),
            Message::Choose(choice) => {
                if let Err(reason) = self.choose(choice) {
                    return Action::show_message(reason);
                }
            }
            Message::Use(recipe) => {
                self.literal.clear();
                self.show_recipe(*recipe);
            }
            Message::Assign(path, role) => self.assign(path, role),
            Message::AddPath => match std::mem::take(&mut self.new_path).trim() {
                "" => return Action::None,
                path => self.assign(DataPath::parse(path), Some(Use::Board)),
            },
            Message::MeanInLayer(path, value, symbol) => self.mean_in_layer(&path, value, symbol),
            Message::FlipRows(is_on) => self.stated.dialect.flips_rows = is_on,
            Message::Bind(field, target) => {
                bindings.retain(|binding| binding.field != field && Some(binding.target) != target);
                bindings.extend(target.map(|target| Binding {
                    field,
                    target,
                    meanings: Vec::new(),
                }));
            }
            Message::Mean(field, value, setting) => {
                if let Some(Binding { meanings, .. }) =
                    bindings.iter_mut().find(|binding| binding.field == field)
                {
                    meanings.retain(|(known, _)| *known != value);
                    meanings.push((value, setting));
                }
            }
            Message::Set(assignment) => {
                self.stated.settings.retain(|known| known.setting != assignment.setting);
                self.stated.settings.push(assignment);
            }
        }
        self.read();
        Action::Repaint
    }

    /// All that the form says.
    fn recipe(&self) -> Result<Recipe, Text> {
        let mut recipe = self.stated.clone();
        for flag in TYPED {
            recipe.set(flag, &texts(flag, self.typed(flag)))?;
        }
        recipe.dialect.refuse_clashes().map(|()| recipe)
    }

    fn show_recipe(&mut self, recipe: Recipe) {
        self.typed = TYPED.map(|flag| (flag, recipe.get(flag).join(", "))).into();
        self.offer_rules(&recipe.settings);
        self.stated = recipe;
    }

    /// Gives the form a control for each of these settings that has none yet.
    fn offer_rules(&mut self, rules: &[Assignment]) {
        let is_new = |rule: &&Assignment| self.rules.iter().all(|own| own.setting != rule.setting);
        self.rules.extend(Vec::from_iter(rules.iter().filter(is_new).cloned()));
    }

    fn choose(&mut self, choice: Choice) -> Result<(), Text> {
        let mut recipe = self.recipe()?;
        for (flag, value) in choice.flags {
            recipe.extend(flag, texts(flag, &value))?;
        }
        self.show_recipe(recipe);
        Ok(())
    }

    /// The recipe with all that was detected, if one holds for all the files.
    fn detected(&self) -> Option<&Recipe> {
        self.preview.as_ref()?.recipe.as_ref()
    }

    /// The dialect in which a legacy export writes these levels back.
    pub fn dialect(&self) -> Dialect {
        self.detected().cloned().or(self.recipe().ok()).unwrap_or_default().dialect
    }

    /// The Gridwright packs among the files.
    pub fn source_packs(&self) -> &[SourcePack] {
        let levels = self.preview.as_ref().and_then(|preview| preview.levels.as_ref().ok());
        levels.map_or(&[], |levels| &levels.reading.packs)
    }

    pub fn save_recipe(&self, file: PathBuf) -> Action {
        let paths = self.paths.clone();
        let recipe = self.recipe();
        let make = move || {
            let output = import::read(&paths, &recipe?).proven_recipe(&paths)?.output(&file)?;
            Ok((output, text!("saved", path = &*file)))
        };
        Action::StartExport(Job::start(text!("importing"), &self.waker, |_| Finished::Made(make())))
    }

    fn read(&mut self) {
        self.checking = None;
        self.reading = None;
        match self.recipe() {
            Ok(recipe) => {
                let paths = self.paths.clone();
                let read = move |_: &_| Preview::read(&paths, &recipe);
                self.reading = Some(Job::start(text!("importing"), &self.waker, read));
            }
            Err(reason) => self.preview = Some(Preview::refused(reason, self.preview.take())),
        }
    }

    /// Takes in a finished reading, and starts to check its levels.
    pub fn poll(&mut self) -> Action {
        if let Some(checked) = self.checking.as_ref().and_then(Job::finished) {
            self.checking = None;
            return checked.err().map_or(Action::None, Action::show_message);
        }
        let Some(result) = self.reading.as_ref().and_then(Job::finished) else {
            return Action::None;
        };
        let preview = result.unwrap_or_else(|panic| Preview::refused(panic, None));
        if let Ok(Levels { reading, entries }) = &preview.levels {
            self.fields.clone_from(&reading.fields);
            self.offer_rules(&reading.defaults);
            let entries = entries.clone();
            self.checking =
                Some(Job::on_all_cores(text!("checking"), &self.waker, move |control| {
                    entries
                        .par_iter()
                        .take_any_while(|_| !control.is_cancelled())
                        .for_each(|entry| _ = entry.check(None, control));
                }));
        }
        self.preview = Some(preview);
        self.reading = None;
        Action::None
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || self.checking.is_some()
    }

    /// The levels that are kept, if the preview is of the form as it stands.
    pub fn entries(&self) -> Option<Vec<&Entry>> {
        let preview = self.preview.as_ref().filter(|_| self.reading.is_none())?;
        let all = preview.levels.as_ref().ok()?.entries.iter().map(|entry| &**entry);
        Some(all.filter(|entry| !self.dropped.contains(&entry.level.id)).collect())
    }
}

/// What is typed, as a recipe takes it.
fn texts(flag: Flag, typed: &str) -> Vec<String> {
    match typed.trim() {
        "" => Vec::new(),
        list if flag.lists_values() => items(list),
        single => vec![single.into()],
    }
}
