//! [`Contents`] to text: the same bytes for the same pack, one row a line, no defaults.

use std::fmt::Display;
use std::sync::Arc;

use gridwright_puzzles::export::fit_to_format;
use gridwright_puzzles::format;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::setting::{Setting, every_level};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::value::{Value, commas, quote};
use gridwright_runtime::Prop;
use gridwright_runtime::data::{
    Difficulty, Level, MAX_BYTES, MAX_DECLARED_PROPS, MAX_LEVELS, MAX_MARKS, PropDeclaration,
};
use gridwright_runtime::sudoku::{Candidate, Link, Step};

use crate::contents::{Contents, Entry, Header, Place};

const SCORES_IN_A_LINE: usize = 10;

/// What goes on disk, unless it could not be read again. A merge can pass limits that no edit can.
pub fn file_text(contents: &Contents, has_crlf: bool) -> Result<String, Text> {
    let Contents { header, entries } = contents;
    let most_marks =
        entries.iter().map(|entry| entry.level.marks.len()).fold(header.marks.len(), usize::max);
    if entries.len() > MAX_LEVELS
        || most_marks > MAX_MARKS
        || header.props.len() > MAX_DECLARED_PROPS
    {
        let [levels, marks, props] = [MAX_LEVELS, MAX_MARKS, MAX_DECLARED_PROPS];
        return Err(text!("pack-past-limit", levels = levels, marks = marks, props = props));
    }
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
        let of_levels = format::lowest_in_ron(contents.entries.iter().map(|entry| &entry.level));
        out.field("format", of_levels.max(header.format()));
        comments(out, Place::AboveId);
        out.field("id", quote(&header.id));
        comments(out, Place::AboveTitle);
        out.text("title", &header.title);
        comments(out, Place::AboveTilePictures);
        out.text("tile_pictures", &header.tile_pictures);
        comments(out, Place::AboveTileSheet);
        out.optional(
            "tile_sheet",
            header.tile_sheet.map(|(rows, cols)| format!("({rows}, {cols})")),
        );
        comments(out, Place::AboveMarks);
        out.map("marks", header.marks.iter().map(|(name, style)| (name, quote(style))));
        comments(out, Place::AboveProps);
        out.declarations(header);
        comments(out, Place::AboveCurve);
        if !header.curve.is_empty() {
            out.column("curve", header.curve.chunks(SCORES_IN_A_LINE).map(scores));
        }
        comments(out, Place::AboveBlockList);
        out.texts("block_list", &header.block_list);
        comments(out, Place::AboveBuiltInBlockList);
        out.optional("built_in_block_list", header.built_in_block_list);
        comments(out, Place::AboveLanguage);
        out.text("language", &header.language);
        comments(out, Place::AboveDictionary);
        out.text("dictionary", &header.dictionary);
        comments(out, Place::AboveLevels);
        out.block("levels: [", "],", |out| {
            for entry in contents.levels() {
                out.entry(entry);
            }
            comments(out, Place::EndOfLevels);
        });
        comments(out, Place::AboveTemplates);
        let mut templates = contents.entries.iter().filter(|entry| entry.is_template).peekable();
        if templates.peek().is_some() || header.comments.contains_key(&Place::EndOfTemplates) {
            out.block("templates: [", "],", |out| {
                for entry in templates {
                    out.entry(entry);
                }
                comments(out, Place::EndOfTemplates);
            });
        }
        comments(out, Place::EndOfPack);
    });
    comments(&mut out, Place::Bottom);
    out.text
}

/// A pack of shipped levels, with nothing of its header that only the editor needs.
pub fn export_text(header: &Header, mut levels: Vec<Level>) -> String {
    fit_to_format(&mut levels);
    let header = Header { id: header.id.clone(), title: header.title.clone(), ..Header::default() };
    write(&Contents {
        header,
        entries: levels.into_iter().map(|level| Arc::new(Entry::new(level))).collect(),
    })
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
        for line in lines {
            self.line(line);
        }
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
        if let Some(value) = value {
            self.field(name, value);
        }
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

    /// A map with one item a line, unless it is empty.
    fn map<'a>(
        &mut self,
        name: &str,
        items: impl ExactSizeIterator<Item = (&'a String, impl Display)>,
    ) {
        if items.len() > 0 {
            let lines = items.map(|(key, value)| format!("{}: {value},", quote(key)));
            self.block(&format!("{name}: {{"), "},", |out| out.lines(lines));
        }
    }

    /// Writes the props' declarations. Comments on props that no longer exist go above them all.
    fn declarations(&mut self, header: &Header) {
        let places =
            Vec::from_iter(header.props.keys().map(|name| Place::AboveDeclaration(quote(name))));
        for (place, lines) in &header.comments {
            if matches!(place, Place::AboveDeclaration(_)) && !places.contains(place) {
                self.lines(lines);
            }
        }
        if !header.props.is_empty() {
            self.block("props: {", "},", |out| {
                for ((name, own), place) in header.props.iter().zip(&places) {
                    out.lines(header.comments.get(place).into_iter().flatten());
                    out.field(&quote(name), declaration(own));
                }
            });
        }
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
                // The level has been edited, so the comments that were inside it move above it.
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
        // No `..`, so that a new field cannot go unwritten. The settings come from their table.
        let Level {
            id,
            title,
            tags,
            notes,
            time_limit: _,
            hints: _,
            draft,
            props: own_props,
            marks,
            allow,
            effort,
            proof,
            puzzle,
            difficulty,
            solution,
            fallback,
            explanation,
            bonus,
        } = level;
        self.field("id", quote(id));
        self.text("title", title);
        self.texts("tags", tags);
        self.text("notes", notes);
        self.settings(every_level::ALL, level);
        self.optional("draft", draft.then_some(true));
        self.optional("props", (!own_props.0.is_empty()).then(|| props(&own_props.0)));
        self.map("marks", marks.iter().map(|(name, cells)| (name, Value::Cells(cells.clone()))));
        self.texts("allow", allow);
        self.optional("effort", *effort);
        self.optional("proof", proof.as_deref().map(quote));
        let kind = Kind::of(puzzle).declaration();
        self.block(&format!("puzzle: {}(", kind.variant), "),", |out| {
            for layer in kind.layers {
                out.layer(layer.name(), layer.content.value(puzzle));
            }
            out.settings(kind.settings, level);
        });
        if let Some(Difficulty { score, grade, seconds }) = difficulty {
            let seconds = seconds.map_or(String::new(), |seconds| format!(", seconds: {seconds}"));
            let grade = quote(grade);
            self.field("difficulty", format_args!("(score: {score:?}, grade: {grade}{seconds})"));
        }
        if !solution.is_empty() {
            self.rows("solution", solution);
        }
        if !explanation.is_empty() {
            self.column("explanation", explanation.iter().map(step));
        }
        self.texts("bonus", bonus);
        if !fallback.is_empty() {
            self.block("fallback: [", "],", |out| {
                for deal in fallback {
                    out.block("Deal(", "),", |out| {
                        out.rows("rows", &deal.rows);
                        out.field("proof", quote(&deal.proof));
                    });
                }
            });
        }
    }

    fn settings(&mut self, settings: &[&Setting], level: &Level) {
        for setting in settings {
            self.optional(
                setting.name(),
                setting.get(level).filter(|own| *own != setting.default()),
            );
        }
    }

    fn layer(&mut self, name: &str, value: Value) {
        match value {
            _ if value.is_empty() => {}
            Value::Rows(Some(rows)) => self.rows(name, &rows),
            Value::List(items) => self.column(name, items.iter().map(Value::to_string)),
            _ => self.field(name, value),
        }
    }
}

pub fn declaration(declaration: &PropDeclaration) -> String {
    let PropDeclaration {
        item,
        list: is_list,
        choices,
        default,
        min,
        max,
        min_items,
        max_items,
        required,
    } = declaration;
    let limit = |limit: &Option<f64>| {
        limit.map(|limit| format!("{limit:?}").trim_end_matches(".0").to_owned())
    };
    let fields = [
        ("type", Some(format!("{item:?}"))),
        ("list", is_list.then(|| "true".into())),
        ("choices", (!choices.is_empty()).then(|| list(choices.iter().map(|one| quote(one))))),
        ("default", default.as_ref().map(prop)),
        ("min", limit(min)),
        ("max", limit(max)),
        ("min_items", min_items.map(|count| count.to_string())),
        ("max_items", max_items.map(|count| count.to_string())),
        ("required", required.then(|| "true".into())),
    ];
    let stated = fields.into_iter().filter_map(|(name, value)| Some(format!("{name}: {}", value?)));
    format!("({})", commas(stated))
}

fn step(step: &Step) -> String {
    let candidate =
        |one: &Candidate| format!("({}, {}, {})", one.cell.row, one.cell.col, one.digit);
    let candidates = |all: &[Candidate]| list(all.iter().map(candidate));
    let link = |link: &Link| {
        format!(
            "(from: {}, to: {}, is_strong: {})",
            candidates(&link.from),
            candidates(&link.to),
            link.is_strong
        )
    };
    let fields = [
        ("technique", quote(&step.technique)),
        ("units", format!("{:?}", step.units)),
        ("cells", Value::Cells(step.cells.clone()).to_string()),
        ("digits", format!("{:?}", step.digits)),
        ("sums", format!("{:?}", step.sums)),
        ("links", list(step.links.iter().map(link))),
        ("placed", step.placed.as_ref().map(candidate).unwrap_or_default()),
        ("removed", candidates(&step.removed)),
    ];
    let stated = fields.into_iter().filter(|(_, value)| !matches!(&**value, "" | "[]"));
    format!("({})", commas(stated.map(|(name, value)| format!("{name}: {value}"))))
}

pub fn scores(scores: &[Option<f64>]) -> String {
    commas(scores.iter().map(|score| score.map_or("None".into(), |score| format!("{score:?}"))))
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

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", commas(items))
}
