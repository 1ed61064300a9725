//! Changes between two versions, against what the runtime and brute force say.

use std::sync::Arc;

use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::export::ship;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::diff::{ChangeKind, Diff};
use gridwright_workshop::file::read::parse;
use gridwright_workshop::file::write::write;
use gridwright_workshop::merge::{Choice, conflicted, markers};
use gridwright_workshop::replay::playable;
use proptest::prelude::*;

use crate::levels::seeded;
use crate::samples::every_change;

fn alone(level: &Level) -> Contents {
    Contents { entries: vec![Arc::new(Entry::new(level.clone()))], ..Contents::new("p") }
}

#[test]
fn no_declared_setting_ends_a_save_unnoticed() {
    let mut survivors = 0;
    for change in every_change() {
        let diff = Diff::of(&alone(&change.before), &alone(&change.after));
        let [level] = &diff.levels[..] else { panic!("{:?} is no change", change.assignment) };
        let [before, after] = [&change.before, &change.after]
            .map(|level| playable(ship(level, Some(&check_plainly(level)), None, 1)).unwrap());
        if let (Ok(game), Ok(_)) = (before.start(1), after.start(1)) {
            let survives = after.restore(&game.record()).is_ok();
            assert_eq!(level.is_breaking(), !survives, "{:?}", change.assignment);
            survivors += usize::from(survives);
        }
    }
    assert!(survivors >= 3);
}

/// Each level is its id, its puzzle's length, its hints and whether it is a draft.
fn pack(levels: &[(u8, u8, u8, bool)]) -> Contents {
    let level = |&(id, length, hints, draft): &(u8, u8, u8, bool)| {
        let row = ".".repeat(length.into());
        format!(
            r#"Level(id: "{id}", hints: {hints}, draft: {draft}, puzzle: Link(rows: ["AA{row}"])),"#
        )
    };
    parse(&format!(
        r#"Pack(format: 1, id: "p", levels: [{}])"#,
        String::from_iter(levels.iter().map(level))
    ))
    .unwrap()
}

fn any_pack() -> impl Strategy<Value = Contents> {
    let ids = proptest::sample::subsequence(Vec::from_iter(0..8), 0..7).prop_shuffle();
    let fields = proptest::collection::vec((0..4_u8, 0..2_u8, proptest::bool::weighted(0.15)), 7);
    (ids, fields).prop_map(|(ids, fields)| {
        pack(&Vec::from_iter(
            ids.into_iter()
                .zip(fields)
                .map(|(id, (length, hints, draft))| (id, length, hints, draft)),
        ))
    })
}

fn shipped(pack: &Contents) -> Vec<Level> {
    pack.shipped().map(|entry| entry.level.clone()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn as_few_levels_are_moved_as_can_be(order in Just(Vec::from_iter(0..7_u8)).prop_shuffle()) {
        let in_order = |ids: &[u8]| pack(&Vec::from_iter(ids.iter().map(|&id| (id, id, 0, false))));
        let diff = Diff::of(&in_order(&[0, 1, 2, 3, 4, 5, 6]), &in_order(&order));
        let rest = |moved: u32| order.iter().filter(move |&&id| moved >> id & 1 == 0);
        let fewest = (0..128_u32).filter(|&moved| rest(moved).is_sorted()).map(u32::count_ones).min().unwrap();
        let moved = diff.levels.iter().map(|level| 1 << level.id().parse::<u32>().unwrap()).sum();
        prop_assert!(diff.levels.iter().all(|level| level.has(ChangeKind::Moved)));
        prop_assert!(rest(moved).is_sorted() && diff.levels.len() == fewest as usize);
    }

    #[test]
    fn taking_every_change_back_gives_the_old_levels(old in any_pack(), mut new in any_pack()) {
        for _ in 0..100 {
            let diff = Diff::of(&old, &new);
            let Some(level) = diff.levels.first() else { break };
            level.take_back(&level.changes[0], &mut new).unwrap();
        }
        prop_assert_eq!(shipped(&new), shipped(&old));
        prop_assert!(Diff::of(&old, &new).is_empty());
    }

    #[test]
    fn either_side_can_be_had_back_from_between_the_markers(ours in any_pack(), theirs in any_pack()) {
        let texts = [write(&ours), write(&theirs)];
        let marked = markers::mark(&texts[0], &texts[1]);
        prop_assume!(texts[0] != texts[1]);
        prop_assert_eq!(markers::sides(&marked), Some(texts));
        for (choice, side) in [(Choice::Mine, ours), (Choice::Theirs, theirs)] {
            let settled = conflicted::settle(&marked, |_| choice).unwrap();
            prop_assert!(Diff::of(&side, &settled).levels.iter().all(|level| level.changes.iter().all(|change| change.kind == ChangeKind::Moved)));
        }
    }
}
