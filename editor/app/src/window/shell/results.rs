//! Shares players' results out among the open packs.

use std::collections::HashSet;

use gridwright_exchange::results::{Matched, Results};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;

use crate::window::editor::{Editor, ResultsSource};

/// The results of each pack, and a note of the rows that are about none.
pub fn share_out(
    packs: &[Editor],
    front: usize,
    source: &ResultsSource,
) -> Result<(Vec<Matched>, Option<Text>), Text> {
    let path = if let ResultsSource::File(path) = source { Some(&**path) } else { None };
    let in_file = |fault: Text| path.map_or(fault.clone(), |path| fault.about(path));
    let sheet = path.map(Results::read).transpose().map_err(in_file)?;
    let matched = packs.iter().map(|pack| pack.match_results(sheet.as_ref()));
    let mut matched = matched.collect::<Result<Vec<_>, _>>().map_err(in_file)?;
    // Bare numbers, and ids that several packs have, are taken to mean the pack in front.
    let ids = packs[front].contents().ids();
    let has_ids = matched.iter().any(|own| !own.is_by_number);
    for (index, (own, pack)) in matched.iter_mut().zip(packs).enumerate() {
        if own.names_pack || sheet.is_none() {
            continue;
        }
        if own.is_by_number && (has_ids || index != front) {
            own.players.clear();
        } else if index != front {
            for entry in pack.contents().levels().filter(|entry| ids.contains(&entry.level.id)) {
                own.players.remove(&entry.key);
            }
        }
    }
    if matched.iter().all(|own| own.players.is_empty()) {
        let reason = matched[front].note_on_outdated().unwrap_or(text!("results-of-no-level"));
        return Err(path.map_or(text!("no-playtests"), |path| reason.about(path)));
    }
    let known: HashSet<String> = packs.iter().flat_map(|pack| pack.contents().ids()).collect();
    let mut unknown = std::mem::take(&mut matched[front].unknown);
    unknown.retain(|level| !known.contains(level));
    let lacks_seconds = sheet.is_some() && matched[front].lacks_seconds;
    let mut outdated = std::mem::take(&mut matched[front].outdated);
    // The log of playtests is full of earlier versions, and another pack may have the level.
    outdated.retain(|level| sheet.is_some() && ids.contains(level));
    Ok((matched, Matched { unknown, outdated, lacks_seconds, ..Matched::default() }.note()))
}
