//! The report as one page that needs nothing else. Its filters are CSS, so it has no script.

use std::fmt::Write;

use gridwright_runtime::Grade;
use gridwright_runtime::data::link::KINDS;

use super::{Audit, Checked};
use crate::contents::Entry;
use crate::kind::{Kind, summary};
use crate::rating::grade_name;
use crate::render::Drawing;
use crate::render::curve::{Curve, Mark};
use crate::render::svg::{definitions, element, escape};
use crate::report::{Finding, Report, Severity, Verdict};
use crate::scene::{self, Colour, Palette, Plate, Scene};
use crate::text;
use crate::text::{Language, Text};

/// In a larger report, a level without an error gets a plain miniature, or the page would crawl.
const MOST_IN_FULL: usize = 400;
const PALETTE: &Palette = &Palette::LIGHT;

fn say(text: Text) -> String {
    escape(&text.to_string())
}

pub fn write(audit: &Audit) -> String {
    let (tally, (filters, rules)) = (audit.tally(), filters(audit));
    let section = |(number, pack)| section(number, pack, tally.total() > MOST_IN_FULL);
    format!(
        r#"<!doctype html>
<html lang="{language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}{rules}</style></head>
<body><svg width="0" height="0" style="position:absolute">{tiles}</svg>
<header><h1>{title}</h1><p>{summary}</p><form>{filters}</form></header>
{packs}</body></html>
"#,
        language = Language::current().tag(),
        title = say(text!("report-title")),
        style = include_str!("../../assets/report.css"),
        tiles = definitions(&(0..KINDS).collect()),
        summary = escape(&audit.headline()),
        packs = String::from_iter(audit.packs.iter().enumerate().map(section)),
    )
}

/// The buttons, and the style rules that make them work.
fn filters(audit: &Audit) -> (String, String) {
    let (mut buttons, mut rules) = (String::new(), String::new());
    let groups: [(Text, Vec<Text>); 4] = [
        (text!("heading-findings"), vec![text!("with-problems")]),
        (text!("heading-verdict"), Verdict::ALL.map(Verdict::word).into()),
        (text!("heading-kind"), Kind::ALL.map(Kind::word).into()),
        (text!("heading-difficulty"), Grade::ALL.map(grade_name).into()),
    ];
    for (legend, options) in groups {
        let count = |option: &Text| {
            audit
                .levels()
                .filter(|(entry, report)| classes(entry, report).contains(&option.key))
                .count()
        };
        let radio = format!(r#"<label><input type="radio" name="{}""#, legend.key);
        let mut labels = String::new();
        for (count, option) in options
            .into_iter()
            .map(|option| (count(&option), option))
            .filter(|(count, _)| *count > 0)
        {
            let key = option.key;
            _ = write!(
                labels,
                r#"{radio} id="{key}">{} <small>{count}</small></label>"#,
                say(option)
            );
            _ = writeln!(rules, "body:has(#{key}:checked) article:not(.{key}) {{ display: none }}");
        }
        if !labels.is_empty() {
            let (legend, all) = (say(legend), say(text!("all")));
            _ = write!(
                buttons,
                "<fieldset><legend>{legend}</legend>{radio} checked>{all}</label>{labels}</fieldset>"
            );
        }
    }
    (buttons, rules)
}

/// What the filters tell levels apart by.
fn classes(entry: &Entry, report: &Report) -> Vec<&'static str> {
    let always = [report.verdict.word().key, Kind::of(&entry.level.puzzle).word().key];
    let grade = entry.rating().map(|rating| rating.grade().name());
    always.into_iter().chain(grade).chain(report.has_problem().then_some("with-problems")).collect()
}

fn section(number: usize, pack: &Checked, is_large: bool) -> String {
    let mut out = format!("<section><h2>{}</h2>", escape(&text::shown(&pack.path)));
    if let Some(error) = &pack.error {
        _ = write!(out, r#"<p class="finding error">{}</p>"#, say(error.cause()));
    }
    out.extend(pack.findings.iter().map(finding));
    if pack.levels().any(|(entry, _)| entry.rating().is_some()) {
        out += &curve(number, pack);
    }
    out += r#"<div class="levels">"#;
    for (index, (entry, report)) in pack.levels().enumerate() {
        let (puzzle, classes) = (&entry.level.puzzle, classes(entry, report).join(" "));
        let extras = [
            entry.rating().map(|rating| rating.summary()),
            entry.level.draft.then(|| text!("draft").to_string()),
        ];
        let extras =
            String::from_iter(extras.iter().flatten().map(|extra| format!(" · {}", escape(extra))));
        let place = [
            say(Kind::of(puzzle).word()),
            escape(&entry.level.id),
            say(text!("on-line", line = entry.line())),
        ];
        _ = write!(out, r#"<article id="l{number}-{index}" class="{classes}">"#);
        _ = write!(
            out,
            "<figure>{}</figure><h3>{}</h3>",
            element(&picture(entry, report, is_large), 32.0, ""),
            escape(entry.name())
        );
        _ = write!(out, r#"<p class="verdict"><b>{}</b>{extras}</p>"#, say(report.verdict.word()));
        _ = write!(out, "<p><small>{}<br>{}</small></p>", place.join(" · "), say(summary(puzzle)));
        out.extend(report.findings.iter().map(finding));
        out += "</article>\n";
    }
    out + "</div></section>\n"
}

fn finding(finding: &Finding) -> String {
    let (severity, words) = (finding.severity.word().key, escape(&finding.text.in_full()));
    format!(r#"<p class="finding {severity}"><code>{}</code> {words}</p>"#, finding.code)
}

/// Each point of it is a link to its level.
fn curve(number: usize, pack: &Checked) -> String {
    let levels: Vec<_> = pack.levels().collect();
    let marks = Vec::from_iter(levels.iter().map(|(entry, report)| Mark::of(entry, Some(report))));
    let curve = Curve { marks: &marks, extent: (1200.0, 170.0) };
    let link = |index: usize| {
        let ((x, y), name) = (curve.place(index), escape(levels[index].0.name()));
        let spot = format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="7" fill="transparent"/>"#);
        format!(r##"<a href="#l{number}-{index}"><title>{name}</title>{spot}</a>"##)
    };
    let drawn = element(&Drawing { scene: curve.scene(PALETTE), extent: curve.extent }, 1.0, "");
    let links = String::from_iter(curve.shown().into_iter().map(link));
    format!(r#"<div class="curve">{}{links}</svg></div>"#, drawn.trim_end_matches("</svg>"))
}

/// The board, with the cells of its errors and warnings framed.
fn picture(entry: &Entry, report: &Report, is_large: bool) -> Drawing {
    let puzzle = &entry.level.puzzle;
    let mut board = if is_large && !report.has(Severity::Error) {
        let colours = scene::thumbnail(puzzle, PALETTE);
        let shown =
            colours.iter().filter(|(_, colour)| ![Colour::CLEAR, PALETTE.paper].contains(colour));
        Scene {
            plates: shown
                .map(|(cell, &colour)| Plate::on(cell, 0.0625, colour).rounded(0.0))
                .collect(),
            ..Scene::default()
        }
    } else {
        scene::draw(puzzle, PALETTE)
    };
    let cells = report.faulty_cells().filter(|&cell| puzzle.size().contains(cell));
    board.plates.extend(
        cells.map(|cell| {
            Plate::on(cell, 0.02, PALETTE.wrong.faded(0.12)).edged(0.08, PALETTE.wrong)
        }),
    );
    Drawing::of_board(board, puzzle, PALETTE)
}
