//! The order in which a solver looks for solutions, and where it puts them.

#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// For when it does not matter which solutions come first.
    Quickest,
    /// Always the same for one seed, so that what is generated from it can be made again.
    Seeded(u64),
}

/// The solutions met so far.
pub struct Found {
    pub cap: usize,
    pub count: usize,
    /// `None` when they are only counted.
    pub(super) kept: Option<Vec<Vec<u8>>>,
}

impl Found {
    pub fn counting(cap: usize) -> Self {
        Self { cap, count: 0, kept: None }
    }

    pub(super) fn add(&mut self, digits: impl FnOnce() -> Vec<u8>) {
        self.count += 1;
        if let Some(kept) = &mut self.kept {
            kept.push(digits());
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.count >= self.cap
    }

    pub(super) fn clear(&mut self) {
        self.count = 0;
        if let Some(kept) = &mut self.kept {
            kept.clear();
        }
    }
}
