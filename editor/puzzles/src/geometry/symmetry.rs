//! The cells that are painted together with the one under the brush.

use gridwright_runtime::Cell;

use strum::{IntoStaticStr, VariantArray};

use super::area::Area;
use super::orientation::Orientation;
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
    /// In the diagonal from the top left.
    Diagonal,
    AntiDiagonal,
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
            Self::Diagonal => text!("symmetry-diagonal"),
            Self::AntiDiagonal => text!("symmetry-anti-diagonal"),
        }
    }

    /// The ways in which it mirrors or turns what is painted.
    pub fn orientations(self) -> &'static [Orientation] {
        match self {
            Self::Off => &[],
            Self::LeftRight => &[Orientation::FLIP_COLS],
            Self::TopBottom => &[Orientation::FLIP_ROWS],
            Self::Both => &[Orientation::FLIP_COLS, Orientation::FLIP_ROWS, Orientation::HALF_TURN],
            Self::HalfTurn => &[Orientation::HALF_TURN],
            Self::QuarterTurn => {
                &[Orientation::CLOCKWISE, Orientation::HALF_TURN, Orientation::ANTICLOCKWISE]
            }
            Self::Diagonal => &[Orientation::TRANSPOSE],
            Self::AntiDiagonal => &[Orientation::ANTI_TRANSPOSE],
        }
    }

    /// The images of `cell` about the middle of `frame`, without the cell itself. On an oblong
    /// frame a quarter turn or a diagonal may leave the board, or land between cells and be left out.
    pub fn images(self, cell: Cell, frame: Area) -> Vec<Cell> {
        self.oriented_images(cell, frame).into_iter().map(|(image, _)| image).collect()
    }

    /// The same, each with the way in which it is mirrored or turned.
    pub fn oriented_images(self, cell: Cell, frame: Area) -> Vec<(Cell, Orientation)> {
        // In half cells from the middle, so that the middle of any frame is a whole number.
        let last_row = frame.size.rows - 1;
        let last_col = frame.size.cols - 1;
        let from_middle =
            (2 * frame.local(cell).row - last_row, 2 * frame.local(cell).col - last_col);
        let mut images = Vec::new();
        for &orientation in self.orientations() {
            let (y, x) = orientation.step(from_middle);
            let (row, col) = (y + last_row, x + last_col);
            let image = frame.global(Cell::new(row / 2, col / 2));
            if row % 2 == 0 && col % 2 == 0 && image != cell {
                images.push((image, orientation));
            }
        }
        images
    }
}
