use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use gridwright_puzzles::board::Board;
use gridwright_puzzles::text;
use gridwright_runtime::Cell;
use gridwright_workshop::contents::Contents;
use gridwright_workshop::document::Document;
use gridwright_workshop::file::backups::Backups;
use gridwright_workshop::file::pack_file::{PackFile, SaveError};
use gridwright_workshop::file::read::{comments, load, parse};
use gridwright_workshop::file::recovery::{Journal, Orphan, Unsaved};
use gridwright_workshop::file::replace::{IfNoCopy, Replaced, Replacer, WriteError};
use gridwright_workshop::file::watch::Watch;
use gridwright_workshop::file::write::write;
use gridwright_workshop::file::{rebased, temporaries, write_atomically};
use tempfile::{TempDir, tempdir};

const FROZEN: &str = include_str!("../../../../tests/frozen/format-1.ron");

fn painted(contents: Contents, index: usize) -> Contents {
    let mut document = Document::new(contents);
    document.edit(index, text!("step-sort"), |level| level.puzzle.put(Cell::new(0, 0), "#"));
    document.contents().clone()
}

fn on_disk(bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("pack.ron");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn replacer(folder: &TempDir) -> Replacer<'_> {
    Replacer { data_folder: folder.path(), if_no_copy: IfNoCopy::Stop }
}

fn open(path: &Path) -> PackFile {
    PackFile { path: path.into(), seen: load(path).unwrap() }
}

#[test]
fn the_frozen_packs_are_written_back_byte_for_byte() {
    for frozen in [FROZEN, include_str!("../../../../tests/frozen/format-2.ron")] {
        assert_eq!(write(&parse(frozen).unwrap()), frozen);
    }
}

#[test]
fn one_painted_cell_is_one_changed_line_even_with_crlf() {
    let before = FROZEN.replace('\n', "\r\n");
    let (folder, path) = on_disk(&before);
    let mut file = open(&path);
    file.save(&painted(file.seen.contents.clone(), 0), replacer(&folder)).map(drop).unwrap();
    let after = fs::read_to_string(&path).unwrap();
    assert_eq!(
        before.split('\n').zip(after.split('\n')).filter(|(old, new)| old != new).count(),
        1
    );
}

#[test]
fn a_level_knows_its_line_and_source() {
    let contents =
        parse("Pack(format: 1, id: \"p\", levels: [\n\n  (id: \"a\", puzzle: Link(rows: []))])")
            .unwrap();
    let source = contents.entries[0].source.as_ref().unwrap();
    assert_eq!((source.line, source.text()), (3, "(id: \"a\", puzzle: Link(rows: []))"));
}

#[test]
fn a_comment_between_any_two_tokens_survives_a_save() {
    let plain = r#"#![enable(implicit_some)] Pack ( format : 1 , id : "//" , title : "" , levels : [ Level ( id : "a" ,
        puzzle : Link ( rows : [ "**" , ] ) ) , ( id : "b" , puzzle : Link ( rows : [ ] ) ) ] , templates : [ ] , ) "#;
    for form in [" // n{}\n", "\n// n{}\n", " /* n{} /* \" */ */ "] {
        let text: String = plain
            .split(' ')
            .enumerate()
            .map(|(at, piece)| form.replace("{}", &at.to_string()) + piece)
            .collect();
        let opened = parse(&text).unwrap();
        for contents in [painted(opened.clone(), 0), opened] {
            let saved = write(&contents);
            let reopened = parse(&saved).unwrap();
            assert!(
                reopened.entries.iter().zip(&contents.entries).all(|(a, b)| a.is_like(b)),
                "{saved}"
            );
            let [mut before, mut after] =
                [&text, &saved].map(|text| comments(text).collect::<Vec<_>>());
            before.sort_unstable();
            after.sort_unstable();
            assert_eq!(before, after);
        }
    }
}

#[test]
fn the_comments_of_a_deleted_level_are_reported_as_lost() {
    let (_folder, path) = on_disk(FROZEN);
    let file = open(&path);
    let mut contents = painted(file.seen.contents.clone(), 1);
    assert!(file.comments_lost(&contents).is_empty());
    contents.entries.remove(0);
    assert_eq!(file.comments_lost(&contents), ["// Chapter one"]);
}

#[test]
fn any_common_encoding_reads_like_utf_8() {
    let text = "Pack(format: 1, id: \"p\", title: \"第一章：连连看的世界\", levels: [])";
    let utf_16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{bom}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let gbk = encoding_rs::GBK.encode(text).0.into_owned();
    for (bytes, guessed) in [
        (utf_16("\u{feff}", u16::to_le_bytes), None),
        (utf_16("", u16::to_be_bytes), None),
        (gbk, Some("GBK")),
    ] {
        let loaded = load(&on_disk(bytes).1).unwrap_or_else(|error| panic!("{}", error.cause()));
        assert_eq!((&*loaded.text, loaded.guessed_encoding), (text, guessed));
    }
    let damaged = [&text.as_bytes()[..34], &text.as_bytes()[35..]].concat();
    assert!(load(&on_disk(damaged).1).unwrap_err().cause().to_string().contains("not valid UTF-8"));
}

#[test]
fn a_save_never_overwrites_what_it_has_not_seen() {
    let (folder, path) = on_disk(FROZEN);
    let mut first = open(&path);
    let mut second = open(&path);
    first.save(&painted(first.seen.contents.clone(), 0), replacer(&folder)).map(drop).unwrap();
    for theirs in [fs::read_to_string(&path).unwrap(), FROZEN[..200].into(), String::new()] {
        fs::write(&path, &theirs).unwrap();
        let saved = second.save(&painted(second.seen.contents.clone(), 1), replacer(&folder));
        assert!(matches!(saved, Err(SaveError::Unseen(_))));
        assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    }
}

#[test]
fn earlier_saves_are_kept_newest_first_up_to_a_limit() {
    let (folder, path) = on_disk(FROZEN);
    let mut file = open(&path);
    let kept = || {
        Backups::of(&path, folder.path())
            .list()
            .iter()
            .map(|backup| load(&backup.path).unwrap().contents.header.id)
            .collect::<Vec<_>>()
    };
    for number in 0..60 {
        file.save(&Contents::new(number.to_string()), replacer(&folder)).map(drop).unwrap();
        if number == 1 {
            assert_eq!(kept(), ["1", "0", "frozen"]);
        }
    }
    assert_eq!(kept(), (10..60).rev().map(|number| number.to_string()).collect::<Vec<_>>());
}

#[cfg(unix)]
#[test]
fn writing_follows_links_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = on_disk("old");
    let link = folder.path().join("link.ron");
    symlink("pack.ron", &link).unwrap();
    fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
    write_atomically(&link, &b"new"[..]).unwrap();
    assert!(link.is_symlink() && fs::read(&path).unwrap() == b"new");
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn unsaved_work_is_offered_only_once_its_editor_is_gone() {
    let folder = tempdir().unwrap();
    let journal = Journal::new(folder.path(), || {});
    journal.update(Some(Unsaved {
        contents: parse(FROZEN).unwrap(),
        origin: None,
        typed: Vec::new(),
    }));
    let is_written = || {
        fs::read_dir(folder.path().join("recovery"))
            .into_iter()
            .flatten()
            .flatten()
            .any(|file| file.path().extension().unwrap() == "json")
    };
    while !is_written() {
        std::thread::yield_now();
    }
    assert!(Orphan::find(folder.path()).unwrap().is_empty());
    drop(journal);
    let orphan = Orphan::find(folder.path()).unwrap().pop().unwrap();
    assert_eq!(write(&orphan.work.as_ref().unwrap().contents), FROZEN);
    orphan.discard().unwrap();
    assert!(!is_written());
}

#[test]
fn the_frozen_recovery_files_open() {
    for (frozen, typed) in [
        (include_str!("../../../../tests/frozen/recovery-1.json"), 0),
        (include_str!("../../../../tests/frozen/recovery-2.json"), 1),
    ] {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("recovery")).unwrap();
        fs::write(folder.path().join("recovery/work.json"), frozen).unwrap();
        let work = Orphan::find(folder.path()).unwrap().pop().unwrap().work.unwrap();
        assert_eq!(work.contents.header.title, "After");
        assert_eq!(work.file.unwrap().seen.contents.header.title, "Before");
        assert_eq!(work.typed.len(), typed);
    }
}

#[test]
fn a_damaged_or_newer_recovery_file_is_reported_and_left_alone() {
    let whole = include_str!("../../../../tests/frozen/recovery-1.json");
    let mut record: serde_json::Value = serde_json::from_str(whole).unwrap();
    record["work"] = "Pack(".into();
    let bad_work = record.to_string();
    record["version"] = 2.into();
    for (text, cause) in [
        ("", "damaged"),
        (&whole[..whole.len() / 2], "damaged"),
        (&bad_work, "line 1"),
        (&record.to_string(), "newer"),
    ] {
        let folder = tempdir().unwrap();
        let path = folder.path().join("recovery/work.json");
        fs::create_dir(folder.path().join("recovery")).unwrap();
        fs::write(&path, text).unwrap();
        let orphan = Orphan::find(folder.path()).unwrap().pop().unwrap();
        assert!(orphan.work.unwrap_err().to_string().contains(cause), "{text}");
        assert_eq!((fs::read_to_string(&path).unwrap(), orphan.path), (text.into(), path));
    }
}

#[test]
fn flushing_writes_what_a_journal_would_have_held_back() {
    let folder = tempdir().unwrap();
    let journal = Journal::new(folder.path(), || {});
    for id in ["first-stroke", "last-stroke"] {
        journal.update(Some(Unsaved {
            contents: Contents::new(id),
            origin: None,
            typed: Vec::new(),
        }));
        gridwright_workshop::file::recovery::flush_all();
        let files = fs::read_dir(folder.path().join("recovery")).unwrap().flatten();
        assert!(
            files.flat_map(|file| fs::read_to_string(file.path())).any(|text| text.contains(id))
        );
    }
}

#[test]
fn only_a_file_that_is_not_as_we_wrote_it_is_kept_before_it_is_replaced() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("levels.lua");
    let kept_by = |new: &str| match replacer(&folder).write(&path, new.as_bytes()).unwrap() {
        Replaced::KeptAt(copy) => {
            Some((copy.extension().unwrap().to_owned(), fs::read_to_string(copy).unwrap()))
        }
        _ => None,
    };
    assert_eq!(kept_by("one"), None);
    assert_eq!(kept_by("two"), None);
    fs::write(&path, "TWO").unwrap();
    assert_eq!(kept_by("three"), Some(("lua".into(), "TWO".into())));
    fs::write(&path, "same").unwrap();
    assert_eq!(kept_by("same"), None);
}

#[test]
fn without_a_copy_a_file_is_replaced_only_with_consent() {
    let (folder, path) = on_disk("mine");
    fs::write(folder.path().join("saves"), "not a folder").unwrap();
    for write in [Replacer::write, Replacer::write_pack] {
        fs::write(&path, "mine").unwrap();
        assert!(matches!(write(&replacer(&folder), &path, b"new"), Err(WriteError::NoCopy(_))));
        assert_eq!(fs::read(&path).unwrap(), b"mine");
        let consenting = Replacer { if_no_copy: IfNoCopy::Write, ..replacer(&folder) };
        assert!(matches!(write(&consenting, &path, b"new"), Ok(Replaced::NotKept(_))));
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}

#[test]
fn a_sweep_removes_what_a_kill_left_and_spares_a_write_under_way() {
    let folder = tempdir().unwrap();
    let files = [
        (".gridwright-dead.tmp", "half"),
        (".gridwright-live.tmp", "half"),
        (".gridwright-new.tmp", ""),
        ("mine.tmp", "mine"),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let live = fs::File::open(folder.path().join(files[1].0)).unwrap();
    live.lock().unwrap();
    write_atomically(&folder.path().join("pack.ron"), &b"new"[..]).unwrap();
    let remaining = || files.map(|(name, _)| folder.path().join(name).exists());
    assert_eq!(remaining(), [false, true, true, true]);
    let empty = fs::File::options().write(true).open(folder.path().join(files[2].0)).unwrap();
    empty.set_modified(std::time::UNIX_EPOCH).unwrap();
    temporaries::sweep(folder.path());
    assert_eq!(remaining(), [false, true, false, true]);
}

#[test]
fn a_folder_is_named_anew_from_another_folder() {
    let folder = tempdir().unwrap();
    fs::create_dir_all(folder.path().join("a/deep")).unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (named, from, to, rebased_name) in [
        ("art", "a", "b", "../a/art"),
        ("./art/", "a", "a", "./art/"),
        ("../b/art", "a", "b", "art"),
        ("../../b", "a/deep", "b", "."),
        ("art", "a/deep", "", "a/deep/art"),
        ("", "a", "b", ""),
    ] {
        assert_eq!(
            rebased(named, &folder.path().join(from), &folder.path().join(to)),
            rebased_name
        );
    }
}

#[test]
fn a_comment_stays_beside_its_level_only_on_the_line_where_that_ends() {
    let contents = parse("Pack(format: 1, id: \"p\", levels: [(id: \"a\", puzzle: Link(rows: [])), /* 1 */ /* 2\n */ /* 3 */
        (id: \"b\", puzzle: Link(rows: []))])").unwrap();
    assert_eq!(contents.entries[0].comments.beside, ["/* 1 */", "/* 2\n */"]);
    assert_eq!(contents.entries[1].comments.above, ["/* 3 */"]);
}

#[test]
fn a_watched_folder_tells_of_a_file_in_a_subfolder() {
    let folder = tempdir().unwrap();
    let levels = folder.path().join("levels");
    fs::create_dir_all(levels.join("world-1")).unwrap();
    let (sender, changes) = mpsc::channel();
    let _watch = Watch::new(&levels, move || _ = sender.send(())).unwrap();
    fs::write(levels.join("world-1/pack.ron"), FROZEN).unwrap();
    assert_eq!(changes.recv_timeout(Duration::from_secs(20)), Ok(()));
}

#[test]
fn a_recovery_file_that_could_not_be_written_is_tried_again() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("recovery");
    fs::write(&obstacle, "").unwrap();
    let journal = Journal::new(folder.path(), || {});
    journal.update(Some(Unsaved { contents: Contents::new("p"), origin: None, typed: Vec::new() }));
    while journal.failure().is_none() {
        std::thread::yield_now();
    }
    fs::remove_file(obstacle).unwrap();
    drop(journal);
    assert_eq!(Orphan::find(folder.path()).unwrap().len(), 1);
}
