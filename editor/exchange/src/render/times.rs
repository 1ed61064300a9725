//! The strip beneath a curve, with players' times beside the estimates and their wins as bars.

use gridwright_puzzles::rating::Figure;
use gridwright_puzzles::scene::{Label, Line, Palette, Plate, Point, Scene};
use gridwright_puzzles::setting::clock;
use gridwright_puzzles::text;
use gridwright_runtime::Cell;
use gridwright_workshop::contents::{Entry, Played};

pub const HEIGHT: f32 = 72.0;
const MARGIN: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Times {
    estimate: Option<f32>,
    players: Option<f32>,
    win_rate: Option<f32>,
    pub is_outlier: bool,
}

impl Times {
    pub fn of(entry: &Entry, played: &Played, is_outlier: bool) -> Self {
        Self {
            estimate: entry.rating().map(|rating| rating.seconds as f32),
            players: played.seconds.map(|seconds| seconds as f32),
            win_rate: played.win_rate().map(|rate| rate as f32),
            is_outlier,
        }
    }
}

/// A line for a tooltip.
pub fn tip(played: &Played) -> String {
    let parts = [
        played.seconds.map(|seconds| clock(seconds.round() as u64)),
        played.win_rate().zip(played.attempts).map(|(rate, attempts)| {
            text!("won-share", share = Figure::Share(rate).to_string(), count = attempts as u64)
                .to_string()
        }),
    ];
    format!("{}: {}", text!("players"), Vec::from_iter(parts.into_iter().flatten()).join(" · "))
}

/// Each level comes with its x, and `step` is the room for it. Time is on a logarithmic scale.
pub(super) fn draw(
    scene: &mut Scene,
    levels: &[(f32, Times)],
    ((left, top), width): (Point, f32),
    step: f32,
    palette: &Palette,
) {
    if levels.is_empty() {
        return;
    }
    let bottom = top + HEIGHT;
    let patch = |corner, size, colour| Plate {
        corner,
        size,
        ..Plate::on(Cell::default(), 0.0, colour).rounded(1.5)
    };
    scene.plates.push(patch(
        (left, top),
        (width, HEIGHT),
        palette.paper.mixed(palette.faint, 0.06),
    ));
    let legend = [
        (text!("players"), palette.accent),
        (text!("estimate"), palette.faint),
        (text!("wins"), palette.hue(0)),
    ];
    for ((name, colour), line) in legend.into_iter().zip(0_u8..) {
        let centre = (left / 2.0 - 3.0, top + HEIGHT * (f32::from(line) + 1.0) / 4.0);
        scene.labels.push(Label { centre, ..Label::on(Cell::default(), name, 11.0, colour) });
    }
    let all = levels.iter().flat_map(|(_, times)| [times.estimate, times.players]).flatten();
    let logarithms = all.map(|seconds| seconds.max(1.0).ln());
    let low = logarithms.clone().fold(f32::INFINITY, f32::min);
    let span = (logarithms.fold(low, f32::max) - low).max(1.0);
    let y = |seconds: f32| {
        bottom - MARGIN - (HEIGHT - 2.0 * MARGIN) * (seconds.max(1.0).ln() - low) / span
    };
    let estimates = levels.iter().filter_map(|(x, times)| Some((*x, y(times.estimate?))));
    scene.lines.push(Line { points: estimates.collect(), width: 1.5, colour: palette.faint });
    let size = (step * 0.6).clamp(3.0, 7.0);
    let bar = (step * 0.7).clamp(1.5, 18.0);
    for &(x, Times { estimate, players, win_rate, is_outlier }) in levels {
        if let Some(height) = win_rate.map(|rate| rate * HEIGHT) {
            let colour = palette.paper.mixed(palette.hue(0), 0.16);
            scene.plates.push(patch((x - bar / 2.0, bottom - height), (bar, height), colour));
        }
        let point = |seconds| (x, y(seconds));
        if is_outlier {
            let ends = Vec::from_iter(estimate.into_iter().chain(players).map(point));
            let ring = Line {
                points: ends.last().copied().into_iter().collect(),
                width: size + 6.0,
                colour: palette.wrong,
            };
            scene.lines.extend([Line { points: ends, width: 2.0, colour: palette.wrong }, ring]);
        }
        let colour = if is_outlier { palette.paper } else { palette.accent };
        scene.lines.extend(players.map(|seconds| Line {
            points: vec![point(seconds)],
            width: size,
            colour,
        }));
    }
}
