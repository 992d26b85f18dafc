//! What wraps every request, outermost first: its id, log line and metrics; CORS; and the net for panics.
//!
//! CORS is outside everything that can fail, so that pages can read errors too. The layers go around the router and
//! not into it, where axum would box and clone them for each request.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::future::RouteFuture;
use futures_util::FutureExt;
use futures_util::future::{CatchUnwind, Either, Map};
use tower::{Layer, Service};
use tower_http::cors::{AllowHeaders, AllowOrigin, Cors, CorsLayer, ExposeHeaders};

use super::Settings;
use super::metrics::Metrics;
use super::problem::Problem;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const ANY: HeaderValue = HeaderValue::from_static("*");

/// The whole service, but for its sockets.
#[derive(Clone)]
pub struct Api {
    inner: Cors<CatchPanic>,
    is_open: bool,
    metrics: Option<&'static Metrics>,
}

impl Api {
    pub(super) fn around(router: Router, settings: &Settings, metrics: Option<&'static Metrics>) -> Self {
        let is_open = settings.cors_origin.contains(&ANY);
        let cors = CorsLayer::new()
            .allow_origin(if is_open { AllowOrigin::any() } else { AllowOrigin::list(settings.cors_origin.clone()) })
            .allow_methods([Method::GET, Method::POST])
            .allow_headers(AllowHeaders::any())
            .expose_headers(ExposeHeaders::any())
            .max_age(Duration::from_secs(86_400));
        Self { inner: cors.layer(CatchPanic(router)), is_open, metrics }
    }

    pub fn respond(&mut self, request: Request) -> impl Future<Output = Response> + Send + use<> {
        let (id, method, uri) = (request_id(request.headers()), request.method().clone(), request.uri().clone());
        let metrics = self.metrics;
        let start = (metrics.is_some() || tracing::enabled!(tracing::Level::DEBUG)).then(Instant::now);
        // Open to all, CORS is two fixed headers, and the general layer would cost as much as solving a cheap game.
        let is_plain = self.is_open && method != Method::OPTIONS;
        let is_from_a_page = request.headers().contains_key(header::ORIGIN);
        let response = if is_plain {
            Either::Left(self.inner.get_mut().call(request))
        } else {
            Either::Right(self.inner.call(request))
        };
        response.map(move |Ok(mut response): Answered| {
            let (route, status) = (matched_route(&method, &uri, response.status()), response.status().as_u16());
            let seconds = start.map_or(0.0, |start| start.elapsed().as_secs_f64());
            if let Some(metrics) = metrics {
                metrics.record(route, status, seconds);
            }
            if response.status() == StatusCode::INTERNAL_SERVER_ERROR {
                tracing::error!(id = id.to_str().ok(), %method, route, status, "request failed");
            } else {
                tracing::debug!(id = id.to_str().ok(), %method, route, status, seconds, "request");
            }
            let headers = response.headers_mut();
            if is_plain {
                // Even with no Origin, since a cache may give this answer to a page later.
                headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, ANY);
            }
            if is_plain && is_from_a_page {
                headers.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, ANY);
            }
            headers.insert(REQUEST_ID, id);
            response
        })
    }
}

type Answered = Result<Response, Infallible>;

/// Turns a panic into a problem. Unlike tower-http's layer, it does not box every body.
#[derive(Clone)]
struct CatchPanic(Router);

impl Service<Request> for CatchPanic {
    type Response = Response;
    type Error = Infallible;
    type Future =
        Map<CatchUnwind<AssertUnwindSafe<RouteFuture<Infallible>>>, fn(std::thread::Result<Answered>) -> Answered>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let caught = AssertUnwindSafe(self.0.call(request)).catch_unwind();
        caught.map(|caught| caught.unwrap_or_else(|_| Ok(Problem::internal().into_response())))
    }
}

/// No route has a parameter, so a path that matched is its route. Any other is users' text, and stays out of labels
/// and logs. CORS answers OPTIONS before any matching.
fn matched_route<'a>(method: &Method, uri: &'a Uri, status: StatusCode) -> &'a str {
    if status == StatusCode::NOT_FOUND || method == Method::OPTIONS { "none" } else { uri.path() }
}

/// The caller's id if it is short and plain enough to log, and else a new one.
fn request_id(headers: &HeaderMap) -> HeaderValue {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:=/+".contains(byte);
    let given =
        headers.get(REQUEST_ID).filter(|id| (1..=128).contains(&id.len()) && id.as_bytes().iter().all(is_plain));
    given.cloned().unwrap_or_else(|| {
        let random = fastrand::u64(..);
        let digits: [u8; 16] = std::array::from_fn(|digit| b"0123456789abcdef"[(random >> (4 * digit)) as usize % 16]);
        HeaderValue::from_bytes(&digits).expect("hexadecimal digits")
    })
}

#[cfg(test)]
mod tests {
    use axum::body::Body;
    use axum::routing::get;
    use clap::Parser;

    use super::*;

    #[tokio::test]
    async fn a_panic_is_a_problem_that_a_page_can_read() {
        async fn buggy() {
            panic!("a bug");
        }
        for origin in ["*", "https://example.org"] {
            let settings = Settings::parse_from(["test", "--cors-origin", origin]);
            let mut api = Api::around(Router::new().route("/", get(buggy)), &settings, None);
            let request = Request::get("/").header("origin", "https://example.org").body(Body::empty()).unwrap();
            let response = api.respond(request).await;
            assert_eq!(response.status(), 500);
            assert_eq!(response.headers()["content-type"], "application/problem+json");
            assert_eq!(response.headers()["access-control-allow-origin"], origin);
            assert!(response.headers().contains_key(REQUEST_ID));
        }
    }
}
