//! The settings that are typed or ticked, and how their text becomes values.

use std::str::FromStr;

use gridwright_runtime::data::link::{DEFAULT_KINDS, KINDS};
use gridwright_runtime::data::word_path::Answer;
use gridwright_runtime::data::{Level, Puzzle};
use gridwright_workshop::board::Board;
use gridwright_workshop::contents::Entry;
use gridwright_workshop::file::{read::parse_props, write};
use gridwright_workshop::text;
use gridwright_workshop::text::Text;
use gridwright_workshop::word_path::letters::even_case;
use gridwright_workshop::word_path::list::WordList;
use iced::widget::Id;

use super::app::App;
use super::drafts::Draft;

/// Stands for a line break in a field of one line.
const BREAK: &str = "↵";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Filter,
    NewWords,
    Word,
    Clue,
    Title,
    Kinds,
    Shuffles,
    WinIn,
    TimeLimit,
    Hints,
    Id,
    Tags,
    Notes,
    Props,
    Allow,
    Effort,
    PackTitle,
    PackId,
    TilePictures,
    BlockList,
}

impl Field {
    pub const ALL: [Self; 20] = {
        use Field::*;
        [
            Filter,
            NewWords,
            Word,
            Clue,
            Title,
            Kinds,
            Shuffles,
            WinIn,
            TimeLimit,
            Hints,
            Id,
            Tags,
            Notes,
            Props,
            Allow,
            Effort,
            PackTitle,
            PackId,
            TilePictures,
            BlockList,
        ]
    };

    /// Its name, with its placeholder as the detail.
    pub fn name(self) -> Text {
        text!(match self {
            Self::Filter => "field-filter",
            Self::NewWords => "field-new-words",
            Self::Word => "field-word",
            Self::Clue => "field-clue",
            Self::Title => "field-title",
            Self::Kinds => "field-kinds",
            Self::Shuffles => "field-shuffles",
            Self::WinIn => "field-win-in",
            Self::TimeLimit => "field-time-limit",
            Self::Hints => "field-hints",
            Self::Id => "field-id",
            Self::Tags => "field-tags",
            Self::Notes => "field-notes",
            Self::Props => "field-props",
            Self::Allow => "field-allow",
            Self::Effort => "field-effort",
            Self::PackTitle => "field-pack-title",
            Self::PackId => "field-pack-id",
            Self::BlockList => "field-block-list",
            Self::TilePictures => "field-tile-pictures",
        })
    }

    /// Whether it can be set for several levels at once.
    fn is_shared(self) -> bool {
        use Field::*;
        matches!(self, Kinds | Shuffles | WinIn | TimeLimit | Hints | Allow | Effort)
    }

    pub fn is_of_pack(self) -> bool {
        matches!(self, Self::PackTitle | Self::PackId | Self::TilePictures | Self::BlockList)
    }

    /// Recovery files have this name, so it can never change.
    pub fn stable_name(self) -> &'static str {
        self.name().key
    }

    pub fn id(self) -> Id {
        Id::new(self.stable_name())
    }

    /// `None` if this level has no such field.
    fn read(self, level: &Level, answer: Option<usize>) -> Option<String> {
        let number =
            |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
        let answer = answer.and_then(|index| level.puzzle.answers().get(index));
        let text = match (self, &level.puzzle) {
            (Self::NewWords, Puzzle::WordPath(_)) => String::new(),
            (Self::Word, _) => answer?.word.clone(),
            (Self::Clue, _) => answer?.clue.clone(),
            (Self::Title, _) => level.title.clone(),
            (Self::Kinds, Puzzle::Link(link)) => link.kinds.to_string(),
            (Self::Shuffles, Puzzle::Link(link)) => number(link.shuffles),
            (Self::WinIn, Puzzle::Stones(stones)) => number(stones.win_in),
            (Self::TimeLimit, _) if let Some(seconds @ 60..36_000) = level.time_limit => {
                clock(seconds.into())
            }
            (Self::TimeLimit, _) => number(level.time_limit),
            (Self::Hints, _) => number(level.hints),
            (Self::Id, _) => level.id.clone(),
            (Self::Tags, _) => level.tags.join(", "),
            (Self::Notes, _) => level.notes.clone(),
            (Self::Props, _) if level.props.0.is_empty() => String::new(),
            (Self::Props, _) => write::props(&level.props.0),
            (Self::Allow, _) => level.allow.join(", "),
            (Self::Effort, _) => level.effort.map(|effort| effort.to_string()).unwrap_or_default(),
            _ => return None,
        };
        Some(text.replace('\n', BREAK))
    }

    fn write(self, text: &str, level: &mut Level, answer: Option<usize>) -> Result<(), Text> {
        let prose = || text.replace(BREAK, "\n");
        match (self, &mut level.puzzle) {
            (Self::Word | Self::Clue, Puzzle::WordPath(words)) => {
                match answer.and_then(|at| words.answers.get_mut(at)) {
                    Some(answer) if self == Self::Word => answer.word = even_case(text.trim()),
                    Some(answer) => answer.clue = prose(),
                    None => {}
                }
            }
            (Self::Title, _) => level.title = prose(),
            (Self::Kinds, Puzzle::Link(link)) => {
                let kinds = number(text)?.unwrap_or(DEFAULT_KINDS);
                link.kinds = Some(kinds)
                    .filter(|kinds| (1..=KINDS as u32).contains(kinds))
                    .ok_or(text!("want-kinds"))?;
            }
            (Self::Shuffles, Puzzle::Link(link)) => link.shuffles = number(text)?,
            (Self::WinIn, Puzzle::Stones(stones)) => stones.win_in = number(text)?,
            (Self::TimeLimit, _) => level.time_limit = seconds(text)?,
            (Self::Hints, _) => level.hints = number(text)?,
            (Self::Id, _) => level.id = id(text)?,
            (Self::Tags, _) => level.tags = items(text),
            (Self::Notes, _) => level.notes = prose(),
            (Self::Props, _) => {
                level.props =
                    parse_props(text).map_err(|cause| text!("want-props", cause = cause))?
            }
            (Self::Allow, _) => level.allow = items(text),
            (Self::Effort, _) => level.effort = number(text)?,
            _ => {}
        }
        Ok(())
    }
}

/// A whole number in any width of digits, or nothing.
pub fn number<T: FromStr>(text: &str) -> Result<Option<T>, Text> {
    let narrow = |c: char| {
        if ('０'..='９').contains(&c) {
            char::from(b'0' + (c as u32 - '０' as u32) as u8)
        } else {
            c
        }
    };
    let digits: String = text.trim().chars().map(narrow).collect();
    (!digits.is_empty()).then(|| digits.parse().map_err(|_| text!("want-number"))).transpose()
}

pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Seconds, or minutes and seconds.
fn seconds(text: &str) -> Result<Option<u32>, Text> {
    let Some((minutes, seconds)) = text.split_once([':', '：']) else { return number(text) };
    let part = |text| Ok::<_, Text>(u32::from(number::<u16>(text)?.unwrap_or(0)));
    Ok(Some(part(minutes)? * 60 + part(seconds)?))
}

fn id(text: &str) -> Result<String, Text> {
    if text.trim().is_empty() { Err(text!("want-id")) } else { Ok(text.trim().into()) }
}

const SEPARATORS: [char; 5] = [',', '，', '、', ';', '；'];

pub fn items(text: &str) -> Vec<String> {
    text.split(SEPARATORS)
        .map(str::trim)
        .filter(|item| !item.is_empty())
        .map(str::to_owned)
        .collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Border,
    Diagonals,
    Filler,
    Spanning,
    Locked,
    Draft,
    Template,
}

impl Switch {
    pub const ALL: [Self; 7] = [
        Self::Border,
        Self::Diagonals,
        Self::Filler,
        Self::Spanning,
        Self::Locked,
        Self::Draft,
        Self::Template,
    ];

    pub fn name(self) -> Text {
        text!(match self {
            Self::Border => "switch-border",
            Self::Diagonals => "switch-diagonals",
            Self::Filler => "switch-filler",
            Self::Spanning => "switch-spanning",
            Self::Locked => "switch-locked",
            Self::Draft => "switch-draft",
            Self::Template => "switch-template",
        })
    }

    /// `None` if this level has no such switch.
    pub fn read(self, entry: &Entry, answer: Option<usize>) -> Option<bool> {
        match (self, &entry.level.puzzle) {
            (Self::Border, Puzzle::Link(link)) => Some(link.border),
            (Self::Diagonals, Puzzle::Sudoku(sudoku)) => Some(sudoku.diagonals),
            (Self::Filler, Puzzle::WordPath(words)) => Some(words.filler),
            (Self::Spanning, puzzle) => Some(puzzle.answers().get(answer?)?.spanning),
            (Self::Locked, puzzle) => Some(puzzle.answers().get(answer?)?.locked),
            (Self::Draft, _) => Some(entry.level.draft),
            (Self::Template, _) => Some(entry.is_template),
            _ => None,
        }
    }

    pub fn write(
        self,
        is_on: bool,
        level: &mut Level,
        is_template: &mut bool,
        answer: Option<usize>,
    ) {
        match (self, &mut level.puzzle) {
            (Self::Border, Puzzle::Link(link)) => link.border = is_on,
            (Self::Diagonals, Puzzle::Sudoku(sudoku)) => sudoku.diagonals = is_on,
            (Self::Filler, Puzzle::WordPath(words)) => words.filler = is_on,
            (Self::Spanning | Self::Locked, Puzzle::WordPath(words))
                if let Some(at) = answer.filter(|&at| at < words.answers.len()) =>
            {
                let answer = &mut words.answers[at];
                *(if self == Self::Locked { &mut answer.locked } else { &mut answer.spanning }) =
                    is_on;
            }
            (Self::Draft, _) => level.draft = is_on,
            (Self::Template, _) => *is_template = is_on,
            _ => {}
        }
    }
}

impl App {
    /// The levels that a change of a setting goes to.
    pub(super) fn edited(&self) -> impl Iterator<Item = &Entry> {
        let entries = &self.contents().entries;
        let range = match self.list.open {
            Some(open) if self.list.chosen.len() < 2 => open..open + 1,
            _ => 0..entries.len(),
        };
        entries
            .get(range)
            .into_iter()
            .flatten()
            .map(|entry| &**entry)
            .filter(|entry| self.list.chosen.contains(&entry.key))
    }

    /// Whether the selected levels differ in this field, which then shows nothing.
    pub(super) fn is_mixed(&self, field: Field) -> bool {
        let mut values = self.edited().filter_map(|entry| field.read(&entry.level, None));
        field.is_shared() && values.next().is_some_and(|first| values.any(|other| other != first))
    }

    /// What the field shows, or `None` if there is no such field now.
    pub(super) fn field_text(&self, field: Field) -> Option<String> {
        let header = &self.contents().header;
        let stored = match field {
            Field::Filter => return Some(self.list.filter.clone()),
            _ if self.pack.broken.is_some() => return None,
            Field::PackTitle => header.title.clone(),
            Field::PackId => header.id.clone(),
            Field::BlockList => header.block_list.join(", "),
            Field::TilePictures => header.tile_pictures.clone(),
            _ if self.list.chosen.len() > 1 && !field.is_shared() => return None,
            _ if self.is_mixed(field) => String::new(),
            _ => self.edited().find_map(|entry| field.read(&entry.level, self.pen.answer))?,
        };
        Some(self.drafts.get(&field).map_or(stored, |draft| draft.text.clone()))
    }

    /// Stores what was typed, as soon as it is a value.
    pub(super) fn type_into(&mut self, field: Field, text: String) {
        let (name, answer) = (text!("step-change", setting = field.name()), self.pen.answer);
        let document = &mut self.pack.document;
        let result = match (field, self.list.open) {
            (Field::Filter, _) => return self.list.filter = text,
            (Field::PackTitle, _) => {
                document.amend_pack(name, None, |pack| pack.header.title.clone_from(&text));
                Ok(())
            }
            (Field::PackId, _) => {
                id(&text).map(|id| document.amend_pack(name, None, |pack| pack.header.id = id))
            }
            (Field::TilePictures, _) => {
                document
                    .amend_pack(name, None, |pack| pack.header.tile_pictures = text.trim().into());
                Ok(())
            }
            (Field::BlockList, _) => {
                document
                    .amend_pack(name, None, |pack| pack.header.block_list = items(&text).into());
                Ok(())
            }
            (_, None) => Ok(()),
            _ if self.list.chosen.len() > 1 && field.is_shared() => {
                let mut fault = None;
                document.amend_each(&self.list.chosen, name, |level, _| {
                    fault = field.write(&text, level, None).err().or(fault.take())
                });
                fault.map_or(Ok(()), Err)
            }
            (_, Some(index)) => {
                let mut result = Ok(());
                document.amend(index, name, |level| result = field.write(&text, level, answer));
                let is_refused = field == Field::Id
                    && document.contents().entries[index].level.id != text.trim();
                result.and(if is_refused { Err(text!("id-taken")) } else { Ok(()) })
            }
        };
        // What was typed on the way to a refused value was never meant.
        if result.is_err()
            && self.pack.document.undo_name() == Some(&text!("step-change", setting = field.name()))
        {
            self.pack.document.cancel_step();
        }
        self.drafts.insert(field, Draft { text, fault: result.err() });
    }

    /// Adds the words of a list as answers that wait for their paths.
    pub(super) fn add_words(&mut self, text: &str) {
        let list = WordList::parse(text);
        if !list.passed_over.is_empty() {
            self.say(text!("list-passed-over", entries = text::list(&list.passed_over)));
        }
        let Some((pen, mut sheet)) = self.pen_and_sheet().filter(|_| !list.words.is_empty()) else {
            return;
        };
        (pen.answer, pen.tool) = (Some(sheet.puzzle().answers().len()), super::pen::Tool::Trace);
        sheet.edit(text!("step-add-words"), |puzzle| {
            if let Some(answers) = puzzle.answers_mut() {
                answers.extend(
                    list.words
                        .into_iter()
                        .map(|word| Answer { word: word.text, ..Answer::default() }),
                );
            }
        });
    }
}
