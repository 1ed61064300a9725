//! What an edit costs: `cargo bench -p gridwright --bench editor`.
//!
//! "Edit" is `update`, `view`, layout and drawing to geometry. "Click to frame" adds the software
//! renderer's painting of what has changed, as its compositor does it, and "whole" that of all the window.

use std::error::Error;
use std::time::{Duration, Instant};

use gridwright::Launch;
use gridwright::window::command::{Command, ScreenCommand};
use gridwright::window::editor::screen::table::{self, Spot};
use gridwright::window::editor::{self, screen::board};
use gridwright::window::shell::{App, Message};
use gridwright::window::widget::board::Pointer;
use gridwright::window::{Application, chrome};

#[path = "../../../tests/support/screen.rs"]
mod screen;
use screen::Screen;

const EDITS: usize = 100;
/// How long the checker may work between two edits.
const PAUSE: Duration = Duration::from_millis(100);
/// Its index among the columns that the table starts with.
const TIME_LIMIT: usize = 5;

fn pack(count: usize, puzzle: &str) -> String {
    let levels: String =
        (0..count).map(|at| format!("Level(id: \"l{at}\", puzzle: {puzzle}),\n")).collect();
    format!("Pack(format: 1, id: \"bench\", levels: [\n{levels}])")
}

fn board(kind: &str, symbols: &str, rows: usize, cols: usize) -> String {
    let row =
        |skip| symbols.chars().cycle().skip(3 * skip + skip / 3).take(cols).collect::<String>();
    format!("{kind}(rows: {:?})", (0..rows).map(row).collect::<Vec<_>>())
}

fn pointer(pointer: Pointer) -> Message {
    Message::Editor(editor::Message::Board(board::Message::Pointer(pointer)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let ladder = format!("Link(rows: {:?})", [".******.", "...**..."].repeat(4));
    println!(
        "{:<22} {:>9} {:>9} {:>15} {:>9} {:>9}",
        "", "open", "edit", "click to frame", "95%", "whole"
    );
    for (name, side, text) in [
        ("64×64 slots", 64, pack(1, &board("Link", "*", 64, 64))),
        ("64×64 pinned tiles", 64, pack(1, &board("Link", "ABCDEFGH", 64, 64))),
        ("64×64 letters", 64, pack(1, &board("WordPath", "ABCDEFGHIJK", 64, 64))),
        ("18×8 pinned tiles", 18, pack(20, &board("Link", "ABCDEFGHI", 8, 18))),
        ("9×9 sudoku", 9, pack(20, &board("Sudoku", "123456789", 9, 9))),
        ("10,000 levels", 8, pack(10_000, &ladder)),
    ] {
        measure(name, &text, None, |app, edit| {
            // The right button erases on every kind of board, and an undo restores the cell.
            let at = ((edit % side) as f32 + 0.5, (edit % 4 * 2) as f32 + 0.5);
            drop(app.update(pointer(Pointer::Down { at, is_secondary: true })));
        })?;
    }
    let levels = pack(10_000, &ladder);
    let table = Some(ScreenCommand::Table);
    let send =
        |app: &mut App, message| drop(app.update(Message::Editor(editor::Message::Table(message))));
    measure("table: a page down", &levels, table, |app, edit| {
        send(app, table::Message::ScrolledDown(edit * 18));
    })?;
    measure("table: one cell", &levels, table, |app, edit| {
        send(app, table::Message::Press(Spot { row: edit % 18, column: Some(TIME_LIMIT) }));
        send(app, table::Message::Picked("90".into()));
    })?;
    measure("table: a sort", &levels, table, |app, _| send(app, table::Message::Sort(Some(0))))?;
    measure("table: a whole column", &levels, table, |app, _| {
        send(app, table::Message::Press(Spot { row: 0, column: Some(TIME_LIMIT) }));
        send(app, table::Message::Formula("4 * pairs".into()));
        send(app, table::Message::Fill);
    })?;
    Ok(())
}

fn measure(
    name: &str,
    text: &str,
    screen: Option<ScreenCommand>,
    act: impl Fn(&mut App, usize),
) -> Result<(), Box<dyn Error>> {
    if std::env::args().skip(1).any(|part| !part.starts_with('-') && !name.contains(&part)) {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("pack.ron");
    std::fs::write(&path, text)?;
    let mut window = Screen::new(1280, 720).ok_or("no screen")?;

    let began = Instant::now();
    let (mut app, _) =
        App::boot(&Launch { pack: Some(path), ..Launch::default() }, folder.path().join("data"));
    if let Some(screen) = screen {
        drop(app.update(Message::Editor(Command::Screen(screen).into())));
    }
    window.lay_out(&app);
    window.paint_changes(&app);
    let open = began.elapsed().as_millis();

    let (mut edits, mut frames, mut wholes) = (Vec::new(), Vec::new(), Vec::new());
    for edit in 0..EDITS {
        let began = Instant::now();
        while app.entry().is_some_and(|open| open.report().is_none()) && began.elapsed() < PAUSE {
            std::thread::sleep(Duration::from_millis(1));
        }
        drop(app.update(chrome::Message::Tick.into()));
        window.lay_out(&app);
        window.paint_changes(&app);

        let began = Instant::now();
        act(&mut app, edit);
        window.lay_out(&app);
        edits.push(began.elapsed());
        window.paint_changes(&app);
        frames.push(began.elapsed());
        if edit % 20 == 0 {
            let began = Instant::now();
            window.paint_whole(&app);
            wholes.push(edits[edit] + began.elapsed());
        }
        drop(app.update(pointer(Pointer::Up)));
        // Every other edit finds a level with a fault.
        for _ in 0..2 * (edit % 2) {
            drop(app.update(Message::Editor(Command::Undo.into())));
        }
    }
    let ms = |times: &mut Vec<Duration>, percent: usize| {
        times.sort_unstable();
        times[times.len() * percent / 100].as_secs_f64() * 1000.0
    };
    println!(
        "{name:<22} {open:>6} ms {:>6.1} ms {:>12.1} ms {:>6.1} ms {:>6.1} ms",
        ms(&mut edits, 50),
        ms(&mut frames, 50),
        ms(&mut frames, 95),
        ms(&mut wholes, 50)
    );
    Ok(())
}
