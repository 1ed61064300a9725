//! The web playtest: one page that holds the runtime, a pack and its art.
//!
//! `engines/playtest/` has the page's sources, and its `embedded.ts` reads what is written here.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gridwright_puzzles::link::pictured::kinds_in_use;
use gridwright_puzzles::marks;
use gridwright_puzzles::scene::{Palette, Picture};
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::link::Tile;
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_workshop::contents::Header;
use gridwright_workshop::file::write::export_text;
use gridwright_workshop::table::CellValue;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::without_indentation;
use crate::art::{Art, EXTRAS};
use crate::picture_file::data_url;
use crate::render::svg::{escape, figure_outline};
use crate::results::log::puzzle_hash;
use crate::table::delimited;

const PAGE: &str = include_str!("../../assets/playtest/page.html");
const RUNTIME: &[u8] = include_bytes!("../../assets/playtest/runtime.wasm");

pub(super) fn page(header: &Header, levels: Vec<Level>, art: &Art) -> Result<String, Text> {
    let tiles = tiles_in_use(&levels);
    let data = json!({
        "levels": Vec::from_iter(levels.iter().map(facts)),
        "figures": figures(&tiles, art),
        "pictures": pictures(&tiles, art)?,
        "marks": mark_styles(&levels, art)?,
        "pack": without_indentation(&export_text(header, levels)),
        "module": STANDARD.encode(RUNTIME),
    });
    // In JSON, `<` stands only in strings. Without it, no text can end the script element.
    let data = data.to_string().replace('<', "\\u003c");
    let data = format!(r#"<script type="application/json" id="data">{data}</script>"#);
    let title = if header.title.is_empty() { &header.id } else { &header.title };
    let title = format!("<title>{}</title>", escape(title));
    Ok(PAGE.replacen("<!--title-->", &title, 1).replacen("<!--data-->", &data, 1))
}

/// What the page needs of a level, and the runtime does not tell it.
fn facts(level: &Level) -> Value {
    let row = vec![CellValue::Text(level.id.clone())];
    let csv_id = delimited::write([row], b',', csv::Terminator::Any(b'\n'));
    json!({
        "seconds": level.difficulty.as_ref().and_then(|difficulty| difficulty.seconds),
        "shuffles": if let Puzzle::Link(link) = &level.puzzle { link.shuffles } else { None },
        "puzzle_hash": puzzle_hash(level),
        "csv_id": csv_id.trim_end_matches('\n'),
    })
}

fn tiles_in_use(levels: &[Level]) -> BTreeSet<Tile> {
    let mut tiles = BTreeSet::new();
    for level in levels {
        if let Puzzle::Link(link) = &level.puzzle {
            tiles.extend(kinds_in_use(link));
        }
    }
    tiles
}

/// The editor's own figures, for the tiles that have no picture.
fn figures(tiles: &BTreeSet<Tile>, art: &Art) -> BTreeMap<usize, Value> {
    let plain =
        tiles.iter().filter(|&&tile| !art.pictures.squares.contains_key(&Picture::tile(tile)));
    let figure = |index| json!({ "outline": figure_outline(index), "colour": Palette::LIGHT.hue(index).to_hex() });
    plain.map(|tile| (tile.index(), figure(tile.index()))).collect()
}

fn pictures(tiles: &BTreeSet<Tile>, art: &Art) -> Result<BTreeMap<String, String>, Text> {
    let mut named =
        Vec::from_iter(tiles.iter().map(|&tile| (tile.index().to_string(), Picture::tile(tile))));
    if !tiles.is_empty() {
        named.extend(EXTRAS.map(|(name, picture)| (name.into(), picture)));
    }
    let encoded = |(name, picture)| {
        let pixels = art.pictures.squares.get(&picture)?;
        Some(data_url(pixels).map(|url| (name, url)))
    };
    named.into_par_iter().filter_map(encoded).collect()
}

fn mark_styles(levels: &[Level], art: &Art) -> Result<Vec<Value>, Text> {
    let names = BTreeSet::from_iter(levels.iter().flat_map(|level| level.marks.keys()));
    let style = |name: &String| {
        let colour = marks::colour(name, &art.styles);
        let pixels =
            marks::picture(name, &art.styles).and_then(|own| art.pictures.squares.get(&own));
        Ok(json!({
            "name": name,
            "colour": colour.to_hex(),
            "is_light": colour.is_light(),
            "picture": pixels.map(data_url).transpose()?,
        }))
    };
    names.into_iter().map(style).collect()
}
