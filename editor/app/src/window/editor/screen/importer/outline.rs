//! The structure of the files, in which the user says where the boards, layers and answers are.

use gridwright_exchange::import::Branch;
use gridwright_exchange::legacy::{DataPath, Datum, LayerBinding, LayerTarget, Role};
use gridwright_puzzles::layer::EMPTY;
use gridwright_puzzles::text;
use iced::widget::{column, container, row};
use iced::{Center, Element, Fill};

use super::{Importer, Message};
use crate::window::theme::BOLD;
use crate::window::view::ViewContext;
use crate::window::view::controls::{card, heading, picker, quiet, say, scroller, text_field};
use crate::window::widget::one_line::one_line;

const MOST_BRANCHES: usize = 40;
const MOST_VALUES: usize = 30;

/// What the user can make of the values at a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    Board,
    Layer(LayerTarget),
    Answers,
    Spanning,
    Skipped,
}

impl Use {
    fn all() -> Vec<Self> {
        let layers = LayerTarget::all().into_iter().map(Self::Layer);
        let rest = [Self::Answers, Self::Spanning, Self::Skipped];
        [Self::Board].into_iter().chain(layers).chain(rest).collect()
    }

    fn label(self) -> String {
        match self {
            Self::Board => text!("role-board").to_string(),
            Self::Layer(LayerTarget::Marks) => text!("field-marks").to_string(),
            Self::Layer(LayerTarget::Overlay(layer)) => match layer.name() {
                "ice" => text!("mode-ice").to_string(),
                "slopes" => text!("mode-slopes").to_string(),
                "regions" => text!("mode-regions").to_string(),
                other => other.into(),
            },
            Self::Answers => text!("heading-answers").to_string(),
            Self::Spanning => text!("role-spanning").to_string(),
            Self::Skipped => text!("role-skipped").to_string(),
        }
    }
}

impl Importer {
    /// Changes only this path, so the boards that were detected stay boards.
    pub(super) fn assign(&mut self, path: DataPath, wanted: Option<Use>) {
        let detected = self.branches().into_iter().filter(|one| one.role == Some(Role::Board));
        let boards = Vec::from_iter(detected.map(|branch| branch.path));
        let stated = &mut self.stated;
        let dialect = &mut stated.dialect;
        if wanted == Some(Use::Board) && dialect.boards.is_empty() {
            dialect.boards = boards;
        }
        dialect.layers.retain(|layer| layer.path != path);
        for (list, purpose) in [
            (&mut dialect.boards, Use::Board),
            (&mut dialect.answers, Use::Answers),
            (&mut stated.spanning, Use::Spanning),
            (&mut stated.skipped, Use::Skipped),
        ] {
            list.retain(|known| *known != path);
            list.extend((wanted == Some(purpose)).then(|| path.clone()));
        }
        if let Some(Use::Layer(target)) = wanted {
            dialect.layers.push(LayerBinding { path, target, meanings: Vec::new() });
        }
    }

    /// Maps one value of a layer to a symbol. A layer with any mapping needs all of them, so the
    /// other values' implied mappings are written out too.
    pub(super) fn mean_in_layer(&mut self, path: &DataPath, value: Datum, symbol: String) {
        let values = self.preview.as_ref().and_then(|preview| preview.layer_values.get(path));
        let layers = &mut self.stated.dialect.layers;
        let Some(layer) = layers.iter_mut().find(|layer| layer.path == *path) else { return };
        let unstated = values.into_iter().flatten().filter(|one| layer.meaning(one).is_none());
        let implied = unstated.filter_map(|one| Some((one.clone(), layer.symbol(one)?)));
        for (other, symbol) in Vec::from_iter(implied.filter(|(_, symbol)| symbol != EMPTY)) {
            self.literal.insert((path.clone(), other.clone()));
            layer.meanings.push((other, symbol));
        }
        self.literal.remove(&(path.clone(), value.clone()));
        layer.meanings.retain(|(known, _)| *known != value);
        layer.meanings.extend((!symbol.is_empty()).then_some((value, symbol)));
    }

    /// The outline of the files, and the stated paths at which they have nothing.
    fn branches(&self) -> Vec<Branch> {
        let mut branches = self.preview.as_ref().map_or(Vec::new(), |last| last.outline.clone());
        for (path, role) in self.stated.paths() {
            if branches.iter().all(|branch| branch.path != *path) {
                branches.push(Branch {
                    path: path.clone(),
                    role: Some(role),
                    count: 0,
                    size: None,
                });
            }
        }
        if branches.len() > MOST_BRANCHES {
            branches.sort_by_key(|branch| (branch.role.is_none(), branch.size.is_none()));
        }
        branches
    }

    /// What the user has said of the branch, or else what was detected.
    fn use_of(&self, branch: &Branch) -> Option<Use> {
        let stated = self.stated.paths().find(|(path, _)| **path == branch.path);
        Some(match stated.map(|(_, role)| role).or(branch.role)? {
            Role::Board => Use::Board,
            Role::Layer(_) => Use::Layer(self.layer(&branch.path)?.target),
            Role::Answers => Use::Answers,
            Role::Spanning => Use::Spanning,
            Role::Skipped => Use::Skipped,
        })
    }

    fn layer(&self, path: &DataPath) -> Option<&LayerBinding> {
        self.stated.dialect.layers.iter().find(|layer| layer.path == *path)
    }
}

/// `None` for files without a structure, such as pictures.
pub fn view<'a>(ui: ViewContext, importer: &'a Importer) -> Option<Element<'a, Message>> {
    let branches = importer.branches();
    if branches.is_empty() {
        return None;
    }
    let hint = text!("import-other-path").to_string();
    let other = text_field("import-path", &hint, &importer.new_path, false, Message::TypePath);
    let cards = branches.iter().take(MOST_BRANCHES).map(|one| branch(ui, importer, one));
    let content = column![heading(text!("heading-structure"))]
        .extend(cards)
        .push(other.on_submit(Message::AddPath));
    Some(scroller(container(content.spacing(8)).padding(14)).height(Fill).into())
}

fn branch<'a>(ui: ViewContext, importer: &Importer, branch: &Branch) -> Element<'a, Message> {
    let path = branch.path.clone();
    let mut facts = text!("branch-count", count = branch.count).to_string();
    if let Some(size) = branch.size {
        facts += &format!(" · {} × {}", size.rows, size.cols);
    }
    let uses = Vec::from_iter([None].into_iter().chain(Use::all().into_iter().map(Some)));
    let choice = picker(
        &uses,
        Some(importer.use_of(branch)),
        |one| one.map_or_else(|| text!("worked-out").to_string(), Use::label),
        move |one| Message::Assign(path.clone(), one),
        Fill,
    );
    let name = say(&branch.path).font(BOLD).wrapping(iced::widget::text::Wrapping::WordOrGlyph);
    let mut content = column![column![name, quiet(facts)].spacing(1), choice].spacing(6);
    let values = importer.preview.as_ref().and_then(|last| last.layer_values.get(&branch.path));
    if let Some((layer, values)) = importer.layer(&branch.path).zip(values) {
        content = content
            .extend(values.iter().take(MOST_VALUES).map(|one| meaning(importer, layer, one)));
    }
    card(content, ui.look).width(Fill).into()
}

/// A field for the symbol, or the name of the mark, that one of the layer's values stands for.
fn meaning<'a>(importer: &Importer, layer: &LayerBinding, value: &Datum) -> Element<'a, Message> {
    let (path, theirs) = (layer.path.clone(), value.clone());
    let is_literal = importer.literal.contains(&(path.clone(), theirs.clone()));
    let symbol = layer.symbol(value);
    let field = text_field(
        format!("{path}={value}"),
        symbol.as_deref().unwrap_or_default(),
        layer.meaning(value).filter(|_| !is_literal).unwrap_or_default(),
        symbol.is_none(),
        move |symbol| Message::MeanInLayer(path.clone(), theirs.clone(), symbol),
    );
    row![container(one_line(format!("{value} ="))).width(56), field].align_y(Center).into()
}
