//! A project's file.

use std::fs;

use gridwright_workshop::file::read::parse;
use gridwright_workshop::project::{FILE_NAME, Project, edit};

#[test]
fn sharing_keeps_what_is_in_force_and_the_files_comments() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().canonicalize().unwrap();
    fs::write(root.join(FILE_NAME), "# ours\n[props]\nlives = { type = \"Int\" }\n").unwrap();
    let mut pack = parse(
        r##"Pack(format: 2, id: "p", tile_pictures: "art", block_list: ["darn"], marks: {"a coin": "#ffcc00"},
        props: {
            "lives": (type: Text),
            "stars": (type: Float, list: true, default: [1, 2.5], min: 0, max_items: 3, required: true),
            "mood": (type: Choice, choices: ["calm", "\"tense\""], default: "calm"),
        }, levels: [])"##,
    )
    .unwrap();
    let before = pack.header.clone();
    let (file, left) = edit::sharing(&root, &pack.header, &root.join("worlds")).unwrap();
    assert!(String::from_utf8_lossy(&file.bytes).contains("# ours"));
    fs::write(file.path, file.bytes).unwrap();

    pack.header = left;
    pack.join_project(Project::containing(&root.join("worlds/new.ron")).unwrap().unwrap().common);
    let header = &pack.header;
    assert_eq!(Vec::from_iter(header.props.keys()), ["lives"]);
    assert_eq!((&*header.all_props(), &*header.all_marks()), (&before.props, &before.marks));
    assert_eq!(header.blocked_words(), before.block_list);
    assert_eq!(std::path::Path::new(header.tile_art().0), root.join("worlds/art"));
}
