//! `gridwright import`.

use std::path::{Path, PathBuf};

use gridwright_exchange::audit::plain;
use gridwright_exchange::import::{Reading, read};
use gridwright_exchange::legacy::{
    BlankRows, DataPath, Numbering, Recipe, parse_setting, parse_size,
};
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::report::Tally;
use gridwright_puzzles::setting::Assignment;
use gridwright_puzzles::text;
use gridwright_runtime::Size;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::find::{files_in, natural_order};
use gridwright_workshop::file::real_path;
use strum::VariantArray;

use super::destination::Destination;
use super::flags::{GameFlags, one_of, parsed_by};
use super::import_report::{describe_detected, describe_files};
use super::output;
use super::packs::{check_all, open};
use super::terminal::{Ending, Exit, misuse, print, tell, without_controls};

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
    let mut report = describe_files(&args.files, &paths, &import)?;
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
