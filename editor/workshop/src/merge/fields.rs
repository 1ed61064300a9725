//! Merges the fields of one level, and those of the pack itself.
//!
//! Both are built field by field with no `..`, so that a new field cannot be left out.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gridwright_puzzles::kind::settings_of;
use gridwright_puzzles::setting::Assignment;
use gridwright_puzzles::text;
use gridwright_puzzles::text::{Arg, Text};
use gridwright_puzzles::value::{Value, commas, quote};
use gridwright_runtime::data::{Level, Props, Puzzle};

use super::versions::{Ask, Versions, show_switch};
use super::{Choice, Clash, Difference, board};
use crate::contents::{Entry, Header, Key};
use crate::file::write;

pub fn header(headers: Versions<&Header>, ask: &mut Ask) -> Header {
    Header {
        id: headers.map(|header| &header.id).text(text!("field-pack-id"), ask),
        title: headers.map(|header| &header.title).text(text!("field-pack-title"), ask),
        tile_pictures: headers
            .map(|header| &header.tile_pictures)
            .text(text!("field-tile-pictures"), ask),
        tile_sheet: headers.map(|header| header.tile_sheet).resolve(
            text!("field-tile-sheet"),
            |sheet| sheet.map_or(String::new(), |(rows, cols)| format!("{rows} × {cols}")).into(),
            ask,
        ),
        // In quotes, so that a mark without a style differs from none.
        marks: map(headers.map(|header| &header.marks), mark_named, |style| quote(style), ask),
        props: map(headers.map(|header| &header.props), prop_named, write::declaration, ask),
        curve: curve(headers.map(|header| &header.curve), ask),
        block_list: headers
            .map(|header| &header.block_list[..])
            .set(text!("field-block-list"), ask)
            .into(),
        built_in_block_list: headers.map(|header| header.built_in_block_list).resolve(
            text!("switch-built-in-block-list"),
            |stated| stated.map_or("".into(), show_switch),
            ask,
        ),
        language: headers.map(|header| &header.language).text(text!("field-language"), ask),
        dictionary: headers.map(|header| &header.dictionary).text(text!("field-dictionary"), ask),
        comments: map(
            headers.map(|header| &header.comments),
            |_| text!("comments"),
            |lines| lines.join("\n"),
            ask,
        ),
        outside: headers.mine.outside.clone(),
    }
}

/// The merged entry under my key. If both boards are kept, theirs comes first under a new key.
pub fn entry(entries: Versions<&Entry>, ask: &mut Ask) -> Vec<Entry> {
    let levels = entries.map(|entry| &entry.level);
    let puzzles = board::merge(levels, ask);
    let settings = settings(levels, ask);
    let show_effort =
        |effort: &Option<u64>| effort.map_or(String::new(), |steps| steps.to_string()).into();
    let props = levels.map(|level| &level.props.0);
    let shared = Level {
        id: levels.map(|level| &level.id).text(text!("field-id"), ask),
        title: levels.map(|level| &level.title).text(text!("field-title"), ask),
        tags: levels.map(|level| &level.tags[..]).set(text!("field-tags"), ask),
        notes: levels.map(|level| &level.notes).text(text!("field-notes"), ask),
        draft: levels.map(|level| level.draft).switch(text!("draft"), ask),
        props: Props(map(props, prop_named, write::prop, ask)),
        marks: map(
            levels.map(|level| &level.marks),
            mark_named,
            |cells| commas(cells.iter().map(ToString::to_string)),
            ask,
        ),
        allow: levels.map(|level| &level.allow[..]).set(text!("field-allow"), ask),
        effort: levels.map(|level| level.effort).resolve(text!("field-effort"), show_effort, ask),
        // These are set below, from the settings and the board.
        time_limit: None,
        hints: None,
        puzzle: levels.mine.puzzle.clone(),
        proof: None,
        // What export adds is dropped on opening.
        difficulty: None,
        solution: Vec::new(),
        fallback: Vec::new(),
        explanation: Vec::new(),
        bonus: Vec::new(),
    };
    let is_template = entries.map(|entry| entry.is_template).switch(text!("template"), ask);
    let commented = entries.resolve(
        text!("comments"),
        |entry| Vec::from_iter(entry.comments.all().cloned()).join("\n").into(),
        ask,
    );

    let keys = if puzzles.len() == 2 {
        vec![Key::fresh(), entries.mine.key]
    } else {
        vec![entries.mine.key]
    };
    let complete = |(key, puzzle)| {
        let mut level = Level { puzzle, ..shared.clone() };
        for setting in &settings {
            setting.apply(&mut level);
        }
        level.proof = proof(levels, &level.puzzle);
        let source = commented.source.clone().filter(|_| commented.level == level);
        let comments = commented.comments.clone();
        Entry { key, is_template, comments, source, ..entries.mine.with_level(level) }
    };
    keys.into_iter().zip(puzzles).map(complete).collect()
}

/// Every field in which two headers differ.
pub fn header_differences(mine: &Header, theirs: &Header) -> Vec<Difference> {
    clashes(|ask| _ = header(Versions { base: None, mine, theirs }, ask))
}

/// My header, with their value of one field.
pub fn header_taking(mine: &Header, theirs: &Header, field: &Text) -> Header {
    header(Versions { base: None, mine, theirs }, &mut |clash| match clash {
        Clash::Field(difference) if difference.field == *field => Choice::Theirs,
        _ => Choice::Mine,
    })
}

/// My entry, with their values of some `fields`, and perhaps their board.
pub fn entry_taking(mine: &Entry, theirs: &Entry, fields: &[Text], board: bool) -> Option<Entry> {
    let mut choose = |clash| match clash {
        Clash::Field(difference) if fields.contains(&difference.field) => Choice::Theirs,
        Clash::Board { .. } if board => Choice::Theirs,
        _ => Choice::Mine,
    };
    entry(Versions { base: None, mine, theirs }, &mut choose).pop()
}

/// Every field but the board in which two levels differ.
pub fn differences(mine: &Entry, theirs: &Entry) -> Vec<Difference> {
    clashes(|ask| _ = entry(Versions { base: None, mine, theirs }, ask))
}

fn clashes(merge: impl FnOnce(&mut Ask)) -> Vec<Difference> {
    let mut differences = Vec::new();
    merge(&mut |clash| {
        if let Clash::Field(difference) = clash {
            differences.push(difference);
        }
        Choice::Mine
    });
    differences
}

/// The merged value of each setting that both sides' kinds have.
fn settings(levels: Versions<&Level>, ask: &mut Ask) -> Vec<Assignment> {
    let mut merged = Vec::new();
    for mine in settings_of(levels.mine) {
        let setting = mine.setting;
        if let Some(theirs) = setting.of(levels.theirs) {
            let base = levels.base.and_then(|base| setting.of(base));
            merged.push(Versions { base, mine, theirs }.resolve(
                text!(setting.label),
                show_setting,
                ask,
            ));
        }
    }
    merged
}

/// Merges score by score, unless both sides changed the same one.
fn curve(curves: Versions<&Arc<[Option<f64>]>>, ask: &mut Ask) -> Arc<[Option<f64>]> {
    let merged_score = |index: usize| {
        let scores = curves.map(|curve| curve.get(index).copied().flatten());
        scores.changed_side().map(|side| scores.take(side))
    };
    let length = curves.mine.len().max(curves.theirs.len());
    let Some(scores) = (0..length).map(merged_score).collect::<Option<Vec<_>>>() else {
        return curves
            .resolve(text!("target-curve"), |curve| write::scores(curve).into(), ask)
            .clone();
    };
    let mut merged = Header::default();
    merged.set_targets(0, &scores);
    merged.curve
}

fn prop_named(name: &String) -> Text {
    text!("prop-named", name = name)
}

fn mark_named(name: &String) -> Text {
    text!("mark-named", name = name)
}

fn show_setting(assignment: &Assignment) -> Arg {
    match &assignment.value {
        Value::Choice(choice) => text!(choice.label).into(),
        Value::Switch(is_on) => show_switch(*is_on),
        Value::Limit(None) => "".into(),
        Value::Text(text) => text.into(),
        other => other.to_string().into(),
    }
}

/// Merges key by key.
fn map<K: Ord + Clone, V: Clone>(
    maps: Versions<&BTreeMap<K, V>>,
    name: impl Fn(&K) -> Text,
    show: impl Fn(&V) -> String,
    ask: &mut Ask,
) -> BTreeMap<K, V> {
    let mut merged = BTreeMap::new();
    for key in BTreeSet::from_iter(maps.mine.keys().chain(maps.theirs.keys())) {
        let show = |value: &Option<&V>| value.map_or(String::new(), &show).into();
        if let Some(value) = maps.map(|map| map.get(key)).resolve(name(key), show, ask) {
            merged.insert(key.clone(), value.clone());
        }
    }
    merged
}

/// The proof of a side that has this very puzzle. If both have, the side that changed its proof
/// wins.
fn proof(levels: Versions<&Level>, puzzle: &Puzzle) -> Option<String> {
    let sides = match levels.map(|level| &level.proof).changed_side() {
        Some(Choice::Theirs) => [levels.theirs, levels.mine],
        _ => [levels.mine, levels.theirs],
    };
    sides.into_iter().find(|level| level.puzzle == *puzzle)?.proof.clone()
}
