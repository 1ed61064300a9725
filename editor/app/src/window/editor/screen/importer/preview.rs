//! What the files give by one recipe.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use gridwright_exchange::import::{self, Branch, Place, Reading, Reason};
use gridwright_exchange::legacy::{DataPath, Datum, Recipe};
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Entry, free_id};

pub struct Preview {
    pub levels: Result<Levels, Reason>,
    /// The given recipe with all that was detected. `None` if no one recipe fits all the files.
    pub recipe: Option<Recipe>,
    pub outline: Vec<Branch>,
    /// The values that occur in the layer at each path.
    pub layer_values: BTreeMap<DataPath, BTreeSet<Datum>>,
}

/// The entries get their verdicts bit by bit.
pub struct Levels {
    pub reading: Reading,
    pub entries: Vec<Arc<Entry>>,
}

impl Preview {
    pub fn read(paths: &[PathBuf], recipe: &Recipe) -> Self {
        let import = import::read(paths, recipe);
        let layers = recipe.dialect.layers.iter().map(|layer| layer.path.clone());
        Self {
            levels: levels(paths, import.files),
            recipe: import.recipe,
            outline: import.outline,
            layer_values: layers.zip(import.layer_values).collect(),
        }
    }

    /// The `last` outline stays, so that the fault can be mended there.
    pub fn refused(reason: Text, last: Option<Self>) -> Self {
        let (outline, layer_values) =
            last.map(|last| (last.outline, last.layer_values)).unwrap_or_default();
        Self { levels: Err(reason.into()), recipe: None, outline, layer_values }
    }
}

fn levels(paths: &[PathBuf], files: Vec<Result<Reading, Reason>>) -> Result<Levels, Reason> {
    let mut reading = Reading::default();
    for (path, file) in paths.iter().zip(files) {
        let place = Place::File(path.file_name().unwrap_or_default().to_string_lossy().into());
        let mut one = file.map_err(|reason| reason.at(place.clone()))?;
        if paths.len() > 1 {
            one.passed_over =
                one.passed_over.into_iter().map(|why| why.at(place.clone())).collect();
        }
        reading.absorb(one);
    }
    reading.passed_over.sort_by_key(|reason| !reason.loses_a_level());
    let mut ids = HashSet::new();
    for level in &mut reading.levels {
        level.id = free_id(&level.id, &mut ids);
    }
    let entries = reading.levels.iter().map(|level| Arc::new(Entry::new(level.clone()))).collect();
    Ok(Levels { reading, entries })
}
