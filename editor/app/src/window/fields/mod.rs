//! The fields that are typed into: which there are, and what they are called.

mod declaration;
mod marks;
mod values;

use gridwright_puzzles::kind::all_settings;
use gridwright_puzzles::setting::Setting;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::Value;
use gridwright_runtime::data::{PropDeclaration, PropType};
use gridwright_workshop::contents::Contents;
use gridwright_workshop::props::{self};
use iced::widget::Id;
use internment::Intern;

pub use declaration::Part;
pub use marks::is_mark_name;

/// A prop's name, as a value that can be copied.
pub type PropName = Intern<String>;

/// Stands for a line break in a field of one line.
pub const LINE_BREAK: &str = "↵";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Filter,
    NewWords,
    Word,
    Clue,
    Title,
    /// A declared setting that is text, a number or a list of numbers.
    Setting(&'static Setting),
    /// A declared prop that is typed.
    Prop(PropName),
    Id,
    Tags,
    Notes,
    /// The props that the pack does not declare, as RON.
    Props,
    Allow,
    Effort,
    PackTitle,
    PackId,
    TilePictures,
    TileSheet,
    Marks,
    BlockList,
    Language,
    Dictionary,
    Declaration(PropName, Part),
}

impl Field {
    /// Every field, with those of this pack's declared props.
    pub fn all(contents: &Contents) -> impl Iterator<Item = Self> {
        let header = &contents.header;
        let common = header.outside.project.props.iter();
        let common =
            common.filter(|(name, own)| is_typed(own) && !header.props.contains_key(*name));
        let of_props = header.props.iter().flat_map(|(name, declaration)| {
            let name = PropName::from_ref(name);
            let parts = Part::of(declaration).map(move |part| Self::Declaration(name, part));
            parts.chain(is_typed(declaration).then_some(Self::Prop(name)))
        });
        Self::fixed()
            .chain(of_props)
            .chain(common.map(|(name, _)| Self::Prop(PropName::from_ref(name))))
    }

    pub fn fixed() -> impl Iterator<Item = Self> {
        let first = [Self::Filter, Self::NewWords, Self::Word, Self::Clue, Self::Title];
        first
            .into_iter()
            .chain(Self::settings())
            .chain([Self::Props])
            .chain(Self::DETAILS)
            .chain(Self::OF_PACK)
    }

    pub fn settings() -> impl Iterator<Item = Self> {
        let is_typed = |setting: &&Setting| {
            matches!(setting.item_example(), Value::Number(_) | Value::Limit(_) | Value::Text(_))
        };
        all_settings().filter(is_typed).map(Self::Setting)
    }

    pub const DETAILS: [Self; 5] = [Self::Id, Self::Tags, Self::Notes, Self::Allow, Self::Effort];
    const OF_PACK: [Self; 8] = [
        Self::PackTitle,
        Self::PackId,
        Self::TilePictures,
        Self::TileSheet,
        Self::Marks,
        Self::BlockList,
        Self::Language,
        Self::Dictionary,
    ];

    /// Its name, with its placeholder as the detail.
    pub fn name(self) -> Text {
        match self {
            Self::Filter => text!("field-filter"),
            Self::NewWords => text!("field-new-words"),
            Self::Word => text!("field-word"),
            Self::Clue => text!("field-clue"),
            Self::Title => text!("field-title"),
            Self::Setting(setting) => text!(setting.label),
            Self::Id => text!("field-id"),
            Self::Tags => text!("field-tags"),
            Self::Notes => text!("field-notes"),
            Self::Props => text!("field-props"),
            Self::Allow => text!("field-allow"),
            Self::Effort => text!("field-effort"),
            Self::PackTitle => text!("field-pack-title"),
            Self::PackId => text!("field-pack-id"),
            Self::BlockList => text!("field-block-list"),
            Self::Language => text!("field-language"),
            Self::Dictionary => text!("field-dictionary"),
            Self::TilePictures => text!("field-tile-pictures"),
            Self::TileSheet => text!("field-tile-sheet"),
            Self::Marks => text!("field-marks"),
            Self::Prop(name) => text!("prop-named", name = &*name),
            Self::Declaration(name, part) => {
                text!("field-of-level", field = part.name(), name = &*name)
            }
        }
    }

    /// What it shows while it is empty.
    pub fn placeholder(self, contents: &Contents) -> String {
        let name = match self {
            Self::Prop(name) => match contents.header.prop(&name) {
                Some(PropDeclaration { default: Some(default), .. }) => {
                    return props::show(default);
                }
                Some(PropDeclaration { required: true, .. }) => text!("placeholder-required"),
                Some(PropDeclaration { list: true, .. }) => text!("placeholder-list"),
                _ => return String::new(),
            },
            Self::Declaration(_, part) => return part.name().detail().unwrap_or_default(),
            _ => return self.name().detail().unwrap_or_default(),
        };
        name.to_string()
    }

    /// Whether it can be set for several levels at once.
    fn is_shared(self) -> bool {
        matches!(self, Self::Setting(_) | Self::Prop(_) | Self::Allow | Self::Effort)
    }

    pub fn is_of_pack(self) -> bool {
        Self::OF_PACK.contains(&self) || matches!(self, Self::Declaration(..))
    }

    /// Recovery files have this name, so it can never change.
    pub fn stable_name(self) -> String {
        let name = match self {
            Self::Filter => "filter",
            Self::NewWords => "new-words",
            Self::Word => "word",
            Self::Clue => "clue",
            Self::Title => "title",
            Self::Setting(setting) => setting.name(),
            Self::Id => "id",
            Self::Tags => "tags",
            Self::Notes => "notes",
            Self::Props => "props",
            Self::Allow => "allow",
            Self::Effort => "effort",
            Self::PackTitle => "pack-title",
            Self::PackId => "pack-id",
            Self::BlockList => "block-list",
            Self::Language => "language",
            Self::Dictionary => "dictionary",
            Self::TilePictures => "tile-pictures",
            Self::TileSheet => "tile-sheet",
            Self::Marks => "marks",
            Self::Prop(name) => return format!("prop.{name}"),
            Self::Declaration(name, part) => return format!("{}.{name}", <&str>::from(part)),
        };
        format!("field-{}", name.replace('_', "-"))
    }

    pub fn id(self) -> Id {
        self.stable_name().into()
    }
}

/// Whether its control is a text field. Switches and choices are clicked.
pub fn is_typed(declaration: &PropDeclaration) -> bool {
    !matches!(declaration.item, PropType::Bool | PropType::Choice)
}
