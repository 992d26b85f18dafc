//! The layers that every request passes through, and their order.

use std::any::Any;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{self, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowOrigin, CorsLayer, ExposeHeaders};
use tower_http::request_id::{MakeRequestId, PropagateRequestIdLayer, RequestId, SetRequestIdLayer};

use super::metrics::Metrics;
use super::problem::Problem;
use super::settings::Settings;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// Wraps each route, outermost layer first. CORS is outside everything that can fail, so that pages can read errors.
pub fn wrap(router: Router, settings: &Settings, metrics: Option<&'static Metrics>) -> Router {
    router.layer(
        ServiceBuilder::new()
            .map_request(remove_unfit_id)
            .layer(SetRequestIdLayer::new(REQUEST_ID, RandomId))
            .layer(PropagateRequestIdLayer::new(REQUEST_ID))
            .layer(middleware::from_fn_with_state(metrics, log_and_count))
            .layer(cors(&settings.cors_origin))
            .layer(CatchPanicLayer::custom(|_: Box<dyn Any + Send>| Problem::internal().into_response())),
    )
}

/// A caller's id is kept only if it is short and plain enough to be safe in a log.
fn remove_unfit_id(mut request: Request) -> Request {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:=/+".contains(byte);
    let is_fit = |id: &HeaderValue| (1..=128).contains(&id.len()) && id.as_bytes().iter().all(is_plain);
    if request.headers().get(REQUEST_ID).is_some_and(|id| !is_fit(id)) {
        request.headers_mut().remove(REQUEST_ID);
    }
    request
}

/// Makes ids of 16 hexadecimal digits. A UUID would cost a system call for each request.
#[derive(Clone)]
struct RandomId;

impl MakeRequestId for RandomId {
    fn make_request_id<B>(&mut self, _: &http::Request<B>) -> Option<RequestId> {
        let random = fastrand::u64(..);
        let digits: [u8; 16] = std::array::from_fn(|digit| b"0123456789abcdef"[(random >> (4 * digit)) as usize % 16]);
        HeaderValue::from_bytes(&digits).ok().map(RequestId::new)
    }
}

/// Names a request by its route and never by its path, which is users' text and could make any number of labels.
async fn log_and_count(State(metrics): State<Option<&'static Metrics>>, request: Request, next: Next) -> Response {
    let (id, method) = (request.headers().get(REQUEST_ID).cloned(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let start = Instant::now();
    let response = next.run(request).await;

    let (id, route) = (id.as_ref().and_then(|id| id.to_str().ok()), route.as_ref().map_or("none", MatchedPath::as_str));
    let (status, seconds) = (response.status().as_u16(), start.elapsed().as_secs_f64());
    if let Some(metrics) = metrics {
        metrics.record(route, status, seconds);
    }
    if status == StatusCode::INTERNAL_SERVER_ERROR {
        tracing::error!(id, %method, route, status, "request failed");
    } else {
        tracing::debug!(id, %method, route, status, seconds, "request");
    }
    response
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

    #[tokio::test]
    async fn a_panic_is_a_problem_that_a_page_can_read() {
        async fn buggy() {
            panic!("a bug");
        }
        for origin in ["*", "https://example.org"] {
            let settings = Settings::parse_from(["test", "--cors-origin", origin]);
            let api = wrap(Router::new().route("/", get(buggy)), &settings, None);
            let request = Request::get("/").header("origin", "https://example.org").body(Body::empty()).unwrap();
            let response = api.oneshot(request).await.unwrap();
            assert_eq!(response.status(), 500);
            assert_eq!(response.headers()["content-type"], "application/problem+json");
            assert_eq!(response.headers()["access-control-allow-origin"], origin);
            assert!(response.headers().contains_key(REQUEST_ID));
        }
    }
}
