//! `sitemap.xml`, which becomes an index of several files on a large site.

use tera::Context;

use super::site::Html;
use crate::model::{Page, RESERVED};
use crate::render::file_links;
use crate::render::names::encoded;
use crate::render::offline::Owner;

const URLS_PER_FILE: usize = 50_000;
const SITEMAP: &str = "sitemap.xml";

pub fn publish(html: &Html) {
    let (site, pages) = (&html.library.site, &html.library.pages);
    // The format asks for whole URLs, and the GM's edition is not for search engines.
    let Some(base) = site.public_url().filter(|_| !site.shows_secrets) else {
        return;
    };
    let urls = |pages: &[Page]| -> Vec<_> {
        pages
            .iter()
            .map(|page| file_links::address(format!("{base}{}", encoded(&page.url)), site))
            .collect()
    };
    if pages.len() <= URLS_PER_FILE {
        return put(html, SITEMAP, &urls(pages), false);
    }
    let mut files = Vec::new();
    for (number, pages) in pages.chunks(URLS_PER_FILE).enumerate() {
        let path = format!("{RESERVED}-sitemap-{number}.xml");
        put(html, &path, &urls(pages), false);
        files.push(format!("{base}{path}"));
    }
    put(html, SITEMAP, &files, true);
}

fn put(html: &Html, path: &str, urls: &[String], is_index: bool) {
    let mut context = Context::new();
    context.insert("urls", urls);
    context.insert("is_index", &is_index);
    html.put(path, SITEMAP, &context, Owner::Nobody);
}
