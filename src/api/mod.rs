//! The HTTP API: a route for each of the [`questions`](crate::questions), which [`pool`] answers on a thread
//! where it does no harm.

mod app;
mod body;
mod files;
mod layers;
mod metrics;
mod openapi;
mod pool;
mod quota;
mod reply;
mod routes;
mod settings;

pub use self::layers::Api;
pub use self::openapi::{openapi_json, openapi_yaml};
pub use self::pool::INLINE_WORK;
pub use self::settings::{Settings, SolverLimits};

/// Builds the service. Its state is never freed: a process makes one, and counting references to it would be a cost
/// in every request.
pub fn service(settings: &Settings) -> Api {
    let app = Box::leak(Box::new(app::App::new(settings)));
    Api::new(routes::router(app), app, &settings.cors_origin)
}
