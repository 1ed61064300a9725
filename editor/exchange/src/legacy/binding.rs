//! Ties a game's fields to the parts of a level.

use std::str::FromStr;

use gridwright_puzzles::kind::all_settings;
use gridwright_puzzles::setting::{Assignment, Setting};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::Value;
use gridwright_runtime::Prop;
use gridwright_runtime::data::{Level, MAX_MARKS};

use super::datum::{Datum, prop_from_text, scalar_text};
use super::marks;

/// The part of a level that one of the game's fields holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Id,
    Title,
    Marks,
    Setting(&'static Setting),
}

impl Target {
    pub fn all() -> Vec<Self> {
        [Self::Id, Self::Title, Self::Marks]
            .into_iter()
            .chain(all_settings().map(Self::Setting))
            .collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Id => "id",
            Self::Title => "title",
            Self::Marks => "marks",
            Self::Setting(setting) => setting.name(),
        }
    }

    fn named(name: &str) -> Result<Self, Text> {
        let all = Self::all();
        let wanted = name.trim().replace('-', "_");
        let known = || Vec::from_iter(all.iter().map(|target| target.name())).join(", ");
        let found = all.iter().find(|target| target.name().eq_ignore_ascii_case(&wanted));
        found.copied().ok_or_else(|| text!("no-such-setting", name = name, known = known()))
    }
}

/// Ties one of the game's fields to a level's id, title, marks or setting.
#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub field: String,
    pub target: Target,
    /// The game's values and what each means. Any other value must spell a setting itself.
    pub meanings: Vec<(Datum, Assignment)>,
}

/// Reads `gravity=Down`.
pub fn parse_setting(text: &str) -> Result<Assignment, Text> {
    match text.split_once('=').map(|(name, value)| (Target::named(name), value)) {
        Some((Ok(Target::Setting(setting)), value)) => setting.parse(value),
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
                Ok((Datum::of(theirs), setting.parse(ours)?))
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

impl std::fmt::Display for Binding {
    /// As it is read.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}={}", self.field, self.target.name())?;
        for (index, (theirs, ours)) in self.meanings.iter().enumerate() {
            write!(f, "{}{theirs}={}", if index == 0 { ':' } else { ',' }, ours.value)?;
        }
        Ok(())
    }
}

impl Binding {
    /// Moves the field out of the level's props, and says whether it did. It stays there if the
    /// level's kind lacks the setting.
    pub fn take(&self, level: &mut Level) -> Result<bool, Text> {
        let Some(prop) = level.props.0.get(&self.field) else { return Ok(false) };
        match (self.target, prop, scalar_text(prop)) {
            (Target::Setting(setting), ..) if setting.get(level).is_none() => return Ok(false),
            (Target::Setting(setting), Prop::List(items), _) if setting.is_list() => {
                let mut all = Vec::new();
                for item in items {
                    let Some(item) = scalar_text(item) else { return Ok(false) };
                    if let Value::List(meant) = self.meaning(setting, &item)?.value {
                        all.extend(meant);
                    }
                }
                setting.with(Value::List(all)).apply(level);
            }
            (Target::Marks, ..) => {
                level.marks = marks::from_prop(prop).ok_or(text!(
                    "want-marks-field",
                    field = &self.field,
                    limit = MAX_MARKS
                ))?;
            }
            (_, _, None) => return Ok(false),
            (Target::Id, _, Some(value)) => level.id = value,
            (Target::Title, _, Some(value)) => level.title = value,
            (Target::Setting(setting), _, Some(value)) => {
                self.meaning(setting, &value)?.apply(level)
            }
        }
        level.props.0.remove(&self.field);
        Ok(true)
    }

    /// What one of the game's values stands for. For a list, it is a list of one.
    fn meaning(&self, setting: &'static Setting, value: &str) -> Result<Assignment, Text> {
        let datum = Datum::of(value);
        if let Some((_, ours)) = self.meanings.iter().find(|(theirs, _)| *theirs == datum) {
            return Ok(ours.clone());
        }
        setting.parse(value).map_err(|why| {
            text!(
                "value-not-bound",
                field = &self.field,
                value = value,
                setting = setting.name(),
                why = why
            )
        })
    }

    /// The field's value for this level, if it has one.
    pub fn give(&self, level: &Level) -> Result<Option<Prop>, Text> {
        let setting = match self.target {
            Target::Id => return Ok(Some(prop_from_text(&level.id))),
            Target::Title if level.title.is_empty() => return Ok(None),
            Target::Title => return Ok(Some(Prop::Text(level.title.clone()))),
            Target::Marks if level.marks.is_empty() => return Ok(None),
            Target::Marks => return Ok(Some(marks::to_prop(&level.marks))),
            Target::Setting(setting) => setting,
        };
        match setting.get(level) {
            None => Ok(None),
            Some(Value::List(items)) => {
                let theirs =
                    items.iter().filter_map(|item| self.spelling(setting, item).transpose());
                Ok(Some(Prop::List(theirs.collect::<Result<_, _>>()?)))
            }
            Some(value) => self.spelling(setting, &value),
        }
    }

    /// The game's own value for one of the setting's, or for an item of its list.
    fn spelling(&self, setting: &Setting, value: &Value) -> Result<Option<Prop>, Text> {
        let is_meant = |ours: &Value| match ours {
            Value::List(items) => items == std::slice::from_ref(value),
            single => single == value,
        };
        if let Some((theirs, _)) = self.meanings.iter().find(|(_, ours)| is_meant(&ours.value)) {
            return Ok(Some(prop_from_text(&theirs.to_string())));
        }
        if !self.meanings.is_empty() && matches!(value, Value::Switch(_) | Value::Choice(_)) {
            return Err(text!(
                "setting-not-bound",
                setting = setting.name(),
                value = value.to_string(),
                field = &self.field
            ));
        }
        Ok(match value {
            Value::Limit(None) => None,
            Value::Text(text) => Some(Prop::Text(text.clone())),
            Value::Switch(is_on) => Some(Prop::Bool(*is_on)),
            _ => Some(prop_from_text(&value.to_string())),
        })
    }
}
