//! Playing a word board, by dragging or by clicking the cells in turn.

use std::time::{Duration, Instant};

use gridwright_puzzles::scene::{Palette, Point, Scene, centre};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::word_path::{draw, follow, line_towards};
use gridwright_runtime::data::Grid;
use gridwright_runtime::data::word_path::{Letter, Steps};
use gridwright_runtime::word_path::{Game, Hint, Word};
use gridwright_runtime::{Action, Cell};
use iced::widget::{column, rich_text, row, span};
use iced::{Element, Fill};

use super::Message;
use super::figures::{Figure, supply};
use crate::window::theme::{BOLD, Look, to_scene};
use crate::window::view::controls::{card, heading, quiet, say};
use crate::window::widget::board::{Pointer, cell_at, cells_entered, frame};

const SHOWN_WRONG: Duration = Duration::from_secs(1);
const SHOWN_PRAISE: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct TraceInput {
    trace: Vec<Cell>,
    /// Where the pointer is while it is held.
    held: Option<Point>,
    /// Whether letting go ends the trace. After a plain click it waits for the next cell.
    submits: bool,
    wrong: Option<(Vec<Cell>, Instant)>,
    show_bonus: Option<(Text, Instant)>,
}

fn steps(game: &Game) -> Steps {
    if game.has_diagonal_steps() { Steps::Diagonal } else { Steps::Orthogonal }
}

impl TraceInput {
    /// Extends or shortens the trace, and tries it when the button comes up.
    pub fn point(&mut self, game: &Game, pointer: Pointer) -> Option<Action> {
        match pointer {
            Pointer::Down { at, .. } => {
                let cell = cell_at(at);
                self.submits = self.trace.last() == Some(&cell);
                let line = self.line_towards(game, centre(cell));
                match self.trace.iter().position(|&earlier| earlier == cell) {
                    Some(earlier) => self.trace.truncate(earlier + 1),
                    // In a word search, a click on the last letter finishes the word.
                    None if let Some(line) = line.filter(|line| line.last() == Some(&cell)) => {
                        self.submits = line.len() > self.trace.len() + 1;
                        self.trace = line;
                    }
                    None if game.can_extend(&self.trace, cell) => self.trace.push(cell),
                    None => self.trace = Vec::from_iter(game.can_extend(&[], cell).then_some(cell)),
                }
                self.held = Some(centre(cell));
                self.wrong = None;
            }
            Pointer::Drag(to) if let Some(from) = self.held.replace(to) => {
                let before = self.trace.clone();
                if let Some(line) = self.line_towards(game, to) {
                    self.trace = line;
                } else {
                    for cell in cells_entered(from, to, steps(game)) {
                        follow(&mut self.trace, cell, |trace| game.can_extend(trace, cell));
                    }
                }
                self.submits |= self.trace != before;
            }
            Pointer::Up if self.held.take().is_some() && !self.trace.is_empty() => {
                // A word search is marked from either end.
                let is_reversed =
                    |word: &Word| game.is_straight() && word.path().iter().rev().eq(&self.trace);
                let is_forward = game.words().any(|word| word.path() == self.trace);
                let reversed = game.words().find(is_reversed).filter(|_| !is_forward);
                return Some(Action::Trace(reversed.map_or(&self.trace[..], Word::path).into()));
            }
            _ => {}
        }
        None
    }

    /// `None` unless a trace has begun on a board whose words are straight.
    fn line_towards(&self, game: &Game, pointer: Point) -> Option<Vec<Cell>> {
        let start = *self.trace.first().filter(|_| game.is_straight())?;
        Some(line_towards(start, pointer, steps(game), |line, cell| game.can_extend(line, cell)))
    }

    /// Shows for a moment that the trace was a bonus word.
    pub fn show_bonus(&mut self, word: &str, earns_hint: bool) {
        let show_bonus = if earns_hint {
            text!("bonus-earns-hint", word = word)
        } else {
            text!("bonus-found", word = word)
        };
        self.show_bonus = Some((show_bonus, Instant::now()));
    }

    pub fn waits_for_cells(&self) -> bool {
        !self.submits
    }

    /// Marks the trace as wrong.
    pub fn reject(&mut self) {
        self.wrong = Some((std::mem::take(&mut self.trace), Instant::now()));
    }
}

pub fn describe(hint: Hint) -> Text {
    match hint {
        Hint::Clue { clue, .. } => text!("hint-clue", clue = clue),
        Hint::FirstCell { .. } => text!("hint-first-cell"),
        _ => text!("hint-cells"),
    }
}

pub fn overlay(game: &Game, look: &Look) -> Scene {
    let marks = |hint: Hint| match hint {
        Hint::FirstCell { cell, .. } => vec![frame(cell, 0.08, to_scene(look.doubtful))],
        Hint::Cells { cells, .. } => {
            cells.iter().map(|&cell| frame(cell, 0.035, to_scene(look.doubtful))).collect()
        }
        _ => Vec::new(),
    };
    Scene { plates: game.hints_given().flat_map(marks).collect(), ..Scene::default() }
}

pub fn scene(game: &Game, input: &TraceInput, palette: &Palette) -> Scene {
    let letters = Grid::from_fn(game.size(), |cell| {
        game.letter(cell).map_or(Letter::Hole, |text| Letter::Text(text.into()))
    });
    let mut scene = draw::letters(&letters, palette);
    let paths = Vec::from_iter(game.words().map(|word| (word.path(), word.is_spanning())));
    let colours = draw::colours(game.size(), &paths, palette);
    for word in game.found() {
        draw::ribbon(&mut scene, word.path(), steps(game), colours[word.index()], palette);
    }
    draw::raise_rings(&mut scene);
    let mut ribbon = |path, colour| draw::ribbon(&mut scene, path, steps(game), colour, palette);
    if let Some((path, _)) = input.wrong.as_ref().filter(|(_, since)| since.elapsed() < SHOWN_WRONG)
    {
        ribbon(path, palette.paper.mixed(palette.wrong, 0.65));
    }
    ribbon(&input.trace, palette.paper.mixed(palette.accent, 0.45));
    scene
}

pub fn figures(game: &Game) -> Vec<Figure> {
    let mut figures = vec![
        (text!("words-found"), format!("{} / {}", game.found().len(), game.words().len())),
        supply(text!("field-hints"), game.allowance().hints_left()),
    ];
    let bonus = format!("{} / {}", game.bonus_found().count(), game.bonus_count());
    figures.extend((game.bonus_count() > 0).then(|| (text!("heading-bonus"), bonus)));
    figures
}

/// Above the board, where the player looks first.
pub fn theme<'a>(game: &Game) -> Option<Element<'a, Message>> {
    let theme = say(game.theme()?).size(20).font(BOLD).center().width(Fill);
    Some(theme.into())
}

/// The words that are found, in a word search also those still to find, and the bonus words.
pub fn panel<'a>(game: &Game, input: &TraceInput, look: &Look) -> Element<'a, Message> {
    let found = Vec::from_iter(game.found().map(Word::index));
    let listed = |word: Word| -> Element<'a, Message> {
        if found.contains(&word.index()) {
            let struck = span::<(), _>(word.text().to_owned()).strikethrough(true);
            rich_text![struck].size(14).color(look.muted).into()
        } else {
            say(word.clue().unwrap_or(word.text())).size(14).into()
        }
    };
    let list = |name: Text, words: Vec<Element<'a, Message>>| {
        let words = Some(words).filter(|words| !words.is_empty())?;
        Some(column![heading(name), row(words).spacing(14).wrap().vertical_spacing(5)].spacing(7))
    };
    let words = if game.is_straight() {
        let mut words = Vec::from_iter(game.words());
        words.sort_by_key(|word| word.text());
        let has_clues = words.iter().any(|word| word.clue().is_some());
        let words = words.into_iter().map(listed);
        list(
            text!("words-to-find"),
            if has_clues { vec![column(words).spacing(5).into()] } else { words.collect() },
        )
    } else {
        list(text!("words-found"), game.found().map(|word| say(word.text()).into()).collect())
    };
    let show_bonus = input.show_bonus.as_ref().filter(|(_, since)| since.elapsed() < SHOWN_PRAISE);
    let show_bonus = show_bonus
        .map(|(show_bonus, _)| card(say(show_bonus).color(look.accent), look).width(Fill));
    let bonus =
        list(text!("heading-bonus"), game.bonus_found().map(|word| say(word).into()).collect());
    let rule = (game.bonus_count() > 0).then(|| match game.allowance().hints_left() {
        Some(_) => quiet(text!("bonus-rule")),
        None => quiet(text!("bonus-rule-unlimited")),
    });
    column![words, bonus, show_bonus, rule].spacing(12).into()
}
