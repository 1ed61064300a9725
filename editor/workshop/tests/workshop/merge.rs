use std::collections::HashSet;

use gridwright_puzzles::board::Board;
use gridwright_workshop::contents::Contents;
use gridwright_workshop::file::read::parse;
use gridwright_workshop::file::write::{file_text, write};
use gridwright_workshop::merge::{Choice, Clash, conflicted, markers, merge};

/// `"a1 b2"` is a pack of the levels `a` and `b`, titled 1 and 2.
fn pack(levels: &str) -> Contents {
    let level = |level: &str| {
        let (id, title) = level.split_at(1);
        format!("Level(id: {id:?}, title: {title:?}, puzzle: Link(rows: [{id:?}])),")
    };
    parse(&format!(
        "Pack(format: 1, id: \"p\", levels: [{}])",
        levels.split(' ').map(level).collect::<String>()
    ))
    .unwrap()
}

/// The merged pack in the same notation, and the number of conflicts.
fn merged(mine: &str, theirs: &str, choice: Choice) -> (String, usize) {
    let mut conflicts = 0;
    let merged = merge(&pack("a0 b0 c0"), &pack(mine), &pack(theirs), |_| {
        conflicts += 1;
        choice
    })
    .contents;
    assert_eq!(merged.ids().len(), merged.entries.len());
    let levels: Vec<_> = merged
        .entries
        .iter()
        .map(|entry| format!("{}{}", &entry.level.id[..1], entry.level.title))
        .collect();
    (levels.join(" "), conflicts)
}

#[test]
fn changes_to_different_levels_merge_without_a_question() {
    for (mine, theirs, both) in [
        ("a1 b0 c0", "a0 b0 c2", "a1 b0 c2"),
        ("a1 b0 c0", "a1 b0 c0", "a1 b0 c0"),
        ("a0 c0", "a0 b0 c2", "a0 c2"),
        ("a0 x1 b0 c0", "y2 a0 b0", "y2 a0 x1 b0"),
        ("c0 a0 b0", "a0 b2 y2 c0", "c0 a0 b2 y2"),
        ("a1 b0 c0 x1", "c0 b0 a0", "c0 x1 b0 a1"),
    ] {
        assert_eq!(merged(mine, theirs, Choice::Mine), (both.into(), 0));
    }
}

#[test]
fn a_level_that_both_changed_is_the_designers_choice() {
    for (mine, theirs, choice, both) in [
        ("a1 b0 c0", "a2 b2 c0", Choice::Mine, "a1 b2 c0"),
        ("a1 b1 c0", "a2 b0 c0", Choice::Theirs, "a2 b1 c0"),
        ("a1 b0 c0", "b0 c0", Choice::Mine, "a1 b0 c0"),
        ("b0 c0", "a2 b0 c0", Choice::Theirs, "a2 b0 c0"),
        ("a0 b0 c0 x1", "a0 b0 c0 x2", Choice::Both, "a0 b0 c0 x2 x1"),
    ] {
        assert_eq!(merged(mine, theirs, choice), (both.into(), 1));
    }
}

const BASE: &str = r#"Pack(format: 1, id: "p", title: "Pack", block_list: ["ONE"], levels: [
    Level(id: "a", title: "A", tags: ["old", "kept"], hints: 1, props: {"coins": 1, "stars": [1]},
        puzzle: Link(rows: ["AA", "**"], kinds: 2)),
    Level(id: "s", puzzle: Sudoku(rows: ["1...", "....", "....", "...."])),
    Level(id: "w", puzzle: WordPath(rows: ["GO", "UP"], answers: [
        (word: "GO", path: [(0, 0), (0, 1)]), (word: "UP", path: [(1, 0), (1, 1)])])),
])"#;

type Edit = (&'static str, &'static str);

fn edited(edits: &[Edit]) -> Contents {
    let apply = |text: String, (old, new): &Edit| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    };
    parse(&edits.iter().fold(BASE.into(), apply)).unwrap()
}

/// The merged pack, and what each question showed.
fn merged_edits(mine: &[Edit], theirs: &[Edit], choice: Choice) -> (Contents, Vec<String>) {
    let mut asked = Vec::new();
    let merged = merge(&edited(&[]), &edited(mine), &edited(theirs), |conflict| {
        asked.push(match conflict.clash {
            Clash::Field(field) => format!("{}: {} / {}", field.field, field.mine, field.theirs),
            Clash::Board { mine, theirs } => {
                gridwright_puzzles::text::list(&mine.differing_cells(&theirs))
            }
            Clash::Level { differences, .. } => format!("level: {}", differences[0].field),
        });
        choice
    })
    .contents;
    (merged, asked)
}

#[test]
fn changes_to_any_two_fields_merge_without_a_question() {
    let edits: [Edit; 21] = [
        (r#"id: "p""#, r#"id: "q""#),
        (r#"title: "Pack""#, r#"title: "World", tile_pictures: "art""#),
        (r#"["ONE""#, r#"["ONE", "TWO""#),
        (r#"id: "a""#, r#"id: "b""#),
        (r#"title: "A""#, r#"title: "B""#),
        (r#""old", "#, ""),
        (r#""kept""#, r#""kept", "new""#),
        ("hints: 1", "hints: 2"),
        ("props:", "time_limit: 60, props:"),
        ("tags:", r#"notes: "n", draft: true, effort: 5, allow: ["no-win"], tags:"#),
        (r#""coins": 1"#, r#""coins": 2"#),
        (r#", "stars": [1]"#, ""),
        ("kinds: 2", "kinds: 1"),
        (r#""**"],"#, r#""**"], gravity: Down,"#),
        (r#"Level(id: "s""#, "// a comment\nLevel(id: \"s\""),
        ("\"1...\"", "\"12..\""),
        (r#""...."]"#, r#""...."], regions: ["aaab", "cabb", "ccdb", "cddd"]"#),
        ("Sudoku(", "Sudoku(diagonals: true, "),
        (r#"(word: "GO""#, r#"(clue: "leave", word: "GO""#),
        (r#"(word: "UP""#, r#"(spanning: true, word: "UP""#),
        ("[(1, 0), (1, 1)]", "[(1, 1), (1, 0)]"),
    ];
    for mine in edits {
        for theirs in edits.into_iter().filter(|theirs| *theirs != mine) {
            let (merged, asked) = merged_edits(&[mine], &[theirs], Choice::Mine);
            assert_eq!(
                (write(&merged), asked),
                (write(&edited(&[mine, theirs])), vec![]),
                "{mine:?} {theirs:?}"
            );
        }
    }
}

#[test]
fn only_the_field_that_clashes_is_asked_about_with_both_its_values() {
    let my_other = ("title: \"A\"", "title: \"B\"");
    let their_other = ("kinds: 2", "kinds: 2, border: false");
    for (old, mine, theirs, shown) in [
        ("hints: 1,", "hints: 2,", "", "Hints: 2 / "),
        ("\"coins\": 1", "\"coins\": 2", "\"coins\": \"many\"", "Props: coins: 2 / \"many\""),
        ("Link(", "Link(gravity: Up, ", "Link(gravity: Left, ", "Gravity: Up / Left"),
        ("\"AA\"", "\"AB\"", "\"A#\"", "r1c2"),
        ("\"Pack\"", "\"Mine\"", "\"Theirs\"", "Pack title: Mine / Theirs"),
        (
            "(word: \"GO\"",
            "(clue: \"x\", word: \"GO\"",
            "(clue: \"y\", word: \"GO\"",
            "Clue (GO): x / y",
        ),
        ("(word: \"GO\"", "(word: \"OG\"", "(clue: \"y\", word: \"GO\"", "r1c1, r1c2"),
    ] {
        for (choice, chosen) in [(Choice::Mine, mine), (Choice::Theirs, theirs)] {
            let (merged, asked) =
                merged_edits(&[(old, mine), my_other], &[(old, theirs), their_other], choice);
            assert_eq!(asked, [shown]);
            assert_eq!(write(&merged), write(&edited(&[(old, chosen), my_other, their_other])));
        }
    }
}

#[test]
fn keeping_both_boards_gives_two_levels_with_all_else_merged() {
    let theirs = [("\"AA\"", "\"CC\""), ("hints: 1", "hints: 7")];
    let (merged, _) = merged_edits(&[("\"AA\"", "\"BB\"")], &theirs, Choice::Both);
    let [first, second] = [0, 1].map(|at| &merged.entries[at].level);
    assert_eq!(*first, edited(&theirs).entries[0].level);
    assert_eq!(second.puzzle, edited(&[("\"AA\"", "\"BB\"")]).entries[0].level.puzzle);
    assert!(
        second.hints == Some(7)
            && second.id.starts_with("a-")
            && merged.entries[0].key != merged.entries[1].key
    );
}

#[test]
fn a_deleted_level_shows_what_the_other_side_changed_in_it() {
    let deleted =
        (r#"Level(id: "s", puzzle: Sudoku(rows: ["1...", "....", "....", "...."])),"#, "");
    let (_, asked) =
        merged_edits(&[deleted], &[("id: \"s\"", "id: \"s\", hints: 3")], Choice::Mine);
    assert_eq!(asked, ["level: Hints"]);
}

#[test]
fn a_renamed_level_gives_way_to_a_new_one_with_its_id() {
    let added = ("levels: [", r#"levels: [Level(id: "b", puzzle: Link(rows: ["ZZ"])),"#);
    let (merged, asked) = merged_edits(&[("id: \"a\"", "id: \"b\"")], &[added], Choice::Mine);
    assert!(asked.is_empty() && merged.ids().len() == 4 && merged.entries[0].level.id == "b");
}

#[test]
fn my_edit_never_lands_on_a_stranger_that_has_taken_the_id_or_has_the_board() {
    let mine = [("title: \"A\"", "title: \"Mine\"")];
    let renumbered = [
        ("id: \"a\"", "id: \"a2\""),
        ("levels: [", r#"levels: [Level(id: "a", title: "A", puzzle: Link(rows: ["ZZ"])),"#),
    ];
    let replaced = [("id: \"a\"", "id: \"boss\""), ("kinds: 2", "kinds: 1")];
    for theirs in [renumbered, replaced] {
        let (merged, asked) = merged_edits(&mine, &theirs, Choice::Theirs);
        assert!(asked.len() == 1 && asked[0].starts_with("level"), "{asked:?}");
        assert_eq!(write(&merged), write(&edited(&theirs)));
    }
}

#[test]
fn their_edit_follows_a_level_whose_id_i_gave_to_another() {
    let base = edited(&[]);
    let mut mine = base.clone();
    for (at, id) in [(0, "s"), (1, "a")] {
        std::sync::Arc::make_mut(&mut mine.entries[at]).level.id = id.into();
    }
    let merged = merge(&base, &mine, &edited(&[("hints: 1", "hints: 9")]), |conflict| {
        panic!("{conflict:?}")
    });
    let levels = merged.contents.entries.iter().map(|entry| (&*entry.level.id, entry.level.hints));
    assert_eq!(Vec::from_iter(levels), [("s", Some(9)), ("a", None), ("w", None)]);
}

#[test]
fn my_edit_and_the_open_level_follow_a_renumbering() {
    let numbered = |boards: &str, titled: char| {
        let level = |(board, number): (char, u32)| {
            let title = if board == titled { "mine" } else { "" };
            format!("Level(id: \"{number}\", title: {title:?}, puzzle: Link(rows: [\"{board}\"])),")
        };
        let levels = String::from_iter(boards.chars().zip(1..).map(level));
        parse(&format!("Pack(format: 1, id: \"p\", levels: [{levels}])")).unwrap()
    };
    let base = numbered("ABCD", ' ');
    for theirs in ["ACD", "ZABCD", "DCBA", "ABZCD"] {
        for (titled, old) in ['A', 'C', 'D'].into_iter().zip([0, 2, 3]) {
            let merged =
                merge(&base, &numbered("ABCD", titled), &numbered(theirs, ' '), |conflict| {
                    panic!("{conflict:?}")
                });
            assert_eq!(write(&merged.contents), write(&numbered(theirs, titled)));
            let reloaded = gridwright_workshop::merge::carry_over(&base, &numbered(theirs, ' '));
            assert_eq!(reloaded.position(base.entries[old].key), theirs.find(titled));
        }
    }
}

#[test]
fn an_edit_never_lands_on_the_next_of_several_equal_masks_that_were_numbered_anew() {
    let pack = |limits: &[u32], extra: &str| {
        let level = |(index, limit): (usize, &u32)| {
            let own = if *limit == 30 { extra } else { "" };
            format!(
                r#"Level(id: "k{index}", title: "Level {index}", time_limit: {limit}, {own} puzzle: Link(rows: ["**"])),"#
            )
        };
        let levels = String::from_iter(limits.iter().enumerate().map(level));
        gridwright_workshop::file::read::parse(&format!(
            r#"Pack(format: 1, id: "p", levels: [{levels}])"#
        ))
        .unwrap()
    };
    let all = [10, 20, 30, 40, 50];
    let mut conflicts = 0;
    merge(&pack(&all, ""), &pack(&all, "hints: 9,"), &pack(&all[1..], ""), |_| {
        conflicts += 1;
        Choice::Mine
    });
    assert_eq!(conflicts, 1);
}

#[test]
fn moves_of_different_levels_both_hold_and_a_clash_of_orders_is_told() {
    let ordered = |ids: &str| pack(&Vec::from_iter(ids.chars().map(String::from)).join(" "));
    for (mine, theirs, both, dropped) in [
        ("bcdaefgh", "abcdhefg", "bcdhaefg", ""),
        ("bcdaefgh", "abcdehfg", "bcdaehfg", ""),
        ("bcdefgha", "abxchdefg", "bxchdefga", ""),
        ("bcdaefgh", "bcdaefgh", "bcdaefgh", ""),
        ("bcdaefgh", "abdefgch", "bdaefgch", ""),
        ("bcdaefgh", "bcdefgah", "bcdaefgh", "a"),
        ("bcadefgh", "bcdeahfg", "bcadehfg", "a"),
    ] {
        let merged =
            merge(&ordered("abcdefgh"), &ordered(mine), &ordered(theirs), |_| Choice::Mine);
        let ids = String::from_iter(merged.contents.entries.iter().map(|entry| &*entry.level.id));
        assert_eq!((&*ids, &*merged.dropped_moves.concat()), (both, dropped));
    }
}

#[test]
fn a_level_is_known_by_its_puzzle_when_its_id_and_its_settings_have_changed() {
    let numbered = |boards: &str, limit: u32, titled: char| {
        let level = |(board, number): (char, u32)| {
            let title = if board == titled { "mine" } else { "" };
            format!(
                r#"Level(id: "{number}", title: {title:?}, time_limit: {limit}, puzzle: Link(rows: ["{board}"])),"#
            )
        };
        let levels = String::from_iter(boards.chars().zip(1..).map(level));
        parse(&format!(r#"Pack(format: 1, id: "p", levels: [{levels}])"#)).unwrap()
    };
    for theirs in ["ABECD", "ZABCDE", "BCDE"] {
        let sides =
            [numbered("ABCDE", 60, ' '), numbered("ABCDE", 60, 'D'), numbered(theirs, 70, ' ')];
        let merged = merge(&sides[0], &sides[1], &sides[2], |conflict| panic!("{conflict:?}"));
        assert_eq!(write(&merged.contents), write(&numbered(theirs, 70, 'D')));
    }
}

#[test]
fn a_level_that_each_side_renamed_is_asked_about_once() {
    let [ours, theirs] =
        ["x", "y"].map(|id| write(&pack("a0 b0")).replace("id: \"a\"", &format!("id: {id:?}")));
    for (choice, expected) in [(Choice::Mine, "xb"), (Choice::Theirs, "yb"), (Choice::Both, "xyb")]
    {
        let mut asked = 0;
        let settled = conflicted::settle(&markers::mark(&ours, &theirs), |_| {
            asked += 1;
            choice
        });
        let ids = String::from_iter(settled.unwrap().entries.iter().map(|entry| &*entry.level.id));
        assert_eq!((&*ids, asked), (expected, 1));
    }
}

#[test]
fn a_merge_that_passes_a_limit_is_not_written() {
    let marked = |prefix: char| {
        let marks = String::from_iter((0..40).map(|number| format!("\"{prefix}{number}\": \"\",")));
        parse(&format!(r#"Pack(format: 2, id: "p", marks: {{{marks}}}, levels: [])"#)).unwrap()
    };
    let merged = merge(&Contents::new("p"), &marked('a'), &marked('b'), |_| Choice::Mine);
    assert!(file_text(&marked('a'), false).is_ok() && file_text(&merged.contents, false).is_err());
}

#[test]
fn no_move_is_dropped_in_silence() {
    let ordered = |ids: &[char]| pack(&Vec::from_iter(ids.iter().map(char::to_string)).join(" "));
    let base = ['a', 'b', 'c', 'd', 'e', 'f'];
    let single_moves = Vec::from_iter((0..36).map(|way| {
        let mut ids = base.to_vec();
        let id = ids.remove(way / 6);
        ids.insert(way % 6, id);
        ids
    }));
    let swaps = |ids: &[char]| {
        let pairs = (0..6).flat_map(|first| (first..6).map(move |second| (first, second)));
        let pairs = pairs.map(|(first, second)| (ids[first], ids[second]));
        HashSet::<_>::from_iter(pairs.filter(|(first, second)| first > second))
    };
    for mine in &single_moves {
        for theirs in &single_moves {
            let merged = merge(&ordered(&base), &ordered(mine), &ordered(theirs), |_| Choice::Mine);
            let now = Vec::from_iter(
                merged.contents.entries.iter().flat_map(|entry| entry.level.id.chars()),
            );
            let [my_swaps, their_swaps, kept] = [mine, theirs, &now].map(|ids| swaps(ids));
            let shows = |own: &HashSet<_>| own.is_empty() || !own.is_disjoint(&kept);
            // Of two moves that cross, only one can pass the other's level.
            let lost = (&my_swaps | &their_swaps).difference(&kept).count();
            let holds = if merged.dropped_moves.is_empty() {
                lost <= 1 && shows(&my_swaps) && shows(&their_swaps)
            } else {
                now == *mine
            };
            assert!(holds, "{mine:?} {theirs:?} {now:?}");
        }
    }
}

#[test]
fn an_edit_never_follows_a_board_or_an_id_onto_another_level() {
    let pack = |levels: &[(&str, &str, &str)]| {
        let level = |(id, fields, row): &(_, _, _)| {
            format!(r#"Level(id: "{id}", {fields} puzzle: Link(rows: ["{row}"])),"#)
        };
        let levels = String::from_iter(levels.iter().map(level));
        parse(&format!(r#"Pack(format: 1, id: "p", levels: [{levels}])"#)).unwrap()
    };
    let [ant, bee, new] = [r#"title: "Ant","#, r#"title: "Bee","#, r#"title: "New","#];
    let base = pack(&[("a", ant, "AABB"), ("b", bee, "AACC")]);
    let theirs = pack(&[("a", r#"title: "Ant", hints: 3,"#, "AAZZ"), ("b", bee, "AACC")]);
    for mine in [
        &[("a", ant, "AAXX"), ("b", bee, "AABB")][..],
        &[("a", ant, "AACC"), ("b", bee, "AABB")],
        &[("a", new, "NN"), ("a2", ant, "AAXX"), ("b", bee, "AACC")],
    ] {
        let mut conflicts = 0;
        let merged = merge(&base, &pack(mine), &theirs, |_| {
            conflicts += 1;
            Choice::Mine
        });
        assert_eq!((write(&merged.contents), conflicts), (write(&pack(mine)), 1));
    }
}

#[test]
fn renamed_levels_of_one_mask_are_settled_each_with_its_own() {
    let [ours, theirs] = ['1', '2'].map(|side| {
        let level = |title| {
            format!(r#"Level(id: "{title}{side}", title: "{title}", puzzle: Link(rows: ["**"])),"#)
        };
        let levels = level('a') + &level('b');
        write(&parse(&format!(r#"Pack(format: 1, id: "p", levels: [{levels}])"#)).unwrap())
    });
    let mut choices = [Choice::Mine, Choice::Theirs].into_iter();
    let settled = conflicted::settle(&markers::mark(&ours, &theirs), |_| choices.next().unwrap());
    let ids = String::from_iter(settled.unwrap().entries.iter().map(|entry| &*entry.level.id));
    assert_eq!(ids, "a1b2");
}
