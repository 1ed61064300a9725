//! Rearranging the tiles of a game in play.

use super::board::Slide;
use super::game::{Game, Turn};
use super::level::{KINDS, Spot};
use super::refusal::Refusal;
use super::route::Pair;
use crate::Action;
use crate::data::{Grid, Rng};
use crate::search::finish;

/// What the next shuffle gives.
#[derive(Debug)]
pub(crate) struct Arrangement {
    board: Grid<Spot>,
    /// Moves that clear it.
    plan: Vec<Pair>,
    /// The state of the shuffles' random stream after this one.
    rng: Rng,
}

impl Game {
    /// Rearranges all tiles, pins and iced ones too, among their cells, so that the board can be
    /// cleared. Returns where each tile went; all go at once. A refusal spends nothing.
    pub fn shuffle(&mut self) -> Result<Vec<Slide>, Refusal> {
        let arrangement = finish(self.next_arrangement());
        self.shuffle_to(arrangement)
    }

    fn require_shuffle(&self) -> Result<(), Refusal> {
        self.require_play()?;
        if self.state.allowance.is_out_of_shuffles() { Err(Refusal::NoShuffles) } else { Ok(()) }
    }

    pub(crate) async fn next_arrangement(&self) -> Option<Arrangement> {
        self.require_shuffle().ok()?;
        let mut rng = self.shuffle_rng.clone();
        let (board, plan) = self.position_as_level().shuffled(&mut rng).await?;
        Some(Arrangement { board, plan, rng })
    }

    pub(super) fn shuffle_to(
        &mut self,
        arrangement: Option<Arrangement>,
    ) -> Result<Vec<Slide>, Refusal> {
        self.require_shuffle()?;
        self.has_failed_shuffle = arrangement.is_none();
        let Arrangement { board, plan, rng } = arrangement.ok_or(Refusal::NoArrangement)?;
        let slides = slides_between(&self.board.spots, &board);
        self.history.push(Turn::Shuffle {
            board: std::mem::replace(&mut self.board.spots, board),
            plan: std::mem::replace(&mut self.plan, plan),
            slides: slides.clone(),
        });
        self.is_plan_proven = false;
        self.shuffle_rng = rng;
        self.state.allowance.spend_shuffle();
        self.state.made(Action::Shuffle);
        Ok(slides)
    }
}

/// The slides that turn one arrangement of the tiles into another. Tiles of one kind keep their
/// order.
fn slides_between(before: &Grid<Spot>, after: &Grid<Spot>) -> Vec<Slide> {
    let by_kind = |board: &Grid<Spot>| {
        let mut cells = vec![Vec::new(); KINDS];
        for (cell, spot) in board.iter() {
            if let Some(tile) = spot.tile() {
                cells[tile.index()].push(cell);
            }
        }
        cells.concat()
    };
    let ends = by_kind(before).into_iter().zip(by_kind(after));
    ends.filter(|(from, to)| from != to).map(|(from, to)| Slide { from, to }).collect()
}
