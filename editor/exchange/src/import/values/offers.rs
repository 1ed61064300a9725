//! The readings to offer for values whose meaning is unclear.

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::text;
use gridwright_puzzles::text::list;
use gridwright_runtime::data::sudoku::boxes;

use crate::import::ambiguity::{Ambiguity, Choice};
use crate::import::classify::{BoardClass, given, is_sudoku, point, unmapped_values};
use crate::import::collector::{Collector, RawBoard};
use crate::import::reason::Reason;
use crate::legacy::{Datum, Dialect, Flag};

const ZERO: Datum = Datum::Number(0);

/// An ambiguity about the values of the board's whole family, unless one is a spreadsheet's error.
pub fn why_undecided(board: &RawBoard, collector: &Collector) -> Reason {
    // Such as `#N/A`, `#REF!` and `#NAME?`.
    let is_error =
        |value: &str| value.len() > 3 && value.starts_with('#') && value.ends_with(['A', '!', '?']);
    if let Some((cell, value)) =
        board.cells.iter().find(|(_, value)| value.text().is_some_and(is_error))
    {
        return Reason::FormulaError { value: value.clone(), cell };
    }
    let dialect = &collector.recipe.dialect;
    let family = collector.raw_boards().filter(|other| other.family == board.family);
    let cells = family.flat_map(|other| other.cells.values());
    let values = Vec::from_iter(unmapped_values(cells.clone(), dialect).into_keys().cloned());
    let is_zero_free = dialect.empty.is_empty()
        && dialect.spot(&ZERO).is_none()
        && cells.clone().any(|value| *value == ZERO);

    let mut choices = Vec::new();
    if board.class == BoardClass::Letters {
        choices.push(Choice::new(text!("means-words"), Flag::Words, ""));
        choices.push(Choice::new(text!("means-bare-letters"), Flag::Kind, Kind::WordPath.name()));
        choices.push(Choice::new(text!("means-tiles"), Flag::Kind, Kind::Link.name()));
    }
    choices.extend(as_masks(&values, is_zero_free, dialect));
    if board.class != BoardClass::Letters && dialect.tile.is_empty() && values.len() > 1 {
        choices.extend(as_tiles(&values, is_zero_free));
    }
    if collector.recipe.kind.is_none() {
        choices.extend(as_other_kinds(board, &values, dialect));
    }
    let question = text!("values-unclear", values = list(&Datum::ranges(&values)));
    Ambiguity { question, choices }.into()
}

/// Each way to make a tile, an empty cell and a wall of a few values, the likeliest first.
fn as_masks(values: &[Datum], is_zero_free: bool, dialect: &Dialect) -> Vec<Choice> {
    use Flag::{Empty, Tile, Wall};
    let mut pool = values.to_vec();
    pool.extend(is_zero_free.then_some(ZERO));
    pool.sort_by_key(|value| (*value <= ZERO, *value < ZERO));
    let ways: &[&[Flag]] = match pool.len() {
        _ if !dialect.tile.is_empty() => {
            let all = Vec::from_iter(values.iter().map(ToString::to_string)).join(",");
            let empty = if is_zero_free { format!("0,{all}") } else { all.clone() };
            let tile = format!("{},{all}", Datum::ranges(&dialect.tile).join(","));
            return [(Wall, all), (Empty, empty), (Tile, tile)].map(|one| choice(vec![one])).into();
        }
        2 => &[&[Tile, Empty], &[Tile, Wall], &[Empty, Tile], &[Wall, Tile]],
        3 if values.iter().all(|value| value.text().is_none()) || is_zero_free => &[
            &[Tile, Wall, Empty],
            &[Tile, Empty, Wall],
            &[Wall, Tile, Empty],
            &[Empty, Tile, Wall],
            &[Wall, Empty, Tile],
            &[Empty, Wall, Tile],
        ],
        _ => &[],
    };
    let mut readings = Vec::from_iter(ways.iter().map(|keys| {
        let mut flags =
            Vec::from_iter(keys.iter().copied().zip(pool.iter().map(ToString::to_string)));
        flags.sort();
        flags
    }));
    readings.sort_by_key(|flags| !flags.contains(&(Empty, "0".into())) && pool.len() == 3);
    readings.into_iter().map(choice).collect()
}

/// Each value is a kind of tile, but for one that is negative or the greatest.
fn as_tiles(values: &[Datum], is_zero_free: bool) -> Vec<Choice> {
    let (negative, rest) = values.split_at(values.partition_point(|value| *value < ZERO));
    let negative = Datum::ranges(negative).join(",");
    let zero = || (Flag::Empty, "0".to_owned());
    let mut readings = Vec::new();
    if negative.is_empty() {
        readings.push(vec![zero()]);
        readings.extend(
            rest.get(2..)
                .and_then(<[_]>::last)
                .map(|last| vec![zero(), (Flag::Wall, last.to_string())]),
        );
    } else if rest.len() > 1 {
        readings.push(vec![(Flag::Empty, negative.clone())]);
        readings.push(vec![zero(), (Flag::Wall, negative.clone())]);
        readings.extend(is_zero_free.then(|| vec![(Flag::Empty, format!("0,{negative}"))]));
    }
    let with_tiles = |Choice { meaning, flags }| Choice {
        meaning: text!("means-other-tiles", rest = meaning),
        flags,
    };
    readings.into_iter().map(choice).map(with_tiles).collect()
}

fn as_other_kinds(board: &RawBoard, values: &[Datum], dialect: &Dialect) -> Vec<Choice> {
    let mut choices = Vec::new();
    if values.iter().all(|value| point(&value.to_string()).is_some()) {
        choices.push(Choice::new(text!("means-stones"), Flag::Kind, Kind::Stones.name()));
    }
    let size = board.cells.size();
    let mut sudoku = Choice::new(text!("means-sudoku"), Flag::Kind, Kind::Sudoku.name());
    let with_empty = |empty: &Datum| Dialect { empty: vec![empty.clone()], ..dialect.clone() };
    if let Some(least) =
        values.first().filter(|least| **least < ZERO && is_sudoku(&board.cells, &with_empty(least)))
    {
        sudoku.flags.push((Flag::Empty, least.to_string()));
    } else if values.len() != size.rows as usize
        && values.iter().any(|value| given(value, dialect).is_none())
    {
        return choices;
    }
    choices.extend(boxes(size).map(|_| sudoku));
    choices
}

fn choice(flags: Vec<(Flag, String)>) -> Choice {
    let clause = |(flag, value): &(Flag, String)| match (flag, value.replace(',', " / ")) {
        (Flag::Tile, value) => text!("means-tile", value = value),
        (Flag::Wall, value) => text!("means-wall", value = value),
        (_, value) => text!("means-empty", value = value),
    };
    let meaning = text!("means-all", clauses = list(&Vec::from_iter(flags.iter().map(clause))));
    Choice { meaning, flags }
}
