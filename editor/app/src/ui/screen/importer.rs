//! The preview of an import, in which its reading can be corrected.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_workshop::contents::{Entry, free_id};
use gridwright_workshop::import::{
    self, BlankRows, Doubt, Numbering, Options, Reading, parse_size,
};
use gridwright_workshop::kind::Kind;
use gridwright_workshop::legacy::{Binding, Datum, Dialect, Target};
use gridwright_workshop::setting::Setting;
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use rayon::prelude::*;

use crate::ui::fields::items;
use crate::ui::job::Job;
use crate::ui::waker::Waker;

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
    pub settings: Vec<Setting>,
    /// From the last reading that succeeded, so that a faulty binding can still be mended.
    pub fields: BTreeMap<String, BTreeSet<Datum>>,
    pub rules: Vec<Setting>,
    /// The last that was read. It stays on show while the next is on its way.
    pub preview: Option<Result<Preview, Doubt>>,
    reading: Option<Job<Result<Preview, Doubt>>>,
    checking: Option<Job<()>>,
    waker: Waker,
}

#[derive(Clone, Debug)]
pub enum Change {
    Flags(Vec<(&'static str, String)>),
    /// Asks for the file that this flag names.
    AskFile(&'static str),
    FlipRows(bool),
    Bind(String, Option<Target>),
    /// What one of a field's values means.
    Mean(String, Datum, Setting),
    Set(Setting),
    /// Makes a shape of the picture instead.
    Trace,
}

impl Importer {
    pub fn new(path: PathBuf, waker: Waker) -> Self {
        let (flags, bindings, settings, fields, rules) = Default::default();
        let mut importer = Self {
            paths: Vec::new(),
            flags,
            flips_rows: false,
            bindings,
            settings,
            fields,
            rules,
            preview: None,
            reading: None,
            checking: None,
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

    pub fn change(&mut self, change: Change) {
        match change {
            Change::Flags(flags) => self.flags.extend(flags),
            Change::FlipRows(is_on) => self.flips_rows = is_on,
            Change::Bind(field, target) => {
                self.bindings
                    .retain(|binding| binding.field != field && Some(binding.target) != target);
                self.bindings.extend(target.map(|target| Binding {
                    field,
                    target,
                    meanings: Vec::new(),
                }));
            }
            Change::Mean(field, value, setting) => {
                if let Some(Binding { meanings, .. }) =
                    self.bindings.iter_mut().find(|binding| binding.field == field)
                {
                    meanings.retain(|(known, _)| *known != value);
                    meanings.push((value, setting));
                }
            }
            Change::Set(setting) => {
                self.settings.retain(|known| known.field() != setting.field());
                self.settings.push(setting);
            }
            Change::AskFile(_) | Change::Trace => return,
        }
        self.read();
    }

    pub fn options(&self) -> Result<Options, Text> {
        let given = |name| Some(self.flag(name)).filter(|value| !value.is_empty());
        let [tile, empty, wall] = ["tile", "empty", "wall"].map(|name| {
            Vec::from_iter(items(self.flag(name)).iter().map(|value| Datum::of(value)))
        });
        Ok(Options {
            kind: Kind::ALL.into_iter().find(|kind| kind.word().key == self.flag("kind")),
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
            blank_rows: BlankRows::ALL
                .into_iter()
                .find(|rule| rule.name() == self.flag("blank-rows")),
            numbering: Numbering::ALL
                .into_iter()
                .find(|numbering| numbering.name() == self.flag("numbering")),
            letters: given("letters").map(Into::into),
            words: given("words").map(Into::into),
            settings: self.settings.clone(),
        })
    }

    fn read(&mut self) {
        let (paths, options) = (self.paths.clone(), self.options());
        self.checking = None;
        self.reading =
            Some(Job::start(text!("importing"), &self.waker, move |_| preview(&paths, &options?)));
    }

    pub fn take_in(&mut self) {
        self.checking.take_if(|job| job.finished().is_some());
        let Some(result) = self.reading.as_ref().and_then(Job::finished) else { return };
        if let Ok(Preview { reading, entries }) = &result {
            self.fields.clone_from(&reading.fields);
            let is_new =
                |rule: &&Setting| self.rules.iter().all(|known| known.field() != rule.field());
            self.rules.extend(Vec::from_iter(reading.defaults.iter().filter(is_new).copied()));
            let entries = entries.clone();
            self.checking =
                Some(Job::on_all_cores(text!("checking"), &self.waker, move |control| {
                    entries
                        .par_iter()
                        .take_any_while(|_| !control.is_cancelled())
                        .for_each(|entry| _ = entry.check(None, control));
                }));
        }
        (self.preview, self.reading) = (Some(result), None);
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || self.checking.is_some()
    }

    /// The levels, if the preview is of the form as it stands.
    pub fn entries(&self) -> Option<&[Arc<Entry>]> {
        Some(&self.preview.as_ref().filter(|_| self.reading.is_none())?.as_ref().ok()?.entries)
    }
}

fn preview(paths: &[PathBuf], options: &Options) -> Result<Preview, Doubt> {
    let (mut all, mut ids) = (Reading::default(), HashSet::new());
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let reading = import::read(path, options)
            .map_err(|doubt| Doubt { reason: doubt.reason.about(&*name), ..doubt })?;
        all.absorb(reading);
    }
    all.levels.iter_mut().for_each(|level| level.id = free_id(&level.id, &mut ids));
    Ok(Preview {
        entries: all.levels.iter().map(|level| Arc::new(Entry::new(level.clone()))).collect(),
        reading: all,
    })
}
