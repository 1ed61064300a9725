//! Which level of one side is which of the base, and in what order the merged ones stand.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use gridwright_runtime::data::Level;

use crate::board::Board;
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
    sure: HashSet<Origin<'a>>,
    /// The [`likenesses`] that levels have on this side, and did not have in the base.
    gained: HashSet<String>,
}

/// What a level is known by when its id fails: its cells, and all of it but the id.
fn likenesses(level: &Level) -> [String; 2] {
    [level.puzzle.row_strings().join("\n"), without_id(level)]
}

fn without_id(level: &Level) -> String {
    level_text(&Level { id: String::new(), ..level.clone() })
}

impl<'a> Side<'a> {
    /// A level is one of the base's by its key, or else by its id, or else by being the same in all
    /// but the id as just one that is gone.
    pub fn of(pack: &'a Contents, base: &'a Contents) -> Self {
        let mut unclaimed: HashMap<&str, &Entry> =
            base.entries.iter().map(|old| (&*old.level.id, &**old)).collect();
        let old_ids: HashMap<Key, &str> =
            base.entries.iter().map(|old| (old.key, &*old.level.id)).collect();
        let mut found = HashMap::<Key, &Entry>::new();
        for entry in &pack.entries {
            let old = old_ids.get(&entry.key).and_then(|id| unclaimed.remove(id));
            found.extend(old.map(|old| (entry.key, old)));
        }
        let sure = found.values().map(|old| Origin::Old(&old.level.id)).collect();
        for entry in &pack.entries {
            if !found.contains_key(&entry.key) {
                found.extend(unclaimed.remove(&*entry.level.id).map(|old| (entry.key, old)));
            }
        }
        let mut gone = HashMap::<String, Vec<&Entry>>::new();
        for old in unclaimed.into_values() {
            gone.entry(without_id(&old.level)).or_default().push(old);
        }
        for entry in &pack.entries {
            if !found.contains_key(&entry.key)
                && let Some(&[old]) = gone.remove(&without_id(&entry.level)).as_deref()
            {
                found.insert(entry.key, old);
            }
        }

        let mut side =
            Self { order: Vec::new(), entries: HashMap::new(), sure, gained: HashSet::new() };
        for entry in pack.levels().chain(pack.entries.iter().filter(|entry| entry.is_template)) {
            let old = found.get(&entry.key).map(|old| &old.level);
            let origin = old.map_or(Origin::New(&entry.level.id), |old| Origin::Old(&old.id));
            side.order.push(origin);
            side.entries.insert(origin, entry);
            if !side.sure.contains(&origin) && old != Some(&entry.level) {
                let before = old.map(likenesses).unwrap_or_default();
                side.gained.extend(
                    likenesses(&entry.level).into_iter().filter(|now| !before.contains(now)),
                );
            }
        }
        side
    }

    pub fn get(&self, origin: Origin<'a>) -> Option<&'a Arc<Entry>> {
        self.entries.get(&origin).copied()
    }

    /// Whether the `old` level has turned up under another id, as when levels are numbered anew, so
    /// that the one with its id may be a stranger.
    pub fn may_have_moved(&self, origin: Origin<'a>, old: Option<&Arc<Entry>>) -> bool {
        let Some((old, now)) = old.zip(self.get(origin)) else { return false };
        if self.sure.contains(&origin) || old.level == now.level {
            return false;
        }
        let mut pairs = likenesses(&old.level).into_iter().zip(likenesses(&now.level));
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
