//! Finds the variables and fields that give the size of a flat array.

use std::collections::HashMap;
use std::rc::Rc;

use heck::ToSnakeCase;

use crate::import::tree::{Group, Node, Value};

/// How many dimensions of each axis are kept in scope.
const MAX_IN_SCOPE: usize = 8;

/// A variable or a field that may be the length of a board's side.
#[derive(Clone, Copy)]
pub struct Dimension<'a> {
    pub name: &'a str,
    pub length: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Axis {
    Rows,
    Columns,
    /// The side of a square.
    Both,
}

const AXES: [Axis; 3] = [Axis::Rows, Axis::Columns, Axis::Both];

/// The dimensions that are in scope at one place in the code: for each of `AXES`, the nearest
/// first.
#[derive(Clone, Default)]
pub struct Sizes<'a>(Rc<[Vec<Dimension<'a>>; 3]>);

impl<'a> Sizes<'a> {
    /// Every combination of rows and columns, the nearest first.
    pub fn pairs(&self) -> impl Iterator<Item = [Dimension<'a>; 2]> {
        let [rows, cols, squares] = &*self.0;
        let rectangles =
            rows.iter().flat_map(move |&rows| cols.iter().map(move |&cols| [rows, cols]));
        rectangles.chain(squares.iter().map(|&side| [side, side]))
    }

    /// The rows and columns that make `count` cells. If only one side is in scope, the other is
    /// computed from it, and has no name.
    pub fn fitting(&self, count: usize) -> Option<[Dimension<'a>; 2]> {
        if let Some(pair) = self.pairs().find(|[rows, cols]| rows.length * cols.length == count) {
            return Some(pair);
        }
        let other = |Dimension { length, .. }| {
            (count.is_multiple_of(length) && count > length && length > 1)
                .then(|| Dimension { name: "", length: count / length })
        };
        let [rows, cols, _] = &*self.0;
        match (&rows[..], &cols[..]) {
            (&[rows], []) => Some([rows, other(rows)?]),
            ([], &[cols]) => Some([other(cols)?, cols]),
            _ => None,
        }
    }
}

/// Dimensions, each with the index of its item in a group, in that order.
type Indexed<'a> = Vec<(usize, Dimension<'a>)>;

/// The dimensions among one group's items. A file or a function may declare them anew for each
/// level.
#[derive(Default)]
pub struct Declarations<'a> {
    by_axis: [Indexed<'a>; 3],
    /// The same, for names that have a `qualifier`.
    by_qualifier: HashMap<(Axis, String), Indexed<'a>>,
    /// Whether each size comes after its array.
    follow_arrays: bool,
}

impl<'a> Declarations<'a> {
    /// The recipe's `size_fields` give rows and columns, whatever they are called.
    pub fn in_group(group: &'a Group, size_fields: Option<&[String; 2]>) -> Self {
        let mut declarations = Self::default();
        for (index, item) in group.items.iter().enumerate() {
            let Some(name) = item.name.as_deref() else { continue };
            declarations.add(index, name, &item.value, size_fields);
            if let Some(record) = item.value.group()
                && ["size", "dimensions"].contains(&&*name.to_lowercase())
            {
                for (name, value) in record.named() {
                    declarations.add(index, name, value, size_fields);
                }
            }
        }
        let indices = || declarations.by_axis.iter().flatten().map(|(index, _)| *index);
        if let Some((first, last)) = indices().min().zip(indices().max()) {
            let is_array = |item: &Node| {
                let is_cell = |cell: &Node| matches!(cell.value, Value::Int(_));
                item.value.list().is_some_and(|list| list.len() > 3 && list.iter().all(is_cell))
            };
            declarations.follow_arrays = group.items[..first].iter().any(is_array)
                && !group.items[last..].iter().any(is_array);
        }
        declarations
    }

    /// Does nothing unless both the name and the value can be a dimension's.
    fn add(
        &mut self,
        index: usize,
        name: &'a str,
        value: &Value,
        size_fields: Option<&[String; 2]>,
    ) {
        let Some(length @ 1..=4096) = value.int() else { return };
        let axis = match size_fields
            .map(|names| names.each_ref().map(|own| own.eq_ignore_ascii_case(name)))
        {
            Some([true, true]) => Axis::Both,
            Some([true, false]) => Axis::Rows,
            Some([false, true]) => Axis::Columns,
            _ if let Some(axis) = axis(name) => axis,
            _ => return,
        };
        let entry = (index, Dimension { name, length: length as usize });
        self.by_axis[axis as usize].push(entry);
        if let Some(qualifier) = qualifier(name) {
            self.by_qualifier.entry((axis, qualifier)).or_default().push(entry);
        }
    }

    /// What is in scope at the item with this index and name, within the `outer` scope.
    pub fn in_scope(&self, index: usize, name: Option<&str>, outer: &Sizes<'a>) -> Sizes<'a> {
        if self.by_axis.iter().all(Vec::is_empty) {
            return outer.clone();
        }
        let qualifier = name.and_then(qualifier);
        Sizes(Rc::new(AXES.map(|axis| {
            let own = qualifier.clone().and_then(|own| self.by_qualifier.get(&(axis, own)));
            let declared = own.unwrap_or(&self.by_axis[axis as usize]);
            let (before, after) = declared.split_at(declared.partition_point(|(i, _)| *i < index));
            let before = before.iter().rev().take(MAX_IN_SCOPE);
            let after = after.iter().take(MAX_IN_SCOPE);
            let nearest: Vec<_> = if self.follow_arrays {
                after.chain(before).collect()
            } else {
                before.chain(after).collect()
            };
            let mut visible = Vec::<Dimension>::new();
            for &next in nearest.into_iter().map(|(_, next)| next).chain(&outer.0[axis as usize]) {
                let is_shadowed = visible.iter().any(|nearer| nearer.name == next.name);
                if visible.len() < MAX_IN_SCOPE && !is_shadowed {
                    visible.push(next);
                }
            }
            visible
        })))
    }
}

/// What a name such as `rowCount`, `MAP_W` or `size` measures. `None` for sizes in pixels.
fn axis(name: &str) -> Option<Axis> {
    let plain = name.replace('_', "").to_lowercase();
    let plain = plain.trim_end_matches(|c: char| c.is_ascii_digit());
    let suffixes = ["number", "num", "count", "cnt"];
    let stem = suffixes.iter().find_map(|suffix| plain.strip_suffix(suffix)).unwrap_or(plain);
    let in_pixels = ["tile", "cell", "screen", "window", "canvas", "block", "font"];
    let ends_with = |words: &[&str], letter: &str| {
        stem == letter
            || name.to_lowercase().ends_with(&format!("_{letter}"))
            || words.iter().any(|word| stem.trim_end_matches('s').ends_with(word))
    };
    if in_pixels.iter().any(|word| stem.contains(word)) {
        None
    } else if ends_with(&["row", "height"], "h") {
        Some(Axis::Rows)
    } else if ends_with(&["col", "column", "width"], "w") {
        Some(Axis::Columns)
    } else {
        ends_with(&["size", "side"], "n").then_some(Axis::Both)
    }
}

/// What ties `L2_WIDTH` to `L2_MAP`, or `easyRows` to `easyTiles`: a name's digits, or else the
/// first of its words.
fn qualifier(name: &str) -> Option<String> {
    let digits = String::from_iter(name.chars().filter(char::is_ascii_digit));
    if !digits.is_empty() {
        return Some(digits);
    }
    Some(name.to_snake_case().split_once('_')?.0.into())
}
