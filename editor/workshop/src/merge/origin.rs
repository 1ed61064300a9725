//! Pairs each side's levels with those of the base.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use gridwright_puzzles::board::Board;
use gridwright_runtime::data::Level;

use crate::contents::{Contents, Entry, Key};
use crate::file::write::level_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin<'a> {
    /// The id that it has in the base.
    Old(&'a str),
    New(&'a str),
}

pub struct Side<'a> {
    /// Levels, and then templates.
    pub order: Vec<Origin<'a>>,
    entries: HashMap<Origin<'a>, &'a Arc<Entry>>,
    /// Those that are known by their keys, which no edit changes.
    by_key: HashSet<Origin<'a>>,
    /// The [`signatures`] that levels have on this side, and did not have in the base.
    gained: HashSet<String>,
}

/// The ways to recognise a level whose id has changed: by its cells, by its title, by all but its id,
/// and by all but its id and its title, which may hold its number too.
fn signatures(level: &Level) -> [String; 4] {
    let nameless = without_id(&Level { title: String::new(), ..level.clone() });
    let title =
        if level.title.is_empty() { String::new() } else { format!("title {}", level.title) };
    [
        level.puzzle.row_strings().join("\n"),
        title,
        without_id(level),
        format!("nameless {nameless}"),
    ]
}

fn without_id(level: &Level) -> String {
    level_text(&Level { id: String::new(), ..level.clone() })
}

pub fn puzzle_text(level: &Level) -> String {
    level_text(&Level::new("", level.puzzle.clone()))
}

/// An entry, and the id of the base's level that it may be.
type Pair<'a> = (&'a Entry, &'a str);

/// Pairs a pack's entries with those of the base, each at most once.
struct Matching<'a> {
    /// By id.
    unclaimed: HashMap<&'a str, &'a Entry>,
    /// By the key of the pack's entry.
    found: HashMap<Key, &'a Entry>,
}

impl<'a> Matching<'a> {
    fn claim(&mut self, entry: &Entry, old_id: &str) {
        if !self.found.contains_key(&entry.key) {
            self.found.extend(self.unclaimed.remove(old_id).map(|old| (entry.key, old)));
        }
    }

    fn unfound(&self, pack: &'a Contents) -> impl Iterator<Item = &'a Entry> {
        pack.entries
            .iter()
            .map(|entry| &**entry)
            .filter(|entry| !self.found.contains_key(&entry.key))
    }

    /// The entries that equal exactly one unclaimed level in all but the id.
    fn same_but_for_id(&self, pack: &'a Contents) -> Vec<Pair<'a>> {
        let mut by_content = HashMap::<String, Vec<&str>>::new();
        for (id, old) in &self.unclaimed {
            by_content.entry(without_id(&old.level)).or_default().push(id);
        }
        let mut pairs = Vec::new();
        for entry in self.unfound(pack) {
            if let Some(&[old_id]) = by_content.remove(&without_id(&entry.level)).as_deref() {
                pairs.push((entry, old_id));
            }
        }
        pairs
    }

    /// The entries that alone have the puzzle of exactly one unclaimed level. A mask proves nothing,
    /// since many levels are made of one.
    fn same_puzzle(&self, pack: &'a Contents) -> Vec<Pair<'a>> {
        let mut by_puzzle = HashMap::<String, (Vec<&Entry>, Vec<&str>)>::new();
        for entry in self.unfound(pack).filter(|entry| !entry.level.puzzle.has_slots()) {
            by_puzzle.entry(puzzle_text(&entry.level)).or_default().0.push(entry);
        }
        for (id, old) in &self.unclaimed {
            by_puzzle.entry(puzzle_text(&old.level)).or_default().1.push(id);
        }
        let only_pair = |(entries, old_ids): (Vec<_>, Vec<_>)| match (&entries[..], &old_ids[..]) {
            (&[entry], &[old_id]) => Some((entry, old_id)),
            _ => None,
        };
        by_puzzle
            .into_values()
            .filter_map(only_pair)
            .filter(|&pair| !self.is_pasted(pair))
            .collect()
    }

    /// Whether the entry seems to be the level of its own id still, with the other one's board pasted in.
    fn is_pasted(&self, (entry, old_id): Pair) -> bool {
        let level = &entry.level;
        let [Some(own), Some(other)] = [&*level.id, old_id].map(|id| self.unclaimed.get(id)) else {
            return false;
        };
        let keeps_title = own.level.title == level.title && other.level.title != level.title;
        let repainted =
            Level { puzzle: level.puzzle.clone(), proof: level.proof.clone(), ..own.level.clone() };
        keeps_title || repainted == *level
    }

    /// Leaves out an entry whose id is new while an unpaired one has the old id, since it may be a copy.
    fn without_copies(
        &self,
        mut pairs: Vec<Pair<'a>>,
        pack: &'a Contents,
        base: &Contents,
    ) -> Vec<Pair<'a>> {
        let old_ids = base.ids();
        let mut unpaired =
            HashSet::<&str>::from_iter(self.unfound(pack).map(|entry| &*entry.level.id));
        for (entry, _) in &pairs {
            unpaired.remove(&*entry.level.id);
        }
        pairs.retain(|(entry, old_id)| {
            old_ids.contains(&entry.level.id) || !unpaired.contains(old_id)
        });
        pairs
    }
}

impl<'a> Side<'a> {
    /// Pairs levels with the base's: first by key, then by equal content under any id, then by a
    /// puzzle that only one level has, and last by id.
    pub fn of(pack: &'a Contents, base: &'a Contents) -> Self {
        let unclaimed = base.entries.iter().map(|old| (&*old.level.id, &**old)).collect();
        let mut matching = Matching { unclaimed, found: HashMap::new() };
        let old_ids: HashMap<Key, &str> =
            base.entries.iter().map(|old| (old.key, &*old.level.id)).collect();
        for entry in &pack.entries {
            if let Some(old_id) = old_ids.get(&entry.key) {
                matching.claim(entry, old_id);
            }
        }
        let by_key = matching.found.values().map(|old| Origin::Old(&old.level.id)).collect();
        for entry in &pack.entries {
            if matching.unclaimed.get(&*entry.level.id).is_some_and(|old| old.level == entry.level)
            {
                matching.claim(entry, &entry.level.id);
            }
        }
        for (entry, old_id) in matching.without_copies(matching.same_but_for_id(pack), pack, base) {
            matching.claim(entry, old_id);
        }
        for (entry, old_id) in matching.without_copies(matching.same_puzzle(pack), pack, base) {
            matching.claim(entry, old_id);
        }
        for entry in &pack.entries {
            matching.claim(entry, &entry.level.id);
        }

        let mut side =
            Self { order: Vec::new(), entries: HashMap::new(), by_key, gained: HashSet::new() };
        for entry in pack.levels().chain(pack.entries.iter().filter(|entry| entry.is_template)) {
            let old = matching.found.get(&entry.key).map(|old| &old.level);
            let origin = old.map_or(Origin::New(&entry.level.id), |old| Origin::Old(&old.id));
            side.order.push(origin);
            side.entries.insert(origin, entry);
            if !side.by_key.contains(&origin) && old != Some(&entry.level) {
                let before = old.map(signatures).unwrap_or_default();
                side.gained.extend(
                    signatures(&entry.level).into_iter().filter(|now| !before.contains(now)),
                );
            }
        }
        side
    }

    /// Each entry that was in the base, with its id there.
    pub fn old_ids(&self) -> impl Iterator<Item = (Key, &'a str)> {
        self.entries.iter().filter_map(|(origin, entry)| match origin {
            Origin::Old(id) => Some((entry.key, *id)),
            Origin::New(_) => None,
        })
    }

    pub fn get(&self, origin: Origin<'a>) -> Option<&'a Arc<Entry>> {
        self.entries.get(&origin).copied()
    }

    /// Whether the `old` level has turned up under another id, as when levels are numbered anew, so
    /// that the one with its id may be another level.
    pub fn may_have_moved(&self, origin: Origin<'a>, old: Option<&Arc<Entry>>) -> bool {
        let Some((old, now)) = old.zip(self.get(origin)) else { return false };
        if self.by_key.contains(&origin) || old.level == now.level {
            return false;
        }
        let mut pairs = signatures(&old.level).into_iter().zip(signatures(&now.level));
        pairs.any(|(before, now)| {
            before != now && !before.is_empty() && self.gained.contains(&before)
        })
    }
}
