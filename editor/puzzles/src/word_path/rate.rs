//! Difficulty, from how long and how twisted the answers are, and how often a start misleads.

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Answer, WordPath};

use super::letters::normalised;
use super::tracer::Tracer;
use crate::effort::{Control, Effort};
use crate::phrase;
use crate::rating::{Figure, Measure, Rating};
use crate::report::Solution;

/// A player gives up a wrong start within this many letters.
const LONGEST_FALSE_START: usize = 4;
const STEPS_PER_START: u64 = 5_000;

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
    let bends = || words.answers.iter().flat_map(|answer| answer.path.windows(3));
    let way = |from: Cell, to: Cell| (to.row - from.row, to.col - from.col);
    let turns = bends().filter(|three| way(three[0], three[1]) != way(three[1], three[2])).count()
        as f64
        / bends().count().max(1) as f64;
    let false_starts = words
        .answers
        .iter()
        .map(|answer| false_starts(words, &tracer, answer, control))
        .sum::<usize>() as f64
        / count;
    let figures = vec![
        (WORD_LENGTH, Figure::Number(length)),
        (TURNING_STEPS, Figure::Share(turns)),
        (FALSE_STARTS, Figure::Number(false_starts)),
    ];
    Rating::new(
        0.3 + 0.35 * (length - 3.0).max(0.0) + 1.2 * turns + 1.3 * (1.0 + false_starts).log2(),
        4.0 * length * count,
        figures,
    )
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
