//! Trusted HTML, which the site passes on as typed. An EPUB keeps what the sanitiser keeps of any other HTML.

use std::collections::HashMap;

use percent_encoding::percent_decode_str;

use crate::diagnostic::{Code, Problems};
use crate::model::{Element, Library, Node, PageId, Target};
use crate::parse::html::sanitise;
use crate::source::path;

/// Reads addresses as a browser does on the site, which is how trusted HTML means them.
pub struct Trusted<'a> {
    library: &'a Library,
    by_url: HashMap<&'a str, Target>,
}

impl<'a> Trusted<'a> {
    pub fn new(library: &'a Library) -> Self {
        let pages = (0..).map(PageId).zip(&library.pages);
        let pages = pages.map(|(id, page)| {
            let url = page.url.trim_end_matches('/');
            (url, Target::Page(id, String::new()))
        });
        let assets = library.copied.iter().map(|index| {
            let url = library.assets[*index].url.as_str();
            (url, Target::Asset(*index, String::new()))
        });
        Self {
            library,
            by_url: pages.chain(assets).collect(),
        }
    }

    /// Siblings of `page`, with ordinary nodes in place of their HTML.
    pub fn nodes(&self, nodes: &[Node], page: PageId, problems: &Problems) -> Vec<Node> {
        let faults = Problems::default();
        let mut nodes = sanitise(nodes.to_vec(), &faults);
        for (span, mut fault) in faults.sorted() {
            if fault.code == Code::UnsafeContent {
                let message = format!("{} of the EPUB", fault.message);
                fault = Code::PrintWarning
                    .with_message(message)
                    .hint("an e-reader gets only text and pictures");
            }
            problems.report(span, fault);
        }
        self.link(&mut nodes, page);
        nodes
    }

    fn link(&self, nodes: &mut [Node], page: PageId) {
        for node in nodes {
            self.link(&mut node.children, page);
            let target = match &mut node.element {
                Element::Link(link) => &mut link.target,
                Element::Image(image) => &mut image.source,
                _ => continue,
            };
            if let Target::Path(address) = target {
                let found = self.find(address.trim(), page);
                *target = found.unwrap_or_else(|| Target::Web(address.clone()));
            }
        }
    }

    fn find(&self, address: &str, from: PageId) -> Option<Target> {
        let (place, anchor) = address.split_once('#').unwrap_or((address, ""));
        let place = place.split_once('?').map_or(place, |(place, _)| place);
        let [place, anchor] =
            [place, anchor].map(|part| percent_decode_str(part).decode_utf8_lossy());
        let from_root = place.strip_prefix(self.library.site.base_path());
        let url = match from_root.or(place.strip_prefix('/')) {
            Some(url) => url.to_owned(),
            None => path::join(&self.library[from].url, &place)?,
        };
        let url = url.trim_end_matches("index.html").trim_end_matches('/');
        Some(match self.by_url.get(url)? {
            Target::Page(page, _) => Target::Page(*page, anchor.into_owned()),
            asset => asset.clone(),
        })
    }
}
