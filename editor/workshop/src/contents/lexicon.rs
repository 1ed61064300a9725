//! A pack's lexicon, whose files are read when a word board first needs them.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};
use std::time::SystemTime;

use gridwright_puzzles::effort::Control;
use gridwright_puzzles::lexicon::Lexicon;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_list::WordList;
use gridwright_puzzles::word_path::bonus::{BonusWord, bonus_words};
use gridwright_runtime::data::word_path::WordPath;

use super::header::Header;
use crate::disk::word_list;

/// Two are equal if they are made from the same settings and the same versions of their files.
#[derive(Debug, Default)]
pub struct PackLexicon {
    source: Source,
    /// The lexicon, and why its dictionary could not be read, if it could not.
    loaded: OnceLock<(Lexicon, Option<Text>)>,
}

#[derive(Debug, Default, PartialEq)]
struct Source {
    language: String,
    block_list: Arc<[String]>,
    lacks_built_in: bool,
    dictionary: Option<Version>,
    /// The project's word list, which may give frequencies.
    words: Option<Version>,
}

/// A file as it was at one moment.
#[derive(Debug, PartialEq)]
struct Version {
    path: PathBuf,
    stamp: Option<(u64, Option<SystemTime>)>,
}

impl Version {
    fn now(path: PathBuf) -> Self {
        let stamp = std::fs::metadata(&path).ok().map(|about| (about.len(), about.modified().ok()));
        Self { path, stamp }
    }
}

impl PartialEq for PackLexicon {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl PackLexicon {
    /// Packs that agree share one, so that a project's dictionary is read once.
    pub fn of(header: &Header) -> Arc<Self> {
        static IN_USE: Mutex<Vec<Weak<PackLexicon>>> = Mutex::new(Vec::new());
        let source = Source {
            language: header.language_in_force().into(),
            block_list: header.blocked_words(),
            lacks_built_in: !header.has_built_in_block_list(),
            dictionary: header.dictionary_path().map(Version::now),
            words: header.outside.project.words.clone().map(Version::now),
        };
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        in_use.retain(|known| known.strong_count() > 0);
        let known = in_use.iter().filter_map(Weak::upgrade).find(|known| known.source == source);
        known.unwrap_or_else(|| {
            let new = Arc::new(Self { source, loaded: OnceLock::new() });
            in_use.push(Arc::downgrade(&new));
            new
        })
    }

    pub fn has_dictionary(&self) -> bool {
        self.source.dictionary.is_some()
    }

    /// The first call may take a second, so the window leaves it to a worker.
    pub fn get(&self) -> &Lexicon {
        if self.source == Source::default() { Lexicon::plain() } else { &self.load().0 }
    }

    /// Why the dictionary cannot be read.
    pub fn fault(&self) -> Option<&Text> {
        self.has_dictionary().then(|| self.load().1.as_ref())?
    }

    /// Fails if the dictionary cannot be read.
    pub fn bonus_words(&self, words: &WordPath, control: &Control) -> Result<Vec<BonusWord>, Text> {
        match self.fault() {
            Some(fault) => Err(fault.clone()),
            None => Ok(bonus_words(words, self.get(), control)),
        }
    }

    fn load(&self) -> &(Lexicon, Option<Text>) {
        self.loaded.get_or_init(|| {
            let Source { language, block_list, lacks_built_in, dictionary, words } = &self.source;
            // A faulty tag is a finding of the pack.
            let mut lexicon =
                Lexicon::new(language.parse().unwrap_or_default(), block_list, !lacks_built_in);
            let mut fault = None;
            let parse = |text: &str| WordList::parse(&without_possessives(text), &lexicon.casing);
            match dictionary.as_ref().map(|file| word_list::load_by(&file.path, parse)) {
                Some(Ok((list, _))) => lexicon = lexicon.with_dictionary(&list),
                Some(Err(reason)) => fault = Some(reason.about(text!("field-dictionary"))),
                None => {}
            }
            // A word list that cannot be read is reported where boards are filled from it.
            if let Some(file) = words.as_ref().filter(|_| !lexicon.has_frequencies())
                && let Ok((list, _)) = word_list::load(&file.path, &lexicon.casing)
            {
                lexicon = lexicon.with_frequencies(&list);
            }
            (lexicon, fault)
        })
    }
}

/// A spelling checker's list has `cat's` beside `cat`, which is no word to trace.
fn without_possessives(text: &str) -> String {
    let is_possessive = |line: &str| {
        line.split([',', '\t', ' '])
            .next()
            .is_some_and(|word| word.ends_with("'s") || word.ends_with("’s"))
    };
    Vec::from_iter(text.lines().filter(|line| !is_possessive(line))).join("\n")
}
