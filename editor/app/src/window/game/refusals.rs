//! What a player is told when the rules refuse a move.

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::{Refusal, link, stones, sudoku, word_path};

/// `None` for a refusal that needs no words, such as that of a click beside the board.
pub fn describe(refusal: Refusal) -> Option<Text> {
    Some(match refusal {
        Refusal::Link(refusal) => match refusal {
            link::Refusal::Frozen => text!("refused-frozen"),
            link::Refusal::NoPath => text!("refused-no-path"),
            link::Refusal::OutOfTime => text!("time-is-up"),
            link::Refusal::NoHints => text!("refused-no-hints"),
            link::Refusal::NoMove => text!("stuck"),
            link::Refusal::NoShuffles => text!("refused-no-shuffles"),
            link::Refusal::NoArrangement => text!("refused-no-arrangement"),
            _ => text!("refused-different-kinds"),
        },
        Refusal::Sudoku(refusal) => match refusal {
            sudoku::Refusal::GameOver => return None,
            sudoku::Refusal::OutOfTime => text!("time-is-up"),
            sudoku::Refusal::Filled => text!("refused-filled"),
            sudoku::Refusal::NoHints => text!("refused-no-hints"),
            sudoku::Refusal::NoSolution => text!("refused-no-solution"),
            _ => text!("refused-given"),
        },
        Refusal::WordPath(refusal) => match refusal {
            word_path::Refusal::TooShort => text!("refused-too-short"),
            word_path::Refusal::TooLong => text!("refused-too-long"),
            word_path::Refusal::Reversed => text!("refused-reversed"),
            word_path::Refusal::OutOfTime => text!("time-is-up"),
            word_path::Refusal::NoHints => text!("refused-no-hints"),
            _ => text!("refused-no-answer"),
        },
        Refusal::Stones(refusal) => match refusal {
            stones::Refusal::OffBoard | stones::Refusal::GameOver => return None,
            stones::Refusal::OutOfTime => text!("time-is-up"),
            stones::Refusal::Occupied => text!("refused-occupied"),
            stones::Refusal::Suicide => text!("refused-suicide"),
            stones::Refusal::Ko => text!("refused-ko"),
            stones::Refusal::NoFour => text!("refused-no-four"),
            stones::Refusal::NoHints => text!("refused-no-hints"),
            _ => text!("refused-no-suggestion"),
        },
        _ => return None,
    })
}
