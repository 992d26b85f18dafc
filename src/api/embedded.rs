//! Serves the files that are part of the binary, with gzip and revalidation.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, LazyLock};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use flate2::Compression;

use super::app::App;
use super::gzip::{accepts_gzip, gzip};

/// Nothing inline, and nothing from another host. The explorer's style sheet has its icons as data.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// The route of one file. It is loaded and compressed once, when it is first asked for.
pub fn file<B: Into<Bytes>>(
    content_type: &'static str,
    load: impl FnOnce() -> B + Send + 'static,
) -> MethodRouter<&'static App> {
    let file = Arc::new(LazyLock::new(move || File::new(content_type, load().into())));
    get(async move |request: HeaderMap| file.respond(&request))
}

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

    fn respond(&self, request: &HeaderMap) -> Response {
        // The tag is weak, because it stands for both the plain and the compressed bytes.
        let tag = format!("W/{}", self.tag);
        let headers = [
            (header::CONTENT_TYPE, self.content_type),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // The files have no version in their names, so a cache must ask each time whether its copy is current.
            (header::CACHE_CONTROL, "no-cache"),
            (header::ETAG, &tag),
            (header::VARY, "accept-encoding"),
        ];
        let mut cached_tags = request.get_all(header::IF_NONE_MATCH).iter().filter_map(|list| list.to_str().ok());
        if cached_tags.any(|list| list == "*" || list.contains(&self.tag)) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if accepts_gzip(request) {
            (headers, [(header::CONTENT_ENCODING, "gzip")], self.compressed.clone()).into_response()
        } else {
            (headers, self.plain.clone()).into_response()
        }
    }
}
