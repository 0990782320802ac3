//! Chooses the page that lists a kind whose entries stay where they are written.

use crate::model::{Catalog, KindId, PageId, slug};
use crate::resolve::extract::TOP_KIND;

/// The folder of the kind's own name, or else the nearest page above all its entries. `None` if the kind needs
/// a new page. `taken` are the pages that list other kinds.
pub fn list_page(catalog: &Catalog, kind: KindId, taken: &[PageId]) -> Option<PageId> {
    let kind = &catalog[kind];
    let (cover, name) = (catalog[kind.book].cover, slug::url_name(&kind.id));
    let above =
        |page: PageId| std::iter::successors(catalog[page].parent, |page| catalog[*page].parent);
    let is_free = |page: &PageId| !taken.contains(page);
    let is_namesake =
        |page: &PageId| *page != cover && catalog[*page].slug() == name && is_free(page);
    // Pages are numbered in reading order, so what is above the first and the last is above them all.
    let ends = kind.entries.first().zip(kind.entries.last());
    let common = ends.and_then(|(first, last)| {
        above(*last).find(|page| above(*first).any(|other| other == *page))
    });
    let is_inside = |page: &PageId| common.is_none_or(|common| *page >= common);
    let named = kind
        .entries
        .iter()
        .flat_map(|entry| above(*entry))
        .filter(is_inside)
        .filter(is_namesake)
        .min();
    named
        .or(common.filter(|page| is_free(page) && (*page != cover || kind.id == TOP_KIND)))
        .or_else(|| catalog[cover].children.iter().copied().find(is_namesake))
}
