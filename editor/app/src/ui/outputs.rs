//! The files that the editor writes besides the pack: exports, pictures and records.

use std::path::PathBuf;
use std::sync::Arc;

use gridwright_workshop::contents::Entry;
use gridwright_workshop::export::{Export, Format, format_for};
use gridwright_workshop::file::{self, replace::IfNoCopy};
use gridwright_workshop::legacy::Dialect;
use gridwright_workshop::render::{self, DEFAULT_CELL, Subject};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use rayon::prelude::*;

use super::app::App;
use super::job::{Finished, Job};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Output {
    /// Without a format, the file's name decides.
    Export {
        format: Option<Format>,
        flips_rows: bool,
    },
    Picture {
        subject: Subject,
        is_sheet: bool,
    },
    Record,
}

impl Output {
    /// The others of its sort, among which its dialog lets the designer choose.
    pub fn variants(self) -> Vec<Self> {
        match self {
            Self::Export { flips_rows, .. } => [None]
                .into_iter()
                .chain(Format::ALL.map(Some))
                .map(|format| Self::Export { format, flips_rows })
                .collect(),
            Self::Picture { .. } => {
                let one = Subject::ALL.map(|subject| Self::Picture { subject, is_sheet: false });
                one.into_iter()
                    .chain(
                        [Subject::Level, Subject::Solution]
                            .map(|subject| Self::Picture { subject, is_sheet: true }),
                    )
                    .collect()
            }
            Self::Record => Vec::new(),
        }
    }

    pub fn name(self) -> Text {
        text!(match self {
            Self::Export { format: None, .. } => "format-by-name",
            Self::Export { format: Some(format), .. } => match format {
                Format::Ron => "format-ron",
                Format::Json => "format-json",
                Format::Lua => "format-lua",
                Format::ArraysJson => "format-arrays-json",
                Format::ArraysLua => "format-arrays-lua",
                Format::Csv => "format-csv",
                Format::LevelMap => "format-level-map",
                Format::Answers => "format-answers",
                Format::SudokuLines => "format-sudoku-lines",
            },
            Self::Picture { subject: Subject::Solution, is_sheet: true } => "picture-solutions",
            Self::Picture { is_sheet: true, .. } => "picture-sheet",
            Self::Picture { subject: Subject::Level, .. } => "picture-level",
            Self::Picture { subject: Subject::Solution, .. } => "picture-solution",
            Self::Picture { subject: Subject::Letters, .. } => "picture-letters",
            Self::Record => "save-record",
        })
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Export { format, .. } => format.unwrap_or(Format::Ron).extension(),
            Self::Picture { .. } => "png",
            Self::Record => "record",
        }
    }
}

impl App {
    pub(super) fn write_output(&mut self, output: Output, path: PathBuf) {
        match output {
            Output::Export { format, flips_rows } => {
                match format_for(&path, self.pack.path(), format) {
                    Ok(format) => {
                        self.last_export = Some((path.clone(), output));
                        self.export(path, format, flips_rows);
                    }
                    Err(reason) => self.complain(reason),
                }
            }
            Output::Picture { subject, is_sheet } => self.draw(path, subject, is_sheet),
            Output::Record => {
                if let Some(game) = self.play.as_ref().and_then(|play| play.game.as_ref()) {
                    let (bytes, done) =
                        (game.record().to_string().into(), text!("saved", path = &*path));
                    let record = file::Output { path, bytes, warnings: Vec::new() };
                    self.deliver(record.into(), done, IfNoCopy::Stop);
                }
            }
        }
    }

    /// A legacy format is written in the values and fields of the last import.
    fn export(&mut self, path: PathBuf, format: Format, flips_rows: bool) {
        let (header, dialect) =
            (self.contents().header.clone(), Dialect { flips_rows, ..self.dialect.clone() });
        let entries: Vec<Arc<Entry>> =
            self.contents().levels().filter(|entry| !entry.level.draft).cloned().collect();
        self.job = Some(Job::on_all_cores(text!("exporting"), &self.waker, move |control| {
            for (some, done) in entries.chunks(64).zip(0..).take_while(|_| !control.is_cancelled())
            {
                control.set_progress(64 * done, entries.len() as u64);
                some.par_iter().for_each(|entry| _ = entry.rate(None, control));
            }
            let export =
                Export { header: &header, entries: &entries, format, dialect: &dialect, deals: 1 };
            match export.broken().count() {
                0 if !control.is_cancelled() => {
                    let done = text!(
                        "exported",
                        levels = text!("level-count", count = entries.len()),
                        path = &*path
                    );
                    Finished::Made(export.output(&path).map(|output| (output, done)))
                }
                broken => Finished::ExportRefused(broken),
            }
        }));
    }

    /// A contact sheet has the selected levels if there are several, and else all that are shown.
    fn draw(&mut self, path: PathBuf, subject: Subject, is_sheet: bool) {
        let (Some(open), palette) = (self.entry().cloned(), self.look().board) else { return };
        let shown = self.list.shown.iter().map(|&at| &self.contents().entries[at]);
        let is_drawn = |entry: &&Arc<Entry>| {
            if self.list.chosen.len() > 1 {
                self.list.chosen.contains(&entry.key)
            } else {
                !entry.is_template
            }
        };
        let entries: Vec<Arc<Entry>> = shown.filter(is_drawn).cloned().collect();
        self.job = Some(Job::on_all_cores(text!("exporting"), &self.waker, move |control| {
            let drawing = if is_sheet {
                render::sheet(&entries, subject, &palette, control)
            } else {
                render::level(&open, subject, &palette, control)
            };
            let output = drawing.and_then(|drawing| drawing.output(&path, DEFAULT_CELL));
            Finished::Made(output.map(|output| (output, text!("saved", path = &*path))))
        }));
    }
}
