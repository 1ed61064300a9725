//! Splits source code into the few sorts of token that literals are made of.

use super::escapes::unescape;
use super::syntax::Syntax;
use super::tree::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Word(&'a str),
    /// A number or a string.
    Literal(Value),
    /// One character of punctuation. Any operator of two, such as `==`, is `~`.
    Mark(char),
    /// C's `#define`.
    Define,
    /// C's `#if`, `#ifdef` or `#ifndef`, after which it is not known what is compiled.
    Conditional,
}

pub struct Lexer<'a> {
    rest: &'a str,
    pub syntax: Syntax,
    pub line: u32,
    /// Whether no space or comment stood before the last token.
    pub is_attached: bool,
    /// Whether a value may begin here, so that `/` would open a regular expression.
    expects_value: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        Self { rest: text, syntax, line: 1, is_attached: false, expects_value: true }
    }

    /// Consumes and returns `length` bytes.
    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length.min(self.rest.len()));
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count() as u32;
        self.rest = rest;
        taken
    }

    /// The length of the text up to the end of the first `close` from `from`, or else of all of it.
    fn length_through(&self, from: usize, close: &str) -> usize {
        self.rest[from..].find(close).map_or(self.rest.len(), |at| from + at + close.len())
    }

    /// What closes the Lua long bracket that opens at `from`, such as `]==]`.
    fn long_bracket(&self, from: usize) -> Option<String> {
        let inner = self.rest[from..].strip_prefix('[')?;
        let level = inner.bytes().take_while(|&byte| byte == b'=').count();
        inner[level..].starts_with('[').then(|| format!("]{}]", &inner[..level]))
    }

    /// The length of the comment that begins here.
    fn comment(&self) -> Option<usize> {
        use Syntax::*;
        match (self.rest.as_bytes(), self.syntax) {
            ([b'-', b'-', ..], Lua | Any) => {
                Some(self.length_through(2, self.long_bracket(2).as_deref().unwrap_or("\n")))
            }
            ([b'/', b'*', ..], Script | C | Any) => Some(self.length_through(2, "*/")),
            ([b'#', ..], C | Any) if self.rest.starts_with("#define") => None,
            ([b'#', ..], C) if self.rest.starts_with("#if 0") => {
                Some(self.length_through(self.length_through(1, "#e"), "\n"))
            }
            ([b'#', b'i', b'f', ..], C) => None,
            ([b'/', b'/', ..], Script | C | Any) | ([b'#', ..], Python | C | Any) => {
                Some(self.length_through(1, "\n"))
            }
            _ => None,
        }
    }

    /// The length of what `quote` opens and closes, if it closes before its line ends.
    fn quoted(&self, quote: u8) -> Option<usize> {
        let bytes = self.rest.as_bytes();
        let mut at = 1;
        while *bytes.get(at).filter(|&&byte| byte != b'\n' || quote == b'`')? != quote {
            at += if bytes[at] == b'\\' { 2 } else { 1 };
        }
        Some(at + 1)
    }

    /// A string without escapes, whose opening is `open` bytes long.
    fn raw_string(&mut self, open: usize, close: &str) -> Token<'a> {
        let taken = &self.advance(self.length_through(open, close))[open..];
        Token::Literal(Value::Text(taken.strip_suffix(close).unwrap_or(taken).into()))
    }

    fn token(&mut self, first: char) -> Token<'a> {
        const OPERATORS: [&str; 9] = ["==", "=>", "<=", "!=", "~=", "+=", "-=", "*=", "::"];
        let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
        let rest = self.rest;
        let (length, token) = match first {
            '0'..='9' => return self.number(),
            '"' | '\'' if rest.starts_with("\"\"\"") || rest.starts_with("'''") => {
                return self.raw_string(3, &rest[..3]);
            }
            'R' if rest.starts_with("R\"(") => return self.raw_string(3, ")\""),
            '@' if rest.starts_with("@\"") => return self.raw_string(2, "\""),
            '[' if self.syntax == Syntax::Lua
                && let Some(close) = self.long_bracket(0) =>
            {
                return self.raw_string(close.len(), &close);
            }
            '"' | '\'' | '`' if let Some(length) = self.quoted(first as u8) => (
                length,
                Token::Literal(Value::Text(unescape(&rest[1..length - 1], self.syntax).into())),
            ),
            '/' if self.syntax == Syntax::Script
                && self.expects_value
                && let Some(length) = self.quoted(b'/') =>
            {
                (length, Token::Mark('~'))
            }
            '#' if rest.starts_with("#define") => (7, Token::Define),
            '#' if self.syntax == Syntax::C => (self.length_through(1, "\n"), Token::Conditional),
            ':' if rest.starts_with(":=") => (2, Token::Mark('=')),
            _ if is_word(first) => {
                return Token::Word(self.advance(rest.find(|c| !is_word(c)).unwrap_or(rest.len())));
            }
            _ if rest.get(..2).is_some_and(|two| OPERATORS.contains(&two)) => (2, Token::Mark('~')),
            _ => (first.len_utf8(), Token::Mark(first)),
        };
        self.advance(length);
        token
    }

    /// A malformed number becomes text.
    fn number(&mut self) -> Token<'a> {
        let bytes = self.rest.as_bytes();
        let continues = |&at: &usize| match bytes[at] {
            b'.' => bytes.get(at + 1) != Some(&b'.'),
            b'+' | b'-' => matches!(bytes[at - 1], b'e' | b'E') && bytes[1] != b'x',
            byte => byte.is_ascii_alphanumeric() || byte == b'_',
        };
        let written = self.advance(1 + (1..bytes.len()).take_while(continues).count());
        if let Ok(number) = written.parse() {
            return Token::Literal(Value::Int(number));
        }
        let digits = written.replace('_', "").to_lowercase();
        let digits = digits.trim_end_matches(['u', 'l', 'n']);
        let radix = [("0x", 16), ("0b", 2)]
            .into_iter()
            .find_map(|(mark, radix)| i64::from_str_radix(digits.strip_prefix(mark)?, radix).ok());
        let digits = digits.trim_end_matches(['f', 'd', 'm']);
        let float = || {
            digits
                .parse()
                .ok()
                .filter(|float: &f64| float.is_finite() && digits.contains(['.', 'e']))
        };
        let number = radix
            .or_else(|| digits.parse().ok())
            .map(Value::Int)
            .or_else(|| float().map(Value::Float));
        Token::Literal(number.unwrap_or_else(|| Value::Text(written.into())))
    }
}

impl<'a> Iterator for Lexer<'a> {
    /// A token, and the line on which it begins.
    type Item = (Token<'a>, u32);

    fn next(&mut self) -> Option<Self::Item> {
        self.is_attached = true;
        while let gap @ 1.. =
            self.comment().unwrap_or(self.rest.len() - self.rest.trim_start().len())
        {
            self.advance(gap);
            self.is_attached = false;
        }
        let line = self.line;
        let token = self.token(self.rest.chars().next()?);
        self.expects_value = matches!(
            token,
            Token::Mark('(' | ',' | '=' | ':' | '[' | '!' | '&' | '|' | '?' | '~')
                | Token::Word("return")
        );
        Some((token, line))
    }
}
