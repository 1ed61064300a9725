//! The cells that are painted together with the one under the brush.

use gridwright_runtime::Cell;

use super::Area;
use crate::text;
use crate::text::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub const ALL: [Self; 6] = [
        Self::Off,
        Self::LeftRight,
        Self::TopBottom,
        Self::Both,
        Self::HalfTurn,
        Self::QuarterTurn,
    ];

    pub fn name(self) -> Text {
        text!(match self {
            Self::Off => "symmetry-off",
            Self::LeftRight => "symmetry-left-right",
            Self::TopBottom => "symmetry-top-bottom",
            Self::Both => "symmetry-both",
            Self::HalfTurn => "symmetry-half-turn",
            Self::QuarterTurn => "symmetry-quarter-turn",
        })
    }

    /// The images of `cell` about the middle of `frame`, without the cell itself. On an oblong
    /// frame a quarter turn may leave the board, or land between cells and be left out.
    pub fn images(self, cell: Cell, frame: Area) -> Vec<Cell> {
        // Half cells from the middle.
        let (last_row, last_col) = (frame.size.rows - 1, frame.size.cols - 1);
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
