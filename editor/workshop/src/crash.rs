//! A panic on a worker thread, as a message for the user.

use std::panic::{AssertUnwindSafe, catch_unwind};

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;

/// Runs `work`, which must leave nothing half changed if it panics.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Text> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("?");
        text!("crashed", cause = cause)
    })
}
