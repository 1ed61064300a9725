//! What `gridwright import` tells of the files that it has read.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gridwright_exchange::import::{Choice, Import, Reading, Reason};
use gridwright_exchange::legacy::{Flag, Recipe};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use strum::VariantArray;

use super::terminal::{Exit, quoted, tell};

/// How many skipped parts are listed for each file. Those that may be levels are always listed.
const MAX_LISTED: usize = 20;
const MAX_FIELDS_LISTED: usize = 30;

/// A report on each file. One that cannot be read is an error if the user named it, and is passed
/// over if it is in a folder.
pub fn describe_files(
    named: &[PathBuf],
    paths: &[PathBuf],
    import: &Import,
) -> Result<String, Exit> {
    let named = BTreeSet::from_iter(named);
    let mut report = String::new();
    let mut has_failed = false;
    for (path, file) in paths.iter().zip(&import.files) {
        match file {
            Ok(reading) => report += &describe_reading(path, reading),
            Err(reason) if named.contains(path) => {
                tell(describe_refusal(path, text!("error"), reason).trim_end());
                has_failed = true;
            }
            Err(reason) => report += &describe_refusal(path, text!("passed-over"), reason),
        }
    }
    if has_failed { Err(Exit::Misuse) } else { Ok(report) }
}

fn describe_reading(file: &Path, reading: &Reading) -> String {
    let mut lines = reading.remarks.clone();
    let fields = BTreeSet::from_iter(reading.levels.iter().flat_map(|level| level.props.0.keys()));
    if !fields.is_empty() {
        let listed = Vec::from_iter(fields.into_iter().take(MAX_FIELDS_LISTED).cloned());
        lines.push(text!("kept-in-props", fields = listed.join(", ")));
    }
    let mut out = format!("{}: {}\n", name_of(file), reading.summary());
    out.extend(lines.iter().map(|line| format!("  {}\n", line.in_full())));
    let mut harmless = 0;
    for reason in &reading.passed_over {
        harmless += usize::from(!reason.loses_a_level());
        if reason.loses_a_level() || harmless <= MAX_LISTED {
            out += &format!("  {}\n", reason.text().about(text!("passed-over")).in_full());
            out += &describe_choices(reason, "    ");
        }
    }
    if harmless > MAX_LISTED {
        out += &format!("  {}\n", text!("more-passed-over", count = harmless - MAX_LISTED));
    }
    out
}

/// The flags that say what was detected. `None` if nothing was, or too much for a line.
pub fn describe_detected(asked: &Recipe, used: &Recipe) -> Option<Text> {
    let mut flags = Vec::new();
    for &flag in Flag::VARIANTS.iter().filter(|&&flag| flag != Flag::Kind) {
        match used.get(flag) {
            texts if texts == asked.get(flag) => {}
            texts if flag.lists_values() => flags.push(spelt(flag, &texts.join(","))),
            texts => flags.extend(texts.iter().map(|text| spelt(flag, text))),
        }
    }
    (1..=MAX_LISTED).contains(&flags.len()).then(|| text!("read-by-flags", flags = flags.join(" ")))
}

/// A link that stands in place of a file is cut short.
fn name_of(file: &Path) -> String {
    let name = text::shown(file);
    if name.contains("://") { name.chars().take(48).chain(['…']).collect() } else { name }
}

fn describe_refusal(file: &Path, label: Text, reason: &Reason) -> String {
    let choices = describe_choices(reason, "  ");
    format!("{}: {label}: {}\n{choices}", name_of(file), reason.text().in_full())
}

/// A line with the flags of each reading.
fn describe_choices(reason: &Reason, indent: &str) -> String {
    let spell = |choice: &Choice| {
        Vec::from_iter(choice.flags.iter().map(|(flag, value)| spelt(*flag, value))).join(" ")
    };
    let choices = reason.choices();
    let width = choices.iter().map(|choice| spell(choice).chars().count()).max().unwrap_or(0);
    let line = |choice| format!("{indent}{:<width$}  {}\n", spell(choice), choice.meaning);
    choices.iter().map(line).collect()
}

/// A flag as it is typed in a shell, with a placeholder for an empty value.
fn spelt(flag: Flag, value: &str) -> String {
    let value = match (flag, value) {
        (Flag::Size, "") => "ROWSxCOLS".into(),
        (_, "") => "FILE".into(),
        _ => quoted(value),
    };
    format!("--{} {value}", flag.name())
}
