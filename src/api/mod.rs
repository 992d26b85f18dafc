//! The HTTP API: a route for each of the [`questions`], which [`pool`] answers on a thread where it does no harm.

mod app;
mod body;
mod cutoff;
mod handlers;
mod layers;
mod limits;
mod metrics;
mod openapi;
mod page;
mod pool;
mod problem;
mod quota;
mod reply;
mod settings;

use std::convert::Infallible;
use std::task::{Context, Poll};

use axum::Router;
use axum::extract::Request;
use axum::response::Response;
use axum::routing::future::RouteFuture;
use axum::routing::{get, post};
use tower::Service;

use self::app::App;
pub use self::openapi::openapi_yaml;
pub use self::settings::{Settings, SolverLimits, seconds};
use crate::questions;

/// Builds the service. Its state is never freed: a process makes one, and counting references to it would be a cost
/// in every request.
pub fn service(settings: &Settings) -> Api {
    let app: &App = Box::leak(Box::new(App::new(settings)));
    let mut router = Router::new().route("/health", get(handlers::health));
    for question in questions::ALL {
        let by_query = move |app, request| handlers::by_query(question, app, request);
        let by_json = move |app, request| handlers::by_json(question, app, request);
        let by_batch = move |app, request| handlers::by_batch(question, app, request);
        router = router.route(question.path, get(by_query).post(by_json)).route(&question.batch_path(), post(by_batch));
    }
    if let Some(metrics) = &app.metrics {
        router = router.route("/metrics", get(async move || metrics.report(&app.pool, &app.bodies)));
    }
    let router = router.merge(openapi::router()).merge(page::router());
    let router = router.fallback(handlers::not_found).method_not_allowed_fallback(handlers::method_not_allowed);
    Api { router: layers::wrap(router.with_state(app), settings, app.metrics.as_ref()), app }
}

/// The whole service, but for its sockets.
#[derive(Clone)]
pub struct Api {
    router: Router,
    app: &'static App,
}

impl Api {
    /// Answers 503 to every request that is waiting or running, now or later, and cancels their searches.
    pub fn refuse_unfinished_requests(&self) {
        self.app.cutoff.reach();
    }
}

impl Service<Request> for Api {
    type Response = Response;
    type Error = Infallible;
    type Future = RouteFuture<Infallible>;

    fn poll_ready(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Service::<Request>::poll_ready(&mut self.router, cx)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        self.router.call(request)
    }
}
