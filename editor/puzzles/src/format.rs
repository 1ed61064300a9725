//! The lowest pack format that holds some levels. A game reads no format newer than its runtime's,
//! so a pack never claims more than it needs.

use std::collections::BTreeSet;

use gridwright_runtime::Cell;
use gridwright_runtime::data::Level;

use crate::board::Board;
use crate::kind::{Kind, settings_of};
use crate::setting::Assignment;

const OF_MARKS: u32 = 2;
/// Of what export adds on request: a sudoku's steps, and a word board's bonus words.
pub const OF_EXTRAS: u32 = 2;

pub fn lowest<'a>(levels: impl IntoIterator<Item = &'a Level>) -> u32 {
    levels.into_iter().map(of_level).fold(1, u32::max)
}

/// The same for a RON file, whose reader knows every field. JSON and Lua may always gain keys.
pub fn lowest_in_ron<'a>(levels: impl IntoIterator<Item = &'a Level>) -> u32 {
    let of_extras = |level: &Level| {
        if level.explanation.is_empty() && level.bonus.is_empty() { 1 } else { OF_EXTRAS }
    };
    levels.into_iter().map(|level| of_level(level).max(of_extras(level))).fold(1, u32::max)
}

fn of_level(level: &Level) -> u32 {
    let layers = Kind::of(&level.puzzle).declaration().layers;
    let of_layers = layers.iter().map(|layer| layer.format_for(&level.puzzle));
    let of_marks = if level.marks.is_empty() { 1 } else { OF_MARKS };
    settings_of(level).iter().map(Assignment::format).chain(of_layers).fold(of_marks, u32::max)
}

/// The level's symbols and fields that `format` lacks, as a pack spells them.
pub fn lacking_in(format: u32, level: &Level) -> Vec<String> {
    let puzzle = &level.puzzle;
    let kind = Kind::of(puzzle);
    let mut names = Vec::new();
    if kind.base_grid().format_for(puzzle) > format {
        for symbol in
            BTreeSet::from_iter(puzzle.size().cells().filter_map(|cell| puzzle.symbol(cell)))
        {
            let mut alone = kind.blank();
            alone.put(Cell::default(), &symbol);
            names.extend((kind.base_grid().format_for(&alone) > format).then_some(symbol));
        }
    }
    let layers = kind.upper_layers().iter().filter(|layer| layer.format_for(puzzle) > format);
    names.extend(layers.map(|layer| layer.name().into()));
    let settings = settings_of(level).into_iter().filter(|own| own.format() > format);
    names.extend(settings.map(|own| own.setting.name().into()));
    names.extend((!level.marks.is_empty() && OF_MARKS > format).then(|| "marks".into()));
    names
}
