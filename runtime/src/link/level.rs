//! A link level as it was painted, and what can be wrong with it.

use std::fmt;

use serde::Deserialize;

use super::quota::pin_counts;
use crate::data::{Grid, Symbol};

const SYMBOLS: &[u8; KINDS] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
pub const KINDS: usize = 62;
pub const DEFAULT_KINDS: u32 = 8;

/// A kind of tile. It prints as its symbol in the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    /// The kind's number from 0, with which a game picks its picture.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(SYMBOLS[self.index()]).fmt(f)
    }
}

/// Every kind, in order.
pub fn tiles() -> impl Iterator<Item = Tile> + Clone {
    (0..KINDS as u8).map(Tile)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Empty,
    Wall,
    Slot,
    Tile(Tile),
}

impl Spot {
    pub fn tile(&self) -> Option<Tile> {
        if let Self::Tile(tile) = self { Some(*tile) } else { None }
    }

    /// Whether a tile stands here once the board is dealt.
    pub fn holds_tile(&self) -> bool {
        matches!(self, Self::Slot | Self::Tile(_))
    }
}

impl Symbol for Spot {
    const EMPTY: Self = Self::Empty;
    const LEGEND: &'static str = "`.` (empty), `#` (wall), `*` (slot), or A-Z a-z 0-9 (a tile)";

    fn parse(text: &str) -> Option<Self> {
        match text.as_bytes() {
            b"." => Some(Self::Empty),
            b"#" => Some(Self::Wall),
            b"*" => Some(Self::Slot),
            [byte] => tiles().find(|tile| SYMBOLS[tile.index()] == *byte).map(Self::Tile),
            _ => None,
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("."),
            Self::Wall => f.write_str("#"),
            Self::Slot => f.write_str("*"),
            Self::Tile(tile) => tile.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Gravity {
    #[default]
    Off,
    Down,
    Up,
    Left,
    Right,
    ApartHorizontal,
    ApartVertical,
    TogetherHorizontal,
    TogetherVertical,
}

impl Gravity {
    pub const ALL: [Self; 9] = [
        Self::Off,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::ApartHorizontal,
        Self::ApartVertical,
        Self::TogetherHorizontal,
        Self::TogetherVertical,
    ];

    /// The name that a pack gives it.
    pub fn pack_name(self) -> &'static str {
        match self {
            Self::Off => "Off",
            Self::Down => "Down",
            Self::Up => "Up",
            Self::Left => "Left",
            Self::Right => "Right",
            Self::ApartHorizontal => "ApartHorizontal",
            Self::ApartVertical => "ApartVertical",
            Self::TogetherHorizontal => "TogetherHorizontal",
            Self::TogetherVertical => "TogetherVertical",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub rows: Grid<Spot>,
    #[serde(default = "default_kinds")]
    pub kinds: u32,
    #[serde(default = "default_border")]
    pub border: bool,
    #[serde(default)]
    pub gravity: Gravity,
    pub shuffles: Option<u32>,
}

fn default_kinds() -> u32 {
    DEFAULT_KINDS
}

fn default_border() -> bool {
    true
}

/// A reason, seen without any search, why a level cannot be dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NoTiles,
    KindsOutOfRange,
    OddTileCount,
    /// These kinds are pinned an odd number of times, and there are too few slots to pair them.
    NoPartner(Vec<Tile>),
}

impl Fault {
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoTiles => "no-tiles",
            Self::KindsOutOfRange => "kinds-out-of-range",
            Self::OddTileCount => "odd-tile-count",
            Self::NoPartner(_) => "no-partner",
        }
    }
}

impl Link {
    pub fn new(rows: Grid<Spot>) -> Self {
        Self { rows, kinds: DEFAULT_KINDS, border: true, gravity: Gravity::Off, shuffles: None }
    }

    pub fn tile_count(&self) -> usize {
        self.rows.values().iter().filter(|spot| spot.holds_tile()).count()
    }

    pub fn slot_count(&self) -> usize {
        self.rows.values().iter().filter(|spot| **spot == Spot::Slot).count()
    }

    pub fn faults(&self) -> Vec<Fault> {
        let tile_count = self.tile_count();
        let slot_count = self.slot_count();
        let pins = pin_counts(&self.rows);
        let unpaired: Vec<_> = tiles().filter(|tile| pins[tile.index()] % 2 == 1).collect();
        let mut faults = Vec::new();
        if tile_count == 0 {
            faults.push(Fault::NoTiles);
        }
        if slot_count > 0 && !(1..=KINDS as u32).contains(&self.kinds) {
            faults.push(Fault::KindsOutOfRange);
        }
        if tile_count % 2 == 1 {
            faults.push(Fault::OddTileCount);
        }
        if unpaired.len() > slot_count {
            faults.push(Fault::NoPartner(unpaired));
        }
        faults
    }
}
