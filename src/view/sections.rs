//! A book read from cover to cover, in which each entry stands once.

use std::collections::HashSet;

use super::order;
use crate::model::{BookId, Element, Library, PageId};

pub struct Section {
    pub page: PageId,
    /// 1 for a chapter, and one more for each folder that the page is in.
    pub depth: usize,
    pub number: Option<usize>,
    /// Whether it is set as an entry, and not under a heading.
    pub is_entry: bool,
    /// False if only its title is set, above the pages in it.
    pub has_text: bool,
}

/// The pages after the cover, without the entries that other pages embed whole.
///
/// With `only_changes`, those are the pages that differ from the base, under the titles of their chapters.
pub fn sections(
    library: &Library,
    book: BookId,
    with_commentary: bool,
    only_changes: bool,
) -> Vec<Section> {
    let differences = library[book]
        .lineage
        .changes
        .as_ref()
        .map(|changes| changes.page);
    let is_wanted = |page: &PageId| {
        !only_changes || library[*page].provenance.change.is_some() || Some(*page) == differences
    };
    let embedded = embedded_entries(
        library,
        library.pages_of(book).filter(is_wanted),
        with_commentary,
    );
    let is_shown = |page: &PageId| {
        let by_chapter = is_in_chapter(library, *page)
            && (!only_changes || library[*page].chapter.iter().any(is_wanted));
        by_chapter || embedded.contains(page)
    };
    let is_set = |page: &PageId| is_wanted(page) && !is_shown(page);
    let with_titles = library
        .pages_of(book)
        .filter(|page| only_changes && is_set(page));
    let titles: HashSet<_> = with_titles
        .flat_map(|page| order::ancestors(library, page))
        .collect();
    let section = |page| {
        let depth = order::ancestors(library, page).len();
        let is_entry = library[page].kind.is_some() && depth > 1;
        Section {
            page,
            depth,
            number: order::chapter_number(library, page),
            is_entry: is_entry && is_set(&page),
            has_text: is_set(&page),
        }
    };
    library
        .pages_of(book)
        .skip(1)
        .filter(|page| is_set(page) || titles.contains(page))
        .map(section)
        .collect()
}

/// Whether a page is an entry that its chapter shows, or only the list of such entries.
fn is_in_chapter(library: &Library, page: PageId) -> bool {
    let page = &library[page];
    let first = page.children.first().filter(|_| page.span.is_none());
    page.chapter.is_some() || first.is_some_and(|first| library[*first].chapter.is_some())
}

fn embedded_entries(
    library: &Library,
    pages: impl Iterator<Item = PageId>,
    with_commentary: bool,
) -> HashSet<PageId> {
    let mut embedded = HashSet::new();
    for page in pages {
        if embedded.contains(&page) && library[page].children.is_empty() {
            continue;
        }
        let mut pending: Vec<_> = library.text(page).body.iter().collect();
        while let Some(node) = pending.pop() {
            match &node.element {
                _ if node.is_commentary() && !with_commentary => {}
                Element::Embed(embed) if embed.is_whole() && library[embed.page].kind.is_some() => {
                    embedded.insert(embed.page);
                }
                _ => pending.extend(&node.children),
            }
        }
    }
    embedded
}
