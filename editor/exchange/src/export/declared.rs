//! Declared settings and layers as JSON, and their part of its schema.

use gridwright_puzzles::layer::Layer;
use gridwright_puzzles::setting::Setting;
use gridwright_puzzles::value::{Value, commas};
use gridwright_runtime::data::Level;
use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use super::point::points;

/// A JSON field for each of some layers and settings.
#[derive(Serialize)]
pub struct Declared(Map<String, Json>);

impl Declared {
    pub fn of(level: &Level, layers: &[&Layer], settings: &[&Setting]) -> Self {
        let mut fields = Map::new();
        for layer in layers {
            fields.insert(layer.name().into(), to_json(layer.content.value(&level.puzzle)));
        }
        for setting in settings {
            fields.insert(setting.name().into(), setting.get(level).map(to_json).into());
        }
        Self(fields)
    }
}

fn to_json(value: Value) -> Json {
    match value {
        Value::Switch(is_on) => is_on.into(),
        Value::Number(number) => number.into(),
        Value::Limit(limit) => limit.into(),
        Value::Choice(choice) => choice.name.into(),
        Value::Text(text) => text.into(),
        Value::Cells(cells) => json!(points(&cells)),
        Value::Rows(rows) => rows.into(),
        Value::List(items) => items.into_iter().map(to_json).collect(),
        Value::Record(record) => {
            record.fields.into_iter().map(|(name, value)| (name, to_json(value))).collect()
        }
    }
}

/// Adds the layers and settings to an object's schema, and the structs that they use to `records`.
pub fn describe(
    object: &mut Json,
    layers: &[&Layer],
    settings: &[&Setting],
    records: &mut Map<String, Json>,
) {
    let layers = layers
        .iter()
        .map(|layer| (layer.name(), layer.content.example(), layer.description, layer.format));
    let settings = settings
        .iter()
        .map(|setting| (setting.name(), setting.example(), setting.description, setting.format));
    for (name, example, description, format) in layers.chain(settings) {
        let mut schema = schema_of(&example, records);
        let item = if let Value::List(items) = &example { items.first() } else { Some(&example) };
        schema["description"] = match item {
            // Not an `enum`, so that a validator still accepts the choices of a later release.
            Some(Value::Choice(choice)) => {
                let names = commas((choice.all)().iter().map(|one| format!("`{}`", one.name)));
                let lead = if item == Some(&example) { "One" } else { "Each is one" };
                format!("{description} {lead} of {names}.").into()
            }
            _ => description.into(),
        };
        if format == 1 {
            add_required(object, name, schema);
        } else {
            // An export by an earlier release lacks it.
            object["properties"][name] = schema;
        }
    }
}

fn add_required(object: &mut Json, name: &str, schema: Json) {
    object["properties"][name] = schema;
    if let Some(required) = object["required"].as_array_mut() {
        required.push(name.into());
    }
}

/// The schema of all values that are of the same type as `example`.
fn schema_of(example: &Value, records: &mut Map<String, Json>) -> Json {
    match example {
        Value::Switch(_) => json!({"type": "boolean"}),
        Value::Number(_) => json!({"type": "integer", "format": "uint32", "minimum": 0}),
        Value::Limit(_) => json!({"type": ["integer", "null"], "format": "uint32", "minimum": 0}),
        Value::Choice(_) | Value::Text(_) => json!({"type": "string"}),
        Value::Cells(_) => {
            let number = json!({"type": "integer", "format": "int32"});
            let cell = json!({"type": "array", "items": number, "minItems": 2, "maxItems": 2});
            json!({"type": "array", "items": cell})
        }
        Value::Rows(_) => json!({"type": ["array", "null"], "items": {"type": "string"}}),
        Value::List(items) => {
            let item = items.first().map_or(json!(true), |item| schema_of(item, records));
            json!({"type": "array", "items": item})
        }
        Value::Record(record) => {
            let mut object = json!({"type": "object", "properties": {}, "required": []});
            for (name, field) in &record.fields {
                add_required(&mut object, name, schema_of(field, records));
            }
            records.insert(record.name.into(), object);
            json!({"$ref": format!("#/$defs/{}", record.name)})
        }
    }
}
