//! A folder whose packs are open. Packs that come into it later open too.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Instant;

use gridwright_puzzles::text;
use gridwright_workshop::file::find::packs_in;
use gridwright_workshop::file::real_path;
use gridwright_workshop::file::watch::Watch;
use gridwright_workshop::project::{self, FILE_NAME};
use iced::Task;

use super::{App, Message};
use crate::window::editor::{Context, Editor};
use crate::window::waker::{SETTLE, Wake, Waker};

const MOST_PACKS: usize = 200;
/// The pack that an empty folder begins with.
const FIRST_PACK: &str = "levels.ron";

pub struct Folder {
    path: PathBuf,
    /// A pack that the designer has closed stays closed.
    seen: HashSet<PathBuf>,
    scan_due: Option<Instant>,
    watch: Option<Watch>,
}

impl Folder {
    pub fn scan_soon(&mut self) {
        self.scan_due = Some(Instant::now() + SETTLE);
    }

    pub fn is_scan_pending(&self) -> bool {
        self.scan_due.is_some()
    }

    /// The packs that it has not had before.
    fn scan(&mut self, waker: &Waker) -> Vec<PathBuf> {
        self.scan_due = None;
        let project = project::folder_round(&self.path).map(|folder| folder.join(FILE_NAME));
        let watched = Vec::from_iter([self.path.clone()].into_iter().chain(project));
        self.watch = Watch::of_all(&watched, waker.callback(Wake::Disk));
        packs_in(&self.path)
            .filter(|pack| self.seen.insert(pack.clone()))
            .take(MOST_PACKS + 1)
            .collect()
    }
}

impl App {
    /// In place of all open packs, which have agreed to that.
    pub(super) fn open_folder(&mut self, path: &Path) -> Task<Message> {
        let path = real_path(path);
        let mut folder =
            Folder { path: path.clone(), seen: HashSet::new(), scan_due: None, watch: None };
        let packs = folder.scan(&self.chrome.waker);
        self.packs.clear();
        self.shared.folder = Some(path.clone());
        self.folder = Some(folder);
        let first = packs.first().cloned().unwrap_or_else(|| path.join(FIRST_PACK));
        let opened = self.open_at(0, |cx| Editor::open(&first, cx));
        self.open_behind(packs);
        self.chrome.remember(&path);
        opened
    }

    pub(super) fn close_folder(&mut self) {
        self.folder = None;
        self.shared.folder = None;
    }

    pub(super) fn scan_folder(&mut self) {
        let is_due =
            |folder: &&mut Folder| folder.scan_due.is_some_and(|due| due <= Instant::now());
        if let Some(folder) =
            self.folder.as_mut().filter(is_due).filter(|_| !self.chrome.has_dialog())
        {
            let packs = folder.scan(&self.chrome.waker);
            self.open_behind(packs);
        }
    }

    fn open_behind(&mut self, paths: Vec<PathBuf>) {
        for path in paths {
            if self.index_of(&path).is_some() {
                continue;
            }
            if self.packs.len() == MOST_PACKS {
                self.refuse_further_packs();
                break;
            }
            let mut cx = Context::new(&self.chrome, &mut self.shared, false);
            self.packs.push(Editor::open(&path, &mut cx));
            if let Some(guessed_encoding) = cx.effects.dialog {
                self.chrome.ask(guessed_encoding, &self.packs[self.front]);
            }
            self.leave_watching_to_folder(self.packs.len() - 1);
            self.chrome.repaint();
        }
        self.update_tabs();
    }

    /// Says that the folder has too many packs, and takes the rest as seen.
    fn refuse_further_packs(&mut self) {
        if let Some(folder) = &mut self.folder {
            folder.seen.extend(packs_in(&folder.path));
        }
        self.chrome.show_message(text!("too-many-packs", limit = MOST_PACKS));
    }

    pub(super) fn leave_watching_to_folder(&mut self, index: usize) {
        let watched = self.folder.as_ref().filter(|folder| folder.watch.is_some());
        let pack = &mut self.packs[index];
        if pack
            .source()
            .path()
            .zip(watched)
            .is_some_and(|(path, folder)| real_path(path).starts_with(&folder.path))
        {
            pack.stop_watching();
        }
    }
}
