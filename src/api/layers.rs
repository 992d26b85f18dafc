//! What wraps every request, outermost first: its id, log line and metrics; CORS; and the net for panics.
//!
//! CORS is outside everything that can fail, so that pages can read errors too.

use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::Settings;
use super::metrics::Metrics;
use super::problem::Problem;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub fn wrap(router: Router, settings: &Settings, metrics: Option<Metrics>) -> Router {
    let layers = ServiceBuilder::new()
        .layer(from_fn_with_state(metrics, observe))
        .layer(cors(&settings.cors_origin))
        .layer(CatchPanicLayer::custom(|_| Problem::internal().into_response()));
    router.layer(layers)
}

fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let is_open = origins.iter().any(|origin| origin == "*");
    CorsLayer::new()
        .allow_origin(if is_open { AllowOrigin::any() } else { AllowOrigin::list(origins.iter().cloned()) })
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::any())
        .expose_headers([REQUEST_ID, header::RETRY_AFTER])
        .max_age(Duration::from_secs(86_400))
}

async fn observe(State(metrics): State<Option<Metrics>>, request: Request, next: Next) -> Response {
    let (start, id, method) = (Instant::now(), request_id(request.headers()), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let mut response = next.run(request).await;

    // The matched route, and never the path: users' text stays out of labels and logs.
    let (route, status) = (route.as_ref().map_or("none", MatchedPath::as_str), response.status().as_u16());
    if let Some(metrics) = metrics {
        metrics.record(route, status, start.elapsed());
    }
    if response.status() == StatusCode::INTERNAL_SERVER_ERROR {
        tracing::error!(id = id.to_str().ok(), %method, route, status, "request failed");
    } else {
        tracing::debug!(id = id.to_str().ok(), %method, route, status, seconds = start.elapsed().as_secs_f64(), "request");
    }
    response.headers_mut().insert(REQUEST_ID, id);
    response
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
    use tower::ServiceExt;

    use super::*;

    #[tokio::test]
    async fn a_panic_is_a_problem_that_a_page_can_read() {
        async fn buggy() {
            panic!("a bug");
        }
        let router = wrap(Router::new().route("/", get(buggy)), &Settings::parse_from(["test"]), None);
        let request = Request::get("/").header("origin", "https://example.org").body(Body::empty()).unwrap();
        let response = router.oneshot(request).await.unwrap();
        assert_eq!(response.status(), 500);
        assert_eq!(response.headers()["content-type"], "application/problem+json");
        assert_eq!(response.headers()["access-control-allow-origin"], "*");
        assert!(response.headers().contains_key(REQUEST_ID));
    }
}
