//! One spelling for what people type in many ways.

use std::str::FromStr;

use icu_casemap::CaseMapper;
use icu_locale_core::{LanguageIdentifier, langid};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::text;
use crate::text::Text;

/// Typed text with narrow digits and punctuation, where an input method for Chinese sent the
/// full-width forms.
pub fn narrow(text: &str) -> String {
    text.nfkc().map(|c| if c == '。' { '.' } else { c }).collect()
}

/// A language's way of writing letters as capitals.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Casing(Option<LanguageIdentifier>);

impl Casing {
    /// Here i has the capital İ, and I is that of ı.
    pub const TURKISH: Self = Self(Some(langid!("tr")));

    /// This casing. If it names no language and `text` has more than a stray ı or İ, the Turkish
    /// one.
    pub fn suited_to(&self, text: &str) -> Self {
        let telling = || text.nfc().filter(|letter| matches!(letter, 'ı' | 'İ')).count();
        let is_turkish =
            self.0.is_none() && !text.is_ascii() && 200 * telling() >= text.chars().count();
        if is_turkish { Self::TURKISH } else { self.clone() }
    }

    /// The text in capitals and NFC. It keeps its number of letters, so ß becomes ẞ and not SS.
    pub fn capitals(&self, text: &str) -> String {
        if self.0.is_none() && text.is_ascii() {
            return text.to_ascii_uppercase();
        }
        let language = self.0.as_ref().unwrap_or(const { &LanguageIdentifier::UNKNOWN });
        let mut capitals = String::new();
        for letter in String::from_iter(text.nfc()).graphemes(true) {
            let capital = CaseMapper::new().uppercase_to_string(letter, language);
            capitals += match letter {
                "ß" => "ẞ",
                _ if capital.graphemes(true).count() > 1 => letter,
                _ => &capital,
            };
        }
        capitals.nfc().collect()
    }
}

/// A language tag such as `tr` or `de-CH`. A blank is no language.
impl FromStr for Casing {
    type Err = Text;

    fn from_str(tag: &str) -> Result<Self, Text> {
        let language = || tag.trim().replace('_', "-").parse();
        match tag.trim() {
            "" => Ok(Self(None)),
            _ => Ok(Self(Some(language().map_err(|_| text!("want-language", tag = tag))?))),
        }
    }
}
