//! A puzzle of f-puzzles as a level. Whatever might be a rule is read, or refused by its name.

use std::collections::BTreeMap;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::sudoku::{
    Cage, Given, MAX_CLUE_CELLS, MAX_CLUES, MAX_SIDE, MIN_SIDE, Region, Sudoku, boxes,
};
use gridwright_runtime::data::{Grid, Level, Puzzle};
use gridwright_runtime::{Cell, Prop, Size};
use serde_json::Value;

/// The keys that are read, or that say nothing about the rules.
const KEYS: &str = "size grid title author ruleset solution successMessage highlightConflicts disabledlogic \
    truecandidatesoptions diagonal+ diagonal- antiknight killercage extraregion thermometer difference ratio odd even";
/// The known keys of a cell. The pencil marks among them are a player's, and no rule.
const CELL_KEYS: &str =
    "value given region c cArray highlight centerPencilMarks cornerPencilMarks candidates";
/// The known keys of a clue. The last three are colours.
const CLUE_KEYS: &str = "cell cells lines value outlineC fontC baseC";
const CLUES: [&str; 7] =
    ["killercage", "extraregion", "thermometer", "difference", "ratio", "odd", "even"];

/// Whether some JSON has the shape of such a puzzle.
pub fn is_puzzle(json: &Value) -> bool {
    let is_cell = |cell: &Value| {
        cell.as_object().is_some_and(|keys| {
            keys.is_empty()
                || keys.keys().any(|key| is_among(CELL_KEYS, key) || key == "givenPencilMarks")
        })
    };
    json.get("size").is_some() && is_cell(&json["grid"][0][0])
}

pub struct Read {
    /// It has no id yet.
    pub level: Level,
    /// What the user should know about how it was read.
    pub remarks: Vec<Text>,
}

pub fn read(json: &Value) -> Result<Read, Text> {
    let side = number(&json["size"]).filter(|side| (MIN_SIDE..=MAX_SIDE).contains(side));
    let side = side.ok_or(text!("f-puzzles-size", low = MIN_SIDE, high = MAX_SIDE))?;
    let cells = cells(json, side)?;
    let lacking = lacking_rules(json, &cells);
    if !lacking.is_empty() {
        return Err(text!("f-puzzles-lacking", rules = lacking.join(", ")));
    }
    let mut remarks = Vec::new();
    let mut sudoku = Sudoku::new(givens(&cells)?);
    sudoku.regions = regions(&cells)?;
    sudoku.anti_knight = switch(json, "antiknight")?;
    read_clues(json, &mut sudoku)?;
    match [switch(json, "diagonal-")?, switch(json, "diagonal+")?] {
        [falls, rises] if falls == rises => sudoku.diagonals = falls,
        [falls, _] => {
            let cells = (0..side).map(|at| Cell::new(at, if falls { at } else { side - 1 - at }));
            sudoku.cages.push(Cage { cells: cells.collect(), sum: None });
            remarks.push(text!("f-puzzles-one-diagonal"));
        }
    }
    let counts = [
        sudoku.cages.len(),
        sudoku.thermos.len(),
        sudoku.white_dots.len(),
        sudoku.black_dots.len(),
    ];
    if counts.into_iter().any(|count| count > MAX_CLUES)
        || sudoku.odd.len().max(sudoku.even.len()) > MAX_CLUE_CELLS
    {
        return Err(text!("f-puzzles-too-many"));
    }
    let has = |is_meant: fn(&Value) -> bool| cells.values().iter().any(|cell| is_meant(cell));
    if has(|cell| is_stated(&cell["c"]) || is_stated(&cell["cArray"])) {
        remarks.push(text!("f-puzzles-colours"));
    }
    if has(|cell| is_stated(&cell["value"]) && !is_stated(&cell["given"])) {
        remarks.push(text!("f-puzzles-not-given"));
    }
    if has_other_solution(json, &sudoku) {
        remarks.insert(0, text!("f-puzzles-other-solution"));
    }

    let words = |key: &str| json[key].as_str().unwrap_or_default().trim().to_owned();
    let mut level = Level {
        title: words("title"),
        notes: words("ruleset"),
        ..Level::new("", Puzzle::Sudoku(sudoku))
    };
    if !level.notes.is_empty() {
        remarks.push(text!("f-puzzles-ruleset"));
    }
    if !words("author").is_empty() {
        level.props.0 = BTreeMap::from([("author".into(), Prop::Text(words("author")))]);
    }
    Ok(Read { level, remarks })
}

fn is_among(keys: &str, key: &str) -> bool {
    keys.split_whitespace().any(|known| known == key)
}

/// Whether it is more than an empty list or a switch that is off.
fn is_stated(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Number(_) | Value::Object(_) => true,
    }
}

fn switch(json: &Value, key: &str) -> Result<bool, Text> {
    match &json[key] {
        Value::Null => Ok(false),
        other => other.as_bool().ok_or_else(|| faulty(key, other)),
    }
}

/// Whether the file states a full solution that breaks the givens or the rules that were read.
fn has_other_solution(json: &Value, sudoku: &Sudoku) -> bool {
    let side = sudoku.rows.size().rows;
    let digit =
        |value| number(value).filter(|digit| (1..=side).contains(digit)).map(|digit| digit as u8);
    let digits: Option<Vec<u8>> = items(&json["solution"]).iter().map(digit).collect();
    digits.filter(|digits| digits.len() == sudoku.rows.values().len()).is_some_and(|digits| {
        let rows = Grid::from_fn(sudoku.rows.size(), |cell| {
            Given::Digit(digits[(cell.row * side + cell.col) as usize])
        });
        sudoku.rows.iter().any(|(cell, given)| given.digit().is_some() && *given != rows[cell])
            || Sudoku { rows, ..sudoku.clone() }.validate().is_err()
    })
}

/// The site writes most numbers as text.
fn number(value: &Value) -> Option<i32> {
    value
        .as_i64()
        .and_then(|number| number.try_into().ok())
        .or_else(|| value.as_str()?.trim().parse().ok())
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn faulty(key: &str, value: &Value) -> Text {
    text!(
        "f-puzzles-faulty",
        key = key,
        value = String::from_iter(value.to_string().chars().take(60))
    )
}

fn cells(json: &Value, side: i32) -> Result<Grid<&Value>, Text> {
    let rows = items(&json["grid"]);
    let is_row =
        |row: &Value| items(row).len() == side as usize && items(row).iter().all(Value::is_object);
    if rows.len() != side as usize || !rows.iter().all(is_row) {
        return Err(text!("f-puzzles-grid", side = side));
    }
    Ok(Grid::from_fn(Size::new(side, side), |cell| &rows[cell.row as usize][cell.col as usize]))
}

/// The keys that may stand for a rule which Gridwright lacks. Drawings count, since f-puzzles
/// stores newer rules as plain lines and shapes.
fn lacking_rules(json: &Value, cells: &Grid<&Value>) -> Vec<String> {
    fn unknown<'a>(
        object: &'a Value,
        known: &'a str,
    ) -> impl Iterator<Item = (&'a String, &'a Value)> {
        let fields = object.as_object().into_iter().flatten();
        fields.filter(move |(key, value)| !is_among(known, key) && is_stated(value))
    }
    // SudokuPad keeps such things as its message for a win in cages without cells.
    let is_metadata = |key: &str, value: &Value| {
        key == "cage" && items(value).iter().all(|cage| !is_stated(&cage["cells"]))
    };
    let mut lacking = Vec::new();
    for (key, _) in unknown(json, KEYS).filter(|(key, value)| !is_metadata(key, value)) {
        lacking.push(format!("`{key}`"));
    }
    for cell in cells.values() {
        lacking.extend(unknown(cell, CELL_KEYS).map(|(key, _)| format!("`{key}`")));
        lacking.extend((cell.get("region") == Some(&Value::Null)).then(|| "`region: null`".into()));
    }
    for name in CLUES {
        let keys =
            items(&json[name]).iter().filter_map(Value::as_object).flat_map(|clue| clue.keys());
        lacking.extend(
            keys.filter(|key| !is_among(CLUE_KEYS, key)).map(|key| format!("`{name}.{key}`")),
        );
    }
    for (key, usual) in [("difference", 1), ("ratio", 2)] {
        let values = items(&json[key]).iter().map(|dot| &dot["value"]);
        let unusual = values.filter(|value| is_stated(value) && number(value) != Some(usual));
        lacking.extend(unusual.map(|value| format!("`{key}: {value}`")));
    }
    lacking.sort();
    lacking.dedup();
    lacking.truncate(20);
    lacking
}

fn givens(cells: &Grid<&Value>) -> Result<Grid<Given>, Text> {
    let mut rows = cells.map(|_| Given::Blank);
    for (cell, json) in
        cells.iter().filter(|(_, json)| is_stated(&json["given"]) && is_stated(&json["value"]))
    {
        let digit = number(&json["value"]).filter(|digit| (1..=cells.size().rows).contains(digit));
        rows[cell] = Given::Digit(digit.ok_or_else(|| faulty("grid", json).about(cell))? as u8);
    }
    Ok(rows)
}

/// A cell states its region only where that is not its box. A prime side has its rows for boxes.
fn regions(cells: &Grid<&Value>) -> Result<Option<Grid<Region>>, Text> {
    let side = cells.size().rows;
    let height = (1..=side.isqrt()).rfind(|height| side % height == 0).unwrap_or(1);
    let mut regions = cells.map(|_| Region(b'a'));
    for (cell, json) in cells.iter() {
        let index = match json.get("region") {
            Some(region) => number(region)
                .filter(|index| (0..26).contains(index))
                .ok_or_else(|| faulty("grid", json).about(cell))?,
            None => cell.row / height * height + cell.col / (side / height),
        };
        regions[cell] = Region(b'a' + index as u8);
    }
    Ok(Some(regions).filter(|regions| Some(regions) != boxes(cells.size()).as_ref()))
}

fn read_clues(json: &Value, sudoku: &mut Sudoku) -> Result<(), Text> {
    let clues = |key: &'static str| match &json[key] {
        Value::Array(_) | Value::Null => Ok(items(&json[key]).iter().map(move |clue| (key, clue))),
        other => Err(faulty(key, other)),
    };
    for (key, cage) in clues("extraregion")?.chain(clues("killercage")?) {
        let sum = || {
            number(&cage["value"])
                .and_then(|sum| sum.try_into().ok())
                .ok_or_else(|| faulty(key, &cage["value"]))
        };
        let sum = is_stated(&cage["value"]).then(sum).transpose()?;
        let mut cells = cell_list(key, &cage["cells"])?;
        cells.sort_unstable();
        sudoku.cages.push(Cage { cells, sum });
    }
    for (key, thermometer) in clues("thermometer")? {
        for line in thermometer["lines"].as_array().ok_or_else(|| faulty(key, thermometer))? {
            sudoku.thermos.push(cell_list(key, line)?);
        }
    }
    for (name, dots) in [("difference", &mut sudoku.white_dots), ("ratio", &mut sudoku.black_dots)]
    {
        for (key, dot) in clues(name)? {
            dots.push(cell_list(key, &dot["cells"])?);
        }
    }
    for (name, cells) in [("odd", &mut sudoku.odd), ("even", &mut sudoku.even)] {
        for (key, clue) in clues(name)? {
            cells.push(cell(&clue["cell"]).ok_or_else(|| faulty(key, clue))?);
        }
    }
    Ok(())
}

fn cell_list(key: &str, list: &Value) -> Result<Vec<Cell>, Text> {
    let names = list
        .as_array()
        .filter(|names| names.len() <= MAX_CLUE_CELLS)
        .ok_or_else(|| faulty(key, list))?;
    names.iter().map(|name| cell(name).ok_or_else(|| faulty(key, name))).collect()
}

/// Such as "R1C1".
fn cell(name: &Value) -> Option<Cell> {
    let (row, col) = name.as_str()?.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some(Cell::new(i32::from(row.parse::<u8>().ok()?) - 1, i32::from(col.parse::<u8>().ok()?) - 1))
}
