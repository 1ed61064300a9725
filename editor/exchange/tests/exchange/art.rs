use std::path::Path;

use gridwright_exchange::art::{Art, SIDE};
use gridwright_exchange::render::{self, Subject, raster};
use gridwright_puzzles::effort::Control;
use gridwright_puzzles::scene::{Palette, Picture};
use gridwright_runtime::data::link::tiles;
use gridwright_workshop::file::read::parse;
use image::{Rgba, RgbaImage};
use tempfile::TempDir;

/// A picture is known by how red it is: 1 for the first, and so on.
fn folder_with(names: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, red) in names.split(' ').zip(1..) {
        RgbaImage::from_pixel(4, 4, Rgba([red, 0, 0, 255])).save(folder.path().join(name)).unwrap();
    }
    folder
}

fn load(folder: &Path, fields: &str) -> Art {
    let pack = parse(&format!(r#"Pack(format: 2, id: "p", {fields}, levels: [])"#)).unwrap();
    Art::load(&pack.header, folder)
}

fn red(art: &Art, picture: Picture) -> u8 {
    art.pictures.squares.get(&picture).map_or(0, |square| square[(SIDE / 2, SIDE / 2)][0])
}

fn first_kinds(art: &Art) -> Vec<u8> {
    tiles().take(4).map(|tile| red(art, Picture::tile(tile))).collect()
}

#[test]
fn files_that_name_their_kinds_get_them_and_others_go_in_order() {
    for (names, kinds) in [
        ("tile_02.png tile_04.png", [0, 1, 0, 2]),
        ("1.png 0.png", [2, 1, 0, 0]),
        ("C.png A.png", [2, 0, 1, 0]),
        ("pear.png Apple.PNG 樱桃.png", [2, 1, 3, 0]),
        ("x10-a.png x9-a.png", [2, 1, 0, 0]),
        ("pear_32.png fig_32.png apple_32.png", [3, 2, 1, 0]),
        ("fruit1.png fruit2.png beast1.png beast2.png", [3, 4, 1, 2]),
        ("._1.png Wall.png 1.png", [3, 0, 0, 0]),
    ] {
        let art = load(folder_with(names).path(), r#"tile_pictures: ".""#);
        assert_eq!((first_kinds(&art), art.faults()), (kinds.into(), vec![]), "{names}");
    }
}

#[test]
fn obstacles_and_marks_are_no_tiles() {
    let folder = folder_with("wall.png rock.png ice.png ground.png bomb.png pear.png");
    let art = load(folder.path(), r#"tile_pictures: ".", marks: {"a": "", "b": "bomb.png"}"#);
    let others = [Picture::WALL, Picture::ROCK, Picture::ICE, Picture::GROUND, Picture::mark(1)];
    assert_eq!(others.map(|picture| red(&art, picture)), [1, 2, 3, 4, 5]);
    assert_eq!(first_kinds(&art), [6, 0, 0, 0]);
}

#[test]
fn a_sheet_is_cut_in_reading_order_without_its_clear_cells() {
    let folder = folder_with("rock.png");
    let sheet = |name: &str, rows: u32, cols: u32| {
        let number = |x: u32, y: u32| (y / 8 * cols + x / 8 + 1) as u8;
        let pixel = |x, y| Rgba([number(x, y), 0, 0, if number(x, y) == 2 { 0 } else { 255 }]);
        RgbaImage::from_fn(8 * cols, 8 * rows, pixel).save(folder.path().join(name)).unwrap();
    };
    sheet("strip.png", 1, 4);
    sheet("grid.png", 2, 3);
    let strip = load(folder.path(), r#"tile_pictures: "strip.png""#);
    assert_eq!((first_kinds(&strip), red(&strip, Picture::ROCK)), (vec![1, 3, 4, 0], 1));
    let grid =
        |grid| load(folder.path(), &format!(r#"tile_pictures: "grid.png", tile_sheet: {grid}"#));
    assert_eq!(first_kinds(&grid("(2, 3)")), [1, 3, 4, 5]);
    for (wrong, cause) in
        [("None", "how to cut"), ("(3, 2)", "does not divide"), ("(0, 0)", "does not divide")]
    {
        assert!(grid(wrong).faults()[0].to_string().contains(cause), "{wrong}");
    }
}

#[test]
fn what_cannot_be_used_is_named() {
    let folder = folder_with("1.png");
    std::fs::write(folder.path().join("2.png"), "no picture").unwrap();
    for (fields, named) in [
        (r#"tile_pictures: ".""#, "2.png"),
        (r#"tile_pictures: "gone""#, "gone"),
        (r#"marks: {"m": "lost.png"}"#, "lost.png"),
        (r##"marks: {"m": "#red"}"##, "#red"),
        (r#"marks: {"m": "red"}"#, "colour"),
    ] {
        let faults = load(folder.path(), fields).faults();
        assert!(faults.len() == 1 && faults[0].in_full().contains(named), "{faults:?}");
    }
}

#[test]
fn a_picture_of_a_level_has_the_art_without_a_tint() {
    let folder = folder_with("pear.png rock.png ground.png");
    let art = load(folder.path(), r#"tile_pictures: ".""#);
    let pack = r####"Pack(format: 2, id: "p", levels: [(id: "l", puzzle: Link(rows: ["A%A", "#.#", "###"]))])"####;
    let entry = &parse(pack).unwrap().entries[0];
    let drawing = render::level(entry, Subject::Level, &art, &Palette::LIGHT, &Control::default());
    let pixels = raster::paint(&drawing.unwrap(), &art, 100.0).unwrap().pixels;
    let seen = [(40, 40), (180, 80), (180, 180)].map(|at| pixels[at].0);
    assert_eq!(seen, [1, 2, 3].map(|red| [red, 0, 0, 255]));
}
