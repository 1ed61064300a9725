//! A shape from a picture or from text, beside its settings.

use gridwright_workshop::import::parse_size;
use gridwright_workshop::kind::{Kind, summary};
use gridwright_workshop::{scene, text};
use iced::widget::{column, container, row, slider};
use iced::{Center, Element, Fill};

use super::controls::{
    capitalised, card, intro, labelled, quiet, text_field, tick_box, wide_button,
};
use super::{INSPECTOR_WIDTH, Panes, confirm};
use crate::ui::app::{App, Message};
use crate::ui::screen::ScreenMessage;
use crate::ui::screen::shaper::{Change, SIDES, Shaper, TEXT};
use crate::ui::theme;
use crate::ui::widget::picture::picture;

fn change(change: Change) -> Message {
    Message::Screen(ScreenMessage::Shape(change))
}

pub fn view<'a>(app: &'a App, shaper: &'a Shaper) -> Panes<'a> {
    let (look, cut, (width, height)) = (app.look(), shaper.cut, app.preferences.window);
    let side = (width - INSPECTOR_WIDTH - 80.0).min(height - 220.0);
    let board = picture(
        scene::draw(&shaper.puzzle, &look.board),
        (cut.size.cols as f32, cut.size.rows as f32),
        side,
    );
    let stage =
        column![card(board, look), quiet(summary(&shaper.puzzle))].spacing(8).align_x(Center);

    let (typed, named) = if shaper.is_picture {
        ("", shaper.name.clone())
    } else {
        (&*shaper.name, text!("choose-picture").to_string())
    };
    let tall = |slider: Element<'a, Message>| container(slider).center_y(30);
    let kind = |kind: Kind| {
        wide_button(capitalised(kind.word()), shaper.kind == kind)
            .on_press(change(Change::Kind(kind)))
            .into()
    };
    let form = column![
        labelled(
            text!("shape-text"),
            text_field(TEXT, "福", typed, false, |text| change(Change::Text(text)))
        ),
        labelled(
            text!("shape-picture"),
            wide_button(named, false).on_press(change(Change::AskPicture))
        ),
        labelled(
            text!("size"),
            text_field(
                "shape-size",
                "",
                &shaper.size_text,
                parse_size(&shaper.size_text).is_err(),
                |text| change(Change::Size(text))
            )
        ),
        labelled(
            text!("shape-side"),
            tall(
                slider(SIDES, shaper.side(), |side| change(Change::Side(side)))
                    .style(theme::scrubber)
                    .into()
            )
        ),
        labelled(
            text!("shape-threshold"),
            tall(
                slider(0.05..=0.95, cut.threshold, |share| change(Change::Threshold(share)))
                    .step(0.01)
                    .style(theme::scrubber)
                    .into()
            )
        ),
        tick_box(text!("invert"), cut.is_inverted, |is_on| change(Change::Invert(is_on))),
        tick_box(text!("shape-even"), cut.is_even, |is_on| change(Change::Even(is_on))),
        labelled(text!("heading-kind"), row([Kind::Link, Kind::WordPath].map(kind)).spacing(6)),
    ];
    Panes {
        right: Some(form.spacing(9).into()),
        foot: Some(confirm(
            app,
            text!("add-levels", levels = text!("level-count", count = 1)),
            Some(text!("cancel")),
        )),
        ..Panes::of(column![intro(text!("shape")), container(stage).center(Fill)].padding(16))
    }
}
