//! Cuts RON text into tokens. serde reports no positions and no comments; this finds both.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Comment,
    Quoted,
    /// A name or a run of digits.
    Word,
    Punctuation,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub start: usize,
    /// The number of brackets round it. A bracket stands outside its own pair.
    pub depth: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// Never fails. The tokens of text that is not RON are unspecified.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    let mut depth = 0_usize;
    std::iter::from_fn(move || {
        // Most of a pack is indentation, which is quicker to pass as bytes than as characters.
        rest = rest.trim_ascii_start().trim_start_matches(is_space);
        let (class, length) = classify(rest)?;
        let start = text.len() - rest.len();
        let (text, after) = rest.split_at(length);
        rest = after;
        depth = depth.saturating_sub(matches!(text, ")" | "]" | "}").into());
        let token = Token { class, text, start, depth };
        depth += usize::from(matches!(text, "(" | "[" | "{"));
        Some(token)
    })
}

pub(super) fn without_comments(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens(text).filter(|token| token.class != Class::Comment)
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200e}' | '\u{200f}')
}

fn classify(rest: &str) -> Option<(Class, usize)> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let first = rest.chars().next()?;
    let (class, length) = match first {
        '/' if rest.starts_with("//") => (Class::Comment, rest.find('\n')),
        '/' if rest.starts_with("/*") => (Class::Comment, block_comment_length(rest.as_bytes())),
        '"' | '\'' => (Class::Quoted, quoted_length(rest.as_bytes())),
        'r' if rest[1..].trim_start_matches('#').starts_with('"') => {
            (Class::Quoted, raw_string_length(rest))
        }
        _ if is_word(first) => (Class::Word, rest.find(|c| !is_word(c))),
        _ => (Class::Punctuation, Some(first.len_utf8())),
    };
    Some((class, length.unwrap_or(rest.len())))
}

pub(super) fn block_comment_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 2;
    let mut depth = 1;
    while depth > 0 {
        match bytes.get(at..at + 2)? {
            b"/*" => {
                depth += 1;
                at += 2;
            }
            b"*/" => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    Some(at)
}

fn quoted_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

fn raw_string_length(rest: &str) -> Option<usize> {
    let quote = rest.find('"')?;
    let close = format!("\"{}", &rest[1..quote]);
    Some(quote + 1 + rest[quote + 1..].find(&close)? + close.len())
}
