//! The `.ss` files of Simple Sudoku.

use super::collector::Collector;
use super::reason::{Place, Reason};
use super::table;

/// Reads the givens. A saved game goes on with the moves, or with the grid and the candidates,
/// which are left out.
pub fn read(text: &str, collector: &mut Collector) -> Result<(), Reason> {
    let mut givens = Vec::new();
    let mut kept = String::new();
    let is_cell = |c: &char| c.is_ascii_digit() || ".xX".contains(*c);
    let lines = Vec::from_iter(text.lines());
    for (line, number) in lines.iter().zip(1..) {
        if givens.len() == 81 && line.chars().any(|c| is_cell(&c)) {
            let next = Vec::from_iter(
                lines[number - 1..].iter().flat_map(|line| line.chars()).filter(is_cell).take(81),
            );
            let is_kept =
                |(given, now): (&char, &char)| given == now || !matches!(given, '1'..='9');
            let is_progress = line.trim_start().starts_with(['I', 'E'])
                || line.chars().filter(is_cell).count() > 9 && line.contains('|')
                || givens.iter().zip(&next).all(is_kept);
            if is_progress {
                collector.pass_over(Place::Line(number), Reason::PlayersProgress);
                break;
            }
            givens.clear();
        }
        givens.extend(line.chars().filter(is_cell));
        kept.extend([line, "\n"]);
    }
    table::read(&kept, None, collector)
}
