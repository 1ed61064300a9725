//! The dialog that asks for a file.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use gridwright_workshop::contents::slug;
use gridwright_workshop::file::extension;
use gridwright_workshop::text;
use iced::Task;

use super::{Body, Dialog, DialogMessage, Pick, Reply};
use crate::ui::app::{App, Message};
use crate::ui::files::Leave;
use crate::ui::outputs::Output;

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    SaveAs(Option<Leave>),
    Output(Output),
    /// A list from which to fill the open board, or a batch.
    Words,
    BatchWords,
    Shape,
    Import,
    /// The letters or the words of an import, by the name of their flag.
    ImportAid(&'static str),
}

impl Purpose {
    /// The extension of the file to write. Without one, a file is to be read.
    pub fn writes(&self) -> Option<&'static str> {
        match self {
            Self::SaveAs(_) => Some("ron"),
            Self::Output(output) => Some(output.extension()),
            _ => None,
        }
    }

    fn lists(&self, file: &Path) -> bool {
        let known: &[&str] = match self {
            Self::Import | Self::ImportAid(_) => return true,
            Self::Open | Self::SaveAs(_) => &["ron"],
            Self::Words | Self::BatchWords => &["txt", "csv", "tsv"],
            Self::Shape => &["png", "jpg", "jpeg"],
            Self::Output(output) => &[output.extension()],
        };
        known.contains(&&*extension(file))
    }
}

/// A path as it is typed or pasted: perhaps in quotes, from the home folder or from `folder`.
pub fn typed_path(text: &str, folder: &Path) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let from_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    from_home.unwrap_or_else(|| folder.join(text))
}

/// The folders and the fitting files beside what has been typed so far.
pub fn listing(path: &Path, purpose: &Purpose) -> Vec<Pick> {
    let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten().take(5000);
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = shown.map(|entry| (!entry.path().is_dir(), entry.path())).collect();
    paths.retain(|(is_file, path)| !is_file || purpose.lists(path));
    paths.sort();
    let pick =
        |label, path: &Path| Pick { label, aside: String::new(), reply: Reply::Path(path.into()) };
    let named = paths.iter().take(300).map(|(is_file, path)| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        pick(if *is_file { name.into_owned() } else { format!("{name}{MAIN_SEPARATOR}") }, path)
    });
    folder
        .parent()
        .map(|above| pick(format!("..{MAIN_SEPARATOR}"), above))
        .into_iter()
        .chain(named)
        .collect()
}

impl App {
    pub(in crate::ui) fn ask_path(&mut self, purpose: Purpose) -> Task<Message> {
        let folder = self.pack.folder();
        let pack = self
            .pack
            .path()
            .and_then(Path::file_stem)
            .map_or("levels".into(), |stem| stem.to_string_lossy());
        let level = self.entry().map(|entry| slug(&entry.level.id)).unwrap_or_default();
        let named =
            |stem: &str| folder.join(format!("{stem}.{}", purpose.writes().unwrap_or_default()));
        let (title, path) = match &purpose {
            Purpose::Open => ("ask-open", None),
            Purpose::Words => ("ask-word-list", self.last_word_list.clone()),
            Purpose::BatchWords | Purpose::ImportAid("words") => {
                ("ask-words", self.last_word_list.clone())
            }
            Purpose::ImportAid(_) => ("ask-letters", None),
            Purpose::Shape => ("ask-shape-picture", None),
            Purpose::Import => ("ask-import", None),
            Purpose::SaveAs(_) => ("ask-save-as", Some(named(&pack))),
            Purpose::Output(Output::Export { .. }) => (
                "ask-export",
                Some(
                    self.last_export
                        .clone()
                        .map_or(named(&format!("{pack}.export")), |(path, _)| path),
                ),
            ),
            Purpose::Output(Output::Picture { is_sheet, .. }) => {
                ("ask-picture", Some(named(if *is_sheet { &pack } else { &level })))
            }
            Purpose::Output(Output::Record) => ("ask-record", Some(named(&level))),
        };
        let verb = match purpose {
            Purpose::Output(Output::Export { .. }) => text!("export-now"),
            _ if purpose.writes().is_some() => text!("save"),
            _ => text!("open"),
        };
        let dialog = Dialog::question(
            text!(title),
            [(verb, Reply::Confirm), (text!("browse"), Reply::Browse)],
        );
        self.prompt(
            dialog.with(
                Body::Path(purpose),
                Some(path.unwrap_or(folder.join("")).display().to_string()),
            ),
        )
    }
}

/// The system's own file dialog, where there is one.
pub fn browse(purpose: &Purpose, typed: &Path) -> Task<Message> {
    let folder = if typed.is_dir() { typed } else { typed.parent().unwrap_or(typed) };
    let dialog = rfd::AsyncFileDialog::new().set_directory(folder);
    let browsed = |file: Option<rfd::FileHandle>| {
        Message::Dialog(DialogMessage::Browsed(file.map(PathBuf::from)))
    };
    match purpose {
        Purpose::Open => Task::perform(dialog.add_filter("RON", &["ron"]).pick_file(), browsed),
        _ if purpose.writes().is_none() => Task::perform(dialog.pick_file(), browsed),
        _ => Task::perform(
            dialog
                .set_file_name(typed.file_name().unwrap_or_default().to_string_lossy())
                .save_file(),
            browsed,
        ),
    }
}
