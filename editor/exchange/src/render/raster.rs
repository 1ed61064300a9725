//! A drawing as pixels.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{Group, Node, Options, Tree};

use super::drawing::Drawing;
use super::fonts::FONTS;
use super::svg;
use crate::art::Art;

const MAX_MEGAPIXELS: u32 = 100;

/// Our own fonts come first, so the system's serve only for the scripts that ours lack.
fn fonts() -> Arc<Database> {
    static FOUND: LazyLock<Arc<Database>> = LazyLock::new(|| {
        let mut fonts = Database::new();
        for font in FONTS {
            fonts.load_font_source(Source::Binary(Arc::new(font)));
        }
        fonts.load_system_fonts();
        Arc::new(fonts)
    });
    FOUND.clone()
}

pub struct Raster {
    pub pixels: RgbaImage,
    /// The characters that no font has, which are drawn as boxes.
    pub missing: BTreeSet<String>,
}

/// `scale` is the number of pixels to a cell.
pub fn paint(drawing: &Drawing, art: &Art, scale: f32) -> Result<Raster, Text> {
    let too_large = || text!("drawing-too-large", limit = MAX_MEGAPIXELS);
    if drawing.extent.0 * drawing.extent.1 * scale * scale > MAX_MEGAPIXELS as f32 * 1e6 {
        return Err(too_large());
    }
    let options = Options { fontdb: fonts(), ..Options::default() };
    // The SVG is well formed, so it can fail only by its size.
    let tree =
        Tree::from_str(&svg::document(drawing, art, scale), &options).map_err(|_| too_large())?;
    let size = tree.size().to_int_size();
    let mut pixels = Pixmap::new(size.width(), size.height()).ok_or_else(too_large)?;
    resvg::render(&tree, Transform::default(), &mut pixels.as_mut());
    let colours = pixels.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes = colours.flat_map(|one| [one.red(), one.green(), one.blue(), one.alpha()]);
    let pixels = RgbaImage::from_raw(size.width(), size.height(), bytes.collect());
    Ok(Raster { pixels: pixels.ok_or_else(too_large)?, missing: missing_characters(tree.root()) })
}

/// In every font, glyph 0 is the box that stands for a character that it lacks.
fn missing_characters(group: &Group) -> BTreeSet<String> {
    let mut missing = BTreeSet::new();
    for node in group.children() {
        match node {
            Node::Group(inner) => missing.extend(missing_characters(inner)),
            Node::Text(text) => {
                let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                let boxes = glyphs.filter(|glyph| glyph.id.0 == 0 && !glyph.text.is_empty());
                missing.extend(boxes.map(|glyph| glyph.text.clone()));
            }
            _ => {}
        }
    }
    missing
}
