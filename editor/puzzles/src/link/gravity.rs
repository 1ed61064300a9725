//! What becomes of gravity when its board is mirrored or transposed.

use gridwright_runtime::data::link::Gravity::{self, *};
use gridwright_runtime::data::link::{Direction, Link, Slope};

use crate::geometry::Orientation;

/// The `gravity` and the `gravities` under which a level plays the same in another orientation, if
/// there are any.
pub fn oriented(link: &Link, orientation: Orientation) -> Option<(Gravity, Vec<Gravity>)> {
    let size = link.rows.size();
    let orient = |mut gravity: Gravity| {
        if orientation.flips_rows {
            gravity = with_rows_flipped(gravity, size.rows)?;
        }
        if orientation.flips_cols {
            gravity = with_cols_flipped(gravity, size.cols)?;
        }
        Some(if orientation.transposes { transposed(gravity) } else { gravity })
    };
    let gravities = link.gravities.iter().copied().map(orient).collect::<Option<_>>()?;
    Some((orient(link.gravity)?, gravities))
}

pub fn oriented_slope(Slope(direction): Slope, orientation: Orientation) -> Slope {
    let step = direction.map(|direction| orientation.step(direction.step()));
    Slope(Direction::ALL.into_iter().find(|direction| Some(direction.step()) == step))
}

/// `None` if it splits an odd number of rows: the halves differ, so the mirror image falls otherwise.
fn with_rows_flipped(gravity: Gravity, rows: i32) -> Option<Gravity> {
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
