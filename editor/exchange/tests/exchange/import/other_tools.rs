use std::io::{Cursor, Read};

use base64::Engine;
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use gridwright_exchange::legacy::Recipe;
use gridwright_puzzles::board::Board;
use gridwright_puzzles::kind::settings_of;
use gridwright_puzzles::setting::Assignment;
use image::{ImageFormat, Rgba, RgbaImage};

use super::{MASK, expect_all, expect_refusal, import, outcome};

/// The first tile is flipped.
const TILES: [u32; 12] = [0x8000_0005, 5, 0, 5, 0, 5, 5, 5, 5, 0, 0, 5];

pub fn tiled_maps() -> Vec<(&'static str, String)> {
    let bytes: Vec<u8> = TILES.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let encoded = |reader: &mut dyn Read| {
        let mut packed = Vec::new();
        reader.read_to_end(&mut packed).unwrap();
        base64::engine::general_purpose::STANDARD.encode(packed)
    };
    let packed = [
        ("", encoded(&mut &bytes[..])),
        ("zlib", encoded(&mut ZlibEncoder::new(&bytes[..], Compression::fast()))),
        ("gzip", encoded(&mut GzEncoder::new(&bytes[..], Compression::fast()))),
        (
            "zstd",
            encoded(
                &mut &ruzstd::encoding::compress_to_vec(
                    &bytes[..],
                    ruzstd::encoding::CompressionLevel::Fastest,
                )[..],
            ),
        ),
    ];
    let csv = TILES.map(|tile| tile.to_string()).join(",");
    let tmx = |infinite: u8, data: String| {
        (
            "a.tmx",
            format!(
                r#"<map width="4" height="3" infinite="{infinite}"><group><layer name="t" width="4" height="3">{data}</layer></group></map>"#
            ),
        )
    };
    let tmj = |data: String| {
        (
            "a.json",
            format!(
                r#"{{"width": 4, "height": 3, "tilewidth": 8, "layers": [{{"width": 4, "height": 3, {data}}}]}}"#
            ),
        )
    };
    let mut maps = vec![
        tmx(0, format!(r#"<data encoding="csv">{csv}</data>"#)),
        tmx(
            0,
            format!(
                "<data>{}</data>",
                TILES.map(|tile| format!(r#"<tile gid="{tile}"/>"#)).concat()
            ),
        ),
        tmx(
            1,
            format!(
                r#"<data encoding="csv"><chunk x="-16" y="32" width="4" height="4">0,0,0,0,{csv}</chunk></data>"#
            ),
        ),
        tmj(format!(r#""data": [{csv}]"#)),
    ];
    for (compression, data) in packed {
        maps.push(tmx(
            0,
            format!("<data encoding=\"base64\" compression=\"{compression}\">\n {data}\n</data>"),
        ));
        maps.push(tmj(format!(r#""compression": "{compression}", "data": "{data}""#)));
    }
    maps
}

#[test]
fn a_tiled_map_is_read_in_every_encoding() {
    expect_all(MASK, &Vec::from_iter(tiled_maps().iter().map(|(name, text)| (*name, &**text))));
    let layer = |name| {
        format!(
            r#"<layer name="{name}" width="2" height="1"><data encoding="csv">1,1</data></layer>"#
        )
    };
    expect_refusal(
        "a.tmx",
        format!(r#"<map width="2" height="1">{}{}</map>"#, layer("sky"), layer("tiles")),
        "--board sky --board tiles",
    );
    expect_refusal("a.tmx", "<map>".repeat(100_000), "nests deeper");
}

pub fn picture(block: u32, ground: [u8; 4]) -> Vec<u8> {
    let rows = Vec::from_iter(MASK.split(' ').map(str::as_bytes));
    let pixel = |x: u32, y: u32| {
        Rgba(if rows[(y / block) as usize][(x / block) as usize] == b'*' {
            [200, (x / block * 60) as u8, 0, 255]
        } else {
            ground
        })
    };
    png(&RgbaImage::from_fn(4 * block, 3 * block, pixel))
}

fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_picture_is_read_a_pixel_or_a_block_at_a_time() {
    for (block, ground) in [(1, [255; 4]), (1, [0; 4]), (7, [255; 4]), (32, [9, 9, 9, 0])] {
        assert_eq!(outcome("a.png", picture(block, ground), &Recipe::default()), MASK);
    }
    expect_refusal(
        "a.png",
        png(&RgbaImage::from_fn(90, 90, |x, y| {
            Rgba([if x > y { 0 } else { 255 }; 4].map(|shade| shade | 128))
        })),
        "where the cells are",
    );
    expect_refusal("a.png", png(&RgbaImage::new(9000, 1)), "limit of 8192");
}

pub const GAMES: &[(&str, &str)] = &[
    ("a.sgf", "(;GM[4]SZ[4:3]C[a \\] and ( in a comment]AB[aa:ba]\nAW[dc];W[ca](;B[cc])(;B[bb]))"),
    ("a.sgf", "(;FF[3]GaMe[4]SiZe[4:3];B[aa];W[dc];B[ba])"),
    ("a.sgf", "(;GM[1]SZ[4:3];B[ba];W[aa];B[ab];W[dc];B[aa];W[];AE[ab])"),
];

#[test]
fn an_sgf_problem_gives_its_setup_and_a_game_its_last_position() {
    expect_all("XX.. .... ...O", &GAMES[..2]);
    expect_all("XX.. .... ...O", &GAMES[2..]);
    let reading = import("a.sgf", GAMES[0].1.repeat(2), &Recipe::default()).unwrap();
    assert_eq!(
        Assignment::list(&settings_of(&reading.levels[1])[..2]),
        "rules=Gomoku, to_move=White"
    );
    assert_eq!(Assignment::list(&reading.defaults), "rules=Gomoku, win_in=None");
    expect_refusal("a.sgf", "(;SZ[9]AB[zz])", "AB[zz] does not fit");
}

#[test]
fn an_sgf_game_says_whose_turn_it_is_and_by_which_rules_where_it_ends() {
    for (text, settings) in [
        ("(;GM[4]RU[Renju]PL[B];B[aa])", "rules=Renju, to_move=White"),
        ("(;RU[Renju]AB[aa])", "rules=Renju, to_move=Black"),
        ("(;GM[4]RU[Taraguchi-10]AB[aa])", "rules=Renju, to_move=Black"),
        ("(;GM[4]RU[standard];B[aa];PL[B])", "rules=ExactFive, to_move=Black"),
        ("(;GM[4]AB[aa];B[bb];PL[W])", "rules=Gomoku, to_move=Black"),
        ("(;GM[1]PL[B](;AB[aa]PL[W]))", "rules=Go, to_move=White"),
    ] {
        let reading = import("a.sgf", text, &Recipe::default()).unwrap();
        assert_eq!(Assignment::list(&settings_of(&reading.levels[0])[..2]), settings, "{text}");
    }
    expect_all("X.. .O. ..X", &[("a.sgf", "(;SZ[3];B[aa];W[ba];AE[ba]AB[cc];W[bb])")]);
}

#[test]
fn what_an_sgf_problem_says_of_its_opening_is_kept() {
    let text = "(;GM[4]RU[Pente]C[Set 1](;N[one]AB[aa]C[Black wins];B[bb]N[key]C[Right]))";
    let reading = import("a.sgf", text, &Recipe::default()).unwrap();
    let level = &reading.levels[0];
    assert_eq!((&*level.title, &*level.notes), ("one", "Set 1\nBlack wins"));
    assert!(reading.remarks.iter().any(|remark| remark.to_string().contains("Pente")));
}

#[test]
fn an_sgf_game_is_read_in_the_encoding_that_it_declares() {
    let game = |label: &str, title: &str| format!("(;SZ[2]{label}GN[{title}]AB[aa]AW[bb])");
    let japanese = encoding_rs::SHIFT_JIS.encode(&game("CA[Shift_JIS]", "表")).0.into_owned();
    let chinese = encoding_rs::GBK.encode(&game("CA[gb2312]", "残局")).0.into_owned();
    let converted = game("CA[Shift_JIS]", "詰碁").into_bytes();
    let folded = game("", "one\\\r\ntwo\nthree").into_bytes();
    for (bytes, titles) in [
        ([&japanese[..], &chinese].concat(), &["表", "残局"][..]),
        (converted, &["詰碁"]),
        (folded, &["onetwo three"]),
    ] {
        let levels = import("a.sgf", &bytes, &Recipe::default()).unwrap().levels;
        assert_eq!(Vec::from_iter(levels.iter().map(|level| &level.title)), titles);
        assert!(levels.iter().all(|level| level.puzzle.row_strings() == ["X.", ".O"]));
    }
    let undeclared = encoding_rs::SHIFT_JIS.encode(&game("", "表")).0.into_owned();
    assert_eq!(outcome("a.sgf", undeclared, &Recipe::default()), "X. .O");
}

#[test]
fn each_branch_that_sets_up_stones_is_a_problem_but_a_variation_is_not() {
    let text = "(;GM[1]SZ[3]AB[bb](;AB[aa](;W[cc])(;W[cb];AB[ca]))(;AW[ac]))";
    assert_eq!(outcome("a.sgf", text, &Recipe::default()), "X.. .X. ... / ... .X. O..");
}

#[test]
fn xml_may_name_a_dtd_and_define_entities() {
    let (name, map) = &tiled_maps()[0];
    let declaration = "\n<?xml version=\"1.0\"?>\n";
    let old = format!(r#"{declaration}<!DOCTYPE map SYSTEM "map.dtd">{map}"#);
    expect_all(MASK, &[(name, &old), (name, &map.replace(",0,", ",<!-- gap -->0,"))]);
    let with_entity = map.replace(",0,", ",&gap;,");
    expect_all(MASK, &[(name, &format!(r#"<!DOCTYPE map [<!ENTITY gap "0">]>{with_entity}"#))]);
}

#[test]
fn a_fault_in_xml_is_shown_with_its_line() {
    expect_refusal("a.tmx", "\n<map>\n<layer>\n</map>", "line 4: the XML is faulty");
    expect_refusal("a.tmx", "<map>\n<layer>", "line 2: the file ends too early");
    let games = "\n<opensudoku>\n<game data='1'/>\n\n<game data='12'/></opensudoku>";
    expect_refusal("a.xml", games, "line 3: it has 1 characters");
    expect_refusal("a.xml", games, "line 5: it has 2 characters");
}

#[test]
fn only_elements_count_towards_the_depth_of_xml() {
    for element in ["<a>/>", r#"<a b="/>">"#, "<a><!-- </a> -->"] {
        expect_refusal("a.xml", element.repeat(100_000), "nests deeper");
    }
    let unmeasurable = format!(r#"<!DOCTYPE a [<!ATTLIST a b CDATA ">]>{}"#, "<a>".repeat(100_000));
    expect_refusal("a.xml", unmeasurable, "the XML is faulty");
    let entity = format!(r#"<!DOCTYPE a [<!ENTITY b "{}">]><a>&b;</a>"#, "<a>".repeat(100_000));
    assert!(import("a.xml", entity, &Recipe::default()).is_err());
    let (name, map) = &tiled_maps()[0];
    expect_all(MASK, &[(name, &format!("<!-- {} -->{map}", "<br>".repeat(200)))]);
}

#[test]
fn a_rotated_arrow_in_tiled_is_not_read_as_an_upright_one() {
    const ROTATED: u32 = 0xa000_0001;
    let read = |arrow: u32| {
        let layer = |name, tiles: String| {
            format!(
                r#"<layer name="{name}" width="2" height="1"><data encoding="csv">{tiles}</data></layer>"#
            )
        };
        let layers = layer("tiles", "1,1".into()) + &layer("flow", format!("1,{arrow}"));
        let map = format!(r#"<map width="2" height="1">{layers}</map>"#);
        super::outcome("a.tmx", map, &super::flags("--board tiles --layer flow=slopes:1=v"))
    };
    assert_eq!(read(1), "**");
    assert!(read(ROTATED).contains("rotated tiles"));
}
