//! What a book has in common with its bases and its translations.

use super::catalog::Catalog;
use super::fields::Type;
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
            "page-{}",
            self[page].url[cover.url.len()..].trim_end_matches('/')
        )
    }

    /// The titles and choices that a book shows in other words than its base's, each after the base's.
    pub fn glossary(&self, book: BookId) -> Vec<(String, String)> {
        let mut words = Vec::new();
        for page in self.pages_of(book).map(|page| &self[page]) {
            let original = page.provenance.original_title.clone();
            words.extend(original.map(|original| (original, page.title.clone())));
        }
        for field in self.kinds_of(book).flat_map(|(_, kind)| &kind.fields) {
            if let Type::Choice(choices) = &field.of {
                words.extend(choices.iter().cloned().zip(field.choice_labels.clone()));
            }
        }
        words
    }
}
