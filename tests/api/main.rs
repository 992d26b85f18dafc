//! The API, through an in-process client.

mod analysis;
mod answers;
mod batches;
mod contract;
mod custom;
#[path = "../common/endless.rs"]
mod endless;
mod errors;
mod games;
mod load;
mod moves;
mod spreadsheets;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, Request};
use clap::Parser;
use endless::ENDLESS_LIST;
use http_body_util::BodyExt;
use perfect_play::internal::{Api, Settings, service};
use serde_json::Value;
use tower::ServiceExt;

#[derive(Clone)]
struct Client(Api);

struct Reply {
    status: u16,
    headers: HeaderMap,
    body: Bytes,
}

impl Client {
    fn new(flags: &[&str]) -> Self {
        Self(service(&Settings::parse_from(["test"].iter().chain(flags))))
    }

    /// The response with its body unread.
    async fn start(&self, method: &str, path: &str, headers: &[(&str, &str)], body: Body) -> axum::response::Response {
        let request = Request::builder().method(method).uri(path);
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        self.0.service.clone().oneshot(request.body(body).unwrap()).await.unwrap()
    }

    async fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: impl Into<Body>) -> Reply {
        let (head, body) = self.start(method, path, headers, body.into()).await.into_parts();
        Reply { status: head.status.as_u16(), headers: head.headers, body: body.collect().await.unwrap().to_bytes() }
    }

    async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], Body::empty()).await
    }

    async fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.send("POST", path, &[], body.to_string()).await
    }
}

impl Reply {
    fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    #[track_caller]
    fn answer(&self) -> Value {
        assert_eq!((self.status, self.header("content-type")), (200, Some("application/json")), "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    fn problem(&self, status: u16, code: &str) -> Value {
        assert_eq!(
            (self.status, self.header("content-type")),
            (status, Some("application/problem+json")),
            "{}",
            self.text()
        );
        let problem: Value = serde_json::from_slice(&self.body).unwrap();
        assert_eq!((&problem["status"], &problem["code"]), (&status.into(), &code.into()), "{problem}");
        assert!(problem["title"].is_string() && (10..600).contains(&detail(&problem).len()), "{problem}");
        problem
    }
}

fn detail(problem: &Value) -> &str {
    problem["detail"].as_str().unwrap()
}

/// `text` as the value of a query's field.
fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// A body that arrives in these pieces, with no declared length, and then ends or stalls.
fn streamed(pieces: Vec<Vec<u8>>, stalls: bool) -> Body {
    use futures_util::{StreamExt, stream};
    let pieces = stream::iter(pieces).map(Ok::<_, std::io::Error>);
    if stalls { Body::from_stream(pieces.chain(stream::pending())) } else { Body::from_stream(pieces) }
}
