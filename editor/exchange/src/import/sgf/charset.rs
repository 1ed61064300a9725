//! An SGF game names its own encoding, in the property `CA`.

use encoding_rs::Encoding;
use gridwright_runtime::data::plain_text;

/// No encoding has a longer name.
const LONGEST_LABEL: usize = 32;

/// The text of games that declare their encodings, and keep to them. It is `None` for valid UTF-8,
/// since editors that convert a file leave its `CA` as it was.
pub fn decode_as_declared(bytes: &[u8]) -> Option<String> {
    if str::from_utf8(bytes).is_ok() || Encoding::for_bom(bytes).is_some() {
        return None;
    }
    let mut parts: Vec<(usize, &Encoding)> = Vec::new();
    let mut game_start = 0;
    for at in 0..bytes.len() {
        if bytes[at] == b'(' && bytes[at + 1..].trim_ascii_start().starts_with(b";") {
            game_start = at;
        } else if let Some(encoding) = declared(&bytes[at..]) {
            parts.push((if parts.is_empty() { 0 } else { game_start }, encoding));
        }
    }
    let ends = parts.iter().skip(1).map(|&(start, _)| start).chain([bytes.len()]);
    let mut text = String::new();
    for (&(start, encoding), end) in parts.iter().zip(ends) {
        text +=
            &encoding.decode_without_bom_handling_and_without_replacement(&bytes[start..end])?;
    }
    (!parts.is_empty()).then(|| plain_text(&text).into_owned())
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let value = bytes.strip_prefix(b"CA[")?;
    let end = value.iter().take(LONGEST_LABEL).position(|&byte| byte == b']')?;
    // A `CA` that can be read as ASCII is not in UTF-16, whatever it says.
    Some(Encoding::for_label_no_replacement(&value[..end])?.output_encoding())
}
