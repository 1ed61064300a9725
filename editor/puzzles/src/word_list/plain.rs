//! A list without clues, in any of the ways in which people keep one.

use super::{Entry, FREQUENCY_HEADINGS, SEPARATORS, WORD_HEADINGS, frequency, is_one_of};

type Line = Vec<Entry>;

pub fn entries(text: &str) -> Vec<Entry> {
    let uncommented =
        text.split(['\n', '\r']).map(|line| line.split(['#', '＃']).next().unwrap_or_default());
    let lines = uncommented.map(|line| line.split("//").next().unwrap_or_default().trim());
    let mut lines: Vec<Line> = lines
        .filter(|line| {
            !line.ends_with([':', '：']) && !line.starts_with("sep=") && !line.starts_with("```")
        })
        .map(line_entries)
        .filter(|line| !line.is_empty())
        .collect();
    keep_word_column(&mut lines);
    lines.into_iter().flatten().collect()
}

/// Drops what surrounds the words of a table: headings, other columns and a total.
fn keep_word_column(lines: &mut Vec<Line>) {
    let is_counted = |line: &Line| line[0].frequency.is_some();
    let names_column = |entry: &Entry| {
        [&WORD_HEADINGS[..], &FREQUENCY_HEADINGS, &["rank"]]
            .iter()
            .any(|names| is_one_of(names, &entry.word))
    };
    let is_heading = |line: &Line| line.len() > 1 && line.iter().all(names_column);
    let is_table = lines.iter().filter(|line| is_counted(line)).count() * 2 >= lines.len().max(1)
        // One line of many words is no table, even with a number among them.
        && (lines.len() > 1 || lines[0].len() == 1);
    let headings = match lines.iter().take(4).position(is_heading) {
        Some(last) => last + 1,
        None => lines.iter().take(4).position(is_counted).filter(|_| is_table).unwrap_or(0),
    };
    lines.drain(..headings);
    if !is_table {
        return;
    }
    for line in lines.iter_mut() {
        let mut is_first = true;
        line.retain(|entry| std::mem::take(&mut is_first) || entry.frequency.is_some());
        for entry in line {
            // In a table, a number that a space sets apart is the frequency.
            let length = entry.word.len();
            let is_apart =
                |written: &mut String| written[length..].starts_with(char::is_whitespace);
            entry.with_number.take_if(is_apart);
        }
    }
    let sum: f64 = lines.iter().filter_map(|line| line[0].frequency).sum();
    lines.pop_if(|line| line[0].is_total_of(sum));
}

/// The line without the commas in such a number as `1,200`, where a quote or a space stands before it.
fn without_digit_groups(line: &str) -> String {
    let mut joined = String::new();
    for (index, piece) in line.split(',').enumerate() {
        let before = joined.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_group = before.len() < joined.len()
            && before.ends_with(['"', ' '])
            && piece.bytes().take_while(u8::is_ascii_digit).count() == 3;
        if index > 0 && !is_group {
            joined.push(',');
        }
        joined += piece;
    }
    joined
}

/// The words of a line, each with the number that follows it.
fn line_entries(line: &str) -> Line {
    let is_part_of_number = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".%".contains(c);
    let line = &without_digit_groups(line);
    let mut columns = line.split('\t').skip_while(|column| frequency(column).is_some());
    let words = columns.next().unwrap_or_default();
    let after_tab = columns.find_map(frequency);
    let mut entries = Line::new();
    for piece in words.split(SEPARATORS) {
        let piece = piece.trim().trim_matches(['"', '“', '”']);
        if let Some(number) = frequency(piece) {
            // It outranks digits that are stuck to the word, as in HTML5.
            let is_open = |entry: &&mut Entry| {
                let ending = entry.with_number.as_ref().map(|written| &written[entry.word.len()..]);
                entry.frequency.is_none()
                    || ending.is_some_and(|ending| {
                        !ending.starts_with(' ') && frequency(ending) == entry.frequency
                    })
            };
            if let Some(entry) = entries.last_mut().filter(is_open) {
                entry.frequency = Some(number);
            }
            continue;
        }
        // A list's own numbers and bullets.
        let piece = match piece.split_once(' ') {
            Some((mark, word)) if !mark.contains(char::is_alphabetic) => word.trim_start(),
            _ => piece,
        };
        let word = piece.trim_end_matches(is_part_of_number);
        let ending = &piece[word.len()..];
        if !word.is_empty() {
            entries.push(Entry {
                word: word.into(),
                with_number: ending.contains(|c: char| c.is_ascii_digit()).then(|| piece.into()),
                frequency: after_tab.or(frequency(ending)),
                clue: String::new(),
            });
        }
    }
    entries
}
