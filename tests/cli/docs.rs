//! The manual is true: its commands run, its packs load, its links lead somewhere.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gridwright_puzzles::finding::Code;

use crate::Folder;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files_in(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = walkdir::WalkDir::new(root().join(folder))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| path.is_file() && path.to_str().unwrap().ends_with(extension));
    wanted.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

fn pages() -> Vec<(PathBuf, String)> {
    ["README.md", "ARCHITECTURE.md", "docs"]
        .iter()
        .flat_map(|place| files_in(place, ".md"))
        .collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn every_command_line_runs() {
    let mut count = 0;
    for (path, page) in pages() {
        let folder = Folder::with("");
        for (file, text) in [files_in("levels", ""), files_in("docs/examples", "")].concat() {
            folder.write(file.strip_prefix(root()).unwrap().to_str().unwrap(), &text);
        }
        for line in blocks(&page, "sh")
            .flat_map(str::lines)
            .filter_map(|line| line.strip_prefix("gridwright"))
        {
            let line = line.split(" #").next().unwrap().replace('\'', "");
            let (args, target) = line.split_once(" > ").unwrap_or((&line, "output"));
            let opens_window = args.trim().is_empty() || args.starts_with(" play");
            // Only on Linux can a test take the display away.
            if !opens_window || cfg!(target_os = "linux") {
                let ran = folder.run(args);
                assert!(
                    ran.code == 0
                        || opens_window && ran.err.contains("`gridwright check PACK` works"),
                    "{}: {args}: {}",
                    path.display(),
                    ran.err
                );
                folder.write(target.trim(), &ran.out);
                count += 1;
            }
        }
    }
    assert!(count > 20);
}

#[test]
fn every_pack_loads_and_is_solvable() {
    let pages = pages();
    let packs = Vec::from_iter(pages.iter().flat_map(|(_, page)| blocks(page, "ron")));
    assert!(packs.len() >= 5);
    for pack in packs {
        let whole = if pack.contains("Pack(") {
            pack.into()
        } else {
            format!("Pack(format: 1, id: \"p\", levels: [{pack}])")
        };
        let ran = Folder::with(&whole).run("check pack.ron --deny-warnings");
        assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
    }
}

/// As GitHub makes it.
fn anchor_of(heading: &str) -> String {
    let mut anchor = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    anchor.retain(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
    anchor
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, page) in pages() {
        for link in page
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap())
            .filter(|link| !link.starts_with("http"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            let is_heading = |line: &str| line.starts_with('#') && anchor_of(line) == anchor;
            assert!(
                target.exists()
                    && (anchor.is_empty()
                        || std::fs::read_to_string(&target).unwrap().lines().any(is_heading)),
                "{}: {link}",
                path.display()
            );
        }
    }
}

#[test]
fn every_finding_code_is_listed() {
    let listed = std::fs::read_to_string(root().join("docs/findings.md")).unwrap();
    let rows = listed.lines().filter_map(|line| line.strip_prefix("| `")?.split(" | ").next());
    let listed: BTreeSet<&str> = rows
        .flat_map(|codes| codes.split(['`', ',', ' ']))
        .filter(|code| !code.is_empty())
        .collect();
    assert_eq!(listed, BTreeSet::from_iter(Code::ALL.iter().map(|code| code.name())));
}
