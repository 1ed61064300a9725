//! Apple's property lists, in their XML form.

use roxmltree::Node as Element;

use crate::import::tree::{Node, Value};

pub fn node(element: Element, line_of: &dyn Fn(Element) -> u32) -> Node {
    let children = Vec::from_iter(element.children().filter(Element::is_element));
    let text = element.text().unwrap_or_default();
    let value = match element.tag_name().name() {
        "array" => Value::list_of(children.into_iter().map(|item| node(item, line_of)).collect()),
        "dict" => {
            let field = |&[key, value]: &[Element; 2]| Node {
                name: key.text().map(Into::into),
                ..node(value, line_of)
            };
            Value::record(children.as_chunks().0.iter().map(field).collect())
        }
        "integer" | "real" => Value::untyped(text.trim()),
        switch @ ("true" | "false") => Value::untyped(switch),
        _ => Value::Text(text.into()),
    };
    Node::new(None, line_of(element), value)
}
