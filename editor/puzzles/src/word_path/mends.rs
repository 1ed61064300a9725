//! Mends that lay words, and so take a search.

use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::word_path::WordPath;

use super::generate::{find_paths, relay_corner};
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
    let (label, mended) = match finding.code {
        Code::NoPath => {
            (text!("find-paths"), find_paths(words, &context.lexicon.casing, effort).ok())
        }
        Code::WordElsewhere | Code::StepsCross | Code::BlockedWord => {
            (text!("mend-relay"), relay_corner(words, &finding.cells, context.lexicon, effort))
        }
        _ => return Vec::new(),
    };
    Vec::from_iter(mended.map(|words| Mend::new(label, Edit::Replace(Puzzle::WordPath(words)))))
}
