//! The preview of an import, in which its reading can be corrected.

mod view;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_exchange::import::{
    self, BlankRows, Numbering, Options, Place, Reading, Reason, parse_size,
};
use gridwright_exchange::legacy::{Binding, Datum, Dialect, Target};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::setting::Assignment;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Entry, free_id};
use gridwright_workshop::props::items;
use rayon::prelude::*;
use strum::VariantArray;

use crate::window::command::Command;
use crate::window::dialog::Purpose;
use crate::window::editor::action::Action;
use crate::window::job::Job;
use crate::window::waker::Waker;

pub use view::view;

/// What the files hold, with their levels as entries that get their verdicts bit by bit.
pub struct Preview {
    pub reading: Reading,
    pub entries: Vec<Arc<Entry>>,
}

pub struct Importer {
    pub paths: Vec<PathBuf>,
    /// The command line's flags, as the form has them.
    pub flags: BTreeMap<&'static str, String>,
    pub flips_rows: bool,
    pub bindings: Vec<Binding>,
    pub settings: Vec<Assignment>,
    /// From the last reading that succeeded, so that a faulty binding can still be mended.
    pub fields: BTreeMap<String, BTreeSet<Datum>>,
    pub rules: Vec<Assignment>,
    /// The last that was read. It stays on show while the next is on its way.
    pub preview: Option<Result<Preview, Reason>>,
    reading: Option<Job<Result<Preview, Reason>>>,
    checking: Option<Job<()>>,
    /// The ids of the levels that are left out.
    pub dropped: HashSet<String>,
    pub scroll: f32,
    waker: Waker,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Scrolled(f32),
    Flags(Vec<(&'static str, String)>),
    /// Asks for the file that this flag names.
    AskFile(&'static str),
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
            flags: BTreeMap::new(),
            flips_rows: false,
            bindings: Vec::new(),
            settings: Vec::new(),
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

    pub fn flag(&self, name: &str) -> &str {
        self.flags.get(name).map_or("", |value| value.trim())
    }

    pub fn binding(&self, field: &str) -> Option<&Binding> {
        self.bindings.iter().find(|binding| binding.field == field)
    }

    pub fn update(&mut self, message: Message) -> Action {
        match message {
            Message::Command(command) => return Action::Run(command),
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
            Message::Flags(flags) => self.flags.extend(flags),
            Message::FlipRows(is_on) => self.flips_rows = is_on,
            Message::Bind(field, target) => {
                self.bindings
                    .retain(|binding| binding.field != field && Some(binding.target) != target);
                self.bindings.extend(target.map(|target| Binding {
                    field,
                    target,
                    meanings: Vec::new(),
                }));
            }
            Message::Mean(field, value, setting) => {
                if let Some(Binding { meanings, .. }) =
                    self.bindings.iter_mut().find(|binding| binding.field == field)
                {
                    meanings.retain(|(known, _)| *known != value);
                    meanings.push((value, setting));
                }
            }
            Message::Set(assignment) => {
                self.settings.retain(|known| known.setting != assignment.setting);
                self.settings.push(assignment);
            }
            Message::AskFile(flag) => return Action::AskPath(Purpose::ImportAid(flag)),
            Message::Trace => {
                return self.paths.first().cloned().map_or(Action::None, Action::TracePicture);
            }
        }
        self.read();
        Action::Repaint
    }

    pub fn options(&self) -> Result<Options, Text> {
        let given = |name| Some(self.flag(name)).filter(|value| !value.is_empty());
        let [tile, empty, wall] = ["tile", "empty", "wall"].map(|name| {
            Vec::from_iter(items(self.flag(name)).iter().map(|value| Datum::of(value)))
        });
        Ok(Options {
            kind: Kind::ALL.iter().copied().find(|kind| kind.name() == self.flag("kind")),
            dialect: Dialect {
                tile,
                empty,
                wall,
                board: given("board").map(Into::into),
                bindings: self.bindings.clone(),
                flips_rows: self.flips_rows,
            }
            .without_clashes()?,
            size: given("size").map(parse_size).transpose()?,
            blank_rows: BlankRows::VARIANTS
                .iter()
                .copied()
                .find(|rule| rule.name() == self.flag("blank-rows")),
            numbering: Numbering::VARIANTS
                .iter()
                .copied()
                .find(|numbering| numbering.name() == self.flag("numbering")),
            letters: given("letters").map(Into::into),
            words: given("words").map(Into::into),
            settings: self.settings.clone(),
        })
    }

    fn read(&mut self) {
        let paths = self.paths.clone();
        let options = self.options();
        self.checking = None;
        self.reading =
            Some(Job::start(text!("importing"), &self.waker, move |_| preview(&paths, &options?)));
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
        let result = result.unwrap_or_else(|panic| Err(panic.into()));
        if let Ok(Preview { reading, entries }) = &result {
            self.fields.clone_from(&reading.fields);
            let is_new =
                |rule: &&Assignment| self.rules.iter().all(|known| known.setting != rule.setting);
            self.rules.extend(Vec::from_iter(reading.defaults.iter().filter(is_new).cloned()));
            let entries = entries.clone();
            self.checking =
                Some(Job::on_all_cores(text!("checking"), &self.waker, move |control| {
                    entries
                        .par_iter()
                        .take_any_while(|_| !control.is_cancelled())
                        .for_each(|entry| _ = entry.check(None, control));
                }));
        }
        self.preview = Some(result);
        self.reading = None;
        Action::None
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || self.checking.is_some()
    }

    /// The levels that are kept, if the preview is of the form as it stands.
    pub fn entries(&self) -> Option<Vec<&Entry>> {
        let preview = self.preview.as_ref().filter(|_| self.reading.is_none())?.as_ref().ok()?;
        let all = preview.entries.iter().map(|entry| &**entry);
        Some(all.filter(|entry| !self.dropped.contains(&entry.level.id)).collect())
    }
}

fn preview(paths: &[PathBuf], options: &Options) -> Result<Preview, Reason> {
    let mut all = Reading::default();
    let mut ids = HashSet::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let reading = import::read(path, options)
            .map_err(|reason| reason.at(Place::File(name.to_string())))?;
        all.absorb(reading);
    }
    for level in &mut all.levels {
        level.id = free_id(&level.id, &mut ids);
    }
    Ok(Preview {
        entries: all.levels.iter().map(|level| Arc::new(Entry::new(level.clone()))).collect(),
        reading: all,
    })
}
