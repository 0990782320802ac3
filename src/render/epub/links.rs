//! Ids and addresses. A link first names only an id, and learns its file once the book has been split.

use std::collections::HashMap;
use std::fmt::Write;

use percent_encoding::percent_encode_byte;
use url::{Host, Position, Url};

use super::xml::Xml;
use crate::model::{Library, PageId};

/// An e-reader can do nothing with a link of any other kind.
const SCHEMES: [&str; 5] = ["http", "https", "ftp", "mailto", "tel"];

/// The id of a page, or of an anchor on it. It is unique in the book, and needs no escaping.
pub fn id(library: &Library, page: PageId, anchor: &str) -> String {
    // A chapter shares its anchors with the entries that are written in it.
    let chapter = library[page].chapter.filter(|_| !anchor.is_empty());
    let cover = library[library[page].book].cover;
    let mut id = format!("p{}", chapter.unwrap_or(page).0 - cover.0);
    id.extend((!anchor.is_empty()).then_some('-'));
    for c in anchor.chars() {
        if c.is_ascii_alphanumeric() || c == '-' {
            id.push(c);
        } else {
            let _ = write!(id, "_{:x}_", u32::from(c));
        }
    }
    id
}

/// The file that each id is in.
#[derive(Default)]
pub struct Places(HashMap<String, String>);

impl Places {
    /// Notes the ids of a file. A place that is set twice is found where it came first.
    pub fn add(&mut self, file: &str, body: &mut Xml) {
        body.walk(&mut |element| match element.get("id") {
            Some(id) if self.0.contains_key(id) => element.remove(&["id"]),
            Some(id) => drop(self.0.insert(id.to_owned(), file.to_owned())),
            None => {}
        });
    }

    /// A place that is not in the book, such as a roller, is found at the top of its page.
    pub fn address(&self, id: &str) -> Option<String> {
        let page = id.split_once('-').map_or(id, |(page, _)| page);
        let find = |id| Some(format!("{}#{id}", self.0.get(id)?));
        find(id).or_else(|| find(page))
    }

    /// Gives each link its file. One that leads nowhere keeps its words.
    pub fn connect(&self, body: &mut Xml) {
        body.walk(&mut |element| {
            let href = element.get("href");
            match href.and_then(|href| Some(self.address(href.strip_prefix('#')?))) {
                Some(Some(address)) => element.set("href", address),
                Some(None) => element.remove(&["href", "epub:type", "role"]),
                None => {}
            }
        });
    }
}

/// An address as a browser reads it, spelled as strictly as an EPUB must. `None` if it leads nowhere.
pub fn web_address(typed: &str) -> Option<String> {
    let scheme = if typed.starts_with("//") {
        "https:"
    } else {
        ""
    };
    let url = Url::parse(&format!("{scheme}{typed}")).ok()?;
    let is_label = |label: &str| {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        !label.is_empty() && label.chars().all(is_allowed)
    };
    let is_name = |name: &str| name.trim_end_matches('.').split('.').all(is_label);
    let has_bad_host = matches!(url.host(), Some(Host::Domain(name)) if !is_name(name));
    if !SCHEMES.contains(&url.scheme()) || url.path().is_empty() || has_bad_host {
        return None;
    }
    let mut address = escaped(&url[..Position::BeforeHost]);
    address += &url[Position::BeforeHost..Position::BeforePath];
    address += &escaped(&url[Position::BeforePath..Position::AfterQuery]);
    if let Some(fragment) = url.fragment() {
        address.extend(["#", &escaped(fragment)]);
    }
    Some(address)
}

/// Escapes what a browser lets pass but RFC 3986 does not, such as `|` or a stray `%`.
fn escaped(part: &str) -> String {
    let bytes = part.as_bytes();
    let is_escape = |at: usize| {
        let digits = bytes.get(at + 1..at + 3);
        bytes[at] == b'%' && digits.is_some_and(|two| two.iter().all(u8::is_ascii_hexdigit))
    };
    let spell = |(at, byte): (usize, &u8)| {
        if byte.is_ascii_alphanumeric() || b"-._~:/?@!$&'()*+,;=".contains(byte) || is_escape(at) {
            &part[at..=at]
        } else {
            percent_encode_byte(*byte)
        }
    };
    bytes.iter().enumerate().map(spell).collect()
}
