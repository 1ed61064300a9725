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

/// How many fillings of the template can be made side by side, each with its own share of the word
/// list. `None` if it draws on no list.
pub fn word_list_shares(template: &Level, request: Request) -> Option<usize> {
    let Puzzle::WordPath(words) = &template.puzzle else { return None };
    let list = word_path::generate::list_for(words, request)?;
    let letters: usize = list.words.iter().map(|word| word.length).sum();
    // A share has twice what its board needs, to leave a choice. A short list repeats in any case.
    Some(match letters / (2 * words.rows.values().len().max(1)) {
        ..2 => 8,
        shares => shares.min(64),
    })
}

/// Counts the level's words into `uses`.
pub fn count_uses(level: &Level, uses: &mut HashMap<String, usize>) {
    for answer in level.puzzle.answers() {
        *uses.entry(answer.word.clone()).or_default() += 1;
    }
}
