//! Reads a board from text copied out of a chat, a spreadsheet or source code.

use std::collections::BTreeSet;

use gridwright_runtime::data::link::{Spot, tiles};
use gridwright_runtime::data::tokens::{Class, Token, tokens};
use gridwright_runtime::data::word_path::Letter;
use gridwright_runtime::data::{Puzzle, Symbol, plain_text};
use gridwright_runtime::{Cell, Size};

use super::arrange::{Anchor, resize};
use super::{Board, EMPTY, Layer, SLOT, WALL};
use crate::kind::Kind;
use crate::text;
use crate::text::Text;

/// Far more than the largest board takes in any notation.
const MAX_BYTES: usize = 1 << 20;

type Table = Vec<Vec<String>>;

#[derive(Debug)]
pub struct Pasted {
    pub clip: Puzzle,
    /// How the text was understood, where that is not obvious.
    pub remark: Option<Text>,
}

/// Reads `text` as cells for a board like `target`.
pub fn read(text: &str, target: &Puzzle) -> Result<Pasted, Text> {
    let (kind, limit) = (Kind::of(target), target.max_side());
    let too_large = || text!("paste-too-large", limit = limit);
    if text.len() > MAX_BYTES {
        return Err(too_large());
    }
    let text = plain_text(text);
    // In a chat message, the board is what stands between the fences.
    let text = text
        .split("```")
        .nth(1)
        .and_then(|fenced| fenced.split_once('\n'))
        .map_or(&*text, |(_, rows)| rows);
    let mut table = from_source(text).unwrap_or_else(|| from_lines(text, kind));
    let mut remark = drop_title(&mut table);
    fold_single_row(&mut table, target);
    let size = Size::new(table.len() as i32, table.first().map_or(0, Vec::len) as i32);
    if size.cols == 0 {
        return Err(text!("paste-nothing"));
    }
    if let Some((row, number)) = table.iter().zip(1..).find(|(row, _)| row.len() != table[0].len())
    {
        return Err(text!("paste-ragged", row = number, found = row.len(), wanted = size.cols));
    }
    if size.rows.max(size.cols) > limit {
        return Err(too_large());
    }
    if kind == Kind::Link {
        translate_squares(&mut table);
    }
    remark = translate_numbers(&mut table, kind).or(remark);
    let mut clip = kind.blank();
    resize(&mut clip, Size::new(limit, limit), Anchor::default());
    for (cell, piece) in size.cells().zip(table.iter().flatten()) {
        let symbol = clip.typed(if piece.is_empty() { EMPTY } else { piece });
        let symbol = symbol.ok_or_else(|| text!("paste-symbol", symbol = piece, cell = cell))?;
        clip.put(Layer::Cells, cell, &symbol);
    }
    super::arrange::crop(&mut clip, super::Area { corner: Cell::default(), size });
    Ok(Pasted { clip, remark })
}

fn clusters(row: &str) -> Vec<String> {
    Letter::split(row).map(str::to_owned).collect()
}

/// Quoted rows, or lists of values in any kind of bracket.
fn from_source(text: &str) -> Option<Table> {
    let mut code: Vec<Token> = tokens(text).filter(|token| token.class != Class::Comment).collect();
    // The numbers of a declaration, such as `int map[2][3] =`, are no cells.
    code.drain(..code.iter().position(|token| (token.text, token.depth) == ("=", 0)).unwrap_or(0));
    let unquote = |token: &Token| token.text.trim_matches(['"', '\'']).to_owned();
    let is_item = |at: usize| {
        let before = code[..at].last().map_or(",", |token| token.text);
        let after = code.get(at + 1).map_or(",", |token| token.text);
        matches!(before, "[" | "{" | "(" | "," | "-") && matches!(after, "]" | "}" | ")" | ",")
    };
    let is_value =
        |token: &Token| token.class == Class::Quoted || token.text.parse::<u32>().is_ok();
    let has_list = code.iter().any(|token| matches!(token.text, "[" | "{"));
    if !has_list && (code.first()?.class != Class::Quoted || text.contains('\t')) {
        return None;
    }
    // A row ends at a closing bracket or, in a flat list, at the end of a line.
    let (mut lists, mut lines) = (vec![Vec::new()], vec![Vec::new()]);
    let mut previous_end = 0;
    for (at, token) in code.iter().enumerate() {
        if is_value(token) && (!has_list || is_item(at)) {
            if text[previous_end..token.start].contains('\n') {
                lines.push(Vec::new());
            }
            previous_end = token.span().end;
            let sign = if at > 0 && code[at - 1].text == "-" { "-" } else { "" };
            let item = (token.class, format!("{sign}{}", unquote(token)));
            lines.last_mut()?.push(item.clone());
            lists.last_mut()?.push(item);
        } else if matches!(token.text, "]" | "}" | ")") {
            lists.push(Vec::new());
        }
    }
    lists.retain(|list| !list.is_empty());
    lines.retain(|line| !line.is_empty());
    let is_row =
        |(class, item): &(Class, String)| *class == Class::Quoted && clusters(item).len() > 1;
    if let Some(rows) = lists.iter().find(|list| list.iter().all(is_row)) {
        return Some(rows.iter().map(|(_, row)| clusters(row)).collect());
    }
    let rows = if lists.len() > 1 { lists } else { lines };
    let table: Table =
        rows.into_iter().map(|row| row.into_iter().map(|(_, item)| item).collect()).collect();
    (!table.is_empty()).then_some(table)
}

fn from_lines(text: &str, kind: Kind) -> Table {
    let is_ruling = |line: &str| {
        let is_rule = |c| "-=+─━═┼╋╬".contains(c);
        line.chars().any(is_rule)
            && line.chars().all(|c| is_rule(c) || is_bar(c) || ":* ".contains(c))
    };
    let is_content = |line: &&str| {
        let is_blank = line.trim().is_empty() && !line.contains('\t');
        !is_blank && !is_ruling(line)
    };
    let lines: Vec<&str> = text.lines().filter(is_content).collect();
    let last = lines.last().copied().unwrap_or_default();
    let trimmed =
        |cells: &mut dyn Iterator<Item = &str>| cells.map(|cell| cell.trim().to_owned()).collect();
    if let Some(separator) = b"\t;,".iter().find(|&&separator| last.contains(char::from(separator)))
    {
        let joined = lines.join("\n");
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.delimiter(*separator).has_headers(false).flexible(true);
        let records = reader.from_reader(joined.as_bytes()).into_records().flatten();
        let mut table: Table = records.map(|record| trimmed(&mut record.iter())).collect();
        // The commas that end lines of source code start no cell.
        if *separator == b','
            && table.iter().rev().skip(1).all(|row| row.last().is_some_and(String::is_empty))
        {
            table.iter_mut().for_each(|row| _ = row.pop_if(|cell| cell.is_empty()));
        }
        return table;
    }
    let cells = |line: &str| match line.trim() {
        line if kind == Kind::Sudoku => {
            let line = line.replace(is_bar, " ");
            match line.split_whitespace().collect::<Vec<_>>() {
                words if words.len() > 9 => trimmed(&mut words.into_iter()),
                words => clusters(&words.concat()),
            }
        }
        line if line.contains('|') => {
            trimmed(&mut line.trim_start_matches('|').split_terminator('|'))
        }
        line if line.contains(char::is_whitespace) => trimmed(&mut line.split_whitespace()),
        line => clusters(line),
    };
    lines.into_iter().map(cells).collect()
}

fn is_bar(c: char) -> bool {
    c == '|' || ('\u{2500}'..='\u{257f}').contains(&c)
}

/// Drops a first line that cannot be a row of the board beneath it.
fn drop_title(table: &mut Table) -> Option<Text> {
    let (first, rest) = table.split_first()?;
    let width = rest.first()?.len();
    let is_word = |cell: &String| clusters(cell).len() > 1 && cell.parse::<i32>().is_err();
    let stands_out = first.len() != width && rest.len() > 1
        || first.last().is_some_and(|cell| cell.ends_with([':', '：']))
        || first.iter().any(is_word) && !rest.iter().flatten().any(is_word);
    (stands_out && rest.iter().all(|row| row.len() == width)).then(|| {
        table.remove(0);
        text!("paste-title")
    })
}

/// One line with a symbol for every cell, such as a sudoku's 81, is a whole board.
fn fold_single_row(table: &mut Table, target: &Puzzle) {
    let [row] = &table[..] else { return };
    let (count, size) = (row.len(), target.size());
    let width = match target {
        Puzzle::Sudoku(_) if count > 16 && count.isqrt().pow(2) == count => count.isqrt(),
        _ if count > 0 && count == (size.rows * size.cols) as usize => size.cols as usize,
        _ => return,
    };
    *table = row.chunks(width).map(<[_]>::to_vec).collect();
}

/// A mask drawn with white squares and those of one other colour.
fn translate_squares(table: &mut Table) {
    let is_white = |cell: &str| cell.starts_with(['⬜', '◻', '□', '▫', '⚪', '○', '░']);
    let colours: BTreeSet<&String> =
        table.iter().flatten().filter(|cell| !is_white(cell)).collect();
    if colours.len() == 1
        && colours
            .iter()
            .all(|colour| !colour.starts_with(|c: char| c.is_ascii() || c.is_alphanumeric()))
    {
        table
            .iter_mut()
            .flatten()
            .for_each(|cell| *cell = if is_white(cell) { EMPTY } else { SLOT }.into());
    }
}

/// Turns the numbers that games and spreadsheets use into symbols.
fn translate_numbers(table: &mut Table, kind: Kind) -> Option<Text> {
    let number = |cell: &String| if cell.is_empty() { Some(0) } else { cell.parse::<i32>().ok() };
    let translate = |table: &mut Table, symbol: &dyn Fn(i32) -> Option<String>| {
        for cell in table.iter_mut().flatten() {
            *cell = number(cell).and_then(symbol).unwrap_or_else(|| cell.clone());
        }
    };
    match kind {
        Kind::Sudoku => {
            translate(table, &|n| {
                Some(char::from_digit(n.try_into().ok().filter(|&n| n > 9)?, 17)?.into())
            });
            None
        }
        Kind::Link => {
            let mut values: BTreeSet<i32> =
                table.iter().flatten().map(number).collect::<Option<_>>()?;
            values.retain(|&value| value > 0);
            let is_mask = values.len() <= 1;
            translate(table, &|n| match n {
                ..0 => Some(WALL.into()),
                0 => Some(EMPTY.into()),
                _ if is_mask => Some(SLOT.into()),
                _ => Some(Spot::Tile(tiles().nth(n as usize - 1)?).to_string()),
            });
            Some(if is_mask { text!("paste-mask") } else { text!("paste-numbered-tiles") })
        }
        Kind::WordPath | Kind::Stones => None,
    }
}
