//! Which levels the list shows, which are chosen, and which is open.

use std::collections::HashSet;
use std::sync::Arc;

use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::report::{Report, Tally};
use gridwright_runtime::Grade;
use gridwright_workshop::compare::Comparison;
use gridwright_workshop::contents::{Contents, Entry, Key};
use gridwright_workshop::table::{Filter, Row, rows};
use iced::keyboard::Modifiers;

#[derive(Default)]
pub struct LevelList {
    /// The index of the open entry.
    pub open: Option<usize>,
    pub open_key: Option<Key>,
    /// Always holds the open entry.
    pub chosen: HashSet<Key>,

    pub filter: String,
    pub grade: Option<Grade>,
    /// Hides drafts and templates.
    pub is_for_players: bool,
    /// How many levels have each grade.
    pub graded: [usize; 5],
    /// The indices of the entries that pass the filter.
    pub shown: Vec<usize>,
    /// Each entry's number in the game. Drafts and templates have none.
    pub numbers: Vec<Option<usize>>,
    pub tally: Tally,
    pub unchecked: usize,
    /// Whether a level that games get is not solvable.
    pub has_error: bool,
    /// How far the rows are scrolled.
    pub scroll: f32,
    /// How far the sheet of cards is scrolled.
    pub card_scroll: f32,
    pub drag: Option<Drag>,
}

/// Indices of entries.
#[derive(Clone, Copy, Debug)]
pub struct Drag {
    pub from: usize,
    pub over: usize,
}

impl LevelList {
    /// Filters and counts the levels again. If the open level is gone, the one in its place opens.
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
        let filter = Filter::new(&self.filter, contents);
        self.numbers.clear();
        self.tally = Tally::default();
        self.unchecked = 0;
        self.has_error = false;
        self.graded = [0; 5];
        self.shown.clear();
        for (index, row @ Row { entry, number, .. }) in rows(contents).enumerate() {
            self.numbers.push(number);
            match entry.report() {
                Some(report) => {
                    self.tally.add(report.verdict);
                    self.has_error |= number.is_some() && report.verdict != Verdict::Solvable;
                }
                None => self.unchecked += usize::from(!entry.is_template),
            }
            let is_listed = !(self.is_for_players && (entry.is_template || entry.level.draft));
            let grade = entry.rating().filter(|_| is_listed).map(|rating| rating.grade());
            if let Some(grade) = grade {
                self.graded[grade as usize] += 1;
            }
            if is_listed && (self.grade.is_none() || self.grade == grade) && filter.passes(row) {
                self.shown.push(index);
            }
        }
    }

    /// The place in the game of the entry at `index`.
    pub fn number(&self, index: usize) -> Option<usize> {
        *self.numbers.get(index)?
    }

    pub fn row<'a>(&self, index: usize, contents: &'a Contents) -> Row<'a> {
        Row {
            entry: &contents.entries[index],
            number: self.number(index),
            header: &contents.header,
        }
    }

    /// What a command for many levels applies to: the chosen ones if there are several, and else
    /// all that are shown and that games get.
    pub fn chosen_or_shown(&self, contents: &Contents) -> HashSet<Key> {
        if self.chosen.len() > 1 {
            return self.chosen.clone();
        }
        let shown = self.shown.iter().map(|&at| &contents.entries[at]);
        shown.filter(|entry| entry.is_shipped()).map(|entry| entry.key).collect()
    }

    pub fn open_entry<'a>(&self, contents: &'a Contents) -> Option<&'a Arc<Entry>> {
        contents.entries.get(self.open?)
    }

    /// In the order of the pack. With one level chosen, this does not walk the pack.
    pub fn chosen_entries<'a>(&'a self, contents: &'a Contents) -> impl Iterator<Item = &'a Entry> {
        let range = match self.open {
            Some(open) if self.chosen.len() < 2 => open..open + 1,
            _ => 0..contents.entries.len(),
        };
        let entries = contents.entries.get(range).unwrap_or_default();
        entries.iter().map(|entry| &**entry).filter(|entry| self.chosen.contains(&entry.key))
    }

    /// A click on the entry at `index`. Shift chooses a range and Ctrl one more or one fewer; a
    /// plain click opens it and begins a drag.
    pub fn press(&mut self, index: usize, modifiers: Modifiers, contents: &Contents) {
        let entries = &contents.entries;
        let Some(key) = entries.get(index).map(|entry| entry.key) else { return };
        if modifiers.shift() {
            let open = self.open.unwrap_or(index);
            let range = open.min(index)..=open.max(index);
            let between = self.shown.iter().filter(|at| range.contains(at));
            self.chosen = between.map(|&at| entries[at].key).chain(self.open_key).collect();
        } else if !modifiers.command() {
            self.open_key = Some(key);
            self.drag = Some(Drag { from: index, over: index });
        } else if self.chosen.insert(key) {
            self.open_key = Some(key);
        } else if self.chosen.len() > 1 {
            self.chosen.remove(&key);
            let first = entries.iter().map(|entry| entry.key).find(|key| self.chosen.contains(key));
            self.open_key = self.open_key.filter(|open| *open != key).or(first);
        }
    }

    pub fn open_only(&mut self, key: Key) {
        self.open_key = Some(key);
        self.chosen = HashSet::from([key]);
    }

    /// The open level's row, if the filter lets it show.
    pub fn open_row(&self) -> Option<usize> {
        self.shown.binary_search(&self.open?).ok()
    }

    /// The shown entry so many places before (below 0) or after the open one.
    pub fn neighbour(&self, places: i32) -> Option<usize> {
        let open = self.open?;
        let skipped = places.unsigned_abs().max(1) as usize - 1;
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
