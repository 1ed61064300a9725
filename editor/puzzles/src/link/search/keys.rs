//! Zobrist hashing of sets of tiles.

use gridwright_runtime::data::Rng;

use crate::link::position::{Id, Position, random_key};

pub struct TileKeys(Vec<u128>);

impl TileKeys {
    /// The position's own keys come from the seed 0.
    pub fn new(position: &Position, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self((0..position.tile_count()).map(|_| random_key(&mut rng)).collect())
    }

    pub fn hash(&self, ids: impl IntoIterator<Item = Id>) -> u128 {
        ids.into_iter().fold(0, |hash, id| hash ^ self.0[usize::from(id)])
    }
}
