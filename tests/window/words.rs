//! The four ways to make a word board, each in English and in Chinese.

use crate::player::win_every_level;
use crate::screen::{GREEN, RED, Screen, wait_for};

fn make_boards(words: [&str; 2]) {
    let (mut screen, lines) = (Screen::new(), words.join("\n"));
    screen.start("", "");
    let board = |make: &dyn Fn()| {
        screen.keys("ctrl+3");
        screen.answer("ctrl+r", "2x3");
        screen.expect_verdict(RED);
        make();
        screen.expect_verdict(GREEN);
    };
    let trace = |row| screen.drag(1, (2, 3), &[(row, 0), (row, 2)]);
    let add_words = |words: &str| {
        screen.command("Go to New words");
        screen.paste(words);
    };
    board(&|| {
        screen.paste(&lines);
        screen.keys("alt+a");
        trace(0);
        trace(1);
    });
    board(&|| {
        for (word, row) in words.into_iter().zip(0..) {
            add_words(word);
            trace(row);
        }
    });
    board(&|| {
        add_words(&lines);
        screen.command("Lay words");
    });
    board(&|| {
        screen.paste(&lines);
        add_words(&lines);
        screen.command("Find paths");
    });
    screen.answer("ctrl+e", "game.ron");
    wait_for("the export", || screen.path("game.ron").exists());
    let exported = screen.read("game.ron");
    assert_eq!(
        (win_every_level(&exported), exported.matches(&format!("word: \"{}\"", words[0])).count()),
        (4, 4)
    );
}

#[test]
fn in_english() {
    make_boards(["CAT", "DOG"]);
}

#[test]
fn in_chinese() {
    make_boards(["庆余年", "琅琊榜"]);
}
