//! The lowest pack format that holds some levels. A game reads no format newer than its runtime's,
//! so a pack never claims more than it needs.

use gridwright_runtime::data::Level;

use crate::kind::{Kind, settings_of};
use crate::setting::Assignment;

pub fn lowest<'a>(levels: impl IntoIterator<Item = &'a Level>) -> u32 {
    levels.into_iter().map(of_level).fold(1, u32::max)
}

fn of_level(level: &Level) -> u32 {
    let layers = Kind::of(&level.puzzle).declaration().layers;
    let of_layers = layers.iter().map(|layer| layer.format_for(&level.puzzle));
    settings_of(level).iter().map(Assignment::format).chain(of_layers).fold(1, u32::max)
}
