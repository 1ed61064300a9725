//! Difficulty, from seeded players who take the first pair that they see.

use gridwright_runtime::data::link::{Link, Rays, Spot};
use gridwright_runtime::data::{Grid, Rng};

use super::position::{Id, Position};
use super::solve::prove_random_deal;
use crate::effort::{Control, Spent};
use crate::finding::{Code, Finding};
use crate::phrase;
use crate::rating::{Figure, Measure, Rating};
use crate::report::Solution;
use crate::text;

/// Games played on a board of up to 144 tiles. A larger board gets fewer.
const GAMES: usize = 192;
/// Deals of a mask that the games are spread over, and plain random deals that are tried.
const DEALS: usize = 24;
/// Positions of each game at which all moves are counted.
const SAMPLES: usize = 12;
/// A mask is hard to deal if the dealer fails on one seed in this many.
const OFTEN: usize = 10;

const CARELESS_CLEARS: Measure =
    Measure { name: "careless_clears", label: phrase!("careless-clears") };
const OPENING_MOVES: Measure = Measure { name: "opening_moves", label: phrase!("opening-moves") };
const AVERAGE_MOVES: Measure = Measure { name: "average_moves", label: phrase!("average-moves") };
const TWO_TURN_LINKS: Measure =
    Measure { name: "two_turn_links", label: phrase!("two-turn-links") };
pub const RANDOM_DEALS_CLEAR: Measure =
    Measure { name: "random_deals_clear", label: phrase!("random-deals-clear") };
pub const RANDOM_DEALS_UNDECIDED: Measure =
    Measure { name: "random_deals_undecided", label: phrase!("random-deals-undecided") };

pub fn rate(link: &Link, solution: &Solution, control: &Control) -> Option<Rating> {
    let Solution::Link { deal, .. } = solution else { return None };
    if link.slot_count() == 0 {
        return rate_deals(link, std::slice::from_ref(deal), control);
    }
    let wanted = for_size(DEALS, link);
    let mut deals = Vec::new();
    let mut tried = 0;
    // A large mask is played on fewer deals, but pins and obstacles call for a full trial of the dealer.
    let is_open = link.ice.is_none()
        && link
            .rows
            .values()
            .iter()
            .all(|spot| matches!(spot, Spot::Empty | Spot::Void | Spot::Slot));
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
        rating.findings.push(Finding::warning(Code::HardToDeal, text));
    }
    Some(rating)
}

/// Scales a number of trials down, so that the work stays about level as boards grow.
fn for_size(trials: usize, link: &Link) -> usize {
    let growth = (link.tile_count() as f64 / 144.0).max(1.0);
    ((trials as f64 / growth.powf(1.5)) as usize).max(1)
}

pub(super) fn rate_deals(link: &Link, deals: &[Grid<Spot>], control: &Control) -> Option<Rating> {
    let mut playouts = Playouts { stuck: link.rows.map(|_| 0.0), ..Playouts::default() };
    let mut rng = Rng::new(0);
    for deal in deals {
        let mut position = Position::new(&Link { rows: deal.clone(), ..link.clone() });
        playouts.opening_moves += count_moves(&position, &mut Vec::new());
        for _ in 0..(for_size(GAMES, link) / deals.len()).max(1) {
            playouts.play(&mut position, &mut rng, control)?;
        }
    }
    let cleared = playouts.cleared / playouts.games;
    let two_turns = playouts.two_turn_links / playouts.links.max(1.0);
    // The tiles on the board for each move that is open, as a logarithm.
    let search = (playouts.tiles_seen / playouts.moves_seen.max(1.0) / 2.0).log2().max(0.0);
    let figures = vec![
        (CARELESS_CLEARS, Figure::Share(cleared)),
        (OPENING_MOVES, Figure::Number(playouts.opening_moves / deals.len() as f64)),
        (AVERAGE_MOVES, Figure::Number(playouts.moves_seen / playouts.samples.max(1.0))),
        (TWO_TURN_LINKS, Figure::Share(two_turns)),
    ];
    let stuck = Some(playouts.stuck.map(|times| times / playouts.games as f32));
    Some(Rating {
        stuck,
        ..Rating::new(
            0.7 + 4.5 * (1.0 - cleared) + 0.9 * search + 0.8 * two_turns,
            2.0 * link.tile_count() as f64,
            figures,
        )
    })
}

/// Sums over the simulated games.
#[derive(Default)]
struct Playouts {
    games: f64,
    cleared: f64,
    links: f64,
    two_turn_links: f64,
    opening_moves: f64,
    samples: f64,
    moves_seen: f64,
    tiles_seen: f64,
    stuck: Grid<f32>,
}

impl Playouts {
    fn play(&mut self, position: &mut Position, rng: &mut Rng, control: &Control) -> Option<()> {
        let mut standing = Vec::from_iter(position.ids());
        let mut played = Vec::new();
        let mut rays = Vec::new();
        let stride = (position.left / 2).div_ceil(SAMPLES);
        while let Some(pair) = first_pair_seen(position, &mut standing, rng) {
            if control.is_cancelled() {
                return None;
            }
            if played.len() % stride == 0 {
                self.samples += 1.0;
                self.moves_seen += count_moves(position, &mut rays);
                self.tiles_seen += position.left as f64;
            }
            let [a, b] = pair.map(|id| position.sight.rays(position.piece(id).at));
            self.links += 1.0;
            self.two_turn_links += f64::from(!a.is_within_one_turn(&b));
            played.push(position.play(pair));
            standing.retain(|id| !pair.contains(id));
        }
        self.games += 1.0;
        self.cleared += f64::from(standing.is_empty());
        for &id in standing.iter() {
            self.stuck[position.piece(id).origin] += 1.0;
        }
        for played in played.into_iter().rev() {
            position.take_back(played);
        }
        Some(())
    }
}

/// Looks at the tiles in random order, and links the first that can go to one of its partners.
fn first_pair_seen(position: &Position, standing: &mut [Id], rng: &mut Rng) -> Option<[Id; 2]> {
    let mut partners = Vec::new();
    for seen in 0..standing.len() {
        standing.swap(seen, seen + rng.below(standing.len() - seen));
        let a = standing[seen];
        let from = position.rays(position.piece(a));
        for b in position.same_kind(a) {
            if position.sight.linked(&from, &position.rays(position.piece(b))) {
                partners.push(b);
            }
        }
        if let Some(b) = rng.pick(&partners) {
            return Some([a, b]);
        }
    }
    None
}

fn count_moves(position: &Position, rays: &mut Vec<Rays>) -> f64 {
    // A third of a rating's time is spent here, and plain loops are faster than `Position::moves`.
    position.fill_rays(rays);
    let mut count = 0;
    for a in position.ids() {
        let from = rays[usize::from(a)];
        for b in position.later_partners(a) {
            count += u32::from(position.sight.linked(&from, &rays[usize::from(b)]));
        }
    }
    count.into()
}

/// The shares of all `trials` that are proven to clear and, if any, that a short search leaves open.
fn random_deal_figures(link: &Link, trials: usize, control: &Control) -> Vec<(Measure, Figure)> {
    let mut rng = Rng::new(0);
    let mut cleared = 0;
    let mut undecided = 0;
    for _ in 0..trials {
        match prove_random_deal(link, &mut rng, control) {
            Ok(proven) => cleared += usize::from(proven.is_some()),
            Err(Spent) => undecided += 1,
        }
    }
    let share = |count: usize| Figure::Share(count as f64 / trials as f64);
    let mut figures = vec![(RANDOM_DEALS_CLEAR, share(cleared))];
    if undecided > 0 {
        figures.push((RANDOM_DEALS_UNDECIDED, share(undecided)));
    }
    figures
}
