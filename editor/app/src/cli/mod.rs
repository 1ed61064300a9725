//! The command line. Its commands, flags and exit codes are a promise.

mod check;
mod destination;
mod diff;
mod export;
mod flags;
mod fmt;
mod generate;
mod import;
mod import_report;
mod merge;
mod output;
mod packs;
mod render;
mod replay;
mod table;
mod templates;
mod terminal;
mod window;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use gridwright_puzzles::text::{Language, shown};

use terminal::{Ending, Exit, print, tell};

/// Paint grid puzzles, and prove that they can be solved.
#[derive(Parser)]
#[command(name = "gridwright", version, after_help = EXIT_CODES)]
struct Args {
    /// The pack to open in the editor, or a folder of packs
    pack: Option<PathBuf>,
    /// The language of the window and of findings: en, zh-CN or ko
    #[arg(long, global = true, value_name = "TAG", value_parser = language)]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

const EXIT_CODES: &str = "Exit codes:
  0  all is well
  1  a level has an error, or the request cannot be met
  2  a wrong call or an unreadable file";

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("the languages are en, zh-CN and ko")
}

#[derive(Subcommand)]
enum Command {
    /// Play a pack in a window
    Play(window::Args),
    /// Give every level its verdict
    Check(check::Args),
    /// List what has changed between two packs or two folders, and what breaks players' saves
    Diff(diff::Args),
    /// Merge two versions of a pack field by field, as a merge driver for git
    Merge(merge::Args),
    /// Check a pack or a whole project, and write it out for a game
    Export(export::Args),
    /// Read levels from source code, spreadsheets, pictures and other tools' files
    Import(import::Args),
    /// Fill templates with new levels
    Generate(generate::Args),
    /// List the templates that `generate` knows, or print some
    Templates(templates::Args),
    /// Write a pack's settings, props and figures as CSV or xlsx, or apply an edited table
    Table(table::Args),
    /// Draw levels as PNG or SVG
    Render(render::Args),
    /// Run recorded games against packs, and report the first move that no longer holds
    Replay(replay::Args),
    /// Lay packs out as the editor saves them, keeping their comments
    Fmt(fmt::Args),
    /// Print the script that completes these commands in a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

pub fn run() -> ExitCode {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) if error.use_stderr() => return ExitCode::from(wrong_call(&error) as u8),
        Err(help) => help.exit(),
    };
    args.lang.unwrap_or_default().adopt();
    let ending = match args.command {
        None if let Some(word) = args.pack.as_ref().filter(|path| is_mistyped_command(path)) => {
            let commands = Command::augment_subcommands(clap::Command::new("gridwright"));
            let call = commands.try_get_matches_from([Path::new("gridwright"), word]);
            Err(call.err().map_or(Exit::Misuse, |error| wrong_call(&error)))
        }
        None => window::edit(args.pack, args.lang),
        Some(Command::Play(play)) => window::play(play, args.lang),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Diff(args)) => diff::run(&args),
        Some(Command::Merge(args)) => merge::run(&args),
        Some(Command::Export(args)) => export::run(&args),
        Some(Command::Import(args)) => import::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Templates(args)) => templates::run(&args),
        Some(Command::Table(args)) => table::run(&args),
        Some(Command::Render(args)) => render::run(&args),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Fmt(args)) => fmt::run(&args),
        Some(Command::Completions { shell }) => completions(shell),
    };
    ExitCode::from(ending.unwrap_or_else(|exit| exit) as u8)
}

/// Prints clap's error with the arguments made safe to show, since a glob can put any file name
/// there.
fn wrong_call(error: &clap::Error) -> Exit {
    let mut message = error.to_string();
    for argument in std::env::args_os() {
        message = message.replace(&*argument.to_string_lossy(), &shown(argument.as_ref()));
    }
    tell(message.trim_end());
    Exit::Misuse
}

fn is_mistyped_command(path: &Path) -> bool {
    path.extension().is_none() && path.iter().count() == 1 && !path.exists()
}

fn completions(shell: clap_complete::Shell) -> Ending {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "gridwright", &mut script);
    print(&String::from_utf8_lossy(&script)).map(|()| Exit::Fine)
}
