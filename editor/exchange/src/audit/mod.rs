//! What `gridwright check` finds in many packs, and the formats of its report.

pub mod html;
pub mod json;
pub mod junit;
pub mod plain;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_puzzles::finding::{Code, Finding, Severity};
use gridwright_puzzles::report::{Report, Tally};
use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::text;
use gridwright_workshop::compare::Comparison;
use gridwright_workshop::contents::{Contents, Entry, Key, PackLexicon};
use gridwright_workshop::file::LoadError;
use gridwright_workshop::props;

use crate::art::Art;

#[derive(Debug, Default)]
pub struct Audit {
    pub packs: Vec<Checked>,
    pub denies_warnings: bool,
}

/// One pack of an audit.
#[derive(Debug, Default)]
pub struct Checked {
    pub path: PathBuf,
    /// The levels that were asked for. An unreadable file has none.
    pub entries: Vec<Arc<Entry>>,
    /// The place in the game of each level that has one, and the score that is wanted there.
    pub places: HashMap<Key, (usize, Option<f64>)>,
    pub comparison: Comparison,
    pub art: Art,
    /// About the pack as a whole.
    pub findings: Vec<Finding>,
    pub error: Option<LoadError>,
}

/// What is wrong with a pack, apart from its levels.
pub fn pack_findings(pack: &Contents, art: &Art) -> Vec<Finding> {
    let mut findings = Vec::new();
    if pack.entries.is_empty() {
        findings.push(Finding::warning(Code::NoLevels, text!("no-levels")));
    } else if pack.levels().next().is_none() {
        // A library of templates is sound, and must not fail a gate.
        findings.push(Finding::note(Code::NoLevels, text!("only-templates")));
    }
    findings
        .extend(art.faults().into_iter().map(|fault| Finding::warning(Code::ArtUnreadable, fault)));
    let lexicon = PackLexicon::of(&pack.header);
    findings.extend(
        lexicon.fault().map(|fault| Finding::warning(Code::DictionaryUnreadable, fault.clone())),
    );
    let language = pack.header.language_in_force().parse::<Casing>();
    findings.extend(language.err().map(|fault| Finding::warning(Code::BadLanguage, fault)));
    findings.extend(props::pack_findings(&pack.header.all_props()));
    findings
}

impl Checked {
    pub fn places_in(pack: &Contents) -> HashMap<Key, (usize, Option<f64>)> {
        let place = |(entry, number): (&Arc<Entry>, usize)| {
            (entry.key, (number, pack.header.target(number)))
        };
        pack.shipped().zip(1..).map(place).collect()
    }

    /// The level's number and its target.
    pub fn place(&self, entry: &Entry) -> (Option<usize>, Option<f64>) {
        self.places.get(&entry.key).map_or((None, None), |&(number, target)| (Some(number), target))
    }

    pub fn levels(&self) -> impl Iterator<Item = (&Entry, &Report)> {
        self.entries.iter().filter_map(|entry| Some((&**entry, self.comparison.report(entry)?)))
    }
}

impl Audit {
    pub fn levels(&self) -> impl Iterator<Item = (&Entry, &Report)> {
        self.packs.iter().flat_map(Checked::levels)
    }

    /// Whether a level fails the check. A draft never does.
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

    /// The tally of verdicts, followed by the counts of warnings and of unread files.
    pub fn headline(&self) -> String {
        let warned = self.levels().filter(|(_, report)| report.has(Severity::Warning)).count();
        let is_warned = |pack: &&Checked| {
            pack.findings.iter().any(|finding| finding.severity == Severity::Warning)
        };
        let warned_packs = self.packs.iter().filter(is_warned).count();
        let unread = self.packs.iter().filter(|pack| pack.error.is_some()).count();
        let mut parts = vec![plain::summary(self.tally())];
        if warned > 0 {
            parts.push(text!("tally-warned", count = warned).to_string());
        }
        if warned_packs > 0 {
            parts.push(text!("tally-packs-warned", count = warned_packs).to_string());
        }
        if unread > 0 {
            parts.push(text!("tally-unread", count = unread).to_string());
        }
        parts.join(" · ")
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for (_, report) in self.levels() {
            tally.add(report.verdict);
        }
        tally
    }
}
