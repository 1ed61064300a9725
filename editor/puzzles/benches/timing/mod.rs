//! Percentiles over many different inputs, which is what a designer feels.

use std::fmt;
use std::time::{Duration, Instant};

/// In ascending order.
#[derive(Default)]
pub struct Times(Vec<Duration>);

impl Times {
    pub fn of<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = std::hint::black_box(work());
        let took = began.elapsed();
        self.0.insert(self.0.partition_point(|&time| time < took), took);
        result
    }

    pub fn percent_within(&self, limit: Duration) -> f64 {
        100.0 * self.0.partition_point(|&time| time <= limit) as f64 / self.0.len() as f64
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ms =
            |per_mille: usize| self.0[(self.0.len() - 1) * per_mille / 1000].as_secs_f64() * 1000.0;
        write!(
            f,
            "median {:.2} ms, 95% {:.2}, 99% {:.1}, 99.5% {:.1}, worst {:.1}",
            ms(500),
            ms(950),
            ms(990),
            ms(995),
            ms(1000)
        )
    }
}
