//! Other people's files, and the boards that must come of them.

mod f_puzzles;
mod mangled;
mod other_tools;
mod sheets;
mod source;
mod structure;
mod tables;
mod words;

use gridwright_exchange::import::{Reading, Reason, read};
use gridwright_exchange::legacy::{Datum, Dialect, Flag, Recipe};
use gridwright_puzzles::board::Board;
use strum::VariantArray;

const MASK: &str = "**.* .*** *..*";
const SUDOKU: &str =
    "1.......3 .9..6..2. 7...4869. .8.5.19.. ...6.4... ..59.7.1. .4127...9 .7..1..6. 3.......8";

fn import(name: &str, content: impl AsRef<[u8]>, recipe: &Recipe) -> Result<Reading, Reason> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), content).unwrap();
    read(&[folder.path().join(name)], recipe).files.remove(0)
}

/// The boards with a slash between them, or else the reason and the flags that it offers.
fn outcome(name: &str, content: impl AsRef<[u8]>, recipe: &Recipe) -> String {
    match import(name, content, recipe) {
        Ok(reading) => {
            Vec::from_iter(reading.levels.iter().map(|level| level.puzzle.row_strings().join(" ")))
                .join(" / ")
        }
        Err(reason) => {
            let choices = reason.choices();
            let flags = choices
                .iter()
                .flat_map(|choice| &choice.flags)
                .map(|(flag, value)| format!(" --{} {value}", flag.name()));
            reason.text().in_full() + &String::from_iter(flags)
        }
    }
}

#[track_caller]
fn expect_all(boards: &str, files: &[(&str, &str)]) {
    let misread = files
        .iter()
        .map(|(name, text)| (text, outcome(name, text, &Recipe::default())))
        .filter(|(_, read)| read != boards);
    assert_eq!(Vec::from_iter(misread), []);
}

#[track_caller]
fn expect_refusal(name: &str, content: impl AsRef<[u8]>, part: &str) {
    let outcome = outcome(name, content, &Recipe::default());
    assert!(outcome.contains(part), "{outcome}");
}

fn values(tile: &str, empty: &str, wall: &str) -> Recipe {
    let [tile, empty, wall] =
        [tile, empty, wall].map(|values| values.split_whitespace().map(Datum::of).collect());
    Recipe { dialect: Dialect { tile, empty, wall, ..Dialect::default() }, ..Recipe::default() }
}

/// The recipe that flags such as `--tile 1 --board grid` spell.
fn flags(line: &str) -> Recipe {
    let mut recipe = Recipe::default();
    for pair in Vec::from_iter(line.split_whitespace()).chunks(2) {
        let flag = *Flag::VARIANTS.iter().find(|flag| pair[0][2..] == *flag.name()).unwrap();
        let texts = pair[1].split(|c| c == ',' && flag.lists_values()).map(Into::into);
        recipe.extend(flag, texts.collect()).unwrap();
    }
    recipe
}
