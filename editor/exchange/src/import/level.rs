//! The last step of an import: each board gets its id, its props and its settings.

use std::collections::HashSet;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::board::arrange::{Transform, transform};
use gridwright_puzzles::export::flipped;
use gridwright_puzzles::kind::{Kind, settings_of};
use gridwright_puzzles::setting::Role;
use gridwright_puzzles::setting::every_level::TIME_LIMIT;
use gridwright_puzzles::text;
use gridwright_runtime::data::Level;
use gridwright_workshop::contents::free_id;

use super::collector::{Collector, Content, FoundBoard};
use super::reading::Reading;
use super::reason::Reason;
use crate::legacy::{Datum, Recipe, Target, scalar_text};

/// How many of a field's values are kept, for the user to give them meanings.
const MAX_SAMPLE_VALUES: usize = 12;

/// Unless they have keys, a file's only board gets `stem` as its id, and several get `stem-1`,
/// `stem-2` and so on.
pub fn make_all(collector: Collector, stem: &str) -> Result<Reading, Reason> {
    let Collector { recipe, boards, mut reading, .. } = collector;
    let is_alone = boards.len() == 1 && !reading.passed_over.iter().any(Reason::is_unread_board);
    let mut taken = HashSet::new();
    for (board, number) in boards.into_iter().zip(1..) {
        let number = number + board.unread_before;
        let id = match &*board.id {
            "" if is_alone => stem.into(),
            "" => format!("{stem}-{number}"),
            key => key.into(),
        };
        let place = board.place.clone();
        let mut level =
            make(board, id, &recipe, &mut reading).map_err(|reason| reason.at(place))?;
        level.id = free_id(&level.id, &mut taken);
        reading.levels.push(level);
    }
    Ok(reading)
}

fn make(
    board: FoundBoard,
    id: String,
    recipe: &Recipe,
    reading: &mut Reading,
) -> Result<Level, Reason> {
    let FoundBoard { title, notes, fields, mut content, layers, .. } = board;
    if let Content::Level(level) = &mut content
        && level.id.is_empty()
    {
        level.id.clone_from(&id);
    }
    // Gridwright's own files state every setting.
    let (mut level, stated) = match content {
        Content::Level(level) if recipe.dialect.flips_rows => (flipped(&level)?, None),
        Content::Level(level) => (*level, None),
        Content::Puzzle(puzzle, stated) => {
            let named = ["title", "name"].iter().find_map(|&name| scalar_text(fields.get(name)?));
            let mut level =
                Level { title: named.unwrap_or(title), notes, ..Level::new(id, puzzle) };
            level.props.0 = fields;
            (level, Some(stated))
        }
        Content::Cells(_) | Content::Words(_) => return Err(Reason::NotABoard),
    };
    sample_fields(&level, reading);
    for setting in &recipe.settings {
        setting.apply(&mut level);
    }
    for binding in &recipe.dialect.bindings {
        if binding.take(&mut level)? {
            // A list has no sample, but the field is known.
            reading.fields.entry(binding.field.clone()).or_default();
        }
    }
    if recipe.dialect.flips_rows && stated.is_some() {
        transform(&mut level, Transform::FlipVertical);
    }
    for (index, cells) in layers {
        let cells = recipe.dialect.reorder_rows(cells);
        recipe.dialect.layers[index].take(&cells, &mut level)?;
    }

    let time_field = recipe
        .dialect
        .bindings
        .iter()
        .find(|binding| binding.target == Target::Setting(&TIME_LIMIT));
    if let Some(binding) = time_field.filter(|_| level.time_limit == Some(0)) {
        reading.add_remark(text!("read-time-zero", field = &binding.field));
    }
    if let Some(stated) = stated {
        note_defaults(&level, &stated, recipe, reading);
    }
    Ok(level)
}

fn sample_fields(level: &Level, reading: &mut Reading) {
    for (name, prop) in &level.props.0 {
        let Some(value) = scalar_text(prop) else { continue };
        let value = Datum::of(&value);
        let sample = reading.fields.entry(name.clone()).or_default();
        // Games often give 0 a special meaning, so it is always in the sample.
        if sample.len() < MAX_SAMPLE_VALUES || value == Datum::Number(0) {
            sample.insert(value);
        }
    }
}

/// Notes the settings that affect the verdict, and that neither the file nor the user gave.
fn note_defaults(level: &Level, stated: &[&str], recipe: &Recipe, reading: &mut Reading) {
    for assignment in settings_of(level) {
        let setting = assignment.setting;
        let is_given = stated.contains(&setting.name())
            || recipe.dialect.binds(Target::Setting(setting))
            || recipe.settings.iter().any(|given| given.setting == setting);
        // A list's default is empty, which assumes no rule.
        let is_assumed = !is_given && !setting.is_list();
        // A sudoku's variant rules are too rare to be asked about, and a word search shows in its paths.
        let is_common = setting.role != Role::Allowance
            && (setting.format == 1
                || !matches!(Kind::of(&level.puzzle), Kind::Sudoku | Kind::WordPath));
        if is_assumed && is_common && level.puzzle.is_affected_by(setting) {
            reading.add_default(assignment);
        }
    }
}
