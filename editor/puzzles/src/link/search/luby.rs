//! The Luby sequence, 1, 1, 2, 1, 1, 2, 4, …, which sets the length of each restart.

pub fn luby(run: u64) -> u64 {
    let top = (run + 1).ilog2();
    if run + 1 == 1 << top { 1 << (top - 1) } else { luby(run + 1 - (1 << top)) }
}
