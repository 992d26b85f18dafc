//! The page at `/` and the API explorer at `/docs`, embedded in the binary.
//!
//! Every address in them is relative, so they work behind a path prefix.

mod explorer;

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::app::App;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

/// Nothing inline, and nothing from another host. The explorer's style sheet has its icons as data.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const FILES: [(&str, &str, &str); 11] = [
    ("/", HTML, include_str!("index.html")),
    ("/docs", HTML, include_str!("docs.html")),
    ("/assets/style.css", STYLE, include_str!("style.css")),
    ("/assets/icon.svg", "image/svg+xml", include_str!("icon.svg")),
    ("/assets/app.js", SCRIPT, include_str!("app.js")),
    ("/assets/api.js", SCRIPT, include_str!("api.js")),
    ("/assets/dom.js", SCRIPT, include_str!("dom.js")),
    ("/assets/play.js", SCRIPT, include_str!("play.js")),
    ("/assets/piles.js", SCRIPT, include_str!("piles.js")),
    ("/assets/bands.js", SCRIPT, include_str!("bands.js")),
    ("/assets/docs.js", SCRIPT, include_str!("docs.js")),
];

pub fn router() -> Router<&'static App> {
    let mut router = Router::new();
    for (path, content_type, text) in FILES {
        router = router.route(path, get(async move || file(content_type, text)));
    }
    router
        .route("/assets/swagger-ui-bundle.js", get(async || file(SCRIPT, explorer::SCRIPT.as_slice())))
        .route("/assets/swagger-ui.css", get(async || file(STYLE, explorer::STYLE.as_slice())))
}

fn file(content_type: &'static str, body: impl IntoResponse) -> Response {
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The files have no version in their names, so a cached one could meet another release's.
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, body).into_response()
}
