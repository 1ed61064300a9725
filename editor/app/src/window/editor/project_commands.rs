//! The commands that concern several packs, or their project's file.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_exchange::export::project::plan;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::replace::IfNoCopy;
use gridwright_workshop::file::{Output, real_path};
use gridwright_workshop::project::{Project, edit};

use super::action::{Action, Parcel};
use super::context::{Context, Request};
use super::{Editor, exports, transfer};
use crate::window::command::{ProjectCommand, Transfer};
use crate::window::dialog::{Dialog, Leave, Purpose};

impl Editor {
    pub(super) fn project_command(&mut self, command: ProjectCommand, cx: &mut Context) {
        let packs = &self.workspace.packs;
        let done = match command {
            ProjectCommand::AskPack => {
                let options = packs.options(|index| Some(ProjectCommand::GoTo(index)));
                return cx.ask(Dialog::choice(text!("ask-pack"), options));
            }
            ProjectCommand::AskWhereTo(how) => {
                let levels = text!("level-count", count = self.workspace.list.chosen.len());
                let title = match how {
                    Transfer::Move => text!("ask-move-to-pack", levels = levels),
                    Transfer::Copy => text!("ask-copy-to-pack", levels = levels),
                };
                let send =
                    |index| (Some(index) != packs.own).then_some(ProjectCommand::Send(how, index));
                return cx.ask(Dialog::choice(title, packs.options(send)));
            }
            ProjectCommand::GoTo(index) => return cx.request(Request::GoTo(index)),
            ProjectCommand::Send(how, index) => return cx.request(Request::Send(how, index)),
            ProjectCommand::AllPacks => return cx.request(Request::ToggleAllPacks),
            ProjectCommand::SaveAll => return cx.request(Request::SaveAll),
            ProjectCommand::Close => return self.leave(Leave::Close, cx),
            ProjectCommand::Split => return self.ask_path(Purpose::Split, cx),
            ProjectCommand::Share => self.share(cx),
            ProjectCommand::ExportAll => self.export_all(None, cx),
        };
        self.perform(done.unwrap_or_else(Action::show_message), cx);
    }

    /// The folder that has the project's file, or that is to get one.
    fn project_folder(&self, cx: &Context) -> PathBuf {
        let own = self.source().path().or(cx.others.first().map(|(path, _)| *path)).map(real_path);
        let holds_own = |folder: &PathBuf| own.as_ref().is_none_or(|own| own.starts_with(folder));
        let stated = own.as_deref().and_then(gridwright_workshop::project::enclosing_folder);
        stated
            .or(cx.shared.folder.clone().filter(holds_own))
            .unwrap_or_else(|| self.source().folder())
    }

    /// Every open pack that has a file, by its real path.
    fn open_packs(&self, cx: &Context) -> HashMap<PathBuf, Contents> {
        let own = self
            .source()
            .path()
            .filter(|_| self.source().is_readable())
            .map(|path| (path, self.contents()));
        let all = cx.others.iter().copied().chain(own);
        all.map(|(path, contents)| (real_path(path), contents.clone())).collect()
    }

    /// The levels that a batch must not repeat, besides this pack's own.
    pub(super) fn levels_beside(&self, cx: &Context) -> Result<Vec<Arc<Entry>>, Text> {
        match (&self.source().project, self.source().path()) {
            (Some(project), Some(own)) => {
                project.levels_beside(own, &self.open_packs(cx)).map_err(|error| error.text())
            }
            _ => Ok(cx.others.iter().flat_map(|(_, pack)| pack.levels().cloned()).collect()),
        }
    }

    /// With a path to export `to`, that is first added to the project's file.
    pub(super) fn export_all(&self, to: Option<&str>, cx: &Context) -> Result<Action, Text> {
        let folder = self.project_folder(cx);
        if let Some(to) = to {
            let file = edit::with_export(&folder, to)?;
            // A path that is refused must not be kept.
            let trial = Project::parse(&String::from_utf8_lossy(&file.bytes), folder.clone());
            let trial = trial.map_err(|error| error.text())?;
            let packs = trial.read_packs(trial.pack_paths(), &self.open_packs(cx));
            plan(&trial, &packs.map_err(|error| error.text())?)?;
            write_project(file, cx)?;
        }
        match Project::containing(&folder).map_err(|error| error.text())? {
            Some(project) if !project.exports.is_empty() => {
                Ok(exports::export_all(project, self.open_packs(cx), &self.workspace.waker))
            }
            _ => Ok(Action::ask(Dialog::export_all_to(&folder))),
        }
    }

    fn share(&mut self, cx: &Context) -> Result<Action, Text> {
        let (file, left) = edit::sharing(
            &self.project_folder(cx),
            &self.contents().header,
            &self.source().folder(),
        )?;
        let notice = text!("settings-shared", path = &*file.path);
        write_project(file, cx)?;
        let pack = &mut self.workspace.pack;
        pack.source.watch(&self.workspace.waker);
        pack.follow_project();
        pack.document.edit_pack(text!("step-share"), None, |pack| pack.header = left);
        Ok(Action::Edited.and(Action::Notify(notice)))
    }

    pub(super) fn split(&mut self, path: PathBuf, cx: &mut Context) {
        let before = self.contents().entries.clone();
        match transfer::split(&path, &mut self.workspace, cx.chrome.replacer(IfNoCopy::Stop)) {
            Ok(notice) => {
                let staying =
                    HashSet::<_>::from_iter(self.contents().entries.iter().map(|entry| entry.key));
                for gone in before.iter().filter(|entry| !staying.contains(&entry.key)) {
                    cx.shared.guarded.remove(&gone.key);
                }
                self.perform(Action::Edited.and(Action::Notify(notice)), cx);
                cx.request(Request::OpenBeside(path));
            }
            Err(reason) => cx.ask(Dialog::message(reason)),
        }
    }

    /// The chosen levels.
    pub fn parcel(&self) -> Parcel {
        self.workspace.parcel()
    }

    /// Appends levels from another pack. The error says why none were taken.
    pub fn receive(
        &mut self,
        parcel: &Parcel,
        how: Transfer,
        cx: &mut Context,
    ) -> Result<(), Text> {
        let index = self.contents().end_of_levels();
        let received = match how {
            Transfer::Move => transfer::receive_moved(parcel, index, &mut self.workspace, cx),
            Transfer::Copy if self.source().broken.is_some() => {
                Err(text!("cannot-take-levels", name = self.source().name()))
            }
            Transfer::Copy => {
                let levels = text!("level-count", count = parcel.entries.len());
                let notice = Action::Notify(text!(
                    "levels-copied-to",
                    levels = levels,
                    name = self.source().name()
                ));
                Ok(notice.and(transfer::receive_copies(
                    parcel,
                    index,
                    text!("step-paste"),
                    &mut self.workspace,
                )))
            }
        };
        // Its file may have been reloaded on the way.
        self.perform(Action::EditedInBackground, cx);
        received.map(|action| self.perform(action, cx))
    }

    /// Deletes the chosen levels. Call it only once another pack's file has them.
    pub fn remove_moved(&mut self, cx: &mut Context) {
        self.workspace.pack.document.delete(&self.workspace.list.chosen, text!("step-move-out"));
        self.perform(Action::EditedInBackground.and(Action::Repaint), cx);
    }
}

fn write_project(Output { path, bytes, .. }: Output, cx: &Context) -> Result<(), Text> {
    // The old file is backed up, and the new one has all that it had, so there is nothing to
    // report.
    _ = cx
        .chrome
        .replacer(IfNoCopy::Stop)
        .update_pack(&path, &bytes)
        .map_err(|error| error.text(&path))?;
    Ok(())
}
