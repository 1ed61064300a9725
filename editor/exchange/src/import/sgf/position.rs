//! The position that one branch of an SGF game describes.

use gridwright_puzzles::geometry::Area;
use gridwright_puzzles::stones::draw::position;
use gridwright_puzzles::text;
use gridwright_runtime::data::stones::{Point, Rules, Side, Stones};
use gridwright_runtime::data::{Grid, Puzzle, Symbol};
use gridwright_runtime::{Cell, Size};

use crate::import::collector::{Collector, Content, FoundBoard};
use crate::import::grid;
use crate::import::reason::{Place, Reason};

/// A property with one of its values: `AB[aa][bb]` is two of these.
pub struct Property {
    pub name: String,
    pub value: String,
    /// Its node's number in the file.
    pub node: usize,
}

impl Property {
    pub fn is_move(&self) -> bool {
        matches!(&*self.name, "B" | "W")
    }

    pub fn adds_stones(&self) -> bool {
        matches!(&*self.name, "AB" | "AW")
    }

    fn fault(&self) -> Reason {
        Reason::FaultySgfProperty { name: self.name.clone(), value: self.value.clone() }
    }
}

/// `path` is the properties from the game's root to the end of the branch.
pub fn read(
    path: &[Property],
    place: Place,
    collector: &mut Collector,
) -> Result<FoundBoard, Reason> {
    let get = |name: &str| Some(path.iter().find(|property| property.name == name)?.value.trim());
    let named = get("RU").and_then(named_rules);
    let (rules, default_size) = match get("GM") {
        _ if path.is_empty() => return Err(Reason::NotABoard),
        None if named == Some(Rules::Renju) => (Rules::Renju, "15"),
        None | Some("1") => (Rules::Go, "19"),
        Some("4") => (named.unwrap_or(Rules::Gomoku), "15"),
        Some(other) => return Err(Reason::OtherSgfGame { number: other.into() }),
    };
    if let Some(name) = get("RU").filter(|_| named.is_none() && rules.is_won_by_five()) {
        collector.remark(text!("sgf-unknown-rules", name = name));
    }
    let size = parse_size(get("SZ").unwrap_or(default_size))?;
    let mut stones = Stones { rules, ..Stones::new(Grid::filled(size, Point::Empty)) };
    // What a node sets up comes before its move, in whatever order they are written.
    let mut nodes = path.chunk_by(|a, b| a.node == b.node).peekable();
    let mut player = None;
    while let Some(node) = nodes.next_if(|node| !node.iter().any(Property::is_move)) {
        player = set_up(&mut stones.rows, node)?.or(player);
    }
    if let Some(node) = nodes.peek() {
        let mover = node.iter().find(|property| property.is_move()).map(|first| side(&first.name));
        player = set_up(&mut stones.rows, node)?.or(player).or(mover);
    }
    stones.to_move = player.unwrap_or_default();
    // Handicap stones are set up too, but begin a game.
    let is_problem = stones.rows.values().iter().any(|point| *point != Point::Empty)
        && get("HA").is_none_or(|count| count == "0");
    if nodes.peek().is_some() && is_problem {
        collector.remark(text!("sgf-moves-left-out"));
    } else if nodes.peek().is_some() {
        collector.remark(text!("sgf-moves-played"));
        for node in nodes {
            stones.to_move = set_up(&mut stones.rows, node)?.unwrap_or(stones.to_move);
            for property in node.iter().filter(|property| property.is_move()) {
                play(&mut stones, property)?;
            }
        }
    }
    // Game 4 is both gomoku and renju.
    let has_rules = get("GM") == Some("1") || named == Some(rules);
    let stated = [
        has_rules.then_some("rules"),
        player.map(|_| "to_move"),
        (!rules.is_won_by_five()).then_some("win_in"),
    ];
    let content = Content::Puzzle(Puzzle::Stones(stones), stated.into_iter().flatten().collect());
    // What is said of the position, and not of the moves that follow it.
    let opening = path.chunk_by(|a, b| a.node == b.node);
    let opening = opening.take_while(|node| !node.iter().any(Property::is_move)).flatten();
    let values_of = |name| {
        let own = opening.clone().filter(move |property| property.name == name);
        own.map(|property| property.value.trim())
    };
    Ok(FoundBoard {
        title: get("GN").or(values_of("N").last()).unwrap_or_default().into(),
        notes: Vec::from_iter(values_of("C")).join("\n"),
        ..FoundBoard::new(place, content)
    })
}

/// The rules that a value of `RU` names in a game of five in a row.
fn named_rules(value: &str) -> Option<Rules> {
    let value = value.to_lowercase();
    let names = [
        ("renju", Rules::Renju),
        ("rif", Rules::Renju),
        // Renju's tournament openings.
        ("yamaguchi", Rules::Renju),
        ("taraguchi", Rules::Renju),
        ("tarannikov", Rules::Renju),
        ("soosyrv", Rules::Renju),
        ("sakata", Rules::Renju),
        ("exact", Rules::ExactFive),
        ("standard", Rules::ExactFive),
        ("free", Rules::Gomoku),
    ];
    names.into_iter().find(|(name, _)| value.contains(name)).map(|(_, rules)| rules)
}

/// Reads `15`, or `columns:rows`.
fn parse_size(value: &str) -> Result<Size, Reason> {
    let (cols, rows) = value.split_once(':').unwrap_or((value, value));
    let (Ok(rows @ 1..), Ok(cols @ 1..)) = (rows.parse::<i32>(), cols.parse::<i32>()) else {
        return Err(Reason::FaultySgfProperty { name: "SZ".into(), value: value.into() });
    };
    let size = Size::new(rows, cols);
    grid::require_within(size, Point::MAX_SIDE)?;
    Ok(size)
}

/// Reads a column letter and a row letter. `None` off the board.
fn parse_cell(value: &str, size: Size) -> Option<Cell> {
    let [col @ b'a'..=b'z', row @ b'a'..=b'z'] = *value.trim().as_bytes() else { return None };
    Some(Cell::new((row - b'a').into(), (col - b'a').into())).filter(|&cell| size.contains(cell))
}

/// The side in a property's name, or in the value of `PL`.
fn side(text: &str) -> Side {
    if text.ends_with(['W', 'w', '2']) { Side::White } else { Side::Black }
}

/// Adds and removes a node's stones, and returns whose turn it says it is.
fn set_up(rows: &mut Grid<Point>, node: &[Property]) -> Result<Option<Side>, Reason> {
    for property in node {
        put(rows, property)?;
    }
    Ok(node.iter().find(|property| property.name == "PL").map(|player| side(player.value.trim())))
}

/// Applies `AB`, `AW` or `AE` to a point or a rectangle, and ignores any other property.
fn put(rows: &mut Grid<Point>, property: &Property) -> Result<(), Reason> {
    let Property { name, value, .. } = property;
    let point = match &**name {
        _ if value.is_empty() => return Ok(()),
        "AB" | "AW" => Point::Stone(side(name)),
        "AE" => Point::Empty,
        _ => return Ok(()),
    };
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let corner = |text| parse_cell(text, rows.size()).ok_or_else(|| property.fault());
    for cell in Area::between(corner(from)?, corner(to)?).cells() {
        rows[cell] = point;
    }
    Ok(())
}

/// Plays a move. Where stones are captured, the runtime's rules take them off the board.
fn play(stones: &mut Stones, property: &Property) -> Result<(), Reason> {
    let Property { name, value, .. } = property;
    let size = stones.rows.size();
    let is_pass = value.trim().is_empty() || value == "tt" && size.rows <= 19;
    stones.to_move = side(name);
    if !is_pass {
        let cell = parse_cell(value, size).ok_or_else(|| property.fault())?;
        if stones.rules.has_captures() {
            let mut session = stones.start(&[]).map_err(|_| property.fault())?;
            session.place(cell).map_err(|_| property.fault())?;
            stones.rows = position(&session);
        } else if stones.rows[cell] == Point::Empty {
            stones.rows[cell] = Point::Stone(stones.to_move);
        } else {
            return Err(property.fault());
        }
    }
    stones.to_move = side(name).other();
    Ok(())
}
