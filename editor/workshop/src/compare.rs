//! The findings that come after the verdicts: duplicates, spikes in difficulty, missing tile art,
//! props that do not fit, and a rating's own.

use std::collections::HashMap;
use std::sync::Arc;

use gridwright_puzzles::finding::{Code, Finding, Verdict};
use gridwright_puzzles::link::pictured::Pictured;
use gridwright_puzzles::rating::{grade_name, grade_of};
use gridwright_puzzles::report::Report;
use gridwright_puzzles::setting::every_level;
use gridwright_puzzles::{phrase, text};
use gridwright_runtime::Grade;

use crate::contents::{Entry, Header, Key, numbers};
use crate::props;

/// The graded levels before a level that it is measured against.
pub const RUN_UP: usize = 3;

/// The reports of the levels that comparing has added findings to.
#[derive(Debug, Default)]
pub struct Comparison(HashMap<Key, (Arc<Entry>, Report)>);

impl Comparison {
    /// Takes the results that the entries have so far. A draft is compared with the levels before
    /// it, but none is compared with a draft.
    pub fn of(entries: &[Arc<Entry>], header: &Header, pictured: Pictured) -> Self {
        let mut firsts = HashMap::<_, &Entry>::new();
        let mut reports = HashMap::new();
        let mut run_up: Vec<Grade> = Vec::new();
        for (entry, number) in entries.iter().zip(numbers(entries)) {
            if entry.is_template {
                continue;
            }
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
            findings.extend(against_pack(entry, header, pictured));
            let intended = number.and_then(|number| header.target(number)).map(grade_of);
            findings
                .extend(grade.filter(|_| grade > intended).and_then(|grade| spike(grade, &run_up)));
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
    pub fn quick(entries: &[Arc<Entry>], header: &Header, pictured: Pictured) -> Self {
        let with_finding = |entry: &Arc<Entry>| {
            let findings =
                Some(against_pack(entry, header, pictured)).filter(|all| !all.is_empty())?;
            Some((entry.key, (entry.clone(), entry.report()?.with(findings, &entry.level.allow))))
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

fn against_pack(entry: &Entry, header: &Header, pictured: Pictured) -> Vec<Finding> {
    let mut findings = props::findings(&header.props, &entry.level);
    findings.extend(pictured.finding(&entry.level.puzzle));
    findings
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
