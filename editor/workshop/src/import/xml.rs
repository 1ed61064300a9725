//! XML files: OpenSudoku collections, and Tiled maps.

use std::collections::BTreeMap;

use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};

use super::{Doubt, Found, Harvest, at, on_line, sudoku_lines, tiled};
use crate::text;
use crate::text::Text;

const MAX_DEPTH: usize = 100;
const MAX_ELEMENTS: usize = 1_000_000;

#[derive(Debug, Default)]
pub struct Element {
    pub name: String,
    pub line: usize,
    pub attributes: BTreeMap<String, String>,
    pub children: Vec<Element>,
    pub text: String,
}

impl Element {
    pub fn get(&self, attribute: &str) -> &str {
        self.attributes.get(attribute).map_or("", String::as_str)
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }
}

/// No entity of the file's own is expanded, and nothing that it points to is opened.
fn parse(text: &str) -> Result<Element, Text> {
    let (mut reader, mut open) = (Reader::from_str(text), vec![Element::default()]);
    reader.config_mut().expand_empty_elements = true;
    let (mut line, mut counted, mut elements) = (1, 0, 0);
    loop {
        let event = reader.read_event();
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let fault =
            |cause: &dyn ToString| at(on_line(line), text!("not-xml", cause = cause.to_string()));
        match event.map_err(|error| fault(&error))? {
            Event::Start(_) if open.len() > MAX_DEPTH => {
                return Err(at(on_line(line), text!("nested-too-deep", limit = MAX_DEPTH)));
            }
            Event::Start(_) if elements == MAX_ELEMENTS => {
                return Err(at(on_line(line), text!("too-many-tokens", limit = MAX_ELEMENTS)));
            }
            Event::Start(tag) => {
                let mut element =
                    Element { name: tag.name().0.to_lowercase(), line, ..Element::default() };
                for attribute in tag.attributes().with_checks(false) {
                    let attribute = attribute.map_err(|error| fault(&error))?;
                    let value = attribute
                        .normalized_value(XmlVersion::Implicit1_0)
                        .map_err(|error| fault(&error))?;
                    element.attributes.insert(attribute.key.0.into(), value.into());
                }
                elements += 1;
                open.push(element);
            }
            Event::Text(words) => {
                open.last_mut().into_iter().for_each(|element| element.text += &words)
            }
            Event::End(_) => open
                .pop()
                .zip(open.last_mut())
                .into_iter()
                .for_each(|(child, parent)| parent.children.push(child)),
            Event::Eof if open.len() == 1 => {
                return Ok(open.remove(0).children.into_iter().next().unwrap_or_default());
            }
            Event::Eof => return Err(at(on_line(line), text!("ends-early"))),
            _ => {}
        }
    }
}

pub(super) fn read(text: &str, harvest: &mut Harvest) -> Result<(), Doubt> {
    match parse(text)? {
        root if root.name == "map" => tiled::read_xml(&root, harvest),
        root if root.name == "opensudoku" => games(&root, harvest),
        root => Err(text!("unknown-xml", name = root.name).into()),
    }
}

fn games(folder: &Element, harvest: &mut Harvest) -> Result<(), Doubt> {
    for child in &folder.children {
        // A saved game gives each cell as `value|notes|editable|`, after a line with the version.
        let givens = child.get("data").strip_prefix("version:").map(|saved| {
            let parts: Vec<&str> = saved
                .trim_start()
                .trim_start_matches(|c: char| c.is_ascii_digit())
                .trim()
                .split('|')
                .collect();
            parts
                .chunks_exact(3)
                .map(|cell| if cell[2] == "0" { cell[0] } else { "0" })
                .collect::<String>()
        });
        let data = givens.as_deref().unwrap_or(child.get("data"));
        match sudoku_lines::puzzle(data) {
            _ if child.name != "game" => games(child, harvest)?,
            Some(cells) => harvest.add(Found::cells(on_line(child.line), cells))?,
            None => harvest
                .pass_over(on_line(child.line), text!("not-81", count = data.chars().count())),
        }
    }
    Ok(())
}
