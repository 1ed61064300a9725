//! Writes exports, pictures, records and templates, and words what became of the files they replace.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_exchange::export::project::make_folder_for;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Level;
use gridwright_workshop::file::Output;
use gridwright_workshop::file::replace::{Replaced, Replacer, WriteError};
use gridwright_workshop::templates::{add_to_library, library_path};

use super::dialog::{Dialog, FileReply};

/// How many of an output's warnings are shown.
const MOST_SHOWN: usize = 4;

/// What to tell the user.
pub enum Feedback {
    Notice(Text),
    Dialog(Box<Dialog>),
}

/// Writes a finished output. `done` is the notice of success.
pub fn deliver(output: Arc<Output>, done: Text, replacer: Replacer) -> Feedback {
    let Output { path, bytes, warnings } = &*output;
    match replacer.write(path, bytes) {
        Ok(replaced) => written(done, where_kept(&replaced, path), warnings),
        Err(error) => failed(path, error, FileReply::Deliver(output.clone(), done)),
    }
}

/// Writes a project's exports, as far as they can be written.
pub fn deliver_all(outputs: Vec<Output>, mut warnings: Vec<Text>, replacer: Replacer) -> Feedback {
    let done = text!("exported-all", count = outputs.len());
    let mut kept = Vec::new();
    for Output { path, bytes, warnings: own } in outputs {
        let write = || replacer.write(&path, &bytes).map_err(|error| error.text(&path));
        match make_folder_for(&path).and_then(|()| write()) {
            Ok(replaced) => kept.extend(where_kept(&replaced, &path)),
            Err(reason) => return Feedback::Dialog(Dialog::message(reason).into()),
        }
        warnings.extend(own);
    }
    written(
        done,
        kept.into_iter().take(MOST_SHOWN).reduce(|all, one| all + "\n\n" + &one),
        &warnings,
    )
}

pub fn write_record(
    game: &gridwright_runtime::Game,
    path: PathBuf,
    replacer: Replacer,
) -> Feedback {
    let done = text!("saved", path = &*path);
    let bytes = game.full_record().to_string().into();
    deliver(Output { path, bytes, warnings: Vec::new() }.into(), done, replacer)
}

pub fn write_to_library(template: Box<Level>, replacer: Replacer) -> Feedback {
    let path = library_path(replacer.data_folder);
    match add_to_library((*template).clone(), replacer) {
        Ok(replaced) => written(text!("saved-to-library"), where_kept(&replaced, &path), &[]),
        Err(error) => failed(&path, error, FileReply::ToLibrary(template)),
    }
}

fn written(done: Text, kept: Option<String>, warnings: &[Text]) -> Feedback {
    let mut notes = Vec::from_iter(kept);
    if !warnings.is_empty() {
        notes.push(text!("warning-count", count = warnings.len()).to_string());
        notes.extend(warnings.iter().take(MOST_SHOWN).map(Text::in_full));
    }
    if notes.is_empty() {
        return Feedback::Notice(done);
    }
    let message = text!("with-detail", done = done, notes = notes.join("\n\n"));
    Feedback::Dialog(Dialog::message(message).into())
}

/// `regardless` writes the file without a copy of the old one.
fn failed(path: &Path, error: WriteError, regardless: FileReply) -> Feedback {
    let dialog = match error {
        WriteError::NoCopy(cause) => {
            let question = text!("ask-no-copy", path = path, cause = cause);
            // Enter must not be what destroys a file.
            Dialog::question(question, [(text!("replace-anyway"), regardless)])
                .cancelling_by_default()
        }
        error => Dialog::message(error.text(path)),
    };
    Feedback::Dialog(dialog.into())
}

/// Says where the copy of a replaced file is, if one was made.
pub fn where_kept(replaced: &Replaced, path: &Path) -> Option<String> {
    replaced
        .text(path)
        .filter(|_| matches!(replaced, Replaced::KeptAt(_)))
        .map(|text| text.to_string())
}
