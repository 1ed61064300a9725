//! The pack that `import` and `generate` write.

use std::path::PathBuf;
use std::sync::Arc;

use gridwright_runtime::data::MAX_LEVELS;
use gridwright_workshop::contents::{Contents, Entry, free_id, slug};
use gridwright_workshop::file::pack_file::{PackFile, SourcePack};
use gridwright_workshop::file::read::Loaded;
use gridwright_workshop::file::{extension, folder_of, real_path};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;

use super::output::replace;
use super::packs::open;
use super::terminal::{Exit, misuse, unmet};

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
}

impl Destination {
    /// Refuses to replace a file that the command reads, and names that only an export should have.
    pub fn spare<'a>(&self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), Exit> {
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
        let pack = match self.path.is_file() {
            true if self.append => open(&self.path)?,
            true if !self.force => return Err(unmet(text!("pack-exists", path = &*self.path))),
            _ => Loaded::nothing(slug(id)),
        };
        require_room(&pack.contents, count).map(|()| pack).map_err(unmet)
    }

    /// Reads the pack again, since someone may have saved it meanwhile, and adds the entries with
    /// what they need of the packs that they come from. Returns the number of its levels before them.
    pub fn add(
        &self,
        id: &str,
        entries: Vec<Entry>,
        sources: &[SourcePack],
    ) -> Result<usize, Exit> {
        let (path, mut new) = (&*self.path, Contents::new(slug(id)));
        let add = |contents: &mut Contents| {
            require_room(contents, entries.len())?;
            let (mut taken, before) = (contents.ids(), contents.levels().count());
            for mut entry in entries {
                entry.level.id = free_id(&entry.level.id, &mut taken);
                contents.entries.push(Arc::new(entry));
            }
            for source in sources {
                contents.header.inherit(&source.header_in(&folder_of(path).unwrap_or_default()));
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
    let fits = pack.entries.len() + count <= MAX_LEVELS;
    fits.then_some(()).ok_or(text!("too-many-levels", limit = MAX_LEVELS))
}
