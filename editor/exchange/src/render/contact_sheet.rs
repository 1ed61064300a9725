//! Many levels in one picture.

use std::sync::Arc;

use gridwright_puzzles::effort::Control;
use gridwright_puzzles::kind::changed_settings;
use gridwright_puzzles::scene::{Colour, Label, Palette, Point};
use gridwright_puzzles::setting::{Assignment, Role};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_workshop::contents::Entry;
use rayon::prelude::*;

use super::drawing::{Drawing, MARGIN};
use super::{Subject, level};
use crate::art::Art;

/// More would be too small to see. Choose levels by tag, or use the HTML report.
const MAX_LEVELS: usize = 1000;
/// The side of the square that each board is scaled to fit.
const BOARD: f32 = 4.0;
/// The room for a board and its captions.
const CARD: Point = (4.3, 5.35);
/// For each line of captions, its distance below the board and the size of its letters.
const CAPTION_LINES: [(f32, f32); 3] = [(0.2, 0.25), (0.52, 0.21), (0.82, 0.21)];

/// The levels side by side with their names and grades. One that lacks the subject is drawn plain.
pub fn sheet(
    entries: &[Arc<Entry>],
    subject: Subject,
    art: &Art,
    palette: &Palette,
    control: &Control,
) -> Result<Drawing, Text> {
    if entries.len() > MAX_LEVELS {
        return Err(text!("sheet-too-large", limit = MAX_LEVELS));
    }
    let columns =
        ((entries.len() as f32 * 1.6).sqrt().ceil() as usize).clamp(1, entries.len().max(1));
    let rows = entries.len().div_ceil(columns);
    let extent = (columns as f32 * CARD.0 + MARGIN, rows as f32 * CARD.1 + MARGIN);
    let mut sheet = Drawing::paper(extent, palette);
    // Rates all levels in parallel. Each entry stores its rating for the captions.
    entries.par_iter().for_each(|entry| _ = entry.rate(None, control));
    for (index, entry) in entries.iter().enumerate() {
        let Drawing { scene, extent: (width, height) } =
            level(entry, subject, art, palette, control)
                .or_else(|_| level(entry, Subject::Level, art, palette, control))?;
        let x = MARGIN + (index % columns) as f32 * CARD.0 + BOARD / 2.0;
        let y = MARGIN + (index / columns) as f32 * CARD.1 + BOARD / 2.0;
        let scale = (BOARD / width.max(height)).min(0.8);
        sheet.scene.add(scene, (x - width * scale / 2.0, y - height * scale / 2.0), scale);
        let captions = captions(entry, index + 1, palette);
        for ((text, colour), (below, size)) in captions.into_iter().zip(CAPTION_LINES) {
            let centre = (x, y + BOARD / 2.0 + below);
            sheet.scene.labels.push(Label { text, centre, size, colour, is_bold: false });
        }
    }
    Ok(sheet)
}

/// The level's number and name, its grade or its failing verdict, and its theme or unusual rules.
fn captions(entry: &Entry, number: usize, palette: &Palette) -> Vec<(String, Colour)> {
    let name = shortened(&format!("{number}  {}", entry.name()), 26);
    let mut captions = vec![(name, palette.ink)];
    if let Some(rating) = entry.rating() {
        captions.push((rating.summary(), palette.faint));
    } else if let Some(report) = entry.report().filter(|report| report.solution.is_none()) {
        captions.push((report.verdict.label().to_string(), palette.wrong));
    }
    captions.push(match &entry.level.puzzle {
        Puzzle::WordPath(words) if !words.theme.is_empty() => {
            (shortened(&words.theme, 32), palette.ink)
        }
        _ => (rules(&entry.level), palette.faint),
    });
    captions
}

fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() > most {
        text.chars().take(most - 1).chain(['…']).collect()
    } else {
        text.into()
    }
}

/// The rules that a board does not show, where they are not the usual ones.
fn rules(level: &Level) -> String {
    let mut unusual = changed_settings(level);
    unusual.retain(|own| matches!(own.setting.role, Role::Rule | Role::Check));
    Assignment::list(&unusual)
}
