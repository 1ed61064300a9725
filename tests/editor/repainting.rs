//! What the software renderer repaints after a stroke.

use gridwright::window::editor::Message;
use gridwright::window::editor::screen::board;
use gridwright::window::widget::board::Pointer;

use crate::desk::Desk;
use crate::screen::Screen;

fn rows(symbols: &str, side: usize) -> String {
    let row = |skip| String::from_iter(symbols.chars().cycle().skip(skip).take(side));
    format!("rows: {:?}", Vec::from_iter((0..side).map(row)))
}

#[test]
fn a_stroke_repaints_little_of_the_board_and_leaves_nothing_stale() {
    for (puzzle, stays_local) in [
        (format!("Link({})", rows("*", 24)), true),
        (format!("WordPath({})", rows("Wgjy福", 24)), true),
        (format!("Sudoku({})", rows("1........", 9)), true),
        // Its findings light up tiles all over the board.
        (format!("Link({})", rows("AABB", 12)), false),
    ] {
        let mut desk = Desk::with(&[&puzzle]);
        let mut screen = Screen::new(1280, 720).unwrap();
        let mut areas = Vec::new();
        for step in 0..6 {
            let at = (step as f32 + 0.5, step as f32 + 0.5);
            for pointer in [Pointer::Down { at, is_secondary: true }, Pointer::Up] {
                desk.tell(Message::Board(board::Message::Pointer(pointer)));
            }
            desk.settle();
            screen.lay_out(&desk.app);
            let regions = screen.paint_changes(&desk.app);
            let on_stage =
                regions.iter().filter(|region| (300.0..950.0).contains(&region.center_x()));
            areas.push(on_stage.map(|region| region.area()).sum::<f32>());

            let patched = screen.pixels.clone();
            screen.paint_whole(&desk.app);
            // Edges are blended a little differently through a mask.
            let pairs = patched.data().iter().zip(screen.pixels.data());
            assert_eq!(
                pairs.filter(|(one, other)| one.abs_diff(**other) > 64).count(),
                0,
                "{puzzle}"
            );
        }
        areas.sort_by(f32::total_cmp);
        assert!(!stays_local || areas[2] < 650.0 * 200.0, "{puzzle}: {areas:?}");
    }
}
