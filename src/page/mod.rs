//! The page at `/` and the API explorer at `/docs`, embedded in the binary.
//!
//! Every address in them is relative, so they work behind a path prefix.

mod explorer;

use axum::Router;
use axum::response::Redirect;
use axum::routing::get;

use crate::api::app::App;
use crate::api::embedded::file;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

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
    asset!(SCRIPT, "address.js"),
    asset!(SCRIPT, "api.js"),
    asset!(SCRIPT, "app.js"),
    asset!(SCRIPT, "bands.js"),
    asset!(SCRIPT, "board.js"),
    asset!(SCRIPT, "choices.js"),
    asset!(SCRIPT, "docs.js"),
    asset!(SCRIPT, "dom.js"),
    asset!(SCRIPT, "endings.js"),
    asset!(SCRIPT, "form.js"),
    asset!(SCRIPT, "grid.js"),
    asset!(SCRIPT, "kinds.js"),
    asset!(SCRIPT, "kinds/listed.js"),
    asset!(SCRIPT, "kinds/multiplication.js"),
    asset!(SCRIPT, "kinds/race.js"),
    asset!(SCRIPT, "kinds/splitting.js"),
    asset!(SCRIPT, "kinds/stones.js"),
    asset!(SCRIPT, "numbers.js"),
    asset!(SCRIPT, "pattern.js"),
    asset!(SCRIPT, "pictures.js"),
    asset!(SCRIPT, "play.js"),
    asset!(SCRIPT, "redraw.js"),
    asset!(SCRIPT, "referee.js"),
    asset!(SCRIPT, "sharing.js"),
    asset!(SCRIPT, "shelf.js"),
    asset!(SCRIPT, "state.js"),
    asset!(SCRIPT, "turns.js"),
    asset!(SCRIPT, "verdict.js"),
    asset!(SCRIPT, "words.js"),
];

pub fn router() -> Router<&'static App> {
    let mut router = Router::new();
    for &(path, content_type, text) in FILES {
        router = router.route(path, file(content_type, move || text));
    }
    router
        // The explorer's relative addresses only work without the slash.
        .route("/docs/", get(async || Redirect::permanent("../docs")))
        .route("/assets/swagger-ui-bundle.js", file(SCRIPT, explorer::script))
        .route("/assets/swagger-ui.css", file(STYLE, explorer::style))
}
