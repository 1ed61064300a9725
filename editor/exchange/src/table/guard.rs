//! Keeps text as text on its way through a spreadsheet that is given no types.

use gridwright_workshop::table::CellValue;

/// A spreadsheet keeps this many digits of a number.
const EXACT_DIGITS: usize = 15;

/// The cell as a field of CSV. Text that a spreadsheet would run or lose gets an apostrophe before it.
pub fn guarded(value: &CellValue) -> String {
    match value {
        CellValue::Text(text) if needs_guard(text) => format!("'{text}"),
        other => other.to_string(),
    }
}

pub fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(field)
}

fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_formula =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    let is_of_digits = text.chars().all(|c| c.is_ascii_digit() || "-/:".contains(c));
    let is_date = is_of_digits && text.contains(['-', '/', ':']);
    is_formula || is_date || is_of_digits && text.len() > EXACT_DIGITS
}

/// A key that is equal for texts which a spreadsheet reads as the same number, such as `007` and
/// `7`. `None` if it is no number.
pub fn as_number(text: &str) -> Option<u64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite()).map(f64::to_bits)
}

/// Whether `saved` is what a spreadsheet makes of `text` unasked: a plain number, `TRUE`, or question
/// marks for what its code page lacks.
pub fn is_mangled(text: &str, saved: &str) -> bool {
    let is_plain =
        saved.parse().is_ok_and(|number: f64| number.to_string() == saved) || saved.contains("E+");
    let is_number = is_plain && as_number(text).is_some() && as_number(text) == as_number(saved);
    let is_switch = matches!(saved, "TRUE" | "FALSE") && text.eq_ignore_ascii_case(saved);
    let units = |text: &str| Vec::from_iter(text.encode_utf16());
    let (own, theirs) = (units(text), units(saved));
    let is_kept_or_lost =
        |(own, theirs): (&u16, &u16)| own == theirs || *own > 127 && *theirs == u16::from(b'?');
    let is_lossy = own.len() == theirs.len() && own.iter().zip(&theirs).all(is_kept_or_lost);
    text != saved && (is_number || is_switch || is_lossy)
}
