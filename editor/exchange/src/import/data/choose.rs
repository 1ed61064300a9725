//! Tells a file's boards from its other arrays: directions, colours, scores, second layers.
//!
//! The arrays that share a path, such as `levels[*].map`, are a family, and are chosen together.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use gridwright_puzzles::kind::Kind;
use gridwright_runtime::Size;
use gridwright_runtime::data::Grid;

use super::arrays::{Array, MIN_BOARD_CELLS};
use super::location::{BoardCounts, Location};
use super::names;
use super::walk::Part;
use crate::import::ambiguity::Ambiguity;
use crate::import::classify::{
    BoardClass, classify, has_punctuation, is_lowercase_letter, is_word,
};
use crate::import::reason::Reason;
use crate::import::tree::Group;
use crate::legacy::{DataPath, Datum, Recipe, RowsAs, Step};

const MANY_BOARDS: usize = 50;

/// How likely arrays are to be the file's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Confidence {
    None,
    /// They are taken only if the recipe describes boards, and the file has nothing better.
    Doubtful,
    /// They are taken if the file has nothing better.
    Weak,
    Good,
    /// Their name says so too.
    Named,
}

struct Family<'a> {
    members: Vec<(&'a Location<'a>, &'a Array)>,
    name: &'a str,
    /// The median of its members'.
    confidence: Confidence,
}

/// The paths of the levels among the parts that the recipe does not select.
pub fn boards(parts: &[Part], recipe: &Recipe) -> Result<Vec<DataPath>, Reason> {
    let mut families = families(parts, recipe);
    let best = families.iter().map(|family| family.confidence).max().unwrap_or(Confidence::None);
    let least = if recipe.describes_boards() { Confidence::Doubtful } else { Confidence::Weak };
    let required = match best.clamp(least, Confidence::Good) {
        _ if !recipe.dialect.answers.is_empty() && !recipe.dialect.boards.is_empty() => {
            Confidence::Named
        }
        Confidence::Weak => least,
        required => required,
    };
    set_layers_aside(&mut families, required);
    choose_within_records(&mut families, required, recipe)?;
    let locations = |is_chosen: bool| {
        let families =
            families.iter().filter(|family| (family.confidence >= required) == is_chosen);
        Vec::from_iter(families.flat_map(|family| &family.members).map(|(location, _)| *location))
    };
    let chosen = locations(true);
    BoardCounts::of(chosen.iter().copied()).paths(&chosen, &locations(false))
}

fn families<'a>(parts: &'a [Part], recipe: &Recipe) -> Vec<Family<'a>> {
    let mut positions = HashMap::new();
    let mut families = Vec::<Family>::new();
    for Part { location, array, .. } in parts.iter().filter(|part| part.role.is_none()) {
        let Some(array) = array else { continue };
        let at = *positions.entry(location.family()).or_insert(families.len());
        if at == families.len() {
            families.push(Family {
                members: Vec::new(),
                name: location.name(),
                confidence: Confidence::None,
            });
        }
        families[at].members.push((location, array));
    }
    for family in &mut families {
        let is_board_name = names::is_board(family.name);
        // In `cells: [[0, 0], [0, 1]]` each row is a position.
        let may_be_positions = names::has_word(family.name, "cell tile");
        let vote = |(_, array): &(_, &Array)| match array.size() {
            Some(Size { cols: 2, .. }) if may_be_positions => Confidence::Doubtful,
            _ => confidence(array, is_board_name, recipe),
        };
        let mut votes = Vec::from_iter(family.members.iter().map(vote));
        votes.sort_unstable();
        family.confidence = votes[votes.len() / 2];

        // Even tiny boards count if they are all that the file has, or are very many.
        let (location, array) = family.members[0];
        let is_content = location.groups[0].items.len() == 1 || votes.len() >= MANY_BOARDS;
        if family.confidence == Confidence::Doubtful
            && family.name.is_empty()
            && is_content
            && array.first().is_some_and(|cells| has_board_values(cells, false, recipe))
        {
            family.confidence = Confidence::Weak;
        }
    }
    families
}

/// A family such as `ice` is no level if it has the shape of just one other family.
fn set_layers_aside(families: &mut [Family], required: Confidence) {
    let shape = |family: &Family| family.members[0].1.values.len();
    let mut boards = HashMap::<usize, usize>::new();
    for family in families.iter().filter(|family| !names::is_layer(family.name)) {
        *boards.entry(shape(family)).or_default() += usize::from(family.confidence >= required);
    }
    for family in families.iter_mut().filter(|family| names::is_layer(family.name)) {
        if boards.get(&shape(family)) == Some(&1) {
            family.confidence = Confidence::None;
        }
    }
}

/// Where a record has several grids, keeps only the one that is named like a board. If none is and
/// they look like one level's layers, fails with an ambiguity. Otherwise each stays a level.
fn choose_within_records(
    families: &mut [Family],
    required: Confidence,
    recipe: &Recipe,
) -> Result<(), Reason> {
    let mut records = BTreeMap::<*const Group, Vec<(usize, &Location, &Array)>>::new();
    for (index, family) in families.iter().enumerate() {
        for &(location, array) in &family.members {
            if let Some(record) = record_of(location)
                && names::is_board(family.name) != Some(false)
                && !array.is_solved_sudoku(recipe)
            {
                records.entry(record).or_default().push((index, location, array));
            }
        }
    }
    for mut grids in records.into_values().filter(|grids| grids.len() > 1) {
        let is_likely = |index: usize| families[index].confidence >= required;
        let counts = BTreeSet::from_iter(
            grids.iter().filter(|grid| is_likely(grid.0)).map(|grid| grid.2.values.len()),
        );
        grids.retain(|(index, _, array)| {
            is_likely(*index)
                || families[*index].confidence > Confidence::None
                    && counts.contains(&array.values.len())
        });
        let rivals = BTreeSet::from_iter(grids.iter().map(|grid| grid.0));
        if rivals.len() < 2 || rivals.len() < grids.len() {
            continue;
        }
        let is_layer = |index: &usize| names::is_layer(families[*index].name);
        let is_named =
            |index: &&usize| families[**index].confidence == Confidence::Named && !is_layer(index);
        let class = |array: &Array| array.first().map(|cells| classify(cells, &recipe.dialect));
        let is_layered = rivals.iter().all(|&rival| families[rival].members.len() > 1)
            || rivals.iter().any(is_layer)
                && rivals.iter().filter(|rival| !is_layer(rival)).count() < 2
            || counts.len() == 1 && grids.iter().any(|grid| class(grid.2) != class(grids[0].2));
        if let [&winner] = Vec::from_iter(rivals.iter().filter(is_named))[..] {
            for rival in rivals.into_iter().filter(|&rival| rival != winner) {
                families[rival].confidence = Confidence::None;
            }
        } else if is_layered {
            let path = |(_, location, _): &(_, &Location, _)| match location.trail[..] {
                [.., Step::Argument(_), Step::Key(_)] => location.family().to_string(),
                [.., Step::Key(name)] => name.into(),
                _ => location.family().to_string(),
            };
            return Err(Ambiguity::board(grids.iter().map(path)).into());
        }
    }
    Ok(())
}

/// The group in which a grid may have others of its level beside it.
fn record_of<'a>(location: &Location<'a>) -> Option<&'a Group> {
    match (&location.groups[..], &location.trail[..]) {
        ([.., stack, _], [.., Step::Key(name), Step::Argument(_), Step::Key(_)])
            if names::is_stack(name) =>
        {
            Some(stack)
        }
        ([_, .., record], [.., Step::Key(_) | Step::Argument(_)]) => Some(record),
        _ => None,
    }
}

fn confidence(array: &Array, is_board_name: Option<bool>, recipe: &Recipe) -> Confidence {
    let distinct = array.distinct_values().len();
    let has_board_values = match array.first() {
        Some(cells) => has_board_values(cells, is_board_name == Some(true) || distinct > 1, recipe),
        None => distinct <= 3,
    };
    let count = array.values.len();
    let (has_board_size, is_narrow) = match array.size() {
        Some(Size { rows, cols }) => {
            let is_varied = rows >= 3 && distinct > 1;
            (
                cols >= 4 && (is_varied || has_board_values && count >= 24),
                rows.min(cols) < 3 && count < 8 || cols < 3,
            )
        }
        None => (count >= MIN_BOARD_CELLS, count < MIN_BOARD_CELLS),
    };
    let is_readable = array.boards.is_ok();
    let repeats_values = is_readable && 2 * distinct <= count;
    let is_in_strings = !matches!(array.rows_as, RowsAs::Lists | RowsAs::Flat);
    let has_words = is_in_strings && array.values.iter().any(is_lowercase_letter)
        || has_punctuation(&array.values, &recipe.dialect);
    let has_names = array.values.iter().any(is_word)
        || is_narrow && !is_in_strings && array.values.iter().any(is_lowercase_letter);
    match is_board_name {
        Some(false) => Confidence::None,
        // A single value, or a few names, are the arguments of a call.
        _ if is_readable && (count < 2 || has_names && (is_narrow || !repeats_values)) => {
            Confidence::None
        }
        None if (has_names || has_words) && !has_board_values => Confidence::Doubtful,
        Some(true) if has_board_values || has_board_size && repeats_values => Confidence::Named,
        _ if has_board_values && has_board_size && is_readable => Confidence::Good,
        _ if has_board_values && !is_narrow
            || has_board_size && (repeats_values || is_board_name.is_some()) =>
        {
            Confidence::Weak
        }
        _ if has_board_values || has_board_size => Confidence::Doubtful,
        _ => Confidence::None,
    }
}

/// Whether the values suit a board. A mask counts only if `may_be_mask`, or if it begins with a
/// positive number.
fn has_board_values(cells: &Grid<Datum>, may_be_mask: bool, recipe: &Recipe) -> bool {
    match (classify(cells, &recipe.dialect), recipe.kind) {
        (BoardClass::Letters, kind) => {
            kind.is_some() || recipe.words.is_some() || !recipe.dialect.answers.is_empty()
        }
        (class, Some(Kind::Sudoku)) => class == BoardClass::Sudoku,
        (BoardClass::Mask, _) => may_be_mask || matches!(cells.values()[0], Datum::Number(1..)),
        (class, _) => class > BoardClass::Empty,
    }
}
