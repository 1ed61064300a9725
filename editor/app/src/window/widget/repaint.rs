//! Keeps down what the software renderer repaints.
//!
//! It compares each layer with the last frame's, shape by shape in their order. So one more shape
//! makes all that follow in its layer seem changed, and it repaints them in many small regions, which
//! is slow. But a layer whose bounds have changed it repaints whole, in one go.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

use gridwright_puzzles::scene::{Line, Scene};
use iced::advanced::Renderer as _;
use iced::widget::{container, space, stack};
use iced::{Element, Rectangle, Renderer, Size, padding};

use super::painter::{Handles, Painter, Placement, Sheet, label_bounds, plate_bounds, sheets};

/// The least height of a band, in pixels.
const BAND: f32 = 32.0;

/// A length too small to see, which differs for each `serial`.
fn nudge(serial: u64) -> f32 {
    (serial % 61) as f32 / 4000.0
}

/// Gives the content a layer of its own, so that a change in it repaints nothing else.
pub fn own_layer<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    stack![content.into()].push_under(space()).clip(true).into()
}

/// Like `own_layer`, and the whole layer is repainted in one go whenever `layout` changes.
pub fn repainted_whole<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    layout: impl Hash,
) -> Element<'a, M> {
    let mut hasher = DefaultHasher::new();
    layout.hash(&mut hasher);
    container(own_layer(content)).padding(padding::right(nudge(hasher.finish()))).into()
}

/// Paints large scenes in horizontal bands, of which only those that changed are repainted.
#[derive(Default)]
pub struct Bands(Vec<Band>);

#[derive(Default)]
struct Band {
    /// One for each sheet.
    painters: Vec<Painter>,
    changes: u64,
}

impl Bands {
    /// Paints the scenes from back to front, above all that came before.
    pub fn paint(
        &mut self,
        renderer: &mut Renderer,
        scenes: &[&Scene],
        pictures: &Handles,
        at: Placement,
        clip: Rectangle,
    ) {
        let cuts = Cuts::new(at, clip, is_software(renderer));
        let sheets = scenes.iter().flat_map(|scene| sheets(scene));
        let mut parts = Vec::from_iter(sheets.map(|sheet| cuts.split(sheet, at).into_iter()));
        self.0.resize_with(cuts.count, Band::default);
        for (index, band) in self.0.iter_mut().enumerate() {
            band.painters.resize_with(parts.len(), Painter::default);
            let own = parts.iter_mut().filter_map(Iterator::next);
            let follow = |(painter, part): (&mut Painter, _)| painter.follow(Cow::Owned(part), at);
            let changed = band.painters.iter_mut().zip(own).map(follow).filter(|&is_new| is_new);
            band.changes += u64::from(changed.count() > 0);

            let Some(bounds) = cuts.band(index).intersection(&clip) else { continue };
            let layer = Rectangle { width: bounds.width - nudge(band.changes), ..bounds };
            // At a fractional scale, an edge shares its pixels with the next band.
            renderer.with_layer(layer.expand([1.0, 0.0]), |_| {});
            for painter in &band.painters {
                renderer.with_layer(layer, |renderer| painter.paint(renderer, pictures, bounds));
            }
        }
    }
}

#[cfg(feature = "wgpu")]
fn is_software(renderer: &Renderer) -> bool {
    matches!(renderer, Renderer::Secondary(_))
}

#[cfg(not(feature = "wgpu"))]
fn is_software(_: &Renderer) -> bool {
    true
}

/// Where the bands are. They meet between two rows of cells, so that few shapes are in two.
struct Cuts {
    first: Rectangle,
    count: usize,
}

impl Cuts {
    /// A graphics card paints all of every frame, and so has one band.
    fn new(at: Placement, clip: Rectangle, has_several: bool) -> Self {
        if !has_several {
            return Self { first: clip, count: 1 };
        }
        let height = ((BAND / at.scale).ceil() * at.scale).round().max(BAND);
        let y = at.origin.y.round() + ((clip.y - at.origin.y.round()) / height).floor() * height;
        let count = ((clip.y + clip.height - y) / height).ceil() as usize;
        Self { first: Rectangle { y, height, ..clip }, count }
    }

    fn band(&self, index: usize) -> Rectangle {
        Rectangle { y: self.first.y + index as f32 * self.first.height, ..self.first }
    }

    /// The shapes that show in each band.
    fn split(&self, sheet: Sheet, at: Placement) -> Vec<Scene> {
        let mut parts = vec![Scene::default(); self.count];
        let line_bounds = |line: &Line| {
            let dots = line.points.iter().map(|&point| at.square(point, line.width).expand(1.0));
            dots.reduce(|all, dot| all.union(&dot)).unwrap_or(Rectangle::with_size(Size::ZERO))
        };
        self.deal(sheet.plates, |one| plate_bounds(one, at), &mut parts, |part| &mut part.plates);
        self.deal(sheet.lines, line_bounds, &mut parts, |part| &mut part.lines);
        self.deal(sheet.dashed, line_bounds, &mut parts, |part| &mut part.dashed);
        self.deal(
            sheet.emblems,
            |one| at.square(one.centre, 2.0 * one.radius).expand(1.0),
            &mut parts,
            |part| &mut part.emblems,
        );
        self.deal(
            sheet.sprites,
            |one| at.square(one.centre, one.side),
            &mut parts,
            |part| &mut part.sprites,
        );
        self.deal(sheet.labels, |one| label_bounds(one, at), &mut parts, |part| &mut part.labels);
        parts
    }

    fn deal<T: Clone>(
        &self,
        shapes: &[T],
        bounds: impl Fn(&T) -> Rectangle,
        parts: &mut [Scene],
        list: fn(&mut Scene) -> &mut Vec<T>,
    ) {
        let position = |y: f32| (y - self.first.y) / self.first.height;
        for shape in shapes {
            let Rectangle { x, y, width, height } = bounds(shape);
            if x < self.first.x + self.first.width && x + width > self.first.x {
                let (first, end) = (position(y) as usize, position(y + height).ceil() as usize);
                for part in parts.iter_mut().take(end).skip(first) {
                    list(part).push(shape.clone());
                }
            }
        }
    }
}
