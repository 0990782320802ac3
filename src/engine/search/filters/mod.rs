//! Filters, as people type them. They decide which pages the two layers of search may show.
//!
//! A filter that cannot be understood allows no page and says why, since any list would look like its answer.

mod complete;
mod facets;
mod signs;
mod values;
mod words;

pub use complete::Completion;
pub use facets::{Facet, FacetValue, field_key, initials};

use super::names::Narrowing;
use super::query::{MAX_CHARS, cut, is_quote, tokens};
use crate::engine::message::Message;

/// The most words in the name of a field, or in a value without quotes.
const MAX_WORDS: usize = 4;

#[derive(Debug)]
pub struct Filters {
    facets: Vec<Facet>,
    keywords: Vec<words::Keyword>,
    page_count: usize,
}

/// What a query turned out to mean.
#[derive(Debug, Default)]
pub struct Interpretation {
    /// Absent if the query holds no filter.
    pub narrowing: Option<Narrowing>,
    /// Why a filter was not understood.
    pub problem: Option<Message>,
    /// What else the reader should know of how the query was taken.
    pub notes: Vec<Message>,
}

#[derive(Clone)]
enum Term<'a> {
    Word(&'a str),
    Clause(Clause<'a>),
}

/// One filter, with the values that it allows.
#[derive(Clone)]
struct Clause<'a> {
    /// Never empty.
    facets: Vec<&'a Facet>,
    values: Vec<&'a FacetValue>,
    /// Its value, as typed.
    text: String,
    is_negated: bool,
    is_from_words: bool,
}

impl Filters {
    pub fn read(file: &str) -> Self {
        let facets = Facet::read_all(file);
        let values = facets.iter().flat_map(|facet| &facet.values);
        let last_page = values.filter_map(|value| value.pages.last()).max();
        Self {
            page_count: last_page.map_or(0, |page| page + 1),
            keywords: words::Keyword::all(&facets),
            facets,
        }
    }

    /// Reads a query that was typed in the pages of `book`.
    pub fn interpret(&self, typed: &str, book: &str) -> Interpretation {
        let mut found = Interpretation::default();
        if cut(typed).len() < typed.trim_end().len() {
            found
                .notes
                .push(Message::new("filter-long-query").with("count", &MAX_CHARS));
        }
        let tokens: Vec<_> = tokens(cut(typed)).collect();
        match self.read_signs(&tokens) {
            Ok(terms) => {
                let terms = self.read_words(&terms, book).unwrap_or(terms);
                if Term::clauses(&terms).any(|clause| clause.is_from_words) {
                    let shown: Vec<_> = terms.iter().map(Term::show).collect();
                    found
                        .notes
                        .push(Message::new("filter-read-as").with("query", &shown.join(" ")));
                }
                found.notes.extend(self.near_miss(&terms));
                found.narrowing = Term::clauses(&terms).next().map(|_| self.narrowing(&terms));
            }
            Err(problem) => {
                found.problem = Some(problem);
                found.narrowing = Some(Narrowing::default());
            }
        }
        found
    }

    fn narrowing(&self, terms: &[Term]) -> Narrowing {
        let words = terms.iter().filter_map(|term| match term {
            Term::Word(word) => Some(*word),
            Term::Clause(_) => None,
        });
        Narrowing {
            text: words.collect::<Vec<_>>().join(" "),
            pages: self.pages(terms),
            names_books: Term::clauses(terms).any(|it| it.name() == Facet::BOOK && !it.is_negated),
        }
    }

    /// For each page, 1 if it passes every clause. Kinds that are named in words are alternatives.
    fn pages(&self, terms: &[Term]) -> Vec<u8> {
        let is_kind = |clause: &&Clause| clause.is_from_words && !clause.is_of_field();
        let mut pages = vec![1; self.page_count];
        for clause in Term::clauses(terms) {
            let kinds = Term::clauses(terms).filter(|other| is_kind(&clause) && is_kind(other));
            let values = kinds.chain([clause]).flat_map(|clause| &clause.values);
            let mut passes = vec![clause.is_negated; pages.len()];
            for page in values.flat_map(|value| &value.pages) {
                passes[*page] = !clause.is_negated;
            }
            for (page, passes) in pages.iter_mut().zip(passes) {
                *page &= u8::from(passes);
            }
        }
        pages
    }

    /// Whether any of `pages` is in `book`. Outside the books, any page counts.
    fn has_page_in(&self, book: &str, pages: &[u8]) -> bool {
        let mut own = self.named(Facet::BOOK);
        let has_title = |facet: &Facet| facet.values.iter().any(|value| !value.aliases.is_empty());
        if own
            .iter()
            .any(|facet| facet.book == book && has_title(facet))
        {
            own.retain(|facet| facet.book == book);
        }
        let values = own.iter().flat_map(|facet| &facet.values);
        values
            .flat_map(|value| &value.pages)
            .any(|page| pages[*page] > 0)
    }

    /// The facets that answer to a name, in every kind.
    fn named(&self, name: &str) -> Vec<&Facet> {
        let name = field_key(name);
        self.facets
            .iter()
            .filter(|facet| facet.names.contains(&name))
            .collect()
    }
}

impl<'a> Term<'a> {
    fn clauses<'b>(terms: &'b [Self]) -> impl Iterator<Item = &'b Clause<'a>> {
        terms.iter().filter_map(|term| match term {
            Self::Clause(clause) => Some(clause),
            Self::Word(_) => None,
        })
    }

    /// The terms as text, if all are words outside quotes.
    fn words(terms: &[Self]) -> Option<String> {
        let words = terms.iter().map(|term| match term {
            Self::Word(word) if !word.contains(is_quote) => Some(*word),
            _ => None,
        });
        Some(words.collect::<Option<Vec<_>>>()?.join(" "))
    }

    fn show(&self) -> String {
        match self {
            Self::Word(word) => (*word).to_owned(),
            Self::Clause(clause) => {
                let sign = if clause.is_negated { "-" } else { "" };
                format!("{sign}{}:{}", clause.name(), clause.text)
            }
        }
    }
}

impl<'a> Clause<'a> {
    fn new(facets: Vec<&'a Facet>, values: Vec<&'a FacetValue>, text: &str) -> Self {
        Self {
            facets,
            values,
            text: text.to_ascii_lowercase(),
            is_negated: false,
            is_from_words: false,
        }
    }

    fn name(&self) -> &str {
        self.facets[0].name()
    }

    /// Whether it filters by a field, and not by kind or book.
    fn is_of_field(&self) -> bool {
        self.facets[0].is_field()
    }

    /// Whether pages of a kind could pass it.
    fn is_about(&self, kind: usize) -> bool {
        let is_allowed =
            |facet: &Facet| facet.is_field() || facet.values.iter().any(|it| self.has(it));
        self.facets
            .iter()
            .any(|facet| facet.kind == kind && is_allowed(facet))
    }

    fn has(&self, value: &FacetValue) -> bool {
        self.values.iter().any(|own| std::ptr::eq(*own, value))
    }

    /// Allows the field's other values instead.
    fn invert(&mut self) {
        let all = self.facets.iter().flat_map(|facet| &facet.values);
        self.values = all.filter(|value| !self.has(value)).collect();
        self.text.insert(0, '≠');
    }
}
