//! Difficulty, from seeded players who scan the board for pairs.

use gridwright_runtime::data::link::{Link, Rays, Spot};
use gridwright_runtime::data::{Grid, Rng};

use super::player::{Game, Player, picking};
use super::position::Position;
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

pub(super) const MEASURES: &[Measure] = &[
    CARELESS_CLEARS,
    GAMES_LOST,
    OPENING_MOVES,
    AVERAGE_MOVES,
    TWO_TURN_LINKS,
    RANDOM_DEALS_CLEAR,
    RANDOM_DEALS_UNDECIDED,
];
const CARELESS_CLEARS: Measure =
    Measure { name: "careless_clears", label: phrase!("careless-clears") };
const GAMES_LOST: Measure = Measure { name: "games_lost", label: phrase!("games-lost") };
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
    let (deals, warning) = deals_to_play(link, deal, control);
    let mut rating = Playouts::of(link, &deals, true, control)?.rating(link, deals.len());
    if link.slot_count() > 0 {
        rating.figures.extend(random_deal_figures(link, for_size(2 * DEALS, link), control));
    }
    rating.findings.extend(warning);
    Some(rating)
}

/// The score that [`rate`] gives, not yet rounded and without the work for the figures. `deal` is the
/// solution's. 0 if the work is cancelled.
pub(super) fn score(link: &Link, deal: &Grid<Spot>, control: &Control) -> f64 {
    let (deals, _) = deals_to_play(link, deal, control);
    Playouts::of(link, &deals, false, control).map_or(0.0, |playouts| playouts.score())
}

/// The deals to simulate, with a warning if the runtime's dealer often fails on the mask. If it
/// gives too few, `deal` is used.
fn deals_to_play(
    link: &Link,
    deal: &Grid<Spot>,
    control: &Control,
) -> (Vec<Grid<Spot>>, Option<Finding>) {
    if link.slot_count() == 0 {
        return (vec![deal.clone()], None);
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
    let text = text!("hard-to-deal", failed = failed, count = tried);
    (deals, fails_often(failed).then(|| Finding::warning(Code::HardToDeal, text)))
}

/// Scales a number of trials down, so that the work stays about level as boards grow.
fn for_size(trials: usize, link: &Link) -> usize {
    let growth = (link.tile_count() as f64 / 144.0).max(1.0);
    ((trials as f64 / growth.powf(1.5)) as usize).max(1)
}

/// Sums over the simulated games.
#[derive(Default)]
struct Playouts {
    games: f64,
    /// The games without a dead end.
    cleared: f64,
    /// The games that the level's shuffles do not save.
    lost: f64,
    search: f64,
    links: f64,
    two_turn_links: f64,
    opening_moves: f64,
    samples: f64,
    moves_seen: f64,
    stuck: Grid<f32>,
}

impl Playouts {
    /// Counting the moves leaves the games as they are, so it never changes the score.
    fn of(
        link: &Link,
        deals: &[Grid<Spot>],
        counts_moves: bool,
        control: &Control,
    ) -> Option<Self> {
        let mut sums = Self { stuck: link.rows.map(|_| 0.0), ..Self::default() };
        let mut rng = Rng::new(0);
        let mut rays = Vec::new();
        let stride = (link.tile_count() / 2).div_ceil(SAMPLES).max(1);
        for deal in deals {
            let mut player = Player::new(&Link { rows: deal.clone(), ..link.clone() });
            sums.opening_moves += count_moves(&player.position, &mut rays);
            for _ in 0..(for_size(GAMES, link) / deals.len()).max(1) {
                let game = player.play(&mut rng, |position, game| {
                    if counts_moves && game.links % stride == 0 {
                        sums.samples += 1.0;
                        sums.moves_seen += count_moves(position, &mut rays);
                    }
                    (!control.is_cancelled()).then_some(())
                })?;
                sums.add(&game, link.shuffles);
            }
        }
        Some(sums)
    }

    fn add(&mut self, game: &Game, shuffles: Option<u32>) {
        let runs_out = shuffles.is_some_and(|shuffles| game.dead_ends > shuffles);
        self.games += 1.0;
        self.cleared += f64::from(game.dead_ends == 0);
        self.lost += f64::from(game.is_stranded || runs_out);
        self.search += game.search;
        self.links += game.links as f64;
        self.two_turn_links += game.two_turn_links as f64;
        for &cell in &game.stuck {
            self.stuck[cell] += 1.0;
        }
    }

    fn score(&self) -> f64 {
        let search = 0.5 + 1.5 * (1.0 + self.search / self.games / 28.0).log2();
        search.max(1.0) + 4.0 * self.lost / self.games
    }

    fn rating(&self, link: &Link, deals: usize) -> Rating {
        let figures = vec![
            (CARELESS_CLEARS, Figure::Share(self.cleared / self.games)),
            (GAMES_LOST, Figure::Share(self.lost / self.games)),
            (OPENING_MOVES, Figure::Number(self.opening_moves / deals as f64)),
            (AVERAGE_MOVES, Figure::Number(self.moves_seen / self.samples.max(1.0))),
            (TWO_TURN_LINKS, Figure::Share(self.two_turn_links / self.links.max(1.0))),
        ];
        let seconds = self.search / self.games + picking(link.tile_count() / 2);
        let stuck = Some(self.stuck.map(|times| times / self.games as f32));
        Rating { stuck, ..Rating::new(self.score(), seconds, figures) }
    }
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
