//! Makes ids for new levels.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// An id that begins with `stem`, which it adds to `taken`. The rest is random, since a counter
/// would collide when two designers add a level each.
pub fn fresh_id(stem: &str, taken: &mut HashSet<String>) -> String {
    let is_suffix =
        |tail: &str| tail.len() == 5 && tail.bytes().all(|byte| byte.is_ascii_hexdigit());
    let stem =
        stem.rsplit_once('-').filter(|(_, tail)| is_suffix(tail)).map_or(stem, |(stem, _)| stem);
    loop {
        let id = format!("{stem}-{:05x}", RandomState::new().hash_one(stem) >> 44);
        if taken.insert(id.clone()) {
            return id;
        }
    }
}

/// `id` if it is free, or else `id` with a number after it. Adds the result to `taken`.
pub fn free_id(id: &str, taken: &mut HashSet<String>) -> String {
    let numbered = (taken.len() + 1..).map(|number| format!("{id}-{number}"));
    std::iter::once(id.to_owned())
        .chain(numbered)
        .find(|id| taken.insert(id.clone()))
        .unwrap_or_default()
}

/// The letters and digits of a name, in lower case and with dashes between its words.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(48).collect();
    if slug.is_empty() { "level".into() } else { slug }
}
