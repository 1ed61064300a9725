//! The tile layers of a map.

use gridwright_puzzles::geometry::Area;
use gridwright_runtime::Cell;
use gridwright_runtime::data::{Grid, MAX_SIDE};

use super::encoding;
use crate::import::markup::xml::TEXT;
use crate::import::reason::{Place, Reason};
use crate::import::tree::{Group, Value};
use crate::legacy::Datum;

/// The bits of a global tile id without the flags for flipping and rotation.
const TILE_ID_MASK: u32 = 0x0fff_ffff;

pub struct Layer<'a> {
    pub name: String,
    pub is_visible: bool,
    pub record: &'a Group,
    /// The tiles that are not empty.
    pub tiles: Vec<(Cell, u32)>,
    /// Whether any of them is flipped or rotated.
    pub has_turned_tiles: bool,
}

/// Adds the tile layers at any depth, and tells of those with objects. A hidden group hides all
/// that is in it.
pub fn find<'a>(
    group: &'a Group,
    is_visible: bool,
    layers: &mut Vec<Layer<'a>>,
    with_objects: &mut Vec<Place>,
) -> Result<(), Reason> {
    let children = ["layers", "layer", "group", "objectgroup"].map(|name| group.items_of(name));
    for record in children.into_iter().flatten().filter_map(Value::group) {
        let is_visible = is_visible && record.int_of("visible") != Some(0);
        find(record, is_visible, layers, with_objects)?;
        let mut layer = Layer {
            name: record.scalar_of("name"),
            is_visible,
            record,
            tiles: Vec::new(),
            has_turned_tiles: false,
        };
        if record.field(&["data", "chunks"]).is_some() {
            layer.add_tiles().map_err(|reason| reason.at(layer.place()))?;
            layers.push(layer);
        } else if record.field(&["objects", "object"]).is_some() {
            with_objects.push(layer.place());
        }
    }
    Ok(())
}

impl Layer<'_> {
    pub fn place(&self) -> Place {
        Place::Layer(self.name.clone())
    }

    /// In XML, `data` is a record with the encoding and the tiles. An infinite map has chunks.
    fn add_tiles(&mut self) -> Result<(), Reason> {
        let data = self.record.field(&["data"]).and_then(Value::group);
        let data = data.filter(|data| data.list().is_none()).unwrap_or(self.record);
        let chunks = data.items_of("chunks").chain(data.items_of("chunk")).filter_map(Value::group);
        for (tiles, bounds) in chunks.map(|chunk| (chunk, chunk)).chain([(data, self.record)]) {
            let id = |tile: &Value| tile.group().map_or(tile.int(), |tile| tile.int_of("gid"));
            let ids = match tiles.field(&["data", TEXT, "tile"]) {
                None => continue,
                Some(Value::Group(_)) => {
                    let ids = tiles.items_of("data").chain(tiles.items_of("tile"));
                    ids.map(|tile| id(tile).unwrap_or(0) as u32).collect()
                }
                Some(text) => {
                    let text = text.scalar().unwrap_or_default();
                    match data.text_of("encoding") {
                        "csv" => encoding::from_csv(&text)?,
                        _ => encoding::from_base64(&text, data.text_of("compression"))?,
                    }
                }
            };
            self.add(
                ids,
                ["x", "y", "width", "height"].map(|name| bounds.int_of(name).unwrap_or(0)),
            )?;
        }
        Ok(())
    }

    /// Adds a chunk, or the whole layer, in row-major order.
    fn add(&mut self, ids: Vec<u32>, [x, y, width, height]: [i64; 4]) -> Result<(), Reason> {
        if width < 1 || width.checked_mul(height) != Some(ids.len() as i64) {
            return Err(Reason::WrongCount { count: ids.len(), rows: height, cols: width });
        }
        let clamped = |number: i64| number.clamp(-1 << 20, 1 << 20) as i32;
        self.has_turned_tiles |= ids.iter().any(|&id| id > TILE_ID_MASK);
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

    /// The global ids within `area`.
    pub fn cells(&self, area: Area) -> Grid<Datum> {
        let mut cells = Grid::filled(area.size, Datum::Number(0));
        for &(cell, id) in &self.tiles {
            if let Some(value) = cells.get_mut(area.local(cell)) {
                *value = Datum::Number(id.into());
            }
        }
        cells
    }
}
