//! A recipe as a TOML file, whose keys are the names of the flags.

use std::path::Path;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::error_at;
use gridwright_workshop::file::{LoadError, Output, extension, folder_of, named_from, read_text};
use gridwright_workshop::project::FILE_NAME;
use gridwright_workshop::props::items;
use strum::VariantArray;
use toml_edit::{Array, Document, DocumentMut, Item, Value};

use super::recipe::{Flag, Recipe};

const HEADING: &str = "# A Gridwright recipe, for `import --recipe` and `export --recipe`.\n";

impl Recipe {
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        let text = read_text(path)?.text;
        let fault = |span: Option<std::ops::Range<usize>>, cause: String| {
            let offset = span.map_or(0, |span| span.start);
            LoadError::in_text(path, &text, error_at(&text, offset, cause))
        };
        let document =
            Document::parse(&*text).map_err(|error| fault(error.span(), error.message().into()))?;
        let mut recipe = Self::default();
        for (name, item) in document.iter() {
            let span = document.key(name).and_then(toml_edit::Key::span);
            recipe.set_from(name, item).map_err(|why| fault(span, why.in_full()))?;
        }
        for file in recipe.letters.iter_mut().chain(&mut recipe.words) {
            *file = path.with_file_name("").join(&file);
        }
        Ok(recipe)
    }

    fn set_from(&mut self, name: &str, item: &Item) -> Result<(), Text> {
        let is_named = |flag: &&Flag| flag.name().eq_ignore_ascii_case(&name.replace('_', "-"));
        let Some(&flag) = Flag::VARIANTS.iter().find(is_named) else {
            let known = Vec::from_iter(Flag::VARIANTS.iter().map(|flag| toml_name(*flag)));
            return Err(text!("recipe-no-such-key", name = name, known = known.join(", ")));
        };
        let texts = match item.as_value() {
            Some(Value::Array(several)) => several.iter().map(spelt).collect(),
            Some(Value::String(list)) if flag.lists_values() => Some(items(list.value())),
            single => single.and_then(spelt).map(|text| vec![text]),
        };
        let mut texts = texts.ok_or(text!("recipe-want-text", name = name))?;
        if flag == Flag::SizeFields {
            texts = vec![texts.join(",")];
        }
        self.set(flag, &texts)?;
        self.dialect.refuse_clashes()
    }

    /// The file for `path`. Fails if that could replace anything but a recipe.
    pub fn output(&self, path: &Path) -> Result<Output, Text> {
        if extension(path) != "toml" || path.ends_with(FILE_NAME) {
            return Err(text!("recipe-is-toml", path = path));
        } else if path.exists() && Self::load(path).is_err() {
            return Err(text!("recipe-onto-other-file", path = path));
        }
        let mut recipe = self.clone();
        let folder = folder_of(path).unwrap_or_default();
        for file in recipe.letters.iter_mut().chain(&mut recipe.words) {
            *file = named_from(file, &folder).into();
        }
        let mut document = DocumentMut::new();
        for &flag in Flag::VARIANTS {
            let texts = recipe.get(flag);
            let typed = |text: &String| match text.parse::<i64>() {
                Ok(number) if flag.lists_values() => Value::from(number),
                _ if flag == Flag::FlipRows => true.into(),
                _ => text.into(),
            };
            document[&toml_name(flag)] = match &texts[..] {
                [] => continue,
                [single] if !flag.lists_values() => typed(single).into(),
                several => Array::from_iter(several.iter().map(typed)).into(),
            };
        }
        let bytes = format!("{HEADING}{document}").into();
        Ok(Output { path: path.into(), bytes, warnings: Vec::new() })
    }
}

fn toml_name(flag: Flag) -> String {
    flag.name().replace('-', "_")
}

fn spelt(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Boolean(is_on) => Some(is_on.value().to_string()),
        _ => None,
    }
}
