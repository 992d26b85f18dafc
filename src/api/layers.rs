//! The layers that every request passes through, and their order.
//!
//! They go around the router, because axum would clone any that were inside it for each request.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{FutureExt, TryFutureExt};
use tower::util::BoxCloneSyncService;
use tower::{Service, ServiceBuilder, service_fn};
use tower_http::cors::{AllowOrigin, CorsLayer, ExposeHeaders};
use tower_http::propagate_header::PropagateHeaderLayer;
use tower_http::set_header::SetRequestHeaderLayer;

use super::app::App;
use crate::questions::Problem;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// The whole service, but for its sockets.
#[derive(Clone)]
pub struct Api {
    pub service: BoxCloneSyncService<Request, Response, Infallible>,
    app: &'static App,
}

impl Api {
    pub(super) fn new(router: Router, app: &'static App, origins: &[HeaderValue]) -> Self {
        // Outermost first. CORS is outside everything that can fail, so that pages can read errors too.
        let service = ServiceBuilder::new()
            .layer_fn(|mut inner| service_fn(move |request| log_and_count(app, &mut inner, request)))
            .layer(SetRequestHeaderLayer::overriding(REQUEST_ID, request_id))
            .layer(PropagateHeaderLayer::new(REQUEST_ID))
            .layer(cors(origins))
            .map_future(|response| guard(app, response))
            .service(router);
        Self { service: BoxCloneSyncService::new(service), app }
    }

    /// Answers 503 to every request that is waiting or running, now or later, and cancels their searches.
    pub fn refuse_unfinished_requests(&self) {
        self.app.cutoff.set(()).ok();
    }
}

/// The caller's id if it is short and plain enough to be safe in a log, and else 16 random hexadecimal digits.
fn request_id(request: &Request) -> Option<HeaderValue> {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:=/+".contains(byte);
    let is_fit = |id: &&HeaderValue| (1..=128).contains(&id.len()) && id.as_bytes().iter().all(is_plain);
    if let Some(id) = request.headers().get(REQUEST_ID).filter(is_fit) {
        return Some(id.clone());
    }
    let random = fastrand::u64(..);
    let digits: [u8; 16] = std::array::from_fn(|digit| b"0123456789abcdef"[(random >> (4 * digit)) as usize % 16]);
    HeaderValue::from_bytes(&digits).ok()
}

fn log_and_count<S: Service<Request, Response = Response>>(
    app: &'static App,
    inner: &mut S,
    request: Request,
) -> impl Future<Output = Result<Response, S::Error>> + use<S> {
    let method = request.method().clone();
    let uri = request.uri().clone();
    let start = Instant::now();
    inner.call(request).inspect_ok(move |response| {
        // A path is named only if it is a route. Any other is users' text, and could make any number of labels. No
        // route has a parameter in its path, and a preflight is answered whatever its path is.
        let is_route = response.status() != StatusCode::NOT_FOUND && method != Method::OPTIONS;
        let route = if is_route { uri.path() } else { "none" };
        let status = response.status().as_u16();
        let id = || response.headers()[REQUEST_ID].to_str().ok();
        let seconds = || start.elapsed().as_secs_f64();
        if status == StatusCode::INTERNAL_SERVER_ERROR {
            tracing::error!(id = id(), %method, route, status, "request failed");
        }
        tracing::debug!(id = id(), %method, route, status, seconds = seconds(), "request");
        if let Some(metrics) = &app.metrics {
            metrics.record(route, status, seconds());
        }
    })
}

/// Waits for `response`. If its work panics, or is dropped because the cutoff comes first, the client gets a problem.
async fn guard<E>(app: &App, response: impl Future<Output = Result<Response, E>>) -> Result<Response, E> {
    tokio::select! {
        // A response that never waits, as most do, then never touches the lock that all requests share.
        biased;
        ended = AssertUnwindSafe(response).catch_unwind() => ended.unwrap_or_else(|_| Ok(Problem::internal().into_response())),
        _ = app.cutoff.wait() => Ok(Problem::overloaded("the service is stopping").into_response()),
    }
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
    use axum::body::Body;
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
            let response = api.service.oneshot(request).await.unwrap();
            assert_eq!(response.status(), 500);
            assert_eq!(response.headers()["content-type"], "application/problem+json");
            assert_eq!(response.headers()["access-control-allow-origin"], origin);
            assert!(response.headers().contains_key(REQUEST_ID));
        }
    }
}
