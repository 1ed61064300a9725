//! Import, export, pictures and reports.
#![cfg(test)]

mod art;
mod declarations;
mod export;
mod import;
mod mangle;
mod paste;
mod results;
#[path = "../../../../tests/support/samples.rs"]
mod samples;
mod schemas;
mod shape;
mod table;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
