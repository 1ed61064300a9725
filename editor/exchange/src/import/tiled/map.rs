//! A Tiled map, whichever format it was in, and the choice of the layer that is its board.

use std::collections::BTreeMap;

use gridwright_puzzles::geometry::Area;
use gridwright_runtime::data::{Grid, MAX_SIDE};
use gridwright_runtime::{Cell, Prop};

use crate::import::ambiguity::Ambiguity;
use crate::import::collector::{Collector, FoundBoard};
use crate::import::grid;
use crate::import::reason::{Place, Reason};
use crate::legacy::Datum;

/// The bits of a global tile id without the flags for flipping and rotation.
const TILE_ID_MASK: u32 = 0x0fff_ffff;
/// The names under which a chunk or a layer gives its bounds.
pub const BOUNDS: [&str; 4] = ["x", "y", "width", "height"];

pub struct Map {
    /// Rows and columns. An infinite map has none.
    pub size: Option<(i64, i64)>,
    pub layers: Vec<Layer>,
    pub properties: BTreeMap<String, Prop>,
}

pub struct Layer {
    name: String,
    is_visible: bool,
    /// The tiles that are not empty.
    tiles: Vec<(Cell, u32)>,
}

impl Layer {
    pub fn new(name: &str, is_visible: bool) -> Self {
        Self { name: name.into(), is_visible, tiles: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    pub fn place(&self) -> Place {
        Place::Layer(self.name.clone())
    }

    /// Adds a chunk, or the whole layer: `ids` in row-major order, and the values of its `BOUNDS`.
    pub fn add(&mut self, ids: Vec<u32>, [x, y, width, height]: [i64; 4]) -> Result<(), Reason> {
        if width < 1 || width.checked_mul(height) != Some(ids.len() as i64) {
            return Err(Reason::WrongCount { count: ids.len(), rows: height, cols: width });
        }
        let clamped = |number: i64| number.clamp(-1 << 20, 1 << 20) as i32;
        for (id, index) in ids.into_iter().map(|id| id & TILE_ID_MASK).zip(0..) {
            if id != 0 {
                let row = clamped(y) + clamped(index / width);
                let col = clamped(x) + clamped(index % width);
                self.tiles.push((Cell::new(row, col), id));
            }
        }
        if self.tiles.len() > (MAX_SIDE * MAX_SIDE) as usize {
            return Err(Reason::TooManyTiles);
        }
        Ok(())
    }
}

impl Map {
    /// The board is the layer that `--board` names, or else the only one that shows any tiles.
    pub fn add_to(&self, collector: &mut Collector) -> Result<(), Reason> {
        let is_board = |layer: &&Layer| match &collector.options.dialect.board {
            Some(wanted) => layer.name.eq_ignore_ascii_case(wanted),
            None => self.layers.len() == 1 || layer.is_visible && !layer.is_empty(),
        };
        let (boards, others): (Vec<&Layer>, Vec<&Layer>) = self.layers.iter().partition(is_board);
        for layer in others {
            let reason = if layer.is_visible { Reason::NotABoard } else { Reason::Hidden };
            collector.pass_over(layer.place(), reason);
        }
        match boards[..] {
            [] => Ok(()),
            [layer] => {
                let board = FoundBoard::cells(layer.place(), self.cells(layer)?);
                collector.add(FoundBoard { fields: self.properties.clone(), ..board })
            }
            _ => {
                let names = boards.iter().map(|layer| layer.name.clone()).collect();
                Err(Ambiguity::Board(names).into())
            }
        }
    }

    /// An infinite map is cropped to the layer's tiles.
    fn cells(&self, layer: &Layer) -> Result<Grid<Datum>, Reason> {
        let area = match self.size {
            Some((rows, cols)) => Area::whole(grid::checked_size(rows as usize, cols as usize)?),
            None => {
                let used = layer.tiles.iter().map(|(cell, _)| *cell);
                Area::around(used).ok_or(Reason::NotABoard)?
            }
        };
        grid::require_within(area.size, MAX_SIDE)?;
        let mut cells = Grid::filled(area.size, Datum::Number(0));
        for &(cell, id) in &layer.tiles {
            if let Some(value) = cells.get_mut(area.local(cell)) {
                *value = Datum::Number(id.into());
            }
        }
        Ok(cells)
    }
}
