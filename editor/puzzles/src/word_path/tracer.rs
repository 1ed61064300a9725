//! Looks for ways to trace a word, by depth-first search outwards from one of its letters.

use std::collections::BTreeMap;

use gridwright_runtime::Cell;
use gridwright_runtime::data::word_path::{Answer, Letter, WordPath, turns};

use crate::effort::{Effort, Spent};

type Route = Result<Option<Vec<Cell>>, Spent>;

const QUICK_SEARCH: u64 = 500;

pub struct Tracer<'a> {
    words: &'a WordPath,
    /// The cells whose letter begins with each character.
    starts: BTreeMap<char, Vec<Cell>>,
    /// Whether every letter is a single character.
    is_plain: bool,
}

/// What is left to spell on either side of a trace that grows from its middle.
struct Growth<'a> {
    before: &'a str,
    after: &'a str,
}

/// With room for a whole word, so that the search need not allocate as it goes.
fn route_from(cell: Cell) -> Vec<Cell> {
    let mut route = Vec::with_capacity(16);
    route.push(cell);
    route
}

impl<'a> Tracer<'a> {
    pub fn new(words: &'a WordPath) -> Self {
        let mut starts = BTreeMap::<_, Vec<_>>::new();
        for (cell, letter) in words.rows.iter() {
            if let Some(first) = letter.text().and_then(|text| text.chars().next()) {
                starts.entry(first).or_default().push(cell);
            }
        }
        let is_plain = words
            .rows
            .values()
            .iter()
            .filter_map(Letter::text)
            .all(|text| text.chars().nth(1).is_none());
        Self { words, starts, is_plain }
    }

    fn letter(&self, cell: Cell) -> Option<&'a str> {
        self.words.rows.get(cell)?.text()
    }

    /// A trace of the answer's word over another set of cells.
    pub fn elsewhere(&self, answer: &Answer, effort: &mut Effort) -> Route {
        // Every trace passes through the word's rarest letter, and usually there are few in all.
        let rarest = answer
            .word
            .char_indices()
            .min_by_key(|(_, letter)| self.starts.get(letter).map(Vec::len));
        let leaves_path =
            &mut |route: &[Cell]| route.iter().any(|cell| !answer.path.contains(cell));
        if let Some((at, _)) = rarest.filter(|_| self.is_plain)
            && let Some(route) = effort.share(QUICK_SEARCH, |effort| {
                self.through(&answer.word, at, &|_| true, leaves_path, effort)
            })?
        {
            return Ok(route);
        }
        // If there are many traces, starting only from cells outside the answer skips all those
        // that stay on its own cells.
        for (at, _) in answer.word.char_indices() {
            if let Some(route) = self.through(
                &answer.word,
                at,
                &|cell| !answer.path.contains(&cell),
                &mut |_| true,
                effort,
            )? {
                return Ok(Some(route));
            }
        }
        Ok(None)
    }

    /// Another order in which the answer's own cells spell its word.
    pub fn second_route(&self, answer: &Answer, effort: &mut Effort) -> Route {
        let is_own = |cell| answer.path.contains(&cell);
        self.through(
            &answer.word,
            0,
            &is_own,
            &mut |route| route != answer.path && route.iter().copied().all(is_own),
            effort,
        )
    }

    /// The first trace of `word` that `is_wanted`.
    pub fn find(
        &self,
        word: &str,
        is_wanted: &mut dyn FnMut(&[Cell]) -> bool,
        effort: &mut Effort,
    ) -> Route {
        self.through(word, 0, &|_| true, is_wanted, effort)
    }

    /// The first wanted trace whose letter at byte `at` of the word lies on a cell that
    /// `may_anchor`.
    fn through(
        &self,
        word: &str,
        at: usize,
        may_anchor: &dyn Fn(Cell) -> bool,
        is_wanted: &mut dyn FnMut(&[Cell]) -> bool,
        effort: &mut Effort,
    ) -> Route {
        let (before, rest) = word.split_at(at);
        for &cell in
            rest.chars().next().and_then(|first| self.starts.get(&first)).into_iter().flatten()
        {
            effort.spend(1)?;
            if may_anchor(cell)
                && let Some(after) = self.letter(cell).and_then(|text| rest.strip_prefix(text))
                && let Some(route) =
                    self.grow(&mut route_from(cell), Growth { before, after }, is_wanted, effort)?
            {
                return Ok(Some(route));
            }
        }
        Ok(None)
    }

    fn grow(
        &self,
        route: &mut Vec<Cell>,
        Growth { before, after }: Growth,
        is_wanted: &mut dyn FnMut(&[Cell]) -> bool,
        effort: &mut Effort,
    ) -> Route {
        if before.is_empty() && after.is_empty() {
            return Ok(is_wanted(route).then(|| route.clone()));
        }
        // Growing the shorter side first meets a dead end sooner.
        let is_forward = before.is_empty() || !after.is_empty() && after.len() <= before.len();
        let (end, place) = if is_forward { (route.len() - 1, route.len()) } else { (0, 0) };
        for cell in self.words.steps.around(route[end]) {
            let rest = self.letter(cell).and_then(|text| match is_forward {
                true => Some(Growth { before, after: after.strip_prefix(text)? }),
                false => Some(Growth { before: before.strip_suffix(text)?, after }),
            });
            let is_bent = || match route[..] {
                [.., before, last] if is_forward => turns([before, last, cell]),
                [first, second, ..] => turns([cell, first, second]),
                _ => false,
            };
            if let Some(rest) = rest
                && !route.contains(&cell)
                && !(self.words.straight && is_bent())
            {
                effort.spend(1)?;
                route.insert(place, cell);
                if let Some(found) = self.grow(route, rest, is_wanted, effort)? {
                    return Ok(Some(found));
                }
                route.remove(place);
            }
        }
        Ok(None)
    }
}
