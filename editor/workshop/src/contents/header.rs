//! What a pack says apart from its levels, and what it takes from its project.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_puzzles::marks::Styles;
use gridwright_puzzles::spelling::Casing;
use gridwright_runtime::data::{
    Level, MAX_DECLARED_PROPS, MAX_MARKS, PropDeclaration, PropDeclarations,
};

use super::outside::Outside;

/// The fields hold what the pack's own file says. The methods give what is in force.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub id: String,
    pub title: String,
    pub tile_pictures: String,
    pub tile_sheet: Option<(u32, u32)>,
    pub marks: Styles,
    pub props: PropDeclarations,
    /// The score that the designer wants for each level, by its number.
    pub curve: Arc<[Option<f64>]>,
    pub block_list: Arc<[String]>,
    pub built_in_block_list: Option<bool>,
    pub language: String,
    pub dictionary: String,
    /// The comments that belong to no level.
    pub comments: BTreeMap<Place, Vec<String>>,
    pub outside: Outside,
}

/// `own`, with as many of the `others` that it lacks as there is room for.
fn overlaid<'a, T: Clone>(
    own: &'a BTreeMap<String, T>,
    others: &BTreeMap<String, T>,
    limit: usize,
) -> Cow<'a, BTreeMap<String, T>> {
    let mut all = Cow::Borrowed(own);
    for (name, value) in others {
        if all.len() < limit && !own.contains_key(name) {
            all.to_mut().insert(name.clone(), value.clone());
        }
    }
    all
}

impl Header {
    pub fn prop(&self, name: &str) -> Option<&PropDeclaration> {
        self.props.get(name).or_else(|| self.outside.project.props.get(name))
    }

    pub fn all_props(&self) -> Cow<'_, PropDeclarations> {
        overlaid(&self.props, &self.outside.project.props, usize::MAX)
    }

    pub fn all_marks(&self) -> Cow<'_, Styles> {
        overlaid(&self.marks, &self.outside.project.marks, MAX_MARKS)
    }

    /// The path of the tiles' pictures, with the rows and columns of a sprite sheet.
    pub fn tile_art(&self) -> (&str, Option<(u32, u32)>) {
        let project = &self.outside.project;
        if self.tile_pictures.is_empty() {
            (&project.tile_pictures, self.tile_sheet.or(project.tile_sheet))
        } else {
            (&self.tile_pictures, self.tile_sheet)
        }
    }

    pub fn blocked_words(&self) -> Arc<[String]> {
        match (&self.block_list, &self.outside.project.block_list) {
            (only, none) | (none, only) if none.is_empty() => only.clone(),
            (own, common) => own.iter().chain(common.iter()).cloned().collect(),
        }
    }

    pub fn has_built_in_block_list(&self) -> bool {
        self.built_in_block_list.or(self.outside.project.built_in_block_list).unwrap_or(true)
    }

    pub fn language_in_force(&self) -> &str {
        if self.language.is_empty() { &self.outside.project.language } else { &self.language }
    }

    /// The rules for capitals in the pack's language, or the default ones if its tag is faulty.
    pub fn casing(&self) -> Casing {
        self.language_in_force().parse().unwrap_or_default()
    }

    pub fn dictionary_path(&self) -> Option<PathBuf> {
        let own = (!self.dictionary.is_empty()).then(|| self.outside.folder.join(&self.dictionary));
        own.or_else(|| self.outside.project.dictionary.clone())
    }

    /// Whether the pack's own file has any of the settings for word boards that format 1 lacks.
    pub fn has_word_settings(&self) -> bool {
        self.built_in_block_list.is_some()
            || !self.language.is_empty()
            || !self.dictionary.is_empty()
    }

    /// Copies from `source` the word settings that this pack lacks.
    fn inherit_word_settings(&mut self, source: &Self) {
        self.built_in_block_list = self.built_in_block_list.or(source.built_in_block_list);
        for (own, other) in
            [(&mut self.language, &source.language), (&mut self.dictionary, &source.dictionary)]
        {
            if own.is_empty() {
                own.clone_from(other);
            }
        }
    }

    /// As [`Self::inherit`]. A pack that `is_empty` also takes the settings for words, which would
    /// change the verdicts of levels that it had.
    pub fn take_on(&mut self, source: &Self, is_empty: bool) {
        self.inherit(source);
        if is_empty {
            self.inherit_word_settings(source);
        }
    }

    /// Takes on the declarations of the marks and props that a level from another pack uses.
    pub fn inherit_for(&mut self, level: &Level, source: &Self) {
        let mut used =
            Self { marks: source.marks.clone(), props: source.props.clone(), ..Self::default() };
        used.marks.retain(|name, _| level.marks.contains_key(name));
        used.props.retain(|name, _| level.props.0.contains_key(name));
        self.inherit(&used);
    }

    /// Takes on what levels from another pack depend on: its blocked words, and its tile art,
    /// marks and typed props where this pack has none of its own.
    pub fn inherit(&mut self, source: &Self) {
        let project = &self.outside.project;
        let mut known: HashSet<&String> =
            self.block_list.iter().chain(project.block_list.iter()).collect();
        let new = source.block_list.iter().filter(|word| known.insert(word));
        self.block_list = self.block_list.iter().chain(new).cloned().collect();
        if self.tile_art().0.is_empty() {
            self.tile_pictures.clone_from(&source.tile_pictures);
            self.tile_sheet = source.tile_sheet;
        }
        let (mut marks, mut props) = (source.marks.clone(), source.props.clone());
        marks.retain(|name, _| !project.marks.contains_key(name));
        props.retain(|name, _| !project.props.contains_key(name));
        self.marks = overlaid(&self.marks, &marks, MAX_MARKS).into_owned();
        self.props = overlaid(&self.props, &props, MAX_DECLARED_PROPS).into_owned();
    }

    /// The lowest pack format that holds it.
    pub fn format(&self) -> u32 {
        let has_declarations = !self.marks.is_empty() || !self.props.is_empty();
        let has_design = self.tile_sheet.is_some() || !self.curve.is_empty();
        if has_design || has_declarations || self.has_word_settings() { 2 } else { 1 }
    }

    /// The score that is wanted of the level with this number.
    pub fn target(&self, number: usize) -> Option<f64> {
        *self.curve.get(number.checked_sub(1)?)?
    }

    /// Sets the scores that are wanted of the levels after the first `skipped`.
    pub fn set_targets(&mut self, skipped: usize, scores: &[Option<f64>]) {
        let mut curve = self.curve.to_vec();
        curve.resize(curve.len().max(skipped + scores.len()), None);
        curve[skipped..][..scores.len()].copy_from_slice(scores);
        curve.truncate(curve.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        self.curve = curve.into();
    }
}

/// Where a comment outside the levels stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// Above the `#![enable]` line.
    Top,
    AbovePack,
    AboveFormat,
    AboveId,
    AboveTitle,
    AboveTilePictures,
    AboveTileSheet,
    AboveMarks,
    AboveProps,
    /// Holds the prop's name as it is written, quotes included.
    AboveDeclaration(String),
    AboveCurve,
    AboveBlockList,
    AboveBuiltInBlockList,
    AboveLanguage,
    AboveDictionary,
    AboveLevels,
    EndOfLevels,
    AboveTemplates,
    EndOfTemplates,
    EndOfPack,
    Bottom,
}
