//! From a request to a job for the pool, and from its result to a response.

use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};

use super::app::App;
use super::body::Incoming;
use super::gzip::accepts_gzip;
use super::limits::SMALL;
use super::pool::Job;
use super::problem::{Code, Problem};
use super::reply::{JSON, Reply};
use crate::questions::{Batch, Format, Question};
use crate::solver::{Budget, Solver};
use crate::text::quote;

type AppState = State<&'static App>;

pub const HEALTHY: &str = r#"{"status":"ok"}"#;

/// An answer never changes, but a release may correct one or add fields, so it is not cached for ever. The word
/// `public` is left out, because it would let a shared cache reuse an answer that a proxy gave only after a login.
const CACHEABLE: HeaderValue = HeaderValue::from_static("max-age=86400");

pub async fn by_query(
    question: &'static Question,
    format: Format,
    State(app): AppState,
    request: Request,
) -> Result<Response, Problem> {
    if !request.body().is_end_stream() {
        let problem =
            Problem::new(Code::InvalidInput, "a GET takes its fields from the query; to send a body, use POST");
        return Err(refuse(app, request, problem).await);
    }
    let (gzip, uri) = (accepts_gzip(request.headers()), request.into_parts().0.uri);
    let job = move |solver: &Solver, budget: &mut Budget| {
        question
            .answer_query(uri.query().unwrap_or_default(), format, solver, budget)
            .map(|bytes| Reply::new(format, bytes))
    };
    let mut response = respond(app, gzip, job).await?;
    response.headers_mut().insert(header::CACHE_CONTROL, CACHEABLE);
    Ok(response)
}

pub async fn by_json(question: &'static Question, State(app): AppState, request: Request) -> Result<Response, Problem> {
    if request.uri().query().is_some_and(|query| !query.is_empty()) {
        let detail = "a POST takes its fields from the JSON body; move the query's fields there, or use GET";
        return Err(refuse(app, request, Problem::new(Code::InvalidInput, detail)).await);
    }
    let (head, body) = request.into_parts();
    let body = Incoming::new(app, &head.headers, body).receive().await?;
    let job = move |solver: &Solver, budget: &mut Budget| {
        question.answer_json(&body, solver, budget).map(|bytes| Reply::new(Format::Json, bytes))
    };
    respond(app, accepts_gzip(&head.headers), job).await
}

pub async fn by_batch(
    question: &'static Question,
    State(app): AppState,
    request: Request,
) -> Result<Response, Problem> {
    let (head, body) = request.into_parts();
    let body = Incoming::new(app, &head.headers, body).receive().await?;
    let content_type = head.headers.get(header::CONTENT_TYPE).map(|value| value.as_bytes().to_ascii_lowercase());
    let is_form = content_type.is_some_and(|value| value.starts_with(b"application/x-www-form-urlencoded"));
    let job = move |solver: &Solver, budget: &mut Budget| {
        let query = head.uri.query().unwrap_or_default();
        Batch { question, body: &body, is_form }.answer_query(query, solver, budget).map(Reply::from)
    };
    respond(app, accepts_gzip(&head.headers), job).await
}

pub async fn health() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, JSON), (header::CACHE_CONTROL, "no-store")], HEALTHY)
}

pub async fn not_found(State(app): AppState, request: Request) -> Problem {
    let path = quote(request.uri().path());
    let detail =
        format!("there is no route {path}; try /multiplication?n=162 or /stones?n=17&moves=1,3,4, or see /docs");
    refuse(app, request, Problem::new(Code::NotFound, detail)).await
}

pub async fn method_not_allowed(State(app): AppState, request: Request) -> Problem {
    let (path, method) = (quote(request.uri().path()), quote(request.method().as_str()));
    let detail = format!("{path} does not take the method {method}; the Allow header lists those that it does");
    refuse(app, request, Problem::new(Code::MethodNotAllowed, detail)).await
}

async fn refuse(app: &App, request: Request, problem: Problem) -> Problem {
    let (head, body) = request.into_parts();
    Box::pin(Incoming::new(app, &head.headers, body).refuse(problem)).await
}

async fn respond(app: &App, gzip: bool, job: impl Job) -> Result<Response, Problem> {
    let job = move |solver: &Solver, budget: &mut Budget| {
        job(solver, budget).and_then(|reply| if gzip { reply.compress(budget) } else { Ok(reply) })
    };
    let sent = app.pool.run(job).await?;
    let is_large = sent.is_gzip || sent.bytes.len() > SMALL;
    let mut response = Response::new(Body::from(sent.bytes));
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(sent.content_type));
    if is_large {
        headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    }
    if sent.is_gzip {
        headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    Ok(response)
}
