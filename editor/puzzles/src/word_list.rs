//! Reads word lists: one word to a line, separated by commas, or in a table with frequencies.

use std::collections::HashMap;

use gridwright_runtime::data::word_path::MAX_ANSWER_CELLS;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::spelling::even_case;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordList {
    /// In the order written, without repeats.
    pub words: Vec<Word>,
    /// Entries that are no words: they have signs in them, or are longer than an answer may be.
    pub passed_over: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub text: String,
    pub length: usize,
    pub frequency: Option<f64>,
}

impl WordList {
    pub fn parse(text: &str) -> Self {
        let uncommented =
            text.split(['\n', '\r']).map(|line| line.split(['#', '＃']).next().unwrap_or_default());
        let lines = uncommented.map(|line| line.split("//").next().unwrap_or_default().trim());
        let mut lines: Vec<Vec<(&str, Option<f64>)>> = lines
            .filter(|line| {
                !line.ends_with([':', '：'])
                    && !line.starts_with("sep=")
                    && !line.starts_with("```")
            })
            .map(entries)
            .filter(|line| !line.is_empty())
            .collect();
        keep_word_column(&mut lines);
        let mut list = Self::default();
        let mut places = HashMap::new();
        for (entry, frequency) in lines.into_iter().flatten() {
            // A phrase is traced without its gaps.
            let text =
                even_case(&entry.replace(|c: char| c.is_whitespace() || "-'’·".contains(c), ""));
            let length = text.graphemes(true).count();
            if !(1..=MAX_ANSWER_CELLS).contains(&length)
                || text.contains(|c: char| c.is_ascii_punctuation() || c.is_control())
            {
                list.passed_over.push(entry.into());
            } else if *places.entry(text.clone()).or_insert(list.words.len()) == list.words.len() {
                list.words.push(Word { text, length, frequency });
            }
        }
        list
    }
}

/// Drops what surrounds the words of a table: headings, other columns and a total.
fn keep_word_column(lines: &mut Vec<Vec<(&str, Option<f64>)>>) {
    const COLUMNS: [&str; 12] = [
        "word",
        "words",
        "count",
        "frequency",
        "freq",
        "rank",
        "词",
        "词语",
        "单词",
        "词频",
        "단어",
        "빈도",
    ];
    let is_one_of =
        |names: &[&str], entry: &str| names.iter().any(|name| name.eq_ignore_ascii_case(entry));
    let is_counted = |line: &Vec<(&str, Option<f64>)>| line[0].1.is_some();
    let is_heading = |line: &Vec<(&str, Option<f64>)>| {
        line.len() > 1 && line.iter().all(|(entry, _)| is_one_of(&COLUMNS, entry))
    };
    let is_table = lines.iter().filter(|line| is_counted(line)).count() * 2 >= lines.len().max(1);
    let headings = match lines.iter().take(4).position(is_heading) {
        Some(last) => last + 1,
        None => lines.iter().take(4).position(is_counted).filter(|_| is_table).unwrap_or(0),
    };
    lines.drain(..headings);
    if is_table {
        for line in lines.iter_mut() {
            line.retain({
                let mut is_first = true;
                move |(_, frequency)| std::mem::take(&mut is_first) || frequency.is_some()
            });
        }
        let sum: f64 = lines.iter().filter_map(|line| line[0].1).sum();
        lines.pop_if(|line| {
            is_one_of(&["total", "合计", "总计", "합계"], line[0].0)
                && line[0].1.is_some_and(|total| 2.0 * total >= sum)
        });
    }
}

/// The words of a line, each with the number that follows it.
fn entries(line: &str) -> Vec<(&str, Option<f64>)> {
    let number = |text: &str| {
        let digits = text
            .trim()
            .trim_matches('"')
            .trim_end_matches('%')
            .nfkc()
            .collect::<String>()
            .replace([',', ' '], "");
        digits.parse().ok().filter(|_: &f64| digits.starts_with(|c: char| c.is_ascii_digit()))
    };
    let is_part_of_number = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".%".contains(c);
    let mut columns = line.split('\t').skip_while(|column| number(column).is_some());
    let words = columns.next().unwrap_or_default();
    let after_tab = columns.find_map(number);
    let mut entries: Vec<(&str, Option<f64>)> = Vec::new();
    for piece in words
        .split([',', '，', '、', ';', '；'])
        .map(|piece| piece.trim().trim_matches(['"', '“', '”']))
    {
        let word =
            if number(piece).is_some() { "" } else { piece.trim_end_matches(is_part_of_number) };
        let frequency = number(&piece[word.len()..]).or(after_tab);
        // A list's own numbers and bullets.
        let word = word
            .split_once(' ')
            .filter(|(mark, _)| !mark.contains(char::is_alphabetic))
            .map_or(word, |(_, word)| word);
        match entries.last_mut() {
            _ if !word.is_empty() => entries.push((word, frequency)),
            Some((_, known @ None)) => *known = frequency,
            _ => {}
        }
    }
    entries
}
