//! Tiled's TMX format.

use std::collections::HashSet;

use gridwright_runtime::Prop;
use roxmltree::Node;

use super::encoding;
use super::map::{BOUNDS, Layer, Map};
use crate::import::collector::Collector;
use crate::import::reason::Reason;
use crate::import::xml::{self, attribute, children};
use crate::legacy::prop_from_text;

pub fn read(map: Node, collector: &mut Collector) -> Result<(), Reason> {
    let side = |name| attribute(map, name).parse().ok();
    let is_infinite = attribute(map, "infinite") == "1";
    let properties = children(map, "properties").flat_map(|list| list.children());
    let map = Map {
        size: side("height").zip(side("width")).filter(|_| !is_infinite),
        layers: layers(map)?,
        properties: properties.filter(Node::is_element).map(property).collect(),
    };
    map.add_to(collector)
}

fn property(element: Node) -> (String, Prop) {
    let value = match (attribute(element, "type"), attribute(element, "value")) {
        ("bool", value) => Prop::Bool(value == "true"),
        ("int" | "float", value) => prop_from_text(value),
        // Text of several lines is the element's content.
        (_, "") => Prop::Text(xml::text(element)),
        (_, value) => Prop::Text(value.into()),
    };
    (attribute(element, "name").into(), value)
}

/// The tile layers at any depth. A hidden group hides all that is in it.
fn layers(map: Node) -> Result<Vec<Layer>, Reason> {
    let mut layers = Vec::new();
    let mut hidden = HashSet::new();
    for node in map.descendants().skip(1) {
        let is_hidden = attribute(node, "visible") == "0"
            || node.parent().is_some_and(|parent| hidden.contains(&parent.id()));
        if is_hidden {
            hidden.insert(node.id());
        }
        if xml::is_named(node, "layer") {
            for data in children(node, "data") {
                let mut layer = Layer::new(attribute(node, "name"), !is_hidden);
                add_tiles(&mut layer, node, data).map_err(|reason| reason.at(layer.place()))?;
                layers.push(layer);
            }
        }
    }
    Ok(layers)
}

/// The tiles of an infinite map are in chunks. Those of a finite one are directly in `data`.
fn add_tiles(layer: &mut Layer, element: Node, data: Node) -> Result<(), Reason> {
    let mut add = |tiles: Node, bounds: Node| {
        let text = xml::text(tiles);
        let ids = match attribute(data, "encoding") {
            "" => children(tiles, "tile")
                .map(|tile| attribute(tile, "gid").parse().unwrap_or(0))
                .collect(),
            _ if text.trim().is_empty() => return Ok(()),
            "csv" => encoding::from_csv(&text)?,
            _ => encoding::from_base64(&text, attribute(data, "compression"))?,
        };
        layer.add(ids, BOUNDS.map(|name| attribute(bounds, name).parse().unwrap_or(0)))
    };
    if children(data, "chunk").next().is_none() {
        return add(data, element);
    }
    for chunk in children(data, "chunk") {
        add(chunk, chunk)?;
    }
    Ok(())
}
