//! Whatever is done to a file, reading it gives levels that save and load, or a reason.

use std::sync::{Arc, LazyLock};

use gridwright_exchange::legacy::{BlankRows, Recipe};
use gridwright_puzzles::kind::Kind;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::read::parse;
use gridwright_workshop::file::write::write;
use proptest::prelude::*;
use strum::VariantArray;

use super::{SUDOKU, flags, import, other_tools, source, structure, tables, values, words};
use crate::mangle::mangle;
use crate::seeded;

static FILES: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(|| {
    let texts =
        [source::NESTED, structure::MARKUP, tables::TABLES, words::RECORDS, other_tools::GAMES]
            .concat()
            .into_iter()
            .map(|(name, text)| (name, text.to_owned()));
    let sudokus = [
        ("a.sdk", SUDOKU.replace(' ', "\n")),
        ("a.txt", format!("7 {} 2.3", SUDOKU.replace(' ', ""))),
    ];
    let texts = texts
        .chain(other_tools::tiled_maps())
        .chain(sudokus)
        .map(|(name, text)| (name, text.into_bytes()));
    texts.chain([("a.png", other_tools::picture(2, [0; 4]))]).collect()
});

proptest! {
#![proptest_config(seeded(6000))]

#[test]
fn no_file_makes_import_panic(file in 0..FILES.len(), seed: u64, way in 0..16_usize) {
    let (name, bytes) = &FILES[file];
    let recipe = match way {
        0..4 => Recipe { kind: Some(Kind::ALL[way]), ..Recipe::default() },
        4..7 => Recipe { blank_rows: Some(BlankRows::VARIANTS[way - 4]), ..Recipe::default() },
        7 => values("1", "", "2"),
        8 => flags("--board * --layer stars=marks --answers [1]"),
        _ => Recipe::default(),
    };
    match import(name, mangle(bytes, seed), &recipe) {
        Ok(reading) => {
            let entries = reading.levels.iter().map(|level| Arc::new(Entry::new(level.clone())));
            let pack = Contents { entries: entries.collect(), ..Contents::new("p") };
            prop_assert!(parse(&write(&pack)).unwrap().is_like(&pack));
        }
        Err(reason) => {
                // A sentence that is missing would show as its key, which has no spaces.
                prop_assert!(reason.text().in_full().contains(' '))
            },
    }
}
}
