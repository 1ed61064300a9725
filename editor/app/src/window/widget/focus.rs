//! Operations on the window's text fields: listing them, focusing one, and scrolling to it.

use iced::Rectangle;
use iced::advanced::widget::Id;
use iced::advanced::widget::operation::scrollable::{AbsoluteOffset, Scrollable};
use iced::advanced::widget::operation::{Focusable, Operation};

/// Kept clear round a field that is scrolled to, with room beneath it for a fault.
const ROOM_ABOVE: f32 = 12.0;
const ROOM_BELOW: f32 = 64.0;

pub struct FieldOnShow {
    pub id: Id,
    pub bounds: Rectangle,
    pub is_focused: bool,
    /// The bounds of the scrolling panel that it is in.
    pub panel: Option<Rectangle>,
}

/// Lists the fields in order.
#[derive(Default)]
pub struct Survey {
    pub fields: Vec<FieldOnShow>,
    panel: Option<Rectangle>,
    /// A panel that has announced itself, and whose content comes next.
    entering: Option<Rectangle>,
}

impl Operation for Survey {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outer = self.panel;
        self.panel = self.entering.take().or(outer);
        operate(self);
        self.panel = outer;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        _: Rectangle,
        _: iced::Vector,
        _: &mut dyn Scrollable,
    ) {
        self.entering = Some(bounds);
    }

    fn focusable(&mut self, id: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        if let Some(id) = id.cloned() {
            self.fields.push(FieldOnShow {
                id,
                bounds,
                is_focused: state.is_focused(),
                panel: self.panel,
            });
        }
    }
}

/// Leaves the focus with this field alone, or with none. A field that has it keeps its caret.
pub struct FocusOnly(pub Option<Id>);

impl Operation for FocusOnly {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn focusable(&mut self, id: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        if id.is_none() || id != self.0.as_ref() {
            state.unfocus();
        } else if !state.is_focused() {
            state.focus();
        }
    }
}

/// Scrolls a field's panel no further than it takes to show the field.
pub struct Reveal<'a>(pub &'a FieldOnShow);

impl Operation for Reveal<'_> {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        panel: Rectangle,
        content: Rectangle,
        scrolled: iced::Vector,
        state: &mut dyn Scrollable,
    ) {
        if self.0.panel == Some(panel) {
            let top = self.0.bounds.y - content.y;
            let least = top + self.0.bounds.height + ROOM_BELOW - panel.height;
            let y = scrolled.y.max(least).min(top - ROOM_ABOVE).max(0.0);
            state.scroll_to(AbsoluteOffset { x: None, y: Some(y) });
        }
    }
}
