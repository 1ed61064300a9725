//! The C interface to Gridwright's runtime: a line of text in, and JSON out.
//!
//! `engines/c/include/gridwright.h` declares the functions, and `docs/engines/interface.md` lists
//! the requests. Only those are a promise; [`Host`] is public for tests and benchmarks.

mod failure;
#[allow(unsafe_code)]
pub mod ffi;
mod host;
mod json;
mod reply;
mod request;

pub use host::Host;

/// Rises when requests or keys are added. None is ever changed or removed.
pub const VERSION: u32 = 1;
