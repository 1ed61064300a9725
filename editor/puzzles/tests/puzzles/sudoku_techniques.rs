//! One puzzle for each technique, with its score and the words of its step.

use gridwright_puzzles::sudoku::wording;
use gridwright_puzzles::technique::Technique;
use gridwright_puzzles::text::Language;
use gridwright_runtime::Prop;
use gridwright_runtime::data::{Level, Puzzle, read};
use gridwright_runtime::sudoku::{Step, Unit};

use crate::sudoku::{expect_sound_steps, rating};

/// Each level's id is a technique, its `score` the puzzle's, and its notes explain its first such step.
fn examples() -> Vec<Level> {
    read(include_str!("sudoku_techniques.ron")).unwrap().levels
}

#[test]
fn every_technique_has_a_puzzle_with_a_pinned_score_and_explanation() {
    let examples = examples();
    for technique in Technique::ALL {
        let level =
            examples.iter().find(|level| level.id == technique.name()).ok_or(technique).unwrap();
        let Puzzle::Sudoku(puzzle) = &level.puzzle else { panic!("not a sudoku") };
        let steps = expect_sound_steps(puzzle);
        let step = steps.iter().find(|step| step.technique == *technique).ok_or(technique).unwrap();
        let layout = puzzle.validate().unwrap();
        let words = wording::explain(&step.shipped(layout.side() as usize), &layout);
        assert_eq!(words.detail().unwrap(), level.notes);
        assert_eq!(Prop::Float(rating(puzzle).score), level.props.0["score"], "{technique:?}");
        // In a debug build this fails on a sentence that lacks an argument.
        for language in Language::ALL {
            language.adopt();
            assert!(words.detail().is_some());
        }
        Language::English.adopt();
    }
}

#[test]
fn a_step_without_its_parts_still_has_words() {
    let Puzzle::Sudoku(puzzle) = &examples()[0].puzzle else { panic!("not a sudoku") };
    for technique in Technique::ALL {
        let mut step = Step::default();
        step.technique = technique.name().into();
        assert!(wording::explain(&step, &puzzle.validate().unwrap()).detail().is_some());
    }
}

#[test]
fn a_step_with_the_largest_numbers_still_has_words() {
    let Puzzle::Sudoku(puzzle) = &examples()[0].puzzle else { panic!("not a sudoku") };
    for technique in Technique::ALL {
        let mut step = Step::default();
        step.technique = technique.name().into();
        step.units = vec![Unit::Row(usize::MAX); 2];
        step.sums = vec![i32::MIN, i32::MAX];
        assert!(wording::explain(&step, &puzzle.validate().unwrap()).detail().is_some());
    }
}
