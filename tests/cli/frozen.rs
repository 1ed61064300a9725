//! What a release has given to games and players, every later one must give and take alike.

use gridwright_runtime::{Pack, Record};

#[path = "../../runtime/examples/frozen_deals.rs"]
#[allow(dead_code)]
mod frozen_deals;

#[test]
fn seeds_give_the_deals_shuffles_and_disguises_that_they_always_did() {
    assert_eq!(frozen_deals::deals().unwrap(), frozen_deals::FROZEN);
}

#[test]
fn saved_games_are_restored_and_saved_again_unchanged() {
    let pack = Pack::parse(include_str!("../frozen/export-1.ron")).unwrap();
    let saved = Vec::from_iter(include_str!("../frozen/records-1.txt").split_inclusive("\n)\n"));
    assert!(saved.len() >= 5);
    for text in saved {
        let record = Record::parse(text).unwrap();
        assert_eq!(
            pack.level(record.level_id()).unwrap().restore(&record).unwrap().record(),
            record
        );
    }
    assert_eq!(
        crate::player::win_every_level(include_str!("../frozen/export-1.ron")),
        pack.levels().len()
    );
}
