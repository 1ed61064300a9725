//! The editor alone, for a double click on Windows, where `gridwright` would open a console too.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

use gridwright::Launch;
use gridwright::window::shell::App;

fn main() -> ExitCode {
    let pack = std::env::args_os().nth(1).map(Into::into);
    let Err(reason) = gridwright::window::run::<App>(Launch { pack, ..Launch::default() }) else {
        return ExitCode::SUCCESS;
    };
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Gridwright")
        .set_description(reason.in_full())
        .show();
    ExitCode::FAILURE
}
