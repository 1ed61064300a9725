//! The replies that a release gave, every later one must give.

use serde_json::Value;

use crate::Client;

/// A line has a `request` and its `reply`. If it says `may_improve`, as for a hint, only the sort of
/// reply is promised.
const TRANSCRIPT: &str = include_str!("../../../../tests/frozen/transcript-2.jsonl");

/// Replies may gain keys, and their messages may be reworded.
fn still_holds(frozen: &Value, now: &Value) -> bool {
    match (frozen, now) {
        (Value::Object(frozen), Value::Object(now)) => frozen.iter().all(|(key, value)| {
            now.get(key).is_some_and(|now| key == "message" || still_holds(value, now))
        }),
        (Value::Array(frozen), Value::Array(now)) => {
            frozen.len() == now.len() && frozen.iter().zip(now).all(|(a, b)| still_holds(a, b))
        }
        _ => frozen == now,
    }
}

#[test]
fn the_frozen_transcript_is_repeated() {
    let mut client = Client::default();
    assert!(TRANSCRIPT.lines().count() > 100);
    for (line, number) in TRANSCRIPT.lines().zip(1..) {
        let call: Value = serde_json::from_str(line).unwrap();
        let reply = client.call(call["request"].as_str().unwrap());
        let holds = if call["may_improve"] == true {
            call["reply"].as_object().unwrap().keys().all(|key| reply.get(key).is_some())
        } else {
            still_holds(&call["reply"], &reply)
        };
        assert!(holds, "line {number}: {reply}");
    }
}
