//! Gives waiting words their paths, and given paths their words.

mod board;
mod choose;
mod cover;
mod filler;
mod impossible;
mod lay;
mod repair;
mod room;
mod scatter;
mod snake;
mod spanning;
mod strays;
mod template;
mod tune;

use std::sync::LazyLock;

use gridwright_runtime::data::word_path::{Answer, Letter, Steps, WordPath};
use gridwright_runtime::data::{Level, Puzzle, Rng};

pub use repair::{lay_in_gaps, relay_corner};
pub use template::{cleared, refusal};

use super::answers::{free_cells, waiting};
use super::letters::{in_capitals, normalised};
use super::open_paths::{self, is_open};
use crate::effort::{Control, Effort, Spent};
use crate::finding::Finding;
use crate::rating::{distance, grade_name};
use crate::request::{Request, Unfilled};
use crate::spelling::Casing;
use crate::text;
use crate::text::Text;
use crate::word_list::WordList;
use board::chance;
use repair::Rework;
use room::Room;
use strays::Strays;
use template::{fill_open_paths, no_word_for, prepared};
use tune::Target;

/// Search steps for one board, some seconds' worth.
const EFFORT: u64 = 30_000_000;
/// What a choice of words that cannot be laid is charged, so that at most 200 are tried.
const STEPS_PER_REJECTED_CHOICE: u64 = EFFORT / 200;
const TRIES_FOR_A_GRADE: u64 = 300;

/// Finds the waiting words among the letters in any case and direction, and changes no letter.
pub fn find_paths(
    words: &WordPath,
    casing: &Casing,
    effort: &mut Effort,
) -> Result<WordPath, Text> {
    let mut words = normalised(words);
    let capitals = &WordPath { directions: Vec::new(), ..in_capitals(&words, casing) };
    let mut cells = free_cells(capitals);
    cells.retain(|&cell| words.rows[cell] != Letter::Slot);
    impossible::untraceable(capitals, effort)?;
    let rng = &mut Rng::new(0);
    let room = Room::new(capitals, &cells, 0.5, rng);
    let paths = match cover::cover(capitals, room, &waiting(capitals), effort) {
        Ok(Ok(paths)) => paths,
        Ok(Err(stuck)) => return Err(text!("word-has-no-room", word = &words.answers[stuck].word)),
        Err(Spent) => return Err(Finding::out_of_effort(effort.limit()).text),
    };
    for (index, path) in paths {
        words.answers[index].word = words.spell(&path).unwrap_or_default();
        words.answers[index].path = path;
    }
    Ok(words)
}

pub fn starter_words<'a>() -> &'a WordList {
    static WORDS: LazyLock<WordList> = LazyLock::new(|| {
        WordList::parse(include_str!("../../../assets/starter-words.txt"), &Casing::default())
    });
    &WORDS
}

/// The list from which a board is filled. A bare shape, and paths for which no word waits, fall back on the
/// starter words.
pub fn list_for<'a>(words: &WordPath, request: Request<'a>) -> Option<&'a WordList> {
    let is_blank = |answer: &Answer| is_open(answer) && words.spell(&answer.path).is_none();
    let needs_words =
        words.answers.is_empty() || words.answers.iter().any(is_blank) && waiting(words).is_empty();
    request.words.or_else(|| needs_words.then(starter_words))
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
    let template = &prepared(template).map_err(Unfilled::Impossible)?;
    let effort = &mut Effort::new(EFFORT, control);
    if !template.rows.values().contains(&Letter::Slot) && !template.answers.is_empty() {
        let found = find_paths(template, &request.lexicon.casing, effort);
        return found.map_err(if effort.spend(0).is_ok() {
            Unfilled::Impossible
        } else {
            Unfilled::NotFound
        });
    }
    let target = Target::of(request);
    let twist = match target {
        Some(target) => ((target.score() - 1.0) / 3.0).min(1.0),
        None if template.straight => 0.5,
        // At random, so that a month of boards has easier and harder ones.
        None if template.steps == Steps::Orthogonal => 0.25 + 0.4 * chance(rng),
        None => 0.1 + 0.5 * chance(rng),
    };
    let cells = template.rows.map(|letter| *letter == Letter::Slot);
    let mut rework = Rework {
        answers: Vec::new(),
        cells,
        twist,
        lexicon: request.lexicon,
        strays: Strays::default(),
    };
    let mut nearest = None::<f64>;
    let mut tries = 0_usize;
    loop {
        tries += 1;
        let mut words = template.clone();
        let laid = if give_words(&mut words, request, &rework, tries, rng, effort)? {
            attempt(&mut words, &mut rework, rng, effort)
        } else {
            effort.spend(STEPS_PER_REJECTED_CHOICE).map(|()| false)
        };
        let scores = match (laid, target) {
            (Ok(true), None) => return Ok(words),
            (Ok(true), Some(target)) => target.approach(&mut words, &rework, rng, effort, control),
            (Ok(false), _) => continue,
            (Err(Spent), _) => Err(Spent),
        };
        let (Ok((first, score)), Some(target)) = (scores, target) else {
            return Err(Unfilled::NotFound(match target.zip(nearest) {
                Some((target, nearest)) => text!(
                    "no-layout-of-grade",
                    grade = grade_name(target.grade),
                    tries = tries,
                    nearest = format!("{nearest:.1}")
                ),
                None => text!("no-layout", tries = tries),
            }));
        };
        let miss = |score: f64| distance(score, target.grade);
        if miss(score) == 0.0 {
            return Ok(words);
        }
        nearest = Some(nearest.filter(|&nearest| miss(nearest) < miss(score)).unwrap_or(score));
        rework.twist = (rework.twist + 0.15 * (target.score() - first)).clamp(0.0, 1.0);
        _ = effort.spend(EFFORT / TRIES_FOR_A_GRADE);
    }
}

/// Gives the board all its words. `Ok(false)` means that this choice cannot be laid, but another
/// may.
fn give_words(
    words: &mut WordPath,
    request: Request,
    rework: &Rework,
    tries: usize,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<bool, Unfilled> {
    let open = fill_open_paths(words, (tries > 1).then_some(&mut *rng));
    let Some(list) = request.words else {
        if let Some(index) = open {
            return Err(Unfilled::Impossible(no_word_for(words, index)));
        }
        return impossible::refuse(words, effort).map(|()| true).map_err(Unfilled::Impossible);
    };
    for index in open_paths::open(words) {
        let length = words.answers[index].path.len();
        if list.words.iter().all(|word| word.length != length) {
            return Err(Unfilled::NotFound(no_word_for(words, index)));
        }
    }
    if choose::fill_paths(words, list, request, rework, rng, effort) != Ok(true) {
        return Ok(false);
    }
    if !free_cells(words).is_empty() && (open.is_none() || !words.filler) {
        choose::add_words(words, list, request, rng, effort).map_err(Unfilled::NotFound)?;
    }
    match impossible::refuse(words, effort) {
        Err(why) if effort.used() + STEPS_PER_REJECTED_CHOICE > EFFORT => {
            Err(Unfilled::NotFound(why))
        }
        refusal => Ok(refusal.is_ok()),
    }
}

/// One try at a board without a flaw.
fn attempt(
    words: &mut WordPath,
    rework: &mut Rework,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<bool, Spent> {
    rework.answers = waiting(words);
    rework.strays = Strays::new(words, rework.lexicon);
    effort.spend(rework.lexicon.blocked.iter().count() as u64)?;
    if !lay::lay_waiting(words, rework.twist, rng, effort)? || !rework.repair(words, rng, effort)? {
        return Ok(false);
    } else if !words.rows.values().contains(&Letter::Slot) {
        return Ok(true);
    }
    filler::fill(words, &rework.strays, rng, effort)?;
    rework.repair(words, rng, effort)
}
