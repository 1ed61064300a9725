//! The layers of a link board, and how they are painted.

use gridwright_runtime::data::link::{Direction, KINDS, Link, Slope, Spot, tiles};
use gridwright_runtime::data::{Grid, Puzzle};
use gridwright_runtime::{Cell, Size};

use super::{arrows, draw, gravity};
use crate::layer::{
    BaseGrid, EMPTY, Ink, Layer, Mode, Overlay, Paint, ROCK, Swatches, VOID, WALL, place,
};
use crate::spelling::narrow;
use crate::text::{Phrase, Text};
use crate::{phrase, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Ice,
    Rock,
}

pub static ALL: &[&Layer] = &[&ROWS, &ICE, &SLOPES];

pub static ROWS: Layer = Layer {
    content: &BaseGrid {
        place: place!(Link.rows),
        fresh: Spot::Empty,
        format_of: |symbol| match symbol {
            Spot::Empty | Spot::Wall | Spot::Slot | Spot::Tile(_) => 1,
            Spot::Void | Spot::Rock => 2,
        },
    },
    format: 1,
    description: "The board: top row first, or last if it was exported with `--flip-rows`.",
};

pub static ICE: Layer = Layer {
    content: &Overlay::plain(place!(Link.ice)),
    format: 2,
    description: "For each cell `.`, or the hits that its ice takes. Null if there is no ice.",
};

pub static SLOPES: Layer = Layer {
    content: &Overlay { oriented: gravity::oriented_slope, ..Overlay::plain(place!(Link.slopes)) },
    format: 2,
    description: "For each cell its own gravity: `^`, `v`, `<`, `>` or `.`. Null if none has any.",
};

pub static INKS: &[&Ink] = &[&SLOTS, &WALLS, &TILES, &ICE_INK, &ROCKS, &VOIDS, &SLOPE_INK];

pub static MODES: &[(Phrase, Mode)] = &[
    (phrase!("mode-slots"), Mode::Paint(&SLOTS)),
    (phrase!("mode-walls"), Mode::Paint(&WALLS)),
    (phrase!("mode-tiles"), Mode::Paint(&TILES)),
    (phrase!("mode-ice"), Mode::Paint(&ICE_INK)),
    (phrase!("mode-rocks"), Mode::Paint(&ROCKS)),
    (phrase!("mode-voids"), Mode::Paint(&VOIDS)),
    (phrase!("mode-slopes"), Mode::Paint(&SLOPE_INK)),
];

pub static SLOTS: Ink = Ink { only_on_empty: false, ..Ink::slots(&ROWS) };

pub static WALLS: Ink = Ink {
    tidy: remove_misplaced_ice,
    ..Ink::new(phrase!("paint-walls"), "W", &ROWS, Paint::Symbol(WALL))
};

pub static VOIDS: Ink = Ink {
    tidy: remove_misplaced_ice,
    ..Ink::new(phrase!("paint-voids"), "V", &ROWS, Paint::Symbol(VOID))
};

pub static ROCKS: Ink = Ink::new(phrase!("paint-rocks"), "C", &ROWS, Paint::Symbol(ROCK));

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

pub static ICE_INK: Ink = Ink {
    tidy: remove_misplaced_ice,
    ..Ink::new(
        phrase!("paint-ice"),
        "I",
        &ICE,
        Paint::Swatches(Swatches {
            count: |_| 9,
            symbol: |index| (index + 1).to_string(),
            draw: draw::ice_swatch,
        }),
    )
};

pub static SLOPE_INK: Ink = Ink::new(
    phrase!("paint-slopes"),
    "G",
    &SLOPES,
    Paint::Swatches(Swatches {
        count: |_| Direction::ALL.len(),
        symbol: |index| Slope(Direction::ALL.get(index).copied()).to_string(),
        draw: arrows::swatch,
    }),
);

fn remove_misplaced_ice(puzzle: &mut Puzzle, cell: Cell) {
    if matches!(puzzle, Puzzle::Link(link) if link.rows.get(cell).is_some_and(Spot::ends_lane)) {
        ICE.content.put(puzzle, cell, EMPTY);
    }
}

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
    Puzzle::Link(link.mask())
}
