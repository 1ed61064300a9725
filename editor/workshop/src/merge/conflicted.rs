//! A pack's file in which a merge has left conflicts.

use std::collections::HashSet;

use super::{Choice, Clash, Conflict, markers, merge};
use crate::contents::Contents;
use crate::file::read::parse;

/// The pack that comes of choosing a side in each conflict. `None` unless both sides are packs.
pub fn settle(text: &str, mut choose: impl FnMut(Conflict) -> Choice) -> Option<Contents> {
    let [ours, theirs] = markers::sides(text)?.map(|side| parse(&side));
    let (ours, theirs) = (ours.ok()?, theirs.ok()?);
    let header = super::fields::header(
        super::Versions { base: None, mine: &ours.header, theirs: &theirs.header },
        &mut |clash| choose(Conflict { level: None, clash }),
    );
    // A level that only one side has was changed there and deleted on the other, so it is a
    // conflict.
    let shared = HashSet::<String>::from_iter(ours.ids().intersection(&theirs.ids()).cloned());
    let mut kept = |side: Contents, own: Choice| {
        let mut entries = side.entries;
        entries.retain(|entry| {
            let [mine, theirs] =
                [Choice::Mine, Choice::Theirs].map(|one| (one == own).then(|| entry.clone()));
            let clash = Clash::Level { mine, theirs, old: None, differences: Vec::new() };
            shared.contains(&entry.level.id)
                || choose(Conflict { level: Some(entry.full_name()), clash }) == own
        });
        Contents { header: header.clone(), entries }
    };
    let (ours, theirs) = (kept(ours, Choice::Mine), kept(theirs, Choice::Theirs));
    Some(merge(&Contents::default(), &ours, &theirs, choose).contents)
}
