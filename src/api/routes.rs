//! Which handler gets each request.

use std::convert::Infallible;
use std::task::{Context, Poll};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::Method;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use futures_util::future::{BoxFuture, FutureExt};
use tower::Service;

use super::app::App;
use super::{handlers, openapi};
use crate::page;
use crate::questions::{self, Format};

/// axum's router, with a way around it for the `GET` of a question. The router allocates several times for each
/// request, which adds a tenth to the instructions of a small question.
#[derive(Clone)]
pub struct Routes {
    pub router: Router,
    pub app: &'static App,
}

impl Service<Request> for Routes {
    type Response = Response;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Response, Infallible>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let path = request.uri().path();
        match questions::ALL.iter().find(|question| question.path == path) {
            Some(question) if request.method() == Method::GET => {
                let answer = handlers::by_query(question, Format::Json, State(self.app), request);
                answer.map(|answer| Ok(answer.into_response())).boxed()
            }
            _ => self.router.call(request).boxed(),
        }
    }
}

pub fn router(app: &'static App) -> Router {
    let mut router = Router::new().route("/health", get(handlers::health));
    for question in questions::ALL {
        let by_query = move |app, request| handlers::by_query(question, Format::Json, app, request);
        let by_json = move |app, request| handlers::by_json(question, app, request);
        let by_batch = move |app, request| handlers::by_batch(question, app, request);
        router = router.route(question.path, get(by_query).post(by_json)).route(&question.batch_path(), post(by_batch));
        if let Some(path) = question.csv_path() {
            router =
                router.route(&path, get(move |app, request| handlers::by_query(question, Format::Csv, app, request)));
        }
    }
    if let Some(metrics) = &app.metrics {
        router = router.route("/metrics", get(async move || metrics.report(&app.pool, &app.bodies)));
    }
    let router = router.merge(openapi::router()).merge(page::router());
    let router = router.fallback(handlers::not_found).method_not_allowed_fallback(handlers::method_not_allowed);
    router.with_state(app)
}
