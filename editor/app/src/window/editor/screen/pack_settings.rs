//! What holds for the whole pack: its name, art and marks, and the types of its props.

use std::path::MAIN_SEPARATOR;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Prop;
use gridwright_runtime::data::PropDeclaration;
use gridwright_workshop::props::{self, TYPES, type_name};
use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use crate::window::command::{Command, FileCommand, LevelCommand, ProjectCommand};
use crate::window::editor::action::Action;
use crate::window::editor::workspace::Workspace;
use crate::window::editor::{form, prop_commands};
use crate::window::fields::{Field, Part, PropName};
use crate::window::theme::BOLD;
use crate::window::view::ViewContext;
use crate::window::view::controls::{
    card, command_button, heading, intro, labelled, picker, push_button, quiet, say, scroller,
    tick_box, wide_command,
};
use crate::window::widget::one_line::one_line;

const GENERAL_WIDTH: f32 = 400.0;
const WIDEST: f32 = 1080.0;
/// How many faults of the pack's art, and how many undeclared props, are shown.
const MOST_FAULTS: usize = 5;
const MOST_UNDECLARED: usize = 50;

#[derive(Clone, Debug)]
pub enum Message {
    Command(Command),
    Field(form::Message),
    Redeclare(PropName, Box<PropDeclaration>),
    DeclareAsUsed(PropName),
    Rename(PropName),
    BuiltInBlockList(bool),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

pub fn update(message: Message, workspace: &mut Workspace) -> Action {
    match message {
        Message::Command(command) => Action::Run(command),
        Message::Field(message) => form::update(message, workspace, None),
        Message::Redeclare(name, declaration) => {
            prop_commands::declare(&name, *declaration, workspace)
        }
        Message::DeclareAsUsed(name) => prop_commands::declare_as_used(&name, workspace),
        Message::BuiltInBlockList(is_on) => {
            let step = text!("step-change", setting = Field::BlockList.name());
            workspace.pack.document.edit_pack(step, None, |pack| {
                // Store only a value that differs from the default, so that the format is not
                // raised.
                pack.header.built_in_block_list = None;
                if pack.header.has_built_in_block_list() != is_on {
                    pack.header.built_in_block_list = Some(is_on);
                }
            });
            Action::Edited
        }
        Message::Rename(name) => prop_commands::ask_rename(&name, workspace),
    }
}

#[derive(Clone, Copy)]
struct Form<'a> {
    ui: ViewContext<'a>,
    workspace: &'a Workspace,
}

pub fn view<'a>(ui: ViewContext<'a>, workspace: &'a Workspace) -> Element<'a, Message> {
    let form = Form { ui, workspace };
    let parts = row![form.general().width(GENERAL_WIDTH), form.props().width(Fill)].spacing(24);
    let page = container(container(parts).max_width(WIDEST)).center_x(Fill).padding(20);
    scroller(page).height(Fill).into()
}

impl<'a> Form<'a> {
    fn input(self, field: Field) -> Option<Element<'a, Message>> {
        Some(form::input(self.ui, self.workspace, field, None)?.map(Message::Field))
    }

    fn field(self, field: Field, label: Text) -> Element<'a, Message> {
        // A part that comes and goes keeps its place, so that the others keep their focus.
        container(self.input(field).map(|input| labelled(label, input))).width(Fill).into()
    }

    fn general(self) -> Column<'a, Message> {
        let field = |field: Field| self.field(field, field.name());
        let choose =
            wide_command(self.ui, text!("choose-picture"), Command::File(FileCommand::ChooseArt));
        let faults = self.workspace.pictures.art.faults().into_iter().take(MOST_FAULTS);
        let faults =
            faults.map(|fault| quiet(fault.in_full()).wrapping(Wrapping::WordOrGlyph).into());
        let art = column![
            labelled(
                Field::TilePictures.name(),
                column![self.input(Field::TilePictures), choose].spacing(5)
            ),
            field(Field::TileSheet),
            column(faults),
        ];
        let fields = column![
            field(Field::PackTitle),
            field(Field::PackId),
            art.spacing(5),
            field(Field::Marks),
        ];
        let header = &self.workspace.contents().header;
        let choose = Command::File(FileCommand::ChooseDictionary);
        let is_missing = self.workspace.pack.is_dictionary_missing;
        let dictionary = column![
            self.input(Field::Dictionary),
            container(
                is_missing.then(|| say(text!("io-missing")).size(12).color(self.ui.look.doubtful))
            ),
            wide_command(self.ui, text!("choose-picture"), choose),
        ];
        let words = column![
            heading(text!("heading-word-boards")),
            field(Field::Language),
            labelled(Field::Dictionary.name(), dictionary.spacing(3)),
            field(Field::BlockList),
            tick_box(
                text!("switch-built-in-block-list"),
                header.has_built_in_block_list(),
                Message::BuiltInBlockList
            ),
        ];
        column![
            intro(text!("pack-settings")),
            card(fields.spacing(7), self.ui.look).padding(14),
            card(words.spacing(7), self.ui.look).padding(14),
            self.project()
        ]
        .spacing(12)
    }

    /// What the project's file adds to the pack's own settings.
    fn project(self) -> Element<'a, Message> {
        let source = &self.workspace.pack.source;
        let common = source.common();
        let names = |names: Vec<&String>| text::list(&names);
        let stated = [
            (Field::TilePictures.name(), common.tile_pictures.clone()),
            (Field::Marks.name(), names(common.marks.keys().collect())),
            (text!("heading-props"), names(common.props.keys().collect())),
            (Field::BlockList.name(), names(common.block_list.iter().collect())),
            (Field::Language.name(), common.language.clone()),
            (
                Field::Dictionary.name(),
                common.dictionary.as_deref().map(text::shown).unwrap_or_default(),
            ),
            (text!("word-list"), common.words.as_deref().map(text::shown).unwrap_or_default()),
        ];
        let folder = source
            .project
            .as_ref()
            .map(|project| format!("{}{MAIN_SEPARATOR}", project.folder.display()));
        let line = |(name, value): (Text, String)| {
            let value =
                folder.as_ref().and_then(|folder| value.strip_prefix(folder)).unwrap_or(&value);
            labelled(name, container(one_line(value)).padding([6, 0]))
        };
        let about = match &source.project {
            Some(project) => text!("from-project", path = &*project.file()),
            None => text!("no-project"),
        };
        let share = Command::Project(ProjectCommand::Share);
        let content = column![
            say(&about).font(BOLD),
            about.detail().map(|detail| quiet(detail).wrapping(Wrapping::WordOrGlyph))
        ]
        .extend(stated.into_iter().filter(|(_, value)| !value.is_empty()).map(line))
        .push(wide_command(self.ui, share.name(), share));
        card(content.spacing(6), self.ui.look).padding(14).into()
    }

    fn props(self) -> Column<'a, Message> {
        let pack = self.workspace.contents();
        let new = Command::Level(LevelCommand::NewProp);
        let head = row![
            container(intro(text!("typed-props"))).width(Fill),
            command_button(self.ui, new.name(), new)
        ];
        let declared = pack
            .header
            .props
            .iter()
            .map(|(name, own)| self.declaration(PropName::from_ref(name), own));
        let undeclared = props::undeclared(pack).into_iter().take(MOST_UNDECLARED);
        column![head.spacing(12).align_y(Center)]
            .extend(declared)
            .extend(
                undeclared.map(|(name, inferred)| {
                    self.undeclared(PropName::new(name), inferred.is_some())
                }),
            )
            .spacing(12)
    }

    fn declaration(self, name: PropName, declaration: &'a PropDeclaration) -> Element<'a, Message> {
        let changed = move |changed: PropDeclaration| Message::Redeclare(name, changed.into());
        let own = || declaration.clone();
        let head = row![
            one_line(name).size(15).font(BOLD),
            picker(
                &TYPES,
                Some(declaration.item),
                |&item| type_name(item).to_string(),
                move |item| changed(PropDeclaration { item, ..own() }),
                140
            ),
            tick_box(text!("prop-list"), declaration.list, move |list| changed(PropDeclaration {
                list,
                ..own()
            })),
            tick_box(text!("prop-required"), declaration.required, move |required| changed(
                PropDeclaration { required, ..own() }
            )),
            push_button(text!("prop-more"), false).on_press(Message::Rename(name)),
        ];
        let parts = Vec::from_iter(Part::of(declaration));
        let part = |part: Part| self.field(Field::Declaration(name, part), part.name());
        let line = |pair: &[Part]| {
            let shown = pair.iter().copied().filter(|one| parts.contains(one));
            Some(row(shown.map(part)).spacing(14)).filter(|_| parts.contains(&pair[0]))
        };
        let content = column![
            head.spacing(12).align_y(Center),
            line(&[Part::Choices]),
            if parts.contains(&Part::Default) {
                part(Part::Default)
            } else {
                picked_default(name, declaration)
            },
            line(&[Part::Min, Part::Max]),
            line(&[Part::MinItems, Part::MaxItems]),
            props::fault(declaration).map(|fault| say(fault).size(12).color(self.ui.look.doubtful)),
        ];
        card(content.spacing(7), self.ui.look).padding(14).into()
    }

    fn undeclared(self, name: PropName, has_type: bool) -> Element<'a, Message> {
        let remark = if has_type {
            text!("prop-undeclared")
        } else {
            text!("prop-has-no-type", name = &*name)
        };
        let line = row![
            column![one_line(name).size(15).font(BOLD), quiet(remark)].spacing(2),
            has_type.then(
                || push_button(text!("declare"), false).on_press(Message::DeclareAsUsed(name))
            ),
            push_button(text!("prop-more"), false).on_press(Message::Rename(name)),
        ];
        card(line.spacing(8).align_y(Center), self.ui.look).padding(14).into()
    }
}

fn picked_default(name: PropName, declaration: &PropDeclaration) -> Element<'_, Message> {
    let options =
        Vec::from_iter([None].into_iter().chain(props::options(declaration).into_iter().map(Some)));
    let label =
        |value: &Option<Prop>| value.as_ref().map_or(text!("prop-unset").to_string(), props::label);
    let pick = move |default| {
        Message::Redeclare(name, PropDeclaration { default, ..declaration.clone() }.into())
    };
    labelled(
        Part::Default.name(),
        picker(&options, Some(declaration.default.clone()), label, pick, Fill),
    )
}
