//! What `gridwright check` finds in many packs, and the forms in which it says so.

pub mod html;
pub mod json;
pub mod junit;
pub mod plain;

use std::path::PathBuf;
use std::sync::Arc;

use crate::compare::Comparison;
use crate::contents::{Contents, Entry};
use crate::file::LoadError;
use crate::report::{Finding, Report, Severity, Tally};
use crate::text;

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
    /// About the pack as a whole.
    pub findings: Vec<Finding>,
    pub error: Option<LoadError>,
}

/// What is wrong with a pack, apart from its levels.
pub fn pack_findings(pack: &Contents) -> Vec<Finding> {
    if pack.entries.is_empty() {
        vec![Finding::warning("no-levels", text!("no-levels"))]
    } else if pack.levels().next().is_none() {
        // A library of templates is sound, and must not fail a gate.
        vec![Finding::note("no-levels", text!("only-templates"))]
    } else {
        Vec::new()
    }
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

    /// Whether a finding about a whole pack fails the check.
    pub fn denies(&self, finding: &Finding) -> bool {
        self.denies_warnings && finding.severity == Severity::Warning
    }

    pub fn has_failure(&self) -> bool {
        self.levels().any(|(entry, report)| self.fails(entry, report))
            || self.packs.iter().flat_map(|pack| &pack.findings).any(|finding| self.denies(finding))
    }

    /// The tally, with all else that keeps it from being the whole truth.
    pub fn headline(&self) -> String {
        let warned = self.levels().filter(|(_, report)| report.has(Severity::Warning)).count();
        let is_warned = |pack: &&Checked| {
            pack.findings.iter().any(|finding| finding.severity == Severity::Warning)
        };
        let warned_packs = self.packs.iter().filter(is_warned).count();
        let unread = self.packs.iter().filter(|pack| pack.error.is_some()).count();
        let mut parts = vec![plain::summary(self.tally())];
        for (key, count) in [
            ("tally-warned", warned),
            ("tally-packs-warned", warned_packs),
            ("tally-unread", unread),
        ] {
            if count > 0 {
                parts.push(text!(key, count = count).to_string());
            }
        }
        parts.join(" · ")
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.levels().for_each(|(_, report)| tally.add(report.verdict));
        tally
    }
}
