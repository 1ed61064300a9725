//! The parts of a prop's declaration that are typed.

use gridwright_puzzles::setting::number;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Prop;
use gridwright_runtime::data::{PropDeclaration, PropType};
use gridwright_workshop::props;
use strum::{IntoStaticStr, VariantArray};

/// Recovery files have these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Choices,
    Default,
    Min,
    Max,
    MinItems,
    MaxItems,
}

impl Part {
    /// The parts that this type has as text fields. A single switch or choice has a picker for its
    /// default.
    pub fn of(declaration: &PropDeclaration) -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|part| match part {
            Self::Choices => declaration.item == PropType::Choice,
            Self::Default => declaration.list || props::has_limits(declaration.item),
            Self::Min | Self::Max => props::has_limits(declaration.item),
            Self::MinItems | Self::MaxItems => declaration.list,
        })
    }

    /// With its placeholder as the detail.
    pub fn name(self) -> Text {
        match self {
            Self::Choices => text!("part-choices"),
            Self::Default => text!("part-default"),
            Self::Min => text!("part-min"),
            Self::Max => text!("part-max"),
            Self::MinItems => text!("part-min-items"),
            Self::MaxItems => text!("part-max-items"),
        }
    }

    pub fn read(self, declaration: &PropDeclaration) -> String {
        let choices = Vec::from_iter(declaration.choices.iter().cloned().map(Prop::Text));
        let text = match self {
            Self::Choices => (!choices.is_empty()).then(|| props::show(&Prop::List(choices))),
            Self::Default => declaration.default.as_ref().map(props::show),
            Self::Min => declaration.min.map(|limit| limit.to_string()),
            Self::Max => declaration.max.map(|limit| limit.to_string()),
            Self::MinItems => declaration.min_items.map(|count| count.to_string()),
            Self::MaxItems => declaration.max_items.map(|count| count.to_string()),
        };
        text.unwrap_or_default()
    }

    pub fn with_text(self, text: &str, present: &PropDeclaration) -> Result<PropDeclaration, Text> {
        let mut changed = present.clone();
        let limit = || match text.trim() {
            "" => Ok(None),
            _ => props::decimal(text).map(Some).ok_or(text!("prop-wants-float")),
        };
        match self {
            Self::Choices => {
                let texts =
                    PropDeclaration { item: PropType::Text, list: true, ..Default::default() };
                changed.choices = match props::parse(&texts, text)? {
                    Some(Prop::List(items)) => items.iter().map(props::show).collect(),
                    _ => Vec::new(),
                };
            }
            Self::Default => changed.default = props::parse(present, text)?,
            Self::Min => changed.min = limit()?,
            Self::Max => changed.max = limit()?,
            Self::MinItems => changed.min_items = number(text)?,
            Self::MaxItems => changed.max_items = number(text)?,
        }
        Ok(changed)
    }
}
