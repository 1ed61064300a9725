//! The form for a batch, and the batch that it asks for.

use std::collections::HashSet;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use gridwright_exchange::word_sheet::WordSheet;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::request::{GivensRange, Request};
use gridwright_puzzles::setting::number;
use gridwright_puzzles::technique::Technique;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_list::{WordList, frequency};
use gridwright_runtime::Grade;
use gridwright_runtime::data::link::KINDS;
use gridwright_runtime::data::{Level, MAX_LEVELS};
use gridwright_workshop::batch::Batch;
use gridwright_workshop::contents::{Contents, Entry, PackLexicon};
use gridwright_workshop::curve::{Goal, Ramp};
use gridwright_workshop::naming::{NamePattern, Naming};
use gridwright_workshop::sheet::{self, Plan};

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
    pub min_frequency: String,
    pub sheet: Option<(PathBuf, Arc<WordSheet>)>,
    /// One for each of the sheet's rows.
    pub plans: Arc<[Plan]>,
    /// The ids of the levels whose rows have changed since they were laid.
    pub outdated: Vec<String>,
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
    pub keeps_turns: bool,
    /// The levels of the other packs.
    pub others: Arc<[Arc<Entry>]>,
    max_kinds: Option<u32>,
    may_exceed_kinds: bool,
    keeps_slots: bool,
    givens: Option<GivensRange>,
    technique: Option<Technique>,
    words: Option<Arc<WordList>>,
    min_frequency: Option<f64>,
    /// One for each goal, if the batch is of a sheet.
    pub plans: Option<Arc<[Plan]>>,
}

impl OrderForm {
    /// If the pack's curve has targets beyond its last level, they set the count and the goals.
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
            min_frequency: String::new(),
            sheet: None,
            plans: Arc::default(),
            outdated: Vec::new(),
            before,
            taken_ids: pack.ids().into(),
        }
    }

    pub fn count(&self) -> Result<usize, Text> {
        if self.sheet.is_some() {
            return Some(self.plans.len()).filter(|&count| count > 0).ok_or(text!(
                "sheet-ready",
                ready = 0,
                count = 0
            ));
        }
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

    pub fn min_frequency(&self) -> Result<Option<f64>, Text> {
        let is_stated = !self.min_frequency.trim().is_empty();
        let Some((_, list)) = self.words.as_ref().filter(|_| is_stated) else { return Ok(None) };
        let lowest = frequency(&self.min_frequency).ok_or(text!("want-number"))?;
        list.require_frequency(lowest).map(|()| Some(lowest))
    }

    /// Also sets the curve to the technique's grade, since most techniques belong to one grade.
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
        // The fields of a kind that is not picked are hidden, so a fault in one must not count.
        let has = |kind| templates.iter().any(|template| Kind::of(&template.puzzle) == kind);
        let max_kinds = if has(Kind::Link) { self.max_kinds().ok()? } else { None };
        let givens = if has(Kind::Sudoku) { self.givens().ok()? } else { None };
        let min_frequency = if has(Kind::WordPath) { self.min_frequency().ok()? } else { None };
        self.curve.is_valid().then_some(Order {
            goals: self.curve.goals(self.count().ok()?),
            seed: self.seed().ok()?,
            naming,
            is_shaped: self.curve.is_shaped(),
            keeps_turns: self.curve.grades_in_turn() == Some(templates.len()),
            others: Arc::default(),
            max_kinds,
            may_exceed_kinds: self.may_exceed_kinds,
            keeps_slots: self.keeps_slots,
            givens,
            technique: self.technique,
            words: self.words.as_ref().map(|(_, list)| list.clone()),
            min_frequency,
            plans: self.sheet.is_some().then(|| self.plans.clone()),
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
        take: impl FnMut(usize, Entry) + Send,
    ) -> Vec<Text> {
        let Self { templates, goals, seed, may_exceed_kinds, .. } = self;
        let cut =
            self.words.as_ref().zip(self.min_frequency).map(|(list, lowest)| list.cut_off(lowest));
        let cut = match cut.transpose() {
            Ok(cut) => cut,
            Err(reason) => return vec![reason],
        };
        let request = Request {
            words: cut.as_ref().or(self.words.as_deref()),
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
            keeps_turns: self.keeps_turns,
            others: &self.others,
            lexicon: &PackLexicon::of(&pack.header),
            request,
        };
        match &self.plans {
            Some(plans) => sheet::lay(plans, &batch, control, take),
            None => batch.run(pack, control, take),
        }
    }
}
