//! A link level as it was painted, and what can be wrong with it.

use std::fmt;

use serde::{Deserialize, Deserializer};

use super::gravity::{Gravity, Settle, Slope};
use super::quota::pin_counts;
use crate::Cell;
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
    /// Paths cross it, but nothing slides into it.
    Void,
    /// It blocks paths and slides as a tile does, but is never matched.
    Rock,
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

    /// Whether it is a tile or a rock.
    pub fn can_slide(&self) -> bool {
        self.holds_tile() || *self == Self::Rock
    }

    /// Whether it is a wall or a void, which can hold neither a tile nor ice.
    pub fn ends_lane(&self) -> bool {
        matches!(self, Self::Wall | Self::Void)
    }
}

impl Symbol for Spot {
    const EMPTY: Self = Self::Empty;
    const LEGEND: &'static str =
        "`.` (empty), `#` (wall), `_` (void), `%` (rock), `*` (slot), or A-Z a-z 0-9 (a tile)";

    fn parse(text: &str) -> Option<Self> {
        match text.as_bytes() {
            b"." => Some(Self::Empty),
            b"#" => Some(Self::Wall),
            b"_" => Some(Self::Void),
            b"%" => Some(Self::Rock),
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
            Self::Void => f.write_str("_"),
            Self::Rock => f.write_str("%"),
            Self::Slot => f.write_str("*"),
            Self::Tile(tile) => tile.fmt(f),
        }
    }
}

/// The hits that the ice on a cell still takes. 0 is no ice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ice(pub u8);

impl Symbol for Ice {
    const EMPTY: Self = Self(0);
    const LEGEND: &'static str = "`.` (no ice), or 1-9 (its hits)";

    fn parse(text: &str) -> Option<Self> {
        match text.as_bytes() {
            b"." => Some(Self(0)),
            [digit @ b'1'..=b'9'] => Some(Self(digit - b'0')),
            _ => None,
        }
    }
}

impl fmt::Display for Ice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0 { f.write_str(".") } else { self.0.fmt(f) }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub rows: Grid<Spot>,
    #[serde(default, deserialize_with = "unless_empty")]
    pub ice: Option<Grid<Ice>>,
    #[serde(default, deserialize_with = "unless_empty")]
    pub slopes: Option<Grid<Slope>>,
    #[serde(default = "default_kinds")]
    pub kinds: u32,
    /// The tiles of each kind, pins included. If there are any, `kinds` is ignored.
    #[serde(default)]
    pub counts: Vec<u32>,
    #[serde(default = "default_border")]
    pub border: bool,
    #[serde(default)]
    pub gravity: Gravity,
    /// Gravities that take turns, one for each move.
    #[serde(default)]
    pub gravities: Vec<Gravity>,
    #[serde(default)]
    pub settle: Settle,
    pub shuffles: Option<u32>,
}

/// Reads a layer. An empty list of rows is the same as none.
fn unless_empty<'de, D: Deserializer<'de>, T: Symbol>(
    from: D,
) -> Result<Option<Grid<T>>, D::Error> {
    Ok(Option::<Grid<T>>::deserialize(from)?.filter(|layer| layer.size().rows > 0))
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
    /// The layer of this name has another size than the board.
    LayerSize(&'static str),
    /// These walls and voids have ice.
    MisplacedIce(Vec<Cell>),
    TwoGravities,
    Counts(CountsFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountsFault {
    TooMany,
    Odd(Tile),
    /// The counts add up to this, which is not the number of tiles on the board.
    Total(u64),
    BelowPins(Tile),
}

impl Fault {
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoTiles => "no-tiles",
            Self::KindsOutOfRange => "kinds-out-of-range",
            Self::OddTileCount => "odd-tile-count",
            Self::NoPartner(_) => "no-partner",
            Self::LayerSize(_) => "layer-size",
            Self::MisplacedIce(_) => "misplaced-ice",
            Self::TwoGravities => "two-gravities",
            Self::Counts(_) => "bad-counts",
        }
    }
}

impl Link {
    pub fn new(rows: Grid<Spot>) -> Self {
        Self {
            rows,
            ice: None,
            slopes: None,
            kinds: DEFAULT_KINDS,
            counts: Vec::new(),
            border: true,
            gravity: Gravity::Off,
            gravities: Vec::new(),
            settle: Settle::Board,
            shuffles: None,
        }
    }

    pub fn tile_count(&self) -> usize {
        self.rows.values().iter().filter(|spot| spot.holds_tile()).count()
    }

    pub fn slot_count(&self) -> usize {
        self.rows.values().iter().filter(|spot| **spot == Spot::Slot).count()
    }

    /// The same level with a slot in place of each tile.
    pub fn mask(&self) -> Self {
        let rows = self.rows.map(|&spot| if spot.holds_tile() { Spot::Slot } else { spot });
        Self { rows, ..self.clone() }
    }

    /// The kinds that are pinned an odd number of times.
    pub fn unpaired_kinds(&self) -> Vec<Tile> {
        let pins = pin_counts(&self.rows);
        tiles().filter(|tile| pins[tile.index()] % 2 == 1).collect()
    }

    /// The hits of the ice on `cell` when play starts.
    pub fn ice_at(&self, cell: Cell) -> u8 {
        self.ice.as_ref().and_then(|ice| ice.get(cell)).map_or(0, |ice| ice.0)
    }

    /// How many of `gravity`, `gravities` and `slopes` the level states.
    pub fn ways_of_gravity(&self) -> usize {
        let ways =
            [self.gravity != Gravity::Off, !self.gravities.is_empty(), self.slopes.is_some()];
        ways.into_iter().filter(|&is_stated| is_stated).count()
    }

    pub fn faults(&self) -> Vec<Fault> {
        let tile_count = self.tile_count();
        let slot_count = self.slot_count();
        let unpaired = self.unpaired_kinds();
        let mut faults = Vec::new();
        if tile_count == 0 {
            faults.push(Fault::NoTiles);
        }
        if slot_count > 0 && self.counts.is_empty() && !(1..=KINDS as u32).contains(&self.kinds) {
            faults.push(Fault::KindsOutOfRange);
        }
        if tile_count % 2 == 1 {
            faults.push(Fault::OddTileCount);
        }
        if unpaired.len() > slot_count {
            faults.push(Fault::NoPartner(unpaired));
        }
        faults.extend(self.layer_faults());
        if self.ways_of_gravity() > 1 {
            faults.push(Fault::TwoGravities);
        }
        faults.extend(self.counts_fault().map(Fault::Counts));
        faults
    }

    fn layer_faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let ice = self.ice.as_ref().map(Grid::size);
        let slopes = self.slopes.as_ref().map(Grid::size);
        for (name, size) in [("ice", ice), ("slopes", slopes)] {
            if size.is_some_and(|size| size != self.rows.size()) {
                faults.push(Fault::LayerSize(name));
            }
        }
        if ice == Some(self.rows.size()) {
            let mut misplaced = self.rows.cells_where(Spot::ends_lane);
            misplaced.retain(|&cell| self.ice_at(cell) > 0);
            if !misplaced.is_empty() {
                faults.push(Fault::MisplacedIce(misplaced));
            }
        }
        faults
    }

    fn counts_fault(&self) -> Option<CountsFault> {
        let count = |tile: &Tile| self.counts.get(tile.index()).copied().unwrap_or(0);
        let total: u64 = self.counts.iter().map(|&count| u64::from(count)).sum();
        if self.counts.is_empty() {
            None
        } else if self.counts.len() > KINDS {
            Some(CountsFault::TooMany)
        } else if let Some(tile) = tiles().find(|tile| count(tile) % 2 == 1) {
            Some(CountsFault::Odd(tile))
        } else if total != self.tile_count() as u64 {
            Some(CountsFault::Total(total))
        } else {
            let pins = pin_counts(&self.rows);
            tiles().find(|tile| count(tile) < pins[tile.index()].into()).map(CountsFault::BelowPins)
        }
    }
}
