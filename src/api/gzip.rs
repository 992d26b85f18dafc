//! Compression, for answers and for embedded files.

use std::io::Write;

use axum::http::{HeaderMap, header};
use flate2::Compression;
use flate2::write::GzEncoder;

pub fn gzip(bytes: &[u8], level: Compression) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a Vec takes any write")
}

/// Whether `Accept-Encoding` allows gzip: by name, or else by `*`, with a weight above zero.
pub fn accepts_gzip(headers: &HeaderMap) -> bool {
    let lists = headers.get_all(header::ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    let (mut by_name, mut by_star) = (None, false);
    for coding in lists.flat_map(|list| list.split(',')) {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, "q=1"));
        let is_allowed = weight.contains(|digit| ('1'..='9').contains(&digit));
        match name.trim() {
            "*" => by_star = is_allowed,
            name if name.eq_ignore_ascii_case("gzip") || name.eq_ignore_ascii_case("x-gzip") => {
                by_name = Some(is_allowed);
            }
            _ => {}
        }
    }
    by_name.unwrap_or(by_star)
}
