//! Changes as one self-contained page, with the boards side by side.

use gridwright_puzzles::scene::Palette;
use gridwright_puzzles::{draw, text};
use gridwright_workshop::diff::{ChangeKind, FieldChange, LevelDiff, Version};

use super::{PackChanges, headline};
use crate::art::Art;
use crate::render::Drawing;
use crate::render::page::{escaped, page};
use crate::render::svg::Definitions;

/// Of more changed levels than this, only the changed puzzles are drawn, to keep the page fast.
const MOST_DRAWN: usize = 400;
const CELL: f32 = 32.0;

pub fn write(packs: &[PackChanges]) -> String {
    let is_large = packs.iter().map(|pack| pack.diff.levels.len()).sum::<usize>() > MOST_DRAWN;
    let mut definitions = Definitions::default();
    let mut body = String::new();
    for PackChanges { name, diff, art } in packs.iter().filter(|pack| !pack.diff.is_empty()) {
        body += &format!("<section><h2>{}</h2>", escaped(name));
        if !diff.fields.is_empty() {
            let name = escaped(text!("heading-pack"));
            body += &format!(
                r#"<article class="change"><div><h3>{name}</h3>{}</div></article>"#,
                table(&diff.fields)
            );
        }
        for level in &diff.levels {
            let is_drawn = !is_large || level.has(ChangeKind::Puzzle);
            let class = if level.is_breaking() { "change breaking" } else { "change" };
            body += &format!(
                "<article class=\"{class}\"><div>{}</div><div class=\"boards\">{}</div></article>\n",
                description(level),
                figures(level, is_drawn.then_some(art), &mut definitions)
            );
        }
        body += "</section>\n";
    }
    let head = format!("<p>{}</p>", escaped(headline(packs)));
    page(
        text!("changes-title"),
        include_str!("../../assets/changes.css"),
        &definitions,
        &head,
        &body,
    )
}

fn description(level: &LevelDiff) -> String {
    let title = level.latest().map_or("", |version| &version.entry.level.title);
    let mut out = format!("<h3>{} <small>{}</small></h3>", escaped(level.id()), escaped(title));
    for change in &level.changes {
        let described = escaped(level.describe(change.kind));
        out += &match level.breaks(change.kind) {
            true => format!(
                r#"<p><b class="breaking">{described}</b> · {}</p>"#,
                escaped(text!("breaking"))
            ),
            false => format!("<p><b>{described}</b></p>"),
        };
        out += &table(&change.fields);
    }
    out
}

fn table(fields: &[FieldChange]) -> String {
    let row = |change: &FieldChange| {
        let [old, new] = change.values().map(escaped);
        let name = escaped(&change.field);
        format!(
            r#"<tr><th>{name}</th><td class="old">{old}</td><td>→</td><td class="new">{new}</td></tr>"#
        )
    };
    format!("<table>{}</table>", String::from_iter(fields.iter().map(row)))
}

/// Without `art`, only their captions.
fn figures(level: &LevelDiff, art: Option<&[Art; 2]>, definitions: &mut Definitions) -> String {
    let sides = [
        (text!("side-before"), &level.old, &level.new),
        (text!("side-after"), &level.new, &level.old),
    ];
    let is_drawn_once = level.old.as_ref().zip(level.new.as_ref()).is_some_and(|(old, new)| {
        let [before, after] = [&old.entry.level, &new.entry.level];
        before.puzzle == after.puzzle
            && before.marks == after.marks
            && old.standing() == new.standing()
    });
    let mut out = String::new();
    for (side, (name, own, other)) in sides.into_iter().enumerate().skip(is_drawn_once.into()) {
        let Some(own) = own else { continue };
        let board = art.map_or(String::new(), |art| {
            definitions.drawing(
                &picture(own, other.as_ref().unwrap_or(own), &art[side]),
                &art[side],
                CELL,
            )
        });
        let caption = format!("<small>{} · {}</small>", escaped(name), escaped(own.standing()));
        out += &format!("<figure>{board}<figcaption>{caption}</figcaption></figure>");
    }
    out
}

fn picture(own: &Version, other: &Version, art: &Art) -> Drawing {
    let level = &own.entry.level;
    let palette = &art.palette(&Palette::LIGHT);
    let mut scene = draw::level(&level.puzzle, palette);
    art.draw_marks(&mut scene, level, palette);
    Drawing::of_difference(scene, [&level.puzzle, &other.entry.level.puzzle], CELL, palette)
}
