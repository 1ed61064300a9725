//! A link game as [`crate::Game`] sees it.

use super::game::{Game, Move, Turn, shuffle_slides};
use super::level::{Gravity, Link, Spot};
use super::rules::{Pair, Slide};
use crate::session::Session;
use crate::{Action, Allowance, CellState, Event, Kind, Piece, Prop, Refusal, Snapshot, Status};

impl Session for Game {
    fn kind(&self) -> Kind {
        Kind::Link
    }

    fn play(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let events = match *action {
            Action::Link(a, b) => self.link(a, b).map(|made| link_events([a, b], made)),
            Action::Shuffle => self.shuffle().map(slide_events),
            Action::Hint => {
                self.hint().map(|[a, b]| vec![Event::Suggested { action: Action::Link(a, b) }])
            }
            _ => return Err(Refusal::NoSuchAction),
        };
        events.map_err(Refusal::Link)
    }

    fn undo_events(&self) -> Vec<Event> {
        match self.history.last() {
            None => Vec::new(),
            Some(Turn::Shuffle { board, .. }) => {
                slide_events(shuffle_slides(&self.current.rows, board))
            }
            Some(Turn::Link { pair, made, .. }) => {
                let back = made.slides.iter().map(|slide| Slide { from: slide.to, to: slide.from });
                let mut events = slide_events(back.collect());
                events
                    .extend(pair.map(|cell| Event::Placed { cell, piece: Piece::Tile(made.tile) }));
                events
            }
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of_board(self.size(), |cell| {
            CellState::holding(match self.current.rows[cell] {
                Spot::Empty | Spot::Slot => None,
                Spot::Wall => Some(Piece::Wall),
                Spot::Tile(tile) => Some(Piece::Tile(tile)),
            })
        })
    }

    fn status_unless_won(&self) -> Status {
        if !self.is_stuck() {
            Status::Playing
        } else if self.allowance().shuffles_left() == Some(0) {
            Status::Lost
        } else {
            Status::Stuck
        }
    }

    fn rules(&self) -> Vec<(&'static str, Prop)> {
        let Link { rows: _, kinds: _, border, gravity, shuffles: _ } = self.current;
        vec![("border", Prop::Bool(border)), ("gravity", Prop::Text(gravity.pack_name().into()))]
    }

    fn fingerprint_lines(&self) -> Vec<String> {
        // The rows are the dealt ones, which already reflect `kinds`.
        let Link { rows, kinds: _, border, gravity, shuffles: _ } = &self.current;
        let kind = 0;
        let gravity = match gravity {
            Gravity::Off => 0,
            Gravity::Down => 1,
            Gravity::Up => 2,
            Gravity::Left => 3,
            Gravity::Right => 4,
            Gravity::ApartHorizontal => 5,
            Gravity::ApartVertical => 6,
            Gravity::TogetherHorizontal => 7,
            Gravity::TogetherVertical => 8,
        };
        let mut lines = rows.row_strings();
        for number in [kind, i64::from(*border), gravity] {
            lines.push(number.to_string());
        }
        lines
    }

    fn with_own_limits(&self, allowance: Allowance) -> Allowance {
        allowance.with_shuffles(self.current.shuffles)
    }
}

fn link_events(pair: Pair, Move { tile, path, slides }: Move) -> Vec<Event> {
    let mut events = vec![Event::Linked { path }];
    events.extend(pair.map(|cell| Event::Removed { cell, piece: Piece::Tile(tile) }));
    events.extend(slide_events(slides));
    events
}

fn slide_events(slides: Vec<Slide>) -> Vec<Event> {
    if slides.is_empty() { Vec::new() } else { vec![Event::Moved { slides }] }
}
