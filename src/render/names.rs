//! How output files are named and addressed.

use crate::model::{BookId, Kind, Library};

/// What the names of a book's PDFs and EPUBs start with.
pub fn booklet_name(library: &Library, book: BookId) -> String {
    format!(
        "{}{}",
        library[book].id,
        if library.site.shows_secrets {
            "-secrets"
        } else {
            ""
        }
    )
}

/// A path as it stands in a URL.
pub fn encoded(path: &str) -> impl std::fmt::Display {
    use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
    const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC
        .remove(b'/')
        .remove(b'-')
        .remove(b'_')
        .remove(b'.');
    utf8_percent_encode(path, UNSAFE)
}

/// The start of a SHA-256, which a browser can work out too.
pub fn digest(bytes: &[u8]) -> u64 {
    use sha2::Digest;
    sha2::Sha256::digest(bytes)[..8]
        .iter()
        .fold(0, |digest, byte| digest << 8 | u64::from(*byte))
}

/// A hash that is short enough for a file name, and long enough never to repeat on one site.
pub fn fingerprint(bytes: &[u8]) -> String {
    format!("{:010x}", digest(bytes) >> 24)
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data has only strings for keys")
}

pub fn api_url(library: &Library, kind: &Kind, extension: &str) -> String {
    format!("api/{}/{}.{extension}", library[kind.book].id, kind.id)
}

/// The way from the file or folder at `path` back to the site's root.
pub fn root_of(path: &str) -> String {
    match path.matches('/').count() {
        0 => "./".to_owned(),
        depth => "../".repeat(depth),
    }
}
