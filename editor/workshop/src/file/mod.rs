//! Packs as files: reading, writing, watching, and every copy that guards against loss.

pub mod backups;
mod comments;
pub mod find;
pub mod pack_file;
pub mod read;
pub mod recovery;
pub mod replace;
pub mod watch;
pub mod write;

use std::path::{Component, Path, PathBuf};

use gridwright_puzzles::marks::is_picture;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;

use crate::contents::Header;

use crate::disk::atomic;
pub use crate::disk::atomic::{real_path, write_atomically};
pub use crate::disk::decode::{Decoded, decode, read_bytes, read_text};
pub use crate::disk::{LoadError, LoadFault, cause, temporaries, word_list};

/// A file that is ready to be written, and what its user should know of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub warnings: Vec<Text>,
}

/// Where settings, templates, unsaved work and earlier saves are kept.
pub fn data_folder() -> PathBuf {
    let chosen = std::env::var_os("GRIDWRIGHT_DATA").map(PathBuf::from);
    let usual =
        || Some(directories::ProjectDirs::from("", "", "Gridwright")?.data_local_dir().to_owned());
    chosen.or_else(usual).unwrap_or_else(|| std::env::temp_dir().join("gridwright"))
}

/// The folder that holds a file, which need not exist yet.
pub fn folder_of(path: &Path) -> Option<PathBuf> {
    Some(std::path::absolute(path).ok()?.parent()?.to_owned())
}

/// Rewrites `named`, a path relative to the folder `from`, so that it is relative to `to`.
pub fn rebased(named: &str, from: &Path, to: &Path) -> String {
    let mut target = real_path(from);
    let to = real_path(to);
    if named.is_empty() || Path::new(named).is_absolute() || target == to {
        return named.into();
    }
    let mut components = Path::new(named).components().peekable();
    while let Some(leading) =
        components.next_if(|part| matches!(part, Component::CurDir | Component::ParentDir))
    {
        if leading == Component::ParentDir {
            target.pop();
        }
    }
    target.extend(components);
    let is_on_same_drive = target.components().next() == to.components().next();
    match pathdiff::diff_paths(&target, &to).filter(|_| is_on_same_drive) {
        Some(path) if path.as_os_str().is_empty() => ".".into(),
        // A pack is shared between systems, and all of them take slashes.
        Some(path) => Vec::from_iter(path.iter().map(|name| name.to_string_lossy())).join("/"),
        None => target.to_string_lossy().into_owned(),
    }
}

/// Makes the header's paths, which start from the folder `from`, start from `to`.
pub fn rebase_paths(header: &mut Header, from: &Path, to: &Path) {
    let pictures = header.marks.values_mut().filter(|style| is_picture(style));
    for path in pictures.chain([&mut header.tile_pictures, &mut header.dictionary]) {
        *path = rebased(path, from, to);
    }
    header.outside.folder = to.into();
}

/// The path as a pack in `folder` names it.
pub fn named_from(path: &Path, folder: &Path) -> String {
    rebased(".", path, folder)
}

pub fn unwritable(path: &Path, cause: Text) -> Text {
    text!("cannot-write", path = path, cause = cause)
}

/// In lower case, and empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
