//! Gives each folder of the site one spelling.
//!
//! Windows and macOS make one folder of `Spells/` and `spells/`. A host that tells them apart would then
//! miss whatever was asked for by the other name.

use std::collections::{HashMap, HashSet};

use crate::diagnostic::{Code, Problems, Span};
use crate::model::Catalog;
use crate::source::path;

/// The new URL of each copied asset whose folder already has another spelling. The `fixed` ones keep theirs.
pub fn unify(
    catalog: &Catalog,
    copied: &[usize],
    fixed: &HashSet<usize>,
    problems: &Problems,
) -> HashMap<usize, String> {
    let (mut folders, mut respelt) = (Folders::default(), HashMap::new());
    if copied.is_empty() {
        return respelt;
    }
    let pages = catalog.pages.iter().map(|page| &page.url);
    for url in pages.chain(catalog.redirects.iter().map(|(file, _)| file)) {
        folders.spell(url);
    }
    let mut copied = copied.to_vec();
    copied.sort_by_key(|index| !fixed.contains(index));
    for index in copied {
        let asset = &catalog.assets[index];
        let url = folders.spell(&asset.url);
        if url == asset.url {
            continue;
        }
        if fixed.contains(&index) {
            let [own, other] = [&asset.url, &url].map(|url| path::split(url).0);
            let message = format!(
                "this file keeps its URL in `{own}/`, which Windows and macOS would merge with `{other}/`"
            );
            problems.report(Span::of(asset.file), Code::FolderCase.with_message(message));
        } else {
            respelt.insert(index, url);
        }
    }
    respelt
}

/// The first spelling of each folder, by its folded path.
#[derive(Default)]
struct Folders(HashMap<String, String>);

impl Folders {
    fn spell(&mut self, url: &str) -> String {
        let mut spelt = String::new();
        for part in url.split_inclusive('/') {
            spelt += part;
            if part.ends_with('/') {
                let folder = self.0.entry(path::folded(&spelt));
                spelt = folder.or_insert(spelt).clone();
            }
        }
        spelt
    }
}
