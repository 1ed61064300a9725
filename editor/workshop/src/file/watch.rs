//! Tells when a file, or any file in a folder, may have changed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::real_path;

/// Watches until it is dropped.
pub struct Watch {
    watcher: RecommendedWatcher,
}

impl Watch {
    /// Watches the file's folder, because git and text editors replace files by renaming, and the
    /// folder above, which sees the first one vanish and return. After any call of `on_change`,
    /// make a new watch: the old one is blind to a folder that has been replaced.
    pub fn new(path: &Path, on_change: impl Fn() + Send + 'static) -> Option<Self> {
        Self::of_all(&[path.into()], on_change)?.with_all_below(path)
    }

    /// Also watches the folders within `path`, if that is one.
    pub fn with_all_below(mut self, path: &Path) -> Option<Self> {
        if path.is_dir() {
            _ = self.watcher.watch(&std::path::absolute(path).ok()?, RecursiveMode::Recursive);
        }
        Some(self)
    }

    /// One watch for several files and folders, since a system allows few. It does not reach into a
    /// folder's own folders, so a path that is half typed, such as `/`, costs nothing.
    pub fn of_all(paths: &[PathBuf], on_change: impl Fn() + Send + 'static) -> Option<Self> {
        let mut targets = Vec::new();
        for path in paths {
            targets.extend([std::path::absolute(path).ok()?, real_path(path)]);
        }
        let files = targets.clone();
        let handle = move |event: notify::Result<Event>| {
            let is_ours = |event: &Event| {
                let leads_to_file = |path: &PathBuf| {
                    files.iter().any(|file| file.starts_with(path) || path.starts_with(file))
                };
                event.need_rescan()
                    || !event.kind.is_access() && event.paths.iter().any(leads_to_file)
            };
            if event.as_ref().is_ok_and(is_ours) {
                on_change();
            }
        };
        let mut watcher = notify::recommended_watcher(handle).ok()?;
        let mut folders = BTreeSet::new();
        for target in &targets {
            folders.extend(target.ancestors().filter(|folder| folder.is_dir()).take(2));
        }
        let watched = folders
            .into_iter()
            .filter(|folder| watcher.watch(folder, RecursiveMode::NonRecursive).is_ok())
            .count();
        (watched > 0).then_some(Self { watcher })
    }
}
