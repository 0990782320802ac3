//! Step 6: gives each document its page, URL and kind.

mod addresses;
mod chapters;
mod empty_kinds;
mod keys;
mod lists;
mod pages;
mod tree;
mod vetting;

use crate::diagnostic::{FileId, Problems};
use crate::model::Catalog;
use crate::resolve::load::documents::Document;
use crate::source::Sources;

/// Fills the catalog's pages, redirects and assets. Gives each page's document, which a bare folder lacks.
pub fn place(
    catalog: &mut Catalog,
    documents: Vec<Document>,
    files: Vec<(FileId, String)>,
    sources: &Sources,
    problems: &Problems,
) -> Vec<Option<Document>> {
    let mut contents = pages::place(catalog, documents, sources, problems);
    chapters::show_entries(catalog, &mut contents);
    empty_kinds::report(catalog, problems);
    keys::assign(catalog, &contents, problems);
    addresses::settle(catalog, &contents, files, sources, problems);
    contents
}
