//! One scanner of literals for JSON and for every language. It runs nothing, and knows no grammar
//! but this: brackets hold items, commas and new statements part them, and `=` or `:` names one.

mod lexer;
mod tree;

use std::collections::HashMap;

use super::{at, on_line};
use crate::export::lua::JOIN;
use crate::text;
use crate::text::Text;
pub use lexer::Syntax;
use lexer::{Lexer, Token};
pub use tree::{Group, Node, Value};

const MAX_DEPTH: usize = 100;
const MAX_TOKENS: usize = 24_000_000;

/// The whole file as one group.
pub fn scan(text: &str, syntax: Syntax) -> Result<Group, Text> {
    let lexer = Lexer::new(text, syntax);
    Scanner { lexer, constants: HashMap::new(), tokens: 0 }.group(' ', 1, 0)
}

struct Scanner<'a> {
    lexer: Lexer<'a>,
    /// Whole numbers that have names, which may stand for cells and sizes.
    constants: HashMap<Box<str>, i64>,
    tokens: usize,
}

enum Part<'a> {
    Word(&'a str),
    Mark(char),
    Value(Value),
    /// Square brackets that cling to a name: an index, or an array's declared size.
    Index(Box<Group>),
}

/// An item that is being read.
#[derive(Default)]
struct Item<'a> {
    parts: Vec<Part<'a>>,
    line: u32,
    name: Option<Box<str>>,
    declared: Vec<i64>,
    /// The line of the colon that named it, after which a type may stand.
    colon: Option<u32>,
    is_constant: bool,
    /// In `rows, cols = 6, 8`: the names so far, and after the `=` those that still wait, last first.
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
    fn is_heading(&self, syntax: Syntax) -> bool {
        match self.parts[..] {
            [Part::Word("case" | "if" | "elif" | "class"), _, ..] => syntax != Syntax::Lua,
            [Part::Word("else")] => syntax == Syntax::Python,
            [Part::Word("default")] => syntax == Syntax::C,
            _ => false,
        }
    }

    /// Whether a colon here would be that of `a ? b : c`. In `name?: type` it is not.
    fn is_choice(&self) -> bool {
        let mut recent = self.parts.iter().rev().skip(1).take(16);
        recent.any(|part| matches!(part, Part::Mark('?')))
    }

    fn take_next_target(&mut self, mut targets: Vec<&'a str>) {
        if let Some(name) = targets.pop() {
            (self.name, self.is_constant, self.targets) = (Some(name.into()), true, targets);
        }
    }
}

impl<'a> Scanner<'a> {
    fn group(&mut self, bracket: char, opened: u32, depth: usize) -> Result<Group, Text> {
        let fault = |line: u32, cause| Err(at(on_line(line as usize), cause));
        if depth > MAX_DEPTH {
            return fault(opened, text!("nested-too-deep", limit = MAX_DEPTH));
        }
        let has_map_brackets =
            bracket == '{' && ![Syntax::Lua, Syntax::C].contains(&self.lexer.syntax);
        let mut group = Group { bracket, has_map_brackets, ..Group::default() };
        let (mut item, mut last_line) = (Item::default(), opened);
        let assigns_several =
            depth == 0 && ![Syntax::Script, Syntax::C].contains(&self.lexer.syntax);
        loop {
            self.tokens += 1;
            let (token, line) = match self.lexer.next() {
                _ if self.tokens > MAX_TOKENS => {
                    return fault(last_line, text!("too-many-tokens", limit = MAX_TOKENS));
                }
                None if depth > 0 => {
                    return fault(opened, text!("bracket-unclosed", bracket = bracket.to_string()));
                }
                None => break,
                Some(next) => next,
            };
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
                Token::Mark(close @ (')' | ']' | '}')) => {
                    return fault(line, text!("bracket-unopened", bracket = close.to_string()));
                }
                Token::Mark(open @ ('(' | '[' | '{')) => {
                    let clings = open == '['
                        && self.lexer.is_attached
                        && match item.parts.last() {
                            Some(Part::Word(word)) => *word != "return",
                            last => matches!(last, Some(Part::Index(_) | Part::Mark('>'))),
                        };
                    let inner = self.group(open, line, depth + 1)?.into();
                    item.parts.push(if clings {
                        Part::Index(inner)
                    } else {
                        Part::Value(Value::Group(inner))
                    });
                }
                Token::Mark(',') if assigns_several && let Some(name) = item.bare_name() => {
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
                Token::Mark(':') if item.is_choice() => item.parts.push(Part::Mark(':')),
                Token::Mark(':') if item.is_heading(self.lexer.syntax) => {
                    self.finish(&mut item, &mut group)
                }
                Token::Branch if depth > 0 => {
                    group.items.push(Node { name: None, line, value: Value::Code })
                }
                Token::Branch => {}
                Token::Mark(',' | ';' | '，') => self.finish(&mut item, &mut group),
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
        group.gather_rows();
        Ok(group)
    }

    /// Takes what stands before `=` or `:` for the item's name.
    fn name(&mut self, item: &mut Item<'a>, group: &mut Group, colon: Option<u32>, depth: usize) {
        let line = self.lexer.line;
        if colon.is_none() && item.colon.take() == Some(line) {
            item.is_constant = true;
            return item.parts.clear();
        }
        let (mut name, mut declared, mut words) = (None, Vec::new(), 0);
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
                    (name, declared, words) = (Some(word.to_owned()), Vec::new(), words + 1)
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

    fn finish(&mut self, item: &mut Item<'a>, group: &mut Group) {
        let (name, declared) = (item.name.take(), std::mem::take(&mut item.declared));
        if !item.parts.is_empty() {
            let mut value = self.value(&mut item.parts, item.line);
            match (&mut value, &name) {
                (Value::Group(inner), _) if !declared.is_empty() => inner.declared = declared,
                (Value::Int(number), Some(name)) if item.is_constant => {
                    _ = self.constants.insert(name.clone(), *number)
                }
                _ => {}
            }
            group.items.push(Node { name, line: item.line, value });
        }
        item.parts.clear();
        item.targets.clear();
        (item.colon, item.is_constant) = (None, false);
    }

    /// The literal in an expression, without the types, calls and casts round it.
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
        if !is_computed
            && parts.iter().take(2).any(|part| matches!(part, Part::Value(Value::Text(_))))
        {
            let texts = parts
                .iter()
                .filter_map(|part| if let Part::Value(value) = part { value.text() } else { None });
            return Value::Text(String::from_iter(texts).into());
        }
        let is_computed = is_computed || parts.iter().any(|part| matches!(part, Part::Mark('+')));
        let groups = parts.drain(..).filter_map(|part| match part {
            Part::Value(Value::Group(group)) if group.bracket != '(' || !group.items.is_empty() => {
                Some(*group)
            }
            _ => None,
        });
        let mut groups: Vec<Group> = groups.collect();
        match groups.pop() {
            None => Value::Code,
            Some(mut only) if groups.is_empty() && !is_computed => match &mut only.items[..] {
                [Node { name: None, value: inner @ Value::Group(_), .. }]
                    if only.bracket == '(' =>
                {
                    std::mem::replace(inner, Value::Null)
                }
                _ => Value::Group(only.into()),
            },
            Some(last) => {
                let node = |group: Group| Node {
                    name: None,
                    line: group.items.first().map_or(line, |first| first.line),
                    value: Value::Group(group.into()),
                };
                let items = groups.into_iter().chain([last]).map(node).collect();
                Value::Group(Group { items, bracket: ' ', is_computed, ..Group::default() }.into())
            }
        }
    }
}
