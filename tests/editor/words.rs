//! Word boards: paths before words, sheets, word searches and bonus words.

use gridwright::window::editor::Message;
use gridwright_puzzles::board::Board;

use crate::desk::{Desk, pack};

const PATHS: &str = r#"WordPath(rows: ["****", "***."], answers: [
    (path: [(1, 0), (0, 0), (0, 1)]), (path: [(0, 3), (0, 2), (1, 2), (1, 1)])])"#;
const SEARCH: &str = r#"WordPath(rows: ["CATS", "OREA", "WENT", "LAMB"], theme: "On the farm", steps: Diagonal,
    filler: true, straight: true, shared: true, answers: [
    (word: "CAT", path: [(0, 0), (0, 1), (0, 2)]), (word: "COW", path: [(0, 0), (1, 0), (2, 0)])])"#;

fn words(desk: &Desk) -> String {
    Vec::from_iter(desk.level().puzzle.answers().iter().map(|answer| &*answer.word)).join(" ")
}

fn choose(desk: &mut Desk, command: &str, name: &str, text: &str) {
    let path = desk.path().with_file_name(name);
    std::fs::write(&path, text).unwrap();
    desk.command(command);
    desk.fill("dialog-input", name);
    desk.keys("Enter");
}

#[test]
fn given_paths_are_filled_in_every_way_and_then_stay() {
    let ways: [fn(&mut Desk); 4] = [
        |desk| desk.paste("duck\nowl\n"),
        |desk| desk.paste("WLUD\nOKC."),
        |desk| desk.tell(Message::PastedWords(Some("owl, duck".into()))),
        |desk| {
            for (length, word) in [("needs 3 letters", "owl"), ("needs 4 letters", "duck")] {
                desk.click(length);
                desk.fill("field-word", word);
            }
        },
    ];
    for fill in ways {
        let mut desk = Desk::with(&[PATHS]);
        fill(&mut desk);
        desk.settle();
        assert_eq!((&*desk.rows(), &*words(&desk)), ("WLUD OKC.", "OWL DUCK"));
        desk.click("Lay words");
        assert!(desk.shows("Every answer is locked") && desk.rows() == "WLUD OKC.");
    }
}

#[test]
fn lay_words_fills_the_paths_that_are_still_open() {
    let mut desk = Desk::with(&[PATHS]);
    desk.paste("duck");
    desk.click("Lay words");
    assert!(desk.shows("Solvable") && words(&desk).ends_with(" DUCK"));
}

#[test]
fn a_new_word_is_dragged_over_filler_and_a_stray_key_lays_nothing() {
    let mut desk = Desk::with(&[SEARCH]);
    desk.tell(Message::PastedWords(Some("toy".into())));
    desk.click("Trace answer");
    desk.keys("Enter Enter");
    desk.drag(&[(0, 2), (2, 2)]);
    assert_eq!((&*desk.rows(), &*words(&desk)), ("CATS OROA WEYT LAMB", "CAT COW TOY"));
}

#[test]
fn all_the_chosen_boards_are_laid_as_one_step() {
    let board = |words: &str| format!(r#"WordPath(rows: ["***", "***"], answers: [{words}])"#);
    let (fitting, short) = (board(r#"(word: "CAT"), (word: "DOG")"#), board(r#"(word: "CAT")"#));
    let mut desk = Desk::with(&[&fitting, &short, &fitting]);
    desk.click("l0");
    desk.keys("Ctrl+a");
    desk.click("Lay words");
    assert!(desk.shows("Changed 2 of 3 boards.") && desk.shows("l1: 3 letters too few"));
    let blank = |desk: &Desk| desk.each(|level| level.puzzle.has_slots().to_string());
    assert_eq!(blank(&desk), "false true false");
    desk.keys("Escape Ctrl+z");
    assert_eq!(blank(&desk), "true true true");
}

#[test]
fn a_sheet_is_previewed_with_its_faulty_rows_and_the_rest_are_added() {
    let mut desk = Desk::with(&[]);
    let sheet = "id;theme;words\nmon;Wild;lion,wolf,duck,frog\ntue;Tall;lion,wolf,duck,giraffe\nwed;Sky;moon,wind,hail,dusk\n";
    choose(&mut desk, "Word boards from a sheet", "week.csv", sheet);
    assert!(desk.shows("2 of 3 rows") && desk.shows("Row 3 (tue): 3 letters too many"));
    desk.click("Generate 2 levels");
    desk.click("Add 2 levels");
    assert_eq!(desk.each(|level| level.id.clone()), "mon wed");

    choose(&mut desk, "Word boards from a sheet", "week.csv", sheet);
    assert!(desk.shows("0 of 1 rows") && desk.shows("2 rows are in the pack already"));
    std::fs::write(desk.path().with_file_name("week.csv"), sheet.replace("giraffe", "goat"))
        .unwrap();
    desk.refocus();
    desk.click("Generate 1 level");
    desk.click("Add 1 level");
    assert_eq!(desk.each(|level| level.id.clone()), "mon tue wed");
}

#[test]
fn a_word_search_is_traced_across_its_other_words_and_played_to_its_end() {
    let mut desk = Desk::with(&[SEARCH]);
    desk.click("Trace answer");
    // A shaky drag still gives a straight word.
    desk.drag(&[(0, 2), (1, 3), (2, 2)]);
    assert_eq!(words(&desk), "CAT COW TEN");
    assert!(desk.shows("Solvable"));
    desk.keys("Escape Tab");
    assert!(desk.shows("On the farm") && desk.shows("COW"));
    desk.drag(&[(0, 0), (0, 2)]);
    desk.drag(&[(0, 0)]);
    desk.drag(&[(2, 0)]);
    desk.drag(&[(2, 2), (0, 2)]);
    assert!(desk.shows("Solved"));
}

#[test]
fn bonus_words_are_listed_follow_their_file_and_earn_a_hint() {
    let mut desk = Desk::open(&pack(&[SEARCH]).replace("puzzle:", "hints: 0, puzzle:"));
    choose(&mut desk, "Choose a dictionary", "all.txt", "cats\nwent\nmoon\n");
    assert!(desk.shows("2 in all") && desk.shows("WENT") && !desk.shows("MOON"));
    std::fs::write(desk.path().with_file_name("all.txt"), "cats\nwent\nlamb\ncowl\n").unwrap();
    desk.refocus();
    assert!(desk.shows("4 in all"));
    desk.keys("Tab");
    for row in [0, 2, 3] {
        desk.drag(&[(row, 0), (row, 3)]);
    }
    assert!(desk.shows("LAMB is a bonus word, and earns a hint") && desk.shows("3 / 4"));
}

#[test]
fn the_packs_language_gives_typed_letters_their_capitals() {
    let mut desk = Desk::with(&[r#"WordPath(rows: ["****"])"#]);
    desk.click("Settings");
    desk.fill("field-language", "tr");
    desk.click("Also block English obscenities and slurs");
    desk.command("Save");
    assert!(desk.on_disk().contains("built_in_block_list: false,\n    language: \"tr\","));
    desk.keys("Escape");
    desk.paste("kedi");
    assert_eq!(desk.rows(), "KEDİ");
}

#[test]
fn a_row_that_was_corrected_after_it_was_laid_is_pointed_out() {
    let mut desk =
        Desk::with(&[r#"WordPath(rows: ["GO"], answers: [(word: "GO", path: [(0, 0), (0, 1)])])"#]);
    desk.drop_file("days.csv", "id,words\nl0,up;on\n");
    assert!(desk.shows("These rows differ from their levels: l0"));
}
