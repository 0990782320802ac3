//! An SVG has elements for metadata, and may embed photographs. The rest of its text stays as it was written.

use std::borrow::Cow;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use data_url::DataUrl;
use regex::bytes::Regex;

use super::without_metadata;

static START: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(\xEF\xBB\xBF)?(\s|<\?[^>]*>|<!--.*?-->)*<(!DOCTYPE\s+|\w+:)?svg\b")
});
/// Comments and CDATA are matched so that a tag inside one is passed over. `pgf` is Illustrator's own copy.
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"<!--.*?-->|<!\[CDATA\[.*?\]\]>|</?(\w+:)?(metadata|xmpmeta|RDF|pgf|aipgf)(\s[^>]*)?>")
});
static DATA_URL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"data:[\w/+.;= -]*;\s*base64,([a-z0-9+/=%\s]|&#(10|13|x0*[ad]);)+"));
/// Inkscape writes the line breaks of a data URL as references.
static LINE_BREAK: LazyLock<Regex> = LazyLock::new(|| pattern(r"&#\w+;"));

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?is-u){text}")).expect("the pattern is valid")
}

pub fn is_drawing(bytes: &[u8]) -> bool {
    START.is_match(bytes)
}

pub fn clean(bytes: &[u8]) -> Vec<u8> {
    let (mut clean, mut from, mut depth) = (Vec::new(), 0, 0);
    for tag in TAG.find_iter(bytes) {
        match tag.as_bytes() {
            [_, b'!', ..] | [.., b'/', _] => {}
            [_, b'/', ..] if depth == 0 => {}
            [_, b'/', ..] => (from, depth) = (tag.end(), depth - 1),
            _ => {
                if depth == 0 {
                    clean.extend(&bytes[from..tag.start()]);
                }
                (from, depth) = (tag.start(), depth + 1);
            }
        }
    }
    if depth == 0 {
        clean.extend(&bytes[from..]);
    }
    with_clean_data_urls(&clean).into_owned()
}

/// The text, with no metadata in the pictures that it holds as `data:` addresses.
pub fn with_clean_data_urls(text: &[u8]) -> Cow<'_, [u8]> {
    let (mut clean, mut from) = (Vec::new(), 0);
    for found in DATA_URL.find_iter(text) {
        if let Some(address) = clean_data_url(found.as_bytes()) {
            clean.extend(&text[from..found.start()]);
            clean.extend(address.as_bytes());
            from = found.end();
        }
    }
    match from {
        0 => text.into(),
        _ => [&clean, &text[from..]].concat().into(),
    }
}

/// `None` if there is nothing to take out.
fn clean_data_url(address: &[u8]) -> Option<String> {
    let address = LINE_BREAK.replace_all(address, b"");
    let address = str::from_utf8(&address).ok()?;
    let (bytes, _) = DataUrl::process(address).ok()?.decode_to_vec().ok()?;
    let (start, clean) = (address.split_once(',')?.0, without_metadata(&bytes));
    (*clean != *bytes).then(|| format!("{start},{}", BASE64_STANDARD.encode(&clean)))
}
