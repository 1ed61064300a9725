//! A folder whose packs are open. Packs that come into it later open too.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Instant;

use gridwright_workshop::file::find::packs_in;
use gridwright_workshop::file::real_path;
use gridwright_workshop::file::watch::Watch;
use gridwright_workshop::project::{self, FILE_NAME};

use crate::window::waker::{SETTLE, Wake, Waker};

pub const MOST_PACKS: usize = 200;

pub struct Folder {
    path: PathBuf,
    /// Every pack found so far, so that a scan does not reopen one that was closed.
    seen: HashSet<PathBuf>,
    scan_due: Option<Instant>,
    watch: Option<Watch>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, seen: HashSet::new(), scan_due: None, watch: None }
    }

    pub fn watches(&self, file: &Path) -> bool {
        self.watch.is_some() && real_path(file).starts_with(&self.path)
    }

    pub fn is_scan_due(&self) -> bool {
        self.scan_due.is_some_and(|due| due <= Instant::now())
    }

    pub fn scan_soon(&mut self) {
        self.scan_due = Some(Instant::now() + SETTLE);
    }

    pub fn is_scan_pending(&self) -> bool {
        self.scan_due.is_some()
    }

    /// Renews the watcher, and returns the packs that no earlier scan found.
    pub fn scan(&mut self, waker: &Waker) -> Vec<PathBuf> {
        self.scan_due = None;
        let project = project::enclosing_folder(&self.path).map(|folder| folder.join(FILE_NAME));
        let watched = Vec::from_iter([self.path.clone()].into_iter().chain(project));
        self.watch = Watch::of_all(&watched, waker.callback(Wake::Disk))
            .and_then(|watch| watch.with_all_below(&self.path));
        packs_in(&self.path).filter(|pack| self.seen.insert(pack.clone())).collect()
    }
}
