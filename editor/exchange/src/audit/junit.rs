//! The JUnit XML that CI servers show: a suite for each pack, and a case for each level.

use std::fmt::Write;
use std::path::{Component, Path};

use gridwright_puzzles::text::shown;
use gridwright_workshop::file::extension;

use super::{Audit, Checked, plain};
use crate::render::svg::escape;

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Passed,
    Failed,
    Unreadable,
    Skipped,
}

/// A `<testcase>`: a level, a finding about a pack, or a file that cannot be read.
struct Case {
    name: String,
    line: usize,
    outcome: Outcome,
    /// As XML.
    body: String,
}

/// The attributes with a suite's totals.
fn counts<'a>(cases: impl Iterator<Item = &'a Case> + Clone) -> String {
    let [failures, errors, skipped] = [Outcome::Failed, Outcome::Unreadable, Outcome::Skipped]
        .map(|outcome| cases.clone().filter(|case| case.outcome == outcome).count());
    let tests = cases.count();
    format!(r#"tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}""#)
}

/// Jenkins reads a class name as `package.Class`, so `levels/world.1.ron` is `levels.world_1`.
fn class_name(pack: &Path) -> String {
    let stem = if extension(pack) == "ron" { pack.with_extension("") } else { pack.into() };
    let names = stem.components().filter_map(|component| match component {
        Component::Normal(name) => Some(shown(name.as_ref()).replace('.', "_")),
        _ => None,
    });
    Vec::from_iter(names).join(".")
}

pub fn write(audit: &Audit) -> String {
    let suites = Vec::from_iter(audit.packs.iter().map(|pack| cases(audit, pack)));
    let mut out = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    _ = writeln!(out, r#"<testsuites name="gridwright" {}>"#, counts(suites.iter().flatten()));
    for (pack, cases) in audit.packs.iter().zip(&suites) {
        let path = escape(&shown(&pack.path));
        let class = escape(&class_name(&pack.path));
        _ = writeln!(out, r#"  <testsuite name="{path}" {}>"#, counts(cases.iter()));
        for Case { name, line, body, .. } in cases {
            let name = escape(name);
            _ = writeln!(
                out,
                r#"    <testcase name="{name}" classname="{class}" file="{path}" line="{line}">{body}</testcase>"#
            );
        }
        out += "  </testsuite>\n";
    }
    out + "</testsuites>\n"
}

fn cases(audit: &Audit, pack: &Checked) -> Vec<Case> {
    let mut cases = Vec::new();
    if let Some(error) = &pack.error {
        let message = escape(&error.cause().to_string());
        cases.push(Case {
            name: shown(&pack.path),
            line: error.place().map_or(1, |(line, _)| line),
            outcome: Outcome::Unreadable,
            body: format!(r#"<error type="unreadable" message="{message}"/>"#),
        });
    }
    for finding in &pack.findings {
        let code = finding.code;
        let message = escape(&finding.text.in_full());
        let (outcome, body) = if audit.denies(finding) {
            (Outcome::Failed, format!(r#"<failure type="{code}" message="{message}"/>"#))
        } else {
            (Outcome::Passed, format!("<system-out>{message}</system-out>"))
        };
        cases.push(Case { name: shown(&pack.path), line: 1, outcome, body });
    }
    for (entry, report) in pack.levels() {
        let details = || escape(&plain::levels(&pack.path, [(entry, report)].into_iter()));
        let output = || format!("<system-out>{}</system-out>", details());
        let (outcome, body) = match report.findings.first() {
            _ if entry.level.draft => {
                (Outcome::Skipped, format!(r#"<skipped message="draft"/>{}"#, output()))
            }
            Some(first) if audit.fails(entry, report) => {
                let message = escape(&first.text.to_string());
                let tag = format!(r#"<failure type="{}" message="{message}">"#, first.code);
                (Outcome::Failed, format!("{tag}{}</failure>", details()))
            }
            Some(_) => (Outcome::Passed, output()),
            None => (Outcome::Passed, String::new()),
        };
        cases.push(Case { name: entry.level.id.clone(), line: entry.line(), outcome, body });
    }
    cases
}
