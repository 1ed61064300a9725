//! Difficulty, from how long and how twisted the answers are, and how often a start misleads.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Answer, Letter, WordPath};

use super::letters::normalised;
use super::tracer::Tracer;
use crate::effort::{Control, Effort};
use crate::phrase;
use crate::rating::{Figure, Measure, Rating};
use crate::report::Solution;

/// A player gives up a wrong start within this many letters.
const LONGEST_FALSE_START: usize = 4;
const STEPS_PER_START: u64 = 5_000;

// These four are a design choice, and have not been fitted to real players.
/// Seconds to try a letter as a start, for each way that leads on from it.
const LOOK: f64 = 0.2;
/// Seconds to follow a false start.
const FALSE_START: f64 = 1.0;
/// Seconds to trace a letter of an answer.
const TRACE: f64 = 0.35;
/// What each letter beyond three, and each half of a turn, adds to the tries that a word takes.
const HINDRANCE: f64 = 0.15;

pub(super) const MEASURES: &[Measure] = &[WORD_LENGTH, TURNING_STEPS, FALSE_STARTS];
const WORD_LENGTH: Measure = Measure { name: "word_length", label: phrase!("word-length") };
const TURNING_STEPS: Measure = Measure { name: "turning_steps", label: phrase!("turning-steps") };
const FALSE_STARTS: Measure = Measure { name: "false_starts", label: phrase!("false-starts") };

pub(super) fn rate(words: &WordPath, _: &Solution, control: &Control) -> Option<Rating> {
    Some(rate_board(words, control))
}

pub(super) fn rate_board(words: &WordPath, control: &Control) -> Rating {
    let words = &normalised(words);
    let tracer = Tracer::new(words);
    let count = words.answers.len().max(1) as f64;
    let length = words.answers.iter().map(|answer| answer.path.len()).sum::<usize>() as f64 / count;
    let turns = words.answers.iter().map(turn_count).sum::<usize>() as f64
        / words.answers.iter().map(|answer| answer.path.windows(3).len()).sum::<usize>().max(1)
            as f64;
    let of_each = Vec::from_iter(
        words.answers.iter().map(|answer| false_starts(words, &tracer, answer, control)),
    );
    let false_starts = of_each.iter().sum::<usize>() as f64 / count;
    let figures = vec![
        (WORD_LENGTH, Figure::Number(length)),
        (TURNING_STEPS, Figure::Share(turns)),
        (FALSE_STARTS, Figure::Number(false_starts)),
    ];
    Rating::new(
        0.3 + 0.35 * (length - 3.0).max(0.0) + 1.2 * turns + 1.3 * (1.0 + false_starts).log2(),
        seconds(words, &of_each),
        figures,
    )
}

fn turn_count(answer: &Answer) -> usize {
    let way = |from: Cell, to: Cell| (to.row - from.row, to.col - from.col);
    answer
        .path
        .windows(3)
        .filter(|three| way(three[0], three[1]) != way(three[1], three[2]))
        .count()
}

/// A player tries letters at random as the start of a word, until one is and the word is recognised.
/// The plainest words go first, and each leaves fewer letters to try.
fn seconds(words: &WordPath, false_starts: &[usize]) -> f64 {
    let recognised = |answer: &Answer| {
        let hindrance = answer.path.len().saturating_sub(3) + 2 * turn_count(answer);
        1.0 / (1.0 + HINDRANCE * hindrance as f64)
    };
    let mut answers = Vec::from_iter(words.answers.iter().zip(false_starts));
    answers.sort_by(|a, b| recognised(b.0).total_cmp(&recognised(a.0)));
    let all = words.rows.values().iter().filter(|letter| **letter != Letter::Hole).count().max(1);
    let look = LOOK * words.steps.around(Cell::default()).count() as f64;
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
