//! The routes, and their handlers: from a request to a job for the pool.

use axum::Router;
use axum::body::{Bytes, HttpBody};
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use super::app::App;
use super::body::Incoming;
use super::files;
use super::reply::{HEALTHY, JSON, Reply, accepts_gzip};
use crate::questions::{self, Batch, Code, Format, Input, Problem, Question};
use crate::solver::text::{Fault, quote};
use crate::solver::{Budget, Solver};

/// An answer never changes, but a release may correct one or add fields, so it is not cached for ever. The word
/// `public` is left out, because it would let a shared cache reuse an answer that a proxy gave only after a login.
const CACHEABLE: HeaderValue = HeaderValue::from_static("max-age=86400");

pub fn router(app: &'static App) -> Router {
    let health = async || ([(header::CONTENT_TYPE, JSON), (header::CACHE_CONTROL, "no-store")], HEALTHY);
    let mut router = files::router().route("/health", get(health));
    for question in questions::ALL.iter() {
        let handler = |asking| move |request| respond(app, question, asking, request);
        router = router.route(question.path, get(handler(Asking::Query(Format::Json))).post(handler(Asking::Json)));
        router = router.route(&question.batch_path(), post(handler(Asking::Batch)));
        if let Some(path) = question.csv_path() {
            router = router.route(&path, get(handler(Asking::Query(Format::Csv))));
        }
    }
    if let Some(metrics) = &app.metrics {
        router = router.route("/metrics", get(async move || metrics.report(&app.pool, &app.bodies)));
    }
    router
        .fallback(move |request| not_found(app, request))
        .method_not_allowed_fallback(move |request| method_not_allowed(app, request))
        // With this axum builds each route once, and not for every request.
        .with_state(())
}

/// The ways in which a question can be asked.
#[derive(Clone, Copy)]
enum Asking {
    Query(Format),
    Json,
    Batch,
}

async fn respond(app: &'static App, question: &'static Question, asking: Asking, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let mut bytes = Bytes::new();
    if !body.is_end_stream() {
        // Boxed, because this future is large, and every GET would otherwise have to make space for it.
        match Box::pin(Incoming::new(app, &head.headers, body).receive()).await {
            Ok(received) => bytes = received,
            Err(refusal) => return *refusal,
        }
    }
    let uri = head.uri;
    let accepts_gzip = accepts_gzip(&head.headers);
    let job = move |solver: &Solver, budget: &mut Budget| {
        let reply = answer(question, asking, uri.query().unwrap_or_default(), &bytes, solver, budget)?;
        if accepts_gzip { reply.compress(budget) } else { Ok(reply) }
    };
    // The response takes over the request's map of headers, which saves making another.
    let mut headers = head.headers;
    headers.clear();
    if matches!(asking, Asking::Query(_)) {
        headers.insert(header::CACHE_CONTROL, CACHEABLE);
    }
    match app.pool.run(job).await {
        Ok(reply) => reply.into_response(headers),
        Err(problem) => problem.into_response(),
    }
}

fn answer(
    question: &Question,
    asking: Asking,
    query: &str,
    body: &[u8],
    solver: &Solver,
    budget: &mut Budget,
) -> Result<Reply, Fault> {
    match asking {
        Asking::Query(_) if !body.is_empty() => {
            Err(Fault::invalid("a GET takes its fields from the query; to send a body, use POST"))
        }
        Asking::Json if !query.is_empty() => {
            Err(Fault::invalid("a POST takes its fields from the JSON body; move the query's fields there, or use GET"))
        }
        Asking::Query(format) => Ok(Reply::new(format, question.answer(Input::Query(query), format, solver, budget)?)),
        Asking::Json => {
            let text = questions::decode(body, budget)?;
            Ok(Reply::new(Format::Json, question.answer(Input::Json(&text), Format::Json, solver, budget)?))
        }
        Asking::Batch => Ok(Batch { question, body }.answer(Input::Query(query), solver, budget)?.into()),
    }
}

async fn not_found(app: &'static App, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let path = quote(head.uri.path());
    let detail =
        format!("there is no route {path}; try /multiplication?n=162 or /stones?n=17&moves=1,3,4, or see /docs");
    Incoming::new(app, &head.headers, body).refuse(Problem::new(Code::NotFound, detail)).await
}

async fn method_not_allowed(app: &'static App, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let path = quote(head.uri.path());
    let method = quote(head.method.as_str());
    let detail = format!("{path} does not take the method {method}; the Allow header lists those that it does");
    Incoming::new(app, &head.headers, body).refuse(Problem::new(Code::MethodNotAllowed, detail)).await
}
