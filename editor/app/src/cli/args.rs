//! The commands and their flags. All of them are a promise.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum};
use gridwright_runtime::Grade;
use gridwright_workshop::board::symmetry::Symmetry;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::text;
use gridwright_workshop::text::Language;

use super::Exit;

/// Paint grid puzzles, and prove that they can be solved.
#[derive(Parser)]
#[command(name = "gridwright", version, after_help = EXIT_CODES)]
pub struct Args {
    /// The pack to open in the editor
    pub pack: Option<PathBuf>,
    /// The language of the window and of findings: en, zh-CN or ko
    #[arg(long, global = true, value_name = "TAG", value_parser = language)]
    pub lang: Option<Language>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

const EXIT_CODES: &str = "Exit codes:
  0  all is well
  1  a level has an error, or the request cannot be met
  2  a wrong call or an unreadable file";

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("the languages are en, zh-CN and ko")
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a pack in a window
    Play(Play),
    /// Give every level its verdict
    Check(Check),
    /// Check a pack and write it out for a game
    Export(Export),
    /// Fill a template with new levels
    Generate(Generate),
}

#[derive(clap::Args)]
pub struct Play {
    pub pack: PathBuf,
    /// The level to begin with
    #[arg(long, value_name = "ID")]
    pub level: Option<String>,
    /// Picks the deal of a link level [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(clap::Args)]
pub struct Check {
    /// Packs, or folders to search for .ron files
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t = ReportFormat::Text, ignore_case = true)]
    pub format: ReportFormat,
    /// Give verdicts only, without difficulty
    #[arg(long)]
    pub quick: bool,
    /// Fail on warnings too
    #[arg(long)]
    pub deny_warnings: bool,
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub search: Search,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct Export {
    pub pack: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// [default: the file's extension]
    #[arg(long, value_enum, ignore_case = true)]
    pub format: Option<ExportFormat>,
    /// Write the file even if levels have errors
    #[arg(long)]
    pub unchecked: bool,
    /// Proven deals to include for each link level with slots [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    pub deals: Option<u16>,
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub search: Search,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExportFormat {
    Ron,
    Json,
}

#[derive(clap::Args)]
pub struct Generate {
    /// The level or template to fill
    pub id: String,
    /// The pack that holds it [default: the built-in templates]
    #[arg(long, value_name = "PACK")]
    pub from: Option<PathBuf>,
    /// The pack to write
    #[arg(short, long, value_name = "PACK")]
    pub output: PathBuf,
    /// How many levels to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub count: u32,
    /// The same seed gives the same levels
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = one_of(&Grade::ALL, Grade::name))]
    pub difficulty: Option<Grade>,
    /// Of a sudoku's givens, where no pattern is painted
    #[arg(long, ignore_case = true, default_value = "off", value_parser = one_of(&Symmetry::ALL, symmetry_name))]
    pub symmetry: Symmetry,
    /// A word list from which to fill a word board
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// Add to the pack if it exists
    #[arg(long, conflicts_with = "force")]
    pub append: bool,
    /// Replace the pack if it exists
    #[arg(long)]
    pub force: bool,
}

fn symmetry_name(symmetry: Symmetry) -> &'static str {
    symmetry.name().key.trim_start_matches("symmetry-")
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |typed: String| {
        all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(&typed)).ok_or("unknown")
    };
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(find)
}

#[derive(clap::Args)]
pub struct Search {
    /// Search steps for each level, unless its own `effort` is more [default: 4000000]
    #[arg(long, value_name = "N")]
    pub effort: Option<u64>,
    /// Levels to check at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

#[derive(clap::Args)]
pub struct Selection {
    /// Only the level with this id; may be repeated
    #[arg(long = "level", value_name = "ID")]
    ids: Vec<String>,
    /// Only levels with this tag; may be repeated
    #[arg(long = "tag", value_name = "TAG")]
    tags: Vec<String>,
}

impl Selection {
    /// The levels that have any of the ids or tags.
    pub fn choose(&self, contents: &Contents) -> Vec<Arc<Entry>> {
        let takes_all = self.ids.is_empty() && self.tags.is_empty();
        let is_chosen = |entry: &&Arc<Entry>| {
            takes_all
                || self.ids.contains(&entry.level.id)
                || entry.level.tags.iter().any(|tag| self.tags.contains(tag))
        };
        contents.levels().filter(is_chosen).cloned().collect()
    }

    /// A misspelt id or tag must not pass as "nothing wrong".
    pub(super) fn confirm(&self, chosen: &[Arc<Entry>]) -> Result<(), Exit> {
        let ids: HashSet<_> = chosen.iter().map(|entry| &entry.level.id).collect();
        let tags: HashSet<_> = chosen.iter().flat_map(|entry| &entry.level.tags).collect();
        let unknown_id =
            self.ids.iter().find(|id| !ids.contains(id)).map(|id| text!("no-such-level", id = id));
        let unknown_tag = self
            .tags
            .iter()
            .find(|tag| !tags.contains(tag))
            .map(|tag| text!("no-such-tag", tag = tag));
        unknown_id.or(unknown_tag).map_or(Ok(()), |reason| Err(Exit::Misuse.because(reason)))
    }
}
