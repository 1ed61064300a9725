//! Paints a [`Scene`], and rebuilds its geometry only when it has changed.

use std::borrow::Cow;
use std::collections::BTreeMap;

use gridwright_puzzles::scene::emblems::outlines;
use gridwright_puzzles::scene::{
    self, Colour, DASH, Emblem, Label, Line, Picture, Plate, Scene, Sprite,
};
use iced::advanced::graphics::geometry::Renderer as _;
use iced::advanced::image::{Handle, Image, Renderer as _};
use iced::advanced::renderer::Quad;
use iced::advanced::text::Renderer as _;
use iced::advanced::{Renderer as _, text};
use iced::widget::canvas::{self, Cache, Fill, Frame, LineCap, LineDash, LineJoin, Path, Stroke};
use iced::{Color, Point, Rectangle, Renderer, Size, alignment, border};

use crate::window::theme::{BOLD, REGULAR, to_iced};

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

    pub fn square(&self, centre: scene::Point, side: f32) -> Rectangle {
        Rectangle::new(self.screen(centre), Size::ZERO).expand(side * self.scale / 2.0)
    }
}

/// Shapes that one of the renderer's layers paints in their right order: plates, then lines,
/// pictures and text.
#[derive(Clone, Copy, Default)]
pub struct Sheet<'a> {
    pub plates: &'a [Plate],
    pub lines: &'a [Line],
    pub dashed: &'a [Line],
    pub emblems: &'a [Emblem],
    pub sprites: &'a [Sprite],
    pub labels: &'a [Label],
}

/// The scene from back to front. A ground and a cover each need a layer of their own.
pub fn sheets(scene: &Scene) -> impl Iterator<Item = Sheet<'_>> {
    scene.with_covers().flat_map(|scene| {
        let Scene { ground, plates, lines, dashed, emblems, sprites, labels, cover: _ } = scene;
        let ground = (!ground.is_empty()).then(|| Sheet { sprites: ground, ..Sheet::default() });
        ground.into_iter().chain([Sheet { plates, lines, dashed, emblems, sprites, labels }])
    })
}

/// Keeps the geometry of each sheet of one scene.
#[derive(Default)]
pub struct Painter {
    scene: Scene,
    placement: Placement,
    geometry: Vec<Cache>,
}

impl Painter {
    /// Takes the scene to paint, and says whether it looks different from the last.
    pub fn follow(&mut self, scene: Cow<Scene>, at: Placement) -> bool {
        let is_new = self.placement != at || self.scene != *scene;
        if is_new {
            let geometry = sheets(&scene).map(|_| Cache::new()).collect();
            *self = Self { scene: scene.into_owned(), placement: at, geometry };
        }
        is_new
    }

    /// Paints the first sheet on the current layer, and each other on a new one.
    pub fn paint(&self, renderer: &mut Renderer, pictures: &Handles, clip: Rectangle) {
        let at = self.placement;
        for (index, (sheet, cache)) in sheets(&self.scene).zip(&self.geometry).enumerate() {
            let paint = |renderer: &mut Renderer| {
                for plate in sheet.plates {
                    paint_plate(renderer, plate, at, clip);
                }
                // The renderer repaints too little round centred text, but all of new geometry.
                let counts = [sheet.lines, sheet.dashed].map(<[_]>::len);
                if counts != [0, 0] || !sheet.emblems.is_empty() || !sheet.labels.is_empty() {
                    let draw = |frame: &mut Frame| draw_geometry(frame, sheet, at);
                    renderer.draw_geometry(cache.draw_with_bounds(renderer, clip, draw));
                }
                paint_sprites(renderer, sheet.sprites, pictures, at, clip);
                for label in sheet.labels {
                    paint_label(renderer, label, at, clip);
                }
            };
            if index == 0 { paint(renderer) } else { renderer.with_layer(clip, paint) }
        }
    }
}

fn draw_geometry(frame: &mut Frame, sheet: Sheet, at: Placement) {
    for line in sheet.lines {
        draw_line(frame, line, false, at);
    }
    for line in sheet.dashed {
        draw_line(frame, line, true, at);
    }
    for emblem in sheet.emblems {
        draw_emblem(frame, emblem, at);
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

/// In whole pixels.
pub fn plate_bounds(plate: &Plate, at: Placement) -> Rectangle {
    let corner = at.screen(plate.corner);
    let far = at.screen((plate.corner.0 + plate.size.0, plate.corner.1 + plate.size.1));
    let (x, y) = (corner.x.round(), corner.y.round());
    let size = Size::new((far.x.round() - x).max(1.0), (far.y.round() - y).max(1.0));
    Rectangle::new(Point::new(x, y), size)
}

fn paint_plate(renderer: &mut Renderer, plate: &Plate, at: Placement, clip: Rectangle) {
    let (width, colour) = plate.edge;
    let width = if width > 0.0 { (width * at.scale).round().max(1.0) } else { 0.0 };
    // Round corners are slow, and below a pixel they do not show.
    let radius = Some(plate.radius * at.scale).filter(|&radius| radius >= 1.0).unwrap_or(0.0);
    // The renderer works through all of a shape, however little of it shows.
    let near_clip = clip.expand((2.0 * (radius + width) + 2.0).ceil());
    if plate.fill == Colour::CLEAR && width == 0.0 {
        // It only keeps its place among the others: see `repaint`.
        renderer.fill_quad(Quad::default(), Color::TRANSPARENT);
    } else if let Some(bounds) = plate_bounds(plate, at).intersection(&near_clip) {
        let border = border::rounded(radius).width(width).color(to_iced(colour));
        renderer.fill_quad(Quad { bounds, border, ..Quad::default() }, to_iced(plate.fill));
    }
}

fn draw_line(frame: &mut Frame, line: &Line, is_dashed: bool, at: Placement) {
    let width = (line.width * at.scale).max(1.0);
    let colour = to_iced(line.colour);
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
    frame.fill(&path, Fill { rule: canvas::fill::Rule::EvenOdd, ..to_iced(*colour).into() });
}

fn label_pixels(label: &Label, at: Placement) -> f32 {
    (label.size * at.scale).max(7.0).round()
}

/// What it may cover. One that fits its cell stays in its row.
pub fn label_bounds(label: &Label, at: Placement) -> Rectangle {
    let size = label_pixels(label, at);
    let reach = if size <= at.scale { (0.7 * size).min(at.scale / 2.0) } else { 0.7 * size };
    let sideways = size * 0.55 * (label.text.chars().count() + 1) as f32;
    Rectangle::new(at.screen(label.centre), Size::ZERO).expand([reach, sideways])
}

fn paint_label(renderer: &mut Renderer, label: &Label, at: Placement, clip: Rectangle) {
    let size = label_pixels(label, at);
    let room = label_bounds(label, at);
    if !room.intersects(&clip) {
        return;
    }
    let text = text::Text {
        content: label.text.clone(),
        bounds: room.expand(size).size(),
        size: size.into(),
        line_height: text::LineHeight::Relative(1.2),
        font: if label.is_bold { BOLD } else { REGULAR },
        align_x: text::Alignment::Center,
        align_y: alignment::Vertical::Center,
        shaping: text::Shaping::Auto,
        wrapping: text::Wrapping::None,
    };
    renderer.fill_text(text, room.center(), to_iced(label.colour), room);
}
