//! Runs a recorded game against a pack as it is now.

use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::export::ship;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{self, Level, Replay};
use gridwright_runtime::{Pack, Record};

use crate::contents::Header;
use crate::file::write::export_text;

/// The level as a game would load it.
pub fn playable(shipped: Level) -> Option<gridwright_runtime::Level> {
    Pack::parse(&export_text(&Header::default(), vec![shipped])).ok()?.levels().first().cloned()
}

/// What there is to say about the record, and whether all of it holds.
pub fn replay(level: &Level, record: &Record) -> (Vec<Text>, bool) {
    // An export's own deals are the ones that its players got.
    let is_exported = !level.fallback.is_empty();
    let shipped = ship(level, (!is_exported).then(|| check_plainly(level)).as_ref(), None, 1);
    let replayed = playable(shipped).map(|level| data::replay(&level, record));
    let Replay { game, is_same_puzzle, moves, refused, was_won } = match replayed {
        Some(Ok(replay)) => replay,
        Some(Err(error)) => {
            return (vec![text!("replay-cannot-start", codes = error.codes().join(", "))], false);
        }
        None => return (vec![text!("replay-failed")], false),
    };
    let holds = refused.is_none() && was_won == game.is_won();
    let ending = match refused {
        Some(refused) => text!(
            "replay-refused",
            number = refused.index + 1,
            count = moves,
            action = refused.action_text(),
            reason = refused.refusal.to_string()
        ),
        None => match (was_won, game.is_won()) {
            (true, true) => text!("replay-won", count = moves),
            (false, false) => text!("replay-holds", count = moves),
            (true, false) => text!("replay-no-longer-won", count = moves),
            (false, true) => text!("replay-now-won", count = moves),
        },
    };
    let change = (!is_same_puzzle).then(|| text!("replay-changed"));
    (change.into_iter().chain([ending]).collect(), holds)
}
