//! Settles where copied files and redirects go, so that no two outputs share a path and none leaves the site.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::pages::is_address;
use super::vetting::vet;
use crate::diagnostic::{Code, Fault, FileId, Problems};
use crate::model::slug::url_name;
use crate::model::{Asset, Catalog, Contents, PageId, RESERVED};
use crate::parse::Data;
use crate::resolve::load::documents::Document;
use crate::source::{Sources, path};

/// The keys that can name a page's former addresses.
const REDIRECT_KEYS: [&str; 4] = ["aliases", "alias", "redirect_from", "permalink"];

pub fn settle(
    catalog: &mut Catalog,
    contents: &[Option<Document>],
    files: Vec<(FileId, String)>,
    sources: &Sources,
    problems: &Problems,
) {
    let urls = catalog
        .pages
        .iter()
        .map(|page| path::folded(page.url.trim_end_matches('/')));
    let mut paths = Paths(urls.map(|url| (url, Use::Page)).collect());
    for (page, document) in (0..).map(PageId).zip(contents) {
        if let Some(document) = document {
            add_redirects(catalog, page, document, &mut paths, sources, problems);
        }
    }
    let vet = |(file, _): &(FileId, String)| match catalog.site.trust_html {
        true => Ok(Contents::Source),
        false => vet(&sources[*file]),
    };
    let vetted: Vec<_> = files.par_iter().map(vet).collect();
    for ((file, url), vetted) in files.into_iter().zip(vetted) {
        let contents = vetted.and_then(|contents| paths.claim(&url).map(|()| contents));
        catalog.assets.push(Asset {
            file,
            url,
            contents,
        });
    }
}

fn add_redirects(
    catalog: &mut Catalog,
    id: PageId,
    document: &Document,
    paths: &mut Paths,
    sources: &Sources,
    problems: &Problems,
) {
    let page = &catalog.pages[id.0];
    let folder = page
        .parent
        .map_or("", |parent| &catalog.pages[parent.0].url);
    let mut own_files = HashSet::from([format!("{}index.html", page.url)]);
    for key in REDIRECT_KEYS {
        let items = document.get(&[key]).map(Data::items).unwrap_or_default();
        for data in items.iter().filter(|data| !data.is_null()) {
            let typed = data.flattened();
            let is_name = key.starts_with("alias") && !is_address(&typed);
            let address = if is_name {
                Ok(format!("{folder}{}", url_name(&typed)))
            } else {
                // An inherited address is counted from the extension's cover, since the base may have it too.
                let book = &catalog.books[page.book.0];
                let is_inherited =
                    catalog.author_of(&sources[data.span.file].name).folder != book.folder;
                let top = if is_inherited {
                    &catalog.pages[book.cover.0].url
                } else {
                    ""
                };
                old_path(&typed, key, folder, top)
            };
            let Some(file) = problems.accept(data.span, address.map(page_file)) else {
                continue;
            };
            if !own_files.insert(file.clone()) {
                continue;
            }
            match paths.claim(&file) {
                Ok(()) => catalog.redirects.push((file, id)),
                // In a vault, notes share aliases freely, and none was ever a URL.
                Err(_) if is_name && document.history.is_plain => {}
                Err(fault) => problems.report(data.span, fault),
            }
        }
    }
}

/// The file that a host serves for an address.
fn page_file(address: String) -> String {
    let file = if address.ends_with(".html") {
        address
    } else {
        format!("{address}/index.html")
    };
    file.trim_start_matches('/').to_owned()
}

fn old_path(typed: &str, key: &str, folder: &str, top: &str) -> Result<String, Fault> {
    let decoded =
        percent_encoding::percent_decode_str(typed.split(['#', '?']).next().unwrap_or_default())
            .decode_utf8_lossy();
    let from = if key.starts_with("alias") && !decoded.starts_with('/') {
        folder
    } else {
        top
    };
    let is_plain = |part: &str| {
        part.len() < 200
            && !part.starts_with('.')
            && !part.contains(|c: char| c.is_control() || ":*<>|\"".contains(c))
    };
    let inside = path::join(from, &decoded).filter(|path| path.split('/').all(is_plain));
    inside.ok_or_else(|| {
        Code::OutsideProject
            .with_message(format!("`{typed}` is not a path inside the site"))
            .hint("write it as `/old/page/`")
    })
}

#[derive(PartialEq, Clone, Copy)]
enum Use {
    Page,
    Folder,
    File,
}

/// The keys are folded, so that no two outputs are one file on Windows or macOS.
struct Paths(HashMap<String, Use>);

impl Paths {
    fn claim(&mut self, file: &str) -> Result<(), Fault> {
        let key = path::folded(file);
        let first = key.split('/').next().unwrap_or_default();
        if first.starts_with(RESERVED) || ["api", "404.html", "sitemap.xml"].contains(&first) {
            return Err(Code::ReservedUrl
                .with_message(format!("`{first}` is kept for what brownbook generates")));
        }
        let (folder, name) = path::split(&key);
        let folders = || key.match_indices('/').map(|(end, _)| &key[..end]);
        let is_page = name == "index.html" && self.0.get(folder) == Some(&Use::Page);
        if is_page
            || self.0.contains_key(&key)
            || folders().any(|folder| self.0.get(folder) == Some(&Use::File))
        {
            let shown = file.trim_end_matches("index.html");
            return Err(Code::DuplicateUrl
                .with_message(format!("something else already has the URL `/{shown}`")));
        }
        for folder in folders() {
            self.0.entry(folder.to_owned()).or_insert(Use::Folder);
        }
        self.0.insert(key, Use::File);
        Ok(())
    }
}
