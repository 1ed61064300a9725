//! The two programs with a window: the editor ([`shell`]) and the [`player`].

mod application;
mod checks;
pub mod chrome;
pub mod command;
mod delivery;
mod desktop;
mod dialog;
mod drafts;
pub mod editor;
mod fields;
mod game;
mod job;
mod lens;
mod level_list;
mod output_kind;
mod pack_art;
mod pack_source;
pub mod player;
mod preferences;
pub mod shell;
mod shutdown;
mod state_file;
mod switches;
mod theme;
mod tools;
mod view;
mod waker;
pub mod widget;

use std::panic;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Once};

use gridwright_exchange::render::FONTS;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::file::data_folder;
use iced::advanced::graphics::text::cosmic_text::fontdb;
use iced::advanced::graphics::text::font_system;
use iced::window;

use crate::Launch;
use chrome::IS_UP;
use preferences::Preferences;

pub use application::Application;

/// Shows the window until it is closed.
pub fn run<A: Application>(launch: Launch) -> Result<(), Text> {
    if !desktop::has_display() {
        return Err(text!("no-display"));
    }
    if launch.pack.is_none() {
        desktop::leave_root_folder();
    }
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_UP.load(Ordering::Relaxed) {
            report_panic(panic);
        }
    }));
    match panic::catch_unwind(|| open_window::<A>(launch)) {
        Ok(result) => result.map_err(|error| text!("no-window", cause = error.to_string())),
        Err(panic) if IS_UP.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(panic) => Err(why_no_window(panic.downcast_ref::<String>().map_or("", String::as_str))),
    }
}

/// The window libraries report only by panicking, with a message for programmers.
fn why_no_window(panic: &str) -> Text {
    let mut words = panic.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c));
    match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => text!("no-window-library", library = library),
        None => text!("no-window", cause = text!("no-connection")),
    }
}

fn open_window<A: Application>(launch: Launch) -> iced::Result {
    let folder = data_folder();
    let (width, height) = Preferences::load(&folder).unwrap_or_default().window_size();
    let window = window::Settings {
        size: (width, height).into(),
        min_size: Some(preferences::MIN_WINDOW.into()),
        icon: icon(),
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "gridwright".into(),
            ..Default::default()
        },
        ..window::Settings::default()
    };
    let boot = move || {
        let (app, task) = A::boot(&launch, folder.clone());
        shutdown::flush_at_exit();
        shutdown::on_signal(app.chrome().waker.callback(waker::Wake::Terminate));
        (app, task)
    };
    iced::application(boot, A::update, A::view)
        .settings(settings())
        .window(window)
        .title(A::title)
        .theme(|app: &A| app.chrome().theme())
        .style(|app: &A, theme: &iced::Theme| app.chrome().style(theme))
        .subscription(A::subscription)
        .run()
}

pub fn settings() -> iced::Settings {
    static FONTS_LOADED: Once = Once::new();
    FONTS_LOADED.call_once(load_fonts);
    iced::Settings {
        id: Some("gridwright".into()),

        default_font: theme::REGULAR,
        default_text_size: 13.into(),
        ..iced::Settings::default()
    }
}

/// Puts our fonts before the system's, among which one with only a few Hangul syllables would draw
/// the rest in pieces.
fn load_fonts() {
    let Ok(mut system) = font_system().write() else { return };
    let mut fonts = fontdb::Database::new();
    for font in FONTS {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    for face in system.raw().db().faces() {
        fonts.push_face_info(face.clone());
    }
    *system.raw().db_mut() = fonts;
}

fn icon() -> Option<window::Icon> {
    let picture =
        image::load_from_memory(include_bytes!("../../assets/icon.png")).ok()?.into_rgba8();
    let (width, height) = picture.dimensions();
    window::icon::from_rgba(picture.into_raw(), width, height).ok()
}
