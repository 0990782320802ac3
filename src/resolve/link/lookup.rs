//! Finds pages, entries and kinds by name, first in the book that asks.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};

use super::anchors::AnchorIndex;
use super::namesakes::{Candidate, Namesakes, ambiguous, likeliest};
use super::paths::{PathIndex, without_ending};
use crate::diagnostic::{Code, Fault, nearest};
use crate::model::slug::{name_key, slug, value_key};
use crate::model::{BookId, Catalog, KindId, PageId, Target};
use crate::resolve::load::documents::Document;
use crate::resolve::publish::Absent;
use crate::source::path;

/// How many slashes of a name are tried as the end of its folders.
const MAX_SLASHES: usize = 20;
/// How many titles are compared with a missing name, and by how many letters they may differ from it.
const MAX_SUGGESTIONS: usize = 200;
const MAX_OTHER_LETTERS: u32 = 3;

#[derive(Debug)]
pub struct NameIndex {
    /// By the key of a title, file name or alias.
    names: HashMap<String, Namesakes>,
    /// The folders of the books that withhold something, by the key of its name.
    withheld: HashMap<String, HashSet<String>>,
    /// The folder of each extension, with the key of each name that it removes.
    removed: HashSet<(String, String)>,
    /// The set of letters in each title, which rules out most titles quickly when looking for a typo.
    letters: Vec<u64>,
    paths: PathIndex,
    pub anchors: AnchorIndex,
}

/// What a name led to. An ambiguous one has both a fault and the likeliest page.
pub type Found = Result<PageId, (Fault, Option<PageId>)>;

impl NameIndex {
    pub fn new(catalog: &Catalog, contents: &[Option<Document>], absent: &[Absent]) -> Self {
        let own_files = contents.iter().map(|document| {
            document
                .as_ref()
                .filter(|document| document.position.is_none())
        });
        let files: Vec<_> = own_files
            .map(|document| Some(document?.path.as_str()))
            .collect();
        let (names, paths) = rayon::join(
            || by_name(catalog, &files),
            || PathIndex::new(catalog, &files, absent),
        );
        let mut withheld: HashMap<_, HashSet<_>> = HashMap::default();
        for Absent { book, names, .. } in absent {
            for name in names {
                withheld
                    .entry(name_key(name))
                    .or_default()
                    .insert(book.clone());
            }
        }
        let removed = absent.iter().filter(|absent| absent.is_removed);
        let removed = removed.flat_map(|it| {
            it.names
                .iter()
                .map(|name| (it.book.clone(), name_key(name)))
        });
        let letters = catalog
            .pages
            .iter()
            .map(|page| letters(&page.title))
            .collect();
        Self {
            names,
            withheld,
            removed: removed.collect(),
            letters,
            paths,
            anchors: AnchorIndex::new(catalog),
        }
    }

    /// Finds `Shield`, `spells/Shield` or `other-book/spells/Shield`, in the book of `from` before other books.
    pub fn page(&self, catalog: &Catalog, typed: &str, from: PageId) -> Found {
        let typed = typed.strip_suffix(".md").unwrap_or(typed);
        let (book, has_folder) = (&catalog[catalog[from].book], typed.contains('/'));
        let named = self.named(catalog, typed);
        let mut candidates = likeliest(&named, catalog[from].book);
        // From a third book, a name means the page itself and not the copies that extensions inherit.
        let is_copy = |own: &Candidate| {
            catalog[own.book].lineage.base.is_some()
                && candidates
                    .iter()
                    .any(|other| catalog.extends(own.book, other.book))
        };
        if candidates
            .first()
            .is_some_and(|it| it.book != catalog[from].book)
            && candidates.iter().any(is_copy)
        {
            candidates = candidates
                .iter()
                .copied()
                .filter(|own| !is_copy(own))
                .collect();
        }
        // A name that the linking book withholds must not lead into another book.
        let is_shadowed = |first: &Candidate| {
            let is_withheld =
                |books: &HashSet<String>| books.contains(book.folder.trim_end_matches('/'));
            let names_book = typed
                .split_once('/')
                .is_some_and(|(top, _)| slug(top) == catalog[first.book].id);
            let is_inherited =
                catalog.extends(catalog[from].book, first.book) || !book.lineage.removed.is_empty();
            first.book != catalog[from].book
                && (!has_folder || (is_inherited && !names_book))
                && self.withheld_by(typed).is_some_and(is_withheld)
        };
        match &candidates[..] {
            [] if self.withheld_by(typed).is_some() => Err((withheld(typed), None)),
            [] => Err((self.missing(catalog, typed, |_| true), None)),
            [first, ..] if is_shadowed(first) => Err((withheld(typed), None)),
            [only] => Ok(only.page),
            several => {
                let exact = self.paths.source(&format!("{}{typed}", book.folder));
                exact
                    .filter(|_| has_folder)
                    .ok_or_else(|| ambiguous(catalog, typed, several, from))
            }
        }
    }

    /// A title may hold a slash, so the whole is tried as a name first, and then each way to split off folders.
    fn named(&self, catalog: &Catalog, typed: &str) -> Cow<'_, [Candidate]> {
        let slashes: Vec<_> = typed.match_indices('/').take(MAX_SLASHES).collect();
        let splits = slashes
            .into_iter()
            .rev()
            .map(|(at, _)| (&typed[..at], &typed[at + 1..]));
        let mut found = [("", typed)]
            .into_iter()
            .chain(splits)
            .filter_map(|(folders, name)| {
                let folders: Vec<_> = folders
                    .split('/')
                    .map(slug)
                    .filter(|folder| !folder.is_empty())
                    .collect();
                Some(self.names.get(&name_key(name))?.under(catalog, &folders))
            });
        found
            .find(|candidates| !candidates.is_empty())
            .unwrap_or_default()
    }

    fn withheld_by(&self, typed: &str) -> Option<&HashSet<String>> {
        [typed, path::split(typed).1]
            .into_iter()
            .find_map(|name| self.withheld.get(&name_key(name)))
    }

    /// The fault for a link from `book` to something that is withheld or removed.
    pub fn absence(&self, catalog: &Catalog, book: BookId, typed: &str) -> Fault {
        let (book, name) = (
            &catalog[book],
            path::split(without_ending(typed).trim_end_matches('/')).1,
        );
        let is_removed = |name: &str| {
            self.removed
                .contains(&(book.folder.trim_end_matches('/').to_owned(), name_key(name)))
        };
        if is_removed(typed) || is_removed(name) {
            Code::RemovedLink.with_message(format!("“{}” removes `{typed}`", book.title))
        } else {
            withheld(typed)
        }
    }

    /// Finds the entry that a `ref` names.
    pub fn entry(&self, catalog: &Catalog, kind: KindId, typed: &str) -> Result<PageId, Fault> {
        let name = typed.trim_start_matches("[[").trim_end_matches("]]");
        let found = [name, path::split(name).1]
            .into_iter()
            .find_map(|name| self.entry_named(catalog, kind, name));
        match found {
            Some(page) => Ok(page),
            None if self.withheld_by(name).is_some() => {
                Err(self.absence(catalog, catalog[kind].book, name))
            }
            None => Err(Fault {
                message: format!("`{}` has no entry `{name}`", catalog[kind].id),
                ..self.missing(catalog, name, |page| catalog[page].kind == Some(kind))
            }),
        }
    }

    /// `A-` is never the entry `A`, and `A` is the entry `A-` only if there is no other.
    fn entry_named(&self, catalog: &Catalog, kind: KindId, name: &str) -> Option<PageId> {
        let signs = final_signs(name);
        let has_other_signs = |candidate: &Candidate| {
            let page = &catalog[candidate.page];
            page.aliases
                .iter()
                .chain([&page.title])
                .all(|own| final_signs(own) != signs)
        };
        let candidates = self.names.get(&name_key(name))?.all.iter();
        let best = candidates
            .filter(|candidate| catalog[candidate.page].kind == Some(kind))
            .filter(|candidate| signs.is_empty() || !has_other_signs(candidate))
            .min_by_key(|candidate| {
                (
                    has_other_signs(candidate),
                    candidate.is_alias,
                    candidate.page,
                )
            })?;
        Some(best.page)
    }

    /// Follows the address of a Markdown link as a path, and failing that as a bare name.
    pub fn follow(&self, catalog: &Catalog, address: &str, from: PageId) -> Option<Target> {
        if let Some(target) = self.paths.follow(catalog, address, from) {
            return Some(target);
        }
        let lowercase = address.to_lowercase();
        let name = lowercase.trim_start_matches("./");
        if name.contains('/') {
            return self
                .withheld_by(without_ending(name).trim_end_matches('/'))
                .map(|_| Target::Withheld);
        }
        self.paths.nearest_file(catalog, name, from).or_else(|| {
            match self.page(catalog, without_ending(name), from) {
                Ok(page) => Some(Target::Page(page, String::new())),
                Err((fault, _)) => (fault.code == Code::WithheldLink).then_some(Target::Withheld),
            }
        })
    }

    /// The fault for a name that leads nowhere, which suggests the nearest title among the wanted pages.
    pub fn missing(
        &self,
        catalog: &Catalog,
        typed: &str,
        is_wanted: impl Fn(PageId) -> bool,
    ) -> Fault {
        let name =
            without_ending(path::split(typed.trim_end_matches('/')).1).replace(['-', '_'], " ");
        let wanted = letters(&name);
        let is_alike =
            |page: &PageId| (self.letters[page.0] ^ wanted).count_ones() <= MAX_OTHER_LETTERS;
        let alike = (0..self.letters.len())
            .map(PageId)
            .filter(|page| is_alike(page) && is_wanted(*page));
        let titles = alike
            .take(MAX_SUGGESTIONS)
            .map(|page| catalog[page].title.as_str());
        let fault = Code::BrokenLink.with_message(format!("there is no page `{typed}`"));
        match nearest(&name, titles) {
            Some(title) => fault.hint(format!("did you mean `{title}`?")),
            None => fault,
        }
    }
}

fn by_name(catalog: &Catalog, files: &[Option<&str>]) -> HashMap<String, Namesakes> {
    let mut names: HashMap<_, Namesakes> = HashMap::default();
    for (id, page) in (0..).map(PageId).zip(&catalog.pages) {
        let file_name = files[id.0].map(|file| name_key(path::split(file).1));
        let own = [name_key(&page.title), page.slug().to_owned()]
            .into_iter()
            .chain(file_name);
        let aliases = page.aliases.iter().map(|alias| (name_key(alias), true));
        // A page of its own comes before an entry of the same name in a chapter.
        let own = own.map(|name| (name, page.chapter.is_some()));
        for (name, is_alias) in own.chain(aliases) {
            let candidates = &mut names.entry(name).or_default().all;
            if candidates.last().is_none_or(|last| last.page != id) {
                candidates.push(Candidate {
                    book: page.book,
                    is_alias,
                    parent: page.parent,
                    page: id,
                });
            }
        }
    }
    for namesakes in names.values_mut() {
        namesakes.all.sort_unstable();
    }
    names
}

/// Finds `spells` in `book`, or `other-book/spells` in that book.
pub fn kind(catalog: &Catalog, book: BookId, typed: &str) -> Result<KindId, Fault> {
    let (prefix, name) = path::split(typed);
    let book = catalog
        .books
        .iter()
        .position(|book| book.id == prefix)
        .map_or(book, BookId);
    let found = catalog
        .kinds_of(book)
        .find(|(_, kind)| slug(&kind.id) == slug(name));
    found.map(|(id, _)| id).ok_or_else(|| {
        let ids = catalog.kinds_of(book).map(|(_, kind)| kind.id.as_str());
        let fault = Code::BadExpression.with_message(format!("this book has no kind `{typed}`"));
        catalog[book]
            .removal("kinds", name)
            .unwrap_or_else(|| fault.suggest(name, ids))
    })
}

fn withheld(typed: &str) -> Fault {
    Code::WithheldLink.with_message(format!("`{typed}` is not published"))
}

/// The signs that end a name such as `A-` or `Rank ★★`, without mere punctuation.
fn final_signs(name: &str) -> String {
    let is_sign = |c: &char| matches!(c, '-' | '*') || !c.is_ascii();
    value_key(name)
        .chars()
        .rev()
        .take_while(|c| !c.is_alphanumeric())
        .filter(is_sign)
        .collect()
}

/// A bit for each letter or digit of a name.
fn letters(name: &str) -> u64 {
    let bit = |c: char| 1 << (c.to_ascii_lowercase() as u32 % 61);
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .fold(0, |bits, c| bits | bit(c))
}
