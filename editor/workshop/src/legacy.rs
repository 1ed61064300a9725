//! How a game's own files say things: its cell values and its field names. Import reads by these,
//! and the legacy exports write by them.

use std::fmt;
use std::str::FromStr;

use gridwright_runtime::Prop;
use gridwright_runtime::data::Level;
use unicode_normalization::UnicodeNormalization;

use crate::setting::Setting;
use crate::text;
use crate::text::Text;

/// What a cell of someone else's file holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Datum {
    Blank,
    Number(i64),
    Text(Box<str>),
}

impl Datum {
    pub fn of(text: &str) -> Self {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{200b}');
        if let Ok(number) = text.parse() {
            return Self::Number(number);
        }
        // Spreadsheets and input methods have many ways to write a whole number.
        let plain = text.nfkc().collect::<String>().replace('−', "-").to_lowercase();
        let plain = plain.trim_start_matches(['\'', '=']).trim_matches('"');
        let whole = plain.split_once(['.', ',']).filter(|(_, tail)| ["0", "00"].contains(tail));
        match whole.map_or(plain, |(whole, _)| whole) {
            _ if text.is_empty() => Self::Blank,
            "true" => Self::Number(1),
            "false" => Self::Number(0),
            _ if plain.contains("e+")
                && let Ok(number @ -1e6..1e6) = plain.parse::<f64>()
                && number.fract() == 0.0 =>
            {
                Self::Number(number as i64)
            }
            digits => digits
                .parse()
                .map_or_else(|_| Self::Text(text.nfc().collect::<String>().into()), Self::Number),
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Whether it is one of the usual ways to write "nothing here".
    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Blank | Self::Number(0))
            || matches!(self.text(), Some("." | "_" | "-" | "·" | "□" | "⬜"))
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => Ok(()),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dialect {
    /// The values that stand for a slot, an empty cell and a wall. Export writes the first of each.
    pub tile: Vec<Datum>,
    pub empty: Vec<Datum>,
    pub wall: Vec<Datum>,
    /// The name of the field, layer or sheet that holds the board.
    pub board: Option<String>,
    pub bindings: Vec<Binding>,
    /// Whether the game counts rows from the bottom.
    pub flips_rows: bool,
}

impl Dialect {
    /// Itself, unless a value stands for two things.
    pub fn without_clashes(self) -> Result<Self, Text> {
        let clashes = |value: &&Datum| {
            self.wall.contains(value) || self.tile.contains(value) && self.empty.contains(value)
        };
        match self.tile.iter().chain(&self.empty).find(clashes) {
            Some(value) => Err(text!("value-used-twice", value = value.to_string())),
            None => Ok(self),
        }
    }

    pub fn names_values(&self) -> bool {
        !(self.tile.is_empty() && self.empty.is_empty() && self.wall.is_empty())
    }

    /// The number of the first kind of tile: 1, unless 0 is free to be a tile.
    pub fn first_tile(&self) -> i64 {
        i64::from(
            self.empty.is_empty()
                || self.empty.iter().chain(&self.wall).any(|value| *value == Datum::Number(0)),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Id,
    Title,
    Setting(Setting),
}

impl Target {
    pub fn all() -> Vec<Self> {
        [Self::Id, Self::Title]
            .into_iter()
            .chain(Setting::defaults().into_iter().map(Self::Setting))
            .collect()
    }

    pub fn field(self) -> &'static str {
        match self {
            Self::Id => "id",
            Self::Title => "title",
            Self::Setting(setting) => setting.field(),
        }
    }

    fn named(name: &str) -> Result<Self, Text> {
        let (all, wanted) = (Self::all(), name.trim().replace('-', "_"));
        let known = || Vec::from_iter(all.iter().map(|target| target.field())).join(", ");
        let found = all.iter().find(|target| target.field().eq_ignore_ascii_case(&wanted));
        found.copied().ok_or_else(|| text!("no-such-setting", name = name, known = known()))
    }
}

/// Ties one of the game's fields to a level's id, title or setting.
#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub field: String,
    pub target: Target,
    /// The game's values and what each means. Any other value must spell a setting itself.
    pub meanings: Vec<(Datum, Setting)>,
}

fn value_of(setting: Setting, text: &str) -> Result<Setting, Text> {
    let choices = || {
        Vec::from_iter(setting.choices().into_iter().map(|choice| choice.written().1)).join(", ")
    };
    setting.with_value(text).ok_or_else(|| match choices() {
        known if known.is_empty() => {
            text!("setting-wants-number", setting = setting.field(), value = text)
        }
        known => {
            text!("setting-wants-one-of", setting = setting.field(), value = text, known = known)
        }
    })
}

/// Reads `gravity=Down`.
pub fn parse_setting(text: &str) -> Result<Setting, Text> {
    match text.split_once('=').map(|(name, value)| (Target::named(name), value)) {
        Some((Ok(Target::Setting(setting)), value)) => value_of(setting, value),
        Some((Err(unknown), _)) => Err(unknown),
        _ => Err(text!("want-setting")),
    }
}

impl FromStr for Binding {
    type Err = Text;

    /// Reads `iconTypes=kinds`, or `shiftDir=gravity:1=Off,2=Down`.
    fn from_str(text: &str) -> Result<Self, Text> {
        let (field, rest) = text.split_once('=').ok_or(text!("want-binding"))?;
        let (target, table) = rest.split_once(':').unwrap_or((rest, ""));
        let target = Target::named(target)?;
        let meaning = |pair: &str| match (target, pair.split_once('=')) {
            (Target::Setting(setting), Some((theirs, ours))) => {
                Ok((Datum::of(theirs), value_of(setting, ours)?))
            }
            _ => Err(text!("want-binding")),
        };
        let meanings = table.split(',').filter(|pair| !pair.trim().is_empty()).map(meaning);
        Ok(Self {
            field: field.trim().into(),
            target,
            meanings: meanings.collect::<Result<_, _>>()?,
        })
    }
}

/// A prop that is a single value, as text.
pub fn scalar(prop: &Prop) -> Option<String> {
    match prop {
        Prop::Bool(value) => Some(value.to_string()),
        Prop::Int(value) => Some(value.to_string()),
        Prop::Float(value) => Some(value.to_string()),
        Prop::Text(text) => Some(text.clone()),
        _ => None,
    }
}

/// A number, if that loses nothing of how it is written.
pub fn typed(text: &str) -> Prop {
    let float = || {
        text.parse::<f64>()
            .ok()
            .filter(|float: &f64| float.is_finite() && format!("{float:?}") == text)
    };
    let int = text.parse::<i64>().ok().filter(|int: &i64| int.to_string() == text);
    int.map(Prop::Int)
        .or_else(|| float().map(Prop::Float))
        .unwrap_or_else(|| Prop::Text(text.into()))
}

impl Binding {
    /// Moves the field out of the level's props. It stays there if the level's kind lacks the setting.
    pub fn take(&self, level: &mut Level) -> Result<(), Text> {
        let Some(value) = level.props.0.get(&self.field).and_then(scalar) else { return Ok(()) };
        match self.target {
            Target::Id => level.id = value,
            Target::Title => level.title = value,
            Target::Setting(_) if self.current(level).is_none() => return Ok(()),
            Target::Setting(setting) => {
                let datum = Datum::of(&value);
                let meant = self
                    .meanings
                    .iter()
                    .find(|(theirs, _)| *theirs == datum)
                    .map(|(_, ours)| *ours);
                let unbound = |why: Text| {
                    text!(
                        "value-not-bound",
                        field = &self.field,
                        value = &value,
                        setting = setting.field(),
                        why = why
                    )
                };
                meant.map_or_else(|| value_of(setting, &value), Ok).map_err(unbound)?.apply(level);
            }
        }
        level.props.0.remove(&self.field);
        Ok(())
    }

    fn current(&self, level: &Level) -> Option<Setting> {
        Setting::of(level).into_iter().find(|setting| setting.field() == self.target.field())
    }

    /// The field's value for this level, if it has one.
    pub fn give(&self, level: &Level) -> Result<Option<Prop>, Text> {
        let setting = match (self.target, self.current(level)) {
            (Target::Id, _) => return Ok(Some(typed(&level.id))),
            (Target::Title, _) => {
                return Ok((!level.title.is_empty()).then(|| Prop::Text(level.title.clone())));
            }
            (_, Some(setting)) => setting,
            (_, None) => return Ok(None),
        };
        let (name, value) = setting.written();
        match self.meanings.iter().find(|(_, ours)| *ours == setting) {
            Some((theirs, _)) => Ok(Some(typed(&theirs.to_string()))),
            None if !self.meanings.is_empty() && !setting.choices().is_empty() => {
                Err(text!("setting-not-bound", setting = name, value = value, field = &self.field))
            }
            None if value == "None" => Ok(None),
            None => Ok(Some(value.parse::<bool>().map_or_else(|_| typed(&value), Prop::Bool))),
        }
    }
}
