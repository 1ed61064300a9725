use crate::player::win_every_level;
use crate::screen::{AMBER, GREEN, RED, Screen, wait_for};

const LEFT: u8 = 1;
const RIGHT: u8 = 3;

#[test]
fn a_level_of_each_kind_is_painted_broken_mended_saved_exported_and_won() {
    let mut screen = Screen::new();
    screen.start("", "");

    screen.keys("ctrl+1");
    screen.expect_verdict(RED);
    screen.drag(LEFT, (8, 10), &[(1, 1), (1, 8), (2, 8), (2, 1)]);
    screen.expect_verdict(GREEN);
    screen.drag(RIGHT, (8, 10), &[(2, 4)]);
    screen.expect_verdict(RED);
    screen.drag(LEFT, (8, 10), &[(3, 4)]);
    screen.expect_verdict(GREEN);

    screen.keys("ctrl+2");
    screen.answer("ctrl+r", "4");
    screen.expect_verdict(AMBER);
    screen.keys("1 Right 2 Down Right 1 Down Left 1 Down Left 4 Right Right 2 Up 3");
    screen.expect_verdict(GREEN);
    screen.drag(LEFT, (4, 4), &[(0, 3)]);
    screen.keys("1");
    screen.expect_verdict(RED);
    screen.keys("Delete");
    screen.expect_verdict(GREEN);

    screen.keys("ctrl+3");
    screen.answer("ctrl+r", "2x3");
    screen.paste("云间庆\n雨墨余");
    screen.keys("alt+a");
    screen.drag(LEFT, (2, 3), &[(1, 1), (1, 0), (0, 0), (0, 1)]);
    screen.drag(LEFT, (2, 3), &[(0, 2), (1, 2)]);
    screen.expect_verdict(GREEN);
    screen.keys("x");
    screen.expect_verdict(RED);
    screen.keys("ctrl+z");
    screen.expect_verdict(GREEN);

    screen.answer("ctrl+s", "world.ron");
    screen.expect_dirty(false);
    let saved = screen.read("world.ron");
    for painted in ["\".********.\"", "\".***.****.\"", "\"12..\"", "word: \"墨雨云间\""] {
        assert!(saved.contains(painted), "{painted} is not in {saved}");
    }
    screen.answer("ctrl+e", "game.ron");
    wait_for("the export", || screen.path("game.ron").exists());
    assert_eq!(win_every_level(&screen.read("game.ron")), 3);
}

#[test]
fn a_level_is_dragged_to_another_place_in_the_list() {
    let mut screen = Screen::new();
    std::fs::write(screen.path("tour.ron"), include_str!("../../levels/tour.ron")).unwrap();
    screen.start("", "tour.ron");
    screen.drag_points(LEFT, &[(130.0, 172.0), (130.0, 305.0)]);
    screen.expect_dirty(true);
    screen.keys("ctrl+s");
    screen.expect_dirty(false);
    let place = |id| screen.read("tour.ron").find(id);
    assert!(place("first-sudoku") < place("ladder") && place("ladder") < place("tv-dramas"));
}
