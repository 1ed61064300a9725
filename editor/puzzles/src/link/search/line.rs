//! The moves that a search has played, and the furthest that it has come.

use gridwright_runtime::Cell;
use gridwright_runtime::data::link::Pair;

use crate::link::position::{Id, Position, Undo};

pub enum Searched {
    Cleared(Vec<Pair>),
    /// The longest game found: its number of moves, and where its last tiles began.
    Stuck {
        moves: usize,
        tiles: Vec<Cell>,
    },
}

pub struct Line {
    pub position: Position,
    played: Vec<(Pair, Undo)>,
    /// Where the tiles began that were left at the furthest point.
    furthest: Vec<Cell>,
}

impl Line {
    pub fn new(position: Position) -> Self {
        Self { furthest: origins(&position), position, played: Vec::new() }
    }

    pub fn play(&mut self, pair: [Id; 2]) {
        let cells = pair.map(|id| self.position.piece(id).at);
        self.played.push((cells, self.position.play(pair)));
    }

    pub fn take_back(&mut self) {
        if self.position.left < self.furthest.len() {
            self.furthest = origins(&self.position);
        }
        if let Some((_, undo)) = self.played.pop() {
            self.position.take_back(undo);
        }
    }

    /// Takes back all but the first so many `moves`.
    pub fn rewind(&mut self, moves: usize) {
        while self.played.len() > moves {
            self.take_back();
        }
    }

    /// The result if the moves have cleared the board.
    pub fn cleared(&self) -> Searched {
        Searched::Cleared(self.played.iter().map(|&(cells, _)| cells).collect())
    }

    /// The result if no moves do.
    pub fn stuck(&self) -> Searched {
        let mut tiles = self.furthest.clone();
        tiles.sort_unstable();
        Searched::Stuck { moves: (self.position.tile_count() - tiles.len()) / 2, tiles }
    }
}

fn origins(position: &Position) -> Vec<Cell> {
    position.ids().map(|id| position.piece(id).origin).collect()
}
