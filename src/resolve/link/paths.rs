//! Finds pages and files by path.

use foldhash::{HashMap, HashSet};

use crate::model::slug::slug;
use crate::model::{Catalog, PageId, Target};
use crate::resolve::publish::Absent;
use crate::source::path::{self, folded};

/// Every key is `folded`.
#[derive(Debug, Default)]
pub struct PathIndex {
    /// Source paths without their extension.
    sources: HashMap<String, PageId>,
    /// Present and former URLs, without their final slashes.
    urls: HashMap<String, PageId>,
    /// Indexes into the assets, by path and by bare name.
    files: HashMap<String, usize>,
    file_names: HashMap<String, Vec<usize>>,
    /// The paths of withheld files. A page's has no extension.
    withheld: HashSet<String>,
}

impl PathIndex {
    /// `files` has the source path of each page that has a file to itself.
    pub fn new(catalog: &Catalog, files: &[Option<&str>], absent: &[Absent]) -> Self {
        let mut paths = Self::default();
        for (id, page) in (0..).map(PageId).zip(&catalog.pages) {
            paths
                .sources
                .extend(files[id.0].map(|file| (folded(file), id)));
            paths
                .urls
                .insert(folded(page.url.trim_end_matches('/')), id);
        }
        for (file, page) in &catalog.redirects {
            let url = without_ending(&folded(file)).to_owned();
            paths.urls.entry(url).or_insert(*page);
        }
        for (index, asset) in catalog.assets.iter().enumerate() {
            let name = folded(path::split(&asset.url).1);
            paths.files.insert(folded(&asset.url), index);
            paths.file_names.entry(name).or_default().push(index);
        }
        for file in absent.iter().filter_map(|absent| absent.file.as_ref()) {
            paths
                .withheld
                .insert(without_ending(&folded(file)).to_owned());
        }
        paths
    }

    /// The page with this source path, which has no extension.
    pub fn source(&self, path: &str) -> Option<PageId> {
        self.sources.get(&folded(path)).copied()
    }

    /// Follows a path from the linking file, from its book, from the root, and from its URL.
    pub fn follow(&self, catalog: &Catalog, address: &str, from: PageId) -> Option<Target> {
        let (address, page) = (folded(address), &catalog[from]);
        let mut folders = vec![catalog[page.book].folder.as_str(), ""];
        if address.starts_with('/') {
            // MkDocs and Docusaurus serve these folders as the site's root.
            folders.extend(["docs", "static"]);
        } else {
            folders.insert(0, path::split(&page.path).0);
            folders.push(&page.url);
        }
        let paths = folders
            .into_iter()
            .filter_map(|folder| path::join(&folded(folder), &address));
        paths
            .chain(without_base(&address))
            .find_map(|path| self.at(catalog, &path))
    }

    /// A file that cannot be copied gives way to a page at the same path.
    fn at(&self, catalog: &Catalog, path: &str) -> Option<Target> {
        let file = self.files.get(path).copied();
        if let Some(index) = file.filter(|index| catalog.assets[*index].refusal().is_none()) {
            return Some(asset(index));
        }
        let stem = without_ending(path);
        let as_url = || stem.split('/').map(slug).collect::<Vec<_>>().join("/");
        let page = self
            .sources
            .get(stem)
            .or_else(|| self.urls.get(stem))
            .or_else(|| self.urls.get(&as_url()));
        let page = page.map(|page| Target::Page(*page, String::new()));
        page.or(file.map(asset))
            .or_else(|| self.withheld.contains(stem).then_some(Target::Withheld))
    }

    /// Of the files with this name, the one that shares the most folders with the linking page.
    pub fn nearest_file(&self, catalog: &Catalog, name: &str, from: PageId) -> Option<Target> {
        let (files, from) = (
            self.file_names.get(&folded(name))?,
            catalog[from].path.as_str(),
        );
        let url = |index: &usize| catalog.assets[*index].url.as_str();
        // Assets are in the order of their paths, so the nearest is on one side of `from` or the other.
        let after = files.partition_point(|index| url(index) < from);
        let neighbours = &files[after.saturating_sub(1)..files.len().min(after + 1)];
        let shared = |index: &usize| {
            url(index)
                .split('/')
                .zip(from.split('/'))
                .take_while(|(a, b)| a == b)
                .count()
        };
        neighbours
            .iter()
            .copied()
            .rev()
            .max_by_key(shared)
            .map(asset)
    }
}

fn asset(index: usize) -> Target {
    Target::Asset(index, String::new())
}

/// A site's own links may start with the folder that it was served from, as in `/rules/spells/sleep/`.
fn without_base(address: &str) -> Option<String> {
    let (_, rest) = address.strip_prefix('/')?.split_once('/')?;
    rest.trim_end_matches('/')
        .contains('/')
        .then(|| rest.to_owned())
}

pub fn without_ending(path: &str) -> &str {
    let endings = ["/index.html", ".html", ".md", ".markdown", ".mdx", ".toml"];
    endings
        .iter()
        .find_map(|ending| path.strip_suffix(ending))
        .unwrap_or(path)
}
