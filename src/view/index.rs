//! A book's A–Z index, for the web and for print.

use crate::model::{BookId, Library, PageId};

/// Deeper headings are left out.
const MAX_HEADING_LEVEL: u8 = 3;

pub struct Term<'a> {
    /// `#` for a name that starts with no letter.
    pub letter: char,
    pub name: &'a str,
    /// What the term is, or the page that it leads to.
    pub note: &'a str,
    pub page: PageId,
    pub anchor: &'a str,
    sort_key: String,
}

/// Every page and alias, and the main headings of chapters, in alphabetical order.
pub fn terms(library: &Library, book: BookId) -> Vec<Term<'_>> {
    let pages = library.pages_of(book).skip(1);
    let mut terms: Vec<_> = pages.flat_map(|page| terms_of(library, page)).collect();
    terms.sort_by(|a, b| (a.letter != '#', &a.sort_key).cmp(&(b.letter != '#', &b.sort_key)));
    terms.dedup_by(|a, b| a.sort_key == b.sort_key && a.page == b.page);
    let mut previous = None;
    for term in terms.iter_mut().filter(|term| term.letter != '#') {
        previous = library[book].locale.index_letter(term.name, previous);
        term.letter = previous.unwrap_or(term.letter);
    }
    terms
}

fn terms_of<'a>(library: &'a Library, id: PageId) -> Vec<Term<'a>> {
    let page = &library[id];
    let term = |name: &'a str, note: &'a str, anchor: &'a str| {
        let locale = &library[page.book].locale;
        let sort_key = locale.sort_key(name);
        let letter = locale.index_letter(name, None).unwrap_or('#');
        Term {
            letter,
            name,
            note,
            page: id,
            anchor,
            sort_key,
        }
    };
    let kind = page.kind.map(|kind| &library[kind]);
    let what = kind.map_or("", |kind| {
        if kind.singular == "entry" {
            &kind.title
        } else {
            &kind.singular
        }
    });
    let mut terms = vec![term(&page.title, what, "")];
    terms.extend(
        library
            .shown_aliases(page)
            .iter()
            .map(|alias| term(alias, &page.title, "")),
    );
    if kind.is_none() {
        let headings = page
            .anchors
            .iter()
            .filter(|anchor| anchor.entry.is_none())
            .filter(|anchor| anchor.level.is_some_and(|level| level <= MAX_HEADING_LEVEL));
        terms.extend(headings.map(|heading| term(&heading.name, &page.title, &heading.id)));
    }
    terms
}
