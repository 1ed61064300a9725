//! Text that has been typed into a field, and that the document does not hold as it stands.

use std::collections::HashMap;
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Contents, Entry, Key};
use gridwright_workshop::file::recovery::Typed;

use super::fields::Field;

/// A field's text as it was typed, which need not be a value yet.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub text: String,
    pub fault: Option<Text>,
    /// Whether the chosen levels differed in the field when the typing began.
    pub was_mixed: bool,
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

#[derive(Default)]
pub struct Drafts {
    /// The drafts of the open level's fields and of the pack's.
    shown: HashMap<Field, Draft>,
    /// The unstored drafts of other levels.
    parked: HashMap<Key, HashMap<Field, Draft>>,
}

impl Drafts {
    /// Puts recovered text back into its fields. No level may be open yet.
    pub fn recovered(typed: Vec<Typed>, contents: &Contents) -> Self {
        let mut all = Self::default();
        for Typed { level, field, text } in typed {
            let Some(field) = Field::all(contents).find(|known| known.stable_name() == field)
            else {
                continue;
            };
            let entry =
                contents.entries.iter().find(|entry| Some(&entry.level.id) == level.as_ref());
            let drafts = match entry {
                Some(entry) => all.parked.entry(entry.key).or_default(),
                None => &mut all.shown,
            };
            drafts.insert(
                field,
                Draft { text, fault: Some(text!("text-recovered")), was_mixed: false },
            );
        }
        all
    }

    pub fn get(&self, field: Field) -> Option<&Draft> {
        self.shown.get(&field)
    }

    pub fn insert(&mut self, field: Field, draft: Draft) {
        self.shown.insert(field, draft);
    }

    pub fn is_unstored(&self, field: Field) -> bool {
        self.get(field).is_some_and(|draft| draft.is_unstored(field))
    }

    /// Removes the field's draft, and returns its text if that was not stored.
    pub fn take_unstored(&mut self, field: Field) -> Option<String> {
        self.shown.remove(&field).filter(|draft| draft.is_unstored(field)).map(|draft| draft.text)
    }

    /// Makes the fields whose text is stored show the document's value again.
    pub fn drop_stored(&mut self) {
        self.shown.retain(|&field, draft| draft.is_unstored(field));
    }

    /// Parks the unstored text of the level that is left, and brings back that of the next.
    pub fn switch_level(&mut self, left: Option<Key>, opened: Key) {
        self.drop_stored();
        let parked = self.shown.extract_if(|field, _| !field.is_of_pack()).collect();
        self.parked.extend(left.map(|key| (key, parked)));
        self.parked.retain(|_, drafts| !drafts.is_empty());
        self.shown.extend(self.parked.remove(&opened).unwrap_or_default());
    }

    /// The `open` level's first, and then in the order of the pack.
    pub fn unstored(&self, contents: &Contents, open: Option<Key>) -> Vec<Unstored> {
        let mut all = Vec::new();
        let mut add = |level: Option<Key>, drafts: &HashMap<Field, Draft>| {
            if drafts.is_empty() {
                return;
            }
            for field in Field::all(contents) {
                if drafts.get(&field).is_some_and(|draft| draft.is_unstored(field)) {
                    all.push(Unstored { field, level: level.filter(|_| !field.is_of_pack()) });
                }
            }
        };
        add(open, &self.shown);
        if !self.parked.is_empty() {
            for entry in &contents.entries {
                if let Some(drafts) = self.parked.get(&entry.key) {
                    add(Some(entry.key), drafts);
                }
            }
        }
        all
    }

    /// The unstored text, for the recovery file.
    pub fn typed(&self, contents: &Contents, open: Option<Key>) -> Vec<Typed> {
        let typed = |unstored: Unstored| {
            let parked = unstored.level.and_then(|key| self.parked.get(&key));
            Some(Typed {
                level: unstored.entry(contents).map(|entry| entry.level.id.clone()),
                field: unstored.field.stable_name(),
                text: parked.unwrap_or(&self.shown).get(&unstored.field)?.text.clone(),
            })
        };
        self.unstored(contents, open).into_iter().filter_map(typed).collect()
    }
}

impl Unstored {
    fn entry(self, contents: &Contents) -> Option<&Entry> {
        Some(&contents.entries[contents.position(self.level?)?])
    }

    /// Such as "Props of Fir tree".
    pub fn describe(self, contents: &Contents) -> Text {
        match self.entry(contents) {
            Some(entry) => {
                let has_namesake =
                    |other: &Arc<Entry>| other.key != entry.key && other.name() == entry.name();
                let name = if contents.entries.iter().any(has_namesake) {
                    &entry.level.id
                } else {
                    entry.name()
                };
                text!("field-of-level", field = self.field.name(), name = name)
            }
            None => self.field.name(),
        }
    }
}
