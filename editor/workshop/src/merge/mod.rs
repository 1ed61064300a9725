//! A three-way merge of packs: level by level, and within a level field by field.

mod board;
mod fields;
mod versions;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use gridwright_runtime::data::Puzzle;

use crate::board::Board;
use crate::contents::{Contents, Entry, Key, fresh_id};
use crate::text::{Arg, Text};
pub use board::differing_cells;
use versions::Versions;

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
    /// Both added a level with this id, or one deleted what the other changed. The differences are
    /// then between the level as it was, on the deleting side, and as it is.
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

/// Merges, asking `choose` about each conflict. No answer changes what is asked next.
pub fn merge(
    base: &Contents,
    mine: &Contents,
    theirs: &Contents,
    mut choose: impl FnMut(Conflict) -> Choice,
) -> Contents {
    let headers = Versions { base: Some(&base.header), mine: &mine.header, theirs: &theirs.header };
    let header = fields::header(headers, &mut |clash| choose(Conflict { level: None, clash }));
    let sides = [base, mine, theirs].map(|side| by_origin(base, side));
    let lookups = sides.each_ref().map(|side| HashMap::<_, _>::from_iter(side.iter().copied()));
    let mut entries = Vec::new();
    // The places of the levels that must give way if another has their id.
    let mut yielding = Vec::new();
    for origin in merged_order(&sides) {
        let [old, my, their] = lookups.each_ref().map(|side| side.get(origin).copied());
        for (entry, place) in merge_level(old, my, their, &mut choose).into_iter().zip(0..) {
            if place > 0 || entry.level.id != origin {
                yielding.push(entries.len());
            }
            entries.push(entry);
        }
    }
    make_ids_unique(&mut entries, &yielding);
    Contents { header, entries }
}

/// No level if it is deleted, and two if both versions are kept.
fn merge_level(
    old: Option<&Arc<Entry>>,
    my: Option<&Arc<Entry>>,
    their: Option<&Arc<Entry>>,
    choose: &mut impl FnMut(Conflict) -> Choice,
) -> Vec<Arc<Entry>> {
    let mut ask =
        |clash| choose(Conflict { level: my.or(their).map(|entry| entry.name().into()), clash });
    let choice = if is_like(my, their) || is_like(old, their) {
        Choice::Mine
    } else if is_like(old, my) {
        Choice::Theirs
    } else if let (Some(old), Some(my), Some(their)) = (old, my, their) {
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
        (Choice::Theirs, ..) => Vec::from_iter(their.map(|their| successor(my, their))),
    }
}

/// `yielding` is in order.
fn make_ids_unique(entries: &mut [Arc<Entry>], yielding: &[usize]) {
    let settled = entries.iter().enumerate().filter(|(at, _)| yielding.binary_search(at).is_err());
    let mut taken: HashSet<String> = settled.map(|(_, entry)| entry.level.id.clone()).collect();
    for &at in yielding {
        if !taken.insert(entries[at].level.id.clone()) {
            let mut level = entries[at].level.clone();
            level.id = fresh_id(&level.id, &mut taken);
            entries[at] = Arc::new(entries[at].with_level(level));
        }
    }
}

/// `new`, but its levels carry on those of `old` with the same id: same key, and the same check
/// results where they have not changed.
pub fn succeed(old: &Contents, new: &Contents) -> Contents {
    let old = by_id(old);
    let entry = |new: &Arc<Entry>| successor(old.get(&*new.level.id).copied(), new);
    Contents { header: new.header.clone(), entries: new.entries.iter().map(entry).collect() }
}

fn successor(old: Option<&Arc<Entry>>, new: &Arc<Entry>) -> Arc<Entry> {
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

/// A pack's levels and then its templates, each with its origin: the id that it had in the base,
/// or its own if it is new.
type Side<'a> = Vec<(&'a str, &'a Arc<Entry>)>;

/// A level under a new id is a renamed one if it has the key of one whose id is gone, or else the
/// board of just one such.
fn by_origin<'a>(base: &'a Contents, side: &'a Contents) -> Side<'a> {
    let (old_ids, ids) = (by_id(base), by_id(side));
    let gone = base.entries.iter().filter(|entry| !ids.contains_key(&*entry.level.id));
    let mut by_key: HashMap<Key, &Entry> = gone.map(|entry| (entry.key, &**entry)).collect();
    let new = || side.entries.iter().filter(|entry| !old_ids.contains_key(&*entry.level.id));
    let mut renamed = HashMap::<&str, &str>::new();
    for entry in new() {
        renamed.extend(by_key.remove(&entry.key).map(|old| (&*entry.level.id, &*old.level.id)));
    }
    let mut by_board = HashMap::<Vec<String>, Vec<&Entry>>::new();
    for old in by_key.into_values() {
        by_board.entry(old.level.puzzle.row_strings()).or_default().push(old);
    }
    for entry in new() {
        if !renamed.contains_key(&*entry.level.id)
            && let Some(&[old]) = by_board.remove(&entry.level.puzzle.row_strings()).as_deref()
        {
            renamed.insert(&entry.level.id, &old.level.id);
        }
    }
    let templates = side.entries.iter().filter(|entry| entry.is_template);
    let with_origin = |entry: &'a Arc<Entry>| {
        (renamed.get(&*entry.level.id).copied().unwrap_or(&entry.level.id), entry)
    };
    side.levels().chain(templates).map(with_origin).collect()
}

/// Every origin of both sides. The side that reordered its levels leads (mine, if both did), and
/// what only the other has follows the level that it follows there.
fn merged_order<'a>(sides: &[Side<'a>; 3]) -> Vec<&'a str> {
    let [base, mine, theirs] =
        sides.each_ref().map(|side| Vec::from_iter(side.iter().map(|(origin, _)| *origin)));
    let old_place: HashMap<&str, usize> = base.into_iter().zip(0..).collect();
    let is_reordered = !mine.iter().filter_map(|id| old_place.get(id)).is_sorted();
    let (leading, other) = if is_reordered { (mine, theirs) } else { (theirs, mine) };
    let known: HashSet<&str> = leading.iter().copied().collect();
    let mut followers = HashMap::<Option<&str>, Vec<&str>>::new();
    let mut last_known = None;
    for id in other {
        if known.contains(id) {
            last_known = Some(id);
        } else {
            followers.entry(last_known).or_default().push(id);
        }
    }
    let places = std::iter::once(None).chain(leading.into_iter().map(Some));
    places.flat_map(|id| id.into_iter().chain(followers.remove(&id).unwrap_or_default())).collect()
}
