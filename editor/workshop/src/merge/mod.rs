//! A three-way merge of packs: level by level, and within a level field by field.

mod board;
pub mod conflicted;
mod fields;
pub mod markers;
mod order;
mod origin;
mod versions;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use gridwright_puzzles::text::{Arg, Text};
use gridwright_runtime::data::Puzzle;

use crate::contents::{Contents, Entry, Key, fresh_id};
use order::merged_order;
use origin::{Origin, Side};
use versions::Versions;

pub(crate) use fields::{differences, entry_taking, header_differences, header_taking};
pub(crate) use order::out_of_order;

/// Something that both sides changed, each in its own way.
#[derive(Clone, Debug)]
pub struct Conflict {
    /// The name of its level. `None` for a field of the pack itself.
    pub level: Option<String>,
    pub clash: Clash,
}

#[derive(Clone, Debug)]
pub enum Clash {
    Field(Difference),
    Board {
        mine: Box<Puzzle>,
        theirs: Box<Puzzle>,
    },
    /// Both sides added a level with this id, or one deleted or renumbered a level that the other
    /// changed. Where a side deleted it, `differences` compares with the `old` level.
    Level {
        mine: Option<Arc<Entry>>,
        theirs: Option<Arc<Entry>>,
        old: Option<Arc<Entry>>,
        differences: Vec<Difference>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub field: Text,
    pub mine: Arg,
    pub theirs: Arg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mine,
    Theirs,
    /// Their level keeps the id, and mine follows it under a new one. Of a field, mine stays.
    Both,
}

impl Clash {
    pub fn can_keep_both(&self) -> bool {
        matches!(self, Self::Board { .. } | Self::Level { mine: Some(_), theirs: Some(_), .. })
    }
}

pub struct Merged {
    pub contents: Contents,
    /// Their pack, with the key that each of its levels has in `contents`: the base of the next merge.
    pub theirs: Contents,
    /// The ids of the levels that stay where I have them, because their moves contradict mine.
    pub dropped_moves: Vec<String>,
}

/// Merges, asking `choose` about each conflict. No answer changes what is asked next.
pub fn merge(
    base: &Contents,
    mine: &Contents,
    theirs: &Contents,
    mut choose: impl FnMut(Conflict) -> Choice,
) -> Merged {
    let headers = Versions { base: Some(&base.header), mine: &mine.header, theirs: &theirs.header };
    let header = fields::header(headers, &mut |clash| choose(Conflict { level: None, clash }));
    let sides = [base, mine, theirs].map(|side| Side::of(side, base));
    let [old_side, my_side, their_side] = &sides;
    let mut entries = Vec::new();
    let mut keys = HashMap::new();
    // The indices of the levels that get a fresh id if another level has theirs.
    let mut renamable = Vec::new();
    let order = merged_order(&sides);
    for origin in order.origins {
        let [old, my, their] = sides.each_ref().map(|side| side.get(origin));
        let is_same_level =
            || !my_side.may_have_moved(origin, old) && !their_side.may_have_moved(origin, old);
        let merged = merge_level([old, my, their], is_same_level, &mut choose);
        keys.extend(their.zip(merged.first()).map(|(their, merged)| (their.key, merged.key)));
        for (entry, place) in merged.into_iter().zip(0..) {
            let owns_id = match origin {
                Origin::Old(id) => entry.level.id == id,
                Origin::New(id) => old_side.get(Origin::Old(id)).is_none(),
            };
            if place > 0 || !owns_id {
                renamable.push(entries.len());
            }
            entries.push(entry);
        }
    }
    make_ids_unique(&mut entries, &renamable);
    let with_merged_key =
        |entry: &Arc<Entry>| keys.get(&entry.key).map_or(entry.clone(), |&key| rekeyed(entry, key));
    let theirs = Contents {
        header: theirs.header.clone(),
        entries: theirs.entries.iter().map(with_merged_key).collect(),
    };
    let dropped = their_side.order.iter().filter(|origin| order.dropped.contains(origin));
    let dropped_moves =
        dropped.filter_map(|&origin| Some(their_side.get(origin)?.level.id.clone())).collect();
    Merged { contents: Contents { header, entries }, theirs, dropped_moves }
}

/// Returns no level if it is deleted, and two if both versions are kept. Fields are merged only if
/// `is_same_level` confirms that both sides edited the same level.
fn merge_level(
    [old, my, their]: [Option<&Arc<Entry>>; 3],
    is_same_level: impl FnOnce() -> bool,
    choose: &mut impl FnMut(Conflict) -> Choice,
) -> Vec<Arc<Entry>> {
    let mut ask =
        |clash| choose(Conflict { level: my.or(their).map(|entry| entry.full_name()), clash });
    let choice = if is_like(my, their) || is_like(old, their) {
        Choice::Mine
    } else if is_like(old, my) {
        Choice::Theirs
    } else if let (Some(old), Some(my), Some(their)) = (old, my, their)
        && is_same_level()
    {
        let versions = Versions { base: Some(&**old), mine: &**my, theirs: &**their };
        return fields::entry(versions, &mut ask).into_iter().map(Arc::new).collect();
    } else {
        let compared = my.or(old).zip(their.or(old));
        let differences = compared.map_or(Vec::new(), |(my, their)| fields::differences(my, their));
        ask(Clash::Level {
            mine: my.cloned(),
            theirs: their.cloned(),
            old: old.cloned(),
            differences,
        })
    };
    match (choice, my, their) {
        (Choice::Both, Some(my), Some(their)) => vec![rekeyed(their, Key::fresh()), my.clone()],
        (Choice::Both, ..) => Vec::from_iter(my.or(their).cloned()),
        (Choice::Mine, ..) => Vec::from_iter(my.cloned()),
        (Choice::Theirs, ..) => Vec::from_iter(their.map(|their| carried_over(my, their))),
    }
}

/// Gives a fresh id to each level at the sorted indices `renamable` whose id is taken.
fn make_ids_unique(entries: &mut [Arc<Entry>], renamable: &[usize]) {
    let settled = entries.iter().enumerate().filter(|(at, _)| renamable.binary_search(at).is_err());
    let mut taken: HashSet<String> = settled.map(|(_, entry)| entry.level.id.clone()).collect();
    for &at in renamable {
        if !taken.insert(entries[at].level.id.clone()) {
            let mut level = entries[at].level.clone();
            level.id = fresh_id(&level.id, &mut taken);
            entries[at] = Arc::new(entries[at].with_level(level));
        }
    }
}

/// `new`, with each level that comes from one of `old` under that one's key, and with its check
/// results if it has not changed.
pub fn carry_over(old: &Contents, new: &Contents) -> Contents {
    let old_ids: HashMap<Key, &str> = Side::of(new, old).old_ids().collect();
    let old = by_id(old);
    let entry = |new: &Arc<Entry>| {
        carried_over(old_ids.get(&new.key).and_then(|id| old.get(id).copied()), new)
    };
    Contents { header: new.header.clone(), entries: new.entries.iter().map(entry).collect() }
}

fn carried_over(old: Option<&Arc<Entry>>, new: &Arc<Entry>) -> Arc<Entry> {
    match old {
        Some(old) if old.is_like(new) && old.comments == new.comments => old.clone(),
        Some(old) => rekeyed(new, old.key),
        None => rekeyed(new, Key::fresh()),
    }
}

fn rekeyed(entry: &Entry, key: Key) -> Arc<Entry> {
    Arc::new(Entry { key, ..entry.clone() })
}

fn by_id(contents: &Contents) -> HashMap<&str, &Arc<Entry>> {
    contents.entries.iter().map(|entry| (&*entry.level.id, entry)).collect()
}

fn is_like(a: Option<&Arc<Entry>>, b: Option<&Arc<Entry>>) -> bool {
    a.zip(b).map_or(a.is_none() && b.is_none(), |(a, b)| a.is_like(b))
}
