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
    runs.into_iter().for_each(|mut run| assert!(run.wait().unwrap().success()));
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
