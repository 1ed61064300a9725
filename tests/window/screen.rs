//! A private X display, and an editor on it that is driven as a person would.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use gridwright::window::widget::board::Camera;
use gridwright_runtime::Size;
use iced::Rectangle;
use tempfile::TempDir;

/// Where the board's widget lies in the default window, while no palette of tiles is out.
const BOARD: Rectangle = Rectangle { x: 307.0, y: 100.0, width: 648.0, height: 550.0 };
/// A pixel on the verdict's icon, and one that only a dialog darkens.
const VERDICT: (u32, u32) = (1001, 110);
const TOP_BAR: (u32, u32) = (900, 8);

pub const GREEN: [u8; 3] = [0x1b, 0x82, 0x53];
pub const AMBER: [u8; 3] = [0xad, 0x6c, 0x10];
pub const RED: [u8; 3] = [0xcf, 0x3b, 0x2c];

#[track_caller]
pub fn wait_for(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !is_so() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Screen {
    editor: Option<Process>,
    window: String,
    display: String,
    server: Process,
    folder: TempDir,
}

impl Screen {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            editor: None,
            window: String::new(),
            display: format!(":{number}"),
            server,
            folder: tempfile::tempdir().unwrap(),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.folder)
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            // The desktop's theme would change the colours that the tests look for.
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
    }

    fn run(&self, program: &str, args: &str) -> Vec<u8> {
        self.tool(program)
            .args(args.split_whitespace())
            .output()
            .expect("the tool is installed")
            .stdout
    }

    fn xdotool(&self, args: &str) -> String {
        String::from_utf8(self.run("xdotool", args)).unwrap().trim().to_owned()
    }

    /// Starts the editor from a shell, after the shell commands in `setup`.
    pub fn start(&mut self, setup: &str, args: &str) {
        let mut shell = self.tool("sh");
        let script = format!("{setup}\nexec \"$0\" --lang en {args}");
        shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_gridwright")])
            .env("GRIDWRIGHT_DATA", self.path("data"));
        self.editor = Some(Process(shell.stderr(Stdio::null()).spawn().unwrap()));
        wait_for("the window", || self.pixel(TOP_BAR) != [0; 3]);
        self.window = self.xdotool("search --name Gridwright");
        self.xdotool(&format!("windowfocus --sync {}", self.window));
    }

    pub fn kill(&mut self) {
        self.editor = None;
        wait_for("the window to go", || self.pixel(TOP_BAR) == [0; 3]);
    }

    pub fn signal(&self, name: &str) {
        self.tool("sh").args(["-c", &format!("kill -{name} {}", self.pid())]).status().unwrap();
    }

    pub fn kill_display(&mut self) {
        self.server.0.kill().unwrap();
    }

    pub fn use_layout(&self, name: &str) {
        assert!(
            self.tool("setxkbmap").arg(name).status().expect("setxkbmap is installed").success()
        );
    }

    pub fn has_ended(&mut self) -> bool {
        self.editor.as_mut().unwrap().0.try_wait().unwrap().is_some()
    }

    pub fn pid(&self) -> u32 {
        self.editor.as_ref().unwrap().0.id()
    }

    /// From now on, the editor can write no file larger than this.
    pub fn limit_files(&self, bytes: &str) {
        self.run("prlimit", &format!("--pid {} --fsize={bytes}:", self.pid()));
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// As fast as the display takes keys. A line's end is Return, which xdotool spells `\r`.
    pub fn type_text(&self, text: &str) {
        self.tool("xdotool")
            .args(["type", "--delay", "0", &text.replace('\n', "\r")])
            .status()
            .unwrap();
    }

    pub fn click(&self, x: f32, y: f32) {
        self.drag_points(1, &[(x, y)]);
    }

    /// Opens a dialog, types into it and confirms.
    pub fn answer(&self, shortcut: &str, text: &str) {
        self.keys(shortcut);
        self.expect_dialog(true);
        self.tool("xdotool").args(["type", text]).status().unwrap();
        self.keys("Return");
        self.expect_dialog(false);
    }

    /// Runs a command by its name in the palette.
    pub fn command(&self, name: &str) {
        self.answer("ctrl+shift+p", name);
    }

    pub fn paste(&self, text: &str) {
        let mut xclip = self.tool("xclip");
        xclip
            .args(["-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut xclip = xclip.spawn().expect("xclip is installed");
        xclip.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        xclip.wait().unwrap();
        wait_for("the clipboard", || {
            self.run("xclip", "-o -selection clipboard") == text.as_bytes()
        });
        // The board and the verdict's counts, but no field with a blinking caret.
        let window = Rectangle { x: 300.0, y: 60.0, width: 980.0, height: 100.0 };
        let look = || [window, BOARD].map(|part| self.pixels(part));
        let before = look();
        self.keys("ctrl+v");
        wait_for("the paste", || look() != before);
    }

    /// Drags through points of the window, jumping from each to the next.
    pub fn drag_points(&self, button: u8, points: &[(f32, f32)]) {
        let moves: Vec<String> =
            points.iter().map(|(x, y)| format!("mousemove {x:.0} {y:.0}")).collect();
        self.xdotool(&format!(
            "{} mousedown {button} {} mouseup {button}",
            moves[0],
            moves[1..].join(" ")
        ));
    }

    /// Drags through cells, given as rows and columns, of a board of this size.
    pub fn drag(&self, button: u8, (rows, cols): (i32, i32), cells: &[(i32, i32)]) {
        let at = Camera::FIT.placement(Size::new(rows, cols), BOARD);
        let points =
            cells.iter().map(|&(row, col)| at.screen((col as f32 + 0.5, row as f32 + 0.5)));
        self.drag_points(button, &points.map(|point| (point.x, point.y)).collect::<Vec<_>>());
    }

    pub fn pixels(&self, Rectangle { x, y, width, height }: Rectangle) -> Vec<u8> {
        self.run(
            "import",
            &format!("-silent -window root -crop {width}x{height}+{x}+{y} -depth 8 rgb:-"),
        )
    }

    fn pixel(&self, (x, y): (u32, u32)) -> [u8; 3] {
        self.pixels(Rectangle { x: x as f32, y: y as f32, width: 1.0, height: 1.0 })
            .try_into()
            .unwrap_or_default()
    }

    #[track_caller]
    pub fn expect_verdict(&self, colour: [u8; 3]) {
        wait_for("the verdict's colour", || self.pixel(VERDICT) == colour);
    }

    /// Waits until the list has at least so many rows, going by their verdicts' icons.
    #[track_caller]
    pub fn expect_listed(&self, count: u32) {
        let icon = (225, 172 + 66 * (count - 1));
        wait_for("the list's rows", || [GREEN, AMBER, RED].contains(&self.pixel(icon)));
    }

    #[track_caller]
    pub fn expect_dialog(&self, is_open: bool) {
        wait_for("a dialog to open or close", || (self.pixel(TOP_BAR) != [255; 3]) == is_open);
    }

    #[track_caller]
    pub fn expect_dirty(&self, is_dirty: bool) {
        let title = || self.xdotool(&format!("getwindowname {}", self.window));
        wait_for("the title's mark", || title().starts_with('*') == is_dirty);
    }
}
