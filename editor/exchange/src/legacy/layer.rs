//! Ties a game's second grids to a level's ice, slopes, regions or marks.

use std::fmt;
use std::str::FromStr;

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::layer::{EMPTY, Layer};
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::data::{Grid, Level, MAX_MARKS};

use super::datum::Datum;
use super::path::DataPath;

const REGIONS: &str = "regions";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LayerTarget {
    Overlay(&'static Layer),
    Marks,
}

impl LayerTarget {
    pub fn all() -> Vec<Self> {
        let layers = Kind::ALL.iter().flat_map(|kind| kind.upper_layers());
        let grids = layers.filter(|layer| layer.content.knows(EMPTY));
        grids.map(|layer| Self::Overlay(layer)).chain([Self::Marks]).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Overlay(layer) => layer.name(),
            Self::Marks => "marks",
        }
    }

    fn knows(self, symbol: &str) -> bool {
        match self {
            Self::Overlay(layer) => layer.content.knows(symbol),
            Self::Marks => !symbol.is_empty(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LayerBinding {
    pub path: DataPath,
    pub target: LayerTarget,
    /// The game's values, each with its symbol or the name of its mark. `.` is none.
    pub meanings: Vec<(Datum, String)>,
}

impl FromStr for LayerBinding {
    type Err = Text;

    /// Reads `frost=ice`, or `levels[*].items=marks:1=bomb,2=coin`.
    fn from_str(text: &str) -> Result<Self, Text> {
        let names = Vec::from_iter(LayerTarget::all().into_iter().map(LayerTarget::name));
        let misspelt = || text!("want-layer", known = names.join(", "));
        let (path, rest) = text.split_once('=').ok_or_else(misspelt)?;
        let (name, table) = rest.split_once(':').unwrap_or((rest, ""));
        let is_named = |target: &LayerTarget| target.name().eq_ignore_ascii_case(name.trim());
        let target = LayerTarget::all().into_iter().find(is_named).ok_or_else(misspelt)?;
        let mut meanings = Vec::new();
        for pair in table.split(',').filter(|pair| !pair.trim().is_empty()) {
            let (theirs, ours) = pair.split_once('=').ok_or_else(misspelt)?;
            if !target.knows(ours.trim()) {
                return Err(text!("layer-lacks-symbol", layer = target.name(), symbol = ours));
            }
            meanings.push((Datum::of(theirs), ours.trim().into()));
        }
        Ok(Self { path: DataPath::parse(path.trim()), target, meanings })
    }
}

impl fmt::Display for LayerBinding {
    /// As it is read.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.path, self.target.name())?;
        for (index, (theirs, ours)) in self.meanings.iter().enumerate() {
            write!(f, "{}{theirs}={ours}", if index == 0 { ':' } else { ',' })?;
        }
        Ok(())
    }
}

impl LayerBinding {
    /// Whether values stand for themselves. Once one has a meaning, each needs its own.
    fn is_literal(&self) -> bool {
        self.meanings.iter().all(|(_, ours)| ours == EMPTY)
    }

    /// The symbol or mark that `meanings` gives this value.
    pub fn meaning(&self, value: &Datum) -> Option<&str> {
        self.meanings.iter().find(|(theirs, _)| theirs == value).map(|(_, ours)| &**ours)
    }

    /// The symbol or mark for a value, or `None` if it has no meaning. 0 is an empty cell, except
    /// in regions, where it is the first region.
    pub fn symbol(&self, value: &Datum) -> Option<String> {
        let symbol = match (self.meaning(value), value) {
            (Some(ours), _) => ours.trim().into(),
            (None, &Datum::Number(number @ 0..26))
                if self.target.name() == REGIONS && self.is_literal() =>
            {
                char::from(b'a' + number as u8).into()
            }
            _ if value.is_usually_empty() => EMPTY.into(),
            _ if self.is_literal() => value.to_string(),
            _ => return None,
        };
        self.target.knows(&symbol).then_some(symbol)
    }

    /// Puts the game's grid, which has the board's size, on the level.
    pub fn take(&self, cells: &Grid<Datum>, level: &mut Level) -> Result<(), Text> {
        let name = self.target.name();
        for (cell, value) in cells.iter() {
            let Some(symbol) = self.symbol(value) else {
                let path = self.path.to_string();
                let value = value.to_string();
                return Err(text!("layer-value-unknown", path = path, value = value, layer = name));
            };
            match self.target {
                _ if symbol == EMPTY => {}
                LayerTarget::Marks => level.marks.entry(symbol).or_default().push(cell),
                LayerTarget::Overlay(layer)
                    if layer.content.symbol(&level.puzzle, cell).is_some() =>
                {
                    layer.content.put(&mut level.puzzle, cell, &symbol)
                }
                LayerTarget::Overlay(_) => {
                    let kind = Kind::of(&level.puzzle).label();
                    return Err(text!("kind-lacks-layer", kind = kind, layer = name));
                }
            }
        }
        if level.marks.len() > MAX_MARKS {
            return Err(text!("too-many-marks-in-layer", limit = MAX_MARKS));
        }
        Ok(())
    }

    /// Whether the mark of this name goes into this layer.
    pub fn holds_mark(&self, name: &str) -> bool {
        self.target == LayerTarget::Marks
            && (self.is_literal() || self.meanings.iter().any(|(_, ours)| ours == name))
    }

    /// The level's layer in the game's values.
    pub fn give(&self, level: &Level) -> Result<Grid<Datum>, Text> {
        let size = level.puzzle.size();
        let mut symbols = Grid::filled(size, EMPTY.to_owned());
        if let LayerTarget::Overlay(layer) = self.target {
            let symbol = |cell| layer.content.symbol(&level.puzzle, cell).unwrap_or(EMPTY.into());
            symbols = Grid::from_fn(size, symbol);
        }
        for (name, cells) in level.marks.iter().filter(|(name, _)| self.holds_mark(name)) {
            for &cell in cells {
                match symbols.get_mut(cell) {
                    Some(symbol) if symbol == EMPTY => symbol.clone_from(name),
                    _ => return Err(text!("holds-one-mark", cell = cell)),
                }
            }
        }
        let mut values = Grid::filled(size, Datum::Blank);
        for (cell, symbol) in symbols.iter() {
            values[cell] = self.value(symbol).ok_or_else(|| {
                text!("layer-symbol-unknown", layer = self.target.name(), symbol = symbol)
            })?;
        }
        Ok(values)
    }

    /// A value that is read back as this symbol.
    fn value(&self, symbol: &str) -> Option<Datum> {
        let stated = self.meanings.iter().map(|(theirs, _)| theirs.clone());
        let plain = (0..26).map(Datum::Number).chain([Datum::of(symbol)]);
        stated.chain(plain).find(|value| self.symbol(value).as_deref() == Some(symbol))
    }
}
