//! YAML as a tree, with the habits of Unity's assets.

use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use crate::import::literal::MAX_TOKENS;
use crate::import::reason::{Place, Reason};
use crate::import::tree::{Group, MAX_DEPTH, Node, Value};

/// What Unity writes into every asset, whatever the game's own fields are.
const UNITY_FIELDS: &str = "m_ObjectHideFlags m_CorrespondingSourceObject m_PrefabInstance \
    m_PrefabAsset m_PrefabParentObject m_PrefabInternal m_GameObject m_Enabled m_EditorHideFlags \
    m_Script m_EditorClassIdentifier";

/// A file of several documents is a list of them. An alias counts as code.
pub fn read(text: &str) -> Result<Group, Reason> {
    let is_unity = text.contains("tag:unity3d.com");
    // Unity puts this word after an anchor, where YAML allows none.
    let text = if is_unity { &text.replace(" stripped\n", "\n") } else { text };
    let mut parser = Parser::new_from_str(text).keep_tags(true);
    // The items so far of each sequence or mapping that is open, and of the file.
    let mut open = Vec::<(u32, Vec<Node>)>::new();
    let mut items = Vec::new();
    for _ in 0..MAX_TOKENS {
        let (event, mark) = parser.next_token().map_err(|error| {
            let reason = Reason::FaultyMarkup { format: "YAML", cause: error.info().into() };
            reason.at(Place::Line(error.marker().line()))
        })?;
        let mut line = mark.line() as u32;
        let value = match event {
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == MAX_DEPTH => {
                return Err(Reason::NestedTooDeep { limit: MAX_DEPTH }.at(Place::Line(mark.line())));
            }
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                open.push((line, std::mem::take(&mut items)));
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let (first_line, outer) = open.pop().unwrap_or_default();
                let inner = std::mem::replace(&mut items, outer);
                line = first_line;
                if event == Event::MappingEnd {
                    record(inner, is_unity)
                } else {
                    Value::untyped_list(inner)
                }
            }
            Event::Scalar(text, TScalarStyle::Plain, ..) => match &*text {
                "~" | "null" => Value::Null,
                _ if is_unity && let Some(numbers) = unity_array(&text, line) => numbers,
                _ => Value::untyped(&text),
            },
            Event::Scalar(text, ..) => Value::Text(text.into()),
            Event::Alias(_) => Value::Code,
            Event::StreamEnd if items.len() == 1 => return Ok(Group::holding(items.remove(0))),
            Event::StreamEnd => {
                return Ok(Group::holding(Node::new(None, 1, Value::list_of(items))));
            }
            _ => continue,
        };
        items.push(Node::new(None, line, value));
    }
    Err(Reason::TooManyParts { limit: MAX_TOKENS })
}

/// Keys and values take turns in `items`.
fn record(items: Vec<Node>, is_unity: bool) -> Value {
    let mut fields = Vec::new();
    let mut items = items.into_iter();
    while let Some((key, field)) = items.next().zip(items.next()) {
        let name = key.value.scalar().unwrap_or_default();
        if !is_unity || !UNITY_FIELDS.split_whitespace().any(|own| own == name) {
            fields.push(Node::new(Some(&name), key.line, field.value));
        }
    }
    Value::record(fields)
}

/// Unity writes an array of numbers as one run of hexadecimal bytes: four for an `int`, lowest
/// first, and one for a `bool`. Only small numbers tell it from other text.
fn unity_array(text: &str, line: u32) -> Option<Value> {
    let is_hex =
        text.len() >= 6 && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
    let numbers = |digits: usize, range: std::ops::RangeInclusive<i32>| {
        let number = |at: usize| {
            let bytes = u32::from_str_radix(text.get(at..at + digits)?, 16).ok()?;
            let number = (bytes.swap_bytes() >> (32 - 4 * digits)) as i32;
            range.contains(&number).then(|| Node::new(None, line, Value::Int(number.into())))
        };
        let numbers: Vec<Node> =
            (0..text.len()).step_by(digits).map(number).collect::<Option<_>>()?;
        (numbers.len() > 2).then(|| Value::list_of(numbers))
    };
    is_hex.then(|| numbers(8, -0x8000..=0xffff).or_else(|| numbers(2, 0..=15))).flatten()
}
