//! Any XML as a tree. An element is a record of its attributes and children, in which those with
//! one name make a list. One with only text is that text.

use std::collections::HashMap;

use gridwright_runtime::data::MAX_BYTES;
use quick_xml::events::Event;
use roxmltree::{Document, Error, Node as Element, ParsingOptions};

use super::plist;
use crate::import::reason::{Place, Reason};
use crate::import::tree::{Group, MAX_DEPTH, Node, Value};

const MAX_ELEMENTS: usize = 1_000_000;
/// Text and comments are nodes too.
const MAX_NODES: u32 = 4 * MAX_ELEMENTS as u32;
/// How many others roxmltree lets one reference to an entity lead to.
const MAX_NESTED_REFERENCES: usize = 255;
/// Entities may hold elements, whose depth shows only once they are expanded.
const MAX_TAGS_IN_ENTITIES: usize = 2 * MAX_DEPTH;
/// The field that holds the text of an element with attributes or children.
pub const TEXT: &str = "text";

/// Nothing that the file refers to is opened.
pub fn read(text: &str) -> Result<Group, Reason> {
    check_limits(text)?;
    // The parser would refuse blank lines ahead of a declaration.
    let xml = text.trim_start();
    let first_line = line_at(text, text.len() - xml.len());
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).map_err(|error| match error {
        Error::NodesLimitReached => Reason::TooManyParts { limit: MAX_ELEMENTS },
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            Reason::EndsEarly.at(Place::Line(line_at(text, text.len())))
        }
        _ => Reason::FaultyMarkup { format: "XML", cause: error.to_string() }
            .at(Place::Line(first_line + error.pos().row as usize - 1)),
    })?;
    // `Document::text_pos_at` counts from the start each time, which would be quadratic.
    let line_ends = Vec::from_iter(xml.match_indices('\n').map(|(at, _)| at));
    let line_of = |element: Element| {
        (first_line + line_ends.partition_point(|&end| end < element.range().start)) as u32
    };
    let root = document.root_element();
    Ok(Group::holding(match root.first_element_child() {
        Some(content) if root.has_tag_name("plist") => plist::node(content, &line_of),
        _ => node(root, &line_of),
    }))
}

fn node(element: Element, line_of: &dyn Fn(Element) -> u32) -> Node {
    let line = line_of(element);
    let field = |name, text| Node::new(Some(name), line, Value::untyped(text));
    let mut fields = Vec::from_iter(element.attributes().map(|one| field(one.name(), one.value())));
    let mut by_tag = Vec::<Vec<Node>>::new();
    let mut positions = HashMap::new();
    for child in element.children().filter(Element::is_element) {
        let at = *positions.entry(child.tag_name().name()).or_insert(by_tag.len());
        by_tag.resize_with(by_tag.len().max(at + 1), Vec::new);
        by_tag[at].push(node(child, line_of));
    }
    for mut items in by_tag {
        if let [first, _, ..] = &items[..] {
            let list = Node::new(first.name.as_deref(), first.line, Value::Null);
            let items = items.drain(..).map(|item| Node { name: None, ..item }).collect();
            fields.push(Node { value: Value::untyped_list(items), ..list });
        }
        fields.append(&mut items);
    }
    // Comments may interrupt the text.
    let text = String::from_iter(
        element.children().filter(Element::is_text).filter_map(|part| part.text()),
    );
    // Spaces may be cells, but only of a board that has several lines.
    let text = if text.trim().contains('\n') { &text } else { text.trim() };
    let name = element.tag_name().name();
    if fields.is_empty() {
        return field(name, text);
    }
    fields.extend((!text.is_empty()).then(|| field(TEXT, text)));
    Node::new(Some(name), line, Value::record(fields))
}

/// Counts tags before a tree is built, since roxmltree has no limit on depth, nor on the size that
/// entities expand to.
fn check_limits(text: &str) -> Result<(), Reason> {
    if let Some((_, entities)) = text.split_once("<!ENTITY") {
        let declared = entities.rsplit_once("]>").map_or(entities, |(declared, _)| declared);
        let nesting = if declared.contains('&') { MAX_NESTED_REFERENCES } else { 1 };
        if (declared.len() * nesting).saturating_mul(text.matches('&').count()) > MAX_BYTES {
            return Err(Reason::UnpacksTooLarge);
        }
    }
    let mut reader = quick_xml::Reader::from_str(text);
    let mut depth = 0_usize;
    let mut elements = 0;
    loop {
        let start = reader.buffer_position() as usize;
        let refusal = |reason: Reason| Err(reason.at(Place::Line(line_at(text, start))));
        match reader.read_event() {
            Ok(Event::Start(_) | Event::Empty(_)) if depth == MAX_DEPTH => {
                return refusal(Reason::NestedTooDeep { limit: MAX_DEPTH });
            }
            Ok(Event::Start(_) | Event::Empty(_)) if elements == MAX_ELEMENTS => {
                return refusal(Reason::TooManyParts { limit: MAX_ELEMENTS });
            }
            Ok(Event::Start(_)) => {
                elements += 1;
                depth += 1;
            }
            Ok(Event::Empty(_)) => elements += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::DocType(dtd))
                if dtd.matches('<').count() - dtd.matches("<!").count() > MAX_TAGS_IN_ENTITIES =>
            {
                return refusal(Reason::TooManyParts { limit: MAX_TAGS_IN_ENTITIES });
            }
            // The rest was not measured, and roxmltree might read on into it.
            Err(error)
                if text.bytes().skip(start).filter(|&byte| byte == b'<').count() > MAX_DEPTH =>
            {
                return refusal(Reason::FaultyMarkup { format: "XML", cause: error.to_string() });
            }
            // roxmltree words a fault in the syntax better.
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
