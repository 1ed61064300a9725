//! OpenSudoku's XML collections.

use super::collector::{Collector, FoundBoard};
use super::reason::{Place, Reason};
use super::{sudoku_lines, xml};

pub fn read(file: &xml::File, collector: &mut Collector) -> Result<(), Reason> {
    for (game, line) in file.elements_with_lines("game") {
        let data = xml::attribute(game, "data");
        let givens = data.strip_prefix("version:").map_or_else(|| data.into(), saved_givens);
        let place = Place::Line(line);
        match sudoku_lines::puzzle(&givens) {
            Some(cells) => collector.add(FoundBoard::cells(place, cells))?,
            None => {
                let count = givens.chars().count();
                collector.pass_over(place, Reason::WrongSudokuLength { count });
            }
        }
    }
    Ok(())
}

/// A saved game has its version, and then `value|notes|editable|` for each cell. The givens are
/// the cells that are not editable.
fn saved_givens(saved: &str) -> String {
    let cells = saved.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).trim();
    let fields: Vec<&str> = cells.split('|').collect();
    let (cells, _) = fields.as_chunks();
    cells.iter().map(|&[value, _, editable]| if editable == "0" { value } else { "0" }).collect()
}
