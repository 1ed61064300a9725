//! What the answer to a dialog asks of the program that opened it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_exchange::art::is_picture_file;
use gridwright_exchange::legacy::Flag;
use gridwright_puzzles::board::arrange::Anchor;
use gridwright_puzzles::scene::Colour;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{Level, PropDeclaration};
use gridwright_workshop::contents::Key;
use gridwright_workshop::file::read::Loaded;
use gridwright_workshop::file::replace::IfNoCopy;
use gridwright_workshop::file::{Output, extension};
use gridwright_workshop::merge::Choice;
use gridwright_workshop::naming::Naming;

use crate::window::command::Command;
use crate::window::drafts::Unstored;
use crate::window::output_kind::OutputKind;

/// What to do once a pack is saved or its changes are discarded.
#[derive(Clone, Debug, PartialEq)]
pub enum Leave {
    New,
    Tour,
    Open(PathBuf),
    Recover,
    Close,
    /// These two ask every open pack in turn.
    OpenFolder(PathBuf),
    Quit,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Run(Command),
    /// Discards the batch on show, and then runs the command.
    DropBatch(Command),
    DropBatchAndLeave(Leave),
    CancelJobAndLeave(Leave),
    /// Undoes a step that came from the file.
    Undo,
    Tag {
        tags: Vec<String>,
        adds: bool,
    },
    Template {
        title: String,
        keeps_only_shape: bool,
        in_library: bool,
    },
    Resize(gridwright_runtime::Size, Anchor),
    /// Without a colour, its picture is asked for next.
    Mark {
        name: String,
        colour: Option<Colour>,
    },
    /// Without a new name, it is removed.
    RenameMark {
        old: String,
        new: Option<String>,
    },
    /// With the number that the first of the chosen levels gets.
    MoveTo(usize),
    Rename(Naming),
    /// With the path that the project's packs are exported to from now on.
    ExportAllTo(String),
    NewProp(String, PropDeclaration),
    /// Without a new name, it is removed with its values.
    RenameProp {
        old: String,
        new: Option<String>,
    },
    ShowUnstored(Unstored),
    File(FileReply),
    Orphan(OrphanReply),
}

/// The steps of the file commands that wait for an answer.
#[derive(Clone, Debug)]
pub enum FileReply {
    Path(Purpose, PathBuf),
    /// Leaves without saving.
    Leave(Leave),
    /// Leaves although some text is not stored. Unsaved changes are still asked about.
    LeaveUnstored(Leave),
    Save(Option<Leave>),
    /// Saves although these cut or moved levels may then be in no file.
    SaveWithout(Vec<Key>, Option<Leave>),
    /// Saves without asking about comments again.
    Write(Option<Leave>, IfNoCopy),
    SaveAs(Option<Leave>),
    Replace(PathBuf, Option<Leave>, IfNoCopy),
    Output(OutputKind, PathBuf),
    /// Writes a finished output although the old file cannot be backed up.
    Deliver(Arc<Output>, Text),
    /// The same for a template and the library.
    ToLibrary(Box<Level>),
    /// With the time at which it was saved.
    ReviewBackup(PathBuf, String),
    /// The changed file, and a choice for each of its conflicts in order.
    Merge(Box<Loaded>, Vec<Choice>),
}

/// What to do with the recovery file on offer.
#[derive(Clone, Copy, Debug)]
pub enum OrphanReply {
    Recover,
    Discard,
    Skip,
}

impl From<FileReply> for Reply {
    fn from(reply: FileReply) -> Self {
        Self::File(reply)
    }
}

/// Why a path is asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Folder,
    /// Another version of the pack.
    Compare,
    Record,
    Results,
    /// The new pack that levels are split off into.
    Split,
    SaveAs(Option<Leave>),
    Output(OutputKind),
    /// A list from which to fill the open board, or a batch.
    Words,
    BatchWords,
    /// With a word board in each row.
    Sheet,
    Dictionary,
    Shape,
    /// A folder of tile pictures, or a sprite sheet.
    Art,
    /// For the new mark of this name.
    MarkPicture(String),
    Import,
    /// An edited table to apply.
    Table,
    /// The letters or the words of an import.
    ImportAid(Flag),
    Recipe,
}

impl Purpose {
    /// `path`, with the extension of the file to write if it has none.
    pub(super) fn complete(&self, mut path: PathBuf) -> PathBuf {
        if let Some(extension) = self.writes().filter(|_| path.extension().is_none()) {
            path.set_extension(extension);
        }
        path
    }

    /// The extension of the file to write. Without one, a file is to be read.
    pub fn writes(&self) -> Option<&'static str> {
        match self {
            Self::SaveAs(_) | Self::Split => Some("ron"),
            Self::Output(output) => Some(output.extension()),
            _ => None,
        }
    }

    /// Whether the dialog lists this file.
    pub fn lists(&self, file: &Path) -> bool {
        let known: &[&str] = match self {
            Self::Import | Self::ImportAid(_) => return true,
            Self::Open | Self::SaveAs(_) | Self::Compare | Self::Split => &["ron"],
            Self::Folder => &[],
            Self::Record => &["record"],
            Self::Recipe => &["toml"],
            Self::Words | Self::BatchWords | Self::Dictionary => &["txt", "csv", "tsv"],
            Self::Table | Self::Results | Self::Sheet => &["xlsx", "csv", "tsv", "txt"],
            Self::Shape | Self::Art | Self::MarkPicture(_) => return is_picture_file(file),
            Self::Output(output) => &[output.extension()],
        };
        known.contains(&&*extension(file))
    }
}
