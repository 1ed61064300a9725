//! The edits that draw and remove a sudoku's clues. None takes a list past what a pack can hold.

use gridwright_runtime::Cell;
use gridwright_runtime::data::sudoku::{Cage, Constraint, MAX_CLUES, Rule, Sudoku};

use crate::geometry::stroke::flood;

/// The clues on the images of their cells, whatever the order in which they were drawn.
pub fn in_order(clues: &[Constraint], image: impl Fn(Cell) -> Cell) -> Vec<(Rule, Vec<Cell>)> {
    let mut all = Vec::new();
    for clue in clues {
        let mut cells = Vec::from_iter(clue.cells.iter().copied().map(&image));
        if clue.rule != Rule::Thermometer {
            cells.sort_unstable();
        }
        all.push((clue.rule, cells));
    }
    all.sort_unstable();
    all
}

pub(super) fn without_clue(sudoku: &Sudoku, clue: &Constraint) -> Sudoku {
    sudoku.with_clues(sudoku.clues().into_iter().filter(|other| other != clue))
}

pub(super) fn with_clue_changed(sudoku: &Sudoku, old: &Constraint, new: Constraint) -> Sudoku {
    sudoku.with_clues(
        sudoku.clues().into_iter().map(|clue| if clue == *old { new.clone() } else { clue }),
    )
}

/// A cage as large as a row and without a sum is drawn as a shaded region, as in windoku. Other
/// cages lie over it without taking its cells.
pub fn is_extra_region(cage: &Cage, sudoku: &Sudoku) -> bool {
    cage.sum.is_none() && cage.cells.len() == sudoku.rows.size().rows as usize
}

/// The index of the topmost cage on a cell.
pub fn cage_at(sudoku: &Sudoku, cell: Cell) -> Option<usize> {
    let holding = sudoku.cages.iter().enumerate().filter(|(_, cage)| cage.cells.contains(&cell));
    holding.max_by_key(|(_, cage)| !is_extra_region(cage, sudoku)).map(|(index, _)| index)
}

/// Adds the cells to the cage on the first of them, or else makes a new one, and takes them from
/// the others. With `overlaps` the cage is always new, and the others stay as they are.
pub fn draw_cage(sudoku: &mut Sudoku, cells: &[Cell], overlaps: bool) {
    let Some(&first) = cells.first() else { return };
    let own = cage_at(sudoku, first)
        .filter(|&at| !overlaps && !is_extra_region(&sudoku.cages[at], sudoku));
    let mut cage = own.map_or_else(Cage::default, |at| sudoku.cages[at].clone());
    cage.cells.extend(cells);
    cage.cells.sort_unstable();
    cage.cells.dedup();
    let is_there = sudoku.cages.iter().any(|other| other.cells == cage.cells);
    if is_there || own.is_none() && sudoku.cages.len() >= MAX_CLUES {
        return;
    }
    let mut cut_off = Vec::new();
    for at in (0..sudoku.cages.len()).filter(|&at| !overlaps && Some(at) != own) {
        if !is_extra_region(&sudoku.cages[at], sudoku) {
            cut_off.extend(take_cells(&mut sudoku.cages[at], cells));
        }
    }
    match own {
        Some(at) => sudoku.cages[at] = cage,
        None => sudoku.cages.push(cage),
    }
    tidy(sudoku, cut_off);
}

/// Takes a cell out of its topmost cage.
pub fn uncage(sudoku: &mut Sudoku, cell: Cell) {
    if let Some(at) = cage_at(sudoku, cell) {
        let cut_off = take_cells(&mut sudoku.cages[at], &[cell]);
        tidy(sudoku, cut_off);
    }
}

/// Removes `cells` from the cage. If that breaks a joined cage apart, it keeps its first piece, and
/// the others are returned.
fn take_cells(cage: &mut Cage, cells: &[Cell]) -> Vec<Vec<Cell>> {
    if !cage.cells.iter().any(|cell| cells.contains(cell)) {
        return Vec::new();
    }
    let was_joined = pieces(&cage.cells).len() == 1;
    cage.cells.retain(|cell| !cells.contains(cell));
    let mut pieces = if was_joined { pieces(&cage.cells) } else { Vec::new() };
    if !pieces.is_empty() {
        cage.cells = pieces.remove(0);
    }
    pieces
}

fn tidy(sudoku: &mut Sudoku, cut_off: Vec<Vec<Cell>>) {
    sudoku.cages.retain(|cage| !cage.cells.is_empty());
    let room = MAX_CLUES.saturating_sub(sudoku.cages.len());
    sudoku.cages.extend(cut_off.into_iter().take(room).map(|cells| Cage { cells, sum: None }));
}

/// The parts of some cells that are joined side by side.
pub fn pieces(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut pieces: Vec<Vec<Cell>> = Vec::new();
    for &cell in cells {
        if !pieces.iter().any(|piece| piece.contains(&cell)) {
            pieces.push(flood(cell, |next| cells.contains(&next)));
        }
    }
    pieces
}

/// A path that begins at the tip of a thermometer lengthens it.
pub fn draw_thermometer(sudoku: &mut Sudoku, path: &[Cell]) {
    let [start, rest @ ..] = path else { return };
    if rest.is_empty() || sudoku.thermos.iter().any(|old| old == path) {
        return;
    }
    let goes_on = |old: &&mut Vec<Cell>| {
        old.last() == Some(start) && !rest.iter().any(|cell| old.contains(cell))
    };
    if let Some(old) = sudoku.thermos.iter_mut().find(goes_on) {
        old.extend(rest);
    } else if sudoku.thermos.len() < MAX_CLUES {
        sudoku.thermos.push(path.into());
    }
}

/// Removes the topmost thermometer on a cell.
pub fn remove_thermometer(sudoku: &mut Sudoku, cell: Cell) {
    if let Some(at) = sudoku.thermos.iter().rposition(|path| path.contains(&cell)) {
        sudoku.thermos.remove(at);
    }
}

/// The three states through which clicks cycle an edge's dot or a cell's parity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Neither,
    /// A white dot, or an odd cell.
    First,
    /// A black dot, or an even cell.
    Second,
}

impl Turn {
    fn after(has_first: bool, has_second: bool) -> Self {
        match (has_first, has_second) {
            (false, false) => Self::First,
            (true, false) => Self::Second,
            (_, true) => Self::Neither,
        }
    }

    /// Removes what `is_there`, and adds `item` to the list whose turn it is.
    fn set<T>(self, lists: [&mut Vec<T>; 2], item: T, is_there: impl Fn(&T) -> bool) {
        let [first, second] = lists;
        first.retain(|old| !is_there(old));
        second.retain(|old| !is_there(old));
        match self {
            Self::First if first.len() < MAX_CLUES => first.push(item),
            Self::Second if second.len() < MAX_CLUES => second.push(item),
            _ => {}
        }
    }
}

fn is_on_edge(dot: &[Cell], [a, b]: [Cell; 2]) -> bool {
    dot == [a, b] || dot == [b, a]
}

pub fn next_dot(sudoku: &Sudoku, edge: [Cell; 2]) -> Turn {
    let has = |dots: &[Vec<Cell>]| dots.iter().any(|dot| is_on_edge(dot, edge));
    Turn::after(has(&sudoku.white_dots), has(&sudoku.black_dots))
}

pub fn set_dot(sudoku: &mut Sudoku, mut edge: [Cell; 2], turn: Turn) {
    edge.sort_unstable();
    turn.set([&mut sudoku.white_dots, &mut sudoku.black_dots], edge.into(), |dot| {
        is_on_edge(dot, edge)
    });
}

pub fn next_parity(sudoku: &Sudoku, cell: Cell) -> Turn {
    Turn::after(sudoku.odd.contains(&cell), sudoku.even.contains(&cell))
}

pub fn set_parity(sudoku: &mut Sudoku, cell: Cell, turn: Turn) {
    turn.set([&mut sudoku.odd, &mut sudoku.even], cell, |&own| own == cell);
    sudoku.odd.sort_unstable();
    sudoku.even.sort_unstable();
}
