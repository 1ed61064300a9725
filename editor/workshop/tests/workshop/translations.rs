use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::Entry;
use gridwright_workshop::text::Language;

/// Each key, with whether it has a detail, and its variables.
fn messages(language: Language) -> BTreeMap<String, (bool, BTreeSet<String>)> {
    let mut all = BTreeMap::new();
    for &source in language.catalogue() {
        for entry in fluent_syntax::parser::parse(source)
            .unwrap_or_else(|(_, errors)| panic!("{errors:?}"))
            .body
        {
            let Entry::Message(message) = entry else { continue };
            let (key, has_detail) = (message.id.name.to_owned(), !message.attributes.is_empty());
            let text = fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource {
                body: vec![Entry::Message(message)],
            });
            let name = |rest: &str| rest.chars().take_while(char::is_ascii_alphanumeric).collect();
            let variables = text.split('$').skip(1).map(name).collect();
            assert!(
                all.insert(key.clone(), (has_detail, variables)).is_none(),
                "{key} is there twice"
            );
        }
    }
    all
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() }
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_has_every_message() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let translated = messages(language);
        let keys: BTreeSet<_> = english.keys().chain(translated.keys()).collect();
        let differing: Vec<_> =
            keys.into_iter().filter(|key| english.get(*key) != translated.get(*key)).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", language.tag());
    }
}

#[test]
fn the_code_and_the_catalogue_have_the_same_keys() {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (code, english) = (
        sources(&here.join("src")) + &sources(&here.join("../app/src")),
        messages(Language::English),
    );
    let unused: Vec<_> =
        english.keys().filter(|key| !code.contains(&format!("\"{key}\""))).collect();
    assert!(unused.is_empty(), "never used: {unused:?}");
    let named = code
        .split("text!(")
        .skip(1)
        .filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    let missing: Vec<_> = named.filter(|key| !english.contains_key(*key)).collect();
    assert!(missing.is_empty(), "never written: {missing:?}");
}

#[test]
fn a_system_locale_picks_its_language() {
    let found = ["zh_CN.UTF-8", "ko-KR", "EN", "fr"].map(Language::from_tag);
    assert_eq!(
        found,
        [Some(Language::Chinese), Some(Language::Korean), Some(Language::English), None]
    );
}
