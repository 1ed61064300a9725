//! Finding packs, reading them, checking their levels, and following their files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use gridwright_puzzles::effort::Control;
use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::text;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::find::files_in;
use gridwright_workshop::file::read::Loaded;
use gridwright_workshop::file::watch::Watch;
use gridwright_workshop::file::{LoadError, LoadFault, extension};
use gridwright_workshop::project::{self, Project, load_in_project};
use rayon::prelude::*;

use super::terminal::{Ending, Exit, is_stdout_closed, progress_bar, report, tell, unmet};

/// How long changed files must rest before they are read.
const SETTLE: Duration = Duration::from_millis(150);

/// Each file that is named, and the packs in each folder. A folder without any is a fault.
pub fn find(paths: &[PathBuf]) -> Vec<Result<PathBuf, LoadError>> {
    let in_folder = |folder: &PathBuf| {
        let packs: Vec<_> = files_in(folder)
            .filter(|path| extension(path) == "ron" || path.is_dir())
            .map(Ok)
            .collect();
        let fault =
            || Err(LoadError { path: folder.clone(), fault: LoadFault::Io(text!("no-packs-in")) });
        if packs.is_empty() { vec![fault()] } else { packs }
    };
    paths
        .iter()
        .flat_map(|path| if path.is_dir() { in_folder(path) } else { vec![Ok(path.clone())] })
        .collect()
}

pub fn unreadable(error: &LoadError) -> Exit {
    let path = text::shown(&error.path);
    let label = text!("error");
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
    Exit::Misuse
}

pub fn mention_encoding(path: &Path, loaded: &Loaded) {
    if let Some(encoding) = loaded.guessed_encoding {
        report(Severity::Note, &text!("encoding-guessed", path = path, encoding = encoding));
    }
}

pub fn enclosing_project(path: &Path) -> Result<Option<Project>, Exit> {
    Project::containing(path).map_err(|error| unreadable(&error))
}

/// Reads a pack with its project's settings, and tells of anything wrong or doubtful about its file.
pub fn open(path: &Path) -> Result<Loaded, Exit> {
    load_in_project(path)
        .inspect(|loaded| mention_encoding(path, loaded))
        .map_err(|error| unreadable(&error))
}

/// Like `open`, but an empty file is an empty pack.
pub fn open_version(path: &Path) -> Result<Loaded, Exit> {
    if is_empty(path) { Ok(Loaded::nothing("")) } else { open(path) }
}

/// Git passes an empty file or `/dev/null` for a version that does not exist.
pub fn is_empty(path: &Path) -> bool {
    path == Path::new("/dev/null")
        || std::fs::metadata(path).is_ok_and(|about| about.is_file() && about.len() == 0)
}

/// Checks levels on all cores, and grades them unless it `is_quick`. Each entry keeps its results.
pub fn check_all(entries: &[Arc<Entry>], effort: Option<u64>, is_quick: bool) {
    let bar = progress_bar(entries.len());
    let control = Control::shared();
    entries.par_iter().with_max_len(16).for_each(|entry| {
        if is_quick {
            entry.check(effort, &control);
        } else {
            entry.rate(effort, &control);
        }
        bar.inc(1);
    });
}

/// The packs as they were last read, so that a second look checks only what has changed.
#[derive(Default)]
pub struct PackCache(HashMap<PathBuf, Loaded>);

impl PackCache {
    /// Hands the earlier results on to the levels for which they hold, and says whether the file
    /// has changed.
    pub fn update(&mut self, path: &Path, loaded: &mut Loaded) -> bool {
        let before = self.0.remove(path);
        if let Some(Contents { entries, .. }) = before.as_ref().map(|before| &before.contents) {
            let earlier: HashMap<_, _> =
                entries.iter().map(|entry| (&entry.level.id, entry)).collect();
            for entry in &mut loaded.contents.entries {
                if let Some(earlier) = earlier.get(&entry.level.id) {
                    Arc::make_mut(entry).inherit(earlier);
                }
            }
        }
        self.0.insert(path.into(), loaded.clone());
        before.is_none_or(|before| before.text != loaded.text)
    }
}

/// Runs `work` now, and again whenever a pack among `paths` or its project's file has changed.
pub fn follow(paths: &[PathBuf], mut work: impl FnMut() -> Ending) -> Ending {
    let (sender, changes) = mpsc::channel();
    let mut seen = None;
    loop {
        let projects = paths.iter().filter_map(|path| project::enclosing_folder(path));
        let mut paths = Vec::from_iter(
            projects.map(|folder| folder.join(project::FILE_NAME)).chain(paths.to_vec()),
        );
        paths.dedup();
        let watch = |path: &PathBuf| {
            let sender = sender.clone();
            Watch::new(path, move || _ = sender.send(()))
                .ok_or_else(|| unmet(text!("cannot-watch", path = &**path)))
        };
        let _watches: Vec<Watch> = paths.iter().map(watch).collect::<Result<_, _>>()?;
        // Other files in the folders change too, our own output among them.
        let stamp = |path: PathBuf| {
            (std::fs::metadata(&path).map(|about| (about.len(), about.modified().ok())).ok(), path)
        };
        let now = Some(Vec::from_iter(find(&paths).into_iter().flatten().map(stamp)));
        if std::mem::replace(&mut seen, now) != seen {
            let ending = work();
            if is_stdout_closed() {
                return ending;
            }
            tell(text!("watching"));
        }
        _ = changes.recv();
        while changes.recv_timeout(SETTLE).is_ok() {}
    }
}
