//! One version of a level, with its comments and the results of checking it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use gridwright_puzzles::board::Board;
use gridwright_puzzles::canonical_hash::CanonicalHash;
use gridwright_puzzles::check::{are_checked_alike, check, rate, rate_from};
use gridwright_puzzles::effort::{Control, Effort, effort_for};
use gridwright_puzzles::mend::Mend;
use gridwright_puzzles::rating::Rating;
use gridwright_puzzles::report::Report;
use gridwright_puzzles::request::Unfilled;
use gridwright_puzzles::sudoku::insight::Insight;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_path::bonus::BonusWord;
use gridwright_runtime::data::Level;

use super::key::Key;
use super::lexicon::PackLexicon;

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Key,
    pub level: Level,
    pub is_template: bool,
    pub comments: Comments,
    /// Where it was read from. An edit drops this.
    pub source: Option<Source>,
    /// Shared by all versions of the level that check alike, so a result is never stale.
    pub results: Arc<Results>,
    /// What a filter searches.
    pub(crate) search_text: OnceLock<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comments {
    pub above: Vec<String>,
    pub inside: Vec<String>,
    /// On the line where the level ends.
    pub beside: Vec<String>,
}

impl Comments {
    pub fn all(&self) -> impl Iterator<Item = &String> {
        self.above.iter().chain(&self.inside).chain(&self.beside)
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    pub file: Arc<str>,
    pub span: Range<usize>,
    pub line: usize,
}

impl Source {
    pub fn text(&self) -> &str {
        &self.file[self.span.clone()]
    }
}

#[derive(Debug, Default)]
pub struct Results {
    /// The pack's, on which a word board's results depend too.
    pub lexicon: Arc<PackLexicon>,
    pub report: OnceLock<Report>,
    /// The slower mends for the report's first finding.
    pub mends: OnceLock<Vec<Mend>>,
    pub rating: OnceLock<Option<Rating>>,
    /// Worked out only for an open sudoku.
    pub insight: OnceLock<Insight>,
    /// Worked out only for an open word board, in a pack with a dictionary.
    pub bonus: OnceLock<Result<Vec<BonusWord>, Text>>,
    /// Worked out only for an open template. A level is large, and most entries have none here.
    pub sample: OnceLock<Box<Result<Level, Unfilled>>>,
    pub(crate) canonical_hash: OnceLock<CanonicalHash>,
}

impl Results {
    pub fn awaiting(lexicon: &Arc<PackLexicon>) -> Arc<Self> {
        Arc::new(Self { lexicon: lexicon.clone(), ..Self::default() })
    }

    /// How many of the results have been worked out.
    pub fn count(&self) -> usize {
        [
            self.report.get().is_some(),
            self.mends.get().is_some(),
            self.rating.get().is_some(),
            self.insight.get().is_some(),
            self.bonus.get().is_some(),
            self.sample.get().is_some(),
        ]
        .map(usize::from)
        .iter()
        .sum()
    }
}

impl Entry {
    pub fn new(level: Level) -> Self {
        Self {
            key: Key::fresh(),
            level,
            is_template: false,
            comments: Comments::default(),
            source: None,
            results: Arc::default(),
            search_text: OnceLock::new(),
        }
    }

    pub fn marked_as_template(self, is_template: bool) -> Self {
        Self { is_template, ..self }
    }

    /// The next version of this entry.
    pub fn with_level(&self, level: Level) -> Self {
        let results = if are_checked_alike(&self.level, &level) {
            self.results.clone()
        } else {
            let results = Results::awaiting(&self.results.lexicon);
            // Keeps the rating where it can be derived, so that filling a column of time limits
            // from the ratings does not discard them.
            if let Some(rating) = self.rating().and_then(|own| rate_from(&level, &self.level, own))
            {
                results.rating.get_or_init(|| Some(rating));
            }
            results
        };
        let Self { key, is_template, .. } = *self;
        Self { key, is_template, comments: self.comments.clone(), results, ..Self::new(level) }
    }

    /// Templates have none: they are not meant to be solvable.
    pub fn report(&self) -> Option<&Report> {
        self.results.report.get().filter(|_| !self.is_template)
    }

    pub fn rating(&self) -> Option<&Rating> {
        self.results.rating.get()?.as_ref().filter(|_| !self.is_template)
    }

    /// The report, which is worked out now if it is not in yet. A cancelled check leaves none.
    pub fn check(&self, effort: Option<u64>, control: &Control) -> Option<&Report> {
        let level = &self.level;
        let results = &self.results;
        let effort = &mut Effort::new(effort_for(level, effort), control);
        get_or_compute(&results.report, control, || check(level, results.lexicon.get(), effort))
    }

    /// The rating, which is worked out now if it is not in yet. `None` if the level has none, or
    /// the work is cancelled.
    pub fn rate(&self, effort: Option<u64>, control: &Control) -> Option<&Rating> {
        let report = self.check(effort, control)?;
        get_or_compute(&self.results.rating, control, || {
            rate(&self.level, report, self.results.lexicon.get(), control)
        })?
        .as_ref()
    }

    /// A filling of a template, or why there is none.
    pub fn sample(&self) -> Option<&Result<Level, Unfilled>> {
        self.results.sample.get().map(Box::as_ref).filter(|_| self.is_template)
    }

    pub fn canonical_hash(&self) -> CanonicalHash {
        *self.results.canonical_hash.get_or_init(|| self.level.puzzle.canonical_hash())
    }

    /// Takes over the results of an earlier version of the level, if they still hold.
    pub fn inherit(&mut self, earlier: &Self) {
        if are_checked_alike(&self.level, &earlier.level)
            && self.results.lexicon == earlier.results.lexicon
        {
            self.results = earlier.results.clone();
        }
    }

    /// The line of its file on which it begins.
    pub fn line(&self) -> usize {
        self.source.as_ref().map_or(1, |source| source.line)
    }

    /// Whether games get it. Only such a level has a number.
    pub fn is_shipped(&self) -> bool {
        !self.is_template && !self.level.draft
    }

    /// The title, or failing that the id.
    pub fn name(&self) -> &str {
        if self.level.title.is_empty() { &self.level.id } else { &self.level.title }
    }

    /// The title with the id in brackets, since titles may repeat. Without a title, the id.
    pub fn full_name(&self) -> String {
        let Level { id, title, .. } = &self.level;
        if title.is_empty() { id.clone() } else { format!("{title} ({id})") }
    }

    /// Whether the two would be saved with the same content.
    pub fn is_like(&self, other: &Self) -> bool {
        self.level == other.level
            && self.is_template == other.is_template
            && self.comments.all().eq(other.comments.all())
    }
}

/// The value in `place`, which `work` computes if it is empty. Cancelled work stores nothing and
/// gives `None`.
pub(crate) fn get_or_compute<'a, T>(
    place: &'a OnceLock<T>,
    control: &Control,
    work: impl FnOnce() -> T,
) -> Option<&'a T> {
    place.get().or_else(|| {
        let result = work();
        (!control.is_cancelled()).then(|| place.get_or_init(|| result))
    })
}
