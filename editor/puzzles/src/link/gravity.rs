//! What becomes of gravity when its board is mirrored or transposed.

use gridwright_runtime::Size;
use gridwright_runtime::data::link::Gravity::{self, *};

use crate::geometry::Orientation;

/// The gravity under which a board of `size` plays the same in another orientation, if there is one.
pub fn oriented(mut gravity: Gravity, orientation: Orientation, size: Size) -> Option<Gravity> {
    if orientation.flips_rows {
        gravity = with_rows_flipped(gravity, size.rows)?;
    }
    if orientation.flips_cols {
        gravity = with_cols_flipped(gravity, size.cols)?;
    }
    Some(if orientation.transposes { transposed(gravity) } else { gravity })
}

/// `None` if it splits an odd number of rows: the halves differ, so the mirror image falls otherwise.
pub fn with_rows_flipped(gravity: Gravity, rows: i32) -> Option<Gravity> {
    match gravity {
        Down => Some(Up),
        Up => Some(Down),
        ApartVertical | TogetherVertical if rows % 2 == 1 => None,
        same => Some(same),
    }
}

fn with_cols_flipped(gravity: Gravity, cols: i32) -> Option<Gravity> {
    with_rows_flipped(transposed(gravity), cols).map(transposed)
}

fn transposed(gravity: Gravity) -> Gravity {
    match gravity {
        Off => Off,
        Down => Right,
        Right => Down,
        Up => Left,
        Left => Up,
        ApartVertical => ApartHorizontal,
        ApartHorizontal => ApartVertical,
        TogetherVertical => TogetherHorizontal,
        TogetherHorizontal => TogetherVertical,
    }
}
