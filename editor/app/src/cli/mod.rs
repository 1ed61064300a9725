//! The command line.

mod args;
mod check;
mod export;
mod generate;
mod text_report;
mod window;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use gridwright_workshop::check::{check, effort_for};
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::effort::{Control, Effort};
use gridwright_workshop::file::read::load;
use gridwright_workshop::file::{LoadError, LoadFault};
use gridwright_workshop::rating::rate;
use gridwright_workshop::report::Report;
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use rayon::prelude::*;

use args::{Args, Command, Search};

/// The exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Fine = 0,
    /// A level has an error, or the request cannot be met.
    Unmet = 1,
    /// A wrong call or an unreadable file.
    Misuse = 2,
}

/// Either way it holds the exit code; an `Err` ends the command early.
type Ending = Result<Exit, Exit>;

impl Exit {
    fn because(self, reason: Text) -> Self {
        tell(format_args!("{}: {}", text!("error"), reason.in_full()));
        self
    }
}

pub fn run() -> ExitCode {
    let args = Args::parse();
    args.lang.unwrap_or_default().adopt();
    let ending = match args.command {
        None => window::edit(args.pack, args.lang),
        Some(Command::Play(play)) => window::play(play, args.lang),
        Some(Command::Check(check)) => check::run(&check),
        Some(Command::Export(export)) => export::run(&export),
        Some(Command::Generate(generate)) => generate::run(&generate),
    };
    ExitCode::from(ending.unwrap_or_else(|exit| exit) as u8)
}

/// A line on standard error. Unlike `eprintln!`, it survives a closed pipe.
fn tell(line: impl std::fmt::Display) {
    _ = writeln!(std::io::stderr(), "{line}");
}

/// Results on standard output. A reader that has had enough is no failure.
fn print(text: &str) -> Result<(), Exit> {
    match std::io::stdout().lock().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            let cause = gridwright_workshop::file::cause(&error);
            Err(Exit::Misuse.because(text!("cannot-write", path = "stdout", cause = cause)))
        }
        _ => Ok(()),
    }
}

/// Reads a pack, and tells of anything wrong or doubtful about its file.
fn open(path: &Path) -> Result<Contents, LoadError> {
    let loaded = load(path).inspect_err(|error| {
        let (path, label) = (path.display(), text!("error"));
        match &error.fault {
            LoadFault::Pack(error, line) => {
                tell(format_args!(
                    "{path}:{}:{}: {label}: {}",
                    error.line(),
                    error.column(),
                    error.cause()
                ));
                if !line.trim().is_empty() {
                    tell(format_args!("    {}", line.trim()));
                }
            }
            _ => tell(format_args!("{path}: {label}: {}", error.cause())),
        }
    })?;
    if let Some(encoding) = loaded.guessed_encoding {
        tell(format_args!(
            "{}: {}",
            text!("note"),
            text!("encoding-guessed", path = path, encoding = encoding)
        ));
    }
    Ok(loaded.contents)
}

/// Checks levels on all cores, and grades them unless it `is_quick`. Each entry keeps its results.
fn check_all(entries: &[Arc<Entry>], search: &Search, is_quick: bool) {
    let one = |entry: &Arc<Entry>| {
        let (Entry { level, results, .. }, control) = (&**entry, &Control::default());
        let report = results.report.get_or_init(|| {
            check(
                level,
                &results.block_list,
                &mut Effort::quiet(effort_for(level, search.effort), control),
            )
        });
        if !is_quick {
            results.rating.get_or_init(|| rate(level, report, control));
        }
    };
    let threads = search.jobs.map_or(0, usize::from);
    match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => pool.install(|| entries.par_iter().with_max_len(16).for_each(one)),
        Err(_) => entries.iter().for_each(one),
    }
}

fn with_reports(entries: &[Arc<Entry>]) -> impl Iterator<Item = (&Entry, &Report)> {
    entries.iter().filter_map(|entry| Some((&**entry, entry.report()?)))
}
