//! A link game as [`crate::Game`] sees it.

use super::board::{Crack, Slide};
use super::game::{Game, Move, Turn};
use super::gravity::{Gravity, Settle};
use super::level::{Link, Spot};
use super::route::Pair;
use super::shuffle::Arrangement;
use crate::data::Grid;
use crate::search::finish;
use crate::session::Session;
use crate::{
    Action, Allowance, Cell, CellState, Event, Kind, Piece, Prop, Refusal, Snapshot, Status,
};

impl Game {
    pub(crate) fn play_hint(&mut self, plan: Vec<Pair>) -> Result<Vec<Event>, Refusal> {
        let is_proven = !plan.is_empty();
        let [a, b] = self.give_hint(plan).map_err(Refusal::Link)?;
        Ok(vec![Event::Suggested { action: Action::Link(a, b), is_proven }])
    }

    pub(crate) fn play_shuffle(
        &mut self,
        arrangement: Option<Arrangement>,
    ) -> Result<Vec<Event>, Refusal> {
        self.shuffle_to(arrangement).map(slide_events).map_err(Refusal::Link)
    }

    /// The events of the move that has just been made.
    fn link_events(&self, pair: Pair, Move { tile, path, cracks, slides }: Move) -> Vec<Event> {
        let mut events = vec![Event::Linked { path }];
        for cell in pair {
            let marks = self.marks_removed_from(cell);
            events.push(Event::Removed { cell, piece: Piece::Tile(tile), marks });
        }
        events
            .extend(cracks.iter().map(|crack| Event::Ice { cell: crack.cell, hits: crack.after }));
        events.extend(slide_events(slides));
        events
    }

    /// The marks of the tile that the last move took from `cell`, found by tracing it back to the deal.
    fn marks_removed_from(&self, mut cell: Cell) -> Vec<String> {
        if self.state.marks.is_empty() {
            return Vec::new();
        }
        for turn in self.history.iter().rev().skip(1) {
            let (Turn::Shuffle { slides, .. } | Turn::Link { made: Move { slides, .. }, .. }) =
                turn;
            cell = slides.iter().find(|slide| slide.to == cell).map_or(cell, |slide| slide.from);
        }
        let on_tile = self.state.marks.iter().filter(|(_, cells)| cells.contains(&cell));
        on_tile.map(|(name, _)| name.clone()).collect()
    }
}

impl Session for Game {
    fn kind(&self) -> Kind {
        Kind::Link
    }

    fn play(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let events = match *action {
            Action::Link(a, b) => self.link(a, b).map(|made| self.link_events([a, b], made)),
            Action::Shuffle => return self.play_shuffle(finish(self.next_arrangement())),
            Action::Hint => return self.play_hint(finish(self.winning_plan())),
            _ => return Err(Refusal::NoSuchAction),
        };
        events.map_err(Refusal::Link)
    }

    fn undo_events(&self) -> Vec<Event> {
        match self.history.last() {
            None => Vec::new(),
            Some(Turn::Shuffle { slides, .. }) => slide_events(reversed(slides)),
            Some(Turn::Link { pair, made, .. }) => {
                let mut events = slide_events(reversed(&made.slides));
                let refrozen = |crack: &Crack| Event::Ice { cell: crack.cell, hits: crack.before };
                events.extend(made.cracks.iter().map(refrozen));
                for &cell in pair {
                    let marks = self.marks_removed_from(cell);
                    events.push(Event::Placed { cell, piece: Piece::Tile(made.tile), marks });
                }
                events
            }
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of_board(self.size(), |cell| CellState {
            ice: self.ice(cell),
            gravity: self.gravity(cell),
            ..CellState::holding(match self.board.spots[cell] {
                Spot::Empty | Spot::Slot => None,
                Spot::Wall => Some(Piece::Wall),
                Spot::Void => Some(Piece::Void),
                Spot::Rock => Some(Piece::Rock),
                Spot::Tile(tile) => Some(Piece::Tile(tile)),
            })
        })
    }

    fn moved_cells(&self) -> Option<Grid<Option<Cell>>> {
        Some(self.current_cells())
    }

    fn status_unless_won(&self) -> Status {
        if !self.is_stuck() {
            Status::Playing
        } else if self.allowance().is_out_of_shuffles() || self.has_failed_shuffle {
            Status::Lost
        } else {
            Status::Stuck
        }
    }

    fn rules(&self) -> Vec<(&'static str, Prop)> {
        let Link {
            rows: _,
            ice: _,
            slopes: _,
            kinds: _,
            counts: _,
            border,
            gravity,
            gravities,
            settle,
            shuffles: _,
        } = &self.level;
        let name = |gravity: &Gravity| Prop::Text(gravity.pack_name().into());
        vec![
            ("border", Prop::Bool(*border)),
            ("gravity", name(gravity)),
            ("gravities", Prop::List(gravities.iter().map(name).collect())),
            ("settle", Prop::Text(settle.pack_name().into())),
        ]
    }

    fn fingerprint_lines(&self) -> Vec<String> {
        // The rows are the dealt ones, which already reflect `kinds` and `counts`.
        let Link {
            rows,
            ice,
            slopes,
            kinds: _,
            counts: _,
            border,
            gravity,
            gravities,
            settle,
            shuffles: _,
        } = &self.level;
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
        if let Some(ice) = ice {
            lines.push(format!("ice {}", ice.row_strings().concat()));
        }
        if let Some(slopes) = slopes {
            lines.push(format!("slopes {}", slopes.row_strings().concat()));
        }
        for gravity in gravities {
            lines.push(format!("gravities {}", gravity.pack_name()));
        }
        if *settle != Settle::Board {
            lines.push(format!("settle {}", settle.pack_name()));
        }
        lines
    }

    fn with_own_limits(&self, allowance: Allowance) -> Allowance {
        allowance.with_shuffles(self.level.shuffles)
    }
}

fn slide_events(slides: Vec<Slide>) -> Vec<Event> {
    if slides.is_empty() { Vec::new() } else { vec![Event::Moved { slides }] }
}

fn reversed(slides: &[Slide]) -> Vec<Slide> {
    slides.iter().map(|slide| Slide { from: slide.to, to: slide.from }).collect()
}
