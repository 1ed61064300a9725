//! OpenSudoku's XML collections.

use super::collector::{Collector, FoundBoard};
use super::reason::{Place, Reason};
use super::sudoku_lines;
use super::tree::{Group, Value};

const CELLS: usize = 81;

/// Reads the games of the collection, or of one of its folders.
pub fn read(folder: &Group, collector: &mut Collector) -> Result<(), Reason> {
    for game in folder.nodes_of("game") {
        let data = game.value.group().map(|game| game.scalar_of("data")).unwrap_or_default();
        let givens = data.strip_prefix("version:").and_then(saved_givens).unwrap_or(data);
        let place = Place::Line(game.line as usize);
        match sudoku_lines::puzzle(&givens, &collector.recipe) {
            Some(cells) => collector.add(FoundBoard::cells(place, cells))?,
            None => collector
                .pass_over(place, Reason::WrongSudokuLength { count: givens.chars().count() }),
        }
    }
    folder.items_of("folder").filter_map(Value::group).try_for_each(|inner| read(inner, collector))
}

/// A saved game has its version, and then some fields for each cell: first its value, and last
/// whether it is editable. Versions differ in those between. The givens are not editable.
fn saved_givens(saved: &str) -> Option<String> {
    let cells = saved.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).trim();
    let fields = Vec::from_iter(cells.split('|').filter(|field| !field.is_empty()));
    let given =
        |cell: &'_ [&str]| if cell.ends_with(&["0"]) { cell[0].to_owned() } else { "0".into() };
    (fields.len() > 2 * CELLS && fields.len() % CELLS == 0)
        .then(|| fields.chunks(fields.len() / CELLS).map(given).collect())
}
