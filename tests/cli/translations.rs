use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use gridwright_puzzles::text::{Catalogue, Language};

/// Each crate's folder and catalogue, the lowest first.
static FLOORS: [(&str, &Catalogue); 4] = [
    ("puzzles", &gridwright_puzzles::CATALOGUE),
    ("workshop", &gridwright_workshop::CATALOGUE),
    ("exchange", &gridwright_exchange::CATALOGUE),
    ("app", &gridwright::CATALOGUE),
];

/// Each key, with whether it has a detail, and its variables.
fn messages(
    catalogue: &Catalogue,
    language: Language,
) -> BTreeMap<String, (bool, BTreeSet<String>)> {
    let mut all = BTreeMap::new();
    for &source in catalogue.sources(language) {
        let parsed = fluent_syntax::parser::parse(source);
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{errors:?}")).body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name.to_owned();
            let has_detail = !message.attributes.is_empty();
            let text = fluent_syntax::serializer::serialize(&Resource {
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

fn code_in(path: &Path) -> String {
    if path.is_dir() {
        return std::fs::read_dir(path)
            .unwrap()
            .map(|entry| code_in(&entry.unwrap().path()))
            .collect();
    }
    let text = std::fs::read_to_string(path).unwrap();
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// A key can only be a literal in one of two macros, so this finds them all.
fn keys_used_by(folder: &str) -> BTreeSet<String> {
    let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{folder}/src")));
    assert_eq!(code.contains("from_literal"), folder == "puzzles", "only `phrase!` makes a phrase");
    let calls = ["text!(", "phrase!("].into_iter().flat_map(|call| code.split(call).skip(1));
    let key = |call: &str| Some(call.trim_start().strip_prefix('"')?.split('"').next()?.to_owned());
    calls.filter_map(key).collect()
}

#[test]
fn every_language_has_every_message() {
    for (folder, catalogue) in FLOORS {
        let english = messages(catalogue, Language::English);
        for language in Language::ALL {
            let translated = messages(catalogue, language);
            let keys: BTreeSet<_> = english.keys().chain(translated.keys()).collect();
            let differing: Vec<_> =
                keys.into_iter().filter(|key| english.get(*key) != translated.get(*key)).collect();
            assert!(differing.is_empty(), "{folder}, {}: {differing:?}", language.tag());
        }
    }
}

#[test]
fn every_key_is_in_the_catalogue_of_the_lowest_crate_that_uses_it() {
    let mut beneath = BTreeSet::new();
    for (folder, catalogue) in FLOORS {
        let due = &keys_used_by(folder) - &beneath;
        let own = BTreeSet::from_iter(messages(catalogue, Language::English).into_keys());
        assert!(due.is_subset(&own), "never written in {folder}: {:?}", &due - &own);
        assert!(own.is_subset(&due), "out of place in {folder}: {:?}", &own - &due);
        beneath.extend(own);
    }
}

#[test]
fn a_system_locale_picks_its_language() {
    let found = ["zh_CN.UTF-8", "ko-KR", "EN", "fr"].map(Language::from_tag);
    assert_eq!(
        found,
        [Some(Language::Chinese), Some(Language::Korean), Some(Language::English), None]
    );
}
