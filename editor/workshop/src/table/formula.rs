//! Arithmetic on a level's columns, such as `round(seconds * 1.5)`.

use std::collections::BTreeMap;

use fasteval::{Evaler, ExpressionI, Parser, Slab};
use gridwright_puzzles::setting::with_ascii_signs;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::commas;
use gridwright_runtime::data::PropType;

use super::Row;
use super::column::Column;
use super::figure::Figure;
use crate::props;

/// The most expressions and values in one formula.
const CAPACITY: usize = 256;
/// The internal name of `round`, since fasteval's own takes other arguments than a spreadsheet's.
const ROUND: &str = "round_";
const FUNCTIONS: [&str; 4] = [ROUND, "if", "mod", "sqrt"];

/// One expression, or several with commas between them for a list.
pub struct Formula {
    slab: Slab,
    items: Vec<ExpressionI>,
    variables: BTreeMap<String, Column>,
}

impl Formula {
    /// Its variables are any fixed columns, and the props among the `known` ones.
    pub fn parse(text: &str, known: &[Column]) -> Result<Self, Text> {
        let text =
            with_ascii_signs(text).to_lowercase().replace('×', "*").replace("props.", "props_");
        let text = with_own_round(&text);
        let text = text.trim().trim_start_matches('=').trim();
        let bare = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
        let mut slab = Slab::with_capacity(CAPACITY);
        let mut items = Vec::new();
        let mut variables = BTreeMap::new();
        for item in split_items(bare.unwrap_or(text)) {
            let parsed = Parser::new().parse_noclear(item, &mut slab.ps).map_err(unreadable)?;
            items.push(parsed);
        }
        // The library's own list of names leaves out those in a function's arguments.
        for name in names_in(text).filter(|name| !is_function(name)) {
            variables.insert(name.to_owned(), variable(name, known)?);
        }
        Ok(Self { slab, items, variables })
    }

    /// Whether the levels must be checked and graded first.
    pub fn needs_check(&self) -> bool {
        let is_checked =
            |column: &Column| matches!(column, Column::Figure(own) if own.needs_check());
        self.variables.values().any(is_checked)
    }

    /// The error names a variable that has no number for this level.
    pub fn evaluate(&self, row: Row) -> Result<Vec<f64>, Text> {
        let mut lookup = |name: &str, arguments: Vec<f64>| match (name, &arguments[..]) {
            (ROUND, [number]) => Some(number.round()),
            (ROUND, [number, digits]) => Some(rounded(*number, *digits as i32)),
            ("if", [test, then, otherwise]) => Some(if *test == 0.0 { *otherwise } else { *then }),
            ("mod", [number, divisor]) => Some(number.rem_euclid(*divisor)),
            ("sqrt", [number]) => Some(number.sqrt()),
            _ => read(self.variables.get(name)?, &arguments, row),
        };
        let evaluate = |item: &ExpressionI| match item
            .from(&self.slab.ps)
            .eval(&self.slab, &mut lookup)
        {
            Ok(number) if number.is_finite() => Ok(number),
            Ok(_) => Err(text!("formula-not-finite")),
            Err(fasteval::Error::Undefined(name)) if FUNCTIONS.contains(&&*name) => {
                Err(text!("formula-arguments", name = name.trim_end_matches('_')))
            }
            Err(fasteval::Error::Undefined(name)) => Err(text!("formula-no-number", name = name)),
            Err(error) => Err(unreadable(error)),
        };
        self.items.iter().map(evaluate).collect()
    }

    /// The text for the level's cell, rounded if the column takes whole numbers.
    pub fn text_for(&self, column: &Column, row: Row) -> Result<String, Text> {
        let cell_type = column.cell_type(row.header);
        let digits = match cell_type.as_ref().map(|own| own.item) {
            Some(PropType::Int) => 0,
            _ => 6,
        };
        // Adding zero turns -0 into 0.
        let numbers = self.evaluate(row)?.into_iter().map(|number| rounded(number, digits) + 0.0);
        let text = commas(numbers.map(|number| number.to_string()));
        Ok(if cell_type.is_none() && self.items.len() > 1 { format!("[{text}]") } else { text })
    }
}

/// Renames each call of `round` to [`ROUND`]. A longer name, such as `background`, stays.
fn with_own_round(text: &str) -> String {
    let mut renamed = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("round") {
        renamed += before;
        let is_call = !renamed.ends_with(is_in_name) && after.trim_start().starts_with('(');
        renamed += if is_call { ROUND } else { "round" };
        rest = if is_call { after.trim_start() } else { after };
    }
    renamed + rest
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn rounded(number: f64, digits: i32) -> f64 {
    let scale = 10_f64.powi(digits.saturating_abs());
    if digits < 0 { (number / scale).round() * scale } else { (number * scale).round() / scale }
}

/// A grade counts from 1 for easy. One argument picks an item of a list, from 1.
fn read(column: &Column, arguments: &[f64], row: Row) -> Option<f64> {
    match (column, arguments) {
        (Column::Figure(Figure::Grade), []) => {
            Some(f64::from(row.entry.rating()?.grade() as u8 + 1))
        }
        (_, []) => column.value_or_default(row).number(),
        (_, [place]) => {
            let items = props::items(&column.value_or_default(row).to_string());
            items.get((*place as usize).checked_sub(1)?)?.parse().ok()
        }
        _ => None,
    }
}

fn variable(name: &str, known: &[Column]) -> Result<Column, Text> {
    let name = name.strip_prefix("props_").map_or(name.into(), |prop| format!("props.{prop}"));
    Column::mentioned(&name, known).ok_or_else(|| match Column::nearest(&name, known) {
        Some(meant) => text!("column-misspelt", name = &name, meant = meant),
        None => text!("column-unknown", name = &name),
    })
}

fn is_function(name: &str) -> bool {
    const OF_LIBRARY: [&str; 7] = ["floor", "ceil", "int", "abs", "min", "max", "log"];
    FUNCTIONS.contains(&name) || OF_LIBRARY.contains(&name)
}

/// A letter after a number is a name too, so that `5m` is refused and not read as 0.005.
fn names_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c| !is_in_name(c));
    words
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|name| !name.is_empty())
}

/// Splits at the commas that are outside all brackets.
fn split_items(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |c| {
        depth += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
        c == ',' && depth == 0
    })
}

fn unreadable(error: fasteval::Error) -> Text {
    use fasteval::Error::*;
    match error {
        EOF | EofWhileParsing(_) => text!("formula-unfinished"),
        TooLong | TooDeep | SlabOverflow => text!("formula-too-long"),
        UnparsedTokensRemaining(rest) => text!("formula-stray", rest = rest),
        _ => text!("formula-unreadable"),
    }
}
