//! The interface from outside. `.ci/engines` also plays every shipped level through it.

mod any_input;
mod frozen;
mod functions;
mod lean_reader;
mod requests;
mod searches;

use gridwright_engine::Host;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

const EXAMPLE: &str = include_str!("../../../example-pack.ron");

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() }
}

fn pack_of(level: &str) -> String {
    format!(r#"Pack(format: 2, id: "p", levels: [Level(id: "l", {level})])"#)
}

#[derive(Default)]
struct Client(Host);

impl Client {
    /// With the pack 1, and the game 2 of its first level. Searches never pause.
    fn playing(level: &str) -> Self {
        let mut client = Self::default();
        client.ok("budget 0");
        client.ok(&format!("load {}", pack_of(level)));
        client.ok("start 1 0 7");
        client
    }

    fn call(&mut self, request: &str) -> Value {
        serde_json::from_str(&self.0.call(request.as_bytes())).expect("a reply is JSON")
    }

    #[track_caller]
    fn ok(&mut self, request: &str) -> Value {
        let reply = self.call(request);
        assert!(reply.get("ok").is_some(), "{request}: {reply}");
        reply["ok"].clone()
    }

    /// The code of an error or a refusal.
    fn failure(&mut self, request: &str) -> String {
        let reply = self.call(request);
        let failure = reply.get("error").or(reply.get("refused")).unwrap_or(&reply);
        failure["code"].as_str().map_or(reply.to_string(), String::from)
    }
}
