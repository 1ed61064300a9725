//! Tells the boards in a text from what only has their shape: braces, years, version numbers.

use std::collections::BTreeSet;

use gridwright_runtime::data::Grid;

use crate::import::classify::{
    BoardClass, classify, has_punctuation, is_empty, is_lowercase_letter, is_sudoku,
};
use crate::import::collector::{Collector, FoundBoard};
use crate::import::reason::{Place, Reason};
use crate::legacy::Datum;

/// What a block of rows holds.
pub struct Block {
    pub place: Place,
    pub title: String,
    pub cells: Result<Grid<Datum>, Reason>,
    pub values: BTreeSet<Datum>,
    /// Whether it has fewer than three rows or columns, as two years or a closing brace have.
    pub is_narrow: bool,
    pub rows: usize,
}

/// Adds the blocks that are boards. Unless the recipe describes the boards, a narrow block counts
/// only if it has the values of the larger ones or, without any, if the text has little prose.
pub fn add_plausible(
    blocks: Vec<Block>,
    prose_lines: usize,
    collector: &mut Collector,
) -> Result<(), Reason> {
    let dialect = &collector.recipe.dialect;
    let is_code = |block: &Block| {
        has_punctuation(&block.values, dialect)
            && !block.cells.as_ref().is_ok_and(|cells| is_sudoku(cells, dialect))
    };
    let is_large = |block: &&Block| !block.is_narrow && block.cells.is_ok() && !is_code(block);
    let known = BTreeSet::from_iter(blocks.iter().filter(is_large).flat_map(|block| &block.values));
    let rows: usize = blocks.iter().filter(|block| !is_code(block)).map(|block| block.rows).sum();
    let has_content = blocks
        .iter()
        .any(|block| !is_code(block) && block.values.iter().any(|value| !is_empty(value, dialect)));
    let is_plausible = |block: &Block| match block.is_narrow || block.cells.is_err() {
        _ if is_code(block) => false,
        _ if collector.recipe.describes_boards() => true,
        _ if block.values.iter().any(is_lowercase_letter)
            && (block.rows < 2 || prose_lines > rows) =>
        {
            false
        }
        _ if !has_content && prose_lines > 1 => false,
        true if known.is_empty() => {
            let is_unknown = |cells| classify(cells, dialect) == BoardClass::Unknown;
            prose_lines
                <= if block.cells.as_ref().is_ok_and(is_unknown) { blocks.len() } else { rows }
        }
        true => {
            !block.is_narrow
                || block
                    .values
                    .iter()
                    .all(|value| known.contains(value) || is_empty(value, dialect))
        }
        false => true,
    };
    let verdicts = Vec::from_iter(blocks.iter().map(is_plausible));
    for (Block { place, title, cells, .. }, is_plausible) in blocks.into_iter().zip(verdicts) {
        match cells {
            _ if !is_plausible => collector.pass_over(place, Reason::NotABoard),
            Ok(cells) => collector.add(FoundBoard { title, ..FoundBoard::cells(place, cells) })?,
            Err(reason) => collector.pass_over(place, reason),
        }
    }
    Ok(())
}
