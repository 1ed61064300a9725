/// What every kind of session has alike: the clock, the allowance, undo and the record. A session
/// has the fields `allowance` and `recorded`, and the methods `is_won`, `is_over`, `can_undo`
/// and `take_back`.
macro_rules! session_methods {
    ($($also_restart:expr)?) => {
        /// Lets `ms` milliseconds pass. Call it every frame.
        pub fn tick(&mut self, ms: u64) {
            if !self.is_over() {
                self.allowance.tick(ms);
            }
        }

        /// The player's time, hints and shuffles.
        pub fn allowance(&self) -> &$crate::Allowance {
            &self.allowance
        }

        /// The same, to top them up.
        pub fn allowance_mut(&mut self) -> &mut $crate::Allowance {
            &mut self.allowance
        }

        /// Takes back the last move, without a refund. Returns `false` if there is none.
        pub fn undo(&mut self) -> bool {
            let is_undone = self.take_back();
            self.recorded.moves.extend(is_undone.then_some($crate::data::Action::Undo));
            is_undone
        }

        /// Returns to the opening position of the same deal, with the level's own allowance and
        /// without any top-ups.
        pub fn restart(&mut self) {
            while self.take_back() {}
            $($also_restart(self);)?
            self.allowance.refill();
            self.recorded.moves.clear();
        }

        /// The game so far, to save or to attach to a bug report.
        pub fn record(&self) -> $crate::Record {
            self.recorded.with(&self.allowance, self.is_won())
        }

        fn require_play(&self) -> Result<(), Refusal> {
            match (self.is_over(), self.allowance.is_out_of_time()) {
                (true, _) => Err(Refusal::GameOver),
                (_, true) => Err(Refusal::OutOfTime),
                _ => Ok(()),
            }
        }
    };
}

pub(crate) use session_methods;
