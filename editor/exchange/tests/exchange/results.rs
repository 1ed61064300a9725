//! Players' results as analytics tools give them.

use gridwright_exchange::results::{Results, log};
use gridwright_workshop::contents::{Contents, Played};
use gridwright_workshop::file::read::parse;

fn pack(row: &str) -> Contents {
    let levels = format!(
        r#"Level(id: "a", puzzle: Link(rows: ["AA"])), Level(id: "=b", puzzle: Link(rows: ["{row}"]))"#
    );
    parse(&format!(r#"Pack(format: 1, id: "p", levels: [{levels}])"#)).unwrap()
}

/// Of the second level.
fn played(text: &str, pack: &Contents) -> Result<Option<Played>, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let matched = Results::read(file.path()).and_then(|results| results.of(pack, None));
    Ok(matched.map_err(|fault| fault.in_full())?.players.get(&pack.entries[1].key).copied())
}

#[test]
fn a_sheet_reads_alike_however_it_is_headed_and_saved() {
    for text in [
        "level,attempts,wins,seconds\n=b,1200,900,90",
        "\u{feff}Funnel, May\r\n\r\nLevel ID;Country;Plays;Completions;Avg. time (s)\r\n=b;DE;1.200;900;90,0\r\nTotal;;9;9;9",
        "level\tstarts\twins\tduration\n2\t\"1,200\"\t900\t1:30",
        "id,level_name,attempts,wins,time\n1,2.0,1199,900,1m 30s\n2,2,1,0,300\n3,2,50,,\n,,1,1,,Grand total",
        "pack,level,attempts,wins,seconds\np,=b,400,300,70\np,=b,800,600,100\nother,=b,5,5,5",
    ] {
        let expected = Played { attempts: Some(1200.0), wins: Some(900.0), seconds: Some(90.0) };
        assert_eq!(played(text, &pack("AABB")), Ok(Some(expected)), "{text}");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    for (text, fault) in [
        ("level,total_seconds\na,5", "headings"),
        ("level,avg seconds,median seconds\na,5,6", "mean the same"),
        ("level,attempts,wins\na,5,80%", "row 2"),
        ("level,attempts,wins\na,5,6", "more wins"),
        ("level,time\na,14:32:05", "14:32:05"),
        ("level,seconds\n0,5\n1,6", "include 0"),
        ("level,seconds\na,\"1,500\"", "1,500"),
        ("level,attempts,wins\na,1,204,900", "under no heading"),
    ] {
        let message = played(text, &pack("AABB")).unwrap_err();
        assert!(message.contains(fault), "{text}: {message}");
    }
}

#[test]
fn the_log_counts_only_attempts_at_the_puzzle_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("results/log.csv");
    for (row, won_in) in [("ABBA", Some(1000)), ("AABB", None), ("AABB", Some(12_000))] {
        log::add(&path, &pack(row).entries[1].level, won_in).unwrap();
    }
    let text = std::fs::read_to_string(path).unwrap();
    assert!(text.contains("\n'=b,"));
    let expected = Played { attempts: Some(2.0), wins: Some(1.0), seconds: Some(12.0) };
    assert_eq!(played(&text, &pack("AABB")), Ok(Some(expected)));
}

#[test]
fn an_id_that_became_a_number_is_never_taken_for_a_place_in_the_pack() {
    let with_ids = |first: &str, second: &str| {
        let level = |id| format!(r#"Level(id: "{id}", puzzle: Link(rows: ["AA"]))"#);
        parse(&format!(
            r#"Pack(format: 1, id: "p", levels: [{}, {}])"#,
            level(first),
            level(second)
        ))
        .unwrap()
    };
    for (first, second, written, is_second) in [
        ("a", "007", "7", true),
        ("a", "1", "1.0", true),
        ("2", "b", "2.0", false),
        ("a", "1.10", "1.1", true),
        ("02", "002", "2", false),
    ] {
        let found = played(&format!("level,seconds\n{written},5"), &with_ids(first, second));
        assert_eq!(found.unwrap().is_some(), is_second, "{written} among {first} and {second}");
    }
}
