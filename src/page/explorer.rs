//! The two files of Swagger UI that `/docs` needs, each unpacked when it is first asked for.
//!
//! The `utoipa-swagger-ui` crate would unpack them while compiling, but that adds a fifth to the first build.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use rawzip::ZipArchive;
use utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED;

pub fn script() -> Vec<u8> {
    unpack("/dist/swagger-ui-bundle.js").expect(PRESENT)
}

pub fn style() -> Vec<u8> {
    unpack("/dist/swagger-ui.css").expect(PRESENT)
}

const PRESENT: &str = "the pinned release of Swagger UI has this file";

/// Only the end of the path is compared, because the archive's top folder is named after its version.
fn unpack(path_end: &str) -> Option<Vec<u8>> {
    let archive = ZipArchive::from_slice(SWAGGER_UI_VENDORED).ok()?;
    let header = archive.entries().flatten().find(|file| file.file_path().as_ref().ends_with(path_end.as_bytes()))?;
    let mut bytes = Vec::with_capacity(header.uncompressed_size_hint() as usize);
    DeflateDecoder::new(archive.get_entry(header.wayfinder()).ok()?.data()).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
