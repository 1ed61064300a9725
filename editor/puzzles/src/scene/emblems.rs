//! A figure for each kind of tile, so that no two differ by colour alone.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use crate::scene::Point;

/// Each of 21 shapes comes solid, hollow, and hollow with a core.
const STYLES: [&[f32]; 3] = [&[1.0], &[1.0, 0.58], &[1.05, 0.76, 0.4]];

/// The closed outlines of a figure, from 0 to 62.
pub fn outlines(figure: usize) -> &'static [Vec<Point>] {
    static FIGURES: LazyLock<Vec<Vec<Vec<Point>>>> = LazyLock::new(|| {
        let scaled =
            |shape: &[Point], by: f32| shape.iter().map(|(x, y)| (x * by, y * by)).collect();
        let styled =
            |style: &[f32], shape: Vec<Point>| style.iter().map(|&by| scaled(&shape, by)).collect();
        STYLES.iter().flat_map(|style| shapes().map(|shape| styled(style, shape))).collect()
    });
    &FIGURES[figure % FIGURES.len()]
}

/// `count` points round the centre, clockwise from the top.
fn polar(count: usize, radius: impl Fn(usize, f32) -> f32) -> Vec<Point> {
    let point = |at: usize| {
        let angle = TAU * at as f32 / count as f32;
        (radius(at, angle) * angle.sin(), -radius(at, angle) * angle.cos())
    };
    (0..count).map(point).collect()
}

fn turned(shape: &[Point], turns: f32) -> Vec<Point> {
    let (sin, cos) = (TAU * turns).sin_cos();
    shape.iter().map(|(x, y)| (x * cos - y * sin, x * sin + y * cos)).collect()
}

fn shapes() -> [Vec<Point>; 21] {
    let polygon = |sides, radius: f32| polar(sides, |_, _| radius);
    let star =
        |points: usize, inner| polar(2 * points, |at, _| if at % 2 == 0 { 1.1 } else { inner });
    let flower = |petals: usize| {
        polar(petals * 10, |_, a| 0.45 + 0.58 * (a * petals as f32 / 2.0).cos().abs().sqrt())
    };
    let arm = [(-0.33, -0.95), (0.33, -0.95), (0.33, -0.33)];
    let cross: Vec<Point> = (0..4).flat_map(|quarter| turned(&arm, quarter as f32 / 4.0)).collect();
    let triangle = [(0.0, -1.0), (1.0, 0.72), (-1.0, 0.72)];
    let arrow = [
        (0.0, -1.0),
        (0.95, 0.1),
        (0.4, 0.1),
        (0.4, 0.95),
        (-0.4, 0.95),
        (-0.4, 0.1),
        (-0.95, 0.1),
    ];
    let curve = |point: fn(f32) -> Point| {
        (0..32).map(|at| point(TAU * at as f32 / 32.0)).collect::<Vec<_>>()
    };
    let heart = curve(|t| {
        let height =
            13.0 * t.cos() - 5.0 * (2.0 * t).cos() - 2.0 * (3.0 * t).cos() - (4.0 * t).cos();
        (t.sin().powi(3), -height / 16.0 - 0.12)
    });
    let drop = curve(|t| (t.sin() * (t / 2.0).sin(), -1.05 * t.cos() - 0.05));
    let crown = vec![
        (-1.0, -0.7),
        (-0.45, -0.2),
        (0.0, -0.9),
        (0.45, -0.2),
        (1.0, -0.7),
        (0.75, 0.75),
        (-0.75, 0.75),
    ];
    let bow =
        vec![(-0.95, -0.8), (0.0, -0.22), (0.95, -0.8), (0.95, 0.8), (0.0, 0.22), (-0.95, 0.8)];
    [
        polygon(28, 0.88),
        triangle.to_vec(),
        turned(&polygon(4, 1.08), 0.125),
        star(5, 0.5),
        heart,
        polar(4, |at, _| if at % 2 == 0 { 1.08 } else { 0.8 }),
        cross.clone(),
        flower(5),
        drop,
        star(4, 0.42),
        crown,
        turned(&cross, 0.125),
        arrow.to_vec(),
        star(8, 0.62),
        bow.clone(),
        flower(3),
        turned(&triangle, 0.5),
        polygon(6, 1.0),
        turned(&arrow, 0.25),
        turned(&bow, 0.25),
        curve(|t| (1.05 * t.sin(), 0.62 * t.cos() * t.cos().abs().sqrt())),
    ]
}
