//! Difficulty, from the board's size, the answers' shapes, false starts, and what the player is told.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Answer, Letter, WordPath};

use super::letters::{in_capitals, normalised};
use super::shape::{backward_count, diagonal_count, strain, turn_count};
use super::tracer::Tracer;
use crate::effort::{Control, Effort};
use crate::lexicon::Lexicon;
use crate::phrase;
use crate::rating::{Figure, Measure, Rating};
use crate::report::Solution;

/// A player gives up a wrong start within this many letters.
const LONGEST_FALSE_START: usize = 4;
const STEPS_PER_START: u64 = 5_000;

// These are a design choice, and have not been fitted to real players.
/// Seconds to try a letter as a start, for each way that leads on from it.
const LOOK: f64 = 0.2;
/// Seconds to pass over a letter of a word search, whose words are known.
const SKIM: f64 = 0.4;
/// Seconds to follow a false start.
const FALSE_START: f64 = 1.0;
/// Seconds to trace a letter of an answer.
const TRACE: f64 = 0.35;
/// The share by which a word's tries grow for each letter beyond three and each backward step. A
/// turn counts twice.
const HINDRANCE: f64 = 0.15;

pub(super) const MEASURES: &[Measure] = &[
    CELLS,
    WORD_LENGTH,
    TURNING_STEPS,
    BACKWARD_STEPS,
    DIAGONAL_STEPS,
    FALSE_STARTS,
    CLUED_WORDS,
    RARITY,
];
const CELLS: Measure = Measure { name: "letters", label: phrase!("board-letters") };
const BACKWARD_STEPS: Measure =
    Measure { name: "backward_steps", label: phrase!("backward-steps") };
const DIAGONAL_STEPS: Measure =
    Measure { name: "diagonal_steps", label: phrase!("diagonal-steps") };
const CLUED_WORDS: Measure = Measure { name: "clued_words", label: phrase!("clued-words") };
const RARITY: Measure = Measure { name: "rarity", label: phrase!("word-rarity") };
const WORD_LENGTH: Measure = Measure { name: "word_length", label: phrase!("word-length") };
const TURNING_STEPS: Measure = Measure { name: "turning_steps", label: phrase!("turning-steps") };
const FALSE_STARTS: Measure = Measure { name: "false_starts", label: phrase!("false-starts") };

pub(super) fn rate(
    words: &WordPath,
    _: &Solution,
    lexicon: &Lexicon,
    control: &Control,
) -> Option<Rating> {
    Some(rate_board(&normalised(words), lexicon, control))
}

/// Of a board in NFC.
pub(super) fn rate_board(words: &WordPath, lexicon: &Lexicon, control: &Control) -> Rating {
    let tracer = Tracer::new(words);
    let total = |of: &dyn Fn(&Answer) -> usize| words.answers.iter().map(of).sum::<usize>() as f64;
    let count = words.answers.len().max(1) as f64;
    let steps = total(&|answer| answer.path.len().saturating_sub(1)).max(1.0);
    let corners = total(&|answer| answer.path.len().saturating_sub(2)).max(1.0);
    let of_each = Vec::from_iter(
        words.answers.iter().map(|answer| false_starts(words, &tracer, answer, control)),
    );

    let cells = letter_count(words) as f64;
    let length = total(&|answer| answer.path.len()) / count;
    let turns = total(&|answer| turn_count(&answer.path)) / corners;
    let backward = total(&|answer| backward_count(&answer.path, &answer.word)) / steps;
    let diagonal = total(&|answer| diagonal_count(&answer.path)) / steps;
    let false_starts = of_each.iter().sum::<usize>() as f64 / count;
    let clued = total(&|answer| usize::from(!answer.clue.is_empty())) / count;
    let rarity = rarity(words, lexicon);

    let search = 0.6 * (cells / 16.0).log2()
        + 0.12 * (length - 4.0).max(0.0)
        + 0.3 * (1.0 + false_starts).log2()
        - 1.3;
    let shape = strain(turns, backward, diagonal);
    // The words of a word search are listed for the player, so their rarity and clues do not count.
    let score = if words.straight {
        search + shape - 0.4
    } else {
        let theme = if words.theme.is_empty() { 1.0 } else { 0.8 };
        let recall = rarity.map_or(0.0, |rarity| 2.0 * (rarity - 0.5));
        (search + shape + recall) * theme * (1.0 - 0.2 * clued)
    };
    let mut figures = vec![
        (CELLS, Figure::Number(cells)),
        (WORD_LENGTH, Figure::Number(length)),
        (TURNING_STEPS, Figure::Share(turns)),
        (BACKWARD_STEPS, Figure::Share(backward)),
        (DIAGONAL_STEPS, Figure::Share(diagonal)),
        (FALSE_STARTS, Figure::Number(false_starts)),
        (CLUED_WORDS, Figure::Share(clued)),
    ];
    figures.extend(rarity.map(|rarity| (RARITY, Figure::Share(rarity))));
    Rating::new(score, seconds(words, &of_each), figures)
}

fn letter_count(words: &WordPath) -> usize {
    words.rows.values().iter().filter(|letter| **letter != Letter::Hole).count().max(1)
}

/// The mean over those answers whose frequency is known.
fn rarity(words: &WordPath, lexicon: &Lexicon) -> Option<f64> {
    let capitals = lexicon.has_frequencies().then(|| in_capitals(words, &lexicon.casing))?;
    let known = Vec::from_iter(capitals.answers.iter().filter_map(|one| lexicon.rarity(&one.word)));
    (!known.is_empty()).then(|| known.iter().sum::<f64>() / known.len() as f64)
}

/// A player tries letters at random as the start of a word, until one is and the word is recognised.
/// The plainest words go first, and each leaves fewer letters to try.
fn seconds(words: &WordPath, false_starts: &[usize]) -> f64 {
    let recognised = |answer: &Answer| {
        let hindrance = answer.path.len().saturating_sub(3)
            + 2 * turn_count(&answer.path)
            + backward_count(&answer.path, &answer.word);
        1.0 / (1.0 + HINDRANCE * hindrance as f64)
    };
    let mut answers = Vec::from_iter(words.answers.iter().zip(false_starts));
    answers.sort_by(|a, b| recognised(b.0).total_cmp(&recognised(a.0)));
    let all = letter_count(words);
    let ways = words.steps.around(Cell::default()).count() as f64;
    let look = if words.straight { SKIM } else { LOOK * ways };
    let mut letters = all;
    let mut seconds = 0.0;
    for (found, &(answer, &false_starts)) in answers.iter().enumerate() {
        let tries = letters as f64 / (answers.len() - found) as f64 / recognised(answer);
        let misled = false_starts as f64 * letters as f64 / all as f64;
        seconds += look * tries + FALSE_START * misled + TRACE * answer.path.len() as f64;
        letters = letters.saturating_sub(answer.path.len());
    }
    seconds
}

/// Traces of the word's first two, three or four letters that are not the answer's own.
fn false_starts(words: &WordPath, tracer: &Tracer, answer: &Answer, control: &Control) -> usize {
    let mut count = 0;
    for own in
        (2..answer.path.len().min(LONGEST_FALSE_START + 1)).map(|length| &answer.path[..length])
    {
        let mut tally = |route: &[Cell]| {
            count += usize::from(route != own);
            false
        };
        _ = tracer.find(
            &words.spell(own).unwrap_or_default(),
            &mut tally,
            &mut Effort::quiet(STEPS_PER_START, control),
        );
    }
    count
}
