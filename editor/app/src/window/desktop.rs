//! What differs between the desktops that the window runs on.

use gridwright_puzzles::text;

/// Where the environment names the display.
const IS_X11_OR_WAYLAND: bool = cfg!(all(unix, not(target_os = "macos")));

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn is_wayland() -> bool {
    IS_X11_OR_WAYLAND && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

pub fn has_display() -> bool {
    !IS_X11_OR_WAYLAND || is_wayland() || is_set("DISPLAY")
}

/// The sentence that offers to drop files. It is empty on Wayland, where winit reports none.
pub fn drop_hint() -> String {
    if is_wayland() { String::new() } else { text!("drop-hint").to_string() }
}

/// The Finder starts a program in `/`, where nobody keeps packs or may save one.
pub fn leave_root_folder() {
    let is_in_root = std::env::current_dir().is_ok_and(|folder| folder.parent().is_none());
    if let Some(home) = std::env::home_dir().filter(|_| is_in_root) {
        // If it fails, the dialogs only begin in a less useful folder.
        _ = std::env::set_current_dir(home);
    }
}
