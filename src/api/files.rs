//! Serves what is the same for every request: the page's files and the OpenAPI document.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use flate2::Compression;
use futures_util::FutureExt;

use super::openapi::{openapi_json, openapi_yaml};
use super::reply::{JSON, accepts_gzip, gzip};
use crate::page;

/// Nothing inline, and nothing from another host. The explorer's style sheet has its icons as data.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub fn router() -> Router {
    let mut router = Router::new()
        .route("/openapi.json", route(JSON, openapi_json))
        .route("/openapi.yaml", route("application/yaml", openapi_yaml))
        // The explorer's relative addresses only work without the slash.
        .route("/docs/", get(async || Redirect::permanent("../docs")));
    for (name, bytes) in page::files() {
        let path = match &*name {
            "index.html" => "/",
            "docs.html" => "/docs",
            _ => &format!("/assets/{name}"),
        };
        let content_type = mime_guess::from_path(&*name).first_raw().unwrap_or("application/octet-stream");
        router = router.route(path, route(content_type, || bytes.into_owned()));
    }
    router
}

/// The route of one file. The first request for it has it made and compressed, away from the async threads.
fn route<B: Into<Bytes>>(content_type: &'static str, make: impl FnOnce() -> B + Send + 'static) -> MethodRouter {
    let prepare = move || File::new(content_type, make().into());
    let file = async { tokio::task::spawn_blocking(prepare).await.expect("every file can be made") }.shared();
    get(async move |request: HeaderMap| file.await.respond(&request))
}

#[derive(Clone)]
struct File {
    content_type: &'static str,
    plain: Bytes,
    compressed: Bytes,
    /// A hash of the file, in quotes. It has no random seed, so all replicas agree on it.
    tag: String,
}

impl File {
    fn new(content_type: &'static str, plain: Bytes) -> Self {
        let tag = format!("\"{:x}\"", BuildHasherDefault::<DefaultHasher>::new().hash_one(&plain));
        Self { content_type, compressed: gzip(&plain, Compression::default()).into(), plain, tag }
    }

    fn respond(self, request: &HeaderMap) -> Response {
        let encoding = accepts_gzip(request).then_some([(header::CONTENT_ENCODING, "gzip")]);
        let bytes = if encoding.is_some() { self.compressed } else { self.plain };
        let headers = [
            (header::CONTENT_TYPE, self.content_type),
            // A 304 may only state the length of what a 200 would send, and axum would otherwise state 0.
            (header::CONTENT_LENGTH, &bytes.len().to_string()),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // The files have no version in their names, so a cache must ask each time whether its copy is current.
            (header::CACHE_CONTROL, "no-cache"),
            // The tag is weak, because it stands for both the plain and the compressed bytes.
            (header::ETAG, &format!("W/{}", self.tag)),
            (header::VARY, "accept-encoding"),
        ];
        let mut cached_tags = request.get_all(header::IF_NONE_MATCH).iter().filter_map(|list| list.to_str().ok());
        if cached_tags.any(|list| list == "*" || list.contains(&self.tag)) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        (headers, encoding, bytes).into_response()
    }
}
