//! `gridwright import`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gridwright_runtime::Size;
use gridwright_workshop::audit::plain;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::real_path;
use gridwright_workshop::import::{
    BlankRows, Doubt, Numbering, Options, Reading, parse_size, read,
};
use gridwright_workshop::kind::Kind;
use gridwright_workshop::legacy::parse_setting;
use gridwright_workshop::report::{Severity, Tally};
use gridwright_workshop::setting::Setting;
use gridwright_workshop::text;

use super::destination::Destination;
use super::flags::{GameFlags, one_of, parsed_by};
use super::packs::{check_all, files_in, open};
use super::terminal::{Ending, Exit, misuse, print, tamed, tell};

/// Of the parts of one file that are passed over.
const MOST_LISTED: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Files to read, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    /// The kind of the levels, where more than one fits
    #[arg(long, ignore_case = true, value_parser = one_of(&Kind::ALL, |kind| kind.word().key))]
    kind: Option<Kind>,
    /// A rule that the files do not state, such as gravity=Down; may be repeated
    #[arg(long = "set", value_name = "SETTING=VALUE", value_parser = parsed_by(parse_setting))]
    settings: Vec<Setting>,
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
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(&BlankRows::ALL, BlankRows::name))]
    blank_rows: Option<BlankRows>,
    /// How the paths of words number the cells
    #[arg(long, ignore_case = true, value_parser = one_of(&Numbering::ALL, Numbering::name))]
    numbering: Option<Numbering>,
    /// Write nothing, and exit 2, if a board or a folder's file cannot be read
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(args: &Args) -> Ending {
    let Args { kind, size, blank_rows, numbering, .. } = *args;
    let (letters, words, settings) =
        (args.letters.clone(), args.words.clone(), args.settings.clone());
    let options = Options {
        kind,
        dialect: args.game.dialect()?,
        size,
        blank_rows,
        numbering,
        letters,
        words,
        settings,
    };
    let (path, id) = (
        &args.destination.path,
        args.destination.path.file_stem().unwrap_or_default().to_string_lossy(),
    );
    args.destination.spare(args.files.iter().chain(&args.letters).chain(&args.words))?;
    args.destination.open(&id, 0)?;

    let (Reading { levels, defaults, fields, unread, packs, .. }, account) =
        read_all(args, &options)?;
    if args.strict && unread > 0 {
        tell(account.trim_end());
        return Err(misuse(text!("strict-refused", count = unread)));
    }
    let unread =
        (unread > 0).then(|| format!(" · {}", text!("tally-boards-unread", count = unread)));
    if let Some(unknown) =
        options.dialect.bindings.iter().find(|binding| !fields.contains_key(&binding.field))
    {
        return Err(misuse(text!(
            "no-such-field",
            name = &unknown.field,
            known = Vec::from_iter(fields.into_keys()).join(", ")
        )));
    }
    let entries = levels.into_iter().map(Entry::new).collect();
    let before = args.destination.add(&id, entries, &packs)?;

    // Read back, the levels have their lines in the new file.
    let entries = Vec::from_iter(open(path)?.contents.levels().skip(before).cloned());
    check_all(&entries, None, true);
    let (checked, mut tally) =
        (entries.iter().filter_map(|entry| Some((&**entry, entry.report()?))), Tally::default());
    checked.clone().for_each(|(_, report)| tally.add(report.verdict));
    print(&plain::levels(path, checked.filter(|(_, report)| report.has(Severity::Error))))?;
    let defaults = (!defaults.is_empty())
        .then(|| text!("left-at-defaults", settings = Setting::list(&defaults)).in_full() + "\n");
    print(&tamed(&format!(
        "{account}{}{}: {}{}\n",
        defaults.unwrap_or_default(),
        text::shown(path),
        plain::summary(tally),
        unread.unwrap_or_default()
    )))?;
    Ok(Exit::Fine)
}

/// With an account of each file. One that is named must be read; one in a folder is passed over.
fn read_all(args: &Args, options: &Options) -> Result<(Reading, String), Exit> {
    let own = [Some(&args.destination.path), args.letters.as_ref(), args.words.as_ref()]
        .map(|path| path.map(|path| real_path(path)));
    let (mut readings, mut account, mut has_failed) = (Reading::default(), String::new(), false);
    for named in &args.files {
        let files = match named.is_dir() {
            true => files_in(named).filter(|file| !own.contains(&Some(real_path(file)))).collect(),
            false => vec![named.clone()],
        };
        for file in files {
            match read(&file, options) {
                Ok(reading) => {
                    account += &describe(&file, &reading);
                    readings.absorb(reading);
                }
                Err(doubt) if named.is_dir() => {
                    readings.unread += 1;
                    account += &explain(&file, text!("passed-over"), &doubt)
                }
                Err(doubt) => {
                    tell(explain(&file, text!("error"), &doubt).trim_end());
                    has_failed = true;
                }
            }
        }
    }
    match (has_failed, readings.levels.is_empty()) {
        (true, _) => Err(Exit::Misuse),
        (_, true) => Err(misuse(text!("nothing-imported", account = account.trim_end()))),
        _ => Ok((readings, account)),
    }
}

fn describe(file: &Path, reading: &Reading) -> String {
    let fields = Vec::from_iter(
        reading
            .levels
            .iter()
            .flat_map(|level| level.props.0.keys())
            .collect::<BTreeSet<_>>()
            .into_iter()
            .take(30)
            .cloned(),
    );
    let in_props = (!fields.is_empty()).then(|| text!("kept-in-props", fields = fields.join(", ")));
    let passed_over = reading
        .passed_over
        .iter()
        .take(MOST_LISTED)
        .map(|reason| reason.clone().about(text!("passed-over")));
    let more = reading
        .passed_over
        .len()
        .checked_sub(MOST_LISTED + 1)
        .map(|more| text!("more-passed-over", count = more + 1));
    let lines = reading.remarks.iter().cloned().chain(in_props).chain(passed_over).chain(more);
    format!(
        "{}: {}\n{}",
        text::shown(file),
        reading.summary(),
        String::from_iter(lines.map(|line| format!("  {}\n", line.in_full())))
    )
}

fn explain(file: &Path, label: text::Text, doubt: &Doubt) -> String {
    let flag = |(name, value): &(&str, String)| match &**value {
        "" => format!("--{name} {}", if *name == "size" { "ROWSxCOLS" } else { "FILE" }),
        plain if plain.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') => {
            format!("--{name} {plain}")
        }
        other => format!("--{name} '{other}'"),
    };
    let choices = doubt.choices.iter().map(|choice| {
        format!(
            "  {:<24}  {}\n",
            Vec::from_iter(choice.flags.iter().map(flag)).join(" "),
            choice.meaning
        )
    });
    format!(
        "{}: {label}: {}\n{}",
        text::shown(file),
        doubt.reason.in_full(),
        String::from_iter(choices)
    )
}
