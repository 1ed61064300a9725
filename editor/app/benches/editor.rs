//! What an edit costs: `cargo bench -p gridwright --bench editor`.
//!
//! "Edit" is `update`, `view`, layout and drawing to geometry. "Click to frame" adds the software
//! renderer's painting of the whole window, of which a real frame repaints only a part.

use gridwright::window::Application;
use std::error::Error;
use std::time::{Duration, Instant};

use gridwright::Launch;
use gridwright::window::command::{Command, ScreenCommand};
use gridwright::window::editor::screen::table::{self, Spot};
use gridwright::window::editor::{self, screen::board};
use gridwright::window::shell::{App, Message};
use gridwright::window::widget::board::Pointer;
use iced::advanced::renderer::{Headless, Style};
use iced::{Color, Renderer, Size, mouse};
use iced_test::runtime::user_interface::{Cache, UserInterface};

const EDITS: usize = 300;
/// Its index among the columns that the table starts with.
const TIME_LIMIT: usize = 5;

fn pack(count: usize, puzzle: &str) -> String {
    let levels: String =
        (0..count).map(|at| format!("Level(id: \"l{at}\", puzzle: {puzzle}),\n")).collect();
    format!("Pack(format: 1, id: \"bench\", levels: [\n{levels}])")
}

fn board(kind: &str, symbols: &str) -> String {
    let row = |skip| symbols.chars().cycle().skip(skip).take(64).collect::<String>();
    format!("{kind}(rows: {:?})", (0..64).map(row).collect::<Vec<_>>())
}

fn pointer(pointer: Pointer) -> Message {
    Message::Editor(editor::Message::Board(board::Message::Pointer(pointer)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let ladder = format!("Link(rows: {:?})", [".******.", "...**..."].repeat(4));
    println!(
        "{:<22} {:>9} {:>12} {:>10} {:>15}",
        "", "open", "edit, median", "edit, 99%", "click to frame"
    );
    for (name, side, text) in [
        ("64×64 slots", 64, pack(1, &board("Link", "*"))),
        ("64×64 pinned tiles", 64, pack(1, &board("Link", "ABCDEFGH"))),
        ("64×64 letters", 64, pack(1, &board("WordPath", "ABCDEFGHIJK"))),
        ("10,000 levels", 8, pack(10_000, &ladder)),
    ] {
        measure(name, &text, None, |app, edit| {
            // The right button erases on every kind of board, and an undo restores the cell.
            let at = ((side / 2) as f32, (edit % side) as f32 + 0.5);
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
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("pack.ron");
    std::fs::write(&path, text)?;
    let settings = gridwright::window::settings();

    let headless = <Renderer as Headless>::new(
        settings.default_font,
        settings.default_text_size,
        Some("tiny-skia"),
    );
    let mut renderer = iced::futures::executor::block_on(headless).ok_or("no renderer")?;
    let mut cache = Cache::new();
    let mut draw = |app: &App, renderer: &mut Renderer| {
        let mut screen = UserInterface::build(
            app.view(),
            Size::new(1280.0, 720.0),
            std::mem::take(&mut cache),
            renderer,
        );
        screen.draw(renderer, &app.chrome().theme(), &Style::default(), mouse::Cursor::Unavailable);
        cache = screen.into_cache();
    };
    let paint =
        |renderer: &mut Renderer| renderer.screenshot(Size::new(1280, 720), 1.0, Color::WHITE);

    let began = Instant::now();
    let (mut app, _) =
        App::boot(&Launch { pack: Some(path), ..Launch::default() }, folder.path().join("data"));
    if let Some(screen) = screen {
        drop(app.update(Message::Editor(Command::Screen(screen).into())));
    }
    draw(&app, &mut renderer);
    paint(&mut renderer);
    let open = began.elapsed();

    let (mut edits, mut frames) = (Vec::new(), Vec::new());
    for edit in 0..EDITS {
        let began = Instant::now();
        act(&mut app, edit);
        draw(&app, &mut renderer);
        edits.push(began.elapsed());
        if edit % 20 == 0 {
            paint(&mut renderer);
            frames.push(began.elapsed());
        }
        drop(app.update(pointer(Pointer::Up)));
        drop(app.update(Message::Editor(Command::Undo.into())));
        draw(&app, &mut renderer);
    }
    let ms = |times: &mut Vec<Duration>, percent: usize| {
        times.sort_unstable();
        times[times.len() * percent / 100].as_secs_f64() * 1000.0
    };
    let (open, median, worst) = (open.as_millis(), ms(&mut edits, 50), ms(&mut edits, 99));
    println!(
        "{name:<22} {open:>6} ms {median:>9.2} ms {worst:>7.2} ms {:>12.0} ms",
        ms(&mut frames, 50)
    );
    Ok(())
}
