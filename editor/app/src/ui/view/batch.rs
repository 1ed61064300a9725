//! A batch's candidates, as they arrive.

use gridwright_workshop::render::curve::Mark;
use gridwright_workshop::{scene, text};
use iced::widget::{column, container, progress_bar};
use iced::{Element, Fill};

use super::cards::{self, Card};
use super::controls::{card, intro, quiet, say, wide_command};
use super::{INSPECTOR_WIDTH, Panes, confirm};
use crate::ui::app::{App, Message};
use crate::ui::command::Command;
use crate::ui::screen::ScreenMessage;
use crate::ui::screen::batch::Candidates;
use crate::ui::theme::{self, BOLD};
use crate::ui::widget::plot::plot;

pub fn view<'a>(app: &'a App, candidates: &'a Candidates) -> Panes<'a> {
    let (look, levels, wanted) = (app.look(), &candidates.levels, candidates.wanted);
    let toggle = |index| Message::Screen(ScreenMessage::Candidate(index));
    let candidate = |index: usize| {
        let (entry, is_kept) = &levels[index];
        let card = Card {
            on_press: Some(toggle(index)),
            on_hover: Some(Message::Screen(ScreenMessage::Glance(index))),
            ..Card::of(entry, entry.report(), look)
        };
        match is_kept {
            true => card,
            false => Card { picture: quiet(text!("dropped")).size(14).into(), badge: None, ..card },
        }
    };
    let kept = candidates.in_play_order();
    let curve =
        plot(kept.iter().map(|&at| Mark::of(&levels[at].0, levels[at].0.report())).collect(), {
            let kept = kept.clone();
            move |at| toggle(kept[at])
        });
    let top = column![intro(text!("candidates")), card(curve, look).width(Fill)];
    let progress = candidates.job.as_ref().map(|_| {
        let bar =
            progress_bar(0.0..=wanted as f32, levels.len() as f32).girth(6).style(theme::progress);
        column![bar, wide_command(app, text!("stop"), Command::CancelJob)].spacing(10)
    });
    let is_short = candidates.job.is_none() && !candidates.shortfalls.is_empty();
    let shortfalls = candidates
        .shortfalls
        .iter()
        .map(|reason| Element::from(card(say(reason.in_full()).size(12), look).width(Fill)));
    let right = column![
        say(text!("made-count", made = levels.len(), count = wanted)).size(18).font(BOLD),
        container(progress),
        levels.get(candidates.glanced).map(|(entry, _)| {
            let picture =
                cards::miniature(&entry.level.puzzle, scene::draw, look, INSPECTOR_WIDTH - 60.0);
            card(container(picture).center_x(Fill), look)
        }),
        is_short.then(|| say(text!("some-missing")).color(look.doubtful)),
    ];
    Panes {
        right: Some(right.extend(shortfalls).spacing(10).into()),
        foot: Some(confirm(
            app,
            text!("add-levels", levels = text!("level-count", count = kept.len())),
            Some(text!("back")),
        )),
        ..Panes::of(column![
            top.spacing(10).padding(iced::Padding::new(16.0).bottom(8)),
            cards::sheet(app, INSPECTOR_WIDTH, levels.len(), candidate)
        ])
    }
}
