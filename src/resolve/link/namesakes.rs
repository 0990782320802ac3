//! Chooses among pages that share a name.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::OnceLock;

use foldhash::HashMap;

use crate::diagnostic::{Code, Fault};
use crate::model::slug::slug;
use crate::model::{BookId, Catalog, PageId};
use crate::source::path;

/// Ordered so that the likeliest pages for a link stand together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub book: BookId,
    pub is_alias: bool,
    pub parent: Option<PageId>,
    pub page: PageId,
}

/// The pages that share a name. A vault may have thousands, so no lookup reads them all.
#[derive(Debug, Default)]
pub struct Namesakes {
    pub all: Vec<Candidate>,
    by_folder: OnceLock<HashMap<String, Vec<Candidate>>>,
}

impl Namesakes {
    pub fn under(&self, catalog: &Catalog, folders: &[String]) -> Cow<'_, [Candidate]> {
        if folders.is_empty() {
            return Cow::Borrowed(&self.all);
        }
        let by_folder = self.by_folder.get_or_init(|| {
            let mut by_folder: HashMap<_, Vec<_>> = HashMap::default();
            for candidate in &self.all {
                let folders = folder_paths(catalog, candidate.page)
                    .into_iter()
                    .flat_map(|path| path.split('/'));
                for folder in folders.map(slug).collect::<BTreeSet<_>>() {
                    by_folder.entry(folder).or_default().push(*candidate);
                }
            }
            by_folder
        });
        let lists = folders
            .iter()
            .map(|folder| by_folder.get(folder).map_or(&[][..], Vec::as_slice));
        let fewest = lists.min_by_key(|list| list.len()).unwrap_or_default();
        fewest
            .iter()
            .copied()
            .filter(|candidate| is_under(catalog, candidate.page, folders))
            .collect()
    }
}

/// The candidates of `book` if it has any, or else those of all books. Titles beat aliases.
pub fn likeliest(candidates: &[Candidate], book: BookId) -> Cow<'_, [Candidate]> {
    let from_book = &candidates[candidates.partition_point(|candidate| candidate.book < book)..];
    if let Some(first) = from_book.first().filter(|first| first.book == book) {
        let count = from_book
            .partition_point(|other| (other.book, other.is_alias) == (first.book, first.is_alias));
        return from_book[..count].into();
    }
    let is_alias = candidates.iter().all(|candidate| candidate.is_alias);
    candidates
        .iter()
        .copied()
        .filter(|candidate| candidate.is_alias == is_alias)
        .collect()
}

pub fn ambiguous(
    catalog: &Catalog,
    typed: &str,
    candidates: &[Candidate],
    from: PageId,
) -> (Fault, Option<PageId>) {
    let parent = catalog[from].parent;
    let sibling = candidates.get(candidates.partition_point(|candidate| candidate.parent < parent));
    let nearest = sibling
        .filter(|candidate| candidate.parent == parent)
        .or(candidates.first());
    let urls: Vec<_> = candidates
        .iter()
        .take(8)
        .map(|named| catalog[named.page].url.trim_end_matches('/'))
        .collect();
    let fault =
        Code::AmbiguousLink.with_message(format!("`{typed}` could be `{}`", urls.join("` or `")));
    (
        fault.hint(format!("add the folder, as in `{}`", urls[0])),
        nearest.map(|candidate| candidate.page),
    )
}

/// The folders of a page's URL and of its source, and the name of its kind.
fn folder_paths(catalog: &Catalog, page: PageId) -> [&str; 3] {
    let page = &catalog[page];
    let [url, source] =
        [page.url.trim_end_matches('/'), &page.path].map(|path| path::split(path).0);
    [url, source, page.kind.map_or("", |kind| &catalog[kind].id)]
}

/// Whether each of `folders`, in order, stands in the page's URL or its source path.
fn is_under(catalog: &Catalog, page: PageId, folders: &[String]) -> bool {
    folder_paths(catalog, page).into_iter().any(|path| {
        let mut own = path.split('/');
        folders
            .iter()
            .all(|folder| own.any(|name| slug(name) == *folder))
    })
}

#[cfg(test)]
mod tests {
    use super::{BookId, Candidate, PageId, likeliest};

    #[test]
    fn a_name_is_sought_in_its_own_book_and_then_everywhere() {
        let candidates = [(1, false, 10), (1, true, 11), (2, true, 20), (3, false, 30)].map(
            |(book, is_alias, page)| Candidate {
                book: BookId(book),
                is_alias,
                parent: None,
                page: PageId(page),
            },
        );
        let found = |book: usize| -> Vec<_> {
            likeliest(&candidates, BookId(book))
                .iter()
                .map(|found| found.page.0)
                .collect()
        };
        assert_eq!(found(2), [20]);
        assert_eq!(found(1), [10]);
        assert_eq!(found(4), [10, 30]);
    }
}
