//! Reads a field's text from the pack, and stores what is typed into it.

use gridwright_exchange::art::is_picture_file;
use gridwright_exchange::legacy::parse_size;
use gridwright_puzzles::board::Board;
use gridwright_puzzles::setting::number;
use gridwright_puzzles::spelling::Casing;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_path::casing_for;
use gridwright_puzzles::word_path::open_paths::retype;
use gridwright_runtime::data::{Level, PropDeclarations, Puzzle, plain_text};
use gridwright_workshop::contents::{Contents, Entry};
use gridwright_workshop::document::Document;
use gridwright_workshop::file::read::parse_props;
use gridwright_workshop::file::write;
use gridwright_workshop::props::{self, items};

use super::marks::{styles, styles_text};
use super::{Field, LINE_BREAK};
use crate::window::level_list::LevelList;

impl Field {
    /// `None` if this level has no such field.
    fn read(
        self,
        level: &Level,
        declared: &PropDeclarations,
        answer: Option<usize>,
    ) -> Option<String> {
        let answer = answer.and_then(|index| level.puzzle.answers().get(index));
        let text = match (self, &level.puzzle) {
            (Self::NewWords, Puzzle::WordPath(_)) => String::new(),
            (Self::Word, _) => answer?.word.clone(),
            (Self::Clue, _) => answer?.clue.clone(),
            (Self::Title, _) => level.title.clone(),
            (Self::Setting(setting), _) => setting.of(level)?.field_text(),
            (Self::Id, _) => level.id.clone(),
            (Self::Tags, _) => level.tags.join(", "),
            (Self::Notes, _) => return Some(level.notes.clone()),
            (Self::Prop(name), _) => level.props.0.get(&*name).map(props::show).unwrap_or_default(),
            (Self::Props, _) => {
                let mut others = level.props.0.clone();
                others.retain(|name, _| !declared.contains_key(name));
                if others.is_empty() { String::new() } else { write::props(&others) }
            }
            (Self::Allow, _) => level.allow.join(", "),
            (Self::Effort, _) => level.effort.map(|effort| effort.to_string()).unwrap_or_default(),
            _ => return None,
        };
        Some(text.replace('\n', LINE_BREAK))
    }

    fn write(
        self,
        text: &str,
        level: &mut Level,
        declared: &PropDeclarations,
        casing: &Casing,
        answer: Option<usize>,
    ) -> Result<(), Text> {
        let prose = || text.replace(LINE_BREAK, "\n");
        match (self, &mut level.puzzle) {
            (Self::Word, Puzzle::WordPath(words)) if let Some(at) = answer => {
                retype(words, at, casing_for(words, casing, text).capitals(text.trim()));
            }
            (Self::Clue, Puzzle::WordPath(words)) => {
                if let Some(answer) = answer.and_then(|at| words.answers.get_mut(at)) {
                    answer.clue = prose();
                }
            }
            (Self::Title, _) => level.title = prose(),
            (Self::Setting(setting), _) => setting.parse_field(&prose())?.apply(level),
            (Self::Id, _) => level.id = id(text)?,
            (Self::Tags, _) => level.tags = items(text),
            (Self::Notes, _) => level.notes = plain_text(text).into(),
            (Self::Prop(name), _) if let Some(declaration) = declared.get(&*name) => {
                props::set(level, &name, props::parse(declaration, &prose())?)
            }
            (Self::Props, _) => {
                let typed =
                    parse_props(text).map_err(|cause| text!("want-props", cause = cause))?;
                level.props.0.retain(|name, _| declared.contains_key(name));
                level.props.0.extend(typed.0);
            }
            (Self::Allow, _) => level.allow = items(text),
            (Self::Effort, _) => level.effort = number(text)?,
            _ => {}
        }
        Ok(())
    }

    /// Whether the chosen levels differ in this field, which then shows nothing.
    pub fn is_mixed(self, contents: &Contents, list: &LevelList) -> bool {
        let declared = contents.header.all_props();
        let read = |entry: &Entry| self.read(&entry.level, &declared, None);
        let mut values = list.chosen_entries(contents).filter_map(read);
        self.is_shared() && values.next().is_some_and(|first| values.any(|other| other != first))
    }

    /// The document's value as text, or `None` if the chosen levels have no such field.
    pub fn stored(
        self,
        contents: &Contents,
        list: &LevelList,
        answer: Option<usize>,
    ) -> Option<String> {
        let header = &contents.header;
        match self {
            Self::PackTitle => Some(header.title.clone()),
            Self::PackId => Some(header.id.clone()),
            Self::BlockList => Some(header.block_list.join(", ")),
            Self::Language => Some(header.language.clone()),
            Self::Dictionary => Some(header.dictionary.clone()),
            Self::TilePictures => Some(header.tile_pictures.clone()),
            Self::TileSheet => match header.tile_sheet {
                Some((rows, cols)) => Some(format!("{rows} × {cols}")),
                None => is_picture_file(header.tile_pictures.as_ref()).then(String::new),
            },
            Self::Marks => Some(styles_text(&header.marks)),
            Self::Declaration(name, part) => header.props.get(&*name).map(|own| part.read(own)),
            _ if list.chosen.len() > 1 && !self.is_shared() => None,
            _ if self.is_mixed(contents, list) => Some(String::new()),
            _ => list
                .chosen_entries(contents)
                .find_map(|entry| self.read(&entry.level, &header.all_props(), answer)),
        }
    }

    /// Stores `text` in the pack or the chosen levels, or says why it is no value.
    pub fn store(
        self,
        text: &str,
        document: &mut Document,
        list: &LevelList,
        answer: Option<usize>,
    ) -> Result<(), Text> {
        let step = text!("step-change", setting = self.name());
        let name = step.clone();
        let declared = &document.contents().header.all_props().into_owned();
        let casing = &document.contents().header.casing();
        let result = match (self, list.open) {
            (Self::Filter, _) => Ok(()),
            (Self::PackTitle, _) => {
                document.amend_pack(name, None, |pack| pack.header.title = text.into());
                Ok(())
            }
            (Self::PackId, _) => {
                id(text).map(|id| document.amend_pack(name, None, |pack| pack.header.id = id))
            }
            (Self::TilePictures, _) => {
                document
                    .amend_pack(name, None, |pack| pack.header.tile_pictures = text.trim().into());
                Ok(())
            }
            (Self::TileSheet, _) => sheet_grid(text)
                .map(|grid| document.amend_pack(name, None, |pack| pack.header.tile_sheet = grid)),
            (Self::Marks, _) => styles(text, &document.contents().header.marks)
                .map(|styles| document.amend_pack(name, None, |pack| pack.header.marks = styles)),
            (Self::BlockList, _) => {
                document.amend_pack(name, None, |pack| pack.header.block_list = items(text).into());
                Ok(())
            }
            (Self::Language, _) => text.parse::<Casing>().map(|_| {
                document.amend_pack(name, None, |pack| pack.header.language = text.trim().into())
            }),
            (Self::Dictionary, _) => {
                document.amend_pack(name, None, |pack| pack.header.dictionary = text.trim().into());
                Ok(())
            }
            (Self::Declaration(prop, part), _) if let Some(present) = declared.get(&*prop) => {
                part.with_text(text, present).map(|changed| {
                    document.amend_pack(name, None, |pack| {
                        _ = pack.header.props.insert(prop.to_string(), changed)
                    })
                })
            }
            (_, None) => Ok(()),
            _ if list.chosen.len() > 1 && self.is_shared() => {
                let mut fault = None;
                document.amend_each(&list.chosen, name, |level, _| {
                    fault = self.write(text, level, declared, casing, None).err().or(fault.take())
                });
                fault.map_or(Ok(()), Err)
            }
            (_, Some(index)) => {
                let mut result = Ok(());
                document.amend(index, name, |level| {
                    result = self.write(text, level, declared, casing, answer)
                });
                let is_refused =
                    self == Self::Id && document.contents().entries[index].level.id != text.trim();
                result.and(if is_refused { Err(text!("id-taken")) } else { Ok(()) })
            }
        };
        // Undo the valid prefixes that were stored while the refused text was typed.
        if result.is_err() && document.undo_name() == Some(&step) {
            document.cancel_step();
        }
        result
    }
}

fn id(text: &str) -> Result<String, Text> {
    if text.trim().is_empty() { Err(text!("want-id")) } else { Ok(text.trim().into()) }
}

fn sheet_grid(text: &str) -> Result<Option<(u32, u32)>, Text> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    parse_size(text).map(|size| Some((size.rows as u32, size.cols as u32)))
}
