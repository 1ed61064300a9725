//! Other people's files as levels.
//!
//! Detection only completes a [`Recipe`]: where the boards are, and one map of values for all the
//! files. The levels are then read by that recipe, so a saved one gives them again. Where several
//! readings are plausible, the result is an [`Ambiguity`] that lists them.

// What the readers share.
mod ambiguity;
mod classify;
mod collector;
mod delimited;
mod grid;
mod reading;
mod reason;
mod tree;
mod word_board;

// From text to a tree.
mod literal;
mod markup;

// The readers.
mod data;
mod exported;
mod f_puzzles;
mod formats;
pub(crate) mod fragment;
mod open_sudoku;
mod picture;
mod sgf;
mod sheet;
mod simple_sudoku;
mod sudoku_lines;
mod table;
mod tiled;

// From what they found to levels.
mod level;
mod values;
mod words;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::slug;
use strum::VariantArray;

use crate::legacy::{DataPath, Flag, Recipe};
pub use ambiguity::{Ambiguity, Choice};
use collector::Collector;
pub use reading::{Branch, Import, Reading};
use reason::MAX_LISTED;
pub use reason::{Place, Reason};
use values::TileValues;

const MAX_BRANCHES: usize = 200;

/// Reads files of any supported format by one recipe, and detects what that leaves open.
pub fn read(paths: &[PathBuf], recipe: &Recipe) -> Import {
    let layer_values = vec![BTreeSet::new(); recipe.dialect.layers.len()];
    let mut import = Import { layer_values, ..Import::default() };
    let mut files = Vec::new();
    for path in paths {
        let mut collector = Collector::new(recipe);
        let found = formats::find_boards(path, &mut collector);
        import.add_to_preview(&collector);
        files.push(found.map(|()| collector));
    }
    values::decide(&mut files);
    let tiles = TileValues::gather(files.iter_mut().flatten());
    let mut used = Vec::new();
    for (path, file) in paths.iter().zip(files) {
        import.files.push(file.and_then(|collector| finish(path, collector, &tiles, &mut used)));
    }
    import.recipe = combined(recipe, &used);
    import
}

/// Makes the levels of one file, and adds the recipes by which they were read to `used`.
fn finish(
    path: &Path,
    mut collector: Collector,
    tiles: &TileValues,
    used: &mut Vec<Recipe>,
) -> Result<Reading, Reason> {
    let by_class = values::interpret(&mut collector, tiles)?;
    words::resolve(&mut collector)?;
    if collector.boards.is_empty() {
        let mut grids = Vec::from_iter(
            collector
                .outline
                .iter()
                .filter(|branch| branch.role.is_none())
                .filter_map(|branch| Some((branch.size?, &branch.path))),
        );
        grids.sort_by_key(|(size, _)| Reverse(size.rows.min(size.cols)));
        let arrays = grids.iter().take(MAX_LISTED).map(|(_, path)| path.to_string()).collect();
        return Err(Reason::NoBoards { passed_over: collector.reading.passed_over, arrays });
    }
    let recipe = collector.recipe.clone();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let reading =
        level::make_all(collector, &slug(if formats::is_link(path) { "sudoku" } else { &stem }))?;
    used.push(recipe);
    used.extend(by_class);
    Ok(reading)
}

/// One recipe that says all that these do. `None` if they contradict each other.
fn combined(asked: &Recipe, used: &[Recipe]) -> Option<Recipe> {
    let mut all = asked.clone();
    for &flag in Flag::VARIANTS.iter().filter(|flag| {
        !matches!(flag, Flag::Layer | Flag::Map | Flag::Set | Flag::Letters | Flag::Words)
    }) {
        let mut stated = Vec::from_iter(
            used.iter().map(|recipe| recipe.get(flag)).filter(|texts| !texts.is_empty()),
        );
        stated.dedup();
        match flag {
            Flag::Kind | Flag::Values if stated.len() > 1 => return None,
            Flag::RowsAs | Flag::SizeFields | Flag::Numbering if stated.len() > 1 => {}
            _ => stated.into_iter().try_for_each(|texts| all.extend(flag, texts)).ok()?,
        }
    }
    let dialect = &all.dialect;
    let is_slot_and_tile = dialect
        .tile
        .iter()
        .any(|value| dialect.values.contains(value) && !asked.dialect.tile.contains(value));
    (dialect.refuse_clashes().is_ok() && !is_slot_and_tile).then_some(all)
}

impl Import {
    /// The recipe, once it has proved to give the same levels again.
    pub fn proven_recipe(&self, paths: &[PathBuf]) -> Result<&Recipe, Text> {
        let gives_same = |recipe: &&Recipe| {
            let again = read(paths, recipe).files;
            let pairs = self.files.iter().zip(&again);
            pairs.into_iter().all(|(before, now)| {
                before.as_ref().ok().map(|one| &one.levels)
                    == now.as_ref().ok().map(|one| &one.levels)
            })
        };
        self.recipe.as_ref().filter(gives_same).ok_or(text!("no-single-recipe"))
    }

    /// Tells of each path in the recipe that selects nothing in any file.
    pub fn idle_paths(&self, recipe: &Recipe) -> Vec<Text> {
        let is_idle = |path: &&DataPath| self.outline.iter().all(|branch| branch.path != **path);
        let idle = recipe.paths().map(|(path, _)| path).filter(is_idle);
        idle.map(|path| text!("path-selects-nothing", path = path.to_string())).collect()
    }

    /// Takes in what the preview shows of a file, even if that is then refused.
    fn add_to_preview(&mut self, collector: &Collector) {
        for branch in &collector.outline {
            match self.outline.iter().position(|known| known.path == branch.path) {
                Some(at) => self.outline[at].count += branch.count,
                None if branch.role.is_some() || self.outline.len() < MAX_BRANCHES => {
                    self.outline.push(branch.clone())
                }
                None => {}
            }
        }
        for (index, cells) in collector.boards.iter().flat_map(|board| &board.layers) {
            self.layer_values[*index].extend(cells.values().iter().cloned());
        }
    }
}
