//! How well sudoku scores agree with published ratings:
//! `cargo bench -p gridwright-puzzles --bench ratings -- FILE...`.
//!
//! Each line of a FILE ends in a puzzle and its rating, as in the Sudoku Exchange puzzle bank.

use std::collections::HashMap;
use std::error::Error;

use gridwright_puzzles::check::{check_plainly, rate};
use gridwright_puzzles::effort::Control;
use gridwright_runtime::Size;
use gridwright_runtime::data::sudoku::{Given, Sudoku};
use gridwright_runtime::data::{Grid, Level, Puzzle};

/// So that the common ratings do not outweigh the rest.
const MOST_OF_A_RATING: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let mut taken = HashMap::<String, usize>::new();
    let mut published = Vec::new();
    let mut ours = Vec::new();
    for file in std::env::args().skip(1).filter(|argument| !argument.starts_with('-')) {
        let text = std::fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"))?;
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            let faulty = || format!("{file}:{number}: this is no solvable sudoku with a rating");
            let [.., digits, rating] = Vec::from_iter(line.split_whitespace())[..] else {
                return Err(faulty().into());
            };
            let count = taken.entry(rating.into()).or_default();
            *count += 1;
            if *count <= MOST_OF_A_RATING {
                published.push(rating.parse::<f64>().map_err(|_| faulty())?);
                ours.push(score(digits.as_bytes()).ok_or_else(faulty)?);
            }
        }
    }
    if ours.is_empty() {
        println!("Name files of rated sudokus to compare with.");
    } else {
        let agreement = correlation(&ranks(&published), &ranks(&ours));
        println!("{} puzzles: Spearman's rank correlation is {agreement:.3}", ours.len());
    }
    Ok(())
}

fn score(digits: &[u8]) -> Option<f64> {
    let digits: &[u8; 81] = digits.try_into().ok()?;
    let rows =
        Grid::from_fn(Size::new(9, 9), |cell| match digits[(9 * cell.row + cell.col) as usize] {
            digit @ b'1'..=b'9' => Given::Digit(digit - b'0'),
            _ => Given::Blank,
        });
    let level = Level::new("", Puzzle::Sudoku(Sudoku::new(rows)));
    Some(rate(&level, &check_plainly(&level), Default::default(), &Control::default())?.score)
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let below = sorted.partition_point(|other| other < value);
        (below + sorted.partition_point(|other| other <= value)) as f64 / 2.0
    };
    values.iter().map(rank).collect()
}

/// Pearson's.
fn correlation(first: &[f64], second: &[f64]) -> f64 {
    let covariance = |a: &[f64], b: &[f64]| {
        let [mean_a, mean_b] = [a, b].map(|all| all.iter().sum::<f64>() / all.len() as f64);
        a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).sum::<f64>()
    };
    covariance(first, second) / (covariance(first, first) * covariance(second, second)).sqrt()
}
