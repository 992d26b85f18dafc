//! The page at `/` and the API explorer at `/docs`, embedded in the binary.
//!
//! Every address in them is relative, so they work behind a path prefix.

mod explorer;

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::app::App;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

/// Nothing inline, and nothing from another host. The explorer's style sheet has its icons as data.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// A file of this folder, served under `/assets/` by its own name.
macro_rules! asset {
    ($content_type:expr, $name:literal) => {
        (concat!("/assets/", $name), $content_type, include_str!($name))
    };
}

/// Each file's path, content type and text.
const FILES: &[(&str, &str, &str)] = &[
    ("/", HTML, include_str!("index.html")),
    ("/docs", HTML, include_str!("docs.html")),
    asset!("image/svg+xml", "icon.svg"),
    asset!(STYLE, "docs.css"),
    asset!(STYLE, "style.css"),
    asset!(SCRIPT, "api.js"),
    asset!(SCRIPT, "app.js"),
    asset!(SCRIPT, "bands.js"),
    asset!(SCRIPT, "board.js"),
    asset!(SCRIPT, "choices.js"),
    asset!(SCRIPT, "docs.js"),
    asset!(SCRIPT, "dom.js"),
    asset!(SCRIPT, "form.js"),
    asset!(SCRIPT, "grid.js"),
    asset!(SCRIPT, "kinds.js"),
    asset!(SCRIPT, "numbers.js"),
    asset!(SCRIPT, "pattern.js"),
    asset!(SCRIPT, "play.js"),
    asset!(SCRIPT, "referee.js"),
    asset!(SCRIPT, "state.js"),
    asset!(SCRIPT, "turns.js"),
    asset!(SCRIPT, "verdict.js"),
    asset!(SCRIPT, "words.js"),
];

pub fn router() -> Router<&'static App> {
    let mut router = Router::new();
    for &(path, content_type, text) in FILES {
        router = router.route(path, get(async move || file(content_type, text)));
    }
    router
        // The explorer's relative addresses only work without the slash.
        .route("/docs/", get(async || Redirect::permanent("../docs")))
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
