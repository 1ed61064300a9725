//! Decides which text field has the keys, and which events are left to the editor.

use iced::advanced::widget::operation::{Operation, focusable, text_input};
use iced::advanced::widget::{Id, Tree};
use iced::advanced::{Clipboard, Layout, Shell, input_method};
use iced::keyboard::key::Named;
use iced::keyboard::{self, Key, Modifiers};
use iced::{Element, Event, Rectangle, Renderer, mouse};

use super::drop_down::AnyOpen;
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
    /// The right button went down here, and may have asked for a menu.
    Pointed(iced::Point),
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

/// The field in a table's cell. It leaves Escape and Tab to its table.
pub const CELL_FIELD: Id = Id::new("cell");

#[derive(Default)]
pub struct Router {
    served: Option<u64>,
    pointer: Option<iced::Point>,
    /// The field that the user is typing in, behind any dialog. iced keeps the focus by place, and
    /// when a form changes, that place may hold another field or none.
    field: Option<Id>,
    /// Whether the last key may change the view, so that the next event should wait for it.
    pub awaits_view: bool,
}

/// The content as it is laid out for one event.
pub struct Window<'a, 'b, Message> {
    pub content: &'a mut Element<'b, Message>,
    pub tree: &'a mut Tree,
    pub layout: Layout<'a>,
    pub renderer: &'a Renderer,
    pub clipboard: &'a mut dyn Clipboard,
    pub viewport: &'a Rectangle,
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

    fn has_open_drop_down(&mut self) -> bool {
        let mut any = AnyOpen::default();
        self.operate(&mut any);
        any.0
    }

    /// A drop-down knows no keys, but closes on a click elsewhere.
    fn close_drop_down(&mut self, shell: &mut Shell<'_, Message>) {
        let click = Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left));
        self.send(&click, mouse::Cursor::Unavailable, shell);
        shell.request_redraw();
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

impl Router {
    /// Brings the focus in a new view to where it belongs.
    pub fn settle_focus<Message>(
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
    pub fn route<Message>(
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
            let is_taken = self.route_key(window, event, &press, dialog_field.is_some(), shell);
            // An arrow that a cell's field leaves alone ends that field.
            let is_typing =
                press.typed().is_some() || press.direction().is_some() && field != Some(CELL_FIELD);
            // A field takes Enter, and then asks for the focus to move.
            let is_submit = field.is_some() && press.named() == Some(Named::Enter);
            self.awaits_view = if is_taken { is_submit } else { !is_typing };
            return (!is_taken).then_some(Input::Key(press));
        }
        let is_taken = window.send(event, cursor, shell);
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(button)) if dialog_field.is_none() => {
                self.field = window
                    .fields()
                    .into_iter()
                    .find(|field| field.is_focused)
                    .map(|field| field.id);
                cursor.position().filter(|_| *button == mouse::Button::Right).map(Input::Pointed)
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
    fn route_key<Message>(
        &mut self,
        window: &mut Window<Message>,
        event: &Event,
        press: &KeyPress,
        has_dialog: bool,
        shell: &mut Shell<'_, Message>,
    ) -> bool {
        // An open drop-down keeps the keys. Escape closes it, and so does a shortcut on its way.
        if window.has_open_drop_down() {
            let is_shortcut = press.modifiers.command();
            if is_shortcut || press.named() == Some(Named::Escape) {
                window.close_drop_down(shell);
            }
            if !is_shortcut {
                return true;
            }
        }
        window.operate(&mut FocusOnly(press.field.clone()));
        let Some(id) = self.field.clone().filter(|_| !has_dialog) else {
            return is_for_fields(press) && window.send(event, mouse::Cursor::Unavailable, shell);
        };
        shell.request_redraw();
        if id == CELL_FIELD
            && matches!(
                press.named(),
                Some(Named::Escape | Named::Tab | Named::ArrowUp | Named::ArrowDown)
            )
        {
            return false;
        }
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
