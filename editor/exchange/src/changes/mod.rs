//! What `gridwright diff` finds, and the formats of its report.

pub mod html;
pub mod json;
pub mod plain;

use gridwright_workshop::diff::{Diff, summary};

use crate::art::Art;

/// The changes of one pack.
#[derive(Debug)]
pub struct PackChanges {
    /// Its path, from the folder if two folders are compared.
    pub name: String,
    pub diff: Diff,
    /// Before and after.
    pub art: [Art; 2],
}

pub fn headline(packs: &[PackChanges]) -> String {
    summary(packs.iter().map(|pack| &pack.diff))
}
