//! JSON values as Lua.

use std::fmt::Write;

use serde_json::Value;

const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not \
    or repeat return then true until while";

/// A module that returns `value`, for Lua 5.1 and later. Null is `nil`.
pub fn module(value: &Value) -> String {
    format!("return {}\n", literal(value, 0))
}

pub fn literal(value: &Value, depth: usize) -> String {
    let items: Vec<String> = match value {
        Value::Null => return "nil".into(),
        Value::String(text) => return quote(text),
        Value::Bool(_) | Value::Number(_) => return value.to_string(),
        Value::Array(items) => items.iter().map(|item| literal(item, depth + 1)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| field(name, &literal(value, depth + 1))).collect()
        }
    };
    let is_row = |items: &Vec<Value>| {
        items.iter().all(|item| {
            item.is_number() || item.as_str().is_some_and(|text| text.chars().count() < 2)
        })
    };
    let is_path = |items: &Vec<Value>| {
        items.iter().all(|item| item.as_array().is_some_and(|pair| pair.len() == 2 && is_row(pair)))
    };
    if items.is_empty() || value.as_array().is_some_and(|items| is_row(items) || is_path(items)) {
        return format!("{{{}}}", items.join(", "));
    }
    block(items, depth)
}

/// A table with a line for each item.
pub fn block(lines: Vec<String>, depth: usize) -> String {
    let indent = "    ".repeat(depth);
    format!(
        "{{\n{}{indent}}}",
        String::from_iter(lines.iter().map(|line| format!("{indent}    {line},\n")))
    )
}

pub fn field(name: &str, value: &str) -> String {
    let is_plain = name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_plain && !KEYWORDS.split(' ').any(|word| word == name) {
        format!("{name} = {value}")
    } else {
        format!("[{}] = {value}", quote(name))
    }
}

fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        _ = match letter {
            '"' | '\\' => write!(quoted, "\\{letter}"),
            // Three digits, so that a digit that follows is not taken for part of the escape.
            _ if letter.is_ascii_control() => write!(quoted, "\\{:03}", letter as u8),
            _ => write!(quoted, "{letter}"),
        };
    }
    quoted + "\""
}
