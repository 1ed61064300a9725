//! Looks for a win on a dealt board under gravity, by simulated annealing over whole games. It never
//! shows that there is none.
//!
//! A depth-first search is slow to undo an early mistake. This one changes a stuck game at any point,
//! and keeps as much of the rest as is still legal. A game scores the weights of the tiles that it
//! takes. As in the breakout method, tiles gain weight while they are left, which drives the search out
//! of local optima.

use gridwright_runtime::data::Rng;

use super::line::{Line, Searched};
use super::meter::Meter;
use super::moves::MoveFinder;
use crate::effort::{Effort, Spent};
use crate::link::position::{Id, Position};

/// The least that a tile weighs.
const BASE_WEIGHT: u64 = 1_000;
/// What a tile that is left gains at each weighing.
const GAIN: u64 = 1_500;
/// At each weighing, a tile loses `1 / DECAY` of what it has gained.
const DECAY: u64 = 50;
const TRIALS_PER_WEIGHING: u64 = 4;
/// The loss of score that halves a trial's chance of being accepted.
const TEMPERATURE: u64 = 15_000;
/// One trial in this many inserts random moves. The others postpone one move.
const TRIALS_PER_INSERTION: usize = 4;
const MOST_INSERTED: usize = 4;

pub struct Annealing {
    /// Holds the latest trial.
    pub line: Line,
    /// The last trial that was accepted.
    game: Vec<[Id; 2]>,
    /// The moves of `game` that the trial has yet to repeat.
    pending: Vec<[Id; 2]>,
    /// By tile, what it weighs above the base.
    gained: Vec<u64>,
    trials: u64,
    moves: Vec<[Id; 2]>,
    finder: MoveFinder,
    meter: Meter,
    rng: Rng,
}

impl Annealing {
    pub fn new(position: Position) -> Self {
        Self {
            gained: vec![0; position.tile_count()],
            line: Line::new(position),
            game: Vec::new(),
            pending: Vec::new(),
            trials: 0,
            moves: Vec::new(),
            finder: MoveFinder::default(),
            meter: Meter::default(),
            rng: Rng::new(0),
        }
    }

    /// Goes on until it has a win or runs out of effort.
    pub fn run(&mut self, effort: &mut Effort) -> Result<Searched, Spent> {
        loop {
            self.play_trial();
            if self.line.position.left == 0 {
                return Ok(self.line.cleared());
            }
            self.judge_trial();
            self.trials += 1;
            if self.trials.is_multiple_of(TRIALS_PER_WEIGHING) {
                self.weigh_tiles();
            }
            self.meter.count_tests(self.gained.len());
            self.meter.charge(effort)?;
        }
    }

    /// Goes on from a game that another search has found.
    pub fn adopt(&mut self, game: &[[Id; 2]]) {
        game.clone_into(&mut self.game);
    }

    /// Changes the game at a random point, and plays on until no move is left.
    fn play_trial(&mut self) {
        let point = self.rng.below(self.game.len());
        self.go_to(point);
        let (next, rest) = match self.game[point..].split_first() {
            Some((&next, rest)) => (Some(next), rest),
            None => (None, &[][..]),
        };
        self.pending.clear();
        self.pending.extend(rest);
        let mut put_off = next;
        if self.rng.below(TRIALS_PER_INSERTION) == 0 {
            for _ in 0..=self.rng.below(MOST_INSERTED) {
                self.play_at_random(next);
            }
            self.pending.splice(..0, put_off.take());
        }
        self.repeat_pending();
        while self.play_at_random(put_off) {
            self.repeat_pending();
        }
    }

    /// Sets up the position after the game's first `point` moves.
    fn go_to(&mut self, point: usize) {
        let wanted = &self.game[..point];
        let shared = self.line.moves().zip(wanted).take_while(|(a, b)| a == *b).count();
        self.line.rewind(shared);
        for &pair in &wanted[shared..] {
            self.line.play(pair);
            self.meter.count_move();
        }
    }

    /// Plays the first pending move that is legal, for as long as there is one.
    fn repeat_pending(&mut self) {
        let mut index = 0;
        while let Some(&pair) = self.pending.get(index) {
            let position = &self.line.position;
            let [a, b] = pair.map(|id| position.piece(id));
            self.meter.count_lone_tests(1);
            if a.is_gone || b.is_gone {
                self.pending.remove(index);
            } else if position.sight.linked(&position.rays(a), &position.rays(b))
                && self.try_move(pair)
            {
                self.pending.remove(index);
                index = 0;
            } else {
                index += 1;
            }
        }
    }

    /// Plays any move, but `last` only if there is no other. Returns whether there was one.
    fn play_at_random(&mut self, last: Option<[Id; 2]>) -> bool {
        self.moves.clear();
        self.finder.find(&self.line.position, &mut self.moves, &mut self.meter);
        let last = last.filter(|pair| self.moves.contains(pair));
        self.moves.retain(|&pair| Some(pair) != last);
        while !self.moves.is_empty() {
            let pair = self.moves.swap_remove(self.rng.below(self.moves.len()));
            if self.try_move(pair) {
                return true;
            }
        }
        last.is_some_and(|pair| self.try_move(pair))
    }

    /// Plays a legal move unless it strands ice.
    fn try_move(&mut self, pair: [Id; 2]) -> bool {
        self.line.play(pair);
        self.meter.count_move();
        let strands = self.line.position.has_stranded_ice();
        if strands {
            self.line.take_back();
        }
        !strands
    }

    /// The Metropolis rule, in whole numbers so that every machine agrees.
    fn judge_trial(&mut self) {
        let allowance = u64::from(self.rng.next_u64().trailing_zeros()) * TEMPERATURE;
        if self.score(self.line.moves()) + allowance >= self.score(self.game.iter().copied()) {
            self.game.clear();
            self.game.extend(self.line.moves());
        }
    }

    fn score(&self, moves: impl Iterator<Item = [Id; 2]>) -> u64 {
        moves.flatten().map(|id| BASE_WEIGHT + self.gained[usize::from(id)]).sum()
    }

    fn weigh_tiles(&mut self) {
        for gained in &mut self.gained {
            *gained = *gained - *gained / DECAY + GAIN;
        }
        // The tiles that the game takes give their gain back.
        for &id in self.game.as_flattened() {
            self.gained[usize::from(id)] -= GAIN;
        }
    }
}
