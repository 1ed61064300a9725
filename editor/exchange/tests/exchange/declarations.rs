//! Walks over every declared setting and layer, so that no format can forget a new one.

use std::sync::Arc;

use gridwright_exchange::export::{Export, Format, json};
use gridwright_exchange::import::read;
use gridwright_exchange::legacy::{Binding, Datum, Dialect, Flag, Recipe, parse_setting};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::value::Value;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Contents, Entry};

use crate::samples::{Change, every_change, sample};

fn export(level: &Level, format: Format, path: &std::path::Path) -> Vec<u8> {
    let header = &Contents::new("p").header;
    let entries = &[Arc::new(Entry::new(level.clone()))];
    let export = Export {
        header,
        entries,
        format,
        dialect: &Dialect::default(),
        deals: 0,
        explains: false,
        is_compact: false,
    };
    export.output(path).unwrap().bytes
}

#[test]
fn every_setting_and_layer_comes_back_from_json_and_lua() {
    let folder = tempfile::tempdir().unwrap();
    for Change { after, .. } in every_change() {
        for (name, format) in [("pack.json", Format::Json), ("pack.lua", Format::Lua)] {
            let path = folder.path().join(name);
            std::fs::write(&path, export(&after, format, &path)).unwrap();
            let reading = read(&[path], &Recipe::default()).files.remove(0).unwrap();
            assert_eq!(reading.levels, std::slice::from_ref(&after), "{name}");
        }
    }
}

#[test]
fn the_schema_describes_exactly_the_keys_that_are_written() {
    let folder = tempfile::tempdir().unwrap();
    let schema = json::schema().unwrap().to_value();
    let level = &schema["$defs"]["Level"];
    for (index, &kind) in Kind::ALL.iter().enumerate() {
        let written = export(&sample(kind), Format::Json, &folder.path().join("pack.json"));
        let written: serde_json::Value = serde_json::from_slice(&written).unwrap();
        let mut keys = Vec::from_iter(written["levels"][0].as_object().unwrap().keys());
        let objects = [&level["properties"], &level["oneOf"][index]["properties"]];
        let mut described =
            Vec::from_iter(objects.iter().flat_map(|all| all.as_object().unwrap().keys()));
        keys.sort();
        described.sort();
        assert_eq!(keys, described);
    }
}

#[test]
fn every_setting_can_be_set_by_a_flag() {
    for Change { assignment, .. } in every_change() {
        let is_text = matches!(assignment.value, Value::Text(_));
        let value = if is_text { assignment.field_text() } else { assignment.value.to_string() };
        let flag = format!("{}={value}", assignment.setting.name());
        assert_eq!(parse_setting(&flag), Ok(assignment));
    }
}

#[test]
fn every_setting_comes_back_from_a_recipes_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.toml");
    for Change { assignment, .. } in every_change() {
        let mut recipe = Recipe::default();
        recipe.set(Flag::Map, &[format!("theirs={}", assignment.setting.name())]).unwrap();
        if !assignment.setting.choices().is_empty() {
            let meanings = assignment.setting.choices().into_iter().zip(0..);
            recipe.dialect.bindings[0].meanings =
                meanings.map(|(choice, number)| (Datum::Number(number), choice)).collect();
        }
        recipe.settings.push(assignment);
        std::fs::write(&path, recipe.output(&path).unwrap().bytes).unwrap();
        assert_eq!(Recipe::load(&path).unwrap(), recipe);
    }
}

#[test]
fn every_setting_goes_to_a_games_own_field_and_back() {
    for Change { mut before, assignment, after } in every_change() {
        let binding: Binding = format!("theirs={}", assignment.setting.name()).parse().unwrap();
        before.props.0.extend(binding.give(&after).unwrap().map(|prop| ("theirs".into(), prop)));
        binding.take(&mut before).unwrap();
        assert_eq!(before, after);
    }
}
