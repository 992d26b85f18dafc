//! Every error, as an RFC 9457 problem.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::solver::{Error, Reason};
use crate::text::{Fault, FaultKind};

pub const PROBLEM_JSON: &str = "application/problem+json";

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
    pub fn status(self) -> StatusCode {
        match self {
            Self::InvalidInput | Self::LimitExceeded => StatusCode::BAD_REQUEST,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Self::BodyTimeout => StatusCode::REQUEST_TIMEOUT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::UnsupportedEncoding => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::Unsupported | Self::TooHard => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Overloaded => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

/// Why there is no answer (RFC 9457).
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    /// The name of the HTTP status.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    /// What was wrong and what would work. For people: its wording may change.
    detail: String,
    /// What kind of problem it is, for programs: `invalid_input`, `limit_exceeded`, `not_found`,
    /// `method_not_allowed`, `body_timeout`, `too_large`, `unsupported_encoding`, `unsupported`, `too_hard`,
    /// `internal` or `overloaded`. Later releases may add more.
    #[schema(value_type = String)]
    code: Code,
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
        let (title, status) = (code.status().canonical_reason().unwrap_or_default(), code.status().as_u16());
        Self { title, status, detail: detail.into(), code, field: None, line: None, reason: None }
    }

    pub fn internal() -> Self {
        Self::new(Code::Internal, "the service hit a bug; please report the request and its x-request-id")
    }

    pub fn overloaded(what: &str) -> Self {
        Self::new(Code::Overloaded, format!("{what}; try again in a few seconds"))
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        let code = match fault.kind {
            FaultKind::Invalid(_) | FaultKind::Solver(Error::Invalid(_)) => Code::InvalidInput,
            FaultKind::Limit(_) => Code::LimitExceeded,
            FaultKind::TooMany(_) => Code::TooLarge,
            FaultKind::Solver(Error::Unsupported(_)) => Code::Unsupported,
            FaultKind::Solver(Error::Stopped { .. }) => Code::TooHard,
        };
        let reason = fault.stopped_by().map(|reason| match reason {
            Reason::Memory => "memory",
            Reason::Size => "size",
            Reason::Time | Reason::Work | Reason::Cancelled => "time",
        });
        let problem = Self::new(code, fault.to_string());
        Self { field: fault.field, line: fault.line, reason, ..problem }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let body = serde_json::to_vec(&self).expect("a problem is plain data");
        let headers = [(header::CONTENT_TYPE, PROBLEM_JSON), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
        let mut response = (self.code.status(), headers, body).into_response();
        if self.code == Code::Overloaded {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("5"));
        }
        response
    }
}
