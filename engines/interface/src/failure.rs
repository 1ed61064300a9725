//! The replies that are not `ok`.

use gridwright_runtime::{ParseError, Refusal, RestoreError, StartError};

use crate::json::{Fields, Object, write_object};
use crate::request::MAX_BYTES;

pub enum Failure {
    /// The rules refuse an action, as they do in ordinary play.
    Refused(Refusal),
    Error {
        code: &'static str,
        message: String,
        detail: Detail,
    },
}

pub enum Detail {
    None,
    Place { line: usize, column: usize },
    Faults(Vec<&'static str>),
    MoveIndex(usize),
}

impl Failure {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self::Error { code, message: message.into(), detail: Detail::None }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new("bad-request", message)
    }

    pub fn too_large() -> Self {
        Self::bad_request(format!("the request is over the limit of {} MiB", MAX_BYTES >> 20))
    }

    pub fn stale(what: &str, handle: u32) -> Self {
        Self::new("stale-handle", format!("there is no {what} {handle}"))
    }

    pub fn reply(&self) -> String {
        let mut out = String::new();
        let name = if matches!(self, Self::Refused(_)) { "refused" } else { "error" };
        write_object(&mut out, |reply| {
            reply.add(name, &Object(|fields| self.add_fields(fields)));
        });
        out
    }

    fn add_fields(&self, fields: &mut Fields) {
        match self {
            Self::Refused(refusal) => {
                fields.add("code", &refusal.code()).add("message", &refusal.to_string())
            }
            Self::Error { code, message, detail } => {
                fields.add("code", code).add("message", message);
                match detail {
                    Detail::None => fields,
                    Detail::Place { line, column } => {
                        fields.add("line", line).add("column", column)
                    }
                    Detail::Faults(codes) => fields.add("faults", codes),
                    Detail::MoveIndex(index) => fields.add("index", index),
                }
            }
        };
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::Error {
            code: if error.is_newer() { "newer-format" } else { "unreadable" },
            message: error.to_string(),
            detail: Detail::Place { line: error.line(), column: error.column() },
        }
    }
}

impl From<StartError> for Failure {
    fn from(error: StartError) -> Self {
        let detail = Detail::Faults(error.codes().into());
        Self::Error { code: "cannot-start", message: error.to_string(), detail }
    }
}

impl From<RestoreError> for Failure {
    fn from(error: RestoreError) -> Self {
        let message = error.to_string();
        match error {
            RestoreError::Start(error) => error.into(),
            RestoreError::Refused { index, .. } => {
                Self::Error { code: "damaged-record", message, detail: Detail::MoveIndex(index) }
            }
            _ => Self::new("puzzle-changed", message),
        }
    }
}
