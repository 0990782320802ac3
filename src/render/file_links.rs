//! Names `index.html` in each link to a page, for hosts that answer no folder's address.
//!
//! This reads the finished HTML, so that it also covers the links in a publisher's templates.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::model::Site;

const INDEX: &str = "index.html";

pub fn in_html(html: String, site: &Site) -> String {
    if !site.hosting.links_to_files {
        return html;
    }
    let emitter = DefaultEmitter::<usize>::new_with_span();
    let mut places = Vec::new();
    for token in Tokenizer::new_with_emitter(&html, emitter).flatten() {
        let Token::StartTag(tag) = token else {
            continue;
        };
        for (name, value) in &tag.attributes {
            let is_refresh = tag.attributes.contains_key(&b"http-equiv"[..]);
            let before = match &name[..] {
                // Scripts learn from `data-root` how this site spells its links.
                b"href" | b"action" | b"data-root" => "=",
                b"content" if is_refresh => "url=",
                _ => continue,
            };
            let written = html
                .get(value.span.start..value.span.end)
                .unwrap_or_default();
            let written = written.trim_end_matches(['"', '\'', ' ', '>']);
            if let Some((_, rest)) = written.split_once(before) {
                let address = rest.trim_start_matches([' ', '"', '\'']);
                let start = value.span.start + written.len() - address.len();
                places.extend(folder_end(address, site).map(|end| start + end));
            }
        }
    }
    places.sort_unstable();
    let (mut named, mut done) = (String::new(), 0);
    for place in places {
        named.extend([&html[done..place], INDEX]);
        done = place;
    }
    named + &html[done..]
}

/// An address as the site's links spell it.
pub fn address(mut address: String, site: &Site) -> String {
    if let Some(end) = folder_end(&address, site).filter(|_| site.hosting.links_to_files) {
        address.insert_str(end, INDEX);
    }
    address
}

/// Where the path ends, if it is that of a folder on this site.
fn folder_end(address: &str, site: &Site) -> Option<usize> {
    let path = address.split(['?', '#']).next()?;
    let is_own = match path.contains(':') || path.starts_with("//") {
        true => path.starts_with(site.base_url.as_deref()?),
        false => !path.starts_with('/') || path.starts_with(site.base_path()),
    };
    (is_own && path.ends_with('/')).then_some(path.len())
}
