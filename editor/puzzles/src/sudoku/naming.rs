//! The parts and the rules of a sudoku, in words.

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Cage, Constraint, Given, Layout, Rule, Sudoku, Unit};

use super::bit_sets::{all_digits, bits};
use super::clues::is_extra_region;
use super::combinations::Combinations;
use crate::text;
use crate::text::Text;

/// Such as "row 3", or "the cage at r1c2".
pub fn unit_name(unit: Unit, layout: &Layout) -> Text {
    let number = |index: usize| index.saturating_add(1);
    match unit {
        Unit::Row(index) => text!("row-at", number = number(index)),
        Unit::Column(index) => text!("column-at", number = number(index)),
        Unit::Region(index) if layout.is_jigsaw => text!("region-number", number = number(index)),
        Unit::Region(index) => text!("box-number", number = number(index)),
        Unit::Diagonal(0) => text!("falling-diagonal"),
        Unit::Diagonal(_) => text!("rising-diagonal"),
        _ => clue_name(Rule::Cage(None), layout.cells_of(unit)),
    }
}

/// Such as "the thermometer at r1c2".
pub fn clue_name(rule: Rule, cells: &[Cell]) -> Text {
    let first = if rule == Rule::Thermometer { cells.first() } else { cells.iter().min() };
    let cell = first.map_or("—".into(), Cell::to_string);
    match rule {
        Rule::Cage(_) => text!("cage-at", cell = cell),
        Rule::Thermometer => text!("thermometer-at", cell = cell),
        Rule::WhiteDot => text!("white-dot-at", cells = cells),
        Rule::BlackDot => text!("black-dot-at", cells = cells),
        Rule::Odd => text!("odd-at", cell = cell),
        Rule::Even => text!("even-at", cell = cell),
        _ => text!("knights-move-at", cells = cells),
    }
}

/// What a player must be told besides the classic rules.
pub fn rules(sudoku: &Sudoku) -> Vec<Text> {
    let has_cage =
        |is_extra| sudoku.cages.iter().any(|cage| is_extra_region(cage, sudoku) == is_extra);
    let rules = [
        (sudoku.diagonals, text!("rule-diagonals")),
        (has_cage(true), text!("rule-extra-regions")),
        (has_cage(false), text!("rule-cages")),
        (!sudoku.thermos.is_empty(), text!("rule-thermometers")),
        (!sudoku.white_dots.is_empty(), text!("rule-white-dots")),
        (!sudoku.black_dots.is_empty(), text!("rule-black-dots")),
        (!sudoku.odd.is_empty(), text!("rule-odd")),
        (!sudoku.even.is_empty(), text!("rule-even")),
        (sudoku.anti_knight, text!("rule-anti-knight")),
    ];
    rules.into_iter().filter_map(|(holds, rule)| holds.then_some(rule)).collect()
}

/// For its setter: the ways to make a cage's sum, or the sums that it could have.
pub fn about_cage(cage: &Cage, sudoku: &Sudoku) -> Text {
    let side = sudoku.rows.size().rows;
    let count = cage.cells.len();
    let Some((least, most)) = Constraint::new(Rule::Cage(None), &cage.cells[..]).sum_range(side)
    else {
        return text!(
            "clue-too-large",
            clue = clue_name(Rule::Cage(None), &cage.cells),
            count = count,
            side = side
        );
    };
    match cage.sum.filter(|sum| (least..=most).contains(sum)) {
        Some(sum) => {
            let ways = combinations(count, sum as i32, all_digits(side as usize), side);
            text!("cage-made-of", sum = sum, ways = text::list(&ways))
        }
        None => text!("cage-takes", least = least, most = most),
    }
}

/// Such as "1+4": the ways to make a sum of so many of these digits.
pub(super) fn combinations(count: usize, sum: i32, digits: u16, side: i32) -> Vec<String> {
    let all = Combinations::up_to(side as usize).of(count, sum..=sum);
    let mut fitting = Vec::from_iter(
        all.iter().filter(|&&set| set & !digits == 0).map(|&set| Vec::from_iter(bits(set))),
    );
    fitting.sort();
    let name = |digit: &usize| digit_name(*digit as u8 + 1);
    fitting.iter().map(|set| Vec::from_iter(set.iter().map(name)).join("+")).collect()
}

pub(super) fn digit_name(digit: u8) -> String {
    Given::Digit(digit.clamp(1, 16)).to_string()
}
