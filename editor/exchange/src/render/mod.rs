//! Pictures of levels. A scene is written as SVG, and a PNG is painted from that.

mod contact_sheet;
pub mod curve;
mod drawing;
mod fonts;
pub(crate) mod page;
pub mod raster;
pub mod svg;
pub mod times;

use std::path::Path;

use gridwright_puzzles::effort::Control;
use gridwright_puzzles::scene::{Palette, Scene};
use gridwright_puzzles::text::Text;
use gridwright_puzzles::{draw, text};
use gridwright_runtime::data::Puzzle;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::{self, Output};
use strum::{IntoStaticStr, VariantArray};

use crate::art::Art;
use crate::picture_file::png;
pub use contact_sheet::sheet;
pub use drawing::Drawing;
pub use fonts::FONTS;

/// The side of a cell in pixels.
pub const DEFAULT_CELL: u32 = 64;

/// What a picture of a level shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Subject {
    /// The level as a player first sees it.
    Level,
    Solution,
    /// Letters or givens on a transparent background, with no margin, for a game to lay over its
    /// own board.
    Letters,
}

impl Subject {
    /// As `--show` takes it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Drawing {
    /// A PNG or an SVG, by the path's extension, with `cell` pixels to a cell.
    pub fn output(&self, art: &Art, path: &Path, cell: u32) -> Result<Output, Text> {
        let mut warnings = Vec::new();
        let bytes = match &*file::extension(path) {
            "svg" => svg::document(self, art, cell as f32).into_bytes(),
            "png" => {
                let raster = raster::paint(self, art, cell as f32)?;
                if !raster.missing.is_empty() {
                    let letters = text::list(&Vec::from_iter(&raster.missing));
                    warnings.push(text!("no-font-for", path = path, letters = letters));
                }
                png(&raster.pixels)?
            }
            _ => return Err(text!("picture-format", path = path)),
        };
        Ok(Output { path: path.into(), bytes, warnings })
    }
}

/// Fails if the level has no such subject.
pub fn level(
    entry: &Entry,
    subject: Subject,
    art: &Art,
    palette: &Palette,
    control: &Control,
) -> Result<Drawing, Text> {
    let puzzle = &entry.level.puzzle;
    let palette = &art.palette(palette);
    let mut board = match (subject, puzzle) {
        (Subject::Level, _) => draw::unsolved(puzzle, palette),
        (Subject::Solution, _) => {
            let solution = entry.check(None, control).and_then(|report| report.solution.as_ref());
            solution
                .and_then(|solution| draw::solved(puzzle, solution, palette))
                .ok_or(text!("no-solution-to-draw", id = &entry.level.id))?
        }
        (Subject::Letters, Puzzle::WordPath(_) | Puzzle::Sudoku(_)) => {
            let mut labels = draw::unsolved(puzzle, palette).labels;
            labels.retain(|label| label.colour == palette.ink);
            for label in &mut labels {
                label.size = 0.6;
            }
            let extent = (puzzle.size().cols as f32, puzzle.size().rows as f32);
            return Ok(Drawing { scene: Scene { labels, ..Scene::default() }, extent });
        }
        (Subject::Letters, _) => return Err(text!("no-letters-to-draw", id = &entry.level.id)),
    };
    art.draw_marks(&mut board, &entry.level, palette);
    Ok(Drawing::of_board(board, puzzle, palette))
}
