//! What a player is told when the rules refuse a move.

use gridwright_puzzles::text::Text;
use gridwright_runtime::Refusal;
use gridwright_workshop::replay::wording;

/// `None` for a refusal that needs no words, such as that of a click beside the board.
pub fn describe(refusal: Refusal) -> Option<Text> {
    let code = refusal.code();
    (!matches!(code, "off-board" | "game-over" | "no-such-action" | "nothing-to-undo"))
        .then(|| wording::refusal(code))
}
