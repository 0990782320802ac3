//! Reports the declared kinds that have no entries.

use crate::diagnostic::{Code, Problems, nearest};
use crate::model::{Catalog, Kind, Page, PageId, slug};

/// A kind with no entries usually has them in a folder of another name, where nothing checks them.
pub fn report(catalog: &Catalog, problems: &Problems) {
    for kind in catalog.kinds.iter().filter(|kind| kind.entries.is_empty()) {
        let Some(span) = kind.span.filter(|_| kind.origin.is_none()) else {
            continue;
        };
        let id = &kind.id;
        let hint = match likely_folder(catalog, kind) {
            Some(page) => {
                let cover = &catalog[catalog[kind.book].cover];
                let folder = page.url[cover.url.len()..].trim_end_matches('/');
                format!("did you mean the folder `{folder}`? Move it to `{id}`")
            }
            None => format!("put them in the folder `{id}`, or in a TOML file as `[[{id}]]`"),
        };
        let fault = Code::EmptyKind.with_message(format!("the kind `{id}` has no entries"));
        problems.report(span, fault.hint(hint));
    }
}

/// The folder that no kind has, and whose name is nearest to one of this kind's.
fn likely_folder<'a>(catalog: &'a Catalog, kind: &Kind) -> Option<&'a Page> {
    let is_free = |page: &PageId| catalog.kinds.iter().all(|kind| kind.page != *page);
    let folders: Vec<_> = catalog
        .pages_of(kind.book)
        .filter(is_free)
        .map(|page| &catalog[page])
        .filter(|page| !page.children.is_empty() && page.parent.is_some())
        .collect();
    [&kind.id, &kind.singular, &kind.title]
        .into_iter()
        .find_map(|name| {
            let slug = nearest(&slug::slug(name), folders.iter().map(|page| page.slug()))?;
            folders.iter().copied().find(|page| page.slug() == slug)
        })
}
