//! A prop's value as people type it, in a field or a cell.

use gridwright_puzzles::setting::with_ascii_signs;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::commas;
use gridwright_runtime::Prop;
use gridwright_runtime::data::{PropDeclaration, PropType};

use crate::file::read::parse_prop;
use crate::file::write;

const SEPARATORS: [char; 5] = [',', '，', '、', ';', '；'];

/// The items of a list that is typed with commas between them.
pub fn items(text: &str) -> Vec<String> {
    let items = text.split(SEPARATORS).map(str::trim);
    items.filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

/// Text as it is, and a list without its brackets where that cannot be misread.
pub fn show(value: &Prop) -> String {
    let is_plain = |item: &Prop| match item {
        Prop::Text(text) => items(text) == [text.as_str()] && !text.starts_with('['),
        _ => matches!(item, Prop::Int(_) | Prop::Float(_) | Prop::Bool(_)),
    };
    match value {
        Prop::Text(text) => text.clone(),
        Prop::Float(number) if number.abs() < 1e15 => number.to_string(),
        Prop::List(all) if !all.is_empty() && all.iter().all(is_plain) => {
            commas(all.iter().map(show))
        }
        _ => write::prop(value),
    }
}

/// The same, with yes and no in the present language.
pub fn label(value: &Prop) -> String {
    match value {
        Prop::Bool(true) => text!("value-yes").to_string(),
        Prop::Bool(false) => text!("value-no").to_string(),
        _ => show(value),
    }
}

/// All that a switch or a choice can be.
pub fn options(declaration: &PropDeclaration) -> Vec<Prop> {
    match declaration.item {
        PropType::Bool => vec![Prop::Bool(true), Prop::Bool(false)],
        _ => declaration.choices.iter().cloned().map(Prop::Text).collect(),
    }
}

/// Reads a value of the declared type, whatever its limits. A blank is `None`.
pub fn parse_type(declaration: &PropDeclaration, text: &str) -> Result<Option<Prop>, Text> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(None);
    }
    let fault = |text: &str| {
        if has_unclear_comma(text) { text!("comma-unclear") } else { wanted(declaration) }
    };
    let item = |text: &str| parse_item(declaration, text).ok_or_else(|| fault(text));
    if !declaration.list {
        return item(text).map(Some);
    }
    let bare = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    let typed = match (bare.map(|_| parse_prop(text)), declaration.item) {
        (Some(Ok(Prop::List(all))), _) => all.iter().map(show).collect(),
        (_, PropType::Text | PropType::Choice) => items(bare.unwrap_or(text)),
        (_, PropType::Bool) => items(&bare.unwrap_or(text).replace(char::is_whitespace, ",")),
        _ => numbers(bare.unwrap_or(text), declaration.item)?,
    };
    typed.iter().map(|one| item(one)).collect::<Result<_, _>>().map(|all| Some(Prop::List(all)))
}

/// The items of a list of numbers. If spaces or semicolons separate them, a comma between two
/// digits is part of a number.
fn numbers(text: &str, item: PropType) -> Result<Vec<String>, Text> {
    let is_gap = |c: char| c.is_whitespace() || c != ',' && SEPARATORS.contains(&c);
    let pieces = text.split(is_gap).map(|piece| piece.trim_matches(','));
    let pieces = Vec::from_iter(pieces.filter(|piece| !piece.is_empty()).map(str::to_owned));
    let [only] = &pieces[..] else { return Ok(pieces) };
    let parts = items(only);
    let may_be_fraction = item == PropType::Float && parts.len() == 2 && !only.contains('.');
    let has_thousands = parts.iter().skip(1).any(|part| is_padded(part));
    if may_be_fraction || has_thousands { Err(text!("comma-unclear")) } else { Ok(parts) }
}

fn is_padded(text: &str) -> bool {
    text.strip_prefix('0').is_some_and(|rest| rest.starts_with(char::is_numeric))
}

/// Whether it is a number such as `1,500`, whose comma may be a decimal one or not.
fn has_unclear_comma(text: &str) -> bool {
    with_ascii_signs(text).split_once(',').is_some_and(|(whole, rest)| {
        whole != "0" && rest.len() == 3 && format!("{whole}.{rest}").parse::<f64>().is_ok()
    })
}

fn parse_item(declaration: &PropDeclaration, text: &str) -> Option<Prop> {
    match declaration.item {
        PropType::Int => {
            let whole = decimal(text).filter(|number| number.fract() == 0.0 && number.abs() < 1e15);
            with_ascii_signs(text).parse().ok().or(whole.map(|number| number as i64)).map(Prop::Int)
        }
        PropType::Float => decimal(text).map(Prop::Float),
        PropType::Text => Some(Prop::Text(text.into())),
        PropType::Bool => parse_switch(text).map(Prop::Bool),
        PropType::Choice => {
            let mut choices = declaration.choices.iter();
            let exact = choices.clone().find(|choice| *choice == text);
            let alike = choices.find(|choice| choice.to_lowercase() == text.to_lowercase());
            exact.or(alike).cloned().map(Prop::Text)
        }
    }
}

/// A number with a decimal point or comma. `1,500` is none, since it could mean either.
pub fn decimal(text: &str) -> Option<f64> {
    let number = with_ascii_signs(text.trim()).replace(',', ".").parse().ok();
    number.filter(|number: &f64| number.is_finite() && !has_unclear_comma(text.trim()))
}

/// Yes or no, in any language of the editor, or as a spreadsheet writes it.
pub fn parse_switch(text: &str) -> Option<bool> {
    match &*with_ascii_signs(text.trim()).to_lowercase() {
        "true" | "yes" | "y" | "on" | "1" | "是" | "예" | "wahr" | "vrai" => Some(true),
        "false" | "no" | "n" | "off" | "0" | "否" | "아니요" | "falsch" | "faux" => Some(false),
        _ => None,
    }
}

/// The value of a prop that has no declaration. It has the type of the `usual` values if it can.
/// Else it is a number only if it is written as one would be, so that `007` is text.
pub fn parse_untyped(usual: Option<&PropDeclaration>, text: &str) -> Result<Option<Prop>, Text> {
    let text = text.trim();
    let usual = usual.filter(|usual| !is_padded(text) || usual.item == PropType::Text);
    if let Some(Ok(value)) = usual.map(|usual| parse_type(usual, text)) {
        return Ok(value);
    }
    if text.starts_with(['[', '{']) {
        return parse_prop(text).map(Some).map_err(|cause| text!("want-props", cause = cause));
    }
    if has_unclear_comma(text) {
        return Err(text!("comma-unclear"));
    }
    let switch = text.to_lowercase().parse().ok().map(Prop::Bool);
    Ok(switch.or(plain_number(text)).or((!text.is_empty()).then(|| Prop::Text(text.into()))))
}

/// A number as people and spreadsheets write one, and not a code such as `007`, `+86` or `1e5`.
fn plain_number(text: &str) -> Option<Prop> {
    const MOST_DIGITS: usize = 17;
    let text = with_ascii_signs(text);
    let has_bare_exponent = text.contains(['e', 'E']) && !text.contains(['+', '-']);
    if is_padded(&text) || text.starts_with('+') || has_bare_exponent {
        return None;
    }
    let is_exact = text.matches(char::is_numeric).count() <= MOST_DIGITS;
    text.parse().ok().map(Prop::Int).or(decimal(&text).filter(|_| is_exact).map(Prop::Float))
}

/// What a value or an item must be.
pub fn wanted(declaration: &PropDeclaration) -> Text {
    match declaration.item {
        PropType::Int => text!("prop-wants-int"),
        PropType::Float => text!("prop-wants-float"),
        PropType::Text => text!("prop-wants-text"),
        PropType::Bool => text!("prop-wants-bool"),
        PropType::Choice => text!("prop-wants-choice", choices = text::list(&declaration.choices)),
    }
}
