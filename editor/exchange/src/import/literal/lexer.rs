//! Splits source code into the few sorts of token that literals are made of.

use super::escapes::unescape;
use super::syntax::Syntax;
use crate::import::tree::Value;

/// A longer regular expression is read as code, so that a line of slashes takes linear time.
const MAX_PATTERN_BYTES: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Word(&'a str),
    /// A number or a string.
    Literal(Value),
    /// One character of punctuation. Any operator of two, such as `==`, is `~`.
    Mark(char),
    /// `=>`, after a key or a function's parameters.
    Arrow,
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
    /// For each open parenthesis, whether it holds a condition, after which a statement begins.
    conditions: Vec<bool>,
    is_before_condition: bool,
    /// Whether the last token was Python's `r`, or the end of JavaScript's `String.raw`.
    is_before_raw_string: bool,
    /// The line on which the last token ended.
    last_line: u32,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, syntax: Syntax, line: u32) -> Self {
        Self {
            rest: text,
            syntax,
            line,
            is_attached: false,
            expects_value: true,
            conditions: Vec::new(),
            is_before_condition: false,
            is_before_raw_string: false,
            last_line: 0,
        }
    }

    fn begins_line(&self) -> bool {
        self.line > self.last_line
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
            // Within a line of unknown code, `#tiles` is Lua's length.
            ([b'#', next, ..], Any) if next.is_ascii_alphabetic() && !self.begins_line() => None,
            ([b'#', b'[' | b'!', ..], C) => None,
            ([b'#', ..], C) if !self.begins_line() => None,
            ([b'#', b'!', ..], Script | Lua) if self.line == 1 => {
                Some(self.length_through(1, "\n"))
            }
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

    /// The length of the regular expression that begins here. A slash in a class does not end it.
    fn pattern(&self) -> Option<usize> {
        let mut is_in_class = false;
        let mut bytes = self.rest.bytes().enumerate().skip(1).take(MAX_PATTERN_BYTES);
        loop {
            match bytes.next()? {
                (_, b'\n') => return None,
                (_, b'\\') => _ = bytes.next(),
                (_, bracket @ (b'[' | b']')) => is_in_class = bracket == b'[',
                (at, b'/') if !is_in_class => return Some(at + 1),
                _ => {}
            }
        }
    }

    /// If a raw string begins here, the length of its opening delimiter and the text of its closing
    /// one.
    fn raw_string(&self) -> Option<(usize, String)> {
        use Syntax::*;
        let rest = self.rest;
        let hashes =
            |from: usize| rest[from..].bytes().take(9).take_while(|&byte| byte == b'#').count();
        match (rest.as_bytes(), self.syntax) {
            ([b'"', b'"', b'"', ..], _) | ([b'\'', b'\'', b'\'', ..], Python | Script | Any) => {
                Some((3, rest[..3].into()))
            }
            ([b'R', b'"', ..], C | Any) => {
                let open = rest.bytes().take(19).position(|byte| byte == b'(')?;
                Some((open + 1, format!("){}\"", &rest[2..open])))
            }
            ([b'r', b'"' | b'#', ..], C) if rest[1 + hashes(1)..].starts_with('"') => {
                Some((2 + hashes(1), format!("\"{}", "#".repeat(hashes(1)))))
            }
            ([b'@', b'"', ..], C | Any) => Some((2, "\"".into())),
            ([b'@', b'$', b'"', ..] | [b'$', b'@', b'"', ..], C) => Some((3, "\"".into())),
            ([b'[', ..], Lua) => self.long_bracket(0).map(|close| (close.len(), close)),
            _ => None,
        }
    }

    /// In C's family, an apostrophe opens one character, or else is that of a lifetime or a label.
    fn is_at_lifetime(&self) -> bool {
        let mut chars = self.rest.chars();
        self.syntax == Syntax::C
            && chars.next() == Some('\'')
            && chars.next() != Some('\\')
            && chars.next() != Some('\'')
    }

    fn token(&mut self, first: char) -> Token<'a> {
        const OPERATORS: [&str; 8] = ["==", "<=", "!=", "~=", "+=", "-=", "*=", "::"];
        let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
        let rest = self.rest;
        let (length, token) = match first {
            '0'..='9' => return self.number(),
            _ if let Some((open, close)) = self.raw_string() => {
                let length = self.length_through(open, &close);
                let text = &rest[open..length];
                (
                    length,
                    Token::Literal(Value::Text(text.strip_suffix(&close).unwrap_or(text).into())),
                )
            }
            '"' | '\'' | '`'
                if !self.is_at_lifetime()
                    && let Some(length) = self.quoted(first as u8) =>
            {
                let written = &rest[1..length - 1];
                let is_raw = self.is_before_raw_string && self.is_attached;
                let text = if is_raw { written.into() } else { unescape(written, self.syntax) };
                (length, Token::Literal(Value::Text(text.into())))
            }
            '/' if self.syntax == Syntax::Script
                && self.expects_value
                && let Some(length) = self.pattern() =>
            {
                (length, Token::Mark('~'))
            }
            '#' if rest.starts_with("#define") => (7, Token::Define),
            '#' if self.syntax == Syntax::C && rest.starts_with("#if") => {
                (self.length_through(1, "\n"), Token::Conditional)
            }
            ':' if rest.starts_with(":=") => (2, Token::Mark('=')),
            _ if is_word(first) => {
                return Token::Word(self.advance(rest.find(|c| !is_word(c)).unwrap_or(rest.len())));
            }
            '=' if rest.starts_with("=>") => (2, Token::Arrow),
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
            b'\'' => {
                self.syntax == Syntax::C && bytes.get(at + 1).is_some_and(u8::is_ascii_hexdigit)
            }
            byte => byte.is_ascii_alphanumeric() || byte == b'_',
        };
        let written = self.advance(1 + (1..bytes.len()).take_while(continues).count());
        if let Ok(number) = written.parse() {
            return Token::Literal(Value::Int(number));
        }
        let digits = written.replace(['_', '\''], "").to_lowercase();
        let digits = digits.trim_end_matches(['u', 'l', 'n']);
        let radix = [("0x", 16), ("0o", 8), ("0b", 2)]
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
        if token == Token::Mark('(') {
            self.conditions.push(self.is_before_condition);
        }
        self.is_before_condition = matches!(token, Token::Word("if" | "while" | "for"));
        let ends_condition = token == Token::Mark(')') && self.conditions.pop() == Some(true);
        self.expects_value = ends_condition
            || matches!(
                token,
                Token::Mark(
                    '(' | ',' | '=' | ':' | '[' | '{' | ';' | '!' | '&' | '|' | '?' | '+' | '~'
                ) | Token::Arrow
                    | Token::Word("return" | "case")
            );
        self.is_before_raw_string = matches!(token, Token::Word("r" | "R" | "raw"));
        self.last_line = self.line;
        Some((token, line))
    }
}
