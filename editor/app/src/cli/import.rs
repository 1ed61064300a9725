//! `gridwright import`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gridwright_exchange::audit::plain;
use gridwright_exchange::import::{
    BlankRows, Numbering, Options, Reading, Reason, parse_size, read,
};
use gridwright_exchange::legacy::parse_setting;
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::report::Tally;
use gridwright_puzzles::setting::Assignment;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Size;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::real_path;
use strum::VariantArray;

use gridwright_workshop::file::find::files_in;

use super::destination::Destination;
use super::flags::{GameFlags, one_of, parsed_by};
use super::packs::{check_all, open};
use super::terminal::{Ending, Exit, misuse, print, tamed, tell};

/// How many of the parts that were passed over are listed for each file.
const MAX_LISTED: usize = 20;
const MAX_FIELDS_LISTED: usize = 30;

#[derive(clap::Args)]
pub struct Args {
    /// Files to read, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    /// The kind of the levels, where more than one fits
    #[arg(long, ignore_case = true, value_parser = one_of(&Kind::ALL, Kind::name))]
    kind: Option<Kind>,
    /// A rule that the files do not state, such as gravity=Down; may be repeated
    #[arg(long = "set", value_name = "SETTING=VALUE", value_parser = parsed_by(parse_setting))]
    settings: Vec<Assignment>,
    /// The board for a file that holds only paths, top row first
    #[arg(long, value_name = "FILE")]
    letters: Option<PathBuf>,
    /// The words to find on a board of letters
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Of a flat array, or of a picture in cells
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parsed_by(parse_size))]
    size: Option<Size>,
    /// Whether a blank row parts two boards, means nothing, or is a row of empty cells
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(BlankRows::VARIANTS, BlankRows::name))]
    blank_rows: Option<BlankRows>,
    /// How the paths of words number the cells
    #[arg(long, ignore_case = true, value_parser = one_of(Numbering::VARIANTS, Numbering::name))]
    numbering: Option<Numbering>,
    /// Write nothing, and exit 2, if a board or a folder's file cannot be read
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    game: GameFlags,
}

impl Args {
    fn options(&self) -> Result<Options, Exit> {
        Ok(Options {
            kind: self.kind,
            dialect: self.game.dialect()?,
            size: self.size,
            blank_rows: self.blank_rows,
            numbering: self.numbering,
            letters: self.letters.clone(),
            words: self.words.clone(),
            settings: self.settings.clone(),
        })
    }
}

pub fn run(args: &Args) -> Ending {
    let options = args.options()?;
    let path = &args.destination.path;
    let id = path.file_stem().unwrap_or_default().to_string_lossy();
    args.destination.check_path(args.files.iter().chain(&args.letters).chain(&args.words))?;
    // Fails early, before the files are read, if the pack cannot be written.
    args.destination.open(&id, 0)?;

    let (reading, mut report) = read_all(args, &options)?;
    let Reading { levels, defaults, fields, unread, packs, .. } = reading;
    if args.strict && unread > 0 {
        tell(report.trim_end());
        return Err(misuse(text!("strict-refused", count = unread)));
    }
    for binding in &options.dialect.bindings {
        if !fields.contains_key(&binding.field) {
            let known = Vec::from_iter(fields.into_keys()).join(", ");
            return Err(misuse(text!("no-such-field", name = &binding.field, known = known)));
        }
    }
    let entries = levels.into_iter().map(Entry::new).collect();
    let levels_before = args.destination.add(&id, entries, &[], &packs, |_| {})?;
    let tally = check_added(path, levels_before)?;

    if !defaults.is_empty() {
        report += &text!("left-at-defaults", settings = Assignment::list(&defaults)).in_full();
        report += "\n";
    }
    report += &format!("{}: {}", text::shown(path), plain::summary(tally));
    if unread > 0 {
        report += &format!(" · {}", text!("tally-boards-unread", count = unread));
    }
    print(&tamed(&(report + "\n")))?;
    Ok(Exit::Fine)
}

/// Checks the new levels, and prints those with errors. They are read back from the pack, so that
/// each is shown with its line there.
fn check_added(path: &Path, levels_before: usize) -> Result<Tally, Exit> {
    let entries = Vec::from_iter(open(path)?.contents.levels().skip(levels_before).cloned());
    check_all(&entries, None, true);
    let checked = entries.iter().filter_map(|entry| Some((&**entry, entry.report()?)));
    let mut tally = Tally::default();
    for (_, report) in checked.clone() {
        tally.add(report.verdict);
    }
    print(&plain::levels(path, checked.filter(|(_, report)| report.has(Severity::Error))))?;
    Ok(tally)
}

/// All the levels, and a report on each file. A file that cannot be read is an error if the user
/// named it, and is passed over if it is in a folder.
fn read_all(args: &Args, options: &Options) -> Result<(Reading, String), Exit> {
    let skipped = [&args.destination.path].into_iter().chain(&args.letters).chain(&args.words);
    let skipped = Vec::from_iter(skipped.map(|path| real_path(path)));
    let mut all = Reading::default();
    let mut report = String::new();
    let mut has_failed = false;
    for named in &args.files {
        let files = if named.is_dir() {
            files_in(named).filter(|file| !skipped.contains(&real_path(file))).collect()
        } else {
            vec![named.clone()]
        };
        for file in files {
            match read(&file, options) {
                Ok(reading) => {
                    report += &describe_reading(&file, &reading);
                    all.absorb(reading);
                }
                Err(reason) if named.is_dir() => {
                    all.unread += 1;
                    report += &describe_refusal(&file, text!("passed-over"), &reason);
                }
                Err(reason) => {
                    tell(describe_refusal(&file, text!("error"), &reason).trim_end());
                    has_failed = true;
                }
            }
        }
    }
    if has_failed {
        Err(Exit::Misuse)
    } else if all.levels.is_empty() {
        Err(misuse(text!("nothing-imported", account = report.trim_end())))
    } else {
        Ok((all, report))
    }
}

fn describe_reading(file: &Path, reading: &Reading) -> String {
    let mut lines = reading.remarks.clone();
    let fields = BTreeSet::from_iter(reading.levels.iter().flat_map(|level| level.props.0.keys()));
    if !fields.is_empty() {
        let listed = Vec::from_iter(fields.into_iter().take(MAX_FIELDS_LISTED).cloned());
        lines.push(text!("kept-in-props", fields = listed.join(", ")));
    }
    for reason in reading.passed_over.iter().take(MAX_LISTED) {
        lines.push(reason.text().about(text!("passed-over")));
    }
    if reading.passed_over.len() > MAX_LISTED {
        lines.push(text!("more-passed-over", count = reading.passed_over.len() - MAX_LISTED));
    }
    let mut out = format!("{}: {}\n", name_of(file), reading.summary());
    for line in lines {
        out += &format!("  {}\n", line.in_full());
    }
    out
}

/// A link that stands in place of a file is cut short.
fn name_of(file: &Path) -> String {
    let name = text::shown(file);
    if name.contains("://") { name.chars().take(48).chain(['…']).collect() } else { name }
}

/// The reason, and for an ambiguity a line with the flags of each reading.
fn describe_refusal(file: &Path, label: Text, reason: &Reason) -> String {
    let mut out = format!("{}: {label}: {}\n", name_of(file), reason.text().in_full());
    for choice in reason.choices() {
        let flags = Vec::from_iter(choice.flags.iter().map(|(name, value)| flag(name, value)));
        out += &format!("  {:<24}  {}\n", flags.join(" "), choice.meaning);
    }
    out
}

/// A flag as it is typed in a shell, with a placeholder for an empty value.
fn flag(name: &str, value: &str) -> String {
    if value.is_empty() {
        format!("--{name} {}", if name == "size" { "ROWSxCOLS" } else { "FILE" })
    } else if value.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
        format!("--{name} {value}")
    } else {
        format!("--{name} '{value}'")
    }
}
