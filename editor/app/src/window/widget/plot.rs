//! The difficulty curve, on which a click picks a level.

use std::cell::RefCell;

use gridwright_exchange::render::curve::{Curve, Mark};
use iced::advanced::widget::{Id, Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, mouse};

use super::painter::{NO_PICTURES, Painter, Placement};
use crate::window::theme::Look;

const HEIGHT: f32 = 150.0;

struct Plot<'a, Message> {
    marks: Vec<Mark>,
    on_pick: Box<dyn Fn(usize) -> Message + 'a>,
}

pub fn plot<'a, Message: 'a>(
    marks: Vec<Mark>,
    on_pick: impl Fn(usize) -> Message + 'a,
) -> Element<'a, Message> {
    Element::new(Plot { marks, on_pick: Box::new(on_pick) })
}

impl<Message> Plot<'_, Message> {
    fn curve(&self, bounds: Rectangle) -> Curve<'_> {
        Curve { marks: &self.marks, extent: (bounds.width, bounds.height) }
    }

    fn pointed(&self, layout: Layout<'_>, cursor: mouse::Cursor) -> Option<usize> {
        let point = cursor.position_in(layout.bounds())?;
        self.curve(layout.bounds()).nearest((point.x, point.y))
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Plot<'_, Message> {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, HEIGHT.into())
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<RefCell<Painter>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(RefCell::new(Painter::default()))
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Length::Fill, HEIGHT)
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
        _: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        if let Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) = event
            && let Some(index) = self.pointed(layout, cursor)
        {
            shell.publish((self.on_pick)(index));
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
        self.pointed(layout, cursor)
            .map_or(mouse::Interaction::None, |_| mouse::Interaction::Pointer)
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
        let mut painter = tree.state.downcast_ref::<RefCell<Painter>>().borrow_mut();
        let clip = layout.bounds().expand(8.0);
        painter.paint_layer(renderer, &scene, at, clip, |painter, renderer| {
            painter.paint(renderer, &scene, &NO_PICTURES, at, clip)
        });
    }
}
