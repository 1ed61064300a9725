//! The form for a batch, and the batch that it asks for.

use std::collections::HashSet;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use gridwright_puzzles::effort::Control;
use gridwright_puzzles::request::{GivensRange, Request};
use gridwright_puzzles::setting::number;
use gridwright_puzzles::technique::Technique;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_list::WordList;
use gridwright_runtime::Grade;
use gridwright_runtime::data::link::KINDS;
use gridwright_runtime::data::{Level, MAX_LEVELS};
use gridwright_workshop::batch::Batch;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::curve::{Goal, Ramp};
use gridwright_workshop::naming::{NamePattern, Naming};

use crate::window::editor::curve_form::CurveForm;
use crate::window::editor::workspace::Workspace;
use crate::window::game::random_seed;

#[derive(Clone)]
pub struct OrderForm {
    pub count: String,
    pub seed: String,
    pub ids: String,
    pub titles: String,
    pub max_kinds: String,
    pub may_exceed_kinds: bool,
    pub keeps_slots: bool,
    pub givens: String,
    pub technique: Option<Technique>,
    pub curve: CurveForm,
    pub words: Option<(PathBuf, Arc<WordList>)>,
    /// How many levels of the pack have a number.
    pub before: usize,
    taken_ids: Arc<HashSet<String>>,
}

/// A batch as the designer has asked for it.
#[derive(Clone)]
pub struct Order {
    pub templates: Vec<Level>,
    pub goals: Vec<Goal>,
    pub seed: u64,
    pub naming: Naming,
    /// Whether the goals become part of the pack's curve.
    pub is_shaped: bool,
    /// The levels of the other packs.
    pub others: Arc<[Arc<Entry>]>,
    max_kinds: Option<u32>,
    may_exceed_kinds: bool,
    keeps_slots: bool,
    givens: Option<GivensRange>,
    technique: Option<Technique>,
    words: Option<Arc<WordList>>,
}

impl OrderForm {
    /// Where the pack's curve goes on after its last level, the batch is made to that.
    pub fn new(workspace: &Workspace) -> Self {
        let pack = workspace.contents();
        let before = pack.shipped().count();
        let unfilled = pack.header.curve.get(before..).unwrap_or_default();
        let pictured = workspace.pictures.art.pictured().kinds();
        Self {
            count: if unfilled.is_empty() { 20 } else { unfilled.len() }.to_string(),
            seed: random_seed().to_string(),
            ids: String::new(),
            titles: String::new(),
            max_kinds: pictured.map(|kinds| kinds.to_string()).unwrap_or_default(),
            may_exceed_kinds: false,
            keeps_slots: false,
            givens: String::new(),
            technique: None,
            curve: CurveForm::new(unfilled, Some(Ramp(Grade::Easy, Grade::Hard))),
            words: None,
            before,
            taken_ids: pack.ids().into(),
        }
    }

    pub fn count(&self) -> Result<usize, Text> {
        let count = number(&self.count)?.filter(|count| (1..=MAX_LEVELS).contains(count));
        count.ok_or(text!("want-range", low = 1, high = MAX_LEVELS))
    }

    pub fn seed(&self) -> Result<u64, Text> {
        Ok(number(&self.seed)?.unwrap_or(1))
    }

    pub fn max_kinds(&self) -> Result<Option<u32>, Text> {
        match number(&self.max_kinds)? {
            Some(0) => Err(text!("want-range", low = 1, high = KINDS)),
            cap => Ok(cap),
        }
    }

    pub fn givens(&self) -> Result<Option<GivensRange>, Text> {
        unless_blank(&self.givens)
    }

    /// The curve follows, since most techniques belong to one grade.
    pub fn choose_technique(&mut self, technique: Option<Technique>) {
        self.technique = technique;
        if let Some(grade) = technique.map(Technique::grade) {
            self.curve = CurveForm::new(&[], Some(Ramp(grade, grade)));
        }
    }

    /// `template` is any of those that are picked.
    pub fn ids(&self, template: &Level) -> Result<Option<NamePattern>, Text> {
        let Some(pattern) = unless_blank::<NamePattern>(&self.ids)? else { return Ok(None) };
        pattern.require_free(self.count().unwrap_or(0), template, &self.taken_ids)?;
        Ok(Some(pattern))
    }

    pub fn titles(&self) -> Result<Option<NamePattern>, Text> {
        unless_blank(&self.titles)
    }

    /// `None` without a template, or while a field is wrong.
    pub fn order(&self, templates: Vec<Level>) -> Option<Order> {
        let naming =
            Naming { ids: self.ids(templates.first()?).ok()?, titles: self.titles().ok()? };
        self.curve.is_valid().then_some(Order {
            goals: self.curve.goals(self.count().ok()?),
            seed: self.seed().ok()?,
            naming,
            is_shaped: self.curve.is_shaped(),
            others: Arc::default(),
            max_kinds: self.max_kinds().ok()?,
            may_exceed_kinds: self.may_exceed_kinds,
            keeps_slots: self.keeps_slots,
            givens: self.givens().ok()?,
            technique: self.technique,
            words: self.words.as_ref().map(|(_, list)| list.clone()),
            templates,
        })
    }
}

fn unless_blank<T: FromStr<Err = Text>>(text: &str) -> Result<Option<T>, Text> {
    (!text.trim().is_empty()).then(|| text.parse()).transpose()
}

impl Order {
    /// As [`Batch::run`].
    pub fn run(
        &self,
        pack: &Contents,
        control: &Control,
        take: impl FnMut(usize, Entry),
    ) -> Vec<Text> {
        let Self { templates, goals, seed, may_exceed_kinds, .. } = self;
        let request = Request {
            words: self.words.as_deref(),
            block_list: &pack.header.blocked_words(),
            max_kinds: self.max_kinds,
            keeps_slots: self.keeps_slots,
            givens: self.givens,
            technique: self.technique,
            ..Request::default()
        };
        let batch = Batch {
            templates,
            goals,
            seed: *seed,
            grades: true,
            may_exceed_kinds: *may_exceed_kinds,
            others: &self.others,
            request,
        };
        batch.run(pack, control, take)
    }
}
