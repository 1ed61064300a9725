//! A dialog over the dimmed window.

use std::collections::HashSet;

use gridwright_exchange::export::Format;
use gridwright_puzzles::board::arrange::Anchor;
use gridwright_puzzles::geometry::Symmetry;
use gridwright_puzzles::scene::Palette;
use gridwright_puzzles::text;
use gridwright_runtime::data::Level;
use gridwright_workshop::naming::NamePattern;
use gridwright_workshop::props::{TYPES, type_name};
use iced::widget::text::Wrapping;
use iced::widget::{button, column, container, opaque, row, space, text_input};
use iced::{Center, Color, Element, Fill, Right};

use super::update::Message;
use super::{Body, Dialog, INPUT, OPTION_HEIGHT, Pick, Purpose, SCROLLER};
use crate::window::command::Command;
use crate::window::output_kind::{ExportOptions, OutputKind};
use crate::window::theme::{self, BOLD, Look};
use crate::window::view::ViewContext;
use crate::window::view::controls::{
    heading, labelled, picker, push_button, quiet, say, scroller, tick_box,
};
use crate::window::view::technique::technique_picker;
use crate::window::widget::one_line::one_line;

/// The window's height outside the help dialog's list of commands.
const HEIGHT_OUTSIDE_HELP: f32 = 210.0;

pub fn view<'a>(ui: ViewContext, dialog: &'a Dialog) -> Element<'a, Message> {
    let look = ui.look;
    let input = dialog.input.as_ref().map(|typed| {
        let is_givens = matches!(dialog.body, Body::Sudoku { .. });
        let placeholder = text!("field-givens").detail().filter(|_| is_givens).unwrap_or_default();
        let input = text_input(&placeholder, typed)
            .id(INPUT)
            .padding([7, 10])
            .size(14)
            .style(theme::input(dialog.fault.is_some()));
        let input = input.on_input(Message::Input);
        if is_givens { labelled(text!("field-givens"), input) } else { input.into() }
    });
    let body = match &dialog.body {
        Body::Resize { anchor, .. } => Some(anchors(*anchor)),
        Body::Conflict { conflicts, choices, .. } => conflicts
            .get(choices.len())
            .map(|conflict| super::conflict::view(&conflict.clash, look)),
        Body::Help => Some(help((ui.preferences.window.1 - HEIGHT_OUTSIDE_HELP).min(420.0))),
        Body::Scatter { symmetry } => {
            let name = |symmetry: &Symmetry| symmetry.label().to_string();
            let list = picker(Symmetry::ALL, Some(*symmetry), name, Message::Symmetry, 220);
            Some(labelled(text!("symmetry"), list))
        }
        Body::Sudoku { technique, offered } => {
            Some(technique_picker(offered, *technique, Message::Technique))
        }
        Body::Rename { samples } => Some(renamings(dialog.input().unwrap_or_default(), samples)),
        &Body::NewProp { item, is_list, .. } => {
            let choice = |one| {
                push_button(type_name(one), one == item)
                    .on_press(Message::PropType(one, is_list))
                    .into()
            };
            let list =
                tick_box(text!("prop-list"), is_list, move |is_on| Message::PropType(item, is_on));
            Some(column![row(TYPES.map(choice)).spacing(5), list].spacing(10).into())
        }
        Body::Mark { hue } => Some(hues(*hue, look)),
        Body::Template { keeps_only_shape } => {
            Some(tick_box(text!("keep-only-shape"), *keeps_only_shape, Message::KeepsOnlyShape))
        }
        Body::Path { purpose: Purpose::Output(output), .. } => {
            Some(column![options(dialog, look), variants(*output)].spacing(10).into())
        }
        Body::Plain if dialog.options.is_empty() => None,
        Body::Plain | Body::Path { .. } | Body::Palette => Some(options(dialog, look)),
    };
    let buttons = dialog.buttons.iter().enumerate().map(|(index, (label, _))| {
        let is_default = index == dialog.focus && dialog.picked.is_none();
        push_button(label, is_default).on_press(Message::Button(index)).into()
    });
    let detail = dialog.title.detail();
    // A message of one sentence reads badly as a headline.
    let title = if detail.is_some() {
        say(&dialog.title).size(16).font(BOLD)
    } else {
        say(&dialog.title).size(14)
    };
    // A path has no spaces to break at.
    let content = column![
        column![
            title.wrapping(Wrapping::WordOrGlyph),
            detail.map(|detail| quiet(detail).size(13).wrapping(Wrapping::WordOrGlyph))
        ]
        .spacing(6),
        input,
        dialog.fault.as_ref().map(|fault| say(fault).size(12).color(look.bad)),
        body,
        container(row(buttons).spacing(8).wrap()).width(Fill).align_x(Right),
    ];
    let width = match dialog.body {
        Body::Help => 860,
        Body::Conflict { .. } | Body::Sudoku { .. } => 660,
        _ => 560,
    };
    let card = container(content.spacing(14)).padding(22).width(width).style(theme::floating);
    opaque(
        container(card)
            .center(Fill)
            .padding(24)
            .style(theme::ground(Color::BLACK.scale_alpha(0.35))),
    )
}

fn options<'a>(dialog: &Dialog, look: &Look) -> Element<'a, Message> {
    let option = |(index, pick): (usize, &Pick)| {
        let line = row![one_line(&pick.label), quiet(&pick.aside)].align_y(Center).height(Fill);
        let option = button(line)
            .height(OPTION_HEIGHT)
            .padding([0, 12])
            .style(theme::flat(look.bar, dialog.picked == Some(index)));
        option.on_press(Message::Pick(index)).into()
    };
    scroller(column(dialog.options.iter().enumerate().map(option)))
        .id(SCROLLER)
        .width(Fill)
        .height(9.0 * OPTION_HEIGHT)
        .into()
}

fn renamings<'a>(pattern: &str, samples: &[(usize, Level)]) -> Element<'a, Message> {
    let pattern = pattern.parse::<NamePattern>().ok();
    let line = |(index, level): &(usize, Level)| {
        let name = pattern.as_ref().map(|pattern| pattern.name(*index, level));
        row![one_line(&level.id).muted(), say("→"), one_line(name.unwrap_or_default())]
            .spacing(12)
            .into()
    };
    column(samples.iter().map(line)).spacing(4).into()
}

fn variants<'a>(output: OutputKind) -> Element<'a, Message> {
    let pick = Message::Output;
    let list = Some(output.variants()).filter(|variants| !variants.is_empty()).map(|variants| {
        picker(&variants, Some(output), |output| output.name().to_string(), pick, Fill)
    });
    let OutputKind::Export(options) = output else { return row![list].into() };
    let set = move |options| pick(OutputKind::Export(options));
    let flip = (options.format != Some(Format::Html)).then(|| {
        tick_box(text!("flip-rows"), options.flips_rows, move |flips_rows| {
            set(ExportOptions { flips_rows, ..options })
        })
    });
    let of_whole_pack = options.format.is_none_or(Format::is_whole_pack).then(|| {
        let explain = options.explains.map(|is_on| {
            tick_box(text!("export-explains"), is_on, move |explains| {
                set(ExportOptions { explains: Some(explains), ..options })
            })
        });
        let compact = tick_box(text!("export-compact"), options.is_compact, move |is_compact| {
            set(ExportOptions { is_compact, ..options })
        });
        column![explain, compact].spacing(10)
    });
    column![row![list, flip].spacing(14).align_y(Center), of_whole_pack].spacing(10).into()
}

fn hues<'a>(chosen: usize, look: &Look) -> Element<'a, Message> {
    let disc = |hue| {
        let colour = theme::to_iced(Palette::LIGHT.hue(hue));
        let face =
            container(space().width(24).height(24)).style(theme::rounded(colour, colour, 0.0));
        let style = theme::flat(if hue == chosen { look.accent } else { look.panel }, false);
        button(face).padding(3).style(style).on_press(Message::Hue(hue)).into()
    };
    row((0..Palette::HUES).map(disc)).spacing(4).into()
}

fn anchors<'a>(chosen: Anchor) -> Element<'a, Message> {
    let anchor = |anchor: Anchor| {
        let square =
            button(space().width(26).height(26)).padding(0).style(theme::toggle(anchor == chosen));
        square.on_press(Message::Anchor(anchor)).into()
    };
    let grid = column((0..3).map(|row| {
        iced::widget::row((0..3).map(|col| anchor(Anchor { row, col }))).spacing(4).into()
    }));
    row![grid.spacing(4), quiet(text!("anchor-advice")).size(13)].spacing(16).align_y(Center).into()
}

fn help<'a>(height: f32) -> Element<'a, Message> {
    let line = |name: String, keys: String| {
        row![one_line(name), quiet(keys)].align_y(Center).width(250).into()
    };
    let group = |name, lines: Vec<Element<'a, Message>>| {
        column![heading(name), row(lines).spacing(24).wrap().vertical_spacing(5)].spacing(7).into()
    };
    let gestures = [
        text!("keys-move"),
        text!("keys-diagonal"),
        text!("keys-apply"),
        text!("keys-select"),
        text!("keys-escape"),
        text!("keys-alt"),
        text!("keys-erase"),
        text!("keys-zoom"),
        text!("keys-pan"),
    ];
    let gestures =
        gestures.map(|gesture| line(gesture.to_string(), gesture.detail().unwrap_or_default()));
    let command =
        |command: Command| line(command.name().to_string(), command.shortcut().unwrap_or_default());
    let groups = Command::catalogue().into_iter().map(|(name, commands)| {
        // Several kinds have an ink of the same name.
        let mut listed = HashSet::new();
        let distinct = commands
            .into_iter()
            .filter(|one| listed.insert((one.name().to_string(), one.shortcut())));
        group(name, distinct.map(command).collect())
    });
    let all = column![group(text!("heading-board"), gestures.into())].extend(groups).spacing(18);
    scroller(all).id(SCROLLER).width(Fill).height(height).into()
}
