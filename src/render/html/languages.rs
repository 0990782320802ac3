//! Finds each page in the other languages of its book.

use std::collections::HashSet;

use super::context::{Language, tools_folder};
use crate::model::{BookId, Library, PageId, RESERVED};

/// What some languages call themselves. Any other is shown by its code.
#[rustfmt::skip]
const NAMES: [(&str, &str); 33] = [
    ("ar", "العربية"), ("ca", "Català"), ("cs", "Čeština"), ("da", "Dansk"), ("de", "Deutsch"),
    ("el", "Ελληνικά"), ("en", "English"), ("eo", "Esperanto"), ("es", "Español"), ("fa", "فارسی"),
    ("fi", "Suomi"), ("fr", "Français"), ("he", "עברית"), ("hi", "हिन्दी"), ("hu", "Magyar"),
    ("id", "Bahasa Indonesia"), ("it", "Italiano"), ("ja", "日本語"), ("ko", "한국어"), ("nb", "Norsk bokmål"),
    ("nl", "Nederlands"), ("no", "Norsk"), ("pl", "Polski"), ("pt", "Português"), ("ro", "Română"),
    ("ru", "Русский"), ("sk", "Slovenčina"), ("sv", "Svenska"), ("th", "ไทย"), ("tr", "Türkçe"),
    ("uk", "Українська"), ("vi", "Tiếng Việt"), ("zh", "中文"),
];

pub struct Languages<'a> {
    library: &'a Library,
    /// For each book, the books that are the same one in some language. It is empty if there is no other.
    books: Vec<Vec<BookId>>,
    /// The URLs of those books' pages.
    urls: HashSet<&'a str>,
}

impl<'a> Languages<'a> {
    pub fn new(library: &'a Library) -> Self {
        let ids = || (0..library.books.len()).map(BookId);
        let several = |book| Some(library.languages_of(book)).filter(|books| books.len() > 1);
        let books: Vec<_> = ids()
            .map(|book| several(book).unwrap_or_default())
            .collect();
        let pages = ids()
            .filter(|book| !books[book.0].is_empty())
            .flat_map(|book| library.pages_of(book));
        Self {
            library,
            urls: pages.map(|page| library[page].url.as_str()).collect(),
            books,
        }
    }

    /// A page has the same URL under the cover of each language.
    pub fn of_page(&self, page: PageId) -> Vec<Language<'a>> {
        let page = &self.library[page];
        let inside = &page.url[self.cover_url(page.book).len()..];
        self.list(page.book, |other| {
            let url = format!("{}{inside}", self.cover_url(other));
            self.urls.contains(url.as_str()).then_some(url)
        })
    }

    /// A page that is generated for each book, such as its index, has the book's id at the end of its URL.
    pub fn of_generated(&self, url: &str, book: BookId) -> Vec<Language<'a>> {
        // The search page and the GM screen have no id for books with the root's words.
        let tools = ["search", "screen"].map(|tool| format!("{RESERVED}/{tool}/"));
        if let Some(tool) = tools.iter().find(|tool| url.starts_with(*tool)) {
            return self.list(book, |other| {
                Some(format!("{tool}{}", tools_folder(self.library, other)))
            });
        }
        let Some(folder) = url.strip_suffix(&format!("/{}/", self.library[book].id)) else {
            return Vec::new();
        };
        self.list(book, |other| {
            Some(format!("{folder}/{}/", self.library[other].id))
        })
    }

    fn list(&self, book: BookId, url_in: impl Fn(BookId) -> Option<String>) -> Vec<Language<'a>> {
        let books = &self.books[book.0];
        let name = |book: &BookId| {
            let code = self.library[*book].language.split(['-', '_']).next();
            NAMES
                .iter()
                .find(|(own, _)| Some(*own) == code)
                .map(|(_, name)| *name)
        };
        let language = |other: &BookId| {
            let (code, url) = (self.library[*other].language.as_str(), url_in(*other));
            let is_telling =
                |own: &&str| books.iter().filter(|book| name(book) == Some(own)).count() == 1;
            Language {
                code,
                name: name(other).filter(is_telling).unwrap_or(code),
                has_page: url.is_some(),
                url: url.unwrap_or_else(|| self.cover_url(*other).to_owned()),
            }
        };
        books.iter().map(language).collect()
    }

    fn cover_url(&self, book: BookId) -> &'a str {
        &self.library[self.library[book].cover].url
    }
}
