//! A word board as shapes.

use gridwright_runtime::data::Grid;
use gridwright_runtime::data::word_path::{Letter, Steps, WordPath};
use gridwright_runtime::{Cell, Size};

use super::answers::owners;
use crate::report::Solution;
use crate::scene::{Colour, Label, Line, Palette, Plate, Scene};

pub fn level(words: &WordPath, palette: &Palette) -> Scene {
    let mut scene = letters(&words.rows, palette);
    let size = words.rows.size();
    for (answer, colour) in words.answers.iter().zip(answer_colours(words, palette)) {
        for stretch in stretches(&answer.path, size) {
            ribbon(&mut scene, stretch, words.steps, colour, palette);
        }
    }
    raise_rings(&mut scene);
    scene
}

pub(super) fn unsolved(words: &WordPath, palette: &Palette) -> Scene {
    letters(&words.rows, palette)
}

pub(super) fn solution(words: &WordPath, _: &Solution, palette: &Palette) -> Option<Scene> {
    Some(level(words, palette))
}

/// The parts of a path that are on the board and do not jump.
pub fn stretches(path: &[Cell], size: Size) -> impl Iterator<Item = &[Cell]> {
    path.split(move |&cell| !size.contains(cell))
        .flat_map(|part| part.chunk_by(|&a, &b| Steps::Diagonal.join(a, b)))
}

pub fn letters(rows: &Grid<Letter>, palette: &Palette) -> Scene {
    let mut scene = Scene::default();
    for (cell, letter) in rows.iter() {
        let plate = |fill| Plate::on(cell, 0.03, fill);
        scene.plates.push(match letter {
            Letter::Hole => plate(Colour::CLEAR).edged(0.012, palette.cell),
            Letter::Slot => plate(palette.cell.mixed(palette.slot, 0.3)),
            Letter::Text(_) => plate(palette.cell),
        });
        match letter {
            Letter::Hole => {}
            Letter::Slot => scene.labels.push(Label::on(cell, "·", 0.5, palette.faint)),
            Letter::Text(text) => scene.labels.push(Label::on(cell, text, 0.38, palette.ink)),
        }
    }
    scene
}

/// A band along `path`, with a ring on its first cell.
pub fn ribbon(scene: &mut Scene, path: &[Cell], steps: Steps, colour: Colour, palette: &Palette) {
    let Some(start) = path.get(..1) else { return };
    let width = if steps == Steps::Diagonal { 0.52 } else { 0.6 };
    scene.lines.push(Line::through(path, width, colour));
    scene.lines.push(Line::through(start, 0.72, colour.mixed(palette.ink, 0.6)));
    scene.lines.push(Line::through(start, 0.68, colour));
}

/// Puts the ribbons' rings above all their bands, which would hide them where words cross.
pub fn raise_rings(scene: &mut Scene) {
    scene.lines.sort_by_key(|line| line.points.len() == 1);
}

pub fn answer_colours(words: &WordPath, palette: &Palette) -> Vec<Colour> {
    let paths = Vec::from_iter(words.answers.iter().map(|one| (&one.path[..], one.spanning)));
    colours(words.rows.size(), &paths, palette)
}

/// A colour for each path, unlike those of the paths that it touches. One that is marked as spanning
/// is gold, and then no other is.
pub fn colours(size: Size, paths: &[(&[Cell], bool)], palette: &Palette) -> Vec<Colour> {
    const GOLD: usize = 5;
    const BROWN: usize = 9;
    let has_spanning = paths.iter().any(|&(_, is_spanning)| is_spanning);
    let mut hues_on = Grid::filled(size, if has_spanning { 1_u16 << GOLD | 1 << BROWN } else { 0 });
    let colour = |(index, &(path, is_spanning)): (usize, &(&[Cell], bool))| {
        if is_spanning {
            return palette.tint(GOLD, if palette.is_dark { 0.46 } else { 0.66 });
        }
        let on_board = path.iter().filter(|&&cell| size.contains(cell));
        let around = on_board.flat_map(|&cell| Steps::Diagonal.around(cell));
        let taken = around.filter_map(|cell| hues_on.get(cell)).fold(0, |all, hues| all | hues);
        let mut wheel = (index..index + Palette::HUES).map(|hue| hue % Palette::HUES);
        let hue = wheel.find(|hue| taken >> hue & 1 == 0).unwrap_or(0);
        for &cell in path.iter().filter(|&&cell| size.contains(cell)) {
            hues_on[cell] |= 1 << hue;
        }
        palette.tint(hue, 0.32)
    };
    paths.iter().enumerate().map(colour).collect()
}

pub fn thumbnail(words: &WordPath, palette: &Palette) -> Grid<Colour> {
    let owners = owners(words);
    let colours = answer_colours(words, palette);
    Grid::from_fn(words.rows.size(), |cell| match owners[cell] {
        Some(answer) => colours[answer],
        None if words.rows[cell] == Letter::Hole => Colour::CLEAR,
        None => palette.rule,
    })
}
