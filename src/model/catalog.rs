//! The facts of every book: its pages, kinds and field values, but not its prose.

use std::ops::Index;

use super::book::{Book, Site};
use super::fields::{Field, Kind, Value};
use super::ids::{BookId, KindId, PageId};
use super::page::{Asset, Page};

/// Everything about the books except their prose. Expressions in the prose read the catalog.
#[derive(Debug)]
pub struct Catalog {
    pub site: Site,
    /// The first book is the root. When there are others, its cover is the shelf.
    pub books: Vec<Book>,
    /// The bases that are no books of the site. They have no pages, and only judge the faults in their files.
    pub outside_books: Vec<Book>,
    pub kinds: Vec<Kind>,
    pub pages: Vec<Page>,
    pub assets: Vec<Asset>,
    /// Old output paths, and the page that each leads to.
    pub redirects: Vec<(String, PageId)>,
}

impl Catalog {
    /// One book with its translations needs no shelf.
    pub fn has_shelf(&self) -> bool {
        let is_other_book = |book: &Book| book.lineage.original.as_deref() != Some("");
        self.books[1..].iter().any(is_other_book)
    }

    /// Whether a book's language or labels differ from the root's, so that it needs scripts and tools of its own.
    pub fn has_own_words(&self, book: BookId) -> bool {
        self[book].messages() != self.books[0].messages()
    }

    /// The books that readers see. A root that holds only the shelf is left out.
    pub fn shelved(&self) -> impl Iterator<Item = (BookId, &Book)> {
        let books = (0..).map(BookId).zip(&self.books);
        books.filter(|(id, book)| {
            id.0 > 0 || !self.has_shelf() || !self[book.cover].children.is_empty()
        })
    }

    /// The book that a content file belongs to.
    pub fn book_of(&self, name: &str) -> BookId {
        BookId(
            self.books
                .iter()
                .rposition(|book| name.starts_with(&book.folder))
                .unwrap_or(0),
        )
    }

    /// The book that a content file was written for, which may be a base outside the site.
    pub fn author_of(&self, name: &str) -> &Book {
        let mut outside = self.outside_books.iter();
        let outside = outside.find(|book| name.starts_with(&book.folder));
        outside.unwrap_or_else(|| &self[self.book_of(name)])
    }

    pub fn kinds_of(&self, book: BookId) -> impl Iterator<Item = (KindId, &Kind)> {
        (0..)
            .map(KindId)
            .zip(&self.kinds)
            .filter(move |(_, kind)| kind.book == book)
    }

    /// A book's cover and everything under it.
    pub fn pages_of(&self, book: BookId) -> impl Iterator<Item = PageId> {
        (self[book].cover.0..self.pages.len())
            .map(PageId)
            .take_while(move |page| self[*page].book == book)
    }

    /// The fields that a page has, with their values.
    pub fn fields(&self, page: PageId) -> impl Iterator<Item = (&Field, &Value)> {
        let fields = self[page].kind.map_or(&[][..], |kind| &self[kind].fields);
        self[page]
            .fields
            .iter()
            .map(|(at, value)| (&fields[at], value))
    }

    /// The page whose text has an anchor of `page`. In a chapter, that may be one of its entries.
    pub fn holder(&self, page: PageId, anchor: &str) -> PageId {
        let found = self[page].anchors.iter().find(|own| own.id == anchor);
        found.and_then(|anchor| anchor.entry).unwrap_or(page)
    }

    /// An entry's URL inside its kind's or else its book's, without the final slash. This is its id unless it
    /// declares one.
    pub fn path_in_kind(&self, page: PageId) -> &str {
        let list = self[page].kind.map(|kind| self[kind].page);
        let mut folders = list
            .into_iter()
            .chain(list.map(|_| self[self[page].book].cover));
        let inside = folders.find_map(|folder| self[page].url.strip_prefix(&self[folder].url));
        inside.unwrap_or_default().trim_end_matches('/')
    }

    /// An entry's key as the API and stored heroes write it, inside one book: `<kind>/<id>`.
    pub fn entry_id(&self, page: PageId) -> String {
        let key = self[page].key.as_ref();
        key.map(|key| format!("{}/{}", self[key.kind].id, key.id))
            .unwrap_or_default()
    }

    pub fn url_of(&self, page: PageId, anchor: &str) -> String {
        if anchor.is_empty() {
            self[page].url.clone()
        } else {
            format!("{}#{anchor}", self[page].url)
        }
    }
}

macro_rules! index_by {
    ($($id:ty => $list:ident: $item:ty),*) => {$(
        impl Index<$id> for Catalog {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0]
            }
        }
    )*};
}

index_by!(BookId => books: Book, KindId => kinds: Kind, PageId => pages: Page);
