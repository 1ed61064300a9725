//! A level's marks as one of a game's fields, such as `{"bomb": [[0, 1]]}`.

use gridwright_runtime::data::{MAX_MARKS, MAX_SIDE, Marks};
use gridwright_runtime::{Cell, Prop};

pub fn to_prop(marks: &Marks) -> Prop {
    let pair =
        |cell: &Cell| Prop::List(vec![Prop::Int(cell.row.into()), Prop::Int(cell.col.into())]);
    let cells = |cells: &[Cell]| Prop::List(cells.iter().map(pair).collect());
    Prop::Map(marks.iter().map(|(name, marked)| (name.clone(), cells(marked))).collect())
}

/// `None` if it has another shape, or more than a pack may hold.
pub fn from_prop(prop: &Prop) -> Option<Marks> {
    match prop {
        Prop::Map(marks) if marks.len() <= MAX_MARKS => {
            marks.iter().map(|(name, marked)| Some((name.clone(), cells(marked)?))).collect()
        }
        // Lua has one empty table.
        Prop::List(items) if items.is_empty() => Some(Marks::new()),
        _ => None,
    }
}

fn cells(prop: &Prop) -> Option<Vec<Cell>> {
    match prop {
        Prop::List(pairs) if pairs.len() <= (MAX_SIDE * MAX_SIDE) as usize => {
            pairs.iter().map(cell).collect()
        }
        _ => None,
    }
}

fn cell(prop: &Prop) -> Option<Cell> {
    let Prop::List(pair) = prop else { return None };
    let [Prop::Int(row), Prop::Int(col)] = pair[..] else { return None };
    Some(Cell::new(row.try_into().ok()?, col.try_into().ok()?))
}
