//! A level as f-puzzles holds it.

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::sudoku::clues::is_extra_region;
use gridwright_puzzles::sudoku::naming::rules;
use gridwright_puzzles::text;
use gridwright_puzzles::text::{Language, Text};
use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Cage, Fault, Given, Sudoku, Unit};
use gridwright_runtime::data::{Level, Puzzle, parse_rows};
use serde_json::{Value, json};

/// With its solution, if it is a shipped level that has one.
pub fn write(level: &Level) -> Result<Value, Text> {
    let Puzzle::Sudoku(sudoku) = &level.puzzle else {
        return Err(text!("holds-only", kind = Kind::Sudoku.label()));
    };
    // No `..`, so that a new rule cannot be left out in silence.
    let Sudoku {
        rows,
        regions: _,
        diagonals,
        cages,
        thermos,
        white_dots,
        black_dots,
        odd,
        even,
        anti_knight,
        random_cages: _,
        random_regions: _,
    } = sudoku;
    let is_about_digits = |fault: &Fault| {
        matches!(fault, Fault::Clash(_) | Fault::BrokenClue(..) | Fault::ImpossibleClue(_))
    };
    if !sudoku.validate().err().iter().flatten().all(is_about_digits) {
        return Err(text!("holds-only-valid"));
    }
    let mut puzzle =
        json!({"size": rows.size().rows, "grid": grid(sudoku), "ruleset": ruleset(sudoku)});
    if !level.title.is_empty() {
        puzzle["title"] = level.title.clone().into();
    }
    // SudokuPad draws a diagonal whose key is there at all, even as `false`.
    for (key, holds) in
        [("diagonal+", diagonals), ("diagonal-", diagonals), ("antiknight", anti_knight)]
    {
        if *holds {
            puzzle[key] = true.into();
        }
    }
    let on_cells = |cells: &Vec<Cell>| json!({"cells": names(cells)});
    let on_cell = |&cell: &Cell| json!({"cell": name(cell)});
    let cage = |cage: &Cage| match cage.sum {
        Some(sum) => json!({"cells": names(&cage.cells), "value": sum.to_string()}),
        None => on_cells(&cage.cells),
    };
    let cages = |are_extra| {
        cages.iter().filter(|one| is_extra_region(one, sudoku) == are_extra).map(cage).collect()
    };
    let lists: [(&str, Vec<Value>); 7] = [
        ("extraregion", cages(true)),
        ("killercage", cages(false)),
        ("thermometer", thermos.iter().map(|path| json!({"lines": [names(path)]})).collect()),
        ("difference", white_dots.iter().map(on_cells).collect()),
        ("ratio", black_dots.iter().map(on_cells).collect()),
        ("odd", odd.iter().map(on_cell).collect()),
        ("even", even.iter().map(on_cell).collect()),
    ];
    for (key, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
        puzzle[key] = list.into();
    }
    if let Some(solution) =
        parse_rows::<Given>(&level.solution).ok().filter(|grid| grid.size() == rows.size())
    {
        puzzle["solution"] = solution.values().iter().filter_map(Given::digit).collect();
    }
    Ok(puzzle)
}

fn grid(sudoku: &Sudoku) -> Value {
    let mut cells = sudoku.rows.map(|given| match given.digit() {
        Some(digit) => json!({"value": digit, "given": true}),
        None => json!({}),
    });
    let bare = Sudoku {
        regions: sudoku.regions.clone(),
        ..Sudoku::new(sudoku.rows.map(|_| Given::Blank))
    };
    for house in
        bare.validate().iter().filter(|layout| layout.is_jigsaw).flat_map(|layout| &layout.houses)
    {
        if let Unit::Region(index) = house.unit {
            for &cell in &house.cells {
                cells[cell]["region"] = index.into();
            }
        }
    }
    cells.rows().map(Value::from).collect()
}

/// In English, so that an export is the same in any language.
fn ruleset(sudoku: &Sudoku) -> String {
    let language = Language::current();
    Language::English.adopt();
    let all = [text!("normal-rules-apply")].into_iter().chain(rules(sudoku));
    let sentences = Vec::from_iter(all.map(|rule| rule.to_string()));
    language.adopt();
    sentences.join("\n")
}

fn name(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().copied().map(name).collect()
}
