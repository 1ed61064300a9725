//! Matches the answers of word boards to their letters.

mod paths;
mod search;

use std::path::Path;

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::text;
use gridwright_puzzles::word_list::{Word, WordList};
use gridwright_puzzles::word_path::open_paths::{fill_from, open};
use gridwright_runtime::data::word_path::Steps;
use gridwright_runtime::data::{Grid, Puzzle};
use gridwright_workshop::file::{read_text, word_list};

use super::collector::{Collector, Content};
use super::reason::Reason;
use super::table;
use crate::legacy::{Datum, Recipe, flip_rows};

/// Replaces each `Content::Words` with a puzzle, with the help of `--letters` and `--words`.
pub fn resolve(collector: &mut Collector) -> Result<(), Reason> {
    let recipe = &collector.recipe.clone();
    let mut boards = std::mem::take(&mut collector.boards);
    let mut count = 0;
    let mut without_letters = 0;
    for board in &boards {
        if let Content::Words(words) = &board.content {
            count += 1;
            without_letters += usize::from(words.letters.is_none());
        }
    }
    let letters = match &recipe.letters {
        Some(path) if without_letters > 0 => read_letters(path, without_letters, collector)?,
        _ => Vec::new(),
    };
    // The language is unknown, so the list is read in plain and in Turkish capitals.
    let mut lists = [WordList::default(), WordList::default()];
    if let Some(path) = recipe.words.as_ref().filter(|_| count > 0) {
        let (list, remarks) = word_list::load_by(path, |text| {
            lists[1] = WordList::parse_with_repeats(text, &Casing::TURKISH);
            WordList::parse_with_repeats(text, &Casing::default())
        })?;
        lists[0] = list;
        for remark in remarks {
            collector.remark(remark);
        }
    }
    let mut unused = Vec::from_iter(lists[0].words.iter().map(Word::answer));
    let mut blank_paths = 0;

    let mut letters = letters.into_iter();
    let mut numberings = Vec::new();
    for board in &mut boards {
        let Content::Words(raw) = &mut board.content else { continue };
        if raw.letters.is_none() {
            raw.letters = letters.next();
        }
        numberings
            .extend(paths::place_answers(raw, collector).ok().and_then(|(_, numbering)| numbering));
    }
    // If all the unambiguous boards agree on a numbering, the ambiguous ones use it too.
    numberings.dedup();
    if let [only] = numberings[..] {
        collector.recipe.numbering = Some(only);
    }
    for board in &mut boards {
        let Content::Words(raw) = &board.content else { continue };
        let (mut puzzle, _) = paths::place_answers(raw, collector)
            .map_err(|reason| reason.at(board.place.clone()))?;
        fill_from(&mut puzzle, &mut unused);
        blank_paths += open(&puzzle).len();
        search::find_missing_paths(&mut puzzle, &lists, recipe);
        // A list for several boards has words that are not on this one.
        if raw.answers.is_empty() && count > 1 {
            puzzle.answers.retain(|answer| !answer.path.is_empty());
        }
        if puzzle.straight && puzzle.shared {
            collector.remark(text!("read-word-search"));
        }
        let stated = [
            (puzzle.steps == Steps::Diagonal).then_some("steps"),
            puzzle.filler.then_some("filler"),
        ];
        board.content =
            Content::Puzzle(Puzzle::WordPath(puzzle), stated.into_iter().flatten().collect());
    }
    if blank_paths > 0 && recipe.words.is_some() {
        collector.remark(text!("paths-without-words", count = blank_paths));
    }
    if (1..lists[0].words.len()).contains(&unused.len()) {
        let words = Vec::from_iter(unused.iter().map(|answer| &answer.word));
        collector.remark(text!("words-without-paths", words = text::list(&words)));
    }
    if count == boards.len() && count > 0 {
        collector.recipe.kind = Some(Kind::WordPath);
    }
    collector.boards = boards;
    Ok(())
}

/// Reads the file of `--letters`, which must hold exactly `wanted` boards.
fn read_letters(
    path: &Path,
    wanted: usize,
    collector: &mut Collector,
) -> Result<Vec<Grid<Datum>>, Reason> {
    let decoded = read_text(path).map_err(|error| error.text())?;
    if let Some(encoding) = decoded.guessed {
        collector.remark(text!("encoding-guessed", path = path, encoding = encoding));
    }
    let recipe = Recipe { blank_rows: collector.recipe.blank_rows, ..Recipe::default() };
    let boards = table::read_strictly(&decoded.text, &recipe)
        .map_err(|reason| text!("cannot-open", path = path, cause = reason.text()))?;
    if boards.len() != wanted {
        let found = boards.len();
        return Err(Reason::WrongLetterBoardCount { path: path.into(), found, wanted });
    }
    // This file has its top row first, so it must cancel the flip that the level gets later.
    Ok(if collector.recipe.dialect.flips_rows {
        boards.iter().map(flip_rows).collect()
    } else {
        boards
    })
}
