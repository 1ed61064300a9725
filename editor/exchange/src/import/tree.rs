//! The one tree into which code, JSON, XML and YAML are read.

use std::collections::BTreeMap;

use gridwright_runtime::Prop;

use crate::legacy::{Datum, prop_from_text, scalar_text};

pub const MAX_DEPTH: usize = 100;
/// As deep as a pack's props may nest.
pub const MAX_PROP_DEPTH: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Box<str>),
    /// A name whose value the file does not show.
    Name(Box<str>),
    Group(Box<Group>),
    /// Anything that would have to be run.
    Code,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub name: Option<Box<str>>,
    pub line: u32,
    pub value: Value,
}

/// A list, a record, a class or a block of code: the scanner cannot tell them apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub items: Vec<Node>,
    /// A space for the file itself, and for several groups in one expression.
    pub bracket: char,
    /// The sizes in its declaration, as in `int map[6][8]`.
    pub declared: Vec<i64>,
    /// Whether its items are only operands, as in `[0] * 9`.
    pub is_computed: bool,
    /// Whether it is a block of code, as a semicolon shows.
    pub has_statements: bool,
    /// Whether it is a map even when it is empty. In Lua and C, braces hold lists too.
    pub has_map_brackets: bool,
    /// Whether its names are keys of data, and not variables.
    pub is_map: bool,
}

impl Value {
    /// A scalar of XML or YAML, which has the type that it looks like.
    pub fn untyped(text: &str) -> Self {
        match (text, prop_from_text(text)) {
            ("true" | "false", _) => Self::Bool(text == "true"),
            (_, Prop::Int(number)) => Self::Int(number),
            (_, Prop::Float(number)) => Self::Float(number),
            _ => Self::Text(text.into()),
        }
    }

    /// A list of XML or YAML. If its items look like a board's rows, such as 0110 and 1001, they
    /// all become text.
    pub fn untyped_list(mut items: Vec<Node>) -> Self {
        let rows = items.iter().map(|item| item.value.scalar().filter(|row| row.len() > 2));
        if let Some(rows) = rows.collect::<Option<Vec<_>>>()
            && rows.iter().all(|row| row.len() == rows[0].len())
            && (items.iter().any(|item| item.value.text().is_some())
                || rows.iter().all(|row| row.bytes().all(|digit| b"01".contains(&digit))))
        {
            for (item, row) in items.iter_mut().zip(rows) {
                item.value = Self::Text(row.into());
            }
        }
        Self::list_of(items)
    }

    pub fn list_of(items: Vec<Node>) -> Self {
        Self::Group(Group { items, bracket: '[', ..Group::default() }.into())
    }

    pub fn record(items: Vec<Node>) -> Self {
        Self::Group(
            Group { items, bracket: '{', has_map_brackets: true, is_map: true, ..Group::default() }
                .into(),
        )
    }

    pub fn int(&self) -> Option<i64> {
        if let Some(Datum::Number(number)) = self.datum() { Some(number) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn group(&self) -> Option<&Group> {
        if let Self::Group(group) = self { Some(group) } else { None }
    }

    /// The items of a group in which none has a name.
    pub fn list(&self) -> Option<&[Node]> {
        self.group()?.list()
    }

    /// A single value as text.
    pub fn scalar(&self) -> Option<String> {
        if self.group().is_some() { None } else { scalar_text(&self.prop(0)?) }
    }

    /// As the content of a cell.
    pub fn datum(&self) -> Option<Datum> {
        match self {
            Self::Null => Some(Datum::Blank),
            Self::Int(number) => Some(Datum::Number(*number)),
            _ => Some(Datum::of(&self.scalar()?)),
        }
    }

    /// As a prop that stands `depth` deep. `None` if any part of it is code.
    pub fn prop(&self, depth: usize) -> Option<Prop> {
        Some(match self {
            Self::Null => Prop::Null,
            Self::Bool(value) => Prop::Bool(*value),
            Self::Int(value) => Prop::Int(*value),
            Self::Float(value) => Prop::Float(*value),
            Self::Text(text) | Self::Name(text) => Prop::Text(text.to_string()),
            Self::Group(group) if group.bracket != ' ' && depth < MAX_PROP_DEPTH => {
                let props = group.items.iter().map(|item| item.value.prop(depth + 1));
                let is_empty_map = group.items.is_empty() && group.has_map_brackets;
                if group.list().is_some() && !is_empty_map {
                    Prop::List(props.collect::<Option<_>>()?)
                } else {
                    let names = group.items.iter().zip(1..).map(|(item, place)| {
                        item.name.as_deref().map_or(place.to_string(), Into::into)
                    });
                    Prop::Map(
                        names
                            .zip(props)
                            .map(|(name, prop)| Some((name, prop?)))
                            .collect::<Option<_>>()?,
                    )
                }
            }
            Self::Group(_) | Self::Code => return None,
        })
    }
}

impl Node {
    pub fn new(name: Option<&str>, line: u32, value: Value) -> Self {
        Self { name: name.map(Into::into), line, value }
    }

    /// Empty if it has no name.
    pub fn key(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }
}

impl Group {
    /// The root of a file that is one value.
    pub fn holding(node: Node) -> Self {
        Self { items: vec![node], bracket: ' ', ..Self::default() }
    }

    pub fn list(&self) -> Option<&[Node]> {
        (!self.is_computed && self.items.iter().all(|item| item.name.is_none()))
            .then_some(&self.items)
    }

    pub fn named(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.items.iter().filter_map(|item| Some((item.name.as_deref()?, &item.value)))
    }

    /// The first of these fields that it has, ignoring case.
    pub fn field(&self, names: &[&str]) -> Option<&Value> {
        let find = |name: &&str| self.named().find(|(own, _)| own.eq_ignore_ascii_case(name));
        names.iter().find_map(find).map(|(_, value)| value)
    }

    /// The items of the list in a field. Anything else counts as a list of one, as it does in XML.
    pub fn nodes_of(&self, name: &str) -> &[Node] {
        let is_named =
            |item: &&Node| item.name.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name));
        let Some(field) = self.items.iter().find(is_named) else { return &[] };
        field.value.list().unwrap_or(std::slice::from_ref(field))
    }

    pub fn items_of(&self, name: &str) -> impl Iterator<Item = &Value> + use<'_> {
        self.nodes_of(name).iter().map(|item| &item.value)
    }

    /// The single value in a field, as text. Empty if there is none.
    pub fn scalar_of(&self, name: &str) -> String {
        self.field(&[name]).and_then(Value::scalar).unwrap_or_default()
    }

    pub fn int_of(&self, name: &str) -> Option<i64> {
        self.field(&[name])?.int()
    }

    /// The text in a field. Empty if there is none.
    pub fn text_of(&self, name: &str) -> &str {
        self.field(&[name]).and_then(Value::text).unwrap_or_default()
    }

    /// Makes one list of the rows in `map[1] = {…}`, `map[2] = {…}` and so on.
    pub(super) fn merge_row_assignments(&mut self) {
        // For `map[3][1] = {…}`: the name, the outer indices, and the number of the row.
        let index = |node: &Node| {
            let row = node.value.group()?;
            let cells = row.list()?;
            let is_row =
                cells.iter().all(|cell| cell.value.group().is_none() && cell.line == cells[0].line);
            let (last, outer) = row.declared.split_last().filter(|_| is_row && cells.len() > 1)?;
            Some((node.name.clone()?, outer.to_vec(), *last))
        };
        if self.items.iter().filter_map(index).nth(1).is_none() {
            return;
        }
        let mut items = std::mem::take(&mut self.items).into_iter().peekable();
        while let Some(first) = items.next() {
            let Some((name, outer, number)) = index(&first) else {
                self.items.push(first);
                continue;
            };
            let line = first.line;
            let mut rows = BTreeMap::from([(number, first)]);
            while let Some((next_name, next_outer, number)) = items.peek().and_then(index)
                && next_name == name
                && next_outer == outer
                && !rows.contains_key(&number)
            {
                rows.extend(items.next().map(|row| (number, row)));
            }
            if rows.len() == 1 {
                self.items.extend(rows.into_values());
                continue;
            }
            let numbered =
                |(number, row): (i64, Node)| Node { name: Some(number.to_string().into()), ..row };
            let list = Self {
                items: rows.into_iter().map(numbered).collect(),
                bracket: '[',
                ..Self::default()
            };
            self.items.push(Node { name: Some(name), line, value: Value::Group(list.into()) });
        }
    }

    /// A list's items, or a map's if its keys are consecutive numbers, as in Lua's `[1] = …`.
    pub fn numbered(&self) -> Option<Vec<&Node>> {
        if let Some(list) = self.list() {
            return Some(list.iter().collect());
        }
        let keys =
            self.items.iter().map(|item| Some((item.name.as_deref()?.parse::<i64>().ok()?, item)));
        let mut keyed: Vec<_> = keys.collect::<Option<_>>()?;
        keyed.sort_by_key(|(key, _)| *key);
        let is_consecutive =
            keyed.windows(2).all(|pair| pair[0].0.checked_add(1) == Some(pair[1].0));
        is_consecutive.then(|| keyed.into_iter().map(|(_, item)| item).collect())
    }
}
