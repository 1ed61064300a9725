//! A field of several lines that, like a field of one, is given its text and reports each change.
//!
//! iced's editor wants its owner to keep the caret with the text. Here that is widget state.

use iced::advanced::text::highlighter::PlainText;
use iced::advanced::widget::{Id, Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::keyboard::{Key, key::Named};
use iced::widget::text::Wrapping;
use iced::widget::text_editor::{self, Action, Binding, Content, KeyPress, Motion};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, mouse};

use crate::window::theme;

const HEIGHTS: (f32, f32) = (52.0, 170.0);

pub struct TextArea<'a, Message> {
    pub id: Id,
    pub placeholder: String,
    pub text: String,
    pub on_input: Box<dyn Fn(String) -> Message + 'a>,
}

struct State {
    content: Content,
    /// The text that the content was made from, or has last reported.
    text: String,
    is_focused: bool,
}

impl State {
    fn new(text: &str) -> Self {
        let mut content = Content::with_text(text);
        content.perform(Action::Move(Motion::DocumentEnd));
        Self { content, text: text.into(), is_focused: false }
    }
}

/// Ctrl with Up or Down goes to the next level.
fn binding(press: KeyPress) -> Option<Binding<Action>> {
    let is_vertical = matches!(press.key, Key::Named(Named::ArrowUp | Named::ArrowDown));
    if is_vertical && press.modifiers.command() { None } else { Binding::from_key_press(press) }
}

impl<Message> TextArea<'_, Message> {
    fn editor<'b>(&'b self, state: &'b tree::State) -> Element<'b, Action> {
        let is_focused = state.downcast_ref::<State>().is_focused;
        text_editor::TextEditor::new(&state.downcast_ref::<State>().content)
            .id(self.id.clone())
            .placeholder(&*self.placeholder)
            .min_height(HEIGHTS.0)
            .max_height(HEIGHTS.1)
            .padding([6, 10])
            .wrapping(Wrapping::WordOrGlyph)
            .style(move |theme, _| theme::text_area(theme, is_focused))
            .key_binding(binding)
            .on_action(|action| action)
            .into()
    }
}

impl<Message> Widget<Message, Theme, Renderer> for TextArea<'_, Message> {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Shrink)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::new(&self.text))
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(self.editor(&tree::State::new(State::new(""))))]
    }

    fn diff(&self, tree: &mut Tree) {
        let state = tree.state.downcast_mut::<State>();
        if state.text != self.text {
            *state = State::new(&self.text);
        }
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.editor(&tree.state).as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let mut editor = self.editor(&tree.state);
        editor.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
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
        let mut actions = Vec::new();
        let mut own = Shell::new(&mut actions);
        let inner = &mut tree.children[0];
        self.editor(&tree.state)
            .as_widget_mut()
            .update(inner, event, layout, cursor, renderer, clipboard, &mut own, viewport);
        shell.request_redraw_at(own.redraw_request());
        shell.request_input_method(own.input_method());
        if own.is_event_captured() {
            shell.capture_event();
        }
        let state = tree.state.downcast_mut::<State>();
        state.is_focused = inner.state.downcast_ref::<text_editor::State<PlainText>>().is_focused();
        let has_acted = !actions.is_empty();
        for action in actions {
            state.content.perform(action.clone());
            shell.invalidate_layout();
            shell.request_redraw();
            if action.is_edit() {
                state.text = state.content.text();
                shell.publish((self.on_input)(state.text.clone()));
            }
        }
        // The next event may come before the next layout, and iced panics on a line that has none.
        if has_acted {
            let room = Size::new(layout.bounds().width, f32::INFINITY);
            self.layout(tree, renderer, &layout::Limits::new(Size::ZERO, room));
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
        let editor = self.editor(&tree.state);
        editor.as_widget().draw(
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
        _: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        if cursor.is_over(layout.bounds()) {
            mouse::Interaction::Text
        } else {
            mouse::Interaction::None
        }
    }
}
