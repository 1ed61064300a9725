//! The pack that `import` and `generate` write.

use std::path::PathBuf;
use std::sync::Arc;

use gridwright_runtime::data::MAX_LEVELS;
use gridwright_workshop::contents::{Entry, free_id, slug};
use gridwright_workshop::file::read::Loaded;
use gridwright_workshop::file::save;
use gridwright_workshop::file::write::file_text;
use gridwright_workshop::text;

use super::packs::open;
use super::terminal::{Exit, unmet};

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
    /// The pack to which `count` levels will be added. A new one has this id.
    pub fn open(&self, id: &str, count: usize) -> Result<Loaded, Exit> {
        let pack = match self.path.is_file() {
            true if self.append => open(&self.path)?,
            true if !self.force => return Err(unmet(text!("pack-exists", path = &*self.path))),
            _ => Loaded::nothing(slug(id)),
        };
        if pack.contents.entries.len() + count > MAX_LEVELS {
            Err(unmet(text!("too-many-levels", limit = MAX_LEVELS)))
        } else {
            Ok(pack)
        }
    }

    /// Reads the pack again, since someone may have saved it meanwhile, and adds the entries.
    /// Returns the number of its levels before them.
    pub fn add(&self, id: &str, entries: Vec<Entry>) -> Result<usize, Exit> {
        let Loaded { mut contents, has_crlf, .. } = self.open(id, entries.len())?;
        let (mut taken, before) = (contents.ids(), contents.levels().count());
        for mut entry in entries {
            entry.level.id = free_id(&entry.level.id, &mut taken);
            contents.entries.push(Arc::new(entry));
        }
        let text = file_text(&contents, has_crlf)
            .map_err(|cause| unmet(text!("cannot-write", path = &*self.path, cause = cause)))?;
        save(&self.path, text.as_bytes()).map(|()| before).map_err(unmet)
    }
}
