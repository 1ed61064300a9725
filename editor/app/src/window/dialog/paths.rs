//! Typing, listing and browsing for a path.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use iced::Task;

use super::{Pick, Purpose, Role};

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
        |label, path: &Path| Pick { label, aside: String::new(), role: Role::Path(path.into()) };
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

/// The system's own file dialog, where there is one.
pub fn browse(purpose: &Purpose, typed: &Path) -> Task<Option<PathBuf>> {
    let folder = if typed.is_dir() { typed } else { typed.parent().unwrap_or(typed) };
    let dialog = rfd::AsyncFileDialog::new().set_directory(folder);
    let browsed = |file: Option<rfd::FileHandle>| file.map(PathBuf::from);
    match purpose {
        Purpose::Open => Task::perform(dialog.add_filter("RON", &["ron"]).pick_file(), browsed),
        Purpose::Art | Purpose::Folder => Task::perform(dialog.pick_folder(), browsed),
        _ if purpose.writes().is_none() => Task::perform(dialog.pick_file(), browsed),
        _ => Task::perform(
            dialog
                .set_file_name(typed.file_name().unwrap_or_default().to_string_lossy())
                .save_file(),
            browsed,
        ),
    }
}
