//! A drawing as pixels.

use std::io::Cursor;
use std::sync::{Arc, LazyLock};

use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use super::{Drawing, FONTS, svg};
use crate::text;
use crate::text::Text;

const MOST_MEGAPIXELS: u32 = 100;

/// Our own fonts come first, so the system's serve only for the scripts that ours lack.
fn fonts() -> Arc<Database> {
    static FOUND: LazyLock<Arc<Database>> = LazyLock::new(|| {
        let mut fonts = Database::new();
        FONTS
            .into_iter()
            .for_each(|font| _ = fonts.load_font_source(Source::Binary(Arc::new(font))));
        fonts.load_system_fonts();
        Arc::new(fonts)
    });
    FOUND.clone()
}

pub fn paint(drawing: &Drawing, scale: f32) -> Result<RgbaImage, Text> {
    let too_large = || text!("drawing-too-large", limit = MOST_MEGAPIXELS);
    if drawing.extent.0 * drawing.extent.1 * scale * scale > MOST_MEGAPIXELS as f32 * 1e6 {
        return Err(too_large());
    }
    let resolvers = Resolvers { font: &FontdbResolver::new(fonts), ..Resolvers::default() };
    // The text is our own, so its size is all that can be wrong with it.
    let tree = Tree::from_str(&svg::document(drawing, scale), &Options::default(), &resolvers)
        .map_err(|_| too_large())?;
    let size = tree.size().to_int_size();
    let mut pixels = Pixmap::new(size.width(), size.height()).ok_or_else(too_large)?;
    resvg::render(&tree, Transform::default(), &mut pixels.as_mut());
    RgbaImage::from_raw(size.width(), size.height(), pixels.take_demultiplied())
        .ok_or_else(too_large)
}

pub fn png(drawing: &Drawing, scale: f32) -> Result<Vec<u8>, Text> {
    let mut bytes = Cursor::new(Vec::new());
    paint(drawing, scale)?
        .write_to(&mut bytes, ImageFormat::Png)
        .map_err(|error| text!("io-other", cause = error.to_string()))?;
    Ok(bytes.into_inner())
}
