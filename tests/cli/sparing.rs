//! No command may destroy a file that it was not told to replace, or lose a level in silence.

use std::process::Stdio;

use crate::{Folder, TOUR};

#[test]
fn no_command_writes_over_its_own_input() {
    let folder = Folder::with(TOUR);
    folder.write("a.pack", TOUR);
    folder.write("board.txt", "AB\nCD");
    folder.write("words.txt", "ABDC");
    for (args, input) in [
        ("generate ladder --from pack.ron -o pack.ron --force", "pack.ron"),
        ("import board.txt --words words.txt -o words.txt --force", "words.txt"),
        ("check a.pack -o a.pack", "a.pack"),
    ] {
        let before = folder.read(input);
        assert_eq!((folder.run(args).code, folder.read(input)), (2, before), "{args}");
    }
}

#[test]
fn a_pack_that_is_replaced_by_force_is_kept_as_an_earlier_save() {
    let folder = Folder::with(TOUR);
    assert_eq!(folder.run("generate heart -o pack.ron --force").code, 0);
    let files = walkdir::WalkDir::new(folder.0.path().join(".data")).into_iter().flatten();
    assert!(files.flat_map(|file| std::fs::read_to_string(file.path())).any(|kept| kept == TOUR));
}

#[test]
fn appends_at_the_same_time_all_arrive() {
    let folder = Folder::with(TOUR);
    let append = |seed| format!("generate heart --seed {seed} -o pack.ron --append");
    let start = |seed| folder.command(&append(seed)).stderr(Stdio::null()).spawn().unwrap();
    let runs = Vec::from_iter((0..6).map(start));
    for mut run in runs {
        assert!(run.wait().unwrap().success());
    }
    assert_eq!(folder.read("pack.ron").unwrap().matches("id: \"heart-").count(), 6);
}

#[test]
fn an_append_keeps_what_export_added() {
    let folder = Folder::with(TOUR);
    folder.run("export pack.ron -o out.ron");
    assert_eq!(folder.run("generate heart -o out.ron --append").code, 0);
    assert!(folder.read("out.ron").unwrap().contains("fallback"));
}

#[test]
fn a_guessed_encoding_is_never_written_back() {
    let folder = Folder::with("");
    let gbk = b"Pack(format: 1, id: \"p\", title: \"\xd0\xc4\", levels: [])";
    std::fs::write(folder.0.path().join("pack.ron"), gbk).unwrap();
    for args in ["fmt pack.ron", "generate heart -o pack.ron --append"] {
        assert!(folder.run(args).err.contains("only a guess"), "{args}");
        assert_eq!(std::fs::read(folder.0.path().join("pack.ron")).unwrap(), gbk);
    }
}

#[test]
fn a_board_that_cannot_be_read_keeps_its_number_and_fails_a_strict_import() {
    let folder = Folder::with("");
    folder.write(
        "l.js",
        "maps = [[[1,1,0,1],[0,1,1,1]], [[1,1,1,1],[1,0],[1,1,1,1]], [[1,0,0,1],[1,1,1,1]]]",
    );
    assert_eq!((folder.run("import l.js -o l.ron --strict").code, folder.read("l.ron")), (2, None));
    assert!(folder.run("import l.js -o l.ron").out.ends_with("1 not read\n"));
    assert!(folder.read("l.ron").unwrap().contains("\"l-3\""));
}

#[cfg(unix)]
#[test]
fn check_follows_a_link_to_a_folder() {
    let folder = Folder::with("");
    folder.write("levels/good.ron", TOUR);
    folder.write("other/bad.ron", crate::MIXED);
    std::os::unix::fs::symlink("../other", folder.0.path().join("levels/more")).unwrap();
    assert_eq!(folder.run("check levels").code, 1);
}

#[test]
fn a_picture_is_named_after_its_own_level() {
    let level = |(id, rows)| format!(r#"Level(id: "{id}", puzzle: Link(rows: ["{rows}"])),"#);
    let levels = [("Boss", "AA"), ("boss", "AABB"), ("boss-2", "AABBCC")].map(level).concat();
    let folder = Folder::with(&format!(r#"Pack(format: 1, id: "p", levels: [{levels}])"#));
    folder.run("render pack.ron -o all --each svg");
    for id in ["boss", "boss-2"] {
        folder.run(&format!("render pack.ron -o one.svg --level {id}"));
        assert_eq!(folder.read(&format!("all/{id}.svg")).unwrap(), folder.read("one.svg").unwrap());
    }
}

impl Folder {
    /// What the copy holds that a command has just named.
    fn kept_by(&self, args: &str) -> Option<String> {
        let ran = self.run(args);
        assert_eq!(ran.code, 0, "{args}: {}", ran.err);
        let (_, copy) = ran.err.lines().find_map(|line| line.split_once(" is kept as "))?;
        Some(std::fs::read_to_string(copy).unwrap())
    }
}

const WRITERS: [(&str, &str); 8] = [
    ("export pack.ron --level ladder --format arrays-lua -o game.lua", "game.lua"),
    ("export pack.ron -o game.json", "game.json"),
    ("check pack.ron -o report.json", "report.json"),
    ("render pack.ron --each svg -o art", "art/ladder.svg"),
    ("render pack.ron -o sheet.svg", "sheet.svg"),
    ("generate heart -o new.ron --force", "new.ron"),
    ("generate heart -o more.ron --append", "more.ron"),
    ("fmt typed.ron", "typed.ron"),
];
const MINE: &str = r#"Pack(format: 1, id: "mine", levels: [])"#;

fn foreign_text(file: &str) -> &'static str {
    if file.ends_with(".ron") { MINE } else { "my own work" }
}

#[test]
fn every_command_keeps_a_file_that_is_not_as_it_wrote_it_and_says_where() {
    for (args, file) in WRITERS {
        let (folder, mine) = (Folder::with(TOUR), foreign_text(file));
        folder.write(file, mine);
        assert_eq!(folder.kept_by(args).as_deref(), Some(mine), "{args}");
        folder.write("pack.ron", &TOUR.replace("kinds: 8", "kinds: 7").replace("Ladder", "Steps"));
        assert_eq!(folder.kept_by(args).is_some(), args.contains("--force"), "{args}");
        let changed = folder.read(file).unwrap() + " ";
        folder.write(file, &changed);
        assert_eq!(folder.kept_by(args), Some(changed), "{args}");
    }
}

#[test]
fn where_no_copy_can_be_kept_every_command_warns_and_writes() {
    for ((args, file), blocked) in
        WRITERS.into_iter().flat_map(|writer| [(writer, ".data/saves"), (writer, ".data")])
    {
        let folder = Folder::with(TOUR);
        folder.write(blocked, "not a folder");
        folder.write(file, foreign_text(file));
        let ran = folder.run(args);
        assert!(ran.code == 0 && ran.err.contains("warning: The earlier"), "{args}: {}", ran.err);
        assert_ne!(folder.read(file).unwrap(), foreign_text(file));
    }
}

#[test]
fn an_export_with_appended_levels_is_a_designers_pack() {
    let folder = Folder::with(TOUR);
    folder.write("board.txt", "1,1\n1,1");
    for (append, id) in [("generate heart", "heart"), ("import board.txt", "board")] {
        folder.run(&format!("export pack.ron -o {id}.ron"));
        assert_eq!(folder.run(&format!("{append} -o {id}.ron --append")).code, 0);
        assert_eq!(folder.run(&format!("export pack.ron -o {id}.ron")).code, 2);
        assert!(folder.read(&format!("{id}.ron")).unwrap().contains(&format!("id: \"{id}")));
    }
}

#[test]
fn levels_take_their_block_list_and_tile_art_to_another_pack() {
    let folder = Folder::with("");
    let source = r#"Pack(format: 1, id: "s", tile_pictures: "art", block_list: ["DRAT"], levels: [
        Level(id: "t", puzzle: Link(rows: ["****"], kinds: 2))])"#;
    folder.write("a/source.ron", source);
    folder.write(
        "b/own.ron",
        r#"Pack(format: 1, id: "o", tile_pictures: "own", block_list: ["RATS"], levels: [])"#,
    );
    let has = |pack: &str, art: &str, words: &str| {
        pack.contains(&format!("tile_pictures: \"{art}\""))
            && pack.contains(&format!("block_list: [{words}]"))
    };
    for (args, file, art, words) in [
        ("generate t --from a/source.ron", "b/new.ron", "../a/art", r#""DRAT""#),
        ("generate t --from a/source.ron --append", "b/own.ron", "own", r#""RATS", "DRAT""#),
        ("import a/source.ron", "imported.ron", "a/art", r#""DRAT""#),
    ] {
        folder.run(&format!("{args} -o {file}"));
        assert!(has(&folder.read(file).unwrap(), art, words), "{args}");
    }
    assert!(has(&folder.run("templates t --from a/source.ron").out, "a/art", r#""DRAT""#));
}

#[test]
fn laying_out_an_edited_export_does_not_make_it_ours() {
    let folder = Folder::with(TOUR);
    folder.run("export pack.ron -o game.ron");
    let by_hand = r#"levels: [(id: "by-hand", puzzle: Link(rows: ["AA"])),"#;
    folder.write("game.ron", &folder.read("game.ron").unwrap().replacen("levels: [", by_hand, 1));
    folder.run("fmt game.ron");
    assert!(folder.kept_by("export pack.ron -o game.ron").unwrap().contains("by-hand"));
}
