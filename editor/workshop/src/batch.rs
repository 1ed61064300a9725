//! Many levels from several templates. One seed gives the same levels on any number of cores.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::canonical_hash::CanonicalHash;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::generate::{count_uses, draws_on_word_list, generate};
use gridwright_puzzles::request::{Request, Unfilled};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, Rng, stable_hash};
use rayon::prelude::*;

use crate::contents::{Contents, Entry, Results};

/// Repeats in a row after which a template is taken to have no more to give.
const REPEATS: usize = 200;
/// Failed searches in a row after which a template that has reached a grade is given up for it.
const MISSES: usize = 6;
/// The most levels that are made side by side before they are handed over.
const ROUND: usize = 256;

/// The grades of a batch's first and last levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp(pub Grade, pub Grade);

impl Ramp {
    /// Each grade on the way, with its share of `count` levels.
    fn shares(self, count: usize) -> Vec<(Option<Grade>, usize)> {
        let mut grades =
            Grade::ALL[self.0.min(self.1) as usize..=self.0.max(self.1) as usize].to_vec();
        if self.0 > self.1 {
            grades.reverse();
        }
        // Rounded, so that a batch of two gets both ends.
        let end = |step: usize| (2 * count * step + grades.len()) / (2 * grades.len());
        grades.iter().enumerate().map(|(at, &grade)| (Some(grade), end(at + 1) - end(at))).collect()
    }

    /// A key that sorts levels along the ramp. On a flat ramp it leaves them as they are.
    pub fn place(self, entry: &Entry) -> i64 {
        self.1.cmp(&self.0) as i64
            * entry.rating().map_or(0, |rating| (rating.score * 10.0).round() as i64)
    }

    fn slopes(self) -> bool {
        self.0 != self.1
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Batch<'a> {
    pub templates: &'a [Level],
    pub count: usize,
    pub seed: u64,
    pub ramp: Option<Ramp>,
    /// Whether to grade the levels even where no sloping ramp needs that to order them.
    pub grades: bool,
    pub request: Request<'a>,
}

type Filling = Result<(Entry, CanonicalHash), Unfilled>;

/// The results so far of one template at one grade.
#[derive(Clone, Default)]
struct Attempts {
    made: usize,
    misses: usize,
    repeats: usize,
    /// Why it is given no more turns.
    given_up: Option<Text>,
}

/// What a batch must not repeat.
struct Taken {
    puzzles: HashSet<CanonicalHash>,
    ids: HashSet<String>,
    uses: HashMap<String, usize>,
}

impl Batch<'_> {
    /// Hands each level to `take` as it comes. Templates take turns,
    /// and one that cannot reach a grade leaves its turns to the others. Returns the reasons for
    /// any levels that are missing.
    pub fn run(
        &self,
        pack: &Contents,
        control: &Control,
        mut take: impl FnMut(Entry),
    ) -> Vec<Text> {
        let levels: Vec<&Level> = pack.levels().map(|entry| &entry.level).collect();
        let puzzles = levels.par_iter().map(|level| level.puzzle.canonical_hash()).collect();
        let mut taken = Taken { puzzles, ids: pack.ids(), uses: HashMap::new() };
        for level in levels.iter() {
            count_uses(level, &mut taken.uses);
        }

        let mut seeds = Rng::new(self.seed);
        let mut shortfalls = Vec::new();
        let block_list = self.request.block_list.into();
        let mut turns = (0..self.templates.len()).cycle();
        for (grade, mut due) in
            self.ramp.map_or(vec![(None, self.count)], |ramp| ramp.shares(self.count))
        {
            let mut attempts = vec![Attempts::default(); self.templates.len()];
            while due > 0 && !control.is_cancelled() {
                if attempts.iter().all(|own| own.given_up.is_some()) {
                    let reasons = attempts.into_iter().filter_map(|own| own.given_up);
                    shortfalls
                        .extend(reasons.enumerate().map(|(at, why)| self.reason_for(at, why)));
                    break;
                }
                let round = next_round(&attempts, &mut turns, due);
                let round: Vec<_> = round.into_iter().map(|at| (at, seeds.next_u64())).collect();
                for (at, made) in self.fill(&round, grade, &taken.uses, &block_list, control) {
                    let own = &mut attempts[at];
                    match made.map(|made| taken.admit(made)) {
                        _ if control.is_cancelled() => return shortfalls,
                        Ok(Some(entry)) => {
                            *own = Attempts { made: own.made + 1, ..Attempts::default() };
                            due -= 1;
                            take(entry);
                        }
                        Ok(None) if own.repeats < REPEATS => own.repeats += 1,
                        Ok(None) => {
                            own.given_up = Some(text!("too-few-fillings", found = own.made))
                        }
                        Err(Unfilled::Impossible(why)) => return vec![self.reason_for(at, why)],
                        Err(_) if own.made > 0 && own.misses < MISSES => own.misses += 1,
                        Err(Unfilled::NotFound(why)) => own.given_up = Some(why),
                    }
                }
            }
        }
        shortfalls
    }

    fn reason_for(&self, template: usize, why: Text) -> Text {
        why.about(&self.templates[template].id)
    }

    /// Fills each template of the round with its seed, and answers in the round's order.
    fn fill(
        &self,
        round: &[(usize, u64)],
        grade: Option<Grade>,
        uses: &HashMap<String, usize>,
        block_list: &Arc<[String]>,
        control: &Control,
    ) -> Vec<(usize, Filling)> {
        let may_change_kinds = self.ramp.is_some_and(Ramp::slopes);
        let one = |(at, seed): (usize, u64), uses: &HashMap<String, usize>| {
            let request = Request { grade, may_change_kinds, uses: Some(uses), ..self.request };
            let made = generate(&self.templates[at], request, seed, control).map(|level| {
                let results = Results::awaiting(block_list);
                let entry = Entry {
                    results,
                    ..Entry::new(Level { notes: String::new(), draft: false, ..level })
                };
                if self.grades || may_change_kinds {
                    entry.rate(None, control);
                }
                let canonical_hash = entry.level.puzzle.canonical_hash();
                (entry, canonical_hash)
            });
            (at, made)
        };
        // Boards from a word list come one at a time, since each depends on the words used before.
        let (in_turn, at_once): (Vec<_>, Vec<_>) = round
            .iter()
            .copied()
            .enumerate()
            .partition(|(_, (at, _))| draws_on_word_list(&self.templates[*at], self.request));
        let (mut filled, rest): (Vec<_>, Vec<_>) = rayon::join(
            || {
                let mut uses = uses.clone();
                let next = |(place, job)| {
                    let (at, made) = one(job, &uses);
                    for (entry, _) in made.iter() {
                        count_uses(&entry.level, &mut uses);
                    }
                    (place, (at, made))
                };
                in_turn.into_iter().map(next).collect()
            },
            || {
                at_once
                    .into_par_iter()
                    .with_max_len(1)
                    .map(|(place, job)| (place, one(job, uses)))
                    .collect()
            },
        );
        filled.extend(rest);
        filled.sort_by_key(|(place, _)| *place);
        filled.into_iter().map(|(_, made)| made).collect()
    }
}

/// The templates whose turns come next. A round grows with the levels made so far, so that an
/// impossible request costs one search.
fn next_round(
    attempts: &[Attempts],
    turns: &mut impl Iterator<Item = usize>,
    due: usize,
) -> Vec<usize> {
    let open = || attempts.iter().filter(|own| own.given_up.is_none());
    let each = open().map(|own| 1 + own.made).min().unwrap_or(0);
    let size = due.min(ROUND).min(each * open().count());
    turns.filter(|&at| attempts[at].given_up.is_none()).take(size).collect()
}

impl Taken {
    /// The entry with an id of its own, unless its puzzle is known in any disguise.
    fn admit(&mut self, (mut entry, canonical_hash): (Entry, CanonicalHash)) -> Option<Entry> {
        self.puzzles.insert(canonical_hash).then_some(())?;
        let level = &mut entry.level;
        let mut hashes = Rng::new(stable_hash(&level.puzzle.row_strings().join("\n")));
        let mut names =
            std::iter::repeat_with(|| format!("{}-{:06x}", level.id, hashes.next_u64() >> 40));
        level.id = names.find(|id| self.ids.insert(id.clone()))?;
        count_uses(level, &mut self.uses);
        Some(entry)
    }
}

/// Puts the levels in the order of the ramp, and numbers their titles from after `before`.
pub fn arrange(entries: &mut [Entry], ramp: Option<Ramp>, before: usize) {
    entries.sort_by_key(|entry| ramp.map(|ramp| ramp.place(entry)));
    for (entry, number) in entries.iter_mut().zip(before + 1..) {
        if !entry.level.title.is_empty() {
            entry.level.title += &format!(" #{number}");
        }
    }
}
