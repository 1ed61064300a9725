//! Pictures of levels. A scene is written as SVG, and a PNG is painted from that.

pub mod curve;
pub mod raster;
pub mod svg;

use std::path::Path;
use std::sync::Arc;

use gridwright_runtime::Cell;
use gridwright_runtime::data::{Level, Puzzle};
use rayon::prelude::*;

use crate::contents::Entry;
use crate::effort::Control;
use crate::file::Output;
use crate::report::Solution;
use crate::scene::{self, Label, Palette, Plate, Point, Scene};
use crate::setting::Setting;
use crate::text::Text;
use crate::{file, link, stones, sudoku, text, word_path};

/// The fonts of the window and of pictures: regular, bold, and Chinese with Korean.
pub static FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/Inter-Regular.otf"),
    include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
    include_bytes!("../../assets/fonts/wqy-microhei.ttc"),
];

pub const DEFAULT_CELL: u32 = 64;
/// More would be too small to see. Choose levels by tag, or use the HTML report.
const MOST_ON_A_SHEET: usize = 1000;
const MARGIN: f32 = 0.3;

/// A scene that begins at the origin, and its width and height.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub scene: Scene,
    pub extent: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The level as a player first sees it.
    Level,
    Solution,
    /// Letters or givens on a clear ground, with no margin, for a game to lay over its own board.
    Letters,
}

impl Subject {
    pub const ALL: [Self; 3] = [Self::Level, Self::Solution, Self::Letters];

    pub fn flag(self) -> &'static str {
        ["level", "solution", "letters"][self as usize]
    }
}

impl Drawing {
    /// A board's scene on paper.
    pub fn of_board(board: Scene, puzzle: &Puzzle, palette: &Palette) -> Self {
        let size = puzzle.size();
        let mut drawing = Self::paper(
            (size.cols as f32 + 2.0 * MARGIN, size.rows as f32 + 2.0 * MARGIN),
            palette,
        );
        drawing.scene.add(board, (MARGIN, MARGIN), 1.0);
        drawing
    }

    fn paper(extent: Point, palette: &Palette) -> Self {
        let paper =
            Plate { size: extent, ..Plate::on(Cell::default(), 0.0, palette.paper).rounded(0.0) };
        Self { scene: Scene { plates: vec![paper], ..Scene::default() }, extent }
    }

    /// A PNG or an SVG, as the name ends, with `cell` pixels to a cell.
    pub fn output(&self, path: &Path, cell: u32) -> Result<Output, Text> {
        let mut warnings = Vec::new();
        let bytes = match &*file::extension(path) {
            "svg" => svg::document(self, cell as f32).into_bytes(),
            "png" => {
                let raster = raster::paint(self, cell as f32)?;
                if !raster.missing.is_empty() {
                    let letters = text::list(&Vec::from_iter(&raster.missing));
                    warnings.push(text!("no-font-for", path = path, letters = letters));
                }
                raster.png()?
            }
            _ => return Err(text!("picture-format", path = path)),
        };
        Ok(Output { path: path.into(), bytes, warnings })
    }
}

pub fn level(
    entry: &Entry,
    subject: Subject,
    palette: &Palette,
    control: &Control,
) -> Result<Drawing, Text> {
    let puzzle = &entry.level.puzzle;
    let board = match (subject, puzzle) {
        (Subject::Level, _) => scene::unsolved(puzzle, palette),
        (Subject::Solution, _) => {
            let solution = entry.check(None, control).and_then(|report| report.solution.as_ref());
            solution
                .and_then(|solution| solved(puzzle, solution, palette))
                .ok_or(text!("no-solution-to-draw", id = &entry.level.id))?
        }
        (Subject::Letters, Puzzle::WordPath(_) | Puzzle::Sudoku(_)) => {
            let mut labels = scene::unsolved(puzzle, palette).labels;
            labels.retain(|label| label.colour == palette.ink);
            labels.iter_mut().for_each(|label| label.size = 0.6);
            let extent = (puzzle.size().cols as f32, puzzle.size().rows as f32);
            return Ok(Drawing { scene: Scene { labels, ..Scene::default() }, extent });
        }
        (Subject::Letters, _) => return Err(text!("no-letters-to-draw", id = &entry.level.id)),
    };
    Ok(Drawing::of_board(board, puzzle, palette))
}

fn solved(puzzle: &Puzzle, solution: &Solution, palette: &Palette) -> Option<Scene> {
    Some(match (puzzle, solution) {
        (Puzzle::Link(link), Solution::Link { deal, moves }) => {
            link::draw::order(link, deal, moves, palette)
        }
        (Puzzle::Sudoku(sudoku), Solution::Sudoku(filled)) => {
            sudoku::draw::solved(sudoku, filled, palette)
        }
        (Puzzle::WordPath(words), _) => word_path::draw::level(words, palette),
        (Puzzle::Stones(stones), Solution::Stones(line)) => {
            stones::draw::line(stones, line, palette)
        }
        _ => return None,
    })
}

/// The rules that a board does not show, where they are not the usual ones.
fn rules(level: &Level) -> String {
    let mut unusual = Setting::changed_in(level);
    unusual.retain(|setting| {
        !matches!(
            setting,
            Setting::Kinds(_) | Setting::TimeLimit(_) | Setting::Hints(_) | Setting::Shuffles(_)
        )
    });
    Setting::list(&unusual)
}

/// The levels side by side with their names and grades. One that lacks the subject is drawn plain.
pub fn sheet(
    entries: &[Arc<Entry>],
    subject: Subject,
    palette: &Palette,
    control: &Control,
) -> Result<Drawing, Text> {
    const BOARD: f32 = 4.0;
    const CARD: Point = (4.3, 5.35);
    if entries.len() > MOST_ON_A_SHEET {
        return Err(text!("sheet-too-large", limit = MOST_ON_A_SHEET));
    }
    let across =
        ((entries.len() as f32 * 1.6).sqrt().ceil() as usize).clamp(1, entries.len().max(1));
    let extent =
        (across as f32 * CARD.0 + MARGIN, entries.len().div_ceil(across) as f32 * CARD.1 + MARGIN);
    let mut sheet = Drawing::paper(extent, palette);
    entries.par_iter().for_each(|entry| _ = entry.rate(None, control));
    for (at, entry) in entries.iter().enumerate() {
        let Drawing { scene, extent } = level(entry, subject, palette, control)
            .or_else(|_| level(entry, Subject::Level, palette, control))?;
        let middle = (
            MARGIN + (at % across) as f32 * CARD.0 + BOARD / 2.0,
            MARGIN + (at / across) as f32 * CARD.1 + BOARD / 2.0,
        );
        let scale = (BOARD / extent.0.max(extent.1)).min(0.8);
        sheet.scene.add(
            scene,
            (middle.0 - extent.0 * scale / 2.0, middle.1 - extent.1 * scale / 2.0),
            scale,
        );
        let standing = match (entry.rating(), entry.report()) {
            (Some(rating), _) => Some((rating.summary(), palette.faint)),
            (_, Some(report)) if report.solution.is_none() => {
                Some((report.verdict.word().to_string(), palette.wrong))
            }
            _ => None,
        };
        let name = format!("{}  {}", at + 1, entry.name()).chars().take(26).collect();
        let rules = (rules(&entry.level), palette.faint);
        for ((text, colour), below) in
            [(name, palette.ink)].into_iter().chain(standing).chain([rules]).zip([0.2, 0.52, 0.82])
        {
            let centre = (middle.0, middle.1 + BOARD / 2.0 + below);
            sheet.scene.labels.push(Label {
                text,
                centre,
                size: if below < 0.5 { 0.25 } else { 0.21 },
                colour,
                is_bold: false,
            });
        }
    }
    Ok(sheet)
}
