//! A pack as the editor holds it: shared, unchanging levels, so that a snapshot is cheap.

mod entry;
mod header;
mod ids;
mod key;
mod lexicon;
mod outside;

use std::collections::HashSet;
use std::sync::Arc;

use gridwright_puzzles::kind::Kind;

pub(crate) use entry::get_or_compute;
pub use entry::{Comments, Entry, Results, Source};
pub use header::{Header, Place};
pub use ids::{free_id, fresh_id, slug, without_random_suffix};
pub use key::Key;
pub use lexicon::PackLexicon;
pub use outside::{Common, Outside, Played};

#[derive(Clone, Debug, Default)]
pub struct Contents {
    pub header: Header,
    /// Levels and templates alike.
    pub entries: Vec<Arc<Entry>>,
}

impl Contents {
    pub fn new(id: impl Into<String>) -> Self {
        Self { header: Header { id: id.into(), ..Header::default() }, entries: Vec::new() }
    }

    /// Drops the results that were worked out against another lexicon than the header's.
    pub fn share_lexicon(&mut self) {
        let lexicon = &PackLexicon::of(&self.header);
        for index in Vec::from_iter(self.stale_against(lexicon)) {
            Arc::make_mut(&mut self.entries[index]).results = Results::awaiting(lexicon);
        }
    }

    /// Whether [`Self::share_lexicon`] would drop any, as it does once the dictionary's file has changed.
    pub fn has_stale_results(&self) -> bool {
        self.stale_against(&PackLexicon::of(&self.header)).next().is_some()
    }

    fn stale_against(&self, lexicon: &Arc<PackLexicon>) -> impl Iterator<Item = usize> {
        let count = if self.spans_packs() { 0 } else { self.entries.len() };
        (0..count).filter(move |&index| {
            let Entry { level, results, .. } = &*self.entries[index];
            Kind::of(&level.puzzle).declaration().reads_lexicon
                && !Arc::ptr_eq(&results.lexicon, lexicon)
                && results.lexicon != *lexicon
        })
    }

    /// Whether it has the levels of several packs, each of which keeps its own pack's results.
    pub fn spans_packs(&self) -> bool {
        !self.header.outside.packs.is_empty()
    }

    pub fn join_project(&mut self, common: Arc<Common>) {
        self.header.outside.project = common;
        self.share_lexicon();
    }

    /// The index after the last entry that is no template.
    pub fn end_of_levels(&self) -> usize {
        self.entries.iter().rposition(|entry| !entry.is_template).map_or(0, |last| last + 1)
    }

    /// The entries that are not templates.
    pub fn levels(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.entries.iter().filter(|entry| !entry.is_template)
    }

    /// The levels that games get, in the order of their numbers.
    pub fn shipped(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.entries.iter().filter(|entry| entry.is_shipped())
    }

    pub fn position(&self, key: Key) -> Option<usize> {
        self.entries.iter().position(|entry| entry.key == key)
    }

    pub fn ids(&self) -> HashSet<String> {
        self.entries.iter().map(|entry| entry.level.id.clone()).collect()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.header == Header { outside: self.header.outside.clone(), ..other.header.clone() }
            && self.entries.len() == other.entries.len()
            && self.entries.iter().zip(&other.entries).all(|(a, b)| a.is_like(b))
    }
}

/// The number of each entry: its place in the game, from 1.
pub fn numbers(entries: &[Arc<Entry>]) -> impl Iterator<Item = Option<usize>> {
    let mut count = 0;
    entries.iter().map(move |entry| {
        count += usize::from(entry.is_shipped());
        entry.is_shipped().then_some(count)
    })
}
