//! A board of stones as [`crate::Game`] sees it.

use super::game::{Game, Move};
use super::level::{Rules, Side, Stones};
use crate::search::finish;
use crate::session::Session;
use crate::{Action, Cell, CellState, Event, Kind, Piece, Prop, Refusal, Snapshot, Status};

impl Game {
    pub(crate) fn play_hint(&mut self, suggestion: Option<Cell>) -> Result<Vec<Event>, Refusal> {
        let action = Action::Stone(self.give_hint(suggestion).map_err(Refusal::Stones)?);
        Ok(vec![Event::Suggested { action, is_proven: self.moves_left().is_some() }])
    }
}

impl Session for Game {
    fn kind(&self) -> Kind {
        Kind::Stones
    }

    fn play(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let side = self.to_move();
        let events = match *action {
            Action::Stone(cell) => self.place(cell).map(|made| move_events(cell, side, made)),
            Action::Pass => self.pass().map(|()| Vec::new()),
            Action::Hint => return self.play_hint(finish(self.suggestion())),
            _ => return Err(Refusal::NoSuchAction),
        };
        events.map_err(Refusal::Stones)
    }

    fn undo_events(&self) -> Vec<Event> {
        let Some(before) = self.history.last() else { return Vec::new() };
        let mut events = Vec::new();
        for (cell, point) in self.position.board.iter() {
            if let Some(side) = point.side()
                && before.board[cell] != *point
            {
                events.push(Event::removed(cell, Piece::Stone(side)));
            }
        }
        for (cell, point) in before.board.iter() {
            if let Some(side) = point.side()
                && self.position.board[cell] != *point
            {
                events.push(Event::placed(cell, Piece::Stone(side)));
            }
        }
        events
    }

    fn snapshot(&self) -> Snapshot {
        let forbidden = self.forbidden_points();
        let state = |cell| CellState {
            is_forbidden: forbidden.contains(&cell),
            ..CellState::holding(self.stone(cell).map(Piece::Stone))
        };
        Snapshot {
            to_move: Some(self.to_move()),
            last_move: self.last_move(),
            captures: [self.captures(Side::Black), self.captures(Side::White)],
            can_pass: self.can_pass(),
            moves_left: self.moves_left(),
            outcome: self.outcome().cloned(),
            ..Snapshot::of_board(self.size(), state)
        }
    }

    fn status_unless_won(&self) -> Status {
        if self.has_move() { Status::Playing } else { Status::Lost }
    }

    fn rules(&self) -> Vec<(&'static str, Prop)> {
        let Stones { rows: _, rules, to_move, win_in } = self.level;
        let to_move = match to_move {
            Side::Black => "Black",
            Side::White => "White",
        };
        vec![
            ("rules", Prop::Text(rules.pack_name().into())),
            ("to_move", Prop::Text(to_move.into())),
            ("win_in", win_in.map_or(Prop::Null, |moves| Prop::Int(moves.into()))),
        ]
    }

    fn fingerprint_lines(&self) -> Vec<String> {
        let Stones { rows, rules, to_move, win_in } = &self.level;
        let kind = 3;
        let rules = match rules {
            Rules::Gomoku => 0,
            Rules::Go => 1,
            Rules::ExactFive => 2,
            Rules::Renju => 3,
        };
        let to_move = match to_move {
            Side::Black => 0,
            Side::White => 1,
        };
        let mut lines = rows.row_strings();
        for number in [kind, rules, to_move, win_in.map_or(-1, i64::from)] {
            lines.push(number.to_string());
        }
        lines
    }
}

fn move_events(cell: Cell, side: Side, Move { captured, reply }: Move) -> Vec<Event> {
    let mut events = vec![Event::placed(cell, Piece::Stone(side))];
    for cell in captured {
        events.push(Event::removed(cell, Piece::Stone(side.other())));
    }
    if let Some(cell) = reply {
        events.push(Event::placed(cell, Piece::Stone(side.other())));
    }
    events
}
