//! The findings that come after the verdicts: duplicates, spikes in difficulty, missing tile art,
//! props that do not fit, and a rating's own.

use std::collections::HashMap;
use std::sync::Arc;

use gridwright_puzzles::canonical_hash::CanonicalHash;
use gridwright_puzzles::finding::{Code, Finding, Severity, Verdict};
use gridwright_puzzles::link::pictured::Pictured;
use gridwright_puzzles::rating::{grade_name, grade_of};
use gridwright_puzzles::report::Report;
use gridwright_puzzles::setting::every_level;
use gridwright_puzzles::text::Arg;
use gridwright_puzzles::{phrase, text};
use gridwright_runtime::Grade;
use gridwright_runtime::data::PropDeclarations;

use crate::contents::{Entry, Header, Key, numbers};
use crate::props;

/// How many of the graded levels before a level it is compared with, to find a spike.
pub const RUN_UP: usize = 3;

/// The reports of the levels that comparing has added findings to.
#[derive(Debug, Default)]
pub struct Comparison {
    reports: HashMap<Key, (Arc<Entry>, Report)>,
    warned: usize,
}

/// What two levels that are the same have in common: the puzzle, the limits, the number of each mark.
type Identity = (CanonicalHash, Vec<String>, Vec<(String, usize)>);

/// `None` for an unfinished board. These are often alike, and have an error already.
fn identity(entry: &Entry) -> Option<Identity> {
    let level = &entry.level;
    let settings = every_level::ALL.iter().filter_map(|setting| setting.get(level));
    let marks = level.marks.iter().map(|(name, cells)| (name.clone(), cells.len()));
    entry.report().is_none_or(|report| report.verdict != Verdict::Invalid).then(|| {
        (entry.canonical_hash(), settings.map(|own| own.to_string()).collect(), marks.collect())
    })
}

/// The levels of the packs that came before, each with the number of its pack.
#[derive(Default)]
pub struct Earlier(HashMap<Identity, Vec<(usize, Arc<Entry>)>>);

impl Earlier {
    pub fn add(&mut self, pack: usize, entries: &[Arc<Entry>]) {
        for entry in entries.iter().filter(|entry| entry.is_shipped()) {
            if let Some(identity) = identity(entry) {
                let firsts = self.0.entry(identity).or_default();
                if firsts.last().is_none_or(|(last, _)| *last != pack) {
                    firsts.push((pack, entry.clone()));
                }
            }
        }
    }
}

impl Comparison {
    /// Takes the results that the entries have so far. A draft is compared with the levels before
    /// it, but none is compared with a draft.
    pub fn of(entries: &[Arc<Entry>], header: &Header, pictured: Pictured) -> Self {
        Self::after(&Earlier::default(), |_| None, entries, header, pictured, true)
    }

    /// As [`Self::of`], but also finds duplicates in the `earlier` packs. `name` gives such a
    /// pack's name, or `None` to leave it out.
    pub fn after(
        earlier: &Earlier,
        name: impl Fn(usize) -> Option<String>,
        entries: &[Arc<Entry>],
        header: &Header,
        pictured: Pictured,
        finds_spikes: bool,
    ) -> Self {
        let declared = header.all_props();
        let mut firsts = HashMap::<_, &Entry>::new();
        let mut reports = HashMap::new();
        let mut run_up: Vec<Grade> = Vec::new();
        let mut last_pack = None;
        for (entry, number) in entries.iter().zip(numbers(entries)) {
            if entry.is_template {
                continue;
            }
            let level = &entry.level;
            let report = entry.report();
            let identity = identity(entry);
            let duplicate = identity.as_ref().and_then(|identity| {
                if let Some(original) = firsts.get(identity) {
                    let pack = header.outside.packs.get(&original.key);
                    return Some(duplicate(entry, original, pack.map(|name| &**name)));
                }
                let mut originals = earlier.0.get(identity)?.iter();
                originals.find_map(|(pack, original)| {
                    Some(duplicate(entry, original, Some(&name(*pack)?)))
                })
            });
            // In a list of several packs, a spike is measured only within one pack.
            let own_pack = header.outside.packs.get(&entry.key);
            if std::mem::replace(&mut last_pack, own_pack) != own_pack {
                run_up.clear();
            }
            let grade = entry.rating().map(|rating| rating.grade());
            let mut findings = entry.rating().map_or(Vec::new(), |rating| rating.findings.clone());
            findings.extend(duplicate);
            findings.extend(against_pack(entry, &declared, pictured));
            let intended = number.and_then(|number| header.target(number)).map(grade_of);
            let unintended = grade.filter(|_| finds_spikes && grade > intended);
            findings.extend(unintended.and_then(|grade| spike(grade, &run_up)));
            if let Some(report) = report.filter(|_| !findings.is_empty()) {
                reports.insert(entry.key, (entry.clone(), report.with(findings, &level.allow)));
            }
            if !level.draft {
                if let Some(identity) = identity {
                    firsts.entry(identity).or_insert(entry);
                }
                // A level that is not graded yet may be as hard as any.
                run_up.extend(
                    grade.or(entry.results.rating.get().is_none().then_some(Grade::Extreme)),
                );
            }
        }
        Self::with(reports, entries)
    }

    /// Only the findings that need no grade and no hash: props and missing tile art.
    pub fn quick(entries: &[Arc<Entry>], header: &Header, pictured: Pictured) -> Self {
        let declared = header.all_props();
        let with_finding = |entry: &Arc<Entry>| {
            let findings =
                Some(against_pack(entry, &declared, pictured)).filter(|all| !all.is_empty())?;
            Some((entry.key, (entry.clone(), entry.report()?.with(findings, &entry.level.allow))))
        };
        Self::with(entries.iter().filter_map(with_finding).collect(), entries)
    }

    fn with(reports: HashMap<Key, (Arc<Entry>, Report)>, entries: &[Arc<Entry>]) -> Self {
        let own = Self { reports, warned: 0 };
        let reports = entries.iter().filter_map(|entry| own.report(entry));
        Self { warned: reports.filter(|report| report.has(Severity::Warning)).count(), ..own }
    }

    /// How many of the levels have a warning.
    pub fn warned(&self) -> usize {
        self.warned
    }

    /// The level's own report, with what comparing has found.
    pub fn report<'a>(&'a self, entry: &'a Entry) -> Option<&'a Report> {
        let compared = self
            .reports
            .get(&entry.key)
            .filter(|(known, _)| Arc::ptr_eq(&known.results, &entry.results));
        entry.report().map(|own| compared.map_or(own, |(_, report)| report))
    }
}

fn against_pack(entry: &Entry, declared: &PropDeclarations, pictured: Pictured) -> Vec<Finding> {
    let mut findings = props::findings(declared, &entry.level);
    findings.extend(pictured.finding(&entry.level.puzzle));
    findings
}

fn duplicate(entry: &Entry, original: &Entry, pack: Option<&str>) -> Finding {
    let phrase = if entry.level.puzzle == original.level.puzzle {
        phrase!("duplicate-level")
    } else {
        phrase!("duplicate-in-disguise")
    };
    let name = original.full_name();
    let name: Arg = match pack {
        Some(pack) => text!("level-in-pack", level = name, pack = pack).into(),
        None => name.into(),
    };
    Finding::warning(Code::DuplicateLevel, text!(phrase, name = name))
}

fn spike(grade: Grade, earlier: &[Grade]) -> Option<Finding> {
    let hardest = *earlier.iter().rev().take(RUN_UP).max()?;
    // One level is a poor baseline, so the second may differ more.
    let jump = if earlier.len() == 1 { 3 } else { 2 };
    (grade as usize >= hardest as usize + jump).then(|| {
        let text =
            text!("difficulty-spike", grade = grade_name(grade), before = grade_name(hardest));
        Finding::warning(Code::DifficultySpike, text)
    })
}
