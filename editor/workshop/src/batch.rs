//! Many levels from several templates. One seed gives the same levels on any number of cores.

use std::borrow::Borrow;
use std::collections::{HashMap, HashSet, VecDeque};
use std::iter::Cycle;
use std::ops::Range;
use std::sync::Arc;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::canonical_hash::CanonicalHash;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Code;
use gridwright_puzzles::generate::{count_uses, generate, word_list_shares};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::request::{Request, Share, Unfilled};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Grade;
use gridwright_runtime::data::{Level, Rng, stable_hash};
use rayon::prelude::*;

use crate::contents::{Contents, Entry, PackLexicon, Results};
use crate::curve::{Goal, fit};

/// Repeats in a row after which a template is taken to have no more to give.
const REPEATS: usize = 200;
/// Failed searches in a row after which a template that has reached a grade is given up for it.
const MISSES: usize = 6;
/// The same before its first level. A link search is short, and at the edge of its reach it needs luck.
const FIRST_LINK_MISSES: usize = 2;
/// The most levels that are made side by side before they are handed over.
const ROUND: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Batch<'a> {
    pub templates: &'a [Level],
    /// One for each level.
    pub goals: &'a [Goal],
    pub seed: u64,
    /// Whether to grade the levels even where no goal needs that to order them.
    pub grades: bool,
    /// Whether a level may have more than the request's `max_kinds` if no template reaches its
    /// grade within them.
    pub may_exceed_kinds: bool,
    /// Whether the templates keep strictly to their turns, as the days of a week do. Another still
    /// steps in for one that cannot reach its grade.
    pub keeps_turns: bool,
    /// The levels of the project's other packs, which no new one may repeat either.
    pub others: &'a [Arc<Entry>],
    /// That of the pack which gets the levels. It takes the place of the request's.
    pub lexicon: &'a Arc<PackLexicon>,
    pub request: Request<'a>,
}

/// One template's turn to fill one place of the batch.
#[derive(Clone, Copy)]
struct Turn {
    template: usize,
    place: usize,
    seed: u64,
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

impl Attempts {
    /// How many searches in a row may fail before the template is given up.
    fn patience(&self, template: &Level) -> usize {
        match Kind::of(&template.puzzle) {
            _ if self.made > 0 => MISSES,
            Kind::Link => FIRST_LINK_MISSES,
            _ => 0,
        }
    }
}

/// What a batch must not repeat.
struct Taken {
    puzzles: HashSet<CanonicalHash>,
    ids: HashSet<String>,
    uses: HashMap<String, usize>,
}

/// A batch that is under way.
struct Run<'a, F> {
    batch: &'a Batch<'a>,
    control: &'a Control,
    taken: Taken,
    seeds: Rng,
    /// Those that take turns now.
    templates: &'a [Level],
    turns: Cycle<Range<usize>>,
    take: F,
}

impl Batch<'_> {
    /// Hands each level to `take` as it comes, with the index of its goal. Templates take turns,
    /// and one that cannot reach a grade leaves its turns to the others. Returns the reasons for
    /// any levels that are missing.
    pub fn run(
        &self,
        pack: &Contents,
        control: &Control,
        take: impl FnMut(usize, Entry),
    ) -> Vec<Text> {
        let mut run = Run {
            batch: self,
            control,
            taken: Taken::by(pack.levels().chain(self.others).collect(), pack.ids()),
            seeds: Rng::new(self.seed ^ self.salt()),
            templates: self.templates,
            turns: (0..self.templates.len()).cycle(),
            take,
        };
        let mut places = Vec::from_iter(0..self.goals.len());
        if self.keeps_turns {
            let count = self.templates.len();
            for (turn, template) in self.templates.chunks(1).enumerate() {
                let mut own = places.extract_if(.., |place| *place % count == turn).collect();
                if let Err(impossible) = run.fill(template, &mut own) {
                    return vec![impossible];
                }
                places.extend(own);
            }
        }
        run.fill(self.templates, &mut places).unwrap_or_else(|impossible| vec![impossible])
    }

    /// One level for `goal`. `request` is the batch's own, or a variant of it.
    pub(crate) fn make(
        &self,
        template: &Level,
        goal: Goal,
        request: Request,
        seed: u64,
        control: &Control,
    ) -> Result<Entry, Unfilled> {
        let reads_lexicon = Kind::of(&template.puzzle).declaration().reads_lexicon;
        let lexicon = if reads_lexicon { self.lexicon } else { &Arc::default() };
        let request = Request {
            grade: goal.grade(),
            aim: goal.score(),
            may_change_kinds: goal.score().is_some(),
            lexicon: lexicon.get(),
            ..request
        };
        let level = generate(template, request, seed, control)?;
        let entry = Entry {
            results: Results::awaiting(lexicon),
            ..Entry::new(Level { notes: String::new(), draft: false, ..level })
        };
        if self.grades || goal.score().is_some() {
            entry.rate(None, control);
        }
        Ok(entry)
    }

    /// Keeps a pack from retracing, level by level, another that was made from the same seed.
    fn salt(&self) -> u64 {
        let hash = |entry: &Arc<Entry>| stable_hash(&entry.level.puzzle.row_strings().join("\n"));
        self.others.iter().map(hash).fold(0, u64::wrapping_add)
    }
}

impl<'a, F: FnMut(usize, Entry)> Run<'a, F> {
    /// Fills `places` from these templates, grade by grade, and leaves those that are still empty.
    /// Returns the reasons for them. Fails if a template is impossible.
    fn fill(&mut self, templates: &'a [Level], places: &mut Vec<usize>) -> Result<Vec<Text>, Text> {
        let Batch { goals, may_exceed_kinds, request, .. } = *self.batch;
        self.templates = templates;
        self.turns = (0..templates.len()).cycle();
        let mut shortfalls = Vec::new();
        for grade in [None].into_iter().chain(Grade::ALL.map(Some)) {
            let mut due = places.extract_if(.., |place| goals[*place].grade() == grade).collect();
            let mut reasons = self.fill_places(&mut due, request.max_kinds)?;
            if may_exceed_kinds && request.max_kinds.is_some() {
                reasons = self.fill_places(&mut due, None)?;
            }
            shortfalls.extend(reasons);
            places.extend(due);
        }
        Ok(shortfalls)
    }

    /// Fills places of one grade, and says why any are still `due`. Fails if a template is impossible.
    fn fill_places(
        &mut self,
        due: &mut VecDeque<usize>,
        max_kinds: Option<u32>,
    ) -> Result<Vec<Text>, Text> {
        let templates = self.templates;
        let mut attempts = vec![Attempts::default(); templates.len()];
        while !due.is_empty() && !self.control.is_cancelled() {
            if attempts.iter().all(|own| own.given_up.is_some()) {
                let reasons = attempts.into_iter().filter_map(|own| own.given_up);
                return Ok(reasons.zip(templates).map(|(why, one)| why.about(&one.id)).collect());
            }
            let next = next_round(&attempts, &mut self.turns, due.len());
            let turn = |(template, &place)| Turn { template, place, seed: self.seeds.next_u64() };
            let round = Vec::from_iter(next.into_iter().zip(&*due).map(turn));
            let mut filled = HashSet::new();
            let mut impossible = None;
            for (turn, made) in round.iter().zip(self.fill_round(&round, max_kinds)) {
                let own = &mut attempts[turn.template];
                match made.map(|made| self.taken.admit(made)) {
                    _ if self.control.is_cancelled() => break,
                    Ok(Some(entry)) => {
                        *own = Attempts { made: own.made + 1, ..Attempts::default() };
                        filled.insert(turn.place);
                        (self.take)(turn.place, entry);
                    }
                    Ok(None) if own.repeats < REPEATS => own.repeats += 1,
                    Ok(None) => own.given_up = Some(text!("too-few-fillings", found = own.made)),
                    Err(Unfilled::Impossible(why)) => {
                        impossible = Some(why.about(&templates[turn.template].id));
                        break;
                    }
                    Err(_) if own.misses < own.patience(&templates[turn.template]) => {
                        own.misses += 1
                    }
                    Err(Unfilled::NotFound(why)) => own.given_up = Some(why),
                }
            }
            due.retain(|place| !filled.contains(place));
            if let Some(reason) = impossible {
                return Err(reason);
            }
        }
        Ok(Vec::new())
    }

    /// Makes a level for each turn, side by side. The results are in the order of the turns.
    fn fill_round(&self, round: &[Turn], max_kinds: Option<u32>) -> Vec<Filling> {
        let Self { batch, control, taken, templates, .. } = self;
        let shares = |template| word_list_shares(template, batch.request);
        // A board from a word list depends on the words used before, so such boards come in waves. The
        // size of a wave depends on the list, and never on the cores.
        let wave_size = templates.iter().filter_map(shares).min().unwrap_or(ROUND);
        let mut uses = taken.uses.clone();
        let mut filled = Vec::new();
        for wave in round.chunks(wave_size) {
            let one = |(index, turn): (usize, &Turn)| {
                let share = Share { index, count: wave.len() };
                let request = Request { max_kinds, uses: Some(&uses), share, ..batch.request };
                let template = &templates[turn.template];
                let entry =
                    batch.make(template, batch.goals[turn.place], request, turn.seed, control)?;
                let canonical_hash = entry.level.puzzle.canonical_hash();
                Ok((entry, canonical_hash))
            };
            let made: Vec<Filling> = wave.par_iter().enumerate().with_max_len(1).map(one).collect();
            for (entry, _) in made.iter().flatten() {
                count_uses(&entry.level, &mut uses);
            }
            filled.extend(made);
        }
        filled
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
    fn by(levels: Vec<&Arc<Entry>>, ids: HashSet<String>) -> Self {
        let puzzles = levels.par_iter().map(|entry| entry.canonical_hash()).collect();
        let mut uses = HashMap::new();
        for entry in levels {
            count_uses(&entry.level, &mut uses);
        }
        Self { puzzles, ids, uses }
    }

    /// The entry with an id of its own, unless its puzzle is known in any disguise. A mask may
    /// repeat, since each game deals it afresh.
    fn admit(&mut self, (mut entry, canonical_hash): (Entry, CanonicalHash)) -> Option<Entry> {
        let level = &mut entry.level;
        let mut seed = stable_hash(&level.puzzle.row_strings().join("\n"));
        if !self.puzzles.insert(canonical_hash) {
            if !level.puzzle.has_slots() {
                return None;
            }
            seed ^= self.ids.len() as u64;
        }
        // Even the first copy of a mask needs this, since arranging the batch may put it after another.
        if level.puzzle.has_slots() && !Code::DuplicateLevel.is_in(&level.allow) {
            level.allow.push(Code::DuplicateLevel.to_string());
        }
        let mut hashes = Rng::new(seed);
        let mut names =
            std::iter::repeat_with(|| format!("{}-{:06x}", level.id, hashes.next_u64() >> 40));
        level.id = names.find(|id| self.ids.insert(id.clone()))?;
        count_uses(level, &mut self.uses);
        Some(entry)
    }
}

/// Swaps the levels of a batch, one for each of its goals, so that they follow these most closely.
pub fn fit_to_goals<T: Borrow<Entry> + Clone>(made: &mut [Option<T>], goals: &[Goal]) {
    let targets = Vec::from_iter(goals.iter().map(|goal| goal.score()));
    fit(made, &targets, |made| Some(made.as_ref()?.borrow().rating()?.score));
}
