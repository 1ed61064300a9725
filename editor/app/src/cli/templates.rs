//! `gridwright templates`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::file::data_folder;
use gridwright_workshop::file::pack_file::SourcePack;
use gridwright_workshop::file::write::write;
use gridwright_workshop::templates::{Origin, built_in, library, library_path};

use super::packs::{open, unreadable};
use super::terminal::{Ending, Exit, misuse, print, without_controls};

#[derive(clap::Args)]
pub struct Args {
    /// Templates to print as a pack, to start your own from [default: a list of all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    #[command(flatten)]
    source: Source,
    /// Only templates of this kind
    #[arg(long, ignore_case = true, value_parser = super::flags::one_of(Kind::ALL, Kind::name))]
    kind: Option<Kind>,
}

#[derive(clap::Args)]
pub struct Source {
    /// The pack that holds the templates [default: the built-in ones and your library]
    #[arg(long, value_name = "PACK")]
    pub from: Option<PathBuf>,
}

pub struct Shelf {
    entries: Vec<(Arc<Entry>, Origin)>,
    /// The named pack, or else the library.
    pub source: SourcePack,
}

impl Source {
    pub fn open(&self) -> Result<Shelf, Exit> {
        let packs = match &self.from {
            Some(path) => vec![(open(path)?.contents, Origin::Pack)],
            // The user's own come first, so that a new built-in template never takes an id from them.
            None => vec![
                (library(&data_folder()).map_err(|error| unreadable(&error))?, Origin::Library),
                (built_in(), Origin::BuiltIn),
            ],
        };
        let path = self.from.clone().unwrap_or_else(|| library_path(&data_folder()));
        let source = SourcePack { path, header: packs[0].0.header.clone() };
        let entries = packs
            .into_iter()
            .flat_map(|(pack, origin)| pack.entries.into_iter().map(move |entry| (entry, origin)));
        Ok(Shelf { entries: entries.collect(), source })
    }
}

impl Shelf {
    /// The pack that these templates come from, unless all are built in.
    pub fn source_of(&self, picked: &[&(Arc<Entry>, Origin)]) -> &[SourcePack] {
        let is_used = picked.iter().any(|(_, origin)| *origin != Origin::BuiltIn);
        if is_used { std::slice::from_ref(&self.source) } else { &[] }
    }

    pub fn pick(&self, ids: &[String]) -> Result<Vec<&(Arc<Entry>, Origin)>, Exit> {
        let known =
            || text::list(&Vec::from_iter(self.entries.iter().map(|(entry, _)| &entry.level.id)));
        let find = |id: &String| {
            self.entries
                .iter()
                .find(|(entry, _)| entry.level.id == *id)
                .ok_or_else(|| misuse(text!("no-such-template", id = id, known = known())))
        };
        ids.iter().map(find).collect()
    }
}

pub fn run(args: &Args) -> Ending {
    let shelf = args.source.open()?;
    let mut shown = match args.ids.is_empty() {
        true => shelf.entries.iter().filter(|(entry, _)| entry.is_template).collect(),
        false => shelf.pick(&args.ids)?,
    };
    shown.retain(|(entry, _)| args.kind.is_none_or(|kind| kind == Kind::of(&entry.level.puzzle)));
    if !args.ids.is_empty() {
        let entries = shown.iter().map(|(entry, _)| entry.clone()).collect();
        let mut pack = Contents { entries, ..Contents::new("templates") };
        for source in shelf.source_of(&shown) {
            pack.header.inherit(&source.header_in(Path::new(".")));
        }
        return print(&without_controls(&write(&pack))).map(|()| Exit::Fine);
    }
    let width = shown.iter().map(|(entry, _)| entry.level.id.chars().count()).max().unwrap_or(0);
    for (entry, origin) in shown {
        let level = &entry.level;
        let size = entry.level.puzzle.size();
        let kind = Kind::of(&level.puzzle).label().to_string();
        let size = format!("{}×{}", size.rows, size.cols);
        let origin = if *origin == Origin::Library {
            format!(" ({})", origin.name())
        } else {
            String::new()
        };
        let line = format!("{:width$}  {kind:9}  {size:5}  {}{origin}", level.id, level.title);
        print(&(without_controls(line.replace('\n', " ").trim_end()) + "\n"))?;
    }
    Ok(Exit::Fine)
}
