//! Other people's files as levels.
//!
//! A reader for each format finds boards and notes what it passes over. `cells` then works out what
//! their values mean. Where two readings are plausible, the result is a [`Doubt`] that names both.

mod cells;
mod exported;
mod literal;
mod picture;
mod sgf;
mod sheet;
mod source;
mod sudoku_lines;
mod table;
mod tiled;
mod words;
mod xml;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use gridwright_runtime::data::{Grid, Level, MAX_LEVELS, MAX_SIDE, Puzzle};
use gridwright_runtime::{Prop, Size};

use crate::board::arrange::{Turn, turn};
use crate::contents::{free_id, slug};
use crate::export::flip::flipped;
use crate::file::pack_file::SourcePack;
use crate::file::read::parse;
use crate::file::{LoadError, decode, extension, read_bytes};
use crate::kind::Kind;
use crate::legacy::{Datum, Dialect, Target, scalar};
use crate::setting::Setting;
use crate::text;
use crate::text::Text;
pub use table::BlankRows;
pub use words::Numbering;

/// What the user has said about a file. All else is worked out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub kind: Option<Kind>,
    pub dialect: Dialect,
    /// Of a flat array, or of a picture in cells.
    pub size: Option<Size>,
    pub blank_rows: Option<BlankRows>,
    pub numbering: Option<Numbering>,
    pub letters: Option<PathBuf>,
    pub words: Option<PathBuf>,
    /// Rules that the file does not state, for all its levels.
    pub settings: Vec<Setting>,
}

/// What a file holds.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub levels: Vec<Level>,
    /// How it was understood.
    pub remarks: Vec<Text>,
    pub passed_over: Vec<Text>,
    /// How many of those looked like levels, but could not be read.
    pub unread: usize,
    /// The files that were Gridwright packs.
    pub packs: Vec<SourcePack>,
    /// The rules that neither the file nor the user gave.
    pub defaults: Vec<Setting>,
    /// The levels' own fields that hold single values, each with the first few of them.
    pub fields: BTreeMap<String, BTreeSet<Datum>>,
}

impl Reading {
    /// Adds what another file holds.
    pub fn absorb(&mut self, other: Self) {
        self.levels.extend(other.levels);
        self.passed_over.extend(other.passed_over);
        self.unread += other.unread;
        self.packs.extend(other.packs);
        other.remarks.into_iter().for_each(|remark| add_once(&mut self.remarks, remark));
        other.defaults.into_iter().for_each(|setting| add_once(&mut self.defaults, setting));
        other
            .fields
            .into_iter()
            .for_each(|(name, values)| self.fields.entry(name).or_default().extend(values));
    }

    /// Such as "3 link levels".
    pub fn summary(&self) -> String {
        let count =
            |kind| self.levels.iter().filter(|level| Kind::of(&level.puzzle) == kind).count();
        let present =
            Kind::ALL.into_iter().map(|kind| (kind, count(kind))).filter(|(_, count)| *count > 0);
        Vec::from_iter(present.map(|(kind, count)| {
            text!("levels-of-kind", count = count, kind = kind.word()).to_string()
        }))
        .join(", ")
    }
}

/// Why a file was not read, and the readings among which the user can choose.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub reason: Text,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub meaning: Text,
    /// The flags that choose it, without their dashes. An empty value is the user's to give.
    pub flags: Vec<(&'static str, String)>,
}

impl Choice {
    fn new(meaning: Text, flag: &'static str, value: impl ToString) -> Self {
        Self { meaning, flags: vec![(flag, value.to_string())] }
    }
}

impl Doubt {
    fn at(self, place: Text) -> Self {
        Self { reason: at(place, self.reason), ..self }
    }
}

impl From<Text> for Doubt {
    fn from(reason: Text) -> Self {
        Self { reason, choices: Vec::new() }
    }
}

impl From<LoadError> for Doubt {
    fn from(error: LoadError) -> Self {
        error.cause().into()
    }
}

/// A board that a reader has found.
#[derive(Clone, Debug)]
struct Found {
    /// Where it stands, in words.
    place: Text,
    title: String,
    fields: BTreeMap<String, Prop>,
    content: Content,
    /// The boards before it that could not be read. They keep their numbers.
    gaps: usize,
}

#[derive(Clone, Debug)]
enum Content {
    /// Values whose meaning is still open. Boards of one family are read alike.
    Cells {
        cells: Grid<Datum>,
        family: usize,
    },
    Words(words::Board),
    /// With the fields of the settings that the file states.
    Puzzle(Puzzle, Vec<&'static str>),
    /// From one of Gridwright's own files.
    Level(Box<Level>),
}

impl Found {
    fn new(place: Text, content: Content) -> Self {
        Self { place, title: String::new(), fields: BTreeMap::new(), content, gaps: 0 }
    }

    fn cells(place: Text, cells: Grid<Datum>) -> Self {
        Self::new(place, Content::Cells { cells, family: 0 })
    }
}

/// What the readers gather.
struct Harvest<'a> {
    options: &'a Options,
    found: Vec<Found>,
    reading: Reading,
    gaps: usize,
}

impl<'a> Harvest<'a> {
    fn new(options: &'a Options) -> Self {
        Self { options, found: Vec::new(), reading: Reading::default(), gaps: 0 }
    }

    fn add(&mut self, found: Found) -> Result<(), Doubt> {
        if self.found.len() == MAX_LEVELS {
            return Err(text!("too-many-levels", limit = MAX_LEVELS).into());
        }
        self.found.push(Found { gaps: self.gaps, ..found });
        Ok(())
    }

    fn remark(&mut self, remark: Text) {
        const MOST: usize = 12;
        if self.reading.remarks.len() < MOST && !self.reading.remarks.contains(&remark) {
            self.reading.remarks.push(remark);
        }
    }

    fn pass_over(&mut self, place: Text, reason: Text) {
        let is_unread =
            !["not-a-board", "is-hidden", "is-a-table", "is-a-solution"].contains(&reason.key);
        self.reading.unread += usize::from(is_unread);
        self.gaps += usize::from(is_unread);
        self.reading.passed_over.push(at(place, reason));
    }
}

fn at(place: Text, reason: Text) -> Text {
    reason.about(place)
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

fn on_line(line: usize) -> Text {
    text!("on-line", line = line)
}

/// Reads `8x10`, `8 × 10`, or `9` for a square, as rows and columns.
pub fn parse_size(text: &str) -> Result<Size, Text> {
    let pieces = text
        .split(|c: char| c.is_whitespace() || "xX×*,，".contains(c))
        .filter(|piece| !piece.is_empty());
    let side = |piece| match Datum::of(piece) {
        Datum::Number(side) => {
            i32::try_from(side).ok().filter(|side| (1..=MAX_SIDE).contains(side))
        }
        _ => None,
    };
    match pieces.map(side).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[side]) => Ok(Size::new(side, side)),
        Some(&[rows, cols]) => Ok(Size::new(rows, cols)),
        _ => Err(text!("want-size", limit = MAX_SIDE)),
    }
}

pub fn read(path: &Path, options: &Options) -> Result<Reading, Doubt> {
    let mut harvest = Harvest::new(options);
    gather(path, &mut harvest)?;
    cells::interpret(&mut harvest)?;
    words::lay_out(&mut harvest)?;
    let Harvest { found, mut reading, .. } = harvest;
    if found.is_empty() {
        let reasons = reading.passed_over.iter().take(5).map(|reason| format!("\n  {reason}"));
        return Err(text!("no-boards", reasons = String::from_iter(reasons)).into());
    }
    let (stem, is_alone) = (
        slug(&path.file_stem().unwrap_or_default().to_string_lossy()),
        found.len() == 1 && reading.unread == 0,
    );
    let mut ids = HashSet::new();
    for (found, number) in found.into_iter().zip(1..) {
        let id = if is_alone { stem.clone() } else { format!("{stem}-{}", number + found.gaps) };
        let place = found.place.clone();
        let mut level = finish(found, id, options, &mut reading).map_err(|why| at(place, why))?;
        level.id = free_id(&level.id, &mut ids);
        reading.levels.push(level);
    }
    Ok(reading)
}

/// Hands the file to the reader for its format, going by what is in it before its name.
fn gather(path: &Path, harvest: &mut Harvest) -> Result<(), Doubt> {
    let bytes = read_bytes(path)?;
    match &bytes[..] {
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
            return picture::read(path, harvest);
        }
        [b'P', b'K', 3, 4, ..] => return sheet::read(&bytes, harvest),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(text!("old-workbook").into()),
        _ => {}
    }
    let decoded = decode(path, &bytes)?;
    if let Some(encoding) = decoded.guessed {
        harvest.remark(text!("read-in-encoding", encoding = encoding));
    }
    // Files that were joined end to end have a byte order mark at each seam, and DOS ends with ^Z.
    let (text, extension) = (
        decoded.text.trim_end_matches(['\0', '\u{1a}']).replace("\n\u{feff}", "\n"),
        extension(path),
    );
    // Code that was copied from Markdown brings its fence along.
    let text = match text.strip_prefix("```").and_then(|fenced| fenced.split_once('\n')) {
        Some((_, code)) => format!("\n{}", code.trim_end().trim_end_matches('`')),
        None => text,
    };
    let start = text.trim_start();
    match &*extension {
        _ if text.contains('\0') => Err(text!("not-text").into()),
        "ron" => {
            let pack = parse(&text).map_err(|error| LoadError::in_text(path, &text, error))?;
            harvest
                .reading
                .packs
                .push(SourcePack { path: path.into(), header: pack.header.clone() });
            let found = |level: &Level| {
                Found::new(text!("in-level", id = &level.id), Content::Level(level.clone().into()))
            };
            pack.levels().try_for_each(|entry| harvest.add(found(&entry.level)))
        }
        _ if start.starts_with('<') => xml::read(&text, harvest),
        _ if extension == "sgf" || start.starts_with("(;") => sgf::read(&text, harvest),
        _ if let Some(syntax) = literal::Syntax::of(&extension, &text) => {
            source::read(&text, syntax, harvest)
        }
        _ => table::read(&text, None, harvest),
    }
}

/// Gives a board its id, its props and its settings.
fn finish(
    found: Found,
    id: String,
    options: &Options,
    reading: &mut Reading,
) -> Result<Level, Text> {
    const VALUES_KEPT: usize = 12;
    let Found { title, fields, content, .. } = found;
    let (mut level, stated) = match content {
        Content::Level(level) if options.dialect.flips_rows => (flipped(&level)?, None),
        Content::Level(level) => (*level, None),
        Content::Puzzle(puzzle, stated) => {
            let named =
                ["title", "name"].into_iter().find_map(|name| fields.get(name).and_then(scalar));
            let mut level = Level { title: named.unwrap_or(title), ..Level::new(id, puzzle) };
            level.props.0 = fields;
            if options.dialect.flips_rows {
                turn(&mut level.puzzle, Turn::FlipVertical);
            }
            (level, Some(stated))
        }
        Content::Cells { .. } | Content::Words(_) => return Err(text!("not-a-board")),
    };
    for (name, value) in level.props.0.iter().filter_map(|(name, prop)| Some((name, scalar(prop)?)))
    {
        let values = reading.fields.entry(name.clone()).or_default();
        // Games often give 0 a meaning of its own, so it is offered however late it comes.
        let value = Datum::of(&value);
        if values.len() < VALUES_KEPT || value == Datum::Number(0) {
            values.insert(value);
        }
    }
    options.settings.iter().for_each(|setting| setting.apply(&mut level));
    options.dialect.bindings.iter().try_for_each(|binding| binding.take(&mut level))?;

    let time_field =
        options.dialect.bindings.iter().find(|binding| binding.target.field() == "time_limit");
    if let Some(binding) = time_field.filter(|_| level.time_limit == Some(0)) {
        add_once(&mut reading.remarks, text!("read-time-zero", field = &binding.field));
    }

    let bound = options.dialect.bindings.iter().map(|binding| binding.target);
    let given = Vec::from_iter(
        bound.chain(options.settings.iter().copied().map(Target::Setting)).map(Target::field),
    );
    let is_dealt = matches!(&level.puzzle, Puzzle::Link(link) if link.slot_count() > 0);
    let is_left = |setting: &Setting| match setting {
        Setting::TimeLimit(_) | Setting::Hints(_) | Setting::Shuffles(_) => false,
        Setting::Kinds(_) if !is_dealt => false,
        _ => stated.as_ref().is_some_and(|stated| {
            !stated.contains(&setting.field()) && !given.contains(&setting.field())
        }),
    };
    for setting in Setting::of(&level).into_iter().filter(is_left) {
        add_once(&mut reading.defaults, setting);
    }
    Ok(level)
}
