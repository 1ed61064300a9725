//! A pack's file in which a merge has left conflicts.

use std::collections::{HashMap, HashSet, VecDeque};

use super::origin::puzzle_text;
use super::{Choice, Clash, Conflict, differences, markers, merge};
use crate::contents::Contents;
use crate::file::read::parse;

/// The pack that comes of choosing a side in each conflict. `None` unless both sides are packs.
pub fn settle(text: &str, mut choose: impl FnMut(Conflict) -> Choice) -> Option<Contents> {
    let [ours, theirs] = markers::sides(text)?.map(|side| parse(&side));
    let (mut ours, mut theirs) = (ours.ok()?, theirs.ok()?);
    let header = super::fields::header(
        super::Versions { base: None, mine: &ours.header, theirs: &theirs.header },
        &mut |clash| choose(Conflict { level: None, clash }),
    );
    let kept_twice = settle_renamed(&mut ours, &mut theirs, &mut choose);
    // A level that only one side has was changed there and deleted on the other, so it is a
    // conflict.
    let mut settled = HashSet::<String>::from_iter(kept_twice);
    settled.extend(ours.ids().intersection(&theirs.ids()).cloned());
    let mut kept = |side: Contents, own: Choice| {
        let mut entries = side.entries;
        entries.retain(|entry| {
            let [mine, theirs] =
                [Choice::Mine, Choice::Theirs].map(|one| (one == own).then(|| entry.clone()));
            let clash = Clash::Level { mine, theirs, old: None, differences: Vec::new() };
            settled.contains(&entry.level.id)
                || choose(Conflict { level: Some(entry.full_name()), clash }) == own
        });
        Contents { header: header.clone(), entries }
    };
    let (ours, theirs) = (kept(ours, Choice::Mine), kept(theirs, Choice::Theirs));
    Some(merge(&Contents::default(), &ours, &theirs, choose).contents)
}

/// Asks once about a level that each side has under an id of its own, and gives both sides the chosen
/// version. As two deletions, it could be lost by one answer for each side. Returns the ids of those
/// of which both versions are kept.
fn settle_renamed(
    ours: &mut Contents,
    theirs: &mut Contents,
    choose: &mut impl FnMut(Conflict) -> Choice,
) -> Vec<String> {
    let mut kept_twice = Vec::new();
    let (our_ids, their_ids) = (ours.ids(), theirs.ids());
    let mut only_theirs = HashMap::<_, VecDeque<usize>>::new();
    for (index, entry) in theirs.entries.iter().enumerate() {
        if !our_ids.contains(&entry.level.id) {
            only_theirs.entry(puzzle_text(&entry.level)).or_default().push_back(index);
        }
    }
    for mine in ours.entries.iter_mut().filter(|entry| !their_ids.contains(&entry.level.id)) {
        // Levels of one mask stand in the same order on both sides.
        let alike = only_theirs.get_mut(&puzzle_text(&mine.level));
        let Some(index) = alike.and_then(VecDeque::pop_front) else { continue };
        let their = &mut theirs.entries[index];
        let clash = Clash::Level {
            mine: Some(mine.clone()),
            theirs: Some(their.clone()),
            old: None,
            differences: differences(mine, their),
        };
        match choose(Conflict { level: Some(mine.full_name()), clash }) {
            Choice::Mine => their.clone_from(mine),
            Choice::Theirs => mine.clone_from(their),
            Choice::Both => kept_twice.extend([mine.level.id.clone(), their.level.id.clone()]),
        }
    }
    kept_twice
}
