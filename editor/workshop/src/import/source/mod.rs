//! Finds the boards among the literals of a source file or of JSON.

mod arrays;
mod choose;
mod sides;
mod word_records;

use std::collections::BTreeMap;

use gridwright_runtime::Prop;

use super::literal::{Group, Node, Syntax, Value, scan};
use super::{Content, Doubt, Found, Harvest, exported, on_line, table, tiled, words};
use crate::text;
use crate::text::Text;
use arrays::Array;
use sides::{Sides, Stated};

/// An array that may be a board.
struct Candidate<'a> {
    node: &'a Node,
    array: Array,
    /// Its own name, or else the nearest one round it.
    name: &'a str,
    /// The names that lead to it, without their digits. Levels of one list share them.
    trail: String,
    /// The record that it is a field of, unless that is the file itself.
    record: Option<&'a Group>,
    /// The name under which it or its record stands among others like it.
    key: Option<&'a str>,
    /// Its place in the walk.
    order: usize,
}

/// Where the walk stands.
#[derive(Clone, Default)]
struct Scope<'a> {
    name: &'a str,
    key: Option<&'a str>,
    trail: String,
    sides: Sides<'a>,
    depth: usize,
}

struct Walk<'a, 'h, 'o> {
    harvest: &'h mut Harvest<'o>,
    candidates: Vec<Candidate<'a>>,
    /// Word boards, which leave no doubt, with their places in the walk.
    sure: Vec<(usize, Found)>,
}

pub(super) fn read(text: &str, syntax: Syntax, harvest: &mut Harvest) -> Result<(), Doubt> {
    let root = scan(text, syntax)?;
    let mut groups = root.items.iter().filter_map(|item| item.value.group());
    if let Some(pack) = groups.clone().find(|group| exported::is_export(group)) {
        return exported::read(pack, harvest);
    } else if let Some(map) = groups.next().filter(|first| tiled::is_map(first)) {
        return tiled::read_json(map, harvest);
    }
    let mut walk = Walk { harvest, candidates: Vec::new(), sure: Vec::new() };
    walk.group(&root, &Scope::default());
    let Walk { candidates, sure, .. } = walk;
    let chosen = choose::boards(candidates, !sure.is_empty(), harvest)?;
    let mut sure = Vec::from_iter(sure.into_iter().map(|(order, found)| (order, Ok(found))));
    // What was not chosen is no level, and takes no number.
    harvest.gaps = 0;
    for (candidate, family) in chosen {
        let Candidate { node, array, name, record, key, order, .. } = candidate;
        let gives_size =
            |field: &Node| array.sized_by.iter().any(|used| field.name.as_deref() == Some(used));
        let fields = record
            .map(|record| {
                fields(record, |field| std::ptr::eq(field, node) || gives_size(field), harvest)
            })
            .unwrap_or_default();
        array.remark.into_iter().for_each(|remark| harvest.remark(remark));
        match array.boards {
            Ok(boards) => {
                let found = |cells| Found {
                    place: place(node, name),
                    title: key.unwrap_or_default().into(),
                    fields: fields.clone(),
                    content: Content::Cells { cells, family },
                    gaps: 0,
                };
                sure.extend(boards.into_iter().map(|cells| (order, Ok(found(cells)))));
            }
            Err(doubt) if doubt.choices.is_empty() => {
                sure.push((order, Err((place(node, name), doubt.reason))))
            }
            Err(doubt) => return Err(doubt.at(place(node, name))),
        }
    }
    sure.sort_by_key(|(order, _)| *order);
    if sure.is_empty() && syntax == Syntax::Any && harvest.reading.passed_over.is_empty() {
        return table::read(text, None, harvest);
    }
    for (_, board) in sure {
        match board {
            Ok(found) => harvest.add(found)?,
            Err((place, reason)) => harvest.pass_over(place, reason),
        }
    }
    Ok(())
}

fn place(node: &Node, name: &str) -> Text {
    let line = node.line as usize;
    if name.is_empty() { on_line(line) } else { text!("named-on-line", name = name, line = line) }
}

/// A record's other fields. One without a name is called after its place.
fn fields(
    record: &Group,
    is_used: impl Fn(&Node) -> bool,
    harvest: &mut Harvest,
) -> BTreeMap<String, Prop> {
    let mut fields = BTreeMap::new();
    for (node, number) in record.items.iter().zip(1..).filter(|(node, _)| !is_used(node)) {
        match (node.name.as_deref(), &node.value) {
            (None, Value::Group(_) | Value::Name(_) | Value::Code) => {}
            (name, value) if let Some(prop) = value.prop(1) => {
                _ = fields.insert(name.map_or(format!("field{number}"), Into::into), prop)
            }
            (name, _) => harvest.remark(text!("field-is-code", name = name.unwrap_or_default())),
        }
    }
    fields
}

impl<'a> Walk<'a, '_, '_> {
    fn order(&self) -> usize {
        self.candidates.len() + self.sure.len()
    }

    fn group(&mut self, group: &'a Group, outer: &Scope<'a>) {
        let (stated, options) = (Stated::in_group(group), self.harvest.options);
        let sides = stated.around(0, None, &outer.sides);
        let (record, mut taken) = (Some(group).filter(|_| outer.depth > 0), Vec::new());
        if let Some((board, used)) = word_records::read(group, &sides, options) {
            let is_used = |node: &Node| used.iter().any(|used| std::ptr::eq(*used, node));
            let fields =
                record.map(|record| fields(record, is_used, self.harvest)).unwrap_or_default();
            self.sure.push((
                self.order(),
                Found { fields, ..Found::new(place(used[0], outer.name), Content::Words(board)) },
            ));
            taken = used;
        }
        let are_groups = group.items.iter().all(|item| item.value.group().is_some());
        let record = record.filter(|_| !(are_groups && group.list().is_some()));
        let items = group.numbered().unwrap_or_else(|| group.items.iter().collect());
        for (at, node) in items.into_iter().enumerate() {
            if taken.iter().any(|taken| std::ptr::eq(*taken, node)) {
                continue;
            }
            let sides = stated.around(at, node.name.as_deref(), &outer.sides);
            let own = node.name.as_deref().filter(|name| !name.chars().all(|c| c.is_ascii_digit()));
            let name = own.unwrap_or(outer.name);
            let trail = || {
                format!(
                    "{}/{}",
                    outer.trail,
                    String::from_iter(
                        own.unwrap_or_default().chars().filter(|c| !c.is_ascii_digit()).take(40)
                    )
                )
            };
            if let Some(answers) = word_records::digit_answers(&node.value) {
                let board = words::Board { answers, ..words::Board::default() };
                self.sure
                    .push((self.order(), Found::new(place(node, name), Content::Words(board))));
            } else if let Some(array) = arrays::read(&node.value, &sides, options) {
                self.candidates.push(Candidate {
                    node,
                    array,
                    name,
                    trail: trail(),
                    record,
                    key: outer.key,
                    order: self.order(),
                });
            } else if let Some(inner) = node.value.group().filter(|inner| !inner.is_computed) {
                let key = own.filter(|_| {
                    are_groups && group.items.len() > 1 && outer.depth > 0 && inner.list().is_none()
                });
                self.group(
                    inner,
                    &Scope { name, key, trail: trail(), sides, depth: outer.depth + 1 },
                );
            }
        }
    }
}
