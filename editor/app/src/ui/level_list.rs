//! Which levels the list shows, which are chosen, and which is open.

use std::collections::HashSet;

use gridwright_runtime::Grade;
use gridwright_workshop::compare::Comparison;
use gridwright_workshop::contents::{Contents, Entry, Key};
use gridwright_workshop::kind::Kind;
use gridwright_workshop::report::{Report, Tally, Verdict};
use gridwright_workshop::text;

use super::app::App;
use super::screen::Screen;

pub const ROW_HEIGHT: f32 = 66.0;

#[derive(Default)]
pub struct LevelList {
    /// The index of the open entry.
    pub open: Option<usize>,
    pub open_key: Option<Key>,
    /// Always holds the open entry.
    pub chosen: HashSet<Key>,
    /// Whether cut, copy and paste mean these levels, and not the open one's cells.
    pub has_focus: bool,
    pub filter: String,
    pub grade: Option<Grade>,
    /// Hides drafts and templates.
    pub is_for_players: bool,
    /// How many levels have each grade.
    pub graded: [usize; 5],
    /// The indices of the entries that pass the filter.
    pub shown: Vec<usize>,
    pub tally: Tally,
    pub unchecked: usize,
    pub scroll: f32,
    pub drag: Option<Drag>,
}

/// Indices of entries.
#[derive(Clone, Copy, Debug)]
pub struct Drag {
    pub from: usize,
    pub over: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum ListMessage {
    Press(usize),
    /// From the overview.
    Open(usize),
    Grade(Option<Grade>),
    Over(usize),
    Drop,
    Scrolled(f32),
}

/// One word of a filter, with the kinds and verdicts that it begins to name.
struct Term {
    word: String,
    kinds: Vec<Kind>,
    verdicts: Vec<Verdict>,
    means_draft: bool,
}

impl Term {
    fn new(word: &str) -> Self {
        let word = word.to_lowercase();
        let names = |name: text::Text| {
            let (english, local) = (name.key, name.to_string().to_lowercase());
            english
                .split('-')
                .chain([english])
                .chain(local.split(' '))
                .any(|part| part.starts_with(&word))
        };
        let kinds = Kind::ALL.into_iter().filter(|kind| names(kind.word())).collect();
        let verdicts = Verdict::ALL.into_iter().filter(|verdict| names(verdict.word())).collect();
        Self { kinds, verdicts, means_draft: names(text!("draft")), word }
    }

    fn matches(&self, entry: &Entry) -> bool {
        self.kinds.contains(&Kind::of(&entry.level.puzzle))
            || entry.report().is_some_and(|report| self.verdicts.contains(&report.verdict))
            || self.means_draft && entry.level.draft
            || entry.search_text().contains(&self.word)
    }
}

impl LevelList {
    /// Catches up with the pack. If the open level is gone, the one in its place opens.
    pub fn refresh(&mut self, contents: &Contents) {
        let entries = &contents.entries;
        let unmoved =
            self.open.filter(|&index| entries.get(index).map(|entry| entry.key) == self.open_key);
        let nearest = entries.len().checked_sub(1).map(|last| self.open.unwrap_or(0).min(last));
        self.open = unmoved.or_else(|| contents.position(self.open_key?)).or(nearest);
        self.open_key = self.open.map(|index| entries[index].key);
        if self.chosen.len() > 1 {
            self.chosen = entries
                .iter()
                .map(|entry| entry.key)
                .filter(|key| self.chosen.contains(key))
                .collect();
        }
        if !self.open_key.is_some_and(|key| self.chosen.contains(&key)) {
            self.chosen = self.open_key.into_iter().collect();
        }
        let terms: Vec<Term> = self.filter.split_whitespace().map(Term::new).collect();
        (self.tally, self.unchecked, self.graded) = (Tally::default(), 0, [0; 5]);
        self.shown.clear();
        for (index, entry) in entries.iter().enumerate() {
            match entry.report() {
                Some(report) => self.tally.add(report.verdict),
                None => self.unchecked += usize::from(!entry.is_template),
            }
            let is_listed = !(self.is_for_players && (entry.is_template || entry.level.draft));
            let grade = entry.rating().filter(|_| is_listed).map(|rating| rating.grade());
            grade.into_iter().for_each(|grade| self.graded[grade as usize] += 1);
            if is_listed
                && (self.grade.is_none() || self.grade == grade)
                && terms.iter().all(|term| term.matches(entry))
            {
                self.shown.push(index);
            }
        }
    }

    pub fn open_only(&mut self, key: Key) {
        (self.open_key, self.chosen) = (Some(key), HashSet::from([key]));
    }

    /// The open level's row, if the filter lets it show.
    pub fn open_row(&self) -> Option<usize> {
        self.shown.binary_search(&self.open?).ok()
    }

    /// The shown entry so many places before (below 0) or after the open one.
    pub fn neighbour(&self, places: i32) -> Option<usize> {
        let (open, skipped) = (self.open?, places.unsigned_abs().max(1) as usize - 1);
        let shown = self.shown.iter().copied();
        if places < 0 {
            shown.rev().filter(|&index| index < open).nth(skipped)
        } else {
            shown.filter(|&index| index > open).nth(skipped)
        }
    }

    /// The next level with an error or a warning, going round the end of the pack.
    pub fn next_problem(&self, contents: &Contents, comparison: &Comparison) -> Option<Key> {
        let (before, after) = contents.entries.split_at(self.open? + 1);
        let has_problem = |entry: &Entry| comparison.report(entry).is_some_and(Report::has_problem);
        after.iter().chain(before).find(|entry| has_problem(entry)).map(|entry| entry.key)
    }
}

impl App {
    pub(super) fn list_message(&mut self, message: ListMessage) {
        if matches!(message, ListMessage::Press(_)) {
            self.end_typing();
        }
        let (list, entries) = (&mut self.list, &self.pack.document.contents().entries);
        match message {
            ListMessage::Press(index) => {
                let Some(key) = entries.get(index).map(|entry| entry.key) else { return };
                list.has_focus = true;
                if self.modifiers.shift() {
                    let open = list.open.unwrap_or(index);
                    let between = list
                        .shown
                        .iter()
                        .filter(|&&at| open.min(index) <= at && at <= open.max(index));
                    list.chosen = between.map(|&at| entries[at].key).chain(list.open_key).collect();
                } else if !self.modifiers.command() {
                    list.open_key = Some(key);
                    list.drag = Some(Drag { from: index, over: index });
                } else if list.chosen.insert(key) {
                    list.open_key = Some(key);
                } else if list.chosen.len() > 1 {
                    list.chosen.remove(&key);
                    let first =
                        entries.iter().map(|entry| entry.key).find(|key| list.chosen.contains(key));
                    list.open_key = list.open_key.filter(|open| *open != key).or(first);
                }
            }
            ListMessage::Open(index) => {
                entries.get(index).into_iter().for_each(|entry| list.open_only(entry.key));
                (self.screen, list.drag, list.has_focus) = (Screen::Level, None, false);
            }
            ListMessage::Grade(grade) => list.grade = grade,
            ListMessage::Over(index) => {
                list.drag = list.drag.map(|drag| Drag { over: index, ..drag })
            }
            ListMessage::Drop => match list.drag.take() {
                Some(Drag { from, over }) if from != over && !self.is_play_only => {
                    self.pack.document.reorder(&list.chosen, over + usize::from(over > from));
                }
                Some(_) => list.chosen = list.open_key.into_iter().collect(),
                None => {}
            },
            ListMessage::Scrolled(offset) => list.scroll = offset,
        }
    }
}
