//! What a pack says about all its levels: the types of their props, and their intended difficulty.
//! Only the editor's tools read these, and no export has them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::{Deserializer, Error};

use super::limited::by_name;
use super::{MAX_LEVELS, at_most, props};
use crate::Prop;

pub const MAX_DECLARED_PROPS: usize = 200;
const SCORES: std::ops::RangeInclusive<f64> = 1.0..=12.0;

pub type PropDeclarations = BTreeMap<String, PropDeclaration>;

/// One of the game's own fields.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PropDeclaration {
    /// Of the value, or of each item of a list.
    #[serde(rename = "type")]
    pub item: PropType,
    #[serde(default)]
    pub list: bool,
    #[serde(default)]
    pub choices: Vec<String>,
    #[serde(default, deserialize_with = "props::unless_null")]
    pub default: Option<Prop>,
    /// These limit a number, or the length of a text.
    #[serde(default, deserialize_with = "finite")]
    pub min: Option<f64>,
    #[serde(default, deserialize_with = "finite")]
    pub max: Option<f64>,
    pub min_items: Option<u32>,
    pub max_items: Option<u32>,
    /// Whether every level must give a value of its own.
    #[serde(default)]
    pub required: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum PropType {
    #[default]
    Int,
    Float,
    Text,
    Bool,
    Choice,
}

pub fn read_declarations<'de, D: Deserializer<'de>>(from: D) -> Result<PropDeclarations, D::Error> {
    by_name(from, "prop", MAX_DECLARED_PROPS)
}

pub(super) fn curve<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Option<f64>>, D::Error> {
    let scores: Vec<Option<f64>> = at_most(from, MAX_LEVELS, "scores in a curve")?;
    match scores.iter().flatten().find(|score| !SCORES.contains(score)) {
        Some(score) => Err(Error::custom(format!(
            "the curve has the score {score}, but scores go from {} to {}",
            SCORES.start(),
            SCORES.end()
        ))),
        None => Ok(scores),
    }
}

fn finite<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f64>, D::Error> {
    match Option::<f64>::deserialize(from)? {
        Some(number) if !number.is_finite() => Err(Error::custom("not a finite number")),
        limit => Ok(limit),
    }
}
