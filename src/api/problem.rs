//! A problem as an HTTP response.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::limits::{LARGEST_BODY, MIB};
pub use crate::questions::{Code, Problem};

pub const PROBLEM_JSON: &str = "application/problem+json";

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
