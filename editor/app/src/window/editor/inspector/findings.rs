//! The verdict and its findings.

use gridwright_puzzles::board::Board;
use gridwright_puzzles::finding::{Code, Finding, Verdict};
use gridwright_puzzles::rating::Rating;
use gridwright_puzzles::request::Unfilled;
use gridwright_puzzles::{draw, text};
use gridwright_workshop::contents::Entry;
use iced::widget::{column, container, mouse_area, progress_bar, row};
use iced::{Center, Element, Fill};

use super::{Message, remedies};
use crate::window::command::{Command, LevelCommand, ScreenCommand};
use crate::window::editor::workspace::Workspace;
use crate::window::theme;
use crate::window::view::ViewContext;
use crate::window::view::cards::miniature;
use crate::window::view::controls::{
    self, banner, capitalised, heading, push_button, quiet, say, wide_button, wide_command,
};
use crate::window::widget::icon;

/// More findings than this would push the settings out of reach.
const MOST_SHOWN: usize = 6;

/// The verdict's banner, which stays in sight while the rest of the panel scrolls.
pub fn verdict<'a>(ui: ViewContext, workspace: &'a Workspace) -> Option<Element<'a, Message>> {
    let entry = workspace.entry()?;
    let look = ui.look;
    let report = workspace.report();
    let verdict = match entry.sample() {
        Some(Ok(_)) => Some(Verdict::Solvable),
        Some(Err(Unfilled::Impossible(_))) => Some(Verdict::Unsolvable),
        Some(Err(Unfilled::NotFound(_))) => Some(Verdict::Undecided),
        None => report.map(|report| report.verdict),
    };
    let title = match verdict {
        None => text!("checking"),
        Some(verdict) if !entry.is_template => verdict.label(),
        Some(Verdict::Solvable) => text!("can-be-filled"),
        Some(Verdict::Unsolvable) => text!("cannot-be-filled"),
        Some(_) => text!("no-filling-found"),
    };
    let colour = verdict.map_or(look.muted, |verdict| look.of_verdict(verdict));
    let banner = match workspace.list.chosen.len() {
        0 | 1 => banner(
            look,
            colour,
            Some(icon::verdict(verdict, look, 34.0)),
            capitalised(title),
            entry.level.puzzle.summary().to_string(),
        ),
        count => banner(
            look,
            look.muted,
            None,
            text!("chosen-count", count = count).to_string(),
            text!("settings-go-to-all").to_string(),
        ),
    };
    let progress = verdict.is_none().then(|| {
        progress_bar(0.0..=1.0, workspace.checks.progress()).girth(4).style(theme::progress)
    });
    Some(column![banner, progress].spacing(6).padding(iced::Padding::new(14.0).bottom(0)).into())
}

/// A sample level generated from the template, or the reason why none could be.
fn sample<'a>(ui: ViewContext, entry: &Entry) -> Element<'a, Message> {
    let content = match entry.sample() {
        Some(Ok(sample)) => miniature(sample, draw::level, ui.look, 220.0),
        Some(Err(unfilled)) => say(unfilled.reason().in_full()).into(),
        None => iced::widget::space().into(),
    };
    let framed = controls::card(container(content).center_x(Fill).center_y(220), ui.look);
    let batch =
        wide_command(ui, text!("generate-from-it"), Command::Screen(ScreenCommand::Gallery));
    column![heading(text!("heading-sample")), framed, batch]
        .spacing(8)
        .padding(iced::padding::bottom(16))
        .into()
}

pub fn view<'a>(ui: ViewContext, workspace: &'a Workspace) -> Element<'a, Message> {
    match workspace.entry() {
        _ if workspace.list.chosen.len() > 1 => return column![].into(),
        Some(entry) if entry.is_template => return sample(ui, entry),
        _ => {}
    }
    let mut panel = column![];
    let report = workspace.report();
    let rating = workspace.rating();
    let findings = report.map_or(&[][..], |report| &report.findings);
    if !findings.is_empty() {
        // While words are being entered, a card for each would push their field out of sight.
        let is_unlaid = findings.iter().any(|finding| finding.code == Code::Unfinished);
        let is_told = |(index, finding): &(usize, &Finding)| {
            !(is_unlaid && matches!(finding.code, Code::NoPath | Code::NoWord))
                || *index == workspace.lit_finding
        };
        let told = Vec::from_iter(findings.iter().enumerate().filter(is_told));
        let hidden = told.len().saturating_sub(MOST_SHOWN);
        let lit = told.partition_point(|(index, _)| *index < workspace.lit_finding);
        let shown = told
            .into_iter()
            .skip((lit + 2).saturating_sub(MOST_SHOWN).min(hidden))
            .take(MOST_SHOWN);
        let more = wide_button(text!("more-findings", count = hidden), false);
        panel = panel
            .push(heading(text!("heading-findings")))
            .extend(shown.map(|(index, finding)| card(ui, workspace, index, finding)))
            .push((hidden > 0).then(|| {
                more.on_press(Message::Command(Command::Level(LevelCommand::NextFinding)))
            }));
    }
    let gap = if findings.is_empty() && rating.is_none() { 0 } else { 16 };
    panel
        .push(rating.map(|rating| difficulty(ui, rating)))
        .spacing(8)
        .padding(iced::padding::bottom(gap))
        .into()
}

fn difficulty<'a>(ui: ViewContext, rating: &Rating) -> Element<'a, Message> {
    let line = |name: Element<'a, Message>, value: String| {
        row![container(name).width(Fill), say(value).size(12)].spacing(8).align_y(Center)
    };
    let figures =
        rating.labelled_figures().map(|(label, figure)| line(quiet(label).into(), figure).into());
    let grade = row![
        heading(text!("heading-difficulty")).width(Fill),
        say(capitalised(rating.summary())).size(14).font(theme::BOLD)
    ];
    let card =
        container(column![grade.align_y(Center)].extend(figures).spacing(4)).padding([10, 13]);
    card.style(theme::rounded(ui.look.field, ui.look.rule, 1.0)).into()
}

fn card<'a>(
    ui: ViewContext,
    workspace: &'a Workspace,
    index: usize,
    finding: &Finding,
) -> Element<'a, Message> {
    let look = ui.look;
    let is_lit = workspace.lit_finding == index;
    let remedy = |(number, command): (usize, Command)| {
        let is_main = number == 0 && !matches!(command, Command::Level(LevelCommand::Allow(_)));
        push_button(ui.label(command), is_main && is_lit).on_press(Message::Command(command)).into()
    };
    let remedies = remedies(workspace, index, ui.commands);
    let buttons = (!remedies.is_empty())
        .then(|| row(remedies.into_iter().enumerate().map(remedy)).spacing(6).wrap());
    let content = column![
        finding.is_allowed.then(|| heading(text!("allowed"))),
        say(capitalised(&finding.text)),
        finding.text.detail().map(quiet),
        buttons.map(|buttons| container(buttons).padding(iced::padding::top(6))),
    ];
    let style = if is_lit {
        theme::rounded(look.field, look.of_finding(finding), 1.5)
    } else {
        theme::rounded(look.field, look.rule, 1.0)
    };
    mouse_area(container(content.spacing(4)).padding(13).width(Fill).style(style))
        .on_press(Message::Finding(index))
        .into()
}
