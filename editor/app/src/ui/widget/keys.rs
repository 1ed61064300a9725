//! Wraps the window. It decides which text field has the keys, and reports those that none takes,
//! in order with the clicks.

use std::collections::VecDeque;

use iced::advanced::widget::operation::{Operation, focusable, text_input};
use iced::advanced::widget::{Id, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, input_method, layout, overlay, renderer};
use iced::keyboard::{self, Key, Modifiers, key::Named};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, mouse};

use super::focus::{FieldOnShow, FocusOnly, Reveal, Survey};
use super::key_press::KeyPress;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(KeyPress),
    /// From an input method.
    Text(String),
    Modifiers(Modifiers),
    /// The left button came up, wherever it was.
    Released,
}

pub struct Keys<'a, Message> {
    pub content: Element<'a, Message>,
    pub on_input: fn(Input) -> Message,
    pub focus: Option<FocusRequest>,
    /// While a dialog is open, the id that its field has or would have. No other gets a key.
    pub dialog_field: Option<Id>,
}

/// Moves the focus. A task would do that some time later, and a fast typist's first letters would
/// go astray.
#[derive(Clone, Debug, PartialEq)]
pub struct FocusRequest {
    pub target: FocusTarget,
    /// Tells this request from the one before.
    pub serial: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FocusTarget {
    Field {
        id: Id,
        selects: bool,
    },
    /// Whichever field has the focus keeps it, with its new text selected.
    SameField,
    /// If a field has the focus, it loses it, and its keys go nowhere.
    LostField,
    NoField,
}

/// The id of no field.
pub const LOST_FIELD: Id = Id::new("lost-field");

#[derive(Default)]
struct State {
    served: Option<u64>,
    pointer: Option<iced::Point>,
    /// The field that the user is typing in, behind any dialog. iced keeps the focus by place, and
    /// when a form changes, that place may hold another field or none.
    field: Option<Id>,
    is_view_new: bool,
    /// iced hands all waiting events to one view. Those after a key that may change the view wait
    /// here for the next.
    held: VecDeque<Event>,
    awaits_view: bool,
}

/// The content as it is laid out for one event.
struct Window<'a, 'b, Message> {
    content: &'a mut Element<'b, Message>,
    tree: &'a mut Tree,
    layout: Layout<'a>,
    renderer: &'a Renderer,
    clipboard: &'a mut dyn Clipboard,
    viewport: &'a Rectangle,
}

impl<Message> Window<'_, '_, Message> {
    fn operate(&mut self, operation: &mut dyn Operation) {
        self.content.as_widget_mut().operate(self.tree, self.layout, self.renderer, operation);
    }

    fn fields(&mut self) -> Vec<FieldOnShow> {
        let mut survey = Survey::default();
        self.operate(&mut survey);
        survey.fields
    }

    fn reveal(&mut self, id: &Id) {
        if let Some(field) = self.fields().iter().find(|field| field.id == *id) {
            self.operate(&mut Reveal(field));
        }
    }

    fn enter(&mut self, id: &Id, selects: bool) {
        self.operate(&mut focusable::focus(id.clone()));
        if selects {
            self.operate(&mut text_input::select_all(id.clone()));
        }
        self.reveal(id);
    }

    /// Says whether a widget took the event.
    fn send(
        &mut self,
        event: &Event,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) -> bool {
        let mut messages = Vec::new();
        let mut own = Shell::new(&mut messages);
        let Self { content, tree, layout, renderer, clipboard, viewport } = self;
        content
            .as_widget_mut()
            .update(tree, event, *layout, cursor, renderer, *clipboard, &mut own, viewport);
        let is_taken = own.is_event_captured();
        shell.merge(own, |message| message);
        is_taken
    }

    /// Says whether one was open. A drop-down knows no keys, but closes on a click elsewhere.
    fn close_drop_down(&mut self, shell: &mut Shell<'_, Message>) -> bool {
        let widget = self.content.as_widget_mut();
        let has_overlay = widget
            .overlay(self.tree, self.layout, self.renderer, self.viewport, Vector::ZERO)
            .is_some();
        let click = Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left));
        has_overlay && self.send(&click, mouse::Cursor::Unavailable, shell)
    }
}

/// Whether a text field should see the key. It would type the letter of some shortcuts, and keep
/// Escape from closing a dialog.
fn is_for_fields(press: &KeyPress) -> bool {
    match press.key.as_ref() {
        Key::Character(letter) => {
            !press.modifiers.command() || press.modifiers.alt() || "acvx".contains(letter)
        }
        Key::Named(Named::Escape) => false,
        _ => true,
    }
}

impl State {
    /// Brings the focus in a new view to where it belongs.
    fn settle_focus<Message>(
        &mut self,
        window: &mut Window<Message>,
        request: Option<&FocusRequest>,
        dialog_field: Option<&Id>,
    ) {
        if let Some(request) = request.filter(|request| self.served != Some(request.serial)) {
            self.served = Some(request.serial);
            match (&request.target, self.field.clone()) {
                (FocusTarget::Field { id, selects }, _) => {
                    window.enter(id, *selects);
                    if Some(id) != dialog_field {
                        self.field = Some(id.clone());
                    }
                }
                (FocusTarget::SameField, Some(id)) if dialog_field.is_none() => {
                    window.enter(&id, true)
                }
                (FocusTarget::SameField, _) => {}
                (FocusTarget::LostField, field) => self.field = field.map(|_| LOST_FIELD),
                (FocusTarget::NoField, _) => self.field = None,
            }
        }
        window.operate(&mut FocusOnly(dialog_field.or(self.field.as_ref()).cloned()));
    }

    /// Returns what the window's own widgets leave to the editor.
    fn take<Message>(
        &mut self,
        window: &mut Window<Message>,
        event: &Event,
        cursor: mouse::Cursor,
        dialog_field: Option<&Id>,
        shell: &mut Shell<'_, Message>,
    ) -> Option<Input> {
        if let Event::Mouse(mouse::Event::CursorMoved { position }) = event {
            self.pointer = Some(*position);
        }
        // iced passes where the pointer is after all waiting events, not where it was at this one.
        let cursor = cursor.position().and(self.pointer).map_or(cursor, mouse::Cursor::Available);
        let field = dialog_field.or(self.field.as_ref()).cloned();
        if let Event::Keyboard(key) = event
            && let Some(press) = KeyPress::of(key, field.clone())
        {
            // Enter moves the focus, so its repeats would go to whatever has it next.
            if press.named() == Some(Named::Enter)
                && matches!(key, keyboard::Event::KeyPressed { repeat: true, .. })
            {
                return None;
            }
            let is_taken = self.take_key(window, event, &press, dialog_field.is_some(), shell);
            let is_typing = press.typed().is_some() || press.direction().is_some();
            // A field takes Enter, and then asks for the focus to move.
            self.awaits_view = !is_taken && !is_typing
                || is_taken && field.is_some() && press.named() == Some(Named::Enter);
            return (!is_taken).then_some(Input::Key(press));
        }
        let is_taken = window.send(event, cursor, shell);
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(_)) if dialog_field.is_none() => {
                self.field = window
                    .fields()
                    .into_iter()
                    .find(|field| field.is_focused)
                    .map(|field| field.id);
                None
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)) => {
                Some(Input::Released)
            }
            Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers)) => {
                Some(Input::Modifiers(*modifiers))
            }
            Event::InputMethod(input_method::Event::Commit(text))
                if !is_taken && field.is_none() =>
            {
                Some(Input::Text(text.clone()))
            }
            _ => None,
        }
    }

    /// Says whether the key is dealt with.
    fn take_key<Message>(
        &mut self,
        window: &mut Window<Message>,
        event: &Event,
        press: &KeyPress,
        has_dialog: bool,
        shell: &mut Shell<'_, Message>,
    ) -> bool {
        // Any key closes an open drop-down, and only a shortcut goes on to do more.
        if (has_dialog || self.field.is_none()) && window.close_drop_down(shell) {
            shell.request_redraw();
            if !press.modifiers.command() {
                return true;
            }
        }
        window.operate(&mut FocusOnly(press.field.clone()));
        let Some(id) = self.field.clone().filter(|_| !has_dialog) else {
            return is_for_fields(press) && window.send(event, mouse::Cursor::Unavailable, shell);
        };
        shell.request_redraw();
        if press.named() == Some(Named::Escape) {
            self.field = None;
            window.operate(&mut FocusOnly(None));
            return true;
        }
        if press.named() == Some(Named::Tab) && press.is_plain() {
            self.field = neighbour(window.fields(), &id, press.modifiers.shift());
            if let Some(next) = &self.field {
                window.enter(next, true);
            }
            return true;
        }
        let is_taken =
            is_for_fields(press) && window.send(event, mouse::Cursor::Unavailable, shell);
        if is_taken {
            window.reveal(&id);
        }
        is_taken
    }
}

/// The field after this one, or before it, going round the end.
fn neighbour(mut fields: Vec<FieldOnShow>, id: &Id, goes_back: bool) -> Option<Id> {
    if goes_back {
        fields.reverse();
    }
    let next = fields.iter().position(|field| field.id == *id).map_or(0, |at| at + 1);
    fields.get(next).or(fields.first()).map(|field| field.id.clone())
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
        (state.is_view_new, state.awaits_view) = (true, false);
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
        let (content, tree) = (&mut self.content, &mut tree.children[0]);
        let window = &mut Window { content, tree, layout, renderer, clipboard, viewport };
        let dialog_field = self.dialog_field.as_ref();
        if std::mem::take(&mut state.is_view_new) {
            state.settle_focus(window, self.focus.as_ref(), dialog_field);
        }
        let is_input = !matches!(event, Event::Window(_));
        if is_input {
            state.held.push_back(event.clone());
        }
        while !state.awaits_view
            && let Some(event) = state.held.pop_front()
        {
            if let Some(input) = state.take(window, &event, cursor, dialog_field, shell) {
                shell.publish((self.on_input)(input));
            }
            // Without a message there will be no new view to wait for.
            state.awaits_view &= !shell.is_empty();
        }
        if !is_input {
            state.take(window, event, cursor, dialog_field, shell);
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
