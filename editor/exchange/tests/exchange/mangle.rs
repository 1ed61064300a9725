//! Damaged packs and records go through everything that reads them, and nothing panics.

use gridwright_exchange::art::Art;
use gridwright_exchange::render::{self, Subject, svg};
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::export::flipped;
use gridwright_puzzles::export::ship;
use gridwright_puzzles::scene::Palette;
use gridwright_runtime::data::Rng;
use gridwright_runtime::{Pack, Record};
use gridwright_workshop::compare::Comparison;
use gridwright_workshop::file::read::parse;
use gridwright_workshop::file::write::{export_text, write};
use proptest::prelude::*;
use strum::VariantArray;

use crate::seeded;

const PACK: &str = include_str!("../../../../tests/frozen/format-1.ron");
const LINK_RULES: &str = include_str!("../../../../levels/link-rules.ron");
const PIECES: &str = "0 1 9 -1 2147483647 -2147483648 99999999999999999999 1e999 [ ] { } ( ) \" ' \\ , ; : = . * # % _ | \n \t é 福 \u{301} <a> -- /* X None";

/// A few cuts, copies, swaps and insertions.
pub fn mangle(bytes: &[u8], seed: u64) -> Vec<u8> {
    let (mut bytes, mut rng, pieces) =
        (bytes.to_vec(), Rng::new(seed), Vec::from_iter(PIECES.split(' ')));
    for _ in 0..=rng.below(3) {
        let start = rng.below(bytes.len() + 1);
        let span = start..bytes.len().min(start + [0, 1, 1, 1, 4, 30][rng.below(6)]);
        let new = match rng.below(4) {
            0 => Vec::new(),
            1 => bytes[span.clone()].repeat(2),
            2 => Vec::from_iter(rng.pick(&bytes)),
            _ => pieces[rng.below(pieces.len())].into(),
        };
        bytes.splice(span, new);
    }
    bytes
}

fn mangled(text: &str, seed: u64) -> String {
    String::from_utf8_lossy(&mangle(text.as_bytes(), seed)).into_owned()
}

fn exported() -> String {
    let pack = parse(PACK).unwrap();
    let levels = pack
        .levels()
        .map(|entry| ship(&entry.level, entry.check(None, &Control::default()), None, 1));
    export_text(&pack.header, levels.collect())
}

proptest! {
#![proptest_config(seeded(3000))]

#[test]
fn a_damaged_pack_is_refused_or_else_checked_drawn_and_saved_whole(seed: u64) {
    let text = if seed.is_multiple_of(3) { LINK_RULES } else { PACK };
    let Ok(pack) = parse(&mangled(text, seed)) else { return Ok(()) };
    prop_assert!(parse(&write(&pack)).unwrap().is_like(&pack));
    let (control, whole) = (Control::default(), parse(text).unwrap());
    let is_changed = |level| whole.entries.iter().all(|entry| entry.level != level);
    for entry in pack.entries.iter().filter(|entry| is_changed(entry.level.clone())) {
        let report = entry.check(Some(2000), &control);
        _ = flipped(&ship(&entry.level, report, entry.rate(None, &control), 1));
        for &subject in Subject::VARIANTS {
            let drawing = render::level(entry, subject, &Art::default(), &Palette::LIGHT, &control);
            prop_assert!(!svg::document(&drawing.unwrap_or_default(), &Art::default(), 8.0).contains("<a>"));
        }
    }
    Comparison::of(&pack.entries, &pack.header, Default::default());
}

#[test]
fn the_runtime_survives_a_damaged_export_or_record(seed: u64) {
    static EXPORT: std::sync::LazyLock<String> = std::sync::LazyLock::new(exported);
    let whole = Pack::parse(&EXPORT).unwrap();
    let pack = Pack::parse(&mangled(&EXPORT, seed)).unwrap_or(whole);
    let records = include_str!("../../../../tests/frozen/records-1.txt").split_inclusive("\n)\n");
    for record in records.filter_map(|text| Record::parse(&mangled(text, seed)).ok()) {
        if let Some(Ok(game)) = pack.level(record.level_id()).map(|level| level.restore(&record)) {
            prop_assert_eq!(Record::parse(&game.record().to_string()), Ok(game.record()));
        }
    }
    for level in pack.levels() {
        prop_assert!(level.disguised(seed).start(seed).is_ok_and(|game| !game.clone().undo()) || level.start(seed).is_err());
    }
}
}
