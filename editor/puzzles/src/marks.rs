//! Marks: the game's own data on cells, which no rule reads.

use std::collections::{BTreeMap, HashMap, HashSet};

use gridwright_runtime::data::{MAX_MARKS, Marks, stable_hash};
use gridwright_runtime::{Cell, Size};

use crate::finding::{Code, Finding};
use crate::geometry::Area;
use crate::layer::Movement;
use crate::mend::{Edit, Mend};
use crate::scene::{Colour, Label, Palette, Picture, Plate, Point, Scene, Sprite, centre};
use crate::text;

/// How the pack shows each mark that it declares: `#rrggbb`, a picture's path, or nothing.
pub type Styles = BTreeMap<String, String>;

/// Whether a style is a picture's path.
pub fn is_picture(style: &str) -> bool {
    style.contains('.') && !style.starts_with('#')
}

/// The marks that can be painted on a level: the pack's, and then any others that it has.
pub fn names<'a>(declared: impl Iterator<Item = &'a String>, marks: &'a Marks) -> Vec<&'a str> {
    let declared = std::collections::BTreeSet::from_iter(declared);
    let undeclared = marks.keys().filter(|name| !declared.contains(name));
    declared.iter().copied().chain(undeclared).map(String::as_str).collect()
}

/// Puts a mark on a cell, or takes it off. Does nothing if it would be one mark too many.
pub fn set(marks: &mut Marks, name: &str, cell: Cell, is_on: bool) {
    if marks.len() == MAX_MARKS && !marks.contains_key(name) {
        return;
    }
    let cells = marks.entry(name.into()).or_default();
    if !is_on {
        cells.retain(|&marked| marked != cell);
    } else if !cells.contains(&cell) {
        cells.insert(cells.partition_point(|&marked| marked < cell), cell);
    }
    if cells.is_empty() {
        marks.remove(name);
    }
}

/// Gives a mark's cells to the `new` name, beside any that it has. With none, they are unmarked.
pub fn rename(marks: &mut Marks, old: &str, new: Option<&str>) {
    if let (Some(cells), Some(new)) = (marks.remove(old), new) {
        let all = marks.entry(new.into()).or_default();
        all.extend(cells);
        all.sort_unstable();
        all.dedup();
    }
}

/// Keeps the cells for which `place` has a place, and the marks that then have any.
pub fn rearrange(marks: &mut Marks, place: impl Fn(Cell) -> Option<Cell>) {
    marks.retain(|_, cells| {
        *cells = cells.iter().copied().filter_map(&place).collect();
        cells.sort_unstable();
        cells.dedup();
        !cells.is_empty()
    });
}

/// Moves them as the symbols of a grid of the `old` size move.
pub(crate) fn carry(marks: &mut Marks, old: Size, movement: &Movement) {
    if marks.is_empty() {
        return;
    }
    let covered: HashSet<Cell> = old.cells().filter_map(movement.image).collect();
    rearrange(marks, |cell| {
        let to = (movement.image)(cell).or(Some(cell).filter(|cell| !covered.contains(cell)));
        to.filter(|&to| movement.size.contains(to))
    });
}

pub(crate) fn clear(marks: &mut Marks, area: Area) {
    rearrange(marks, |cell| (!area.contains(cell)).then_some(cell));
}

/// Replaces the marks in `area` with those of `clip`, which has its size.
pub(crate) fn stamp(marks: &mut Marks, clip: &Marks, area: Area) {
    clear(marks, area);
    for (name, cells) in clip {
        for &cell in cells.iter().filter(|&&cell| area.size.contains(cell)) {
            set(marks, name, area.global(cell), true);
        }
    }
}

/// Says that the verdict ignores them, and warns of those that are off a board of `size`.
pub(crate) fn findings(marks: &Marks, size: Size) -> Vec<Finding> {
    let mut findings = Vec::new();
    let stray = Vec::from_iter(marks.values().flatten().filter(|&&cell| !size.contains(cell)));
    if !stray.is_empty() {
        let mut kept = marks.clone();
        rearrange(&mut kept, |cell| size.contains(cell).then_some(cell));
        let text = text!("mark-off-board", cells = text::list(&stray));
        let mend = Mend::new(text!("mend-remove-marks"), Edit::Marks(kept));
        findings.push(Finding::warning(Code::MarkOffBoard, text).mended_by([mend]));
    }
    if !marks.is_empty() {
        let names = text::list(&Vec::from_iter(marks.keys()));
        findings.push(Finding::note(Code::MarksIgnored, text!("marks-ignored", names = names)));
    }
    findings
}

/// Each mark that is on a board of `size`, with the middle of its cell.
pub fn places(marks: &Marks, size: Size) -> impl Iterator<Item = (&str, Point)> {
    marks.iter().flat_map(move |(name, cells)| {
        let on_board = cells.iter().filter(move |&&cell| size.contains(cell));
        on_board.map(move |&cell| (name.as_str(), centre(cell)))
    })
}

/// Adds a badge for each mark, at the corners of its cell in turn.
pub fn draw<'a>(
    scene: &mut Scene,
    marks: impl IntoIterator<Item = (&'a str, Point)>,
    styles: &Styles,
    palette: &Palette,
) {
    const CORNERS: [Point; 4] = [(0.27, -0.27), (-0.27, -0.27), (-0.27, 0.27), (0.27, 0.27)];
    let mut taken: HashMap<(u32, u32), usize> = HashMap::new();
    for (name, (x, y)) in marks {
        let count = taken.entry((x.to_bits(), y.to_bits())).or_default();
        let (across, down) = CORNERS[*count % CORNERS.len()];
        *count += 1;
        // The first cover has the ice, whose picture would hide a plate.
        badge(scene.cover().cover(), name, (x + across, y + down), 0.42, styles, palette);
    }
}

/// Where the art has a declared mark's picture, if it has one.
pub fn picture(name: &str, styles: &Styles) -> Option<Picture> {
    styles.keys().position(|declared| declared == name).map(Picture::mark)
}

/// The declared one, or else one that its name picks.
pub fn colour(name: &str, styles: &Styles) -> Colour {
    let own = styles.get(name).and_then(|style| Colour::parse(style));
    own.unwrap_or(Palette::LIGHT.hue(stable_hash(name) as usize % Palette::HUES))
}

/// One mark as its picture, or else as a disc of its colour with its first letter.
pub fn badge(
    scene: &mut Scene,
    name: &str,
    centre: Point,
    side: f32,
    styles: &Styles,
    palette: &Palette,
) {
    if let Some(picture) = picture(name, styles).filter(|&picture| palette.has(picture)) {
        scene.sprites.push(Sprite { picture, centre, side: 1.2 * side, opacity: 1.0 });
        return;
    }
    let fill = colour(name, styles);
    let disc = Plate::around(centre, side, fill).rounded(side / 2.0);
    scene.plates.push(disc.edged(0.08 * side, palette.paper));
    let initial = String::from_iter(name.chars().take(1).flat_map(char::to_uppercase));
    let colour = if fill.is_light() { Palette::LIGHT.ink } else { Palette::LIGHT.paper };
    scene.labels.push(Label { text: initial, centre, size: 0.55 * side, colour, is_bold: true });
}

/// A dot on each marked cell, for a picture too small for badges.
pub fn dots(marks: &Marks, size: Size, palette: &Palette) -> Vec<Plate> {
    let dot = |(_, centre)| Plate::around(centre, 0.56, palette.ink).rounded(0.28);
    places(marks, size).map(|place| dot(place).edged(0.1, palette.paper)).collect()
}
