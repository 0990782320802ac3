//! Parses the Markdown of each published page, and finds its title and anchors.

use std::collections::HashMap;

use rayon::prelude::*;

use super::history::{History, Version};
use super::keys::is_statistic;
use super::raw::RawDocument;
use super::{outline, posts};
use crate::diagnostic::{Code, Problems, Span};
use crate::model::{Anchor, Book, BookId, Catalog, KindId, Node};
use crate::parse::{Bestiary, Context, Data, KeyValue, Markdown};
use crate::source::path;

#[derive(Debug, Clone)]
pub struct Document {
    pub book: BookId,
    /// The source path without its extension.
    pub path: String,
    /// The folders inside its book, and last its own name.
    pub names: Vec<String>,
    /// Its place in a file of many, or among the entries of its chapter.
    pub position: Option<usize>,
    pub title: Option<String>,
    pub span: Span,
    /// The front matter, without `text`. `None` if it has a syntax error.
    pub data: Option<Data>,
    pub body: Vec<Node>,
    pub anchors: Vec<Anchor>,
    pub is_secret: bool,
    pub history: History,
    /// Set for an entry of a kind that is read from prose. Any other takes the kind of its folder.
    pub kind: Option<KindId>,
    /// Set for an entry that is written in a chapter. It then has the chapter's `path`.
    pub chapter: Option<Chapter>,
    /// The fields that its text shows.
    pub stated: Vec<String>,
}

/// How an entry is filed under its chapter.
#[derive(Debug, Clone)]
pub struct Chapter {
    /// The chapter's source path.
    pub path: String,
    /// Set if its kind has a page of its own there, with this name.
    pub list_name: Option<String>,
}

impl Document {
    /// The value of the first of `keys` that it has.
    pub fn get(&self, keys: &[&str]) -> Option<&Data> {
        keys.iter().find_map(|key| self.data.as_ref()?.get(key))
    }

    /// Its title in the first book that has it, so that a new title does not move it.
    pub fn first_title(&self) -> Option<&String> {
        let original = self.history.provenance.original_title.as_ref();
        original.or(self.title.as_ref())
    }

    /// What it says now.
    pub fn version(&self) -> Version {
        Version {
            title: self.title.clone(),
            data: self.data.clone().unwrap_or(Data::empty(self.span)),
            body: self.body.clone(),
        }
    }

    pub fn statistics(&self) -> impl Iterator<Item = &KeyValue> {
        self.data
            .iter()
            .flat_map(Data::entries)
            .filter(|entry| is_statistic(entry))
    }
}

pub fn parse(
    mut documents: Vec<RawDocument>,
    catalog: &Catalog,
    problems: &Problems,
) -> Vec<Document> {
    posts::undate(&mut documents);
    let bestiaries = bestiaries(&documents);
    let parse = |raw: RawDocument| {
        let bestiary = bestiaries.get(raw.book);
        document(raw, bestiary, catalog, problems)
    };
    documents.into_par_iter().filter_map(parse).collect()
}

/// The stat blocks of each book in which one inherits from another, by the book's folder.
fn bestiaries(documents: &[RawDocument]) -> HashMap<String, Bestiary> {
    let heirs = documents
        .iter()
        .filter(|raw| Bestiary::is_used_by(&raw.body.text));
    let mut bestiaries: HashMap<_, _> = heirs
        .map(|raw| (raw.book.to_owned(), Bestiary::default()))
        .collect();
    for raw in documents {
        if let Some(bestiary) = bestiaries.get_mut(raw.book) {
            let name = path::split(path::without_extension(raw.name)).1;
            bestiary.add(name, raw.data.as_ref(), &raw.body.text, &raw.secret_keys);
        }
    }
    bestiaries
}

fn document(
    raw: RawDocument,
    bestiary: Option<&Bestiary>,
    catalog: &Catalog,
    problems: &Problems,
) -> Option<Document> {
    let RawDocument {
        name,
        mut names,
        position,
        data,
        is_secret,
        ..
    } = raw;
    let (book, path) = (catalog.book_of(name), path::without_extension(name));
    let context = Context {
        dialect: raw.dialect,
        front_matter: data.as_ref(),
        site: raw.site.as_deref(),
        bestiary,
        secret_keys: &raw.secret_keys,
    };
    let mut body = raw.body.parse(Markdown {
        context,
        ..markdown(catalog, &catalog[book], problems)
    });
    let named = data.as_ref().and_then(Data::title);
    let named = named
        .map(|title| (title.flattened(), title.span))
        .filter(|(title, _)| !title.is_empty());
    let heading = super::title::take(
        &mut body,
        named.as_ref().map(|(title, _)| title.as_str()),
        path,
    );
    let (title, span) = named.or(heading).unzip();
    if position.is_some() {
        let untitled = || {
            Code::MissingField
                .with_message("this entry has no `title`")
                .hint("add `title = \"…\"`")
        };
        // An override may name its entry in another way, and keep its title.
        let target = data
            .as_ref()
            .and_then(|data| data.get("overrides").or(data.get("id")));
        let target = target.filter(|_| raw.may_override).map(Data::flattened);
        names.push(problems.accept(raw.span, title.clone().or(target).ok_or_else(untitled))?);
    }
    Some(Document {
        book,
        path: path.to_owned(),
        names,
        position,
        title,
        span: span.unwrap_or(Span::of(raw.span.file)),
        data,
        anchors: outline::anchor(&mut body),
        body,
        is_secret,
        history: History {
            is_plain: catalog[book].is_plain,
            withheld: raw.withheld,
            ..History::default()
        },
        kind: None,
        chapter: None,
        stated: Vec::new(),
    })
}

pub fn markdown<'a>(catalog: &Catalog, book: &Book, problems: &'a Problems) -> Markdown<'a> {
    let trust_html = catalog.site.trust_html;
    Markdown {
        expressions: !book.is_plain,
        smart_quotes: book.smart_quotes,
        quotes: book.locale.quotes,
        trust_html,
        messages: book.messages(),
        problems,
        context: Context::default(),
        depth: 0,
    }
}
