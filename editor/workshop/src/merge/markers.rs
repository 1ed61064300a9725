//! Conflicts in a file's text, between the markers that git uses.

use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

const OURS: &str = "<<<<<<<";
const BASE: &str = "|||||||";
const MIDDLE: &str = "=======";
const THEIRS: &str = ">>>>>>>";
/// The line with which the writer ends a level.
const END_OF_LEVEL: &str = "        ),";
/// After this, what is left to compare becomes one conflict.
const DIFF_TIME_LIMIT: Duration = Duration::from_secs(10);

/// One text with both versions wherever two differ. A level has one conflict at most, so that no one
/// mixes the rows of two boards by choosing.
pub fn mark(ours: &str, theirs: &str) -> String {
    let [ours, theirs] = [ours, theirs].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let deadline = Some(Instant::now() + DIFF_TIME_LIMIT);
    let runs = capture_diff_slices_deadline(Algorithm::Patience, &ours, &theirs, deadline);
    let mut marked = String::new();
    let mut conflict = [String::new(), String::new()];
    let mut has_conflict = false;
    for (index, run) in runs.iter().enumerate() {
        let (own, other) = (&ours[run.old_range()], &theirs[run.new_range()]);
        let is_edge = index == 0 || index + 1 == runs.len();
        let ends_level = || own.iter().any(|line| line.starts_with(END_OF_LEVEL));
        if run.tag() == DiffTag::Equal && (is_edge || ends_level()) {
            if std::mem::take(&mut has_conflict) {
                marked += &between_markers(std::mem::take(&mut conflict));
            }
            marked += &own.concat();
        } else {
            has_conflict = true;
            conflict[0] += &own.concat();
            conflict[1] += &other.concat();
        }
    }
    if has_conflict { marked + &between_markers(conflict) } else { marked }
}

fn between_markers([ours, theirs]: [String; 2]) -> String {
    format!("{OURS} ours\n{ours}{MIDDLE}\n{theirs}{THEIRS} theirs\n")
}

pub fn is_marker(line: &str) -> bool {
    line.starts_with(OURS)
}

/// Our version and theirs of a text that has conflicts.
pub fn sides(text: &str) -> Option<[String; 2]> {
    text.lines().find(|line| is_marker(line))?;
    let mut sides = [String::new(), String::new()];
    let mut is_in_side = [true, true];
    for line in text.split_inclusive('\n') {
        match (line.get(..OURS.len()), is_in_side) {
            (Some(OURS), [true, true]) => is_in_side = [true, false],
            (Some(BASE), [true, false]) => is_in_side = [false, false],
            (Some(MIDDLE), [_, false]) => is_in_side = [false, true],
            (Some(THEIRS), [false, true]) => is_in_side = [true, true],
            _ => {
                for (side, _) in sides.iter_mut().zip(is_in_side).filter(|(_, takes)| *takes) {
                    *side += line;
                }
            }
        }
    }
    Some(sides)
}
