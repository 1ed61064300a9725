//! The edits of several levels at once. Each is one step of the history.

use std::collections::HashSet;
use std::sync::Arc;

use gridwright_puzzles::text::Text;
use gridwright_puzzles::{marks, text};
use gridwright_runtime::data::{Level, MAX_LEVELS};

use super::Document;
use crate::contents::{Entry, Key, fresh_id, numbers};
use crate::curve;
use crate::naming::Naming;

impl Document {
    /// Inserts entries at `index`, and returns their keys. One whose id is taken gets a fresh one.
    pub fn insert(
        &mut self,
        index: usize,
        name: Text,
        mut entries: Vec<Entry>,
    ) -> Result<Vec<Key>, Text> {
        if self.contents.entries.len() + entries.len() > MAX_LEVELS {
            return Err(text!("too-many-levels", limit = MAX_LEVELS));
        }
        let mut taken = self.contents.ids();
        for entry in &mut entries {
            if !taken.insert(entry.level.id.clone()) {
                let id = fresh_id(&entry.level.id, &mut taken);
                *entry = entry.with_level(Level { id, ..entry.level.clone() });
            }
        }
        let keys: Vec<Key> = entries.iter().map(|entry| entry.key).collect();
        let index = index.min(self.contents.entries.len());
        self.edit_pack(name, keys.first().copied(), |pack| {
            _ = pack.entries.splice(index..index, entries.into_iter().map(Arc::new))
        });
        Ok(keys)
    }

    /// Sorts these levels among the places that they have, the easiest first and the ungraded last.
    pub fn sort_by_difficulty(&mut self, keys: &HashSet<Key>) {
        self.edit_pack(text!("step-sort"), None, |pack| {
            let is_sorted = |entry: &Arc<Entry>| keys.contains(&entry.key) && !entry.is_template;
            let score = |entry: &Entry| entry.rating().map_or(f64::INFINITY, |rating| rating.score);
            let mut sorted: Vec<_> =
                pack.entries.iter().filter(|entry| is_sorted(entry)).cloned().collect();
            sorted.sort_by(|a, b| score(a).total_cmp(&score(b)));
            for (place, entry) in
                pack.entries.iter_mut().filter(|entry| is_sorted(entry)).zip(sorted)
            {
                *place = entry;
            }
        });
    }

    /// Swaps these levels among their places, so that they follow the pack's curve most closely.
    pub fn fit_to_curve(&mut self, keys: &HashSet<Key>) {
        self.edit_pack(text!("step-arrange"), None, |pack| {
            let targets = numbers(&pack.entries).map(|number| pack.header.target(number?));
            let targets = Vec::from_iter(targets);
            let score = |entry: &Arc<Entry>| {
                entry.rating().filter(|_| keys.contains(&entry.key)).map(|rating| rating.score)
            };
            curve::fit(&mut pack.entries, &targets, score);
        });
    }

    /// Names these levels in the order of the pack: all of them, or none.
    pub fn rename(&mut self, keys: &HashSet<Key>, naming: &Naming) -> Result<(), Text> {
        let (named, others): (Vec<_>, Vec<_>) =
            self.contents.entries.iter().partition(|entry| keys.contains(&entry.key));
        let taken = others.into_iter().map(|entry| entry.level.id.clone()).collect();
        let mut levels = Vec::from_iter(named.into_iter().map(|entry| entry.level.clone()));
        naming.apply(levels.iter_mut().collect(), &taken)?;
        let mut levels = levels.into_iter();
        self.edit_each(keys, text!("step-rename"), |level, _| {
            if let Some(renamed) = levels.next() {
                *level = renamed;
            }
        });
        Ok(())
    }

    /// Renames a prop in the whole pack, or without a `new` name removes it with its values.
    pub fn rename_prop(&mut self, name: Text, old: &str, new: Option<&str>) {
        self.edit_pack(name, None, |pack| {
            if let (Some(declaration), Some(new)) = (pack.header.props.remove(old), new) {
                pack.header.props.insert(new.into(), declaration);
            }
            for entry in
                pack.entries.iter_mut().filter(|entry| entry.level.props.0.contains_key(old))
            {
                let mut level = entry.level.clone();
                if let (Some(value), Some(new)) = (level.props.0.remove(old), new) {
                    level.props.0.insert(new.into(), value);
                }
                *entry = Arc::new(entry.with_level(level));
            }
        });
    }

    /// Moves levels, in their order, so that the first gets this number, or else to the end.
    pub fn move_to_number(&mut self, keys: &HashSet<Key>, number: usize) {
        let entries = &self.contents.entries;
        let stays = |&at: &usize| entries[at].is_shipped() && !keys.contains(&entries[at].key);
        let end = self.contents.end_of_levels();
        let index = (0..entries.len()).filter(stays).nth(number.saturating_sub(1));
        self.reorder(keys, index.unwrap_or(end));
    }

    fn first_of(&self, keys: &HashSet<Key>) -> Option<Key> {
        self.contents.entries.iter().map(|entry| entry.key).find(|key| keys.contains(key))
    }

    pub fn delete(&mut self, keys: &HashSet<Key>, name: Text) {
        self.edit_pack(name, self.first_of(keys), |pack| {
            pack.entries.retain(|entry| !keys.contains(&entry.key));
        });
    }

    /// Renames a mark in the whole pack, or without a `new` name removes it.
    pub fn rename_mark(&mut self, name: Text, old: &str, new: Option<&str>) {
        self.edit_pack(name, None, |pack| {
            if let (Some(style), Some(new)) = (pack.header.marks.remove(old), new) {
                pack.header.marks.entry(new.into()).or_insert(style);
            }
            for entry in pack.entries.iter_mut().filter(|entry| entry.level.marks.contains_key(old))
            {
                let mut level = entry.level.clone();
                marks::rename(&mut level.marks, old, new);
                *entry = Arc::new(entry.with_level(level));
            }
        });
    }

    /// Moves levels, in their order, to just before what is now at `index`.
    pub fn reorder(&mut self, keys: &HashSet<Key>, index: usize) {
        self.edit_pack(text!("step-reorder"), self.first_of(keys), |pack| {
            let is_moved = |entry: &Arc<Entry>| keys.contains(&entry.key);
            let stay_before =
                pack.entries.iter().take(index).filter(|entry| !is_moved(entry)).count();
            let moved = Vec::from_iter(pack.entries.extract_if(.., |entry| is_moved(entry)));
            pack.entries.splice(stay_before..stay_before, moved);
        });
    }

    /// Makes one change to several levels and their template marks. It must keep ids distinct.
    pub fn edit_each(
        &mut self,
        keys: &HashSet<Key>,
        name: Text,
        change: impl FnMut(&mut Level, &mut bool),
    ) {
        self.close_step();
        self.amend_each(keys, name, change);
        self.close_step();
    }

    pub fn amend_each(
        &mut self,
        keys: &HashSet<Key>,
        name: Text,
        mut change: impl FnMut(&mut Level, &mut bool),
    ) {
        self.amend_pack(name, self.first_of(keys), |pack| {
            for entry in pack.entries.iter_mut().filter(|entry| keys.contains(&entry.key)) {
                let mut level = entry.level.clone();
                let mut is_template = entry.is_template;
                change(&mut level, &mut is_template);
                if (&level, is_template) != (&entry.level, entry.is_template) {
                    *entry = Arc::new(Entry { is_template, ..entry.with_level(level) });
                }
            }
        });
    }
}
