//! The difficulty curve. A click picks a level, or else a drag shapes the target.

use std::cell::RefCell;

use gridwright_exchange::render::curve::{Curve, Mark, strip_height};
use iced::advanced::widget::{Id, Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::widget::{container, text, tooltip};
use iced::{Element, Length, Point, Rectangle, Renderer, Size, Theme, mouse};

use super::painter::{NO_PICTURES, Placement};
use super::repaint::Bands;
use crate::window::theme::{self, Look};

const HEIGHT: f32 = 150.0;
/// A drag stays on its first point until it has moved this many pixels sideways.
const STRAY: f32 = 16.0;

/// With the index of a mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Pointed(Option<usize>),
    Picked(usize),
    /// A straight stroke between two marks, each with its new height.
    Drawn([(usize, f32); 2]),
    Released,
}

pub struct Plot {
    pub marks: Vec<Mark>,
    pub is_drawable: bool,
}

#[derive(Default)]
struct State {
    bands: RefCell<Bands>,
    pointed: Option<usize>,
    stroke: Option<Stroke>,
}

struct Stroke {
    /// Where it began, until it strays from that point.
    start: Option<Point>,
    last: (usize, f32),
}

impl Plot {
    /// With a `tip` about the mark that is pointed at.
    pub fn view<'a>(self, tip: Option<String>) -> Element<'a, Event> {
        let tip = tip.map(|tip| {
            container(text(tip).size(12)).max_width(320).padding([5, 9]).style(theme::floating)
        });
        tooltip(Element::new(self), container(tip), tooltip::Position::FollowCursor).gap(10).into()
    }

    fn curve(&self, bounds: Rectangle) -> Curve<'_> {
        Curve { marks: &self.marks, extent: (bounds.width, bounds.height) }
    }

    fn pointed(&self, bounds: Rectangle, cursor: mouse::Cursor) -> Option<usize> {
        let Point { x, y } = cursor.position_in(bounds)?;
        let curve = self.curve(bounds);
        curve
            .nearest((x, y))
            .map(|nearest| if self.is_drawable { curve.locate((x, y)).0 } else { nearest })
    }

    fn extend(&self, stroke: &mut Stroke, to: Point, bounds: Rectangle) -> Event {
        let curve = self.curve(bounds);
        stroke.start.take_if(|start| {
            (to.x - start.x).abs() > STRAY.max(curve.step()).max((to.y - start.y).abs() / 2.0)
        });
        let next = curve.locate((stroke.start.unwrap_or(to).x, to.y));
        Event::Drawn([std::mem::replace(&mut stroke.last, next), next])
    }
}

impl Widget<Event, Theme, Renderer> for Plot {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, (HEIGHT + strip_height(&self.marks)).into())
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Length::Fill, HEIGHT + strip_height(&self.marks))
    }

    fn operate(
        &mut self,
        _: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.container(Some(&Id::new("curve")), layout.bounds());
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &iced::Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Event>,
        _: &Rectangle,
    ) {
        let iced::Event::Mouse(event) = event else { return };
        let state = tree.state.downcast_mut::<State>();
        let bounds = layout.bounds();
        let mut pointed = self.pointed(bounds, cursor);
        match (event, pointed, cursor.position_from(bounds.position())) {
            (mouse::Event::ButtonPressed(mouse::Button::Left), Some(_), Some(at))
                if self.is_drawable =>
            {
                let last = self.curve(bounds).locate((at.x, at.y));
                state.stroke = Some(Stroke { start: Some(at), last });
                shell.publish(Event::Drawn([last; 2]));
            }
            (mouse::Event::ButtonPressed(mouse::Button::Left), Some(index), _) => {
                shell.publish(Event::Picked(index))
            }
            (mouse::Event::CursorMoved { .. }, _, Some(at))
                if let Some(stroke) = &mut state.stroke =>
            {
                shell.publish(self.extend(stroke, at, bounds));
                pointed = Some(stroke.last.0);
            }
            (mouse::Event::ButtonReleased(mouse::Button::Left), ..) if state.stroke.is_some() => {
                state.stroke = None;
                shell.publish(Event::Released);
            }
            _ => {}
        }
        if std::mem::replace(&mut state.pointed, pointed) != pointed {
            shell.publish(Event::Pointed(pointed));
        }
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        match self.pointed(layout.bounds(), cursor) {
            Some(_) if self.is_drawable => mouse::Interaction::Crosshair,
            Some(_) => mouse::Interaction::Pointer,
            None => mouse::Interaction::None,
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let scene = self.curve(layout.bounds()).scene(&Look::of(theme).board);
        let at = Placement { origin: layout.position(), scale: 1.0 };
        let mut bands = tree.state.downcast_ref::<State>().bands.borrow_mut();
        let clip = layout.bounds().expand(8.0);
        bands.paint(renderer, &[&scene], &NO_PICTURES, at, clip);
    }
}
