//! All that a kind says about itself. Each kind's folder has one value of this type.

use gridwright_runtime::data::{Grid, Level, Puzzle, Rng};

use crate::canonical_hash::CanonicalHash;
use crate::effort::{Control, Effort};
use crate::finding::Finding;
use crate::layer::{Ink, Layer, Mode};
use crate::lexicon::Lexicon;
use crate::mend::Mend;
use crate::rating::{Measure, Rating};
use crate::report::{Outcome, Solution};
use crate::request::{Request, Unfilled};
use crate::scene::{Colour, Palette, Scene};
use crate::setting::Setting;
use crate::text::{Phrase, Text};

/// `P` is the kind's struct in the runtime.
pub struct Definition<P: 'static> {
    pub declaration: Declaration,

    /// The counts that a designer watches while painting.
    pub summary: fn(&P) -> Text,
    /// The symbol that someone means by typing this into a cell, if the board can take it.
    pub typed: fn(&P, &str) -> Option<String>,
    /// Why the board, or another setting, leaves a setting without any effect.
    pub why_no_effect: fn(&P, &Setting) -> Option<Text>,
    /// The puzzle as a template, with slots in place of its tiles, givens or letters.
    pub mask: fn(&P) -> Puzzle,
    /// A hash of the board that is the same in all its disguises. Of the settings it covers only
    /// [`Declaration::settings_in_canonical_form`].
    pub canonical_form: fn(&P) -> CanonicalHash,

    /// The findings, and a solution that the runtime has replayed.
    pub check: fn(&P, Context, &mut Effort) -> Outcome,
    /// The mends for a finding that take a search of their own.
    pub suggest: fn(&P, &Finding, Context, &mut Effort) -> Vec<Mend>,
    /// `None` if the level has no grade, or the work is cancelled.
    pub rate: fn(&P, &Solution, &Lexicon, &Control) -> Option<Rating>,
    pub fill: Fill<P>,

    /// The board as its designer sees it.
    pub draw: fn(&P, &Palette) -> Scene,
    /// The board with nothing that gives its solution away.
    pub draw_unsolved: fn(&P, &Palette) -> Scene,
    pub draw_solved: fn(&P, &Solution, &Palette) -> Option<Scene>,
    /// One colour for each cell.
    pub thumbnail: fn(&P, &Palette) -> Grid<Colour>,

    /// Adds to a copy of the level what games get with it. The number is that of the deals wanted.
    pub export: fn(&P, Option<&Solution>, usize, &mut Level),
    /// Brings an exported level's rules and solution in line with its layers, which have just been
    /// turned upside down.
    pub flip_rows: fn(&P, &mut Level) -> Result<(), Text>,
}

/// Makes one filling of a template, which is given both as the kind's struct and as a level.
pub type Fill<P> = fn(&P, &Level, Request, &mut Rng, &Control) -> Result<Level, Unfilled>;

/// The part of a [`Definition`] that is plain data.
pub struct Declaration {
    /// Its variant of `Puzzle`, as a pack spells it.
    pub variant: &'static str,
    /// Its name in running text.
    pub label: Phrase,
    /// The board of a new level.
    pub blank: fn() -> Puzzle,
    pub max_side: i32,
    pub settings: &'static [&'static Setting],
    /// The settings that change when the board is mirrored or recoloured. Duplicate finding compares
    /// all others as they stand.
    pub settings_in_canonical_form: &'static [&'static Setting],
    /// The base grid comes first.
    pub layers: &'static [&'static Layer],
    /// A new pen has the first.
    pub inks: &'static [&'static Ink],
    /// The toolbar's buttons, with their labels.
    pub modes: &'static [(Phrase, Mode)],
    /// All that its rating may give.
    pub measures: &'static [Measure],
    /// Whether its check and its rating depend on the pack's lexicon.
    pub reads_lexicon: bool,
}

/// What a check may read besides the puzzle.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub level: &'a Level,
    pub lexicon: &'a Lexicon,
}
