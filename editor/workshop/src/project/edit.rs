//! Changes a project's file, keeping its comments and its layout. A missing one is made.

use std::path::Path;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Prop;
use gridwright_runtime::data::PropDeclaration;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value, value};

use super::{FILE_NAME, Project};
use crate::contents::{Common, Header};
use crate::file::{LoadError, LoadFault, Output, read_text, rebase_paths, unwritable};

/// The file with one more place that every pack is exported to.
pub fn with_export(folder: &Path, to: &str) -> Result<Output, Text> {
    changed(folder, |document, _| {
        let rule = Table::from_iter([("to", to)]);
        let rules = document.entry("export").or_insert(Item::ArrayOfTables(ArrayOfTables::new()));
        match rules {
            Item::ArrayOfTables(rules) => rules.push(rule),
            Item::Value(Value::Array(rules)) => rules.push(rule.into_inline_table()),
            _ => {}
        }
    })
}

/// Moves a pack's art, marks, props and word settings into the project's file. Returns that file
/// and the pack's remaining header, which keeps whatever the project already states differently.
pub fn sharing(
    folder: &Path,
    header: &Header,
    pack_folder: &Path,
) -> Result<(Output, Header), Text> {
    let mut offered = header.clone();
    rebase_paths(&mut offered, pack_folder, folder);
    let mut left = header.clone();
    let output = changed(folder, |document, common| {
        if common.tile_pictures.is_empty() && !offered.tile_pictures.is_empty() {
            document["tile_pictures"] = value(&offered.tile_pictures);
            if let Some((rows, cols)) = left.tile_sheet.take() {
                document["tile_sheet"] = value(Array::from_iter([rows, cols].map(i64::from)));
            }
            left.tile_pictures.clear();
        }
        for word in offered.block_list.iter().filter(|word| !common.block_list.contains(word)) {
            if let Some(words) =
                document.entry("block_list").or_insert(value(Array::new())).as_array_mut()
            {
                words.push(word);
            }
        }
        left.block_list = [].into();
        if let Some(is_on) =
            left.built_in_block_list.take_if(|_| common.built_in_block_list.is_none())
        {
            document["built_in_block_list"] = value(is_on);
        }
        if common.language.is_empty() && !offered.language.is_empty() {
            document["language"] = value(std::mem::take(&mut left.language));
        }
        if common.dictionary.is_none() && !offered.dictionary.is_empty() {
            document["dictionary"] = value(&offered.dictionary);
            left.dictionary.clear();
        }
        for (name, style) in &offered.marks {
            if !common.marks.contains_key(name) {
                section(document, "marks")[name] = value(style);
            }
            if common.marks.get(name).is_none_or(|stated| stated == style) {
                left.marks.remove(name);
            }
        }
        for (name, declaration) in &offered.props {
            if !common.props.contains_key(name) {
                section(document, "props")[name] = value(written(declaration));
            }
            if common.props.get(name).is_none_or(|stated| stated == declaration) {
                left.props.remove(name);
            }
        }
    })?;
    Ok((output, left))
}

fn section<'a>(document: &'a mut DocumentMut, name: &str) -> &'a mut Item {
    document.entry(name).or_insert(toml_edit::table())
}

fn changed(folder: &Path, change: impl FnOnce(&mut DocumentMut, &Common)) -> Result<Output, Text> {
    let path = folder.join(FILE_NAME);
    let (text, has_crlf) = match read_text(&path) {
        Ok(decoded) => (decoded.text, decoded.has_crlf),
        Err(LoadError { fault: LoadFault::Missing, .. }) => Default::default(),
        Err(error) => return Err(error.text()),
    };
    let project = Project::parse(&text, folder.into()).map_err(|error| error.text())?;
    let parsed = text.parse::<DocumentMut>();
    let mut document =
        parsed.map_err(|error| unwritable(&path, text!("io-other", cause = error.message())))?;
    change(&mut document, &project.common);
    let text = document.to_string();
    // The change may have exceeded a limit, such as that on marks.
    Project::parse(&text, folder.into()).map_err(|error| unwritable(&path, error.cause()))?;
    let text = if has_crlf { text.replace('\n', "\r\n") } else { text };
    Ok(Output { path, bytes: text.into(), warnings: Vec::new() })
}

fn written(declaration: &PropDeclaration) -> InlineTable {
    let PropDeclaration { item, list, choices, default, min, max, min_items, max_items, required } =
        declaration;
    let count = |count: &Option<u32>| count.map(|count| Value::from(i64::from(count)));
    let fields = [
        ("type", Some(format!("{item:?}").into())),
        ("list", list.then(|| true.into())),
        ("choices", (!choices.is_empty()).then(|| Value::from_iter(choices))),
        ("default", default.as_ref().and_then(prop)),
        ("min", min.map(Value::from)),
        ("max", max.map(Value::from)),
        ("min_items", count(min_items)),
        ("max_items", count(max_items)),
        ("required", required.then(|| true.into())),
    ];
    fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// `None` for what no declared prop can be.
fn prop(value: &Prop) -> Option<Value> {
    Some(match value {
        Prop::Bool(value) => (*value).into(),
        Prop::Int(value) => (*value).into(),
        Prop::Float(value) => (*value).into(),
        Prop::Text(text) => text.into(),
        Prop::List(items) => items.iter().filter_map(prop).collect(),
        _ => return None,
    })
}
