//! What a release has given to games and players, every later one must give and take alike.

use gridwright_puzzles::kind::{Kind, all_settings};
use gridwright_runtime::{Pack, Prop, Record};

use crate::Folder;

#[path = "../../runtime/examples/frozen_deals.rs"]
#[allow(dead_code)]
mod frozen_deals;

const FORMAT_2: &str = include_str!("../frozen/format-2.ron");

/// For each format, an export and games that were saved from it.
const SAVED: [(&str, &str); 2] = [
    (include_str!("../frozen/export-1.ron"), include_str!("../frozen/records-1.txt")),
    (include_str!("../frozen/export-2.ron"), include_str!("../frozen/records-2.txt")),
];

#[test]
fn seeds_give_the_deals_shuffles_and_disguises_that_they_always_did() {
    for (pack, frozen) in frozen_deals::FROZEN {
        assert_eq!(frozen_deals::deals(pack).unwrap(), frozen);
    }
}

#[test]
fn saved_games_are_restored_and_saved_again_unchanged() {
    for (export, records) in SAVED {
        let pack = Pack::parse(export).unwrap();
        let saved = Vec::from_iter(records.split_inclusive("\n)\n"));
        assert!(saved.len() >= 5);
        for text in saved {
            let record = Record::parse(text).unwrap();
            let game = pack.level(record.level_id()).unwrap().restore(&record).unwrap();
            assert_eq!(game.full_record(), record);
        }
        assert_eq!(crate::player::win_every_level(export), pack.levels().len());
    }
}

#[test]
fn the_frozen_packs_have_every_released_setting_and_layer() {
    let kinds = Kind::ALL.iter().map(|kind| kind.declaration());
    let layers =
        kinds.flat_map(|kind| kind.layers).map(|layer| (layer.content.name(), layer.format));
    let settings = all_settings().map(|setting| (setting.name(), setting.format));
    for (name, format) in settings.chain(layers) {
        let frozen = [crate::FROZEN, FORMAT_2].get(format as usize - 1).copied();
        assert!(frozen.is_none_or(|pack| pack.contains(&format!(" {name}: "))), "{name}");
    }
}

#[test]
fn the_frozen_project_and_recipe_read_and_write_a_games_files_as_they_did() {
    let legacy = include_str!("../frozen/project-2/legacy.json");
    let folder = Folder::with("");
    folder.write("game/gridwright.toml", include_str!("../frozen/project-2/gridwright.toml"));
    folder.write("game/recipe.toml", include_str!("../frozen/project-2/recipe.toml"));
    folder.write("game/words.txt", "crow");
    folder.write("legacy.json", legacy);
    for args in
        ["import legacy.json -o game/winter.ron --recipe game/recipe.toml --strict", "export game"]
    {
        let ran = folder.run(args);
        assert_eq!(ran.code, 0, "{args}: {}", ran.err);
    }
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&folder.read("game/out/winter.json").unwrap()), json(legacy));
    let export = Pack::parse(&folder.read("game/out/winter.ron").unwrap()).unwrap();
    assert_eq!(export.levels()[0].prop("boss"), Some(&Prop::Bool(false)));
    assert_eq!(export.levels()[0].marks().count(), 1);
}

#[test]
fn the_frozen_log_of_playtests_still_fits_its_puzzle() {
    let folder = Folder::with(FORMAT_2);
    folder.write("log.csv", include_str!("../frozen/results-2.csv"));
    assert_eq!(folder.run("table pack.ron --level thaw --results log.csv -o out.csv").code, 0);
    assert!(folder.read("out.csv").unwrap().contains(",123,"));
}
