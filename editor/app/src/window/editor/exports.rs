//! Exports, tables and pictures of a pack, which are made in the background.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_exchange::export::project::plan;
use gridwright_exchange::export::{Export, Format, format_for};
use gridwright_exchange::legacy::Dialect;
use gridwright_exchange::render::{self, DEFAULT_CELL, Subject};
use gridwright_exchange::table;
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::scene::Palette;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::project::Project;
use rayon::prelude::*;

use super::action::{Action, Finished};
use super::workspace::Workspace;
use crate::window::job::Job;
use crate::window::output_kind::{ExportOptions, OutputKind};
use crate::window::waker::Waker;

#[derive(Default)]
pub struct Exports {
    /// The dialect of the last import. Legacy exports write its values and fields.
    pub dialect: Dialect,
    pub last: Option<(PathBuf, ExportOptions)>,
}

impl Exports {
    /// What the dialog for an export starts with.
    pub fn suggested_kind(&self, pack: &Contents) -> OutputKind {
        let first = ExportOptions { flips_rows: self.dialect.flips_rows, ..Default::default() };
        let options = self.last.as_ref().map_or(first, |(_, last)| *last);
        let has_sudoku = pack.shipped().any(|entry| Kind::of(&entry.level.puzzle) == Kind::Sudoku);
        let explains = has_sudoku.then_some(options.explains == Some(true));
        OutputKind::Export(ExportOptions { explains, ..options })
    }

    /// Whether this repeats the last export, whose file is replaced without asking.
    pub fn is_last(&self, path: &Path, kind: OutputKind) -> bool {
        self.last.as_ref().is_some_and(|last| last.0 == path && OutputKind::Export(last.1) == kind)
    }

    pub fn start(
        &mut self,
        workspace: &Workspace,
        path: PathBuf,
        options: ExportOptions,
    ) -> Action {
        match format_of(workspace, &path, options.format) {
            Ok(format) => {
                self.last = Some((path.clone(), options));
                export(workspace, path, format, self.dialect.clone(), options)
            }
            Err(reason) => Action::show_message(reason),
        }
    }
}

pub fn share_playtest(workspace: &Workspace, path: PathBuf) -> Action {
    match format_of(workspace, &path, Some(Format::Html)) {
        Ok(format) => export(workspace, path, format, Dialect::default(), ExportOptions::default()),
        Err(reason) => Action::show_message(reason),
    }
}

/// Fails if the pack cannot be exported to `path` at all.
fn format_of(workspace: &Workspace, path: &Path, asked: Option<Format>) -> Result<Format, Text> {
    // Without the project's file, the export would lack the defaults of the project's props.
    match &workspace.pack.source.project_fault {
        Some(fault) => Err(fault.text()),
        None => format_for(path, workspace.pack.source.path(), asked),
    }
}

/// The `options` that the dialog hides for this format have no effect.
fn export(
    workspace: &Workspace,
    path: PathBuf,
    format: Format,
    dialect: Dialect,
    options: ExportOptions,
) -> Action {
    let dialect = Dialect { flips_rows: options.flips_rows && format != Format::Html, ..dialect };
    let header = workspace.contents().header.clone();
    let entries: Vec<Arc<Entry>> = workspace.contents().shipped().cloned().collect();
    Action::StartExport(Job::on_all_cores(text!("exporting"), &workspace.waker, move |control| {
        rate_all(&entries, control);
        let export = Export {
            header: &header,
            entries: &entries,
            format,
            dialect: &dialect,
            deals: 1,
            explains: options.explains == Some(true) && format.is_whole_pack(),
            is_compact: options.is_compact && format.is_whole_pack(),
        };
        match refusal(&export) {
            Some(reason) => {
                Finished::ExportRefused(reason, export.broken().next().map(|entry| entry.key))
            }
            None => {
                let done = text!(
                    "exported",
                    levels = text!("level-count", count = entries.len()),
                    path = &*path
                );
                let done = match export.newer_format() {
                    Some(format) => text!("exported-in-format", done = done, format = format),
                    None => done,
                };
                Finished::Made(export.output(&path).map(|output| (output, done)))
            }
        }
    }))
}

/// Names the first few levels that have an error, if any has.
fn refusal(export: &Export) -> Option<Text> {
    const MOST_NAMED: usize = 8;
    let broken = Vec::from_iter(export.broken());
    let mut names = Vec::from_iter(broken.iter().take(MOST_NAMED).map(|entry| entry.full_name()));
    names.extend((broken.len() > MOST_NAMED).then(|| "…".into()));
    let done = text!("export-refused", count = broken.len());
    (!broken.is_empty()).then(|| text!("with-detail", done = done, notes = names.join("\n")))
}

/// Makes every export of a project, or none. The `open` packs are taken as they stand.
pub fn export_all(project: Project, open: HashMap<PathBuf, Contents>, waker: &Waker) -> Action {
    let make = move |control: &Control| {
        let packs =
            project.read_packs(project.pack_paths(), &open).map_err(|error| error.text())?;
        let (planned, left_out) = plan(&project, &packs)?;
        rate_all(
            &Vec::from_iter(planned.iter().flat_map(|one| one.entries.iter().cloned())),
            control,
        );
        let mut outputs = Vec::new();
        for one in planned.iter().take_while(|_| !control.is_cancelled()) {
            let export = one.export();
            let too_new = one.max_format.and_then(|limit| export.beyond(limit).into_iter().next());
            if let Some(reason) = refusal(&export).or(too_new) {
                return Err(
                    reason.about(one.pack.strip_prefix(&project.folder).unwrap_or(&one.pack))
                );
            }
            outputs.push(export.output(&one.path)?);
        }
        let notes = left_out.iter().map(|pack| text!("pack-not-exported", path = &**pack));
        if outputs.is_empty() {
            Err(text!("nothing-to-export"))
        } else {
            Ok((outputs, notes.collect()))
        }
    };
    Action::StartExport(Job::on_all_cores(text!("exporting"), waker, move |control| {
        Finished::MadeAll(make(control))
    }))
}

/// Grades levels on all cores, and reports the progress. Each entry keeps its rating.
pub fn rate_all(entries: &[Arc<Entry>], control: &Control) {
    for (some, done) in entries.chunks(64).zip(0..).take_while(|_| !control.is_cancelled()) {
        control.set_progress(64 * done, entries.len() as u64);
        some.par_iter().for_each(|entry| _ = entry.rate(None, control));
    }
}

pub fn write_table(workspace: &Workspace, path: PathBuf) -> Action {
    let pack = workspace.contents().clone();
    Action::StartExport(Job::on_all_cores(text!("exporting"), &workspace.waker, move |control| {
        rate_all(&Vec::from_iter(pack.levels().cloned()), control);
        let output = table::output(&pack, |_| true, &path);
        Finished::Made(output.map(|output| (output, text!("saved", path = &*path))))
    }))
}

/// A contact sheet has the selected levels if there are several, and else all that are shown.
pub fn draw(
    workspace: &Workspace,
    path: PathBuf,
    subject: Subject,
    is_sheet: bool,
    palette: Palette,
) -> Action {
    let Some(open) = workspace.entry().cloned() else { return Action::None };
    let shown = workspace.list.shown.iter().map(|&at| &workspace.contents().entries[at]);
    let is_drawn = |entry: &&Arc<Entry>| {
        if workspace.list.chosen.len() > 1 {
            workspace.list.chosen.contains(&entry.key)
        } else {
            !entry.is_template
        }
    };
    let entries: Vec<Arc<Entry>> = shown.filter(is_drawn).cloned().collect();
    let art = workspace.pictures.art.clone();
    Action::StartExport(Job::on_all_cores(text!("exporting"), &workspace.waker, move |control| {
        let drawing = if is_sheet {
            render::sheet(&entries, subject, &art, &palette, control)
        } else {
            render::level(&open, subject, &art, &palette, control)
        };
        let output = drawing.and_then(|drawing| drawing.output(&art, &path, DEFAULT_CELL));
        Finished::Made(output.map(|output| (output, text!("saved", path = &*path))))
    }))
}
