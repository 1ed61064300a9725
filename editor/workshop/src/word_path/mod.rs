//! Word paths: are the answers sound, and can each be traced only on its own cells?

mod blemishes;
pub mod draw;
mod explain;
pub mod lay;
pub mod letters;
pub mod list;
mod rate;
mod tracer;

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Answer, Letter, MAX_ANSWER_CELLS, WordPath};
use gridwright_runtime::data::{Grid, Level, Puzzle, Symbol};

pub use rate::rate;
use tracer::Tracer;

use crate::effort::{Effort, Spent};
use crate::mend::{Edit, Mend};
use crate::report::{Finding, Outcome, Solution, Verdict, WORD_ELSEWHERE};
use crate::text;

/// Steps for each search whose result cannot change the verdict.
const STEPS_FOR_A_NOTE: u64 = 2_000;

pub fn check(
    words: &WordPath,
    level: &Level,
    block_list: &[String],
    effort: &mut Effort,
) -> Outcome {
    let words = &letters::normalised(words);
    let faults = words.faults();
    if !faults.is_empty() {
        return Outcome::failed(faults.iter().map(|fault| explain::explain(words, fault)));
    }
    let is_waived = level.allow.iter().any(|code| code == WORD_ELSEWHERE);
    let tracer = Tracer::new(words);
    let mut findings = Vec::new();
    let mut is_undecided = false;
    for answer in &words.answers {
        let aside = &mut effort.aside(STEPS_FOR_A_NOTE);
        match tracer.elsewhere(answer, if is_waived { aside } else { &mut *effort }) {
            Ok(Some(route)) => findings.push(elsewhere(answer, route)),
            Ok(None) => findings.extend(second_route(&tracer, answer, effort)),
            Err(Spent) => is_undecided = !is_waived,
        }
    }
    findings.extend(is_undecided.then(|| Finding::out_of_effort(effort.limit())));
    findings.extend(blemishes::findings(words, block_list, effort));
    Outcome { findings, solution: replay(words) }
}

pub fn suggest(
    words: &WordPath,
    finding: &Finding,
    block_list: &[String],
    effort: &mut Effort,
) -> Vec<Mend> {
    let (label, mended) = match finding.code {
        "no-path" => (text!("find-paths"), lay::find_paths(words, effort).ok()),
        WORD_ELSEWHERE | "steps-cross" | "blocked-word" => {
            (text!("mend-relay"), lay::relay_corner(words, &finding.cells, block_list, effort))
        }
        _ => return Vec::new(),
    };
    Vec::from_iter(mended.map(|words| Mend::new(label, Edit::Replace(Puzzle::WordPath(words)))))
}

fn elsewhere(answer: &Answer, route: Vec<Cell>) -> Finding {
    let strangers: Vec<Cell> = route.iter().copied().filter(|c| !answer.path.contains(c)).collect();
    let text = text!("word-elsewhere", word = &answer.word, cells = &strangers);
    Finding::error(Verdict::Ambiguous, WORD_ELSEWHERE, text).along(route)
}

fn second_route(tracer: &Tracer, answer: &Answer, effort: &Effort) -> Option<Finding> {
    let route = tracer.second_route(answer, &mut effort.aside(STEPS_FOR_A_NOTE)).ok()??;
    Some(Finding::note("second-route", text!("second-route", word = &answer.word)).along(route))
}

fn replay(words: &WordPath) -> Option<Solution> {
    let mut game = words.start().ok()?;
    let paths: Vec<_> = words.answers.iter().map(|answer| answer.path.clone()).collect();
    let is_won = paths.iter().all(|path| game.trace(path).is_ok()) && game.is_won();
    is_won.then_some(Solution::WordPath(paths))
}

/// The index of the last answer that covers each cell.
pub fn owners(words: &WordPath) -> Grid<Option<usize>> {
    let mut owners = words.rows.map(|_| None);
    for (index, answer) in words.answers.iter().enumerate() {
        for &cell in answer.path.iter().filter(|&&cell| words.rows.size().contains(cell)) {
            owners[cell] = Some(index);
        }
    }
    owners
}

/// The indices of the answers that have a path, or whose word can be traced somewhere.
pub fn can_trace(words: &WordPath, effort: &mut Effort) -> Vec<usize> {
    let tracer = Tracer::new(words);
    let mut is_there = |answer: &Answer| {
        !answer.path.is_empty()
            || tracer.find(&answer.word, &mut |_| true, effort).is_ok_and(|route| route.is_some())
    };
    (0..words.answers.len()).filter(|&at| is_there(&words.answers[at])).collect()
}

/// Follows a pointer or cursor to `cell`: one step on, or one step back.
pub fn follow(trace: &mut Vec<Cell>, cell: Cell, may_extend: impl FnOnce(&[Cell]) -> bool) {
    if trace.iter().rev().nth(1) == Some(&cell) {
        trace.pop();
    } else if trace.len() < MAX_ANSWER_CELLS && !trace.contains(&cell) && may_extend(trace) {
        trace.push(cell);
    }
}

/// Makes `path` an answer and returns its index.
///
/// If the `chosen` answer waits for a path of this length and the cells lack letters, its
/// letters are written there. The word is then read off the board, for a waiting answer with that
/// word, one that begins on the same cell, or a new one. Answers that it crosses lose their paths.
pub fn add_answer(words: &mut WordPath, path: Vec<Cell>, chosen: Option<usize>) -> usize {
    let waiting =
        chosen.filter(|&at| words.answers.get(at).is_some_and(|answer| answer.path.is_empty()));
    let letters: Vec<_> = waiting
        .iter()
        .flat_map(|&at| Letter::split(&words.answers[at].word))
        .map(Letter::parse)
        .collect();
    if letters.len() == path.len() && words.spell(&path).is_none() {
        path.iter()
            .zip(letters)
            .for_each(|(&cell, letter)| words.rows[cell] = letter.unwrap_or(Letter::Slot));
    }
    let word = words.spell(&path).unwrap_or_default();
    let overlaps = |answer: &Answer| answer.path.iter().any(|cell| path.contains(cell));
    let is_same =
        |answer: &Answer| answer.word == word && (answer.path.is_empty() || overlaps(answer));
    let find = |wanted: &dyn Fn(&Answer) -> bool| words.answers.iter().position(wanted);
    let index = find(&is_same)
        .or_else(|| find(&|answer| answer.path.first() == path.first()))
        .unwrap_or(words.answers.len());
    words
        .answers
        .iter_mut()
        .filter(|answer| overlaps(answer))
        .for_each(|answer| answer.path.clear());
    match words.answers.get_mut(index) {
        Some(answer) => (answer.word, answer.path) = (word, path),
        None => words.answers.push(Answer { word, path, ..Answer::default() }),
    }
    index
}
