//! Typed props: whether a value fits its declaration, and what follows if it does not.

mod typing;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gridwright_puzzles::finding::{Code, Finding};
use gridwright_puzzles::mend::{Edit, Mend};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Prop;
use gridwright_runtime::data::{Level, PropDeclaration, PropDeclarations, PropType, Props};

use crate::contents::Contents;
use crate::file::write;
pub use typing::{decimal, items, label, options, parse_switch, parse_untyped, show};

pub const TYPES: [PropType; 5] =
    [PropType::Int, PropType::Float, PropType::Text, PropType::Bool, PropType::Choice];

pub fn type_name(item: PropType) -> Text {
    match item {
        PropType::Int => text!("type-int"),
        PropType::Float => text!("type-float"),
        PropType::Text => text!("type-text"),
        PropType::Bool => text!("type-bool"),
        PropType::Choice => text!("type-choice"),
    }
}

/// Reads a typed value that fits the declaration. A blank is `None`.
pub fn parse(declaration: &PropDeclaration, text: &str) -> Result<Option<Prop>, Text> {
    let value = typing::parse_type(declaration, text)?;
    if let Some(value) = &value {
        check(declaration, value)?;
    }
    Ok(value)
}

/// Gives the level this value, or else leaves it with the default.
pub fn set(level: &mut Level, name: &str, value: Option<Prop>) {
    match value {
        Some(value) => level.props.0.insert(name.into(), value),
        None => level.props.0.remove(name),
    };
}

/// Says what the declaration wants, if the value is not that.
pub fn check(declaration: &PropDeclaration, value: &Prop) -> Result<(), Text> {
    match value {
        Prop::List(items) if declaration.list => {
            let [low, high] = [declaration.min_items, declaration.max_items];
            within(items.len() as f64, low.map(f64::from), high.map(f64::from))
                .map_err(|range| text!("prop-wants-items", range = range))?;
            items.iter().try_for_each(|item| check_item(declaration, item))
        }
        _ if declaration.list => Err(text!("prop-wants-list")),
        _ => check_item(declaration, value),
    }
}

fn check_item(declaration: &PropDeclaration, value: &Prop) -> Result<(), Text> {
    let PropDeclaration { item, choices, min, max, .. } = declaration;
    let limited = |number| {
        within(number, *min, *max).map_err(|range| text!("prop-wants-range", range = range))
    };
    match (item, value) {
        (PropType::Int | PropType::Float, Prop::Int(number)) => limited(*number as f64),
        (PropType::Float, Prop::Float(number)) => limited(*number),
        (PropType::Text, Prop::Text(text)) => within(text.chars().count() as f64, *min, *max)
            .map_err(|range| text!("prop-wants-length", range = range)),
        (PropType::Bool, Prop::Bool(_)) => Ok(()),
        (PropType::Choice, Prop::Text(text)) if choices.contains(text) => Ok(()),
        _ => Err(typing::wanted(declaration)),
    }
}

/// The error describes the range.
fn within(number: f64, low: Option<f64>, high: Option<f64>) -> Result<(), Text> {
    if low.is_none_or(|low| number >= low) && high.is_none_or(|high| number <= high) {
        return Ok(());
    }
    Err(match [low, high].map(|limit| limit.map(|limit| limit.to_string())) {
        [Some(low), Some(high)] if low == high => text!("range-exactly", count = low),
        [Some(low), Some(high)] => text!("range-between", low = low, high = high),
        [Some(low), None] => text!("range-at-least", low = low),
        [_, high] => text!("range-at-most", high = high.unwrap_or_default()),
    })
}

/// What is wrong with a declaration itself: no value can fit it, or its default does not.
pub fn fault(declaration: &PropDeclaration) -> Option<Text> {
    let PropDeclaration { min, max, min_items, max_items, .. } = *declaration;
    let are_items_crossed = declaration.list && max_items.is_some() && min_items > max_items;
    if declaration.item == PropType::Choice && declaration.choices.is_empty() {
        Some(text!("prop-no-choices"))
    } else if has_limits(declaration.item) && max.is_some() && min > max || are_items_crossed {
        Some(text!("prop-limits-crossed"))
    } else {
        let wanted = check(declaration, declaration.default.as_ref()?).err()?;
        Some(text!("prop-bad-default", wanted = wanted))
    }
}

pub fn has_limits(item: PropType) -> bool {
    !matches!(item, PropType::Bool | PropType::Choice)
}

/// A warning for each faulty declaration.
pub fn pack_findings(declarations: &PropDeclarations) -> impl Iterator<Item = Finding> {
    declarations.iter().filter_map(|(name, declaration)| {
        Some(Finding::warning(Code::BadDeclaration, fault(declaration)?.about(name)))
    })
}

/// A warning for each of the level's props that is missing, misspelt or does not fit.
pub fn findings(declarations: &PropDeclarations, level: &Level) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (name, declaration) in declarations {
        let Some(value) = level.props.0.get(name) else {
            if declaration.required {
                findings
                    .push(Finding::warning(Code::MissingProp, text!("prop-missing", name = name)));
            }
            findings.extend(misspelling(name, declarations, level));
            continue;
        };
        if let Err(wanted) = check(declaration, value) {
            let shown = write::prop(value);
            let text = text!("prop-misfit", name = name, value = shown, wanted = wanted);
            findings.push(Finding::warning(Code::BadProp, text).mended_by(mends(
                name,
                declaration,
                value,
            )));
        }
    }
    findings
}

/// A warning if the level has an undeclared prop that is one slip away from the `declared` one,
/// which it lacks. Numbered names, such as `bonus1` beside `bonus2`, are no slips.
fn misspelling(declared: &str, declarations: &PropDeclarations, level: &Level) -> Option<Finding> {
    const SHORTEST: usize = 4;
    let letters = |name: &str| name.to_lowercase().replace(char::is_numeric, "");
    let is_near = |name: &&String| {
        let is_slip = declared.len() >= SHORTEST
            && name.len().abs_diff(declared.len()) <= 1
            && strsim::osa_distance(&letters(name), &letters(declared)) == 1;
        (is_slip || name.eq_ignore_ascii_case(declared)) && !declarations.contains_key(*name)
    };
    let name = level.props.0.keys().find(is_near)?;
    Some(Finding::warning(
        Code::MisspeltProp,
        text!("prop-misspelt", name = name, meant = declared),
    ))
}

fn mends(name: &str, declaration: &PropDeclaration, value: &Prop) -> Vec<Mend> {
    let mut mends = Vec::new();
    // Such as the text "12" where a number is wanted.
    if let Ok(Some(converted)) = parse(declaration, &show(value)) {
        let label = text!("mend-use-code", code = write::prop(&converted));
        mends.push(Mend::new(label, Edit::Prop(name.into(), Some(converted))));
    }
    mends.push(Mend::new(text!("mend-remove-code", code = name), Edit::Prop(name.into(), None)));
    mends
}

/// Gives a level's props the form that games get: with the defaults, and with a point in each
/// `Float`, so that a field has one type in every level.
pub fn complete(declarations: &PropDeclarations, props: &mut Props) {
    for (name, declaration) in declarations {
        if let Some(default) = &declaration.default {
            props.0.entry(name.clone()).or_insert_with(|| default.clone());
        }
        let values = match props.0.get_mut(name).filter(|_| declaration.item == PropType::Float) {
            Some(Prop::List(items)) => &mut items[..],
            Some(value) => std::slice::from_mut(value),
            None => &mut [],
        };
        for value in values {
            if let Prop::Int(number) = *value {
                *value = Prop::Float(number as f64);
            }
        }
    }
}

/// Each prop that some level has and the pack does not declare, with the declaration that all its
/// values fit, if there is one.
pub fn undeclared(pack: &Contents) -> BTreeMap<String, Option<PropDeclaration>> {
    let mut values = BTreeMap::<&String, Vec<&Prop>>::new();
    for (name, value) in pack.entries.iter().flat_map(|entry| &entry.level.props.0) {
        if pack.header.prop(name).is_none() {
            values.entry(name).or_default().push(value);
        }
    }
    values.into_iter().map(|(name, values)| (name.clone(), infer(&values))).collect()
}

/// Declares a prop, or changes its type. The default and the levels' values are converted where
/// they can be, and a choice without choices gets those that are in use.
pub fn declare(pack: &mut Contents, name: &str, mut declaration: PropDeclaration) {
    if declaration.item == PropType::Choice && declaration.choices.is_empty() {
        let values = pack.entries.iter().filter_map(|entry| entry.level.props.0.get(name));
        let used = values.flat_map(|value| match value {
            Prop::List(items) => items.iter().map(show).collect(),
            _ => vec![show(value)],
        });
        declaration.choices = BTreeSet::from_iter(used).into_iter().collect();
    }
    let converted = |value: &Prop| {
        let is_fitting = check(&declaration, value).is_ok();
        parse(&declaration, &show(value)).ok().flatten().filter(|_| !is_fitting)
    };
    for entry in &mut pack.entries {
        if let Some(value) = entry.level.props.0.get(name).and_then(converted) {
            let mut level = entry.level.clone();
            set(&mut level, name, Some(value));
            *entry = Arc::new(entry.with_level(level));
        }
    }
    let default = declaration.default.as_ref().and_then(converted).or(declaration.default.clone());
    pack.header.props.insert(name.into(), PropDeclaration { default, ..declaration });
}

fn infer(values: &[&Prop]) -> Option<PropDeclaration> {
    let list = matches!(values.first()?, Prop::List(_));
    let mut candidates =
        TYPES.into_iter().map(|item| PropDeclaration { item, list, ..Default::default() });
    candidates.find(|declaration| values.iter().all(|value| check(declaration, value).is_ok()))
}
