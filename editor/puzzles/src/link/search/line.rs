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
    longest: Vec<[Id; 2]>,
}

impl Line {
    pub fn new(position: Position) -> Self {
        Self { position, played: Vec::new(), longest: Vec::new() }
    }

    pub fn play(&mut self, pair: [Id; 2]) {
        let cells = pair.map(|id| self.position.piece(id).at);
        self.played.push((cells, self.position.play(pair)));
    }

    pub fn take_back(&mut self) {
        if self.played.len() > self.longest.len() && self.is_real() {
            self.longest = self.moves().collect();
        }
        if let Some((_, undo)) = self.played.pop() {
            self.position.take_back(undo);
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = [Id; 2]> {
        self.played.iter().map(|(_, undo)| undo.pair)
    }

    /// Takes back moves until only `moves` are left.
    pub fn rewind(&mut self, moves: usize) {
        while self.played.len() > moves {
            self.take_back();
        }
    }

    /// Whether no tile has gone alone, as it may in a relaxation.
    pub fn is_real(&self) -> bool {
        self.moves().all(|[a, b]| a != b)
    }

    /// The longest real game that has been played and taken back.
    pub fn longest(&self) -> &[[Id; 2]] {
        &self.longest
    }

    /// The result if the moves have cleared the board.
    pub fn cleared(&self) -> Searched {
        Searched::Cleared(self.played.iter().map(|&(cells, _)| cells).collect())
    }

    /// The result if no moves do.
    pub fn stuck(&self) -> Searched {
        let is_left = |id: &Id| !self.longest.as_flattened().contains(id);
        let left = (0..self.position.tile_count() as Id).filter(is_left);
        let mut tiles = Vec::from_iter(left.map(|id| self.position.piece(id).origin));
        tiles.sort_unstable();
        Searched::Stuck { moves: self.longest.len(), tiles }
    }
}
