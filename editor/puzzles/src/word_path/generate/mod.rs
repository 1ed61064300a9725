//! Gives waiting words their paths: on blank cells, on letters that are there, or on both.

mod choose;
mod cover;
mod impossible;
mod repair;
mod snake;

use std::sync::LazyLock;

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Answer, Fault, Letter, WordPath};
use gridwright_runtime::data::{Level, Puzzle, Rng};
use unicode_segmentation::UnicodeSegmentation;

pub use repair::relay_corner;

use super::answers::{free_cells, waiting};
use super::explain::explain;
use super::letters::normalised;
use super::rate::rate_board;
use crate::effort::{Control, Effort, Spent};
use crate::finding::Finding;
use crate::rating::{distance, grade_name};
use crate::request::{Request, Unfilled};
use crate::text;
use crate::text::Text;
use crate::word_list::WordList;

/// Search steps for one board, some seconds' worth.
const EFFORT: u64 = 30_000_000;
const TRIES_FOR_A_GRADE: usize = 300;

fn letters_of(word: &str) -> Vec<Letter> {
    word.graphemes(true).map(|letter| Letter::Text(letter.into())).collect()
}

/// `cells`, which are in order, in groups between which no step leads.
fn islands(words: &WordPath, cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut left = words.rows.map(|_| false);
    for &cell in cells.iter() {
        left[cell] = true;
    }
    let mut islands = Vec::new();
    let mut claim = |cell: &Cell| left.get_mut(*cell).is_some_and(std::mem::take);
    for start in cells {
        let mut island = Vec::from_iter(claim(start).then_some(*start));
        let mut next = 0;
        while let Some(&cell) = island.get(next) {
            island.extend(words.steps.around(cell).filter(&mut claim));
            next += 1;
        }
        island.sort_unstable();
        if !island.is_empty() {
            islands.push(island);
        }
    }
    islands
}

fn write(words: &mut WordPath, index: usize, path: Vec<Cell>) {
    for (&cell, letter) in path.iter().zip(letters_of(&words.answers[index].word)) {
        words.rows[cell] = letter;
    }
    words.answers[index].path = path;
}

/// Takes an answer off the board, letters and all.
fn lift(words: &mut WordPath, index: usize) {
    for cell in std::mem::take(&mut words.answers[index].path) {
        if let Some(letter) = words.rows.get_mut(cell).filter(|letter| **letter != Letter::Hole) {
            *letter = Letter::Slot;
        }
    }
}

/// The board with nothing on it but its locked answers, ready to be laid again.
pub fn cleared(words: &WordPath) -> WordPath {
    let mut cleared = words.clone();
    for at in (0..words.answers.len()).filter(|&at| !words.answers[at].locked) {
        cleared.answers[at].path.clear();
    }
    cleared.answers.retain(|answer| !answer.word.is_empty() || answer.locked);
    for cell in free_cells(&cleared) {
        cleared.rows[cell] = Letter::Slot;
    }
    cleared
}

/// Finds the waiting words among the letters, and changes no letter.
pub fn find_paths(words: &WordPath, effort: &mut Effort) -> Result<WordPath, Text> {
    let mut words = normalised(words);
    let mut cells = free_cells(&words);
    let waiting = waiting(&words);
    cells.retain(|&cell| words.rows[cell] != Letter::Slot);
    impossible::untraceable(&words, effort)?;
    let paths = match cover::cover(&words, &cells, &waiting, &mut Rng::new(0), effort) {
        Ok(Ok(paths)) => paths,
        Ok(Err(stuck)) => return Err(text!("word-has-no-room", word = &words.answers[stuck].word)),
        Err(Spent) => return Err(Finding::out_of_effort(effort.limit()).text),
    };
    for (index, path) in paths {
        words.answers[index].path = path;
    }
    Ok(words)
}

pub fn starter_words<'a>() -> &'a WordList {
    static WORDS: LazyLock<WordList> =
        LazyLock::new(|| WordList::parse(include_str!("../../../assets/starter-words.txt")));
    &WORDS
}

/// The list from which a board is filled. A bare shape falls back on the starter words.
pub fn list_for<'a>(words: &WordPath, request: Request<'a>) -> Option<&'a WordList> {
    request.words.or_else(|| words.answers.is_empty().then(starter_words))
}

pub(super) fn fill(
    words: &WordPath,
    template: &Level,
    request: Request,
    rng: &mut Rng,
    control: &Control,
) -> Result<Level, Unfilled> {
    let filled =
        generate(words, Request { words: list_for(words, request), ..request }, rng, control)?;
    Ok(Level { puzzle: Puzzle::WordPath(filled), ..template.clone() })
}

/// Lays the template's waiting words, and any from the request's list that it takes to fill it.
pub fn generate(
    template: &WordPath,
    request: Request,
    rng: &mut Rng,
    control: &Control,
) -> Result<WordPath, Unfilled> {
    let mut template = normalised(template);
    for (index, Answer { word, path, .. }) in template.answers.clone().into_iter().enumerate() {
        let is_blank = !path.is_empty()
            && path.iter().all(|&cell| template.rows.get(cell) == Some(&Letter::Slot));
        if is_blank && letters_of(&word).len() == path.len() {
            write(&mut template, index, path);
        } else if word.is_empty() {
            template.answers[index].word = template.spell(&path).unwrap_or_default();
        }
    }
    let is_lasting =
        |fault: &Fault| matches!(fault, Fault::Answer(at, _) if !waiting(&template).contains(at));
    if let Some(fault) = template.faults().iter().find(|fault| is_lasting(fault)) {
        return Err(Unfilled::Impossible(explain(&template, fault).text));
    }
    let effort = &mut Effort::new(EFFORT, control);
    let mut tries = 0;
    let mut nearest = None::<f64>;
    if !template.rows.values().contains(&Letter::Slot) && !template.answers.is_empty() {
        let found = find_paths(&template, effort);
        return found.map_err(if effort.spend(0).is_ok() {
            Unfilled::Impossible
        } else {
            Unfilled::NotFound
        });
    }
    loop {
        let mut words = template.clone();
        if let Some(list) = request.words {
            choose::add_words(&mut words, list, request, rng, effort)
                .map_err(Unfilled::NotFound)?;
        }
        match impossible::refuse(&words, effort) {
            // Other words from the list may do better.
            Err(_) if request.words.is_some() && effort.spend(EFFORT / 200).is_ok() => continue,
            Err(why) if request.words.is_some() => return Err(Unfilled::NotFound(why)),
            refusal => refusal.map_err(Unfilled::Impossible)?,
        }
        tries += 1;
        match (attempt(&mut words, request.block_list, rng, effort), request.grade) {
            (Ok(true), None) => return Ok(words),
            (Ok(true), Some(grade)) => {
                let score = rate_board(&words, control).score;
                if distance(score, grade) == 0.0 {
                    return Ok(words);
                }
                nearest = nearest
                    .into_iter()
                    .chain([score])
                    .min_by(|a, b| distance(*a, grade).total_cmp(&distance(*b, grade)));
                _ = effort.spend(EFFORT / TRIES_FOR_A_GRADE as u64);
            }
            (Ok(false), _) => {}
            (Err(Spent), Some(grade)) if let Some(nearest) = nearest => {
                return Err(Unfilled::NotFound(text!(
                    "no-layout-of-grade",
                    grade = grade_name(grade),
                    tries = tries,
                    nearest = format!("{nearest:.1}")
                )));
            }
            (Err(Spent), _) => return Err(Unfilled::NotFound(text!("no-layout", tries = tries))),
        }
    }
}

/// One try at a board on which no word can be traced elsewhere.
fn attempt(
    words: &mut WordPath,
    block_list: &[String],
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<bool, Spent> {
    let movable = waiting(words);
    let blanks = words.rows.map(|letter| *letter == Letter::Slot);
    Ok(lay_waiting(words, rng, effort)?
        && repair::repair(
            words,
            &repair::Movable { answers: movable, cells: blanks },
            block_list,
            rng,
            effort,
        )?)
}

/// Lays the waiting words on the free cells somehow, and fills what is left with their letters.
fn lay_waiting(words: &mut WordPath, rng: &mut Rng, effort: &mut Effort) -> Result<bool, Spent> {
    effort.spend(words.rows.values().len() as u64)?;
    let is_blank = free_cells(words).iter().all(|&cell| words.rows[cell] == Letter::Slot);
    if !(is_blank && snake::lay(words, rng, effort)?) {
        let cells = free_cells(words);
        let waiting = waiting(words);
        let steps = 400 * cells.len() as u64;
        let Some(Ok(paths)) =
            effort.share(steps, |effort| cover::cover(words, &cells, &waiting, rng, effort))?
        else {
            return Ok(false);
        };
        for (index, path) in paths {
            write(words, index, path);
        }
    }
    let spare = words.rows.cells_where(|letter| *letter == Letter::Slot);
    let stock: Vec<Letter> = words
        .answers
        .iter()
        .filter(|_| !spare.is_empty())
        .flat_map(|answer| letters_of(&answer.word))
        .collect();
    for cell in spare {
        words.rows[cell] = stock[rng.below(stock.len())].clone();
    }
    Ok(true)
}
