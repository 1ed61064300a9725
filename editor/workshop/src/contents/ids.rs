//! Makes ids for new levels.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// An id that begins with `stem`, which it adds to `taken`. The rest is random, since a counter
/// would collide when two designers add a level each.
pub fn fresh_id(stem: &str, taken: &mut HashSet<String>) -> String {
    let stem = without_random_suffix(stem).unwrap_or(stem);
    loop {
        let id = format!("{stem}-{:05x}", RandomState::new().hash_one(stem) >> 44);
        if taken.insert(id.clone()) {
            return id;
        }
    }
}

/// The stem of an id that [`fresh_id`] could have made.
pub fn without_random_suffix(id: &str) -> Option<&str> {
    let (stem, suffix) = id.rsplit_once('-')?;
    (suffix.len() == 5 && suffix.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(stem)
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
