//! A problem as an HTTP response.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

pub use crate::questions::{Code, Problem};

pub const PROBLEM_JSON: &str = "application/problem+json";

impl Problem {
    pub fn internal() -> Self {
        Self::new(Code::Internal, "the service hit a bug; please report the request and its x-request-id")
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
        if self.code == Code::Overloaded {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("5"));
        }
        response
    }
}
