//! Difficulty, from seeded players who take the first pair that they see.

use gridwright_runtime::data::link::{Link, Quota, Spot, View};
use gridwright_runtime::data::{Grid, Rng};

use super::Proven;
use super::position::{Id, Position};
use crate::effort::{Control, Effort, Spent};
use crate::rating::{Figure, Rating};
use crate::report::{Finding, Solution};
use crate::text;

/// Games played on a board of up to 144 tiles. A larger board gets fewer.
const GAMES: usize = 192;
/// Deals of a mask that the games are spread over, and plain random deals that are tried.
const DEALS: usize = 24;
/// Positions of each game at which all moves are counted.
const CENSUSES: usize = 12;
const STEPS_PER_RANDOM_DEAL: u64 = 40_000;
/// The dealer fails often if it does on one seed in so many.
const OFTEN: usize = 10;

pub fn rate(link: &Link, solution: &Solution, control: &Control) -> Option<Rating> {
    let Solution::Link { deal, .. } = solution else { return None };
    if link.slot_count() == 0 {
        return rate_deals(link, std::slice::from_ref(deal), control);
    }
    let wanted = for_size(DEALS, link);
    let (mut deals, mut tried) = (Vec::new(), 0);
    // A large mask is played on fewer deals, but pins and walls call for a full trial of the dealer.
    let is_open = link.rows.values().iter().all(|spot| matches!(spot, Spot::Empty | Spot::Slot));
    let seeds = if is_open { wanted } else { DEALS };
    let fails_often = |failed: usize| failed * OFTEN >= seeds;
    while tried < seeds
        && !(tried >= wanted && fails_often(tried - deals.len()))
        && !control.is_cancelled()
    {
        deals.extend(link.deal(&mut Rng::new(tried as u64)).map(|(deal, _)| deal));
        tried += 1;
    }
    let failed = tried - deals.len();
    deals.resize(deals.len().clamp(1, wanted), deal.clone());
    let mut rating = rate_deals(link, &deals, control)?;
    rating.figures.extend(random_deal_figures(link, for_size(2 * DEALS, link), control));
    if fails_often(failed) {
        let text = text!("hard-to-deal", failed = failed, count = tried);
        rating.findings.push(Finding::warning("hard-to-deal", text));
    }
    Some(rating)
}

/// Scales a number of trials down, so that the work stays about level as boards grow.
fn for_size(trials: usize, link: &Link) -> usize {
    let growth = (link.tile_count() as f64 / 144.0).max(1.0);
    ((trials as f64 / growth.powf(1.5)) as usize).max(1)
}

pub(super) fn rate_deals(link: &Link, deals: &[Grid<Spot>], control: &Control) -> Option<Rating> {
    let mut record = Record { stuck: link.rows.map(|_| 0.0), ..Record::default() };
    let mut rng = Rng::new(0);
    for deal in deals {
        let mut position = Position::new(&Link { rows: deal.clone(), ..*link });
        record.opening_moves += count_moves(&position, &mut Vec::new());
        for _ in 0..(for_size(GAMES, link) / deals.len()).max(1) {
            record.play(&mut position, &mut rng, control)?;
        }
    }
    let cleared = record.cleared / record.games;
    let two_turns = record.two_turn_links / record.links.max(1.0);
    // How many tiles the eye passes for each move that there is to find.
    let search = (record.tiles_seen / record.moves_seen.max(1.0) / 2.0).log2().max(0.0);
    let figures = vec![
        ("careless-clears", Figure::Share(cleared)),
        ("opening-moves", Figure::Number(record.opening_moves / deals.len() as f64)),
        ("average-moves", Figure::Number(record.moves_seen / record.censuses.max(1.0))),
        ("two-turn-links", Figure::Share(two_turns)),
    ];
    let stuck = Some(record.stuck.map(|times| times / record.games as f32));
    Some(Rating {
        stuck,
        ..Rating::new(0.7 + 4.5 * (1.0 - cleared) + 0.9 * search + 0.8 * two_turns, figures)
    })
}

#[derive(Default)]
struct Record {
    games: f64,
    cleared: f64,
    links: f64,
    two_turn_links: f64,
    opening_moves: f64,
    censuses: f64,
    moves_seen: f64,
    tiles_seen: f64,
    stuck: Grid<f32>,
}

impl Record {
    fn play(&mut self, position: &mut Position, rng: &mut Rng, control: &Control) -> Option<()> {
        let (mut standing, mut played, mut views) =
            (Vec::from_iter(position.ids()), Vec::new(), Vec::new());
        let stride = (position.left / 2).div_ceil(CENSUSES);
        while let Some(pair) = first_pair_seen(position, &mut standing, rng) {
            if control.is_cancelled() {
                return None;
            }
            if played.len() % stride == 0 {
                self.censuses += 1.0;
                self.moves_seen += count_moves(position, &mut views);
                self.tiles_seen += position.left as f64;
            }
            let [a, b] = pair.map(|id| position.sight.view(position.piece(id).at));
            self.links += 1.0;
            self.two_turn_links += f64::from(!a.is_within_one_turn(&b));
            played.push(position.play(pair));
            standing.retain(|id| !pair.contains(id));
        }
        self.games += 1.0;
        self.cleared += f64::from(standing.is_empty());
        standing.iter().for_each(|&id| self.stuck[position.piece(id).origin] += 1.0);
        played.into_iter().rev().for_each(|played| position.take_back(played));
        Some(())
    }
}

/// Looks at the tiles in random order, and links the first that can go to one of its partners.
fn first_pair_seen(position: &Position, standing: &mut [Id], rng: &mut Rng) -> Option<[Id; 2]> {
    (0..standing.len()).find_map(|seen| {
        standing.swap(seen, seen + rng.below(standing.len() - seen));
        let (a, sight) = (standing[seen], &position.sight);
        let view = sight.view(position.piece(a).at);
        let partners =
            position.kin(a).filter(|&b| sight.linked(&view, &sight.view(position.piece(b).at)));
        Some([a, rng.pick(&Vec::from_iter(partners))?])
    })
}

fn count_moves(position: &Position, views: &mut Vec<View>) -> f64 {
    position.look(views);
    let view = |id: Id| &views[usize::from(id)];
    let moves_of =
        |a| position.later_partners(a).filter(|&b| position.sight.linked(view(a), view(b))).count();
    position.ids().map(moves_of).sum::<usize>() as f64
}

/// The slots filled at random with the right kinds, as a game with its own dealer would.
pub fn random_deal(link: &Link, rng: &mut Rng) -> Grid<Spot> {
    let mut tiles = Quota::new(link).into_tiles(rng);
    link.rows
        .map(|&spot| if spot == Spot::Slot { tiles.pop().map_or(spot, Spot::Tile) } else { spot })
}

/// A plain random deal with moves that clear it, or `None` if a short search shows that none do.
pub(super) fn prove_random_deal(
    link: &Link,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Proven>, Spent> {
    let dealt = Link { rows: random_deal(link, rng), ..*link };
    let moves = super::solve(&dealt, &mut Effort::quiet(STEPS_PER_RANDOM_DEAL, control))?;
    Ok(moves.ok().map(|moves| (dealt.rows, moves)))
}

/// The shares of all `trials` that are proven to clear and, if any, that a short search leaves open.
fn random_deal_figures(
    link: &Link,
    trials: usize,
    control: &Control,
) -> Vec<(&'static str, Figure)> {
    let mut rng = Rng::new(0);
    let (mut cleared, mut undecided) = (0, 0);
    for _ in 0..trials {
        match prove_random_deal(link, &mut rng, control) {
            Ok(proven) => cleared += usize::from(proven.is_some()),
            Err(Spent) => undecided += 1,
        }
    }
    let share = |count: usize| Figure::Share(count as f64 / trials as f64);
    let mut figures = vec![("random-deals-clear", share(cleared))];
    if undecided > 0 {
        figures.push(("random-deals-undecided", share(undecided)));
    }
    figures
}
