//! Tiled maps, as XML or JSON, finite or infinite, in every encoding of their tiles.

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;
use gridwright_runtime::data::{Grid, MAX_SIDE};
use gridwright_runtime::{Cell, Prop};

use super::cells::within_limit;
use super::literal::{Group, Value};
use super::xml::Element;
use super::{Choice, Doubt, Found, Harvest, at};
use crate::board::Area;
use crate::legacy::{Datum, typed};
use crate::text;
use crate::text::Text;

/// The highest bits of a tile say how it is flipped.
const TILE_BITS: u32 = 0x0fff_ffff;
/// Of a chunk, which may be much larger than the board in it.
const MOST_TILES: u64 = 256 * 256;

struct Layer {
    name: String,
    is_visible: bool,
    /// The tiles that are not empty.
    tiles: Vec<(Cell, u32)>,
}

struct Map {
    /// Rows and columns. An infinite map has none.
    size: Option<(i64, i64)>,
    layers: Vec<Layer>,
    properties: BTreeMap<String, Prop>,
}

impl Layer {
    /// Adds a chunk, or the whole layer: `tiles` in rows of `width`, from the corner `x`, `y`.
    fn add(
        &mut self,
        tiles: Result<Vec<u32>, Text>,
        [x, y, width, height]: [i64; 4],
    ) -> Result<(), Text> {
        let fault = |why| at(text!("in-layer", name = &self.name), why);
        let tiles = tiles.map_err(fault)?;
        if width < 1 || width.checked_mul(height) != Some(tiles.len() as i64) {
            return Err(fault(text!(
                "flat-misfit",
                count = tiles.len(),
                rows = height.to_string(),
                cols = width.to_string()
            )));
        }
        let near = |number: i64| number.clamp(-1 << 20, 1 << 20) as i32;
        let cell =
            |index: i64| Cell::new(near(y) + near(index / width), near(x) + near(index % width));
        self.tiles.extend(
            (0..)
                .map(cell)
                .zip(tiles.into_iter().map(|tile| tile & TILE_BITS))
                .filter(|(_, tile)| *tile != 0),
        );
        if self.tiles.len() > (MAX_SIDE * MAX_SIDE) as usize {
            return Err(fault(text!("too-many-tiles", limit = MAX_SIDE)));
        }
        Ok(())
    }
}

fn decode(text: &str, encoding: &str, compression: &str) -> Result<Vec<u32>, Text> {
    let faulty = |cause: &dyn ToString| text!("tiles-unreadable", cause = cause.to_string());
    if encoding == "csv" {
        let tiles = text.split(',').map(str::trim).filter(|tile| !tile.is_empty());
        return tiles.map(|tile| tile.parse().map_err(|error| faulty(&error))).collect();
    }
    let packed = base64::engine::general_purpose::STANDARD
        .decode(String::from_iter(text.split_whitespace()))
        .map_err(|error| faulty(&error))?;
    let unpacked: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|error| faulty(&error))?,
        ),
        other => return Err(faulty(&other)),
    };
    let mut bytes = Vec::new();
    if unpacked.take(4 * MOST_TILES + 1).read_to_end(&mut bytes).map_err(|error| faulty(&error))?
        as u64
        > 4 * MOST_TILES
    {
        return Err(text!("too-many-tiles", limit = MAX_SIDE));
    }
    Ok(bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect())
}

const FRAME: [&str; 4] = ["x", "y", "width", "height"];

pub(super) fn read_xml(map: &Element, harvest: &mut Harvest) -> Result<(), Doubt> {
    fn layers(group: &Element, is_visible: bool, found: &mut Vec<Layer>) -> Result<(), Text> {
        for child in &group.children {
            let is_visible = is_visible && child.get("visible") != "0";
            layers(child, is_visible, found)?;
            for data in child.all("data").filter(|_| child.name == "layer") {
                let mut layer =
                    Layer { name: child.get("name").into(), is_visible, tiles: Vec::new() };
                let chunks: Vec<_> = data.all("chunk").map(|chunk| (chunk, chunk)).collect();
                for (holder, frame) in if chunks.is_empty() { vec![(data, child)] } else { chunks }
                {
                    let tiles = match data.get("encoding") {
                        "" => Ok(holder
                            .all("tile")
                            .map(|tile| tile.get("gid").parse().unwrap_or(0))
                            .collect()),
                        _ if holder.text.trim().is_empty() => continue,
                        encoding => decode(&holder.text, encoding, data.get("compression")),
                    };
                    layer.add(tiles, FRAME.map(|name| frame.get(name).parse().unwrap_or(0)))?;
                }
                found.push(layer);
            }
        }
        Ok(())
    }
    let property = |property: &Element| {
        let value = match (property.get("type"), property.get("value")) {
            ("bool", value) => Prop::Bool(value == "true"),
            ("int" | "float", value) => typed(value),
            (_, value) => {
                Prop::Text(if value.is_empty() { property.text.clone() } else { value.into() })
            }
        };
        (property.get("name").to_owned(), value)
    };
    let size = map
        .get("height")
        .parse()
        .ok()
        .zip(map.get("width").parse().ok())
        .filter(|_| map.get("infinite") != "1");
    let mut read = Map {
        size,
        layers: Vec::new(),
        properties: map.all("properties").flat_map(|all| &all.children).map(property).collect(),
    };
    layers(map, true, &mut read.layers)?;
    read.harvest(harvest)
}

/// Also as Tiled exports it for Lua.
pub fn is_map(map: &Group) -> bool {
    map.field(&["layers"]).is_some() && map.field(&["tilewidth"]).is_some()
}

pub(super) fn read_json(map: &Group, harvest: &mut Harvest) -> Result<(), Doubt> {
    fn layers(group: &Group, is_visible: bool, found: &mut Vec<Layer>) -> Result<(), Text> {
        for child in group.items_of("layers").filter_map(Value::group) {
            let is_visible = is_visible && child.field(&["visible"]) != Some(&Value::Bool(false));
            layers(child, is_visible, found)?;
            let mut layer =
                Layer { name: child.text_of("name").into(), is_visible, tiles: Vec::new() };
            for chunk in child.items_of("chunks").filter_map(Value::group).chain([child]) {
                let tiles = match chunk.field(&["data"]) {
                    Some(Value::Text(packed)) => {
                        decode(packed, "base64", child.text_of("compression"))
                    }
                    Some(Value::Group(tiles)) => Ok(tiles
                        .items
                        .iter()
                        .map(|tile| tile.value.int().unwrap_or(0) as u32)
                        .collect()),
                    _ => continue,
                };
                layer.add(
                    tiles,
                    FRAME.map(|name| chunk.field(&[name]).and_then(Value::int).unwrap_or(0)),
                )?;
            }
            found.extend(
                (child.text_of("type") == "tilelayer" || !layer.tiles.is_empty()).then_some(layer),
            );
        }
        Ok(())
    }
    let number = |name| map.field(&[name]).and_then(Value::int);
    let property = |property: &Value| {
        Some((
            property.group()?.text_of("name").into(),
            property.group()?.field(&["value"])?.prop(1)?,
        ))
    };
    let size = number("height").zip(number("width")).filter(|_| number("infinite") != Some(1));
    let mut read = Map {
        size,
        layers: Vec::new(),
        properties: map.items_of("properties").filter_map(property).collect(),
    };
    layers(map, true, &mut read.layers)?;
    read.harvest(harvest)
}

impl Map {
    fn harvest(self, harvest: &mut Harvest) -> Result<(), Doubt> {
        let (wanted, is_alone) = (harvest.options.dialect.board.as_deref(), self.layers.len() == 1);
        let is_board = |layer: &&Layer| {
            wanted.map_or(is_alone || layer.is_visible && !layer.tiles.is_empty(), |wanted| {
                layer.name.eq_ignore_ascii_case(wanted)
            })
        };
        let (boards, others): (Vec<&Layer>, Vec<&Layer>) = self.layers.iter().partition(is_board);
        let place = |layer: &Layer| text!("in-layer", name = &layer.name);
        others.iter().for_each(|layer| {
            harvest.pass_over(
                place(layer),
                text!(if layer.is_visible { "not-a-board" } else { "is-hidden" }),
            )
        });
        let layer = match boards[..] {
            [] => return Ok(()),
            [only] => only,
            _ => {
                let choice = |layer: &&Layer| {
                    Choice::new(text!("means-board", name = &layer.name), "board", &layer.name)
                };
                return Err(Doubt {
                    reason: text!("several-boards"),
                    choices: boards.iter().map(choice).collect(),
                });
            }
        };
        let used = Area::around(layer.tiles.iter().map(|(cell, _)| *cell))
            .unwrap_or(Area::whole(Default::default()));
        let (corner, (rows, cols)) = self
            .size
            .map_or((used.corner, (used.size.rows.into(), used.size.cols.into())), |size| {
                (Cell::default(), size)
            });
        let mut cells = Grid::filled(within_limit(rows as usize, cols as usize)?, Datum::Number(0));
        for &(cell, tile) in &layer.tiles {
            cells
                .get_mut(cell.offset(-corner.row, -corner.col))
                .into_iter()
                .for_each(|place| *place = Datum::Number(tile.into()));
        }
        harvest.add(Found { fields: self.properties.clone(), ..Found::cells(place(layer), cells) })
    }
}
