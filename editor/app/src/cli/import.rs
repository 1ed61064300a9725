//! `gridwright import`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gridwright_exchange::audit::plain;
use gridwright_exchange::import::{Choice, Import, Reading, Reason, read};
use gridwright_exchange::legacy::{
    BlankRows, DataPath, Flag, Numbering, Recipe, parse_setting, parse_size,
};
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::report::Tally;
use gridwright_puzzles::setting::Assignment;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Size;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::find::{files_in, natural_order};
use gridwright_workshop::file::real_path;
use strum::VariantArray;

use super::destination::Destination;
use super::flags::{GameFlags, one_of, parsed_by};
use super::output;
use super::packs::{check_all, open};
use super::terminal::{Ending, Exit, misuse, print, quoted, tell, without_controls};

/// How many skipped parts are listed for each file. Those that may be levels are always listed.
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
    /// Where a word board has its spanning answer
    #[arg(long, value_name = "PATH")]
    spanning: Vec<String>,
    /// What is no part of a puzzle, however it looks; may be repeated
    #[arg(long, value_name = "PATH")]
    skip: Vec<String>,
    /// Write the flags and all that was detected to this TOML file, for --recipe
    #[arg(long, value_name = "FILE")]
    save_recipe: Option<PathBuf>,
    /// Write nothing, and exit 2, if a file, board, layer or answer is left out
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    game: GameFlags,
}

impl Args {
    fn recipe(&self) -> Result<Recipe, Exit> {
        let mut recipe = self.game.recipe()?;
        recipe.kind = self.kind.or(recipe.kind);
        recipe.size = self.size.or(recipe.size);
        recipe.blank_rows = self.blank_rows.or(recipe.blank_rows);
        recipe.numbering = self.numbering.or(recipe.numbering);
        recipe.letters = self.letters.clone().or(recipe.letters);
        recipe.words = self.words.clone().or(recipe.words);
        recipe.spanning.extend(self.spanning.iter().map(|path| DataPath::parse(path)));
        recipe.skipped.extend(self.skip.iter().map(|path| DataPath::parse(path)));
        recipe.settings.extend_from_slice(&self.settings);
        Ok(recipe)
    }

    /// The named files, and the files in the named folders except this command's recipe, aids and
    /// outputs.
    fn paths(&self, recipe: &Recipe) -> Vec<PathBuf> {
        let own = [&recipe.letters, &recipe.words, &self.game.recipe, &self.save_recipe];
        let own = own.into_iter().flatten().chain([&self.destination.path]);
        let own = Vec::from_iter(own.map(|path| real_path(path)));
        let mut paths = Vec::new();
        for named in &self.files {
            if named.is_dir() {
                let first = paths.len();
                paths.extend(files_in(named).filter(|file| !own.contains(&real_path(file))));
                paths[first..].sort_by_cached_key(|file| {
                    Vec::from_iter(file.iter().map(|part| natural_order(&part.to_string_lossy())))
                });
            } else {
                paths.push(named.clone());
            }
        }
        paths
    }
}

pub fn run(args: &Args) -> Ending {
    let recipe = args.recipe()?;
    let path = &args.destination.path;
    let id = path.file_stem().unwrap_or_default().to_string_lossy();
    args.destination.check_path(args.files.iter().chain(&recipe.letters).chain(&recipe.words))?;
    // Fails early, before the files are read, if the pack cannot be written.
    args.destination.open(&id, 0)?;

    let paths = args.paths(&recipe);
    let import = read(&paths, &recipe);
    let mut report = describe_files(args, &paths, &import)?;
    let mut notes = import.idle_paths(&recipe);
    notes.extend(import.recipe.as_ref().and_then(|used| describe_detected(&recipe, used)));
    let save = |file: &PathBuf| import.proven_recipe(&paths)?.output(file);
    let recipe_file = args.save_recipe.as_ref().map(save).transpose().map_err(misuse)?;

    let mut all = Reading::default();
    for file in import.files {
        all.absorb(file.unwrap_or(Reading { unread: 1, ..Reading::default() }));
    }
    let Reading { levels, defaults, fields, unread, packs, .. } = all;
    if levels.is_empty() {
        return Err(misuse(text!("nothing-imported", account = report.trim_end())));
    } else if args.strict && unread > 0 {
        tell(report.trim_end());
        return Err(misuse(text!("strict-refused", count = unread)));
    }
    for binding in recipe.dialect.bindings.iter().filter(|one| !fields.contains_key(&one.field)) {
        let known = Vec::from_iter(fields.keys().cloned()).join(", ");
        let missing = text!("no-such-field", name = &binding.field, known = known);
        // A recipe is for a whole game, of which these files may be a part.
        if args.strict || args.game.bindings.contains(binding) {
            return Err(misuse(missing));
        }
        notes.push(missing);
    }
    let entries = levels.into_iter().map(Entry::new).collect();
    let levels_before = args.destination.add(&id, entries, &[], &packs, |_| {})?;
    if let Some(file) = recipe_file {
        notes.push(text!("saved", path = &*file.path));
        output::write(file).map_err(misuse)?;
    }
    let tally = check_added(path, levels_before)?;

    if !defaults.is_empty() {
        notes.push(text!("left-at-defaults", settings = Assignment::list(&defaults)));
    }
    report.extend(notes.iter().map(|note| note.in_full() + "\n"));
    report += &format!("{}: {}", text::shown(path), plain::summary(tally));
    if unread > 0 {
        report += &format!(" · {}", text!("tally-boards-unread", count = unread));
    }
    print(&without_controls(&(report + "\n")))?;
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

/// A report on each file. One that cannot be read is an error if the user named it, and is passed
/// over if it is in a folder.
fn describe_files(args: &Args, paths: &[PathBuf], import: &Import) -> Result<String, Exit> {
    let named = BTreeSet::from_iter(&args.files);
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
fn describe_detected(asked: &Recipe, used: &Recipe) -> Option<Text> {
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
