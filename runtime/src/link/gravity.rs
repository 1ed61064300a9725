//! The three ways to state gravity, and the lanes that all of them come down to.

use std::fmt;

use serde::Deserialize;

use super::level::{Link, Spot};
use crate::data::{Grid, Symbol};
use crate::{Cell, Size};

/// Where tiles slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// All four, for the editor.
    #[doc(hidden)]
    pub const ALL: [Self; 4] = [Self::Down, Self::Up, Self::Left, Self::Right];

    /// The change of row and of column in one step, for the editor.
    #[doc(hidden)]
    pub fn step(self) -> (i32, i32) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }
}

/// The four cells beside `cell`, on the board or not.
pub fn neighbours(cell: Cell) -> [Cell; 4] {
    Direction::ALL.map(Direction::step).map(|(rows, cols)| cell.offset(rows, cols))
}

/// One cell's own direction, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slope(pub Option<Direction>);

impl Symbol for Slope {
    const EMPTY: Self = Self(None);
    const LEGEND: &'static str = "`^`, `v`, `<`, `>`, or `.` (no slope)";

    fn parse(text: &str) -> Option<Self> {
        Some(Self(match text {
            "." => None,
            "^" => Some(Direction::Up),
            "v" => Some(Direction::Down),
            "<" => Some(Direction::Left),
            ">" => Some(Direction::Right),
            _ => return None,
        }))
    }
}

impl fmt::Display for Slope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            None => ".",
            Some(Direction::Up) => "^",
            Some(Direction::Down) => "v",
            Some(Direction::Left) => "<",
            Some(Direction::Right) => ">",
        })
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

    /// Its direction on one cell of a board. A split comes after half the side, rounded down.
    pub fn at(self, cell: Cell, size: Size) -> Option<Direction> {
        let is_top = cell.row < size.rows / 2;
        let is_left = cell.col < size.cols / 2;
        Some(match self {
            Self::Off => return None,
            Self::Down => Direction::Down,
            Self::Up => Direction::Up,
            Self::Left => Direction::Left,
            Self::Right => Direction::Right,
            Self::ApartHorizontal if is_left => Direction::Left,
            Self::ApartHorizontal => Direction::Right,
            Self::ApartVertical if is_top => Direction::Up,
            Self::ApartVertical => Direction::Down,
            Self::TogetherHorizontal if is_left => Direction::Right,
            Self::TogetherHorizontal => Direction::Left,
            Self::TogetherVertical if is_top => Direction::Down,
            Self::TogetherVertical => Direction::Up,
        })
    }
}

/// What slides after a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Settle {
    /// Every lane is packed towards its floor.
    #[default]
    Board,
    /// Only the lanes in which the move removed a tile or freed a cell of its ice are packed.
    Line,
    /// What lies behind a removed tile moves up by one cell, gaps included.
    Step,
}

impl Settle {
    pub const ALL: [Self; 3] = [Self::Board, Self::Line, Self::Step];

    /// The name that a pack gives it.
    pub fn pack_name(self) -> &'static str {
        match self {
            Self::Board => "Board",
            Self::Line => "Line",
            Self::Step => "Step",
        }
    }
}

/// Gravity as it acts after one move.
#[derive(Clone, Debug)]
pub struct Lanes {
    pub slopes: Grid<Slope>,
    /// The longest runs of cells along one direction, each from its floor outwards. Walls and voids
    /// end a run. Ice cuts it further for as long as it lasts.
    pub runs: Vec<Vec<Cell>>,
}

impl Lanes {
    fn new(board: &Grid<Spot>, slopes: Grid<Slope>) -> Self {
        let Size { rows, cols } = board.size();
        let columns = (0..cols).map(|col| Vec::from_iter((0..rows).map(|row| Cell::new(row, col))));
        let lines = (0..rows).map(|row| Vec::from_iter((0..cols).map(|col| Cell::new(row, col))));
        let mut runs = Vec::new();
        let mut add = |mut line: Vec<Cell>, backwards, forwards| {
            for part in line.chunk_by_mut(|&a, &b| slopes[a] == slopes[b]) {
                match slopes[part[0]].0 {
                    Some(direction) if direction == forwards => part.reverse(),
                    Some(direction) if direction == backwards => {}
                    _ => continue,
                }
                let open = part.split(|&cell| board[cell].ends_lane());
                runs.extend(open.filter(|run| run.len() > 1).map(<[_]>::to_vec));
            }
        };
        for column in columns {
            add(column, Direction::Up, Direction::Down);
        }
        for line in lines {
            add(line, Direction::Left, Direction::Right);
        }
        Self { slopes, runs }
    }
}

/// A level's gravity as lanes, whether it states `gravity`, `gravities` or `slopes`.
#[derive(Clone, Debug)]
pub struct Pull {
    /// One for each different gravity.
    pub lanes: Vec<Lanes>,
    /// The index into `lanes` for each move in turn, repeating. Never empty.
    pub turns: Vec<usize>,
    pub settle: Settle,
}

impl Pull {
    pub fn of(link: &Link) -> Self {
        let size = link.rows.size();
        let stated = if link.gravities.is_empty() { &[link.gravity] } else { &link.gravities[..] };
        let mut distinct = Vec::new();
        let mut turns = Vec::new();
        for gravity in stated {
            let known = distinct.iter().position(|known| known == gravity);
            turns.push(known.unwrap_or(distinct.len()));
            if known.is_none() {
                distinct.push(*gravity);
            }
        }
        let lanes = |gravity: Gravity| {
            let slope = |cell| match &link.slopes {
                Some(slopes) => slopes.get(cell).copied().unwrap_or(Slope(None)),
                None => Slope(gravity.at(cell, size)),
            };
            Lanes::new(&link.rows, Grid::from_fn(size, slope))
        };
        Self { lanes: distinct.into_iter().map(lanes).collect(), turns, settle: link.settle }
    }

    /// The index of the lanes that act on the next move, after so many `moves`.
    pub fn turn(&self, moves: usize) -> usize {
        self.turns[moves % self.turns.len()]
    }

    /// Whether every lane must be packed on the next move, after so many `moves`, and not only the
    /// lanes that it touches. Any lane may have gaps at the first move, or when gravity changes.
    pub fn packs_every_lane(&self, moves: usize) -> bool {
        self.settle == Settle::Board && (moves == 0 || self.turn(moves) != self.turn(moves - 1))
    }

    /// Whether anything can ever slide.
    pub fn acts(&self) -> bool {
        self.lanes.iter().any(|lanes| !lanes.runs.is_empty())
    }
}
