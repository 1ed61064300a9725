//! The solver for classic 9×9 boards, in both of its orders, against plain backtracking.

use gridwright_puzzles::effort::{Control, Effort};
use gridwright_puzzles::sudoku::solver::Solver;
use gridwright_puzzles::sudoku::{Digits, givens};
use gridwright_runtime::Cell;
use gridwright_runtime::data::Rng;
use proptest::prelude::*;

use crate::seeded;
use crate::sudoku::sudoku;

const CAP: usize = 40;

fn blank() -> Digits {
    givens(&sudoku(&["........."; 9], ""))
}

/// In the order of a `seed`, or else in the quickest.
fn solutions(board: &Digits, cap: usize, seed: Option<u64>) -> Vec<Digits> {
    let layout = sudoku(&["........."; 9], "").validate().unwrap();
    let (solver, control) = (Solver::new(&layout), Control::default());
    let effort = &mut Effort::new(u64::MAX, &control);
    match seed {
        Some(seed) => solver.sample(board, cap, seed, effort).unwrap(),
        None => solver.solve(board, cap, effort).unwrap(),
    }
}

fn fits(board: &Digits, cell: Cell, digit: u8) -> bool {
    (0..9).all(|at| {
        let in_box = Cell::new(cell.row / 3 * 3 + at / 3, cell.col / 3 * 3 + at % 3);
        let peers = [Cell::new(cell.row, at), Cell::new(at, cell.col), in_box];
        peers.iter().all(|&peer| peer == cell || board[peer] != digit)
    })
}

fn has_no_clash(board: &Digits) -> bool {
    board.iter().all(|(cell, &digit)| digit == 0 || fits(board, cell, digit))
}

/// Tries each digit in the blank that has the fewest.
fn naive_count(board: &mut Digits, cap: usize) -> usize {
    let options = |cell| (cell, Vec::from_iter((1..=9).filter(|&digit| fits(board, cell, digit))));
    let blanks = board.cells_where(|&digit| digit == 0).into_iter().map(options);
    let Some((cell, digits)) = blanks.min_by_key(|(_, digits)| digits.len()) else { return 1 };
    let mut count = 0;
    for digit in digits {
        if count < cap {
            board[cell] = digit;
            count += naive_count(board, cap - count);
        }
    }
    board[cell] = 0;
    count
}

/// Part of a full grid, in which a few cells may then get any digit.
fn random_board(seed: u64) -> Digits {
    let mut rng = Rng::new(seed);
    let kept = [33, 38, 45, 60, 100][rng.below(5)];
    let full = &solutions(&blank(), 1, Some(seed))[0];
    let mut board = full.map(|&digit| if rng.below(100) < kept { digit } else { 0 });
    let may_clash = rng.below(4) == 0;
    for _ in 0..rng.below(8) {
        let cell = Cell::new(rng.below(9) as i32, rng.below(9) as i32);
        let digit = 1 + rng.below(9) as u8;
        if may_clash || fits(&board, cell, digit) {
            board[cell] = digit;
        }
    }
    board
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_solution_is_found_once_and_nothing_else(seed: u64) {
        let board = random_board(seed);
        let expected = if has_no_clash(&board) { naive_count(&mut board.clone(), CAP) } else { 0 };
        for order in [None, Some(seed)] {
            let found = solutions(&board, CAP, order);
            prop_assert_eq!(found.len(), expected);
            for (index, solution) in found.iter().enumerate() {
                let keeps = |(cell, &digit): (Cell, &u8)| {
                    (1..=9).contains(&digit) && [0, digit].contains(&board[cell])
                };
                prop_assert!(solution.iter().all(keeps) && has_no_clash(solution));
                prop_assert!(!found[..index].contains(solution));
            }
        }
    }
}

#[test]
fn a_seed_keeps_its_grid() {
    let grid = &solutions(&blank(), 1, Some(1))[0];
    assert_eq!(
        String::from_iter(grid.values().iter().map(u8::to_string)),
        "679458123384912567152736489513647298846329715927185634791563842438271956265894371"
    );
}
