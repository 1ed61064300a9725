//! A drawing as SVG.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::sync::Arc;

use gridwright_puzzles::scene::emblems::outlines;
use gridwright_puzzles::scene::{
    Colour, DASH, Emblem, Label, Line, Picture, Plate, Point, Scene, Sprite,
};

use super::drawing::Drawing;
use crate::art::{Art, Pictures};
use crate::picture_file::data_url;

/// Text as it may stand in XML or HTML, inside an attribute too. What XML cannot hold is replaced.
pub fn escape(text: &str) -> String {
    let is_forbidden =
        |c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_forbidden, " ")).into_owned()
}

/// A whole SVG file, with `scale` pixels to a cell.
pub fn document(drawing: &Drawing, art: &Art, scale: f32) -> String {
    let mut definitions = Definitions::default();
    let shapes = definitions.shapes(&drawing.scene, art, scale);
    root(drawing.extent, scale, &(definitions.element() + &shapes)) + "\n"
}

/// The tiles' outlines and the pictures to which shapes refer. A page has them once for all its
/// drawings.
#[derive(Default)]
pub struct Definitions {
    figures: BTreeSet<usize>,
    /// The number in each picture's id, by its art's address. Holding the art keeps that unique.
    numbers: BTreeMap<(*const Pictures, Picture), (usize, Arc<Pictures>)>,
    images: String,
}

impl Definitions {
    pub fn element(&self) -> String {
        let path = |&figure: &usize| {
            format!(
                r#"<path id="tile{figure}" fill-rule="evenodd" d="{}"/>"#,
                figure_outline(figure)
            )
        };
        format!("<defs>{}{}</defs>", String::from_iter(self.figures.iter().map(path)), self.images)
    }

    /// An `<svg>` element that refers to these definitions, with `scale` pixels to a cell.
    pub fn drawing(&mut self, drawing: &Drawing, art: &Art, scale: f32) -> String {
        root(drawing.extent, scale, &self.shapes(&drawing.scene, art, scale))
    }

    fn shapes(&mut self, scene: &Scene, art: &Art, scale: f32) -> String {
        let mut out = String::new();
        for scene in scene.with_covers() {
            self.figures.extend(scene.emblems.iter().map(|emblem| emblem.figure));
            out.extend(scene.ground.iter().filter_map(|sprite| self.sprite(sprite, art, scale)));
            write_outlines(&mut out, scene, scale);
            out.extend(scene.sprites.iter().filter_map(|sprite| self.sprite(sprite, art, scale)));
            write_labels(&mut out, &scene.labels, scale);
        }
        out
    }

    /// `None` if the art lacks its picture.
    fn sprite(&mut self, sprite: &Sprite, art: &Art, scale: f32) -> Option<String> {
        let next = self.numbers.len();
        let (number, _) = match self.numbers.entry((Arc::as_ptr(&art.pictures), sprite.picture)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let url = data_url(art.pictures.squares.get(&sprite.picture)?).ok()?;
                _ = write!(
                    self.images,
                    r#"<image id="picture{next}" x="-50" y="-50" width="100" height="100" href="{url}"/>"#
                );
                place.insert((next, art.pictures.clone()))
            }
        };
        let offset = points(&[sprite.centre], scale);
        let factor = sprite.side * scale / 100.0;
        let opacity = match sprite.opacity {
            1.0 => String::new(),
            opacity => format!(r#" opacity="{opacity:.2}""#),
        };
        Some(format!(
            r##"<use href="#picture{number}" transform="translate({offset})scale({factor:.4})"{opacity}/>"##
        ))
    }
}

/// A tile's figure as an SVG path, within a circle of radius 100.
pub(crate) fn figure_outline(figure: usize) -> String {
    outlines(figure).iter().map(|outline| format!("M{}Z", points(outline, 100.0))).collect()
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

fn paint(attribute: &str, colour: Colour) -> String {
    let Colour([.., alpha]) = colour;
    let colour = format!(r#" {attribute}="{}""#, colour.to_hex());
    match alpha {
        0 => format!(r#" {attribute}="none""#),
        255 => colour,
        _ => format!(r#"{colour} {attribute}-opacity="{:.2}""#, f32::from(alpha) / 255.0),
    }
}

fn root(extent: Point, scale: f32, content: &str) -> String {
    let [width, height] = [extent.0, extent.1].map(|side| rounded(side * scale).round().max(1.0));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Inter, 'WenQuanYi Micro Hei', sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">{content}</svg>"#
    )
}

/// The scene's plates, lines and emblems.
fn write_outlines(out: &mut String, scene: &Scene, scale: f32) {
    let px = |length: f32| rounded(length * scale);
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
        *out += "/>";
    }
    let solid = scene.lines.iter().map(|line| (line, false));
    let all = solid.chain(scene.dashed.iter().map(|line| (line, true)));
    for (Line { points: through, width, colour }, is_dashed) in
        all.filter(|(line, _)| !line.points.is_empty())
    {
        let through = points(through, scale);
        let mut stroke = paint("stroke", *colour);
        if is_dashed {
            stroke +=
                &format!(r#" stroke-dasharray="{} {}""#, px(DASH[0] * width), px(DASH[1] * width));
        }
        let width = px(*width);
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
}

fn write_labels(out: &mut String, labels: &[Label], scale: f32) {
    let px = |length: f32| rounded(length * scale);
    for Label { text, centre, size, colour, is_bold } in labels {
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
}
