//! Which commands a pack's editor can be given now, and how they are shown.

use gridwright_puzzles::finding::Code;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::Entry;

use super::action::Pane;
use super::screen::Screen;
use super::screen::board::{self, study};
use super::{Editor, all_packs, form, inspector, level_commands, palette};
use crate::window::command::{
    BoardCommand as B, Command, Commands, FileCommand as F, Found, LevelCommand as L,
    ProjectCommand, ReviewCommand, ScreenCommand, TableCommand,
};
use crate::window::fields::Field;
use crate::window::pack_source::Trouble;

impl Commands for Editor {
    fn is_enabled(&self, command: Command) -> bool {
        let Self { workspace, screen, .. } = self;
        let document = &workspace.pack.document;
        let has_job = self.jobs.running.is_some();
        let edited = workspace.entry().filter(|_| matches!(screen, Screen::Board));
        match self.resolve(command) {
            command if self.contents().spans_packs() && !all_packs::offers(command) => false,
            Command::View(_) => true,
            Command::Project(command) => can_run_project_command(self, command),
            Command::Review(command) => can_review(self, command),
            Command::File(command) => can_run_file_command(self, command),
            Command::Screen(command) => can_show(self, command),
            Command::Level(command) => can_run_level_command(self, command),
            Command::Play(command) => screen.play().is_some_and(|play| play.offers(command)),
            Command::Board(command) => edited
                .is_some_and(|entry| board::is_enabled(command, &self.board, &entry.level.puzzle)),
            Command::Study(command) if let Some(kind) = command.kind_of_chosen() => {
                let is_of_kind = |entry: &Entry| Kind::of(&entry.level.puzzle) == kind;
                screen.shows_pack()
                    && screen.play().is_none()
                    && !has_job
                    && workspace.chosen().any(is_of_kind)
            }
            Command::Study(command) => {
                edited.is_some_and(|entry| study::is_enabled(command, &self.board, entry, has_job))
            }
            Command::Table(_) => matches!(screen, Screen::Table),
            Command::Undo => screen.play().is_some() || document.undo_name().is_some(),
            Command::Redo => screen.play().is_none() && document.redo_name().is_some(),
            Command::TogglePlay => screen.is_of_pack() && workspace.entry().is_some(),
            Command::Focus(Field::Filter) => {
                screen.shows_pack() || matches!(screen, Screen::Gallery(_))
            }
            Command::Focus(field) if field.is_of_pack() => {
                screen.is_of_pack() && form::field_text(workspace, field, None).is_some()
            }
            Command::Focus(field) => {
                matches!(screen, Screen::Board | Screen::Overview(_))
                    && form::field_text(workspace, field, self.board.answer()).is_some()
            }
            Command::CancelJob => {
                has_job || matches!(screen, Screen::Batch(batch) if batch.is_busy())
            }
        }
    }

    fn is_ticked(&self, command: Command) -> Option<bool> {
        match command {
            Command::Play(command) => self.screen.play()?.is_ticked(command),
            Command::Level(L::Toggle(switch)) => {
                level_commands::is_on_for_all(switch, &self.workspace, self.board.answer())
            }
            Command::Project(ProjectCommand::AllPacks) => Some(self.contents().spans_packs()),
            Command::Table(TableCommand::Columns) => Some(self.table.is_choosing_columns),
            Command::Screen(ScreenCommand::Curve) => {
                Some(matches!(&self.screen, Screen::Overview(overview) if overview.curve.is_some()))
            }
            _ => self.board.is_ticked(command),
        }
    }

    fn label(&self, command: Command) -> Text {
        let workspace = &self.workspace;
        let document = &workspace.pack.document;
        let command = self.resolve(command);
        let fuller = match command {
            Command::Undo if self.screen.play().is_none() => {
                document.undo_name().map(|step| text!("undo-step", step = step.clone()))
            }
            Command::Redo => {
                document.redo_name().map(|step| text!("redo-step", step = step.clone()))
            }
            Command::Level(L::Mend(finding, mend)) => {
                workspace.mends(finding).nth(mend).map(|mend| mend.label.clone())
            }
            Command::Level(L::Allow(finding)) => workspace
                .finding(finding)
                .filter(|finding| finding.is_allowed)
                .map(|_| text!("disallow")),
            _ => None,
        };
        fuller.unwrap_or_else(|| command.name())
    }

    /// Cut, copy, paste, clear and select all act on cells in the table or on a focused board, and
    /// otherwise on whole levels.
    fn resolve(&self, command: Command) -> Command {
        if matches!(self.screen, Screen::Table) {
            return Command::Table(match command {
                Command::Board(B::Cut) => TableCommand::Cut,
                Command::Board(B::Copy) => TableCommand::Copy,
                Command::Board(B::Paste) => TableCommand::Paste,
                Command::Board(B::Clear) => TableCommand::Clear,
                Command::Board(B::SelectAll) => TableCommand::SelectAll,
                _ => return command,
            });
        }
        if self.screen.shows_level() && self.workspace.focused_pane == Pane::Board {
            return command;
        }
        Command::Level(match command {
            Command::Board(B::Cut) => L::Cut,
            Command::Board(B::Copy) => L::Copy,
            Command::Board(B::Paste) => L::Paste,
            Command::Board(B::Clear) => L::Delete,
            Command::Board(B::SelectAll) => L::ChooseAll,
            _ => return command,
        })
    }

    fn find(&self, query: &str) -> Vec<Found> {
        let mut found = palette::levels(query, &self.workspace);
        found.extend(palette::templates(query, &self.workspace, &self.data_folder));
        found.extend(palette::packs(query, &self.workspace));
        found.retain(|found| self.is_enabled(found.command));
        found
    }

    fn suggestions(&self) -> Vec<Command> {
        inspector::remedies(&self.workspace, self.workspace.lit_finding, self)
    }
}

fn can_run_file_command(editor: &Editor, command: F) -> bool {
    let source = editor.source();
    match command {
        F::SaveRecord => editor.screen.play().is_some_and(|play| play.game.is_some()),
        F::Save | F::SaveAs | F::Import | F::FromSheet | F::ChooseArt | F::ChooseDictionary => {
            source.broken.is_none()
        }
        F::ApplyTable => editor.entry().is_some(),
        F::SharePlaytest if editor.contents().spans_packs() => false,
        F::Export | F::SharePlaytest | F::Picture | F::SaveTable => {
            editor.entry().is_some() && editor.jobs.running.is_none()
        }
        F::RestoreSave => source.file.is_some(),
        F::Reconcile => source.trouble == Some(Trouble::Conflicts) || source.has_conflict_markers(),
        F::New
        | F::Open
        | F::OpenFolder
        | F::OpenRecent(_)
        | F::OpenLibrary
        | F::Tour
        | F::Recover
        | F::Quit => true,
    }
}

fn can_run_project_command(editor: &Editor, command: ProjectCommand) -> bool {
    let packs = &editor.workspace.packs;
    let header = &editor.contents().header;
    let has_file = editor.source().file.is_some() && editor.source().broken.is_none();
    let has_levels = editor.screen.shows_pack() && editor.entry().is_some();
    match command {
        ProjectCommand::AskPack | ProjectCommand::GoTo(_) | ProjectCommand::SaveAll => {
            packs.are_several()
        }
        ProjectCommand::AllPacks => {
            packs.are_several() && packs.tabs.iter().any(|tab| tab.levels > 0)
        }
        ProjectCommand::AskWhereTo(_) | ProjectCommand::Send(..) => {
            packs.are_several() && has_levels
        }
        ProjectCommand::Split => has_levels,
        ProjectCommand::Share => {
            let is_bare = header.props.is_empty()
                && header.marks.is_empty()
                && header.block_list.is_empty()
                && !header.has_word_settings()
                && header.tile_pictures.is_empty();
            has_file && !is_bare
        }
        ProjectCommand::ExportAll => {
            (has_file || packs.are_several()) && editor.jobs.running.is_none()
        }
        ProjectCommand::Close => true,
    }
}

fn can_review(editor: &Editor, command: ReviewCommand) -> bool {
    let pack = &editor.workspace.pack;
    match command {
        _ if pack.source.broken.is_some() => false,
        ReviewCommand::Unsaved => pack.source.file.is_some(),
        ReviewCommand::Reloaded => pack.before_reload.is_some(),
        ReviewCommand::OtherFile | ReviewCommand::Record => true,
        ReviewCommand::Results | ReviewCommand::Playtests => editor.entry().is_some(),
        ReviewCommand::HideResults => !editor.contents().header.outside.players.is_empty(),
    }
}

fn can_show(editor: &Editor, command: ScreenCommand) -> bool {
    match (command, &editor.screen) {
        (
            ScreenCommand::Level
            | ScreenCommand::Overview
            | ScreenCommand::Curve
            | ScreenCommand::Table,
            _,
        ) => editor.entry().is_some(),
        _ if editor.source().broken.is_some() => false,
        (ScreenCommand::Confirm, screen) => screen.can_confirm(),
        (ScreenCommand::Back, Screen::Gallery(_)) => editor.entry().is_some(),
        (ScreenCommand::Back, screen) => !screen.shows_level(),
        (
            ScreenCommand::Gallery
            | ScreenCommand::Template(_)
            | ScreenCommand::Shape
            | ScreenCommand::Settings,
            _,
        ) => true,
    }
}

fn can_run_level_command(editor: &Editor, command: L) -> bool {
    let Editor { workspace, screen, .. } = editor;
    let list = &workspace.list;
    let is_loaded = editor.source().broken.is_none();
    let is_playing = screen.play().is_some();
    match command {
        L::New(_) | L::Open(_) => is_loaded,
        L::NewProp if matches!(screen, Screen::PackSettings) => true,
        L::Paste => (screen.shows_pack() || screen.is_welcome()) && is_loaded && !is_playing,
        _ if !screen.shows_pack() => false,
        L::Step(direction) => list.neighbour(direction).is_some(),
        L::NextProblem => editor.entry().is_some(),
        _ if is_playing => false,
        L::Set(setting, _) | L::Unlist(setting, _) => {
            workspace.chosen().any(|entry| setting.get(&entry.level).is_some())
        }
        L::FitToCurve if editor.contents().header.curve.is_empty() => false,
        L::Sort | L::FitToCurve => {
            list.tally.total() > 1
                && editor.contents().levels().all(|entry| entry.results.rating.get().is_some())
        }
        L::Move(direction) | L::Extend(direction) => list.neighbour(direction).is_some(),
        L::ChooseAll => list.shown.iter().any(|&at| !editor.contents().entries[at].is_template),
        L::Delete | L::Cut if !screen.shows_level() => list.open_row().is_some(),
        L::Toggle(_) => editor.is_ticked(Command::Level(command)).is_some(),
        L::Mend(finding, mend) => workspace.mends(finding).nth(mend).is_some(),
        L::Allow(finding) => workspace
            .finding(finding)
            .is_some_and(|finding| finding.can_be_allowed() || finding.is_allowed),
        L::TryHarder => {
            editor.jobs.running.is_none()
                && workspace.finding(0).is_some_and(|finding| finding.code == Code::OutOfEffort)
        }
        _ => editor.entry().is_some(),
    }
}
