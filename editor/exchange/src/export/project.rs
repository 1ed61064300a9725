//! The exports that a project's file asks for.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_workshop::contents::{Contents, Entry, Header};
use gridwright_workshop::file::{cause, real_path, unwritable};
use gridwright_workshop::project::{ExportRule, Project};
use strum::VariantArray;

use super::Export;
use super::format::Format;
use super::target::format_for;
use crate::legacy::{Dialect, Recipe};

/// One file to write.
#[derive(Clone, Debug)]
pub struct Planned {
    pub pack: PathBuf,
    pub header: Header,
    /// The levels that games get.
    pub entries: Vec<Arc<Entry>>,
    pub path: PathBuf,
    pub format: Format,
    pub dialect: Dialect,
    pub deals: usize,
    pub explains: bool,
    pub is_compact: bool,
    pub max_format: Option<u32>,
}

impl Planned {
    pub fn export(&self) -> Export<'_> {
        Export {
            header: &self.header,
            entries: &self.entries,
            format: self.format,
            dialect: &self.dialect,
            deals: self.deals,
            explains: self.explains,
            is_compact: self.is_compact,
        }
    }
}

/// Every export of these packs, and the packs that have levels but no export.
pub fn plan(
    project: &Project,
    packs: &[(PathBuf, Contents)],
) -> Result<(Vec<Planned>, Vec<PathBuf>), Text> {
    let in_file = |fault: Text| fault.about(&*project.file());
    if let Some(rule) =
        project.exports.iter().find(|rule| rule.to.replace("{name}", "").contains('{'))
    {
        return Err(in_file(text!("project-unknown-part", path = &rule.to)));
    }
    let named = project.exports.iter().map(|rule| named_packs(project, rule));
    let named = named.collect::<Result<Vec<_>, _>>().map_err(in_file)?;
    let mut planned = Vec::new();
    let mut left_out = Vec::new();
    let mut sources = HashMap::new();
    for (pack, contents) in packs {
        let own = pack.strip_prefix(&project.folder).unwrap_or(pack);
        // A library of templates is not shipped.
        if contents.levels().next().is_none() {
            continue;
        }
        let rules = Vec::from_iter(project.exports.iter().zip(&named).filter(|(_, paths)| {
            paths.is_empty() || paths.iter().any(|path| pack.starts_with(path))
        }));
        left_out.extend(rules.is_empty().then(|| pack.clone()));
        for (rule, _) in rules {
            let path = target(project, rule, own);
            if let Some(other) = sources.insert(path.clone(), own) {
                return Err(in_file(text!(
                    "project-same-target",
                    first = other,
                    second = own,
                    path = &*path
                )));
            }
            let format = format_for(&path, Some(pack), format_of(rule).map_err(in_file)?)
                .map_err(|fault| fault.about(own))?;
            let dialect = dialect_of(project, rule)?;
            format.require_fit(&dialect, rule.explain, rule.compact).map_err(in_file)?;
            if rule.recipe.is_some() && !format.is_legacy() {
                return Err(in_file(text!("recipe-needs-legacy", format = format.name())));
            }
            planned.push(Planned {
                pack: pack.clone(),
                header: contents.header.clone(),
                entries: contents.shipped().cloned().collect(),
                format,
                path,
                dialect,
                deals: rule.deals.map_or(1, |deals| deals.get().into()),
                explains: rule.explain,
                is_compact: rule.compact,
                max_format: rule.max_format.map(Into::into),
            });
        }
    }
    Ok((planned, left_out))
}

/// The real paths of the packs and folders that the rule names.
fn named_packs(project: &Project, rule: &ExportRule) -> Result<Vec<PathBuf>, Text> {
    let path_of = |name: &String| {
        let spellings = [name.clone(), format!("{name}.ron")].map(|name| project.folder.join(name));
        let found = spellings.into_iter().find(|path| path.exists());
        found.map(|path| real_path(&path)).ok_or_else(|| text!("project-no-such-pack", name = name))
    };
    rule.packs.iter().map(path_of).collect()
}

fn target(project: &Project, rule: &ExportRule, pack: &Path) -> PathBuf {
    let path =
        project.folder.join(rule.to.replace("{name}", &pack.with_extension("").to_string_lossy()));
    // The folders need not exist yet, so the system cannot resolve the path.
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            std::path::Component::ParentDir => _ = plain.pop(),
            part => plain.push(part),
        }
    }
    plain
}

fn dialect_of(project: &Project, rule: &ExportRule) -> Result<Dialect, Text> {
    let recipe = rule.recipe.as_ref().map(|path| Recipe::load(&project.folder.join(path)));
    let mut dialect = recipe
        .transpose()
        .map_err(|error| error.cause().about(&*error.path))?
        .unwrap_or_default()
        .dialect;
    dialect.flips_rows |= rule.flip_rows;
    Ok(dialect)
}

fn format_of(rule: &ExportRule) -> Result<Option<Format>, Text> {
    let Some(name) = &rule.format else { return Ok(None) };
    let known = Vec::from_iter(Format::VARIANTS.iter().map(|format| format.name()));
    let format = Format::VARIANTS.iter().find(|format| format.name().eq_ignore_ascii_case(name));
    format.copied().map(Some).ok_or(text!(
        "project-no-such-format",
        name = name,
        known = text::list(&known)
    ))
}

/// A fresh clone of a game lacks the folders that only exports go into.
pub fn make_folder_for(path: &Path) -> Result<(), Text> {
    let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    made.map_err(|error| unwritable(path, cause(&error)))
}
