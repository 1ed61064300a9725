//! What workbooks and pictures have beside values.

use std::io::{Cursor, Write};

use gridwright_exchange::legacy::Recipe;
use image::{ImageFormat, Rgb, RgbImage};
use rust_xlsxwriter::{Format, Workbook};

use super::{MASK, expect_refusal, flags, outcome};

fn slots() -> impl Iterator<Item = (u32, u16)> {
    let rows = MASK.split(' ').zip(0..);
    rows.flat_map(|(cells, row)| cells.match_indices('*').map(move |(col, _)| (row, col as u16)))
}

#[test]
fn a_mask_may_be_painted_in_colour() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "The harbour").unwrap();
    for (row, col) in slots() {
        sheet
            .write_blank(row + 2, col + 1, &Format::new().set_background_color("#3366CC"))
            .unwrap();
    }
    assert_eq!(outcome("a.xlsx", workbook.save_to_buffer().unwrap(), &Recipe::default()), MASK);
}

#[test]
fn titles_part_painted_boards() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for top in [0, 5] {
        sheet.write(top, 0, "A level").unwrap();
        for (row, col) in slots() {
            sheet
                .write_blank(top + 1 + row, col, &Format::new().set_background_color("#3366CC"))
                .unwrap();
        }
    }
    let read = outcome("a.xlsx", workbook.save_to_buffer().unwrap(), &Recipe::default());
    assert_eq!(read, format!("{MASK} / {MASK}"));
}

#[test]
fn a_merged_range_fills_its_cells() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.merge_range(0, 0, 0, 3, "The harbour", &Format::new()).unwrap();
    sheet.merge_range(1, 0, 1, 1, "", &Format::new()).unwrap();
    for (row, col) in slots().filter(|&cell| cell != (0, 1)) {
        sheet.write(row + 1, col, 1).unwrap();
    }
    assert_eq!(outcome("a.xlsx", workbook.save_to_buffer().unwrap(), &Recipe::default()), MASK);
}

#[test]
fn an_open_document_sheet_is_read() {
    let cell = |symbol| {
        let value = u8::from(symbol == '*');
        format!(r#"<table:table-cell office:value-type="float" office:value="{value}"/>"#)
    };
    let row = |cells: &str| {
        format!("<table:table-row>{}</table:table-row>", String::from_iter(cells.chars().map(cell)))
    };
    let rows = String::from_iter(MASK.split(' ').map(row));
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="One">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    assert_eq!(outcome("a.ods", archive.finish().unwrap().into_inner(), &Recipe::default()), MASK);
}

#[test]
fn a_jpeg_is_averaged_into_its_cells() {
    let is_slot = |x: u32, y: u32| slots().any(|cell| cell == (y / 11, (x / 11) as u16));
    let picture = RgbImage::from_fn(44, 33, |x, y| Rgb([if is_slot(x, y) { 20 } else { 255 }; 3]));
    let mut bytes = Vec::new();
    picture.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Jpeg).unwrap();
    expect_refusal("a.jpg", &bytes, "--size");
    assert_eq!(outcome("a.jpg", &bytes, &flags("--size 3x4")), MASK);
}
