//! Wraps the window and reports the keys that no text field takes, in order with the clicks.

use iced::advanced::widget::operation::{Focusable, Operation, focusable, text_input};
use iced::advanced::widget::{Id, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, input_method, layout, overlay, renderer};
use iced::keyboard::{self, Key, Modifiers, key::Named};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, mouse};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(KeyPress),
    /// From an input method.
    Text(String),
    Modifiers(Modifiers),
    /// The left button came up, wherever it was.
    Released,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeyPress {
    /// Letters are Latin and lower case on any layout.
    pub key: Key,
    pub modifiers: Modifiers,
    pub text: Option<String>,
    pub is_in_field: bool,
}

pub struct Keys<'a, Message> {
    pub content: Element<'a, Message>,
    pub on_input: fn(Input) -> Message,
    pub focus: Option<FocusRequest>,
}

/// Asks for a text field to be focused. A task would do that some time
/// later, and a fast typist's first letters would be lost.
#[derive(Clone, Debug, PartialEq)]
pub struct FocusRequest {
    pub id: Id,
    pub selects: bool,
    /// Tells this request from the one before.
    pub serial: u64,
}

#[derive(Default)]
struct State {
    served: Option<FocusRequest>,
    pointer: Option<iced::Point>,
}

/// Finds out whether a text field has the focus, and takes it away if it `blurs`.
struct Focus {
    is_held: bool,
    blurs: bool,
}

impl Operation for Focus {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        self.is_held |= state.is_focused();
        if self.blurs {
            state.unfocus();
        }
    }
}

/// Whether a text field should see the key. It would type the letter of some shortcuts, and keep
/// Escape from closing a dialog.
fn is_for_fields(key: &Key, modifiers: Modifiers) -> bool {
    match key.as_ref() {
        Key::Character(letter) => {
            !modifiers.command() || modifiers.alt() || "acvx".contains(letter)
        }
        Key::Named(Named::Escape) => false,
        _ => true,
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
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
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
        if let Event::Mouse(mouse::Event::CursorMoved { position }) = event {
            state.pointer = Some(*position);
        }
        // iced passes where the pointer is after all waiting events, not where it was at this one.
        let cursor = cursor.position().and(state.pointer).map_or(cursor, mouse::Cursor::Available);
        if std::mem::replace(&mut state.served, self.focus.clone()) != self.focus
            && let Some(FocusRequest { id, selects, .. }) = self.focus.clone()
        {
            self.operate(tree, layout, renderer, &mut focusable::focus(id.clone()));
            if selects {
                self.operate(tree, layout, renderer, &mut text_input::select_all(id));
            }
        }
        let input = match event {
            Event::Keyboard(keyboard::Event::KeyPressed {
                key,
                physical_key,
                modifiers,
                text,
                ..
            }) => {
                let mut focus = Focus { is_held: false, blurs: *key == Key::Named(Named::Escape) };
                self.operate(tree, layout, renderer, &mut focus);
                let latin = key
                    .to_latin(*physical_key)
                    .map(|c| Key::Character(c.to_lowercase().to_string().into()));
                let text = text
                    .as_deref()
                    .filter(|text| !text.contains(char::is_control))
                    .map(str::to_owned);
                let key = latin.unwrap_or_else(|| key.clone());
                Some(Input::Key(KeyPress {
                    key,
                    modifiers: *modifiers,
                    text,
                    is_in_field: focus.is_held,
                }))
            }
            Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers)) => {
                Some(Input::Modifiers(*modifiers))
            }
            Event::InputMethod(input_method::Event::Commit(text)) => {
                Some(Input::Text(text.clone()))
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)) => {
                Some(Input::Released)
            }
            _ => None,
        };
        if !matches!(&input, Some(Input::Key(press)) if !is_for_fields(&press.key, press.modifiers))
        {
            let content = self.content.as_widget_mut();
            content.update(
                &mut tree.children[0],
                event,
                layout,
                cursor,
                renderer,
                clipboard,
                shell,
                viewport,
            );
        }
        match input {
            Some(Input::Key(_) | Input::Text(_)) if shell.is_event_captured() => {}
            Some(input) => shell.publish((self.on_input)(input)),
            None => {}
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
