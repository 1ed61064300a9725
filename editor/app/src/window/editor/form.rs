//! The text fields of the inspector, the pack and the filter: what they show, and what typing in them does.

use gridwright_puzzles::text;
use iced::Element;
use iced::widget::column;

use super::action::Action;
use super::workspace::Workspace;
use crate::window::drafts::Draft;
use crate::window::fields::Field;
use crate::window::view::ViewContext;
use crate::window::view::controls::{say, text_field, with_ellipsis};
use crate::window::widget::keys::FocusTarget;
use crate::window::widget::text_area::TextArea;

#[derive(Clone, Debug)]
pub enum Message {
    Typed(Field, String),
    Submit(Field),
    /// A text field would drop the line ends of a pasted list.
    PasteWords,
}

/// `answer` is the selected answer of a word board.
pub fn update(message: Message, workspace: &mut Workspace, answer: Option<usize>) -> Action {
    match message {
        Message::Typed(Field::Filter, text) => {
            workspace.list.filter = text;
            Action::Typed.and(Action::Selected)
        }
        Message::Typed(field, text) => {
            let Workspace { pack, list, drafts, .. } = workspace;
            let document = &mut pack.document;
            let was_mixed = field.is_mixed(document.contents(), list)
                || drafts.get(field).is_some_and(|draft| draft.was_mixed);
            // An emptied "mixed" field cancels the edit, so each level gets its own value back.
            let fault = if was_mixed && text.is_empty() {
                if document.undo_name() == Some(&text!("step-change", setting = field.name())) {
                    document.cancel_step();
                }
                None
            } else {
                field.store(&text, document, list, answer).err()
            };
            drafts.insert(field, Draft { text, fault, was_mixed });
            Action::Typed
        }
        Message::Submit(field) => submit(field, workspace),
        Message::PasteWords => Action::PasteWords,
    }
}

/// Enter in a field. The keys go back to the board only if its text is stored.
fn submit(field: Field, workspace: &mut Workspace) -> Action {
    workspace.pack.document.close_step();
    if !workspace.drafts.is_unstored(field) {
        return Action::FocusField(FocusTarget::NoField);
    }
    if field != Field::NewWords {
        return Action::None;
    }
    let typed = workspace.drafts.take_unstored(field).unwrap_or_default();
    // Typed on one line, words are as often set apart by spaces.
    let is_list = typed.contains([',', '，']);
    Action::AddWords(if is_list { typed } else { typed.replace(char::is_whitespace, ",") })
}

/// What the field shows, or `None` if there is no such field now.
pub fn field_text(workspace: &Workspace, field: Field, answer: Option<usize>) -> Option<String> {
    if field == Field::Filter {
        return Some(workspace.list.filter.clone());
    }
    if workspace.pack.source.broken.is_some() {
        return None;
    }
    let stored = field.stored(workspace.contents(), &workspace.list, answer)?;
    Some(workspace.drafts.get(field).map_or(stored, |draft| draft.text.clone()))
}

pub fn input<'a>(
    ui: ViewContext,
    workspace: &Workspace,
    field: Field,
    answer: Option<usize>,
) -> Option<Element<'a, Message>> {
    let fault = workspace.drafts.get(field).and_then(|draft| draft.fault.as_ref());
    let placeholder = if field.is_mixed(workspace.contents(), &workspace.list) {
        text!("mixed").to_string()
    } else {
        field.placeholder(workspace.contents())
    };
    let text = field_text(workspace, field, answer)?;
    let on_input = move |typed| Message::Typed(field, typed);
    if field == Field::Notes {
        return Some(Element::new(TextArea {
            id: field.id(),
            placeholder,
            text,
            on_input: Box::new(on_input),
        }));
    }
    let input = text_field(field.id(), &placeholder, &text, fault.is_some(), on_input)
        .on_paste_maybe((field == Field::NewWords).then_some(|_| Message::PasteWords))
        .on_submit(Message::Submit(field));
    let input = with_ellipsis(
        input,
        if text.is_empty() { &placeholder } else { &text },
        text.is_empty(),
        fault.is_some(),
        ui.look,
    );
    Some(
        column![input, fault.map(|fault| say(fault).size(12).color(ui.look.bad))].spacing(3).into(),
    )
}
