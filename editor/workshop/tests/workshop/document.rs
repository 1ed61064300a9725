use std::collections::HashSet;

use gridwright_puzzles::board::arrange::{self, Anchor, Transform};
use gridwright_puzzles::board::{Board, clip};
use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::sudoku::layers::REGIONS;
use gridwright_puzzles::text;
use gridwright_runtime::data::{Level, Rng};
use gridwright_runtime::{Cell, Size};
use gridwright_workshop::contents::Entry;
use gridwright_workshop::document::Document;
use gridwright_workshop::file::read::parse;
use gridwright_workshop::file::write::write;
use proptest::prelude::*;

use crate::seeded;

fn frozen() -> Document {
    Document::new(parse(include_str!("../../../../tests/frozen/format-1.ron")).unwrap())
}

/// Every edit has the same name, and few levels are touched, so that open steps meet all the others.
fn edit_at_random(document: &mut Document, rng: &mut Rng) {
    let name = text!("step-sort");
    let entries = &document.contents().entries;
    let index = if rng.below(3) == 0 { rng.below(entries.len()) } else { 0 };
    let kind = Kind::ALL[rng.below(Kind::ALL.len())];
    let focus = entries.get(index).map(|entry| entry.key);
    let some: HashSet<_> = entries
        .iter()
        .skip(index)
        .map(|entry| entry.key)
        .filter(|_| rng.below(4) == 0)
        .chain(focus)
        .collect();
    let mut cell = || Cell::new(rng.below(7) as i32, rng.below(7) as i32);
    let (a, b) = (cell(), cell());
    let symbol = ["*", ".", "#", "A", "3", "b", "क्", "ष", "\"", "🇰"][rng.below(10)];
    let turn =
        [Transform::Clockwise, Transform::FlipVertical, Transform::Shift(1, -1)][rng.below(3)];
    let hints = Some(rng.below(1000) as u32);
    match rng.below(24) {
        0 => {
            _ = document
                .insert(index, name, vec![Entry::new(Level::new("new", kind.blank()))])
                .unwrap()
        }
        1 => document.delete(&some, name),
        2 => document.reorder(&some, index),
        3 => document.edit_each(&some, name, |level, is_template| {
            (level.draft, *is_template) = (*is_template, level.draft)
        }),
        4 => document.edit(index, name, |level| arrange::transform(&mut level.puzzle, turn)),
        5 => document.edit(index, name, |level| {
            arrange::resize(&mut level.puzzle, Size::new(a.row, a.col), Anchor { row: 1, col: 2 })
        }),
        6 => document.edit(index, name, |level| {
            arrange::move_area(&mut level.puzzle, Area::between(a, b), b)
        }),
        7 => document.edit(index, name, |level| {
            let copied = clip::copy(&level.puzzle, Area::between(a, b));
            clip::stamp(&mut level.puzzle, &copied, a);
        }),
        8 => document.amend_pack(name, None, |pack| pack.header.title += symbol),
        9 => {
            document.amend_pack(name, focus, |pack| pack.header.block_list = [symbol.into()].into())
        }
        10 => document.edit(index, name, |level| level.id = symbol.into()),
        11 => _ = document.undo(),
        12 => _ = document.redo(),
        13 => document.cancel_step(),
        14 => document.sort_by_difficulty(&some),
        15..18 => document.amend_each(&some, name, |level, _| level.hints = hints),
        18..21 => document.amend(index, name, |level| level.hints = hints),
        21 => {
            document.amend(index, name, |level| REGIONS.content.put(&mut level.puzzle, a, symbol))
        }
        _ => document.amend(index, name, |level| level.puzzle.put(a, symbol)),
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_edits_undo_to_the_first_bytes_and_redo_to_the_last(seed: u64, count in 1..60) {
        let mut document = frozen();
let mut rng = Rng::new(seed);
        let first = write(document.contents());
        for _ in 0..count {
edit_at_random(&mut document, &mut rng);
}
        let last = write(document.contents());
let mut steps = 0;
        while document.undo_name().is_some() {
            document.undo();
            steps += 1;
        }
        prop_assert_eq!(write(document.contents()), first);
        prop_assert!(!document.is_dirty());
        for _ in 0..steps {
_ = document.redo();
}
        prop_assert_eq!(write(document.contents()), last);
    }

    #[test]
    fn a_document_without_the_unsaved_mark_is_the_saved_one(seed: u64) {
        let mut document = frozen();
let mut rng = Rng::new(seed);
        let mut saved = write(document.contents());
        for _ in 0..60 {
            match rng.below(12) {
                0 => {
                    document.mark_saved();
                    saved = write(document.contents());
                }
                1..4 => _ = document.undo(),
                _ => edit_at_random(&mut document, &mut rng),
            }
            prop_assert!(document.is_dirty() || write(document.contents()) == saved);
        }
    }

    #[test]
    fn whatever_is_painted_saves_opens_and_checks(seed: u64) {
        let mut document = frozen();
let mut rng = Rng::new(seed);
        for _ in 0..40 {
edit_at_random(&mut document, &mut rng);
}
        let text = write(document.contents());
        let reopened = parse(&text).unwrap();
        prop_assert_eq!(write(&reopened), text);
        for (painted, read) in document.contents().levels().zip(reopened.levels()) {
            prop_assert_eq!(&painted.level, &read.level);
            check_plainly(&Level { effort: Some(2000), ..read.level.clone() });
        }
    }
}

#[test]
fn a_drag_is_one_step_and_undo_names_its_level() {
    let mut document = frozen();
    for col in 0..3 {
        document.amend(1, text!("step-sort"), |level| level.puzzle.put(Cell::new(0, col), "#"));
    }
    assert_eq!(document.undo_name().unwrap().to_string(), "sort");
    assert_eq!(document.undo(), Some(document.contents().entries[1].key));
    assert!(document.undo_name().is_none());
}

#[test]
fn a_save_in_mid_step_is_not_mistaken_for_what_follows() {
    let mut document = frozen();
    document.amend(0, text!("step-reorder"), |level| level.title = "A".into());
    document.mark_saved();
    document.amend(0, text!("step-reorder"), |level| level.title = "AB".into());
    assert!(document.is_dirty());
    document.undo();
    assert!(!document.is_dirty() && document.contents().entries[0].level.title == "A");
}

#[test]
fn a_level_with_comments_inside_is_saved_under_the_id_that_inserting_gave_it() {
    let text =
        "Pack(format: 1, id: \"p\", levels: [(id: \"a\", /* why */ puzzle: Link(rows: []))])";
    let mut document = Document::new(parse(text).unwrap());
    let copy = Entry::clone(&parse(text).unwrap().entries[0]);
    document.insert(1, text!("step-sort"), vec![copy]).unwrap();
    assert_eq!(parse(&write(document.contents())).unwrap().ids().len(), 2);
}
