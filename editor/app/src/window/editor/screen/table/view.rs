//! The table's bars and cells. Only the cells in sight are built.

use gridwright_puzzles::text;
use gridwright_workshop::table::{CellValue, Column, Figure, Formula, Row};
use iced::widget::{checkbox, column, container, mouse_area, row, slider, space, vertical_slider};
use iced::{Center, Color, Element, Fill};

use super::columns::{GUTTER, SCROLL_BAR, width_of};
use super::rows::{self, ROW_HEIGHT};
use super::{FORMULA, Message, Spot, Table};
use crate::window::command::{Command, LevelCommand, TableCommand};
use crate::window::editor::list_panel;
use crate::window::editor::workspace::Workspace;
use crate::window::theme::{self, BOLD};
use crate::window::view::controls::{
    cell_picker, command_button, heading, push_button, quiet, say, text_field, tick_box,
};
use crate::window::view::panes::Panes;
use crate::window::view::{ViewContext, cards};
use crate::window::widget::keys::CELL_FIELD;
use crate::window::widget::one_line::one_line;

const SHORTEST_HANDLE: f32 = 36.0;

#[derive(Clone, Copy)]
struct TableView<'a> {
    ui: ViewContext<'a>,
    table: &'a Table,
    workspace: &'a Workspace,
}

pub fn view<'a>(
    ui: ViewContext<'a>,
    table: &'a Table,
    workspace: &'a Workspace,
) -> Panes<'a, Message> {
    let view = TableView { ui, table, workspace };
    let bars = column![view.toolbar(), view.formula_bar()].spacing(8).padding([10, 16]);
    Panes {
        right: table.is_choosing_columns.then(|| view.column_choice()),
        ..Panes::of(column![bars, view.grid()])
    }
}

impl<'a> TableView<'a> {
    fn toolbar(self) -> Element<'a, Message> {
        let action = |command: Command| command_button(self.ui, command.name(), command);
        let filter =
            list_panel::filter(self.ui, self.workspace).map(|filter| filter.map(Message::Filter));
        row![
            one_line(self.workspace.title()).size(18).font(BOLD),
            quiet(list_panel::count(self.workspace)),
            container(filter).width(220),
            list_panel::scope_buttons(self.ui),
            action(Command::Level(LevelCommand::NewProp)),
            action(Command::Table(TableCommand::Columns)),
        ]
        .spacing(8)
        .align_y(Center)
        .into()
    }

    /// The formula of the current column, with what it gives for the open level or why nothing.
    fn formula_bar(self) -> Element<'a, Message> {
        let Self { table, workspace, ui } = self;
        let header = &workspace.contents().header;
        let column = table.columns.current().filter(|column| column.takes_numbers(header));
        let typed = if column.is_some() { table.formula() } else { "" };
        let formula =
            (!typed.trim().is_empty()).then(|| Formula::parse(typed, &table.columns.offered));
        let example = table.rows.open_entry(workspace).or(table.rows.entry(0));
        let example = example.map(|at| workspace.list.row(at, workspace.contents()));
        let remark =
            match (table.editing.as_ref().and_then(|editing| editing.fault.as_ref()), &formula) {
                (Some(fault), _) | (_, Some(Err(fault))) => {
                    one_line(fault.in_full()).size(12).faulty()
                }
                (_, Some(Ok(formula))) if let Some((column, row)) = column.zip(example) => {
                    let result =
                        formula.text_for(column, row).unwrap_or_else(|reason| reason.to_string());
                    one_line(format!("{}: {result}", row.entry.level.id)).quiet()
                }
                _ if column.is_some() => one_line(text!("formula-advice")).quiet(),
                _ => one_line(""),
            };
        let is_list =
            column.and_then(|column| column.cell_type(header)).is_some_and(|own| own.list);
        let placeholder = match column {
            None => text!("formula-no-column").to_string(),
            Some(_) if is_list => "seconds * 0.8, seconds, seconds * 1.3".into(),
            Some(_) => "round(seconds * 1.5)".into(),
        };
        let field = text_field(FORMULA, &placeholder, typed, false, Message::Formula)
            .on_input_maybe(column.map(|_| Message::Formula))
            .on_submit(Message::Fill);
        let count = table.cells_to_fill(workspace).entries.len();
        let fill =
            push_button(text!("fill-levels", levels = text!("level-count", count = count)), false)
                .on_press_maybe(matches!(formula, Some(Ok(_))).then_some(Message::Fill));
        let name =
            column.map_or(text!("formula").to_string(), |column| format!("{} =", column.label()));
        let width = (ui.preferences.window.0 * 0.27).round();
        row![
            container(one_line(name).font(BOLD).right_aligned()).width(100),
            field.width(width),
            fill,
            remark
        ]
        .spacing(8)
        .align_y(Center)
        .into()
    }

    fn column_choice(self) -> Element<'a, Message> {
        let columns = &self.table.columns;
        let tick = |column: &Column| {
            let name = column.name();
            let on_toggle = move |is_on| Message::ShowColumn(name.clone(), is_on);
            let tick = tick_box(column.label(), columns.shown.contains(column), on_toggle);
            row![tick, one_line(column.name()).quiet().right_aligned()]
                .spacing(8)
                .align_y(Center)
                .into()
        };
        let group = |name, is_read_only| {
            let members = columns
                .offered
                .iter()
                .skip(1)
                .filter(|column| column.is_read_only() == is_read_only);
            column![heading(name)].extend(members.map(tick)).spacing(4)
        };
        column![group(text!("heading-settings"), false), group(text!("heading-figures"), true)]
            .spacing(16)
            .into()
    }

    fn grid(self) -> Element<'a, Message> {
        let Self { table, ui, .. } = self;
        let (width, height) = ui.preferences.window;
        let room = table.width(width);
        let columns = table.columns.in_sight(room);
        let rows = table.rows.in_sight(height);
        let lines =
            column![self.headings(&columns)].extend(rows.clone().map(|at| self.line(at, &columns)));
        let cells = container(lines.spacing(1)).padding([1, 0]).style(theme::ground(ui.look.rule));
        let cells = mouse_area(container(cells).width(Fill).height(Fill).clip(true))
            .on_scroll(Message::Wheel);

        let last_row = table.rows.last_scroll(height) as u32;
        let track = rows::room(height) as f32 * ROW_HEIGHT;
        let handle =
            (track * rows.len() as f32 / table.rows.all.len().max(1) as f32).max(SHORTEST_HANDLE);
        // An upright slider counts from the bottom.
        let down = vertical_slider(0..=last_row, last_row - rows.start as u32, move |left| {
            Message::ScrolledDown((last_row - left) as usize)
        });
        let down =
            (last_row > 0).then(|| down.width(SCROLL_BAR - 3.0).style(theme::scroll_bar(handle)));
        let last_column = table.columns.last_scroll(room) as u32;
        let across = slider(0..=last_column, table.columns.skipped as u32, |skipped| {
            Message::ScrolledAcross(skipped as usize)
        });
        let handle =
            room * columns.len().saturating_sub(1) as f32 / table.columns.shown.len() as f32;
        let across = (last_column > 0)
            .then(|| across.height(SCROLL_BAR - 3.0).style(theme::scroll_bar(handle)));
        column![
            row![
                cells,
                container(down)
                    .center_x(SCROLL_BAR)
                    .height(Fill)
                    .padding(iced::padding::top(ROW_HEIGHT))
            ],
            container(across).center_y(SCROLL_BAR).padding([0.0, SCROLL_BAR]),
        ]
        .into()
    }

    /// A column is wider while a long text is typed into it.
    fn width(self, column: usize) -> f32 {
        let typed = self.table.editing.as_ref().filter(|_| column == self.table.columns.cursor);
        self.table.columns.width(column).max(typed.map_or(0.0, |editing| width_of(&editing.text)))
    }

    fn headings(self, columns: &[usize]) -> Element<'a, Message> {
        let look = self.ui.look;
        let sort = self.table.rows.sort.as_ref();
        let heading = |index: usize| {
            let column = &self.table.columns.shown[index];
            let sign = sort
                .filter(|sort| sort.column == *column)
                .map(|sort| say(if sort.is_descending { "↓" } else { "↑" }).size(12));
            let label = one_line(column.label()).size(12).font(BOLD);
            let label = if column.is_read_only() { label.muted() } else { label };
            let is_selected = self.table.columns.selected().contains(&index);
            let fill = theme::mix(look.panel, look.accent, if is_selected { 0.14 } else { 0.0 });
            let face = frame(row![label, sign].align_y(Center), self.width(index), fill);
            mouse_area(face)
                .on_press(Message::Sort(Some(index)))
                .interaction(iced::mouse::Interaction::Pointer)
                .into()
        };
        let numbers =
            frame(one_line(text!("column-number")).quiet().font(BOLD), GUTTER, look.panel);
        row![mouse_area(numbers).on_press(Message::Sort(None))]
            .extend(columns.iter().copied().map(heading))
            .push(frame(space(), Fill, look.panel))
            .spacing(1)
            .into()
    }

    fn line(self, place: usize, columns: &[usize]) -> Element<'a, Message> {
        let Self { table, workspace, ui } = self;
        let at = table.rows.all[place];
        let level = workspace.list.row(at, workspace.contents());
        let is_chosen = workspace.list.chosen.contains(&level.entry.key);
        let tinted = |ground, is_selected| {
            theme::mix(ground, ui.look.accent, if is_selected { 0.14 } else { 0.0 })
        };
        let clickable = |content: Element<'a, Message>, column| {
            let spot = Spot { row: place, column };
            mouse_area(content)
                .on_press(Message::Press(spot))
                .on_double_click(Message::DoubleClick(spot))
                .on_right_press(Message::Menu(spot))
                .on_enter(Message::Over(spot))
        };
        let cell = |index: usize| {
            let column = &table.columns.shown[index];
            let is_current = workspace.list.open == Some(at) && table.columns.cursor == index;
            let is_locked = column.is_read_only() || !column.applies_to(&level.entry.level);
            let is_marked = workspace.outliers.contains(&level.entry.key)
                && matches!(column, Column::Figure(figure) if Figure::OF_PLAYERS.contains(figure));
            let ground = match (is_marked, is_locked) {
                (true, _) => theme::mix(ui.look.panel, ui.look.bad, 0.18),
                (_, true) => ui.look.panel,
                _ => ui.look.field,
            };
            let fill = tinted(ground, is_chosen && table.columns.selected().contains(&index));
            let face = match is_current {
                true => self.current_cell(column, level, fill).width(self.width(index)),
                false => frame(content(column, level, false), self.width(index), fill),
            };
            clickable(face.into(), Some(index)).into()
        };
        let number = one_line(level.number.map_or("–".into(), |number| number.to_string())).quiet();
        let gutter =
            row![number, cards::badge(workspace.checks.report(level.entry), ui.look, 14.0)];
        row![clickable(
            frame(gutter.align_y(Center), GUTTER, tinted(ui.look.panel, is_chosen)).into(),
            None
        )]
        .extend(columns.iter().copied().map(cell))
        .push(frame(space(), Fill, ui.look.panel))
        .spacing(1)
        .into()
    }

    fn current_cell(
        self,
        column: &Column,
        level: Row,
        fill: Color,
    ) -> container::Container<'a, Message> {
        let look = self.ui.look;
        let cell_type =
            column.cell_type(level.header).filter(|_| column.applies_to(&level.entry.level));
        let face = match (&self.table.editing, cell_type) {
            (Some(editing), _) => {
                let field = text_field(
                    CELL_FIELD,
                    "",
                    &editing.text,
                    editing.fault.is_some(),
                    Message::Typed,
                );
                frame(field.padding([5, 8]).on_submit(Message::Submit), Fill, fill).padding(0)
            }
            (None, Some(own))
                if !own.list && !own.choices.is_empty() && !self.table.is_selecting =>
            {
                let labels =
                    Vec::from_iter(own.choices.iter().map(|name| column.choice_label(name)));
                frame(cell_picker(&labels, column.shown(level), Message::Picked), Fill, fill)
                    .padding(1)
            }
            _ => frame(content(column, level, true), Fill, fill),
        };
        face.style(move |_| container::Style {
            background: Some(fill.into()),
            border: iced::border::color(look.accent).width(2),
            ..container::Style::default()
        })
    }
}

fn frame<'a>(
    content: impl Into<Element<'a, Message>>,
    width: impl Into<iced::Length>,
    fill: Color,
) -> container::Container<'a, Message> {
    container(content)
        .width(width)
        .center_y(ROW_HEIGHT - 1.0)
        .padding([0, 8])
        .style(theme::ground(fill))
}

/// A default is pale. A tick box is clicked once its cell `is_current`.
fn content<'a>(column: &Column, level: Row, is_current: bool) -> Element<'a, Message> {
    if let Some(is_on) = column.switch(level) {
        let tick = checkbox(is_on).size(16).style(theme::tick_box);
        let toggle = is_current.then_some(|is_on: bool| Message::Picked(is_on.to_string()));
        return tick.on_toggle_maybe(toggle).into();
    }
    let line = one_line(column.shown(level));
    let line =
        if column.value_or_default(level).number().is_some() { line.right_aligned() } else { line };
    let is_default = match column {
        Column::Setting(setting) => {
            setting.of(&level.entry.level).is_some_and(|own| own.is_default())
        }
        _ => column.value(level) == CellValue::Blank,
    };
    if is_default { line.muted() } else { line }.into()
}
