//! A scene at a fixed size: an icon, a thumbnail, a tile of the palette.

use std::borrow::Cow;
use std::cell::RefCell;

use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::scene::{Colour, Palette, Plate, Scene};
use gridwright_puzzles::{draw, link, marks};
use gridwright_runtime::Cell;
use gridwright_runtime::data::{Level, Puzzle};
use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Layout, Widget, layout, renderer};
use iced::{Element, Length, Rectangle, Renderer, Size, Theme, Vector, mouse};

use super::painter::{Handles, NO_PICTURES, Painter, Placement};

pub struct Picture<'a> {
    scene: Scene,
    pictures: &'a Handles,
    /// The scene's width and height, in its own units.
    extent: (f32, f32),
    side: f32,
}

pub fn picture<'a, Message>(scene: Scene, extent: (f32, f32), side: f32) -> Element<'a, Message> {
    Element::new(Picture { scene, pictures: &NO_PICTURES, extent, side })
}

/// One cell, in which a tile may be one of the studio's `pictures`.
pub fn swatch<'a, Message>(scene: Scene, pictures: &'a Handles, side: f32) -> Element<'a, Message> {
    Element::new(Picture { scene, pictures, extent: (1.0, 1.0), side })
}

/// A board in miniature. A large one is sampled, since several cells would share a pixel.
pub fn thumbnail<'a, Message>(level: &Level, palette: &Palette, side: f32) -> Element<'a, Message> {
    let colours = draw::thumbnail(&level.puzzle, palette);
    let size = colours.size();
    let longest = size.rows.max(size.cols).max(1);
    let stride = (longest + 21) / 22;
    let pixels = side / longest as f32;
    let inset = if pixels >= 4.0 { 0.08 } else { 0.0 };
    let block = gridwright_runtime::Size::new(stride, stride);
    let plate = |(corner, &colour): (Cell, &Colour)| {
        (corner.row % stride == 0 && corner.col % stride == 0)
            .then(|| Plate::over(Area { corner, size: block }, inset, colour).rounded(inset * 2.0))
    };
    let mut scene = match &level.puzzle {
        Puzzle::Link(link) => link::draw::over_thumbnail(link, pixels, palette),
        _ => Scene::default(),
    };
    scene.plates.splice(..0, colours.iter().filter_map(plate));
    if pixels >= 4.0 {
        scene.plates.extend(marks::dots(&level.marks, size, palette));
    }
    picture(scene, (size.cols.max(1) as f32, size.rows.max(1) as f32), side)
}

impl<Message> Widget<Message, Theme, Renderer> for Picture<'_> {
    fn size(&self) -> Size<Length> {
        Size::new(self.side.into(), self.side.into())
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<RefCell<Painter>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(RefCell::new(Painter::default()))
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, self.side, self.side)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let bounds = layout.bounds();
        let (width, height) = self.extent;
        // A new layer is not clipped by the scroller round it.
        if let Some(clip) = bounds.expand(1.0).intersection(viewport) {
            let scale = self.side / width.max(height);
            // Whole pixels keep small cells even.
            let scale = if scale >= 3.0 { scale.floor() } else { scale };
            let origin = bounds.center() - Vector::new(width, height) * (scale / 2.0);
            let at =
                Placement { origin: iced::Point::new(origin.x.round(), origin.y.round()), scale };
            let mut painter = tree.state.downcast_ref::<RefCell<Painter>>().borrow_mut();
            painter.follow(Cow::Borrowed(&self.scene), at);
            painter.paint(renderer, self.pictures, clip);
        }
    }
}
