//! Walks a file's literals depth first, and lists all that may be a board.

use std::collections::BTreeMap;

use gridwright_puzzles::text;
use gridwright_runtime::Prop;

use super::arrays::{self, Array};
use super::sizes::{Declarations, Sizes};
use super::word_records;
use crate::import::collector::{Collector, Content, FoundBoard};
use crate::import::literal::{Group, Node, Value};
use crate::import::reason::Place;
use crate::import::word_board::WordBoard;

#[derive(Default)]
pub struct Found<'a> {
    pub candidates: Vec<Candidate<'a>>,
    /// These are certainly levels. Each has its position in the walk.
    pub word_boards: Vec<(usize, FoundBoard)>,
}

/// An array that may be a board.
pub struct Candidate<'a> {
    pub node: &'a Node,
    pub array: Array,
    /// Its own name, or else the nearest enclosing one.
    pub name: &'a str,
    /// The names that lead to it, without their digits. The levels of one list share a path.
    pub path: String,
    /// The record that it is a field of, unless that is the file itself.
    pub record: Option<&'a Group>,
    /// The key of it or its record in a map of levels.
    pub key: Option<&'a str>,
    /// Its position in the walk.
    pub order: usize,
}

impl Candidate<'_> {
    pub fn place(&self) -> Place {
        place(self.node, self.name)
    }
}

/// What a group's items inherit from the groups that enclose them.
#[derive(Default)]
struct Scope<'a> {
    name: &'a str,
    key: Option<&'a str>,
    path: String,
    sizes: Sizes<'a>,
    depth: usize,
}

pub fn find<'a>(root: &'a Group, collector: &mut Collector) -> Found<'a> {
    let mut found = Found::default();
    found.visit(root, &Scope::default(), collector);
    found
}

impl<'a> Found<'a> {
    fn next_order(&self) -> usize {
        self.candidates.len() + self.word_boards.len()
    }

    fn visit(&mut self, group: &'a Group, outer: &Scope<'a>, collector: &mut Collector) {
        let options = collector.options;
        let declarations = Declarations::in_group(group);
        let record = Some(group).filter(|_| outer.depth > 0);

        let sizes = declarations.in_scope(0, None, &outer.sizes);
        let (word_board, used) = word_records::read(group, &sizes, options).unzip();
        let used = used.unwrap_or_default();
        let is_used = |node: &Node| used.iter().any(|used| std::ptr::eq(*used, node));
        if let Some(board) = word_board {
            let board = FoundBoard {
                fields: other_fields(record, is_used, collector),
                ..FoundBoard::new(place(used[0], outer.name), Content::Words(board))
            };
            self.word_boards.push((self.next_order(), board));
        }

        let holds_only_groups = group.items.iter().all(|item| item.value.group().is_some());
        let record = record.filter(|_| !(holds_only_groups && group.list().is_some()));
        let may_be_map_of_levels = holds_only_groups && group.items.len() > 1 && outer.depth > 0;
        let items = group.numbered().unwrap_or_else(|| group.items.iter().collect());
        for (index, node) in items.into_iter().enumerate().filter(|(_, node)| !is_used(node)) {
            let sizes = declarations.in_scope(index, node.name.as_deref(), &outer.sizes);
            let own_name =
                node.name.as_deref().filter(|name| !name.chars().all(|c| c.is_ascii_digit()));
            let name = own_name.unwrap_or(outer.name);
            let path = || {
                let letters = own_name.unwrap_or_default().chars().filter(|c| !c.is_ascii_digit());
                format!("{}/{}", outer.path, String::from_iter(letters.take(40)))
            };
            let order = self.next_order();
            if let Some(answers) = word_records::digit_answers(&node.value) {
                let content = Content::Words(WordBoard { answers, ..WordBoard::default() });
                self.word_boards.push((order, FoundBoard::new(place(node, name), content)));
            } else if let Some(array) = arrays::read(&node.value, &sizes, options) {
                let key = outer.key;
                self.candidates.push(Candidate {
                    node,
                    array,
                    name,
                    path: path(),
                    record,
                    key,
                    order,
                });
            } else if let Some(inner) = node.value.group().filter(|inner| !inner.is_computed) {
                let key = own_name.filter(|_| may_be_map_of_levels && inner.list().is_none());
                let scope = Scope { name, key, path: path(), sizes, depth: outer.depth + 1 };
                self.visit(inner, &scope, collector);
            }
        }
    }
}

fn place(node: &Node, name: &str) -> Place {
    let line = node.line as usize;
    if name.is_empty() { Place::Line(line) } else { Place::Named { name: name.into(), line } }
}

/// The record's fields that are not part of its board. One without a name is called `field1`,
/// `field2` and so on, by its position.
pub fn other_fields(
    record: Option<&Group>,
    is_used: impl Fn(&Node) -> bool,
    collector: &mut Collector,
) -> BTreeMap<String, Prop> {
    let mut fields = BTreeMap::new();
    let items = record.into_iter().flat_map(|record| &record.items);
    for (node, number) in items.zip(1..).filter(|(node, _)| !is_used(node)) {
        match (node.name.as_deref(), &node.value) {
            (None, Value::Group(_) | Value::Name(_) | Value::Code) => {}
            (name, value) if let Some(prop) = value.prop(1) => {
                fields.insert(name.map_or(format!("field{number}"), Into::into), prop);
            }
            (name, _) => collector.remark(text!("field-is-code", name = name.unwrap_or_default())),
        }
    }
    fields
}
