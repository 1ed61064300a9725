//! The findings that come after the verdicts: duplicates, spikes in difficulty, missing tile art,
//! and a rating's own.

use std::collections::HashMap;
use std::sync::Arc;

use gridwright_puzzles::finding::{Code, Finding, Verdict};
use gridwright_puzzles::link::pictured::Pictured;
use gridwright_puzzles::rating::grade_name;
use gridwright_puzzles::report::Report;
use gridwright_puzzles::setting::every_level;
use gridwright_puzzles::{phrase, text};
use gridwright_runtime::Grade;

use crate::contents::{Entry, Key};

/// The graded levels before a level that it is measured against.
pub const RUN_UP: usize = 3;

/// The reports of the levels that comparing has added findings to.
#[derive(Debug, Default)]
pub struct Comparison(HashMap<Key, (Arc<Entry>, Report)>);

impl Comparison {
    /// Takes the results that the entries have so far. A draft is compared with the levels before
    /// it, but none is compared with a draft.
    pub fn of(entries: &[Arc<Entry>], pictured: Pictured) -> Self {
        let mut firsts = HashMap::<_, &Entry>::new();
        let mut reports = HashMap::new();
        let mut run_up: Vec<Grade> = Vec::new();
        for entry in entries.iter().filter(|entry| !entry.is_template) {
            let level = &entry.level;
            let report = entry.report();
            let settings = every_level::ALL.iter().filter_map(|setting| setting.get(level));
            let settings = Vec::from_iter(settings.map(|own| own.to_string()));
            let marks = Vec::from_iter(level.marks.iter().map(|(name, cells)| (name, cells.len())));
            let identity = (entry.canonical_hash(), settings, marks);
            // Unfinished boards are often alike, and have an error already.
            let is_finished = report.is_none_or(|report| report.verdict != Verdict::Invalid);
            let original = firsts.get(&identity).filter(|_| is_finished);
            let duplicate = original.map(|original| duplicate(entry, original));
            let grade = entry.rating().map(|rating| rating.grade());
            let mut findings = entry.rating().map_or(Vec::new(), |rating| rating.findings.clone());
            findings.extend(duplicate);
            findings.extend(pictured.finding(&level.puzzle));
            findings.extend(grade.and_then(|grade| spike(grade, &run_up)));
            if let Some(report) = report.filter(|_| !findings.is_empty()) {
                reports.insert(entry.key, (entry.clone(), report.with(findings, &level.allow)));
            }
            if !level.draft {
                if is_finished {
                    firsts.entry(identity).or_insert(entry);
                }
                // A level that is not graded yet may be as hard as any.
                run_up.extend(
                    grade.or(entry.results.rating.get().is_none().then_some(Grade::Extreme)),
                );
            }
        }
        Self(reports)
    }

    /// Only what is found without any grade or hash.
    pub fn quick(entries: &[Arc<Entry>], pictured: Pictured) -> Self {
        let with_finding = |entry: &Arc<Entry>| {
            let finding = pictured.finding(&entry.level.puzzle)?;
            Some((
                entry.key,
                (entry.clone(), entry.report()?.with(vec![finding], &entry.level.allow)),
            ))
        };
        Self(entries.iter().filter_map(with_finding).collect())
    }

    /// The level's own report, with what comparing has found.
    pub fn report<'a>(&'a self, entry: &'a Entry) -> Option<&'a Report> {
        let compared =
            self.0.get(&entry.key).filter(|(known, _)| Arc::ptr_eq(&known.results, &entry.results));
        entry.report().map(|own| compared.map_or(own, |(_, report)| report))
    }
}

fn duplicate(entry: &Entry, original: &Entry) -> Finding {
    let phrase = if entry.level.puzzle == original.level.puzzle {
        phrase!("duplicate-level")
    } else {
        phrase!("duplicate-in-disguise")
    };
    let name = match &original.level.title {
        title if title.is_empty() => original.level.id.clone(),
        title => format!("{title} ({})", original.level.id),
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
