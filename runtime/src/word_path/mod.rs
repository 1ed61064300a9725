//! Word paths (Strands, Fillwords) and word searches.
//!
//! The player traces words through neighbouring letters. A trace finds an answer when it spells
//! the word over the answer's own cells, by any route. The level is won when all are found.

mod game;
#[allow(missing_docs)]
pub(crate) mod level;
mod refusal;
mod uniform;

pub use game::{Game, Hint, Traced, Word};
pub use refusal::Refusal;
