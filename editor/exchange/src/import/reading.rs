//! The result of an import.

use std::collections::{BTreeMap, BTreeSet};

use gridwright_puzzles::kind::Kind;
use gridwright_puzzles::setting::Assignment;
use gridwright_puzzles::text;
use gridwright_puzzles::text::Text;
use gridwright_runtime::Size;
use gridwright_runtime::data::Level;
use gridwright_workshop::file::pack_file::SourcePack;

use super::reason::Reason;
use crate::legacy::{DataPath, Datum, Recipe, Role};

/// What became of the files of one import.
#[derive(Debug, Default)]
pub struct Import {
    /// In the order of the files. A reading has at least one level.
    pub files: Vec<Result<Reading, Reason>>,
    /// The one that was given, with all that was detected. `None` if the files need different ones.
    pub recipe: Option<Recipe>,
    /// The places in the files that might hold boards, layers or answers.
    pub outline: Vec<Branch>,
    /// Those that occur in each of the recipe's layers.
    pub layer_values: Vec<BTreeSet<Datum>>,
}

/// All the values at one path.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub path: DataPath,
    pub role: Option<Role>,
    pub count: usize,
    /// That of the first, if it is a grid.
    pub size: Option<Size>,
}

/// The levels in one or more files, with an account of how they were read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub levels: Vec<Level>,
    /// The assumptions that were made.
    pub remarks: Vec<Text>,
    /// The parts that were left out, each with its place.
    pub passed_over: Vec<Reason>,
    /// How many of those seemed to be levels, or parts of one.
    pub unread: usize,
    /// The files that were Gridwright packs.
    pub packs: Vec<SourcePack>,
    /// The rules that neither the file nor the user gave.
    pub defaults: Vec<Assignment>,
    /// The levels' own fields that hold single values, each with a sample of those values.
    pub fields: BTreeMap<String, BTreeSet<Datum>>,
}

impl Reading {
    /// Adds what another file holds.
    pub fn absorb(&mut self, other: Self) {
        self.levels.extend(other.levels);
        self.passed_over.extend(other.passed_over);
        self.unread += other.unread;
        self.packs.extend(other.packs);
        for remark in other.remarks {
            self.add_remark(remark);
        }
        for setting in other.defaults {
            self.add_default(setting);
        }
        for (name, values) in other.fields {
            self.fields.entry(name).or_default().extend(values);
        }
    }

    /// Such as "3 link levels".
    pub fn summary(&self) -> String {
        let mut parts = Vec::new();
        for kind in Kind::ALL {
            let count = self.levels.iter().filter(|level| Kind::of(&level.puzzle) == *kind).count();
            if count > 0 {
                parts.push(text!("levels-of-kind", count = count, kind = kind.label()).to_string());
            }
        }
        parts.join(", ")
    }

    pub(super) fn add_remark(&mut self, remark: Text) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    pub(super) fn add_default(&mut self, setting: Assignment) {
        if !self.defaults.contains(&setting) {
            self.defaults.push(setting);
        }
    }
}
