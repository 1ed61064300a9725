//! Pairs each side's levels with those of the base, and orders the merged levels.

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
    order: Vec<Origin<'a>>,
    entries: HashMap<Origin<'a>, &'a Arc<Entry>>,
    /// Those that are known by their keys, which no edit changes.
    by_key: HashSet<Origin<'a>>,
    /// The [`signatures`] that levels have on this side, and did not have in the base.
    gained: HashSet<String>,
}

/// The ways to recognise a level whose id has changed: by its cells, by all but its id, and by all but
/// its id and its title, which may hold its number too.
fn signatures(level: &Level) -> [String; 3] {
    let nameless = without_id(&Level { title: String::new(), ..level.clone() });
    [level.puzzle.row_strings().join("\n"), without_id(level), format!("nameless {nameless}")]
}

fn without_id(level: &Level) -> String {
    level_text(&Level { id: String::new(), ..level.clone() })
}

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

    /// The entries that equal exactly one unclaimed level in all but the id, each with that old id.
    /// An entry is left out if its id is new and another level has the old one, since it may be a
    /// copy.
    fn renamed(&self, pack: &'a Contents, base: &Contents) -> Vec<(&'a Entry, &'a str)> {
        let mut by_content = HashMap::<String, Vec<&str>>::new();
        for (id, old) in &self.unclaimed {
            by_content.entry(without_id(&old.level)).or_default().push(id);
        }
        let mut renamed = Vec::new();
        for entry in pack.entries.iter().filter(|entry| !self.found.contains_key(&entry.key)) {
            if let Some(&[old_id]) = by_content.remove(&without_id(&entry.level)).as_deref() {
                renamed.push((&**entry, old_id));
            }
        }
        let old_ids = base.ids();
        let mut other_ids = pack.ids();
        for (entry, _) in &renamed {
            other_ids.remove(&entry.level.id);
        }
        renamed.retain(|(entry, old_id)| {
            old_ids.contains(&entry.level.id) || !other_ids.contains(*old_id)
        });
        renamed
    }
}

impl<'a> Side<'a> {
    /// Pairs levels with the base's: first by key, then by equal content under any id, then by id.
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
        for (entry, old_id) in matching.renamed(pack, base) {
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
        pairs.any(|(before, now)| before != now && self.gained.contains(&before))
    }
}

/// Every origin of both sides. The side that reordered its levels leads (mine, if both did), and
/// what only the other has follows the level that it follows there.
pub fn merged_order<'a>([base, mine, theirs]: &[Side<'a>; 3]) -> Vec<Origin<'a>> {
    let old_place: HashMap<Origin, usize> = base.order.iter().copied().zip(0..).collect();
    let is_reordered = !mine.order.iter().filter_map(|origin| old_place.get(origin)).is_sorted();
    let (leading, other) = if is_reordered { (mine, theirs) } else { (theirs, mine) };
    let mut followers = HashMap::<Option<Origin>, Vec<Origin>>::new();
    let mut last_shared = None;
    for &origin in &other.order {
        if leading.entries.contains_key(&origin) {
            last_shared = Some(origin);
        } else {
            followers.entry(last_shared).or_default().push(origin);
        }
    }
    let mut order = followers.remove(&None).unwrap_or_default();
    for &origin in &leading.order {
        order.push(origin);
        order.extend(followers.remove(&Some(origin)).unwrap_or_default());
    }
    order
}
