//! The flags that several commands share.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridwright_exchange::legacy::{Binding, Flag, Recipe, RowsAs};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Contents, Entry};
use strum::VariantArray;

use super::packs::unreadable;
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
    /// A file with these flags and import's, as --save-recipe writes it; other flags add to it
    #[arg(long, value_name = "FILE")]
    pub recipe: Option<PathBuf>,
    /// The value of a slot; several may be separated by commas
    #[arg(long, value_name = "V", allow_hyphen_values = true, value_delimiter = ',')]
    tile: Vec<String>,
    /// The value of an empty cell
    #[arg(long, value_name = "V", allow_hyphen_values = true, value_delimiter = ',')]
    empty: Vec<String>,
    /// The value of a wall
    #[arg(long, value_name = "V", allow_hyphen_values = true, value_delimiter = ',')]
    wall: Vec<String>,
    /// The value of a void
    #[arg(long, value_name = "V", allow_hyphen_values = true, value_delimiter = ',')]
    void: Vec<String>,
    /// The value of a rock
    #[arg(long, value_name = "V", allow_hyphen_values = true, value_delimiter = ',')]
    rock: Vec<String>,
    /// The values of the tiles A, B, C and on, or of the digits from 1: 101..124, or 7,9,12
    #[arg(long, value_name = "V", allow_hyphen_values = true, value_delimiter = ',')]
    values: Vec<String>,
    /// The field, layer or sheet that holds the board, or a path such as levels[*].grid; may be
    /// repeated
    #[arg(long, value_name = "PATH")]
    board: Vec<String>,
    /// Where a word board has its answers; may be repeated
    #[arg(long, value_name = "PATH")]
    answers: Vec<String>,
    /// Ties a second grid to ice, slopes, regions or marks: frost=ice, or
    /// items=marks:1=bomb,2=coin; may be repeated
    #[arg(long, value_name = "PATH=LAYER")]
    layer: Vec<String>,
    /// Ties a field to id, title or a setting: iconTypes=kinds, or shiftDir=gravity:1=Off,2=Down;
    /// may be repeated
    #[arg(long = "map", value_name = "FIELD=SETTING", value_parser = parsed_by(str::parse::<Binding>))]
    pub bindings: Vec<Binding>,
    /// How an export lays out a board: a list for each row, one list, a string for each row or
    /// one string, the last two also with commas
    #[arg(long, ignore_case = true, value_parser = one_of(RowsAs::VARIANTS, RowsAs::name))]
    rows_as: Option<RowsAs>,
    /// The fields with the numbers of rows and columns of a flat board, such as height,width
    #[arg(long, value_name = "ROWS,COLS")]
    size_fields: Option<String>,
    /// The game counts rows from the bottom
    #[arg(long)]
    flip_rows: bool,
}

impl GameFlags {
    /// The recipe's file, if there is one, with what the flags add.
    pub fn recipe(&self) -> Result<Recipe, Exit> {
        let loaded = self.recipe.as_deref().map(Recipe::load).transpose();
        let mut recipe = loaded.map_err(|error| unreadable(&error))?.unwrap_or_default();
        for (flag, texts) in [
            (Flag::Tile, &self.tile[..]),
            (Flag::Empty, &self.empty),
            (Flag::Wall, &self.wall),
            (Flag::Void, &self.void),
            (Flag::Rock, &self.rock),
            (Flag::Values, &self.values),
            (Flag::Board, &self.board),
            (Flag::Answers, &self.answers),
            (Flag::Layer, &self.layer),
            (Flag::SizeFields, self.size_fields.as_slice()),
        ] {
            let about_flag = |why: Text| misuse(why.about(format!("--{}", flag.name())));
            recipe.extend(flag, texts.into()).map_err(about_flag)?;
        }
        let dialect = &mut recipe.dialect;
        dialect.bindings.retain(|own| self.bindings.iter().all(|given| given.field != own.field));
        dialect.bindings.extend_from_slice(&self.bindings);
        dialect.rows_as = self.rows_as.or(dialect.rows_as);
        dialect.flips_rows |= self.flip_rows;
        dialect.refuse_clashes().map_err(misuse)?;
        Ok(recipe)
    }
}
