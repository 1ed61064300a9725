//! Exit codes, the two output streams, and the progress bar.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::file::cause;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Fine = 0,
    /// A level has an error, or the request cannot be met.
    Unmet = 1,
    /// A wrong call or an unreadable file.
    Misuse = 2,
}

/// Either way it holds the exit code; an `Err` ends the command early.
pub type Ending = Result<Exit, Exit>;

pub fn unmet(reason: Text) -> Exit {
    report(Severity::Error, &reason);
    Exit::Unmet
}

pub fn misuse(reason: Text) -> Exit {
    report(Severity::Error, &reason);
    Exit::Misuse
}

pub fn report(severity: Severity, text: &Text) {
    tell(format_args!("{}: {}", severity.label(), text.in_full()));
}

/// A line on standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn tell(line: impl Display) {
    _ = writeln!(std::io::stderr(), "{}", without_controls(&line.to_string()));
}

/// Replaces control characters, so that text from a file cannot send escape codes to the terminal.
pub fn without_controls(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

/// An argument as it is typed in a shell. Double quotes work in sh, cmd and PowerShell alike.
pub fn quoted(argument: &str) -> String {
    if argument.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        argument.into()
    } else if cfg!(windows) || !argument.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{}\"", argument.replace('"', "\\\""))
    } else {
        format!("'{}'", argument.replace('\'', r"'\''"))
    }
}

static IS_UNHEARD: AtomicBool = AtomicBool::new(false);

/// Writes to standard output. A closed pipe, as with `head`, is not an error.
pub fn print(text: &str) -> Result<(), Exit> {
    match std::io::stdout().lock().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => IS_UNHEARD.store(true, Relaxed),
        Err(error) => {
            return Err(misuse(text!("cannot-write", path = "stdout", cause = cause(&error))));
        }
        Ok(()) => {}
    }
    Ok(())
}

/// Whether standard output has lost its reader.
pub fn is_stdout_closed() -> bool {
    IS_UNHEARD.load(Relaxed)
}

/// It shows only on a terminal, and goes when it is dropped.
pub fn progress_bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
