//! The file that a pack came from, watched for changes by other programs.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Common, Contents, Header};
use gridwright_workshop::file::pack_file::{OnDisk, PackFile};
use gridwright_workshop::file::read::{Loaded, load};
use gridwright_workshop::file::watch::Watch;
use gridwright_workshop::file::{LoadError, LoadFault, folder_of, real_path, temporaries};

use gridwright_workshop::merge::markers;
use gridwright_workshop::project::{self, Project};

use super::waker::{SETTLE, Wake, Waker};

#[derive(Default)]
pub struct PackSource {
    /// `None` for a pack that has never been saved.
    pub file: Option<PackFile>,
    /// Set while the pack has never loaded. There is nothing to edit until it does.
    pub broken: Option<LoadError>,
    pub trouble: Option<Trouble>,
    /// When to compare the file with what was last read.
    pub check_due: Option<Instant>,
    /// The project, as of the last time that its file could be read.
    pub project: Option<Project>,
    pub project_fault: Option<LoadError>,
    /// Whether the shell watches its whole folder. A system allows few watches.
    pub is_watched_with_folder: bool,
    watch: Option<Watch>,
}

/// How the file differs from the document in a way that the editor cannot settle alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Gone,
    Unreadable(LoadError),
    Conflicts,
}

/// What has happened to the file since it was last checked.
pub enum FileChange {
    /// It was in trouble, and is again as it was last read.
    Restored,
    Gone,
    Rewritten(Box<Loaded>),
}

impl PackSource {
    pub fn new(file: Option<PackFile>, waker: &Waker) -> Self {
        let mut source = Self { file, ..Self::default() };
        source.watch(waker);
        source
    }

    /// A missing file is a new pack, and a faulty one is `broken` until it is mended.
    pub fn open(path: &Path, waker: &Waker) -> Opened {
        let loaded = load(path);
        let is_loaded = loaded.is_ok();
        let mut broken = None;
        let seen = loaded.unwrap_or_else(|error| {
            broken = Some(error).filter(|error| error.fault != LoadFault::Missing);
            Loaded::nothing(path.file_stem().unwrap_or_default().to_string_lossy())
        });
        temporaries::sweep(real_path(path).parent().unwrap_or(path));
        let mut contents = seen.contents.clone();
        let warning = seen
            .guessed_encoding
            .map(|encoding| text!("encoding-guessed", path = path, encoding = encoding));
        let file = PackFile { path: path.into(), seen };
        let source = Self { broken, ..Self::new(Some(file), waker) };
        contents.join_project(source.common());
        Opened { source, contents, is_loaded, warning }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| &*file.path)
    }

    /// Where to look first for a file to open or a place to save.
    pub fn folder(&self) -> PathBuf {
        self.path().and_then(folder_of).or_else(|| std::env::current_dir().ok()).unwrap_or_default()
    }

    /// Reads the project's file again, and watches it with the pack's.
    pub fn watch(&mut self, waker: &Waker) {
        let Some(path) = self.path().map(Path::to_owned) else { return };
        self.project_fault = Project::containing(&path).map(|project| self.project = project).err();
        let project = project::enclosing_folder(&path)
            .unwrap_or_else(|| self.folder())
            .join(project::FILE_NAME);
        self.watch = match self.is_watched_with_folder {
            true => None,
            false => Watch::of_all(&[path, project], waker.callback(Wake::Disk)),
        };
    }

    pub fn is_readable(&self) -> bool {
        self.broken.is_none() && !matches!(self.trouble, Some(Trouble::Unreadable(_)))
    }

    /// What the pack takes from its project.
    pub fn common(&self) -> Arc<Common> {
        self.project.as_ref().map(|project| project.common.clone()).unwrap_or_default()
    }

    /// Whether the file cannot be read because a merge has left conflicts in it.
    pub fn has_conflict_markers(&self) -> bool {
        let unreadable =
            if let Some(Trouble::Unreadable(error)) = &self.trouble { Some(error) } else { None };
        let mut faults = self.broken.iter().chain(unreadable).map(|error| &error.fault);
        faults.any(|fault| matches!(fault, LoadFault::Pack(_, line) if markers::is_marker(line)))
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.path().is_some_and(|own| real_path(own) == real_path(path))
    }

    /// The file's name, or "Untitled".
    pub fn name(&self) -> String {
        match self.path().and_then(Path::file_name) {
            Some(name) => name.to_string_lossy().into_owned(),
            None => text!("untitled").to_string(),
        }
    }

    /// What the names of files made from the pack begin with.
    pub fn stem(&self) -> Cow<'_, str> {
        self.path().and_then(Path::file_stem).map_or("levels".into(), |stem| stem.to_string_lossy())
    }

    /// The file's path if it is under the working folder, and else its name.
    pub fn short_path(&self) -> String {
        let here = std::env::current_dir().unwrap_or_default();
        match self.path().and_then(|path| path.strip_prefix(here).ok()) {
            Some(path) => path.display().to_string(),
            None => self.name(),
        }
    }

    /// The pack's title, or else the file's name.
    pub fn title(&self, header: &Header) -> String {
        if header.title.is_empty() { self.name() } else { header.title.clone() }
    }

    pub fn check_soon(&mut self) {
        self.check_due = Some(Instant::now() + SETTLE);
    }

    pub fn is_check_due(&self) -> bool {
        self.check_due.is_some_and(|due| due <= Instant::now())
    }

    /// Reads the file, and records in `broken` or `trouble` if it is unreadable or gone.
    pub fn check(&mut self, waker: &Waker) -> Option<FileChange> {
        self.check_due = None;
        self.watch(waker);
        let file = self.file.as_ref()?;
        match file.look() {
            OnDisk::Unreadable(error) if self.broken.is_some() => self.broken = Some(error),
            OnDisk::Unreadable(error) => self.trouble = Some(Trouble::Unreadable(error)),
            OnDisk::Same => return self.trouble.take().map(|_| FileChange::Restored),
            OnDisk::Gone if file.seen.text.is_empty() => {}
            OnDisk::Gone => {
                self.trouble = Some(Trouble::Gone);
                return Some(FileChange::Gone);
            }
            OnDisk::Changed(theirs) => return Some(FileChange::Rewritten(theirs)),
        }
        None
    }
}

pub struct Opened {
    pub source: PackSource,
    pub contents: Contents,
    /// Whether the file was there and sound.
    pub is_loaded: bool,
    /// Says that the encoding had to be guessed.
    pub warning: Option<Text>,
}
