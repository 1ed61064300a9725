//! Icons, drawn on a field of 20 by 20, so that they need no font.

use gridwright_puzzles::finding::Verdict;
use gridwright_puzzles::scene::{Colour, Line, Plate, Point, Scene};
use iced::{Color, Element};

use super::picture::picture;
use crate::window::theme::{Look, to_scene};
use crate::window::tools::Tool;

const FIELD: f32 = 20.0;

fn strokes(lines: &[&[Point]], width: f32, colour: Color) -> Vec<Line> {
    lines
        .iter()
        .map(|points| Line { points: points.to_vec(), width, colour: to_scene(colour) })
        .collect()
}

fn icon<'a, Message>(plates: Vec<Plate>, lines: Vec<Line>, side: f32) -> Element<'a, Message> {
    picture(Scene { plates, lines, ..Scene::default() }, (FIELD, FIELD), side)
}

const TICK: &[Point] = &[(6.0, 10.3), (8.9, 13.1), (14.0, 7.2)];

pub fn tick<'a, Message>(colour: Color) -> Element<'a, Message> {
    icon(Vec::new(), strokes(&[TICK], 2.0, colour), 16.0)
}

/// Each verdict has a shape of its own.
pub fn verdict<'a, Message>(
    verdict: Option<Verdict>,
    look: &Look,
    side: f32,
) -> Element<'a, Message> {
    let colour = verdict.map_or(look.muted, |verdict| look.of_verdict(verdict));
    let badge = |radius| {
        let edge = (0.0, Colour::CLEAR);
        vec![Plate { corner: (1.0, 1.0), size: (18.0, 18.0), radius, fill: to_scene(colour), edge }]
    };
    let mark = |lines: &[&[Point]]| strokes(lines, 2.0, look.bar);
    // A thick outline that closes over the middle makes a solid shape with round corners.
    let solid = |outline: &[Point], lines: &[&[Point]]| {
        [strokes(&[outline], 3.0, colour), strokes(&[&[(10.0, 11.6)]], 10.0, colour), mark(lines)]
            .concat()
    };
    let (plates, lines) = match verdict {
        None => (vec![], strokes(&[&[(4.5, 10.0)], &[(10.0, 10.0)], &[(15.5, 10.0)]], 3.0, colour)),
        Some(Verdict::Solvable) => (badge(9.0), mark(&[TICK])),
        Some(Verdict::Unsolvable) => {
            (badge(4.0), mark(&[&[(6.6, 6.6), (13.4, 13.4)], &[(13.4, 6.6), (6.6, 13.4)]]))
        }
        Some(Verdict::Ambiguous) => {
            let triangle = [
                (10.0, 6.0),
                (10.0, 2.8),
                (18.2, 16.8),
                (1.8, 16.8),
                (10.0, 2.8),
                (4.5, 15.2),
                (15.5, 15.2),
            ];
            (vec![], solid(&triangle, &[&[(10.0, 7.2), (10.0, 11.4)], &[(10.0, 14.8)]]))
        }
        Some(Verdict::Invalid) => {
            let diamond = [
                (10.0, 2.0),
                (18.0, 10.0),
                (10.0, 18.0),
                (2.0, 10.0),
                (10.0, 2.0),
                (15.0, 10.0),
                (10.0, 5.5),
                (5.0, 10.0),
                (10.0, 2.0),
            ];
            (vec![], solid(&diamond, &[&[(6.2, 10.0), (13.8, 10.0)]]))
        }
        Some(Verdict::Undecided) => {
            let hook = [
                (7.3, 7.6),
                (8.2, 5.9),
                (10.0, 5.3),
                (12.0, 6.0),
                (12.6, 7.8),
                (11.6, 9.3),
                (10.0, 10.4),
                (10.0, 11.4),
            ];
            (badge(9.0), mark(&[&hook, &[(10.0, 14.6)]]))
        }
    };
    icon(plates, lines, side)
}

pub fn tool<'a, Message>(tool: Tool, colour: Color) -> Element<'a, Message> {
    let oval: Vec<Point> = (0..=24)
        .map(|at| (at as f32 * std::f32::consts::TAU / 24.0).sin_cos())
        .map(|(x, y)| (10.0 + 7.5 * x, 10.0 + 6.0 * y))
        .collect();
    let lines: &[&[Point]] = match tool {
        Tool::Brush => &[
            &[(3.0, 17.0), (4.0, 12.8), (13.8, 3.0), (17.0, 6.2), (7.2, 16.0), (3.0, 17.0)],
            &[(11.6, 5.2), (14.8, 8.4)],
        ],
        Tool::Eraser => &[
            &[(17.0, 16.5), (6.6, 16.5), (2.6, 12.5), (11.6, 3.5), (17.4, 9.3), (10.2, 16.5)],
            &[(6.6, 8.5), (12.4, 14.3)],
        ],
        Tool::Line => &[&[(3.5, 16.5), (16.5, 3.5)]],
        Tool::Rectangle => &[&[(3.0, 4.5), (17.0, 4.5), (17.0, 15.5), (3.0, 15.5), (3.0, 4.5)]],
        Tool::Ellipse => &[&oval],
        Tool::Fill => &[
            &[(6.6, 2.2), (14.8, 10.4), (8.6, 16.6), (2.4, 10.4), (8.6, 4.2)],
            &[(2.4, 10.4), (14.8, 10.4)],
            &[(16.8, 13.6), (18.0, 16.0), (16.8, 17.2), (15.6, 16.0), (16.8, 13.6)],
        ],
        Tool::Select => &[
            &[(3.0, 6.5), (3.0, 3.0), (6.5, 3.0)],
            &[(13.5, 3.0), (17.0, 3.0), (17.0, 6.5)],
            &[(17.0, 13.5), (17.0, 17.0), (13.5, 17.0)],
            &[(6.5, 17.0), (3.0, 17.0), (3.0, 13.5)],
            &[(10.0, 3.0)],
            &[(17.0, 10.0)],
            &[(10.0, 17.0)],
            &[(3.0, 10.0)],
        ],
        Tool::Type => &[
            &[(4.5, 6.0), (4.5, 4.0), (15.5, 4.0), (15.5, 6.0)],
            &[(10.0, 4.0), (10.0, 16.5)],
            &[(7.5, 16.5), (12.5, 16.5)],
        ],
        Tool::Trace | Tool::Clue(_) => {
            &[&[(4.0, 4.0), (16.0, 4.0), (16.0, 10.0), (4.0, 10.0), (4.0, 16.0), (16.0, 16.0)]]
        }
    };
    icon(Vec::new(), strokes(lines, 1.5, colour), FIELD)
}
