//! The pack's marks as one line of text.

use gridwright_puzzles::marks::Styles;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::MAX_MARKS;
use gridwright_workshop::props::items;

/// Whether the name can be written in the marks field and read back unchanged.
pub fn is_mark_name(name: &str) -> bool {
    items(name) == [name.trim()] && !name.contains('=')
}

/// Such as `bomb = #e2553d, rocket = art/rocket.png, bonus`.
pub fn styles_text(styles: &Styles) -> String {
    let item = |(name, style): (&String, &String)| match style.is_empty() {
        true => name.clone(),
        false => format!("{name} = {style}"),
    };
    Vec::from_iter(styles.iter().map(item)).join(", ")
}

/// Parses the text of `styles_text`. It fails if the `present` styles would not survive a round
/// trip.
pub fn styles(text: &str, present: &Styles) -> Result<Styles, Text> {
    let read = |text: &str| {
        let mut styles = Styles::new();
        for item in items(text) {
            let (name, style) = item.split_once('=').unwrap_or((&item, ""));
            if !is_mark_name(name)
                || styles.insert(name.trim().into(), style.trim().into()).is_some()
            {
                return Err(text!("want-marks"));
            }
        }
        Ok(styles)
    };
    if read(&styles_text(present)).as_ref() != Ok(present) {
        return Err(text!("marks-not-typable"));
    }
    let styles = read(text)?;
    if styles.len() > MAX_MARKS {
        Err(text!("too-many-marks", limit = MAX_MARKS))
    } else {
        Ok(styles)
    }
}
