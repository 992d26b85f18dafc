//! The HTTP API: a route for each of the [`questions`], which [`pool`] answers on a thread where it does no harm.

mod body;
mod handlers;
mod layers;
mod limits;
mod metrics;
mod openapi;
mod page;
mod pool;
mod problem;
mod reply;
mod room;
mod settings;

use std::time::Duration;

use axum::Router;
use axum::routing::{get, post};

pub use self::layers::Api;
use self::metrics::Metrics;
pub use self::openapi::openapi_yaml;
use self::pool::Pool;
use self::room::Room;
pub use self::settings::{Settings, SolverLimits};
use crate::questions;

/// What all requests share.
struct App {
    pool: Pool,
    bodies: Room,
    client_timeout: Duration,
    metrics: Option<Metrics>,
}

/// Builds the service. Its state is never freed: a process makes one, and counting references to it would be a cost
/// in every request.
pub fn service(settings: &Settings) -> Api {
    let app: &App = Box::leak(Box::new(App {
        pool: Pool::new(settings),
        bodies: Room::new(limits::BODIES_IN_FLIGHT),
        client_timeout: settings.client_timeout,
        metrics: settings.metrics.then(Metrics::default),
    }));
    let mut router = Router::new().route("/health", get(handlers::health));
    for question in questions::ALL {
        let by_query = move |app, request| handlers::by_query(question, app, request);
        let by_json = move |app, request| handlers::by_json(question, app, request);
        let by_batch = move |app, request| handlers::by_batch(question, app, request);
        router = router.route(question.path, get(by_query).post(by_json)).route(&question.batch_path(), post(by_batch));
    }
    if settings.metrics {
        router = router.route("/metrics", get(metrics::report));
    }
    let router = router.merge(openapi::router()).merge(page::router());
    let router = router.fallback(handlers::not_found).method_not_allowed_fallback(handlers::method_not_allowed);
    Api::around(router.with_state(app), settings, app.metrics.as_ref())
}
