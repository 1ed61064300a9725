//! A project: a folder of packs, with a file that says what they share and where they are exported to.

pub mod edit;

use std::collections::HashMap;
use std::num::{NonZeroU16, NonZeroU32};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_puzzles::marks::{Styles, is_picture};
use gridwright_runtime::data::{PropDeclarations, error_at, read_declarations, read_styles};
use rayon::prelude::*;
use serde::Deserialize;

use crate::contents::{Common, Contents, Entry};
use crate::file::find::packs_in;
use crate::file::read::{Loaded, load};
use crate::file::{LoadError, folder_of, read_text, real_path};

pub const FILE_NAME: &str = "gridwright.toml";

#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    /// Absolute, and with no links in it.
    pub folder: PathBuf,
    pub common: Arc<Common>,
    pub exports: Vec<ExportRule>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExportRule {
    /// A path from the project's folder, in which `{name}` is the pack's own without its extension.
    pub to: String,
    /// Paths of packs or of folders. Without any, it is for all packs.
    #[serde(default)]
    pub packs: Vec<String>,
    pub format: Option<String>,
    /// The file of the recipe by which a legacy format is written.
    pub recipe: Option<PathBuf>,
    #[serde(default)]
    pub flip_rows: bool,
    #[serde(default)]
    pub explain: bool,
    #[serde(default)]
    pub compact: bool,
    pub deals: Option<NonZeroU16>,
    pub max_format: Option<NonZeroU32>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ProjectFile {
    tile_pictures: String,
    tile_sheet: Option<(u32, u32)>,
    #[serde(deserialize_with = "read_styles")]
    marks: Styles,
    #[serde(deserialize_with = "read_declarations")]
    props: PropDeclarations,
    block_list: Vec<String>,
    built_in_block_list: Option<bool>,
    language: String,
    dictionary: Option<PathBuf>,
    words: Option<PathBuf>,
    export: Vec<ExportRule>,
}

/// The nearest folder at or above `path` that has a project's file.
pub fn enclosing_folder(path: &Path) -> Option<PathBuf> {
    let start = real_path(&if path.is_dir() { path.into() } else { folder_of(path)? });
    start.ancestors().find(|folder| folder.join(FILE_NAME).is_file()).map(Path::to_owned)
}

/// Reads a pack, with the settings of its project if it is in one.
pub fn load_in_project(path: &Path) -> Result<Loaded, LoadError> {
    let mut loaded = load(path)?;
    if let Some(project) = Project::containing(path)? {
        loaded.contents.join_project(project.common);
    }
    Ok(loaded)
}

impl Project {
    /// The project of a pack or a folder, which need not exist yet.
    pub fn containing(path: &Path) -> Result<Option<Self>, LoadError> {
        let Some(folder) = enclosing_folder(path) else { return Ok(None) };
        let text = read_text(&folder.join(FILE_NAME))?.text;
        Self::parse(&text, folder).map(Some)
    }

    pub fn parse(text: &str, folder: PathBuf) -> Result<Self, LoadError> {
        let written: ProjectFile = toml_edit::de::from_str(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let error = error_at(text, offset, error.message().into());
            LoadError::in_text(&folder.join(FILE_NAME), text, error)
        })?;
        let ProjectFile {
            mut tile_pictures,
            tile_sheet,
            mut marks,
            props,
            block_list,
            built_in_block_list,
            language,
            dictionary,
            words,
            export,
        } = written;
        let pictures = marks.values_mut().filter(|style| is_picture(style));
        for path in pictures.chain([&mut tile_pictures]).filter(|path| !path.is_empty()) {
            *path = folder.join(&path).to_string_lossy().into_owned();
        }
        let words = words.map(|path| folder.join(path));
        let common = Common {
            tile_pictures,
            tile_sheet,
            marks,
            props,
            block_list: block_list.into(),
            built_in_block_list,
            language,
            dictionary: dictionary.map(|path| folder.join(path)),
            words,
        };
        Ok(Self { folder, common: common.into(), exports: export })
    }

    pub fn file(&self) -> PathBuf {
        self.folder.join(FILE_NAME)
    }

    /// A folder within it that has a project's file of its own is another project.
    pub fn pack_paths(&self) -> Vec<PathBuf> {
        let is_own = |path: &PathBuf| {
            let mut folders = path.ancestors().skip(1).take_while(|folder| *folder != self.folder);
            !folders.any(|folder| folder.join(FILE_NAME).is_file())
        };
        packs_in(&self.folder).filter(is_own).collect()
    }

    /// Reads the packs at these paths. One that is in `open`, under its real path, is taken from
    /// there.
    pub fn read_packs(
        &self,
        paths: Vec<PathBuf>,
        open: &HashMap<PathBuf, Contents>,
    ) -> Result<Vec<(PathBuf, Contents)>, LoadError> {
        let read = |path: PathBuf| {
            let mut contents = match open.get(&real_path(&path)) {
                Some(contents) => contents.clone(),
                None => load(&path)?.contents,
            };
            contents.join_project(self.common.clone());
            Ok((path, contents))
        };
        paths.into_par_iter().map(read).collect::<Vec<_>>().into_iter().collect()
    }

    /// The levels of every pack but the one at `own`.
    pub fn levels_beside(
        &self,
        own: &Path,
        open: &HashMap<PathBuf, Contents>,
    ) -> Result<Vec<Arc<Entry>>, LoadError> {
        let own = real_path(own);
        let mut paths = self.pack_paths();
        paths.retain(|path| real_path(path) != own);
        let packs = self.read_packs(paths, open)?;
        Ok(packs.iter().flat_map(|(_, pack)| pack.levels().cloned()).collect())
    }
}
