//! A host: the packs, games and searches of one application, and the requests about them.

mod packs;
mod play;
mod searches;
mod table;

use std::sync::Arc;

use gridwright_runtime::{Game, Pack, data};

use crate::VERSION;
use crate::failure::Failure;
use crate::json::{Json, Object, write_object};
use crate::request::{Request, expected};
use searches::Pending;
use table::Table;

/// The steps that one call gives to a search: up to half a millisecond natively.
const DEFAULT_BUDGET: u64 = 1000;

type Reply = Result<String, Failure>;

/// All that lies behind one handle from `gridwright_open`.
pub struct Host {
    packs: Table<Arc<Pack>>,
    games: Table<Playing>,
    searches: Table<Pending>,
    /// The three tables share this counter, so that a handle of one sort never names another.
    last_handle: u32,
    budget: u64,
}

struct Playing {
    game: Game,
    /// The index of its level in the pack.
    level: usize,
    /// Counts the changes of position, by which a search sees that it is outdated.
    revision: u64,
}

impl Default for Host {
    fn default() -> Self {
        Self {
            packs: Table::new("pack"),
            games: Table::new("game"),
            searches: Table::new("search"),
            last_handle: 0,
            budget: DEFAULT_BUDGET,
        }
    }
}

impl Host {
    /// Answers a request with one line of JSON, all in ASCII.
    pub fn call(&mut self, request: &[u8]) -> String {
        let reply = Request::new(request).and_then(|request| self.answer(request));
        reply.unwrap_or_else(|failure| failure.reply())
    }

    fn answer(&mut self, mut request: Request) -> Reply {
        match request.word() {
            "version" => version(request),
            "budget" => self.set_budget(request),
            "free" => self.free(request),
            "resume" => self.resume(request),
            "load" => self.load(request),
            "start" => self.start(request),
            "restore" => self.restore(request),
            "read-record" => packs::read_record(request),
            "apply" => self.apply(request),
            "opponent" => self.opponent(request),
            "copy" => self.copy(request),
            "tick" => self.tick(request),
            "add" => self.top_up(request),
            "can-extend" => self.can_extend(request),
            "status" => self.ask(request, play::status),
            "snapshot" => self.ask(request, play::snapshot),
            "moves" => self.ask(request, play::moves),
            "judge" => self.ask(request, play::judge),
            "record" => self.ask(request, |game| ok(&game.record().to_string())),
            "full-record" => self.ask(request, |game| ok(&game.full_record().to_string())),
            other => Err(expected("a request", other)),
        }
    }

    fn set_budget(&mut self, mut request: Request) -> Reply {
        let steps = request.number("a number of steps")?;
        request.end()?;
        self.budget = if steps == 0 { u64::MAX } else { steps };
        ok(&true)
    }

    fn free(&mut self, mut request: Request) -> Reply {
        let handle = request.number("a handle")?;
        request.end()?;
        let was_there = self.packs.remove(handle).is_ok()
            || self.games.remove(handle).is_ok()
            || self.searches.remove(handle).is_ok();
        ok(&was_there)
    }

    fn new_handle(&mut self) -> Result<u32, Failure> {
        // Handles stay within an `i32`, which every engine can hold.
        if self.last_handle == i32::MAX as u32 {
            return Err(Failure::new("internal", "the handles have run out; open another host"));
        }
        self.last_handle += 1;
        Ok(self.last_handle)
    }
}

fn version(mut request: Request) -> Reply {
    request.end()?;
    ok(&Object(|fields| {
        fields.add("interface", &VERSION).add("format", &data::FORMAT);
    }))
}

fn ok(value: &dyn Json) -> Reply {
    reply("ok", value)
}

fn reply(name: &str, value: &dyn Json) -> Reply {
    let mut out = String::new();
    write_object(&mut out, |reply| {
        reply.add(name, value);
    });
    Ok(out)
}
