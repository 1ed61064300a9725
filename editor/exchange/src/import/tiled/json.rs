//! Tiled's JSON format, and its export for Lua.

use gridwright_runtime::Prop;

use super::encoding;
use super::map::{BOUNDS, Layer, Map};
use crate::import::collector::Collector;
use crate::import::literal::{Group, Value};
use crate::import::reason::Reason;

pub fn is_map(map: &Group) -> bool {
    map.field(&["layers"]).is_some() && map.field(&["tilewidth"]).is_some()
}

pub fn read(map: &Group, collector: &mut Collector) -> Result<(), Reason> {
    let is_infinite = number(map, "infinite") == Some(1);
    let size = number(map, "height").zip(number(map, "width")).filter(|_| !is_infinite);
    let properties = map.items_of("properties").filter_map(property).collect();
    let mut layers = Vec::new();
    add_layers(map, true, &mut layers)?;
    Map { size, layers, properties }.add_to(collector)
}

fn number(record: &Group, name: &str) -> Option<i64> {
    record.field(&[name])?.int()
}

fn property(value: &Value) -> Option<(String, Prop)> {
    let record = value.group()?;
    Some((record.text_of("name").into(), record.field(&["value"])?.prop(1)?))
}

/// Adds the tile layers at any depth. A hidden group hides all that is in it.
fn add_layers(group: &Group, is_visible: bool, layers: &mut Vec<Layer>) -> Result<(), Reason> {
    for child in group.items_of("layers").filter_map(Value::group) {
        let is_visible = is_visible && child.field(&["visible"]) != Some(&Value::Bool(false));
        add_layers(child, is_visible, layers)?;
        let mut layer = Layer::new(child.text_of("name"), is_visible);
        add_tiles(&mut layer, child).map_err(|reason| reason.at(layer.place()))?;
        if child.text_of("type") == "tilelayer" || !layer.is_empty() {
            layers.push(layer);
        }
    }
    Ok(())
}

/// The tiles of an infinite map are in chunks. Those of a finite one are in the layer's own record.
fn add_tiles(layer: &mut Layer, record: &Group) -> Result<(), Reason> {
    for chunk in record.items_of("chunks").filter_map(Value::group).chain([record]) {
        let ids = match chunk.field(&["data"]) {
            Some(Value::Text(text)) => encoding::from_base64(text, record.text_of("compression"))?,
            Some(Value::Group(ids)) => {
                ids.items.iter().map(|id| id.value.int().unwrap_or(0) as u32).collect()
            }
            _ => continue,
        };
        layer.add(ids, BOUNDS.map(|name| number(chunk, name).unwrap_or(0)))?;
    }
    Ok(())
}
