//! What goes back to the client: an answer, which may be compressed, or a problem.

use std::io::Write;

use axum::body::Body;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::quota::Reservation;
use super::settings::{LARGEST_BODY, MIB, SMALL};
use crate::questions::{BatchAnswer, Code, Format, Problem};
use crate::solver::text::Fault;
use crate::solver::{Budget, cost};

pub const JSON: &str = "application/json";
pub const PROBLEM_JSON: &str = "application/problem+json";
const CSV: &str = "text/csv; charset=utf-8";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

/// The answer of `/health`.
pub const HEALTHY: &str = r#"{"status":"ok"}"#;

/// A finished answer.
pub struct Reply {
    content_type: &'static str,
    pub bytes: Vec<u8>,
    is_gzip: bool,
    /// What a large answer holds of the quota, until it has been sent.
    pub reservation: Option<Reservation>,
}

impl Reply {
    pub fn new(format: Format, bytes: Vec<u8>) -> Self {
        Self { content_type: if format == Format::Csv { CSV } else { JSON }, bytes, is_gzip: false, reservation: None }
    }

    /// Compresses a large answer. The thread that solved it does this, because a layer would hold up an async thread.
    pub fn compress(self, budget: &mut Budget) -> Result<Self, Fault> {
        if self.bytes.len() <= SMALL {
            return Ok(self);
        }
        budget.spend_overtime(cost::DIVISION * self.bytes.len() as u64)?;
        Ok(Self { bytes: gzip(&self.bytes, Compression::fast()), is_gzip: true, ..self })
    }

    /// The response, with `headers` and those that describe its body.
    pub fn into_response(self, mut headers: HeaderMap) -> Response {
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(self.content_type));
        if self.is_gzip || self.bytes.len() > SMALL {
            headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
        }
        if self.is_gzip {
            headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        let mut response = Response::new(Body::from(Reservation::attach(self.reservation, self.bytes)));
        *response.headers_mut() = headers;
        response
    }
}

impl From<BatchAnswer> for Reply {
    fn from(answer: BatchAnswer) -> Self {
        match answer {
            BatchAnswer::Array { json, .. } => Self::new(Format::Json, json),
            BatchAnswer::Verdicts(bytes) => Self { content_type: PLAIN_TEXT, ..Self::new(Format::Json, bytes) },
        }
    }
}

pub fn gzip(bytes: &[u8], level: Compression) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes).expect("a Vec takes any write");
    encoder.finish().expect("a Vec takes any write")
}

/// Whether `Accept-Encoding` allows gzip: by name, or else by `*`, with a weight above zero.
pub fn accepts_gzip(headers: &HeaderMap) -> bool {
    let lists = headers.get_all(header::ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    let mut by_name = None;
    let mut by_star = false;
    for coding in lists.flat_map(|list| list.split(',')) {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, "q=1"));
        let is_allowed = weight.contains(|digit| ('1'..='9').contains(&digit));
        match name.trim() {
            "*" => by_star = is_allowed,
            name if name.eq_ignore_ascii_case("gzip") || name.eq_ignore_ascii_case("x-gzip") => {
                by_name = Some(is_allowed);
            }
            _ => {}
        }
    }
    by_name.unwrap_or(by_star)
}

/// The problems that only HTTP has.
impl Problem {
    pub fn internal() -> Self {
        Self::new(Code::Internal, "the service hit a bug; please report the request and its x-request-id")
    }

    pub fn body_timeout(seconds: f64) -> Self {
        Self::new(Code::BodyTimeout, format!("the body came too slowly; send it within {seconds} s"))
    }

    pub fn body_too_large() -> Self {
        let limit = LARGEST_BODY / MIB;
        Self::new(Code::TooLarge, format!("the body is too large; the limit is {limit} MiB, so send it in parts"))
    }

    pub fn body_compressed() -> Self {
        Self::new(Code::UnsupportedEncoding, "the body is compressed; send it as it is")
    }

    pub fn overloaded(what: &str) -> Self {
        Self::new(Code::Overloaded, format!("{what}; try again in a few seconds"))
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).expect("every code has a valid status");
        let body = serde_json::to_vec(&self).expect("a problem is plain data");
        let headers = [(header::CONTENT_TYPE, PROBLEM_JSON), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
        let mut response = (status, headers, body).into_response();
        let (name, advice) = match self.code {
            Code::Overloaded => (header::RETRY_AFTER, "5"),
            Code::UnsupportedEncoding => (header::ACCEPT_ENCODING, "identity"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(advice));
        response
    }
}
