//! The requests that read packs and records, and begin games.

use std::sync::Arc;

use gridwright_runtime::data::{self, Lean, Search};
use gridwright_runtime::{Level, Pack, Record};

use super::searches::Found;
use super::{Host, Reply, ok};
use crate::failure::Failure;
use crate::json::Object;
use crate::request::Request;

impl Host {
    pub(super) fn load(&mut self, request: Request) -> Reply {
        let pack = Arc::new(Pack::parse_as::<Lean>(request.text())?);
        let handle = self.new_handle()?;
        self.packs.insert(handle, pack.clone());
        ok(&Object(|fields| {
            fields.add("handle", &handle).add("id", &pack.id()).add_some("title", pack.title());
            fields.add("levels", &pack.levels());
        }))
    }

    pub(super) fn start(&mut self, mut request: Request) -> Reply {
        let pack = self.packs.get(request.number("a pack")?)?.clone();
        let index = request.number("a level's index")?;
        let seed = request.seed()?;
        let disguises = request.disguises()?;
        request.end()?;
        let search = Search::new(async move {
            let mut level = level_at(&pack, index)?.clone();
            for seed in disguises {
                level = level.disguised(seed);
            }
            Ok(Found::Game(level.start_in_steps(seed).await?.into(), index))
        });
        self.begin(search, None)
    }

    pub(super) fn restore(&mut self, mut request: Request) -> Reply {
        let pack = self.packs.get(request.number("a pack")?)?.clone();
        let index = request.level_or_dash()?;
        let record = Record::parse_as::<Lean>(request.text())?;
        let id = record.level_id();
        let index = index.or_else(|| pack.levels().iter().position(|level| level.id() == id));
        let index = index.ok_or_else(|| no_such_level(&format!("`{id}`")))?;
        let search = Search::new(async move {
            let game = data::restore(level_at(&pack, index)?, &record).await?;
            Ok(Found::Game(game.into(), index))
        });
        self.begin(search, None)
    }
}

pub(super) fn read_record(request: Request) -> Reply {
    ok(&Record::parse_as::<Lean>(request.text())?)
}

fn level_at(pack: &Pack, index: usize) -> Result<&Level, Failure> {
    pack.levels().get(index).ok_or_else(|| no_such_level(&index.to_string()))
}

fn no_such_level(name: &str) -> Failure {
    Failure::new("no-such-level", format!("the pack has no level {name}"))
}
