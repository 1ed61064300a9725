//! An isomorphic sudoku: digits relabelled, lines permuted, and the board mirrored or transposed.
//!
//! The disguise for a seed is a promise to games, so the calls to the `Rng`, and their order, can
//! never change.

use super::constraint::{Constraint, Relabelling};
use super::layout::{Layout, Unit};
use super::level::Sudoku;
use super::symbols::{Given, boxes};
use crate::Cell;
use crate::data::{Grid, Level, Puzzle, Rng, parse_rows};

/// The limit of the rejection sampling for an order that maps diagonals to diagonals.
const TRIES: usize = 20_000;

/// Disguises the puzzle of `level`, which is `sudoku`, and its solution, marks and explanation to
/// match. A level with faults comes back unchanged.
pub(crate) fn disguise(level: &Level, sudoku: &Sudoku, seed: u64) -> Level {
    let Ok(layout) = sudoku.validate() else { return level.clone() };
    let size = sudoku.rows.size();
    let rng = &mut Rng::new(seed);
    let digits = labels(size.rows as u8, Relabelling::keeping(&layout.constraints), rng);
    let box_size = boxes(size).filter(|_| sudoku.regions.is_none()).map(|boxes| {
        let first = boxes.cells_where(|region| *region == boxes.values()[0]);
        first.last().map_or((1, 1), |corner| (corner.row + 1, corner.col + 1))
    });
    let movable_boxes = box_size.filter(|_| layout.constraints.is_empty());
    let [mut rows, mut cols] = orders(size.rows, movable_boxes, sudoku.diagonals, rng);
    for order in [&mut rows, &mut cols] {
        if rng.below(2) == 1 {
            order.reverse();
        }
    }
    let transposes = rng.below(2) == 1 && box_size.is_none_or(|(height, width)| height == width);
    let source = |Cell { row, col }| {
        let (row, col) = (rows[row as usize], cols[col as usize]);
        if transposes { Cell::new(col, row) } else { Cell::new(row, col) }
    };
    let transform = |grid: &Grid<Given>| {
        let relabel =
            |digit: u8| digits.get(usize::from(digit - 1)).map(|&digit| Given::Digit(digit));
        Grid::from_fn(size, |cell| {
            grid.get(source(cell)).and_then(Given::digit).and_then(relabel).unwrap_or(Given::Blank)
        })
    };
    let regions =
        sudoku.regions.as_ref().map(|regions| Grid::from_fn(size, |cell| regions[source(cell)]));
    let solution = parse_rows(&level.solution)
        .map(|solution| transform(&solution).row_strings())
        .unwrap_or_default();
    let mut marks = level.marks.clone();
    for cells in marks.values_mut() {
        *cells = size.cells().filter(|&cell| cells.contains(&source(cell))).collect();
    }

    let mut images = Grid::filled(size, Cell::default());
    for cell in size.cells() {
        images[source(cell)] = cell;
    }
    // A stale explanation may name any cell or digit. The session then ignores it.
    let image = |cell| images.get(cell).copied().unwrap_or(cell);
    let relabel = |digit: u8| *digits.get(usize::from(digit.wrapping_sub(1))).unwrap_or(&digit);
    let moved = |clue: Constraint| Constraint {
        cells: clue.cells.into_iter().map(image).collect(),
        ..clue
    };
    let disguised = Sudoku {
        rows: transform(&sudoku.rows),
        regions,
        ..sudoku.with_clues(sudoku.clues().into_iter().map(moved))
    };
    let mut explanation = Vec::new();
    if let Ok(after) = disguised.validate() {
        let unit_image = |unit| unit_image(unit, &layout, &after, &image);
        explanation.extend(
            level.explanation.iter().map(|step| step.disguised(&image, &relabel, &unit_image)),
        );
    }
    Level { marks, puzzle: Puzzle::Sudoku(disguised), solution, explanation, ..level.clone() }
}

/// The new name of each digit.
fn labels(side: u8, relabelling: Relabelling, rng: &mut Rng) -> Vec<u8> {
    let mut unused: Vec<u8> = (1..=side).collect();
    rng.shuffle(&mut unused);
    let label = |digit| {
        let class = relabelling.class_of(digit);
        let at = unused.iter().position(|&other| relabelling.class_of(other) == class);
        at.map_or(digit, |at| unused.remove(at))
    };
    (1..=side).map(label).collect()
}

/// The unit of `after` to which `image` moves a `unit` of `before`. A cage keeps its index.
fn unit_image(unit: Unit, before: &Layout, after: &Layout, image: &dyn Fn(Cell) -> Cell) -> Unit {
    // A jigsaw's region may have the same cells as a row.
    let is_region = |unit| matches!(unit, Unit::Region(_));
    let cells = before.cells_of(unit);
    let found = after.houses.iter().find(|house| {
        is_region(house.unit) == is_region(unit)
            && cells.iter().all(|&cell| house.cells.contains(&image(cell)))
    });
    match found {
        Some(house) if !matches!(unit, Unit::Cage(_)) => house.unit,
        _ => unit,
    }
}

/// Random permutations of the rows and of the columns that map houses to houses. Without a
/// `box_size` both are the identity, since others would tear regions and constraints apart.
fn orders(
    side: i32,
    box_size: Option<(i32, i32)>,
    diagonals: bool,
    rng: &mut Rng,
) -> [Vec<i32>; 2] {
    let identity = || Vec::from_iter(0..side);
    let Some((height, width)) = box_size else { return [identity(), identity()] };
    if !diagonals {
        return [shuffled(side, height, rng), shuffled(side, width, rng)];
    }
    let keeps_diagonals = |order: &Vec<i32>| {
        order.iter().zip(order.iter().rev()).all(|(a, b)| a + b == side - 1)
            && order
                .chunks(width as usize)
                .all(|stack| stack.iter().all(|line| line / width == stack[0] / width))
    };
    let order = (0..TRIES)
        .map(|_| shuffled(side, height, rng))
        .find(keeps_diagonals)
        .unwrap_or_else(identity);
    [order.clone(), order]
}

/// Lines shuffled within their groups, and the groups among themselves.
fn shuffled(side: i32, group: i32, rng: &mut Rng) -> Vec<i32> {
    let mut groups: Vec<Vec<i32>> =
        (0..side / group).map(|at| (at * group..(at + 1) * group).collect()).collect();
    rng.shuffle(&mut groups);
    for lines in &mut groups {
        rng.shuffle(lines);
    }
    groups.concat()
}
