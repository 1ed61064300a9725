//! Walks over every declared setting and layer, so that a new one cannot be forgotten anywhere.

use std::collections::BTreeSet;
use std::sync::Arc;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::board::arrange::{Anchor, resize};
use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::kind::{Kind, all_settings};
use gridwright_puzzles::scene::Palette;
use gridwright_puzzles::setting::{Role, every_level};
use gridwright_puzzles::value::Value;
use gridwright_puzzles::{draw, format};
use gridwright_runtime::data::{FORMAT, Level, read};
use gridwright_runtime::{RestoreError, Size};
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::write::{prop, write};
use gridwright_workshop::merge::merge;
use gridwright_workshop::replay::playable;

use crate::samples::{Change, every_change, sample};

/// All that format 1 has. This list never grows.
const FORMAT_1: &str = "rows regions answers kinds border gravity shuffles diagonals steps filler \
    rules to_move win_in time_limit hints Off Down Up Left Right ApartHorizontal ApartVertical \
    TogetherHorizontal TogetherVertical Orthogonal Diagonal Gomoku Go Black White";

fn pack(level: &Level) -> Contents {
    Contents { entries: vec![Arc::new(Entry::new(level.clone()))], ..Contents::new("p") }
}

/// The fields of a struct, which the reader lists when it meets one that it does not know.
fn fields_expected_at(level: &str) -> BTreeSet<String> {
    let error = read(&format!(r#"Pack(format: 1, id: "p", levels: [{level}])"#)).unwrap_err();
    let (_, expected) = error.cause().split_once("expected ").unwrap();
    let (_, listed) = expected.rsplit_once("one of").unwrap();
    listed.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

fn restore(played: &Level, now: &Level) -> Option<RestoreError> {
    let record = playable(played.clone()).unwrap().start(1).unwrap().record();
    playable(now.clone()).unwrap().restore(&record).err()
}

/// Each kind's sample, and the same without each of its upper layers in turn.
fn every_layer_removed() -> Vec<(&'static str, Level, Level)> {
    let mut all = Vec::new();
    for &kind in Kind::ALL {
        for layer in kind.upper_layers() {
            let mut without = sample(kind);
            layer.content.copy(&mut without.puzzle, &kind.blank());
            assert_ne!(without, sample(kind), "give the sample in samples.rs some {layer:?}");
            all.push((layer.name(), sample(kind), without));
        }
    }
    all
}

#[test]
fn every_field_of_a_kind_is_a_declared_setting_or_layer() {
    for kind in Kind::ALL.iter().map(|kind| kind.declaration()) {
        let settings = kind.settings.iter().map(|setting| setting.name());
        let declared = settings.chain(kind.layers.iter().map(|layer| layer.name()));
        assert_eq!(
            fields_expected_at(&format!("(puzzle: {}(unknown: 1))", kind.variant)),
            declared.map(str::to_owned).collect(),
            "list the field in ALL, in the kind's settings.rs or layers.rs"
        );
    }
}

#[test]
fn every_field_of_a_level_is_a_declared_setting_or_is_handled_by_name() {
    let by_name = "id title tags notes draft props marks allow effort proof puzzle difficulty solution fallback explanation bonus";
    let known = by_name.split(' ').chain(every_level::ALL.iter().map(|setting| setting.name()));
    assert_eq!(fields_expected_at("(unknown: 1)"), known.map(str::to_owned).collect());
}

#[test]
fn no_two_settings_have_one_name() {
    let names = BTreeSet::from_iter(all_settings().map(|setting| setting.name()));
    assert_eq!(names.len(), all_settings().count());
}

#[test]
fn a_pack_claims_format_1_exactly_if_it_uses_nothing_newer() {
    let is_old = |name: &str| FORMAT_1.split(' ').any(|old| old == name);
    for Change { assignment, after, .. } in every_change() {
        let is_old_value =
            assignment.choice_label().is_none() || is_old(&assignment.value.to_string());
        let written = read(&write(&pack(&after))).unwrap().format;
        assert_eq!(written, format::lowest([&after]));
        assert_eq!(
            assignment.format() == 1,
            is_old(assignment.setting.name()) && is_old_value,
            "{assignment:?}"
        );
        assert!((assignment.format()..=FORMAT).contains(&written), "{assignment:?}");
    }
    for kind in Kind::ALL {
        assert_eq!(format::lowest([&Level::new("l", kind.blank())]), 1);
        for layer in kind.declaration().layers {
            assert_eq!(layer.format == 1, is_old(layer.name()), "{layer:?}");
            assert!(format::lowest([&sample(*kind)]) >= layer.format, "{layer:?}");
        }
    }
}

#[test]
fn every_setting_and_layer_is_saved_and_no_default_is() {
    for Change { before, assignment, after } in every_change() {
        for level in [&before, &after] {
            assert_eq!(read(&write(&pack(level))).unwrap().levels[0], *level);
        }
        let field = format!(" {}:", assignment.setting.name());
        assert!(!write(&pack(&before)).contains(&field), "{assignment:?}");
    }
}

#[test]
fn every_setting_and_layer_of_the_puzzle_itself_tells_duplicates_apart() {
    for Change { before, assignment, after } in every_change() {
        if assignment.setting.get_in(&after.puzzle).is_some() {
            assert_eq!(
                before.puzzle.canonical_hash() == after.puzzle.canonical_hash(),
                matches!(assignment.setting.role, Role::Generating | Role::Wording),
                "{assignment:?}"
            );
        }
    }
    for (name, with, without) in every_layer_removed() {
        assert_ne!(
            with.puzzle.canonical_hash(),
            without.puzzle.canonical_hash(),
            "put {name} in canonical.rs"
        );
    }
}

#[test]
fn every_layer_is_drawn() {
    for (name, with, without) in every_layer_removed() {
        let [with, without] =
            [with, without].map(|level| draw::level(&level.puzzle, &Palette::LIGHT));
        assert!(with != without, "put {name} in draw.rs");
    }
}

#[test]
fn an_overlay_of_another_size_is_invalid() {
    for &kind in Kind::ALL {
        let mut larger = sample(kind).puzzle;
        resize(&mut larger, Size::new(9, 9), Anchor::default());
        for layer in kind.upper_layers() {
            let mut level = sample(kind);
            layer.content.copy(&mut level.puzzle, &larger);
            if matches!(layer.content.example(), Value::Rows(_)) {
                assert_eq!(check_plainly(&level).verdict, Verdict::Invalid, "{layer:?}");
            }
        }
    }
}

#[test]
fn a_saved_game_survives_every_change_but_that_of_a_rule_or_layer() {
    for Change { before, assignment, after } in every_change() {
        let expected = match assignment.setting.role {
            Role::Rule => Some(RestoreError::PuzzleChanged),
            Role::Check | Role::Generating | Role::Wording | Role::Allowance => None,
            // It depends on whether the seed gives another deal.
            Role::Dealing => continue,
        };
        assert_eq!(
            restore(&before, &after),
            expected,
            "see the runtime's fingerprint: {assignment:?}"
        );
    }
    for (name, with, without) in every_layer_removed() {
        assert!(restore(&with, &without).is_some(), "put {name} in the runtime's fingerprint");
    }
}

#[test]
fn a_game_can_read_every_rule_as_the_pack_spells_it() {
    for Change { assignment, after, .. } in every_change() {
        if assignment.setting.role == Role::Rule {
            let game = playable(after).unwrap().start(1).unwrap();
            let read = game.rules().get(assignment.setting.name()).map(prop);
            let read = read.map(|text| text.replace('"', ""));
            assert_eq!(
                read,
                Some(assignment.value.to_string()),
                "see `rules` in uniform.rs: {assignment:?}"
            );
        }
    }
}

#[test]
fn every_setting_and_layer_merges_with_a_change_of_the_cells() {
    let settings = every_change().into_iter().map(|change| (change.before, change.after));
    let layers = every_layer_removed().into_iter().map(|(_, with, without)| (with, without));
    for (base, theirs) in settings.chain(layers) {
        let paint = |level: &Level| {
            let mut painted = level.clone();
            painted.puzzle.put(Default::default(), "*");
            painted
        };
        let ask = |conflict| panic!("{conflict:?}");
        let merged = merge(&pack(&base), &pack(&paint(&base)), &pack(&theirs), ask);
        assert_eq!(merged.contents.entries[0].level, paint(&theirs));
    }
}
