//! Every error, as an RFC 9457 problem. It is the body of an HTTP error, and also stands for a batch's failed item.

use serde::Serialize;
use utoipa::ToSchema;

use crate::solver::message::Audience;
use crate::solver::text::{Fault, FaultKind};
use crate::solver::{Error, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    InvalidInput,
    LimitExceeded,
    NotFound,
    MethodNotAllowed,
    BodyTimeout,
    TooLarge,
    UnsupportedEncoding,
    Unsupported,
    TooHard,
    Internal,
    Overloaded,
}

impl Code {
    /// The HTTP status, and its name.
    fn status(self) -> (u16, &'static str) {
        match self {
            Self::InvalidInput | Self::LimitExceeded => (400, "Bad Request"),
            Self::NotFound => (404, "Not Found"),
            Self::MethodNotAllowed => (405, "Method Not Allowed"),
            Self::BodyTimeout => (408, "Request Timeout"),
            Self::TooLarge => (413, "Payload Too Large"),
            Self::UnsupportedEncoding => (415, "Unsupported Media Type"),
            Self::Unsupported | Self::TooHard => (422, "Unprocessable Entity"),
            Self::Internal => (500, "Internal Server Error"),
            Self::Overloaded => (503, "Service Unavailable"),
        }
    }
}

/// Why there is no answer (RFC 9457).
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    /// The name of the HTTP status.
    title: &'static str,
    /// The HTTP status.
    pub status: u16,
    /// What was wrong and what would work. For people: its wording may change.
    detail: String,
    /// What kind of problem it is, for programs: `invalid_input`, `limit_exceeded`, `not_found`,
    /// `method_not_allowed`, `body_timeout`, `too_large`, `unsupported_encoding`, `unsupported`, `too_hard`,
    /// `internal` or `overloaded`. Later releases may add more.
    #[schema(value_type = String)]
    pub code: Code,
    /// The field at fault, such as `n` or `moves[2]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    field: Option<String>,
    /// The line of the body that is at fault, counting from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    line: Option<u64>,
    /// With `too_hard`, what ran out: `time`, `memory` or `size`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    reason: Option<&'static str>,
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let (status, title) = code.status();
        Self { title, status, detail: detail.into(), code, field: None, line: None, reason: None }
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        let code = match fault.kind {
            FaultKind::Invalid(_) | FaultKind::Solver(Error::Invalid(_) | Error::InvalidField { .. }) => {
                Code::InvalidInput
            }
            FaultKind::Limit(_) => Code::LimitExceeded,
            FaultKind::TooMany(_) => Code::TooLarge,
            FaultKind::Unsupported(_) | FaultKind::Solver(Error::Unsupported(_)) => Code::Unsupported,
            FaultKind::Solver(Error::Stopped { .. }) => Code::TooHard,
        };
        let reason = fault.stopped_by().map(|reason| match reason {
            Reason::Memory => "memory",
            Reason::Size => "size",
            Reason::Time | Reason::Work | Reason::Cancelled => "time",
        });
        let problem = Self::new(code, fault.words_for(Audience::Http));
        Self { field: fault.field, line: fault.line, reason, ..problem }
    }
}
