//! Moves and refusals in words.

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::{Action, Cell, Game};

/// The cells that an action is about.
pub fn cells(action: &Action) -> Vec<Cell> {
    match action {
        Action::Link(a, b) => vec![*a, *b],
        Action::Digit(cell, _)
        | Action::Note(cell, _)
        | Action::Erase(cell)
        | Action::Stone(cell) => vec![*cell],
        Action::Trace(path) => path.clone(),
        _ => Vec::new(),
    }
}

/// Such as "Link r1c1 r1c3". The `game` gives a trace its letters.
pub fn action(action: &Action, game: &Game) -> Text {
    let cells = Vec::from_iter(cells(action).iter().map(Cell::to_string)).join(" ");
    match (action, game) {
        (Action::Link(..), _) => text!("action-link", cells = cells),
        (Action::Digit(_, digit), _) => {
            text!("action-digit", cells = cells, digit = digit.to_string())
        }
        (Action::Note(_, digit), _) => {
            text!("action-note", cells = cells, digit = digit.to_string())
        }
        (Action::Erase(_), _) => text!("action-erase", cells = cells),
        (Action::Stone(_), _) => text!("action-stone", cells = cells),
        (Action::Trace(path), Game::WordPath(game)) => {
            let word = String::from_iter(path.iter().filter_map(|&cell| game.letter(cell)));
            text!("action-trace", cells = cells, word = word)
        }
        (Action::Trace(_), _) => text!("action-trace", cells = cells, word = ""),
        (Action::Shuffle, _) => text!("shuffle"),
        (Action::FillNotes, _) => text!("fill-notes"),
        (Action::Pass, _) => text!("pass"),
        (Action::Hint, _) => text!("hint"),
        (Action::Undo, _) => text!("undo"),
        _ => text!("restart"),
    }
}

/// The sentence for a refusal's code. A record from a later release may have unknown codes.
pub fn refusal(code: &str) -> Text {
    match code {
        "off-board" => text!("refused-off-board"),
        "out-of-time" => text!("refused-out-of-time"),
        "game-over" => text!("refused-game-over"),
        "no-such-action" => text!("refused-no-such-action"),
        "nothing-to-undo" => text!("refused-nothing-to-undo"),
        "no-hints" => text!("refused-no-hints"),
        "no-tile" => text!("refused-no-tile"),
        "same-tile" => text!("refused-same-tile"),
        "different-kinds" => text!("refused-different-kinds"),
        "no-path" => text!("refused-no-path"),
        "frozen" => text!("refused-frozen"),
        "no-move" => text!("refused-no-move"),
        "no-shuffles" => text!("refused-no-shuffles"),
        "no-arrangement" => text!("refused-no-arrangement"),
        "given" => text!("refused-given"),
        "no-such-digit" => text!("refused-no-such-digit"),
        "filled" => text!("refused-filled"),
        "no-solution" => text!("refused-no-solution"),
        "no-steps" => text!("refused-no-steps"),
        "not-a-path" => text!("refused-not-a-path"),
        "already-found" => text!("refused-already-found"),
        "too-short" => text!("refused-too-short"),
        "too-long" => text!("refused-too-long"),
        "reversed" => text!("refused-reversed"),
        "no-answer" => text!("refused-no-answer"),
        "not-straight" => text!("refused-not-straight"),
        "repeated-bonus" => text!("refused-repeated-bonus"),
        "occupied" => text!("refused-occupied"),
        "suicide" => text!("refused-suicide"),
        "ko" => text!("refused-ko"),
        "cannot-pass" => text!("refused-cannot-pass"),
        "no-four" => text!("refused-no-four"),
        "no-suggestion" => text!("refused-no-suggestion"),
        "overline" => text!("refused-overline"),
        "double-four" => text!("refused-double-four"),
        "double-three" => text!("refused-double-three"),
        _ => text!("refused-otherwise", code = code),
    }
}
