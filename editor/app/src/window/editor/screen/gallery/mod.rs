//! The templates to choose from, and what to make of them.

mod order;
mod rows;
pub mod shelf;
mod view;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_exchange::word_sheet::WordSheet;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::technique::Technique;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_list::WordList;
use gridwright_runtime::data::word_path::Steps;
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_workshop::contents::{Contents, Entry, fresh_id};
use gridwright_workshop::file::word_list;
use gridwright_workshop::sheet;
use iced::Task;
use iced::widget::Id;

use crate::window::command::{Command, ScreenCommand};
use crate::window::dialog::Purpose;
use crate::window::editor::action::Action;
use crate::window::editor::curve_form::{self, CurveForm};
use crate::window::editor::workspace::Workspace;
use crate::window::view::cards;
use crate::window::view::panes::{INSPECTOR_WIDTH, START_WIDTH};
use crate::window::widget::key_press::BoardKey;
use crate::window::widget::keys::FocusTarget;
use crate::window::widget::plot;
use order::OrderForm;
use shelf::Template;

pub use order::Order;
pub use view::view;

pub const SEARCH: Id = Id::new("gallery-search");
const PANELS: f32 = START_WIDTH + INSPECTOR_WIDTH;
/// The window's height outside the grid of cards, and what the curve adds to it.
const HEIGHT_OUTSIDE_CARDS: f32 = 190.0;
const CURVE: f32 = 226.0;

#[derive(Clone)]
pub struct Gallery {
    /// The pack that gets the levels.
    pack: Contents,
    templates: Vec<Template>,
    kind: Option<Kind>,
    query: String,
    /// Indices of templates: those that the kind and the query leave, and those that are picked, in
    /// the order of picking.
    shown: Vec<usize>,
    picked: Vec<usize>,
    /// The place among the shown of the card that the keys act on.
    focused: Option<usize>,
    pub form: OrderForm,
    /// The index of a point on the curve.
    pointed: Option<usize>,
    /// Why the user's library or the project's word list is missing.
    fault: Option<Text>,
    /// Whether it stands in for an empty pack, and so gives way to the first level.
    pub is_welcome: bool,
    scroll: f32,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Scrolled(f32),
    Kind(Option<Kind>),
    Search(String),
    /// Enter in the search field.
    PickFound,
    Pick(usize),
    Count(String),
    Seed(String),
    Ids(String),
    Titles(String),
    MaxKinds(String),
    MayExceedKinds(bool),
    KeepsSlots(bool),
    Givens(String),
    Technique(Option<Technique>),
    Curve(curve_form::Message),
    Plot(plot::Event),
    AskWords,
    MinFrequency(String),
    AskSheet,
    DropSheet,
    /// Adds the picked templates as levels, unfilled.
    Paint,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Gallery {
    /// If the open entry is a template, it starts out picked.
    pub fn new(workspace: &Workspace, data_folder: &Path) -> Self {
        let (templates, fault) = shelf::templates(workspace, data_folder);
        let mut form = OrderForm::new(workspace);
        let path = workspace.contents().header.outside.project.words.clone();
        let casing = workspace.contents().header.casing();
        let words = path
            .map(|path| word_list::load(&path, &casing).map(|(words, _)| (path, words.into())))
            .transpose();
        let fault = fault.or(words.map(|words| form.words = words).err());
        let open = templates.iter().position(|one| Some(one.entry.key) == workspace.list.open_key);
        Self {
            pack: workspace.contents().clone(),
            kind: None,
            query: String::new(),
            shown: (0..templates.len()).collect(),
            picked: open.into_iter().collect(),
            focused: None,
            templates,
            form,
            pointed: None,
            fault,
            is_welcome: workspace.contents().entries.is_empty(),
            scroll: 0.0,
        }
    }

    pub fn update(&mut self, message: Message) -> Action {
        let form = &mut self.form;
        match message {
            Message::Command(command) => return Action::Run(command),
            Message::AskWords => return Action::AskPath(Purpose::BatchWords),
            Message::AskSheet => return Action::AskPath(Purpose::Sheet),
            Message::DropSheet => form.sheet = None,
            Message::MinFrequency(text) => form.min_frequency = text,
            Message::Paint => return Action::AddLevels(text!("step-add-level"), self.copies()),
            Message::Scrolled(offset) => self.scroll = offset,
            Message::Kind(kind) => return self.narrow(kind, self.query.clone()),
            Message::Search(query) => return self.narrow(self.kind, query),
            Message::PickFound if self.query.trim().is_empty() => {
                return Action::FocusField(FocusTarget::NoField);
            }
            Message::PickFound => {
                if let Some(&best) = self.shown.first() {
                    self.pick(best);
                    return self.narrow(self.kind, String::new());
                }
            }
            Message::Pick(index) if self.picked.contains(&index) => {
                self.picked.retain(|&at| at != index);
                self.plan_rows();
            }
            // The first pick opens the curve, which may cover its card.
            Message::Pick(index) if self.picked.is_empty() => {
                self.pick(index);
                self.focused = self.shown.iter().position(|&at| at == index);
                return Action::Reveal;
            }
            Message::Pick(index) => self.pick(index),
            Message::Count(text) => form.count = text,
            Message::Seed(text) => form.seed = text,
            Message::Ids(text) => form.ids = text,
            Message::Titles(text) => form.titles = text,
            Message::MaxKinds(text) => form.max_kinds = text,
            Message::MayExceedKinds(is_on) => form.may_exceed_kinds = is_on,
            Message::KeepsSlots(is_on) => form.keeps_slots = is_on,
            Message::Givens(text) => form.givens = text,
            Message::Technique(technique) => form.choose_technique(technique),
            Message::Curve(message) => form.curve.update(message),
            Message::Plot(plot::Event::Drawn(stroke)) => {
                form.curve.draw(stroke, form.count().unwrap_or(1))
            }
            Message::Plot(plot::Event::Pointed(index)) => self.pointed = index,
            Message::Plot(plot::Event::Picked(_) | plot::Event::Released) => {}
        }
        Action::Repaint
    }

    /// The arrows go from card to card, Space picks one, Enter generates, and letters search.
    pub fn key(&mut self, key: BoardKey, window_width: f32) -> Action {
        let focused = self.focused.and_then(|place| self.shown.get(place)).copied();
        match (key, focused) {
            (BoardKey::Step((rows, cols)), _) => {
                let step = (rows * cards::across(window_width, PANELS) as i32 + cols) as isize;
                let next = self.focused.map_or(Some(0), |place| place.checked_add_signed(step));
                self.focused = next.filter(|&place| place < self.shown.len()).or(self.focused);
                Action::Reveal
            }
            (BoardKey::Space, Some(index)) => self.update(Message::Pick(index)).and(Action::Reveal),
            (BoardKey::Enter, Some(index)) if self.picked.is_empty() => {
                self.update(Message::Pick(index))
            }
            (BoardKey::Enter, _) => Action::Run(Command::Screen(ScreenCommand::Confirm)),
            (BoardKey::Escape, _) if !self.query.is_empty() => {
                self.narrow(self.kind, String::new())
            }
            (BoardKey::Escape, _) => Action::Run(Command::Screen(ScreenCommand::Back)),
            (BoardKey::Text(typed), _) => self
                .narrow(self.kind, format!("{}{typed}", self.query))
                .and(Action::FocusField(FocusTarget::Field { id: SEARCH, selects: false })),
            (BoardKey::Space | BoardKey::Back, _) => Action::None,
        }
    }

    fn narrow(&mut self, kind: Option<Kind>, query: String) -> Action {
        self.shown = shelf::search(&self.templates, &query);
        self.shown.retain(|&at| kind.is_none_or(|kind| kind == self.templates[at].kind()));
        self.focused = None;
        self.kind = kind;
        self.query = query;
        Action::Reveal
    }

    /// Picks the template at `index`, and gives its card the focus.
    pub fn show(&mut self, index: usize) {
        _ = self.narrow(None, String::new());
        self.pick(index);
        self.focused = Some(index);
    }

    fn pick(&mut self, index: usize) {
        if index < self.templates.len() && !self.picked.contains(&index) {
            // A board with restricted directions seldom reaches hard grades, so start without a
            // ramp.
            let is_confined = matches!(&self.templates[index].entry.level.puzzle, Puzzle::WordPath(words) if !words.directions.is_empty());
            if is_confined && self.picked.is_empty() && !self.form.curve.is_shaped() {
                self.form.curve = CurveForm::default();
            }
            self.picked.push(index);
            self.plan_rows();
        }
    }

    pub fn use_words(&mut self, path: PathBuf, words: WordList) {
        self.form.words = Some((path, words.into()));
        self.plan_rows();
    }

    /// Unless a word board is picked already, it picks the one that takes most of the rows.
    pub fn use_sheet(&mut self, path: PathBuf, sheet: WordSheet) {
        const SAMPLE: usize = 12;
        self.picked.retain(|&at| self.templates[at].kind() == Kind::WordPath);
        if self.picked.is_empty() {
            let rows = &sheet.rows[..sheet.rows.len().min(SAMPLE)];
            let merit = |&at: &usize| {
                let level = self.templates[at].level();
                let Puzzle::WordPath(words) = &level.puzzle else { return None };
                let plans =
                    sheet::plan(rows, std::slice::from_ref(&level), &Contents::default(), false);
                let fitting = plans.iter().filter(|plan| plan.template.is_ok()).count();
                // Any words fit a board with filler, so a fit without filler counts three times.
                Some((
                    if words.filler { fitting } else { 3 * fitting },
                    words.steps == Steps::Diagonal,
                    Reverse(at),
                ))
            };
            self.picked.extend((0..self.templates.len()).max_by_key(merit));
        }
        _ = self.narrow(Some(Kind::WordPath), String::new());
        if self.form.sheet.is_none() {
            // Each row has its own words, and they may not reach every grade.
            self.form.words = None;
            self.form.curve = CurveForm::default();
        }
        self.form.sheet = Some((path, sheet.into()));
        self.plan_rows();
    }

    /// Follows the sheet's file, whose faulty rows are mended in another program.
    pub fn reread_sheet(&mut self) {
        let Some((path, sheet)) = &mut self.form.sheet else { return };
        self.fault =
            WordSheet::read(path, &self.pack.header.casing()).map(|now| *sheet = now.into()).err();
        self.plan_rows();
    }

    /// Puts the sheet's levels in its order, among the places that they have in `pack`.
    pub fn follow_sheet_order(&self, pack: &mut Contents) {
        let Some((_, sheet)) = &self.form.sheet else { return };
        let places = HashMap::<_, _>::from_iter(
            sheet.rows.iter().enumerate().map(|(place, row)| (&row.id, place)),
        );
        let is_listed =
            |entry: &Arc<Entry>| !entry.is_template && places.contains_key(&entry.level.id);
        let mut listed =
            Vec::from_iter(pack.entries.iter().filter(|entry| is_listed(entry)).cloned());
        listed.sort_by_key(|entry| places[&entry.level.id]);
        for (place, entry) in pack.entries.iter_mut().filter(|entry| is_listed(entry)).zip(listed) {
            *place = entry;
        }
    }

    fn plan_rows(&mut self) {
        if let Some((_, sheet)) = &self.form.sheet {
            let templates = Vec::from_iter(self.picked().map(Template::level));
            self.form.outdated = sheet::outdated(&sheet.rows, &self.pack);
            let taken = self.pack.ids();
            let new =
                Vec::from_iter(sheet.rows.iter().filter(|row| !taken.contains(&row.id)).cloned());
            self.form.plans =
                sheet::plan(&new, &templates, &self.pack, self.form.words.is_some()).into();
        }
    }

    /// Scrolls to the card that has the focus, or else to the top.
    pub fn reveal<T>(&mut self, (width, height): (f32, f32)) -> Task<T> {
        let row = self.focused.unwrap_or(0) / cards::across(width, PANELS);
        let room = height - HEIGHT_OUTSIDE_CARDS - if self.has_picks() { CURVE } else { 0.0 };
        cards::scroll_to(&mut self.scroll, row, room)
    }

    pub fn has_picks(&self) -> bool {
        !self.picked.is_empty()
    }

    fn picked(&self) -> impl DoubleEndedIterator<Item = &Template> {
        self.picked.iter().map(|&at| &self.templates[at])
    }

    /// `None` until a template is picked and the form is filled in.
    pub fn order(&self) -> Option<Order> {
        self.form.order(self.picked().map(Template::level).collect())
    }

    fn copies(&self) -> Vec<Entry> {
        let copy = |template: Level| {
            let id = fresh_id(&template.id, &mut Default::default());
            Entry::new(Level { id, notes: String::new(), ..template })
        };
        self.picked().map(Template::level).map(copy).collect()
    }
}
