//! SGF files of gomoku and go. A problem gives its opening position, and a game the last
//! of its main line. A branch that sets up stones before any move is a problem of its own.

use gridwright_runtime::data::stones::{Point, Rules, Side, Stones};
use gridwright_runtime::data::{Grid, Puzzle, Symbol};
use gridwright_runtime::{Cell, Size};

use super::{Content, Doubt, Found, Harvest, at, on_line};
use crate::board::Area;
use crate::stones::draw::position;
use crate::text;
use crate::text::Text;

/// Far more than the longest game has.
const MAX_PROPERTIES: usize = 20_000;

/// The properties from a game's root to the end of one branch, in order, a value at a time.
type Game = Vec<(String, String)>;

pub(super) fn read(text: &str, harvest: &mut Harvest) -> Result<(), Doubt> {
    let (mut letters, mut line, mut opened) = (text.chars(), 1, 1);
    let (mut game, mut name, mut has_value) = (Game::new(), String::new(), false);
    let mut first_move = None;
    // Where each open branch began, and whether there is a position here that has not been read.
    let (mut branches, mut is_new, mut replayed) = (Vec::new(), true, 0);
    while let Some(letter) = letters.next() {
        match letter {
            '\n' => line += 1,
            '(' if branches.is_empty() => (branches, is_new, opened) = (vec![0], true, line),
            _ if branches.is_empty() => {}
            '(' => branches.push(game.len()),
            ')' => {
                if std::mem::take(&mut is_new) {
                    replayed += game.len();
                    match level(&game, on_line(opened), harvest) {
                        Ok(found) => harvest.add(found)?,
                        Err(why) => harvest.pass_over(on_line(opened), why),
                    }
                }
                game.truncate(branches.pop().unwrap_or(0));
                first_move.take_if(|at| *at >= game.len());
            }
            '[' if game.len() == MAX_PROPERTIES || replayed > text.len() + 100 * MAX_PROPERTIES => {
                return Err(
                    at(on_line(line), text!("too-many-tokens", limit = MAX_PROPERTIES)).into()
                );
            }
            '[' => {
                let mut value = String::new();
                while let Some(letter) = letters.next().filter(|&letter| letter != ']') {
                    value.extend(if letter == '\\' { letters.next() } else { Some(letter) });
                }
                line += value.matches('\n').count();
                is_new |= first_move.is_none() && ["AB", "AW"].contains(&&*name);
                first_move = first_move.or(["B", "W"].contains(&&*name).then_some(game.len()));
                game.push((name.clone(), value));
                has_value = true;
            }
            // Old files spell names out, as in `AddBlack`. Only the capitals count.
            'A'..='Z' if std::mem::take(&mut has_value) => name = letter.into(),
            'A'..='Z' if name.len() < 8 => name.push(letter),
            ';' => name.clear(),
            _ => {}
        }
    }
    if branches.is_empty() { Ok(()) } else { Err(at(on_line(opened), text!("ends-early")).into()) }
}

fn level(game: &Game, place: Text, harvest: &mut Harvest) -> Result<Found, Text> {
    let get =
        |wanted: &str| game.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.trim());
    let faulty =
        |name: &str, value: &str| text!("sgf-faulty", property = format!("{name}[{value}]"));
    let (rules, usual) = match get("GM") {
        _ if game.is_empty() => return Err(text!("not-a-board")),
        None | Some("1") => (Rules::Go, "19"),
        Some("4") => (Rules::Gomoku, "15"),
        Some(other) => return Err(text!("sgf-other-game", number = other)),
    };
    let written = get("SZ").unwrap_or(usual);
    let (cols, rows) = written.split_once(':').unwrap_or((written, written));
    let (rows, cols) = rows
        .parse()
        .ok()
        .zip(cols.parse().ok())
        .filter(|&(rows, cols): &(i32, i32)| rows.min(cols) > 0)
        .ok_or_else(|| faulty("SZ", written))?;
    if rows.max(cols) > Point::MAX_SIDE {
        return Err(text!("board-too-large", rows = rows, cols = cols, limit = Point::MAX_SIDE));
    }
    let mut stones =
        Stones { rules, ..Stones::new(Grid::filled(Size::new(rows, cols), Point::Empty)) };
    let cell = |value: &str| match *value.trim().as_bytes() {
        [col @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some(Cell::new((row - b'a').into(), (col - b'a').into()))
                .filter(|&cell| Size::new(rows, cols).contains(cell))
        }
        _ => None,
    };
    let side = |name: &str| if name.ends_with(['W', 'w', '2']) { Side::White } else { Side::Black };
    let is_move = |(name, _): &&(String, String)| name == "B" || name == "W";
    let setup = game.iter().take_while(|property| !is_move(property));
    for (name, value) in
        setup.filter(|(name, value)| ["AB", "AW", "AE"].contains(&&**name) && !value.is_empty())
    {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = cell(from).zip(cell(to)).ok_or_else(|| faulty(name, value))?;
        Area::between(from, to).cells().for_each(|cell| {
            stones.rows[cell] = if name == "AE" { Point::Empty } else { Point::Stone(side(name)) }
        });
    }
    let mut moves = game.iter().filter(is_move).peekable();
    let first = get("PL").or(moves.peek().map(|(name, _)| &**name));
    stones.to_move = first.map_or(Side::Black, side);
    // Handicap stones are set up too, but begin a game.
    let is_problem = stones.rows.values().iter().any(|point| *point != Point::Empty)
        && get("HA").is_none_or(|count| count == "0");
    if moves.peek().is_some() {
        harvest.remark(text!(if is_problem { "sgf-moves-left-out" } else { "sgf-moves-played" }));
    }
    for (name, value) in moves.filter(|_| !is_problem) {
        stones.to_move = side(name);
        if !value.trim().is_empty() && (value != "tt" || rows > 19) {
            let mut session = stones.start(&[]).map_err(|_| faulty(name, value))?;
            cell(value)
                .and_then(|cell| session.place(cell).ok())
                .ok_or_else(|| faulty(name, value))?;
            stones.rows = position(&session);
        }
        stones.to_move = side(name).other();
    }
    let stated = [
        get("GM").map(|_| "rules"),
        first.map(|_| "to_move"),
        (rules == Rules::Go).then_some("win_in"),
    ];
    let content = Content::Puzzle(Puzzle::Stones(stones), stated.into_iter().flatten().collect());
    Ok(Found { title: get("GN").unwrap_or_default().into(), ..Found::new(place, content) })
}
