//! The difficulty of a pack's levels in play order, with each grade as a band of the same height.

use gridwright_puzzles::rating::{Rating, grade_name};
use gridwright_puzzles::report::Report;
use gridwright_puzzles::scene::{Colour, Label, Line, Palette, Plate, Point, Scene};
use gridwright_runtime::{Cell, Grade};
use gridwright_workshop::contents::Entry;

/// The room for the grades' names, and beneath the bands for levels without a grade.
const LEFT: f32 = 62.0;
const BELOW: f32 = 16.0;
/// A larger selection is not highlighted.
const MAX_HIGHLIGHTED: usize = 300;

/// One level's point on the curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// The rating's height, if there is one.
    pub height: Option<f32>,
    pub has_problem: bool,
    pub is_chosen: bool,
}

impl Mark {
    pub fn of(entry: &Entry, report: Option<&Report>) -> Self {
        Self {
            height: entry.rating().map(Rating::height),
            has_problem: report.is_some_and(Report::has_problem),
            is_chosen: false,
        }
    }
}

/// Its extent is in pixels.
pub struct Curve<'a> {
    pub marks: &'a [Mark],
    pub extent: Point,
}

pub fn grade_colour(grade: Grade, palette: &Palette) -> Colour {
    palette.hue([0, 2, 5, 1, 3][grade as usize])
}

impl Curve<'_> {
    /// The horizontal distance between two marks.
    fn step(&self) -> f32 {
        (self.extent.0 - LEFT) / self.marks.len().max(1) as f32
    }

    pub fn place(&self, index: usize) -> Point {
        let floor = self.extent.1 - BELOW;
        let y = self.marks[index]
            .height
            .map_or(floor + BELOW / 2.0, |height| floor * (1.0 - height / 5.0));
        (LEFT + (index as f32 + 0.5) * self.step(), y)
    }

    /// The mark nearest to the pointer. Horizontal distance counts most.
    pub fn nearest(&self, (x, y): Point) -> Option<usize> {
        let distance = |&index: &usize| {
            let place = self.place(index);
            (place.0 - x).hypot((place.1 - y) / 8.0)
        };
        (0..self.marks.len())
            .filter(|_| x >= LEFT)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The marks to draw. Of those within three pixels, that is one with a problem, or the hardest.
    pub fn shown(&self) -> Vec<usize> {
        let all = Vec::from_iter(0..self.marks.len());
        let weight = |&&index: &&usize| {
            let Mark { height, has_problem, .. } = self.marks[index];
            (has_problem, height.map(f32::to_bits))
        };
        all.chunks((3.0 / self.step()).ceil().max(1.0) as usize)
            .filter_map(|near| near.iter().max_by_key(weight))
            .copied()
            .collect()
    }

    pub fn scene(&self, palette: &Palette) -> Scene {
        let mut scene = Scene::default();
        let band = (self.extent.1 - BELOW) / 5.0;
        for (grade, place) in Grade::ALL.into_iter().rev().zip(0_u8..) {
            let colour = grade_colour(grade, palette);
            let top = f32::from(place) * band;
            let plate =
                Plate::on(Cell::default(), 0.0, palette.paper.mixed(colour, 0.09)).rounded(3.0);
            scene.plates.push(Plate {
                corner: (LEFT, top + 1.0),
                size: (self.extent.0 - LEFT, band - 2.0),
                ..plate
            });
            let name =
                Label::on(Cell::default(), grade_name(grade), 11.0, colour.mixed(palette.ink, 0.3));
            scene.labels.push(Label { centre: (LEFT / 2.0 - 3.0, top + band / 2.0), ..name });
        }
        let shown = self.shown();
        let size = (self.step() * 0.8).clamp(3.5, 9.0);
        let graded = shown.iter().filter(|&&index| self.marks[index].height.is_some());
        scene.lines.push(Line {
            points: graded.map(|&index| self.place(index)).collect(),
            width: 1.2,
            colour: palette.faint.faded(0.6),
        });
        let dot =
            |index: usize, width, colour| Line { points: vec![self.place(index)], width, colour };
        let chosen = (0..self.marks.len()).filter(|&index| self.marks[index].is_chosen);
        if chosen.clone().count() <= MAX_HIGHLIGHTED {
            let halo = palette.accent.faded(0.3);
            scene.lines.extend(chosen.map(|index| dot(index, size + 8.0, halo)));
        }
        for index in shown {
            let Mark { height, has_problem, .. } = self.marks[index];
            let colour = height.map_or(palette.faint, |height| {
                grade_colour(Grade::ALL[(height as usize).min(4)], palette)
            });
            // A problem is a ring, so that it does not show by colour alone.
            if has_problem {
                scene.lines.push(dot(index, size + 4.0, palette.wrong));
                scene.lines.push(dot(index, size - 0.5, palette.paper));
            } else {
                scene.lines.push(dot(index, size, colour));
            }
        }
        scene
    }
}
