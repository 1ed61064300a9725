//! Builds the tree of literals from the tokens, by recursive descent.

use std::collections::HashMap;

use super::lexer::{Lexer, Token};
use super::syntax::Syntax;
use crate::export::lua::JOIN;
use crate::import::reason::{Place, Reason};
use crate::import::tree::{Group, MAX_DEPTH, Node, Value};

pub const MAX_TOKENS: usize = 24_000_000;
/// A string within an expression is kept from this length on, since it may be a sudoku.
const MIN_BOARD_BYTES: usize = 81;

/// The whole file as one group.
pub fn scan(text: &str, syntax: Syntax) -> Result<Group, Reason> {
    Scanner::new(syntax).file(text, 1)
}

/// A list of what stands on the lines, each of which is scanned by itself, as in JSON Lines.
pub fn scan_lines(text: &str, syntax: Syntax) -> Result<Group, Reason> {
    let mut scanner = Scanner::new(syntax);
    let mut list = Group { bracket: '[', ..Group::default() };
    for (code, line) in text.lines().zip(1..) {
        list.items.extend(scanner.file(code, line)?.items);
    }
    Ok(list)
}

struct Scanner<'a> {
    lexer: Lexer<'a>,
    /// Whole numbers that have names, which may stand for cells and sizes.
    constants: HashMap<Box<str>, i64>,
    tokens: usize,
}

/// A piece of an item's expression.
enum Part<'a> {
    Word(&'a str),
    Mark(char),
    Value(Value),
    /// Square brackets directly after a name: an index, or an array's declared size.
    Index(Box<Group>),
}

/// An item that is being read.
#[derive(Default)]
struct Item<'a> {
    parts: Vec<Part<'a>>,
    line: u32,
    name: Option<Box<str>>,
    /// The array sizes in its declaration.
    declared: Vec<i64>,
    /// The line of the colon that named it, after which a type may stand.
    colon: Option<u32>,
    /// Whether later code may use its name for its value.
    is_constant: bool,
    /// In `rows, cols = 6, 8`: the names so far, and after the `=` those without a value, last
    /// first.
    targets: Vec<&'a str>,
}

impl<'a> Item<'a> {
    /// Its last word, if it is no more than `rows`, `local rows` or `level.rows`.
    fn bare_name(&self) -> Option<&'a str> {
        match self.parts[..] {
            [Part::Word(name)]
            | [Part::Word("local"), Part::Word(name)]
            | [Part::Word(_), Part::Mark('.'), Part::Word(name)]
                if self.name.is_none() =>
            {
                Some(name)
            }
            _ => None,
        }
    }

    /// Whether a colon here would end a label or a condition, and not a name.
    fn ends_in_label(&self, syntax: Syntax) -> bool {
        match self.parts[..] {
            [Part::Word("case" | "if" | "elif" | "class"), _, ..] => syntax != Syntax::Lua,
            [Part::Word("else")] => syntax == Syntax::Python,
            [Part::Word("default")] => syntax == Syntax::C,
            _ => false,
        }
    }

    /// Whether a colon here would be that of `a ? b : c`. In `name?: type` it is not.
    fn is_in_ternary(&self) -> bool {
        let mut recent = self.parts.iter().rev().skip(1).take(16);
        recent.any(|part| matches!(part, Part::Mark('?')))
    }

    fn take_next_target(&mut self, mut targets: Vec<&'a str>) {
        if let Some(name) = targets.pop() {
            self.name = Some(name.into());
            self.is_constant = true;
            self.targets = targets;
        }
    }
}

/// Whether a function of this name returns a changed board. Other functions are taken to only wrap
/// their argument.
fn rearranges(name: &str) -> bool {
    let begins_with =
        |verb: &str| name.get(..verb.len()).is_some_and(|start| start.eq_ignore_ascii_case(verb));
    ["mirror", "flip", "rotate", "rot90", "reverse", "transpose", "invert", "shuffle"]
        .into_iter()
        .any(begins_with)
}

impl<'a> Scanner<'a> {
    fn new(syntax: Syntax) -> Self {
        Self { lexer: Lexer::new("", syntax, 1), constants: HashMap::new(), tokens: 0 }
    }

    fn file(&mut self, text: &'a str, line: u32) -> Result<Group, Reason> {
        self.lexer = Lexer::new(text, self.lexer.syntax, line);
        self.group(' ', line, 0)
    }

    /// Reads up to the bracket that closes `bracket`, which was opened on the line `opened`.
    fn group(&mut self, bracket: char, opened: u32, depth: usize) -> Result<Group, Reason> {
        let fault = |line: u32, reason: Reason| Err(reason.at(Place::Line(line as usize)));
        if depth > MAX_DEPTH {
            return fault(opened, Reason::NestedTooDeep { limit: MAX_DEPTH });
        }
        let has_map_brackets =
            bracket == '{' && ![Syntax::Lua, Syntax::C].contains(&self.lexer.syntax);
        let is_map = bracket == '{' && self.lexer.syntax != Syntax::C;
        let mut group = Group { bracket, has_map_brackets, is_map, ..Group::default() };
        let mut item = Item::default();
        let mut last_line = opened;
        let has_multiple_assignment =
            depth == 0 && ![Syntax::Script, Syntax::C].contains(&self.lexer.syntax);
        loop {
            self.tokens += 1;
            let (token, line) = match self.lexer.next() {
                _ if self.tokens > MAX_TOKENS => {
                    return fault(last_line, Reason::TooManyParts { limit: MAX_TOKENS });
                }
                None if depth > 0 => {
                    return fault(opened, Reason::UnclosedBracket(bracket));
                }
                None => break,
                Some(next) => next,
            };
            // A word on a new line begins a new statement, unless an operator came before it.
            let is_complete = item.parts.last().is_some_and(|part| !matches!(part, Part::Mark(_)));
            if is_complete && line > last_line && matches!(token, Token::Word(_) | Token::Define) {
                self.finish(&mut item, &mut group);
            }
            if item.parts.is_empty() && item.name.is_none() {
                item.line = line;
            }
            match token {
                Token::Mark(close)
                    if [('(', ')'), ('[', ']'), ('{', '}')].contains(&(bracket, close)) =>
                {
                    break;
                }
                // Prose round the code may have its own brackets, as in "1)".
                Token::Mark(')') if depth == 0 && self.lexer.syntax == Syntax::Any => {}
                Token::Mark(close @ (')' | ']' | '}')) => {
                    return fault(line, Reason::UnopenedBracket(close));
                }
                Token::Mark(open @ ('(' | '[' | '{')) => {
                    let is_index = open == '['
                        && self.lexer.is_attached
                        && match item.parts.last() {
                            Some(Part::Word(word)) => *word != "return",
                            last => matches!(last, Some(Part::Index(_) | Part::Mark('>'))),
                        };
                    let inner = self.group(open, line, depth + 1)?.into();
                    item.parts.push(if is_index {
                        Part::Index(inner)
                    } else {
                        Part::Value(Value::Group(inner))
                    });
                }
                Token::Mark(',')
                    if has_multiple_assignment && let Some(name) = item.bare_name() =>
                {
                    item.targets.push(name);
                    item.parts.clear();
                }
                Token::Mark('=')
                    if !item.targets.is_empty()
                        && let Some(name) = item.bare_name() =>
                {
                    let targets = item.targets.drain(..).chain([name]).rev().collect();
                    item.parts.clear();
                    item.take_next_target(targets);
                }
                Token::Mark(',') if item.name.is_some() && !item.targets.is_empty() => {
                    let targets = std::mem::take(&mut item.targets);
                    self.finish(&mut item, &mut group);
                    item.take_next_target(targets);
                }
                Token::Mark(':') if item.is_in_ternary() => item.parts.push(Part::Mark(':')),
                Token::Mark(':') if item.ends_in_label(self.lexer.syntax) => {
                    self.finish(&mut item, &mut group)
                }
                Token::Conditional if depth > 0 => {
                    group.items.push(Node::new(None, line, Value::Code))
                }
                Token::Conditional => {}
                Token::Mark(',')
                    if bracket == '['
                        && self.lexer.syntax == Syntax::Script
                        && item.parts.is_empty() =>
                {
                    group.items.push(Node::new(None, line, Value::Null))
                }
                // The pairs of Kotlin, PHP and Ruby.
                Token::Word("to") | Token::Arrow
                    if matches!(item.parts[..], [Part::Value(Value::Text(_) | Value::Int(_))])
                        && item.name.is_none() =>
                {
                    group.is_map = true;
                    self.name(&mut item, &mut group, Some(line), depth)
                }
                Token::Arrow => item.parts.push(Part::Mark('~')),
                Token::Mark(mark @ (',' | ';' | '，')) => {
                    group.has_statements |= mark == ';' && self.lexer.syntax != Syntax::Lua;
                    self.finish(&mut item, &mut group)
                }
                Token::Mark(mark @ ('=' | ':')) => {
                    self.name(&mut item, &mut group, (mark == ':').then_some(line), depth)
                }
                Token::Mark(mark) => item.parts.push(Part::Mark(mark)),
                Token::Word(word) => item.parts.push(Part::Word(word)),
                Token::Literal(value) => item.parts.push(Part::Value(value)),
                Token::Define => {
                    if let Some((Token::Word(name), _)) = self.lexer.next() {
                        item = Item {
                            name: Some(name.into()),
                            is_constant: true,
                            line,
                            ..Item::default()
                        };
                    }
                }
            }
            last_line = self.lexer.line;
        }
        self.finish(&mut item, &mut group);
        group.merge_row_assignments();
        Ok(group)
    }

    /// Makes the parts before `=` or `:` the item's name. `colon` is the line of a colon.
    fn name(&mut self, item: &mut Item<'a>, group: &mut Group, colon: Option<u32>, depth: usize) {
        let line = self.lexer.line;
        // In `name: type = value`, the parts are the type.
        if colon.is_none() && item.colon.take() == Some(line) {
            item.is_constant = true;
            return item.parts.clear();
        }
        let mut name = None;
        let mut declared = Vec::new();
        let mut words = 0;
        let mut parts = std::mem::take(&mut item.parts);
        // In `a = 1 b = 2`, the first item ends where its value does.
        let last_value = parts.iter().rposition(|part| matches!(part, Part::Value(_)));
        if let Some(end) = last_value.filter(|end| item.name.is_some() && end + 1 < parts.len()) {
            item.parts = parts.drain(..=end).collect();
            self.finish(item, group);
        }
        for part in parts {
            match part {
                Part::Word(word) => {
                    name = Some(word.to_owned());
                    declared.clear();
                    words += 1;
                }
                Part::Index(index) => {
                    declared.extend(index.items.iter().filter_map(|size| size.value.int()))
                }
                Part::Value(Value::Group(inner)) => match (inner.bracket, &inner.items[..]) {
                    ('[', [key]) => name = key.value.scalar(),
                    ('(', _) => {}
                    _ => group.items.push(Node { name: None, line, value: Value::Group(inner) }),
                },
                Part::Value(key) => name = key.scalar(),
                Part::Mark(_) => {}
            }
        }
        let is_constant = colon.is_none() && (depth == 0 || words > 1);
        *item = Item {
            parts: Vec::new(),
            line,
            name: name.map(Into::into),
            declared,
            colon,
            is_constant,
            targets: Vec::new(),
        };
    }

    /// Adds the item to the group unless it is empty, and resets it for the next.
    fn finish(&mut self, item: &mut Item<'a>, group: &mut Group) {
        let name = item.name.take();
        let declared = std::mem::take(&mut item.declared);
        if !item.parts.is_empty() {
            let mut value = self.value(&mut item.parts, item.line);
            match (&mut value, &name) {
                (Value::Group(inner), _) if !declared.is_empty() => inner.declared = declared,
                (Value::Int(number), Some(name)) if item.is_constant => {
                    self.constants.insert(name.clone(), *number);
                }
                _ => {}
            }
            group.is_map &= !item.is_constant;
            group.items.push(Node { name, line: item.line, value });
        }
        item.parts.clear();
        item.targets.clear();
        item.colon = None;
        item.is_constant = false;
    }

    /// The literal in an expression, without the types, calls and casts around it.
    fn value(&self, parts: &mut Vec<Part>, line: u32) -> Value {
        match &mut parts[..] {
            [Part::Value(value)] | [Part::Mark('+'), Part::Value(value)] => {
                return std::mem::replace(value, Value::Null);
            }
            [Part::Mark('-'), Part::Value(Value::Int(number))] => return Value::Int(-*number),
            [Part::Mark('-'), Part::Value(Value::Float(number))] => return Value::Float(-*number),
            [Part::Word(JOIN), Part::Value(Value::Group(call))] => {
                let parts = call.items.drain(..).filter_map(|part| match part.value {
                    Value::Group(list) => Some(list.items),
                    _ => None,
                });
                let items = parts.flatten().collect();
                return Value::Group(Group { items, bracket: '{', ..Group::default() }.into());
            }
            [Part::Word("true" | "True")] => return Value::Bool(true),
            [Part::Word("false" | "False")] => return Value::Bool(false),
            [Part::Word("null" | "nil" | "None" | "undefined" | "nullptr" | "NULL")] => {
                return Value::Null;
            }
            [Part::Word(name)] | [Part::Word(_), Part::Mark('.' | '~'), Part::Word(name)] => {
                return self
                    .constants
                    .get(*name)
                    .map_or_else(|| Value::Name((*name).into()), |&number| Value::Int(number));
            }
            _ => {}
        }
        let is_computed = parts
            .iter()
            .any(|part| matches!(part, Part::Mark('*' | '%' | '/' | '?') | Part::Word("for")));
        let has_block = parts
            .iter()
            .any(|part| matches!(part, Part::Value(Value::Group(inner)) if inner.bracket == '{'));
        if !is_computed
            && !has_block
            && parts.iter().take(2).any(|part| matches!(part, Part::Value(Value::Text(_))))
        {
            let texts = parts
                .iter()
                .filter_map(|part| if let Part::Value(value) = part { value.text() } else { None });
            return Value::Text(String::from_iter(texts).into());
        }
        let is_rearranged =
            parts.iter().any(|part| matches!(part, Part::Word(word) if rearranges(word)));
        let is_computed = is_computed
            || is_rearranged
            || parts.iter().any(|part| matches!(part, Part::Mark('+')));
        let operands = parts.drain(..).filter_map(|part| match part {
            Part::Value(Value::Group(group)) if group.bracket != '(' || !group.items.is_empty() => {
                let line = group.items.first().map_or(line, |first| first.line);
                Some(Node::new(None, line, Value::Group(group)))
            }
            Part::Value(Value::Text(text)) if text.len() >= MIN_BOARD_BYTES => {
                Some(Node::new(None, line, Value::Text(text)))
            }
            _ => None,
        });
        let mut items = Vec::from_iter(operands);
        if let [Node { value: Value::Group(call), .. }] = &mut items[..]
            && is_rearranged
            && call.bracket == '('
        {
            items = std::mem::take(&mut call.items);
        }
        match &mut items[..] {
            [] => Value::Code,
            [Node { value: Value::Group(only), .. }] if !is_computed => match &mut only.items[..] {
                [Node { name: None, value: inner @ Value::Group(_), .. }]
                    if only.bracket == '(' =>
                {
                    std::mem::replace(inner, Value::Null)
                }
                _ => Value::Group(std::mem::take(only)),
            },
            _ => {
                Value::Group(Group { items, bracket: ' ', is_computed, ..Group::default() }.into())
            }
        }
    }
}
