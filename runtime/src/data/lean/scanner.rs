//! Reads names, numbers, strings and punctuation.

use super::Error;
use crate::data::tokens::{block_comment_length, tokens};

/// Deeper than the deepest props, and shallow enough for any stack.
const MAX_DEPTH: u32 = 40;

pub enum Number {
    Unsigned(u64),
    Signed(i64),
    Float(f64),
}

pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// The start of the last token that was looked at. An error is reported there.
    pub token_start: usize,
    depth: u32,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, token_start: 0, depth: 0 }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The first byte of the next token.
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            let rest = self.rest();
            self.at += match rest {
                [b' ' | b'\t' | b'\n', ..] => 1,
                [b'/', b'/', ..] => rest.iter().take_while(|&&byte| byte != b'\n').count(),
                [b'/', b'*', ..] if let Some(length) = block_comment_length(rest) => length,
                _ => break,
            };
        }
        self.token_start = self.at;
        self.rest().first().copied()
    }

    pub fn is_outermost(&self) -> bool {
        self.depth == 0
    }

    /// The text that comes next, for an error to quote.
    pub fn next_few_characters(&self) -> String {
        self.text[self.at..].chars().take_while(|&c| c != '\n').take(24).collect()
    }

    pub fn take(&mut self, mark: u8) -> bool {
        let is_there = self.peek() == Some(mark);
        self.at += usize::from(is_there);
        is_there
    }

    pub fn expect(&mut self, mark: u8) -> Result<(), Error> {
        if self.take(mark) { Ok(()) } else { Err(expected(&format!("`{}`", char::from(mark)))) }
    }

    pub fn open(&mut self, bracket: u8) -> Result<(), Error> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(Error::new("the brackets nest deeper than the limit"));
        }
        self.expect(bracket)
    }

    pub fn close(&mut self, bracket: u8) -> Result<(), Error> {
        self.depth -= 1;
        self.expect(bracket)
    }

    /// Passes the comma after an item, and says whether another comes before the `bracket`.
    pub fn has_item(&mut self, is_first: bool, bracket: u8) -> Result<bool, Error> {
        if !is_first && self.peek() != Some(bracket) {
            self.expect(b',')?;
        }
        Ok(self.peek() != Some(bracket))
    }

    fn take_while(&mut self, belongs: fn(u8) -> bool) -> &'a str {
        let start = self.at;
        self.at += self.rest().iter().take_while(|&&byte| belongs(byte)).count();
        &self.text[start..self.at]
    }

    /// Takes the next name. It is empty if something else comes next.
    pub fn name(&mut self) -> &'a str {
        match self.peek() {
            Some(first) if first.is_ascii_alphabetic() => self.take_while(is_in_name),
            _ => "",
        }
    }

    pub fn take_name(&mut self, wanted: &str) -> bool {
        let is_there = self.name() == wanted;
        if !is_there {
            self.at = self.token_start;
        }
        is_there
    }

    pub fn number(&mut self) -> Result<Number, Error> {
        self.peek();
        let text = self.take_while(|byte| is_in_name(byte) || matches!(byte, b'.' | b'-' | b'+'));
        let digits = text.strip_prefix('-').unwrap_or(text);
        let number = if !digits.starts_with(|first: char| first.is_ascii_digit()) {
            None
        } else if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            text.parse().ok().map(Number::Float)
        } else if digits == text {
            text.parse().ok().map(Number::Unsigned)
        } else {
            text.parse().ok().filter(|&number| number < 0).map(Number::Signed)
        };
        number.ok_or_else(|| expected("a decimal number"))
    }

    pub fn string(&mut self) -> Result<String, Error> {
        if !self.take(b'"') {
            return Err(expected("a string in plain quotes"));
        }
        let mut text = String::new();
        loop {
            text += self.take_while(|byte| byte != b'"' && byte != b'\\');
            let (character, length) = match self.rest() {
                [b'"', ..] => break,
                [_, mark @ (b'"' | b'\'' | b'\\'), ..] => (char::from(*mark), 2),
                [_, b'n', ..] => ('\n', 2),
                [_, b'r', ..] => ('\r', 2),
                [_, b't', ..] => ('\t', 2),
                [_, b'0', ..] => ('\0', 2),
                [_, b'u', b'{', digits @ ..] if let Some(found) = code_point(digits) => found,
                [] => return Err(expected("a closing quote")),
                _ => return Err(expected(r#"an escape such as \" or \u{e9} in this string"#)),
            };
            text.push(character);
            self.at += length;
        }
        self.at += 1;
        Ok(text)
    }

    /// Skips a field's value of any shape, up to the `,` or `)` that ends it.
    pub fn skip_value(&mut self) {
        let rest = &self.text[self.at..];
        let mut depth = 0;
        for token in tokens(rest) {
            if depth == 0 && matches!(token.text, "," | ")") {
                self.at += token.start;
                return;
            }
            depth = token.depth + usize::from(matches!(token.text, "(" | "[" | "{"));
        }
        self.at = self.text.len();
    }
}

/// Reads the rest of a `\u{…}` escape. Returns its character, and the length of the whole escape.
fn code_point(after_brace: &[u8]) -> Option<(char, usize)> {
    let count = after_brace.iter().take(7).position(|&byte| byte == b'}').filter(|&n| n > 0)?;
    let mut code = 0;
    for &digit in &after_brace[..count] {
        code = code * 16 + char::from(digit).to_digit(16)?;
    }
    Some((char::from_u32(code)?, count + 4))
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub fn expected(what: &str) -> Error {
    Error::new(format!("expected {what}"))
}
