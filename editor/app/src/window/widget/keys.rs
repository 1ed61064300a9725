//! Wraps the window, and reports the keys that no text field takes, in order with the clicks.

use std::collections::VecDeque;

use iced::advanced::mouse::click::{self, Click};
use iced::advanced::widget::operation::Operation;
use iced::advanced::widget::{Id, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, overlay, renderer};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, mouse};

use super::routing::{Router, Window};

pub use super::routing::{CELL_FIELD, FocusRequest, FocusTarget, Input, LOST_FIELD};

pub struct Keys<'a, Message> {
    pub content: Element<'a, Message>,
    pub on_input: fn(Input) -> Message,
    pub focus: Option<FocusRequest>,
    /// While a dialog is open, the id that its field has or would have. No other gets a key.
    pub dialog_field: Option<Id>,
    pub stage: Stage,
}

/// Tells apart the states of the window in which one place holds different controls.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Stage {
    /// How many screens and dialogs have been opened so far.
    pub count: u64,
    /// Whether a dialog or a menu lies over the screen.
    pub is_covered: bool,
}

#[derive(Default)]
struct State {
    router: Router,
    is_view_new: bool,
    /// iced hands all waiting events to one view. Those after a key that may change the view wait
    /// here for the next.
    held: VecDeque<Event>,
    /// The last press of the left button, with the stage at that time.
    last_click: Option<(Click, Stage)>,
}

impl State {
    /// Whether this press ends a double click that began on another stage. It would land on what
    /// the designer has not seen, and paint a cell or discard their work.
    fn is_stray_click(&mut self, event: &Event, cursor: mouse::Cursor, stage: Stage) -> bool {
        let (Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)), Some(position)) =
            (event, cursor.position())
        else {
            return false;
        };
        let click =
            Click::new(position, mouse::Button::Left, self.last_click.map(|(last, _)| last));
        let before = self.last_click.replace((click, stage)).map(|(_, stage)| stage);
        click.kind() != click::Kind::Single && before != Some(stage)
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Keys<'_, Message> {
    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State { is_view_new: true, ..State::default() })
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        let state = tree.state.downcast_mut::<State>();
        state.is_view_new = true;
        state.router.awaits_view = false;
        tree.diff_children(&[&self.content]);
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_mut::<State>();
        if state.is_stray_click(event, cursor, self.stage) {
            return;
        }
        let content = &mut self.content;
        let tree = &mut tree.children[0];
        let window = &mut Window { content, tree, layout, renderer, clipboard, viewport };
        let dialog_field = self.dialog_field.as_ref();
        if std::mem::take(&mut state.is_view_new) {
            state.router.settle_focus(window, self.focus.as_ref(), dialog_field);
        }
        let is_input = !matches!(event, Event::Window(_));
        if is_input {
            state.held.push_back(event.clone());
        }
        while !state.router.awaits_view
            && let Some(event) = state.held.pop_front()
        {
            if let Some(input) = state.router.route(window, &event, cursor, dialog_field, shell) {
                shell.publish((self.on_input)(input));
            }
            // Without a message there will be no new view to wait for.
            state.router.awaits_view &= !shell.is_empty();
        }
        if !is_input {
            state.router.route(window, event, cursor, dialog_field, shell);
        }
        if !state.held.is_empty() {
            shell.request_redraw();
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            renderer,
        )
    }

    fn overlay<'a>(
        &'a mut self,
        tree: &'a mut Tree,
        layout: Layout<'a>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'a, Message, Theme, Renderer>> {
        self.content.as_widget_mut().overlay(
            &mut tree.children[0],
            layout,
            renderer,
            viewport,
            translation,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_click_does_not_reach_what_its_first_half_brought_up() {
        let press = Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left));
        let at = |x| mouse::Cursor::Available(iced::Point::new(x, 0.0));
        let dialog = Stage { count: 1, is_covered: true };
        let next_dialog = Stage { count: 2, ..dialog };
        let closed = Stage { is_covered: false, ..dialog };
        // Where the second press is, and the stage by then.
        for (x, stage, is_stray) in [
            (0.0, next_dialog, true),
            (0.0, closed, true),
            (0.0, dialog, false),
            (200.0, closed, false),
        ] {
            let mut state = State::default();
            assert!(!state.is_stray_click(&press, at(0.0), dialog));
            assert_eq!(state.is_stray_click(&press, at(x), stage), is_stray);
        }
    }
}
