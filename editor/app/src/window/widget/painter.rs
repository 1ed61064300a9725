//! Paints a [`Scene`], and rebuilds only the geometry that has changed.

use std::collections::BTreeMap;

use gridwright_puzzles::scene::emblems::outlines;
use gridwright_puzzles::scene::{self, DASH, Emblem, Label, Line, Picture, Plate, Scene, Sprite};
use iced::advanced::graphics::geometry::Renderer as _;
use iced::advanced::image::{Handle, Image, Renderer as _};
use iced::advanced::renderer::Quad;
use iced::advanced::text::Renderer as _;
use iced::advanced::{Renderer as _, text};
use iced::widget::canvas::{self, Cache, Fill, Frame, LineCap, LineDash, LineJoin, Path, Stroke};
use iced::{Point, Rectangle, Renderer, Size, alignment, border};

use crate::window::theme::{BOLD, REGULAR, to_color};

/// The pixels of the pictures that a scene's sprites name.
pub type Handles = BTreeMap<Picture, Handle>;

pub static NO_PICTURES: Handles = Handles::new();

/// Where a scene lies on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    pub origin: Point,
    /// Pixels to a cell.
    pub scale: f32,
}

impl Placement {
    pub fn screen(&self, (x, y): scene::Point) -> Point {
        Point::new(self.origin.x + x * self.scale, self.origin.y + y * self.scale)
    }

    pub fn board(&self, point: Point) -> scene::Point {
        ((point.x - self.origin.x) / self.scale, (point.y - self.origin.y) / self.scale)
    }

    fn square(&self, centre: scene::Point, side: f32) -> Rectangle {
        Rectangle::new(self.screen(centre), Size::ZERO).expand(side * self.scale / 2.0)
    }
}

#[derive(Default)]
pub struct Painter {
    placement: Placement,
    lines: Kept<Line>,
    dashed: Kept<Line>,
    labels: Vec<Label>,
    plates: Vec<Plate>,
    sprites: Vec<Sprite>,
    repaints: u64,
    /// One for each row of emblems.
    emblems: Vec<Kept<Emblem>>,
    cover: Option<Box<Self>>,
}

/// Geometry, and the shapes that it was made from.
struct Kept<T> {
    shapes: Vec<T>,
    cache: Cache,
}

impl<T> Default for Kept<T> {
    fn default() -> Self {
        Self { shapes: Vec::new(), cache: Cache::new() }
    }
}

impl<T: Clone + PartialEq> Kept<T> {
    fn paint(
        &mut self,
        renderer: &mut Renderer,
        shapes: &[T],
        bounds: Rectangle,
        draw: impl Fn(&mut Frame, &T),
    ) {
        if self.shapes != shapes {
            self.shapes = shapes.to_vec();
            self.cache.clear();
        }
        let all = |frame: &mut Frame| {
            for shape in shapes {
                draw(frame, shape);
            }
        };
        renderer.draw_geometry(self.cache.draw_with_bounds(renderer, bounds, all));
    }
}

/// Bounds that differ, too little to see, for each `serial`.
///
/// The software renderer repaints only what has changed. It is very slow when that is thousands of
/// small things, and leaves stale pixels round centred text. A layer whose bounds have changed it
/// repaints whole, in one go.
fn fresh_layer(bounds: Rectangle, serial: u64) -> Rectangle {
    Rectangle { width: bounds.width - (serial % 16) as f32 / 1000.0, ..bounds }
}

fn changes<T: PartialEq>(old: &[T], new: &[T]) -> usize {
    old.iter().zip(new).filter(|(old, new)| old != new).count() + old.len().abs_diff(new.len())
}

impl Painter {
    /// Paints on a layer of its own, above all that came before.
    pub fn paint_layer(
        &mut self,
        renderer: &mut Renderer,
        scene: &Scene,
        at: Placement,
        clip: Rectangle,
        draw: impl FnOnce(&mut Self, &mut Renderer),
    ) {
        let is_much =
            changes(&self.plates, &scene.plates) + changes(&self.sprites, &scene.sprites) > 16;
        self.repaints += u64::from(is_much || self.placement != at || self.labels != scene.labels);
        self.plates.clone_from(&scene.plates);
        self.sprites.clone_from(&scene.sprites);
        renderer.with_layer(fresh_layer(clip, self.repaints), |renderer| draw(self, renderer));
    }

    /// Within a layer, the renderer paints all plates first, then lines, pictures and text. So the
    /// scene gets a new layer above its ground, and its cover another.
    pub fn paint(
        &mut self,
        renderer: &mut Renderer,
        scene: &Scene,
        pictures: &Handles,
        at: Placement,
        clip: Rectangle,
    ) {
        if scene.ground.is_empty() {
            self.paint_shapes(renderer, scene, pictures, at, clip);
        } else {
            paint_sprites(renderer, &scene.ground, pictures, at, clip);
            renderer.with_layer(clip, |renderer| {
                self.paint_shapes(renderer, scene, pictures, at, clip)
            });
        }
        if let Some(cover) = &scene.cover {
            self.cover.get_or_insert_default().paint_layer(
                renderer,
                cover,
                at,
                clip,
                |above, renderer| {
                    above.paint(renderer, cover, pictures, at, clip);
                },
            );
        }
    }

    fn paint_shapes(
        &mut self,
        renderer: &mut Renderer,
        scene: &Scene,
        pictures: &Handles,
        at: Placement,
        clip: Rectangle,
    ) {
        if self.placement != at {
            self.placement = at;
            self.lines = Kept::default();
            self.dashed = Kept::default();
            self.emblems.clear();
        }
        for plate in &scene.plates {
            paint_plate(renderer, plate, at, clip);
        }
        // New geometry repaints all of the scene, which stale text needs: see `fresh_layer`.
        if self.labels != scene.labels {
            self.labels.clone_from(&scene.labels);
            self.lines.cache.clear();
        }
        self.lines
            .paint(renderer, &scene.lines, clip, |frame, line| draw_line(frame, line, false, at));
        if !scene.dashed.is_empty() {
            self.dashed.paint(renderer, &scene.dashed, clip, |frame, line| {
                draw_line(frame, line, true, at)
            });
        }
        self.paint_emblems(renderer, &scene.emblems, at, clip);
        paint_sprites(renderer, &scene.sprites, pictures, at, clip);
        for label in &scene.labels {
            paint_label(renderer, label, at, clip);
        }
    }

    fn paint_emblems(
        &mut self,
        renderer: &mut Renderer,
        emblems: &[Emblem],
        at: Placement,
        clip: Rectangle,
    ) {
        let rows = emblems.chunk_by(|a, b| a.centre.1 == b.centre.1);
        self.emblems.resize_with(rows.clone().count(), Kept::default);
        for (row, kept) in rows.zip(&mut self.emblems) {
            let bounds = row
                .iter()
                .map(|emblem| at.square(emblem.centre, 2.4 * emblem.radius))
                .reduce(|a, b| a.union(&b));
            if let Some(bounds) = bounds.and_then(|bounds| bounds.expand(1.0).intersection(&clip)) {
                kept.paint(renderer, row, bounds, |frame, emblem| draw_emblem(frame, emblem, at));
            }
        }
    }
}

fn paint_sprites(
    renderer: &mut Renderer,
    sprites: &[Sprite],
    pictures: &Handles,
    at: Placement,
    clip: Rectangle,
) {
    for sprite in sprites {
        let bounds = at.square(sprite.centre, sprite.side);
        if let Some(handle) = pictures.get(&sprite.picture).filter(|_| bounds.intersects(&clip)) {
            renderer.draw_image(Image::new(handle).opacity(sprite.opacity), bounds, clip);
        }
    }
}

pub fn paint_plate(renderer: &mut Renderer, plate: &Plate, at: Placement, clip: Rectangle) {
    let corner = at.screen(plate.corner);
    let far = at.screen((plate.corner.0 + plate.size.0, plate.corner.1 + plate.size.1));
    let (x, y) = (corner.x.round(), corner.y.round());
    let size = Size::new((far.x.round() - x).max(1.0), (far.y.round() - y).max(1.0));
    let bounds = Rectangle::new(Point::new(x, y), size);
    if bounds.intersects(&clip) {
        let (width, colour) = plate.edge;
        let width = if width > 0.0 { (width * at.scale).round().max(1.0) } else { 0.0 };
        let border = border::rounded(plate.radius * at.scale).width(width).color(to_color(colour));
        renderer.fill_quad(Quad { bounds, border, ..Quad::default() }, to_color(plate.fill));
    }
}

fn draw_line(frame: &mut Frame, line: &Line, is_dashed: bool, at: Placement) {
    let width = (line.width * at.scale).max(1.0);
    let colour = to_color(line.colour);
    match &line.points[..] {
        [] => {}
        [dot] => frame.fill(&Path::circle(at.screen(*dot), width / 2.0), colour),
        [first, rest @ ..] => {
            let path = Path::new(|path| {
                path.move_to(at.screen(*first));
                for &point in rest {
                    path.line_to(at.screen(point));
                }
            });
            let dashes = DASH.map(|length| length * width);
            let line_dash = LineDash { segments: if is_dashed { &dashes } else { &[] }, offset: 0 };
            let stroke =
                Stroke { line_dash, ..Stroke::default() }.with_width(width).with_color(colour);
            frame.stroke(
                &path,
                stroke.with_line_cap(LineCap::Round).with_line_join(LineJoin::Round),
            );
        }
    }
}

fn draw_emblem(
    frame: &mut Frame,
    Emblem { figure, centre, radius, colour }: &Emblem,
    at: Placement,
) {
    let path = Path::new(|path| {
        for outline in outlines(*figure) {
            let mut points = outline
                .iter()
                .map(|(x, y)| at.screen((centre.0 + x * radius, centre.1 + y * radius)));
            if let Some(first) = points.next() {
                path.move_to(first);
            }
            for point in points {
                path.line_to(point);
            }
            path.close();
        }
    });
    frame.fill(&path, Fill { rule: canvas::fill::Rule::EvenOdd, ..to_color(*colour).into() });
}

pub fn paint_label(renderer: &mut Renderer, label: &Label, at: Placement, clip: Rectangle) {
    let size = (label.size * at.scale).max(7.0).round();
    let reach = (size * 1.3).max(at.scale / 2.0);
    let sideways = reach.max(size * 0.55 * label.text.chars().count() as f32);
    let room = Rectangle::new(at.screen(label.centre), Size::ZERO).expand([reach, sideways]);
    if !room.intersects(&clip) {
        return;
    }
    let text = text::Text {
        content: label.text.clone(),
        bounds: room.size(),
        size: size.into(),
        line_height: text::LineHeight::Relative(1.2),
        font: if label.is_bold { BOLD } else { REGULAR },
        align_x: text::Alignment::Center,
        align_y: alignment::Vertical::Center,
        shaping: text::Shaping::Auto,
        wrapping: text::Wrapping::None,
    };
    renderer.fill_text(text, room.center(), to_color(label.colour), room);
}
