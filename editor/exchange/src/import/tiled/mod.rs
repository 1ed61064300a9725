//! Tiled maps, as XML, JSON or Lua, finite or infinite, in every encoding of their tiles.

mod encoding;
mod layer;

use std::collections::BTreeMap;

use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::link::layers::SLOPES;
use gridwright_puzzles::text;
use gridwright_runtime::Prop;
use gridwright_runtime::data::MAX_SIDE;

use super::ambiguity::Ambiguity;
use super::collector::{Collector, Content, FoundBoard, RawBoard, TileSet};
use super::grid;
use super::markup::xml::TEXT;
use super::reason::Reason;
use super::tree::{Group, MAX_PROP_DEPTH, Value};
use crate::legacy::{DataPath, Datum, Role};
use layer::Layer;

pub fn is_map(name: Option<&str>, map: &Group) -> bool {
    map.field(&["layers"]).is_some() && map.field(&["tilewidth"]).is_some()
        || name == Some("map")
            && map.field(&["layer", "group", "tileset"]).is_some()
            && map.int_of("width").is_some()
}

/// The board is the layer that the recipe names, or else the only one that shows any tiles.
pub fn read(map: &Group, collector: &mut Collector) -> Result<(), Reason> {
    if let orientation @ ("hexagonal" | "staggered") = map.text_of("orientation") {
        return Err(Reason::NotSquareCells { orientation: orientation.into() });
    }
    let mut layers = Vec::new();
    let mut with_objects = Vec::new();
    layer::find(map, true, &mut layers, &mut with_objects)?;
    for place in with_objects {
        collector.pass_over(place, Reason::NotABoard);
    }
    let detects_boards = collector.recipe.dialect.boards.is_empty();
    let mut boards = Vec::new();
    let mut overlays = Vec::new();
    for layer in &layers {
        let shows_tiles = layer.is_visible && !layer.tiles.is_empty();
        match collector.role_of_named(&layer.name) {
            Some(Role::Board) => boards.push(layer),
            None if detects_boards && (layers.len() == 1 || shows_tiles) => boards.push(layer),
            Some(Role::Layer(index)) => overlays.push((index, layer)),
            Some(Role::Skipped) => {}
            _ if shows_tiles => {
                collector.pass_over(layer.place(), Reason::MayBeLayer { path: layer.name.clone() })
            }
            _ if layer.is_visible => collector.pass_over(layer.place(), Reason::NotABoard),
            _ => collector.pass_over(layer.place(), Reason::Hidden),
        }
    }
    if detects_boards && boards.len() > 1 {
        return Err(Ambiguity::board(boards.iter().map(|layer| layer.name.clone())).into());
    } else if let ([only], true) = (&boards[..], detects_boards && layers.len() > 1) {
        collector.recipe.dialect.boards.push(DataPath::parse(&only.name));
    }
    for board in boards {
        let area = area(map, [board].into_iter().chain(overlays.iter().map(|(_, layer)| *layer)))?;
        let mut found = FoundBoard::new(
            board.place(),
            Content::Cells(RawBoard {
                tile_sets: tile_sets(map, board),
                ..board.cells(area).into()
            }),
        );
        found.fields = properties(map, 1).into_iter().chain(properties(board.record, 1)).collect();
        for &(index, layer) in &overlays {
            let target = &collector.recipe.dialect.layers[index].target;
            if layer.has_turned_tiles && target.name() == SLOPES.name() {
                return Err(Reason::TurnedSlopes.at(layer.place()));
            }
            let mut cells = layer.cells(area);
            if let [set] = &tile_sets(map, layer)[..] {
                collector.remark(text!("read-layer-tiles", name = &layer.name));
                cells = cells.map(|id| match id {
                    Datum::Number(id @ 1..) => Datum::Number(id - set.first_id + 1),
                    empty => empty.clone(),
                });
            }
            found.layers.push((index, cells));
            found.fields.extend(properties(layer.record, 1));
        }
        collector.add(found)?;
    }
    Ok(())
}

/// An infinite map is cropped to the tiles of these layers.
fn area<'a>(map: &Group, layers: impl Iterator<Item = &'a Layer<'a>>) -> Result<Area, Reason> {
    let size = map.int_of("height").zip(map.int_of("width"));
    let area = match size.filter(|_| map.int_of("infinite") != Some(1)) {
        Some((rows, cols)) => Area::whole(grid::checked_size(rows as usize, cols as usize)?),
        None => Area::around(layers.flat_map(|layer| &layer.tiles).map(|(cell, _)| *cell))
            .ok_or(Reason::NotABoard)?,
    };
    grid::require_within(area.size, MAX_SIDE).map(|()| area)
}

/// The tile sets that the layer uses, in the order of their first ids.
fn tile_sets(map: &Group, layer: &Layer) -> Vec<TileSet> {
    let sets = map.items_of("tilesets").chain(map.items_of("tileset")).filter_map(Value::group);
    let sets = BTreeMap::from_iter(sets.filter_map(|set| Some((set.int_of("firstgid")?, set))));
    let used = layer.tiles.iter().filter_map(|(_, id)| sets.range(..=i64::from(*id)).next_back());
    let named = |(&first_id, set): (&i64, &&Group)| {
        let source = set.text_of("source").rsplit(['/', '\\']).next().unwrap_or_default();
        TileSet { name: set.scalar_of("name") + source, first_id }
    };
    BTreeMap::from_iter(used.filter(|(first_id, _)| **first_id > 0))
        .into_iter()
        .map(named)
        .collect()
}

/// The custom properties of a map, a layer or a class, as props that stand `depth` deep.
fn properties(owner: &Group, depth: usize) -> BTreeMap<String, Prop> {
    let Some(all) = owner.field(&["properties"]).and_then(Value::group) else {
        return BTreeMap::new();
    };
    let typed = match all.list() {
        Some(list) => list,
        None if all.field(&["property"]).is_some() => all.nodes_of("property"),
        // Lua, and JSON before Tiled 1.2, have a plain map.
        None => {
            return all
                .named()
                .filter_map(|(name, value)| Some((name.into(), value.prop(depth)?)))
                .collect();
        }
    };
    let typed = typed.iter().filter_map(|property| property.value.group());
    typed.map(|property| (property.scalar_of("name"), value(property, depth))).collect()
}

/// The value of a property, or of an item in a list property.
fn value(property: &Group, depth: usize) -> Prop {
    // In XML, text of several lines is the element's content.
    let written = property.field(&["value", TEXT]);
    let text = || written.and_then(Value::scalar).unwrap_or_default();
    match property.text_of("type") {
        _ if depth >= MAX_PROP_DEPTH => Prop::Null,
        "list" => {
            let items = property.items_of("item").chain(property.items_of("value"));
            Prop::List(
                items
                    .map(|item| item.group().map_or(Prop::Null, |item| value(item, depth + 1)))
                    .collect(),
            )
        }
        "class" if written.is_none() => Prop::Map(properties(property, depth + 1)),
        "float"
            if let Ok(number @ f64::MIN..=f64::MAX) = text().parse()
                && text().contains(['.', 'e']) =>
        {
            Prop::Float(number)
        }
        "" | "string" | "color" | "file" if written.and_then(Value::group).is_none() => {
            Prop::Text(text())
        }
        _ => written.and_then(|value| value.prop(depth)).unwrap_or(Prop::Null),
    }
}
