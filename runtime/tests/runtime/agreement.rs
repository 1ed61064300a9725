//! Seeded random play, in which the surface for all kinds must agree with the typed sessions.

use gridwright_runtime::data::Rng;
use gridwright_runtime::stones::Side;
use gridwright_runtime::{Action, Cell, Event, Game, Kind, Pack, Piece, Refusal, Snapshot, Status};

use crate::{cell, pack_with};

const LEVELS: [&str; 12] = [
    r#"Link(rows: ["*%**", "**.*", "_***", "*%**"], ice: ["..1.", ".21.", "....", "...."], kinds: 2, gravities: [Down, Left], shuffles: 1)"#,
    r#"Link(rows: ["****", "*%.*", "****"], ice: ["....", "1...", "..1."], slopes: ["vv>>", "vv>>", "v.>>"], settle: Line, counts: [6, 4])"#,
    r#"Link(rows: ["**.**", "%*_*.", "**.**"], kinds: 3, gravity: Right, settle: Step)"#,
    r#"Link(rows: ["****", "*#**", "**#*", "****"], kinds: 3, gravity: Down, shuffles: 1)"#,
    r#"Link(rows: ["****", "****", "****"], kinds: 6, border: false, gravity: ApartHorizontal, shuffles: 2)"#,
    r#"Sudoku(rows: [".2..", "3..2", "2..3", "..2."]), solution: ["1234", "3412", "2143", "4321"]"#,
    r#"Sudoku(rows: ["1...", "....", "....", "...."], regions: ["aaab", "abbb", "cccd", "cddd"])"#,
    r#"WordPath(rows: ["GO.", "UP."], answers: [(word: "GO", path: [(0, 0), (0, 1)]), (word: "UP", path: [(1, 0), (1, 1)])])"#,
    r#"Stones(rows: ["....", ".XO.", "XO.O", ".XO."], rules: Go)"#,
    r#"Stones(rows: [".XXX..", "OOO..."])"#,
    r#"Stones(rows: ["XX.X.X", "OO.O.O"], rules: Renju)"#,
    r#"Stones(rows: ["OXXX..", ".X..X.", "..XX.O", "O.XO..", ".O..X."], win_in: 4)"#,
];

/// Calls `check` with a game and an action for it, 150 times in each of 20 games of every level.
fn play_at_random(mut check: impl FnMut(&mut Game, &Action)) {
    for puzzle in LEVELS {
        let text = pack_with(&format!("time_limit: 2, hints: 3, puzzle: {puzzle}"));
        let pack = Pack::parse(&text).unwrap();
        for seed in 0..20 {
            let mut game = pack.levels()[0].start(seed).unwrap();
            let mut rng = Rng::new(seed);
            for _ in 0..150 {
                match rng.below(40) {
                    0 => game.tick(1500),
                    1 => game.allowance_mut().add_time(1000),
                    _ => {}
                }
                let action = random_action(&game, &mut rng);
                check(&mut game, &action);
            }
        }
    }
}

fn random_action(game: &Game, rng: &mut Rng) -> Action {
    let size = game.size();
    let mut any_cell = || match rng.below(30) {
        0 => cell(i32::MAX, i32::MIN),
        _ => cell(rng.below(size.rows as usize) as i32, rng.below(size.cols as usize) as i32),
    };
    let (a, b) = (any_cell(), any_cell());
    let digit = rng.below(6) as u8;
    match (game, rng.below(40)) {
        (_, 0) => Action::Restart,
        (_, 1..5) => Action::Undo,
        (_, 5..7) => Action::Hint,
        (_, 7) => Action::Shuffle,
        (_, 8) => Action::FillNotes,
        (_, 9..12) => Action::Pass,
        (Game::Link(game), turn) => {
            let [a, b] = rng.pick(&game.moves()).filter(|_| turn > 18).unwrap_or([a, b]);
            Action::Link(a, b)
        }
        (Game::Sudoku(_), 12..16) => Action::Erase(a),
        (Game::Sudoku(_), 16..24) => Action::Note(a, digit),
        (Game::Sudoku(_), _) => Action::Digit(a, digit),
        (Game::WordPath(_), 12..20) => Action::Trace(vec![a, b]),
        (Game::WordPath(_), _) => Action::Trace(vec![a, a.offset(0, 1)]),
        _ => Action::Stone(a),
    }
}

fn apply_typed(game: &mut Game, action: &Action) -> Result<(), Refusal> {
    use Refusal::{Link, Stones, Sudoku, WordPath};
    match (game, action.clone()) {
        (game, Action::Undo) => game.undo().then_some(()).ok_or(Refusal::NothingToUndo),
        (game, Action::Restart) => {
            game.restart();
            Ok(())
        }
        (Game::Link(game), Action::Link(a, b)) => game.link(a, b).map(drop).map_err(Link),
        (Game::Link(game), Action::Shuffle) => game.shuffle().map(drop).map_err(Link),
        (Game::Link(game), Action::Hint) => game.hint().map(drop).map_err(Link),
        (Game::Sudoku(game), Action::Digit(at, digit)) => game.place(at, digit).map_err(Sudoku),
        (Game::Sudoku(game), Action::Note(at, digit)) => {
            game.toggle_note(at, digit).map_err(Sudoku)
        }
        (Game::Sudoku(game), Action::Erase(at)) => game.erase(at).map_err(Sudoku),
        (Game::Sudoku(game), Action::FillNotes) => game.fill_notes().map_err(Sudoku),
        (Game::Sudoku(game), Action::Hint) => game.hint().map(drop).map_err(Sudoku),
        (Game::WordPath(game), Action::Trace(path)) => {
            game.trace(&path).map(drop).map_err(WordPath)
        }
        (Game::WordPath(game), Action::Hint) => game.hint().map(drop).map_err(WordPath),
        (Game::Stones(game), Action::Stone(at)) => game.place(at).map(drop).map_err(Stones),
        (Game::Stones(game), Action::Pass) => game.pass().map_err(Stones),
        (Game::Stones(game), Action::Hint) => game.hint().map(drop).map_err(Stones),
        _ => Err(Refusal::NoSuchAction),
    }
}

#[test]
fn an_action_does_what_the_typed_method_does() {
    play_at_random(|game, action| {
        let mut typed = game.clone();
        assert_eq!(game.apply(action).map(drop), apply_typed(&mut typed, action), "{action:?}");
        assert_eq!(game.snapshot(), typed.snapshot());
        assert_eq!(game.record(), typed.record());
        assert_eq!(game.counts(), typed.counts());
    });
}

fn typed_piece(game: &Game, at: Cell) -> Option<Piece> {
    match game {
        Game::Link(game) if game.is_wall(at) => Some(Piece::Wall),
        Game::Link(game) if game.is_void(at) => Some(Piece::Void),
        Game::Link(game) if game.is_rock(at) => Some(Piece::Rock),
        Game::Link(game) => game.tile(at).map(Piece::Tile),
        Game::Sudoku(game) => game.digit(at).map(Piece::Digit),
        Game::WordPath(game) => game.letter(at).map(|letter| Piece::Letter(letter.into())),
        Game::Stones(game) => game.stone(at).map(Piece::Stone),
        _ => panic!("an unknown kind"),
    }
}

#[test]
fn a_snapshot_shows_what_the_typed_session_does() {
    play_at_random(|game, action| {
        if game.apply(action).is_err() {
            return;
        }
        let snapshot = game.snapshot();
        assert_eq!(snapshot.size, game.size());
        for at in game.size().cells() {
            let state = snapshot.cell(at).unwrap();
            assert_eq!(state.piece, typed_piece(game, at));
            if let Game::Link(game) = game {
                assert_eq!((state.ice, state.gravity), (game.ice(at), game.gravity(at)));
            }
            if let Game::Sudoku(game) = game {
                assert_eq!(state.is_given, game.is_given(at));
                assert_eq!(state.has_conflict, game.conflicts().contains(&at));
                assert_eq!(state.notes, Vec::from_iter(game.notes(at)));
                assert_eq!(state.region == Some(0), game.same_region(at, cell(0, 0)));
            }
        }
        if let Game::WordPath(game) = game {
            assert_eq!(snapshot.found, Vec::from_iter(game.found().map(|word| word.index())));
            assert_eq!(snapshot.hints, Vec::from_iter(game.hints_given()));
        }
        if let Game::Stones(game) = game {
            assert_eq!(snapshot.to_move, Some(game.to_move()));
            assert_eq!(snapshot.last_move, game.last_move());
            assert_eq!(
                snapshot.captures,
                [Side::Black, Side::White].map(|side| game.captures(side))
            );
            assert_eq!(snapshot.moves_left, game.moves_left());
            assert_eq!(snapshot.outcome.as_ref(), game.outcome());
        }
    });
}

/// Changes `snapshot` as a game would change its sprites.
fn animate(snapshot: &mut Snapshot, event: Event) {
    let cols = snapshot.size.cols;
    let index = |at: Cell| (at.row * cols + at.col) as usize;
    let cells = &mut snapshot.cells;
    match event {
        Event::Removed { cell, piece, .. } => {
            assert_eq!(cells[index(cell)].piece.take(), Some(piece))
        }
        Event::Placed { cell, piece, .. } => {
            assert_eq!(cells[index(cell)].piece.replace(piece), None)
        }
        Event::Moved { slides, .. } => {
            let lifted =
                Vec::from_iter(slides.iter().map(|slide| cells[index(slide.from)].piece.take()));
            for (slide, piece) in slides.iter().zip(lifted) {
                assert_eq!(cells[index(slide.to)].piece.replace(piece.unwrap()), None);
            }
        }
        Event::Ice { cell, hits, .. } => cells[index(cell)].ice = hits,
        Event::Noted { cell, notes, .. } => cells[index(cell)].notes = notes,
        Event::Found { word, .. } => snapshot.found.push(word),
        Event::Unfound { word, .. } => assert_eq!(snapshot.found.pop(), Some(word)),
        _ => {}
    }
}

#[test]
fn an_effect_turns_the_earlier_snapshot_into_the_later_one() {
    play_at_random(|game, action| {
        let mut shown = game.snapshot();
        let record = game.record();
        let Ok(effect) = game.apply(action) else {
            assert_eq!(game.snapshot(), shown);
            assert_eq!(game.record(), record);
            return;
        };
        for event in effect.events {
            animate(&mut shown, event);
        }
        let later = game.snapshot();
        assert_eq!(shown.found, later.found);
        for (shown, later) in shown.cells.iter().zip(&later.cells) {
            assert_eq!((&shown.piece, &shown.notes), (&later.piece, &later.notes), "{action:?}");
            assert_eq!(shown.ice, later.ice, "{action:?}");
        }
    });
}

/// Tries every move that could hold in one of the `LEVELS`.
fn has_move(game: &Game) -> bool {
    let cells = game.size().cells();
    let moves: Vec<Action> = match game.kind() {
        Kind::Link => {
            cells.clone().flat_map(|a| cells.clone().map(move |b| Action::Link(a, b))).collect()
        }
        Kind::Sudoku => cells.map(Action::Erase).collect(),
        Kind::WordPath => cells.map(|at| Action::Trace(vec![at, at.offset(0, 1)])).collect(),
        _ => cells.map(Action::Stone).chain([Action::Pass]).collect(),
    };
    let mut trial = game.clone();
    moves.iter().any(|action| trial.apply(action).is_ok())
}

#[test]
fn a_game_is_in_play_exactly_while_it_has_a_move() {
    let mut seen = std::collections::HashSet::new();
    play_at_random(|game, action| {
        if game.apply(action).is_ok() {
            assert_eq!(game.status() == Status::Playing, has_move(game), "{}", game.record());
            assert_eq!(game.status() == Status::Won, game.is_won());
            seen.insert(game.status());
        }
    });
    assert_eq!(seen.len(), 4, "{seen:?}");
}

#[test]
fn each_action_adds_to_the_count_that_it_belongs_to() {
    play_at_random(|game, action| {
        let mut expected = game.counts();
        let hints_left = game.allowance().hints_left().unwrap();
        match (action, game.apply(action).map_err(Refusal::code)) {
            (Action::Restart, _) => expected = Default::default(),
            (Action::Hint, _) => {
                expected.hints += hints_left - game.allowance().hints_left().unwrap()
            }
            (Action::Undo | Action::Shuffle, _) => {}
            (_, Ok(_)) => expected.moves += 1,
            _ if game.is_won() || game.allowance().is_out_of_time() => {}
            (_, Err("game-over" | "no-such-action")) => {}
            (_, Err(_)) => expected.refused += 1,
        }
        assert_eq!(game.counts(), expected, "{action:?}");
    });
}
