//! A board of stones as it was painted, and what can be wrong with it.

use std::fmt;

use serde::Deserialize;

use super::rules::{five_through, group};
use crate::Cell;
use crate::data::{Grid, Symbol};

/// The colour of a stone, and its player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// `X` in a pack.
    #[default]
    Black,
    /// `O` in a pack.
    White,
}

/// Keeps serde out of the public API.
#[derive(Deserialize)]
#[serde(remote = "Side", rename = "Side")]
enum WrittenSide {
    Black,
    White,
}

impl Side {
    /// The opponent.
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Point {
    Empty,
    Slot,
    Stone(Side),
}

impl Point {
    pub fn side(&self) -> Option<Side> {
        if let Self::Stone(side) = self { Some(*side) } else { None }
    }
}

impl Symbol for Point {
    const EMPTY: Self = Self::Empty;
    const LEGEND: &'static str =
        "`.` (empty), `X` (black), `O` (white), or `*` (a stone goes here)";
    const MAX_SIDE: i32 = 25;

    fn parse(text: &str) -> Option<Self> {
        match text {
            "." => Some(Self::Empty),
            "*" => Some(Self::Slot),
            "X" => Some(Self::Stone(Side::Black)),
            "O" => Some(Self::Stone(Side::White)),
            _ => None,
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => ".",
            Self::Slot => "*",
            Self::Stone(Side::Black) => "X",
            Self::Stone(Side::White) => "O",
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Rules {
    #[default]
    Gomoku,
    Go,
    ExactFive,
    Renju,
}

impl Rules {
    /// The name that a pack gives it.
    pub fn pack_name(self) -> &'static str {
        match self {
            Self::Gomoku => "Gomoku",
            Self::Go => "Go",
            Self::ExactFive => "ExactFive",
            Self::Renju => "Renju",
        }
    }

    pub fn is_won_by_five(self) -> bool {
        self != Self::Go
    }

    pub fn has_captures(self) -> bool {
        self == Self::Go
    }

    /// Whether a player may pass even when there is a point to play on.
    pub fn has_free_passes(self) -> bool {
        self == Self::Go
    }

    /// Whether six or more in a row win nothing for `side`.
    pub fn wants_exactly_five(self, side: Side) -> bool {
        self == Self::ExactFive || self.has_fouls(side)
    }

    /// Whether some points are forbidden to `side`.
    pub fn has_fouls(self, side: Side) -> bool {
        self == Self::Renju && side == Side::Black
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stones {
    pub rows: Grid<Point>,
    #[serde(default)]
    pub rules: Rules,
    #[serde(default, with = "WrittenSide")]
    pub to_move: Side,
    pub win_in: Option<u32>,
}

/// A reason why a level cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unfinished(Vec<Cell>),
    NoFreePoint,
    AlreadyWon(Vec<Cell>),
    NoLiberties(Vec<Cell>),
    /// `win_in` is 0, or the rules are go's.
    BadWinIn,
}

impl Fault {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unfinished(_) => "unfinished",
            Self::NoFreePoint => "no-free-point",
            Self::AlreadyWon(_) => "already-won",
            Self::NoLiberties(_) => "no-liberties",
            Self::BadWinIn => "bad-win-in",
        }
    }
}

impl Stones {
    pub fn new(rows: Grid<Point>) -> Self {
        Self { rows, rules: Rules::Gomoku, to_move: Side::Black, win_in: None }
    }

    pub fn count(&self, side: Side) -> usize {
        self.rows.values().iter().filter(|point| point.side() == Some(side)).count()
    }

    /// Whether the computer's [`Opponent`](super::Opponent) can play this level.
    pub fn takes_opponent(&self) -> bool {
        self.win_in.is_none() && self.rules.is_won_by_five()
    }

    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let slots = self.rows.cells_where(|point| *point == Point::Slot);
        if !slots.is_empty() {
            faults.push(Fault::Unfinished(slots));
        }
        if self.rows.values().iter().all(|point| point.side().is_some()) {
            faults.push(Fault::NoFreePoint);
        }
        if self.win_in.is_some_and(|moves| moves == 0 || !self.rules.is_won_by_five()) {
            faults.push(Fault::BadWinIn);
        }
        faults.extend(self.stone_faults());
        faults
    }

    /// Each five that has won, or each group that should have been captured, once.
    fn stone_faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut seen = self.rows.map(|_| false);
        for (cell, point) in self.rows.iter() {
            let Some(side) = point.side() else { continue };
            if seen[cell] {
                continue;
            }
            let stones = if self.rules.has_captures() {
                let (stones, has_liberty) = group(&self.rows, cell);
                if !has_liberty {
                    faults.push(Fault::NoLiberties(stones.clone()));
                }
                stones
            } else {
                let Some(five) = five_through(&self.rows, cell, side, self.rules) else { continue };
                faults.push(Fault::AlreadyWon(five.clone()));
                five
            };
            for stone in stones {
                seen[stone] = true;
            }
        }
        faults
    }
}

/// The cells of an exported line, such as `["r8c8", "r8c9"]`, as far as they can be read.
pub fn read_line(solution: &[String]) -> Vec<Cell> {
    let cell = |text: &String| {
        let (row, col) = text.strip_prefix('r')?.split_once('c')?;
        Some(Cell::new(row.parse().ok()?, col.parse().ok()?).offset(-1, -1))
    };
    solution.iter().map_while(cell).collect()
}
