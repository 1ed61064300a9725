//! The welcome screen: ways to start, the templates, and the form and the curve of a batch.

use gridwright_exchange::render::curve::{Mark, tip};
use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::sudoku::generate::techniques_for;
use gridwright_puzzles::text::Text;
use gridwright_puzzles::{draw, text};
use gridwright_runtime::data::Puzzle;
use gridwright_workshop::templates::Origin;
use iced::widget::{button, column, container, row};
use iced::{Element, Fill};

use super::shelf::Template;
use super::{Gallery, Message, PANELS, SEARCH, rows};
use crate::window::command::{Command, FileCommand, LevelCommand, ScreenCommand};
use crate::window::theme::{self, BOLD};
use crate::window::view::ViewContext;
use crate::window::view::cards::{self, Card, miniature};
use crate::window::view::controls::{
    capitalised, card, heading, intro, labelled, push_button, quiet, say, scroller, sends,
    text_field, tick_box, wide_button,
};
use crate::window::view::panes::{Panes, START_WIDTH, confirm};
use crate::window::view::technique::technique_picker;
use crate::window::widget::icon;
use crate::window::widget::one_line::one_line;
use crate::window::widget::plot::Plot;

pub fn view<'a>(ui: ViewContext, gallery: &'a Gallery) -> Panes<'a, Message> {
    let kind = |kind: Option<Kind>| {
        push_button(capitalised(kind.map_or(text!("all"), Kind::label)), gallery.kind == kind)
            .on_press(Message::Kind(kind))
            .into()
    };
    let search = text_field(
        SEARCH,
        &text!("gallery-search").to_string(),
        &gallery.query,
        false,
        Message::Search,
    );
    let filters = row([None].into_iter().chain(Kind::ALL.iter().copied().map(Some)).map(kind))
        .push(search.on_submit(Message::PickFound));
    let top = column![
        intro(text!("gallery")),
        filters.spacing(5),
        gallery.fault.as_ref().map(|fault| say(fault.in_full()).color(ui.look.bad)),
        gallery.shown.is_empty().then(|| quiet(text!("no-template-found")).size(13)),
    ];
    let template = |place| template_card(ui, gallery, place);
    let sheet =
        cards::sheet(ui, PANELS, gallery.scroll, Message::Scrolled, gallery.shown.len(), template);
    let count = gallery.form.count().unwrap_or(0);
    let faulty = gallery
        .form
        .sheet
        .iter()
        .flat_map(|_| gallery.form.plans.iter())
        .filter(|plan| plan.template.is_err());
    let label =
        text!("generate-levels", levels = text!("level-count", count = count - faulty.count()));
    let has_picks = gallery.has_picks();
    Panes {
        left: Some((start(ui), START_WIDTH)),
        right: Some(form(ui, gallery)),
        foot: has_picks.then(|| confirm(ui, label, None)),
        ..Panes::of(column![
            top.spacing(10).padding(iced::Padding::new(16.0).bottom(8)),
            sheet,
            has_picks.then(|| curve(ui, gallery, count)),
        ])
    }
}

fn template_card<'a>(ui: ViewContext, gallery: &Gallery, place: usize) -> Card<'a, Message> {
    let at = gallery.shown[place];
    let template = &gallery.templates[at];
    let size = template.entry.level.puzzle.size();
    let is_chosen = gallery.picked.contains(&at);
    Card {
        title: template.name(),
        caption: match template.origin {
            Origin::BuiltIn => {
                format!("{} · {} × {}", template.kind().label(), size.rows, size.cols)
            }
            origin => origin.name().to_string(),
        },
        badge: is_chosen.then(|| icon::tick(ui.look.accent)),
        is_chosen,
        has_focus: gallery.focused == Some(place),
        on_press: Some(Message::Pick(at)),
        ..Card::of(&template.entry, None, ui.look)
    }
}

fn curve<'a>(ui: ViewContext, gallery: &Gallery, count: usize) -> Element<'a, Message> {
    let form = &gallery.form;
    let targets = form.curve.targets(count);
    let number = |index: usize| Some(form.before + index + 1);
    let marks = targets
        .iter()
        .enumerate()
        .map(|(index, &target)| Mark::default().at(number(index), target));
    let tip =
        gallery.pointed.and_then(|index| Some(tip(number(index), None, *targets.get(index)?)));
    let plot = Plot { marks: marks.collect(), is_drawable: true }.view(tip);
    let content = column![form.curve.view(ui).map(Message::Curve), plot.map(Message::Plot)];
    container(card(content.spacing(10), ui.look)).padding([8, 16]).into()
}

fn start<'a>(ui: ViewContext) -> Element<'a, Message> {
    let item = |label: String, command: Command| {
        let item = button(one_line(label))
            .padding([6, 10])
            .width(Fill)
            .style(theme::flat(ui.look.panel, false));
        item.on_press_maybe(sends(ui, command)).into()
    };
    let named = |command: Command| item(ui.label(command), command);
    let group = |name, items: Vec<Element<'a, Message>>| {
        column![container(heading(name)).padding([4, 10])].extend(items)
    };
    let blank = Kind::ALL
        .iter()
        .copied()
        .map(|kind| item(capitalised(kind.label()), Command::Level(LevelCommand::New(kind))));
    let ways = [
        Command::File(FileCommand::Tour),
        Command::File(FileCommand::Open),
        Command::File(FileCommand::Import),
        Command::File(FileCommand::FromSheet),
        Command::Screen(ScreenCommand::Shape),
    ];
    let recent: Vec<_> = (0..ui.preferences.recent.len())
        .map(|index| named(Command::File(FileCommand::OpenRecent(index))))
        .collect();
    let all = column![
        group(text!("heading-start"), ways.map(named).into()),
        group(text!("heading-blank"), blank.collect()),
        (!recent.is_empty()).then(|| group(text!("heading-recent"), recent)),
    ];
    scroller(all.spacing(14).padding([14, 8])).into()
}

fn form<'a>(ui: ViewContext, gallery: &'a Gallery) -> Element<'a, Message> {
    let Some(last) = gallery.picked().next_back() else { return intro(text!("pick-templates")) };
    let form = &gallery.form;
    let level = &last.entry.level;
    let names = Vec::from_iter(gallery.picked().map(Template::name));
    let shape = container(miniature(level, draw::level, ui.look, 110.0)).center_x(Fill);
    let field = |id,
                 label: Text,
                 typed: &str,
                 fault: Option<Text>,
                 on_input: fn(String) -> Message| {
        let input =
            text_field(id, &label.detail().unwrap_or_default(), typed, fault.is_some(), on_input);
        let fault = fault.map(|fault| say(fault).size(12).color(ui.look.bad));
        labelled(label, column![input, fault].spacing(3))
    };
    let has = |kind| gallery.picked().any(|template| template.kind() == kind);
    let of_link = has(Kind::Link).then(|| {
        let has_cap = matches!(form.max_kinds(), Ok(Some(_)));
        column![
            field(
                "batch-kinds",
                text!("batch-kinds"),
                &form.max_kinds,
                form.max_kinds().err(),
                Message::MaxKinds
            ),
            has_cap.then(|| tick_box(
                text!("batch-exceed"),
                form.may_exceed_kinds,
                Message::MayExceedKinds
            )),
            tick_box(text!("batch-slots"), form.keeps_slots, Message::KeepsSlots),
        ]
        .spacing(7)
    });
    let of_sudoku = has(Kind::Sudoku).then(|| {
        let mut offered = Vec::new();
        for template in gallery.picked() {
            if let Puzzle::Sudoku(sudoku) = &template.entry.level.puzzle {
                let new = Vec::from_iter(
                    techniques_for(sudoku).into_iter().filter(|one| !offered.contains(one)),
                );
                offered.extend(new);
            }
        }
        let givens = field(
            "batch-givens",
            text!("field-givens"),
            &form.givens,
            form.givens().err(),
            Message::Givens,
        );
        column![givens, technique_picker(&offered, form.technique, Message::Technique)].spacing(7)
    });
    let list = form.words.as_ref().and_then(|(path, _)| path.file_name());
    let no_list =
        if form.sheet.is_some() { text!("sheet-own-words") } else { text!("starter-words") };
    let list = list.map_or(no_list.to_string(), |name| name.to_string_lossy().into());
    let is_counted = form.words.as_ref().is_some_and(|(_, list)| list.has_frequencies());
    let frequency = (is_counted || !form.min_frequency.is_empty()).then(|| {
        field(
            "batch-frequency",
            text!("batch-frequency"),
            &form.min_frequency,
            form.min_frequency().err(),
            Message::MinFrequency,
        )
    });
    let count = form.sheet.is_none().then(|| {
        field("batch-count", text!("batch-count"), &form.count, form.count().err(), Message::Count)
    });
    let words = labelled(text!("word-list"), wide_button(list, false).on_press(Message::AskWords));
    column![
        card(shape, ui.look),
        say(text::list(&names)).size(15).font(BOLD),
        container((names.len() == 1).then(|| quiet(last.notes()))),
        wide_button(text!("paint-from-template"), false).on_press(Message::Paint),
        container(heading(text!("heading-batch"))).padding(iced::padding::top(6)),
        container((has(Kind::WordPath) || form.sheet.is_some()).then(|| rows::view(ui, form))),
        container(count),
        field("batch-ids", text!("batch-ids"), &form.ids, form.ids(level).err(), Message::Ids),
        field(
            "batch-titles",
            text!("batch-titles"),
            &form.titles,
            form.titles().err(),
            Message::Titles
        ),
        field("batch-seed", text!("seed"), &form.seed, form.seed().err(), Message::Seed),
        of_link,
        of_sudoku,
        has(Kind::WordPath).then(|| column![words, frequency].spacing(7)),
    ]
    .spacing(7)
    .into()
}
