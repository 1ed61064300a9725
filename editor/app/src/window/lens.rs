//! Other ways to look at the open level. None of them changes it.

use gridwright_exchange::art::Art;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::link::{self, Proven};
use gridwright_puzzles::report::Solution;
use gridwright_puzzles::scene::{Line, Palette, Scene, centre};
use gridwright_puzzles::sudoku::grader::Step;
use gridwright_puzzles::sudoku::insight::{Insight, MOST_COUNTED};
use gridwright_puzzles::sudoku::wording;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::{draw, marks, stones, sudoku, text};
use gridwright_runtime::data::sudoku::Sudoku;
use gridwright_runtime::data::{Marks, Puzzle, Rng};
use gridwright_workshop::contents::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    Deal,
    Steps,
    Stuck,
    Candidates,
    Answer,
    Spare,
}

impl Lens {
    pub const ALL: [Self; 6] =
        [Self::Deal, Self::Steps, Self::Stuck, Self::Candidates, Self::Answer, Self::Spare];

    pub fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Link => &[Self::Deal, Self::Steps, Self::Stuck],
            Kind::Sudoku => &[Self::Candidates, Self::Answer, Self::Spare, Self::Steps],
            Kind::WordPath => &[],
            Kind::Stones => &[Self::Steps],
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Deal => text!("lens-deal"),
            Self::Steps => text!("lens-steps"),
            Self::Stuck => text!("lens-stuck"),
            Self::Candidates => text!("lens-candidates"),
            Self::Answer => text!("lens-answer"),
            Self::Spare => text!("lens-spare"),
        }
    }

    /// Whether the board on show is still the painted one, so that it can be edited.
    pub fn shows_painting(self) -> bool {
        !matches!(self, Self::Deal | Self::Steps)
    }
}

/// The lens in use, with the step and the deal that it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LensState {
    pub lens: Option<Lens>,
    pub step: usize,
    pub seed: u64,
}

/// The open level, drawn plainly or through a lens.
#[derive(Default)]
pub struct LensImage {
    pub scene: Scene,
    pub caption: Option<Text>,
    /// The last step that there is to go to.
    pub last_step: usize,
    /// Every step of a sudoku's solve. Empty for other kinds and lenses.
    pub steps: Vec<ListedStep>,
    /// The deal on show.
    pub deal: Option<Proven>,
    /// Where the moves on show have taken the level's marks.
    moved_marks: Option<Marks>,
}

pub struct ListedStep {
    pub technique: Text,
    pub score: f64,
}

impl LensImage {
    pub fn of(entry: &Entry, state: LensState, art: &Art, palette: &Palette) -> Self {
        let palette = &art.palette(palette);
        let mut image = Self::without_marks(entry, state, palette);
        let marks = image.moved_marks.as_ref().unwrap_or(&entry.level.marks);
        let places = marks::places(marks, entry.level.puzzle.size());
        marks::draw(&mut image.scene, places, &art.styles, palette);
        image
    }

    fn without_marks(entry: &Entry, state: LensState, palette: &Palette) -> Self {
        let plain = |caption| Self {
            scene: draw::level(&entry.level.puzzle, palette),
            caption,
            ..Self::default()
        };
        let Some(lens) = state.lens else { return plain(None) };
        Self::through(lens, entry, state, palette).unwrap_or_else(|| {
            let is_lacking = lens != Lens::Candidates
                && (entry.is_template
                    || entry.report().is_some_and(|report| report.solution.is_none()));
            plain(Some(if is_lacking { text!("lens-needs-solution") } else { text!("checking") }))
        })
    }

    fn through(lens: Lens, entry: &Entry, state: LensState, palette: &Palette) -> Option<Self> {
        let solution = entry.report().and_then(|report| report.solution.as_ref());
        match (lens, &entry.level.puzzle, solution) {
            (
                Lens::Deal | Lens::Steps,
                Puzzle::Link(link),
                Some(Solution::Link { deal, moves }),
            ) => {
                let dealt =
                    (link.slot_count() > 0).then(|| link.deal(&mut Rng::new(state.seed))).flatten();
                let (deal, moves) = dealt.unwrap_or_else(|| (deal.clone(), moves.clone()));
                if lens == Lens::Deal {
                    let scene = link::draw::dealt(link, &deal, palette);
                    let caption = text!("deal-of-seed", seed = state.seed);
                    return Some(Self {
                        scene,
                        caption: Some(caption),
                        deal: Some((deal, moves)),
                        ..Self::default()
                    });
                }
                let step = state.step.min(moves.len() - 1);
                let caption = text!("move-of", number = step + 1, count = moves.len());
                let scene = link::draw::step(link, &deal, &moves[..=step], palette);
                Some(Self {
                    scene,
                    caption: Some(caption),
                    last_step: moves.len() - 1,
                    steps: Vec::new(),
                    deal: None,
                    moved_marks: Some(link::marks_after(link, &entry.level.marks, &moves[..step])),
                })
            }
            (Lens::Steps, Puzzle::Stones(stones), Some(Solution::Stones(line))) => {
                let last_step = line.len().checked_sub(1)?;
                let shown = line.len().min(state.step + 1);
                let caption = Some(text!("move-of", number = shown, count = line.len()));
                Some(Self {
                    scene: stones::draw::line(stones, line, shown, palette),
                    caption,
                    last_step,
                    ..Self::default()
                })
            }
            (Lens::Stuck, Puzzle::Link(link), _) => {
                let stuck = entry.rating()?.stuck.as_ref()?;
                let worst = stuck.values().iter().copied().fold(0.0, f32::max);
                let caption = if worst > 0.0 {
                    text!("stuck-legend", percent = (worst * 100.0).ceil() as u32)
                } else {
                    text!("never-stuck")
                };
                Some(Self {
                    scene: link::draw::heat(link, stuck, worst, palette),
                    caption: Some(caption),
                    ..Self::default()
                })
            }
            (_, Puzzle::Sudoku(sudoku), _) => {
                Self::of_sudoku(lens, sudoku, entry, state.step, palette)
            }
            _ => None,
        }
    }

    fn of_sudoku(
        lens: Lens,
        sudoku: &Sudoku,
        entry: &Entry,
        step: usize,
        palette: &Palette,
    ) -> Option<Self> {
        let captioned =
            |scene, caption| Some(Self { scene, caption: Some(caption), ..Self::default() });
        if lens == Lens::Answer {
            let Some(Solution::Sudoku(filled)) = &entry.report()?.solution else { return None };
            return captioned(sudoku::draw::solved(sudoku, filled, palette), text!("lens-answer"));
        }
        let insight = entry.results.insight.get()?;
        let mut plain = sudoku::draw::level(sudoku, palette);
        match (lens, &insight.candidates) {
            (Lens::Candidates, Some(candidates)) => captioned(
                sudoku::draw::with_candidates(sudoku, candidates, palette),
                solution_count(insight),
            ),
            (Lens::Candidates, None) => captioned(
                plain,
                if insight.solutions == Some(0) {
                    text!("no-candidates")
                } else {
                    text!("candidates-undecided")
                },
            ),
            (Lens::Spare, _) => {
                let spare = insight.redundant.as_ref()?;
                plain.lines.extend(
                    spare.iter().map(|&cell| Line::dot(centre(cell), 0.7, palette.tint(0, 0.3))),
                );
                captioned(plain, text!("spare-count", count = spare.len()))
            }
            _ => {
                let steps = insight.steps.as_ref()?;
                let last_step = steps.len().checked_sub(1)?;
                let shown = &steps[..steps.len().min(step + 1)];
                let listed = |step: &Step| ListedStep {
                    technique: text!(step.technique.phrase()),
                    score: f64::from(step.score) / 10.0,
                };
                let layout = sudoku.validate().ok()?;
                let step = shown.last()?;
                let text = wording::explain(&step.shipped(layout.side() as usize), &layout);
                let score = format!("{:.1}", listed(step).score);
                let sentence = text.detail()?;
                let caption = text!(
                    "solving-step",
                    number = shown.len(),
                    count = steps.len(),
                    technique = text.clone(),
                    score = score,
                    sentence = sentence
                );
                Some(Self {
                    last_step,
                    steps: steps.iter().map(listed).collect(),
                    ..captioned(sudoku::draw::step(sudoku, shown, palette)?, caption)?
                })
            }
        }
    }
}

fn solution_count(insight: &Insight) -> Text {
    match insight.solutions {
        Some(MOST_COUNTED) => text!("candidates-of-many", count = MOST_COUNTED),
        Some(count) => text!("candidates-of", count = count),
        None => text!("true-candidates"),
    }
}
