//! Step 5: gives a book that `extends` another the settings, pages and files of its base, under its own.
//!
//! Later steps see each extension as a whole book. A translation is an extension that may change only words.

mod chapters;
mod coverage;
mod differences;
mod kinds;
mod layer;
mod matching;
mod overlay;
mod pages;
mod settings;
mod stated;
mod targets;
mod translate;

pub use coverage::{Coverage, Unit};
pub use layer::Context;
use layer::Layer;
use settings::Extension;
pub use settings::inherit;

use super::load::documents::Document;
use super::publish::Selection;
use crate::model::{BookId, Catalog, KindId};
use crate::source::is_outside;

/// Merges each extension with its base, and then drops the bases that are no books of the site.
///
/// `documents` holds the withheld pages of these books too, so that an override of one is withheld with it.
/// None of those is given back.
pub fn merge(
    extensions: &[Extension],
    catalog: &mut Catalog,
    documents: Vec<Document>,
    selection: &mut Selection,
    context: &Context,
) -> (Vec<Document>, Vec<Coverage>) {
    if extensions.is_empty() && catalog.books.iter().all(|book| !is_outside(&book.folder)) {
        return (documents, Vec::new());
    }
    let mut by_book: Vec<Vec<Document>> = vec![Vec::new(); catalog.books.len()];
    for document in documents {
        by_book[document.book.0].push(document);
    }
    let mut coverages = Vec::new();
    for extension in extensions {
        let find = |folder: &str| {
            let mut folders = catalog
                .books
                .iter()
                .map(|book| book.folder.trim_end_matches('/'));
            folders.position(|own| own == folder).map(BookId)
        };
        // A secret book is not in the players' edition.
        if let (Some(book), Some(base)) = (find(&extension.folder), find(&extension.base))
            && let Some(Some(settings)) = context.settings.books.get(&extension.folder)
        {
            let extension = &extension.settled(&catalog[book], &catalog[base], settings);
            let layer = Layer {
                extension,
                settings,
                book,
                base,
                context,
            };
            let own = std::mem::take(&mut by_book[book.0]);
            let (pages, coverage) = layer.apply(catalog, &by_book[base.0], own, selection);
            by_book[book.0] = pages;
            coverages.extend(coverage.filter(|_| !is_outside(&extension.folder)));
        }
    }
    selection.files.retain(|(_, url)| !is_outside(url));
    selection.files.sort_by(|a, b| a.1.cmp(&b.1));
    (drop_outside_books(catalog, by_book), coverages)
}

/// Gives the published documents of the books that are left.
fn drop_outside_books(catalog: &mut Catalog, by_book: Vec<Vec<Document>>) -> Vec<Document> {
    let shelved = catalog
        .books
        .partition_point(|book| !is_outside(&book.folder));
    catalog.outside_books = catalog.books.split_off(shelved);
    let kept: Vec<_> = (0..catalog.kinds.len())
        .filter(|at| catalog.kinds[*at].book.0 < shelved)
        .collect();
    catalog.kinds.retain(|kind| kind.book.0 < shelved);
    let documents = by_book.into_iter().take(shelved).flatten();
    let published = documents.filter(|document| document.history.withheld.is_none());
    let renumbered = |document: Document| Document {
        kind: document
            .kind
            .and_then(|kind| kept.binary_search(&kind.0).ok())
            .map(KindId),
        ..document
    };
    published.map(renumbered).collect()
}
