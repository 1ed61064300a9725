//! The columns that are only to be read.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::rating::{self, Measure, grade_name};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::Puzzle;

use super::Row;
use super::value::CellValue;
use crate::players::time_ratio;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Number,
    Kind,
    Verdict,
    Grade,
    Score,
    /// The score that the pack's curve asks for.
    Target,
    Seconds,
    Rows,
    Columns,
    Pairs,
    Givens,
    Words,
    /// One that a kind's rating gives.
    Measure(Measure),
    /// The name of its file, among the levels of several.
    Pack,
    PlayerSeconds,
    /// The players' seconds, as a multiple of the estimate.
    PlayerRatio,
    PlayerWinRate,
    PlayerAttempts,
}

impl Figure {
    pub const OF_PLAYERS: [Self; 4] =
        [Self::PlayerSeconds, Self::PlayerRatio, Self::PlayerWinRate, Self::PlayerAttempts];

    pub fn of_kinds(kinds: &[Kind]) -> Vec<Self> {
        use Figure::*;
        let mut all = vec![Number, Kind, Verdict, Grade, Score, Target, Seconds, Rows, Columns];
        for &kind in kinds {
            for figure in Self::counted_on(kind).into_iter().chain(kind.measures().map(Measure)) {
                if !all.contains(&figure) {
                    all.push(figure);
                }
            }
        }
        all
    }

    fn counted_on(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Link => Some(Self::Pairs),
            Kind::Sudoku => Some(Self::Givens),
            Kind::WordPath => Some(Self::Words),
            Kind::Stones => None,
        }
    }

    /// In a file, a formula and a filter.
    pub fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Kind => "kind",
            Self::Verdict => "verdict",
            Self::Grade => "grade",
            Self::Score => "score",
            Self::Target => "target",
            Self::Seconds => "seconds",
            Self::Rows => "rows",
            Self::Columns => "columns",
            Self::Pairs => "pairs",
            Self::Givens => "givens",
            Self::Words => "words",
            Self::Measure(measure) => measure.name,
            Self::Pack => "pack",
            Self::PlayerSeconds => "player_seconds",
            Self::PlayerRatio => "player_ratio",
            Self::PlayerWinRate => "player_win_rate",
            Self::PlayerAttempts => "player_attempts",
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Number => text!("column-number"),
            Self::Kind => text!("heading-kind"),
            Self::Verdict => text!("heading-verdict"),
            Self::Grade => text!("column-grade"),
            Self::Score => text!("column-score"),
            Self::Target => text!("column-target"),
            Self::Seconds => text!("column-seconds"),
            Self::Rows => text!("column-rows"),
            Self::Columns => text!("column-columns"),
            Self::Pairs => text!("column-pairs"),
            Self::Givens => text!("column-givens"),
            Self::Words => text!("column-words"),
            Self::Measure(measure) => text!(measure.label),
            Self::Pack => text!("heading-pack"),
            Self::PlayerSeconds => text!("column-player-seconds"),
            Self::PlayerRatio => text!("column-player-ratio"),
            Self::PlayerWinRate => text!("column-player-win-rate"),
            Self::PlayerAttempts => text!("column-player-attempts"),
        }
    }

    /// Whether it is blank until the level is checked and graded.
    pub fn needs_check(self) -> bool {
        matches!(
            self,
            Self::Verdict
                | Self::Grade
                | Self::Score
                | Self::Seconds
                | Self::Measure(_)
                | Self::PlayerRatio
        )
    }

    pub fn value(self, row: Row) -> CellValue {
        let entry = row.entry;
        let puzzle = &entry.level.puzzle;
        let count = |count: usize| CellValue::Number(count as f64);
        let outside = &row.header.outside;
        let played = || outside.players.get(&entry.key);
        let rounded = |number: f64| CellValue::Number((number * 100.0).round() / 100.0);
        let value = match (self, puzzle) {
            (Self::Pack, _) => outside.packs.get(&entry.key).map(|name| CellValue::text(&**name)),
            (Self::PlayerSeconds, _) => {
                played().and_then(|own| own.seconds).map(f64::round).map(rounded)
            }
            (Self::PlayerRatio, _) => played().and_then(|own| time_ratio(entry, own)).map(rounded),
            (Self::PlayerWinRate, _) => played().and_then(|own| own.win_rate()).map(rounded),
            (Self::PlayerAttempts, _) => played().and_then(|own| own.attempts).map(rounded),
            (Self::Number, _) => row.number.map(count),
            (Self::Kind, _) => Some(CellValue::text(Kind::of(puzzle).name())),
            (Self::Verdict, _) => {
                entry.report().map(|report| CellValue::text(report.verdict.name()))
            }
            (Self::Grade, _) => entry.rating().map(|rating| CellValue::text(rating.grade().name())),
            (Self::Score, _) => entry.rating().map(|rating| CellValue::Number(rating.score)),
            (Self::Target, _) => {
                row.number.and_then(|at| row.header.target(at)).map(CellValue::Number)
            }
            (Self::Seconds, _) => {
                entry.rating().map(|rating| CellValue::Number(rating.seconds.into()))
            }
            (Self::Rows, _) => Some(CellValue::Number(puzzle.size().rows.into())),
            (Self::Columns, _) => Some(CellValue::Number(puzzle.size().cols.into())),
            (Self::Pairs, Puzzle::Link(link)) => Some(count(link.tile_count() / 2)),
            (Self::Givens, Puzzle::Sudoku(sudoku)) => {
                Some(count(sudoku.rows.values().iter().filter_map(|given| given.digit()).count()))
            }
            (Self::Words, Puzzle::WordPath(_)) => Some(count(puzzle.answers().len())),
            (Self::Pairs | Self::Givens | Self::Words, _) => None,
            (Self::Measure(measure), _) => measured(measure, row).map(|figure| match *figure {
                rating::Figure::Share(share) => rounded(share),
                rating::Figure::Number(number) => CellValue::Number(rating::tenths(number)),
                rating::Figure::Name(name, _) => CellValue::text(name),
            }),
        };
        value.unwrap_or(CellValue::Blank)
    }

    /// The value in the present language, where that differs.
    pub fn translated(self, row: Row) -> Option<String> {
        let entry = row.entry;
        Some(match self {
            Self::Kind => Kind::of(&entry.level.puzzle).label().to_string(),
            Self::Verdict => entry.report()?.verdict.label().to_string(),
            Self::Grade => grade_name(entry.rating()?.grade()).to_string(),
            Self::Score | Self::Target => format!("{:.1}", self.value(row).number()?),
            Self::Measure(measure) => measured(measure, row)?.to_string(),
            Self::PlayerRatio => format!("× {:.2}", self.value(row).number()?),
            Self::PlayerWinRate => rating::Figure::Share(self.value(row).number()?).to_string(),
            _ => return None,
        })
    }
}

fn measured(measure: Measure, row: Row<'_>) -> Option<&rating::Figure> {
    let figures = &row.entry.rating()?.figures;
    figures.iter().find(|(own, _)| own.name == measure.name).map(|(_, figure)| figure)
}
