//! What `gridwright check` finds in many packs, and the forms in which it says so.

pub mod html;
pub mod json;
pub mod junit;
pub mod plain;

use std::path::PathBuf;
use std::sync::Arc;

use crate::compare::Comparison;
use crate::contents::Entry;
use crate::file::LoadError;
use crate::report::{Report, Severity, Tally};

#[derive(Debug, Default)]
pub struct Audit {
    pub packs: Vec<Checked>,
    pub denies_warnings: bool,
}

#[derive(Debug, Default)]
pub struct Checked {
    pub path: PathBuf,
    /// The levels that were asked for. An unreadable file has none.
    pub entries: Vec<Arc<Entry>>,
    pub comparison: Comparison,
    pub error: Option<LoadError>,
}

impl Checked {
    pub fn levels(&self) -> impl Iterator<Item = (&Entry, &Report)> {
        self.entries.iter().filter_map(|entry| Some((&**entry, self.comparison.report(entry)?)))
    }
}

impl Audit {
    pub fn levels(&self) -> impl Iterator<Item = (&Entry, &Report)> {
        self.packs.iter().flat_map(Checked::levels)
    }

    pub fn fails(&self, entry: &Entry, report: &Report) -> bool {
        !entry.level.draft
            && if self.denies_warnings { report.has_problem() } else { report.has(Severity::Error) }
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.levels().for_each(|(_, report)| tally.add(report.verdict));
        tally
    }
}
