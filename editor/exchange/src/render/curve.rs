//! The difficulty of a pack's levels in play order, with each grade as a band of the same height.

use gridwright_puzzles::rating::{Rating, grade_name, grade_of, height};
use gridwright_puzzles::report::Report;
use gridwright_puzzles::scene::{Colour, Label, Line, Palette, Plate, Point, Scene};
use gridwright_puzzles::text;
use gridwright_runtime::{Cell, Grade};
use gridwright_workshop::contents::Entry;

use super::times::{self, Times};

/// The room for the grades' names, and beneath the bands for levels without a grade.
const LEFT: f32 = 62.0;
const BELOW: f32 = 10.0;
/// The room at the bottom for the levels' numbers.
const AXIS: f32 = 13.0;
/// A larger selection is not highlighted.
const MAX_HIGHLIGHTED: usize = 300;

/// One level's point on the curve.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    pub number: Option<usize>,
    /// A level that is still to be made has only a target.
    pub is_made: bool,
    /// The rating's height, if there is one.
    pub height: Option<f32>,
    /// The height that the designer wants.
    pub target: Option<f32>,
    pub has_problem: bool,
    pub is_chosen: bool,
    pub times: Option<Times>,
}

/// What a tooltip says of a point: the level's number and name, its rating, and its target.
pub fn tip(number: Option<usize>, entry: Option<&Entry>, target: Option<f64>) -> String {
    let name = [number.map(|number| number.to_string()), entry.map(|entry| entry.name().into())];
    let id =
        entry.map(|entry| &entry.level.id).filter(|id| Some(id.as_str()) != name[1].as_deref());
    let name = Vec::from_iter(name.iter().flatten().chain(id).cloned()).join(" · ");
    let rating = entry
        .and_then(Entry::rating)
        .map(|rating| format!("{} · {}", rating.summary(), rating.clock()));
    let target = target.map(|score| {
        text!("target-score", grade = grade_name(grade_of(score)), score = format!("{score:.1}"))
            .to_string()
    });
    Vec::from_iter([Some(name), rating, target].into_iter().flatten()).join("\n")
}

impl Mark {
    pub fn of(entry: &Entry, report: Option<&Report>) -> Self {
        Self {
            height: entry.rating().map(Rating::height),
            has_problem: report.is_some_and(Report::has_problem),
            is_made: true,
            ..Self::default()
        }
    }

    /// At this place in the game, where the designer may want a certain score.
    pub fn at(self, number: Option<usize>, target: Option<f64>) -> Self {
        Self { number, target: target.map(height), ..self }
    }
}

/// Its extent is in pixels.
pub struct Curve<'a> {
    pub marks: &'a [Mark],
    pub extent: Point,
}

/// What the players' results add to the height of a curve.
pub fn strip_height(marks: &[Mark]) -> f32 {
    if marks.iter().any(|mark| mark.times.is_some()) { times::HEIGHT } else { 0.0 }
}

fn grade_colour(grade: Grade, palette: &Palette) -> Colour {
    palette.hue([0, 2, 5, 1, 3][grade as usize])
}

impl Curve<'_> {
    /// The horizontal distance between two marks.
    pub fn step(&self) -> f32 {
        (self.extent.0 - LEFT) / self.marks.len().max(1) as f32
    }

    fn floor(&self) -> f32 {
        self.extent.1 - BELOW - AXIS - strip_height(self.marks)
    }

    pub fn place(&self, index: usize) -> Point {
        let mark = self.marks[index];
        self.point(index, if mark.is_made { mark.height } else { mark.target })
    }

    fn point(&self, index: usize, height: Option<f32>) -> Point {
        let floor = self.floor();
        let y = height.map_or(floor + BELOW / 2.0, |height| floor * (1.0 - height / 5.0));
        (LEFT + (index as f32 + 0.5) * self.step(), y)
    }

    /// The index of the mark above or below a point, and the point's height. Both stop at the edges.
    pub fn locate(&self, (x, y): Point) -> (usize, f32) {
        let index = (((x - LEFT) / self.step()) as usize).min(self.marks.len().saturating_sub(1));
        (index, (5.0 * (1.0 - y / self.floor())).clamp(0.0, 5.0))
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
            let Mark { height, target, has_problem, times, .. } = self.marks[index];
            (has_problem, times.map(|times| times.is_outlier), height.or(target).map(f32::to_bits))
        };
        all.chunks((3.0 / self.step()).ceil().max(1.0) as usize)
            .filter_map(|near| near.iter().max_by_key(weight))
            .copied()
            .collect()
    }

    pub fn scene(&self, palette: &Palette) -> Scene {
        let mut scene = Scene::default();
        let band = self.floor() / 5.0;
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
        self.draw_numbers(&mut scene, palette);
        self.draw_target(&shown, &mut scene, palette);
        let timed =
            shown.iter().filter_map(|&index| Some((self.place(index).0, self.marks[index].times?)));
        let strip = ((LEFT, self.floor() + BELOW), self.extent.0 - LEFT);
        times::draw(&mut scene, &Vec::from_iter(timed), strip, self.step(), palette);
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
            let Mark { height, has_problem, is_made, .. } = self.marks[index];
            if !is_made {
                scene.lines.push(dot(index, size * 0.6, palette.accent));
                continue;
            }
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

    /// The first number, and round ones as far as there is room.
    fn draw_numbers(&self, scene: &mut Scene, palette: &Palette) {
        const ROOM: f32 = 36.0;
        let mut strides = (0..6).flat_map(|power| [1, 5].map(|lead| lead * 10_usize.pow(power)));
        let stride = strides.find(|&stride| stride as f32 * self.step() >= ROOM).unwrap_or(1);
        let mut last = f32::NEG_INFINITY;
        for (index, mark) in self.marks.iter().enumerate() {
            let (x, _) = self.point(index, None);
            if let Some(number) = mark.number.filter(|number| number % stride == 0 || index == 0)
                && x - last >= ROOM / 2.0
            {
                let label = Label::on(Cell::default(), number, 10.0, palette.faint);
                scene.labels.push(Label { centre: (x, self.extent.1 - AXIS / 2.0), ..label });
                last = x;
            }
        }
    }

    /// A broad, pale line, which breaks off where no score is wanted.
    fn draw_target(&self, shown: &[usize], scene: &mut Scene, palette: &Palette) {
        for run in
            shown.split(|&index| self.marks[index].target.is_none()).filter(|run| !run.is_empty())
        {
            let points = run.iter().map(|&index| self.point(index, self.marks[index].target));
            scene.lines.push(Line {
                points: points.collect(),
                width: 4.0,
                colour: palette.accent.faded(0.42),
            });
        }
    }
}
