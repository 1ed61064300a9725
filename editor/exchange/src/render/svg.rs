//! A drawing as SVG.

use std::collections::BTreeSet;
use std::fmt::Write;

use gridwright_puzzles::scene::emblems::outlines;
use gridwright_puzzles::scene::{Colour, Emblem, Label, Line, Plate, Point};

use super::drawing::Drawing;

/// Text as it may stand in XML or HTML, inside an attribute too. What XML cannot hold is replaced.
pub fn escape(text: &str) -> String {
    let is_forbidden =
        |c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_forbidden, " ")).into_owned()
}

/// A whole SVG file, with `scale` pixels to a cell.
pub fn document(drawing: &Drawing, scale: f32) -> String {
    let figures = drawing.scene.emblems.iter().map(|emblem| emblem.figure).collect();
    element(drawing, scale, &definitions(&figures)) + "\n"
}

/// The outlines of tiles, to which elements refer.
pub fn definitions(figures: &BTreeSet<usize>) -> String {
    let path = |figure: &usize| {
        let outlines =
            outlines(*figure).iter().map(|outline| format!("M{}Z", points(outline, 100.0)));
        format!(
            r#"<path id="tile{figure}" fill-rule="evenodd" d="{}"/>"#,
            String::from_iter(outlines)
        )
    };
    format!("<defs>{}</defs>", String::from_iter(figures.iter().map(path)))
}

/// A tenth of a pixel is fine enough, and keeps the text short.
fn rounded(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

fn points(points: &[Point], scale: f32) -> String {
    Vec::from_iter(
        points.iter().map(|(x, y)| format!("{},{}", rounded(x * scale), rounded(y * scale))),
    )
    .join(" ")
}

fn paint(attribute: &str, Colour([red, green, blue, alpha]): Colour) -> String {
    let colour = format!(r##" {attribute}="#{red:02x}{green:02x}{blue:02x}""##);
    match alpha {
        0 => format!(r#" {attribute}="none""#),
        255 => colour,
        _ => format!(r#"{colour} {attribute}-opacity="{:.2}""#, f32::from(alpha) / 255.0),
    }
}

/// An `<svg>` element, with `scale` pixels to a cell.
pub fn element(Drawing { scene, extent }: &Drawing, scale: f32, definitions: &str) -> String {
    let px = |length: f32| rounded(length * scale);
    let (width, height) = (px(extent.0).round().max(1.0), px(extent.1).round().max(1.0));
    let mut out = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Inter, 'WenQuanYi Micro Hei', sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">{definitions}"#
    );
    for &Plate { corner, size, radius, fill, edge: (edge, edge_colour) } in &scene.plates {
        // A plate's edge lies inside it, but an SVG stroke is centred on its outline.
        let [x, y, width, height] =
            [corner.0 + edge / 2.0, corner.1 + edge / 2.0, size.0 - edge, size.1 - edge].map(px);
        _ = write!(
            out,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"{}"#,
            paint("fill", fill)
        );
        if radius > 0.0 {
            _ = write!(out, r#" rx="{}""#, px(radius));
        }
        if edge > 0.0 {
            _ = write!(out, r#" stroke-width="{}"{}"#, px(edge), paint("stroke", edge_colour));
        }
        out += "/>";
    }
    for Line { points: through, width, colour } in
        scene.lines.iter().filter(|line| !line.points.is_empty())
    {
        let through = points(through, scale);
        let width = px(*width);
        let stroke = paint("stroke", *colour);
        _ = write!(out, r#"<path d="M{through}h0" fill="none" stroke-width="{width}"{stroke}/>"#);
    }
    for &Emblem { figure, centre, radius, colour } in &scene.emblems {
        let offset = points(&[centre], scale);
        let factor = radius * scale / 100.0;
        let fill = paint("fill", colour);
        _ = write!(
            out,
            r##"<use href="#tile{figure}" transform="translate({offset})scale({factor:.3})"{fill}/>"##
        );
    }
    for Label { text, centre, size, colour, is_bold } in &scene.labels {
        // Viewers disagree about centring text vertically, so the baseline is placed by hand.
        let [x, y, size] = [centre.0, centre.1 + 0.36 * size, *size].map(px);
        let weight = if *is_bold { r#" font-weight="600""# } else { "" };
        let fill = paint("fill", *colour);
        _ = write!(
            out,
            r#"<text x="{x}" y="{y}" font-size="{size}"{weight}{fill}>{}</text>"#,
            escape(text)
        );
    }
    out + "</svg>"
}
