//! The HTTP API: a route for each of the [`questions`](crate::questions), which [`pool`] answers on a thread
//! where it does no harm.

pub mod app;
mod body;
mod cutoff;
pub mod embedded;
mod gzip;
mod handlers;
mod layers;
mod limits;
mod metrics;
mod openapi;
mod pool;
mod problem;
mod quota;
mod reply;
mod routes;
mod settings;

use self::app::App;
pub use self::layers::Api;
pub use self::openapi::openapi_yaml;
pub use self::settings::{Settings, SolverLimits, seconds};

/// Builds the service. Its state is never freed: a process makes one, and counting references to it would be a cost
/// in every request.
pub fn service(settings: &Settings) -> Api {
    let app: &App = Box::leak(Box::new(App::new(settings)));
    Api::new(routes::router(app), app, &settings.cors_origin)
}
