//! Step 5: gives each document its page, URL and kind.

mod addresses;
mod empty_kinds;
pub mod infer;
mod keys;
mod numbering;
pub mod numbers;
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
    let contents = pages::place(catalog, documents, sources, problems);
    empty_kinds::report(catalog, problems);
    keys::assign(catalog, &contents, problems);
    addresses::settle(catalog, &contents, files, sources, problems);
    contents
}
