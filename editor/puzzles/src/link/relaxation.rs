//! A relaxation of the rules, for boards on which moves only open paths: a tile goes as soon as a
//! path joins it to a partner, even to one that has gone already. A tile that the relaxation cannot
//! remove stays in every real game too.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::link::{LineOfSight, neighbours};

use super::position::{Id, Position, TESTS_PER_STEP};
use crate::effort::{Effort, Spent};

#[derive(Clone)]
pub struct Relaxation<'a> {
    position: &'a Position,
    sight: LineOfSight,
    ice: Grid<u8>,
    stays: Vec<bool>,
    pub left: usize,
}

/// The tiles that can never go, if only the pairs that `is_open` allows may be taken.
pub fn blocked_tiles(
    position: &Position,
    is_open: impl Fn([Id; 2]) -> bool,
    effort: &mut Effort,
) -> Result<Vec<Id>, Spent> {
    let mut relaxation = Relaxation::new(position);
    relaxation.take_all(|| position.pairs(), is_open, effort)?;
    Ok(position.ids().filter(|&id| relaxation.stays[usize::from(id)]).collect())
}

impl<'a> Relaxation<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            sight: position.sight.clone(),
            ice: position.ice.clone(),
            stays: position.pieces.iter().map(|piece| !piece.is_gone).collect(),
            left: position.left,
        }
    }

    /// Whether the pair is linked, and taking it would remove a tile.
    #[inline]
    pub fn can_take(&self, pair: [Id; 2]) -> bool {
        if !pair.iter().any(|&id| self.stays[usize::from(id)]) {
            return false;
        }
        let [a, b] = pair.map(|id| self.position.piece(id).at);
        self.sight.linked(&self.sight.rays(a), &self.sight.rays(b))
            && self.ice[a] == 0
            && self.ice[b] == 0
    }

    /// Takes those of the `pairs` that `is_open` allows, up to the fixed point.
    pub fn take_all<Pairs: Iterator<Item = [Id; 2]>>(
        &mut self,
        pairs: impl Fn() -> Pairs,
        is_open: impl Fn([Id; 2]) -> bool,
        effort: &mut Effort,
    ) -> Result<(), Spent> {
        loop {
            let before = self.left;
            let mut tests = 0;
            for pair in pairs() {
                tests += 1;
                if self.can_take(pair) && is_open(pair) {
                    self.take(pair);
                }
            }
            effort.spend(1 + tests / TESTS_PER_STEP)?;
            if self.left == before || self.left == 0 {
                return Ok(());
            }
        }
    }

    pub fn take(&mut self, pair: [Id; 2]) {
        for id in pair {
            if std::mem::take(&mut self.stays[usize::from(id)]) {
                self.remove(id);
            }
        }
    }

    fn remove(&mut self, id: Id) {
        let at = self.position.piece(id).at;
        self.left -= 1;
        self.sight.toggle(at);
        for cell in neighbours(at) {
            if let Some(hits @ 1..) = self.ice.get_mut(cell) {
                *hits -= 1;
                if *hits == 0 && self.position.occupant(cell).is_none() {
                    self.sight.toggle(cell);
                }
            }
        }
    }
}
