//! A host that keeps all that passes through it.

use gridwright_engine::Host;
use serde_json::Value;

use crate::Result;

#[derive(Default)]
pub struct Recorder {
    host: Host,
    pub transcript: String,
}

impl Recorder {
    /// The last reply, after a search has been resumed to its end.
    pub fn call(&mut self, request: &str) -> Result<Value> {
        let mut request = request.to_owned();
        loop {
            let text = self.host.call(request.as_bytes());
            self.transcript += &format!("{request}\u{1e}{text}\u{1e}");
            if text.contains("\"unknown\"") {
                return Err(format!("the interface has no name for something in {text}").into());
            }
            let reply: Value = serde_json::from_str(&text)?;
            match reply.get("pending") {
                Some(search) => request = format!("resume {search}"),
                None => return Ok(reply),
            }
        }
    }

    pub fn ok(&mut self, request: &str) -> Result<Value> {
        let reply = self.call(request)?;
        Ok(reply.get("ok").ok_or_else(|| format!("`{request:.60}` gave {reply}"))?.clone())
    }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(string: &Value) -> &str {
    string.as_str().unwrap_or_default()
}

/// As a request spells them.
pub fn cells(list: &Value) -> String {
    Vec::from_iter(items(list).iter().map(|cell| format!("{} {}", cell[0], cell[1]))).join(" ")
}
