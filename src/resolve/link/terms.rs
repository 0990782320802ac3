//! A book's own terms: the names of its entries, of the pages in its folders, and of its glossary's sections.

use foldhash::HashMap;

use crate::model::{Catalog, Page, PageId};

/// A page or heading whose name ends in one of these has terms for its sections.
const GLOSSARIES: &[&str] = &[
    "glossary",
    "conditions",
    "definitions",
    "keywords",
    "terms",
    "terminology",
];
pub const MAX_WORDS: usize = 6;
/// A name that more terms share is never certain.
const MAX_NAMESAKES: usize = 8;

#[derive(Debug)]
pub struct Term {
    pub name: String,
    pub page: PageId,
    /// Empty for a whole page.
    pub anchor: String,
    /// The stems of the words for what it is, such as `spell`.
    pub classes: Vec<String>,
    /// A glossary defines it, so its name alone means it.
    pub is_defined: bool,
}

#[derive(Debug, Default)]
pub struct Terms {
    by_name: HashMap<String, Vec<Term>>,
    /// The most words in a name that starts with each word.
    lengths: HashMap<String, usize>,
    /// How many of the book's headings have each name.
    headings: HashMap<String, usize>,
}

impl Terms {
    /// The terms of each book. One that does not link them has none.
    pub fn of_books(catalog: &Catalog) -> Vec<Self> {
        let mut books: Vec<_> = catalog.books.iter().map(|_| Self::default()).collect();
        for (id, page) in (0..).map(PageId).zip(&catalog.pages) {
            if catalog[page.book].links_terms {
                books[page.book.0].add_page(id, page, catalog);
                books[page.book.0].add_sections(id, page);
            }
        }
        books
    }

    pub fn is_empty(&self) -> bool {
        self.by_name.is_empty()
    }

    /// The terms with this name, in any case.
    pub fn named(&self, name: &str) -> &[Term] {
        let found = self
            .by_name
            .get(&key(name))
            .filter(|terms| terms.len() <= MAX_NAMESAKES);
        found.map_or(&[], Vec::as_slice)
    }

    /// The most words in a name that starts with `word`.
    pub fn length_from(&self, word: &str) -> usize {
        self.lengths.get(&key(word)).copied().unwrap_or(0)
    }

    /// Whether several headings have this name. One of them may be the term's own, in its chapter.
    pub fn is_common_heading(&self, name: &str) -> bool {
        self.headings
            .get(&key(name))
            .is_some_and(|count| *count > 1)
    }

    fn add_page(&mut self, id: PageId, page: &Page, catalog: &Catalog) {
        let folder = page
            .parent
            .map(|parent| &catalog[parent])
            .filter(|folder| folder.parent.is_some());
        let class = match (page.kind.map(|kind| &catalog[kind]), folder) {
            (Some(kind), _) => format!("{} {}", kind.title, kind.singular),
            (None, Some(folder)) if page.children.is_empty() => folder.title.clone(),
            _ => return,
        };
        let is_defined = folder.is_some_and(|folder| is_glossary(&folder.title));
        self.add(&page.title, (id, ""), &class, is_defined);
    }

    fn add_sections(&mut self, id: PageId, page: &Page) {
        // The level and name of the glossary that the headings stand in.
        let mut within = is_glossary(&page.title).then_some((1, &page.title));
        for anchor in &page.anchors {
            let Some(level) = anchor.level else { continue };
            *self.headings.entry(key(&anchor.name)).or_default() += 1;
            match within.filter(|(above, _)| *above < level) {
                Some((_, name)) if !is_glossary(&anchor.name) => {
                    self.add(&anchor.name, (id, &anchor.id), name, true)
                }
                Some(_) => {}
                None => within = is_glossary(&anchor.name).then_some((level, &anchor.name)),
            }
        }
    }

    /// A title such as `Prone [Condition]` says what it is.
    fn add(&mut self, title: &str, (page, anchor): (PageId, &str), class: &str, is_defined: bool) {
        let tagged = title
            .strip_suffix([']', ')'])
            .and_then(|rest| rest.split_once(['[', '(']));
        let (name, tag) = tagged.filter(|_| is_defined).unwrap_or((title, ""));
        let name = name.trim();
        let count = words(name).count();
        let Some((0, first)) = words(name)
            .next()
            .filter(|_| count <= MAX_WORDS && name.len() > 2)
        else {
            return;
        };
        let length = self.lengths.entry(key(first)).or_default();
        *length = count.max(*length);
        let classes = words(class)
            .chain(words(tag).take(1))
            .filter(|(_, word)| word.len() > 3);
        self.by_name.entry(key(name)).or_default().push(Term {
            name: name.replace('’', "'"),
            page,
            anchor: anchor.to_owned(),
            classes: classes.map(|(_, word)| stem(word)).collect(),
            is_defined,
        });
    }
}

impl Term {
    /// Whether one of the words of `text` says what this is.
    pub fn is_classed_by(&self, text: &str) -> bool {
        words(text).any(|(_, word)| self.classes.contains(&stem(word)))
    }
}

fn is_glossary(title: &str) -> bool {
    words(title)
        .last()
        .is_some_and(|(_, word)| GLOSSARIES.iter().any(|own| own.eq_ignore_ascii_case(word)))
}

fn key(name: &str) -> String {
    let key = name.to_lowercase();
    if key.is_ascii() {
        key
    } else {
        key.replace('’', "'")
    }
}

fn stem(word: &str) -> String {
    word.strip_suffix('s').unwrap_or(word).to_lowercase()
}

/// Each run of letters and digits, with its offset.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let pieces = text
        .split_inclusive(|c: char| !c.is_alphanumeric())
        .scan(0, |at, piece| {
            *at += piece.len();
            Some((
                *at - piece.len(),
                piece.trim_end_matches(|c: char| !c.is_alphanumeric()),
            ))
        });
    pieces.filter(|(_, word)| !word.is_empty())
}
