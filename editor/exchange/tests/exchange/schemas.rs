use std::path::Path;

use gridwright_exchange::{audit, changes, export};

/// Set `UPDATE_SCHEMAS=1` to write them anew.
#[test]
fn the_schemas_match_the_types() {
    let generator = schemars::generate::SchemaSettings::default().for_serialize().into_generator();
    for (name, schema) in [
        ("pack", export::json::schema().unwrap()),
        ("diff", generator.clone().into_root_schema_for::<changes::json::Changes>()),
        ("report", generator.into_root_schema_for::<audit::json::Report>()),
    ] {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../schemas/{name}.schema.json"));
        let text = serde_json::to_string_pretty(&schema).unwrap() + "\n";
        if std::env::var_os("UPDATE_SCHEMAS").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text, "{name} has drifted");
    }
}
