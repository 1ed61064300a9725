//! Searches that count their steps, and can be suspended between two frames.
//!
//! A search is an `async fn` used as a coroutine: it yields only in [`Pace::pause_for`], and
//! [`Search`] resumes it by polling. It needs no executor, thread or clock. A step is up to half a
//! microsecond natively.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// A search yields once for every so many steps.
const STEPS_PER_PAUSE: u64 = 16;

/// The budget is gone, or the work was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

/// The budget of a search that never pauses.
pub trait Budget {
    fn spend(&mut self, steps: u64) -> Result<(), Spent>;
}

/// The steps that are left.
impl Budget for u64 {
    fn spend(&mut self, steps: u64) -> Result<(), Spent> {
        let left = self.checked_sub(steps);
        *self = left.unwrap_or(0);
        left.map(drop).ok_or(Spent)
    }
}

/// The budget of a search that pauses.
#[derive(Debug)]
pub struct Steps {
    pub left: u64,
    pub pace: Pace,
}

impl Steps {
    pub fn new(limit: u64) -> Self {
        Self { left: limit, pace: Pace::default() }
    }

    pub async fn spend(&mut self, steps: u64) -> Result<(), Spent> {
        self.pace.pause_for(steps).await;
        self.left.spend(steps)
    }
}

/// Makes a search yield in proportion to its work. It sets no limit to that work.
#[derive(Debug, Default)]
pub struct Pace {
    since_pause: u64,
}

impl Pace {
    /// Counts `steps` of work, and yields once for every [`STEPS_PER_PAUSE`] that have built up.
    pub async fn pause_for(&mut self, steps: u64) {
        self.since_pause += steps;
        poll_fn(|_| match self.since_pause.checked_sub(STEPS_PER_PAUSE) {
            Some(rest) => {
                self.since_pause = rest;
                Poll::Pending
            }
            None => Poll::Ready(()),
        })
        .await;
    }
}

/// A search under way. What it finds does not depend on how it is divided.
pub struct Search<T>(Pin<Box<dyn Future<Output = T> + Send>>);

impl<T> Search<T> {
    pub fn new(search: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Box::pin(search))
    }

    /// Runs for about `steps`. Returns the result, or the search itself if it is not finished.
    pub fn advance(mut self, steps: u64) -> Result<T, Self> {
        let context = &mut Context::from_waker(Waker::noop());
        for _ in 0..steps.div_ceil(STEPS_PER_PAUSE).max(1) {
            if let Poll::Ready(found) = self.0.as_mut().poll(context) {
                return Ok(found);
            }
        }
        Err(self)
    }
}

/// Runs a search to its end.
pub fn finish<T>(search: impl Future<Output = T>) -> T {
    let mut search = pin!(search);
    loop {
        if let Poll::Ready(found) = search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return found;
        }
    }
}
