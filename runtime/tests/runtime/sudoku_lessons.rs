use gridwright_runtime::sudoku::{self, Refusal, Stage, Unit};
use gridwright_runtime::{Action, Event, Game, Level, Pack, Record};

use crate::{cell, pack_with};

/// Four blanks, which only the thermometer decides.
const PUZZLE: &str = r#"puzzle: Sudoku(rows: ["..34", "3412", "..43", "4321"], thermos: [[(0, 0), (0, 1)]]),
    solution: ["1234", "3412", "2143", "4321"]"#;
const STEPS: &str = r#"(technique: "thermometer", cells: [(0, 0), (0, 1)], removed: [(0, 0, 2), (0, 1, 1)], later: 1),
    (technique: "hidden-single", units: [Row(0)], cells: [(0, 0)], digits: [1], placed: (0, 0, 1))"#;

fn level(fields: &str) -> Level {
    Pack::parse(&pack_with(&format!("{PUZZLE}, {fields}"))).unwrap().levels()[0].clone()
}

fn game(fields: &str) -> sudoku::Game {
    let Ok(Game::Sudoku(game)) = level(fields).start(0) else { panic!("not a sudoku") };
    game
}

fn told(game: &mut sudoku::Game) -> (String, Stage) {
    let lesson = game.teach().unwrap();
    (lesson.step.technique, lesson.stage)
}

#[test]
fn a_digit_is_taught_in_stages_for_one_hint() {
    let mut game = game(&format!("hints: 1, explanation: [{STEPS}]"));
    game.fill_notes().unwrap();
    for technique in ["thermometer", "hidden-single"] {
        for stage in [Stage::Technique, Stage::Reason, Stage::Result] {
            assert_eq!(game.digit(cell(0, 0)), None);
            assert_eq!(told(&mut game), (technique.into(), stage));
        }
    }
    assert_eq!(game.lesson().unwrap().step.units, [Unit::Region(0)]);
    assert_eq!(
        (game.digit(cell(0, 0)), Vec::from_iter(game.notes(cell(0, 1)))),
        (Some(1), vec![2])
    );
    assert_eq!((game.teach(), game.counts().hints), (Err(Refusal::NoHints), 1));
}

#[test]
fn a_mistake_comes_first_and_a_players_own_digit_ends_the_lesson() {
    let mut game = game(&format!("explanation: [{STEPS}]"));
    game.place(cell(2, 0), 1).unwrap();
    assert_eq!(told(&mut game).0, "mistake");
    game.place(cell(2, 0), 2).unwrap();
    assert_eq!(game.lesson(), None);
    // The player is now past the stored steps.
    assert_eq!((told(&mut game), game.counts().hints), (("last-cell".into(), Stage::Technique), 2));
}

#[test]
fn without_steps_that_fit_nothing_is_taught_or_spent() {
    for steps in [
        "",
        "(placed: (0, 0, 2))",
        "(removed: [(0, 0, 1)])",
        "(removed: [(9, 9, 0)])",
        "(cells: [(-1, 99)])",
        "(cells: [(-1, 99)], placed: (0, 0, 1))",
    ] {
        let mut game = game(&format!("explanation: [{steps}]"));
        assert_eq!((game.teach(), game.counts().hints), (Err(Refusal::NoSteps), 0), "{steps}");
        assert!(level(&format!("explanation: [{steps}]")).disguised(1).start(0).is_ok());
    }
}

#[test]
fn a_step_does_not_place_a_digit_that_is_already_there() {
    let mut game = game("explanation: [(placed: (0, 2, 3), removed: [(0, 0, 2)])]");
    game.fill_notes().unwrap();
    for stage in [Stage::Technique, Stage::Reason, Stage::Result] {
        assert_eq!(told(&mut game).1, stage);
    }
    assert_eq!(Vec::from_iter(game.notes(cell(0, 0))), [1]);
}

#[test]
fn lessons_are_saved_as_plain_moves_that_need_no_steps() {
    let mut game = level(&format!("explanation: [{STEPS}]")).start(0).unwrap();
    game.apply(&Action::FillNotes).unwrap();
    let events = Vec::from_iter((0..6).flat_map(|_| game.apply(&Action::Teach).unwrap().events));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Taught { .. })).count(), 6);
    assert!(events.iter().any(|event| matches!(event, Event::Placed { .. })));
    let text = game.record().to_string();
    let restored = level("").restore(&Record::parse(&text).unwrap()).unwrap();
    assert!(text.contains("format: 1") && restored.snapshot().cells == game.snapshot().cells);
}

#[test]
fn a_cages_last_cell_is_taught_before_any_stored_step() {
    let caged = PUZZLE.replace("thermos:", "cages: [(cells: [(2, 1), (2, 2)], sum: 5)], thermos:");
    let pack = Pack::parse(&pack_with(&format!("{caged}, explanation: [{STEPS}]"))).unwrap();
    let Ok(Game::Sudoku(mut game)) = pack.levels()[0].start(0) else { panic!("not a sudoku") };
    let step = game.teach().unwrap().step;
    assert_eq!(
        (&*step.technique, step.units, step.sums),
        ("cage-last-cell", vec![Unit::Cage(0)], vec![5, 1])
    );
}
