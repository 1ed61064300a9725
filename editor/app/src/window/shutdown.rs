//! Keeps the last strokes when the process ends without the window being closed.

use gridwright_workshop::file::recovery;

/// A dying X display and Cmd+Q on macOS both end in C's `exit`, which drops nothing.
pub fn flush_at_exit() {
    extern "C" fn flush() {
        recovery::flush_all();
    }
    // If the system has no room for the hook, the copy from a second ago is still there.
    shutdown_hooks::add_shutdown_hook(flush);
}

#[cfg(not(unix))]
pub fn on_signal(_: impl Fn() + Send + 'static) {}

/// Calls `terminate` on SIGTERM, SIGHUP or SIGINT, so that the window takes in its last input and
/// quits. If it has not quit after `GRACE`, the process flushes the recovery files and exits.
#[cfg(unix)]
pub fn on_signal(terminate: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    const GRACE: std::time::Duration = std::time::Duration::from_secs(3);

    let wanted = [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|&signal| !is_ignored(signal));
    // Without handlers a signal is a kill, which loses no more than a second.
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            terminate();
            std::thread::sleep(GRACE);
            recovery::flush_all();
            std::process::exit(128 + signal);
        }
    });
}

/// Whether the process was started with the signal ignored, as by `nohup`. It works only on Linux.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
