//! The bonus words of the open board, for the designer to see which might mislead.

use gridwright_puzzles::text;
use gridwright_puzzles::word_path::bonus::BonusWord;
use iced::Element;
use iced::widget::{button, column, row};

use super::Message;
use crate::window::editor::workspace::Workspace;
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::controls::{heading, quiet, say};

/// How many words are shown at first, and after "more". A large board has thousands.
const FEW: usize = 18;
const MANY: usize = 600;

pub fn view<'a>(ui: ViewContext, workspace: &'a Workspace) -> Option<Element<'a, Message>> {
    let look = ui.look;
    let content: Element<_> = match workspace.bonus().filter(|_| workspace.list.chosen.len() < 2)? {
        Err(fault) => say(fault.in_full()).size(12).color(look.doubtful).into(),
        Ok(words) if words.is_empty() => quiet(text!("no-bonus-words")).into(),
        Ok(words) => {
            let chip = |word: &BonusWord| {
                let label = say(&word.text).size(12);
                button(if word.misleads { label.font(BOLD) } else { label })
                    .padding([2, 6])
                    .style(theme::toggle(workspace.lit_bonus.as_ref() == Some(&word.text)))
                    .on_press(Message::Bonus(word.text.clone()))
                    .into()
            };
            let shown = if workspace.lists_all_bonus { MANY } else { FEW };
            let more = (words.len() > FEW).then(|| {
                let label = if workspace.lists_all_bonus {
                    text!("bonus-fewer")
                } else {
                    text!("bonus-more")
                };
                button(quiet(label))
                    .padding([3, 6])
                    .style(theme::flat(look.panel, false))
                    .on_press(Message::AllBonus)
            });
            let misleading = words.iter().filter(|word| word.misleads).count();
            let chips = row(words.iter().take(shown).map(chip)).push(more).spacing(4).wrap();
            column![
                quiet(text!("bonus-summary", count = words.len(), misleading = misleading)),
                chips
            ]
            .spacing(6)
            .into()
        }
    };
    let section = column![heading(text!("heading-bonus")), content];
    Some(section.spacing(7).padding(iced::padding::bottom(18)).into())
}
