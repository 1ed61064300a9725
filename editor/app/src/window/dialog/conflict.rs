//! The two sides of a conflict, with what differs between them.

use gridwright_puzzles::marks::Styles;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Arg;
use gridwright_runtime::data::{Marks, Puzzle};
use gridwright_workshop::merge::{Clash, Difference};
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row, space};
use iced::{Element, Fill};

use super::update::Message;
use crate::window::theme::{BOLD, Look};
use crate::window::view::controls::{capitalised, card, heading, quiet, say, scroller};
use crate::window::view::difference;

const BOARD: f32 = 220.0;
/// So that the buttons stay in sight in the smallest window.
const TALLEST: f32 = 320.0;

pub fn view<'a>(clash: &Clash, look: &Look) -> Element<'a, Message> {
    let mut lines = column![].spacing(10);
    match clash {
        Clash::Field(difference) => lines = lines.push(field(difference, [false; 2], look)),
        Clash::Board { mine, theirs } => {
            lines = lines.push(sides([board(mine, theirs, look), board(theirs, mine, look)]))
        }
        Clash::Level { mine, theirs, old, differences } => {
            let [mine, theirs] =
                [mine, theirs].map(|side| side.as_ref().map(|entry| &entry.level.puzzle));
            let side = |own: Option<&Puzzle>, other: Option<&Puzzle>| match own {
                Some(own) => board(
                    own,
                    other.or(old.as_ref().map(|old| &old.level.puzzle)).unwrap_or(own),
                    look,
                ),
                None => space().into(),
            };
            let is_deleted = [mine.is_none(), theirs.is_none()];
            let deleted = |is_deleted: bool| {
                container(
                    is_deleted
                        .then(|| say(text!("was-deleted")).size(16).font(BOLD).color(look.bad)),
                )
                .into()
            };
            let are_unlike = mine != theirs || differences.len() > 1;
            let may_be_two = (is_deleted == [false; 2] && are_unlike)
                .then(|| say(text!("may-be-two-levels")).color(look.doubtful));
            lines = lines
                .push(may_be_two)
                .push(is_deleted.contains(&true).then(|| sides(is_deleted.map(deleted))))
                .push(sides([side(mine, theirs), side(theirs, mine)]))
                .extend(differences.iter().map(|difference| field(difference, is_deleted, look)));
        }
    }
    let names = sides([text!("side-mine"), text!("side-theirs")].map(|name| heading(name).into()));
    column![names, container(scroller(lines).spacing(6)).max_height(TALLEST)].spacing(7).into()
}

fn sides<'a>(both: [Element<'a, Message>; 2]) -> Element<'a, Message> {
    row(both.map(|side| container(side).width(Fill).into())).spacing(16).into()
}

/// A side that `is_deleted` shows the value from before.
fn field<'a>(difference: &Difference, is_deleted: [bool; 2], look: &Look) -> Element<'a, Message> {
    let side = |value: &Arg, is_deleted| {
        let value =
            if value.to_string().is_empty() { text!("value-none").into() } else { value.clone() };
        let value = if is_deleted {
            quiet(text!("value-before", value = value))
        } else {
            say(value).size(14)
        };
        let name = say(capitalised(&difference.field)).size(12).font(BOLD);
        card(column![name, value.wrapping(Wrapping::WordOrGlyph)].spacing(3), look)
            .width(Fill)
            .into()
    };
    sides([side(&difference.mine, is_deleted[0]), side(&difference.theirs, is_deleted[1])])
}

fn board<'a>(puzzle: &Puzzle, other: &Puzzle, look: &Look) -> Element<'a, Message> {
    difference::board(puzzle, (&Marks::new(), &Styles::new()), other, BOARD, look)
}
