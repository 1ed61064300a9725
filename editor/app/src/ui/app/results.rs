//! What the checker has found out about the open level.

use std::sync::Arc;

use gridwright_workshop::contents::Entry;
use gridwright_workshop::mend::Mend;
use gridwright_workshop::rating::Rating;
use gridwright_workshop::report::{Finding, Report};

use super::App;

impl App {
    /// The open level's report or, for a moment after an edit, the one from before it.
    pub(in crate::ui) fn report(&self) -> Option<&Report> {
        let entry = self.entry().filter(|entry| !entry.is_template)?;
        self.report_of(entry).or_else(|| self.outdated.as_ref()?.0.report.get())
    }

    /// With the findings that compare it to other levels.
    pub(in crate::ui) fn report_of<'a>(&'a self, entry: &'a Entry) -> Option<&'a Report> {
        self.comparison.report(entry)
    }

    /// As with the report, the old rating stays for a moment.
    pub(in crate::ui) fn rating(&self) -> Option<&Rating> {
        let entry = self.entry().filter(|entry| !entry.is_template)?;
        entry.results.rating.get().or_else(|| self.outdated.as_ref()?.0.rating.get())?.as_ref()
    }

    /// Only findings about the level as it is now, since these get acted on.
    pub(in crate::ui) fn finding(&self, index: usize) -> Option<&Finding> {
        self.report_of(self.entry()?)?.findings.get(index)
    }

    pub(in crate::ui) fn mends(&self, finding: usize) -> impl Iterator<Item = &Mend> {
        let own_first = |entry: &&Arc<Entry>| {
            entry.report().and_then(|report| report.findings.first()) == self.finding(finding)
        };
        let searched = self.entry().filter(own_first).and_then(|entry| entry.results.mends.get());
        self.finding(finding)
            .into_iter()
            .flat_map(move |finding| searched.into_iter().flatten().chain(&finding.mends))
    }
}
