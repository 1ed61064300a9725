//! Mends that lay words, and so take a search.

use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::word_path::WordPath;

use super::generate::{find_paths, lay_in_gaps, relay_corner};
use super::warnings::blocked_words;
use crate::definition::Context;
use crate::effort::Effort;
use crate::finding::{Code, Finding};
use crate::mend::{Edit, Mend};
use crate::text;

pub fn suggest(
    words: &WordPath,
    finding: &Finding,
    context: Context,
    effort: &mut Effort,
) -> Vec<Mend> {
    let is_within_answer = || {
        let blocked = blocked_words(words, context.lexicon, effort);
        blocked.iter().any(|one| one.route == finding.cells && one.within.is_some())
    };
    let (label, mended) = match finding.code {
        Code::BlockedWord if is_within_answer() => return Vec::new(),
        Code::NoPath => match find_paths(words, &context.lexicon.casing, effort) {
            Ok(traced) => (text!("find-paths"), Some(traced)),
            Err(_) => (text!("mend-lay-in-gaps"), lay_in_gaps(words, context.lexicon, effort)),
        },
        Code::WordElsewhere | Code::StepsCross | Code::BlockedWord => {
            (text!("mend-relay"), relay_corner(words, &finding.cells, context.lexicon, effort))
        }
        _ => return Vec::new(),
    };
    Vec::from_iter(mended.map(|words| Mend::new(label, Edit::Replace(Puzzle::WordPath(words)))))
}
