//! The layers that every request passes through, and their order.
//!
//! They go around the router. Inside it, axum would clone them for each request, which shows in
//! `benches/throughput.py`.

use std::any::Any;
use std::convert::Infallible;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use futures_util::future::{BoxFuture, TryFutureExt};
use tower::{Service, ServiceBuilder};
use tower_http::catch_panic::{CatchPanic, CatchPanicLayer};
use tower_http::cors::{AllowOrigin, Cors, CorsLayer, ExposeHeaders};

use super::app::App;
use super::problem::Problem;
use super::routes::Routes;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

type OnPanic = fn(Box<dyn Any + Send>) -> Response;

/// The whole service, but for its sockets. It gives each request an id, logs it and counts it, around its layers.
#[derive(Clone)]
pub struct Api {
    layers: Cors<CatchPanic<Routes, OnPanic>>,
    app: &'static App,
    /// Whether every request is logged or counted. If not, none pays for being timed.
    is_observed: bool,
}

impl Api {
    pub(super) fn new(router: Router, app: &'static App, origins: &[HeaderValue]) -> Self {
        let is_observed = app.metrics.is_some() || tracing::enabled!(tracing::Level::DEBUG);
        // Outermost first. CORS is outside everything that can fail, so that pages can read errors too.
        let layers = ServiceBuilder::new()
            .layer(cors(origins))
            .layer(CatchPanicLayer::custom((|_| Problem::internal().into_response()) as OnPanic))
            .service(Routes { router, app });
        Self { layers, app, is_observed }
    }

    /// Answers 503 to every request that is waiting or running, now or later, and cancels their searches.
    pub fn refuse_unfinished_requests(&self) {
        self.app.cutoff.reach();
    }
}

impl Service<Request> for Api {
    type Response = Response;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Response, Infallible>>;

    /// Always ready: a request that finds the service too busy gets a 503.
    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let (app, id, method) = (self.app, request_id(request.headers()), request.method().clone());
        let observation = self.is_observed.then(|| Observation { start: Instant::now(), uri: request.uri().clone() });
        Box::pin(self.layers.call(request).map_ok(move |mut response| {
            log_and_count(app, &id, &method, observation, response.status());
            response.headers_mut().insert(REQUEST_ID, id);
            response.map(Body::new)
        }))
    }
}

/// What the log and the metrics need to know of a request, beside its id, method and status.
struct Observation {
    start: Instant,
    uri: Uri,
}

/// A path is named only if it is a route. Any other is users' text, and could make any number of labels.
fn log_and_count(app: &App, id: &HeaderValue, method: &Method, observation: Option<Observation>, status: StatusCode) {
    // No route has a parameter in its path. A preflight is answered whatever its path is.
    let is_route = status != StatusCode::NOT_FOUND && method != Method::OPTIONS;
    let route = observation.as_ref().map(|observation| if is_route { observation.uri.path() } else { "none" });
    let (id, status) = (|| id.to_str().ok(), status.as_u16());
    if status == StatusCode::INTERNAL_SERVER_ERROR {
        tracing::error!(id = id(), %method, route, status, "request failed");
    }
    if let Some((observation, route)) = observation.as_ref().zip(route) {
        let seconds = observation.start.elapsed().as_secs_f64();
        tracing::debug!(id = id(), %method, route, status, seconds, "request");
        if let Some(metrics) = &app.metrics {
            metrics.record(route, status, seconds);
        }
    }
}

/// The caller's id if it is short and plain enough to be safe in a log, and else 16 random hexadecimal digits.
///
/// tower-http has two layers for this, but they cost more, which shows in `benches/throughput.py`.
fn request_id(headers: &HeaderMap) -> HeaderValue {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:=/+".contains(byte);
    let is_fit = |id: &&HeaderValue| (1..=128).contains(&id.len()) && id.as_bytes().iter().all(is_plain);
    headers.get(REQUEST_ID).filter(is_fit).cloned().unwrap_or_else(|| {
        let random = fastrand::u64(..);
        let digits: [u8; 16] = std::array::from_fn(|digit| b"0123456789abcdef"[(random >> (4 * digit)) as usize % 16]);
        HeaderValue::from_bytes(&digits).expect("hexadecimal digits")
    })
}

fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let is_open = origins.iter().any(|origin| origin == "*");
    CorsLayer::new()
        .allow_origin(if is_open { AllowOrigin::any() } else { AllowOrigin::list(origins.to_vec()) })
        .allow_methods([Method::GET, Method::POST])
        // To a browser, `*` stands for every header but Authorization, which a proxy in front may ask for.
        .allow_headers([HeaderName::from_static("*"), header::AUTHORIZATION])
        .expose_headers(ExposeHeaders::any())
        .max_age(Duration::from_secs(86_400))
}

#[cfg(test)]
mod tests {
    use axum::routing::get;
    use clap::Parser;
    use tower::ServiceExt;

    use super::*;
    use crate::api::settings::Settings;

    #[tokio::test]
    async fn a_panic_is_a_problem_that_a_page_can_read() {
        async fn buggy() {
            panic!("a bug");
        }
        for origin in ["*", "https://example.org"] {
            let settings = Settings::parse_from(["test", "--cors-origin", origin]);
            let app = Box::leak(Box::new(App::new(&settings)));
            let api = Api::new(Router::new().route("/", get(buggy)), app, &settings.cors_origin);
            let request = Request::get("/").header("origin", "https://example.org").body(Body::empty()).unwrap();
            let response = api.oneshot(request).await.unwrap();
            assert_eq!(response.status(), 500);
            assert_eq!(response.headers()["content-type"], "application/problem+json");
            assert_eq!(response.headers()["access-control-allow-origin"], origin);
            assert!(response.headers().contains_key(REQUEST_ID));
        }
    }
}
