//! The layers of a board of stones, and how they are painted.

use gridwright_runtime::data::stones::{Point, Side, Stones};
use gridwright_runtime::data::{Grid, Puzzle, Symbol};
use gridwright_runtime::{Cell, Size};

use super::draw;
use crate::layer::{BaseGrid, EMPTY, Ink, Layer, Mode, Paint, place};
use crate::scene::Plate;
use crate::spelling::narrow;
use crate::text::{Phrase, Text};
use crate::{phrase, text};

const BLACK_STONE: &str = "X";
const WHITE_STONE: &str = "O";

pub static ALL: &[&Layer] = &[&ROWS];

pub static ROWS: Layer = Layer {
    content: &BaseGrid {
        place: place!(Stones.rows),
        fresh: Point::Empty,
        format_of: |symbol| match symbol {
            Point::Empty | Point::Slot | Point::Stone(_) => 1,
        },
    },
    format: 1,
    description: "The board: top row first, or last if it was exported with `--flip-rows`.",
};

pub static INKS: &[&Ink] = &[&ALTERNATE, &BLACK, &WHITE, &SLOTS];

pub static MODES: &[(Phrase, Mode)] = &[
    (phrase!("black"), Mode::Paint(&BLACK)),
    (phrase!("white"), Mode::Paint(&WHITE)),
    (phrase!("mode-alternate"), Mode::Paint(&ALTERNATE)),
];

pub static BLACK: Ink = stone_ink(phrase!("paint-black"), "K", Paint::Symbol(BLACK_STONE));

pub static WHITE: Ink = stone_ink(phrase!("paint-white"), "W", Paint::Symbol(WHITE_STONE));

pub static ALTERNATE: Ink = Ink {
    only_on_empty: true,
    ..stone_ink(phrase!("paint-alternate"), "A", Paint::Varying(fewer_stones))
};

pub static SLOTS: Ink = Ink::slots(&ROWS);

const fn stone_ink(command: Phrase, shortcut: &'static str, paint: Paint) -> Ink {
    Ink { preview: Some(faded_stone), ..Ink::new(command, shortcut, &ROWS, paint) }
}

fn faded_stone(cell: Cell, symbol: &str) -> Option<Plate> {
    Some(draw::stone(cell, Point::parse(symbol)?.side()?, 0.5))
}

/// The symbol of the side that has fewer stones, or else black's.
fn fewer_stones(puzzle: &Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Stones(stones) if stones.count(Side::White) < stones.count(Side::Black) => {
            WHITE_STONE
        }
        _ => BLACK_STONE,
    }
}

pub(super) fn blank() -> Puzzle {
    Puzzle::Stones(Stones::new(Grid::filled(Size::new(15, 15), Point::Empty)))
}

pub(super) fn summary(stones: &Stones) -> Text {
    text!("stones-summary", black = stones.count(Side::Black), white = stones.count(Side::White))
}

/// Takes the digits and discs in which games and chats write stones.
pub(super) fn typed(_: &Stones, text: &str) -> Option<String> {
    Some(match &*narrow(text) {
        "1" | "●" | "⚫" => BLACK_STONE.into(),
        "2" | "○" | "⚪" => WHITE_STONE.into(),
        "0" | "+" | "·" => EMPTY.into(),
        other => other.to_uppercase(),
    })
}

/// Only the empty board, since the generator chooses where stones go.
pub(super) fn mask(stones: &Stones) -> Puzzle {
    Puzzle::Stones(Stones { rows: stones.rows.map(|_| Point::Empty), ..stones.clone() })
}
