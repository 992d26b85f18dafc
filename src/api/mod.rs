//! The HTTP API: a route for each of the [`questions`], which [`pool`] answers on a thread where it does no harm.

mod app;
mod body;
mod cutoff;
mod embedded;
mod gzip;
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

use axum::Router;
use axum::routing::{get, post};

use self::app::App;
pub use self::layers::Api;
pub use self::openapi::openapi_yaml;
pub use self::settings::{Settings, SolverLimits, seconds};
use crate::questions::{self, Format};

/// Builds the service. Its state is never freed: a process makes one, and counting references to it would be a cost
/// in every request.
pub fn service(settings: &Settings) -> Api {
    let app: &App = Box::leak(Box::new(App::new(settings)));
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
    Api::new(router.with_state(app), app, &settings.cors_origin)
}
