//! Counts work that is smaller than a step.

use crate::effort::{Effort, Spent};
use crate::link::position::TESTS_PER_STEP;

/// What it costs to play a move under gravity and to take it back, in pair tests.
const TESTS_PER_MOVE: u64 = 32;
/// What it costs to test a pair whose rays are not at hand.
const TESTS_PER_LONE_TEST: u64 = 4;

#[derive(Default)]
pub struct Meter {
    tests: u64,
}

impl Meter {
    pub fn count_tests(&mut self, tests: usize) {
        self.tests += tests as u64;
    }

    pub fn count_lone_tests(&mut self, tests: u64) {
        self.tests += tests * TESTS_PER_LONE_TEST;
    }

    pub fn count_move(&mut self) {
        self.tests += TESTS_PER_MOVE;
    }

    /// Spends the whole steps that have been counted, and keeps the rest.
    pub fn charge(&mut self, effort: &mut Effort) -> Result<(), Spent> {
        let steps = self.tests / TESTS_PER_STEP;
        self.tests %= TESTS_PER_STEP;
        effort.spend(steps)
    }
}
