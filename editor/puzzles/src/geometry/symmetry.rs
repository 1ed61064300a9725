//! The cells that are painted together with the one under the brush.

use gridwright_runtime::Cell;

use strum::{IntoStaticStr, VariantArray};

use super::area::Area;
use crate::text;
use crate::text::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Symmetry {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    Both,
    HalfTurn,
    QuarterTurn,
}

impl Symmetry {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Text {
        match self {
            Self::Off => text!("symmetry-off"),
            Self::LeftRight => text!("symmetry-left-right"),
            Self::TopBottom => text!("symmetry-top-bottom"),
            Self::Both => text!("symmetry-both"),
            Self::HalfTurn => text!("symmetry-half-turn"),
            Self::QuarterTurn => text!("symmetry-quarter-turn"),
        }
    }

    /// The images of `cell` about the middle of `frame`, without the cell itself. On an oblong
    /// frame a quarter turn may leave the board, or land between cells and be left out.
    pub fn images(self, cell: Cell, frame: Area) -> Vec<Cell> {
        let last_row = frame.size.rows - 1;
        let last_col = frame.size.cols - 1;
        let (y, x) = (2 * frame.local(cell).row - last_row, 2 * frame.local(cell).col - last_col);
        let images: &[(i32, i32)] = match self {
            Self::Off => &[],
            Self::LeftRight => &[(y, -x)],
            Self::TopBottom => &[(-y, x)],
            Self::Both => &[(y, -x), (-y, x), (-y, -x)],
            Self::HalfTurn => &[(-y, -x)],
            Self::QuarterTurn => &[(x, -y), (-y, -x), (-x, y)],
        };
        let doubled = images.iter().map(|(y, x)| (y + last_row, x + last_col));
        let whole = doubled.filter(|(row, col)| row % 2 == 0 && col % 2 == 0);
        let cells = whole.map(|(row, col)| frame.global(Cell::new(row / 2, col / 2)));
        cells.filter(|&image| image != cell).collect()
    }
}
