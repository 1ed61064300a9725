//! A column: its names, and how its cells are read and written.

use std::cmp::Reverse;

use gridwright_puzzles::kind::{Kind, all_settings};
use gridwright_puzzles::setting::{Input, Setting};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::{Choice, Value, commas};
use gridwright_runtime::data::{Level, PropDeclaration, PropType};

use super::Row;
use super::figure::Figure;
use super::value::CellValue;
use crate::contents::Header;
use crate::props;

const PROP_PREFIX: &str = "props.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Id,
    Title,
    Tags,
    Notes,
    Draft,
    Setting(&'static Setting),
    Prop(String),
    Figure(Figure),
}

impl Column {
    /// All but the props.
    pub fn fixed() -> impl Iterator<Item = Self> {
        [Self::Id, Self::Title, Self::Tags, Self::Notes, Self::Draft]
            .into_iter()
            .chain(all_settings().map(Self::Setting))
            .chain(Figure::of_kinds(Kind::ALL).into_iter().map(Self::Figure))
            .chain(Figure::OF_PLAYERS.into_iter().chain([Figure::Pack]).map(Self::Figure))
    }

    /// The column of this name in any letter case, and with spaces or dashes for its underscores.
    /// A prop need not be among the `known` columns, but is spelt as it is there.
    pub fn named(name: &str, known: &[Self]) -> Option<Self> {
        let name = name.trim();
        let folded = name.to_lowercase();
        if !folded.starts_with(PROP_PREFIX) {
            return Self::fixed().find(|column| column.name() == folded.replace([' ', '-'], "_"));
        }
        let prop = name.get(PROP_PREFIX.len()..)?;
        let exact = Self::Prop(prop.into());
        if known.contains(&exact) {
            return Some(exact);
        }
        let alike = known.iter().find(|column| column.name().trim().to_lowercase() == folded);
        alike.cloned().or((!prop.is_empty()).then(|| Self::Prop(prop.trim().into())))
    }

    /// As [`Self::named`], but only a `known` prop counts, and it needs no `props.` before it.
    pub fn mentioned(name: &str, known: &[Self]) -> Option<Self> {
        let spellings = [name.into(), format!("{PROP_PREFIX}{name}")];
        let mut columns = spellings.into_iter().filter_map(|name| Self::named(&name, known));
        columns.find(|column| !matches!(column, Self::Prop(_)) || known.contains(column))
    }

    /// The name of the `known` column that `typed` is most likely a misspelling of.
    pub fn nearest(typed: &str, known: &[Self]) -> Option<String> {
        const MAX_DISTANCE: usize = 2;
        let typed = typed.trim().to_lowercase();
        let distance = |name: &String| {
            let name = name.to_lowercase();
            let spellings = [&*name, name.trim_start_matches(PROP_PREFIX)];
            let near =
                spellings.into_iter().filter(|one| one.len().abs_diff(typed.len()) <= MAX_DISTANCE);
            near.map(|one| strsim::osa_distance(one, &typed)).min().unwrap_or(usize::MAX)
        };
        known
            .iter()
            .map(Self::name)
            .min_by_key(distance)
            .filter(|name| distance(name) <= MAX_DISTANCE)
    }

    /// Its heading in a file.
    pub fn name(&self) -> String {
        match self {
            Self::Id => "id".into(),
            Self::Title => "title".into(),
            Self::Tags => "tags".into(),
            Self::Notes => "notes".into(),
            Self::Draft => "draft".into(),
            Self::Setting(setting) => setting.name().into(),
            Self::Prop(name) => format!("{PROP_PREFIX}{name}"),
            Self::Figure(figure) => figure.name().into(),
        }
    }

    /// Its heading in the window.
    pub fn label(&self) -> String {
        let label = match self {
            Self::Id => text!("field-id"),
            Self::Title => text!("field-title"),
            Self::Tags => text!("field-tags"),
            Self::Notes => text!("field-notes"),
            Self::Draft => text!("column-draft"),
            Self::Setting(setting) => text!(setting.label),
            Self::Prop(name) => return name.clone(),
            Self::Figure(figure) => figure.label(),
        };
        label.to_string()
    }

    pub fn is_read_only(&self) -> bool {
        matches!(self, Self::Figure(_))
    }

    /// Whether a formula's numbers can be its values.
    pub fn takes_numbers(&self, header: &Header) -> bool {
        let item = self.cell_type(header).map(|own| own.item);
        !self.is_read_only() && !matches!(item, Some(PropType::Text | PropType::Choice))
    }

    /// Whether the level's kind has it.
    pub fn applies_to(&self, level: &Level) -> bool {
        !matches!(self, Self::Setting(setting) if setting.get(level).is_none())
    }

    /// The type of its cells, in the terms of a typed prop. `None` for a figure or an undeclared prop.
    pub fn cell_type(&self, header: &Header) -> Option<PropDeclaration> {
        let of = |item| PropDeclaration { item, ..PropDeclaration::default() };
        Some(match self {
            Self::Id | Self::Title | Self::Tags | Self::Notes => of(PropType::Text),
            Self::Draft => of(PropType::Bool),
            Self::Setting(setting) => PropDeclaration {
                list: setting.is_list(),
                choices: setting.variants().iter().map(|choice| choice.name.into()).collect(),
                ..of(match setting.item_example() {
                    Value::Switch(_) => PropType::Bool,
                    Value::Choice(_) => PropType::Choice,
                    Value::Text(_) => PropType::Text,
                    _ => PropType::Int,
                })
            },
            Self::Prop(name) => header.prop(name)?.clone(),
            Self::Figure(_) => return None,
        })
    }

    /// What the level itself says. A prop that it leaves at its default is blank.
    pub fn value(&self, row: Row) -> CellValue {
        let level = &row.entry.level;
        match self {
            Self::Id => CellValue::text(&level.id),
            Self::Title => CellValue::text(&level.title),
            Self::Tags => CellValue::text(level.tags.join(", ")),
            Self::Notes => CellValue::text(&level.notes),
            Self::Draft => CellValue::Switch(level.draft),
            Self::Setting(setting) => setting.get(level).map_or(CellValue::Blank, CellValue::from),
            Self::Prop(name) => level.props.0.get(name).map_or(CellValue::Blank, CellValue::from),
            Self::Figure(figure) => figure.value(row),
        }
    }

    /// What a game gets.
    pub fn value_or_default(&self, row: Row) -> CellValue {
        match (self, self.value(row)) {
            (Self::Prop(name), CellValue::Blank) => {
                let default = row.header.prop(name).and_then(|own| own.default.as_ref());
                default.map_or(CellValue::Blank, CellValue::from)
            }
            (_, value) => value,
        }
    }

    /// One of its type's choices in the present language.
    pub fn choice_label(&self, name: &str) -> String {
        let Self::Setting(setting) = self else { return name.into() };
        let choice = setting.variants().into_iter().find(|choice| choice.name == name);
        choice.map_or(name.into(), |choice| text!(choice.label).to_string())
    }

    /// The state of a cell that is a tick box.
    pub fn switch(&self, row: Row) -> Option<bool> {
        let is_switch = || {
            self.cell_type(row.header).is_some_and(|own| own.item == PropType::Bool && !own.list)
        };
        match self.value_or_default(row) {
            CellValue::Switch(is_on) => Some(is_on),
            CellValue::Blank if is_switch() && self.applies_to(&row.entry.level) => Some(false),
            _ => None,
        }
    }

    /// Grades sort from easy up, and not by their names.
    pub fn sort_value(&self, row: Row) -> CellValue {
        match self {
            Self::Figure(Figure::Grade) => Figure::Score.value(row),
            _ => self.value_or_default(row).for_sorting(),
        }
    }

    /// What a game gets, in the present language.
    pub fn shown(&self, row: Row) -> String {
        let label = |value: &Value| match value {
            Value::Choice(choice) => text!(choice.label).to_string(),
            Value::Text(text) => text.clone(),
            other => other.to_string(),
        };
        match self {
            Self::Figure(figure) if let Some(translated) = figure.translated(row) => translated,
            Self::Setting(setting) => match setting.get(&row.entry.level) {
                Some(Value::List(items)) => commas(items.iter().map(label)),
                None | Some(Value::Limit(None)) => String::new(),
                Some(value) => label(&value),
            },
            _ => self.value_or_default(row).to_string(),
        }
    }

    /// Stores what was typed into the level's cell. A blank restores the default. `usual` is the
    /// type that an undeclared prop has in the pack.
    pub(super) fn write(
        &self,
        text: &str,
        level: &mut Level,
        header: &Header,
        usual: Option<&PropDeclaration>,
    ) -> Result<(), Text> {
        let text = text.trim();
        match self {
            Self::Id if text.is_empty() => return Err(text!("want-id")),
            Self::Id => level.id = text.into(),
            Self::Title => level.title = text.into(),
            Self::Tags => level.tags = props::items(text),
            Self::Notes => level.notes = text.into(),
            Self::Draft if text.is_empty() => level.draft = false,
            Self::Draft => {
                level.draft = props::parse_switch(text).ok_or(text!("prop-wants-bool"))?
            }
            Self::Setting(_) if !self.applies_to(level) => {
                return Err(text!("not-of-kind", kind = Kind::of(&level.puzzle).label()));
            }
            Self::Setting(setting) => write_setting(setting, text, level)?,
            Self::Prop(name) => {
                let value = match header.prop(name) {
                    Some(declaration) => props::parse(declaration, text)?,
                    None => props::parse_untyped(usual, text)?,
                };
                props::set(level, name, value);
            }
            Self::Figure(_) => return Err(text!("column-read-only")),
        }
        Ok(())
    }
}

/// Takes what the inspector and the command line take, and what the window or a spreadsheet shows.
fn write_setting(setting: &'static Setting, text: &str, level: &mut Level) -> Result<(), Text> {
    let plain = match setting.example() {
        Value::Switch(_) => props::parse_switch(text).map(|is_on| is_on.to_string()),
        Value::Number(_) | Value::Limit(_) => props::decimal(text).map(|number| number.to_string()),
        _ if setting.variants().is_empty() => None,
        _ => Some(with_choice_names(setting, text)),
    };
    let text = plain.as_deref().unwrap_or(text);
    let is_number = matches!(setting.item_example(), Value::Number(_) | Value::Limit(_));
    let parsed =
        if is_number || text.is_empty() { setting.parse_field(text) } else { setting.parse(text) };
    let assignment = parsed?;
    // Spreadsheets have 0 for what is unknown, and no level can be played in no time.
    if setting.input == Input::Seconds && assignment.value == Value::Limit(Some(0)) {
        return Err(text!("want-some-time"));
    }
    assignment.apply(level);
    Ok(())
}

/// A label may hold a comma or another label, so the longest are replaced first.
fn with_choice_names(setting: &Setting, typed: &str) -> String {
    let labelled = |choice: Choice| (text!(choice.label).to_string(), choice.name);
    let mut names = Vec::from_iter(setting.variants().into_iter().map(labelled));
    names.sort_by_key(|(label, _)| Reverse(label.len()));
    names.iter().fold(typed.into(), |text, (label, name)| text.replace(label, name))
}
