//! Finds the size that stands beside a flat array.

use std::collections::HashMap;
use std::rc::Rc;

use crate::import::literal::{Group, Node, Value};

/// A field that may be a board's number of rows or of columns, and its value.
type Side<'a> = (&'a str, usize);

/// How many are kept in sight, for each of rows, columns and squares.
const MOST: usize = 8;

/// The rows, columns and sides of squares that are in sight, the nearest first.
#[derive(Clone, Default)]
pub struct Sides<'a>(Rc<[Vec<Side<'a>>; 3]>);

impl<'a> Sides<'a> {
    pub fn pairs(&self) -> impl Iterator<Item = [Side<'a>; 2]> {
        let [rows, cols, squares] = &*self.0;
        let oblongs = rows.iter().flat_map(move |&rows| cols.iter().map(move |&cols| [rows, cols]));
        oblongs.chain(squares.iter().map(|&side| [side, side]))
    }

    /// The rows and columns that make `count` cells. One side alone will do, if it is the only one.
    pub fn fitting(&self, count: usize) -> Option<[Side<'a>; 2]> {
        let other = |side: usize| {
            (count.is_multiple_of(side) && count > side && side > 1).then(|| ("", count / side))
        };
        self.pairs().find(|[rows, cols]| rows.1 * cols.1 == count).or_else(|| {
            match (&self.0[0][..], &self.0[1][..]) {
                (&[rows], []) => Some([rows, other(rows.1)?]),
                ([], &[cols]) => Some([other(cols.1)?, cols]),
                _ => None,
            }
        })
    }
}

/// The sizes among one group's items. A file or a function may state them anew for each level.
#[derive(Default)]
pub struct Stated<'a> {
    /// Each with its item's place in the group.
    placed: [Vec<(usize, Side<'a>)>; 3],
    /// The same, by their axis and their `owner`.
    owned: HashMap<(usize, String), Vec<(usize, Side<'a>)>>,
    /// Whether the sizes follow their arrays.
    trail: bool,
}

impl<'a> Stated<'a> {
    pub fn in_group(group: &'a Group) -> Self {
        let mut stated = Self::default();
        for (place, item) in group.items.iter().enumerate() {
            let is_size = |name: &str| ["size", "dimensions"].contains(&&*name.to_lowercase());
            let nested = item.value.group().filter(|_| item.name.as_deref().is_some_and(is_size));
            let own = item.name.as_deref().map(|name| (name, &item.value));
            for (name, value) in own.into_iter().chain(nested.into_iter().flat_map(Group::named)) {
                if let Some(side @ 1..=4096) = value.int()
                    && let Some(axis) = axis(name)
                {
                    let side = (name, side as usize);
                    stated.placed[axis].push((place, side));
                    if let Some(owner) = owner(name) {
                        stated.owned.entry((axis, owner)).or_default().push((place, side));
                    }
                }
            }
        }
        let places = || stated.placed.iter().flatten().map(|(place, _)| *place);
        if let Some((first, last)) = places().min().zip(places().max()) {
            let is_array = |item: &Node| {
                let is_cell = |cell: &Node| matches!(cell.value, Value::Int(_));
                item.value.list().is_some_and(|list| list.len() > 3 && list.iter().all(is_cell))
            };
            stated.trail = group.items[..first].iter().any(is_array)
                && !group.items[last..].iter().any(is_array);
        }
        stated
    }

    /// What is in sight of the item that has this place and name.
    pub fn around(&self, place: usize, name: Option<&str>, outer: &Sides<'a>) -> Sides<'a> {
        if self.placed.iter().all(Vec::is_empty) {
            return outer.clone();
        }
        let owner = name.and_then(owner);
        Sides(Rc::new(std::array::from_fn(|axis| {
            let own = owner.clone().and_then(|owner| self.owned.get(&(axis, owner)));
            let placed = own.unwrap_or(&self.placed[axis]);
            let (before, after) = placed.split_at(placed.partition_point(|(at, _)| *at < place));
            let (before, after) = (before.iter().rev().take(MOST), after.iter().take(MOST));
            let near: Vec<_> = if self.trail {
                after.chain(before).collect()
            } else {
                before.chain(after).collect()
            };
            let mut sides = Vec::<Side>::new();
            for side in near.into_iter().map(|(_, side)| side).chain(&outer.0[axis]) {
                // The nearest value of a name hides its others.
                if sides.len() < MOST && sides.iter().all(|(name, _)| *name != side.0) {
                    sides.push(*side);
                }
            }
            sides
        })))
    }
}

/// Whether a name is of rows (0), of columns (1) or of a square's side (2).
fn axis(name: &str) -> Option<usize> {
    let plain = name.replace('_', "").to_lowercase();
    let plain = plain.trim_end_matches(|c: char| c.is_ascii_digit());
    let tails = ["number", "num", "count", "cnt"];
    let stem = tails.iter().find_map(|tail| plain.strip_suffix(tail)).unwrap_or(plain);
    let is = |ends: &[&str], short: &str| {
        stem == short
            || name.to_lowercase().ends_with(&format!("_{short}"))
            || ends.iter().any(|end| stem.trim_end_matches('s').ends_with(end))
    };
    let of_pixels = ["tile", "cell", "screen", "window", "canvas", "block", "font"];
    let axes = [
        is(&["row", "height"], "h"),
        is(&["col", "column", "width"], "w"),
        is(&["size", "side"], "n"),
    ];
    axes.iter().position(|&is| is && !of_pixels.iter().any(|part| stem.contains(part)))
}

/// What ties `L2_WIDTH` to `L2_MAP`, or `easyRows` to `easyTiles`: its digits, or its first word.
fn owner(name: &str) -> Option<String> {
    let digits = String::from_iter(name.chars().filter(char::is_ascii_digit));
    let mut pairs = name.char_indices().skip(1).zip(name.chars());
    let end = pairs.find(|((_, c), before)| *c == '_' || c.is_uppercase() && before.is_lowercase());
    match end {
        _ if !digits.is_empty() => Some(digits),
        Some(((end, _), _)) => Some(name[..end].to_lowercase()),
        None => None,
    }
}
