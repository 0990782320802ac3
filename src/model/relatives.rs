//! What a book has in common with its bases and its translations.

use super::catalog::Catalog;
use super::fields::Field;
use super::ids::{BookId, PageId};

impl Catalog {
    /// Whether `book` has the pages of `base` through a chain of extensions.
    pub fn extends(&self, book: BookId, base: BookId) -> bool {
        std::iter::successors(self[book].lineage.base, |book| self[*book].lineage.base)
            .any(|own| own == base)
    }

    /// The book in each language that the site has it in, with itself among them.
    pub fn languages_of(&self, book: BookId) -> Vec<BookId> {
        let original = |book: BookId| {
            self[book]
                .lineage
                .original
                .as_ref()
                .unwrap_or(&self[book].folder)
        };
        let books = (0..self.books.len()).map(BookId);
        books
            .filter(|other| original(*other) == original(book))
            .collect()
    }

    /// The anchor of a changed page on the page of differences.
    pub fn change_anchor(&self, page: PageId) -> String {
        let cover = &self[self[self[page].book].cover];
        format!(
            "change-{}",
            self[page].url[cover.url.len()..].trim_end_matches('/')
        )
    }

    /// The titles and choices that a book shows in other words than its base's, each after the base's.
    pub fn glossary(&self, book: BookId) -> Vec<(String, String)> {
        let fields = self.kinds_of(book).flat_map(|(_, kind)| &kind.fields);
        let mut words = self.new_titles(self.pages_of(book));
        words.extend(fields.flat_map(Field::labelled_choices));
        words
    }

    /// For each of `pages` that an extension has retitled, its first title and its present one.
    pub fn new_titles(&self, pages: impl Iterator<Item = PageId>) -> Vec<(String, String)> {
        let titles = |page: PageId| {
            Some((
                self[page].provenance.original_title.clone()?,
                self[page].title.clone(),
            ))
        };
        pages.filter_map(titles).collect()
    }
}
