//! Finds the levels in a tree of data. Detection only adds paths to the recipe, and `levels` then
//! reads what they select.

mod answers;
mod arrays;
mod choose;
mod fields;
mod left_out;
mod levels;
mod location;
mod names;
mod sizes;
mod walk;
mod word_records;

use super::collector::Collector;
use super::reason::Reason;
use super::tree::Group;
use super::{exported, open_sudoku, tiled};

pub fn read(root: &Group, collector: &mut Collector) -> Result<(), Reason> {
    let mut groups =
        root.items.iter().filter_map(|item| Some((item.name.as_deref(), item.value.group()?)));
    if let Some((_, pack)) = groups.clone().find(|(_, group)| exported::is_export(group)) {
        return exported::read(pack, collector);
    }
    match groups.next() {
        Some((name, map)) if tiled::is_map(name, map) => return tiled::read(map, collector),
        Some((Some(name), games)) if name.eq_ignore_ascii_case("opensudoku") => {
            return open_sudoku::read(games, collector);
        }
        _ => {}
    }

    let recipe = &mut collector.recipe;
    let detects_boards = recipe.dialect.boards.is_empty();
    word_records::detect(root, recipe)?;
    let mut parts = walk::parts(root, recipe);
    let chosen = if detects_boards { choose::boards(&parts, recipe) } else { Ok(Vec::new()) };
    if let Ok(paths @ [_, ..]) = chosen.as_deref() {
        recipe.dialect.boards.extend_from_slice(paths);
        parts.clear();
        parts = walk::parts(root, recipe);
    }
    collector.outline = walk::outline(&parts, recipe);
    chosen?;
    levels::read(&parts, collector)
}
