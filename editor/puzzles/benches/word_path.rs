//! Laying word boards on one core: `cargo bench -p gridwright-puzzles --bench word_path [-- LIST]`.
//!
//! LIST is a file of Chinese idioms. Without one, four-character words are made up from 2,000
//! characters, the common ones far likelier, as they are in a real list.

mod timing;

use std::time::Duration;

use gridwright_puzzles::check::check_plainly;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::request::Request;
use gridwright_puzzles::word_list::WordList;
use gridwright_puzzles::word_path::generate::{generate, starter_words};
use gridwright_runtime::Size;
use gridwright_runtime::data::word_path::{Answer, Letter, Steps, WordPath};
use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};

use timing::Times;

const THEMES: [&str; 3] = [
    "MERCURY VENUS EARTH MARS JUPITER SATURN URANUS ASTEROID",
    "VIOLIN TRUMPET CLARINET OBOE CELLO PIANO GUITAR TIMPANI",
    "OTTER BADGER WEASEL FERRET STOAT MARTEN ERMINE POLECATS",
];

fn board(rows: i32, cols: i32, steps: Steps, words: &str) -> WordPath {
    let answers = words
        .split_whitespace()
        .map(|word| Answer { word: word.into(), ..Answer::default() })
        .collect();
    WordPath { steps, answers, ..WordPath::new(Grid::filled(Size::new(rows, cols), Letter::Slot)) }
}

fn lay(name: &str, templates: impl Iterator<Item = WordPath>, words: Option<&WordList>) {
    let mut times = Times::default();
    let mut rng = Rng::new(1);
    let request = Request { words, ..Request::default() };
    let failed = templates
        .filter(|template| {
            times.of(|| generate(template, request, &mut rng, &Control::default())).is_err()
        })
        .count();
    println!(
        "{name:<26} {times}; {:.1}% within 100 ms, {failed} failed",
        times.percent_within(Duration::from_millis(100))
    );
}

fn made_up_list() -> WordList {
    let mut rng = Rng::new(1);
    let mut character =
        || char::from_u32(0x4e00 + 2000_f64.powf(rng.below(1000) as f64 / 1000.0) as u32);
    WordList::parse(
        &(0..8000)
            .map(|_| (0..4).filter_map(|_| character()).collect::<String>() + "\n")
            .collect::<String>(),
        &Default::default(),
    )
}

fn main() {
    for steps in Steps::ALL {
        lay(
            &format!("6×8 English, {steps:?}"),
            THEMES.iter().cycle().take(1500).map(|theme| board(8, 6, steps, theme)),
            None,
        );
    }
    let named = std::env::args()
        .skip(1)
        .find(|arg| !arg.starts_with('-'))
        .and_then(|path| std::fs::read_to_string(path).ok());
    let idioms =
        named.map_or_else(made_up_list, |text| WordList::parse(&text, &Default::default()));
    for steps in Steps::ALL {
        lay(
            &format!("20×20 idioms, {steps:?}"),
            std::iter::repeat_n(board(20, 20, steps, ""), 100),
            Some(&idioms),
        );
    }
    let spices =
        "SAFFRON CINNAMON PEPPER NUTMEG CLOVE GINGER CUMIN ANISE PAPRIKA VANILLA MUSTARD FENNEL";
    let search = WordPath {
        filler: true,
        straight: true,
        shared: true,
        ..board(10, 10, Steps::Diagonal, spices)
    };
    lay("10×10 word search", std::iter::repeat_n(search, 300), None);
    let sixty = Vec::from_iter(
        starter_words()
            .words
            .iter()
            .filter(|word| word.length == 5)
            .take(60)
            .map(|word| &*word.text),
    );
    let roomy = WordPath { filler: true, ..board(60, 60, Steps::Diagonal, &sixty.join(" ")) };
    lay("60×60, 60 words, Diagonal", std::iter::repeat_n(roomy, 20), None);
    let mut same = board(8, 8, Steps::Diagonal, "");
    same.rows = same.rows.map(|_| Letter::Text("A".into()));
    let snake = |half: i32| {
        (0..32).map(move |at| {
            gridwright_runtime::Cell::new(
                4 * half + at / 8,
                if at / 8 % 2 == 0 { at % 8 } else { 7 - at % 8 },
            )
        })
    };
    same.answers = (0..2)
        .map(|half| Answer {
            word: "A".repeat(32),
            path: snake(half).collect(),
            ..Answer::default()
        })
        .collect();
    let mut times = Times::default();
    let verdict = times.of(|| check_plainly(&Level::new("", Puzzle::WordPath(same))).verdict);
    println!("{:<26} {times}; {verdict:?}", "checking 8×8 of one letter");
}
