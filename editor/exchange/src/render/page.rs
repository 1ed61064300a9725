//! A self-contained web page round some drawings.

use gridwright_puzzles::text::{Language, Text};

use super::svg::{Definitions, escape};

pub fn escaped(text: impl ToString) -> String {
    escape(&text.to_string())
}

/// `rules` are CSS, and `head` and `body` HTML.
pub fn page(title: Text, rules: &str, definitions: &Definitions, head: &str, body: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="{language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}{rules}</style></head>
<body><svg width="0" height="0" style="position:absolute">{tiles}</svg>
<header><h1>{title}</h1>{head}</header>
{body}</body></html>
"#,
        language = Language::current().tag(),
        title = escaped(title),
        style = include_str!("../../assets/report.css"),
        tiles = definitions.element(),
    )
}
