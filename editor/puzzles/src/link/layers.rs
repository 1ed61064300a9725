//! The layers of a link board, and how they are painted.

use gridwright_runtime::Size;
use gridwright_runtime::data::link::{KINDS, Link, Spot, tiles};
use gridwright_runtime::data::{Grid, Puzzle};

use super::draw;
use crate::layer::{BaseGrid, Ink, Layer, Mode, Paint, Swatches, WALL, place};
use crate::spelling::narrow;
use crate::text::{Phrase, Text};
use crate::{phrase, text};

pub static ALL: &[&Layer] = &[&ROWS];

pub static ROWS: Layer = Layer {
    content: &BaseGrid {
        place: place!(Link.rows),
        fresh: Spot::Empty,
        format_of: |symbol| match symbol {
            Spot::Empty | Spot::Wall | Spot::Slot | Spot::Tile(_) => 1,
        },
    },
    format: 1,
    description: "The board: top row first, or last if it was exported with `--flip-rows`.",
};

pub static INKS: &[&Ink] = &[&SLOTS, &WALLS, &TILES];

pub static MODES: &[(Phrase, Mode)] = &[
    (phrase!("mode-slots"), Mode::Paint(&SLOTS)),
    (phrase!("mode-walls"), Mode::Paint(&WALLS)),
    (phrase!("mode-tiles"), Mode::Paint(&TILES)),
];

pub static SLOTS: Ink = Ink { only_on_empty: false, ..Ink::slots(&ROWS) };

pub static WALLS: Ink = Ink::new(phrase!("paint-walls"), "W", &ROWS, Paint::Symbol(WALL));

pub static TILES: Ink = Ink::new(
    phrase!("paint-tiles"),
    "K",
    &ROWS,
    Paint::Swatches(Swatches {
        count: |_| KINDS,
        symbol: |index| tiles().nth(index).map(|tile| tile.to_string()).unwrap_or_default(),
        draw: draw::swatch,
    }),
);

pub(super) fn blank() -> Puzzle {
    Puzzle::Link(Link::new(Grid::filled(Size::new(8, 10), Spot::Empty)))
}

pub(super) fn summary(link: &Link) -> Text {
    let tiles = link.tile_count();
    text!("link-summary", tiles = tiles, pinned = tiles - link.slot_count())
}

pub(super) fn typed(_: &Link, text: &str) -> Option<String> {
    Some(narrow(text))
}

pub(super) fn mask(link: &Link) -> Puzzle {
    let rows = link.rows.map(|&spot| if spot.holds_tile() { Spot::Slot } else { spot });
    Puzzle::Link(Link { rows, ..link.clone() })
}
