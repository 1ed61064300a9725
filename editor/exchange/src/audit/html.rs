//! The report as one self-contained page. Its filters are CSS, so it has no script.

use std::fmt::Write;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::finding::{Finding, Severity, Verdict};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::rating::grade_name;
use gridwright_puzzles::report::Report;
use gridwright_puzzles::scene::{Colour, Palette, Plate, Scene};
use gridwright_puzzles::text::Text;
use gridwright_puzzles::{draw, text};
use gridwright_runtime::Grade;
use gridwright_workshop::contents::Entry;

use super::{Audit, Checked};
use crate::art::Art;
use crate::render::Drawing;
use crate::render::curve::{Curve, Mark, tip};
use crate::render::page::{escaped, page};
use crate::render::svg::{Definitions, escape};

/// In a larger report, a level without an error gets a thumbnail, to keep the page fast.
const MAX_DRAWN_IN_FULL: usize = 400;
const WITH_PROBLEMS: &str = "with-problems";
const PALETTE: &Palette = &Palette::LIGHT;

pub fn write(audit: &Audit) -> String {
    let is_large = audit.tally().total() > MAX_DRAWN_IN_FULL;
    let (filters, rules) = filters(audit);
    let mut definitions = Definitions::default();
    let section = |(number, pack)| section(number, pack, is_large, &mut definitions);
    let packs = String::from_iter(audit.packs.iter().enumerate().map(section));
    let head = format!("<p>{}</p><form>{filters}</form>", escape(&audit.headline()));
    page(text!("report-title"), &rules, &definitions, &head, &packs)
}

/// A radio button that shows only the levels with one CSS class.
struct Filter {
    class: &'static str,
    label: Text,
}

/// The groups of filters, each with the name of its radio buttons and its legend.
fn filter_groups() -> [(&'static str, Text, Vec<Filter>); 4] {
    let problems = [Filter { class: WITH_PROBLEMS, label: text!("with-problems") }];
    let verdicts =
        Verdict::ALL.iter().map(|verdict| Filter { class: verdict.name(), label: verdict.label() });
    let kinds = Kind::ALL.iter().map(|kind| Filter { class: kind.name(), label: kind.label() });
    let grades = Grade::ALL.map(|grade| Filter { class: grade.name(), label: grade_name(grade) });
    [
        ("heading-findings", text!("heading-findings"), problems.into()),
        ("heading-verdict", text!("heading-verdict"), verdicts.collect()),
        ("heading-kind", text!("heading-kind"), kinds.collect()),
        ("heading-difficulty", text!("heading-difficulty"), grades.into()),
    ]
}

/// The buttons of the filters that match any level, and the style rules that make them work.
fn filters(audit: &Audit) -> (String, String) {
    let mut buttons = String::new();
    let mut rules = String::new();
    for (name, legend, filters) in filter_groups() {
        let radio = format!(r#"<label><input type="radio" name="{name}""#);
        let mut labels = String::new();
        let mut all_state = " checked";
        for Filter { class, label } in filters {
            let levels = audit.levels();
            let count =
                levels.filter(|(entry, report)| classes(entry, report).contains(&class)).count();
            if count > 0 {
                let label = escaped(label);
                // The page opens on the problems, if there are any.
                let state =
                    if class == WITH_PROBLEMS { std::mem::take(&mut all_state) } else { "" };
                _ = write!(
                    labels,
                    r#"{radio} id="{class}"{state}>{label} <small>{count}</small></label>"#
                );
                _ = writeln!(
                    rules,
                    "body:has(#{class}:checked) article:not(.{class}, :target) {{ display: none }}"
                );
            }
        }
        if !labels.is_empty() {
            let legend = escaped(legend);
            let all = escaped(text!("all"));
            _ = write!(
                buttons,
                "<fieldset><legend>{legend}</legend>{radio}{all_state}>{all}</label>{labels}</fieldset>"
            );
        }
    }
    (buttons, rules)
}

/// The CSS classes of a level, which the filters select.
fn classes(entry: &Entry, report: &Report) -> Vec<&'static str> {
    let mut classes = vec![report.verdict.name(), Kind::of(&entry.level.puzzle).name()];
    classes.extend(entry.rating().map(|rating| rating.grade().name()));
    classes.extend(report.has_problem().then_some(WITH_PROBLEMS));
    classes
}

fn section(number: usize, pack: &Checked, is_large: bool, definitions: &mut Definitions) -> String {
    let mut out = format!("<section><h2>{}</h2>", escape(&text::shown(&pack.path)));
    if let Some(error) = &pack.error {
        _ = write!(out, r#"<p class="finding error">{}</p>"#, escaped(error.cause()));
    }
    out.extend(pack.findings.iter().map(finding));
    if pack.levels().any(|(entry, _)| entry.rating().is_some()) {
        out += &curve(number, pack);
    }
    out += r#"<div class="levels">"#;
    for (index, (entry, report)) in pack.levels().enumerate() {
        let puzzle = &entry.level.puzzle;
        let classes = classes(entry, report).join(" ");
        let extras = [
            entry.rating().map(|rating| rating.summary()),
            entry.rating().map(|rating| text!("about-time", time = rating.clock()).to_string()),
            entry.level.draft.then(|| text!("draft").to_string()),
        ];
        let extras =
            String::from_iter(extras.iter().flatten().map(|extra| format!(" · {}", escape(extra))));
        let place = [
            escaped(Kind::of(puzzle).label()),
            escape(&entry.level.id),
            escaped(text!("on-line", line = entry.line())),
        ];
        _ = write!(out, r#"<article id="l{number}-{index}" class="{classes}">"#);
        _ = write!(
            out,
            "<figure>{}</figure><h3>{}{}</h3>",
            definitions.drawing(&picture(entry, report, &pack.art, is_large), &pack.art, 32.0),
            pack.place(entry).0.map_or(String::new(), |place| format!("<small>{place}</small> ")),
            escape(entry.name())
        );
        _ = write!(
            out,
            r#"<p class="verdict"><b>{}</b>{extras}</p>"#,
            escaped(report.verdict.label())
        );
        _ = write!(
            out,
            "<p><small>{}<br>{}</small></p>",
            place.join(" · "),
            escaped(puzzle.summary())
        );
        out.extend(report.findings.iter().map(finding));
        out += "</article>\n";
    }
    out + "</div></section>\n"
}

fn finding(finding: &Finding) -> String {
    let severity = finding.severity.name();
    let words = escape(&finding.text.in_full());
    format!(r#"<p class="finding {severity}"><code>{}</code> {words}</p>"#, finding.code)
}

/// The difficulty curve, in which each point is a link to its level.
fn curve(number: usize, pack: &Checked) -> String {
    let levels: Vec<_> = pack.levels().collect();
    let mark = |&(entry, report): &(&Entry, &Report)| {
        let (number, target) = pack.place(entry);
        Mark::of(entry, Some(report)).at(number, target)
    };
    let marks = Vec::from_iter(levels.iter().map(mark));
    let curve = Curve { marks: &marks, extent: (1200.0, 170.0) };
    let link = |index: usize| {
        let (x, y) = curve.place(index);
        let (entry, _) = levels[index];
        let (place, target) = pack.place(entry);
        let about = tip(place, Some(entry), target);
        let name = escape(&about);
        let spot = format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="7" fill="transparent"/>"#);
        format!(r##"<a href="#l{number}-{index}"><title>{name}</title>{spot}</a>"##)
    };
    let drawn = Definitions::default().drawing(
        &Drawing { scene: curve.scene(PALETTE), extent: curve.extent },
        &pack.art,
        1.0,
    );
    let links = String::from_iter(curve.shown().into_iter().map(link));
    format!(r#"<div class="curve">{}{links}</svg></div>"#, drawn.trim_end_matches("</svg>"))
}

/// The board, with the cells of its errors and warnings framed.
fn picture(entry: &Entry, report: &Report, art: &Art, is_large: bool) -> Drawing {
    let puzzle = &entry.level.puzzle;
    let mut board = if is_large && !report.has(Severity::Error) {
        let colours = draw::thumbnail(puzzle, PALETTE);
        let shown =
            colours.iter().filter(|(_, colour)| ![Colour::CLEAR, PALETTE.paper].contains(colour));
        Scene {
            plates: shown
                .map(|(cell, &colour)| Plate::on(cell, 0.0625, colour).rounded(0.0))
                .collect(),
            ..Scene::default()
        }
    } else {
        let palette = &art.palette(PALETTE);
        let mut scene = draw::level(puzzle, palette);
        art.draw_marks(&mut scene, &entry.level, palette);
        scene
    };
    let cells = report.faulty_cells().filter(|&cell| puzzle.size().contains(cell));
    board.cover().plates.extend(
        cells.map(|cell| {
            Plate::on(cell, 0.02, PALETTE.wrong.faded(0.12)).edged(0.08, PALETTE.wrong)
        }),
    );
    Drawing::of_board(board, puzzle, PALETTE)
}
