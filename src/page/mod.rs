//! The page at `/` and the API explorer at `/docs`: every other file in this folder, and two files of Swagger UI.
//!
//! A release build holds the files, and a debug build reads them from this folder when it starts. Every address in
//! them is relative, so they work behind a path prefix.

use std::borrow::Cow;
use std::sync::Arc;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "src/page"]
struct Folder;

/// The name and the bytes of each file.
pub fn files() -> impl Iterator<Item = (Cow<'static, str>, Cow<'static, [u8]>)> {
    let ours = Folder::iter().filter(|name| !name.ends_with(".rs"));
    let ours = ours.filter_map(|name| Folder::get(&name).map(|file| (name, file.data)));
    let swagger_ui = ["swagger-ui-bundle.js", "swagger-ui.css"].map(|name| {
        let file = utoipa_swagger_ui::serve(name, Arc::default()).ok().flatten();
        (name.into(), file.expect("Swagger UI has this file").bytes)
    });
    ours.chain(swagger_ui)
}
