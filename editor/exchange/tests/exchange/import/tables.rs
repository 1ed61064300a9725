use gridwright_exchange::legacy::{BlankRows, Recipe};
use rust_xlsxwriter::Workbook;

use super::{MASK, SUDOKU, expect_all, expect_refusal, import, outcome};

pub const TABLES: &[(&str, &str)] = &[
    ("a.txt", "1101\r\n0111\r\n1001\r\n\r\n"),
    ("a.txt", "Level 1: harbour, by night\n\n  1 1 0 1\n\n  0 1 1 1\n\n  1 0 0 1"),
    ("a.txt", "3 4\n1 1 0 1\n0 1 1 1\n1 0 0 1"),
    ("a.txt", "第一关\n##.#\n.###\n#..#"),
    ("a.txt", "XX X\n XXX\nX  X"),
    ("a.txt", "１１０１\n０１１１\n１００１"),
    ("a.txt", "| 1 | 1 | 0 | 1 |\n|---|---|---|---|\n| 0 | 1 | 1 | 1 |\n| 1 | 0 | 0 | 1 |"),
    ("a.csv", "\u{feff}sep=;\nHarbour;;;;\n;;;;\n;1;1;;1\n;;1;1;1\n;1;;;1\n;;;;"),
    (
        "a.csv",
        "\"1\",\"1\",\"0\",\"1\",\n0.0, 1.0, 1.0, 1.0,\n,,,,\nTRUE,FALSE,FALSE,TRUE,\nTotal,2,1,3",
    ),
    ("a.csv", ",A,B,C,D\nrow 1,1,1,0,1\nrow 2,0,1,1,1,check this\nrow 3,1,0,0,1"),
    ("a.csv", "0,1,2,3\n1,1,0,1\n0,1,1,1\n1,0,0,1"),
    ("a.csv", "X,X,,X\n,x,x,x\nx,,,X"),
    ("a.csv", "1,1,0,1\n0,1.00E+00,1,1,,,hard,5\n1,0,0,1"),
    ("a.csv", "level,time,kinds\n1,60,8\n2,90,8\n3,120,10\n\nHarbour\n1,1,0,1\n0,1,1,1\n1,0,0,1"),
    ("a.tsv", "x\tx\t\tx\n\tx\tx\tx\nx\t\t\tx"),
];

#[test]
fn separators_titles_margins_and_blank_rows_make_no_difference() {
    expect_all(MASK, TABLES);
}

#[test]
fn encodings_make_no_difference() {
    let text = "第一关：港口的夜晚\n1101\n0111\n1001\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [utf16, encoding_rs::GBK.encode(text).0.into()] {
        let level = &import("a.txt", &bytes, &Recipe::default()).unwrap().levels[0];
        assert_eq!(
            (&*level.title, &*outcome("a.txt", &bytes, &Recipe::default())),
            ("第一关：港口的夜晚", MASK)
        );
    }
}

#[test]
fn a_blank_row_is_a_row_only_where_empty_cells_are_left_blank() {
    expect_all(
        "**.* .... *..*",
        &[("a.csv", "1,1,,1\n,,,\n1,,,1"), ("a.csv", "1,1,0,1\n0,0,0,0\n1,0,0,1")],
    );
    expect_all(
        &format!("{MASK} / {MASK}"),
        &[
            ("a.txt", "1101\n0111\n1001\n\n1101\n0111\n1001"),
            ("a.csv", "A\n1,1,0,1\n0,1,1,1\n1,0,0,1\nB b\n1,1,0,1\n0,1,1,1\n1,0,0,1"),
        ],
    );
    let unclear = "1101\n0111\n\n1001\n1111";
    expect_refusal("a.txt", unclear, "--blank-rows split --blank-rows skip --blank-rows keep");
    let read =
        |rule| outcome("a.txt", unclear, &Recipe { blank_rows: Some(rule), ..Recipe::default() });
    assert_eq!(
        [BlankRows::Split, BlankRows::Skip, BlankRows::Keep].map(read),
        ["**.* .*** / *..* ****", "**.* .*** *..* ****", "**.* .*** .... *..* ****"]
    );
}

#[test]
fn sudokus_are_read_in_every_layout() {
    let (line, rows) = (SUDOKU.replace(' ', ""), Vec::from_iter(SUDOKU.split(' ')));
    let drawn = |row: &dyn Fn(&str) -> String, rule: &str| {
        Vec::from_iter(
            rows.chunks(3).map(|band| String::from_iter(band.iter().map(|line| row(line) + "\n"))),
        )
        .join(rule)
    };
    let boxed = |row: &str| format!("{}|{}|{}", &row[..3], &row[3..6], &row[6..]);
    let apart = |row: &str, gap: &str| Vec::from_iter(row.chars().map(String::from)).join(gap);
    expect_all(
        SUDOKU,
        &[
            ("a.sdm", &line.replace('.', "0")),
            ("a.txt", &format!("# made by hand\n00af {line}  2.3 nice, short")),
            ("a.csv", &format!("Puzzle,Givens,Difficulty,\n\"{line}\",28,Easy,")),
            (
                "a.sdk",
                &format!(
                    "#A Someone\n[Puzzle]\n{}[State]\n{}",
                    drawn(&str::to_owned, ""),
                    drawn(&|row| row.replace('.', "1"), "")
                ),
            ),
            ("a.ss", &drawn(&|row| boxed(row).replace('.', "X"), "---+---+---\n")),
            ("a.txt", &drawn(&|row| boxed(row).replace('|', " ").replace('.', "0"), "\n")),
            (
                "a.txt",
                &(drawn(
                    &|row| format!(" {}", apart(&boxed(row), " ")),
                    "-------|-------|-------\n",
                ) + "\nDifficulty: Easy\n"),
            ),
            ("a.csv", &drawn(&|row| apart(row, ",").replace('.', ""), "")),
            (
                "a.xml",
                &format!(
                    "<opensudoku version=\"2\"><folder name=\"a &amp; b\"><game data=\"{}\"/></folder></opensudoku>",
                    line.replace('.', "0")
                ),
            ),
        ],
    );
    let reading =
        import("a.csv", format!("id;grid\n7;{line}\n8;{}", &line[1..]), &Recipe::default())
            .unwrap();
    assert_eq!((reading.levels.len(), reading.fields.keys().next().unwrap().as_str()), (1, "id"));
    assert!(reading.passed_over[0].to_string().starts_with("line 3: it has 80 characters"));
}

pub fn workbook() -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, board, corner) in [("Harbour", MASK, 2), ("Digits", SUDOKU, 0), ("Old", MASK, 0)] {
        let sheet = workbook.add_worksheet().set_name(name).unwrap().set_hidden(name == "Old");
        for (cells, row) in board.split(' ').zip(corner..) {
            for (cell, col) in cells.chars().zip(corner as u16..).filter(|(cell, _)| *cell != '.') {
                sheet.write(row, col, cell.to_digit(10).unwrap_or(1)).unwrap();
            }
        }
        if corner > 0 {
            sheet.write(0, 0, "The harbour").unwrap();
        }
    }
    workbook.add_worksheet().write(1_048_575, 16_383, "a stray note").unwrap();
    workbook.save_to_buffer().unwrap()
}

#[test]
fn each_visible_sheet_is_a_level() {
    let reading = import("a.xlsx", workbook(), &Recipe::default()).unwrap();
    assert_eq!((&*reading.levels[0].title, reading.passed_over.len()), ("Harbour", 2));
    assert_eq!(outcome("a.xlsx", workbook(), &Recipe::default()), format!("{MASK} / {SUDOKU}"));
}

#[test]
fn an_archive_that_unpacks_too_large_is_refused() {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive
        .start_file(
            "xl/sharedStrings.xml",
            zip::write::SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
    std::io::Write::write_all(&mut archive, &vec![b' '; 65 << 20]).unwrap();
    expect_refusal("a.xlsx", archive.finish().unwrap().into_inner(), "limit of 64 MiB");
}

#[test]
fn boards_are_parted_by_rules_numbers_sizes_and_blank_columns() {
    let beside = "One,,,,,Two\n1,1,0,1,,0,1,1,0\n0,1,1,1,,1,1,1,1\n1,0,0,1,,1,0,0,1";
    expect_all(
        &format!("{MASK} / .**. **** *..*"),
        &[
            ("a.txt", "1101\n0111\n1001\n----\n0110\n1111\n1001"),
            ("a.txt", "==========\n1101\n0111\n1001\n==========\n0110\n1111\n1001"),
            ("a.txt", "9\n1101\n0111\n1001\n10\n0110\n1111\n1001"),
            ("a.txt", "2\n3 4\n1 1 0 1\n0 1 1 1\n1 0 0 1\n\n3 4\n0 1 1 0\n1 1 1 1\n1 0 0 1"),
            ("a.csv", beside),
        ],
    );
    assert_eq!(import("a.csv", beside, &Recipe::default()).unwrap().levels[1].title, "Two");
}

#[test]
fn every_puzzle_of_a_line_is_read_and_a_typo_is_named() {
    let line = SUDOKU.replace(' ', "");
    let other = String::from_iter(line.chars().rev());
    let text = format!("easy,hard\n-,-\n{line},{other}\n{}", line.replacen('.', "O", 1));
    let reading = import("a.csv", text, &Recipe::default()).unwrap();
    assert_eq!(reading.levels.len(), 2);
    assert!(reading.passed_over[1].to_string().contains("character 2 is O"));
    expect_refusal("a.csv", format!("quiz\n{}.0", line.replace('.', "0")), "83 characters");
    expect_refusal("a.csv", "1,1,0,1\n0,1,1,1\n1,0,#N/A,1", "spreadsheet error #N/A");
}

#[test]
fn an_underscore_is_a_void_only_beside_a_dot_or_a_rock() {
    let read = |text| outcome("a.txt", text, &Default::default());
    assert_eq!(read("**_*\n_***\n*__*"), MASK);
    assert_eq!(read("**_*\n.*%*\n**.*"), "**_* .*%* **.*");
    assert_eq!(read("_**_\n*%%*\n_**_"), "_**_ *%%* _**_");
}
