//! JSON values as Lua.

use serde_json::Value;

const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not \
    or repeat return then true until while";

/// Tables and strings in one function. LuaJIT refuses more than 65,536, so the parts of a larger
/// value are each built by a function of their own.
const MAX_CONSTANTS: usize = 30_000;

/// The function that joins the parts of a list with more items than one function can build.
pub const JOIN: &str = "joined_lists";
const JOIN_SOURCE: &str = "local function joined_lists(...)
    local all = {}
    for _, part in ipairs({...}) do
        for _, item in ipairs(part) do all[#all + 1] = item end
    end
    return all
end
";

/// Takes a name and a value.
type FieldWriter = fn(&str, &str) -> String;

/// An expression, and how many constants it adds to the function that it stands in.
pub struct Code {
    text: String,
    constants: usize,
    uses_join: bool,
}

impl Code {
    pub fn plain(text: String, constants: usize) -> Self {
        Self { text, constants, uses_join: false }
    }

    fn in_own_function(self) -> Self {
        Self { text: format!("(function() return {} end)()", self.text), constants: 1, ..self }
    }

    /// A module that returns this, for Lua 5.1 and later.
    pub fn module(self) -> String {
        format!("{}return {}\n", if self.uses_join { JOIN_SOURCE } else { "" }, self.text)
    }
}

/// A module that returns `value`. Null is `nil`.
pub fn module(value: &Value) -> String {
    code(value, 0, field).module()
}

/// The same, but a key such as "5" is a number, as games number their levels.
pub fn module_with_numbered_keys(value: &Value) -> String {
    let numbered = |name: &str, value: &str| match name.parse::<u32>() {
        Ok(number) if number.to_string() == name => format!("[{name}] = {value}"),
        _ => field(name, value),
    };
    code(value, 0, numbered).module()
}

pub fn literal(value: &Value) -> String {
    code(value, 0, field).text
}

fn code(value: &Value, depth: usize, field: FieldWriter) -> Code {
    let is_row = |items: &Vec<Value>| {
        items.iter().all(|item| {
            item.is_number() || item.as_str().is_some_and(|text| text.chars().count() < 2)
        })
    };
    let is_path = |items: &Vec<Value>| {
        items.iter().all(|item| item.as_array().is_some_and(|pair| pair.len() == 2 && is_row(pair)))
    };
    let inner = |value| code(value, depth + 1, field);
    match value {
        Value::Null => Code::plain("nil".into(), 0),
        Value::String(text) => Code::plain(quote(text), 1),
        Value::Bool(_) | Value::Number(_) => Code::plain(value.to_string(), 0),
        Value::Array(items) if items.len() < MAX_CONSTANTS && (is_row(items) || is_path(items)) => {
            let texts = Vec::from_iter(items.iter().map(literal));
            let constants = 1 + items.iter().filter(|item| !item.is_number()).count();
            Code::plain(format!("{{{}}}", texts.join(", ")), constants)
        }
        // Joining would close the gaps that `nil` leaves.
        Value::Array(items) if items.contains(&Value::Null) => {
            table(items.iter().map(|item| (None, inner(item))).collect(), depth)
        }
        Value::Array(items) => list(items.iter().map(inner).collect(), depth),
        Value::Object(fields) => table_with(
            fields.iter().map(|(name, value)| (Some(&**name), inner(value))).collect(),
            depth,
            field,
        ),
    }
}

/// A list with a line for each item, however many there are.
pub fn list(items: Vec<Code>, depth: usize) -> Code {
    let mut items = items.into_iter().map(|item| (None, item));
    if items.len() <= MAX_CONSTANTS {
        return table(items.collect(), depth);
    }
    let mut parts = Vec::new();
    while items.len() > 0 {
        let part = table(items.by_ref().take(MAX_CONSTANTS).collect(), depth);
        parts.push(part.in_own_function().text);
    }
    Code { text: format!("{JOIN}({})", parts.join(", ")), constants: parts.len(), uses_join: true }
}

/// A table with a line for each item. An item with a name is a field.
pub fn table(items: Vec<(Option<&str>, Code)>, depth: usize) -> Code {
    table_with(items, depth, field)
}

fn table_with(items: Vec<(Option<&str>, Code)>, depth: usize, field: FieldWriter) -> Code {
    if items.is_empty() {
        return Code::plain("{}".into(), 1);
    }
    let is_too_large = items.iter().map(|(_, item)| item.constants).sum::<usize>() > MAX_CONSTANTS;
    let indent = "    ".repeat(depth);
    let mut table = Code::plain("{\n".into(), 1);
    for (name, item) in items {
        let item = if is_too_large && item.constants > 1 { item.in_own_function() } else { item };
        table.constants += item.constants + usize::from(name.is_some());
        table.uses_join |= item.uses_join;
        let line = match name {
            Some(name) => field(name, &item.text),
            None => item.text,
        };
        table.text += &format!("{indent}    {line},\n");
    }
    table.text += &format!("{indent}}}");
    table
}

fn field(name: &str, value: &str) -> String {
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
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            // Three digits, so that a digit that follows is not taken for part of the escape.
            _ if letter.is_ascii_control() => quoted += &format!("\\{:03}", letter as u8),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}
