//! All that an import needs to know of a game's files, and how flags spell it.

use std::path::PathBuf;

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::setting::Assignment;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::Value;
use gridwright_runtime::Size;
use gridwright_workshop::props::items;
use strum::{IntoStaticStr, VariantArray};

use super::binding::parse_setting;
use super::datum::Datum;
use super::dialect::Dialect;
use super::layer::LayerBinding;
use super::layout::{BlankRows, Numbering, RowsAs, parse_size};
use super::path::{DataPath, Step};

/// How to read a game's files. Import detects what the recipe leaves open, and never overrules what
/// it states.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipe {
    pub kind: Option<Kind>,
    pub dialect: Dialect,
    /// Where a word board has the word or the path of its spanning answer.
    pub spanning: Vec<DataPath>,
    /// What is no part of a puzzle, however it looks.
    pub skipped: Vec<DataPath>,
    /// The size of a flat array, or of a picture in cells.
    pub size: Option<Size>,
    pub blank_rows: Option<BlankRows>,
    pub numbering: Option<Numbering>,
    /// A file with the letters for word boards that have only paths.
    pub letters: Option<PathBuf>,
    /// A list of words to find on boards that have only letters.
    pub words: Option<PathBuf>,
    /// Rules that the files do not state, for all their levels.
    pub settings: Vec<Assignment>,
}

/// A part of a recipe. It is also a key of the recipe's file, and a control of the preview.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Flag {
    Kind,
    Board,
    Answers,
    Spanning,
    Layer,
    Skip,
    Tile,
    Empty,
    Wall,
    Void,
    Rock,
    Values,
    RowsAs,
    SizeFields,
    Size,
    BlankRows,
    Numbering,
    FlipRows,
    Letters,
    Words,
    Map,
    Set,
}

impl Flag {
    /// Without its dashes.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it has a list of cell values, which commas separate.
    pub fn lists_values(self) -> bool {
        matches!(
            self,
            Self::Tile | Self::Empty | Self::Wall | Self::Void | Self::Rock | Self::Values
        )
    }
}

/// What a part of a file is to its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Board,
    Answers,
    Spanning,
    /// With its index among the dialect's layers.
    Layer(usize),
    Skipped,
}

impl Recipe {
    /// Replaces one part with what these texts spell. Without any, the part is left to detection.
    pub fn set(&mut self, flag: Flag, texts: &[String]) -> Result<(), Text> {
        let dialect = &mut self.dialect;
        let last = texts.last().map(|text| text.trim());
        let paths = || Vec::from_iter(texts.iter().map(|text| DataPath::parse(text)));
        let values = || Vec::from_iter(texts.iter().flat_map(|text| Datum::range(text)));
        match flag {
            Flag::Kind => self.kind = one_of(last, Kind::ALL, Kind::name)?,
            Flag::Board => dialect.boards = paths(),
            Flag::Answers => dialect.answers = paths(),
            Flag::Spanning => self.spanning = paths(),
            Flag::Layer => dialect.layers = each(texts, str::parse)?,
            Flag::Skip => self.skipped = paths(),
            Flag::Tile => dialect.tile = values(),
            Flag::Empty => dialect.empty = values(),
            Flag::Wall => dialect.wall = values(),
            Flag::Void => dialect.void = values(),
            Flag::Rock => dialect.rock = values(),
            Flag::Values => dialect.values = values(),
            Flag::RowsAs => dialect.rows_as = one_of(last, RowsAs::VARIANTS, RowsAs::name)?,
            Flag::SizeFields => {
                let pair = |text| items(text).try_into().map_err(|_| text!("want-size-fields"));
                dialect.size_fields = last.map(pair).transpose()?;
            }
            Flag::Size => self.size = last.map(parse_size).transpose()?,
            Flag::BlankRows => {
                self.blank_rows = one_of(last, BlankRows::VARIANTS, BlankRows::name)?
            }
            Flag::Numbering => self.numbering = one_of(last, Numbering::VARIANTS, Numbering::name)?,
            Flag::FlipRows => {
                let name = |is_on| if is_on { "true" } else { "false" };
                dialect.flips_rows = one_of(last, &[true, false], name)? == Some(true);
            }
            Flag::Letters => self.letters = texts.last().map(Into::into),
            Flag::Words => self.words = texts.last().map(Into::into),
            Flag::Map => dialect.bindings = each(texts, str::parse)?,
            Flag::Set => self.settings = each(texts, parse_setting)?,
        }
        Ok(())
    }

    /// One part as `set` takes it.
    pub fn get(&self, flag: Flag) -> Vec<String> {
        fn spelt(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
            items.into_iter().map(|item| item.to_string()).collect()
        }
        let dialect = &self.dialect;
        match flag {
            Flag::Kind => spelt(self.kind.map(Kind::name)),
            Flag::Board => spelt(&dialect.boards),
            Flag::Answers => spelt(&dialect.answers),
            Flag::Spanning => spelt(&self.spanning),
            Flag::Layer => spelt(&dialect.layers),
            Flag::Skip => spelt(&self.skipped),
            Flag::Tile => Datum::ranges(&dialect.tile),
            Flag::Empty => Datum::ranges(&dialect.empty),
            Flag::Wall => Datum::ranges(&dialect.wall),
            Flag::Void => Datum::ranges(&dialect.void),
            Flag::Rock => Datum::ranges(&dialect.rock),
            Flag::Values => Datum::ranges(&dialect.values),
            Flag::RowsAs => spelt(dialect.rows_as.map(RowsAs::name)),
            Flag::SizeFields => spelt(dialect.size_fields.as_ref().map(|names| names.join(","))),
            Flag::Size => spelt(self.size.map(|size| format!("{}x{}", size.rows, size.cols))),
            Flag::BlankRows => spelt(self.blank_rows.map(BlankRows::name)),
            Flag::Numbering => spelt(self.numbering.map(Numbering::name)),
            Flag::FlipRows => spelt(dialect.flips_rows.then_some(true)),
            Flag::Letters => spelt(self.letters.iter().map(|path| path.display())),
            Flag::Words => spelt(self.words.iter().map(|path| path.display())),
            Flag::Map => spelt(&dialect.bindings),
            Flag::Set => {
                let spell = |given: &Assignment| match &given.value {
                    Value::Text(text) => format!("{}={text}", given.setting.name()),
                    value => format!("{}={value}", given.setting.name()),
                };
                spelt(self.settings.iter().map(spell))
            }
        }
    }

    /// Adds to one part the texts that it lacks. A part with a single value takes the last.
    pub fn extend(&mut self, flag: Flag, mut texts: Vec<String>) -> Result<(), Text> {
        let mut all = self.get(flag);
        for list in [&mut all, &mut texts].into_iter().filter(|_| flag.lists_values()) {
            *list = list
                .iter()
                .flat_map(|text| Datum::range(text))
                .map(|value| value.to_string())
                .collect();
        }
        let new = Vec::from_iter(texts.into_iter().filter(|text| !all.contains(text)));
        if new.is_empty() {
            return Ok(());
        }
        all.extend(new);
        self.set(flag, &all)
    }

    /// Whether it says what sort of board to expect, so that a doubtful grid is taken for one.
    pub fn describes_boards(&self) -> bool {
        self.kind.is_some()
            || self.dialect.names_values()
            || self.size.is_some()
            || self.words.is_some()
    }

    /// Every path with its role. Where two select the same, the first counts.
    pub fn paths(&self) -> impl Iterator<Item = (&DataPath, Role)> {
        let dialect = &self.dialect;
        let layers = dialect.layers.iter().enumerate();
        let lists = [
            (&self.skipped, Role::Skipped),
            (&self.spanning, Role::Spanning),
            (&dialect.answers, Role::Answers),
            (&dialect.boards, Role::Board),
        ];
        layers.map(|(index, LayerBinding { path, .. })| (path, Role::Layer(index))).chain(
            lists.into_iter().flat_map(|(paths, role)| paths.iter().zip(std::iter::repeat(role))),
        )
    }

    /// The first path that selects the end of `trail`, with its role.
    pub fn select(&self, trail: &[Step]) -> Option<(&DataPath, Role)> {
        self.paths().find(|(path, _)| path.selects(trail))
    }
}

fn each<T>(texts: &[String], parse: fn(&str) -> Result<T, Text>) -> Result<Vec<T>, Text> {
    texts.iter().map(|text| parse(text)).collect()
}

fn one_of<T: Copy>(
    text: Option<&str>,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<Option<T>, Text> {
    let Some(text) = text else { return Ok(None) };
    let known = Vec::from_iter(all.iter().map(|&one| name(one)));
    match known.iter().position(|name| name.eq_ignore_ascii_case(text)) {
        Some(index) => Ok(Some(all[index])),
        None => Err(text!("recipe-want-one-of", value = text, known = known.join(", "))),
    }
}
