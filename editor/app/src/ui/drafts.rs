//! Text that has been typed into a field, and that the document does not hold as it stands.

use gridwright_workshop::contents::{Entry, Key};
use gridwright_workshop::file::recovery::Typed;
use gridwright_workshop::text;
use gridwright_workshop::text::Text;

use super::app::App;
use super::fields::Field;
use super::screen::Screen;
use super::widget::keys::FocusTarget;

/// A field's text as it was typed, which need not be a value yet.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub text: String,
    pub fault: Option<Text>,
}

impl Draft {
    /// Whether dropping it would lose what was typed.
    fn is_unstored(&self, field: Field) -> bool {
        self.fault.is_some() || field == Field::NewWords && !self.text.trim().is_empty()
    }
}

/// Where there is text that a save would leave out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unstored {
    pub field: Field,
    /// `None` for a field of the pack.
    pub level: Option<Key>,
}

impl App {
    /// Enter in a field. The keys go back to the board only once nothing more can be meant for it.
    pub(super) fn submit(&mut self, field: Field) {
        self.pack.document.close_step();
        if !self.drafts.get(&field).is_some_and(|draft| draft.is_unstored(field)) {
            self.request_focus(FocusTarget::NoField);
        } else if field == Field::NewWords {
            let typed = self.drafts.remove(&field).unwrap_or_default().text;
            // Typed on one line, words are as often set apart by spaces.
            let is_list = typed.contains([',', '，']);
            self.add_words(&if is_list { typed } else { typed.replace(char::is_whitespace, ",") });
        }
    }

    /// What is typed next is another edit, and may be meant for other levels.
    pub(super) fn end_typing(&mut self) {
        self.pack.document.close_step();
        self.drop_stored_drafts();
    }

    pub(super) fn drop_stored_drafts(&mut self) {
        self.drafts.retain(|&field, draft| draft.is_unstored(field));
    }

    /// Says whether the field had such text.
    pub(super) fn drop_unstored(&mut self, field: Field) -> bool {
        self.drafts.remove(&field).is_some_and(|draft| draft.is_unstored(field))
    }

    /// Puts aside the unstored text of the level that is left, and brings back that of the next.
    pub(super) fn swap_drafts(&mut self, left: Option<Key>, opened: Key) {
        self.drop_stored_drafts();
        let parked = self.drafts.extract_if(|field, _| !field.is_of_pack()).collect();
        self.parked_drafts.extend(left.map(|key| (key, parked)));
        self.parked_drafts.retain(|_, drafts| !drafts.is_empty());
        self.drafts.extend(self.parked_drafts.remove(&opened).unwrap_or_default());
    }

    /// The open level's first, and then in the order of the pack.
    pub(super) fn unstored(&self) -> Vec<Unstored> {
        let has_others = !self.parked_drafts.is_empty();
        let others = self
            .contents()
            .entries
            .iter()
            .take_while(|_| has_others)
            .filter_map(|entry| Some((Some(entry.key), self.parked_drafts.get(&entry.key)?)));
        let mut all = Vec::new();
        for (level, drafts) in [(self.list.open_key, &self.drafts)].into_iter().chain(others) {
            for field in Field::ALL {
                if drafts.get(&field).is_some_and(|draft| draft.is_unstored(field)) {
                    all.push(Unstored { field, level: level.filter(|_| !field.is_of_pack()) });
                }
            }
        }
        all
    }

    fn entry_of(&self, level: Option<Key>) -> Option<&Entry> {
        Some(&self.contents().entries[self.contents().position(level?)?])
    }

    /// The unstored text, for the recovery file.
    pub(super) fn typed(&self) -> Vec<Typed> {
        let typed = |Unstored { field, level }| {
            let drafts = level.and_then(|key| self.parked_drafts.get(&key)).unwrap_or(&self.drafts);
            Some(Typed {
                level: self.entry_of(level).map(|entry| entry.level.id.clone()),
                field: field.stable_name().into(),
                text: drafts.get(&field)?.text.clone(),
            })
        };
        self.unstored().into_iter().filter_map(typed).collect()
    }

    /// Puts recovered text back into its fields, before any level is opened.
    pub(super) fn restore_typed(&mut self, typed: Vec<Typed>) {
        for Typed { level, field, text } in typed {
            let Some(field) = Field::ALL.into_iter().find(|known| known.stable_name() == field)
            else {
                continue;
            };
            let entry = self
                .contents()
                .entries
                .iter()
                .find(|entry| Some(&entry.level.id) == level.as_ref());
            let drafts = match entry.map(|entry| entry.key) {
                Some(key) => self.parked_drafts.entry(key).or_default(),
                None => &mut self.drafts,
            };
            drafts.insert(field, Draft { text, fault: Some(text!("text-recovered")) });
        }
    }

    /// Such as "Props of Fir tree, Pack id", if any text is unstored.
    pub(super) fn describe_unstored(&self) -> Option<String> {
        let describe = |Unstored { field, level }| match self.entry_of(level) {
            Some(entry) => text!("field-of-level", field = field.name(), name = entry.name()),
            None => field.name(),
        };
        let all = Vec::from_iter(self.unstored().into_iter().map(describe));
        (!all.is_empty()).then(|| text::list(&all))
    }

    pub(super) fn show_unstored(&mut self, Unstored { field, level }: Unstored) {
        if let Some(key) = level {
            self.list.open_only(key);
        }
        (self.screen, self.play) = (Screen::Level, None);
        self.focus_on(field.id(), false);
    }
}
