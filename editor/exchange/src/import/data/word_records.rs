//! Detects word boards: records with letters in one field, and words or paths in others.

use std::collections::BTreeSet;

use gridwright_puzzles::kind::Kind;

use super::arrays::{self, Context, MIN_LETTERS};
use super::location::{BoardCounts, Location, steps};
use super::sizes::Sizes;
use super::{answers, names};
use crate::import::classify::{is_letter, unmapped_values};
use crate::import::reason::Reason;
use crate::import::tree::{Group, Value};
use crate::import::word_board::RawAnswer;
use crate::legacy::{Recipe, Role, Step};

type Field<'a> = (Location<'a>, &'a Value);

/// Adds their paths to the recipe, unless it says where the answers are.
pub fn detect(root: &Group, recipe: &mut Recipe) -> Result<(), Reason> {
    if !recipe.dialect.answers.is_empty() || recipe.kind.is_some_and(|kind| kind != Kind::WordPath)
    {
        return Ok(());
    }
    let mut found = Vec::new();
    visit(root, &mut Location::default(), recipe, &mut found);
    let with_role = |role| {
        Vec::from_iter(found.iter().filter(|(own, _)| *own == role).map(|(_, location)| location))
    };
    let boards = with_role(Role::Board);
    let board_counts =
        BoardCounts::of(if boards.is_empty() { with_role(Role::Answers) } else { boards.clone() });
    if recipe.dialect.boards.is_empty() {
        recipe.dialect.boards = board_counts.paths(&boards, &[])?;
    }
    recipe.dialect.answers = board_counts.paths(&with_role(Role::Answers), &[])?;
    recipe.spanning.extend(board_counts.paths(&with_role(Role::Spanning), &[])?);
    Ok(())
}

/// Says whether it found letters. The innermost record that has them is the level's.
fn visit<'a>(
    group: &'a Group,
    location: &mut Location<'a>,
    recipe: &Recipe,
    found: &mut Vec<(Role, Location<'a>)>,
) -> bool {
    let found_before = found.len();
    let mut has_board = false;
    let is_array =
        group.items.iter().all(|item| item.name.is_none() && item.value.group().is_none());
    for (step, node) in if is_array { Vec::new() } else { steps(group) } {
        let Some(inner) = node.value.group() else { continue };
        location.within(group, step, |location| {
            // Paths without letters are a level too, if `--letters` or the editor can supply those.
            let is_level = answers::as_digits(&node.value).is_some()
                || recipe.letters.is_some() && answers::with_paths(&node.value).is_some();
            if !is_level {
                has_board |= visit(inner, location, recipe, found);
            } else if recipe.dialect.boards.is_empty() || is_selected_board(location, recipe) {
                found.push((Role::Answers, location.clone()));
            }
        });
    }
    if has_board || group.list().is_some() {
        return has_board;
    }
    let Some(parts) = record(group, location, recipe) else { return false };
    found.truncate(found_before);
    found.extend(parts);
    true
}

fn is_selected_board(location: &Location, recipe: &Recipe) -> bool {
    matches!(recipe.select(&location.trail), Some((_, Role::Board)))
}

/// The fields of a record, and those of the records in it down to `depth`.
fn fields<'a>(
    group: &'a Group,
    location: &mut Location<'a>,
    depth: usize,
    all: &mut Vec<Field<'a>>,
) {
    for (name, value) in group.named() {
        location.within(group, Step::Key(name), |location| match value.group() {
            Some(inner)
                if depth > 1 && inner.list().is_none() && answers::read(value).is_none() =>
            {
                fields(inner, location, depth - 1, all)
            }
            _ => all.push((location.clone(), value)),
        });
    }
}

/// The letters and the answers of a record that has both.
fn record<'a>(
    group: &'a Group,
    location: &mut Location<'a>,
    recipe: &Recipe,
) -> Option<Vec<(Role, Location<'a>)>> {
    let with_paths = |value| answers::as_digits(value).or_else(|| answers::with_paths(value));
    // A quick test, which most records fail.
    group.named().find(|(name, value)| names::is_answers(name) || with_paths(value).is_some())?;
    let mut all = Vec::new();
    fields(group, location, 2, &mut all);
    all.retain(|(location, _)| !matches!(recipe.select(&location.trail), Some((_, Role::Skipped))));

    let mut parts = Vec::new();
    let mut known = Vec::new();
    let mut word_lists = Vec::new();
    let mut others = Vec::new();
    for (location, value) in all {
        let name = location.name().to_lowercase();
        let named =
            answers::read(value).filter(|read| names::is_answers(&name) && !read.is_empty());
        if name.starts_with("spangram") && answers::read(value).is_some() {
            parts.push((Role::Spanning, location));
        } else if let Some(read) =
            with_paths(value).or(named.clone().filter(|read| read[0].path.is_some()))
        {
            known.extend(read);
            parts.push((Role::Answers, location));
        } else if let Some(words) = named
            .filter(|_| value.group().is_some() && !names::has_word(location.name(), "bonus extra"))
        {
            word_lists.push((location, words));
        } else if !names::is_answers(&name) {
            others.push((location, value));
        }
    }
    // If the answers have their words already, another list of words may be the bonus words, and is
    // left out.
    let lack_words = known.iter().all(|answer| answer.word.is_empty());
    let belongs = |(location, words): &(Location, Vec<_>)| {
        known.is_empty()
            || lack_words && words.len() == known.len()
            || location.name().eq_ignore_ascii_case("themeWords")
    };
    if let Some((location, words)) = word_lists.into_iter().find(belongs) {
        known.extend(words);
        parts.push((Role::Answers, location));
    }
    let ranked = others
        .into_iter()
        .filter_map(|field| Some((rank_as_letters(&field, &known, recipe)?, field.0)));
    let (_, letters) = ranked.max_by_key(|(rank, _)| *rank).filter(|_| !known.is_empty())?;
    parts.push((Role::Board, letters));
    Some(parts)
}

/// `None` unless the field has letters, and either a board's name or what the answers need.
fn rank_as_letters(
    (location, value): &Field,
    known: &[RawAnswer],
    recipe: &Recipe,
) -> Option<(bool, usize)> {
    let name = location.name();
    if !recipe.dialect.boards.is_empty() && !is_selected_board(location, recipe) {
        return None;
    }
    let array =
        arrays::read(value, &Context { sizes: &Sizes::default(), recipe, name, is_wanted: true })?;
    let letters = unmapped_values(&array.values, &recipe.dialect);
    let letters = BTreeSet::from_iter(letters.keys().map(|value| value.to_string().to_lowercase()));
    let is_named = names::is_board(name) == Some(true) && !names::has_word(name, "level")
        || names::has_word(name, "letter");
    let is_spelt = |answer: &&RawAnswer| {
        answer.word.to_lowercase().chars().all(|c| letters.contains(&c.to_string()))
    };
    let cells_used =
        known.iter().filter_map(|answer| Some(answer.path.as_ref()?.cell_count())).sum::<usize>();
    let suits_answers = matches!(array.boards, Ok(_) | Err(Reason::NoSize { .. }))
        && 2 * known.iter().filter(is_spelt).count() > known.len()
        && (cells_used <= array.values.len() || !known[0].word.is_empty());
    // Without paths, a word beside a list of other words is no board.
    let is_likely = cells_used > 0
        || array.values.len() >= MIN_LETTERS && known.iter().any(|answer| is_spelt(&answer))
        || !array.rows_as.is_flat() && is_named;
    let are_letters =
        letters.len() > 1 && letters.iter().all(|letter| is_letter(letter) || letter == "#");
    (are_letters && is_likely && (is_named || suits_answers))
        .then_some((is_named, array.values.len()))
}
