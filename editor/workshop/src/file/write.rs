//! [`Contents`] to text: the same bytes for the same pack, one row a line, no defaults.

use std::fmt::Display;

use gridwright_runtime::Prop;
use gridwright_runtime::data::link::{DEFAULT_KINDS, Gravity};
use gridwright_runtime::data::stones::{Rules, Side};
use gridwright_runtime::data::word_path::{Answer, Steps};
use gridwright_runtime::data::{FORMAT, Level, MAX_BYTES, Puzzle};

use crate::board::Board;
use crate::contents::{Contents, Entry, Place};
use crate::text;
use crate::text::Text;

/// What goes on disk, unless it is too large to be read again.
pub fn file_text(contents: &Contents, has_crlf: bool) -> Result<String, Text> {
    let text = if has_crlf { write(contents).replace('\n', "\r\n") } else { write(contents) };
    if text.len() > MAX_BYTES {
        Err(text!("pack-too-large", limit = MAX_BYTES >> 20))
    } else {
        Ok(text)
    }
}

pub fn write(contents: &Contents) -> String {
    let mut out = Writer::default();
    let header = &contents.header;
    let comments =
        |out: &mut Writer, place| out.lines(header.comments.get(&place).into_iter().flatten());
    comments(&mut out, Place::Top);
    out.line("#![enable(implicit_some, unwrap_variant_newtypes)]");
    comments(&mut out, Place::AbovePack);
    out.block("Pack(", ")", |out| {
        comments(out, Place::AboveFormat);
        out.field("format", FORMAT);
        comments(out, Place::AboveId);
        out.field("id", quote(&header.id));
        comments(out, Place::AboveTitle);
        out.text("title", &header.title);
        comments(out, Place::AboveTilePictures);
        out.text("tile_pictures", &header.tile_pictures);
        comments(out, Place::AboveBlockList);
        out.texts("block_list", &header.block_list);
        comments(out, Place::AboveLevels);
        out.block("levels: [", "],", |out| {
            contents.levels().for_each(|entry| out.entry(entry));
            comments(out, Place::EndOfLevels);
        });
        comments(out, Place::AboveTemplates);
        let mut templates = contents.entries.iter().filter(|entry| entry.is_template).peekable();
        if templates.peek().is_some() || header.comments.contains_key(&Place::EndOfTemplates) {
            out.block("templates: [", "],", |out| {
                templates.for_each(|entry| out.entry(entry));
                comments(out, Place::EndOfTemplates);
            });
        }
        comments(out, Place::EndOfPack);
    });
    comments(&mut out, Place::Bottom);
    out.text
}

/// The fields of one level.
pub fn level_text(level: &Level) -> String {
    let mut out = Writer::default();
    out.level(level);
    out.text
}

#[derive(Default)]
struct Writer {
    text: String,
    depth: usize,
}

impl Writer {
    fn line(&mut self, line: impl Display) {
        use std::fmt::Write;
        _ = writeln!(self.text, "{:1$}{line}", "", self.depth * 4);
    }

    fn lines(&mut self, lines: impl IntoIterator<Item = impl Display>) {
        lines.into_iter().for_each(|line| self.line(line));
    }

    fn block(&mut self, open: &str, close: &str, body: impl FnOnce(&mut Self)) {
        self.line(open);
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.line(close);
    }

    fn field(&mut self, name: &str, value: impl Display) {
        self.line(format_args!("{name}: {value},"));
    }

    fn optional(&mut self, name: &str, value: Option<impl Display>) {
        value.into_iter().for_each(|value| self.field(name, value));
    }

    fn setting<T: PartialEq + std::fmt::Debug>(&mut self, name: &str, value: T, default: T) {
        self.optional(name, (value != default).then(|| format!("{value:?}")));
    }

    fn text(&mut self, name: &str, text: &str) {
        self.optional(name, (!text.is_empty()).then(|| quote(text)));
    }

    fn texts(&mut self, name: &str, texts: &[String]) {
        self.optional(
            name,
            (!texts.is_empty()).then(|| list(texts.iter().map(|text| quote(text)))),
        );
    }

    /// A list with one item a line.
    fn column(&mut self, name: &str, items: impl Iterator<Item = String>) {
        self.block(&format!("{name}: ["), "],", |out| out.lines(items.map(|item| item + ",")));
    }

    fn rows(&mut self, name: &str, rows: &[String]) {
        self.column(name, rows.iter().map(|row| quote(row)));
    }

    fn entry(&mut self, Entry { level, comments, source, .. }: &Entry) {
        self.lines(&comments.above);
        match source {
            Some(source) if !comments.inside.is_empty() => {
                self.line(format_args!("{},", source.text()))
            }
            _ => {
                // The lines that these were written against may be gone, so they move above.
                self.lines(&comments.inside);
                self.block("Level(", "),", |out| out.level(level));
            }
        }
        if !comments.beside.is_empty() {
            self.text.pop();
            self.text += &format!(" {}\n", comments.beside.join(" "));
        }
    }

    fn level(&mut self, level: &Level) {
        self.field("id", quote(&level.id));
        self.text("title", &level.title);
        self.texts("tags", &level.tags);
        self.text("notes", &level.notes);
        self.optional("time_limit", level.time_limit);
        self.optional("hints", level.hints);
        self.setting("draft", level.draft, false);
        self.optional("props", (!level.props.0.is_empty()).then(|| props(&level.props.0)));
        self.texts("allow", &level.allow);
        self.optional("effort", level.effort);
        self.optional("proof", level.proof.as_deref().map(quote));
        self.puzzle(&level.puzzle);
        if let Some(difficulty) = &level.difficulty {
            let (score, grade) = (difficulty.score, quote(&difficulty.grade));
            self.field("difficulty", format_args!("(score: {score:?}, grade: {grade})"));
        }
        if !level.solution.is_empty() {
            self.rows("solution", &level.solution);
        }
        if !level.fallback.is_empty() {
            self.block("fallback: [", "],", |out| {
                for deal in &level.fallback {
                    out.block("Deal(", "),", |out| {
                        out.rows("rows", &deal.rows);
                        out.field("proof", quote(&deal.proof));
                    });
                }
            });
        }
    }

    fn puzzle(&mut self, puzzle: &Puzzle) {
        let mut block = |name: &str, settings: &dyn Fn(&mut Self)| {
            self.block(&format!("puzzle: {name}("), "),", |out| {
                out.rows("rows", &puzzle.row_strings());
                settings(out);
            });
        };
        match puzzle {
            Puzzle::Link(link) => block("Link", &|out| {
                out.setting("kinds", link.kinds, DEFAULT_KINDS);
                out.setting("border", link.border, true);
                out.setting("gravity", link.gravity, Gravity::Off);
                out.optional("shuffles", link.shuffles);
            }),
            Puzzle::Sudoku(sudoku) => block("Sudoku", &|out| {
                sudoku
                    .regions
                    .iter()
                    .for_each(|regions| out.rows("regions", &regions.row_strings()));
                out.setting("diagonals", sudoku.diagonals, false);
            }),
            Puzzle::Stones(stones) => block("Stones", &|out| {
                out.setting("rules", stones.rules, Rules::Gomoku);
                out.setting("to_move", stones.to_move, Side::Black);
                out.optional("win_in", stones.win_in);
            }),
            Puzzle::WordPath(words) => block("WordPath", &|out| {
                if !words.answers.is_empty() {
                    out.column("answers", words.answers.iter().map(answer));
                }
                out.setting("steps", words.steps, Steps::Orthogonal);
                out.setting("filler", words.filler, false);
            }),
        }
    }
}

fn answer(Answer { word, path, clue, spanning, locked }: &Answer) -> String {
    let cells = path.iter().map(|cell| format!("({}, {})", cell.row, cell.col));
    let fields = [
        (!word.is_empty()).then(|| format!("word: {}", quote(word))),
        (!path.is_empty()).then(|| format!("path: {}", list(cells))),
        (!clue.is_empty()).then(|| format!("clue: {}", quote(clue))),
        spanning.then(|| "spanning: true".into()),
        locked.then(|| "locked: true".into()),
    ];
    format!("({})", commas(fields.into_iter().flatten()))
}

pub fn props(props: &std::collections::BTreeMap<String, Prop>) -> String {
    format!(
        "{{{}}}",
        commas(props.iter().map(|(name, value)| format!("{}: {}", quote(name), prop(value))))
    )
}

pub fn prop(value: &Prop) -> String {
    match value {
        Prop::Bool(value) => value.to_string(),
        Prop::Int(value) => value.to_string(),
        Prop::Float(value) => format!("{value:?}"),
        Prop::Text(text) => quote(text),
        Prop::List(items) => list(items.iter().map(prop)),
        Prop::Map(map) => props(map),
        _ => "None".into(),
    }
}

fn commas(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", commas(items))
}

/// Unlike ron's own writer, this leaves combining marks and apostrophes readable.
fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        if c.is_control() || matches!(c, '"' | '\\') {
            quoted.extend(c.escape_default());
        } else {
            quoted.push(c);
        }
    }
    quoted + "\""
}
