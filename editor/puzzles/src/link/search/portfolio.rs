//! Decides a dealt board under gravity by a portfolio of two searches, which alternate in rounds of
//! growing length. Annealing finds most wins far sooner, but only the exhaustive search can refute
//! a board.

use gridwright_runtime::data::link::Link;

use super::annealing::Annealing;
use super::exhaustive::Exhaustive;
use super::line::Searched;
use crate::effort::{Effort, Spent};
use crate::link::position::{Position, TESTS_PER_STEP};

/// Annealing gets the larger share of this many rounds, in which it clears most solvable boards.
const ANNEALING_ROUNDS: u64 = 3;
/// After those, it keeps that share only while its longest game leads by more than this many moves.
const LEAD: usize = 2;

pub fn search(link: &Link, position: Position, effort: &mut Effort) -> Result<Searched, Spent> {
    let tiles = position.left as u64;
    // Setting up is work too, and on a tiny board most of it.
    effort.spend(tiles / 2)?;
    // Enough for a few whole games, which decides most boards.
    let mut steps = 64 + tiles * (tiles + position.pair_count()) / TESTS_PER_STEP;
    let mut exhaustive = Exhaustive::new(position);
    let mut annealing = None;
    let mut round = 0;
    loop {
        if let Some(searched) = effort.share(steps, |effort| exhaustive.run(effort))? {
            return Ok(searched);
        }
        let longest = exhaustive.line.longest();
        let annealing = annealing.get_or_insert_with(|| Annealing::new(Position::new(link)));
        let annealed = annealing.line.longest().len();
        if longest.len() > annealed {
            annealing.adopt(longest);
        }
        let favours_annealing = round < ANNEALING_ROUNDS || annealed > longest.len() + LEAD;
        let share = if favours_annealing { steps.saturating_mul(2) } else { steps / 7 };
        if let Some(searched) = effort.share(share, |effort| annealing.run(effort))? {
            return Ok(searched);
        }
        // Ghosts pay only if real games get stuck before half of the tiles have gone. Otherwise
        // they nearly always clear the board, which proves nothing.
        if round == ANNEALING_ROUNDS && 4 * (longest.len() as u64) < tiles {
            exhaustive.relax();
        }
        steps = steps.saturating_add(steps / 2);
        round += 1;
    }
}
