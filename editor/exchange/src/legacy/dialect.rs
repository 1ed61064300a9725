//! The part of a recipe by which a game's files are both read and written.

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::Spot;

use super::binding::{Binding, Target};
use super::datum::Datum;
use super::layer::{LayerBinding, LayerTarget};
use super::layout::{RowsAs, flip_rows};
use super::path::DataPath;

/// One game's values, and the places and names of its fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dialect {
    /// The values of a slot, an empty cell and so on. Export writes the first of each.
    pub tile: Vec<Datum>,
    pub empty: Vec<Datum>,
    pub wall: Vec<Datum>,
    pub void: Vec<Datum>,
    pub rock: Vec<Datum>,
    /// Those of the tiles A, B, C and on, of the digits from 1, or of black and white.
    pub values: Vec<Datum>,
    pub boards: Vec<DataPath>,
    pub answers: Vec<DataPath>,
    pub layers: Vec<LayerBinding>,
    pub bindings: Vec<Binding>,
    pub rows_as: Option<RowsAs>,
    /// The fields that give the rows and the columns of a flat board.
    pub size_fields: Option<[String; 2]>,
    /// Whether the game counts rows from the bottom.
    pub flips_rows: bool,
}

impl Dialect {
    /// What a link board's cell can hold besides a kind of tile, each with its values.
    pub fn spots(&self) -> [(Spot, &[Datum]); 5] {
        [
            (Spot::Slot, &self.tile),
            (Spot::Empty, &self.empty),
            (Spot::Wall, &self.wall),
            (Spot::Void, &self.void),
            (Spot::Rock, &self.rock),
        ]
    }

    /// The one of `spots` that has this value.
    pub fn spot(&self, value: &Datum) -> Option<Spot> {
        self.spots().into_iter().find(|(_, values)| values.contains(value)).map(|(spot, _)| spot)
    }

    /// Fails if a value stands for two things. A range of `values` may run across the others.
    pub fn refuse_clashes(&self) -> Result<(), Text> {
        let has_other_spot = self
            .spots()
            .into_iter()
            .find_map(|(spot, values)| values.iter().find(|value| self.spot(value) != Some(spot)));
        let mut values = self.values.iter().enumerate();
        let repeated = values.find(|(at, value)| self.values[..*at].contains(value));
        match has_other_spot.or(repeated.map(|(_, value)| value)) {
            Some(value) => Err(text!("value-used-twice", value = value.to_string())),
            None => Ok(()),
        }
    }

    /// Without the places and the fields.
    pub fn only_values(&self) -> Self {
        let [tile, empty, wall, void, rock] = self.spots().map(|(_, values)| values.into());
        Self { tile, empty, wall, void, rock, values: self.values.clone(), ..Self::default() }
    }

    /// A layer's rows from the game's order into ours, or back. A slope means its direction on the
    /// screen, so no value changes.
    pub(crate) fn reorder_rows(&self, cells: Grid<Datum>) -> Grid<Datum> {
        if self.flips_rows { flip_rows(&cells) } else { cells }
    }

    /// Whether it says what any value stands for.
    pub fn names_values(&self) -> bool {
        !self.values.is_empty() || self.spots().iter().any(|(_, values)| !values.is_empty())
    }

    /// Whether one of the game's fields holds this part of a level.
    pub fn binds(&self, target: Target) -> bool {
        self.bindings.iter().any(|binding| binding.target == target)
    }

    pub fn binds_layer(&self, target: LayerTarget) -> bool {
        self.layers.iter().any(|layer| layer.target == target)
    }

    /// The number of the first kind of tile, if no `values` are given: 1, unless 0 is free to be it.
    pub fn first_tile(&self) -> i64 {
        let is_zero_taken = self.spot(&Datum::Number(0)).is_some_and(|spot| !spot.holds_tile());
        if self.empty.is_empty() || is_zero_taken { 1 } else { 0 }
    }
}
