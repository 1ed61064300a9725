//! Joins two versions of a pack that grew from one, level by level and by id.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::contents::{Contents, Entry, Header, Key, fresh_id};

/// Something that both sides changed, each in its own way.
#[derive(Clone, Debug)]
pub enum Conflict {
    /// A side that has no entry deleted the level.
    Level {
        mine: Option<Arc<Entry>>,
        theirs: Option<Arc<Entry>>,
    },
    Header {
        mine: Box<Header>,
        theirs: Box<Header>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mine,
    Theirs,
    /// Their level keeps the id, and mine follows it under a new one.
    Both,
}

/// Merges, asking `choose` about each conflict, always in the same order.
pub fn merge(
    base: &Contents,
    mine: &Contents,
    theirs: &Contents,
    mut choose: impl FnMut(Conflict) -> Choice,
) -> Contents {
    let header = merge_header(&base.header, &mine.header, &theirs.header, &mut choose);
    let [base_by_id, mine_by_id, theirs_by_id] = [base, mine, theirs].map(by_id);
    let mut taken = None;
    let mut entries = Vec::new();
    for id in merged_order(base, mine, theirs) {
        let [old, my, their] =
            [&base_by_id, &mine_by_id, &theirs_by_id].map(|side| side.get(id).copied());
        let choice = if is_like(my, their) || is_like(old, their) {
            Choice::Mine
        } else if is_like(old, my) {
            Choice::Theirs
        } else {
            choose(Conflict::Level { mine: my.cloned(), theirs: their.cloned() })
        };
        match (choice, my, their) {
            (Choice::Both, Some(my), Some(their)) => {
                let mut level = my.level.clone();
                level.id = fresh_id(id, taken.get_or_insert_with(|| &mine.ids() | &theirs.ids()));
                entries.extend([rekeyed(their, Key::fresh()), Arc::new(my.with_level(level))]);
            }
            (Choice::Both, ..) => entries.extend(my.or(their).cloned()),
            (Choice::Mine, ..) => entries.extend(my.cloned()),
            (Choice::Theirs, ..) => entries.extend(their.map(|their| successor(my, their))),
        }
    }
    Contents { header, entries }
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

fn merge_header(
    base: &Header,
    mine: &Header,
    theirs: &Header,
    choose: impl FnOnce(Conflict) -> Choice,
) -> Header {
    fn pick<T: Clone + PartialEq>(base: T, mine: T, theirs: T, prefers_mine: bool) -> T {
        if theirs == base || mine != base && prefers_mine { mine } else { theirs }
    }
    let merged = |prefers_mine| {
        let places = mine.comments.keys().chain(theirs.comments.keys());
        let comments = places.filter_map(|place| {
            let [base, mine, theirs] =
                [base, mine, theirs].map(|header| header.comments.get(place));
            Some((*place, pick(base, mine, theirs, prefers_mine)?.clone()))
        });
        Header {
            id: pick(&base.id, &mine.id, &theirs.id, prefers_mine).clone(),
            title: pick(&base.title, &mine.title, &theirs.title, prefers_mine).clone(),
            tile_pictures: pick(
                &base.tile_pictures,
                &mine.tile_pictures,
                &theirs.tile_pictures,
                prefers_mine,
            )
            .clone(),
            block_list: pick(&base.block_list, &mine.block_list, &theirs.block_list, prefers_mine)
                .clone(),
            comments: comments.collect(),
        }
    };
    let (mine, theirs) = (merged(true), merged(false));
    let conflict = Conflict::Header { mine: mine.clone().into(), theirs: theirs.clone().into() };
    if mine == theirs || choose(conflict) != Choice::Theirs { mine } else { theirs }
}

/// Every id of both sides. The side that reordered its levels leads (mine, if both did), and what
/// only the other has follows the level that it follows there.
fn merged_order<'a>(base: &'a Contents, mine: &'a Contents, theirs: &'a Contents) -> Vec<&'a str> {
    let ids = |side: &'a Contents| -> Vec<&str> {
        let templates = side.entries.iter().filter(|entry| entry.is_template);
        side.levels().chain(templates).map(|entry| &*entry.level.id).collect()
    };
    let (base, mine, theirs) = (ids(base), ids(mine), ids(theirs));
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
