//! The JUnit XML that CI servers show: a suite for each pack, and a case for each level.

use std::fmt::Write;
use std::path::{Component, Path};

use super::{Audit, plain};
use crate::file::extension;
use crate::render::svg::escape;
use crate::text::shown;

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Passed,
    Failed,
    Unreadable,
    Skipped,
}

fn counts(outcomes: &[Outcome]) -> String {
    let [failures, errors, skipped] = [Outcome::Failed, Outcome::Unreadable, Outcome::Skipped]
        .map(|wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count());
    format!(
        r#"tests="{}" failures="{failures}" errors="{errors}" skipped="{skipped}""#,
        outcomes.len()
    )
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
    let (mut suites, mut outcomes) = (String::new(), Vec::new());
    for pack in &audit.packs {
        let (path, mut cases, first) = (escape(&shown(&pack.path)), String::new(), outcomes.len());
        let class = escape(&class_name(&pack.path));
        let mut case = |name: &str, line: usize, outcome, body: String| {
            _ = writeln!(
                cases,
                r#"    <testcase name="{name}" classname="{class}" file="{path}" line="{line}">{body}</testcase>"#
            );
            outcomes.push(outcome);
        };
        if let Some(error) = &pack.error {
            case(
                &path,
                error.place().map_or(1, |(line, _)| line),
                Outcome::Unreadable,
                format!(
                    r#"<error type="unreadable" message="{}"/>"#,
                    escape(&error.cause().to_string())
                ),
            );
        }
        for finding in &pack.findings {
            let (code, message) = (finding.code, escape(&finding.text.in_full()));
            if audit.denies(finding) {
                case(
                    &path,
                    1,
                    Outcome::Failed,
                    format!(r#"<failure type="{code}" message="{message}"/>"#),
                );
            } else {
                case(&path, 1, Outcome::Passed, format!("<system-out>{message}</system-out>"));
            }
        }
        for (entry, report) in pack.levels() {
            let account = || escape(&plain::levels(&pack.path, [(entry, report)].into_iter()));
            let (outcome, body) = match report.findings.first() {
                _ if entry.level.draft => (
                    Outcome::Skipped,
                    format!(r#"<skipped message="draft"/><system-out>{}</system-out>"#, account()),
                ),
                Some(first) if audit.fails(entry, report) => {
                    let message = escape(&first.text.to_string());
                    (
                        Outcome::Failed,
                        format!(
                            r#"<failure type="{}" message="{message}">{}</failure>"#,
                            first.code,
                            account()
                        ),
                    )
                }
                Some(_) => (Outcome::Passed, format!("<system-out>{}</system-out>", account())),
                None => (Outcome::Passed, String::new()),
            };
            case(&escape(&entry.level.id), entry.line(), outcome, body);
        }
        _ = write!(
            suites,
            "  <testsuite name=\"{path}\" {}>\n{cases}  </testsuite>\n",
            counts(&outcomes[first..])
        );
    }
    let declaration = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
    format!(
        "{declaration}\n<testsuites name=\"gridwright\" {}>\n{suites}</testsuites>\n",
        counts(&outcomes)
    )
}
