//! A booklet's index. The site's lists every heading, but on paper a reader looks up only what has a name.

use serde::Serialize;

use super::labels::{Labels, Reference};
use crate::engine::words;
use crate::model::{BookId, Library, slug};
use crate::view::index::{self, Term};

/// More headings than this under one are a list of things, such as a glossary, and each is a term.
const MAX_TOPICS: usize = 8;

#[derive(Serialize)]
pub struct Letter<'a> {
    letter: char,
    terms: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    name: &'a str,
    /// The kind of an entry.
    note: &'a str,
    /// The title that an alias stands for.
    see: Option<&'a str>,
    to: Reference,
    /// Other sections of the same name.
    also: Vec<Reference>,
    /// The labels of links to it.
    mentions: Vec<String>,
    topics: Vec<Topic<'a>>,
}

/// A heading that makes sense only under another, such as "Making your own".
#[derive(Serialize)]
struct Topic<'a> {
    name: &'a str,
    to: Reference,
}

/// Call it after the book is written, when `labels` knows what links to each place.
pub fn letters<'a>(library: &'a Library, book: BookId, labels: &Labels) -> Vec<Letter<'a>> {
    let terms = index::terms(library, book).into_iter();
    let terms: Vec<_> = terms.filter_map(|term| useful(library, term)).collect();
    let owners: Vec<_> = terms
        .iter()
        .map(|term| owner(library, labels, term))
        .collect();
    let topics_of = |main: &Term| {
        let place = Some((main.page, main.anchor));
        let under = terms.iter().zip(&owners);
        let under = under.filter(|(term, owner)| owner.map(|owner| (term.page, owner)) == place);
        let mut topics = Vec::from_iter(under.map(|(term, _)| Topic {
            name: after_number(term.name).unwrap_or(term.name),
            to: labels.reference(term.page, term.anchor),
        }));
        topics.sort_by_cached_key(|topic| library[book].locale.sort_key(topic.name));
        topics
    };
    let mut letters: Vec<Letter> = Vec::new();
    for (term, _) in terms
        .iter()
        .zip(&owners)
        .filter(|(_, owner)| owner.is_none())
    {
        let page = &library[term.page];
        let is_alias = term.anchor.is_empty() && term.name != page.title;
        let is_entry = page.kind.is_some() && !is_alias;
        let mut line = Line {
            name: term.name,
            note: if is_entry { term.note } else { "" },
            see: is_alias.then_some(&page.title),
            to: labels.reference(term.page, term.anchor),
            also: Vec::new(),
            mentions: Vec::new(),
            topics: Vec::new(),
        };
        if !is_alias {
            line.mentions = labels.mentions(term.page, term.anchor);
        }
        if !is_alias && !is_entry {
            line.topics = topics_of(term);
        }
        match letters.last_mut() {
            Some(last) if last.letter == term.letter => last.add(line),
            _ => letters.push(Letter {
                letter: term.letter,
                terms: vec![line],
            }),
        }
    }
    letters
}

impl<'a> Letter<'a> {
    /// Terms that would read alike share a line.
    fn add(&mut self, line: Line<'a>) {
        let name = slug::letters(line.name);
        let namesakes = self.terms.iter_mut().rev();
        let same = namesakes
            .take_while(|other| slug::letters(other.name) == name)
            .find(|other| (other.note, other.see) == (line.note, line.see));
        let Some(same) = same else {
            return self.terms.push(line);
        };
        same.also.push(line.to);
        same.mentions.extend(line.mentions);
        same.topics.extend(line.topics);
    }
}

/// An alias that is also a heading of its page leads to that heading. One that only starts the page's title
/// would stand next to it, and is left out.
fn useful<'a>(library: &'a Library, mut term: Term<'a>) -> Option<Term<'a>> {
    let page = &library[term.page];
    if !term.anchor.is_empty() || term.name == page.title {
        return Some(term);
    }
    let name = slug::letters(term.name);
    let mut anchors = page.anchors.iter();
    match anchors.find(|anchor| slug::letters(&anchor.name) == name) {
        Some(anchor) => term.anchor = &anchor.id,
        None if slug::letters(&page.title).starts_with(&name) => return None,
        None => {}
    }
    Some(term)
}

/// What "Step 2: Class" is about. Nobody looks for it under S.
fn after_number(heading: &str) -> Option<&str> {
    let (number, name) = heading.split_once(": ")?;
    number.ends_with(char::is_numeric).then_some(name)
}

/// The anchor of the term that a heading is listed under, or `None` if it is a term itself.
fn owner<'a>(library: &'a Library, labels: &Labels, term: &Term) -> Option<&'a str> {
    let anchors = library[term.page].anchors.iter();
    let headings: Vec<_> = anchors
        .filter(|anchor| anchor.entry.is_none())
        .filter_map(|anchor| Some((anchor, anchor.level?)))
        .collect();
    let parent = |at: usize| (0..at).rfind(|before| headings[*before].1 < headings[at].1);
    let is_term = |at: usize| {
        let (heading, level) = headings[at];
        let family = headings[parent(at).map_or(0, |parent| parent + 1)..].iter();
        let siblings = family.take_while(|other| other.1 >= level);
        let length = words::spans(&heading.name).count();
        after_number(&heading.name).is_none()
            && (length <= if level <= 2 { 2 } else { 1 }
                || labels.is_cited(term.page, &heading.id)
                || siblings.filter(|other| other.1 == level).count() > MAX_TOPICS)
    };
    let own = headings.iter().position(|(h, _)| h.id == term.anchor)?;
    let is_alias = |alias: &String| slug::letters(alias) == slug::letters(term.name);
    if is_term(own) || library[term.page].aliases.iter().any(is_alias) {
        return None;
    }
    let above = parent(own).filter(|parent| is_term(*parent));
    Some(above.map_or("", |parent| &headings[parent].0.id))
}
