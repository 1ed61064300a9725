//! The state of an open pack that all of its screens and panels work on.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use gridwright_puzzles::finding::Finding;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::mend::Mend;
use gridwright_puzzles::rating::Rating;
use gridwright_puzzles::report::Report;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_path::bonus::BonusWord;
use gridwright_workshop::contents::{Contents, Entry, Key, Results};

use super::action::{Action, Pane, Parcel};
use super::open_pack::OpenPack;
use super::open_packs::OpenPacks;
use crate::window::checks::Checks;
use crate::window::drafts::{Drafts, Unstored};
use crate::window::game::SavedOpponent;
use crate::window::level_list::LevelList;
use crate::window::pack_art::PackArt;
use crate::window::waker::Waker;
use crate::window::widget::board::Viewport;

/// How long the last verdict stays up after an edit, so that a quick check does not flicker.
const GRACE: Duration = Duration::from_millis(120);

pub struct Workspace {
    pub pack: OpenPack,
    pub list: LevelList,
    pub packs: OpenPacks,
    /// The levels in which players' results differ most from the estimates.
    pub outliers: HashSet<Key>,
    pub drafts: Drafts,
    pub checks: Checks,
    pub pictures: PackArt,
    /// Editing and playtesting show the board alike.
    pub viewport: Viewport,
    /// The opponent of the last playtest, who also takes the next one.
    pub opponent: Option<SavedOpponent>,
    pub focused_pane: Pane,
    /// The index of the finding whose cells are lit.
    pub lit_finding: usize,
    /// The bonus word whose route is shown.
    pub lit_bonus: Option<String>,
    pub lists_all_bonus: bool,
    pub waker: Waker,
    /// The open level's results from before the last edit, and when they went out of date.
    pub outdated: Option<(Arc<Results>, Instant)>,
}

impl Workspace {
    pub fn new(pack: OpenPack, waker: &Waker) -> Self {
        Self {
            pack,
            list: LevelList::default(),
            packs: OpenPacks::default(),
            outliers: HashSet::new(),
            drafts: Drafts::default(),
            checks: Checks::new(waker),
            pictures: PackArt::default(),
            viewport: Viewport::default(),
            opponent: None,
            focused_pane: Pane::Board,
            lit_finding: 0,
            lit_bonus: None,
            lists_all_bonus: false,
            waker: waker.clone(),
            outdated: None,
        }
    }

    pub fn contents(&self) -> &Contents {
        self.pack.document.contents()
    }

    /// The open level.
    pub fn entry(&self) -> Option<&Arc<Entry>> {
        self.list.open_entry(self.contents())
    }

    pub fn kind(&self) -> Option<Kind> {
        self.entry().map(|entry| Kind::of(&entry.level.puzzle))
    }

    /// The levels that a change of a setting goes to.
    pub fn chosen(&self) -> impl Iterator<Item = &Entry> {
        self.list.chosen_entries(self.contents())
    }

    pub fn parcel(&self) -> Parcel {
        let entries = self.chosen().cloned().collect();
        Parcel {
            entries,
            header: self.contents().header.clone(),
            folder: self.pack.source.folder(),
        }
    }

    pub fn title(&self) -> String {
        self.pack.source.title(&self.contents().header)
    }

    /// Inserts levels as one step, and chooses them.
    pub fn insert(&mut self, index: usize, step: Text, levels: Vec<Entry>) -> Action {
        match self.pack.document.insert(index, step, levels) {
            Ok(keys) => {
                self.list.open_key = keys.first().copied();
                self.list.chosen = keys.into_iter().collect();
                self.list.filter.clear();
                self.list.grade = None;
                Action::Edited.and(Action::Selected)
            }
            Err(reason) => Action::Notify(reason),
        }
    }

    /// Ends the undo step of the current typing, and shows the document's values in the fields
    /// again.
    pub fn end_typing(&mut self) {
        self.pack.document.close_step();
        self.drafts.drop_stored();
    }

    pub fn unstored(&self) -> Vec<Unstored> {
        self.drafts.unstored(self.contents(), self.list.open_key)
    }

    /// Such as "Props of Fir tree, Pack id", if any text is unstored.
    pub fn describe_unstored(&self) -> Option<String> {
        let all =
            Vec::from_iter(self.unstored().into_iter().map(|text| text.describe(self.contents())));
        (!all.is_empty()).then(|| text::list(&all))
    }

    /// The open level's report or, for a moment after an edit, the one from before it.
    pub fn report(&self) -> Option<&Report> {
        let entry = self.entry().filter(|entry| !entry.is_template)?;
        self.checks.report(entry).or_else(|| self.outdated.as_ref()?.0.report.get())
    }

    /// As with the report, the old rating stays for a moment.
    pub fn rating(&self) -> Option<&Rating> {
        let entry = self.entry().filter(|entry| !entry.is_template)?;
        entry.results.rating.get().or_else(|| self.outdated.as_ref()?.0.rating.get())?.as_ref()
    }

    /// The open board's bonus words, likewise. `None` in a pack without a dictionary.
    pub fn bonus(&self) -> Option<&Result<Vec<BonusWord>, Text>> {
        let entry = self.entry().filter(|entry| entry.results.lexicon.has_dictionary())?;
        entry.results.bonus.get().or_else(|| self.outdated.as_ref()?.0.bonus.get())
    }

    /// A finding of the current report, never of the outdated one, because mends act on it.
    pub fn finding(&self, index: usize) -> Option<&Finding> {
        self.checks.report(self.entry()?)?.findings.get(index)
    }

    pub fn mends(&self, finding: usize) -> impl Iterator<Item = &Mend> {
        let own_first = |entry: &&Arc<Entry>| {
            entry.report().and_then(|report| report.findings.first()) == self.finding(finding)
        };
        let searched = self.entry().filter(own_first).and_then(|entry| entry.results.mends.get());
        self.finding(finding)
            .into_iter()
            .flat_map(move |finding| searched.into_iter().flatten().chain(&finding.mends))
    }

    /// Drops the outdated results once the new ones are in or overdue, and lights the first
    /// finding if the lit one has gone.
    pub fn expire_results(&mut self) {
        self.outdated.take_if(|(_, since)| since.elapsed() > GRACE);
        let Some(entry) = self.entry().filter(|entry| entry.report().is_some()) else { return };
        let awaits_bonus =
            entry.results.lexicon.has_dictionary() && entry.results.bonus.get().is_none();
        if entry.results.rating.get().is_some() && !awaits_bonus {
            self.outdated = None;
        }
        if self.finding(self.lit_finding).is_none() {
            self.lit_finding = 0;
        }
    }
}
