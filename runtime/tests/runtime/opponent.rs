use gridwright_runtime::data::Search;
use gridwright_runtime::stones::Strength::{Medium, Strong, Weak};
use gridwright_runtime::stones::{Game, Opponent, Refusal, Side};
use gridwright_runtime::{Action, Cell};

use crate::cell;
use crate::stones::game;

fn choice(opponent: Opponent, game: &Game) -> Cell {
    let Ok(Action::Stone(cell)) = opponent.choose(game) else { panic!("no move") };
    cell
}

fn empty(rules: &str) -> Game {
    game(&["..............."; 15].join(" "), rules)
}

#[test]
fn every_strength_makes_a_five_before_it_blocks_one() {
    for strength in [Weak, Medium, Strong] {
        let opponent = Opponent::new(strength, 1).with_steps(0);
        assert_eq!(choice(opponent, &game("OXXXX. ...... .OOOOX", "")), cell(0, 5));
        assert_eq!(choice(opponent, &game("OXXX.. ...... .OOOOX", "")), cell(2, 0));
    }
}

#[test]
fn a_hint_blocks_an_open_three_rather_than_make_a_dead_four() {
    let mut game = game("OXXX..... ......... ...OOO... .........", "");
    assert!([cell(2, 2), cell(2, 6)].contains(&game.hint().unwrap()));
}

#[test]
fn it_spends_no_hint_and_plays_neither_puzzles_nor_go() {
    let opponent = Opponent::new(Strong, 1);
    let level = "hints: 0, puzzle: Stones(rows: [\".....\"])";
    let gridwright_runtime::Game::Stones(free) = crate::start(level, 0).unwrap() else { panic!() };
    assert!(opponent.choose(&free).is_ok() && free.counts().hints == 0);
    for rules in ["rules: Go", "win_in: 2"] {
        assert_eq!(opponent.choose(&game(".XXX..", rules)), Err(Refusal::NoOpponent));
    }
    assert_eq!(opponent.choose(&game("XX.XXX", "rules: Renju")), Ok(Action::Pass));
}

#[test]
fn a_seed_gives_one_game_however_its_thinking_is_divided() {
    let opening = |seed, steps| {
        let mut game = empty("rules: Renju");
        let mut moves = Vec::new();
        while moves.len() < 12 && game.outcome().is_none() {
            let mut search = Search::new(Opponent::new(Strong, seed).think(&game).unwrap());
            let chosen = loop {
                match search.advance(steps) {
                    Ok(chosen) => break chosen,
                    Err(paused) => search = paused,
                }
            };
            let Action::Stone(cell) = chosen else { panic!("a pass") };
            game.place(cell).unwrap();
            moves.push(cell);
        }
        moves
    };
    assert_eq!(opening(1, 1), opening(1, u64::MAX));
    assert_ne!(opening(1, 500), opening(2, 500));
}

#[test]
fn the_strongest_beats_the_weakest_in_95_games_of_100() {
    let wins = (0..100).filter(|&seed| {
        let side = [Side::Black, Side::White][seed % 2];
        let mut game = empty(["rules: Gomoku", "rules: ExactFive", "rules: Renju"][seed % 3]);
        while game.outcome().is_none() {
            let strength = if game.to_move() == side { Strong } else { Weak };
            game.place(choice(Opponent::new(strength, seed as u64), &game)).unwrap();
        }
        game.winner() == Some(side)
    });
    assert!(wins.count() >= 95);
}
