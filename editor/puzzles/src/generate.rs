//! Fills a template of any kind.

use std::collections::HashMap;

use gridwright_runtime::data::{Level, Puzzle, Rng};

use crate::board::Board;
use crate::check::no_time;
use crate::effort::Control;
use crate::kind::dispatch;
use crate::request::{Request, Unfilled};
use crate::word_path;

/// One filling of `template`, under the same id.
pub fn generate(
    template: &Level,
    request: Request,
    seed: u64,
    control: &Control,
) -> Result<Level, Unfilled> {
    if let Some(finding) = no_time(template) {
        return Err(Unfilled::Impossible(finding.text));
    }
    let rng = &mut Rng::new(seed);
    dispatch!(&template.puzzle, |kind, own| (kind.fill)(own, template, request, rng, control))
}

/// Whether its fillings come from a word list, and so depend on the words that were used before.
pub fn draws_on_word_list(template: &Level, request: Request) -> bool {
    matches!(&template.puzzle, Puzzle::WordPath(words) if word_path::generate::list_for(words, request).is_some())
}

/// Counts the level's words into `uses`.
pub fn count_uses(level: &Level, uses: &mut HashMap<String, usize>) {
    for answer in level.puzzle.answers() {
        *uses.entry(answer.word.clone()).or_default() += 1;
    }
}
