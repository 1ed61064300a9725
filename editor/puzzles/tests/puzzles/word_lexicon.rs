//! Capitals, word lists, blocked words and bonus words.

use std::collections::BTreeSet;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::check::check;
use gridwright_puzzles::effort::{Control, Effort};
use gridwright_puzzles::finding::{Code, Severity};
use gridwright_puzzles::lexicon::Lexicon;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::word_list::WordList;
use gridwright_puzzles::word_path::bonus::bonus_words;
use gridwright_puzzles::word_path::generate::find_paths;
use gridwright_runtime::Size;
use gridwright_runtime::data::word_path::{Letter, Steps, WordPath};
use gridwright_runtime::data::{Grid, Puzzle, Rng};
use proptest::prelude::*;

use crate::word_path::{all_traces, laid};
use crate::{level, seeded};

fn list(text: &str) -> WordList {
    WordList::parse(text, &Casing::default())
}

fn texts(list: &WordList) -> Vec<&str> {
    list.words.iter().map(|word| &*word.text).collect()
}

fn words(puzzle: &str) -> WordPath {
    let Puzzle::WordPath(words) = level(puzzle).puzzle else { panic!("not a word board") };
    words
}

#[test]
fn capitals_follow_the_language_and_keep_the_length() {
    let capitals = |tag: &str, text| tag.parse::<Casing>().unwrap().capitals(text);
    assert_eq!(capitals("", "straße ёе ıi e\u{301} οδός ﬁ"), "STRAẞE ЁЕ II É ΟΔΌΣ ﬁ");
    assert_eq!(capitals("tr", "kapı kedi"), "KAPI KEDİ");
    assert_eq!(capitals("az_AZ", "i"), "İ");
    assert!("Türkçe!".parse::<Casing>().is_err());
    assert_eq!(texts(&list("kapı\nkedi")), ["KAPI", "KEDİ"]);
    assert_eq!(texts(&WordList::parse("kapı\nkedi", &"en".parse().unwrap())), ["KAPI", "KEDI"]);
}

#[test]
fn a_word_finds_its_letters_in_either_case() {
    for (tag, row, word) in
        [("tr", "KEDİ", "kedi"), ("", "KAPI", "kapı"), ("", "FUẞ", "Fuß"), ("de", "FUß", "FUẞ")]
    {
        let board = words(&format!(r#"WordPath(rows: ["{row}"], answers: [(word: "{word}")])"#));
        let found =
            find_paths(&board, &tag.parse().unwrap(), &mut Effort::new(1000, &Control::default()));
        assert_eq!(found.unwrap().answers[0].word, row);
    }
}

#[test]
fn a_clue_column_is_read_however_it_is_saved() {
    for text in [
        "word,clue\nlion,\"Roars, #1: see //x\"\nwolf,Howls",
        "Animals\r\n\r\nClue;Word;Frequency\r\nRoars, #1: see //x;lion;9\r\n;;\r\nHowls;wolf;3\r\n",
        "no\tanswer\tCLUE\n1\tlion\tRoars, #1: see //x\n2\twolf\tHowls",
        "word, clue\nlion, Roars, #1: see //x\nwolf, \"Howls\"",
    ] {
        let read = Vec::from_iter(list(text).words.into_iter().map(|word| [word.text, word.clue]));
        assert_eq!(read, [["LION", "Roars, #1: see //x"], ["WOLF", "Howls"]], "{text}");
    }
}

#[test]
fn a_list_that_has_the_word_clue_is_no_table_unless_prose_stands_beneath() {
    assert_eq!(texts(&list("animal,clue\nlion,It roars\nwolf,It howls")), ["LION", "WOLF"]);
    assert_eq!(
        texts(&list("alibi, clue, motive\nwitness")),
        ["ALIBI", "CLUE", "MOTIVE", "WITNESS"]
    );
    assert_eq!(
        texts(&list("alibi, clue\nmotive, witness")),
        ["ALIBI", "CLUE", "MOTIVE", "WITNESS"]
    );
    assert_eq!(texts(&list("clue\nalibi")), ["CLUE", "ALIBI"]);
}

#[test]
fn changed_entries_are_named_and_frequencies_are_not() {
    let changed = |text| Vec::from_iter(list(text).changed.into_iter().map(|(written, _)| written));
    assert_eq!(
        changed("ice cream\nHTML5\nApollo 11\nrust\nlua\nperl"),
        ["HTML5", "Apollo 11", "ice cream"]
    );
    assert!(changed("apple 30\npear 20").is_empty());
    for table in ["HTML5\t300\nrust\t20", "HTML5,300\nrust,20"] {
        assert_eq!(
            (changed(table), list(table).words[0].frequency),
            (vec!["HTML5".into()], Some(300.0))
        );
    }
}

#[test]
fn a_frequency_is_taken_from_its_own_column_and_whole() {
    for text in [
        "word,rank,pos,frequency\napple,1,noun,1200\npear,2,noun,900\nTotal,,,2100",
        "count;word\n1,200;apple\n900;pear",
        "word,count\napple,1,200\npear,900",
        "apple,\"1,200\"\npear,900",
        "apple 1,200\npear 900",
        "Apple\t3\npear\t900\napple\t1200",
    ] {
        let read =
            Vec::from_iter(list(text).words.into_iter().map(|word| (word.text, word.frequency)));
        assert_eq!(read, [("APPLE".into(), Some(1200.0)), ("PEAR".into(), Some(900.0))], "{text}");
    }
}

#[test]
fn a_stray_number_quote_or_name_costs_no_other_word() {
    assert_eq!(texts(&list("cat, 1984, emu, dog")), ["CAT", "EMU", "DOG"]);
    assert_eq!(texts(&list("word,clue\napple,\"red fruit\ntiger,big cat")), ["APPLE", "TIGER"]);
    assert_eq!(texts(&list("lion\nErdoğan")), ["LION", "ERDOĞAN"]);
    assert_eq!(
        WordList::parse_cell("cat, 1984, dog #1, emu", &Casing::default()).passed_over,
        ["1984", "dog #1"]
    );
}

#[test]
fn a_list_is_cut_off_by_frequency() {
    assert!(list("apple\t1.200\npear\t900").remarks()[0].to_string().contains("1.200"));
    assert!(list("apple\t1.200\npear\t4.5").remarks().is_empty());
    assert_eq!(texts(&list("fig 1\napple 30\npear 20").cut_off(20.0).unwrap()), ["APPLE", "PEAR"]);
    assert!(list("apple 30").cut_off(31.0).is_err() && list("apple").cut_off(1.0).is_err());
}

/// One of the built-in blocked words with four letters.
fn rude() -> &'static str {
    Lexicon::plain().blocked.iter().find(|word| word.len() == 4).unwrap()
}

#[test]
fn a_built_in_blocked_word_is_a_warning_unless_an_answer_has_it_within_or_the_list_is_off() {
    let severity = |answer: &str, lexicon: &Lexicon| {
        let row = format!("{}zzx", rude().to_lowercase());
        let start = row.find(answer).unwrap();
        let path = Vec::from_iter((start..start + answer.len()).map(|col| (0, col)));
        let puzzle = format!(
            "WordPath(rows: [{row:?}], filler: true, answers: [(word: {answer:?}, path: {path:?})])"
        );
        let report = check(&level(&puzzle), lexicon, &mut Effort::new(1000, &Control::default()));
        report.findings.iter().find(|one| one.code == Code::BlockedWord).map(|one| one.severity)
    };
    let lower = rude().to_lowercase();
    assert_eq!(severity("zx", Lexicon::plain()), Some(Severity::Warning));
    assert_eq!(severity(&lower, Lexicon::plain()), Some(Severity::Warning));
    assert_eq!(severity(&format!("{lower}zz"), Lexicon::plain()), Some(Severity::Note));
    assert_eq!(severity("zx", &Lexicon::new(Casing::default(), &[], false)), None);
    assert!(Lexicon::plain().blocked.iter().all(|word| word.chars().count() >= 4));
}

#[test]
fn a_blocked_word_is_never_drawn_and_one_that_holds_it_only_when_needed() {
    let drawn = |row: &str, text: String, seed| {
        let request = Request { words: Some(&list(&text)), ..Request::default() };
        laid(&[row], "", "", request, seed).map(|level| level.puzzle.answers()[0].word.clone())
    };
    assert!(drawn("****", rude().into(), 1).is_err());
    assert_eq!(drawn("******", format!("ZX{}", rude()), 1), Ok(format!("ZX{}", rude())));
    assert!((0..8).all(|seed| drawn("******", format!("ZX{}, PLANET", rude()), seed).unwrap() == "PLANET"));
}

#[test]
fn bonus_words_leave_out_answers_short_words_and_blocked_ones() {
    let board = words(&format!(
        r#"WordPath(rows: ["STARE", "{}S"], filler: true, straight: true,
            answers: [(word: "STAR", path: [(0, 0), (0, 1), (0, 2), (0, 3)])])"#,
        rude()
    ));
    let dictionary = list(&format!("star, stare, rats, tar, tare, moon, {0}, {0}s", rude()));
    let found = bonus_words(
        &board,
        &Lexicon::plain().clone().with_dictionary(&dictionary),
        &Control::default(),
    );
    let found = Vec::from_iter(found.iter().map(|word| (&*word.text, word.misleads)));
    assert_eq!(found, [("STARE", true), ("RATS", false), ("TARE", false)]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn bonus_words_are_those_that_the_naive_tracer_finds(seed: u64, straight: bool, steps in 0..2_usize) {
        let mut rng = Rng::new(seed);
        let mut letter = || ["B", "C", "Ж", "É"][rng.below(4)];
        let rows = Grid::from_fn(Size::new(4, 5), |_| Letter::Text(letter().into()));
        let board = WordPath { steps: Steps::ALL[steps], straight, ..WordPath::new(rows) };
        let all = Vec::from_iter((0..60).map(|at| String::from_iter((0..4 + at % 3).map(|_| letter()))));
        let lexicon = Lexicon::plain().clone().with_dictionary(&list(&all.join("\n")));
        let found = bonus_words(&board, &lexicon, &Control::default()).into_iter().map(|word| word.text);
        let traceable = all.into_iter().filter(|word| !all_traces(&board, word).is_empty());
        prop_assert_eq!(BTreeSet::from_iter(found), BTreeSet::from_iter(traceable));
    }
}
