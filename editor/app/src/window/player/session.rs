//! A pack as a player has it: its levels, the progress through them, and the game in play.

use std::path::PathBuf;
use std::sync::Arc;

use gridwright_runtime::Grade;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::merge::carry_over;

use super::progress::Progress;
use crate::Launch;
use crate::window::checks::Checks;
use crate::window::chrome::Chrome;
use crate::window::command::{Command, Commands, FileCommand, LevelCommand, ScreenCommand};
use crate::window::game::{Log, Play};
use crate::window::level_list::LevelList;
use crate::window::pack_art::PackArt;
use crate::window::pack_source::{FileChange, PackSource};
use crate::window::waker::Waker;
use crate::window::widget::board::{Camera, Viewport};

pub struct Session {
    pub contents: Contents,
    pub source: PackSource,
    pub list: LevelList,
    pub checks: Checks,
    pub pictures: PackArt,
    pub progress: Progress,
    /// `None` while the player chooses a level.
    pub play: Option<Play>,
    pub viewport: Viewport,
    /// The seed that the player asked for.
    seed: Option<u64>,
    waker: Waker,
    data_folder: PathBuf,
}

impl Session {
    /// Plays the level that `launch` names, or else offers the first that is not solved.
    pub fn new(
        contents: Contents,
        source: PackSource,
        progress: Progress,
        launch: &Launch,
        chrome: &Chrome,
    ) -> Self {
        let waker = &chrome.waker;
        let asked = contents.levels().find(|entry| Some(&entry.level.id) == launch.level.as_ref());
        let unsolved = contents
            .levels()
            .find(|entry| !entry.level.draft && !progress.solved.contains(&entry.level.id));
        let open_key = asked.or(unsolved).map(|entry| entry.key);
        let starts_playing = asked.is_some();
        let mut session = Self {
            contents,
            source,
            list: LevelList { open_key, is_for_players: true, ..LevelList::default() },
            checks: Checks::new(waker),
            pictures: PackArt::default(),
            progress,
            play: None,
            viewport: Viewport::default(),
            seed: launch.seed,
            waker: waker.clone(),
            data_folder: chrome.data_folder.clone(),
        };
        session.contents_changed();
        if starts_playing {
            session.start_game();
        }
        session
    }

    pub fn entry(&self) -> Option<&Arc<Entry>> {
        self.list.open_entry(&self.contents)
    }

    pub fn save_progress(&mut self) {
        if let Some(play) = &self.play
            && let Some(game) = &play.game
        {
            self.progress.save(game, play.is_won(), play.saved_opponent());
        }
    }

    /// Plays the open level from where it was left, unless it is in play already.
    pub fn start_game(&mut self) {
        let Some(entry) = self.entry().cloned() else { return self.leave_game() };
        if self.play.as_ref().is_some_and(|play| play.is_of(&entry)) {
            return;
        }
        self.save_progress();
        let log = self.source.path().map(|pack| Log::of_player(pack, &self.data_folder));
        self.play = Some(Play::new(entry, self.seed, log));
        self.resume_game();
    }

    fn resume_game(&mut self) {
        let record = self.entry().and_then(|entry| self.progress.record(&entry.level.id));
        if let (Some(play), Some(record)) = (&mut self.play, record) {
            play.resume(&record);
            if let Some(&opponent) = self.progress.opponents.get(record.level_id()) {
                play.resume_opponent(opponent);
            }
        }
    }

    pub fn leave_game(&mut self) {
        self.save_progress();
        self.play = None;
    }

    /// Opens the entry at `index`. If a game is in play, that level's takes its place.
    pub fn open(&mut self, index: usize) {
        let Some(entry) = self.contents.entries.get(index) else { return };
        if self.list.open_key != Some(entry.key) {
            self.viewport.camera = Camera::FIT;
        }
        self.list.open_only(entry.key);
        self.follow_open_level();
    }

    pub fn filter(&mut self, grade: Option<Grade>) {
        self.list.grade = grade;
        self.list.refresh(&self.contents);
    }

    fn contents_changed(&mut self) {
        self.pictures.follow(&self.contents.header, &self.source, &self.waker);
        let open_key = self.list.open_key;
        self.follow_open_level();
        if self.list.open_key != open_key {
            self.viewport.camera = Camera::FIT;
        }
    }

    fn follow_open_level(&mut self) {
        self.list.refresh(&self.contents);
        self.checks.schedule(
            &self.contents,
            self.list.open_entry(&self.contents),
            &self.pictures.art,
        );
        if self.play.is_some() {
            self.start_game();
        }
    }

    /// Takes in new verdicts and grades, and says whether the number of any grade has changed.
    pub fn collect_results(&mut self) -> bool {
        if !self.checks.collect() {
            return false;
        }
        let graded = self.list.graded;
        self.list.refresh(&self.contents);
        if let (Some(play), Some(entry)) = (&mut self.play, self.list.open_entry(&self.contents)) {
            // A deal that needs the level's check can be resumed only once that is in.
            let was_waiting = play.game.is_none();
            play.take_results(entry);
            if was_waiting && play.game.is_some() {
                self.resume_game();
            }
        }
        graded != self.list.graded
    }

    /// Reloads the pack if its file has changed, and says whether it did.
    pub fn check_file(&mut self) -> bool {
        let Some(FileChange::Rewritten(theirs)) = self.source.check(&self.waker) else {
            if self.source.common() != self.contents.header.outside.project {
                self.contents.join_project(self.source.common());
                self.contents_changed();
            }
            return false;
        };
        self.contents = carry_over(&self.contents, &theirs.contents);
        self.contents.join_project(self.source.common());
        if let Some(file) = &mut self.source.file {
            file.seen = *theirs;
        }
        self.source.broken = None;
        self.source.trouble = None;
        self.contents_changed();
        true
    }
}

impl Commands for Session {
    fn is_enabled(&self, command: Command) -> bool {
        let play = self.play.as_ref();
        match command {
            Command::View(_) | Command::File(FileCommand::Quit) => true,
            Command::File(FileCommand::SaveRecord) => play.is_some_and(|play| play.game.is_some()),
            Command::Screen(ScreenCommand::Level | ScreenCommand::Overview) => {
                self.entry().is_some()
            }
            Command::Level(LevelCommand::Step(by)) => self.list.neighbour(by).is_some(),
            Command::Undo => play.is_some(),
            Command::Play(command) => play.is_some_and(|play| play.offers(command)),
            _ => false,
        }
    }

    fn is_ticked(&self, command: Command) -> Option<bool> {
        let Command::Play(command) = command else { return None };
        self.play.as_ref()?.is_ticked(command)
    }
}
