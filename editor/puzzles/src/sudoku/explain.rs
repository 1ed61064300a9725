//! The faults of a sudoku in a designer's words, with their mends.

use gridwright_runtime::Cell;
use gridwright_runtime::data::Puzzle;
use gridwright_runtime::data::sudoku::{
    Constraint, Fault, Given, Malformed, Rule, Sudoku, Unit, boxes,
};

use super::clues::without_clue;
use super::layers::ROWS;
use super::naming::clue_name;
use crate::finding::{Code, Finding, Verdict};
use crate::mend::{Edit, Mend};
use crate::text;

pub fn explain(sudoku: &Sudoku, fault: &Fault) -> Finding {
    let invalid = |code, text| Finding::error(Verdict::Invalid, code, text);
    let size = sudoku.rows.size();
    let clear =
        |cells: &[Cell]| [Mend::clear(text!("mend-clear", count = cells.len()), &ROWS, cells)];
    match fault {
        Fault::BadSize => {
            invalid(Code::BadSize, text!("bad-size", rows = size.rows, cols = size.cols))
        }
        Fault::RegionsMismatch => invalid(Code::RegionsMismatch, text!("regions-mismatch"))
            .mended_by(boxes(size).map(|_| {
                Mend::new(
                    text!("mend-use-boxes"),
                    Edit::Replace(Puzzle::Sudoku(Sudoku { regions: None, ..sudoku.clone() })),
                )
            })),
        Fault::NoRegion(cells) => {
            invalid(Code::NoRegion, text!("no-region", cells = cells)).at(&cells[..])
        }
        Fault::RegionSize(region, cells) => {
            let region = region.to_string();
            let count = cells.len();
            invalid(
                Code::RegionSize,
                text!("region-size", region = region, count = count, side = size.rows),
            )
            .at(&cells[..])
        }
        Fault::Unfinished(cells) => invalid(
            Code::Unfinished,
            text!("unfinished-givens", count = cells.len(), cells = cells),
        )
        .at(&cells[..])
        .mended_by(clear(cells)),
        Fault::DigitTooLarge(cells) => {
            invalid(Code::DigitTooLarge, text!("digit-too-large", side = size.rows, cells = cells))
                .at(&cells[..])
                .mended_by(clear(cells))
        }
        Fault::Clash(clash) => {
            let unit = match clash.unit {
                Unit::Row(_) => text!("unit-row"),
                Unit::Column(_) => text!("unit-column"),
                Unit::Region(_) if sudoku.regions.is_some() => text!("unit-region"),
                Unit::Region(_) => text!("unit-box"),
                _ => text!("unit-diagonal"),
            };
            let digit = Given::Digit(clash.digit).to_string();
            let text = text!("clashing-givens", digit = digit, unit = unit, cells = &clash.cells);
            Finding::error(Verdict::Unsolvable, Code::ClashingGivens, text).at(&clash.cells[..])
        }
        Fault::BadClue(clue, why) => bad_clue(sudoku, clue, *why),
        Fault::ImpossibleClue(clue) => {
            let name = clue_name(clue.rule, &clue.cells);
            let count = clue.cells.len();
            let text = match (clue.rule, clue.sum_range(size.rows)) {
                (Rule::Cage(Some(sum)), Some((least, most))) => {
                    text!(
                        "impossible-sum",
                        clue = name,
                        sum = sum,
                        count = count,
                        least = least,
                        most = most
                    )
                }
                _ => text!("clue-too-large", clue = name, count = count, side = size.rows),
            };
            Finding::error(Verdict::Unsolvable, Code::ImpossibleClue, text).at(&clue.cells[..])
        }
        Fault::BrokenClue(clue, givens) => {
            let text =
                text!("broken-clue", clue = clue_name(clue.rule, &clue.cells), cells = givens);
            Finding::error(Verdict::Unsolvable, Code::BrokenClue, text).at(&clue.cells[..])
        }
    }
}

fn bad_clue(sudoku: &Sudoku, clue: &Constraint, why: Malformed) -> Finding {
    let name = clue_name(clue.rule, &clue.cells);
    let text = match why {
        Malformed::Empty => text!("clue-empty"),
        Malformed::OffBoard => text!("clue-off-board", clue = name.clone()),
        Malformed::Repeats => text!("clue-repeats", clue = name.clone()),
        Malformed::Apart if clue.rule == Rule::Thermometer => {
            text!("thermometer-skips", clue = name.clone())
        }
        Malformed::Apart => text!("dot-off-edge", clue = name.clone()),
    };
    let on_board = clue.cells.iter().copied().filter(|&cell| sudoku.rows.size().contains(cell));
    let mended = Edit::Replace(Puzzle::Sudoku(without_clue(sudoku, clue)));
    Finding::error(Verdict::Invalid, Code::BadClue, text)
        .at(Vec::from_iter(on_board))
        .mended_by([Mend::new(text!("mend-remove-clue", clue = name), mended)])
}
