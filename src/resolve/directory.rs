//! Finds pages and files by name and by path.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use foldhash::HashMap;

use super::documents::Document;
use crate::diagnostic::{Code, Fault, nearest};
use crate::engine::words::key;
use crate::model::slug::slug;
use crate::model::{Anchor, BookId, Catalog, KindId, PageId, Target};
use crate::source::path;

#[derive(Debug, Default)]
pub struct Directory {
    /// By the slug of a title or file name, or, with `true`, of an alias.
    names: HashMap<String, Vec<(PageId, bool)>>,
    /// Source paths without their extension, in lower case.
    sources: HashMap<String, PageId>,
    /// Present and former URLs, without their slashes.
    urls: HashMap<String, PageId>,
    /// Assets by path and by bare name, in lower case.
    files: HashMap<String, usize>,
    file_names: HashMap<String, usize>,
    /// The letters of each title, to pass over most when looking for a slip.
    letters: Vec<u64>,
    /// For each page that a link has looked into, the ways to spell its anchors.
    anchors: Vec<OnceLock<BTreeMap<String, usize>>>,
}

/// What a name led to. An ambiguous one has both a fault and the likeliest page.
pub type Found = Result<PageId, (Fault, Option<PageId>)>;

impl Directory {
    pub fn new(catalog: &Catalog, contents: &[Option<Document>]) -> Self {
        let file =
            |id: PageId| Some(&contents[id.0].as_ref().filter(|document| document.position.is_none())?.path);
        let pages = || (0..).map(PageId).zip(&catalog.pages);
        let by_name = || {
            let mut names: HashMap<_, Vec<(PageId, bool)>> = HashMap::default();
            for (id, page) in pages() {
                let file_name = file(id).map(|file| slug(path::split(file).1));
                let own = [slug(&page.title), page.slug().to_owned()].into_iter().chain(file_name);
                let aliases = page.aliases.iter().map(|alias| (slug(alias), true));
                for (name, is_alias) in own.map(|name| (name, false)).chain(aliases) {
                    let named = names.entry(name).or_default();
                    if named.last().is_none_or(|(last, _)| *last != id) {
                        named.push((id, is_alias));
                    }
                }
            }
            names
        };
        let by_path = || Self {
            sources: pages().filter_map(|(id, _)| Some((file(id)?.to_lowercase(), id))).collect(),
            urls: pages().map(|(id, page)| (page.url.trim_end_matches('/').to_owned(), id)).collect(),
            letters: pages().map(|(_, page)| letters(&page.title)).collect(),
            anchors: pages().map(|_| OnceLock::new()).collect(),
            ..Self::default()
        };
        let (names, by_path) = rayon::join(by_name, by_path);
        let mut directory = Self { names, ..by_path };
        for (file, page) in &catalog.redirects {
            directory.urls.entry(without_ending(&file.to_lowercase()).to_owned()).or_insert(*page);
        }
        for (index, asset) in catalog.assets.iter().enumerate() {
            directory.files.insert(asset.url.to_lowercase(), index);
            directory.file_names.entry(path::split(&asset.url).1.to_lowercase()).or_insert(index);
        }
        directory
    }

    /// Finds `Shield`, `spells/Shield` or `other-book/spells/Shield`, in the book of `from` first.
    pub fn page(&self, catalog: &Catalog, typed: &str, from: PageId) -> Found {
        let typed = typed.strip_suffix(".md").unwrap_or(typed);
        // A title may hold a slash, so each place to part folders from name is tried.
        let partings = typed.match_indices('/').take(20).map(|(at, _)| (&typed[..at], &typed[at + 1..]));
        let mut partings: Vec<_> = partings.chain([("", typed)]).collect();
        partings.reverse();
        let candidates = partings.iter().map(|(folders, name)| {
            let folders: Vec<_> = folders.split('/').map(slug).filter(|folder| !folder.is_empty()).collect();
            let named = self.names.get(&slug(name)).into_iter().flatten().copied();
            named.filter(|(page, _)| is_under(catalog, *page, &folders)).collect::<Vec<_>>()
        });
        let mut candidates = candidates.into_iter().find(|found| !found.is_empty()).unwrap_or_default();
        let rank = |(page, is_alias): &(PageId, bool)| (catalog[*page].book != catalog[from].book, *is_alias);
        let best = candidates.iter().map(rank).min();
        candidates.retain(|candidate| Some(rank(candidate)) == best);
        let exact =
            || self.sources.get(&format!("{}{typed}", catalog[catalog[from].book].folder).to_lowercase());
        match candidates[..] {
            [(page, _)] => Ok(page),
            [] => Err((self.missing(catalog, typed, |_| true), None)),
            _ => exact().copied().filter(|_| typed.contains('/')).ok_or_else(|| {
                let nearest =
                    candidates.iter().min_by_key(|(page, _)| catalog[*page].parent != catalog[from].parent);
                let urls: Vec<_> = candidates
                    .iter()
                    .take(8)
                    .map(|(page, _)| catalog[*page].url.trim_end_matches('/'))
                    .collect();
                let fault = Code::AmbiguousLink.says(format!("`{typed}` could be `{}`", urls.join("` or `")));
                (fault.hint(format!("add the folder, as in `{}`", urls[0])), nearest.map(|(page, _)| *page))
            }),
        }
    }

    pub fn entry(&self, catalog: &Catalog, kind: KindId, typed: &str) -> Result<PageId, Fault> {
        let name = typed.trim_start_matches("[[").trim_end_matches("]]");
        let named = |name: &str| {
            let pages =
                self.names.get(&slug(name))?.iter().filter(|(page, _)| catalog[*page].kind == Some(kind));
            pages.min_by_key(|(_, is_alias)| *is_alias).map(|(page, _)| *page)
        };
        named(name).or_else(|| named(path::split(name).1)).ok_or_else(|| Fault {
            message: format!("`{}` has no entry `{name}`", catalog[kind].id),
            ..self.missing(catalog, name, |page| catalog[page].kind == Some(kind))
        })
    }

    /// Follows a path from the file, from its book, from the root, and then by file name alone.
    pub fn follow(&self, catalog: &Catalog, address: &str, from: PageId) -> Option<Target> {
        let (address, page) = (address.to_lowercase(), &catalog[from]);
        let file_folder = path::split(&page.path).0.to_lowercase();
        let folders =
            [file_folder, catalog[page.book].folder.to_lowercase(), String::new(), page.url.clone()];
        let folders = if address.starts_with('/') { &folders[1..3] } else { &folders[..] };
        // A site's own links may start with the folder that it was served from.
        let unprefixed =
            address.strip_prefix('/').and_then(|rest| rest.split_once('/')).map(|(_, rest)| rest.to_owned());
        let unprefixed = unprefixed.filter(|rest| rest.trim_end_matches('/').contains('/'));
        let paths = folders.iter().filter_map(|folder| path::join(folder, &address)).chain(unprefixed);
        let at_path = paths.into_iter().find_map(|path| {
            let stem = without_ending(&path);
            let as_url = || self.urls.get(&stem.split('/').map(slug).collect::<Vec<_>>().join("/"));
            let page = || self.sources.get(stem).or_else(|| self.urls.get(stem)).or_else(as_url);
            let file = self.files.get(&path).map(|index| Target::Asset(*index, String::new()));
            file.or_else(|| page().map(|page| Target::Page(*page, String::new())))
        });
        at_path.or_else(|| {
            let name = Some(address.trim_start_matches("./")).filter(|name| !name.contains('/'))?;
            let file = self.file_names.get(name).map(|index| Target::Asset(*index, String::new()));
            file.or_else(|| {
                Some(Target::Page(self.page(catalog, without_ending(name), from).ok()?, String::new()))
            })
        })
    }

    /// The id of the heading, caption or block that `typed` names. The page's own title is its top.
    pub fn anchor(&self, catalog: &Catalog, id: PageId, typed: &str) -> Result<String, Fault> {
        const NEIGHBOURS: usize = 60;
        let page = &catalog[id];
        // Other generators make their ids in other ways, but from the same letters.
        let bare = |name: &str| key(name).replace(' ', "");
        let known = self.anchors[id.0].get_or_init(|| {
            let spellings =
                |anchor: &Anchor| [format!("#{}", anchor.id), bare(&anchor.id), bare(&anchor.name)];
            let mut known = BTreeMap::new();
            for (at, anchor) in page.anchors.iter().enumerate().rev() {
                known.extend(spellings(anchor).map(|spelling| (spelling, at)));
            }
            known
        });
        let wanted = bare(typed);
        match known.get(&format!("#{}", slug(typed))).or(known.get(&wanted).filter(|_| !wanted.is_empty())) {
            Some(at) => Ok(page.anchors[*at].id.clone()),
            None if wanted.is_empty() || wanted == "top" || wanted == bare(&page.title) => Ok(String::new()),
            None => {
                let before = known.range(..wanted.clone()).rev().take(NEIGHBOURS);
                let near: BTreeSet<_> =
                    before.chain(known.range(wanted..).take(NEIGHBOURS)).map(|(_, at)| *at).collect();
                let names =
                    near.into_iter().map(|at| page.anchors[at].name.as_str()).filter(|name| !name.is_empty());
                Err(Code::BrokenAnchor
                    .says(format!("“{}” has no heading `{typed}`", page.title))
                    .suggest(typed, names))
            }
        }
    }

    pub fn missing(&self, catalog: &Catalog, typed: &str, is_wanted: impl Fn(PageId) -> bool) -> Fault {
        let name = without_ending(path::split(typed.trim_end_matches('/')).1).replace(['-', '_'], " ");
        let wanted = letters(&name);
        let alike = (0..)
            .map(PageId)
            .zip(&self.letters)
            .filter(|(page, own)| (*own ^ wanted).count_ones() <= 3 && is_wanted(*page));
        let fault = Code::BrokenLink.says(format!("there is no page `{typed}`"));
        match nearest(&name, alike.take(200).map(|(page, _)| catalog[page].title.as_str())) {
            Some(title) => fault.hint(format!("did you mean `{title}`?")),
            None => fault,
        }
    }
}

pub fn kind(catalog: &Catalog, book: BookId, typed: &str) -> Result<KindId, Fault> {
    let (prefix, name) = path::split(typed);
    let book = catalog.books.iter().position(|book| book.id == prefix).map_or(book, BookId);
    let found = catalog.kinds_of(book).find(|(_, kind)| slug(&kind.id) == slug(name)).map(|(id, _)| id);
    let kinds = catalog.kinds_of(book).map(|(_, kind)| kind.id.as_str());
    found.ok_or_else(|| {
        Code::BadExpression.says(format!("this book has no kind `{typed}`")).suggest(name, kinds)
    })
}

/// Whether each of `folders`, in order, stands in the page's URL or its source path.
fn is_under(catalog: &Catalog, page: PageId, folders: &[String]) -> bool {
    [catalog[page].url.trim_end_matches('/'), &catalog[page].path].into_iter().any(|path| {
        let mut own = path::split(path).0.split('/');
        folders.iter().all(|folder| own.any(|name| slug(name) == *folder))
    })
}

fn without_ending(path: &str) -> &str {
    let endings = ["/index.html", ".html", ".md", ".markdown", ".toml"];
    endings.iter().find_map(|ending| path.strip_suffix(ending)).unwrap_or(path)
}

fn letters(name: &str) -> u64 {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .fold(0, |bits, c| bits | 1 << (c.to_ascii_lowercase() as u32 % 61))
}
