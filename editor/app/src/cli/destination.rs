//! The pack that `import` and `generate` write.

use std::path::PathBuf;
use std::sync::Arc;

use gridwright_puzzles::finding::Severity;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::MAX_LEVELS;
use gridwright_workshop::contents::{Contents, Entry, Header, free_id, slug};
use gridwright_workshop::file::pack_file::{PackFile, SourcePack};
use gridwright_workshop::file::read::Loaded;
use gridwright_workshop::file::{extension, folder_of, real_path};

use super::output::replace;
use super::packs::{enclosing_project, open};
use super::terminal::{Exit, misuse, report, unmet};

#[derive(clap::Args)]
pub struct Destination {
    /// The pack to write
    #[arg(short = 'o', long = "output", value_name = "PACK")]
    pub path: PathBuf,
    /// Add to the pack if it exists, keeping its comments
    #[arg(long, conflicts_with = "force")]
    append: bool,
    /// Replace the pack if it exists
    #[arg(long)]
    force: bool,
    /// The new pack's id [default: the names of its templates, or of its first file]
    #[arg(long, value_name = "ID", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pack_id: Option<String>,
}

impl Destination {
    /// Fails if the path is one of the command's inputs, or has the extension of an export.
    pub fn check_path<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<(), Exit> {
        let path = &*self.path;
        if ["json", "lua", "csv"].contains(&&*extension(path)) {
            Err(misuse(text!("pack-is-ron", path = path)))
        } else if !self.append
            && inputs.into_iter().any(|input| real_path(input) == real_path(path))
        {
            Err(misuse(text!("output-is-input", path = path)))
        } else {
            Ok(())
        }
    }

    /// The pack to which `count` levels will be added. A new one has this id.
    pub fn open(&self, id: &str, count: usize) -> Result<Loaded, Exit> {
        let exists = self.path.is_file();
        if exists && !self.append && !self.force {
            return Err(unmet(text!("pack-exists", path = &*self.path)));
        }
        let pack = if exists && self.append {
            open(&self.path)?
        } else {
            Loaded { contents: self.new_pack(id)?, ..Loaded::nothing("") }
        };
        if self.pack_id.as_ref().is_some_and(|id| *id != pack.contents.header.id) {
            return Err(misuse(text!(
                "pack-has-other-id",
                path = &*self.path,
                id = &pack.contents.header.id
            )));
        }
        require_room(&pack.contents, count).map_err(unmet)?;
        Ok(pack)
    }

    fn new_pack(&self, id: &str) -> Result<Contents, Exit> {
        let mut pack = Contents::new(self.pack_id.clone().unwrap_or_else(|| slug(id)));
        pack.header.outside.folder = folder_of(&self.path).unwrap_or_default();
        if let Some(project) = enclosing_project(&self.path)? {
            pack.join_project(project.common);
        }
        Ok(pack)
    }

    /// Gives the pack the shared settings of the `sources`.
    pub fn take_on(&self, pack: &mut Contents, sources: &[SourcePack]) {
        for source in sources {
            let header = source.header_in(&folder_of(&self.path).unwrap_or_default());
            pack.header.take_on(&header, pack.entries.is_empty());
        }
    }

    /// Reads the pack again, since someone may have saved it meanwhile, and adds the entries with
    /// their `targets` and the shared settings of their `sources`. Returns how many levels it had before.
    pub fn add(
        &self,
        id: &str,
        entries: Vec<Entry>,
        targets: &[Option<f64>],
        sources: &[SourcePack],
        change_header: impl FnOnce(&mut Header),
    ) -> Result<usize, Exit> {
        let path = &*self.path;
        let mut new = self.new_pack(id)?;
        let common = new.header.outside.project.clone();
        let add = |contents: &mut Contents| {
            contents.join_project(common);
            require_room(contents, entries.len())?;
            self.take_on(contents, sources);
            change_header(&mut contents.header);
            let mut taken = contents.ids();
            let before = contents.levels().count();
            contents.header.set_targets(contents.shipped().count(), targets);
            let mut new_ids = Vec::new();
            for mut entry in entries {
                let id = free_id(&entry.level.id, &mut taken);
                if id != entry.level.id {
                    new_ids.push(id.clone());
                }
                entry.level.id = id;
                contents.entries.push(Arc::new(entry));
            }
            if !new_ids.is_empty() {
                report(Severity::Note, &text!("ids-got-numbers", ids = text::list(&new_ids)));
            }
            Ok(before)
        };
        if self.append {
            return replace(path, |replacer| PackFile::amend(path, new, replacer, add))
                .map_err(unmet);
        }
        self.open(id, 0)?;
        add(&mut new).map_err(unmet)?;
        replace(path, |replacer| PackFile::save_as(path, &new, replacer)).map_err(unmet)?;
        Ok(0)
    }
}

fn require_room(pack: &Contents, count: usize) -> Result<(), Text> {
    if pack.entries.len() + count > MAX_LEVELS {
        return Err(text!("too-many-levels", limit = MAX_LEVELS));
    }
    Ok(())
}
