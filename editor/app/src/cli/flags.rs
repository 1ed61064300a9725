//! The flags that several commands share.

use std::collections::HashSet;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridwright_exchange::legacy::{Binding, Datum, Dialect};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Contents, Entry};

use super::terminal::{Exit, misuse};

pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |typed: String| {
        all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(&typed)).ok_or("unknown")
    };
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(find)
}

pub fn parsed_by<T>(
    parse: fn(&str) -> Result<T, Text>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| parse(text).map_err(|reason| reason.in_full())
}

#[derive(clap::Args)]
pub struct Jobs {
    /// Levels to work on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Must come before any work is spread over the cores.
    pub fn apply(&self) {
        _ = rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs.map_or(0, usize::from))
            .build_global();
    }
}

#[derive(clap::Args)]
pub struct Search {
    /// Search steps for each level, unless its own `effort` is more [default: its own, or 4000000]
    #[arg(long, value_name = "N")]
    pub effort: Option<u64>,
    #[command(flatten)]
    pub jobs: Jobs,
}

#[derive(clap::Args)]
pub struct Selection {
    /// Only the level with this id; may be repeated
    #[arg(long = "level", value_name = "ID")]
    ids: Vec<String>,
    /// Only levels with this tag; may be repeated
    #[arg(long = "tag", value_name = "TAG")]
    tags: Vec<String>,
}

impl Selection {
    pub fn is_narrow(&self) -> bool {
        !self.ids.is_empty() || !self.tags.is_empty()
    }

    pub fn takes(&self, entry: &Entry) -> bool {
        !self.is_narrow()
            || self.ids.contains(&entry.level.id)
            || entry.level.tags.iter().any(|tag| self.tags.contains(tag))
    }

    /// The levels of one pack that have any of the ids or tags.
    pub fn choose(&self, contents: &Contents) -> Result<Vec<Arc<Entry>>, Exit> {
        let chosen: Vec<_> = contents.levels().filter(|entry| self.takes(entry)).cloned().collect();
        self.confirm(chosen.iter()).map(|()| chosen)
    }

    /// A misspelt id or tag must not pass as "nothing wrong".
    pub fn confirm<'a>(
        &self,
        chosen: impl Iterator<Item = &'a Arc<Entry>> + Clone,
    ) -> Result<(), Exit> {
        let ids: HashSet<_> = chosen.clone().map(|entry| &entry.level.id).collect();
        let tags: HashSet<_> = chosen.flat_map(|entry| &entry.level.tags).collect();
        let unknown_id =
            self.ids.iter().find(|id| !ids.contains(id)).map(|id| text!("no-such-level", id = id));
        let unknown_tag = self
            .tags
            .iter()
            .find(|tag| !tags.contains(tag))
            .map(|tag| text!("no-such-tag", tag = tag));
        unknown_id.or(unknown_tag).map_or(Ok(()), |reason| Err(misuse(reason)))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "The game's own values and fields")]
pub struct GameFlags {
    /// The value of a slot; several may be separated by commas
    #[arg(long, value_name = "V", allow_hyphen_values = true, value_delimiter = ',')]
    tile: Vec<String>,
    /// The value of an empty cell
    #[arg(long, value_name = "V", allow_hyphen_values = true, value_delimiter = ',')]
    empty: Vec<String>,
    /// The value of a wall
    #[arg(long, value_name = "V", allow_hyphen_values = true, value_delimiter = ',')]
    wall: Vec<String>,
    /// The field, layer or sheet that holds the board
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// Ties a field to id, title or a setting: iconTypes=kinds, or shiftDir=gravity:1=Off,2=Down;
    /// may be repeated
    #[arg(long = "map", value_name = "FIELD=SETTING", value_parser = parsed_by(str::parse::<Binding>))]
    bindings: Vec<Binding>,
    /// The game counts rows from the bottom
    #[arg(long)]
    flip_rows: bool,
}

impl GameFlags {
    pub fn dialect(&self) -> Result<Dialect, Exit> {
        let [tile, empty, wall] = [&self.tile, &self.empty, &self.wall]
            .map(|values| Vec::from_iter(values.iter().map(|value| Datum::of(value))));
        Dialect {
            tile,
            empty,
            wall,
            board: self.board.clone(),
            bindings: self.bindings.clone(),
            flips_rows: self.flip_rows,
        }
        .without_clashes()
        .map_err(misuse)
    }
}
