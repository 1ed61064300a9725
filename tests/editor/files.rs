use gridwright::window::Application;
use std::fs;

use gridwright::window::chrome::Message;

use crate::desk::{Desk, pack};

const BLANK: &str = r#"Link(rows: [".."])"#;
const THEIRS: &str = r#"Link(rows: ["TT"])"#;

/// Two levels, of which the first has an unsaved slot.
fn dirty_desk() -> Desk {
    let mut desk = Desk::with(&[BLANK, BLANK]);
    desk.drag(&[(0, 0)]);
    desk
}

#[test]
fn nothing_is_discarded_without_asking() {
    for leave in ["Ctrl+n", "Ctrl+q"] {
        let mut desk = dirty_desk();
        desk.keys(leave);
        assert!(desk.shows("Save your changes to pack.ron?"));
        desk.keys("Escape");
        assert_eq!(desk.rows(), "*.");
        desk.keys(&format!("{leave} Enter"));
        assert!(desk.on_disk().contains("\"*.\""));
    }
}

#[test]
fn a_read_only_file_gives_a_message_and_keeps_the_work() {
    let mut desk = dirty_desk();
    let mut permissions = fs::metadata(desk.path()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path(), permissions).unwrap();
    desk.keys("Ctrl+s");
    assert!(desk.shows("read-only") && desk.is_dirty() && desk.on_disk() == pack(&[BLANK, BLANK]));
}

#[test]
fn a_vanished_folder_gives_a_message_and_the_work_can_go_elsewhere() {
    let mut desk = dirty_desk();
    fs::remove_dir_all(desk.folder.path().join("packs")).unwrap();
    desk.keys("Ctrl+s");
    assert!(desk.shows("its folder does not exist") && desk.is_dirty());
    desk.keys("Enter");
    let elsewhere = desk.folder.path().join("rescued.ron");
    desk.fill("dialog-input", elsewhere.to_str().unwrap());
    desk.keys("Enter");
    assert!(fs::read_to_string(elsewhere).unwrap().contains("\"*.\"") && !desk.is_dirty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_a_message_and_keeps_the_work() {
    let mut desk = dirty_desk();
    let full = desk.folder.path().join("full.ron");
    std::os::unix::fs::symlink("/dev/full", &full).unwrap();
    desk.keys("Ctrl+Shift+s");
    desk.fill("dialog-input", full.to_str().unwrap());
    desk.keys("Enter Enter");
    assert!(desk.shows("not enough room") && desk.is_dirty());
}

#[test]
fn an_earlier_save_is_restored_as_a_step() {
    let mut desk = dirty_desk();
    desk.keys("Ctrl+s");
    desk.click("File");
    desk.click("Restore an earlier save…");
    desk.keys("Down Down Enter");
    assert!(desk.shows("Puzzle changed") && !desk.is_dirty());
    desk.click("Restore this save");
    assert!(desk.rows() == ".." && desk.is_dirty());
    desk.keys("Ctrl+z");
    assert!(desk.rows() == "*." && !desk.is_dirty());
}

#[test]
fn a_clean_document_reloads_and_keeps_its_place() {
    let mut desk = Desk::with(&[BLANK, BLANK]);
    desk.keys("Ctrl+Down");
    fs::write(
        desk.path(),
        pack(&[BLANK, THEIRS])
            .replace("l0", "l9")
            .replace("[\n", "[(id: \"l8\", puzzle: Link(rows: [])),"),
    )
    .unwrap();
    desk.refocus();
    assert!(desk.ids() == "l8 l9 l1" && desk.rows() == "TT" && !desk.is_dirty());
}

#[test]
fn saving_takes_in_a_change_that_no_one_reported() {
    let mut desk = dirty_desk();
    fs::write(desk.path(), pack(&[BLANK, THEIRS])).unwrap();
    desk.keys("Ctrl+s");
    assert!(desk.on_disk().contains("\"*.\"") && desk.on_disk().contains("\"TT\""));
}

#[test]
fn a_conflict_is_asked_about_and_blocks_the_save_until_it_is_settled() {
    let (mut desk, theirs) = (dirty_desk(), pack(&[THEIRS, THEIRS]));
    fs::write(desk.path(), &theirs).unwrap();
    desk.refocus();
    assert!(desk.shows("Conflict 1 of 1"));
    desk.keys("Escape Ctrl+s");
    assert_eq!(desk.on_disk(), theirs);
    desk.click("Keep both");
    assert!(desk.ids() == "l0 l0 l1" && desk.rows() == "*." && desk.is_dirty());
}

#[test]
fn half_written_text_and_conflict_markers_never_replace_the_document() {
    let whole = pack(&[THEIRS, THEIRS]);
    for text in ["", &whole[..60], &whole.replace("[\n", "[\n<<<<<<< HEAD\n")] {
        let mut desk = Desk::with(&[BLANK]);
        fs::write(desk.path(), text).unwrap();
        desk.refocus();
        assert!(desk.rows() == ".." && desk.shows("cannot be read now"));
        desk.keys("Ctrl+s");
        assert!(desk.shows("Something else has written") && desk.on_disk() == text);
    }
}

#[test]
fn a_broken_pack_shows_its_line_and_opens_once_it_is_mended() {
    let mut desk = Desk::with(&[BLANK, r#"Link(rows: ["?"])"#]);
    assert!(desk.shows("Line 3") && desk.shows("no symbol"));
    desk.keys("Ctrl+1 Ctrl+s");
    assert!(desk.on_disk().contains('?'));
    fs::write(desk.path(), pack(&[THEIRS])).unwrap();
    desk.refocus();
    assert!(desk.rows() == "TT" && !desk.is_dirty());
}

#[test]
fn the_editor_asks_before_a_save_drops_a_comment() {
    let mut desk = Desk::open(&pack(&[BLANK]).replace("[\n", "[\n// by hand\n"));
    desk.drag(&[(0, 0)]);
    desk.keys("Ctrl+s Ctrl+Delete Ctrl+s");
    assert!(desk.shows("// by hand") && desk.on_disk().contains("// by hand"));
    desk.click("Save anyway");
    assert!(!desk.on_disk().contains("// by hand"));
}

#[test]
fn a_pack_with_an_error_is_not_exported() {
    let mut desk = dirty_desk();
    desk.keys("Ctrl+e Enter");
    assert!(
        desk.shows("2 levels have errors")
            && fs::read_dir(desk.folder.path().join("packs")).unwrap().count() == 1
    );
    assert!(desk.shows("l0\nl1"));
}

#[test]
fn undo_asks_before_it_takes_back_someone_elses_change() {
    let mut desk = Desk::with(&[BLANK]);
    fs::write(desk.path(), pack(&[THEIRS])).unwrap();
    desk.refocus();
    desk.keys("Ctrl+z");
    assert!(desk.shows("came from the file") && desk.rows() == "TT");
    desk.keys("Enter");
    assert!(desk.rows() == ".." && desk.is_dirty());
}

fn with_hints(puzzle: &str, hints: u32) -> String {
    pack(&[puzzle, BLANK]).replacen("puzzle:", &format!("hints: {hints}, puzzle:"), 1)
}

#[test]
fn their_setting_joins_my_board_and_a_clash_shows_both_values() {
    let mut desk = dirty_desk();
    fs::write(desk.path(), with_hints(BLANK, 41)).unwrap();
    desk.refocus();
    assert!(!desk.shows("Conflict") && desk.rows() == "*." && desk.level().hints == Some(41));
    desk.fill("field-hints", "52");
    fs::write(desk.path(), with_hints(THEIRS, 63)).unwrap();
    desk.refocus();
    assert!(desk.shows("Conflict 1 of 2") && desk.shows("Differs at r1c1, r1c2"));
    desk.click("Keep mine");
    assert!(desk.shows("52") && desk.shows("63"));
    desk.click("Take theirs");
    assert!(desk.rows() == "*." && desk.level().hints == Some(63));
}

#[test]
fn a_level_whose_id_and_board_i_changed_still_takes_their_setting() {
    let mut desk = dirty_desk();
    desk.fill("field-id", "zz");
    for hints in [4, 5] {
        fs::write(desk.path(), with_hints(BLANK, hints)).unwrap();
        desk.refocus();
        assert!(desk.ids() == "zz l1" && desk.rows() == "*." && desk.level().hints == Some(hints));
    }
}

fn write_to(desk: &mut Desk, shortcut: &str, name: &str) {
    desk.keys(shortcut);
    desk.fill("dialog-input", name);
    desk.keys("Enter");
}

#[test]
fn whatever_the_editor_writes_keeps_a_foreign_file_or_asks() {
    for (shortcut, name) in
        [("Ctrl+e", "game.lua"), ("Ctrl+Shift+e", "tile.svg"), ("Ctrl+Shift+s", "other.ron")]
    {
        for can_copy in [true, false] {
            let mut desk = Desk::with(&[THEIRS]);
            let (path, saves) =
                (desk.path().with_file_name(name), desk.folder.path().join("data/saves"));
            fs::write(&path, "my own work").unwrap();
            if !can_copy {
                fs::write(&saves, "not a folder").unwrap();
            }
            write_to(&mut desk, shortcut, name);
            desk.click("Replace");
            if can_copy {
                let files = walkdir::WalkDir::new(saves)
                    .into_iter()
                    .flatten()
                    .map(walkdir::DirEntry::into_path);
                let mut copies =
                    files.filter(|file| fs::read(file).is_ok_and(|kept| kept == b"my own work"));
                assert!(desk.shows(copies.next().unwrap().to_str().unwrap()));
            } else {
                assert_eq!(fs::read(&path).unwrap(), b"my own work");
                desk.click("Replace anyway");
            }
            assert_ne!(fs::read(&path).unwrap(), b"my own work");
        }
    }
}

#[test]
fn a_save_that_can_keep_no_copy_asks_once() {
    let mut desk = dirty_desk();
    fs::write(desk.folder.path().join("data/saves"), "not a folder").unwrap();
    desk.keys("Ctrl+s");
    assert!(desk.is_dirty() && desk.on_disk() == pack(&[BLANK, BLANK]));
    desk.click("Replace anyway");
    desk.drag(&[(0, 1)]);
    desk.keys("Ctrl+s");
    assert!(desk.on_disk().contains("\"**\"") && !desk.is_dirty());
}

#[test]
fn tile_art_follows_a_save_into_another_folder_and_lookalikes_get_a_note() {
    let mut desk = Desk::open(
        &pack(&[r#"Link(rows: ["AABBCC"])"#]).replace("levels:", "tile_pictures: \"art\", levels:"),
    );
    fs::create_dir(desk.path().with_file_name("art")).unwrap();
    for (name, shade) in [("art/1.png", 10), ("art/2.png", 200), ("art/3.png", 10)] {
        image::GrayImage::from_pixel(8, 8, image::Luma([shade]))
            .save(desk.path().with_file_name(name))
            .unwrap();
    }
    desk.keys("Ctrl+d");
    write_to(&mut desk, "Ctrl+Shift+s", "../moved.ron");
    assert!(
        fs::read_to_string(desk.folder.path().join("moved.ron")).unwrap().contains("\"packs/art\"")
    );
    assert!(!desk.is_dirty());
    desk.keys("Ctrl+z");
    assert_eq!(desk.app.contents().header.tile_pictures, "packs/art");
    assert!(desk.shows("A, C have the same picture"));
}

#[test]
fn damaged_recovery_and_settings_files_are_reported() {
    for (file, report) in
        [("data/recovery/work-x.json", "cannot be read"), ("data/settings.json", "is kept as")]
    {
        let mut desk = Desk::with(&[BLANK]);
        fs::create_dir_all(desk.folder.path().join("data/recovery")).unwrap();
        fs::write(desk.folder.path().join(file), "{\"version\": 1, \"wo").unwrap();
        desk.relaunch(&Default::default());
        assert!(desk.shows(report), "{file}");
        desk.keys("Enter");
        assert!(desk.folder.path().join(file).exists());
    }
}

#[test]
fn a_conflict_is_not_asked_about_in_mid_word() {
    let mut desk = dirty_desk();
    fs::write(desk.path(), pack(&[THEIRS, BLANK])).unwrap();
    desk.fill("field-notes", "my no");
    desk.send(Message::Window(iced::window::Event::Focused));
    while !desk.shows("conflict with yours") {
        desk.fill_without_waiting("field-notes", "my note");
    }
    assert!(!desk.shows("Conflict 1 of 1"));
    desk.settle();
    assert!(desk.shows("Conflict 1 of 1"));
    desk.keys("Enter");
    assert!(desk.ids() == "l0 l1" && desk.rows() == "*." && desk.shows("conflict with yours"));
}

#[test]
fn a_new_pack_takes_the_name_of_its_file_as_its_id() {
    let mut desk = Desk::with(&[]);
    desk.keys("Ctrl+n Ctrl+1");
    let path = desk.path().with_file_name("World 3.ron");
    write_to(&mut desk, "Ctrl+s", path.to_str().unwrap());
    assert!(fs::read_to_string(path).unwrap().contains(r#"id: "world-3""#));
    assert!(desk.app.contents().header.id == "world-3" && !desk.is_dirty());
}

#[test]
fn a_field_does_not_write_its_old_text_over_a_reloaded_value() {
    let mut desk = Desk::with(&[r#"Link(rows: ["AA"])"#]);
    desk.fill("field-title", "Mine");
    desk.keys("Ctrl+s");
    // A reload leaves the fields alone while the designer may still be typing.
    std::thread::sleep(std::time::Duration::from_secs(2));
    fs::write(desk.path(), desk.on_disk().replace("Mine", "Theirs")).unwrap();
    desk.refocus();
    desk.append("field-title", "!");
    assert_eq!(desk.level().title, "Theirs!");
}

#[test]
fn quitting_asks_while_an_export_is_under_way() {
    let mut desk = Desk::with(&[]);
    desk.keys("Ctrl+b");
    desk.click("Heart");
    desk.fill("batch-count", "3");
    desk.click("Generate 3 levels");
    desk.click("Add 3 levels");
    desk.keys("Ctrl+s");
    desk.keys("Ctrl+e");
    desk.press_without_waiting("Enter");
    desk.send(Message::Window(iced::window::Event::CloseRequested));
    // On a fast machine the export may be there already, and then there is nothing to ask.
    let is_written = desk.path().with_extension("export.ron").exists();
    assert!(is_written != desk.shows("An export is not written yet"));
}
