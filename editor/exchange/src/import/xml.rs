//! Parses XML within the importer's limits.

use roxmltree::{Document, Error, Node, ParsingOptions};

use super::reason::{Place, Reason};

const MAX_DEPTH: usize = 100;
const MAX_ELEMENTS: usize = 1_000_000;
/// Text and comments are nodes too.
const MAX_NODES: u32 = 4 * MAX_ELEMENTS as u32;

pub struct File<'a> {
    document: Document<'a>,
    /// The blank lines before the XML, which the parser would refuse ahead of a declaration.
    blank_lines: usize,
}

impl<'a> File<'a> {
    /// No entity of the file's own is expanded, and nothing that it refers to is opened.
    pub fn parse(text: &'a str) -> Result<Self, Reason> {
        check_limits(text)?;
        let xml = text.trim_start();
        let blank_lines = line_at(text, text.len() - xml.len()) - 1;
        let options = ParsingOptions {
            // Old Tiled maps name a DTD. roxmltree does not bound the size that entities expand to.
            allow_dtd: !xml.contains("<!ENTITY"),
            nodes_limit: MAX_NODES,
            ..ParsingOptions::default()
        };
        match Document::parse_with_options(xml, options) {
            Ok(document) => Ok(Self { document, blank_lines }),
            Err(Error::NodesLimitReached) => Err(Reason::TooManyParts { limit: MAX_ELEMENTS }),
            Err(Error::UnclosedRootNode | Error::UnexpectedEndOfStream) => {
                Err(Reason::EndsEarly.at(Place::Line(line_at(text, text.len()))))
            }
            Err(error) => {
                let line = blank_lines + error.pos().row as usize;
                Err(Reason::FaultyXml { cause: error.to_string() }.at(Place::Line(line)))
            }
        }
    }

    pub fn root(&self) -> Node<'_, 'a> {
        self.document.root_element()
    }

    /// Every element with this name, in document order, with the line on which it begins.
    pub fn elements_with_lines(&self, name: &str) -> impl Iterator<Item = (Node<'_, 'a>, usize)> {
        // `Document::text_pos_at` counts from the start each time, which would be quadratic.
        let text = self.document.input_text();
        let mut counted = 0;
        let mut line = self.blank_lines + 1;
        self.root().descendants().filter(move |node| is_named(*node, name)).map(move |node| {
            let start = node.range().start;
            line += text[counted..start].matches('\n').count();
            counted = start;
            (node, line)
        })
    }
}

/// Counts tags before a tree is built, since roxmltree has no limit on depth.
fn check_limits(text: &str) -> Result<(), Reason> {
    let mut depth = 0_usize;
    let mut elements = 0;
    for (offset, _) in text.match_indices('<') {
        let tag = text[offset + 1..].split('<').next().unwrap_or_default();
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) {
            let place = || Place::Line(line_at(text, offset));
            if depth == MAX_DEPTH {
                return Err(Reason::NestedTooDeep { limit: MAX_DEPTH }.at(place()));
            }
            if elements == MAX_ELEMENTS {
                return Err(Reason::TooManyParts { limit: MAX_ELEMENTS }.at(place()));
            }
            elements += 1;
            depth += usize::from(!tag.contains("/>"));
        }
    }
    Ok(())
}

fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// Whether it is an element with this name, in either case.
pub fn is_named(node: Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

pub fn children<'a, 'input>(
    parent: Node<'a, 'input>,
    name: &str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    parent.children().filter(move |child| is_named(*child, name))
}

/// Empty if the element lacks it.
pub fn attribute<'a>(element: Node<'a, '_>, name: &str) -> &'a str {
    element.attribute(name).unwrap_or_default()
}

/// All the text directly within an element, which comments may interrupt.
pub fn text(element: Node) -> String {
    element.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
}
