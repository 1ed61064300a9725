//! The choice of a technique that a new sudoku must need.

use gridwright_puzzles::rating::grade_name;
use gridwright_puzzles::technique::Technique;
use gridwright_puzzles::text;
use iced::{Element, Fill};

use super::controls::{labelled, picker};

pub fn technique_picker<'a, M: Clone + 'a>(
    offered: &[Technique],
    chosen: Option<Technique>,
    on_pick: fn(Option<Technique>) -> M,
) -> Element<'a, M> {
    let all = Vec::from_iter([None].into_iter().chain(offered.iter().copied().map(Some)));
    let name = |technique: &Option<Technique>| match technique {
        Some(own) => format!("{} · {}", text!(own.phrase()), grade_name(own.grade())),
        None => text!("any-technique").to_string(),
    };
    labelled(text!("field-needs"), picker(&all, Some(chosen), name, on_pick, Fill))
}
